// @vitest-environment happy-dom
import { act, cleanup, fireEvent, render, screen } from "@testing-library/react";
import { hydrateRoot } from "react-dom/client";
import { renderToString } from "react-dom/server";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { Embed } from "./Embed.tsx";

const VIDEO = "youtu.be/aqz-KE-bpKQ?t=1m30s&si=x";
const MAP = "google.com/maps/place/Lisbon";
const frame = () => document.querySelector("iframe");
const click = (init) => fireEvent.click(screen.getByRole("button"), init);

beforeEach(() => {
  vi.stubGlobal(
    "IntersectionObserver",
    class {
      constructor(callback) {
        this.observe = () => callback([{ isIntersecting: true }]);
      }
      disconnect() {}
    },
  );
});
afterEach(cleanup);

test("a video is a link on the server, and hydrates without a warning", async () => {
  const errors = vi.spyOn(console, "error");
  const box = document.createElement("div");
  box.innerHTML = renderToString(<Embed url={VIDEO} />);
  expect(box.querySelector("a").href).toBe("https://www.youtube.com/watch?v=aqz-KE-bpKQ&t=90");
  const root = await act(() => hydrateRoot(box, <Embed url={VIDEO} />));
  expect(box.querySelector("[role=button]").getAttribute("aria-label")).toBe("Play: YouTube video");
  expect(errors).not.toHaveBeenCalled();
  act(() => root.unmount());
});

test("a click plays, a new title keeps it playing, and a new link brings the cover back", () => {
  const { rerender } = render(<Embed url={VIDEO} title="One" />);
  click({ ctrlKey: true });
  expect(frame()).toBeNull();
  click();
  const playing = frame();
  expect(playing.src).toBe(
    "https://www.youtube-nocookie.com/embed/aqz-KE-bpKQ?start=90&playsinline=1&autoplay=1",
  );
  expect(playing.getAttribute("referrerpolicy")).toBe("strict-origin-when-cross-origin");
  rerender(<Embed url={VIDEO} title="Two" />);
  expect(frame()).toBe(playing);
  rerender(<Embed url="vimeo.com/1/abcdef1234#t=5" />);
  expect(frame()).toBeNull();
  fireEvent.keyDown(screen.getByRole("button"), { key: " " });
  expect(frame().src).toBe("https://player.vimeo.com/video/1?h=abcdef1234&dnt=1&autoplay=1#t=5s");
});

test("a video that loads by itself does not play by itself", () => {
  render(<Embed url={VIDEO} loading="near" />);
  expect(frame().src).not.toContain("autoplay");
});

test.each([
  [{ ratio: "4:3" }, "--vitrine-ratio:1.3333"],
  [{ ratio: " 2,35 / 1" }, "--vitrine-ratio:2.35"],
  [{ ratio: "wide" }, "--vitrine-ratio:1.7778"],
  [{ ratio: 1, height: 300, width: 500 }, "--vitrine-height:300px;--vitrine-width:500px"],
])("size %j", (size, style) => {
  expect(renderToString(<Embed url={VIDEO} {...size} />)).toContain(`style="${style}"`);
});

describe("markup from a provider", () => {
  const open = (html, trusted) => {
    render(<Embed url="a.test/1" oembed={{ type: "rich", html }} trusted={trusted} />);
    click();
  };

  test.each([
    ["<b id=m>x</b><script>1</script>", false],
    ['<iframe src="javascript:alert(1)"></iframe>', false],
    ['<iframe src="https://site.test/wp-admin/"></iframe>', false],
    ['<iframe src="https://a.test/e" onload="alert(1)"></iframe>', true],
  ])("%s is sandboxed; keeps an origin: %j", (html, keepsOrigin) => {
    open(html);
    expect(frame().getAttribute("sandbox")).toContain("allow-scripts");
    expect(frame().getAttribute("sandbox").includes("allow-same-origin")).toBe(keepsOrigin);
    expect(document.querySelector("#m, [onload], [src^=javascript]")).toBeNull();
  });

  test("keeps a sandbox of its own when trusted", () => {
    open('<iframe sandbox="allow-scripts" src="https://a.test/e"></iframe>', true);
    expect(frame().getAttribute("sandbox")).toBe("allow-scripts");
  });

  test("goes into the page when trusted", () => {
    open("<blockquote>Quoted</blockquote>", true);
    expect(document.querySelector(".vitrine-embed blockquote").textContent).toBe("Quoted");
  });
});

describe("consent", () => {
  const signal = (answer) =>
    document.dispatchEvent(new CustomEvent("wp_listen_for_consent_change", { detail: answer }));

  test("loads cards but not videos, and withdrawing it unloads them", () => {
    render([<Embed key="map" url={MAP} />, <Embed key="video" url={VIDEO} />]);
    signal({ statistics: "allow" });
    expect(frame()).toBeNull();
    signal({ marketing: "allow" });
    expect([...document.querySelectorAll("iframe")].map(({ title }) => title)).toEqual([
      "Google Maps",
    ]);
    signal({ marketing: "deny" });
    expect(frame()).toBeNull();
  });

  test.each([
    [{}, false],
    [{ wp_fallback_consent_type: "optout", waitfor_consent_hook: "1" }, false],
    [{ wp_fallback_consent_type: "optin" }, true],
    [{ wp_consent_type: "optin" }, true],
  ])("an earlier yes under %j counts: %j", (globals, counts) => {
    for (const [name, value] of Object.entries({ ...globals, wp_has_consent: () => true })) {
      vi.stubGlobal(name, value);
    }
    render(<Embed url={MAP} />);
    expect(frame() !== null).toBe(counts);
  });
});

describe("load", () => {
  test("a slow answer never replaces a newer one", async () => {
    const answers = {};
    const load = (url) => new Promise((resolve) => Object.assign(answers, { [url]: resolve }));
    const { rerender } = render(<Embed url="a.test/old" load={load} />);
    rerender(<Embed url="a.test/new" load={load} />);
    await act(async () => answers["https://a.test/new"]({ type: "rich", html: "x", title: "New" }));
    await act(async () => answers["https://a.test/old"]({ type: "rich", html: "x", title: "Old" }));
    expect(screen.getByRole("button").textContent).toContain("New");
  });

  test("a failure is reported and leaves a plain link", async () => {
    const onError = vi.fn();
    await act(async () =>
      render(<Embed url="a.test/1" load={() => Promise.reject("gone")} onError={onError} />),
    );
    expect(onError).toHaveBeenCalledExactlyOnceWith("gone");
    expect(screen.getByRole("link").href).toBe("https://a.test/1");
    expect(document.querySelector("[data-embed-type]")).toBeNull();
  });
});

test("a javascript: link stays text", () => {
  expect(renderToString(<Embed url="javascript:alert(1)" />)).toBe(
    "<span>javascript:alert(1)</span>",
  );
});
