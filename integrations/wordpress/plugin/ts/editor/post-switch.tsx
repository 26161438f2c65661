import { SelectControl } from "@wordpress/components";
import { useDispatch, useSelect } from "@wordpress/data";
import { PluginDocumentSettingPanel } from "@wordpress/editor";
import { __ } from "@wordpress/i18n";
import { registerPlugin } from "@wordpress/plugins";
import type { ReactElement } from "react";
import { site } from "./data.ts";

type Choice = "default" | "on" | "off";
interface EditorStore {
  getEditedPostAttribute(name: string): Choice | undefined;
}

function PostSwitch(): ReactElement | null {
  const value = useSelect(
    (select) => (select("core/editor") as EditorStore).getEditedPostAttribute("vitrine_tracking"),
    [],
  );
  const { editPost } = useDispatch("core/editor");
  // Templates and patterns have no such field.
  if (!value) return null;

  const siteSetting = site.settings.tracking
    ? __("Site setting (on)", "vitrine")
    : __("Site setting (off)", "vitrine");
  return (
    <PluginDocumentSettingPanel name="tracking" title={__("Embed analytics", "vitrine")}>
      <SelectControl
        __next40pxDefaultSize
        __nextHasNoMarginBottom
        label={__("Count embeds here", "vitrine")}
        value={value}
        options={[
          { value: "default", label: siteSetting },
          { value: "on", label: __("On", "vitrine") },
          { value: "off", label: __("Off", "vitrine") },
        ]}
        onChange={(choice) => editPost({ vitrine_tracking: choice })}
      />
    </PluginDocumentSettingPanel>
  );
}

registerPlugin("vitrine", { render: PostSwitch });
