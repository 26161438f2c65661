import { readPastedLink } from "@vitrine/internal";
import type { LinkParts, VideoLink, VideoRef } from "./types.ts";
import { readVimeo, VIMEO_HOST } from "./vimeo.ts";
import { readYouTube, YOUTUBE_HOST } from "./youtube.ts";

export type { VideoLink, VideoRef };

/** What a pasted YouTube or Vimeo link points at, or null for any other text. */
export function parseVideoUrl(text: string): VideoRef | null {
  return readVideoLink(text)?.ref ?? null;
}

/** Like `parseVideoUrl`, with the canonical, watch and player addresses. */
export function readVideoLink(text: string): VideoLink | null {
  const url = readPastedLink(text);
  if (!url) return null;
  if (YOUTUBE_HOST.test(url.host)) return readYouTube(takeApart(url));
  if (VIMEO_HOST.test(url.host)) return readVimeo(takeApart(url));
  return null;
}

function takeApart(url: URL): LinkParts {
  // Hand-edited links mix up `?`, `&` and `#`, and one copied from a sentence brings its full stop.
  const [path = "", ...pairs] = (url.pathname + url.search + url.hash)
    .replace(/(?:[.,;!)]|%20){1,9}$/, "")
    .split(/[?&#]/);
  const params = new Map<string, string>();
  for (const [name, value] of new URLSearchParams(pairs.join("&"))) {
    if (value && !params.has(name.toLowerCase())) params.set(name.toLowerCase(), value);
  }
  return { host: url.host, path: path.replace(/\/+/g, "/").replace(/(.)\/$/, "$1"), params };
}
