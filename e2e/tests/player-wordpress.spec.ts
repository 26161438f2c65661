import {
  block,
  canvas,
  counts,
  expect,
  expectAccessible,
  pasteIntoNewPost,
  playButton,
  publish,
  publishFromEditor,
  test,
  uploadAndSelect,
  VIDEO,
} from "./fixtures.ts";

const MEDIA = `${import.meta.dirname}/../site/php/media`;
const address = (site, name) =>
  site.php(`return wp_get_attachment_url( get_option( 'vitrine_demo_seeded' )['media:${name}'] );`);
const control = (page, name) => page.getByRole("button", { name, exact: true });
const isPlaying = (page) =>
  expect(page.locator(".vitrine-player")).toHaveAttribute("data-status", "playing");

test("an owner sets up a video with captions and an ad, a visitor watches it, and both are counted", async ({
  site,
  owner,
  page,
  outside,
}) => {
  await owner.goto(`${site.url}/wp-admin/post-new.php`);
  await canvas(owner).getByRole("textbox", { name: "Add title" }).fill("Our film");
  await owner.keyboard.press("Enter");
  await owner.keyboard.type("/vitrine vid");
  await owner.getByRole("option", { name: "Vitrine Video" }).click();
  const upload = (name) => uploadAndSelect(owner, `${MEDIA}/${name}`);
  await canvas(owner).getByRole("button", { name: "Media Library" }).click();
  await upload("one-day-360p.mp4");
  await expect(canvas(owner).locator("[data-embed-type=video]")).toBeVisible();

  const inspector = owner.getByRole("region", { name: "Editor settings" });
  await inspector.getByRole("textbox", { name: "Title" }).fill("Hills");
  await control(inspector, "Use the current frame").click();
  await expect(canvas(owner).locator(".vitrine-embed img")).toHaveJSProperty("naturalWidth", 640);
  for (const panel of ["Playback", "Controls", "Captions and chapters", "Ad"])
    await control(inspector, panel).click();
  await inspector.getByRole("textbox", { name: "End" }).fill("soon");
  await expect(inspector.getByText("This is not a time.")).toBeVisible();
  await inspector.getByRole("textbox", { name: "End" }).fill("0:03");
  await inspector.getByLabel("Download").check();
  await control(inspector, "Add captions").click();
  await inspector.getByRole("button", { name: /library: WebVTT or SRT/ }).click();
  await upload("one-day-de.vtt");
  await inspector.getByLabel("Show the first from the start").check();
  await inspector.getByRole("button", { name: /library: Video, image or link/ }).click();
  await upload("sample-ad.jpg");
  await inspector.getByLabel("Sponsor’s link").fill("sponsor.example");
  await inspector.getByLabel("Can be skipped after").fill("1");
  await expectAccessible(owner, ".block-editor-block-inspector");

  await canvas(owner).getByRole("button", { name: "Play: Hills" }).click();
  await expect(canvas(owner).locator(".vitrine-player__captions")).toContainText("Sonne");
  const { url, id } = await publishFromEditor(owner);

  await page.goto(url);
  await playButton(page).click();
  await page.getByRole("button", { name: "Skip", exact: true }).click();
  await expect(page.locator(".vitrine-player__captions [dir]")).toHaveText(
    "Über den Hügeln geht die Sonne auf.",
  );
  await expect(page.locator(".vitrine-player__captions")).toHaveAttribute("lang", "de");
  await expect(page.locator(".vitrine-player")).toHaveAttribute("data-status", "stopped");
  await expect(control(page, "Download")).toBeVisible();
  await expectAccessible(page, ".vitrine-embed");
  expect(outside).toEqual([]);
  await page.goto("about:blank");
  await expect
    .poll(() => counts(site, id))
    .toMatchObject({
      ad_view: 1,
      ad_skip: 1,
      play: 1,
      progress_25: 1,
      progress_75: 1,
      complete: 1,
    });

  await owner.goto(`${site.url}/wp-admin/admin.php?page=vitrine`);
  const ads = owner.getByRole("region", { name: "Ads" });
  await expect(ads.getByRole("cell")).toHaveText(["1", "0", "1", /\d/, /%/]);
  await ads.getByRole("link").click();
  await expect(owner.locator("dl.vitrine-totals")).toContainText(/Plays1.*Completion rate100%/);
});

test("a file plays within the tap, and the player's code takes it over as it runs @firefox", async ({
  site,
  page,
}) => {
  const held = Promise.withResolvers();
  await page.route(/build\/player\.js/, (route) => held.promise.then(() => route.continue()));
  const { url } = await publish(site, block(await address(site, "one-day.mp4"), { start: 5 }));
  await page.goto(url);
  await playButton(page).click();
  const video = page.locator("video");
  await expect.poll(() => video.evaluate(({ currentTime }) => currentTime)).toBeGreaterThan(5.2);
  await expect(video).toHaveJSProperty("controls", true);
  const before = await video.boundingBox();
  await video.evaluate((element) => {
    window.seen = [];
    for (const type of ["emptied", "seeking", "pause"])
      element.addEventListener(type, () => seen.push(type));
  });

  held.resolve();
  await expect(control(page, "Pause")).toBeAttached();
  await isPlaying(page);
  await expect(video).toHaveJSProperty("controls", false);
  await expect(page.locator(".vitrine-player")).toBeFocused();
  expect(await page.evaluate(() => seen)).toEqual([]);
  expect(await video.boundingBox()).toEqual(before);
});

test("content plays when the player's or the ad's code is blocked", async ({ site, page }) => {
  const film = await address(site, "one-day.mp4");
  const { url } = await publish(
    site,
    block(film, { adContent: await address(site, "sample-ad.jpg") }),
  );
  await page.route(/interlude/, (route) => route.abort("blockedbyclient"));
  await page.goto(url);
  await playButton(page).click();
  await isPlaying(page);

  await page.route(/build\/player\.js/, (route) => route.abort());
  await page.goto(`${site.url}/bench/video/`);
  await playButton(page).click();
  await expect(page.locator("video")).toHaveJSProperty("paused", false);
  await expect(page.locator("video")).toHaveJSProperty("controls", true);
});

test("the site's defaults reach every video, core's embeds too", async ({ site, owner, page }) => {
  await owner.goto(`${site.url}/wp-admin/admin.php?page=vitrine-settings`);
  await owner.getByLabel("Controls for YouTube and Vimeo").selectOption("vitrine");
  await owner.getByLabel("Restart").check();
  await owner.getByRole("textbox", { name: "Video, image or link" }).fill("youtu.be/short000000");
  await control(owner, "Save changes").click();
  await expect(owner.locator(".components-notice.is-success")).toBeVisible();

  const { url, id } = await publish(
    site,
    `<!-- wp:paragraph --><p>${VIDEO}</p><!-- /wp:paragraph -->`,
  );
  await page.goto(url);
  await playButton(page).click();
  await expect(page.getByRole("group", { name: "Sponsored" })).toBeVisible();
  await expect(control(page, "Restart")).toBeVisible();
  await isPlaying(page);
  await expect.poll(() => counts(site, id)).toMatchObject({ ad_view: 1, ad_complete: 1, play: 1 });
});

test("a core Video block becomes ours with its settings", async ({ site, owner }) => {
  const [src, poster, track] = await Promise.all(
    ["one-day.mp4", "one-day.jpg", "one-day-en.vtt"].map((name) => address(site, name)),
  );
  await owner.goto(`${site.url}/wp-admin/post-new.php`);
  await expect(canvas(owner).getByRole("textbox", { name: "Add title" })).toBeVisible();
  const tracks = [{ src: track, kind: "subtitles", srcLang: "en", label: "English" }];
  const turned = await owner.evaluate(
    (attributes) =>
      wp.blocks.switchToBlockType(
        wp.blocks.createBlock("core/video", attributes),
        "vitrine/embed",
      )[0].attributes,
    { src, poster, tracks, loop: true, caption: "Hills" },
  );
  expect(turned).toMatchObject({
    url: src,
    poster_thumbnail: poster,
    loop: true,
    caption: "Hills",
    captions: [{ src: track, srclang: "en", label: "English" }],
  });
});

test("the sidebar shows a link's start, and says what will be ignored", async ({ site, owner }) => {
  await pasteIntoNewPost(owner, site, `${VIDEO}&t=90`);
  const sidebar = owner.getByRole("region", { name: "Editor settings" });
  const field = (name) => sidebar.getByRole("textbox", { name, exact: true });
  await control(sidebar, "Playback").click();
  await expect(field("Start")).toHaveAttribute("placeholder", "1:30");
  await field("End").fill("0:30");
  await expect(field("End")).toHaveAccessibleDescription(/not after the start/);
  await field("Start").fill("10");
  await expect(field("End")).toHaveAttribute("aria-invalid", "false");

  const poster = canvas(owner).locator(".vitrine-embed img");
  const own = await poster.getAttribute("src");
  await field("Poster").fill("not a url");
  await expect(field("Poster")).toHaveAccessibleDescription(/not a web address/);
  await expect(poster).toHaveAttribute("src", own);
  await field("Poster").fill(" example.com/my poster.jpg");
  await expect(poster).toHaveAttribute("src", "https://example.com/my%20poster.jpg");
});
