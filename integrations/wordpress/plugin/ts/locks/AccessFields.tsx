import { CheckboxControl, RadioControl, TextControl } from "@wordpress/components";
import { __ } from "@wordpress/i18n";
import type { ReactElement } from "react";
import { CURRENT_STYLE } from "../fields/style.ts";
import type { Access } from "./api.ts";

declare const vitrineData: { roles: Record<string, string> };

export const ACCESS_NAMES: Record<Access["access"], string> = {
  password: __("Whoever has the password", "vitrine"),
  login: __("Logged-in users", "vitrine"),
  roles: __("Users with certain roles", "vitrine"),
  none: __("Everyone", "vitrine"),
};

interface AccessFieldsProps {
  value: Access;
  hasPassword?: boolean;
  /** For an embed that has no lock yet. */
  offersEveryone?: boolean;
  onChange(value: Access): void;
}

export function AccessFields({
  value,
  hasPassword,
  offersEveryone,
  onChange,
}: AccessFieldsProps): ReactElement {
  const { access, roles, password = "" } = value;
  return (
    <>
      <RadioControl
        label={__("Who may see it", "vitrine")}
        selected={access}
        options={(["none", "password", "login", "roles"] as const)
          .slice(offersEveryone ? 0 : 1)
          .map((name) => ({
            value: name,
            label: ACCESS_NAMES[name],
          }))}
        onChange={(next) => onChange({ ...value, access: next as Access["access"] })}
      />
      {access === "password" && (
        <TextControl
          {...CURRENT_STYLE}
          label={hasPassword ? __("New password", "vitrine") : __("Password", "vitrine")}
          help={
            hasPassword
              ? __("Leave it empty to keep the current one.", "vitrine")
              : __("Note it down: it cannot be shown again.", "vitrine")
          }
          // A password field would invite the browser to fill in the owner's own.
          autoComplete="off"
          spellCheck={false}
          maxLength={256}
          value={password}
          onChange={(next) => onChange({ ...value, password: next })}
        />
      )}
      {access === "roles" && (
        <fieldset className="vitrine-file-row" aria-label={__("Roles", "vitrine")}>
          {Object.entries(vitrineData.roles).map(([role, name]) => (
            <CheckboxControl
              __nextHasNoMarginBottom
              key={role}
              label={name}
              checked={roles.includes(role)}
              onChange={(on) =>
                onChange({
                  ...value,
                  roles: on ? [...roles, role] : roles.filter((other) => other !== role),
                })
              }
            />
          ))}
        </fieldset>
      )}
    </>
  );
}
