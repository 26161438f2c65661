import { after, inPageHash, stopAll } from "@vitrine/internal/dom";
import type { Trigger, TriggerSignals } from "../popups.ts";
import type { Triggers } from "../types.ts";
import { on } from "./hub.ts";

type Of<Name extends keyof Triggers> = Trigger<NonNullable<Triggers[Name]>>;

/** Seconds before a timer ends at which its popup's code is fetched. */
const LEAD = 1.5;

const countDown = (seconds: number, { fire, soon }: TriggerSignals): (() => void) =>
  stopAll([after(seconds - LEAD, soon), after(seconds, fire)]);

const page_load: Of<"page_load"> = ({ delay = 0 }, signals) => countDown(delay, signals);

const inactivity: Of<"inactivity"> = ({ time = 30 }, signals) => {
  let stop = countDown(time, signals);
  const restart = (): void => {
    stop();
    stop = countDown(time, signals);
  };
  return stopAll([on("keydown pointermove pointerdown scroll", restart), () => stop()]);
};

const scrolling: Of<"scrolling"> = ({ direction, offset = 50 }, { fire, soon }) => {
  let last = scrollY;
  return on("scroll", ({ target }) => {
    if (target !== document) return;
    const range = document.documentElement.scrollHeight - innerHeight;
    // The bounce at either end of an iPhone's page is no move of the visitor's.
    const now = Math.max(0, Math.min(scrollY, range));
    // A zoomed page stops a fraction of a pixel short of its end.
    const percent = ((now + 1) / range) * 100;
    const isUp = direction === "up";
    if (isUp || percent > offset - 20) soon();
    if (isUp ? now < last : percent >= offset) fire();
    last = now;
  });
};

const scrolling_to: Of<"scrolling_to"> = ({ selector }, { fire, soon }) => {
  // First, since it throws for an invalid selector.
  const targets = document.querySelectorAll(selector);
  const watch = (rootMargin: string, signal: () => void): (() => void) => {
    const observer = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && signal(),
      { rootMargin },
    );
    for (const target of targets) observer.observe(target);
    return () => observer.disconnect();
  };
  return stopAll([watch("100%", soon), watch("0px", fire)]);
};

const click: Of<"click"> = ({ times = 1 }, { fire, soon }) => {
  let left = times;
  return on("click pointerover", ({ type, isTrusted, target }) => {
    // It would be counted as shown on a page that the visitor is leaving.
    if ((target as Element).closest?.("a[href]") && inPageHash(target) === undefined) return;
    if (type === "click" && isTrusted) left--;
    if (left <= 1) soon();
    if (left <= 0) fire();
  });
};

const exit_intent: Of<"exit_intent"> = (_, { fire, soon }) =>
  on<MouseEvent>("mousemove mouseout", ({ type, clientY, relatedTarget }) => {
    if (clientY < innerHeight / 4) soon();
    if (type === "mouseout" && !relatedTarget && clientY <= 0) fire();
  });

const adblock_detection: Of<"adblock_detection"> = ({ delay = 0 }, { fire }) => {
  const probe = document.createElement("div");
  let stop = after(delay, () => {
    probe.className = "adsbox ad-banner ad-placement pub_300x250";
    probe.style.cssText = "position:fixed;top:-9px;width:1px;height:1px";
    document.body.append(probe);
    // Blockers that hide by class look at new elements a moment later.
    stop = after(0.3, () => {
      const isBlocked = !probe.offsetHeight;
      probe.remove();
      if (isBlocked) fire();
    });
  });
  return stopAll([() => stop(), () => probe.remove()]);
};

/** Whether the visitor is watching something fullscreen, or is in another modal dialog, which may not have the focus yet. */
const isBusy = (): unknown =>
  document.fullscreenElement ??
  [document.activeElement, document.elementFromPoint?.(innerWidth / 2, innerHeight / 2)].some(
    (element) => element?.closest('[aria-modal="true"],dialog:modal'),
  );

/** Makes a trigger wait, once it has fired, until the popup would be seen. */
export const patient =
  (trigger: Trigger): Trigger =>
  (options, { fire, soon }) => {
    let stop: (() => void) | undefined;
    const attempt = (): void => {
      stop?.();
      if (isBusy()) stop = after(1, attempt);
      else fire();
    };
    return stopAll([trigger(options, { fire: attempt, soon }), () => stop?.()]);
  };

export const TRIGGERS: Record<string, Trigger> = {
  page_load,
  scrolling,
  scrolling_to,
  click,
  inactivity,
  exit_intent,
  adblock_detection,
};
