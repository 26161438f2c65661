import { readFileSync } from "node:fs";
import {
  block,
  canvas,
  expect,
  expectAccessible,
  publish,
  SPACER,
  test,
  VIDEO,
} from "./fixtures.ts";

const DEMO = readFileSync("e2e/site/php/content/blocks.html", "utf8");
const titles = (page) => page.locator(".wp-block-post .wp-block-post-title");
const opened = (page) => page.locator("details[open] > summary");
const filter = (attributes) => `<!-- wp:vitrine/loop-filter ${JSON.stringify(attributes)} /-->`;
const loop = (query, filters, inside = "<!-- wp:post-title /-->") =>
  `<!-- wp:query ${JSON.stringify({ queryId: 2, query })} --><div class="wp-block-query">${filters}<!-- wp:post-template -->${inside}<!-- /wp:post-template --><!-- wp:query-pagination --><!-- wp:query-pagination-next /--><!-- /wp:query-pagination --></div><!-- /wp:query -->`;

test("filters combine, page 2 keeps them, a new one resets paging, and Back and reload restore both", async ({
  site,
  page,
}) => {
  await page.goto(`${site.url}/blocks/`);
  await page.getByLabel("Walks").check();
  await expect(titles(page)).toHaveText([/cliffs/, /moor/, /pools/]);
  await page.getByRole("link", { name: "Next Page" }).click();
  await expect(titles(page)).toHaveText([/Bluebells/]);
  await page.getByLabel("Coast").press("Space");
  await expect(titles(page)).toHaveText([/cliffs/, /pools/]);
  await expect(page.getByLabel("Coast")).toBeFocused();
  await page.getByLabel("Steep").check();
  await expect(page).toHaveURL(/\/\?e-filter-1-category=walks&e-filter-1-post_tag=coast~steep$/);
  await page.reload();
  await expect(titles(page)).toHaveText([/cliffs/, /moor/, /pools/]);
  await page.evaluate(() => history.go(-2));
  await expect(titles(page)).toHaveText([/Bluebells/]);
  await expect(page.locator(".vitrine-filter label:has(:checked)")).toHaveText(["Walks"]);
});

test("an overlay shows while it loads, and a failure leaves the results", async ({
  site,
  page,
}) => {
  const url = `${site.url}/blocks/`;
  await page.goto(url);
  const before = await titles(page).allTextContents();
  const held = Promise.withResolvers();
  await page.route(/e-filter/, held.resolve);
  await page.getByLabel("Rides").check();
  await expect(page.locator(".wp-block-post-template")).toHaveCSS("opacity", "0.4");
  await (await held.promise).fulfill({ status: 500 });
  await expect(page.getByRole("status")).toHaveText(/could not be updated/);
  await expect(page.locator(".wp-block-post-template")).toHaveCSS("opacity", "1");
  await expect(titles(page)).toHaveText(before);
  await expect(page.getByLabel("All", { exact: true })).toBeChecked();
  expect(page.url()).toBe(url);
});

test("a widget starts in new results, on a page that had none", async ({ site, page }) => {
  const film = {
    post_type: "post",
    post_date: "2025-01-01 00:00:00",
    tags_input: ["日本 & <3"],
    meta_input: {},
  };
  const { id } = await publish(site, block(VIDEO), film);
  const content = loop(
    { perPage: 1, order: "asc" },
    filter({ taxonomy: "post_tag" }),
    "<!-- wp:post-content /-->",
  );
  await page.goto((await publish(site, content)).url);
  await expect(page.locator("script[src*=loader]")).toHaveCount(0);
  await page.getByLabel("日本 & <3").check();
  await expect(page.locator(".vitrine-embed")).toHaveCSS("position", "relative");
  await page.waitForFunction(() => Symbol.for("vitrine.loader") in document);
  await page.locator(".vitrine-embed__cover").click();
  await expect(page.locator(".vitrine-embed iframe")).toBeVisible();
  await site.php(`wp_delete_post( ${id}, true );`);
});

test("results with core's interactive blocks come by a reload", async ({ site, page }) => {
  const search =
    '<!-- wp:search {"label":"Find","buttonText":"Go","buttonPosition":"button-only"} /-->';
  const content = loop(
    { perPage: 1 },
    filter({ taxonomy: "category" }),
    `<!-- wp:post-title /-->${search}`,
  );
  await page.goto((await publish(site, content)).url);
  await Promise.all([page.waitForEvent("load"), page.getByLabel("Walks").click()]);
  await expect(titles(page)).toHaveText([/cliffs/]);
  await expect(page.getByLabel("Walks")).toBeChecked();
  await page.locator(".wp-block-search__button").click();
  await expect(page.getByRole("searchbox", { name: "Find" })).toBeFocused();
  await page.goBack();
  await expect(page.getByLabel("All", { exact: true })).toBeChecked();
  await expect(titles(page)).not.toHaveText([/cliffs/]);
});

test("a linked item opens below a sticky block that has left its parent", async ({
  site,
  page,
}) => {
  const settings = { metadata: { vitrine: { sticky: "top", stickyWithin: "page" } } };
  const bar = `<!-- wp:group ${JSON.stringify(settings)} --><div class="wp-block-group" style="height:70px"></div><!-- /wp:group -->`;
  const content = `<div>${bar}</div>${DEMO}${SPACER}<!-- wp:vitrine/scrolling /-->`;
  await page.goto(`${(await publish(site, content)).url}#boots`);
  await expect(page.locator("details[open]").getByRole("heading", { level: 3 })).toHaveText(
    /boots/,
  );
  await expect
    .poll(async () => Math.abs((await page.locator("#boots").boundingBox()).y - 70))
    .toBeLessThan(1.5);
});

test("an archive keeps its title and starts again at its first page, also without script", async ({
  site,
  page,
  browser,
}) => {
  const content = `<!-- wp:query-title {"type":"archive"} /-->${loop({ inherit: true }, filter({ taxonomy: "post_tag", join: "NOT" }))}`;
  const { id } = await publish(site, content, {
    post_type: "wp_template",
    post_name: "category",
    meta_input: {},
    tax_input: { wp_theme: [await site.php("return get_stylesheet();")] },
  });
  await site.php("update_option( 'posts_per_page', 2 );");
  const plain = await browser.newPage({ javaScriptEnabled: false });
  for (const visitor of [page, plain]) {
    await visitor.goto(`${site.url}/category/walks/page/2/`);
    await visitor.getByLabel("Coast").check();
    if (visitor === plain) await visitor.getByLabel("Coast").press("Enter");
    await expect(titles(visitor)).toHaveText([/moor/, /Bluebells/]);
    await expect(visitor.getByRole("heading", { level: 1 })).toHaveText(/Walks/);
    await expect(visitor).toHaveURL(/\/category\/walks\/\?e-filter-main-post_tag/);
  }
  await plain.close();
  await site.php(`wp_delete_post( ${id}, true ); update_option( 'posts_per_page', 10 );`);
});

test("on a right-to-left phone, accordions follow the hash and the keys, and the weather shows", async ({
  site,
  page,
  outside,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(`${site.url}/blocks/#boots`);
  await page.evaluate(() => document.documentElement.setAttribute("dir", "rtl"));
  await expect(opened(page)).toHaveText([/boots/]);
  await expect(opened(page)).toBeInViewport();
  await opened(page).press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(opened(page)).toHaveText([/rains/]);
  await page.keyboard.press("Home");
  await page.keyboard.press("Space");
  await page.getByText("What to bring").click();
  await page.getByText("Where we meet").click();
  await expect(opened(page)).toHaveText([/dogs/, /bring/, /meet/]);
  await page.getByRole("link", { name: "what if it rains?" }).click();
  await expect(opened(page)).toHaveText([/rains/, /bring/, /meet/]);
  const faq = JSON.parse(await page.locator("[type='application/ld+json']").textContent());
  expect(faq.mainEntity.map((entry) => entry.acceptedAnswer.text)).toEqual([
    "Yes, on a lead.",
    "Only on the moor.",
    expect.any(String),
  ]);

  const weather = page.locator(".vitrine-weather");
  await expect(weather).toHaveText([
    /The weather in Lisbon21°C.*61%.*14 Km\/h.*6:12.*Open-Meteo/,
    /Das wetter in München12°CTeils bewölkt/,
  ]);
  for (const widget of await weather.all()) {
    const grown = await widget.evaluate(
      (box) => box.offsetHeight - Number.parseFloat(getComputedStyle(box).minHeight),
    );
    expect(Math.abs(grown)).toBeLessThan(1);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await expectAccessible(page, ".entry-content");
  expect(outside).toEqual([]);
});

test("an owner sets the blocks up in the editor", async ({ site, owner, page }) => {
  await site.php("delete_option( 'vitrine_weather' );");
  const { id, url } = await publish(site, DEMO);
  await owner.goto(`${site.url}/wp-admin/post.php?post=${id}&action=edit`);
  const select = async (name) => {
    await canvas(owner).locator(`[data-type="vitrine/${name}"]`).first().waitFor();
    await owner.evaluate((type) => {
      wp.data
        .dispatch("core/block-editor")
        .selectBlock(wp.data.select("core/block-editor").getBlocksByName(type)[0]);
      wp.data.dispatch("core/edit-post").openGeneralSidebar("edit-post/block");
    }, `vitrine/${name}`);
  };
  await select("weather");
  await expect(
    canvas(owner)
      .getByText(/confirm non-commercial use/)
      .first(),
  ).toBeVisible();
  await owner.getByLabel("Country or region").fill("maine, usa");
  await owner.getByLabel("Temperature").selectOption("fahrenheit");
  await owner.getByLabel("This site is non-commercial").click();
  await expect(canvas(owner).locator(".vitrine-weather__now").first()).toContainText("61°F");
  await select("loop-filter");
  await owner.getByLabel("Show posts with").selectOption("NOT");
  await owner.getByRole("button", { name: "Motion", exact: true }).click();
  await owner.getByLabel("Entrance", { exact: true }).selectOption("fade");
  await owner.getByLabel("Preview here").check();
  const previewed = canvas(owner).locator("[data-vitrine-motion]");
  await expect(previewed).toHaveCSS("animation-name", /vitrine-enter/);
  await select("accordion-item");
  await expect(previewed).toHaveCount(0);
  await canvas(owner).getByText("May dogs come along?").fill("Cats & <dogs>?");
  await owner.keyboard.press("Enter");
  await expect(canvas(owner).getByText("Yes, on a lead.")).toBeFocused();
  await expect(canvas(owner).locator(".block-editor-warning")).toHaveCount(0);
  await owner.evaluate(() =>
    wp.data.dispatch("core/block-editor").insertBlocks(wp.blocks.createBlock("vitrine/accordion")),
  );
  await expect(canvas(owner).locator(".vitrine-accordion__header:focus")).toBeVisible();
  await owner.evaluate(() => wp.data.dispatch("core/editor").savePost());

  await page.goto(url);
  await expect(page.getByRole("group", { name: "Categories to leave out" })).toBeVisible();
  await expect(opened(page)).toHaveText(["Cats & <dogs>?"]);
  await expect(page.locator(".vitrine-weather__now").first()).toContainText("61°F");
});
