// @vitest-environment happy-dom
import { cleanup, render, screen, waitFor } from "@testing-library/react";
import * as fc from "fast-check";
import { renderToString } from "react-dom/server";
import { afterEach, expect, test, vi } from "vitest";
import { attachWeather } from "./dom.ts";
import { Weather } from "./index.ts";
import { amount, sizeClass } from "./report.ts";

afterEach(cleanup);

test("size classes change at 200, 300 and 380 px", () =>
  expect([199, 200, 299, 300, 379, 380].map(sizeClass).join(" ")).toBe(
    "super-small small small medium medium regular",
  ));

test("any value gives a whole number or a dash", () => {
  expect([amount("-0,4", "°C"), amount(-40, "°F"), amount(null, "%")]).toEqual([
    "0°C",
    "-40°F",
    "–",
  ]);
  const value = fc.oneof(fc.string({ maxLength: 3 }), fc.double({ min: -1e6, max: 1e6 }));
  fc.assert(fc.property(value, (given) => /^(?:-?\d+°F|–)$/.test(amount(given, "°F"))));
});

test("asks for the place, is German by default, and trusts nothing in the answer", async () => {
  const report = { temp: "21", description: "<i>Sonnig</i>", deepLink: "javascript:void 0" };
  const fetch = vi.fn(async (_url: URL) => Response.json(report));
  vi.stubGlobal("fetch", fetch);
  const weather = (
    <Weather source="/w?k=1" city="Bad Ems" country="DE" wind={false} background="url(/x.png)" />
  );
  expect(renderToString(weather)).toContain('data-wind="off"');
  const { container } = render(weather);
  expect((await screen.findByText("Das wetter in Bad Ems")).getAttribute("href")).toBe("#");
  expect(container.textContent).toContain("21°C<i>Sonnig</i>");
  expect(container.innerHTML).not.toMatch(/Km\/h|style="[^"]*url/);
  expect(fetch.mock.calls[0]?.[0].search).toBe(
    "?k=1&city=Bad+Ems&country=DE&place=Bad_Ems%2CDE&domain=site.test&language=german&widget=wetter",
  );
});

test.each([
  [
    'data-days="2"',
    "The weather in Kiel|20°CFair|Chance of rain5%|Humidity60%Wind Speed14 Km/h|Sunrise6:00Sunset20:00|Mo1°CTu2°C",
  ],
  [
    'data-days="4" data-header="Today" data-current="off" data-wind="off" data-sunrise="off"',
    "Today|Mo1°CTu2°CWe3°CTh4°C",
  ],
])("plain markup with %s", async (attributes, text) => {
  const days = ["Mo", "Tu", "We", "Th", "Fr"].map((dayName, n) => ({ dayName, max: n + 1 }));
  const sun = { sunrise: "6:00", sunset: "20:00" };
  const source = {
    temp: 20,
    description: "Fair",
    chanceofrain: 5,
    humidity: 60,
    windspeedKmph: 14,
    ...sun,
    days,
  };
  const page = document.createElement("div");
  page.innerHTML = `<div data-city="Kiel" data-language="english" data-background="navy" data-text-color="gold" ${attributes}></div>`;
  const root = page.firstElementChild as HTMLElement;
  attachWeather(root, { source });
  await waitFor(() => expect(root.dataset.state).toBe("ready"));
  expect([...root.children].map((part) => part.textContent).join("|")).toBe(text);
  expect([root.style.background, root.style.color]).toEqual(["navy", "gold"]);
});

test("a refusal is logged, and nothing shows", async () => {
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  vi.stubGlobal("fetch", async () => Response.json({ temp: 1 }, { status: 500 }));
  const { container } = render(<Weather source="/w" city="Kiel" />);
  await waitFor(() => expect(log).toHaveBeenCalledOnce());
  expect(container.textContent).toBe("");
});
