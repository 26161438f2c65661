import { listen } from "@vitrine/internal/dom";
import { useEffect } from "react";

/** Has the browser ask before a screen with unsaved changes is left. */
export function useLeaveWarning(isChanged: boolean): void {
  useEffect(
    () =>
      isChanged ? listen(window, "beforeunload", (event) => event.preventDefault()) : undefined,
    [isChanged],
  );
}
