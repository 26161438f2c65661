import { withQuery } from "./query.ts";
import { readSeconds } from "./time.ts";
import type { LinkParts, VideoLink } from "./types.ts";

export const VIMEO_HOST = /^(?:(?:www|m|player)\.)?vimeo\.com$/;

const SITE = "https://vimeo.com";
// After the id comes an unlisted video's hash, or a word that names one of its pages.
const VIDEO_PATH =
  /^(?:\/video|\/manage\/videos|\/(?:channels|ondemand)\/[\w-]+|\/groups\/[\w-]+\/videos|\/(?:showcase|album)\/[\w-]+\/video)?\/(\d{1,12})(?:\/((?=[a-z]*\d|[a-f]+$)[\da-z]{6,20})|\/[a-z]+)?$/i;
const SHOWCASE_PATH = /^\/(?:showcase|album)\/(\d{1,12})(?:\/embed)?$/i;
const CHANNEL_PATH = /^\/(channels|groups)\/([\w-]+)(?:\/videos)?$/i;

export function readVimeo({ path, params }: LinkParts): VideoLink | null {
  const inPath = VIDEO_PATH.exec(path);
  const showcase = SHOWCASE_PATH.exec(path)?.[1];
  const id = inPath?.[1] ?? (showcase && /^\d{1,12}$/.exec(params.get("video") ?? "")?.[0]);

  if (id) {
    const hash = inPath?.[2] ?? /^[\da-z]{6,20}$/i.exec(params.get("h") ?? "")?.[0];
    const start = readSeconds(params.get("t") ?? params.get("start"));
    const canonicalUrl = hash ? `${SITE}/${id}/${hash}` : `${SITE}/${id}`;
    const time = start > 0 ? `#t=${start}s` : "";
    return {
      ref: {
        provider: "vimeo",
        kind: "video",
        id,
        ...(start > 0 && { start }),
        ...(hash && { hash }),
      },
      canonicalUrl,
      watchUrl: canonicalUrl + time,
      playerUrl: withQuery(`https://player.vimeo.com/video/${id}`, { h: hash, dnt: 1 }) + time,
      portrait: false,
    };
  }

  const [, section, name] = CHANNEL_PATH.exec(path) ?? [];
  const collection = showcase ?? name;
  if (!collection) return null;
  const page = `${SITE}/${section?.toLowerCase() ?? "showcase"}/${collection}`;
  return {
    ref: { provider: "vimeo", kind: showcase ? "playlist" : "channel", id: collection },
    canonicalUrl: page,
    watchUrl: page,
    playerUrl: showcase ? `${page}/embed?dnt=1` : null,
    portrait: false,
  };
}
