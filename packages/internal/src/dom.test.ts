// @vitest-environment happy-dom
import { expect, test, vi } from "vitest";
import { safeStorage, watchElements } from "./dom.ts";

const settle = () => new Promise((resolve) => setTimeout(resolve));

test("watchElements follows insertion, moves and removal", async () => {
  document.body.innerHTML = '<p class="w" id="a"></p><div></div>';
  const log = [];
  const stop = watchElements(document, ".w", ({ id }) => {
    log.push(`+${id}`);
    return () => log.push(`-${id}`);
  });
  const box = document.querySelector("div");
  box.innerHTML = '<section><p class="w" id="b"></p></section>';
  box.append(document.getElementById("a"));
  await settle();
  expect(log).toEqual(["+a", "+b"]);
  box.querySelector("section").remove();
  await settle();
  stop();
  expect(log).toEqual(["+a", "+b", "-b", "-a"]);
});

test("safeStorage keeps values in memory when storage throws", () => {
  const refuse = () => {
    throw new Error("blocked");
  };
  vi.stubGlobal("localStorage", { getItem: refuse, setItem: refuse });
  const storage = safeStorage("localStorage");
  expect(storage.get("key")).toBeNull();
  storage.set("key", "value");
  expect(storage.get("key")).toBe("value");
});
