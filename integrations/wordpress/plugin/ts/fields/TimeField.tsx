import { readTime, type Time } from "@vitrine/player/dom";
import { TextControl } from "@wordpress/components";
import { __ } from "@wordpress/i18n";
import type { ReactElement } from "react";
import { CURRENT_STYLE } from "./style.ts";

interface TimeFieldProps {
  label: string;
  help?: string;
  placeholder?: string;
  /** Seconds that the time has to exceed. */
  after?: number;
  value?: Time;
  onChange(time: string | undefined): void;
}

export function TimeField({
  value = "",
  help,
  after = 0,
  onChange,
  ...rest
}: TimeFieldProps): ReactElement {
  const seconds = readTime(value);
  const problem = seconds
    ? seconds <= after && __("This is not after the start, and is ignored.", "vitrine")
    : /[^\s0:.,s]/.test(String(value)) &&
      __("This is not a time. Write it as 90, 1:30 or 1m30s.", "vitrine");
  return (
    <TextControl
      {...CURRENT_STYLE}
      {...rest}
      dir="ltr"
      aria-invalid={Boolean(problem)}
      help={problem || help}
      value={value}
      onChange={(time) => onChange(time || undefined)}
    />
  );
}
