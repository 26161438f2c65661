import { Button, Placeholder, SelectControl, TextControl } from "@wordpress/components";
import { __ } from "@wordpress/i18n";
import { MediaUpload } from "@wordpress/media-utils";
import { type ReactElement, useState } from "react";
import { CURRENT_STYLE } from "../../fields/style.ts";
import type { Format } from "./attributes.ts";
import { icon } from "./icon.tsx";

const OFFICE_TYPES = [
  "application/msword",
  "application/vnd.ms-excel",
  "application/vnd.ms-powerpoint",
  ...["wordprocessingml.document", "spreadsheetml.sheet", "presentationml.presentation"].map(
    (kind) => `application/vnd.openxmlformats-officedocument.${kind}`,
  ),
  ...["text", "spreadsheet", "presentation"].map(
    (kind) => `application/vnd.oasis.opendocument.${kind}`,
  ),
];
const FORMATS: Record<Format, { label: string; types: string[]; claim: string }> = {
  video: {
    label: __("Vitrine Video", "vitrine"),
    types: ["video"],
    claim: __("A video file", "vitrine"),
  },
  audio: {
    label: __("Vitrine Audio", "vitrine"),
    types: ["audio"],
    claim: __("An audio file", "vitrine"),
  },
  pdf: {
    label: __("Vitrine PDF", "vitrine"),
    types: ["application/pdf"],
    claim: __("A PDF", "vitrine"),
  },
  office: {
    label: __("Vitrine Office Document", "vitrine"),
    types: OFFICE_TYPES,
    claim: __("An office file", "vitrine"),
  },
};

interface LinkFormProps {
  url: string;
  /** Why `url` has no embed. */
  message?: string | null;
  /** What the block was inserted for. */
  format?: Format;
  flipbook?: boolean;
  /** True when nothing else could be made of `url`. */
  mayBeFile?: boolean;
  /** `format` is given when the link is known to be a file. */
  onSubmit(text: string, format?: Format): void;
  onKeepAsLink?(): void;
  /** Given while an embed's link is being changed. The field then takes the focus, and Escape cancels. */
  onCancel?(): void;
}

export function LinkForm({
  url,
  format,
  flipbook,
  mayBeFile,
  message,
  onSubmit,
  onKeepAsLink,
  onCancel,
}: LinkFormProps): ReactElement {
  const [text, setText] = useState(url);
  const name = format ? FORMATS[format].label : __("Vitrine Embed", "vitrine");
  return (
    <Placeholder
      icon={icon}
      label={flipbook && format === "pdf" ? __("Vitrine Flipbook", "vitrine") : name}
      instructions={
        format
          ? __("Choose a file from the media library, or paste its address.", "vitrine")
          : __(
              "Paste a link from YouTube, Vimeo, Google, Spotify or hundreds of other sites, or choose a file.",
              "vitrine",
            )
      }
    >
      <form
        className="vitrine-editor-form"
        onSubmit={(event) => {
          event.preventDefault();
          if (text.trim()) onSubmit(text);
        }}
      >
        <TextControl
          __next40pxDefaultSize
          __nextHasNoMarginBottom
          hideLabelFromVision
          label={__("Link to embed", "vitrine")}
          placeholder="https://"
          inputMode="url"
          dir="ltr"
          autoFocus={Boolean(onCancel)}
          onKeyDown={(event) => event.key === "Escape" && onCancel?.()}
          value={text}
          onChange={setText}
        />
        <Button __next40pxDefaultSize variant="primary" type="submit">
          {message && text === url ? __("Try again", "vitrine") : __("Embed", "vitrine")}
        </Button>
        <MediaUpload
          allowedTypes={(format ? [FORMATS[format]] : Object.values(FORMATS)).flatMap(
            ({ types }) => types,
          )}
          onSelect={(file) =>
            onSubmit(
              file.url,
              file.type !== "application"
                ? (file.type as Format)
                : /\.pdf$/i.test(file.url)
                  ? "pdf"
                  : "office",
            )
          }
          render={({ open }) => (
            <Button __next40pxDefaultSize variant="secondary" onClick={open}>
              {__("Media Library", "vitrine")}
            </Button>
          )}
        />
        {mayBeFile && text === url && (
          <SelectControl
            {...CURRENT_STYLE}
            hideLabelFromVision
            label={__("This link is…", "vitrine")}
            value=""
            options={[
              { value: "", label: __("This link is…", "vitrine") },
              ...Object.entries(FORMATS).map(([value, { claim }]) => ({ value, label: claim })),
            ]}
            onChange={(value) => value && onSubmit(url, value as Format)}
          />
        )}
        {onKeepAsLink && (
          <Button __next40pxDefaultSize variant="secondary" onClick={onKeepAsLink}>
            {__("Convert to link", "vitrine")}
          </Button>
        )}
      </form>
      {message && (
        <p className="vitrine-editor-notice" role="alert">
          {message} {onKeepAsLink && __("Visitors see a plain link.", "vitrine")}
        </p>
      )}
    </Placeholder>
  );
}
