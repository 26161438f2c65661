import { dispatch } from "@wordpress/data";
import { __ } from "@wordpress/i18n";
import { type ReactNode, useState } from "react";
import { AccessFields } from "../../locks/AccessFields.tsx";
import { type Access, saveLock } from "../../locks/api.ts";
import { TaskButton, TaskError } from "../../locks/TaskButton.tsx";
import { useTask } from "../../locks/use-task.ts";
import type { EditProps } from "../embed/EmbedEditor.tsx";
import { forgetPreviews } from "../embed/use-preview.ts";
import { Panel } from "../Panel.tsx";
import { BlockWarnings } from "./BlockWarnings.tsx";
import { contentOf, onlyLock } from "./split.ts";
import { useSaveWithPost } from "./use-save-with-post.ts";

interface Blocks {
  selectBlock(clientId: string): void;
}

/** What locks an embed that is open. The block holds the choice, since a panel goes with the selection. */
export function useNewLock({ attributes, setAttributes, clientId }: EditProps): {
  status: ReactNode;
  lockPanel: ReactNode;
} {
  const [access, setAccess] = useState<Access>({ access: "none", roles: [] });
  const task = useTask();
  const isWanted = access.access !== "none";
  const lock = async (): Promise<void> => {
    const { id } = await saveLock(undefined, { ...access, attributes: contentOf(attributes) });
    // After an undo the block must learn that its file is gone.
    forgetPreviews();
    setAttributes(onlyLock(attributes, id));
  };
  useSaveWithPost(clientId, isWanted ? lock : undefined);

  // The button is about to go, and selecting the block gives that the focus.
  const lockNow = (): Promise<void> =>
    lock().then(() => (dispatch("core/block-editor") as Blocks).selectBlock(clientId));
  const button = (
    <TaskButton task={task} action={lockNow}>
      {__("Lock this embed", "vitrine")}
    </TaskButton>
  );
  return {
    status: isWanted && (
      <div className="vitrine-editor-lock">
        <span role="status">
          <strong>{__("Not locked yet.", "vitrine")}</strong> {task.error}
        </span>
        {button}
      </div>
    ),
    lockPanel: (
      <Panel open={isWanted} title={__("Lock", "vitrine")}>
        <AccessFields offersEveryone value={access} onChange={setAccess} />
        {isWanted && (
          <>
            <BlockWarnings attributes={contentOf(attributes)} clientId={clientId} />
            <div>{button}</div>
            <TaskError task={task} />
          </>
        )}
      </Panel>
    ),
  };
}
