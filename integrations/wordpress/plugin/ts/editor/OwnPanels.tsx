import { InspectorControls } from "@wordpress/block-editor";
import type { PropsWithChildren, ReactElement } from "react";

/** A block's panels. The div holds their place, since panels that come later go below those that every block has. */
export const OwnPanels = ({ children }: PropsWithChildren): ReactElement => (
  <InspectorControls>
    <div>{children}</div>
  </InspectorControls>
);
