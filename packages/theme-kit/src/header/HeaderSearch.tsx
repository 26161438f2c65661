import type { FormHTMLAttributes, ReactElement } from "react";
import { useController } from "../effects/use-controller.ts";
import { attachSearch } from "./search.ts";

export interface HeaderSearchProps extends FormHTMLAttributes<HTMLFormElement> {
  /** The query parameter. Default `s`. */
  parameter?: string;
  /** Names the button and the field. Default `Search`. */
  label?: string;
  placeholder?: string;
}

/** A search icon whose field slides out. */
export function HeaderSearch({
  parameter = "s",
  label = "Search",
  placeholder = label,
  className = "",
  ...rest
}: HeaderSearchProps): ReactElement {
  const ref = useController<HTMLFormElement>(attachSearch);
  return (
    // biome-ignore lint/a11y/useSemanticElements: React 18 does not know <search>.
    <form role="search" {...rest} ref={ref} className={`vitrine-search ${className}`}>
      <button type="submit" aria-label={label} />
      <input type="search" name={parameter} aria-label={label} placeholder={placeholder} required />
    </form>
  );
}
