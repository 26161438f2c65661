import { readCardNumber, toAscii } from "../read/digits.ts";
import type { AddressField, LikertField } from "../schema/types.ts";
import type { Kind } from "../types.ts";
import countries from "./countries.json" with { type: "json" };
import { partOf, readParts } from "./shapes.ts";

export const countriesOf = (field: AddressField): string[] =>
  field.countries ?? countries.all.split(" ");

export const addressPartsOf = (field: AddressField): string[] =>
  field.parts ?? ["country", "address1", "address2", "city", "state", "postal"];

export const hasStates = (country: string): boolean =>
  !countries.withoutStates.split(" ").includes(country);

/** Most countries have regions that a letter does without. Where none is named, one is asked for. */
export const needsState = (country: string): boolean =>
  !country || countries.needingStates.split(" ").includes(country);

export const hasPostalCodes = (country: string): boolean =>
  !countries.withoutPostalCodes.split(" ").includes(country);

export const address: Kind<AddressField> = (raw, field, context) => {
  const country = partOf(raw, "country").trim().toUpperCase();
  const optional = ["address2"];
  if (!needsState(country)) optional.push("state");
  if (!hasPostalCodes(country)) optional.push("postal");
  const parts = readParts(raw, addressPartsOf(field), optional, context);
  if (parts.state && !hasStates(country)) parts.state = "";
  if (parts.country) {
    parts.country = country;
    if (!countriesOf(field).includes(country)) context.fail("choice", [], "country");
  }
  return parts;
};

export const card: Kind = (raw, _, context) => {
  const started = !!(partOf(raw, "number") + partOf(raw, "cvc")).trim();
  const { number = "", cvc = "" } = readParts(raw, ["number", "cvc"], [], {
    ...context,
    required: context.required || started,
  });
  const digits = readCardNumber(number);
  const code = toAscii(cvc);
  // American Express prints four digits.
  const length = /^3[47]/.test(digits ?? number) ? 4 : 3;
  if (number && !digits) context.fail("cardNumber", [], "number");
  if (code && (code.length !== length || /\D/.test(code)))
    context.fail("cardCode", [length], "cvc");
  return { number: digits ?? number, cvc: code };
};

export const likert: Kind<LikertField> = (raw, { rows, choices }, context) => {
  const answers = readParts(
    raw,
    rows.map(({ value }) => value),
    [],
    context,
  );
  for (const [row, answer] of Object.entries(answers)) {
    if (answer && !choices.some(({ value }) => value === answer)) context.fail("choice", [], row);
  }
  return answers;
};
