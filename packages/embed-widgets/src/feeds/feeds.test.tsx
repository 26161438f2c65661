import * as fc from "fast-check";
import { renderToString } from "react-dom/server";
import { expect, test } from "vitest";
import { Feed } from "./Feed.tsx";
import { fromInstagram } from "./instagram.ts";
import cases from "./link.cases.json" with { type: "json" };
import { parseFeedUrl } from "./link.ts";
import { linkText } from "./link-text.ts";

test.each(cases)("%s is %s", (text, expected) => {
  const link = parseFeedUrl(text ?? "");
  expect(link && `${link.source} ${link.kind} ${link.id}`).toBe(expected);
});

test("a caption links addresses, hashtags and mentions, and not an e-mail address", () => {
  const parts = linkText(
    "With @a.b. #café, me@example.com (https://example.com/x#y).",
    "instagram",
  );
  expect(parts.flatMap(({ href }) => href ?? [])).toEqual([
    "https://www.instagram.com/a.b",
    "https://www.instagram.com/explore/tags/caf%C3%A9",
    "https://example.com/x#y",
  ]);
});

test("a caption's parts add up to it, and link only to the web", async () => {
  const piece = fc.oneof(
    fc.string(),
    fc.constantFrom("#", "@", "https://", "javascript:", " ", "é", "😀"),
  );
  await fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const parts = linkText(pieces.join(""), "instagram");
      expect(parts.map(({ text }) => text).join("")).toBe(pieces.join(""));
      for (const { href } of parts) if (href) expect(href).toMatch(/^https?:\/\//);
    }),
  );
});

test("posts with missing fields become items", () => {
  expect(fromInstagram({ id: "1" })).toEqual({ id: "1" });
  expect(fromInstagram({ id: "2", media_type: "VIDEO", thumbnail_url: "/t.jpg" })).toEqual({
    id: "2",
    media_type: "VIDEO",
    src: "/t.jpg",
  });
  expect(
    fromInstagram({ id: "3", children: { data: [{}, { media_url: "/a.jpg" }] } }),
  ).toMatchObject({ src: "/a.jpg", children: [{ src: "/a.jpg" }] });
});

test.each([
  [{ connected_account_type: "business" }, ["Likes: 0", "Comments: 2"]],
  [{ connected_account_type: "business", show_likes_count: false }, ["Comments: 2"]],
  [{ connected_account_type: "business", show_comments_count: false }, ["Likes: 0"]],
  [{ connected_account_type: "business", isProPluginActive: false }, null],
  [{ connected_account_type: "personal" }, null],
])("on a server, %o shows %o", (props, counts) => {
  const items = [{ id: "1", src: "/a.jpg", like_count: 0, comments_count: 2 }];
  expect(
    renderToString(<Feed source="instagram" items={items} {...props} />).match(
      /(?:Likes|Comments): \d/g,
    ),
  ).toEqual(counts);
});
