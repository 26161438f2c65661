import { safeStorage } from "@vitrine/internal/dom";

const KEY = "vitrine-referrer";

/** The outside page that brought the visitor to the first tracked page of this tab, or "". */
export function originalReferrer(): string {
  const storage = safeStorage("sessionStorage");
  const first = storage.get(KEY);
  if (first) return first;

  // Queries are left out: they can hold search terms and tokens.
  const [referrer = ""] = document.referrer.split(/[?#]/);
  const site = (url: string): string | undefined => url.split("/")[2]?.replace(/^www\./, "");
  if (!referrer || site(referrer) === site(location.href)) return "";
  storage.set(KEY, referrer);
  return referrer;
}
