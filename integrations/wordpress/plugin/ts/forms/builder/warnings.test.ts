import { expect, test, vi } from "vitest";
import { addressWarning, couponWarning, tagWarning, webhookWarning } from "./warnings.ts";

vi.mock("@wordpress/i18n", () => ({
  __: (text: string) => text,
  sprintf: (text: string, value: string) => text.replace("%s", value),
}));

test.each([
  ["{admin_email}, {field:f1};ada@example.com", undefined],
  ['Bob Ray <bob@example.com>, "Lee, Ann" <ann@bücher.de>', undefined],
  ["owner@example, Bob <bob@example.com>", "“owner@example” is not an email address."],
  ["ada@example.com and bob@example.com", "“and” is not an email address."],
])("the recipients %s", (text, warning) => {
  expect(addressWarning(text)).toBe(warning);
});

test("a mistyped tag, and the tag of a deleted field, are named", () => {
  const known = ["total", "field:f1"];
  expect(tagWarning("{total} for {field:f1} { }", known)).toBeUndefined();
  expect(tagWarning("{Total}", known)).toBe("{Total} is not a tag.");
  expect(tagWarning("{field:f2}", known)).toBe("{field:f2} is not a field of this form.");
});

test("a webhook needs an address, and a coupon a discount", () => {
  expect(
    [undefined, " hooks.example.com/in ", "my hook"].map((text) => webhookWarning(text)),
  ).toEqual([undefined, undefined, "This is not a web address."]);
  expect(couponWarning({ code: "TEN", amount: "10" })).toBeUndefined();
  expect(couponWarning({ code: "TEN" })).toMatch("refused");
});
