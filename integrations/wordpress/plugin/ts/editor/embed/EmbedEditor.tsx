import { readPastedLink } from "@vitrine/internal";
import { BlockControls, RichText, useBlockProps } from "@wordpress/block-editor";
import { type Block, createBlock } from "@wordpress/blocks";
import { Placeholder, Spinner, ToolbarButton } from "@wordpress/components";
import { __ } from "@wordpress/i18n";
import { type ReactElement, type ReactNode, useRef, useState } from "react";
import { site } from "../data.ts";
import { isPublicHost } from "../documents/public-host.ts";
import { useFirstPage } from "../documents/use-first-page.ts";
import { OwnPanels } from "../OwnPanels.tsx";
import type { AttributeProps, Attributes } from "./attributes.ts";
import { Inspector } from "./Inspector.tsx";
import { LinkForm } from "./LinkForm.tsx";
import { Preview } from "./Preview.tsx";
import { linkParagraph } from "./transforms.ts";
import type { Preview as LinkPreview } from "./use-preview.ts";

/** What belongs to one file, and would be wrong for the next. */
const OF_ONE_FILE = Object.fromEntries(
  ["sources", "captions", "chapters", "thumbnails", "stream", "start", "t", "end", "page"].map(
    (name) => [name, undefined],
  ),
);

export interface EditProps extends AttributeProps {
  clientId: string;
  isSelected: boolean;
  onReplace?(block: Block): void;
  insertBlocksAfter?(block: Block): void;
}

interface EmbedEditorProps extends EditProps {
  /** Undefined while it loads. */
  preview?: LinkPreview;
  refresh(): void;
  /** Shown above the embed. */
  status?: ReactNode;
  lockPanel: ReactNode;
}

export function EmbedEditor({
  attributes,
  setAttributes,
  isSelected,
  onReplace,
  insertBlocksAfter,
  preview,
  refresh,
  status,
  lockPanel,
}: EmbedEditorProps): ReactElement {
  const { url, caption, width, align, self_hosted, hosted_format } = attributes;
  const [editing, setEditing] = useState(false);
  const figure = useRef<HTMLElement>(null);
  const floats = align === "left" || align === "right";
  const blockProps = useBlockProps({ ref: figure, style: { width: floats ? width : undefined } });
  const embed = preview?.embed;
  useFirstPage(embed ? { embed, attributes, setAttributes, refresh } : undefined, isSelected);

  const closeForm = (): void => {
    setEditing(false);
    // The form is about to go, and the keyboard must stay in the block.
    figure.current?.focus();
  };

  const submit = (text: string, format?: Attributes["hosted_format"]): void => {
    const link = readPastedLink(text)?.href ?? text.trim();
    const replaced = embed &&
      link !== url && {
        ...OF_ONE_FILE,
        ...(embed.type === "pdf" && { poster_thumbnail: undefined, poster_id: undefined }),
      };
    if (link === url && !format && !self_hosted) refresh();
    else
      setAttributes({
        url: link,
        hosted_format: format,
        self_hosted: format && true,
        ...replaced,
      });
    closeForm();
  };

  const unreachable = embed?.type === "office" && !isPublicHost(embed.frame.src ?? "");
  const message = preview?.message ?? (unreachable ? site.notOnline : null);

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
        format={hosted_format}
        flipbook={attributes.flipbook}
        message={preview?.message}
        mayBeFile={preview?.problem === "unsupported"}
        onSubmit={submit}
        onCancel={editing ? closeForm : undefined}
        onKeepAsLink={isPlainLink ? () => onReplace(linkParagraph(url)) : undefined}
      />
    );
  } else {
    body = (
      <>
        <div className="vitrine-editor-preview" data-selected={isSelected}>
          <Preview embed={embed} attributes={attributes} />
        </div>
        {message && (
          <p className="vitrine-editor-notice" role="status">
            {message}
          </p>
        )}
      </>
    );
  }

  return (
    <figure {...blockProps}>
      {embed && (
        <BlockControls group="other">
          <ToolbarButton isPressed={editing} onClick={() => setEditing(!editing)}>
            {__("Edit link", "vitrine")}
          </ToolbarButton>
        </BlockControls>
      )}
      <OwnPanels>
        {embed && (
          <Inspector
            attributes={attributes}
            setAttributes={setAttributes}
            embed={embed}
            refresh={refresh}
            position={() => figure.current?.querySelector("video")?.currentTime}
          />
        )}
        {(embed || status) && lockPanel}
      </OwnPanels>
      {status}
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
