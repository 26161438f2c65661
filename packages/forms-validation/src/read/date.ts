import type { DateFormat } from "../schema/types.ts";
import { toAscii } from "./digits.ts";
import { AMBIGUOUS } from "./number.ts";

export const pad = (number: number, length = 2): string => String(number).padStart(length, "0");

function iso(year: string, month: number, day: number): string | undefined {
  const date = `${year}-${pad(month)}-${pad(day)}`;
  return year.length === 4 && +year > 999 && new Date(date).getUTCDate() === day ? date : undefined;
}

/** The day on the visitor's own calendar, as `YYYY-MM-DD`. */
export const toIsoDate = (date: Date): string =>
  `${pad(date.getFullYear(), 4)}-${pad(date.getMonth() + 1)}-${pad(date.getDate())}`;

export function formatDate(isoDate: string, format: DateFormat = "Y-m-d"): string {
  const [Y, m, d] = isoDate.split("-");
  return format.replace(/[Ymd]/g, (letter) => ({ Y, m, d })[letter] ?? "");
}

const fold = (word: string): string => word.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const monthNames = new Map<string, string[][]>();

/** The number of the one month whose name starts with the word, or 0. */
function monthOf(word: string, locale: string): number {
  let names = monthNames.get(locale);
  if (!names) {
    // Some languages inflect a month that follows a day.
    const formats = ([undefined, "numeric"] as const).map(
      (day) => new Intl.DateTimeFormat(locale, { month: "long", day, calendar: "gregory" }),
    );
    names = Array.from({ length: 12 }, (_, month) =>
      formats.map((format) =>
        fold(
          format.formatToParts(new Date(2000, month, 15)).find(({ type }) => type === "month")
            ?.value ?? "",
        ),
      ),
    );
    monthNames.set(locale, names);
  }
  const found = names.flatMap((forms, index) =>
    forms.some((name) => name.startsWith(word)) ? index + 1 : [],
  );
  return (found.length === 1 && found[0]) || 0;
}

/** A typed date as `YYYY-MM-DD`, `"ambiguous"`, or nothing. Months may be named, in English or the locale. */
export function readDate(text: string, format?: DateFormat, locale = "en"): string | undefined {
  const plain = toAscii(text);
  if (plain.length > 64) return undefined;
  // In eight bare digits the year can be only at one end, since no month is 19 or 20.
  const numbers =
    plain
      .replace(/^(\d\d)(\d\d)(?=(?:19|20)\d\d$)/, "$1-$2-")
      .replace(/^(\d{4})(\d\d)(\d\d)$/, "$1-$2-$3")
      .match(/\d+/g) ?? [];
  const words = fold(plain).match(/\p{L}{3,}/gu) ?? [];
  const [a = "", b = "", c = ""] = numbers;

  if (words.length) {
    // The last match wins, since a weekday such as "mar" may come first.
    const month = words
      .map((word) => monthOf(word, locale) || monthOf(word, "en"))
      .findLast(Boolean);
    if (!month || numbers.length !== 2) return undefined;
    if (a.length < 3 && b.length < 3) return AMBIGUOUS;
    return a.length > 2 ? iso(a, month, +b) : iso(b, month, +a);
  }
  if (numbers.length !== 3 || /[^\d\s./,年月日년월일-]/.test(plain)) return undefined;
  if (a.length > 2) return iso(a, +b, +c);
  if (c.length === 2) return AMBIGUOUS;
  const [monthFirst, dayFirst] = [iso(c, +a, +b), iso(c, +b, +a)];
  if (!monthFirst || !dayFirst || monthFirst === dayFirst) return monthFirst ?? dayFirst;
  return format?.[0] === "m" ? monthFirst : format?.[0] === "d" ? dayFirst : AMBIGUOUS;
}

/** A real day, year first. */
export const isDateIso = (text: string): boolean =>
  /^\d{4}([/-])\d\d?\1\d\d?$/.test(toAscii(text)) && !!readDate(text);
