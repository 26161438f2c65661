import { createHash } from "node:crypto";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import googleRules from "@vitrine/embed-widgets/google-rules.json" with { type: "json" };
import { type BuildOptions, build, type Plugin } from "esbuild";
import embedBlock from "./blocks/embed/block.json" with { type: "json" };
import { providersByDomain } from "./build-providers.ts";

process.chdir(import.meta.dirname);

const manifest: Record<string, { version: string; dependencies: string[] }> = {};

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

const fromWordPress: Plugin = {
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
async function bundle(
  entryPoints: Record<string, string>,
  options: BuildOptions = {},
): Promise<void> {
  const { metafile } = await build({
    entryPoints,
    outdir: "build",
    bundle: true,
    minify: true,
    charset: "utf8",
    target: ["es2022", "safari16"],
    metafile: true,
    logOverride: { "ignored-bare-import": "silent" },
    ...options,
  });
  for (const [file, { inputs }] of Object.entries(metafile?.outputs ?? {})) {
    const modules = Object.keys(inputs).filter((input) => input.startsWith("wp:"));
    manifest[basename(file)] = {
      version: createHash("sha256")
        .update(await readFile(file))
        .digest("hex")
        .slice(0, 10),
      dependencies: [...new Set(modules.map((input) => provided(input.slice(3)).handle))],
    };
  }
}

function toPhp(value: unknown): string {
  if (typeof value === "string") return `'${value.replace(/['\\]/g, "\\$&")}'`;
  if (Array.isArray(value)) return `[${value.map(toPhp).join(",")}]`;
  if (!value || typeof value !== "object") return String(value);
  return `[${Object.entries(value).map(([key, item]) => `${toPhp(key)}=>${toPhp(item)}`)}]`;
}

/** Data goes out as PHP, which the opcode cache keeps in memory. */
const writePhp = (name: string, data: unknown): Promise<void> =>
  writeFile(`build/${name}.php`, `<?php return ${toPhp(data)};\n`);

await rm("build", { recursive: true, force: true });
await mkdir("build");

const widgets = { embed: "ts/public/widgets/embed.ts" };
await bundle(widgets, { format: "esm" });
const chunks = Object.keys(widgets).map((name) => [name, manifest[`${name}.js`]?.version]);
await bundle(
  { loader: "ts/public/loader.ts", "loader-tracker": "ts/public/loader-tracker.ts" },
  { define: { CHUNK_VERSIONS: JSON.stringify(Object.fromEntries(chunks)) } },
);
await bundle({ embed: "ts/public/widgets/embed.css" });
await bundle(
  {
    editor: "ts/editor/index.ts",
    "post-switch": "ts/editor/post-switch.tsx",
    admin: "ts/admin/index.tsx",
  },
  { plugins: [fromWordPress] },
);

await writePhp("manifest", manifest);
await writePhp("blocks", { embed: embedBlock });
await writePhp("google-rules", googleRules);
await writePhp("oembed-providers", providersByDomain());
