import { listen, stopAll } from "@vitrine/internal/dom";
import { type RefObject, useEffect, useState } from "react";
import { useLatest } from "../use-latest.ts";

const FOCUS_DELAY = 100;

/**
 * Moves the focus into a dialog 100 ms after it opens. A key that comes sooner is the dialog's, and
 * ends the wait. Gives the dialog's `onOpenAutoFocus`.
 */
export function useDelayedFocus(
  dialog: RefObject<HTMLElement | null>,
  onEarlyKey: (event: KeyboardEvent) => void,
): (event: Event) => void {
  const [waiting, setWaiting] = useState(true);
  const handleKey = useLatest(onEarlyKey);

  useEffect(() => {
    if (!waiting) return;
    const enter = (key?: KeyboardEvent): void => {
      setWaiting(false);
      if (dialog.current?.contains(document.activeElement)) return;
      dialog.current?.focus({ preventScroll: true });
      if (key) handleKey.current(key);
    };
    const timer = setTimeout(enter, FOCUS_DELAY);
    return stopAll([
      listen<KeyboardEvent>(window, "keydown", enter, { capture: true }),
      () => clearTimeout(timer),
    ]);
  }, [waiting, dialog, handleKey]);

  // An arrow or a link that had the focus may have gone with the last item.
  useEffect(() => {
    if (!waiting && document.activeElement === document.body) dialog.current?.focus();
  });

  // Another dialog would take an early Escape for its own. Radix keeps only a focus that comes from now on.
  return (event) => {
    event.preventDefault();
    if (document.activeElement?.closest('dialog, [role="dialog"]'))
      dialog.current?.focus({ preventScroll: true });
  };
}
