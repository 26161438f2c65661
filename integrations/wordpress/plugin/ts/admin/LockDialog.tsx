import { Modal, TextControl } from "@wordpress/components";
import { __ } from "@wordpress/i18n";
import { type ReactElement, useState } from "react";
import { FileField } from "../fields/FileField.tsx";
import { CURRENT_STYLE } from "../fields/style.ts";
import { AccessFields } from "../locks/AccessFields.tsx";
import { deleteLock, type Lock, NEW_ACCESS, saveLock } from "../locks/api.ts";
import { TaskButton, TaskError } from "../locks/TaskButton.tsx";
import { useTask } from "../locks/use-task.ts";
import { Warnings } from "../locks/Warnings.tsx";

interface LockDialogProps {
  /** Absent for a new one. */
  lock?: Lock;
  onClose(changed: boolean): void;
}

export function LockDialog({ lock, onClose }: LockDialogProps): ReactElement {
  const [attributes, setAttributes] = useState(lock?.attributes ?? { url: "" });
  const [access, setAccess] = useState(
    lock ? { access: lock.access, roles: lock.roles } : NEW_ACCESS,
  );
  const task = useTask();
  const closing = (action: () => Promise<unknown>) => (): Promise<void> =>
    action().then(() => onClose(true));

  return (
    <Modal
      size="medium"
      title={lock ? __("Change locked embed", "vitrine") : __("New locked embed", "vitrine")}
      // The media library opens outside it, and must not close it.
      shouldCloseOnClickOutside={false}
      onRequestClose={() => onClose(false)}
    >
      <div className="vitrine-fields">
        <FileField
          label={__("Link or file", "vitrine")}
          types={["application", "video", "audio"]}
          value={attributes.url}
          // The other options belong to the link that they were set for.
          onChange={(url = "") =>
            setAttributes({
              ...(url === lock?.attributes.url && lock.attributes),
              url,
              title: attributes.title,
            })
          }
        />
        <TextControl
          {...CURRENT_STYLE}
          label={__("Title", "vitrine")}
          value={attributes.title ?? ""}
          onChange={(title) => setAttributes({ ...attributes, title })}
        />
        <AccessFields value={access} hasPassword={lock?.hasPassword} onChange={setAccess} />
        {attributes.url && <Warnings attributes={attributes} held={lock?.files} />}
        <TaskError task={task} />
        <div className="vitrine-buttons">
          <TaskButton
            task={task}
            action={closing(() => saveLock(lock?.id, { ...access, attributes }))}
          >
            {__("Save", "vitrine")}
          </TaskButton>
          {lock && lock.access !== "none" && (
            <TaskButton
              task={task}
              action={closing(() => saveLock(lock.id, { access: "none" }))}
              confirm={__(
                "This makes the embed and its files public at once, in every post that shows it.",
                "vitrine",
              )}
            >
              {__("Unlock for good", "vitrine")}
            </TaskButton>
          )}
          {lock && (
            <TaskButton
              task={task}
              action={closing(() => deleteLock(lock.id))}
              confirm={__(
                "Posts will show nothing in its place, and its files return to their public addresses.",
                "vitrine",
              )}
            >
              {__("Delete", "vitrine")}
            </TaskButton>
          )}
        </div>
      </div>
    </Modal>
  );
}
