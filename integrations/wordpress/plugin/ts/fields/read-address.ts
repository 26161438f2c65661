import { readPastedLink } from "@vitrine/internal";

/** A typed address as a page can load it, or null where the site will ignore it. */
export function readAddress(typed: string): string | null {
  const text = typed.trim();
  if (/^\/[^/\\]/.test(text)) return text;
  const link = readPastedLink(text.replaceAll(" ", "%20"));
  // Reading a link drops its tracking parameters, among which a file's signature may be.
  return link && (/^https?:\/\//i.test(text) ? text : link.href);
}
