import { isEmail, isUrl, normalizeUrl } from "@vitrine/forms-validation";
import { __, sprintf } from "@wordpress/i18n";
import type { Coupon } from "./model.ts";

const TAG = /\{[\w:-]+\}/g;

/** A tag that is mistyped is sent as it stands, and one of a deleted field as nothing. */
export function tagWarning(text: string, known: string[]): string | undefined {
  const tag = text.match(TAG)?.find((found) => !known.includes(found.slice(1, -1)));
  if (tag?.startsWith("{field:"))
    /* translators: %s: a tag. */
    return sprintf(__("%s is not a field of this form.", "vitrine"), tag);
  /* translators: %s: what was typed. */
  return tag && sprintf(__("%s is not a tag.", "vitrine"), tag);
}

/** The server skips whatever is no address. That is right only for a name before one in angle brackets. */
export function addressWarning(text: string): string | undefined {
  const word = text
    .replace(TAG, " ")
    .replace(/(?:"[^"]*"\s*|(?<![^\s,;>])[^@<>;]*)<([^<>]*)>/g, " $1 ")
    .split(/[\s,;]+/)
    .find((part) => part && !isEmail(part));
  /* translators: %s: what was typed. */
  return word && sprintf(__("“%s” is not an email address.", "vitrine"), word);
}

export const webhookWarning = (text = ""): string | undefined =>
  text.trim() && !isUrl(normalizeUrl(text))
    ? __("This is not a web address.", "vitrine")
    : undefined;

export const couponWarning = ({ code, percent, amount }: Coupon): string | undefined =>
  code.trim() && !percent && !amount
    ? __("It is refused until it takes something off.", "vitrine")
    : undefined;
