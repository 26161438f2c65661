import { Button, Placeholder, TextControl } from "@wordpress/components";
import { __ } from "@wordpress/i18n";
import { type ReactElement, useState } from "react";
import { icon } from "./icon.tsx";

interface LinkFormProps {
  url: string;
  /** Why `url` has no embed. */
  message?: string | null;
  onSubmit(text: string): void;
  onKeepAsLink?(): void;
  /** Given while an embed's link is being changed. The field then takes the focus, and Escape cancels. */
  onCancel?(): void;
}

export function LinkForm({
  url,
  message,
  onSubmit,
  onKeepAsLink,
  onCancel,
}: LinkFormProps): ReactElement {
  const [text, setText] = useState(url);
  return (
    <Placeholder
      icon={icon}
      label={__("Vitrine Embed", "vitrine")}
      instructions={__(
        "Paste a link from YouTube, Vimeo, Google, Spotify or hundreds of other sites.",
        "vitrine",
      )}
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
