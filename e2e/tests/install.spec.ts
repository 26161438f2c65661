import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { logIn } from "../browser.ts";
import { startSite } from "../site/site.ts";
import { test as base, expect, expectAccessible } from "./fixtures.ts";
import { makeZips, upload } from "./release-fixtures.ts";
import { mainJob } from "./story.ts";

const test = base.extend({
  /** WordPress as a stranger has it. The plugin's folder is its own, so it can be deleted. */
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await startSite({ bare: true });
      await use(site);
      const errors = await site.errors();
      await site.stop();
      // Debian's WordPress logs this of its own code on every request to a network.
      expect(errors.replace(/.*Optional parameter \$meta .*ms-functions\.php.*\n/g, "")).toBe("");
    },
    { timeout: 180_000 },
  ],
});

test.use({ actionTimeout: 30_000 });

const skipTour = (site, prefix) =>
  site.php(
    `update_user_meta( 1, '${prefix}persisted_preferences', [ 'core/edit-post' => [ 'welcomeGuide' => false ], '_modified' => gmdate( 'c' ) ] );`,
  );

async function install(owner, site, kind, zip) {
  await upload(owner, site, kind, zip);
  await owner.getByRole("link", { name: /^Activate/ }).click();
}

/** Makes a network of the site, with the plugin off. */
async function makeNetwork(site) {
  const host = new URL(site.url).host;
  await site.php(`
    require_once ABSPATH . 'wp-admin/includes/upgrade.php';
    deactivate_plugins( 'vitrine/vitrine.php' );
    foreach ( $wpdb->tables( 'ms_global' ) as $table => $name ) $wpdb->$table = $name;
    install_network();
    populate_network( 1, '${host}', 'admin@example.com', 'Network' );`);
  const config = join(site.wordpress, "wp-config.php");
  const network = `const MULTISITE = true, SUBDOMAIN_INSTALL = false, DOMAIN_CURRENT_SITE = '${host}', PATH_CURRENT_SITE = '/';`;
  writeFileSync(config, readFileSync(config, "utf8").replace("<?php", `<?php ${network}`));
}

/** Which kinds of things the plugin has on a site of the network. */
const traces = (site, id) =>
  site.php(`
    $tables = $wpdb->get_col( "SHOW TABLES LIKE '{$wpdb->get_blog_prefix( ${id} )}vitrine%'" );
    return array_keys( array_filter( [ 'tables' => $tables ] + ( get_site( ${id} ) && switch_to_blog( ${id} ) ? [
      'options' => $wpdb->get_col( "SELECT 1 FROM $wpdb->options WHERE option_name LIKE '%vitrine\\_%' AND option_name NOT LIKE '%demo%'" ),
      'jobs' => str_contains( json_encode( _get_cron_array() ), 'vitrine' ),
      'posters' => glob( wp_get_upload_dir()['basedir'] . '/vitrine/posters/*.*p*' ),
      'uploads' => glob( wp_get_upload_dir()['basedir'] . '/vitrine-entries/*' ),
      'locked' => glob( wp_get_upload_dir()['basedir'] . '/vitrine/locked/*/*.pdf' ),
    ] : [] ) ) );`);

/** Gives a site of the network a form's upload and a locked PDF that both hold `words`, and their addresses. */
async function addPrivateFiles(site, id, words, visitor) {
  const inSite = (code) => site.php(`switch_to_blog( ${id} ); wp_set_current_user( 1 ); ${code}`);
  const { rest, admin, form, gate } = await inSite(`
    $file = wp_upload_bits( 'members.pdf', null, '%PDF-1.4 ${words}' );
    wp_insert_attachment( [ 'post_mime_type' => 'application/pdf' ], $file['file'] );
    $request = new WP_REST_Request( 'POST', '/vitrine/v1/locks' );
    $request->set_body_params( [ 'password' => 'open', 'attributes' => [ 'url' => $file['url'] ] ] );
    $lock = rest_do_request( $request )->get_data()['id'];
    $post = wp_insert_post( [ 'post_status' => 'publish', 'post_content' => "[vitrine locked=$lock]" ] );
    return [
      'rest' => home_url( '/?rest_route=/vitrine/v1' ),
      'admin' => admin_url(),
      'form' => Vitrine\\Forms\\Definition::insert( [ 'title' => 'Files', 'items' => [ [ 'id' => 'f', 'type' => 'file', 'extensions' => [ 'txt' ] ] ] ], 'publish' ),
      'gate' => [ 'client_id' => Vitrine\\Locks\\Store::find( $lock )->reference( $post ), 'post_id' => $post, 'password' => 'open' ],
    ];`);
  const file = { name: "note.txt", mimeType: "text/plain", buffer: Buffer.from(words) };
  const sent = await visitor.post(`${rest}/forms/${form}/submit`, {
    multipart: { "vitrine[id]": form, "vitrine[fields][f]": file },
  });
  expect(await sent.text()).toContain('"success":true');
  const key = await inSite(
    "return Vitrine\\Forms\\Entries\\Store::find( 1 )->answers[0]['value'][0]['key'];",
  );
  const { embedHtml } = await (await visitor.post(`${rest}/unlock`, { data: gate })).json();
  const [signed] = /\/files\/\d+\/\d+\/\w+\/members\.pdf\/get/.exec(embedHtml);
  return { rest, admin, gate, key, signed };
}

test("the zips install through wp-admin and do the main job, on one site and on a network", async ({
  site,
  owner,
  page,
  outside,
}, testInfo) => {
  test.slow();
  const zips = await makeZips(testInfo.outputPath());
  const plugin = join(site.wordpress, "wp-content/plugins/vitrine");
  await skipTour(site, "wp_");

  await test.step("activation leads to the first screen", async () => {
    // Installing says how far to raise a host's upload limits.
    expect(statSync(zips.plugin).size).toBeLessThan(5e6);
    await install(owner, site, "plugin", zips.plugin);
    await expect(owner.getByRole("heading", { level: 1 })).toHaveText("Welcome to Vitrine");
    await expectAccessible(owner, ".vitrine-welcome");
    await install(owner, site, "theme", zips.theme);
    await expect(owner.getByText("New theme activated")).toBeVisible();
  });

  await test.step("the main job", () => mainJob({ site, owner, page, outside }));

  await test.step("licences, and a translation made from the template", async () => {
    const licences = readFileSync(join(plugin, "third-party-licenses.txt"), "utf8");
    for (const name of ["react", "video.js", "pdfjs-dist", "oembed-providers"]) {
      expect(licences).toContain(`=\n${name} `);
    }
    const template = readFileSync(join(plugin, "languages/vitrine.pot"), "utf8");
    expect(template).toContain('msgid "Welcome to Vitrine"');
    expect(template).toContain('msgctxt "block title"\nmsgid "Vitrine Form"');
    // Translators' tools write one file for each script that the template names.
    const languages = join(site.wordpress, "wp-content/languages");
    mkdirSync(join(languages, "plugins"), { recursive: true });
    const entry = template.split("\n\n").find((text) => text.includes('\nmsgid "Import"\n'));
    for (const [script] of entry.matchAll(/\S+\.js(?=:)/g)) {
      writeFileSync(
        join(
          languages,
          `plugins/vitrine-de_DE-${createHash("md5").update(script).digest("hex")}.json`,
        ),
        JSON.stringify({ locale_data: { messages: { "": {}, Import: ["Einlesen"] } } }),
      );
    }
    await site.php("update_user_meta( 1, 'locale', 'de_DE' );");
    await owner.goto(`${site.url}/wp-admin/edit.php?post_type=vitrine_form`);
    await expect(owner.getByRole("button", { name: "Einlesen" })).toBeVisible();
  });

  const addSite = (name) =>
    site.php(
      `$_SERVER['REMOTE_ADDR'] = '127.0.0.1'; wpmu_create_blog( DOMAIN_CURRENT_SITE, '/${name}/', '${name}', 1, [ 'public' => 1, 'show_avatars' => 0 ] );`,
    );
  const press = async (name) => {
    await owner.locator(`#${name}-vitrine`).click();
    await expect(owner.locator("#message")).toContainText(`Plugin ${name}d.`);
    await owner.waitForLoadState();
  };

  await test.step("network activation reaches old and new sites, and a deleted one leaves nothing", async () => {
    await makeNetwork(site);
    await addSite("old");
    // PHP's opcode cache keeps the old wp-config.php for a moment.
    const name = async () => (await (await fetch(`${site.url}/old/?rest_route=/`)).json()).name;
    await expect.poll(name).toBe("old");
    await logIn(owner, site.url);
    await owner.goto(`${site.url}/wp-admin/network/plugins.php`);
    await press("activate");
    await addSite("new");
    await addSite("gone");
    for (const id of [2, 4]) expect(await traces(site, id)).toEqual(["tables", "options", "jobs"]);
    await site.php(
      "require_once ABSPATH . 'wp-admin/includes/admin.php'; wpmu_delete_blog( 4, true );",
    );
    expect(await traces(site, 4)).toEqual([]);
  });

  await test.step("the main job on a new site, with counts and uploads of its own", async () => {
    await skipTour(site, "wp_3_");
    outside.length = 0;
    await mainJob({ site: { ...site, url: `${site.url}/new` }, owner, page, outside });
    expect(await traces(site, 3)).toEqual(["tables", "options", "jobs", "posters"]);
    expect(await traces(site, 2)).not.toContain("posters");
  });

  await test.step("each site keeps its form uploads and locked files to itself", async () => {
    const visitor = page.request;
    const first = await addPrivateFiles(site, 2, "of the old site", visitor);
    expect(await traces(site, 2)).toEqual(["tables", "options", "jobs", "uploads", "locked"]);
    for (const id of [1, 3]) expect(`${await traces(site, id)}`).not.toMatch(/uploads|locked/);
    const second = await addPrivateFiles(site, 3, "of the new site", visitor);

    await owner.goto(`${first.admin}admin.php?page=vitrine-entries`);
    const download = new URL(await owner.evaluate(() => vitrineData.formScreens.downloadUrl))
      .search;
    const read = async (reply) =>
      (await reply).ok() ? (await reply).text() : (await reply).status();
    /** What one site answers for the files of another, or its own. */
    const ask = async ({ rest, admin }, { signed, gate, key }) => [
      await read(visitor.get(rest + signed)),
      (await visitor.post(`${rest}/unlock`, { data: gate })).status(),
      await read(owner.request.get(`${admin}admin-post.php${download}&task=file&id=1&key=${key}`)),
    ];
    expect(await ask(first, first)).toEqual(["%PDF-1.4 of the old site", 200, "of the old site"]);
    expect(await ask(second, second)).toEqual(["%PDF-1.4 of the new site", 200, "of the new site"]);
    expect(await ask(first, second)).toEqual([403, 404, 404]);
    expect(await ask(second, first)).toEqual([403, 404, 404]);
  });

  await test.step("among over 10,000 sites, one starts its jobs when its wp-admin is opened", async () => {
    await owner.goto(`${site.url}/wp-admin/network/plugins.php`);
    await press("deactivate");
    await site.php("update_site_option( 'blog_count', 10001 );");
    await press("activate");
    expect(await traces(site, 2)).not.toContain("jobs");
    await owner.request.get(`${site.url}/old/wp-admin/edit.php`);
    expect(await traces(site, 2)).toContain("jobs");
  });

  await test.step("deactivating stops every site's jobs, and deleting follows each site's wish", async () => {
    await site.php("update_blog_option( 3, 'vitrine_settings', [ 'delete_data' => true ] );");
    await owner.goto(`${site.url}/wp-admin/network/plugins.php`);
    await press("deactivate");
    expect(await traces(site, 3)).toEqual(["tables", "options", "posters", "uploads", "locked"]);
    owner.once("dialog", (dialog) => dialog.accept());
    await owner.locator("#delete-vitrine").click();
    await expect(owner.getByText("was successfully deleted")).toBeVisible();
    expect(existsSync(plugin)).toBe(false);
    expect(await traces(site, 3)).toEqual(["locked"]);
    expect(await traces(site, 2)).toEqual(["tables", "options", "uploads", "locked"]);
    expect(await traces(site, 1)).toEqual(["tables", "options", "posters"]);
  });
});
