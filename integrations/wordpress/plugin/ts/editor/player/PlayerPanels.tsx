import type { CaptionSource, QualitySource } from "@vitrine/player";
import { readTime } from "@vitrine/player/dom";
import { parseVideoUrl } from "@vitrine/player/url";
import { SelectControl, TextControl, ToggleControl } from "@wordpress/components";
import { __ } from "@wordpress/i18n";
import type { ReactElement } from "react";
import { FileField } from "../../fields/FileField.tsx";
import { ColorField, ControlsField, type Flag, FlagFields } from "../../fields/PlayerFields.tsx";
import { CURRENT_STYLE } from "../../fields/style.ts";
import { TimeField } from "../../fields/TimeField.tsx";
import { site } from "../data.ts";
import type { AttributeProps } from "../embed/attributes.ts";
import { Panel } from "../Panel.tsx";
import { FileList } from "./FileList.tsx";

const SIZES = [4320, 2880, 2160, 1440, 1080, 720, 576, 480, 360, 240];
const SPEEDS = ["0.5", "0.75", "1", "1.25", "1.5", "1.75", "2"];
// WordPress files SubRip under plain text.
const CUE_TYPES = ["text/vtt", "text/plain"];

const when = (condition: boolean, ...names: Flag[]): Flag[] => (condition ? names : []);

const nearestSize = (lines: number): number =>
  SIZES.reduce((best, size) => (Math.abs(size - lines) < Math.abs(best - lines) ? size : best));

/** The inspector's panels for a video or audio. `type` is `video`, `audio`, `youtube` or `vimeo`. */
export function PlayerPanels({
  attributes,
  setAttributes,
  type,
}: AttributeProps & { type: string }): ReactElement {
  const fields = { values: attributes, defaults: site.settings.player, onChange: setAttributes };
  const file = type === "video" || type === "audio";
  const stream = /\.(?:m3u8|mpd)(?:[?#]|$)/i.test(attributes.url) || Boolean(attributes.stream);
  const ours = file || (attributes.controls ?? site.settings.player.controls) === "vitrine";
  const start = attributes.start ?? attributes.t;
  const inLink = Number(
    parseVideoUrl(attributes.url)?.start ?? /#t=(\d+)/.exec(attributes.url)?.[1] ?? 0,
  );

  return (
    <>
      <Panel title={__("Playback", "vitrine")}>
        <div className="vitrine-field-pair">
          <TimeField
            label={__("Start", "vitrine")}
            placeholder={`${Math.floor(inLink / 60)}:${`${inLink % 60}`.padStart(2, "0")}`}
            value={start}
            onChange={(time) => setAttributes({ start: time, t: undefined })}
          />
          <TimeField
            label={__("End", "vitrine")}
            after={readTime(start) || inLink}
            value={attributes.end}
            onChange={(end) => setAttributes({ end })}
          />
        </div>
        <SelectControl
          {...CURRENT_STYLE}
          label={__("Speed", "vitrine")}
          value={String(attributes.speed ?? 1)}
          options={SPEEDS.map((value) => ({ value, label: `${value}×` }))}
          onChange={(speed) => setAttributes({ speed: speed === "1" ? undefined : Number(speed) })}
        />
        <FlagFields
          {...fields}
          names={[
            "autoplay",
            "muted",
            "loop",
            "resume",
            "autopause",
            ...when(type === "youtube", "rel"),
            ...when(type === "vimeo", "dnt"),
          ]}
        />
      </Panel>
      <Panel title={__("Controls", "vitrine")}>
        {!file && <ControlsField {...fields} />}
        <ColorField {...fields} />
        <FlagFields
          {...fields}
          names={[
            ...when(ours, "restart", "rewind", "fast_forward"),
            ...when(type !== "audio" && (ours || type === "vimeo"), "pip"),
            ...when(file && !stream, "download"),
            ...when(type !== "audio", "fullscreen"),
            ...when(ours, "player_tooltip"),
            ...when(type === "video", "hide_controls"),
          ]}
        />
      </Panel>
      {ours && (
        <Panel title={file ? __("Captions and chapters", "vitrine") : __("Chapters", "vitrine")}>
          {file && (
            <FileList<CaptionSource>
              items={attributes.captions}
              label={__("WebVTT or SRT file", "vitrine")}
              addLabel={__("Add captions", "vitrine")}
              types={CUE_TYPES}
              guess={(src) => {
                const srclang = /[._-]([a-z]{2}(?:[_-][A-Z]{2})?)_?(?:-\d+)?\.(?:vtt|srt)$/.exec(
                  src,
                )?.[1];
                return srclang ? { srclang } : {};
              }}
              fields={({ srclang = "", label = "" }, change) => (
                <div className="vitrine-field-pair">
                  <TextControl
                    {...CURRENT_STYLE}
                    label={__("Language", "vitrine")}
                    placeholder={document.documentElement.lang}
                    value={srclang}
                    onChange={(value) => change({ srclang: value })}
                  />
                  <TextControl
                    {...CURRENT_STYLE}
                    label={__("Label", "vitrine")}
                    value={label}
                    onChange={(value) => change({ label: value })}
                  />
                </div>
              )}
              onChange={(captions) => setAttributes({ captions })}
            />
          )}
          {file && attributes.captions && (
            <ToggleControl
              __nextHasNoMarginBottom
              label={__("Show the first from the start", "vitrine")}
              checked={Boolean(attributes.show_captions)}
              onChange={(shown) => setAttributes({ show_captions: shown || undefined })}
            />
          )}
          <FileField
            label={__("Chapters (WebVTT)", "vitrine")}
            types={CUE_TYPES}
            value={attributes.chapters}
            onChange={(chapters) => setAttributes({ chapters })}
          />
          {type !== "audio" && (
            <FileField
              label={__("Previews (WebVTT)", "vitrine")}
              help={__("A list of pictures to show over the seek bar.", "vitrine")}
              types={CUE_TYPES}
              value={attributes.thumbnails}
              onChange={(thumbnails) => setAttributes({ thumbnails })}
            />
          )}
        </Panel>
      )}
      {type === "video" && !stream && (
        <Panel title={__("Other qualities", "vitrine")}>
          <FileList<QualitySource>
            items={attributes.sources}
            label={__("Video file", "vitrine")}
            addLabel={__("Add a quality", "vitrine")}
            types={["video"]}
            guess={(src, { width = 0, height = 0 } = { id: 0, url: src, type: "" }) => {
              const lines =
                Math.min(width, height) || Number(/(?<!\d)(\d{3,4})p?\.\w+$/.exec(src)?.[1]);
              return lines ? { size: nearestSize(lines) } : {};
            }}
            fields={({ size }, change) => (
              <SelectControl
                {...CURRENT_STYLE}
                label={__("Quality", "vitrine")}
                value={String(size ?? "")}
                options={[
                  { value: "", label: __("Choose…", "vitrine"), disabled: true },
                  ...SIZES.map((value) => ({ value: String(value), label: `${value}p` })),
                ]}
                onChange={(value) => change({ size: Number(value) })}
              />
            )}
            onChange={(sources) => setAttributes({ sources })}
          />
        </Panel>
      )}
    </>
  );
}
