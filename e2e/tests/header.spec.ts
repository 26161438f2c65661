import { globSync, readFileSync } from "node:fs";
import {
  canvas,
  expect,
  expectAccessible,
  publish,
  publishFromEditor,
  SPACER,
  test,
} from "./fixtures.ts";
import {
  button,
  DESKTOP,
  expectAt,
  expectOnScreen,
  link,
  PHONE,
  scrollTo,
} from "./header-fixtures.ts";

const item = (label, url) => `<!-- wp:navigation-link ${JSON.stringify({ label, url })} /-->`;
const submenu = (label, url, items) =>
  `<!-- wp:navigation-submenu ${JSON.stringify({ label, url })} -->${items}<!-- /wp:navigation-submenu -->`;
const ITEMS =
  item("Prices", "#prices") +
  submenu("Films", "/embeds/", item("Shorts", "/player/")) +
  submenu("More", "#", item("A long label that needs a good deal of room", "/feeds/"));
const html = (markup) => `<!-- wp:html -->${markup}<!-- /wp:html -->`;
const TARGET = `${SPACER}${html('<h2 id="prices">Our prices</h2>')}${SPACER}`;

/** A page whose menu is at the end of a full-width header. */
const menuPage = (site, settings) =>
  publish(
    site,
    `<!-- wp:group {"tagName":"header","align":"full","layout":{"type":"flex","justifyContent":"right"}} --><header class="wp-block-group alignfull"><!-- wp:vitrine/menu ${JSON.stringify(settings)} --><!-- wp:navigation -->${ITEMS}<!-- /wp:navigation --><!-- /wp:vitrine/menu --></header><!-- /wp:group -->${html('<a href="/">After</a>')}${TARGET}`,
  );
const setDirection = (page, dir) =>
  page.evaluate((value) => document.documentElement.setAttribute("dir", value), dir);

test.use({ viewport: PHONE, contextOptions: { reducedMotion: "reduce" } });

test("the breakpoint holds and the menu opens before the script, which then takes over", async ({
  site,
  page,
}) => {
  await page.route(/header\.js/, (route) => route.abort(), { times: 1 });
  await page.goto((await menuPage(site, { kind: "off-canvas", breakpoint: 900 })).url);
  await page.setViewportSize({ width: 900, height: 700 });
  await expect(button(page, "Menu")).toBeHidden();
  await expect(link(page, "Prices")).toBeVisible();
  await page.setViewportSize({ width: 899, height: 700 });
  await expect(link(page, "Prices")).toBeHidden();
  await button(page, "Menu").click();
  await page.getByLabel("Films submenu").click();
  await expect(link(page, "Shorts")).toBeVisible();

  const url = await page.locator("#vitrine-header-js").getAttribute("src");
  await page.addScriptTag({ url });
  await page.addScriptTag({ url });
  await expect(page.getByRole("dialog", { name: "Menu" })).toBeVisible();
  await expect(page.locator(".vitrine-menu")).toHaveAttribute("data-mode", "header-break-point");
  await page.setViewportSize(DESKTOP);
  await expect(page.locator(".vitrine-menu")).toHaveAttribute("data-mode", "desktop");
  await expect(page.locator("[inert], :popover-open")).toHaveCount(0);
});

test("the off-canvas menu is modal, follows the direction, and closes in four ways", async ({
  site,
  page,
}) => {
  await page.goto((await menuPage(site, { kind: "off-canvas" })).url);
  const open = async () => {
    await button(page, "Menu").press("Enter");
    await expect(button(page, "Close menu")).toBeFocused();
  };
  const sheet = page.locator(".vitrine-menu__sheet");
  await open();
  await expect(page.getByRole("dialog")).toHaveCSS("animation-name", "none");
  expect(await link(page, "After").evaluate((node) => Boolean(node.closest("[inert]")))).toBe(true);
  await expectAccessible(page);
  expect((await sheet.boundingBox()).x).toBeGreaterThan(40);
  await setDirection(page, "rtl");
  expect((await sheet.boundingBox()).x).toBe(0);

  for (const close of [
    () => page.keyboard.press("Escape"),
    () => button(page, "Close menu").click(),
    () => page.mouse.click(400, 400),
  ]) {
    await close();
    await expect(sheet).toBeHidden();
    await expect(button(page, "Menu")).toBeFocused();
    await open();
  }
  await link(page, "Prices").click();
  await expect(page.locator("[inert], :popover-open")).toHaveCount(0);
  await expectAt(page, "#prices", 0);
});

test("the dropdown hangs from the header, with one submenu at a time", async ({ site, page }) => {
  await page.goto((await menuPage(site, { kind: "dropdown" })).url);
  await button(page, "Menu").click();
  const header = await page.locator("header").boundingBox();
  await expectAt(page, ".vitrine-menu__panel", header.y + header.height);
  await page.getByLabel("Films submenu").click();
  await expect(link(page, "Shorts")).toBeVisible();
  await page.getByText("More", { exact: true }).click();
  await expect(link(page, "Shorts")).toBeHidden();
  await expectAccessible(page);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Tab");
  await expect(link(page, "After")).toBeFocused();
  await expect(link(page, "Prices")).toBeHidden();
  await button(page, "Menu").click();
  await button(page, "Menu").click();
  await expect(link(page, "Prices")).toBeHidden();
});

test("the dropdown hangs from a sticky part that has left its header", async ({ site, page }) => {
  const bar = `<!-- wp:group {"metadata":{"vitrine":{"sticky":"top","stickyWithin":"page"}}} --><div class="wp-block-group"><!-- wp:vitrine/menu --><!-- wp:navigation -->${ITEMS}<!-- /wp:navigation --><!-- /wp:vitrine/menu --></div><!-- /wp:group -->`;
  const header = `<!-- wp:group {"tagName":"header"} --><header class="wp-block-group">${bar}</header><!-- /wp:group -->`;
  await page.goto((await publish(site, header + SPACER)).url);
  await scrollTo(page, 1000);
  await expectAt(page, "[data-vitrine-sticky]", 0);
  await button(page, "Menu").click();
  const { height } = await page.locator("[data-vitrine-sticky]").boundingBox();
  await expectAt(page, ".vitrine-menu__panel", height);
});

test("a row's submenus follow mouse and keys, and stay on screen in both directions", async ({
  site,
  page,
}) => {
  await page.setViewportSize(DESKTOP);
  await page.goto((await menuPage(site, { kind: "dropdown" })).url);
  const more = page.locator("summary", { hasText: "More" });
  const long = page.getByRole("link", { name: "A long label" });
  await link(page, "Films").hover();
  await expect(link(page, "Shorts")).toBeVisible();
  await more.hover();
  await expect(link(page, "Shorts")).toBeHidden();
  await more.click();
  await expectOnScreen(page, long);
  await expectAccessible(page);
  await page.mouse.click(500, 600);
  await expect(long).toBeHidden();

  await setDirection(page, "rtl");
  await page
    .locator("header")
    .evaluate(({ style }) => style.setProperty("justify-content", "left"));
  await more.press("Enter");
  await expectOnScreen(page, long);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Escape");
  await expect(long).toBeHidden();
  await expect(more).toBeFocused();
});

test("the search slides out, takes the focus after 200 ms, and submits only text", async ({
  site,
  page,
}) => {
  await page.clock.install();
  await page.goto(`${site.url}/bench/header/`);
  await page.clock.pauseAt(Date.now() + 60_000);
  const field = page.getByRole("searchbox");
  await button(page, "Search").click();
  await page.clock.runFor(199);
  await expect(button(page, "Search")).toBeFocused();
  await page.clock.runFor(1);
  await expect(field).toBeFocused();
  await page.clock.resume();
  await expectOnScreen(page, field);
  await expectAccessible(page);

  await field.fill("  ");
  await field.press("Enter");
  await expect(field).toBeFocused();
  for (const close of [
    () => button(page, "Search").click(),
    () => page.getByText("A page for measuring.").click(),
    () => page.keyboard.press("Escape"),
  ]) {
    await close();
    await expect(field).toBeHidden();
    await setDirection(page, "rtl");
    await button(page, "Search").click();
    await expect(field).toBeFocused();
    await expectOnScreen(page, field);
  }
  await field.fill(" open films ");
  await button(page, "Search").click();
  await expect(link(page, "An evening of open films")).toBeVisible();
  await expect(page).toHaveURL(/s=open\+films$/);
});

test("the login popup logs in and out, and returns to the page", async ({ site, page }) => {
  const url = `${site.url}/bench/header/`;
  await page.goto(`${url}?visitor=ada`);
  expect(await page.content()).not.toMatch(/visitor(=|%3D)ada|nonce/);
  await link(page, "Log in").click();
  await expectAccessible(page);
  await button(page, "Close").click();
  await expect(link(page, "Log in")).toBeFocused();
  await page.keyboard.press("Enter");
  await page.keyboard.type("admin");
  await page.getByLabel("Password").fill("password");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(url);
  await link(page, "Log out").click();
  await expect(link(page, "Log in")).toBeVisible();
  expect(page.url().split("?")[0]).toBe(url);
});

test("anchors stop below the sticky parts that will show, and the admin bar", async ({
  site,
  page,
  owner,
}) => {
  const part = (style, inner = "") =>
    `<div data-vitrine-sticky="top" style="position:sticky;top:var(--wp-admin--admin-bar--height,0px);${style}">${inner}</div>`;
  const parts =
    part("height:70px", '<a href="#prices">Prices</a>') +
    part("height:200px;display:none") +
    part("height:210px;position:static") +
    `<div>${part("height:220px")}</div>`;
  const { url } = await publish(site, `${html(parts)}${TARGET}<!-- wp:vitrine/scrolling /-->`);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.goto(url);
  await page.evaluate(() => {
    window.steps = 0;
    addEventListener("scroll", () => window.steps++);
  });
  await link(page, "Prices").click();
  await expectAt(page, "#prices", 70);
  expect(await page.evaluate(() => window.steps)).toBeGreaterThan(1);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await scrollTo(page, 5000);
  await link(page, "Prices").click();
  await expectAt(page, "#prices", 70);
  await page.goto(`${url}?hash=prices`);
  await expectAt(page, "#prices", 70);

  await owner.setViewportSize(DESKTOP);
  await owner.goto(`${url}#prices`);
  await expectAt(owner, "#prices", 102);
});

test("the button shows 100 px past the header, and a parameter leads to a template part", async ({
  site,
  page,
}) => {
  const { url } = await publish(site, SPACER, { meta_input: {} });
  await page.goto(`${url}?vitrine-template-id=footer`);
  await expect(page.locator("footer")).toBeInViewport();
  const height = await page.locator("header").evaluate((header) => header.offsetHeight);
  await scrollTo(page, height + 100);
  await expect(button(page, "Scroll to top")).toBeHidden();
  await scrollTo(page, height + 101);
  await button(page, "Scroll to top").press("Enter");
  await expectAt(page, "header", 0);
  await page.keyboard.press("Tab");
  await expect(link(page, "Skip to content")).toBeFocused();
});

test("an owner sets the blocks up, and the theme's own markup is valid", async ({
  site,
  owner,
  page,
}) => {
  await owner.setViewportSize(DESKTOP);
  await owner.goto(`${site.url}/wp-admin/post-new.php`);
  await canvas(owner).getByRole("textbox", { name: "Add title" }).fill("Header");
  const markup = [
    ...globSync("integrations/wordpress/theme/*/*.html"),
    "e2e/site/php/content/home.html",
  ].map((file) => readFileSync(file, "utf8"));
  const invalid = await owner.evaluate((text) => {
    const all = (blocks) => blocks.flatMap((block) => [block, ...all(block.innerBlocks)]);
    return all(wp.blocks.parse(text)).filter((b) => !b.isValid || b.name === "core/missing");
  }, markup.join(""));
  expect(invalid).toEqual([]);

  const insert = (name) =>
    owner.evaluate((type) => {
      wp.data.dispatch("core/block-editor").insertBlocks(wp.blocks.createBlock(type));
      wp.data.dispatch("core/edit-post").openGeneralSidebar("edit-post/block");
    }, `vitrine/${name}`);
  await insert("search");
  await owner.getByLabel("Placeholder").fill("Find [a] <film>");
  await insert("login");
  await owner.getByRole("textbox", { name: "Link text" }).fill("<b>Members</b>");
  await insert("scrolling");
  await owner.getByLabel("Scroll-to-top button").selectOption("Desktop");
  await insert("menu");
  await expect(canvas(owner).getByText("Benchmarks")).toBeVisible();
  await owner.getByLabel("On small screens").selectOption("Off-canvas panel");
  await owner.getByLabel("Breakpoint").fill("2000");

  await page.setViewportSize(DESKTOP);
  await page.goto((await publishFromEditor(owner)).url);
  const main = page.getByRole("main");
  await expect(link(main, "<b>Members</b>")).toBeVisible();
  await expect(main.getByPlaceholder("Find [a] <film>")).toBeAttached();
  await expect(main.locator(".vitrine-to-top")).toHaveAttribute("data-devices", "desktop");
  await button(main, "Menu").click();
  await expect(link(page.getByRole("dialog"), "Forms")).toBeVisible();
});

test("the home page leads to each feature", async ({ site, page }) => {
  await page.goto(site.url);
  await expectAccessible(page);
  for (const name of ["Embeds", "Player", "Documents", "Feeds", "Popups", "Forms"]) {
    const path = await link(page.getByRole("main"), name).getAttribute("href");
    expect(await (await page.request.get(site.url + path)).text()).toContain(
      `href="${path}" aria-current="page"`,
    );
  }
});
