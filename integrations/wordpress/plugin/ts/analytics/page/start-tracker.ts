import { timeZone } from "@vitrine/internal/dom";
import { type AttachOptions, attachTracker, createTransport } from "@vitrine/tracker/dom";
import type { Identity } from "@vitrine/tracker/identified";

/** Identified mode is another script, which leaves its stamp here whenever it is ready. */
export type Stamped = Document & { vitrineStamp?: Identity["stamp"] };

export type TrackerConfig = AttachOptions & { endpoint: string };

/** Counts the page, and tells the server the time zone, from which it guesses the country. */
export function startTracker(options: TrackerConfig): void {
  const { endpoint } = options;
  attachTracker(document, {
    ...options,
    transport: (body, delivery) =>
      createTransport({
        endpoint: `${endpoint}${endpoint.includes("?") ? "&" : "?"}tz=${timeZone()}`,
      })((document as Stamped).vitrineStamp?.(body) ?? body, delivery),
  });
}
