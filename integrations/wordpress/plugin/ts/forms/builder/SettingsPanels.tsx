import { formatMoney, toMinor } from "@vitrine/forms-validation";
import { DropdownMenu, ExternalLink, Notice } from "@wordpress/components";
import { PluginDocumentSettingPanel } from "@wordpress/editor";
import { __, sprintf } from "@wordpress/i18n";
import type { PropsWithChildren, ReactElement } from "react";
import { type ControlProps, Line, Lines, Pick, Switch } from "../controls.tsx";
import { ListEditor } from "./ListEditor.tsx";
import {
  type Coupon,
  hasPrice,
  labels,
  type Notification,
  type Settings,
  site,
  useCurrency,
  useFields,
  useSettings,
} from "./model.ts";
import { Decimal } from "./numbers.tsx";
import { addressWarning, couponWarning, tagWarning, webhookWarning } from "./warnings.ts";

const TAGS = {
  all_fields: __("All answers", "vitrine"),
  form_title: __("Form title", "vitrine"),
  total: __("Total", "vitrine"),
  entry_id: __("Entry number", "vitrine"),
  entry_url: __("Link to the entry", "vitrine"),
  page_url: __("Page address", "vitrine"),
  site_title: __("Site title", "vitrine"),
  admin_email: __("Administration email address", "vitrine"),
};

const currencyNames = new Intl.DisplayNames(document.documentElement.lang || "en", {
  type: "currency",
});
const CURRENCIES = Intl.supportedValuesOf("currency").map((code) => [
  code,
  `${code} – ${currencyNames.of(code)}`,
]);

const Section = ({
  name,
  title,
  children,
}: PropsWithChildren<{ name: string; title: string }>): ReactElement => (
  <PluginDocumentSettingPanel name={name} title={title}>
    <div className="vitrine-fields">{children}</div>
  </PluginDocumentSettingPanel>
);

const SettingsLink = (): ReactElement => (
  <ExternalLink href={site.settingsUrl}>{__("Form settings", "vitrine")}</ExternalLink>
);

/** As a control's help, so that it is read with the control and not announced at each key. */
const warn = (text?: string): ReactElement | undefined =>
  text ? <strong className="vitrine-warning">{text}</strong> : undefined;

/** Text with a menu that adds a tag to its end. */
function Tagged({
  kind,
  ...props
}: ControlProps<string> & { kind?: "long" | "addresses" }): ReactElement {
  const Input = kind === "long" ? Lines : Line;
  const addresses = kind === "addresses";
  const all = useFields();
  const fields = all.filter(({ type }) =>
    addresses ? type === "email" : type !== "content" && type !== "password",
  );
  const tags = [
    ...fields.map(({ id, label = "" }) => [`field:${id}`, label]),
    ...Object.entries(TAGS).slice(addresses ? -1 : 0),
  ];
  const text = props.value ?? "";
  const warning =
    tagWarning(text, [...Object.keys(TAGS), ...all.map(({ id }) => `field:${id}`)]) ??
    (addresses ? addressWarning(text) : undefined);
  const before = props.value ? props.value + (addresses ? ", " : "") : "";
  return (
    <div className="vitrine-tagged">
      <Input {...props} help={warn(warning) ?? props.help} />
      <DropdownMenu
        icon="shortcode"
        /* translators: %s: the label of a setting. */
        label={sprintf(__("Add a tag to %s", "vitrine"), props.label)}
        toggleProps={{ size: "small" }}
        controls={tags.map(([tag, title = ""]) => ({
          title,
          onClick: () => props.onChange(`${before}{${tag}}`),
        }))}
      />
    </div>
  );
}

/** Binds controls to the keys of a record. */
const binder =
  <Data,>(data: Data, change: (data: Data) => void) =>
  <Key extends keyof Data>(key: Key, label: string): ControlProps<NonNullable<Data[Key]>> => ({
    label,
    value: data[key] ?? undefined,
    onChange: (value) => change({ ...data, [key]: value }),
  });

function Mail({
  mail,
  change,
  paid,
}: {
  mail: Notification;
  change(mail: Notification): void;
  paid: boolean;
}): ReactElement {
  const of = binder(mail, change);
  return (
    <>
      {paid && (
        <Pick
          {...of("when", __("Send", "vitrine"))}
          options={{
            sent: __("When the form is sent", "vitrine"),
            paid: __("When it is paid", "vitrine"),
          }}
        />
      )}
      <Tagged {...of("to", __("To", "vitrine"))} kind="addresses" />
      <Tagged {...of("replyTo", __("Reply to", "vitrine"))} kind="addresses" />
      <Tagged {...of("subject", __("Subject", "vitrine"))} />
      <Tagged {...of("message", __("Message", "vitrine"))} kind="long" />
    </>
  );
}

function Money({
  settings,
  set,
}: {
  settings: Settings;
  set(change: Settings): void;
}): ReactElement {
  const currency = useCurrency();
  const formats = [",.", ".,", " ,", "'."].flatMap(
    ([thousandsSeparator = "", decimalSeparator = ""]) =>
      (["left", "right"] as const).map((symbolPosition) => ({
        thousandsSeparator,
        decimalSeparator,
        symbolPosition,
      })),
  );
  const sample = (format: object): string =>
    formatMoney(toMinor("1234.5", currency), { ...currency, ...format });
  const keyOf = (format: (typeof formats)[number]): string =>
    format.thousandsSeparator + format.symbolPosition;
  return (
    <>
      <Pick
        label={__("Currency", "vitrine")}
        options={CURRENCIES}
        value={currency.code}
        onChange={(code) => set({ currency: { ...settings.currency, code } })}
      />
      <Pick
        label={__("Number format", "vitrine")}
        options={formats.map((format) => [keyOf(format), sample(format)])}
        value={keyOf(currency)}
        onChange={(key) =>
          set({
            currency: { code: currency.code, ...formats.find((format) => keyOf(format) === key) },
          })
        }
      />
      <ListEditor<Coupon>
        rows={settings.coupons ?? []}
        name={({ code }) => code || __("Coupon", "vitrine")}
        addLabel={__("Add a coupon", "vitrine")}
        create={() => ({ code: "", percent: "10" })}
        onChange={(coupons) => set({ coupons })}
      >
        {(coupon, change) => (
          <>
            <Line
              label={__("Code", "vitrine")}
              help={warn(couponWarning(coupon))}
              value={coupon.code}
              onChange={(code = "") => change({ ...coupon, code })}
            />
            <div className="vitrine-field-pair">
              <Decimal
                label={__("Percent off", "vitrine")}
                shape="percent"
                value={coupon.percent}
                onChange={(percent) => change({ code: coupon.code, percent })}
              />
              <Decimal
                label={__("Or amount off", "vitrine")}
                shape="price"
                value={coupon.amount}
                onChange={(amount) => change({ code: coupon.code, amount })}
              />
            </div>
          </>
        )}
      </ListEditor>
    </>
  );
}

/** The form's own settings, in the document sidebar. */
export function SettingsPanels(): ReactElement {
  const [settings, set] = useSettings();
  const of = binder(settings, set);
  const priced = useFields().some(hasPrice);
  return (
    <>
      <Section name="look" title={__("Button and pages", "vitrine")}>
        <Line {...of("submitLabel", __("Submit button", "vitrine"))} placeholder={labels.submit} />
        <Pick
          {...of("indicator", __("Page indicator", "vitrine"))}
          options={{
            progress: __("Progress bar", "vitrine"),
            circles: __("Circles", "vitrine"),
            connector: __("Connected steps", "vitrine"),
            none: __("None", "vitrine"),
          }}
        />
      </Section>
      <Section name="confirmation" title={__("Confirmation", "vitrine")}>
        <Tagged {...of("confirmation", __("Message after sending", "vitrine"))} kind="long" />
        <Tagged
          {...of("redirect", __("Or go to this address", "vitrine"))}
          help={__("A web address, or a page of this site, such as thank-you.", "vitrine")}
        />
        {settings.redirect && <Switch {...of("newTab", __("Open in a new tab", "vitrine"))} />}
      </Section>
      <Section name="notifications" title={__("Notifications", "vitrine")}>
        <ListEditor<Notification>
          rows={settings.notifications ?? []}
          name={({ subject }) => subject ?? __("Notification", "vitrine")}
          addLabel={__("Add a notification", "vitrine")}
          create={() => ({ ...site.defaults.notifications?.[0] })}
          onChange={(notifications) => set({ notifications })}
        >
          {(mail, change) => (
            <Mail mail={mail} change={change} paid={priced && !settings.payLater} />
          )}
        </ListEditor>
        <Line
          {...of("webhook", __("Webhook address", "vitrine"))}
          type="url"
          help={
            warn(webhookWarning(settings.webhook)) ??
            __("Gets each entry as signed JSON.", "vitrine")
          }
        />
      </Section>
      <Section name="payments" title={__("Payments and coupons", "vitrine")}>
        {priced && !settings.payLater && !site.hasStripe && (
          <Notice status="warning" isDismissible={false}>
            {__("Visitors cannot pay until Stripe is set up.", "vitrine")} <SettingsLink />
          </Notice>
        )}
        <Switch {...of("payLater", __("Take orders without payment", "vitrine"))} />
        <Money settings={settings} set={set} />
      </Section>
      <Section name="spam" title={__("Spam", "vitrine")}>
        <Switch
          {...of("captcha", __("Use a captcha", "vitrine"))}
          help={
            site.hasCaptcha ? (
              __("A hidden trap and a timing check are always on.", "vitrine")
            ) : (
              <>
                {__("It needs a captcha's keys first.", "vitrine")} <SettingsLink />
              </>
            )
          }
        />
      </Section>
    </>
  );
}
