import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { actionLink } from "@vitrine/popup-rules/dom";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { startPageCache } from "../site/page-cache.ts";
import { startSite } from "../site/site.ts";
import { test as base, block, counts, expect, publish, VIDEO } from "./fixtures.ts";
import { button, link, PHONE } from "./header-fixtures.ts";
import { makeZips, upload, watchPolicy } from "./release-fixtures.ts";

/** Every test goes through nginx, under the documented policy, to a page that was drawn a month ago. */
const test = base.extend({
  zip: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const folder = await mkdtemp(join(tmpdir(), "vitrine-zips-"));
      await use((await makeZips(folder)).plugin);
      await rm(folder, { recursive: true });
    },
    { scope: "worker", timeout: 180_000 },
  ],
  sharedSite: [
    async ({ zip }, use) => {
      const site = await startSite({ pluginZip: zip });
      await use(site);
      await site.stop();
    },
    { scope: "worker", timeout: 180_000 },
  ],
  cache: [
    async ({ sharedSite }, use) => {
      const cache = await startPageCache(sharedSite);
      await use(cache);
      await cache.stop();
    },
    { scope: "worker" },
  ],
  proxy: ({ cache }, use) => use({ server: cache.proxy }),

  /** A page with one of everything. */
  post: async ({ site, cache }, use) => {
    const { form, popup, seeded } = await site.php(`
      wp_set_current_user( 1 );
      $form = Vitrine\\Forms\\Definition::insert( [ 'title' => 'Visit', 'items' => [ [ 'type' => 'date', 'id' => 'day', 'label' => 'Day', 'required' => true ] ], 'settings' => [ 'confirmation' => 'Booked.' ] ], 'publish' );
      $seeded = array_map( fn ( $name ) => get_page_by_path( "bench/$name" )->post_content, [ 'video', 'pdf', 'feed' ] );
      return compact( 'form', 'seeded' ) + [ 'popup' => get_page_by_path( 'fullscreen', OBJECT, 'vitrine_popup' )->ID ];`);
    const content = `<p><a href="${actionLink("popup:open", { id: popup }, "vitrine-action")}">Offer</a></p>${block(VIDEO)}${seeded.join("")}<!-- wp:vitrine/form {"id":${form}} /-->`;
    const post = await publish(site, content, { meta_input: {}, post_name: `all-${form}` });
    await cache.storeMonthOld(post.url);
    await use({ ...post, form });
    await site.php(`wp_delete_post( ${post.id}, true ); wp_delete_post( ${form}, true );`);
  },
});

test.use({ viewport: PHONE, contextOptions: { reducedMotion: "reduce" } });

const embed = (page, index) => page.locator(".vitrine-embed").nth(index);
const offer = (page) => page.getByRole("dialog", { name: "The whole screen" });

async function closePopup(page) {
  await expect(offer(page)).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(offer(page)).toBeHidden();
}

/** Uses each widget once, and finds each action once on the server. */
async function useEverything(page, site, { id, form }) {
  await button(page, "Menu").click();
  await expect(page.getByRole("dialog", { name: "Menu" })).toBeVisible();
  await page.keyboard.press("Escape");

  await embed(page, 0).locator(".vitrine-embed__cover").click();
  await expect(embed(page, 0).frameLocator("iframe").getByRole("heading")).toHaveText("Playing");
  await embed(page, 2).getByLabel("Open document").click();
  await expect(embed(page, 2).getByText(/walks/i).first()).toBeAttached();

  await button(page, "Load more").click();
  await expect(page.locator(".vitrine-gallery__link")).toHaveCount(18);
  await page.locator(".vitrine-gallery__link").first().click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.keyboard.press("Escape");

  await embed(page, 1).locator(".vitrine-embed__cover").click();
  await expect(embed(page, 1).locator(".vitrine-player__bar")).toBeAttached();
  await page.locator("video").evaluate((video) => video.pause());

  await page.getByRole("textbox", { name: "Day" }).fill("12 june 2090");
  await expect(button(page, "Choose a date")).toBeVisible();
  // A test fills in a form faster than a person could.
  await page.evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 5000;
  });
  await button(page, "Submit").click();
  await expect(page.getByText("Booked.")).toBeVisible();
  expect(
    await site.php(
      `return $wpdb->get_col( 'SELECT folder FROM wp_vitrine_entries WHERE form_id = ${form}' );`,
    ),
  ).toEqual(["inbox"]);
  await expect
    .poll(() => counts(site, id))
    .toMatchObject({ popup_view: 1, popup_close: 1, play: 2 });
}

test("a month-old page works under the documented policy, with its scripts late, reversed and doubled", async ({
  site,
  page,
  post,
}) => {
  const refused = await watchPolicy(page);
  const held = /\/build\/[\w-]+\.js\?ver=\w+$/;
  await page.route(held, (route) => route.abort());
  const headers = (await page.goto(post.url)).headers();
  await page.unroute(held);
  expect(headers["x-cache"]).toBe("HIT");
  expect(headers["content-security-policy"]).toContain("script-src 'self'");
  expect((Date.now() - Date.parse(headers.date)) / 864e5).toBeCloseTo(30, 1);

  const scripts = await page
    .locator("script[src*='/build/']")
    .evaluateAll((tags) => tags.map(({ src }) => src));
  const run = (url) =>
    page.evaluate(
      (src) =>
        new Promise((onload) =>
          document.body.append(Object.assign(document.createElement("script"), { src, onload })),
        ),
      url,
    );
  // The popup is asked for before any script, and opens before the tracker's has come.
  await link(page, "Offer").click();
  await run(scripts.find((url) => url.includes("popups.js")));
  await expect(offer(page)).toBeVisible();
  for (const url of [...scripts.toReversed(), ...scripts]) await run(url);
  await closePopup(page);

  await useEverything(page, site, post);
  expect(refused).toEqual([]);
});

/** The zip as a later release, in which every chunk has another name. */
async function nextRelease(zip) {
  const files = unzipSync(await readFile(zip));
  const chunks = Object.keys(files).filter((path) => path.includes("/build/chunks/"));
  const names = new RegExp(`(?<=/)(?:${chunks.map((path) => basename(path)).join("|")})`, "g");
  const renamed = (text) => text.replace(names, (name) => name.replace(/js$/, "next.js"));
  const next = Object.entries(files).map(([path, bytes]) => {
    if (path === "vitrine/vitrine.php")
      return [path, strToU8(strFromU8(bytes).replace(/Version: .*/, "Version: 99.0.0"))];
    const isOurs = path.endsWith(".js") && !path.includes("/pdfjs/");
    return isOurs ? [renamed(path), strToU8(renamed(strFromU8(bytes)))] : [path, bytes];
  });
  const buffer = Buffer.from(zipSync(Object.fromEntries(next), { level: 1 }));
  return { name: "vitrine.zip", mimeType: "application/zip", buffer };
}

test("an open page outlives an update in wp-admin, with widgets from before and after it", async ({
  site,
  page,
  owner,
  post,
  zip,
}) => {
  test.slow();
  const plugin = join(site.wordpress, "wp-content/plugins/vitrine");
  const chunks = [];
  page.on("response", (response) => /chunks\//.test(response.url()) && chunks.push(response));
  // The browser has the earlier release of these, and none of what they import.
  for (const name of ["document.js", "form-field.js"]) {
    const body = await readFile(join(plugin, "build", name));
    await page.route(`**/build/${name}?*`, (route) =>
      route.fulfill({ contentType: "text/javascript", body }),
    );
  }
  await page.goto(post.url, { waitUntil: "networkidle" });
  // WordPress goes on serving while it swaps the folder, so no call may reach it in that moment.
  const updated = Promise.withResolvers();
  await page.route(/analytics\/track/, (route) => updated.promise.then(() => route.fallback()));
  await upload(owner, site, "plugin", await nextRelease(zip));
  await owner.waitForURL(/upload-plugin/, { waitUntil: "networkidle" });
  await owner.getByRole("link", { name: "Replace current with uploaded" }).click();
  await expect(owner.getByText("Plugin updated successfully.")).toBeVisible({ timeout: 60_000 });
  await owner.waitForLoadState();
  expect(await readFile(join(plugin, "vitrine.php"), "utf8")).toContain("Version: 99.0.0");
  updated.resolve();
  await page.bringToFront();
  chunks.length = 0;

  await link(page, "Offer").click();
  await closePopup(page);
  await useEverything(page, site, post);
  expect(chunks.filter((chunk) => !chunk.ok()).map((chunk) => chunk.url())).toEqual([]);
  expect(new Set(chunks.map((chunk) => chunk.url().endsWith(".next.js"))).size).toBe(2);
});
