import { expect, test, vi } from "vitest";
import { locate } from "./identified/geolocation.ts";
import { createQueue } from "./queue.ts";

/** The sizes of the batches in which some events leave. */
function batches(count, more = {}) {
  const sizes = [];
  const queue = createQueue({
    clock: { now: () => 0, after: () => () => {} },
    transport: async ({ events }) => sizes.push(events.length),
    createId: () => "id",
  });
  for (let n = 0; n < count; n++) queue.push({ interaction_type: "click", ...more });
  queue.flush();
  return sizes;
}

test("a batch has 50 events and 30,000 characters, and 1,000 events wait", () => {
  expect([batches(50), batches(51)]).toEqual([[50], [50, 1]]);
  const bare = JSON.stringify({ id: "id", time: 0, interaction_type: "click", text: "" }).length;
  const pair = (size) => batches(2, { text: "a".repeat(size - bare) });
  expect([pair(15_000), pair(15_001)]).toEqual([[2], [1, 1]]);
  expect(batches(1001)).toEqual(Array(20).fill(50));
});

test("a geolocation service is given up after 5 s", async () => {
  const late = new AbortController();
  const timeout = vi.spyOn(AbortSignal, "timeout").mockReturnValue(late.signal);
  vi.stubGlobal(
    "fetch",
    (_, { signal }) => new Promise((_, fail) => signal.addEventListener("abort", fail)),
  );
  const place = locate("https://geo.test/");
  late.abort();
  expect([await place, timeout.mock.calls]).toEqual([null, [[5000]]]);
});
