import {
  block,
  counts,
  expect,
  playButton,
  player,
  publish,
  SPACER,
  test,
  VIDEO,
} from "./fixtures.ts";

const LOADER = /build\/loader/;
const CHUNK = /build\/youtube\.js/;
const expectPlaying = (page) => expect(player(page).getByRole("heading")).toHaveText("Playing");

/** Holds requests until the returned function is called. */
async function hold(page, pattern) {
  const { promise, resolve } = Promise.withResolvers();
  await page.route(pattern, (route) => promise.then(() => route.continue()));
  return resolve;
}

test("the widget's code loads on intent, and no React with it", async ({ site, page }) => {
  const scripts = [];
  page.on(
    "request",
    (request) =>
      /plugins\/|react/.test(request.url()) && scripts.push(request.url().match(/[\w-]+\.js/)[0]),
  );
  await page.goto(`${site.url}/bench/youtube/`);
  expect(scripts).toEqual(["loader-tracker.js"]);
  await playButton(page).click();
  await expectPlaying(page);
  await expect.poll(() => scripts).toEqual(["loader-tracker.js", "youtube.js", "player.js"]);
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true });
  test("a touch anywhere fetches the code, and one tap plays", async ({ site, page, outside }) => {
    await page.goto(`${site.url}/bench/youtube/`);
    await Promise.all([page.waitForResponse(CHUNK), page.getByRole("heading").tap()]);
    expect(outside).toEqual([]);
    await playButton(page).tap();
    await expectPlaying(page);
  });
});

test("clicks made while the code is loading play the video, once", async ({ site, page }) => {
  const { url, id } = await publish(site, block(VIDEO));
  const release = await hold(page, CHUNK);
  await page.goto(url);
  await playButton(page).dblclick();
  await expect(page.locator(".vitrine-embed")).toHaveAttribute("data-state", "waking");
  release();
  await expectPlaying(page);
  await expect(page.locator("iframe")).toHaveCount(1);
  await page.goto("about:blank");
  await expect.poll(() => counts(site, id)).toMatchObject({ click: 1 });
});

test("YouTube plays before the player has come, which then takes the same frame over", async ({
  site,
  page,
  outside,
}) => {
  const { url, id } = await publish(site, block(VIDEO));
  const release = await hold(page, /build\/player\.js/);
  await page.goto(url);
  const cover = await playButton(page).boundingBox();
  await playButton(page).click();
  await expectPlaying(page);
  expect(await page.locator("iframe").boundingBox()).toEqual(cover);
  release();
  await expect(page.locator(".vitrine-player")).toHaveAttribute("data-status", "playing");
  expect(outside.filter((address) => address.includes("/embed/"))).toHaveLength(1);
  await page.goto("about:blank");
  await expect.poll(() => counts(site, id)).toMatchObject({ click: 1, play: 1 });
});

test("a failed chunk is reported, and the next intent tries a fresh address", async ({
  site,
  page,
}) => {
  const asked = [];
  await page.route(CHUNK, (route) =>
    asked.push(route.request().url()) === 1 ? route.fulfill({ status: 404 }) : route.continue(),
  );
  await page.goto(`${site.url}/bench/youtube/`);
  await page.evaluate(() =>
    document.addEventListener(
      "vitrine:error",
      ({ detail }) => (document.title = `${detail.type}: ${detail.message}`),
    ),
  );
  await playButton(page).focus();
  await expect(page).toHaveTitle("error: Loading chunk youtube failed.");
  await playButton(page).click();
  await expectPlaying(page);
  expect(new Set(asked).size).toBe(2);
});

test("when the code never loads, the click follows the link", async ({ site, page }) => {
  await page.route(CHUNK, (route) => route.abort());
  await page.goto(`${site.url}/bench/youtube/`);
  await playButton(page).click();
  await expect(page).toHaveURL(VIDEO);
});

test("a broken shell leaves its neighbours working", async ({ site, page }) => {
  const broken =
    '<!-- wp:html --><span data-vitrine="gone" data-vitrine-wake="near">x</span><span data-vitrine="embed" data-vitrine-wake="near">x<template data-options="{"></template></span><!-- /wp:html -->';
  await page.goto((await publish(site, broken + block(VIDEO))).url);
  await playButton(page).click();
  await expectPlaying(page);
});

test.describe("without script", () => {
  test.use({ javaScriptEnabled: false });
  test("the poster is a link to the video", async ({ site, page }) => {
    await page.goto(`${site.url}/bench/youtube/`);
    await page.getByRole("link", { name: "Play: Big Buck Bunny" }).click();
    await expect(page).toHaveURL(VIDEO);
  });
});

for (const [when, move] of Object.entries({
  "in the head, before its configuration": (html, tag) =>
    html.replace("</head>", `${tag.replace(/ defer| data-wp-\S+"/g, "")}</head>`),
  "late and twice": (html, tag) =>
    html.replace(
      tag,
      `<script>onload=()=>{for(const n of[1,2])document.body.append(Object.assign(document.createElement("script"),{src:"${/src="([^"]+)/.exec(tag)[1]}&"+n,onload(){window.runs=(window.runs??0)+1}}))}</script>`,
    ),
})) {
  test(`started ${when}, it plays and counts once`, async ({ site, page }) => {
    const { url, id } = await publish(site, block(VIDEO));
    const html = await (await page.request.get(url)).text();
    const tag = html.match(/<script[^>]*><\/script>/g).find((script) => LOADER.test(script));
    await page.route(url, (route) =>
      route.fulfill({ contentType: "text/html", body: move(html, tag) }),
    );
    await page.goto(url);
    if (when.startsWith("late")) await page.waitForFunction(() => window.runs === 2);
    await playButton(page).click();
    await expectPlaying(page);
    await expect(page.locator("iframe")).toHaveCount(1);
    await expect
      .poll(() => counts(site, id))
      .toEqual({ impression: 1, view: 1, click: 1, play: 1 });
  });
}

test("a page cached before an update, under a strict policy and no referrer, still plays and counts", async ({
  site,
  page,
}) => {
  const { url, id } = await publish(site, block(VIDEO));
  const html = await (await page.request.get(url)).text();
  expect(html).not.toMatch(/nonce/i);
  await page.route(url, (route) =>
    route.fulfill({
      headers: {
        "content-type": "text/html",
        "referrer-policy": "no-referrer",
        "content-security-policy": "script-src 'self'",
      },
      body: html.replace(/\?ver=\w+/g, "?ver=older"),
    }),
  );
  // The visitor's browser still has the old loader, which asks for the old chunk.
  await page.route(LOADER, async (route) => {
    const response = await route.fetch();
    await route.fulfill({
      response,
      body: (await response.text()).replace(/"[\da-f]{10}"/, '"older"'),
    });
  });
  const chunk = page.waitForRequest(CHUNK);
  await page.goto(url);
  await playButton(page).click();
  await expectPlaying(page);
  expect((await chunk).url()).toContain("ver=older");
  await expect.poll(() => counts(site, id)).toMatchObject({ impression: 1, click: 1 });
});

test("a shell that is inserted later plays and is counted", async ({ site, page }) => {
  const later = await publish(site, block("vimeo.com/77"));
  const shell = /<figure.*<\/figure>/.exec(await (await page.request.get(later.url)).text())[0];
  await page.goto(`${site.url}/bench/youtube/`);
  await page.evaluate((html) => (document.querySelector("main").innerHTML = html), shell);
  await playButton(page).click();
  await expectPlaying(page);
  await expect.poll(() => counts(site, 0)).toMatchObject({ impression: 1, click: 1 });
});

for (const reducedMotion of ["no-preference", "reduce"]) {
  test(`?hash= scrolls to that id (motion: ${reducedMotion})`, async ({ site, page }) => {
    await page.emulateMedia({ reducedMotion });
    const { url } = await publish(
      site,
      `${SPACER}${block(VIDEO, { anchor: "1st:film" })}${SPACER}`,
    );
    await page.goto(`${url}?hash=1st%3Afilm`);
    await expect(playButton(page)).toBeInViewport({ ratio: 0.9 });
    await page.goto(`${url}?hash=%22%5D%3Cnothing`);
    await expect(playButton(page)).not.toBeInViewport();
  });
}

test("a video's shell from before the player still plays", async ({ site, page }) => {
  const { url } = await publish(site, block(VIDEO));
  const html = await (await page.request.get(url)).text();
  await page.route(url, (route) =>
    route.fulfill({
      contentType: "text/html",
      body: html.replace('data-vitrine="youtube"', 'data-vitrine="embed"'),
    }),
  );
  await page.goto(url);
  await playButton(page).click();
  await expectPlaying(page);
});

test("a widget's files are all asked for before its first one has come", async ({ site, page }) => {
  const form = await site.php(
    "return Vitrine\\Forms\\Definition::insert( [ 'items' => [ [ 'id' => 'day', 'type' => 'date', 'label' => 'Day' ] ] ], 'publish' );",
  );
  const dated = await publish(site, `${SPACER}[vitrine_form id=${form}]`);
  const widgets = [
    [`${site.url}/bench/feed/`, "feed", ".vitrine-gallery__link", "[role=dialog]"],
    [`${site.url}/bench/pdf/`, "document", ".vitrine-embed__cover", "[data-page] canvas"],
    [dated.url, "form-field", "[data-field] input", "[data-rich] button"],
  ];
  const chunks = new Set();
  page.on("request", (request) => /\/chunks\//.test(request.url()) && chunks.add(request.url()));

  for (const [url, entry, control, ready] of widgets) {
    const release = await hold(page, new RegExp(`build/${entry}\\.js`));
    await page.goto(url);
    chunks.clear();
    await page.locator(control).first().click();
    const listed = await page
      .locator("head link[rel=modulepreload][href*='/chunks/']")
      .evaluateAll((links) => links.map((link) => link.href));
    expect(listed.length).toBeGreaterThan(5);
    release();
    await page.locator(ready).first().waitFor();
    expect([...chunks].sort()).toEqual(listed.sort());
  }
});
