import { Button, Notice, TextControl } from "@wordpress/components";
import { __, sprintf } from "@wordpress/i18n";
import { type Attachment, MediaUpload } from "@wordpress/media-utils";
import { type ReactElement, useEffect, useState } from "react";
import { readAddress } from "./read-address.ts";
import { readText } from "./read-text.ts";
import { CURRENT_STYLE } from "./style.ts";

interface FileFieldProps {
  label: string;
  help?: string;
  /** Media types that the library offers, such as `image` or `text/vtt`. */
  types: string[];
  value?: string;
  onChange(address: string | undefined, attachment?: Attachment): void;
}

/** What is wrong with a text file of this site. Other hosts are not asked. */
function useTextProblem(address: string): string | undefined {
  const [problem, setProblem] = useState<{ address: string; message: string }>();
  useEffect(() => {
    if (!address.startsWith(`${location.origin}/`) || !/\.(?:vtt|srt|txt)$/i.test(address)) return;
    const check = async (): Promise<void> => {
      const response = await fetch(address);
      if (!response.ok) return;
      const message = await readText(await response.blob()).then(
        (text) =>
          text.includes("-->") ? "" : __("This file holds no WebVTT or SubRip cues.", "vitrine"),
        (error: Error) => error.message,
      );
      setProblem({ address, message });
    };
    // Being offline says nothing about the file.
    check().catch(() => {});
  }, [address]);
  return problem?.address === address ? problem.message : undefined;
}

/** The field is too narrow to show the end of an address, which is what tells files apart. */
const fileName = (address: string): string | undefined =>
  /[^/]+\.\w{2,4}$/.exec(address.split(/[?#]/)[0]?.replace(/^(?:\w+:\/\/)?[^/]*/, "") ?? "")?.[0];

/** An address that can be typed, or picked from the media library. */
export function FileField({
  label,
  help,
  types,
  value = "",
  onChange,
}: FileFieldProps): ReactElement {
  const problem = useTextProblem(value);
  // A number is the id of a file in the media library.
  const unreadable = !/^\s*\d*\s*$/.test(value) && !readAddress(value);
  return (
    <>
      <div className="vitrine-file-field">
        <TextControl
          {...CURRENT_STYLE}
          label={label}
          aria-invalid={unreadable}
          help={
            unreadable
              ? __("This is not a web address, and is ignored.", "vitrine")
              : (fileName(value) ?? help)
          }
          placeholder="https://"
          inputMode="url"
          dir="ltr"
          value={value}
          onChange={(address) => onChange(address || undefined)}
        />
        <MediaUpload
          title={label}
          allowedTypes={types}
          onSelect={(attachment) => onChange(attachment.url, attachment)}
          render={({ open }) => (
            <Button
              __next40pxDefaultSize
              variant="secondary"
              icon="admin-media"
              /* translators: %s: the name of a field, such as Poster. */
              label={sprintf(__("Choose from the media library: %s", "vitrine"), label)}
              onClick={open}
            />
          )}
        />
      </div>
      {problem && (
        <Notice status="warning" isDismissible={false}>
          {problem}
        </Notice>
      )}
    </>
  );
}
