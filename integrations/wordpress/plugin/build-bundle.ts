import { createHash } from "node:crypto";
import { readFile, rm } from "node:fs/promises";
import { basename, dirname } from "node:path";
import { type BuildOptions, build, type Metafile, type Plugin } from "esbuild";
import { addPreloads } from "./build-preloads.ts";

const OUTPUT: BuildOptions = {
  bundle: true,
  minify: true,
  charset: "utf8",
  target: ["es2022", "safari16"],
};

export const hash = (content: string | Buffer): string =>
  createHash("sha256").update(content).digest("hex").slice(0, 10);

const asked = new Set<string>();

/** The source files that went into each built file. */
export const sources: Record<string, string[]> = {};

export const manifest: Record<string, { version: string; dependencies: string[] }> = {};

/** The script handle and global under which wp-admin provides a module. */
function provided(name: string): { handle: string; global: string } {
  if (name === "react") return { handle: "react", global: "React" };
  if (name === "react/jsx-runtime")
    return { handle: "react-jsx-runtime", global: "ReactJSXRuntime" };
  if (name.startsWith("react-dom")) return { handle: "react-dom", global: "ReactDOM" };
  const slug = name.replace("@wordpress/", "");
  const property = slug.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
  return { handle: `wp-${slug}`, global: `wp.${property}` };
}

export const fromWordPress: Plugin = {
  name: "from-wordpress",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^(?:@wordpress\/|react(?:-dom)?(?:\/|$))/ }, ({ path }) => ({
      path,
      namespace: "wp",
    }));
    onLoad({ filter: /./, namespace: "wp" }, ({ path }) => ({
      contents: `module.exports = window.${provided(path).global}`,
    }));
  },
};

/**
 * File names never change, and a hash of the content goes in the query. So a page that was cached
 * before an update still finds every file that it asks for.
 */
export async function bundle(
  entryPoints: Record<string, string>,
  options: BuildOptions = {},
): Promise<Metafile> {
  const { metafile } = await build({
    entryPoints,
    outdir: "build",
    ...OUTPUT,
    logOverride: { "ignored-bare-import": "silent" },
    ...options,
    metafile: true,
  });
  if (options.splitting) await addPreloads(metafile);
  for (const [file, { inputs, imports }] of Object.entries(metafile.outputs)) {
    for (const { path } of imports) asked.add(basename(path).replace(/\.js.*/, ""));
    sources[file] = Object.keys(inputs).filter((input) => inputs[input]?.bytesInOutput);
    const modules = Object.keys(inputs).filter((input) => input.startsWith("wp:"));
    manifest[basename(file)] = {
      version: hash(await readFile(file)),
      dependencies: [...new Set(modules.map((input) => provided(input.slice(3)).handle))],
    };
  }
  return metafile;
}

const lazy = new Map<string, Promise<Metafile>>();

/**
 * Builds what a package imports on demand as a file of its own. It shares no chunk with the file that
 * asks for it, since that would be one more request in a row.
 */
export const lazyFiles: Plugin = {
  name: "lazy-files",
  setup({ onResolve, resolve }) {
    onResolve({ filter: /./ }, async ({ kind, path, resolveDir }) => {
      if (kind !== "dynamic-import") return;
      const file = (await resolve(path, { kind: "import-statement", resolveDir })).path;
      const name = `${/packages\/([\w-]+)/.exec(file)?.[1] ?? basename(dirname(file))}-${basename(file).replace(/(?:-[A-Z\d]{8})?\.\w+$/, "")}`;
      if (!lazy.has(name)) lazy.set(name, bundle({ [name]: file }, CHUNK));
      await lazy.get(name);
      return { path: `./${name}.js?ver=${manifest[`${name}.js`]?.version}`, external: true };
    });
  },
};

/** Removes the files that were built for an import which turned out to be unused. */
export async function removeUnasked(): Promise<void> {
  for (const name of lazy.keys()) if (!asked.has(name)) await rm(`build/${name}.js`);
}

/** A chunk brings its styles along, in a form that a strict Content-Security-Policy allows. */
const adoptedStyles: Plugin = {
  name: "adopted-styles",
  setup({ onLoad }) {
    onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { outputFiles } = await build({ ...OUTPUT, entryPoints: [path], write: false });
      const css = JSON.stringify(outputFiles?.[0]?.text);
      return {
        contents: `const sheet = new CSSStyleSheet(); sheet.replaceSync(${css}); document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];`,
      };
    });
  },
};

/** video.js carries a sprite of icons that our skin never asks for. */
const withoutSprite: Plugin = {
  name: "without-sprite",
  setup({ onLoad }) {
    onLoad({ filter: /[\\/]video\.(?:core\.novtt|es)\.js$/ }, async ({ path }) => ({
      contents: (await readFile(path, "utf8")).replace(/var icons = "<svg.*/, 'var icons = "";'),
    }));
  },
};

/** The options for code that a public page loads on demand. */
export const CHUNK: BuildOptions = {
  format: "esm",
  plugins: [lazyFiles, adoptedStyles, withoutSprite],
};

/** The options for widgets that must share what they import, as React has to be. Their chunks are named by content. */
export const SHARING_CHUNKS: BuildOptions = {
  format: "esm",
  splitting: true,
  chunkNames: "chunks/[name]-[hash]",
  plugins: [adoptedStyles, withoutSprite],
};
