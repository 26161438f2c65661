import { useStyleOverride } from "@wordpress/block-editor";
import type { Look } from "../types.ts";

/** Each layout's width in pixels, as the popup's stylesheet has it. */
export const WIDTHS = { center: 560, "slide-in": 380, bar: 1100, fullscreen: 720 };
const BORDERS = 2;
const PADDING = 80;

/** Makes the editor's canvas as wide as the popup's content is on a desktop, so that blocks wrap alike. */
export function useCanvasWidth({ layout = "center", width, flush }: Look = {}): void {
  const isBox = layout === "center" || layout === "slide-in";
  const pixels = (width ?? WIDTHS[layout]) - (isBox ? BORDERS + (flush ? 0 : PADDING) : 0);
  useStyleOverride({
    id: "vitrine-popup-width",
    css: `.is-root-container, .editor-visual-editor__post-title-wrapper { box-sizing: content-box; max-width: ${pixels}px !important; margin-inline: auto !important }
      .wp-block.editor-post-title { font-size: 24px }
      .is-root-container > .wp-block { max-width: none !important }
      .is-root-container > .alignfull { margin-inline: 0 !important }`,
  });
}
