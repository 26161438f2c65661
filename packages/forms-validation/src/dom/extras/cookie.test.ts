import { expect, test, vi } from "vitest";
import { setVisitorCookie } from "./cookie.ts";

test("the visitor's id lasts 3999 days, and is secure on https", () => {
  vi.stubGlobal("document", { cookie: "" });
  vi.stubGlobal("location", { protocol: "https:" });
  setVisitorCookie();
  expect(document.cookie.toLowerCase().split(/; ?/)).toEqual(
    expect.arrayContaining([`max-age=${3999 * 86_400}`, "samesite=strict", "secure"]),
  );
});
