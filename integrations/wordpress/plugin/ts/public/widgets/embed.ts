import { attachEmbed } from "@vitrine/embed-widgets/dom";

export function mount(shell: HTMLElement): (() => void) | undefined {
  const template = shell.querySelector<HTMLTemplateElement>(":scope > template");
  const { options, probe } = template?.dataset ?? {};
  if (!template || !options) return;

  // A core embed that loaded by itself goes on doing so, unless a consent plugin blocked its probe.
  const tags = template.content.querySelectorAll('[src]:not([type="text/plain"])');
  const unblocked = [...tags].some((tag) => tag.getAttribute("src") === probe);
  return attachEmbed(shell, { ...JSON.parse(options), ...(unblocked && { loading: "near" }) });
}
