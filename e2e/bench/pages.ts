import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";
import { block, publish } from "../content.ts";
import type { Site } from "../site/site.ts";
import { ROOT } from "../site/system.ts";
import { coreBlock, videoIds } from "./measure.ts";

// As on the plain page, so that the difference is the videos alone.
const PARAGRAPH = "<!-- wp:paragraph --><p>A page for measuring.</p><!-- /wp:paragraph -->";

export type Kind = "vitrine" | "core" | "lite";

/** Publishes a page of new YouTube videos, drawn by us, by core, or by lite-youtube-embed. */
export async function videoPage(
  site: Site,
  kind: Kind,
  count: number,
): Promise<{ id: number; url: string }> {
  const ids = videoIds(count);
  const links = ids.map((id) => `https://www.youtube.com/watch?v=${id}`);
  const content = {
    vitrine: () => links.map((link) => block(link)).join(""),
    core: () => links.map(coreBlock).join(""),
    lite: () =>
      `<!-- wp:html -->${liteAssets(site)}${ids.map((id) => `<lite-youtube videoid="${id}"></lite-youtube>`).join("")}<!-- /wp:html -->`,
  }[kind]();
  const page = await publish(site, PARAGRAPH + content);
  await site.php(
    "while ( Vitrine\\Embeds\\Records::due( 1 ) ) { Vitrine\\Embeds\\Background::run(); }",
  );
  // Core fills its cache on the first view.
  await (await fetch(page.url)).text();
  return page;
}

function liteAssets(site: Site): string {
  const minified = (loader: "js" | "css"): string =>
    transformSync(
      readFileSync(
        join(ROOT, `node_modules/lite-youtube-embed/src/lite-yt-embed.${loader}`),
        "utf8",
      ),
      { loader, minify: true },
    ).code;
  writeFileSync(join(site.wordpress, "lite.js"), minified("js"));
  return `<style>${minified("css")}</style><script defer src="/lite.js"></script>`;
}
