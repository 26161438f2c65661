import { select } from "@wordpress/data";
import type { ReactElement } from "react";
import { Warnings } from "../../locks/Warnings.tsx";

interface Blocks {
  getClientIdsWithDescendants(): string[];
  getBlockAttributes(clientId: string): object;
}

/** The warnings for a block, which also look at the other blocks of the post as they now stand. */
export function BlockWarnings({
  attributes,
  held,
  clientId,
}: {
  held?: string[];
  attributes: object;
  clientId: string;
}): ReactElement {
  const editor = select("core/editor") as unknown as { getCurrentPostId(): unknown } | undefined;
  const otherBlocks = (): string => {
    const blocks = select("core/block-editor") as unknown as Blocks;
    const others = blocks.getClientIdsWithDescendants().filter((id) => id !== clientId);
    return JSON.stringify(others.map((id) => blocks.getBlockAttributes(id)));
  };
  return (
    <Warnings
      attributes={attributes}
      held={held}
      postId={Number(editor?.getCurrentPostId()) || 0}
      restOfPost={otherBlocks}
    />
  );
}
