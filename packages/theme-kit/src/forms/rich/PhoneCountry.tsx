import { type PhoneField, readPhone } from "@vitrine/forms-validation";
import { listen } from "@vitrine/internal/dom";
import {
  type CountryCode,
  getCountries,
  getCountryCallingCode,
  isSupportedCountry,
  type PhoneNumber,
  parsePhoneNumberFromString,
} from "libphonenumber-js/min";
import { type ReactElement, useEffect, useMemo, useState } from "react";
import { namedCountries } from "../countries.ts";
import type { RichProps } from "./types.ts";

function guessCountry(given?: string): CountryCode {
  const country = given ?? new Intl.Locale(navigator.language).maximize().region ?? "";
  return isSupportedCountry(country) ? country : "US";
}

/** Most of the world writes `00` for `+`, also in a form that starts on a country that does not. */
function parse(text: string, country: CountryCode): PhoneNumber | undefined {
  const digits = readPhone(text) ?? "";
  const dialled = parsePhoneNumberFromString(digits, country);
  if (dialled?.isValid()) return dialled;
  return parsePhoneNumberFromString(digits.replace(/^00/, "+"), country) ?? dialled;
}

/** Adds a choice of country, checks the number's length for it, and writes the number in international form. */
export default function PhoneCountry({
  field,
  form,
  input,
  labels,
  locked,
}: RichProps<PhoneField>): ReactElement {
  const { id } = field;
  const { engine } = form;
  const [country, setCountry] = useState(() => guessCountry(field.country));
  const options = useMemo(
    () =>
      namedCountries(getCountries(), engine.schema.locale).map(([code, name]) => (
        <option key={code} value={code}>{`${name} +${getCountryCallingCode(code)}`}</option>
      )),
    [engine],
  );

  useEffect(() => {
    const tidy = (): void => {
      const number = parse(input.value, country);
      if (!number?.isPossible()) return;
      if (number.country && number.countryCallingCode !== getCountryCallingCode(country))
        setCountry(number.country);
      if (input.value !== number.formatInternational())
        form.setValue(id, number.formatInternational());
    };
    const removeRule = engine.addRule(
      id,
      "phone",
      (value) => !!parse(value as string, country)?.isPossible(),
    );
    if (document.activeElement !== input) tidy();
    if (engine.state(id).status === "invalid") engine.check(id);
    const unlisten = listen(input, "change blur", tidy);
    return () => {
      removeRule();
      unlisten();
    };
  }, [form, engine, id, input, country]);

  function change(next: CountryCode): void {
    const number = input.value.startsWith("+") && parse(input.value, country);
    setCountry(next);
    if (number)
      form.setValue(
        id,
        `+${getCountryCallingCode(next)} ${number.nationalNumber}${number.ext ? ` x${number.ext}` : ""}`,
      );
  }

  return (
    <span className="vitrine-form__calling-code">
      <span aria-hidden="true" dir="ltr">{`${country} +${getCountryCallingCode(country)}`}</span>
      <select
        aria-label={labels.callingCode}
        value={country}
        disabled={locked}
        onChange={(event) => change(event.target.value as CountryCode)}
      >
        {options}
      </select>
    </span>
  );
}
