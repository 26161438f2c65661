import { useBlockProps } from "@wordpress/block-editor";
import { Placeholder, Spinner } from "@wordpress/components";
import { __ } from "@wordpress/i18n";
import type { ReactElement } from "react";
import { ACCESS_NAMES, AccessFields } from "../../locks/AccessFields.tsx";
import type { Lock } from "../../locks/api.ts";
import { TaskButton, TaskError } from "../../locks/TaskButton.tsx";
import { useTask } from "../../locks/use-task.ts";
import { type EditProps, EmbedEditor } from "../embed/EmbedEditor.tsx";
import { forgetPreviews } from "../embed/use-preview.ts";
import { Panel } from "../Panel.tsx";
import { BlockWarnings } from "./BlockWarnings.tsx";
import { contentOf, EMPTY } from "./split.ts";
import { type LockState, useLock } from "./use-lock.ts";
import { useSaveWithPost } from "./use-save-with-post.ts";

/** The block's usual editor, over a lock's record. */
function Loaded({
  lock,
  saved,
  ...props
}: EditProps & { lock: LockState; saved: Lock }): ReactElement {
  const task = useTask();
  const content = { ...EMPTY, ...lock.edited.attributes };
  useSaveWithPost(props.clientId, lock.dirty ? lock.save : undefined);

  const unlock = async (): Promise<void> => {
    lock.edit({ access: "none" });
    await lock.save().catch((error) => {
      lock.edit({ access: saved.access });
      throw error;
    });
    forgetPreviews();
    props.setAttributes({ ...content, locked: undefined });
  };
  const saveButton = lock.dirty && (
    <TaskButton task={task} action={lock.save}>
      {__("Save locked embed", "vitrine")}
    </TaskButton>
  );

  return (
    <EmbedEditor
      {...props}
      onReplace={undefined}
      attributes={{ ...props.attributes, ...content }}
      setAttributes={(changes) => lock.edit({ attributes: { ...content, ...contentOf(changes) } })}
      preview={{ href: null, problem: null, embed: saved.embed, message: saved.message }}
      refresh={lock.reload}
      status={
        <div className="vitrine-editor-lock">
          <span role="status">
            <strong>
              {saved.access === "none" ? __("Unlocked:", "vitrine") : __("Locked:", "vitrine")}
            </strong>{" "}
            {ACCESS_NAMES[saved.access]}.{" "}
            {lock.dirty &&
              __(
                "Once they are saved, your changes show here and in every copy of this block.",
                "vitrine",
              )}{" "}
            {task.error}
          </span>
          {saveButton}
        </div>
      }
      lockPanel={
        <Panel open title={__("Lock", "vitrine")}>
          <AccessFields
            value={lock.edited}
            hasPassword={saved.hasPassword}
            onChange={({ access, roles, password }) =>
              lock.edit({ access, roles, password: password || undefined })
            }
          />
          <BlockWarnings held={saved.files} attributes={content} clientId={props.clientId} />
          <div className="vitrine-buttons">
            {saveButton}
            <TaskButton
              task={task}
              action={unlock}
              confirm={__(
                "This makes the embed and its files public at once, in every post that shows it.",
                "vitrine",
              )}
            >
              {__("Unlock for good", "vitrine")}
            </TaskButton>
          </div>
          <TaskError task={task} />
        </Panel>
      }
    />
  );
}

function Waiting({ loading }: { loading: boolean }): ReactElement {
  const unreadable = __(
    "It could not be loaded. It may have been deleted, and only its author or an editor can open it.",
    "vitrine",
  );
  return (
    <figure {...useBlockProps()}>
      <Placeholder
        label={__("Locked embed", "vitrine")}
        instructions={loading ? undefined : unreadable}
      >
        {loading && <Spinner />}
      </Placeholder>
    </figure>
  );
}

export function LockedEditor({ id, ...props }: EditProps & { id: string }): ReactElement {
  const lock = useLock(id);
  return lock.saved ? (
    <Loaded {...props} lock={lock} saved={lock.saved} />
  ) : (
    <Waiting loading={lock.loading} />
  );
}
