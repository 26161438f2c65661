import { type ButtonHTMLAttributes, type ReactElement, useCallback } from "react";
import { useController } from "../effects/use-controller.ts";
import { attachScrollToTop, type ScrollToTopOptions } from "./to-top.ts";

export interface ScrollToTopProps
  extends ScrollToTopOptions,
    ButtonHTMLAttributes<HTMLButtonElement> {
  /** Desktop begins at 769 px. Default `both`. */
  devices?: "both" | "desktop" | "mobile";
  label?: string;
}

/** A button in the window's corner that appears after some scrolling and leads back to the top. */
export function ScrollToTop({
  devices = "both",
  label = "Scroll to top",
  header,
  className = "",
  ...rest
}: ScrollToTopProps): ReactElement {
  const ref = useController(
    useCallback((button: HTMLButtonElement) => attachScrollToTop(button, { header }), [header]),
  );
  return (
    <button
      aria-label={label}
      {...rest}
      ref={ref}
      type="button"
      className={`vitrine-to-top ${className}`}
      data-devices={devices}
      hidden
    />
  );
}
