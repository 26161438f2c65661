import { type Browser, chromium } from "@playwright/test";
import { CHROMIUM } from "../browser.ts";
import { publish } from "../content.ts";
import { group } from "../effects.ts";
import type { Site } from "../site/site.ts";
import { weigh } from "../weight.ts";
import { median, type Row, repeat } from "./measure.ts";
import { onPhone } from "./phone.ts";

const KINDS = [
  { sticky: "top" },
  { sticky: "bottom", stickyWithin: "page" },
  { entrance: "rise" },
  { scrollY: 60, scrollRotate: 5, scrollFade: 80, scrollBlur: 4 },
  { entrance: "zoom", scrollX: 40, pointer: "tilt" },
];

const hundred = (kinds: object[]): string =>
  Array.from({ length: 100 }, (_, index) => {
    const card = group(kinds[index % kinds.length] ?? {}, `<p>Card ${index}</p>`);
    return group({}, card, 'style="height:160px"');
  }).join("");

/** Scrolls to the end at 60 px a frame with a moving mouse. Gives the long tasks, and milliseconds of work a frame. */
function scrollThrough(browser: Browser, url: string, native = true): Promise<[number, number]> {
  return onPhone(browser, async (page, cdp) => {
    if (!native) await page.addInitScript("CSS.supports = () => false");
    await page.goto(url);
    await page.waitForTimeout(1000);
    const busy = async (): Promise<number> => {
      const { metrics } = await cdp.send("Performance.getMetrics");
      return 1000 * Number(metrics.find(({ name }) => name === "TaskDuration")?.value);
    };
    const before = await busy();
    const { long, frames } = await page.evaluate(async () => {
      const count = { long: 0, frames: 0 };
      new PerformanceObserver((list) => {
        count.long += list.getEntries().length;
      }).observe({ type: "longtask" });
      for (let top = 0; top < document.documentElement.scrollHeight; top += 60) {
        scrollTo({ top, behavior: "instant" });
        dispatchEvent(
          new PointerEvent("pointermove", { pointerType: "mouse", clientX: top % 400 }),
        );
        await new Promise(requestAnimationFrame);
        count.frames++;
      }
      await new Promise((done) => setTimeout(done, 100));
      return count;
    });
    return [long, ((await busy()) - before) / frames];
  });
}

export async function* rows(site: Site): AsyncGenerator<Row> {
  await using browser = await chromium.launch(CHROMIUM);
  const [still, moving] = [await publish(site, hundred([{}])), await publish(site, hundred(KINDS))];
  const plain = await repeat(3, () => scrollThrough(browser, still.url));
  const longTasks = (runs: [number, number][]): number => Math.max(...runs.map(([long]) => long));
  const work = (runs: [number, number][]): number => median(runs.map(([, each]) => each));

  for (const native of [true, false]) {
    const runs = await repeat(3, () => scrollThrough(browser, moving.url, native));
    const how = native ? "" : ", without scroll timelines";
    yield {
      what: `Long tasks scrolling past 100 motion and sticky blocks${how}, worst of 3`,
      ours: longTasks(runs),
      unit: "",
    };
    yield {
      what: `Main thread a frame${how}`,
      ours: work(runs),
      unit: "ms",
      reference: ["the same blocks, still", work(plain)],
    };
  }

  const bytes = async (settings: object): Promise<number> => {
    const { url } = await publish(site, group(settings, '<video src="data:,"></video>'));
    return onPhone(browser, (page) => weigh(page, url));
  };
  const bare = await bytes({});
  for (const [what, settings] of Object.entries({
    Sticky: { sticky: "top" },
    Motion: { entrance: "fade" },
    "Lazy media": { lazy: true },
  })) {
    yield { what: `${what}, added`, ours: (await bytes(settings)) - bare, unit: "B" };
  }
}
