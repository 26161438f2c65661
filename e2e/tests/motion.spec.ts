import { group } from "../effects.ts";
import { canvas, expect, expectAccessible, publish, SPACER, test } from "./fixtures.ts";

const PHONE = { width: 412, height: 823 };
const box = (page, id) =>
  page.evaluate((name) => document.getElementById(name).getBoundingClientRect().toJSON(), id);
const top = async (page, id) => Math.round((await box(page, id)).top);
const scroll = (page, y) => page.evaluate((to) => scrollTo({ top: to, behavior: "instant" }), y);
const height = (page) => page.evaluate(() => document.documentElement.scrollHeight);
const card = (id, settings) => group(settings, id, `id="${id}" style="height:100px"`);
const turnRtl = (page) => page.evaluate(() => document.documentElement.setAttribute("dir", "rtl"));

test("sticky blocks keep to their edge, parent and devices, and move nothing else @firefox", async ({
  page,
  site,
}) => {
  const content = (within) =>
    group({}, card("page", { sticky: "top", stickyWithin: within, stickyOff: ["mobile"] })) +
    group({}, card("parent", { sticky: "top", stickyOffset: 120 }), 'style="height:1000px"') +
    SPACER +
    group({}, card("bottom", { sticky: "bottom", stickyOffset: 20, stickyWithin: within }));
  await page.goto((await publish(site, content("parent"))).url);
  const layout = [await height(page), await top(page, "parent")];

  await page.goto((await publish(site, content("page"))).url);
  await expect.poll(() => top(page, "bottom")).toBe(720 - 120);
  expect([await height(page), await top(page, "parent")]).toEqual(layout);
  await scroll(page, 600);
  expect([await top(page, "page"), await top(page, "parent")]).toEqual([0, 120]);
  await scroll(page, 2500);
  expect(await top(page, "page")).toBe(0);
  expect(await top(page, "parent")).toBeLessThan(-500);
  await expect(page.locator("[data-vitrine-sticky=top]#page")).toHaveCSS("position", "sticky");

  await page.setViewportSize(PHONE);
  await expect.poll(() => top(page, "page")).toBeLessThan(-500);
  await page.setViewportSize({ width: 800, height: 720 });
  await expect.poll(() => top(page, "page")).toBe(0);
  await page.addStyleTag({ content: "#page, #bottom { display: none }" });
  await expect.poll(() => height(page)).toBeLessThan(layout[0]);
});

test("what Tab reaches is not left under a sticky block @firefox", async ({ page, site }) => {
  const links = Array.from({ length: 40 }, (_, n) => `<p><a id="l${n}" href="#x">Link</a></p>`);
  const bars = [
    card("above", { sticky: "top" }),
    card("below", { sticky: "bottom", stickyWithin: "page" }),
  ];
  await page.goto((await publish(site, bars.join(links.join("")))).url);
  for (const [bar, key, step] of [
    ["above", "Shift+Tab", 1],
    ["below", "Tab", -1],
  ]) {
    await page.locator(`#l${20 + step}`).focus();
    const under = (await top(page, "l20")) - (step > 0 ? 40 : 660);
    await scroll(page, (await page.evaluate(() => scrollY)) + under);
    expect(Math.abs((await top(page, "l20")) - (await top(page, bar)) - 40)).toBeLessThan(2);
    await page.keyboard.press(key);
    await expect(page.locator("#l20")).toBeFocused();
    expect(Math.abs((await top(page, "l20")) - 350)).toBeLessThan(20);
  }
});

test("entrances wait for the view or the keyboard, and hide nothing without their script", async ({
  page,
  site,
}) => {
  const link = group({ entrance: "fade" }, '<a href="#x">Link</a>', 'id="keys"');
  const still = card("still", { entrance: "fade", motionOff: ["desktop"] });
  const { url } = await publish(
    site,
    SPACER + link + SPACER + card("far", { entrance: "from-start" }) + still,
  );
  await page.goto(url);
  await expect(page.locator("#far")).toHaveAttribute("data-vitrine-waiting");
  await expect(page.locator("#far")).toHaveCSS("opacity", "0");
  await expect(page.locator("#still")).toHaveCSS("opacity", "1");
  await page.getByRole("link", { name: "Link", exact: true }).focus();
  await expect(page.locator("#keys")).toHaveCSS("opacity", "1");
  for (const media of [{ media: "print" }, { media: "screen", reducedMotion: "reduce" }]) {
    await page.emulateMedia(media);
    await expect(page.locator("#far")).toHaveCSS("opacity", "1");
    await expect(page.locator("#far")).toHaveCSS("animation-name", "none");
  }
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await expect(page.locator("#far")).toHaveCSS("opacity", "0");
  await scroll(page, 9000);
  await expect(page.locator("#far")).toHaveCSS("opacity", "1");

  await page.route("**/motion.js*", (route) => route.abort());
  await page.goto("about:blank");
  await page.goto(url);
  await expect(page.locator("#far")).toHaveCSS("opacity", "1");
});

test("scroll effects agree whether the browser or the script drives them @firefox", async ({
  page,
  site,
}) => {
  const effect = { scrollY: 100, scrollX: 200, scrollFade: 100 };
  const pair = `<div style="display:grid;grid-template-columns:1fr 1fr">
    <div>${card("native", effect)}</div><div style="overflow:hidden">${card("scripted", effect)}</div></div>`;
  await page.setViewportSize(PHONE);
  await page.goto((await publish(site, SPACER + group({}, pair, 'id="pair"') + SPACER)).url);
  await expect(page.locator("#scripted")).toHaveAttribute("data-vitrine-scripted");
  const enters = (await box(page, "pair")).top - PHONE.height;
  const states = () =>
    page.locator("[data-vitrine-motion]").evaluateAll((all) =>
      all.map((each) => {
        const { translate, opacity } = getComputedStyle(each);
        const lengths = translate.split(" ").map((px) => Math.round(Number.parseFloat(px) / 10));
        return [...lengths, Math.round(10 * opacity)].join();
      }),
    );
  await scroll(page, enters + 50);
  await expect.poll(states).toEqual(["-18,9,5", "-18,9,5"]);
  await scroll(page, enters + 0.75 * (PHONE.height + 100));
  await expect.poll(states).toEqual(["10,-5,10", "10,-5,10"]);
  await turnRtl(page);
  await expect.poll(states).toEqual(["-10,-5,10", "-10,-5,10"]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    PHONE.width,
  );
});

test("a block follows the mouse, but not under reduced motion", async ({ page, site }) => {
  await page.goto(
    (await publish(site, card("it", { pointer: "follow", pointerStrength: 20 }))).url,
  );
  await expect(async () => {
    await page.mouse.move(900, 100);
    await page.mouse.move(960, 180);
    await expect(page.locator("#it")).toHaveCSS("transform", "matrix(1, 0, 0, 1, 10, -10)", {
      timeout: 1000,
    });
  }).toPass();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(page.locator("#it")).toHaveCSS("transform", "none");
});

test("media waits until it is near, but for the first picture or a failed script", async ({
  page,
  site,
}) => {
  const asked = [];
  await page.route("**/media/*", (route) => {
    const name = new URL(route.request().url()).pathname.split("/").pop();
    asked.push(name);
    return route.fulfill({ path: `e2e/site/php/media/${name}` });
  });
  const picture = (n) =>
    group({}, "", `id="p${n}" style="height:99px;background-image:url(/media/landscape-${n}.jpg)"`);
  const video = '<video autoplay muted src="/media/one-day-360p.mp4"></video>';
  const { url } = await publish(
    site,
    group({ lazy: true }, picture(1) + SPACER + picture(2) + video),
  );
  await page.goto(url);
  await expect(page.locator("video")).toHaveAttribute("data-state", "unloaded");
  await expect(page.locator("#p1")).not.toHaveAttribute("data-vitrine-lazy");
  expect(asked).toEqual(["landscape-1.jpg"]);
  await scroll(page, (await top(page, "p2")) - 720 - 700);
  await expect.poll(() => asked).toEqual(["landscape-1.jpg", "landscape-2.jpg"]);
  await scroll(page, 9000);
  await expect(page.locator("video")).toHaveClass("smush-lazyloaded-video");
  await expect(page.locator("video")).toHaveJSProperty("paused", false);

  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.reload();
  await scroll(page, 9000);
  await expect(page.locator("video")).toHaveJSProperty("controls", true);
  await expect(page.locator("video")).toHaveJSProperty("paused", true);

  await page.route("**/lazy.js*", (route) => route.abort());
  await page.reload();
  await expect(page.locator("#p2")).toHaveCSS("background-image", /landscape-2/);
});

test("an owner sets it up in the editor, and the saved HTML stays core's own", async ({
  owner,
  site,
}) => {
  const text =
    '<!-- wp:paragraph {"metadata":{"name":"Note"}} --><p>Hello</p><!-- /wp:paragraph -->';
  const { id, url } = await publish(site, text + SPACER);
  await owner.goto(`${site.url}/wp-admin/post.php?post=${id}&action=edit`);
  await canvas(owner).getByText("Hello").click();
  const sidebar = owner.getByRole("region", { name: "Editor settings" });
  await sidebar.getByRole("button", { name: "Sticky", exact: true }).click();
  // The panel stays open while nothing is chosen.
  for (const edge of ["bottom", "", "top"]) await sidebar.getByLabel("Stick to").selectOption(edge);
  await expect(sidebar.getByLabel("Stick to")).toHaveAccessibleDescription(/give it a background/);
  await sidebar.getByLabel("Offset (px)").fill("12 px");
  await sidebar.getByLabel("Phones").uncheck();
  await sidebar.getByRole("button", { name: "Motion", exact: true }).click();
  await sidebar.getByLabel("Entrance").selectOption("fade");
  await sidebar.getByRole("spinbutton", { name: "Delay (ms)" }).fill("50");
  await owner.evaluate(() => wp.data.dispatch("core/editor").savePost());
  expect(await site.php(`return get_post( ${id} )->post_content;`)).toContain(
    '{"name":"Note","vitrine":{"sticky":"top","stickyOffset":12,"stickyOff":["mobile"],"entrance":"fade","entranceDelay":50}}} -->\n<p>Hello</p>',
  );

  await owner.goto(url);
  await scroll(owner, 1000);
  const note = owner.getByText("Hello");
  await expect(note).toHaveCSS("animation-delay", "0s, 0s, 0.05s");
  // Below the admin bar.
  expect((await note.boundingBox()).y).toBe(32 + 12);
  await expect(note).toHaveCSS("opacity", "1");
  await expectAccessible(owner, "main");
});
