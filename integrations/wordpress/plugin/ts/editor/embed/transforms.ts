import { readPastedLink } from "@vitrine/internal";
import { type Block, createBlock } from "@wordpress/blocks";
import { site } from "../data.ts";
import type { Attributes } from "./attributes.ts";

const NAME = "vitrine/embed";

const embedOf = (text: string, more?: object): Block =>
  createBlock(NAME, { url: readPastedLink(text)?.href ?? text, ...more });

/** Media files and this site's own posts stay with core, which has blocks for them. */
function isOurs(text: string): boolean {
  const url = /^\s*https?:\/\/\S+\s*$/i.test(text) ? readPastedLink(text) : null;
  if (!url || !site.settings.convert_core_embeds) return false;
  const extension = url.pathname.split(".").pop()?.toLowerCase() ?? "";
  return url.host !== new URL(site.homeUrl).host && !site.mediaExtensions.includes(extension);
}

export function linkParagraph(url: string): Block {
  const link = document.createElement("a");
  link.href = readPastedLink(url)?.href ?? "#";
  link.textContent = url;
  return createBlock("core/paragraph", { content: link.outerHTML });
}

export const transforms = {
  from: [
    {
      type: "raw",
      // Ahead of core's Embed block, at 10.
      priority: 9,
      isMatch: (node: Node): boolean => node.nodeName === "P" && isOurs(node.textContent ?? ""),
      transform: (node: Node): Block => embedOf(node.textContent ?? ""),
    },
    {
      type: "block",
      blocks: ["core/embed"],
      transform: ({ url = "", caption = "", align }: Partial<Attributes>): Block =>
        embedOf(url, { caption: String(caption), align }),
    },
  ],
  to: [
    {
      type: "block",
      blocks: ["core/embed"],
      transform: ({ url, caption, align }: Attributes): Block =>
        createBlock("core/embed", { url, caption, align }),
    },
    {
      type: "block",
      blocks: ["core/paragraph"],
      transform: ({ url, caption }: Attributes): Block[] => [
        linkParagraph(url),
        ...(caption ? [createBlock("core/paragraph", { content: caption })] : []),
      ],
    },
  ],
};
