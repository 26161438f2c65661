import { RangeControl, SelectControl, TextControl } from "@wordpress/components";
import { decodeEntities } from "@wordpress/html-entities";
import { __ } from "@wordpress/i18n";
import type { ReactElement } from "react";
import { CURRENT_STYLE } from "../../fields/style.ts";
import { site } from "../data.ts";
import { DocumentPanels } from "../documents/DocumentPanels.tsx";
import type { PosterTarget } from "../documents/use-first-page.ts";
import { Panel } from "../Panel.tsx";
import { AdPanel } from "../player/AdPanel.tsx";
import { PlayerPanels } from "../player/PlayerPanels.tsx";
import { PosterField } from "../player/PosterField.tsx";
import { isDocument, isMedia } from "./Preview.tsx";

const RATIOS = ["21:9", "16:9", "3:2", "4:3", "1:1", "4:5", "9:16"];
const FIXED = "fixed";

export function Inspector({
  attributes,
  setAttributes,
  embed,
  position,
  refresh,
}: PosterTarget & { position(): number | undefined }): ReactElement {
  const { width, height, ratio, loading, title } = attributes;
  const ratios = ratio && !RATIOS.includes(ratio) ? [...RATIOS, ratio] : RATIOS;
  const video = embed.cover === "video";
  const file = isMedia(embed);
  const shared = { attributes, setAttributes };
  const pdf = embed.type === "pdf";
  const hasPoster = Boolean(attributes.poster_thumbnail || embed.poster);
  const isOwn = pdf && URL.parse(embed.frame.src ?? "")?.host === new URL(site.homeUrl).host;
  const byDefault = video || (pdf && hasPoster) ? "click" : isOwn ? "near" : site.settings.loading;
  const onClick =
    video || isOwn || (pdf && hasPoster)
      ? __("On a click", "vitrine")
      : __("On a click or with consent", "vitrine");
  const whenNear = __("By itself, near the viewport", "vitrine");

  return (
    <>
      <Panel open title={__("Size", "vitrine")}>
        {embed.type !== "audio" && (
          <SelectControl
            {...CURRENT_STYLE}
            label={__("Aspect ratio", "vitrine")}
            value={height ? FIXED : ratio}
            options={[
              { value: "", label: __("Automatic", "vitrine") },
              ...ratios.map((value) => ({ value, label: value })),
              { value: FIXED, label: __("Fixed height", "vitrine") },
            ]}
            onChange={(value) =>
              setAttributes(
                value === FIXED
                  ? { ratio: "", height: embed.height ?? 400 }
                  : { ratio: value, height: undefined },
              )
            }
          />
        )}
        {height !== undefined && embed.type !== "audio" && (
          <RangeControl
            {...CURRENT_STYLE}
            label={__("Height (px)", "vitrine")}
            min={100}
            max={2000}
            value={height}
            onChange={(value) => value && setAttributes({ height: value })}
          />
        )}
        <RangeControl
          {...CURRENT_STYLE}
          allowReset
          label={__("Maximum width (px)", "vitrine")}
          min={200}
          max={2000}
          initialPosition={2000}
          value={width}
          onChange={(value) => setAttributes({ width: value })}
        />
      </Panel>
      <Panel open title={__("Cover", "vitrine")}>
        <TextControl
          {...CURRENT_STYLE}
          label={__("Title", "vitrine")}
          help={
            pdf && hasPoster
              ? __("Read by screen readers.", "vitrine")
              : __("Shown on the cover and read by screen readers.", "vitrine")
          }
          placeholder={embed.title}
          value={decodeEntities(title)}
          onChange={(value) => setAttributes({ title: value })}
        />
        <PosterField {...shared} embed={embed} refresh={refresh} position={position} />
        {!file && (
          <SelectControl
            {...CURRENT_STYLE}
            label={__("Load", "vitrine")}
            help={
              isOwn
                ? undefined
                : (loading || byDefault) === "near"
                  ? __("The provider is contacted without asking the visitor.", "vitrine")
                  : __("Until then, the provider is not contacted.", "vitrine")
            }
            value={loading}
            options={[
              {
                value: "",
                label:
                  byDefault === "near"
                    ? __("Default (by itself)", "vitrine")
                    : __("Default (on a click)", "vitrine"),
              },
              { value: "click", label: onClick },
              { value: "near", label: whenNear },
            ]}
            onChange={(value) => setAttributes({ loading: value })}
          />
        )}
      </Panel>
      {(video || file) && <PlayerPanels {...shared} type={embed.type} />}
      {isDocument(embed) && <DocumentPanels {...shared} office={embed.type === "office"} />}
      <AdPanel {...shared} plays={video || file} file={file} />
    </>
  );
}
