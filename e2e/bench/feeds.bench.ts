import { type Browser, chromium, type Page } from "@playwright/test";
import { startApp } from "../app.ts";
import { CHROMIUM } from "../browser.ts";
import { publish } from "../content.ts";
import type { Site } from "../site/site.ts";
import { median, type Row, repeat } from "./measure.ts";
import { onPhone } from "./phone.ts";
import { call, compared, latency, render } from "./requests.ts";

const RUNS = 3;
const SAMPLES = { samples: "e2e/stand-ins/samples" };

type Steps = Record<string, (page: Page) => Promise<unknown>>;

const tap = (selector: string) => (page: Page) => page.locator(selector).first().tap();
const press = (key: string) => (page: Page) => page.keyboard.press(key);

/** Each step's longest event, from input to the next paint, as INP counts it. Under 16 ms reads as 16. */
async function latencies(browser: Browser, url: string, steps: Steps): Promise<number[]> {
  const runs = await repeat(RUNS, () =>
    onPhone(browser, async (page) => {
      await page.goto(url);
      await page.locator("a:has(img)").first().focus();
      await page.waitForTimeout(1500);
      await page.evaluate(
        "window.seen = []; new PerformanceObserver((list) => seen.push(...list.getEntries())).observe({ type: 'event', durationThreshold: 16 })",
      );
      const times: number[] = [];
      for (const step of Object.values(steps)) {
        await step(page);
        await page.waitForTimeout(600);
        times.push(
          await page.evaluate(
            "Math.max(16, ...seen.splice(0).filter((each) => each.interactionId).map((each) => each.duration))",
          ),
        );
      }
      return times;
    }),
  );
  return Object.keys(steps).map((_, place) => median(runs.map((run) => run[place] ?? 0)));
}

async function* lightbox(browser: Browser): AsyncGenerator<Row> {
  const [ours, theirs] = [
    await startApp("e2e/apps/feeds.tsx", SAMPLES),
    await startApp("e2e/apps/feeds-photoswipe.ts", SAMPLES),
  ];
  const steps = { open: tap("a:has(img)"), next: press("ArrowRight"), close: press("Escape") };
  try {
    for (const count of [12, 500]) {
      const path = `/?props={"count":${count}}`;
      const [own, peer] = [
        await latencies(browser, ours.url + path, steps),
        await latencies(browser, theirs.url + path, steps),
      ];
      for (const [place, step] of Object.keys(steps).entries())
        yield {
          what: `Lightbox, ${count} items: ${step}`,
          ours: own[place] ?? 0,
          unit: "ms",
          reference: ["PhotoSwipe", peer[place] ?? 0],
        };
    }
  } finally {
    await Promise.all([ours.stop(), theirs.stop()]);
  }
}

async function* wordPress(browser: Browser, site: Site): AsyncGenerator<Row> {
  const fetching = (url: string): Promise<number> => latency(() => call(url));
  const pageOf = async (url: string, more: object): Promise<string> =>
    (await publish(site, `<!-- wp:vitrine/feed ${JSON.stringify({ url, ...more })} /-->`)).url;
  await site.php(`
    add_filter( 'wp_image_editors', '__return_empty_array' );
    Vitrine\\Feeds\\Connections::connect( 'facebook', 'sample-facebook-token' );
    Vitrine\\Feeds\\Refresh::run( Vitrine\\Feeds\\Store::obtain( Vitrine\\Feeds\\Link::read( '@large500' ) ), 120 );`);

  for (const [name, link] of Object.entries({ 18: "@sample.studio", 500: "@large500" })) {
    const url = await pageOf(link, {});
    const { ours, plain } = await render(
      site,
      { ours: url, plain: `${site.url}/bench/plain/` },
      31,
    );
    yield* compared(`12 of ${name} posts`, ours, "the plain page", plain);
    const route = /pageUrl&quot;:&quot;(.*?)&quot;/.exec(await (await fetch(url)).text())?.[1];
    yield {
      what: `REST page of ${name} posts`,
      ours: await fetching(`${route}&pagetoken=17900005`),
      unit: "ms",
      reference: ["core's types route", await fetching(`${site.url}/wp-json/wp/v2/types/post`)],
    };
    const previews = await site.php<number[]>(`
      wp_set_current_user( 1 );
      $request = new WP_REST_Request( 'POST', '/vitrine/v1/feeds/preview' );
      $request->set_body_params( [ 'attributes' => [ 'url' => '${link}' ] ] );
      return array_map( function () use ( $request ) { wp_cache_flush(); $start = hrtime( true ); rest_do_request( $request ); return ( hrtime( true ) - $start ) / 1e6; }, range( 1, 9 ) );`);
    yield { what: `Editor preview of ${name} posts, in PHP`, ours: median(previews), unit: "ms" };
  }

  const all = await pageOf("@large500", { perPage: 0 });
  yield { what: "Page with all 500 posts", ours: await fetching(all), unit: "ms" };
  const cases: [string, Steps][] = [
    [
      all,
      {
        "open a post": tap(".vitrine-gallery__link"),
        "next post": tap("[data-step=next]"),
        close: tap("[aria-label=Close]"),
        "Reels tab": tap("button:text-is('Reels')"),
        "Posts tab": tap("button:text-is('Posts')"),
      },
    ],
    [
      await pageOf("@large500", { perPage: 0, layout: "carousel" }),
      { "carousel arrow": tap("[data-icon=next]") },
    ],
  ];
  for (const [url, steps] of cases) {
    const times = await latencies(browser, url, steps);
    for (const [place, step] of Object.keys(steps).entries())
      yield { what: `Feed of 500: ${step}`, ours: times[place] ?? 0, unit: "ms" };
  }
}

export async function* rows(site: Site): AsyncGenerator<Row> {
  await using browser = await chromium.launch(CHROMIUM);
  yield* wordPress(browser, site);
  yield* lightbox(browser);
}
