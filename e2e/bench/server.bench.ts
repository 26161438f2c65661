import { randomUUID } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { changePlugin } from "../content.ts";
import type { Site } from "../site/site.ts";
import { type Row, repeat, shuffled, time } from "./measure.ts";
import { filePages, videoPage } from "./pages.ts";
import { call, compared, PLUGIN_OFF, render } from "./requests.ts";

const HELPER = `<?php /* Plugin Name: Benchmark */
add_action( 'rest_api_init', fn () => register_rest_route( 'bench', '/empty', [ 'methods' => 'POST', 'callback' => '__return_true', 'permission_callback' => '__return_true' ] ) );
add_filter( 'vitrine_events_per_minute', fn () => 10_000_000 );`;

const ROUNDS = 10;

/** Requests a second of each kind, over 4 connections. They take turns of a second. */
async function throughputs(...kinds: [url: string, body: () => string][]): Promise<number[]> {
  const totals = kinds.map(([url, body]) => ({ url, body, done: 0, ms: 0 }));
  await repeat(ROUNDS, async () => {
    for (const kind of shuffled(totals)) {
      const end = performance.now() + 1000;
      const connection = async (): Promise<void> => {
        for (; performance.now() < end; kind.done++) await call(kind.url, kind.body());
      };
      kind.ms += await time(() => Promise.all(Array.from({ length: 4 }, connection)));
    }
  });
  return totals.map(({ done, ms }) => (1000 * done) / ms);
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
  const batch = (): string =>
    JSON.stringify({
      events: Array.from({ length: 10 }, () => ({ id: `${randomUUID()}.1`, ...event })),
    });
  const [empty = 0, ones = 0, tens = 0] = await throughputs(
    [`${site.url}/wp-json/bench/empty`, () => "{}"],
    [track, () => JSON.stringify({ ...event, session_id: randomUUID() })],
    [track, batch],
  );
  const shared = {
    unit: "events/s",
    reference: ["an empty REST route", empty],
  } satisfies Partial<Row>;
  yield { what: "Tracking, one event a request", ours: ones, ...shared };
  yield { what: "Tracking, ten events a request", ours: 10 * tens, ...shared };
}
