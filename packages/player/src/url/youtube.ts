import { withQuery } from "./query.ts";
import { readSeconds } from "./time.ts";
import type { LinkParts, VideoLink } from "./types.ts";

export const YOUTUBE_HOST =
  /^(?:(?:www|m|music|[a-z]{2})\.)?(?:youtube(?:-nocookie)?\.com|youtu\.be)$/;

const SITE = "https://www.youtube.com";
const PLAYER = "https://www.youtube-nocookie.com/embed";
// Both reserved words are 11 characters long, like a real id.
const VIDEO_ID = /^(?!videoseries$|live_stream$)[\w-]{11}$/;
const LIST_ID = /^[\w-]{10,64}$/;
const CHANNEL_ID = /^UC[\w-]{22}$/;
const VIDEO_PATH = /^\/(watch|shorts|live|embed|v|e)\/([^/]+)$/i;
const LIVE_PATH = /^\/channel\/([^/]+)\/live$/i;
const CHANNEL_PATH = /^\/(?:(channel|user|c)\/([\w.%-]+)|(@[\w.%-]+))(?:\/[a-z]+)?$/i;

export function readYouTube({ host, path, params }: LinkParts): VideoLink | null {
  const list = LIST_ID.exec(params.get("list") ?? "")?.[0];
  const inPath = VIDEO_PATH.exec(path);
  const onPlayerPage = /^\/(?:watch|watch_popup|playlist|embed|embed\/videoseries)?$/i.test(path);
  const id = host.endsWith("youtu.be")
    ? path.slice(1)
    : onPlayerPage
      ? params.get("v")
      : inPath?.[2];

  if (id && VIDEO_ID.test(id)) {
    const start = readSeconds(
      params.get("t") ?? params.get("start") ?? params.get("time_continue"),
    );
    const end = readSeconds(params.get("end"));
    return {
      ref: { provider: "youtube", kind: "video", id, ...(start > 0 && { start }) },
      canonicalUrl: `${SITE}/watch?v=${id}`,
      watchUrl: withQuery(`${SITE}/watch`, { v: id, list, t: start }),
      playerUrl: withQuery(`${PLAYER}/${id}`, { list, start, end, playsinline: 1 }),
      portrait: inPath?.[1]?.toLowerCase() === "shorts",
    };
  }
  if (onPlayerPage && !id && params.get("listtype") === "user_uploads") {
    return readYouTube({ host, path: `/user/${params.get("list") ?? ""}`, params });
  }
  if (onPlayerPage && list && !id) {
    return collection("playlist", list, `/playlist?list=${list}`, `/videoseries?list=${list}`);
  }

  const live = (id === "live_stream" ? params.get("channel") : LIVE_PATH.exec(path)?.[1]) ?? "";
  if (CHANNEL_ID.test(live)) {
    return collection("channel", live, `/channel/${live}/live`, `/live_stream?channel=${live}`);
  }

  const [, prefix = "", name = "", handle] = CHANNEL_PATH.exec(path) ?? [];
  if (host.endsWith("youtu.be")) return null;
  if (handle) return collection("channel", handle, `/${handle}`);
  switch (prefix.toLowerCase()) {
    case "channel":
      // A channel's uploads are the playlist with its id, `UU` in place of `UC`.
      return CHANNEL_ID.test(name)
        ? collection("channel", name, `/channel/${name}`, `/videoseries?list=UU${name.slice(2)}`)
        : null;
    case "user":
      return collection("channel", name, `/user/${name}`, `?listType=user_uploads&list=${name}`);
    case "c":
      return collection("channel", name, `/c/${name}`);
    default:
      return null;
  }
}

function collection(
  kind: "playlist" | "channel",
  id: string,
  page: string,
  player?: string,
): VideoLink {
  return {
    ref: { provider: "youtube", kind, id },
    canonicalUrl: SITE + page,
    watchUrl: SITE + page,
    playerUrl: player ? `${PLAYER}${player}&playsinline=1` : null,
    portrait: false,
  };
}
