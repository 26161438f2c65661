import { expect, test } from "vitest";
import { describeLink, describeOEmbed } from "./describe.ts";
import cases from "./google.cases.json";

test.each(cases)("%s", (link, type, src) => {
  const embed = describeLink(link);
  expect([embed?.type ?? null, embed?.frame.src ?? null]).toEqual([type, src]);
  if (src) expect(describeLink(src).frame.src).toBe(src);
});

test("a Short is upright, and a channel handle has no player", () => {
  expect(describeLink("youtube.com/shorts/aqz-KE-bpKQ").ratio).toBe(9 / 16);
  expect(describeLink("youtube.com/@name")).toBeNull();
});

test.each([
  [{ type: "video", html: "x", width: "400", height: "200" }, { ratio: 2 }],
  [{ type: "rich", html: "x", width: 400, height: 152 }, { height: 152 }],
  [{ type: "rich", html: "x", width: "100%", height: null }, { height: 400 }],
  [
    { type: "photo", url: 'https://a.test/"><script>', width: 1, height: 1 },
    { frame: { html: '<img alt="" src="https://a.test/%22%3E%3Cscript">', trusted: false } },
  ],
])("oEmbed %j", (oembed, expected) => {
  expect(describeOEmbed("www.a.test/1", oembed)).toMatchObject({ provider: "a.test", ...expected });
});

test("a response with nothing to show gives no embed", () => {
  expect(describeOEmbed("a.test/1", { type: "link", title: "x" })).toBeNull();
  expect(describeOEmbed("a.test/1", { type: "photo", url: "javascript:alert(1)" })).toBeNull();
});
