import { attachEmbed } from "@vitrine/embed-widgets/dom";

export function mount(shell: HTMLElement): (() => void) | undefined {
  const options = shell.querySelector<HTMLElement>(":scope > template")?.dataset.options;
  return options ? attachEmbed(shell, JSON.parse(options)) : undefined;
}
