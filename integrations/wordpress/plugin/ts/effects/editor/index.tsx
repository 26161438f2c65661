import { InspectorControls } from "@wordpress/block-editor";
import { hasBlockSupport } from "@wordpress/blocks";
import { addFilter } from "@wordpress/hooks";
import type { FC, ReactElement } from "react";
import { LazyPanel } from "./LazyPanel.tsx";
import { MotionPanel } from "./MotionPanel.tsx";
import { StickyPanel } from "./StickyPanel.tsx";
import { compact, type PanelProps, type Settings } from "./settings.ts";

interface BlockProps {
  name: string;
  clientId: string;
  isSelected: boolean;
  attributes: {
    metadata?: { vitrine?: Settings };
    backgroundColor?: string;
    gradient?: string;
    style?: { color?: { background?: string; gradient?: string }; background?: object };
  };
  setAttributes(attributes: object): void;
}

/** These save no attributes, or draw nothing where they stand. */
const NO_SETTINGS = /^core\/(?:freeform|missing|more|nextpage|shortcode)$/;
/** These have no one element of their own to move. */
const NO_WRAPPER = /^core\/(?:html|block|pattern)$/;
/** These hold only text. */
const NO_MEDIA = /^core\/(?:paragraph|heading|list|list-item|buttons?|code|separator|spacer)$/;

function Panels({
  name,
  clientId,
  attributes: { metadata, backgroundColor, gradient, style },
  setAttributes,
}: BlockProps): ReactElement {
  const settings = metadata?.vitrine ?? {};
  const background =
    backgroundColor ?? gradient ?? style?.color?.background ?? style?.color?.gradient;
  const seeThrough = hasBlockSupport(name, "color") && !background && !style?.background;
  const props: PanelProps = {
    settings,
    set: (changes) =>
      setAttributes({
        metadata: compact({ ...metadata, vitrine: compact({ ...settings, ...changes }) }),
      }),
  };
  return (
    <InspectorControls>
      {!NO_WRAPPER.test(name) && <StickyPanel {...props} {...{ clientId, seeThrough }} />}
      {!NO_WRAPPER.test(name) && <MotionPanel {...props} clientId={clientId} />}
      {!NO_MEDIA.test(name) && <LazyPanel {...props} />}
    </InspectorControls>
  );
}

addFilter<FC<BlockProps>>("editor.BlockEdit", "vitrine/effects", (Edit) => (props) => (
  <>
    <Edit {...props} />
    {props.isSelected && !NO_SETTINGS.test(props.name) && <Panels {...props} />}
  </>
));
