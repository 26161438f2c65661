// @vitest-environment happy-dom
import { act, renderHook } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import { startFile } from "./documents/engine/file.ts";
import { usePaging } from "./gallery/use-paging.ts";

/** Starts a file from a host with ranges, and gives how it is read. */
function start(length) {
  vi.stubGlobal("fetch", async (_, { headers }) => {
    const [from, to] = headers.range.match(/\d+/g).map(Number);
    return new Response(new Uint8Array(to - from + 1), {
      status: 206,
      headers: { "content-range": `bytes ${from}-${to}/${length}` },
    });
  });
  return startFile("/a.pdf").then(
    ({ head }) => (head.length === length ? "whole" : "in ranges"),
    (error) => error.reason,
  );
}

test.each([
  [1024 ** 2, "whole"],
  [1024 ** 2 + 1, "in ranges"],
  [1024 ** 3, "in ranges"],
  [1024 ** 3 + 1, "tooLarge"],
])("a PDF of %i bytes: %s", async (length, expected) => {
  expect(await start(length)).toBe(expected);
});

test("a gallery's next page is given up after 20 s, and what was loaded stays", async () => {
  const late = new AbortController();
  const timeout = vi.spyOn(AbortSignal, "timeout").mockReturnValue(late.signal);
  vi.spyOn(console, "error").mockImplementation(() => {});
  const load = (_, signal) => new Promise((_, fail) => signal.addEventListener("abort", fail));
  const items = [{ id: "a" }];
  const { result } = renderHook(() =>
    usePaging({ items, next: "2", load, perPage: 1, paging: "more" }),
  );
  act(() => result.current.go(1));
  expect([result.current.status, timeout.mock.calls]).toEqual(["loading", [[20_000]]]);
  await act(async () => late.abort());
  expect(result.current).toMatchObject({ status: "failed", items });
});
