import {
  block,
  expect,
  expectAccessible,
  MAP,
  playButton,
  player,
  publish,
  SPACER,
  test,
  VIDEO,
} from "./fixtures.ts";

const box = (page) => page.locator(".vitrine-embed").first().boundingBox();
const consent = (page, answer) =>
  page.evaluate(
    (marketing) =>
      document.dispatchEvent(
        new CustomEvent("wp_listen_for_consent_change", {
          detail: Object.assign([], { marketing }),
        }),
      ),
    answer,
  );

for (const key of ["Enter", "Space"]) {
  test(`${key} plays a video and moves the focus to it`, async ({ site, page }) => {
    await page.goto(`${site.url}/bench/youtube/`);
    await page.keyboard.press("Tab");
    await page.keyboard.press("Tab");
    await expect(page.getByRole("button", { name: "Play: Big Buck Bunny" })).toBeFocused();
    await page.keyboard.press(key);
    await expect(player(page).getByRole("heading")).toHaveText("Playing");
    await expect(page.getByTitle("Big Buck Bunny")).toBeFocused();
  });
}

for (const [name, link] of Object.entries({
  video: VIDEO,
  map: MAP,
  "low card": "open.spotify.com/track/1",
  "registry provider": "codepen.io/a/pen/b",
})) {
  test(`a ${name} calls nobody before the click, and then fills the space it kept @firefox`, async ({
    site,
    page,
    outside,
  }) => {
    await page.goto((await publish(site, block(link))).url);
    await playButton(page).hover();
    await expect(playButton(page)).toHaveAttribute("role", "button");
    const reserved = await box(page);
    expect(outside).toEqual([]);
    await playButton(page).click();
    await expect(player(page).getByText("A local stand-in")).toBeVisible();
    await expect(page.locator(".vitrine-embed__cover")).toBeHidden();
    expect(await box(page)).toEqual(reserved);
    expect(await page.locator("iframe").boundingBox()).toEqual(reserved);
  });
}

test("consent loads cards near the viewport, and withdrawing it unloads them", async ({
  site,
  page,
  outside,
}) => {
  await page.goto((await publish(site, block(MAP) + block(VIDEO) + SPACER + block(`${MAP}2`))).url);
  await expect(playButton(page)).toHaveAttribute("role", "button");
  await consent(page, "allow");
  await expect(player(page).getByRole("heading")).toHaveText("Map");
  expect(outside).toEqual(["https://www.google.com/maps?q=Lisbon&output=embed"]);
  await consent(page, "deny");
  await expect(page.locator("iframe")).toHaveCount(0);
});

test("the owner can have cards load near the viewport", async ({ site, page, owner, outside }) => {
  await owner.goto(`${site.url}/wp-admin/admin.php?page=vitrine-settings`);
  await owner.getByLabel("By itself, near the viewport").check();
  await owner.getByRole("button", { name: "Save changes" }).click();
  await expect(owner.locator("form").getByText("Settings saved.")).toBeVisible();

  await page.goto((await publish(site, block(VIDEO) + SPACER + block(MAP))).url, {
    waitUntil: "networkidle",
  });
  expect(outside).toEqual([]);
  await page.keyboard.press("End");
  await expect(player(page).getByRole("heading")).toHaveText("Map");
  expect(outside).toHaveLength(1);
});

test("an untrusted provider's script runs in a sandbox, which grows to fit", async ({
  site,
  page,
}) => {
  await page.goto((await publish(site, block("widgets.example.com/poll"))).url);
  await playButton(page).click();
  await expect(player(page).locator("#result")).toHaveText("isolated");
  await expect.poll(async () => (await box(page)).height).toBeGreaterThanOrEqual(520);
});

test("a trusted provider's script runs in the page, after the click", async ({
  site,
  page,
  outside,
}) => {
  await page.goto((await publish(site, block("x.com/name/status/1"))).url, {
    waitUntil: "networkidle",
  });
  expect(outside).toEqual([]);
  await playButton(page).click();
  await expect(page.locator("blockquote")).toHaveAttribute("data-drawn", "yes");
});

test("a post of another WordPress site takes the height that it reports", async ({
  site,
  page,
}) => {
  await page.goto((await publish(site, block("blog.example.com/post/"))).url);
  await playButton(page).click();
  await expect(page.locator("iframe")).toHaveAttribute("height", "260");
  await expect(player(page).getByRole("heading")).toBeVisible();
});

for (const [link, loaded] of [
  ["https://open.spotify.com/track/1", "iframe"],
  ["https://twitter.com/name/status/1", "[data-drawn]"],
]) {
  test(`a bare ${new URL(link).host} link loads by itself, unless a consent plugin blocks it`, async ({
    site,
    page,
    outside,
  }) => {
    const { url } = await publish(site, link);
    const html = await (await page.request.get(url)).text();
    const blocked = html.replace(/<(iframe|script) src="https:/, '<$1 data-blocked-src="https:');
    await page.route(url, (route) => route.fulfill({ contentType: "text/html", body: blocked }), {
      times: 1,
    });
    await page.goto(url, { waitUntil: "networkidle" });
    await expect(playButton(page)).toHaveAttribute("role", "button");
    expect(outside).toEqual([]);
    await page.goto(url);
    await expect(page.locator(loaded)).toBeVisible();
  });
}

test("a core Embed block keeps its shape", async ({ site, page }) => {
  await page.goto(`${site.url}/open-films/`);
  const [shell, wrapper] = [
    await box(page),
    await page.locator(".wp-block-embed__wrapper").boundingBox(),
  ];
  expect(shell).toEqual(wrapper);
  expect(shell.width / shell.height).toBeCloseTo(16 / 9, 2);
});

test("embeds share a row on a phone, and fill a parent that fits its content", async ({
  site,
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 700 });
  const group = (layout, inner) =>
    `<!-- wp:group {"layout":${JSON.stringify({ type: "flex", ...layout })}} --><div class="wp-block-group">${inner}</div><!-- /wp:group -->`;
  const content =
    group({ flexWrap: "nowrap" }, block(VIDEO) + block(MAP)) +
    group({ orientation: "vertical" }, block(VIDEO));
  await page.goto((await publish(site, content)).url);
  const widths = await page
    .locator(".vitrine-embed")
    .evaluateAll((all) => all.map((embed) => embed.offsetWidth));
  expect(widths).toEqual([expect.closeTo(156, -1), expect.closeTo(156, -1), 335]);
  expect((await box(page)).height).toBe(200);
});

test("a Short is upright and fits the screen", async ({ site, page }) => {
  await page.goto((await publish(site, block("youtube.com/shorts/aqz-KE-bpKQ"))).url);
  const { width, height } = await box(page);
  expect(width / height).toBeCloseTo(9 / 16, 2);
  expect(height).toBeLessThan(page.viewportSize().height);
});

for (const dir of ["ltr", "rtl"]) {
  test(`covers pass axe and fit a small phone (${dir})`, async ({ site, page }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    const long = { title: "A very long title ".repeat(12), width: 900 };
    const content =
      block(VIDEO, long) +
      block(MAP, long) +
      block("open.spotify.com/track/1") +
      block("vimeo.com/503", { align: "right", caption: "Words" }) +
      block(`example.com/${"a".repeat(200)}`);
    await page.goto((await publish(site, content)).url);
    await page.evaluate((value) => (document.dir = value), dir);
    await expectAccessible(page, "main");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });
}

test("the demo's pages pass axe", async ({ site, page }) => {
  for (const path of ["", "embeds/", "open-films/"]) {
    await page.goto(`${site.url}/${path}`);
    await expectAccessible(page, "main");
  }
});
