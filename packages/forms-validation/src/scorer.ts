import { ZxcvbnFactory } from "@zxcvbn-ts/core";
import { adjacencyGraphs, dictionary } from "@zxcvbn-ts/language-common";

// Every runtime has it, though the language's own library does not.
declare function setTimeout(next: (value?: unknown) => void): unknown;

/**
 * A module of its own, so that the scorer and its dictionary load as one chunk. Unpacking the words
 * and ranking them are separate tasks, and a key that is pressed meanwhile waits for only one.
 */
export const scorer: Promise<ZxcvbnFactory> = new Promise((next) => setTimeout(next)).then(
  () => new ZxcvbnFactory({ dictionary, graphs: adjacencyGraphs, l33tMaxSubstitutions: 16 }),
);
