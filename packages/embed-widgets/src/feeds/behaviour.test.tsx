// @vitest-environment happy-dom
import { act, cleanup, fireEvent, render, screen } from "@testing-library/react";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Carousel } from "../gallery/Carousel.tsx";
import { Lightbox } from "../lightbox/Lightbox.tsx";
import { Details } from "./Details.tsx";
import { Feed } from "./Feed.tsx";
import { FEED_LABELS } from "./labels.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => {
  cleanup();
  vi.useRealTimers();
});

const items = Array.from({ length: 5 }, (_, n) => ({ id: `${n}`, alt: `No ${n}`, src: "/a.jpg" }));
const wait = (ms) => act(() => vi.advanceTimersByTimeAsync(ms));

test("the lightbox takes the focus after 100 ms", async () => {
  render(<Lightbox items={items} index={0} onIndexChange={() => {}} />);
  await wait(99);
  expect(document.activeElement).toBe(document.body);
  await wait(1);
  expect(document.activeElement).toBe(screen.getByRole("dialog"));
});

test("a key that comes sooner is the lightbox's, once", () => {
  const onIndexChange = vi.fn();
  render(<Lightbox items={items} index={0} onIndexChange={onIndexChange} />);
  fireEvent.keyDown(document.body, { key: "ArrowRight" });
  expect(onIndexChange.mock.calls).toEqual([[1]]);
  expect(document.activeElement).toBe(screen.getByRole("dialog"));
});

test("over another dialog the lightbox takes the focus at once, and keeps it", () => {
  const other = render(<div role="dialog" tabIndex={-1} />).container.firstChild;
  other.focus();
  render(<Lightbox items={items} index={0} onIndexChange={() => {}} />);
  expect(document.activeElement.className).toBe("vitrine-lightbox");
  other.focus();
  expect(document.activeElement.className).toBe("vitrine-lightbox");
});

test("more NFTs come a page at a time, after 500 ms", async () => {
  const { container } = render(<Feed source="opensea" items={items} perPage={2} />);
  const shown = () => container.querySelectorAll("img").length;
  fireEvent.click(screen.getByText("Load more"));
  await wait(499);
  expect(shown()).toBe(2);
  await wait(1);
  expect(shown()).toBe(4);
});

test("a carousel slides in 650 ms, and moves by itself every 3 s only when asked to", async () => {
  class InView {
    constructor(report) {
      this.observe = () => report([{ isIntersecting: true }]);
    }
    disconnect() {}
  }
  vi.stubGlobal("IntersectionObserver", InView);
  const slides = items.map(({ id }) => <p key={id}>{id}</p>);
  const { container } = render(
    <>
      <Carousel>{slides}</Carousel>
      <Carousel autoplay>{slides}</Carousel>
    </>,
  );
  const places = () => [...container.querySelectorAll("[data-index]")].map((e) => e.dataset.index);
  expect(container.innerHTML).toContain("650ms");
  await wait(2999);
  expect(places()).toEqual(["0", "0"]);
  await wait(1);
  expect(places()).toEqual(["0", "1"]);
});

test.each([
  [{}, ["Follow"]],
  [{ popup_follow_button_text: "Join us" }, ["Join us"]],
  [{ popup_follow_button: false }, []],
])("with %o a post's popup offers %o", async (props, texts) => {
  const posts = [{ ...items[0], username: "ann" }];
  const { container } = render(<Feed source="instagram" items={posts} {...props} />);
  fireEvent.click(container.querySelector(".vitrine-gallery__link"));
  await wait(0);
  expect(screen.getByRole("dialog").textContent).toContain("ann");
  expect(screen.queryAllByText(/Follow|Join us/).map((link) => link.textContent)).toEqual(texts);
});

test("a description that fails is logged, and the visitor is told", async () => {
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  const describe = () => Promise.reject("offline");
  render(<Details item={items[0]} source="youtube" describe={describe} labels={FEED_LABELS} />);
  await wait(0);
  expect(log).toHaveBeenCalledWith("Error fetching video data", "offline");
  expect(screen.getByRole("status").textContent).toBe(FEED_LABELS.noDescription);
});
