import { Embed, type EmbedData } from "@vitrine/embed-widgets";
import { Player } from "@vitrine/player";
import { DEFAULT_FLAGS } from "@vitrine/player/dom";
import { decodeEntities } from "@wordpress/html-entities";
import type { CSSProperties, ReactElement } from "react";
import { readAddress } from "../../fields/read-address.ts";
import { site } from "../data.ts";
import type { Attributes } from "./attributes.ts";

export const isMedia = ({ type }: EmbedData): boolean => type === "video" || type === "audio";
export const isDocument = ({ type }: EmbedData): boolean => type === "pdf" || type === "office";

/** A document, or a locked file, opens in a page that draws it as the site does. */
function onStage(embed: EmbedData, attributes: Attributes): EmbedData {
  const query = attributes.locked
    ? // The signed address is new after each save, and so the frame is too.
      `locked=${attributes.locked}#${encodeURIComponent(embed.frame.src ?? "")}`
    : `attributes=${encodeURIComponent(JSON.stringify({ ...attributes, caption: "" }))}`;
  const ratio =
    embed.type === "office" ? 4 / 3 : attributes.flipbook ? 1.25 : (embed.ratio ?? 210 / 297);
  return {
    ...embed,
    ...(isDocument(embed) && { ratio }),
    ...(embed.type === "audio" && { height: 200 }),
    frame: { src: `${site.stageUrl}&${query}`, trusted: true },
  };
}

/** Videos play through a page that can send a referrer, and no provider's script runs in wp-admin. */
function forEditor(embed: EmbedData): EmbedData {
  if (embed.cover === "video") {
    const src = `${site.playerUrl}&url=${encodeURIComponent(embed.href ?? embed.url)}`;
    return { ...embed, frame: { src, trusted: true } };
  }
  return embed.frame.html ? { ...embed, frame: { html: embed.frame.html } } : embed;
}

/** The embed as visitors get it, except that it shows no ad and never starts by itself. */
export function Preview({
  embed,
  attributes,
}: {
  embed: EmbedData;
  attributes: Attributes;
}): ReactElement {
  const { url, width, height, ratio, start, t, end, speed, sources, chapters, thumbnails, stream } =
    attributes;
  const poster =
    (!attributes.locked && readAddress(attributes.poster_thumbnail ?? "")) || embed.poster;
  const title = decodeEntities(attributes.title);
  const color = attributes.player_color ?? site.settings.player.player_color;
  if (isDocument(embed)) {
    return (
      <Embed
        {...{ url, title, poster, width, height, ratio }}
        className="vitrine-embed--document"
        data-bare={(poster && embed.type === "pdf") || undefined}
        data={onStage(embed, attributes)}
        loading="click"
        labels={{ ...site.documentLabels, notice: "" }}
      />
    );
  }
  if (!isMedia(embed) || attributes.locked) {
    const style = (embed.cover === "video" ? { "--vitrine-accent": color } : {}) as CSSProperties;
    return (
      <Embed
        {...{ url, title, poster, width, height, ratio, style }}
        data={isMedia(embed) ? onStage(embed, attributes) : forEditor(embed)}
        loading="click"
        labels={site.labels}
      />
    );
  }

  const flags = Object.keys(DEFAULT_FLAGS) as (keyof typeof DEFAULT_FLAGS)[];
  const audio = embed.type === "audio";
  return (
    <Player
      {...Object.fromEntries(
        flags.map((name) => [name, attributes[name] ?? site.settings.player[name]]),
      )}
      {...{ poster, width, start, t, end, speed, chapters, thumbnails, stream }}
      src={embed.frame.src}
      self_hosted
      hosted_format={audio ? "audio" : "video"}
      autoplay={false}
      resume={false}
      title={title || (poster && !audio ? "" : embed.title)}
      ratio={ratio || embed.ratio}
      height={audio ? undefined : height}
      player_color={color}
      sources={sources?.filter(({ size }) => size)}
      captions={attributes.captions?.map((track, index) => ({
        ...track,
        default: !index && attributes.show_captions,
      }))}
      labels={site.playerLabels}
    />
  );
}
