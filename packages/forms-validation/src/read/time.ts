import { pad } from "./date.ts";
import { toAscii } from "./digits.ts";

const TIME = /^(\d\d?)(?:[:.h]?([0-5]\d)(?::[0-5]\d)?)? ?(?:([ap])\.? ?(?:m\.?)?|h|hrs?|uhr)?$/;

const match = (text: string): (string | undefined)[] =>
  TIME.exec(toAscii(text).toLowerCase().replace(/\s+/g, " "))?.slice(1) ?? [];

/** A typed time as `HH:MM`. On a 12-hour field, `1:30` could be either half of the day and is refused. */
export function readTime(text: string, format: "12h" | "24h" = "12h"): string | undefined {
  const [hours, minutes = "00", half] = match(text);
  if (hours === undefined) return undefined;
  const onDial = +hours > 0 && +hours < 13;
  if (half)
    return onDial ? `${pad((+hours % 12) + (half === "p" ? 12 : 0))}:${minutes}` : undefined;
  return +hours > 23 || (onDial && format === "12h") ? undefined : `${pad(+hours)}:${minutes}`;
}

export function formatTime(time: string, format: "12h" | "24h" = "12h"): string {
  const hours = +time.slice(0, 2);
  return format === "24h"
    ? time
    : `${hours % 12 || 12}${time.slice(2)} ${hours < 12 ? "AM" : "PM"}`;
}

/** Whether `HH:MM` lies within limits, which wrap midnight when `min` is the later. */
export const isTimeWithin = (time: string, min = "00:00", max = "23:59"): boolean =>
  min <= max ? time >= min && time <= max : time >= min || time <= max;

export const isTime12h = (text: string): boolean => !!match(text)[2] && !!readTime(text);

export function isTime24h(text: string): boolean {
  const [, minutes, half] = match(text);
  return !!minutes && !half && !!readTime(text, "24h");
}
