import { PluginDocumentSettingPanel } from "@wordpress/editor";
import { __ } from "@wordpress/i18n";
import { registerPlugin } from "@wordpress/plugins";
import type { ReactElement } from "react";
import { Appearance, Closing } from "./Appearance.tsx";
import { usePopup } from "./settings.ts";
import { Timing } from "./Timing.tsx";
import { Triggers } from "./Triggers.tsx";
import { Where } from "./Where.tsx";
import { useCanvasWidth } from "./width.ts";
import "./editor.css";

const PANELS = [
  ["where", __("Where it shows", "vitrine"), Where],
  ["triggers", __("Triggers", "vitrine"), Triggers],
  ["timing", __("Timing", "vitrine"), Timing],
  ["look", __("Look", "vitrine"), Appearance],
  ["closing", __("Closing", "vitrine"), Closing],
] as const;

function Panels(): ReactElement {
  const { settings, ...popup } = usePopup();
  useCanvasWidth(settings?.look);
  return (
    <>
      {settings &&
        PANELS.map(([name, title, Fields]) => (
          <PluginDocumentSettingPanel key={name} name={name} title={title}>
            <div className="vitrine-fields">
              <Fields {...popup} settings={settings} />
            </div>
          </PluginDocumentSettingPanel>
        ))}
    </>
  );
}

registerPlugin("vitrine-popup", { render: Panels });
