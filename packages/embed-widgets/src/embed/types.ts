/** What takes the cover's place. Give `src` or `html`. */
export interface EmbedFrame {
  /** An http(s) address to show in a frame. */
  src?: string;
  /** A provider's markup. */
  html?: string;
  /** True lets markup run in the page and leaves a frame unsandboxed. Default false. */
  trusted?: boolean;
  /** Adds `autoplay=1` to `src` when the visitor asked for it. */
  autoplay?: boolean;
}

/** Besides a click, what loads an embed: nothing, a WP Consent API signal, or nearing the viewport. */
export type EmbedLoading = "click" | "consent" | "near";

/** Everything needed to draw an embed. */
export interface EmbedData {
  /** A slug, such as `youtube`. It becomes `data-embed-type`. */
  type: string;
  /** The provider's name, for people. */
  provider: string;
  /** A `video` has a play button, and a `card` says whose content it will load. */
  cover: "video" | "card";
  /** The address that identifies the content. */
  url: string;
  /** Where the cover leads without script. Default `url`. */
  href?: string;
  frame: EmbedFrame;
  title?: string;
  poster?: string;
  /** Width divided by height. */
  ratio?: number;
  /** In pixels; it wins over `ratio`. */
  height?: number;
  /** The most it should be, in pixels. */
  width?: number;
}
