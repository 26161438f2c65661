// @vitest-environment happy-dom
import { cleanup, render } from "@testing-library/react";
import { readCookie, writeCookie } from "@vitrine/internal/dom";
import { StrictMode } from "react";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { AlwaysInView, settle } from "../dom/in-view.test.helper.ts";
import { recordEvent } from "../dom/index.ts";
import { useTracker } from "../react.ts";
import { fingerprint } from "./fingerprint.ts";
import { locate } from "./geolocation.ts";
import { forgetVisitor, identify } from "./index.ts";
import { useIdentity } from "./react.ts";

const OPTIONS = { browserInfoEndpoint: "/info", forgetEndpoint: "/forget", geolocationUrl: "/geo" };
const PORTO = { country: "PT", city: "Porto", timezone: "Europe/Lisbon" };
const IMPRESSION = { user_id: null, location_data: null };

let calls = [];
let answers = {};
const asked = () => calls.map(([url]) => url);

beforeEach(() => {
  calls = [];
  answers = { "/geo": () => Response.json(PORTO) };
  vi.stubGlobal("navigator", { userAgent: "Agent", language: "pt-PT" });
  vi.stubGlobal("fetch", async (url, { body }) => {
    calls.push([url, body && JSON.parse(body)]);
    return answers[url]?.() ?? Response.json({ success: true });
  });
});
afterEach(() => {
  cleanup();
  forgetVisitor();
});

test("one record and one lookup in a tab, and the record again after a login", async () => {
  const identity = identify(OPTIONS);
  await identity.ready;
  const ids = {
    user_id: readCookie("ep_user_id"),
    session_id: readCookie("ep_session_id"),
    browser_fingerprint: fingerprint(),
  };
  expect(ids.user_id).toMatch(/^ep-user-\d{13}-[\w-]{5,42}$/);
  expect(calls[1]).toEqual([
    "/info",
    {
      ...ids,
      screen_resolution: `${screen.width}x${screen.height}`,
      language: "pt-PT",
      timezone: Intl.DateTimeFormat().resolvedOptions().timeZone,
      user_agent: "Agent",
      country: "PT",
      city: "Porto",
    },
  ]);

  const nextPage = identify(OPTIONS);
  expect(nextPage.stamp({ events: [IMPRESSION, { id: "a.2" }] })).toEqual({
    events: [
      { ...ids, location_data: PORTO },
      { ...ids, id: "a.2" },
    ],
  });
  await nextPage.ready;
  await identify({ ...OPTIONS, account: 7 }).ready;
  expect(asked()).toEqual(["/geo", "/info", "/info"]);
});

test("the time zone comes from Temporal where there is one, without starting Intl", async () => {
  vi.stubGlobal("Temporal", { Now: { timeZoneId: () => "Asia/Tokyo" } });
  const intl = vi.spyOn(Intl, "DateTimeFormat");
  await identify().ready;
  expect([calls[0][1].timezone, intl.mock.calls]).toEqual(["Asia/Tokyo", []]);
});

test("a failed lookup is done without, and a failed record goes again on the next page", async () => {
  answers["/geo"] = answers["/info"] = () => new Response("Down", { status: 503 });
  await identify(OPTIONS).ready;
  answers = {};
  await identify(OPTIONS).ready;
  expect(asked()).toEqual(["/geo", "/info", "/info"]);
  expect(calls[2][1]).toMatchObject({ country: null, city: null });
});

test.each([
  [
    { country: "Portugal", country_code: "PT", city: "Porto", timezone: { id: "Europe/Lisbon" } },
    PORTO,
  ],
  [{ country: "Portugal", countryCode: "PT", city: "Porto", timezone: "Europe/Lisbon" }, PORTO],
  [{ error: true, reason: "RateLimited" }, null],
  [null, null],
])("a lookup reads %j", async (data, place) => {
  answers["/geo"] = () => Response.json(data);
  expect(await locate("/geo")).toEqual(place);
});

test.each([
  ["/geo", ["/geo", "/forget"]],
  ["/info", ["/geo", "/info", "/forget", "/forget"]],
])("a withdrawal during %s leaves nothing behind", async (url, expected) => {
  answers[url] = () => forgetVisitor(OPTIONS);
  const identity = identify(OPTIONS);
  await identity.ready;
  expect(asked()).toEqual(expected);
  expect([readCookie("ep_user_id") || null, sessionStorage.length]).toEqual([null, 0]);
  expect(identity.stamp(IMPRESSION)).toEqual(IMPRESSION);
});

test("Global Privacy Control sets nothing, and removes what there was", async () => {
  writeCookie("ep_user_id", "ep-user-1700000000000-abc", "");
  navigator.globalPrivacyControl = true;
  const identity = identify(OPTIONS);
  await identity.ready;
  expect(calls).toEqual([["/forget", { user_id: "ep-user-1700000000000-abc" }]]);
  expect(document.cookie).not.toContain("ep-");
  expect(identity.stamp(IMPRESSION)).toEqual(IMPRESSION);
});

test("a malformed cookie or memo is replaced", async () => {
  writeCookie("ep_user_id", "<b>", "");
  sessionStorage.setItem("vitrine-visitor", "null");
  await identify().ready;
  expect(calls).toMatchObject([
    [
      "/wp-json/embedpress/v1/analytics/browser-info",
      { user_id: expect.stringMatching(/^ep-user-/) },
    ],
  ]);
});

test("each of the browser's traits changes the fingerprint, and a blocked canvas does no harm", () => {
  vi.stubGlobal("screen", {});
  const traits = [
    [
      navigator,
      "userAgent language platform cookieEnabled doNotTrack hardwareConcurrency maxTouchPoints",
    ],
    [screen, "width height colorDepth pixelDepth availWidth availHeight"],
  ];
  vi.spyOn(HTMLCanvasElement.prototype, "getContext").mockImplementation(() => {
    throw new Error("Blocked");
  });
  const prints = [fingerprint()];
  for (const [owner, names] of traits) {
    for (const name of names.split(" ")) {
      owner[name] = "changed";
      prints.push(fingerprint());
    }
  }
  expect(new Set(prints).size).toBe(14);
  expect(prints[0]).toMatch(/^[a-z\d]{20}$/);
});

function Page({ consent, users }) {
  useTracker({
    flushDelay: 0,
    beforeSend: useIdentity(consent, OPTIONS),
    transport: ({ events }) =>
      users.push(...events.filter(({ value }) => value).map((event) => event.user_id)),
  });
  return <p data-embed-type="a" />;
}

test("useIdentity follows the consent, through strict mode", async () => {
  vi.stubGlobal("IntersectionObserver", AlwaysInView);
  const users = [];
  const { rerender } = render(<Page users={users} />, { wrapper: StrictMode });
  for (const [step, consent] of [undefined, true, false].entries()) {
    rerender(<Page users={users} consent={consent} />);
    await settle();
    if (consent)
      await vi.waitUntil(() => sessionStorage.getItem("vitrine-visitor")?.includes("sentFor"));
    recordEvent(document.querySelector("p"), "step", 1);
    await vi.waitUntil(() => users.length > step);
  }
  expect(users).toEqual([null, calls[1][1].user_id, null]);
  expect(asked()).toEqual(["/geo", "/info", "/forget"]);
});
