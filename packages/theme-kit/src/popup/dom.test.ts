// @vitest-environment happy-dom
import { afterEach, expect, test, vi } from "vitest";
import { createPopupDialog } from "./dom.ts";

afterEach(() => vi.useRealTimers());

test("it takes the focus after 250 ms, and stays for its exit animation", () => {
  vi.useFakeTimers();
  const popup = createPopupDialog(new Text("Offer"), {
    title: "Offer",
    onClose() {},
    close_button_position: "outside",
    entrance_animation: "zoom",
    exit_animation: "slide-down",
    entrance_animation_duration: 2,
  });
  popup.open();
  const root = popup.panel.parentElement as HTMLElement;
  expect({ ...root.dataset }).toMatchObject({ close: "outside", animation: "zoom" });
  vi.advanceTimersByTime(249);
  expect(document.activeElement).toBe(document.body);
  vi.advanceTimersByTime(1);
  expect(document.activeElement).toBe(popup.panel);

  popup.close();
  vi.advanceTimersByTime(1999);
  expect([root.dataset.animation, root.hidden]).toEqual(["slide-down", false]);
  vi.advanceTimersByTime(1);
  expect(root.hidden).toBe(true);
  popup.destroy();
});
