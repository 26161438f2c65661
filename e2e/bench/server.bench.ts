import { randomUUID } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { changePlugin } from "../content.ts";
import type { Site } from "../site/site.ts";
import type { Row } from "./measure.ts";
import { filePages, videoPage } from "./pages.ts";
import { call, compared, PLUGIN_OFF, render } from "./requests.ts";

const HELPER = `<?php /* Plugin Name: Benchmark */
add_action( 'rest_api_init', fn () => register_rest_route( 'bench', '/empty', [ 'methods' => 'POST', 'callback' => '__return_true', 'permission_callback' => '__return_true' ] ) );
add_filter( 'vitrine_events_per_minute', fn () => 10_000_000 );`;

/** Requests a second over 4 connections, for 4 seconds. */
async function throughput(url: string, body: () => string): Promise<number> {
  const end = performance.now() + 4000;
  let done = 0;
  await Promise.all(
    Array.from({ length: 4 }, async () => {
      for (; performance.now() < end; done++) await call(url, body());
    }),
  );
  return done / 4;
}

export async function* rows(site: Site): AsyncGenerator<Row> {
  const bench = (name: string): string => `${site.url}/bench/${name}/`;
  const { plain, off, everything } = await render(
    site,
    { plain: bench("plain"), off: bench("plain") + PLUGIN_OFF, everything: bench("everything") },
    301,
  );
  yield* compared("the plain page", plain, "plugin off", off);
  yield* compared("`everything`", everything, "the plain page", plain);

  for (const count of [1, 20, 200]) {
    const { ours, core } = await render(
      site,
      {
        ours: (await videoPage(site, "vitrine", count)).url,
        core: (await videoPage(site, "core", count)).url + PLUGIN_OFF,
      },
      31,
    );
    yield* compared(`${count} YouTube video(s)`, ours, "core's Embed block", core);
  }
  for (const [kind, name] of [
    ["video", "Video"],
    ["pdf", "File"],
  ] as const) {
    for (const count of [5, 50]) {
      const pages = await filePages(site, kind, count);
      const { ours, core } = await render(site, { ...pages, core: pages.core + PLUGIN_OFF }, 31);
      yield* compared(
        `${count} ${kind === "pdf" ? "PDFs" : "video files"}`,
        ours,
        `core's ${name} block`,
        core,
      );
    }
  }

  writeFileSync(join(site.wordpress, "wp-content/plugins/bench.php"), HELPER);
  await changePlugin(site, "activate_plugin", "bench.php");
  const page = await videoPage(site, "vitrine", 1);
  const contentId = /data-source-id="([^"]+)/.exec(await (await fetch(page.url)).text())?.[1];
  const event = {
    content_id: contentId,
    interaction_type: "impression",
    post_id: page.id,
    page_url: page.url,
    original_referrer: "https://www.example.com/",
    interaction_data: { embed_type: "youtube", viewport_percentage: 100 },
  };
  const track = `${site.url}/wp-json/vitrine/v1/analytics/track?tz=Europe/Lisbon`;
  const reference: Row["reference"] = [
    "an empty REST route",
    await throughput(`${site.url}/wp-json/bench/empty`, () => "{}"),
  ];
  const batch = (): string =>
    JSON.stringify({
      events: Array.from({ length: 10 }, () => ({ id: `${randomUUID()}.1`, ...event })),
    });
  yield {
    what: "Tracking, one event a request",
    unit: "events/s",
    ours: await throughput(track, () => JSON.stringify({ ...event, session_id: randomUUID() })),
    reference,
  };
  yield {
    what: "Tracking, ten events a request",
    unit: "events/s",
    ours: 10 * (await throughput(track, batch)),
    reference,
  };
}
