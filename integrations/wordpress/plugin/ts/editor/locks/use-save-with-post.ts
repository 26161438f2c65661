import { dispatch, select } from "@wordpress/data";
import { addFilter, removeFilter } from "@wordpress/hooks";
import { useEffect, useRef } from "react";

const HOOK = "editor.preSavePost";

interface Editor {
  getEditedPostContent(): string;
  editPost(edits: object, options: { undoIgnore: true }): void;
}

const editPost = (edits: object): void =>
  (dispatch("core/editor") as Editor).editPost(edits, { undoIgnore: true });

/**
 * Has `save` run before the post is saved, by whatever button or key, and its failure stop that.
 * The site editor saves in another way, and there the block's own button has to do.
 */
export function useSaveWithPost(
  clientId: string,
  save: (() => Promise<unknown>) | undefined,
): void {
  const latest = useRef(save);
  latest.current = save;
  const isWaiting = Boolean(save);
  useEffect(() => {
    if (!isWaiting || !select("core/edit-post")) return;
    const name = `vitrine/lock-${clientId}`;
    addFilter(HOOK, name, async (edits: object, { isAutosave }: { isAutosave?: boolean }) => {
      if (isAutosave) return edits;
      await latest.current?.();
      const content = (select("core/editor") as unknown as Editor).getEditedPostContent();
      editPost({ content });
      return { ...edits, content };
    });
    // A post without an edit of its own cannot be saved. The server ignores this one.
    editPost({ [name]: true });
    return () => {
      removeFilter(HOOK, name);
      editPost({ [name]: undefined });
    };
  }, [clientId, isWaiting]);
}
