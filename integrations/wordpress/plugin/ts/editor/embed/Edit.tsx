import { Embed, type EmbedData } from "@vitrine/embed-widgets";
import { readPastedLink } from "@vitrine/internal";
import { BlockControls, RichText, useBlockProps } from "@wordpress/block-editor";
import { type Block, createBlock } from "@wordpress/blocks";
import { Placeholder, Spinner, ToolbarButton } from "@wordpress/components";
import { decodeEntities } from "@wordpress/html-entities";
import { __ } from "@wordpress/i18n";
import { type ReactElement, useRef, useState } from "react";
import { site } from "../data.ts";
import type { AttributeProps } from "./attributes.ts";
import { Inspector } from "./Inspector.tsx";
import { LinkForm } from "./LinkForm.tsx";
import { linkParagraph } from "./transforms.ts";
import { usePreview } from "./use-preview.ts";

interface EditProps extends AttributeProps {
  isSelected: boolean;
  onReplace?(block: Block): void;
  insertBlocksAfter?(block: Block): void;
}

/** Videos play through a page that can send a referrer, and no provider's script runs in wp-admin. */
function forEditor(embed: EmbedData): EmbedData {
  if (embed.cover === "video") {
    const src = `${site.playerUrl}&url=${encodeURIComponent(embed.href ?? embed.url)}`;
    return { ...embed, frame: { src, trusted: true } };
  }
  return embed.frame.html ? { ...embed, frame: { html: embed.frame.html } } : embed;
}

export function Edit({
  attributes,
  setAttributes,
  isSelected,
  onReplace,
  insertBlocksAfter,
}: EditProps): ReactElement {
  const { url, title, caption, width, height, ratio, align } = attributes;
  const [preview, refresh] = usePreview(url);
  const [editing, setEditing] = useState(false);
  const figure = useRef<HTMLElement>(null);
  const floats = align === "left" || align === "right";
  const blockProps = useBlockProps({ ref: figure, style: { width: floats ? width : undefined } });
  const embed = preview?.embed;

  const closeForm = (): void => {
    setEditing(false);
    // The form is about to go, and the keyboard must stay in the block.
    figure.current?.focus();
  };

  const submit = (text: string): void => {
    const link = readPastedLink(text)?.href ?? text.trim();
    if (link === url) refresh();
    else setAttributes({ url: link });
    closeForm();
  };

  let body: ReactElement;
  if (url && !preview) {
    body = (
      <Placeholder>
        <Spinner /> <span role="status">{__("Looking up the link…", "vitrine")}</span>
      </Placeholder>
    );
  } else if (!embed || editing) {
    const isPlainLink = !embed && preview?.href && onReplace;
    body = (
      <LinkForm
        key={url}
        url={url}
        message={preview?.message}
        onSubmit={submit}
        onCancel={editing ? closeForm : undefined}
        onKeepAsLink={isPlainLink ? () => onReplace(linkParagraph(url)) : undefined}
      />
    );
  } else {
    body = (
      <>
        <div className="vitrine-editor-preview" data-selected={isSelected}>
          <Embed
            url={url}
            data={forEditor(embed)}
            title={decodeEntities(title)}
            width={width}
            height={height}
            ratio={ratio}
            loading="click"
            labels={site.labels}
          />
        </div>
        {preview.message && (
          <p className="vitrine-editor-notice" role="status">
            {preview.message}
          </p>
        )}
      </>
    );
  }

  return (
    <figure {...blockProps}>
      {embed && (
        <>
          <BlockControls group="other">
            <ToolbarButton isPressed={editing} onClick={() => setEditing(!editing)}>
              {__("Edit link", "vitrine")}
            </ToolbarButton>
          </BlockControls>
          <Inspector attributes={attributes} setAttributes={setAttributes} embed={embed} />
        </>
      )}
      {body}
      {(caption || (embed && isSelected)) && (
        <RichText
          identifier="caption"
          tagName="figcaption"
          className="wp-element-caption"
          placeholder={__("Add a caption", "vitrine")}
          value={caption}
          __unstableOnSplitAtEnd={() => insertBlocksAfter?.(createBlock("core/paragraph"))}
          onChange={(value) => setAttributes({ caption: value })}
        />
      )}
    </figure>
  );
}
