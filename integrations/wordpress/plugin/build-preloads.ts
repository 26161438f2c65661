import { readFile, writeFile } from "node:fs/promises";
import { posix } from "node:path";
import type { Metafile } from "esbuild";

type Outputs = Metafile["outputs"];

const imported = (outputs: Outputs, file: string, kind: string): string[] =>
  (outputs[file]?.imports ?? []).filter((each) => each.kind === kind).map(({ path }) => path);

/** All that has to arrive before a file can run. */
function needs(outputs: Outputs, file: string): Set<string> {
  const all = new Set(imported(outputs, file, "import-statement"));
  for (const each of all)
    for (const more of imported(outputs, each, "import-statement")) all.add(more);
  return all;
}

/** As page code: has the browser fetch some modules, named from the file that holds it. */
const preload = (paths: string[]): string =>
  `${JSON.stringify(paths)}.forEach(p=>document.head.append(Object.assign(document.createElement("link"),{rel:"modulepreload",href:new URL(p,import.meta.url)})))`;

/**
 * Has each `import()` between split files ask at once for all that its file imports in turn. A
 * browser would otherwise learn of those a round trip later.
 */
export async function addPreloads({ outputs }: Metafile): Promise<void> {
  for (const file of Object.keys(outputs)) {
    const fromHere = (path: string): string => `./${posix.relative(posix.dirname(file), path)}`;
    const has = needs(outputs, file);
    let code = await readFile(file, "utf8");
    for (const target of new Set(imported(outputs, file, "dynamic-import"))) {
      const missing = [...needs(outputs, target)].filter((each) => !has.has(each));
      const call = `import("${fromHere(target)}")`;
      if (missing.length)
        code = code.replaceAll(call, `(${preload(missing.map(fromHere))},${call})`);
    }
    await writeFile(file, code);
  }
}

/** The chunks that a widget imports, with those of the part named `lazy` that it goes on to load. */
export function chunksOf({ outputs }: Metafile, widget: string, lazy?: string): string[] {
  const entry = `build/${widget}.js`;
  const part = imported(outputs, entry, "dynamic-import").find((file) =>
    file.startsWith(`build/chunks/${lazy}-`),
  );
  if (lazy && !part) throw new Error(`${entry} imports no ${lazy}.`);
  const files = [...needs(outputs, entry), ...(part ? [part, ...needs(outputs, part)] : [])];
  return [...new Set(files)].map((file) => posix.relative("build", file));
}
