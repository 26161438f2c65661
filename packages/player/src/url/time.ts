const CLOCK = /^(?:(\d{1,6}):)??(?:(\d{1,6}):)?(\d{1,7})(?:[.,]\d+)?$/;
const UNITS = /^(?:(\d{1,6})h)?(?:(\d{1,6})m(?:in)?)?(?:(\d{1,7})(?:[.,]\d+)?(?:s|sec)?)?$/;

/** Whole seconds in `90`, `90s`, `1m30s`, `1h2m`, `1:30` or `01:02:03`; 0 for anything else. */
export function readSeconds(text = ""): number {
  const time = text.toLowerCase().replaceAll(" ", "");
  const [, hours = 0, minutes = 0, seconds = 0] = CLOCK.exec(time) ?? UNITS.exec(time) ?? [];
  return Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds);
}
