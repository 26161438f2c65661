import type { PopupAnimation } from "@vitrine/theme-kit";
import { __ } from "@wordpress/i18n";
import type { ReactElement } from "react";
import { Amount, Choice, Toggle } from "../../fields/controls.tsx";
import type { Look } from "../types.ts";
import type { SettingsProps } from "./settings.ts";
import { WIDTHS } from "./width.ts";

const ANIMATIONS: [PopupAnimation, string][] = [
  ["fade", __("Fade", "vitrine")],
  ["zoom", __("Zoom", "vitrine")],
  ["slide-up", __("From below", "vitrine")],
  ["slide-down", __("From above", "vitrine")],
  ["none", __("None", "vitrine")],
];

/** Returns the value and the change handler of one setting. */
const bind =
  ({ settings: { look }, change }: SettingsProps) =>
  <Name extends keyof Look>(
    name: Name,
  ): { value: Look[Name]; onChange(value: Look[Name]): void } => ({
    value: look?.[name] as Look[Name],
    onChange: (value: Look[Name]): void => change({ look: { ...look, [name]: value } }),
  });

export function Appearance(props: SettingsProps): ReactElement {
  const field = bind(props);
  const layout = props.settings.look?.layout ?? "center";
  return (
    <>
      <Choice
        {...field("layout")}
        label={__("Layout", "vitrine")}
        help={__("A slide-in or a bar leaves the page usable.", "vitrine")}
        options={[
          ["center", __("Centred", "vitrine")],
          ["slide-in", __("Slide-in", "vitrine")],
          ["bar", __("Bar", "vitrine")],
          ["fullscreen", __("Full screen", "vitrine")],
        ]}
      />
      {layout === "bar" && (
        <Choice
          {...field("position")}
          label={__("Edge", "vitrine")}
          options={[
            ["bottom", __("Bottom", "vitrine")],
            ["top", __("Top", "vitrine")],
          ]}
        />
      )}
      {layout === "slide-in" && (
        <Choice
          {...field("position")}
          label={__("Corner", "vitrine")}
          options={[
            ["end", __("Where lines end", "vitrine")],
            ["start", __("Where lines start", "vitrine")],
          ]}
        />
      )}
      <Amount
        {...field("width")}
        label={__("Width (pixels)", "vitrine")}
        min={200}
        max={4000}
        placeholder={`${WIDTHS[layout]}`}
      />
      <Toggle
        {...field("flush")}
        label={__("No padding", "vitrine")}
        help={__("For a Group or Cover block that brings its own colours.", "vitrine")}
      />
      <div className="vitrine-field-pair">
        <Choice
          {...field("entrance_animation")}
          label={__("Entrance", "vitrine")}
          options={ANIMATIONS}
        />
        <Choice {...field("exit_animation")} label={__("Exit", "vitrine")} options={ANIMATIONS} />
      </div>
      <Amount
        {...field("entrance_animation_duration")}
        label={__("Animation (seconds)", "vitrine")}
        max={10}
        placeholder="0.3"
      />
    </>
  );
}

export function Closing(props: SettingsProps): ReactElement {
  const field = bind(props);
  const { layout = "center", a11y_navigation = true } = props.settings.look ?? {};
  return (
    <>
      {layout === "center" && (
        <Choice
          {...field("close_button_position")}
          label={__("Close button", "vitrine")}
          options={[
            ["inside", __("Inside", "vitrine")],
            ["outside", __("Outside", "vitrine")],
          ]}
        />
      )}
      <Amount
        {...field("close_button_delay")}
        label={__("Show the button after (seconds)", "vitrine")}
        placeholder="0"
      />
      <Amount
        {...field("close_automatically")}
        label={__("Close by itself after (seconds)", "vitrine")}
        placeholder={__("Never", "vitrine")}
      />
      {layout === "center" && (
        <Toggle
          {...field("prevent_close_on_background_click")}
          label={__("Ignore clicks beside it", "vitrine")}
        />
      )}
      <Toggle
        {...field("prevent_close_on_esc_key")}
        label={__("Ignore the Escape key", "vitrine")}
      />
      <Toggle {...field("prevent_scroll")} label={__("Stop the page from scrolling", "vitrine")} />
      <Toggle
        {...field("a11y_navigation")}
        value={a11y_navigation}
        label={__("Move the keyboard focus in and back", "vitrine")}
      />
    </>
  );
}
