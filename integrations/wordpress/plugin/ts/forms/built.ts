import {
  countriesOf,
  currencyOf,
  defaultMessages,
  HONEYPOT_WORDS,
  hasPostalCodes,
  hasStates,
  needsState,
} from "@vitrine/forms-validation";
import { defaultLabels } from "@vitrine/theme-kit/forms";

export const FORM_SCRIPTS = {
  "form-block": "ts/forms/block.tsx",
  "form-builder": "ts/forms/builder/index.tsx",
  "form-screens": "ts/forms/screens/index.tsx",
};

/** The module that draws each type of rich field. */
export const RICH_PARTS = {
  date: "DatePicker",
  time: "TimePicker",
  phone: "PhoneCountry",
  address: "StateList",
  password: "PasswordMeter",
  file: "DropZone",
  camera: "Camera",
  signature: "Signature",
  richtext: "RichText",
};

const countries = countriesOf({ id: "", type: "address" });
const regions = new Intl.DisplayNames("en", { type: "region" });

/** What PHP takes from the form packages when the plugin is built. */
export const FORM_DATA = {
  messages: defaultMessages,
  labels: defaultLabels,
  honeypot: HONEYPOT_WORDS,
  rich: Object.keys(RICH_PARTS),
  countries: Object.fromEntries(countries.map((code) => [code, regions.of(code)])),
  stateless: countries.filter((code) => !hasStates(code)),
  optional: {
    state: countries.filter((code) => !needsState(code)),
    postal: countries.filter((code) => !hasPostalCodes(code)),
  },
  currencies: Object.fromEntries(
    Intl.supportedValuesOf("currency").map((code) => {
      const { symbol, decimals } = currencyOf({ currency: { code } });
      return [code, [symbol, decimals]];
    }),
  ),
};
