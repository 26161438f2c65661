export { createForm, type Result, validateForm } from "./form.ts";
export { HONEYPOT_WORDS, honeypotLabel } from "./honeypot.ts";
export { namePartsOf, takesSeveral } from "./kinds/basic.ts";
export { brokenDateLimit } from "./kinds/date-time.ts";
export { checkUploadSize, extensionsOf } from "./kinds/file.ts";
export { scaleOf, sliderLimits } from "./kinds/number.ts";
export {
  addressPartsOf,
  countriesOf,
  hasPostalCodes,
  hasStates,
  needsState,
} from "./kinds/parts.ts";
export { fill, type MessageCode, type Messages } from "./messages.ts";
export { currencyOf, formatMoney, formatNumber, fromMinor, toMinor } from "./money.ts";
export { type Order, type OrderLine, orderOf } from "./order.ts";
export { formatDate, isDateIso, readDate, toIsoDate } from "./read/date.ts";
export { isCardNumber, isDigits, readPhone } from "./read/digits.ts";
export { isEmail, readEmail } from "./read/email.ts";
export { isNumber, readNumber } from "./read/number.ts";
export { formatTime, isTime12h, isTime24h, isTimeWithin, readTime } from "./read/time.ts";
export { isUrl, normalizeUrl } from "./read/url.ts";
export { checkSchema, type SchemaProblem } from "./schema/check.ts";
export {
  DEFAULT_PREFIX,
  fieldsOf,
  inputName,
  pagesOf,
  parseInputName,
  prefixed,
} from "./schema/layout.ts";
export type * from "./schema/types.ts";
export { passwordStrength } from "./strength.ts";
export {
  createSubmitter,
  type Outcome,
  readReply,
  type Submitter,
  type SubmitterOptions,
} from "./submission.ts";
export { type SummaryRow, summaryOf } from "./summary.ts";
export type {
  CallName,
  EngineOptions,
  Failure,
  FieldState,
  FormEngine,
  Reply,
  Rule,
  Transport,
  Verdict,
} from "./types.ts";
export { defaultMessages } from "./vocabulary.ts";
