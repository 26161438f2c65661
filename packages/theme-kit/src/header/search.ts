import { listen, stopAll } from "@vitrine/internal/dom";
import { roomBeside } from "./room.ts";

/** Milliseconds, in which the field slides out. */
const FOCUS_DELAY = 200;

/** Makes the button of a `.vitrine-search` form slide its field out, and submit only text. */
export function attachSearch(form: HTMLElement): () => void {
  const field = form.querySelector<HTMLInputElement>("input[type=search]");
  const button = form.querySelector("button");
  if (!field || !button) return () => {};
  let timer: ReturnType<typeof setTimeout>;

  const setOpen = (open: boolean): void => {
    clearTimeout(timer);
    form.dataset.state = open ? "open" : "closed";
    button.setAttribute("aria-expanded", `${open}`);
    if (!open) return;
    const [left, right] = roomBeside(form);
    form.dataset.side = left > right ? "left" : "right";
    form.style.setProperty("--vitrine-search-room", `${Math.max(left, right)}px`);
    timer = setTimeout(() => field.focus(), FOCUS_DELAY);
  };

  // Enter in the field clicks the button too.
  const onClick = (event: MouseEvent): void => {
    const isOpen = form.dataset.state === "open";
    // A phone's keyboard adds a space to a word that it suggests.
    field.value = field.value.trim();
    if (isOpen && field.value) return;
    event.preventDefault();
    if (!isOpen || document.activeElement !== field || event.detail) setOpen(!isOpen);
  };

  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== "Escape" || event.isComposing) return;
    // Browsers would empty the field.
    event.preventDefault();
    button.focus();
    setOpen(false);
  };

  setOpen(document.activeElement === field);
  return stopAll([
    listen(button, "click", onClick),
    listen(form, "keydown", onKey),
    listen(
      document,
      "click focusin",
      ({ target }) => form.contains(target as Node) || setOpen(false),
    ),
    () => clearTimeout(timer),
  ]);
}
