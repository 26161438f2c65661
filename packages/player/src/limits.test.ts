// @vitest-environment happy-dom
import { afterEach, expect, test, vi } from "vitest";
import { firstPosition, rememberPosition } from "./dom/features/resume.ts";
import { createStore } from "./dom/state.ts";
import { readSettings } from "./options.ts";
import { resolveSource } from "./source.ts";

function film(number) {
  const settings = readSettings({ src: `/${number}.mp4`, resume: true });
  return { settings, source: resolveSource(settings) };
}

function watch(number) {
  const store = createStore();
  const stop = rememberPosition({ ...film(number), store });
  store.set({ status: "playing", currentTime: 60, duration: 600 });
  stop();
}

const position = (number) => firstPosition(film(number).source, film(number).settings);

afterEach(() => vi.useRealTimers());

test("50 positions are kept, for 30 days", () => {
  vi.useFakeTimers();
  for (let number = 1; number <= 50; number++) watch(number);
  expect(position(1)).toBe(60);
  watch(51);
  expect([position(1), position(2)]).toEqual([0, 60]);

  vi.advanceTimersByTime(30 * 86_400_000 - 1);
  expect(position(2)).toBe(60);
  vi.advanceTimersByTime(1);
  expect(position(2)).toBe(0);
});
