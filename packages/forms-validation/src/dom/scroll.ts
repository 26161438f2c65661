import { listen } from "@vitrine/internal/dom";

const DURATION = 750;
/** Pixels left free below a sticky header. */
const GAP = 16;

let stop: (() => void) | undefined;

/**
 * Brings an element to `offset` pixels below the top, in the window or in a popup's own scroller.
 * The browser finds where each ancestor must end up, and the way there is then animated.
 */
export function scrollToElement(element: HTMLElement, offset: number): void {
  stop?.();
  const ancestors: [Element, number][] = [];
  for (let node = element.parentElement; node; node = node.parentElement)
    ancestors.push([node, node.scrollTop]);
  const jump = (margin: number): void => {
    element.style.scrollMarginTop = `${margin}px`;
    element.scrollIntoView({ behavior: "instant" });
  };
  jump(offset);
  // A sticky header may be taller than the offset.
  const { x, y } = element.getBoundingClientRect();
  const cover = document.elementFromPoint(x + 1, y)?.closest("header,[data-vitrine-sticky]");
  if (cover && !cover.contains(element)) jump(cover.getBoundingClientRect().bottom + GAP);
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;

  const moves = ancestors
    .map(([node, from]) => [node, from, node.scrollTop - from] as const)
    .filter((move) => move[2]);
  const start = performance.now();
  let frame = 0;
  const unlisten = listen(window, "wheel pointerdown focusin", () => stop?.(), { passive: true });
  stop = () => {
    cancelAnimationFrame(frame);
    unlisten();
  };
  const step = (): void => {
    const done = Math.min(1, (performance.now() - start) / DURATION);
    for (const [node, from, distance] of moves)
      node.scrollTo({ top: from + distance * (1 - (1 - done) ** 3), behavior: "instant" });
    if (done < 1) frame = requestAnimationFrame(step);
    else unlisten();
  };
  step();
}
