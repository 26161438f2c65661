import { listen } from "@vitrine/internal/dom";
import { useBlockProps } from "@wordpress/block-editor";
import { registerBlockType } from "@wordpress/blocks";
import { Disabled, ExternalLink, Placeholder, Spinner } from "@wordpress/components";
import { __ } from "@wordpress/i18n";
import ServerSideRender from "@wordpress/server-side-render";
import { type ReactElement, useEffect, useReducer } from "react";
import metadata from "../../blocks/form/block.json";
import { OwnPanels } from "../editor/OwnPanels.tsx";
import { Panel } from "../editor/Panel.tsx";
import { Pick } from "./controls.tsx";
import { useFetched } from "./use-fetched.ts";

/** Null for a user who may not build forms. */
declare const vitrineData: { formsUrl: string | null };

interface EditProps {
  attributes: { id: number };
  setAttributes(change: { id: number }): void;
}

function Edit({ attributes: { id }, setAttributes }: EditProps): ReactElement {
  // Forms are built and edited in another tab.
  const [returns, countReturn] = useReducer((count: number) => count + 1, 0);
  useEffect(() => listen(document, "visibilitychange", () => document.hidden || countReturn()), []);
  const { data: forms, error } = useFetched<{ id: number; title: string }[]>("forms", returns);
  const page = id ? `post.php?action=edit&post=${id}` : "post-new.php?post_type=vitrine_form";
  const chooser = (
    <div className="vitrine-fields">
      {forms ? (
        <Pick
          label={__("Form", "vitrine")}
          options={[
            [
              "",
              forms.length
                ? __("Choose a form", "vitrine")
                : __("No form is published yet", "vitrine"),
            ],
            ...forms.map((form) => [String(form.id), form.title]),
          ]}
          value={String(id || "")}
          onChange={(chosen) => setAttributes({ id: Number(chosen ?? 0) })}
        />
      ) : (
        (error ?? <Spinner />)
      )}
      {vitrineData.formsUrl && (
        <ExternalLink href={vitrineData.formsUrl + page}>
          {id ? __("Edit this form", "vitrine") : __("Build a new form", "vitrine")}
        </ExternalLink>
      )}
    </div>
  );
  return (
    <div {...(useBlockProps() as object)}>
      <OwnPanels>
        {id > 0 && (
          <Panel open title={__("Settings", "vitrine")}>
            {chooser}
          </Panel>
        )}
      </OwnPanels>
      {id ? (
        <Disabled>
          <ServerSideRender block={metadata.name} attributes={{ id }} urlQueryArgs={{ returns }} />
        </Disabled>
      ) : (
        <Placeholder label={__("Form", "vitrine")}>{chooser}</Placeholder>
      )}
    </div>
  );
}

registerBlockType(metadata, { edit: Edit, save: () => null });
