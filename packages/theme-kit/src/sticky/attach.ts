import { create, stopAll, watchElements } from "@vitrine/internal/dom";
import { type Job, nowAndAfterResize } from "../effects/frame.ts";
import { canTravel } from "./travel.ts";
import { uncoverFocus } from "./uncover.ts";

const REACTIVATION_DEBOUNCE = 300;
/** Longer than any page, in pixels. */
const REACH = 1_000_000;

/**
 * Lets an element with `data-vitrine-sticky-within="page"` travel past its parent. Browsers keep a
 * sticky element's margin box inside the parent, so it gets a vast negative margin, which an empty
 * neighbour cancels. Unlike a transform, that leaves fixed menus inside it working.
 */
function letTravel(element: HTMLElement): () => void {
  const parent = element.parentElement;
  if (!parent || element.dataset.vitrineStickyWithin !== "page") return () => {};
  const [outer, inner, neighbour, place] =
    element.dataset.vitrineSticky === "bottom"
      ? (["margin-top", "margin-bottom", "previousSibling", "before"] as const)
      : (["margin-bottom", "margin-top", "nextSibling", "after"] as const);
  const counterweight = create("div");
  let own: [value: string, priority: string] | undefined;

  const release = (): void => {
    if (own) element.style.setProperty(outer, ...own);
    own = undefined;
    counterweight.remove();
  };

  const activate: Job = () => {
    if (!canTravel(element)) return release;
    if (own) return;
    const margin = getComputedStyle(element).getPropertyValue(outer);
    return () => {
      own = [element.style.getPropertyValue(outer), element.style.getPropertyPriority(outer)];
      counterweight.style.cssText = `all:unset;display:flow-root;${inner}:${REACH}px!important;${outer}:${margin}!important`;
      element.style.setProperty(outer, `-${REACH}px`, "important");
      element[place](counterweight);
    };
  };

  const { again, stop } = nowAndAfterResize(activate, REACTIVATION_DEBOUNCE);
  // Both run before the next paint, so a margin that is no longer cancelled is never seen.
  const sizes = new ResizeObserver(() => {
    if (own && !canTravel(element)) release();
    if (!own) again();
  });
  const siblings = new MutationObserver(() => {
    if (!own || element[neighbour] === counterweight) return;
    release();
    again();
  });
  sizes.observe(element);
  siblings.observe(parent, { childList: true });

  return () => {
    stop();
    sizes.disconnect();
    siblings.disconnect();
    release();
  };
}

/** What CSS cannot do for a sticky element. */
export const attachSticky = (element: HTMLElement): (() => void) =>
  stopAll([letTravel(element), uncoverFocus(element)]);

/** Attaches to each sticky element under `root`, now or later. */
export const watchSticky = (root: Document | Element = document): (() => void) =>
  watchElements(root, "[data-vitrine-sticky]", attachSticky);
