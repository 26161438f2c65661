import { attachForm } from "@vitrine/forms-validation/dom";
import { listen } from "@vitrine/internal/dom";
import { type FormShell, READY, type ShellOptions } from "../../forms/attached.ts";
import { readShell } from "../read-shell.ts";

export function mount(shell: HTMLElement): (() => void) | undefined {
  const [options] = readShell<ShellOptions>(shell) ?? [];
  if (!options) return;
  const element = shell as FormShell;
  delete element.dataset.plain;
  const form = attachForm(element, {
    ...options,
    prefix: "vitrine",
    onOutcome(outcome) {
      const markup = outcome.type === "failure" && outcome.data.form;
      if (markup)
        import("../../forms/redraw.ts").then(
          ({ redraw }) => redraw(element, String(markup)),
          console.error,
        );
    },
  });
  // The page to come back to from Stripe. A referrer policy may keep it out of the header.
  const stop = listen<FormDataEvent>(element, "formdata", ({ formData }) =>
    formData.set("vitrine[page]", location.href),
  );
  form.ready.then(() => {
    listen(element, "input change", () => element.toggleAttribute("data-changed", true), {
      once: true,
    });
    element.vitrineForm = form;
    element.dispatchEvent(new CustomEvent(READY, { bubbles: true, detail: form }));
  });
  return () => {
    stop();
    form();
    element.vitrineForm = undefined;
  };
}
