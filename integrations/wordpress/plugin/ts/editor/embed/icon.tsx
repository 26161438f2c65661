import type { ReactElement } from "react";

// Drawn here, since the editor's canvas has no icon font.
export const icon: ReactElement = (
  <svg viewBox="0 0 24 24" width="24" height="24" aria-hidden="true">
    <path
      fillRule="evenodd"
      d="M5 5h14a2 2 0 0 1 2 2v10a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2Zm-.5 1.5v11h15v-11ZM10 9l5 3-5 3Z"
    />
  </svg>
);
