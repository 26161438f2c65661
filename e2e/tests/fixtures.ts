import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { logIn, standInForOutside } from "../browser.ts";
import { startSite } from "../site/site.ts";

export { block, changePlugin, publish } from "../content.ts";
export { expect };

export const VIDEO = "https://www.youtube.com/watch?v=aqz-KE-bpKQ";
export const MAP = "https://www.google.com/maps/place/Lisbon";
export const SPACER = '<!-- wp:html --><div style="height:3000px"></div><!-- /wp:html -->';

export const test = base.extend({
  /** `subdirectory`, and PHP to run once as `setUp`. Each value gets a site of its own. */
  siteOptions: [{}, { scope: "worker", option: true }],

  sharedSite: [
    async ({ siteOptions }, use) => {
      const site = await startSite(siteOptions);
      if (siteOptions.setUp) await site.php(siteOptions.setUp);
      await use(site);
      await site.stop();
    },
    { scope: "worker", timeout: 180_000 },
  ],

  /** With default settings and no counts. A PHP notice fails the test. */
  site: async ({ sharedSite: site }, use) => {
    await site.php(`
      foreach ( array_keys( Vitrine\\Analytics\\Tables::COLUMNS ) as $table ) $wpdb->query( "DELETE FROM wp_vitrine_$table" );
      delete_option( 'vitrine_settings' );
      Vitrine\\Settings::install();`);
    const before = await site.errors();
    await use(site);
    expect((await site.errors()).slice(before.length)).toBe("");
  },

  /** The addresses on other hosts that `page` asked for. */
  outside: [async ({ context }, use) => use(await standInForOutside(context)), { auto: true }],

  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await use(page);
    expect(errors).toEqual([]);
  },

  /** A second window, logged in as the administrator. */
  owner: async ({ browser, site }, use) => {
    const context = await browser.newContext({
      permissions: ["clipboard-read", "clipboard-write"],
      // Past any page cache.
      proxy: undefined,
    });
    await standInForOutside(context);
    const page = await context.newPage();
    await logIn(page, site.url);
    await use(page);
    await context.close();
  },
});

/** Stored events of one page, by type. */
export const counts = (site, postId) =>
  site.php(
    `return (object) array_map( 'intval', array_column( $wpdb->get_results( 'SELECT type, COUNT(*) n FROM wp_vitrine_events WHERE post_id = ${postId} GROUP BY type' ), 'n', 'type' ) );`,
  );

export const playButton = (page) => page.locator(".vitrine-embed__cover:visible").first();
export const player = (page) => page.frameLocator(".vitrine-embed iframe").first();
export const canvas = (page) => page.frameLocator("[name=editor-canvas]");

export async function expectAccessible(page, selector = "body") {
  const { violations } = await new AxeBuilder({ page }).include(selector).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html)}`)).toEqual([]);
}

/** Opens a new post and pastes text into its first paragraph, from the real clipboard. */
export async function pasteIntoNewPost(page, site, text) {
  await page.goto(`${site.url}/wp-admin/post-new.php`);
  await canvas(page).getByRole("textbox", { name: "Add title" }).fill("Film night");
  await page.evaluate((value) => navigator.clipboard.writeText(value), text);
  await page.keyboard.press("Enter");
  await expect(canvas(page).locator("[data-type='core/paragraph']")).toBeFocused();
  await page.keyboard.press("ControlOrMeta+v");
}

/** Publishes the post that is open in the editor. */
export async function publishFromEditor(page) {
  await page
    .getByRole("region", { name: "Editor top bar" })
    .getByRole("button", { name: "Publish", exact: true })
    .click();
  const panel = page.getByRole("region", { name: "Editor publish" });
  await panel.getByRole("button", { name: "Publish", exact: true }).click();
  const url = await panel.getByRole("link", { name: "View Post" }).getAttribute("href");
  return { url, id: await page.evaluate(() => wp.data.select("core/editor").getCurrentPostId()) };
}

/** Uploads a file in the media library's dialog, which must be opening, and picks it. */
export async function uploadAndSelect(page, file) {
  const library = page.locator(".media-modal:visible");
  await library.getByRole("tab", { name: "Upload files" }).click();
  await page.locator(".moxie-shim input[type=file]").last().setInputFiles(file);
  await library.getByRole("button", { name: "Select", exact: true }).click();
}
