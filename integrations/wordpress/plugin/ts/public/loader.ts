import { scrollToHashParameter } from "@vitrine/embed-widgets/dom";
import { boot } from "./boot.ts";
import { createChunkLoader } from "./chunks.ts";
import { wakeShells } from "./shells.ts";

/** Set by the build: a content hash for each widget. */
declare const CHUNK_VERSIONS: Record<string, string>;

boot<{ base: string }>("loader", ({ base }) => {
  wakeShells(createChunkLoader(base, CHUNK_VERSIONS));
  // Started late, or after a reload, it leaves the visitor where they are.
  if (location.search.includes("hash=") && !scrollY) scrollToHashParameter();
});
