import { join } from "node:path";
import { testClips } from "../media/clips.ts";
import { ADDITIONS, documentedPolicy } from "../site/policy.ts";
import { ROOT } from "../site/system.ts";
import {
  test as base,
  block,
  expect,
  MAP,
  playButton,
  player,
  publish,
  VIDEO,
} from "./fixtures.ts";
import { watchPolicy } from "./release-fixtures.ts";

const CDN = "https://cdn.example.com";
const BUILD = "/wp-content/plugins/vitrine/build/";

/** Answers for a folder as a static host would, to pages of any origin. */
const serve = (page, address, folder) =>
  page.context().route(`${address}**`, (route) =>
    route.fulfill({
      path: join(folder, route.request().url().slice(address.length).split("?")[0]),
      headers: { "access-control-allow-origin": "*" },
    }),
  );

const test = base.extend({
  /** Opens new content under the manual's policy and the row that the test is named after. */
  open: async ({ site, page }, use, { title }) => {
    const refused = await watchPolicy(page);
    await use(async (content, host = "", rewrite = (html) => html) => {
      const { url } = await publish(site, content);
      const policy = documentedPolicy(ADDITIONS.get(title).replaceAll("HOST", host));
      await page.route(url, async (route) => {
        if (route.request().method() !== "GET") return route.fallback();
        const response = await route.fetch();
        const headers = { ...response.headers(), "content-security-policy": policy };
        await route.fulfill({ headers, body: rewrite(await response.text()) });
      });
      await page.goto(url);
    });
    expect(refused).toEqual([]);
  },

  /** Publishes a form under some form settings, and gives its shortcode. */
  form: async ({ site }, use) => {
    await use((options, items, settings) =>
      site.php(`
        wp_set_current_user( 1 );
        Vitrine\\Forms\\Options::update( ${options} );
        return '[vitrine_form id=' . Vitrine\\Forms\\Definition::insert( [ 'title' => 'Policy', 'items' => ${items}, 'settings' => ${settings} ], 'publish' ) . ']';`),
    );
    await site.php(`
      Vitrine\\Forms\\Options::update( array_fill_keys( [ 'captcha', ...Vitrine\\Forms\\Options::SECRETS ], '' ) );
      foreach ( get_posts( [ 'post_type' => 'vitrine_form', 'title' => 'Policy' ] ) as $form ) wp_delete_post( $form->ID, true );`);
  },
});

const embed = (page, index) => page.locator(".vitrine-embed").nth(index);

async function play(page, index) {
  await embed(page, index).locator(".vitrine-embed__cover").click();
  const video = embed(page, index).locator("video");
  await expect.poll(() => video.evaluate(({ currentTime }) => currentTime)).toBeGreaterThan(0);
}

async function read(page, index) {
  await embed(page, index).locator(".vitrine-embed__cover").click();
  await expect(embed(page, index).getByText("A pocket guide")).toBeAttached();
}

const USES = {
  async "Another provider"({ page, open }) {
    await open(block(MAP), "https://www.google.com");
    await playButton(page).click();
    await expect(player(page).getByText("A local stand-in")).toBeVisible();
  },

  async "Files on another host"({ page, open }) {
    await serve(page, `${CDN}/`, await testClips());
    const film = `[vitrine poster="${CDN}/poster.jpg" captions="en:${CDN}/en.vtt" show_captions]${CDN}/240.mp4[/vitrine]`;
    const pdf = block("https://files.example.com/cors/walks.pdf");
    await open(film + pdf, `${CDN} https://files.example.com`);
    await expect(embed(page, 0).locator("img")).not.toHaveJSProperty("naturalWidth", 0);
    await play(page, 0);
    await expect(embed(page, 0).getByText("words").first()).toBeVisible();
    await read(page, 1);
  },

  async "HLS or DASH streams"({ site, page, open }) {
    await serve(page, `${site.url}/clips/`, await testClips());
    // Its subtitles need video.js's engine, also where the browser plays HLS itself.
    await open(
      ["subtitled.m3u8", "film.mpd"].map((name) => block(`${site.url}/clips/${name}`)).join(""),
    );
    await play(page, 0);
    await play(page, 1);
  },

  async "A CDN for the plugin's files"({ site, page, open }) {
    await serve(page, CDN + BUILD, join(ROOT, "integrations/wordpress/plugin/build"));
    const own = [];
    page.on(
      "request",
      (request) => request.url().startsWith(site.url + BUILD) && own.push(request.url()),
    );
    const content = await site.php(
      `return get_page_by_path( 'bench/video' )->post_content . get_page_by_path( 'bench/pdf' )->post_content;`,
    );
    await open(content, CDN, (html) => html.replaceAll(site.url + BUILD, CDN + BUILD));
    await play(page, 0);
    await expect(embed(page, 0).locator(".vitrine-player__bar")).toBeAttached();
    await read(page, 1);
    expect(own).toEqual([]);
  },

  async Turnstile({ page, open, form }) {
    const shortcode = await form(
      "[ 'captcha' => 'turnstile', 'captcha_key' => 'policy', 'captcha_secret' => 's' ]",
      "[ [ 'id' => 'name', 'type' => 'text', 'label' => 'Name' ] ]",
      "[ 'captcha' => true ]",
    );
    await open(shortcode, "https://challenges.cloudflare.com");
    await page.getByLabel("Name").fill("Ada");
    const sent = page.waitForRequest(/submit/);
    await page.getByRole("button", { name: "Submit" }).click();
    expect((await sent).postData()).toContain("turnstile.policy.1");
  },

  async Stripe({ page, open, form }) {
    const shortcode = await form(
      "[ 'stripe_key' => 'sk_test_1', 'stripe_webhook_secret' => 'whsec_1' ]",
      "[ [ 'id' => 'print', 'type' => 'payment-single', 'label' => 'Print', 'price' => '20' ] ]",
      "[]",
    );
    // Only a plain post is redirected by the server, which is what `form-action` governs.
    await page.route(`**${BUILD}*.js?*`, (route) => route.abort());
    await open(shortcode);
    const asked = page.waitForRequest(/^https:\/\/checkout\.stripe\.com\//);
    await page.locator("form [type=submit]").click();
    expect((await asked).redirectedFrom().method()).toBe("POST");
  },

  async "A geolocation service"({ site, page, open }) {
    await site.php(
      "update_option( 'vitrine_settings', [ 'identified' => true, 'geolocation_url' => 'https://ipapi.co/json/' ] );",
    );
    await page.addInitScript(() => {
      window.vitrineConsent = [true];
    });
    const record = page.waitForRequest(/browser-info/);
    await open(block(VIDEO), "https://ipapi.co");
    expect((await record).postDataJSON().city).toBe("Porto");
  },
};

// A row that is added to the manual fails here until it has a use above.
for (const row of new Set([...ADDITIONS.keys(), ...Object.keys(USES)])) {
  test(row, ({ site, page, open, form }) => USES[row]({ site, page, open, form }));
}
