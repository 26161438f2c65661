import { randomInt } from "node:crypto";
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Browser, chromium, type Page } from "@playwright/test";
import { CHROMIUM } from "../browser.ts";
import { block, publish } from "../content.ts";
import { ffmpeg } from "../media/clips.ts";
import type { Site } from "../site/site.ts";
import { ROOT } from "../site/system.ts";
import { playToControls, weigh } from "../weight.ts";
import { median, type Row, repeat } from "./measure.ts";
import { onPhone, SLOW_4G } from "./phone.ts";

const PARAGRAPH = "<!-- wp:paragraph --><p>A page for measuring.</p><!-- /wp:paragraph -->";
const html = (markup: string): string => `${PARAGRAPH}<!-- wp:html -->${markup}<!-- /wp:html -->`;

/** A film of noise that is new in each run, at about 1 Mbit/s. */
async function makeFilm(site: Site, seconds: number): Promise<string> {
  const folder = join(site.wordpress, "wp-content/uploads");
  const encode = "-c:v libx264 -preset ultrafast -pix_fmt yuv420p -b:v 1M -c:a aac";
  mkdirSync(folder, { recursive: true });
  await ffmpeg(
    folder,
    `-f lavfi -i testsrc2=854x480:24:10 -f lavfi -i sine=d=10 -vf noise=alls=20:allf=t:all_seed=${randomInt(1e6)} ${encode} part.mp4`,
  );
  await ffmpeg(
    folder,
    `-stream_loop ${seconds / 10 - 1} -i part.mp4 -c copy -movflags +faststart film-${seconds}.mp4`,
  );
  return `${site.url}/wp-content/uploads/film-${seconds}.mp4`;
}

/** Pages that start the same file on a tap: ours, a bare element, and Plyr fetched on that tap. */
async function publishPages(
  site: Site,
  src: string,
): Promise<Record<"ours" | "bare" | "plyr", string>> {
  const plyr = join(ROOT, "node_modules/plyr/dist");
  for (const file of ["plyr.min.js", "plyr.css", "plyr.svg"])
    copyFileSync(join(plyr, file), join(site.wordpress, file));
  const video = `<video src="${src}" preload="none" playsinline style="width:100%"></video>`;
  const button = (id: string): string =>
    `<button class="vitrine-embed__cover" id="${id}">Play</button>`;
  writeFileSync(
    join(site.wordpress, "start-plyr.js"),
    `lazy.onclick = () => document.head.append(
      Object.assign(document.createElement("link"), { rel: "stylesheet", href: "/plyr.css" }),
      Object.assign(document.createElement("script"), { src: "/plyr.min.js", onload: () => new Plyr("video", { iconUrl: "/plyr.svg" }).play() }));`,
  );
  return {
    ours: (await publish(site, PARAGRAPH + block(src))).url,
    bare: (
      await publish(
        site,
        html(
          `${video}${button("bare")}<script>bare.onclick = () => document.querySelector("video").play()</script>`,
        ),
      )
    ).url,
    plyr: (
      await publish(site, html(`${video}${button("lazy")}<script src="/start-plyr.js"></script>`))
    ).url,
  };
}

/** From the click to the first frame that plays, on a cold Slow 4G phone. */
const firstFrame = (browser: Browser, url: string): Promise<number> =>
  onPhone(browser, async (page, cdp) => {
    await page.goto(url);
    await cdp.send("Network.enable");
    await cdp.send("Network.emulateNetworkConditions", SLOW_4G);
    await page.waitForTimeout(1000);
    const waited = page.evaluate(
      () =>
        new Promise<number>((resolve) => {
          addEventListener(
            "click",
            ({ timeStamp }) =>
              addEventListener("playing", () => resolve(performance.now() - timeStamp), true),
            true,
          );
        }),
    );
    await page.locator(".vitrine-embed__cover").tap();
    return waited;
  });

/** The slowest of some presses, from the key to the next frame on screen. */
async function slowestKey(page: Page): Promise<number> {
  const times: number[] = [];
  for (const key of ["k", "5", "ArrowRight", "m", "c", "k"]) {
    const waited = page.evaluate(
      () =>
        new Promise<number>((resolve) => {
          addEventListener(
            "keydown",
            ({ timeStamp }) =>
              requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp))),
            { capture: true, once: true },
          );
        }),
    );
    await page.waitForTimeout(300);
    await page.keyboard.press(key);
    times.push(await waited);
  }
  return Math.max(...times);
}

export async function* rows(site: Site): AsyncGenerator<Row> {
  await using browser = await chromium.launch(CHROMIUM);
  const plain = await onPhone(browser, (page) => weigh(page, `${site.url}/bench/plain/`));
  const added = async (url: string, act?: (page: Page) => Promise<void>): Promise<number> =>
    (await onPhone(browser, (page) => weigh(page, url, act))) - plain;

  for (const seconds of [60, 600]) {
    const pages = await publishPages(site, await makeFilm(site, seconds));
    if (seconds === 60) {
      const plyr = await added(pages.plyr, async (page) => {
        await page.locator("#lazy").click();
        await page.locator(".plyr__controls").waitFor();
      });
      const video = `${site.url}/bench/video/`;
      yield {
        what: "`/bench/video/`: bytes added at load",
        ours: await added(video),
        unit: "B",
        reference: ["Plyr", plyr],
      };
      yield {
        what: "`/bench/video/` once it plays",
        ours: await added(video, playToControls),
        unit: "B",
        reference: ["Plyr", plyr],
      };
    }
    // In turns, so that a busy moment of the machine falls on all three.
    const runs = await repeat(5, async () => ({
      ours: await firstFrame(browser, pages.ours),
      bare: await firstFrame(browser, pages.bare),
      plyr: await firstFrame(browser, pages.plyr),
    }));
    const of = (name: keyof typeof pages): number => median(runs.map((run) => run[name]));
    const what = `Tap to first frame of a ${seconds / 60} min MP4, Slow 4G`;
    yield { what, ours: of("ours"), unit: "ms", reference: ["A bare `<video>`", of("bare")] };
    yield {
      what,
      ours: of("ours"),
      unit: "ms",
      reference: ["Plyr, fetched on the tap", of("plyr")],
    };
  }

  for (const count of [200, 2000]) {
    const stamp = (cue: number): string =>
      new Date((cue * 600_000) / count).toISOString().slice(11, 23);
    const cues = Array.from(
      { length: count },
      (_, cue) => `${stamp(cue)} --> ${stamp(cue + 1)}\nLine ${randomInt(1e6)}\n`,
    );
    writeFileSync(join(site.wordpress, "cues.vtt"), cues.join("\n"));
    writeFileSync(
      join(site.wordpress, "chapters.vtt"),
      cues.filter((_, cue) => cue % 10 === 0).join("\n"),
    );
    const { url } = await publish(
      site,
      block(`${site.url}/wp-content/uploads/film-600.mp4`, {
        captions: [{ src: "/cues.vtt" }],
        chapters: "/chapters.vtt",
      }),
    );
    const runs = await repeat(3, () =>
      onPhone(browser, async (page) => {
        await page.goto(url);
        await playToControls(page);
        return slowestKey(page);
      }),
    );
    yield {
      what: `Slowest key in the player, ${count} captions and ${count / 10} chapters`,
      ours: median(runs),
      unit: "ms",
    };
  }
}
