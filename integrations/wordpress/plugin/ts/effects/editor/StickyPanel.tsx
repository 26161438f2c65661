import { STICKY_RULES } from "@vitrine/theme-kit/sticky/dom";
import { select } from "@wordpress/data";
import { __ } from "@wordpress/i18n";
import type { ReactElement } from "react";
import { Panel } from "../../editor/Panel.tsx";
import { Amount, Choice, Toggle } from "../../fields/controls.tsx";
import { Devices } from "./Devices.tsx";
import type { PanelProps } from "./settings.ts";

interface Stores {
  "core/block-editor": { getBlockParentsByBlockName(clientId: string, name: string): string[] };
  "core/editor": { getCurrentPostType(): string } | undefined;
}
const read = select as unknown as <Name extends keyof Stores>(name: Name) => Stores[Name];

/** A header or footer is only as tall as its blocks, so one that stayed inside it would never stick. */
const isInTemplatePart = (clientId: string): boolean =>
  read("core/editor")?.getCurrentPostType() === "wp_template_part" ||
  read("core/block-editor").getBlockParentsByBlockName(clientId, "core/template-part").length > 0;

export function StickyPanel({
  settings,
  set,
  clientId,
  seeThrough,
}: PanelProps & { clientId: string; seeThrough: boolean }): ReactElement {
  return (
    <Panel title={__("Sticky", "vitrine")} open={Boolean(settings.sticky)}>
      <Choice
        label={__("Stick to", "vitrine")}
        help={
          settings.sticky && seeThrough
            ? __("If the page scrolls under it, give it a background in Styles.", "vitrine")
            : undefined
        }
        value={settings.sticky}
        options={[
          ["", __("Nothing", "vitrine")],
          ["top", __("The top of the window", "vitrine")],
          ["bottom", __("The bottom of the window", "vitrine")],
        ]}
        onChange={(sticky) =>
          set(
            sticky && settings.sticky
              ? { sticky }
              : { sticky, stickyWithin: sticky && isInTemplatePart(clientId) ? "page" : undefined },
          )
        }
      />
      {settings.sticky && (
        <>
          <Amount
            label={__("Offset (px)", "vitrine")}
            placeholder="0"
            {...STICKY_RULES.stickyOffset}
            value={settings.stickyOffset}
            onChange={(stickyOffset) => set({ stickyOffset })}
          />
          <Toggle
            label={__("Stay in parent", "vitrine")}
            help={__(
              "Turn this off to keep it in view for the whole page. A column, or a block directly in a row, stack or grid, always stays.",
              "vitrine",
            )}
            value={settings.stickyWithin !== "page"}
            onChange={(stays) => set({ stickyWithin: stays ? undefined : "page" })}
          />
          <Devices
            label={__("Sticky on", "vitrine")}
            off={settings.stickyOff}
            onChange={(stickyOff) => set({ stickyOff })}
          />
        </>
      )}
    </Panel>
  );
}
