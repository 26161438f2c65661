import * as fc from "fast-check";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { contentIdFor, createQueue, createTracker } from "./index.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const clock = {
  now: () => Date.now(),
  after(delay, callback) {
    const timer = setTimeout(callback, delay);
    return () => clearTimeout(timer);
  },
};
const VIDEO = { type: "youtube", url: "https://youtu.be/aqz-KE-bpKQ", contentId: "c1" };
const showing = (percentage, coverage = 0) => ({
  intersecting: percentage > 0,
  percentage,
  coverage,
});
const wait = (ms) => vi.advanceTimersByTime(ms);

function setUp(options = {}) {
  const events = [];
  const tracker = createTracker({ clock, send: (event) => events.push(event), ...options });
  const count = (type) => events.filter((event) => event.interaction_type === type).length;
  return { tracker, embed: tracker.add(VIDEO), events, count };
}

describe("payloads", () => {
  test("hold exactly the documented fields", () => {
    const context = () => ({ pageUrl: "https://site.test/a", originalReferrer: "https://b.test/" });
    const { embed, events } = setUp({ context });
    embed.setVisibility(showing(80.4));
    wait(3000);
    embed.click();
    embed.record("progress", 25);

    const common = {
      content_id: "c1",
      user_id: null,
      session_id: null,
      browser_fingerprint: null,
      page_url: "https://site.test/a",
      post_id: 0,
      original_referrer: "https://b.test/",
    };
    const data = { embed_type: "youtube", embed_url: VIDEO.url };
    expect(events).toStrictEqual([
      {
        ...common,
        interaction_type: "impression",
        location_data: null,
        interaction_data: { ...data, viewport_percentage: 80 },
      },
      {
        ...common,
        interaction_type: "view",
        view_duration: 3000,
        interaction_data: { ...data, viewport_percentage: 80, view_duration: 3000 },
      },
      { ...common, interaction_type: "click", interaction_data: data },
      { ...common, interaction_type: "progress", value: 25, interaction_data: data },
    ]);
  });

  test.each([undefined, null, "", " ", "unknown", "Unknown"])("type %j is not tracked", (type) => {
    expect(setUp().tracker.add({ type })).toBeNull();
  });

  test("content ids have the documented shape and differ for addresses that are nearly alike", async () => {
    const ids = new Set();
    for (let n = 0; n < 50_000; n++) ids.add(contentIdFor("vimeo", `https://vimeo.com/${n}`));
    expect(ids.size).toBe(50_000);
    await fc.assert(
      fc.property(fc.string({ unit: "binary" }), (url) => {
        expect(contentIdFor("pdf", url)).toMatch(/^ep-pdf-[a-z0-9]{10}$/);
      }),
    );
  });
});

describe("views", () => {
  test.each([
    [49, 0, 1],
    [48.9, 29.9, 0],
    [10, 30, 1],
  ])("%d%% visible, covering %d%% of the viewport, gives %d", (percentage, coverage, views) => {
    const { embed, count } = setUp();
    embed.setVisibility(showing(percentage, coverage));
    wait(2999);
    expect(count("view")).toBe(0);
    wait(1);
    expect(count("view")).toBe(views);
  });

  test("dropping below the threshold restarts the timer, and moving above it does not", () => {
    const { embed, count } = setUp();
    embed.setVisibility(showing(60));
    wait(2900);
    embed.setVisibility(showing(40));
    embed.setVisibility(showing(60));
    wait(2900);
    expect(count("view")).toBe(0);
    embed.setVisibility(showing(100));
    wait(100);
    expect(count("view")).toBe(1);
  });

  test("a hidden tab earns nothing until it shows", () => {
    const { tracker, embed, count, events } = setUp();
    tracker.setHidden(true);
    embed.setVisibility(showing(100));
    wait(60_000);
    expect(events).toEqual([]);
    tracker.setHidden(false);
    wait(2000);
    tracker.setHidden(true);
    wait(60_000);
    tracker.setHidden(false);
    wait(2999);
    expect([count("impression"), count("view")]).toEqual([1, 0]);
    wait(1);
    expect(count("view")).toBe(1);
  });

  test("content counts once a page, and on a new page only after the cooldown", () => {
    const { tracker, embed, count } = setUp();
    embed.setVisibility(showing(100));
    tracker.add(VIDEO).setVisibility(showing(100));
    wait(3000);
    tracker.newPage();
    wait(59_999);
    expect(count("view")).toBe(1);
    wait(1);
    expect(count("view")).toBe(2);
    embed.setVisibility(showing(0));
    wait(120_000);
    embed.setVisibility(showing(100));
    wait(120_000);
    expect(count("view")).toBe(2);
  });

  test("a removed embed earns no view", () => {
    const { embed, count } = setUp();
    embed.setVisibility(showing(100));
    embed.remove();
    embed.setVisibility(showing(90));
    wait(5000);
    expect(count("view")).toBe(0);
  });
});

describe("cooldowns", () => {
  test("impressions come on entering, at least 5 s apart", () => {
    const { embed, count } = setUp();
    const reenter = () => [0, 5].map((part) => embed.setVisibility(showing(part)));
    reenter();
    wait(4999);
    reenter();
    expect(count("impression")).toBe(1);
    wait(1);
    embed.setVisibility(showing(20));
    expect(count("impression")).toBe(1);
    reenter();
    expect(count("impression")).toBe(2);
  });

  test("clicks are at least 2 s apart for each content", () => {
    const { tracker, embed, count } = setUp();
    embed.click();
    wait(1999);
    embed.click();
    tracker.add({ type: "vimeo", url: "https://vimeo.com/1" }).click();
    expect(count("click")).toBe(2);
    wait(1);
    embed.click();
    expect(count("click")).toBe(3);
  });

  test("no sequence of actions breaks a rule", async () => {
    const step = fc.tuple(
      fc.constantFrom("show", "click", "hide", "return"),
      fc.nat(100),
      fc.nat(4000),
    );
    await fc.assert(
      fc.property(fc.array(step, { maxLength: 60 }), (steps) => {
        const times = { impression: [], view: [], click: [] };
        let hidden = false;
        const send = ({ interaction_type: type }) => {
          if (type !== "click") expect(hidden).toBe(false);
          times[type].push(Date.now());
        };
        const { tracker, embed } = setUp({ send });
        for (const [action, percentage, pause] of steps) {
          if (action === "show") embed.setVisibility(showing(percentage < 30 ? 0 : percentage));
          else if (action === "click") embed.click();
          else {
            hidden = action === "hide";
            tracker.setHidden(hidden);
          }
          wait(pause);
        }
        embed.remove();
        const gaps = (list) => list.slice(1).map((time, index) => time - list[index]);
        expect(Math.min(...gaps(times.impression))).toBeGreaterThanOrEqual(5000);
        expect(Math.min(...gaps(times.click))).toBeGreaterThanOrEqual(2000);
        expect(times.view.length).toBeLessThanOrEqual(Math.min(1, times.impression.length));
      }),
    );
  });
});

describe("queue", () => {
  function setUpQueue(options = {}) {
    let id = 0;
    const transport = vi.fn();
    const queue = createQueue({ clock, transport, createId: () => `id${id++}`, ...options });
    const sent = () => transport.mock.calls.map(([body]) => body.events.map((event) => event.id));
    return { queue, transport, sent };
  }

  test("events wait a second for each other, or until the page hides", () => {
    const { queue, transport, sent } = setUpQueue();
    queue.push({});
    wait(999);
    queue.push({});
    wait(1);
    queue.push({});
    queue.flush(true);
    wait(5000);
    expect(sent()).toEqual([["id0", "id1"], ["id2"]]);
    expect(transport.mock.calls.map((call) => call[1].leaving)).toEqual([false, true]);
  });

  test("a failed batch goes again with the same ids, three times at most", async () => {
    const { queue, transport, sent } = setUpQueue();
    transport.mockRejectedValue(new Error("offline"));
    queue.push({});
    await vi.runAllTimersAsync();
    expect(sent()).toEqual(Array(4).fill(["id0"]));
  });

  test("events that a retry brings together keep their own times", async () => {
    const { queue, transport } = setUpQueue();
    const start = Date.now();
    transport.mockRejectedValueOnce(new Error("offline"));
    queue.push({});
    await vi.advanceTimersByTimeAsync(2500);
    queue.push({});
    await vi.runAllTimersAsync();
    expect(transport.mock.lastCall[0].events.map(({ time }) => time - start)).toEqual([0, 2500]);
  });

  test("one-event mode sends the bare payload once", async () => {
    const { queue, transport } = setUpQueue({ batch: false });
    transport.mockRejectedValue(new Error("offline"));
    queue.push({ interaction_type: "click" });
    queue.push({ interaction_type: "play", value: 1 });
    await vi.runAllTimersAsync();
    expect(transport.mock.calls).toStrictEqual([
      [{ interaction_type: "click" }, { leaving: false }],
    ]);
  });

  test("any number of events arrives once, in order, in batches within the limits", async () => {
    await fc.assert(
      fc.property(fc.array(fc.nat(2000), { maxLength: 200, size: "max" }), (sizes) => {
        const { queue, transport, sent } = setUpQueue();
        for (const size of sizes) queue.push({ page_url: "x".repeat(size) });
        queue.flush();
        expect(sent().flat()).toEqual(sizes.map((_, index) => `id${index}`));
        for (const [body] of transport.mock.calls) {
          expect(body.events.length).toBeLessThanOrEqual(50);
          expect(JSON.stringify(body).length).toBeLessThan(32_000);
        }
      }),
      { numRuns: 50 },
    );
  });
});
