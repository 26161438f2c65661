import {
  InnerBlocks,
  InspectorControls,
  RichText,
  useBlockProps,
  useInnerBlocksProps,
} from "@wordpress/block-editor";
import { dispatch, select, useSelect } from "@wordpress/data";
import { __ } from "@wordpress/i18n";
import type { KeyboardEvent, ReactElement } from "react";
import { Panel } from "../../editor/Panel.tsx";
import { Choice, Toggle } from "../../fields/controls.tsx";
import type { EditProps } from "./props.ts";

interface Group {
  type: "accordion" | "toggle";
  faq: boolean;
  /** 0 for none. */
  headingLevel: number;
}

interface Item {
  title: string;
  open: boolean;
}

interface Blocks {
  getBlockOrder(clientId: string): string[];
  isBlockSelected(clientId: string): boolean;
  hasSelectedInnerBlock(clientId: string, deep: boolean): boolean;
  selectBlock(clientId: string): void;
}

const GROUP = { className: "vitrine-accordion" };
const ITEM = { className: "vitrine-accordion__item" };
const HEADER = "vitrine-accordion__header";
const PANEL = { className: "vitrine-accordion__panel" };
const LEVELS = ["2", "3", "4", "5", "6"].map((level): [string, string] => [level, level]);
const TWO_ITEMS = [["vitrine/accordion-item"], ["vitrine/accordion-item"]];
const A_PARAGRAPH = [["core/paragraph"]];

export function AccordionEdit({
  attributes,
  setAttributes,
  clientId,
}: EditProps<Group> & { clientId: string }): ReactElement {
  const isEdited = useSelect(
    (read) => {
      const blocks = read("core/block-editor") as Blocks;
      return blocks.isBlockSelected(clientId) || blocks.hasSelectedInnerBlock(clientId, true);
    },
    [clientId],
  );
  const inner = useInnerBlocksProps(useBlockProps(GROUP), {
    template: TWO_ITEMS,
    templateInsertUpdatesSelection: true,
    renderAppender: isEdited && InnerBlocks.ButtonBlockAppender,
  });
  return (
    <>
      <InspectorControls>
        <Panel title={__("Accordion", "vitrine")} open>
          <Choice
            label={__("Items open", "vitrine")}
            options={[
              ["accordion", __("One at a time", "vitrine")],
              ["toggle", __("Independently", "vitrine")],
            ]}
            value={attributes.type}
            onChange={(type) => setAttributes({ type })}
          />
          <Choice
            label={__("Headers are headings of level", "vitrine")}
            help={__(
              "One below the heading above the accordion. It does not change the look.",
              "vitrine",
            )}
            options={[...LEVELS, ["0", __("None", "vitrine")]]}
            value={`${attributes.headingLevel}`}
            onChange={(level) => setAttributes({ headingLevel: Number(level) })}
          />
          <Toggle
            label={__("These are questions and answers", "vitrine")}
            help={__("Adds FAQ structured data for search engines.", "vitrine")}
            value={attributes.faq}
            onChange={(faq) => setAttributes({ faq })}
          />
        </Panel>
      </InspectorControls>
      <div {...inner} />
    </>
  );
}

export const saveAccordion = (): ReactElement => (
  <div {...useInnerBlocksProps.save(useBlockProps.save(GROUP))} />
);

/** Always open, so that its content can be edited. */
export function ItemEdit({
  attributes,
  setAttributes,
  clientId,
}: EditProps<Item> & { clientId: string }): ReactElement {
  // Enter leads from the question to its answer. With Shift it still breaks the line.
  const toAnswer = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
    const [first] = (select("core/block-editor") as unknown as Blocks).getBlockOrder(clientId);
    if (!first) return;
    event.preventDefault();
    (dispatch("core/block-editor") as Blocks).selectBlock(first);
  };
  return (
    <div {...useBlockProps(ITEM)}>
      <InspectorControls>
        <Panel title={__("Item", "vitrine")} open>
          <Toggle
            label={__("Open at the start", "vitrine")}
            help={__("To open it from a link, give it an HTML anchor under Advanced.", "vitrine")}
            value={attributes.open}
            onChange={(open) => setAttributes({ open })}
          />
        </Panel>
      </InspectorControls>
      <RichText
        identifier="title"
        tagName="div"
        className={HEADER}
        placeholder={__("Header or question", "vitrine")}
        withoutInteractiveFormatting
        onKeyDownCapture={toAnswer}
        value={attributes.title}
        onChange={(title) => setAttributes({ title })}
      />
      <div {...useInnerBlocksProps(PANEL, { template: A_PARAGRAPH })} />
    </div>
  );
}

export const saveItem = ({ attributes }: { attributes: Item }): ReactElement => (
  <details {...useBlockProps.save(ITEM)} open={attributes.open}>
    <RichText.Content tagName="summary" className={HEADER} value={attributes.title} />
    <div {...useInnerBlocksProps.save(PANEL)} />
  </details>
);
