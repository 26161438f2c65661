import getVideoId from "get-video-id";
import { createElement } from "react";
import { renderToString } from "react-dom/server";
import { Embed } from "../../packages/embed-widgets/dist/index.js";
import { parseVideoUrl } from "../../packages/player/dist/url.js";
import { createPopups } from "../../packages/popup-rules/dist/index.js";
import { createTracker } from "../../packages/tracker/dist/index.js";
import { median, type Row, repeat, time, videoIds } from "./measure.ts";

const SPELLINGS = [
  "https://www.youtube.com/watch?v=%&t=1m30s",
  "https://youtu.be/%?si=abcdefgh",
  "https://m.youtube.com/shorts/%",
];

const links = (count: number): string[] =>
  videoIds(count).map((id, index) => SPELLINGS[index % SPELLINGS.length]?.replace("%", id) ?? "");

/** Microseconds for each link. */
const each = async (inputs: string[], action: (inputs: string[]) => unknown): Promise<number> =>
  (median(await repeat(9, () => time(() => action(inputs)))) * 1000) / inputs.length;

function track(urls: string[]): void {
  const tracker = createTracker({ clock: { now: Date.now, after: () => () => {} }, send() {} });
  for (const url of urls)
    tracker.add({ type: "youtube", url })?.setVisibility({ intersecting: true, percentage: 100 });
}

/** Decides about a popup with four rules for each referrer. */
function judge(referrers: string[]): void {
  const storage = { get: () => null, set() {} };
  const visitor = { host: "example.org", referrer: "", userAgent: "", device: "mobile" };
  const popups = createPopups({
    now: Date.now,
    visitor: () => visitor,
    local: storage,
    session: storage,
  });
  for (const [id, referrer] of referrers.entries()) {
    visitor.referrer = referrer;
    popups.evaluate({
      id,
      timing: {
        url: { url: "youtu", action: "show" },
        sources: { sources: ["external"] },
        devices: { devices: ["mobile"] },
        times: { times_times: 1, times_period: "day" },
      },
    });
  }
}

export async function* rows(): AsyncGenerator<Row> {
  for (const count of [2000, 20_000]) {
    const inputs = links(count);
    const of = `each of ${count.toLocaleString("en")}`;
    yield {
      what: `parseVideoUrl, ${of}`,
      unit: "µs",
      ours: await each(inputs, (all) => all.map((link) => parseVideoUrl(link))),
      reference: ["get-video-id", await each(inputs, (all) => all.map((link) => getVideoId(link)))],
    };
    yield {
      what: `Tracker: add an embed and show it, ${of}`,
      unit: "µs",
      ours: await each(inputs, track),
    };
    yield {
      what: `Popup rules: a verdict, ${of}`,
      unit: "µs",
      ours: await each(inputs, judge),
    };
    yield {
      what: `\`<Embed>\` on a server, ${of}`,
      unit: "µs",
      ours: await each(inputs, (all) =>
        renderToString(all.map((url) => createElement(Embed, { key: url, url }))),
      ),
    };
  }
}
