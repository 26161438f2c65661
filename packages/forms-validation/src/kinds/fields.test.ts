import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as api from "../index.ts";
import table from "./fields.cases.json" with { type: "json" };

const now = () => Date.parse(table.now);
const run = (field, value, form = {}) =>
  api.validateForm({ id: 1, ...form, fields: [{ id: "f", ...field }] }, { f: value }, { now });

describe.each(table.groups.map((group) => [JSON.stringify(group.field), group]))(
  "%s",
  (_, { field, form, cases }) => {
    test.each(cases)("%j gives %j", async (input, expected) => {
      const { failures, values } = await run(field, input, form);
      if (!expected.fails) return expect([failures, values.f]).toEqual([[], expected]);
      expect(failures[0]).toMatchObject({
        field: "f",
        code: expected.fails,
        ...(expected.params && { params: expected.params }),
      });
      expect(failures[0].message).toBe(
        api.fill(api.defaultMessages[expected.fails], failures[0].params),
      );
    });
  },
);

test("the generic messages keep their usual words", () =>
  expect(api.defaultMessages).toMatchObject({
    required: "This field is required.",
    invalid: "Please fix this field.",
    email: "Please enter a valid email address.",
    url: "Please enter a valid URL.",
    date: "Please enter a valid date.",
    dateIso: "Please enter a valid date (ISO).",
    number: "Please enter a valid number.",
    digits: "Please enter only digits.",
    equalTo: "Please enter the same value again.",
    maxLength: "Please enter no more than {0} characters.",
    minLength: "Please enter at least {0} characters.",
    rangeLength: "Please enter a value between {0} and {1} characters long.",
    range: "Please enter a value between {0} and {1}.",
    max: "Please enter a value less than or equal to {0}.",
    min: "Please enter a value greater than or equal to {0}.",
    step: "Please enter a multiple of {0}.",
  }));

test("values of any shape give a result", () =>
  fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...table.groups),
      fc.oneof(fc.jsonValue(), fc.string({ unit: "binary" })),
      async ({ field, form }, value) => {
        const { valid, failures } = await run(field, value, form);
        expect(valid).toBe(!failures.length);
      },
    ),
    { numRuns: 1500 },
  ));

test("text of a million characters is refused by every type that reads text", async () => {
  for (const type of [
    "text",
    "textarea",
    "richtext",
    "email",
    "url",
    "number",
    "date",
    "time",
    "phone",
    "payment-single",
  ]) {
    for (const unit of ["a.", "1,", "<a", "&"])
      expect((await run({ type }, unit.repeat(1e6))).failures[0].code).toBe("maxLength");
  }
});

test("a password must reach its strength", async () => {
  const field = { type: "password", strength: 3 };
  expect((await run(field, "Password1!")).failures[0].code).toBe("passwordStrength");
  expect((await run(field, "kelp quill umber thyme")).valid).toBe(true);
}, 30_000);

test("each strength starts at the length that the plugin's server asks for", async () => {
  const scores = [3, 4, 6, 7, 8, 9, 10, 11].map((length) =>
    api.passwordStrength("x7#Qp2!vK_m".slice(0, length)),
  );
  expect(await Promise.all(scores)).toEqual([0, 1, 1, 2, 2, 3, 3, 4]);
}, 30_000);

test.each([
  [api.isEmail, [" a@b.co "], ["a@b", ""]],
  [api.isUrl, ["https://example.com"], ["example.com", ""]],
  [api.isNumber, ["-1,234.5"], ["1.2.3", ""]],
  [api.isDigits, ["0123"], ["1 2", ""]],
  [api.isDateIso, ["2028-02-29"], ["2027-02-29", "2027-02/01", ""]],
  [api.isTime12h, ["1:30 PM", "1:30pm"], ["13:30", "1:30", "0:30 am", ""]],
  [api.isTime24h, ["00:00", "9:05"], ["1:30 PM", "24:00", "9", ""]],
  [api.isCardNumber, ["4111 1111 1111 1111"], ["4111 1111 1111 1112", ""]],
])("%o", (predicate, good, bad) => expect([...good, ...bad].filter(predicate)).toEqual(good));

const separators = fc
  .constantFrom(
    ...[
      [",", "."],
      [".", ","],
      [" ", ","],
      ["'", "."],
      ["", ","],
    ],
  )
  .map(([thousandsSeparator, decimalSeparator]) => ({ thousandsSeparator, decimalSeparator }));

test("an amount as it is shown can be typed back", () =>
  fc.assert(
    fc.asyncProperty(
      fc.integer({ min: 1, max: 2e9 }),
      separators,
      fc.constantFrom("USD", "JPY", "KWD", "CHF", "BRL"),
      fc.constantFrom("left", "right"),
      async (minor, marks, code, symbolPosition) => {
        const currency = { ...marks, code, symbolPosition };
        const typed = api.formatMoney(minor, api.currencyOf({ currency }));
        expect((await run({ type: "payment-single" }, typed, { currency })).order.total).toBe(
          minor,
        );
      },
    ),
  ));

test("every multiple of a step passes, and nothing between", () =>
  fc.assert(
    fc.asyncProperty(
      fc.integer({ min: 2, max: 999 }),
      fc.nat(1e9),
      fc.integer({ min: 1, max: 8 }),
      async (step, times, decimals) => {
        const write = (units) => api.fromMinor(units, { decimals });
        const field = { type: "number", step: Number(write(step)) };
        expect((await run(field, write(step * times))).valid).toBe(true);
        expect((await run(field, write(step * times + 1))).valid).toBe(false);
      },
    ),
  ));

test("dates and times are read as they are written", () =>
  fc.assert(
    fc.property(
      fc.date({ min: new Date(1900, 0), max: new Date(2200, 0), noInvalidDate: true }),
      fc.constantFrom("Y-m-d", "m/d/Y", "d/m/Y", "d.m.Y"),
      fc.constantFrom("12h", "24h"),
      (moment, format, clock) => {
        const [day, time] = [moment.toISOString().slice(0, 10), moment.toISOString().slice(11, 16)];
        expect(api.readDate(api.formatDate(day, format), format)).toBe(day);
        expect(api.readTime(api.formatTime(time, clock), clock)).toBe(time);
      },
    ),
  ));
