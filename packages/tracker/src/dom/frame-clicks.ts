import { listen } from "@vitrine/internal/dom";

const POLL = 250;
const INPUT_ECHO = 500;

/**
 * Reports clicks into frames. A page gets no event from another origin's frame, but it does lose
 * focus to it. Focus that follows a key or a click on the page itself (Tab, or a widget focusing
 * its new player) is not a click, and neither is focus that a frame takes with no user gesture.
 */
export function watchFrameClicks(onClick: (frame: Element) => void): () => void {
  let focused: Element | null = null;
  let lastInput = -Infinity;
  let tabbing = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const check = (): void => {
    const active = document.activeElement;
    const previous = focused;
    focused = active?.tagName === "IFRAME" ? active : null;
    if (!focused) return;
    const byGesture = navigator.userActivation?.isActive ?? true;
    // Tab inside a frame is as invisible as a click, so a visitor who came by keys is taken to go on so.
    const byTab = previous && tabbing;
    if (focused !== previous && byGesture && !byTab && performance.now() - lastInput > INPUT_ECHO) {
      onClick(focused);
    }
    // Focus moves from one frame to the next with no event at all.
    timer = setTimeout(check, POLL);
  };

  const stops = [
    listen<KeyboardEvent>(
      window,
      "keydown click",
      ({ key }) => {
        lastInput = performance.now();
        tabbing = Boolean(key);
      },
      { capture: true },
    ),
    listen(window, "blur", () => {
      clearTimeout(timer);
      // Firefox updates activeElement only after the event.
      timer = setTimeout(check);
    }),
    () => clearTimeout(timer),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}
