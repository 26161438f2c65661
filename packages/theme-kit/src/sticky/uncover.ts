import { listen } from "@vitrine/internal/dom";

/** Brings what Tab has reached out from under a sticky element. To a browser it is in view already. */
export const uncoverFocus = (sticky: HTMLElement): (() => void) =>
  listen<KeyboardEvent>(document, "keyup", ({ key }) => {
    const focused = document.activeElement;
    if (key !== "Tab" || !focused || focused.contains(sticky) || sticky.contains(focused)) return;
    const [a, b] = [sticky.getBoundingClientRect(), focused.getBoundingClientRect()];
    const [left, right] = [Math.max(a.left, b.left), Math.min(a.right, b.right)];
    const [top, bottom] = [Math.max(a.top, b.top), Math.min(a.bottom, b.bottom)];
    // Where they overlap, a dialog may be above both.
    if (
      left < right &&
      top < bottom &&
      sticky.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2))
    )
      focused.scrollIntoView({ block: "center" });
  });
