import { RichText, useBlockProps } from "@wordpress/block-editor";
import type { ReactElement } from "react";
import type { Attributes } from "./attributes.ts";

/** The plugin draws the block from its attributes. This is what shows when the plugin is off. */
export function save({
  attributes: { url, caption },
}: {
  attributes: Attributes;
}): ReactElement | null {
  if (!url) return null;
  // The stored link, as it is: saved markup must not change when link reading does.
  const href = /^https?:\/\//i.test(url) ? url : undefined;
  return (
    <figure {...useBlockProps.save()}>
      <a href={href}>{url}</a>
      {caption && (
        <RichText.Content tagName="figcaption" className="wp-element-caption" value={caption} />
      )}
    </figure>
  );
}
