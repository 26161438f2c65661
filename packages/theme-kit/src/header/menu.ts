import { listen, stopAll } from "@vitrine/internal/dom";
import { makeModal } from "./modal.ts";
import { attachSubmenus } from "./submenus.ts";

/** Not only links within the page: a client-side router, or Back, would find the menu still open. */
const LEAVING_LINK = "a[href]:not([aria-haspopup])";

/**
 * Adds to a `.vitrine-menu` what its popover and `<details>` cannot do by themselves. It reads
 * `data-kind` and `data-breakpoint`, and keeps `data-mode` and `data-state` current.
 */
export function attachMenu(menu: HTMLElement): () => void {
  const panel = menu.querySelector<HTMLElement>(".vitrine-menu__panel");
  const toggle = menu.querySelector<HTMLElement>(".vitrine-menu__toggle");
  if (!panel || !toggle) return () => {};
  const wide = matchMedia(`(min-width: ${menu.dataset.breakpoint}px)`);
  let isOpen = false;
  let release: (() => void) | undefined;

  const close = (): void => {
    if (isOpen) panel.hidePopover();
  };

  const placeBelowHeader = (): void => {
    if (!isOpen) return;
    // A sticky part stays in view after the header around it has scrolled away.
    const bottoms = ["header", "[data-vitrine-sticky]"].map(
      (part) => (menu.closest(part) ?? menu).getBoundingClientRect().bottom,
    );
    panel.style.setProperty("--vitrine-menu-top", `${Math.max(...bottoms, 0)}px`);
  };

  const setOpen = (open: boolean): void => {
    isOpen = open;
    menu.dataset.state = open ? "open" : "closed";
    placeBelowHeader();
    const wasModal = release;
    release?.();
    release = undefined;
    if (!open && wasModal) toggle.focus({ preventScroll: true });
  };

  // Only a panel that is showing can take the focus.
  const onShown = (): void => {
    if (!isOpen || release || menu.dataset.kind !== "off-canvas") return;
    release = makeModal(panel, toggle.getAttribute("aria-label") ?? "");
    panel.querySelector<HTMLElement>(".vitrine-menu__close")?.focus();
  };

  const setMode = (): void => {
    menu.dataset.mode = wide.matches ? "desktop" : "header-break-point";
    if (wide.matches) close();
  };

  // The visitor may have opened it before any script ran.
  setOpen("popover" in panel && panel.matches(":popover-open"));
  onShown();
  setMode();
  return stopAll([
    listen<ToggleEvent>(panel, "beforetoggle", ({ newState }) => setOpen(newState === "open")),
    listen(panel, "toggle", onShown),
    listen(panel, "click", ({ target }) => (target as Element).closest(LEAVING_LINK) && close()),
    listen(document, "focusin", ({ target }) => menu.contains(target as Node) || close()),
    listen(window, "scroll resize", placeBelowHeader),
    listen(wide, "change", setMode),
    attachSubmenus(menu, () => !isOpen),
    () => release?.(),
  ]);
}
