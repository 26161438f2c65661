// @vitest-environment happy-dom
import { act, fireEvent, render, renderHook, screen } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import { drawPage } from "./documents/engine/draw.ts";
import { startFile } from "./documents/engine/file.ts";
import { Context } from "./documents/frame/context.ts";
import { VIEW_LABELS } from "./documents/labels.ts";
import { PrintDialog } from "./documents/reader/PrintDialog.tsx";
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

test.each([
  [1, [2048, 4096]],
  [1.01, [2048, 4096]],
  [0.5, [1024, 2048]],
])("a page of 8.4 million pixels, at a scale of %f, is drawn on %j", async (zoom, size) => {
  const page = {
    getViewport: ({ scale }) => ({ width: 2048 * scale, height: 4096 * scale }),
    render: () => ({ promise: Promise.resolve() }),
  };
  const { width, height } = await drawPage(page, zoom, new AbortController().signal);
  expect([width, height]).toEqual(size);
});

vi.mock("./documents/engine/print.ts", () => ({ preparePrint: () => new Promise(() => {}) }));

test("1,000 pages print at a time", () => {
  render(
    <Context.Provider value={{ labels: VIEW_LABELS, root: { current: null } }}>
      <PrintDialog pdf={{ pageCount: 2000, document: {} }} onClose={() => {}} />
    </Context.Provider>,
  );
  const printTo = (value) => {
    const field = screen.getByLabelText("To page");
    fireEvent.change(field, { target: { value } });
    fireEvent.submit(field.form);
    return screen.getByRole("alert").textContent;
  };
  expect(printTo("1001")).toContain("at most 1000 at a time");
  expect(printTo("1000")).toBe("");
  expect(screen.getByRole("progressbar").getAttribute("max")).toBe("1000");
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
