import apiFetch from "@wordpress/api-fetch";
import { Button, Notice, RadioControl, ToggleControl } from "@wordpress/components";
import { __ } from "@wordpress/i18n";
import { type ReactElement, useState } from "react";
import { useLeaveWarning } from "../fields/use-leave-warning.ts";
import type { Settings } from "../settings.ts";
import { AnalyticsSettings, confirmRetention } from "./AnalyticsSettings.tsx";
import { site } from "./data.ts";
import { PlayerSettings } from "./PlayerSettings.tsx";
import { WeeklyEmail } from "./WeeklyEmail.tsx";

type Flag = "convert_core_embeds" | "tracking" | "delete_data";

export function SettingsScreen(): ReactElement {
  const [settings, setSettings] = useState(site.settings);
  const [saved, setSaved] = useState({ times: 0, settings });
  useLeaveWarning(settings !== saved.settings);
  const [saving, setSaving] = useState(false);
  const [result, setResult] = useState<{ status: "success" | "error"; text: string }>();

  const change = (changes: Partial<Settings>): void => {
    setSettings({ ...settings, ...changes });
    setResult(undefined);
  };

  const save = async (): Promise<void> => {
    if (!confirmRetention(saved.settings.keep_months, settings.keep_months)) return;
    setSaving(true);
    setResult(undefined);
    try {
      await apiFetch({
        path: "/wp/v2/settings",
        method: "POST",
        data: { vitrine_settings: settings },
      });
      setSaved({ times: saved.times + 1, settings });
      setResult({
        status: "success",
        text: __("Settings saved. If the site has a page cache, clear it.", "vitrine"),
      });
    } catch (error) {
      setResult({
        status: "error",
        text: `${__("The settings were not saved.", "vitrine")} ${(error as Error).message}`,
      });
    }
    setSaving(false);
  };

  const toggle = (name: Flag, label: string, help: string): ReactElement => (
    <ToggleControl
      __nextHasNoMarginBottom
      label={label}
      help={help}
      checked={settings[name]}
      onChange={(checked) => change({ [name]: checked })}
    />
  );

  return (
    <form
      className="vitrine-settings"
      onSubmit={(event) => {
        event.preventDefault();
        void save();
      }}
    >
      <section className="vitrine-panel">
        <h2>{__("Embeds", "vitrine")}</h2>
        {toggle(
          "convert_core_embeds",
          __("Make WordPress’s own embeds light and counted", "vitrine"),
          __(
            "Applies to Embed blocks, links on a line of their own, and links pasted into the editor. No existing post is changed.",
            "vitrine",
          ),
        )}
        <RadioControl
          label={__("Load maps, documents and posts", "vitrine")}
          help={__(
            "YouTube and Vimeo wait for a click. Each block can have a choice of its own.",
            "vitrine",
          )}
          selected={settings.loading}
          options={[
            {
              value: "click",
              label: __("On a click or with consent", "vitrine"),
              description: __(
                "Consent is “marketing” in a banner that supports the WP Consent API.",
                "vitrine",
              ),
            },
            {
              value: "near",
              label: __("By itself, near the viewport", "vitrine"),
              description: __("The provider is contacted without asking the visitor.", "vitrine"),
            },
          ]}
          onChange={(loading) => change({ loading: loading as Settings["loading"] })}
        />
      </section>
      <PlayerSettings settings={settings} onChange={change} />
      <section className="vitrine-panel">
        <h2>{__("Analytics", "vitrine")}</h2>
        {toggle(
          "tracking",
          __("Count impressions, views and clicks", "vitrine"),
          __(
            "Sets no cookie, takes no fingerprint and stores no IP address. Each post can override this.",
            "vitrine",
          ),
        )}
        <AnalyticsSettings settings={settings} onChange={change} />
      </section>
      <WeeklyEmail
        recipients={settings.weekly_email}
        saves={saved.times}
        onChange={(weekly_email) => change({ weekly_email })}
      />
      <section className="vitrine-panel">
        <h2>{__("Data", "vitrine")}</h2>
        {toggle(
          "delete_data",
          __("Delete all data when the plugin is deleted", "vitrine"),
          __(
            "Removes counts, posters, locks, feeds, popups, forms, entries and settings for good. Deactivating never deletes anything.",
            "vitrine",
          ),
        )}
      </section>
      <div>
        <Button
          __next40pxDefaultSize
          variant="primary"
          type="submit"
          accessibleWhenDisabled
          disabled={saving}
          isBusy={saving}
        >
          {__("Save changes", "vitrine")}
        </Button>
      </div>
      {result && (
        <Notice status={result.status} isDismissible={false}>
          {result.text}
        </Notice>
      )}
    </form>
  );
}
