import apiFetch from "@wordpress/api-fetch";
import { Button, Notice, Spinner } from "@wordpress/components";
import { __ } from "@wordpress/i18n";
import { type ReactElement, useState } from "react";
import { useLeaveWarning } from "../../fields/use-leave-warning.ts";
import { TaskButton, TaskError } from "../../locks/TaskButton.tsx";
import { useTask } from "../../locks/use-task.ts";
import { type ControlProps, Line, Pick } from "../controls.tsx";
import { useFetched } from "../use-fetched.ts";
import { site } from "./data.ts";

const CAPTCHAS = {
  "": __("None", "vitrine"),
  turnstile: "Cloudflare Turnstile",
  hcaptcha: "hCaptcha",
  "hcaptcha-invisible": __("hCaptcha, invisible", "vitrine"),
  recaptcha: __("reCAPTCHA v2, checkbox", "vitrine"),
  "recaptcha-invisible": __("reCAPTCHA v2, invisible", "vitrine"),
  "recaptcha-score": "reCAPTCHA v3",
};

export function SettingsScreen(): ReactElement {
  const [version, setVersion] = useState(0);
  // A secret comes back only as whether it is set.
  const { data: stored, error } = useFetched<Record<string, string | number | boolean>>(
    "forms/settings",
    version,
  );
  const [changes, setChanges] = useState<Record<string, string | undefined>>({});
  const task = useTask();
  const isChanged = Object.keys(changes).length > 0;
  useLeaveWarning(isChanged);
  if (!stored)
    return error ? (
      <Notice status="error" isDismissible={false}>
        {error}
      </Notice>
    ) : (
      <Spinner />
    );

  const of = (key: string, label: string): ControlProps<string> => ({
    label,
    value: changes[key] ?? String(stored[key]),
    onChange: (value = "") => setChanges({ ...changes, [key]: value }),
  });
  const secret = (key: string, label: string): ReactElement => {
    const kept = !!stored[key] && changes[key] === undefined;
    return (
      <Line
        label={label}
        type="password"
        autoComplete="new-password"
        placeholder={kept ? __("Saved", "vitrine") : ""}
        help={
          kept && (
            <Button variant="link" onClick={() => setChanges({ ...changes, [key]: "" })}>
              {__("Remove", "vitrine")}
            </Button>
          )
        }
        value={changes[key]}
        onChange={(value) => setChanges({ ...changes, [key]: value })}
      />
    );
  };
  const save = async (): Promise<void> => {
    const { retention_days: days } = changes;
    await apiFetch({
      path: "/vitrine/v1/forms/settings",
      method: "POST",
      data: { ...changes, retention_days: days === "" ? 0 : days?.trim() },
    }).catch((failure) => {
      throw new Error(Object.values(failure.data?.params ?? {}).join(" ") || failure.message);
    });
    setChanges({});
    setVersion(version + 1);
  };
  return (
    <div className="vitrine-fields vitrine-settings">
      <section className="vitrine-panel">
        <h2>Stripe</h2>
        {secret("stripe_key", __("Secret key", "vitrine"))}
        <p>{__("In Stripe, add a webhook with this address and these events:", "vitrine")}</p>
        <p className="vitrine-buttons" dir="ltr">
          {[site.stripeUrl, ...site.stripeEvents].map((text) => (
            <code key={text}>{text}</code>
          ))}
        </p>
        {secret("stripe_webhook_secret", __("Webhook signing secret", "vitrine"))}
      </section>
      <section className="vitrine-panel">
        <h2>{__("Captcha", "vitrine")}</h2>
        <Pick
          {...of("captcha", __("Service", "vitrine"))}
          options={CAPTCHAS}
          help={__(
            "Switch it on in each form that needs it. It loads once a visitor starts the form.",
            "vitrine",
          )}
        />
        <Line {...of("captcha_key", __("Site key", "vitrine"))} />
        {secret("captcha_secret", __("Captcha secret", "vitrine"))}
      </section>
      <section className="vitrine-panel">
        <h2>{__("Entries", "vitrine")}</h2>
        <Line
          {...of("retention_days", __("Delete entries after this many days", "vitrine"))}
          help={__("Their files and orders go too. 0 keeps them.", "vitrine")}
        />
        <p>
          {__("Entry webhooks are signed with:", "vitrine")} <code>{stored.webhook_secret}</code>
        </p>
      </section>
      <TaskError task={task} />
      <div className="vitrine-toolbar">
        <TaskButton task={task} action={save}>
          {__("Save", "vitrine")}
        </TaskButton>
        <span role="status">{version > 0 && !isChanged && __("Settings saved.", "vitrine")}</span>
      </div>
    </div>
  );
}
