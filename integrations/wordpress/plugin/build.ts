import { readdirSync, readFileSync } from "node:fs";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { VIEW_LABELS } from "@vitrine/embed-widgets/documents/views";
import { AD_LABELS } from "@vitrine/embed-widgets/dom";
import { FEED_LABELS, FEED_RULES, PRESETS, PROVIDERS } from "@vitrine/embed-widgets/feeds/data";
import { GATE_MESSAGES } from "@vitrine/embed-widgets/gate/dom";
import googleRules from "@vitrine/embed-widgets/google-rules.json" with { type: "json" };
import { copyPdfAssets } from "@vitrine/embed-widgets/pdf-assets";
import { DEFAULT_FLAGS, PLAYER_LABELS } from "@vitrine/player/dom";
import { MOTION_RULES } from "@vitrine/theme-kit/motion/dom";
import { STICKY_RULES } from "@vitrine/theme-kit/sticky/dom";
import {
  bundle,
  CHUNK,
  fromWordPress,
  hash,
  lazyFiles,
  manifest,
  removeUnasked,
  SHARING_CHUNKS,
  sources,
} from "./build-bundle.ts";
import { chunksOf } from "./build-preloads.ts";
import { providersByDomain } from "./build-providers.ts";
import { FORM_DATA, FORM_SCRIPTS, RICH_PARTS } from "./ts/forms/built.ts";
import { linkTo } from "./ts/popups/links.ts";

process.chdir(import.meta.dirname);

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

/** The files of a folder, by name without the extension. */
const filesIn = (folder: string): Record<string, string> =>
  Object.fromEntries(
    readdirSync(folder).map((file) => [file.replace(/\..*/, ""), `${folder}/${file}`]),
  );

const [light, withReact] = [filesIn("ts/public/widgets"), filesIn("ts/public/react-widgets")];
await bundle({ ...light, popup: "ts/popups/views/popup.ts" }, CHUNK);
const split = await bundle(
  { ...withReact, lightbox: "ts/popups/views/lightbox.ts" },
  SHARING_CHUNKS,
);
const widgets = Object.keys({ ...light, ...withReact });
const versionOf = (names: string[]): string =>
  JSON.stringify(hash(names.map((name) => manifest[`${name}.js`]?.version).join()));
await bundle(filesIn("ts/popups/page"), {
  define: { VERSION: versionOf(["popup", "lightbox"]) },
});
await bundle(
  { loader: "ts/public/loader.ts", "loader-tracker": "ts/public/loader-tracker.ts" },
  {
    plugins: [lazyFiles],
    // The built tracker has its own copy of the helpers that the loader uses too.
    alias: { "@vitrine/tracker/dom": "../../../packages/tracker/src/dom/index.ts" },
    // Names that never leave this file: none is in a payload, a chunk's contract or the DOM.
    mangleProps:
      /^(?:waking|awake|heldAt|unmount|failures|createId|setHidden|newPage|setVisibility|intersecting|percentage|coverage|clock|flush|record)$/,
    define: {
      WIDGETS: JSON.stringify(widgets.join(" ")),
      VERSION: versionOf(widgets),
    },
  },
);
await bundle({ visitor: "ts/analytics/page/visitor.ts" }, CHUNK);
await bundle(
  { "visitor-choice": "ts/analytics/page/visitor-choice.ts" },
  { define: { VERSION: versionOf(["visitor"]) } },
);
await bundle(filesIn("ts/blocks/page"));
await bundle(filesIn("ts/header/page"));
await bundle(filesIn("ts/public/styles"));
await bundle(filesIn("ts/effects/page"));
await bundle({ welcome: "ts/welcome.css" });
await bundle(
  {
    "popup-editor": "ts/popups/editor/index.tsx",
    "popup-actions": "ts/popups/editor/actions.tsx",
    "popups-explain": "ts/popups/explain.ts",
    "header-editor": "ts/header/editor/index.tsx",
    "effects-editor": "ts/effects/editor/index.tsx",
    editor: "ts/editor/index.ts",
    "post-switch": "ts/editor/post-switch.tsx",
    admin: "ts/admin/index.tsx",
    analytics: "ts/analytics/dashboard/index.tsx",
    "feed-editor": "ts/feeds/editor.ts",
    "blocks-editor": "ts/blocks/editor/index.ts",
    connections: "ts/feeds/connections.tsx",
    ...FORM_SCRIPTS,
  },
  { plugins: [fromWordPress, lazyFiles] },
);
await removeUnasked();
await copyPdfAssets("build/pdfjs");

const blocks = Object.entries(filesIn("blocks")).map(([name, folder]) => [
  name,
  JSON.parse(readFileSync(`${folder}/block.json`, "utf8")),
]);
const pdfVersion = hash(readFileSync("build/pdfjs/pdf.js"));
const viewer = chunksOf(split, "document", "documents");
await writePhp("preloads", {
  feed: chunksOf(split, "feed"),
  form: [`forms-validation-extras.js?ver=${manifest["forms-validation-extras.js"]?.version}`],
  lightbox: chunksOf(split, "lightbox"),
  office: viewer,
  pdf: [...viewer, `pdfjs/pdf.js?ver=${pdfVersion}`],
  ...Object.fromEntries(
    Object.entries(RICH_PARTS).map(([type, part]) => [type, chunksOf(split, "form-field", part)]),
  ),
});
await writeFile("build/.sources.json", JSON.stringify(sources));
await writePhp("manifest", manifest);
await writePhp("blocks", Object.fromEntries(blocks));
// Core translates nothing of a block without a text domain.
await writePhp(
  "blocks-unlabelled",
  Object.fromEntries(blocks.map(([name, { textdomain: _, ...block }]) => [name, block])),
);
await writePhp("packages", {
  popupLinks: {
    close: linkTo("popup:close"),
    never: linkTo("popup:close", { do_not_show_again: true }),
  },
  flags: DEFAULT_FLAGS,
  pdfVersion,
  labels: {
    player: PLAYER_LABELS,
    ad: AD_LABELS,
    viewer: VIEW_LABELS,
    gate: GATE_MESSAGES,
    feed: FEED_LABELS,
  },
});
await writePhp("feeds", { FEED_RULES, PRESETS, PROVIDERS });
await writePhp("effects", { sticky: STICKY_RULES, motion: MOTION_RULES });
await writePhp("forms", FORM_DATA);
await writePhp("google-rules", googleRules);
await writePhp("oembed-providers", providersByDomain());
