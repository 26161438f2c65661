import { parseFeedUrl } from "@vitrine/embed-widgets/feeds/data";
import { BlockControls, InspectorControls, useBlockProps } from "@wordpress/block-editor";
import {
  Button,
  ExternalLink,
  Placeholder,
  TextControl,
  ToggleControl,
  ToolbarButton,
} from "@wordpress/components";
import { __ } from "@wordpress/i18n";
import { type ReactElement, useState } from "react";
import { Panel } from "../editor/Panel.tsx";
import { CURRENT_STYLE } from "../fields/style.ts";
import type { EditProps, FeedAttributes } from "./attributes.ts";
import { LayoutPanels } from "./LayoutPanels.tsx";
import { Shown } from "./Shown.tsx";
import { SOURCES } from "./sources.ts";
import { usePreview } from "./use-preview.ts";

declare const vitrineData: { connectionsUrl: string | null };

type Flag = "header" | "tabs" | "show_likes_count" | "show_comments_count" | "popup_follow_button";

export function FeedEdit(props: EditProps<FeedAttributes>): ReactElement {
  const { attributes, setAttributes } = props;
  const [draft, setDraft] = useState<string>();
  const [preview, refresh] = usePreview("feeds", attributes.url ? attributes : null);
  const source = parseFeedUrl(attributes.url)?.source ?? preview.props?.source ?? attributes.source;
  const about = source && SOURCES[source];
  const failed = !preview.props && !preview.pending;
  const text = draft ?? attributes.url;

  const toggle = (name: Flag, label: string, help?: string): ReactElement => (
    <ToggleControl
      __nextHasNoMarginBottom
      {...{ label, help }}
      checked={attributes[name] ?? preview.props?.[name] ?? true}
      onChange={(value) => setAttributes({ [name]: value })}
    />
  );
  const connections = vitrineData.connectionsUrl && (
    <ExternalLink href={vitrineData.connectionsUrl}>
      {__("Open Connections", "vitrine")}
    </ExternalLink>
  );
  const submit = (): void => {
    const url = text.trim();
    if (url === attributes.url) refresh();
    setAttributes({ url, source: parseFeedUrl(url)?.source ?? attributes.source });
    setDraft(undefined);
  };

  return (
    <figure {...useBlockProps()}>
      {!attributes.url || draft !== undefined || failed ? (
        <Placeholder
          icon={about?.icon ?? "grid-view"}
          label={about?.title ?? __("Vitrine Feed", "vitrine")}
          instructions={
            about?.hint ??
            __(
              "Paste a link to a YouTube channel, Instagram account, Google Photos album or OpenSea collection.",
              "vitrine",
            )
          }
        >
          <form
            className="vitrine-editor-form"
            onSubmit={(event) => {
              event.preventDefault();
              submit();
            }}
          >
            <TextControl
              {...CURRENT_STYLE}
              hideLabelFromVision
              label={__("Link to the feed", "vitrine")}
              dir="ltr"
              value={text}
              onChange={setDraft}
            />
            <Button __next40pxDefaultSize variant="primary" type="submit">
              {__("Show feed", "vitrine")}
            </Button>
          </form>
          {failed && (
            <p className="vitrine-editor-notice" role="alert">
              {preview.message} {preview.url && connections}
            </p>
          )}
        </Placeholder>
      ) : (
        <Shown preview={preview} />
      )}
      {attributes.url && (
        <BlockControls group="other">
          <ToolbarButton onClick={() => setDraft(draft === undefined ? attributes.url : undefined)}>
            {__("Edit link", "vitrine")}
          </ToolbarButton>
          <ToolbarButton onClick={refresh}>{__("Refresh", "vitrine")}</ToolbarButton>
        </BlockControls>
      )}
      <InspectorControls>
        <LayoutPanels {...props} preset={source ?? "gallery"} />
        <Panel title={__("Feed", "vitrine")} open>
          {toggle("header", __("Show the header", "vitrine"))}
          {source === "instagram" && (
            <>
              {toggle("tabs", __("Tabs for reels and albums", "vitrine"))}
              {toggle("show_likes_count", __("Show likes", "vitrine"))}
              {toggle(
                "show_comments_count",
                __("Show comments", "vitrine"),
                __("Likes and comments need a business account.", "vitrine"),
              )}
              {toggle("popup_follow_button", __("Follow button in the popup", "vitrine"))}
              <TextControl
                {...CURRENT_STYLE}
                label={__("Text of the follow button", "vitrine")}
                placeholder={__("Follow", "vitrine")}
                value={attributes.popup_follow_button_text ?? ""}
                onChange={(value) =>
                  setAttributes({ popup_follow_button_text: value || undefined })
                }
              />
            </>
          )}
          <TextControl
            {...CURRENT_STYLE}
            type="number"
            min={1}
            label={__("Most items in all", "vitrine")}
            help={
              source === "youtube" &&
              __("Without an API key, YouTube gives the 15 latest videos.", "vitrine")
            }
            value={attributes.limit ?? ""}
            onChange={(value) => setAttributes({ limit: Number(value) || undefined })}
          />
          {source !== "google-photos" && connections}
        </Panel>
      </InspectorControls>
    </figure>
  );
}
