import { readPastedLink } from "@vitrine/internal";
import { readVideoLink } from "@vitrine/player/url";
import { describeGoogle } from "./google.ts";
import type { EmbedData } from "./types.ts";

const VIDEO_PROVIDERS = { youtube: "YouTube", vimeo: "Vimeo" };
const DEFAULT_HEIGHT = 400;

/** The fields of an oEmbed response that an embed uses. */
export interface OEmbed {
  type: "video" | "rich" | "photo" | "link" | (string & {});
  html?: string;
  url?: string;
  title?: string;
  provider_name?: string;
  width?: number | string | null;
  height?: number | string | null;
}

/** The embed for a YouTube, Vimeo or Google link, which needs no lookup. Null for any other. */
export function describeLink(text: string): EmbedData | null {
  const video = readVideoLink(text);
  if (video?.playerUrl) {
    return {
      type: video.ref.provider,
      provider: VIDEO_PROVIDERS[video.ref.provider],
      cover: "video",
      url: video.canonicalUrl,
      href: video.watchUrl,
      ratio: video.portrait ? 9 / 16 : 16 / 9,
      frame: { src: video.playerUrl, trusted: true, autoplay: true },
    };
  }
  const url = readPastedLink(text);
  return url && describeGoogle(url);
}

/**
 * The embed for a provider's oEmbed response, or null when it holds nothing to show. The markup is
 * sandboxed unless `trusted`. The thumbnail is not used, since showing it would call the provider.
 */
export function describeOEmbed(text: string, oembed: OEmbed, trusted = false): EmbedData | null {
  const url = readPastedLink(text);
  const photo = oembed.type === "photo" ? readPastedLink(oembed.url ?? "") : null;
  const html = photo ? `<img alt="" src="${photo.href}">` : oembed.html;
  if (!url || !html) return null;

  const provider = oembed.provider_name || url.hostname.replace(/^www\./, "");
  const [width, height] = [Number(oembed.width), Number(oembed.height)];
  const scales = oembed.type !== "rich" && width > 0 && height > 0;
  return {
    type: provider.toLowerCase().replace(/[^\p{L}\d]+/gu, "-"),
    provider,
    cover: "card",
    url: url.href,
    title: oembed.title,
    frame: { html, trusted },
    ...(scales ? { ratio: width / height } : { height: height > 0 ? height : DEFAULT_HEIGHT }),
  };
}
