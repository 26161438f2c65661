import { PanelBody } from "@wordpress/components";
import { type PropsWithChildren, type ReactElement, useState } from "react";

/** A section of the inspector. */
export function Panel({
  title,
  open = false,
  children,
}: PropsWithChildren<{ title: string; open?: boolean }>): ReactElement {
  // Core follows a later `initialOpen` too, and would close the panel under the control that was just switched off.
  const [wasOpen, setWasOpen] = useState(open);
  if (open && !wasOpen) setWasOpen(true);
  return (
    <PanelBody title={title} initialOpen={wasOpen}>
      <div className="vitrine-fields">{children}</div>
    </PanelBody>
  );
}
