import { safeUrl } from "@vitrine/internal";
import type { HTMLAttributes, ReactElement } from "react";
import { useController } from "../effects/use-controller.ts";
import { attachLogin } from "./login.ts";

export interface LoginPopupProps extends HTMLAttributes<HTMLDivElement> {
  /** The login page, for a new tab or a page without script. */
  href: string;
  /** The link's text and the dialog's heading. Default `Log in`. */
  label?: string;
  closeLabel?: string;
}

/** A login link that opens its children, your login form, in a dialog. */
export function LoginPopup({
  href,
  label = "Log in",
  closeLabel = "Close",
  className = "",
  children,
  ...rest
}: LoginPopupProps): ReactElement {
  const ref = useController<HTMLDivElement>(attachLogin);
  return (
    <div {...rest} ref={ref} className={`vitrine-login ${className}`}>
      <a className="vitrine-login__link" href={safeUrl(href)} aria-haspopup="dialog">
        {label}
      </a>
      <dialog aria-label={label}>
        <button type="button" className="vitrine-login__close" aria-label={closeLabel} />
        <h2>{label}</h2>
        {children}
      </dialog>
    </div>
  );
}
