/** What a YouTube or Vimeo link points at. */
export interface VideoRef {
  provider: "youtube" | "vimeo";
  kind: "video" | "playlist" | "channel";
  /** For a channel: its `UC…` id, `@handle` or name. */
  id: string;
  /** Seconds from the beginning. */
  start?: number;
  /** The key of an unlisted Vimeo video. */
  hash?: string;
}

/** A reference with the addresses that go with it. */
export interface VideoLink {
  ref: VideoRef;
  /** The same for every spelling of the link: no start time and no tracking parameters. */
  canonicalUrl: string;
  /** The provider's page, at the start time. */
  watchUrl: string;
  /** The provider's privacy-friendly player, or null where the link alone does not give one. */
  playerUrl: string | null;
  /** True for YouTube Shorts. */
  portrait: boolean;
}

/** A link taken apart. Parameter names are in lower case, from both query and fragment. */
export interface LinkParts {
  host: string;
  path: string;
  params: Map<string, string>;
}
