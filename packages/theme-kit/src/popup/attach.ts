import { after, hashTarget, inPageHash, listen, stopAll } from "@vitrine/internal/dom";
import { silence } from "./silence.ts";
import { raise } from "./stack.ts";
import type { PopupState } from "./types.ts";

const FOCUS_DELAY = 0.25;

export interface AttachedPopup {
  /** Opens it, closes it or changes its look. */
  update(state: PopupState): void;
  destroy(): void;
}

export const isModal = ({ layout = "center" }: PopupState): boolean =>
  layout === "center" || layout === "fullscreen";

const duration = (state: PopupState): number => state.entrance_animation_duration ?? 0.3;
const animation = (state: PopupState): string =>
  (state.open ? state.entrance_animation : state.exit_animation) ?? "fade";

/** Writes the state where the stylesheet reads it. */
function describe(root: HTMLElement, state: PopupState): void {
  const { open, layout = "center", position, width } = state;
  Object.assign(root.dataset, {
    state: open ? "open" : "closed",
    layout,
    position: position ?? "",
    close: (layout === "center" && state.close_button_position) || "inside",
    animation: animation(state),
  });
  root.toggleAttribute("data-locks-scroll", Boolean(open && state.prevent_scroll));
  root.style.setProperty("--vitrine-popup-width", width ? `${width}px` : null);
  root.style.setProperty("--vitrine-popup-duration", `${duration(state)}s`);
}

/**
 * All that a popup does apart from its keys, for a `.vitrine-popup` that is a child of the body.
 * Call it before the content is drawn, and adds its pickers and challenges to the body.
 */
export function attachPopup(root: HTMLElement): AttachedPopup {
  const panel = root.firstElementChild as HTMLElement;
  const button = panel.querySelector(".vitrine-popup__close") as HTMLButtonElement;
  const content = panel.querySelector(".vitrine-popup__content") as HTMLElement;
  const pageParts = [...document.body.children];
  let state: PopupState | undefined;
  let stop: (() => void) | undefined;
  const close = (): void => state?.onClose();

  const takeFocus = (wanted: boolean): void => {
    // Keys scroll only what holds the focus.
    const scrolls = content.scrollHeight > content.clientHeight;
    if (scrolls) content.tabIndex = 0;
    if (!wanted || panel.matches(":focus-within")) return;
    // The ring is for those who tab here. Browsers would draw it for any popup that opens by itself.
    if (scrolls) content.style.outline = "0";
    content.onblur = () => content.style.removeProperty("outline");
    (scrolls ? content : panel).focus({ preventScroll: true });
  };

  const closeOnClicks = (): (() => void) => {
    let pressed: EventTarget | null;
    return stopAll([
      // A selection that is dragged out of the popup ends in a click on the backdrop too.
      listen(root, "pointerdown", ({ target }) => {
        pressed = target;
      }),
      listen(root, "click", ({ target }) => {
        const isBeside = target === root && pressed === root;
        const goal = hashTarget(inPageHash(target) ?? "");
        const leadsBehind = goal && !root.contains(goal);
        if (leadsBehind || (isBeside && !state?.prevent_close_on_background_click)) close();
      }),
    ]);
  };

  const show = (shown: PopupState): (() => void) => {
    const { asked = true, a11y_navigation = true, close_button_delay, close_automatically } = shown;
    const covers = isModal(shown);
    const opener = document.activeElement as HTMLElement | null;
    const lower = raise(root, covers ? pageParts : undefined);
    root.hidden = false;
    button.hidden = Boolean(close_button_delay);
    return stopAll([
      after(close_button_delay ?? 0, () => button.removeAttribute("hidden")),
      close_automatically && close_automatically > 0
        ? after(close_automatically, close)
        : undefined,
      after(FOCUS_DELAY, () => takeFocus(a11y_navigation && (covers || asked))),
      listen(button, "click", close),
      covers ? closeOnClicks() : undefined,
      () => {
        const focus = document.activeElement;
        const focusIsOurs = focus === document.body || panel.contains(focus);
        lower();
        if (a11y_navigation && focusIsOurs) opener?.focus({ preventScroll: true });
      },
    ]);
  };

  const hide = (hidden: PopupState): (() => void) => {
    const isStill =
      animation(hidden) === "none" || matchMedia("(prefers-reduced-motion: reduce)").matches;
    return stopAll([
      after(isStill ? 0 : duration(hidden), () => root.toggleAttribute("hidden", true)),
      silence(panel),
    ]);
  };

  return {
    update(next) {
      const isSame = state?.open === next.open && isModal(state) === isModal(next);
      state = next;
      describe(root, next);
      if (isSame) return;
      stop?.();
      stop = next.open ? show(next) : hide(next);
      button.disabled = !next.open;
    },
    destroy: () => stop?.(),
  };
}
