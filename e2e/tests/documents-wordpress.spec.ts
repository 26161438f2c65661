import { readFileSync } from "node:fs";
import { logIn } from "../browser.ts";
import {
  block,
  canvas,
  changePlugin,
  counts,
  expect,
  expectAccessible,
  playButton,
  publish,
  publishFromEditor,
  test,
  uploadAndSelect,
  VIDEO,
} from "./fixtures.ts";

const PDF = readFileSync(`${import.meta.dirname}/../site/php/media/brochure.pdf`);
const control = (page, name) => page.getByRole("button", { name, exact: true });

/** Waits until a page of the document has its text, and a canvas that is not of one colour. */
async function expectDrawn(page) {
  await expect(page.locator(".vitrine-doc").getByText(/walks/i).first()).toBeAttached();
  const colours = () =>
    page
      .locator(".vitrine-doc canvas")
      .first()
      .evaluate((drawn) => {
        const context = new OffscreenCanvas(20, 20).getContext("2d");
        context.drawImage(drawn, 0, 0, 20, 20);
        return new Set(new Uint32Array(context.getImageData(0, 0, 20, 20).data.buffer)).size;
      });
  await expect.poll(colours).toBeGreaterThan(5);
}

const lock = (site, fields) =>
  site.php(`
    wp_set_current_user( 1 );
    $request = new WP_REST_Request( 'POST', '/vitrine/v1/locks' );
    $request->set_body_params( json_decode( '${JSON.stringify(fields)}', true ) );
    return rest_do_request( $request )->get_data()['id'];`);

test("a PDF and a flipbook open from their posters, and reading is counted @firefox", async ({
  site,
  page,
  outside,
}) => {
  const scripts = [];
  page.on("request", (request) => scripts.push(request.url()));
  await page.goto(`${site.url}/documents/`);
  const [viewer, book] = [0, 1].map((index) => page.locator(".vitrine-embed").nth(index));
  const size = await viewer.boundingBox();
  expect(scripts.filter((url) => /pdfjs|chunks\/documents|\.pdf/.test(url))).toEqual([]);

  await viewer.getByLabel("Open document").click();
  await expectDrawn(viewer);
  expect(await viewer.boundingBox()).toMatchObject({ width: size.width, height: size.height });
  await viewer.getByLabel("Page number").fill("3");
  await page.keyboard.press("Enter");
  await book.getByLabel("Open document").click();
  await expectDrawn(book);
  expect(outside).toEqual([]);

  const id = await site.php("return get_option( 'vitrine_demo_seeded' )['documents'];");
  await expect.poll(() => counts(site, id)).toMatchObject({ page_reached: expect.any(Number) });
});

test("files on other hosts wait for a click, and a missing one says so", async ({
  site,
  page,
  outside,
}) => {
  const { url } = await publish(
    site,
    block("https://files.example.com/plan.docx", { height: 300 }) +
      block("https://files.example.com/missing.pdf"),
  );
  await page.route(/missing\.pdf/, (route) =>
    route.fulfill({ status: 404, headers: { "access-control-allow-origin": "*" } }),
  );
  await page.goto(url);
  await expect(page.getByRole("button", { name: /sent to Microsoft/ })).toBeVisible();
  await expectAccessible(page);
  expect(outside).toEqual([]);
  await page.getByText("Open document").first().click();
  await expect(page.frameLocator(".vitrine-doc iframe").getByRole("heading")).toHaveText(
    "plan.docx",
  );
  await page.getByText("Open document").last().click();
  await expect(page.getByText("The file was not found.")).toBeVisible();
});

test("an owner uploads a PDF and locks it, a visitor unlocks it, and the owner opens it for good", async ({
  site,
  owner,
  page,
}) => {
  await owner.goto(`${site.url}/wp-admin/post-new.php`);
  await canvas(owner).getByRole("textbox", { name: "Add title" }).fill("Minutes");
  await owner.keyboard.press("Enter");
  await owner.keyboard.type("/vitrine pdf");
  await owner.getByRole("option", { name: "Vitrine PDF" }).click();
  await canvas(owner).getByRole("button", { name: "Media Library" }).click();
  await uploadAndSelect(owner, {
    name: "geheim März.pdf",
    mimeType: "application/pdf",
    buffer: PDF,
  });
  const poster = canvas(owner).locator(".vitrine-embed img");
  await expect(poster).toHaveJSProperty("naturalWidth", 1000);
  const addresses = [
    await poster.getAttribute("src"),
    await canvas(owner).locator(".vitrine-embed a").getAttribute("href"),
  ];
  const statuses = () =>
    Promise.all(addresses.map(async (address) => (await page.request.get(address)).status()));
  expect(await statuses()).toEqual([200, 200]);

  const inspector = owner.getByRole("region", { name: "Editor settings" });
  await expect(inspector.locator(".components-panel__body-title").first()).toHaveText("Size");
  await control(inspector, "Lock").click();
  await expect(inspector.getByLabel("Everyone")).toBeChecked();
  await inspector.getByLabel("Whoever has the password").check();
  await expect(inspector.getByText(/These files leave.*geheim/)).toBeVisible();
  await inspector.getByRole("textbox", { name: "Password" }).fill("open sesame");
  await control(inspector, "Lock this embed").click();
  await expect(canvas(owner).getByText("Locked:")).toBeVisible();
  await expect(inspector.getByText(/no public address.*geheim/)).toBeVisible();
  await expect(canvas(owner).locator("[data-type='vitrine/embed']:focus-within")).toBeVisible();
  await expect(poster).toHaveJSProperty("naturalWidth", 1000);
  await control(inspector, "Tools").click();
  await inspector.getByLabel("Print").uncheck();
  await expectAccessible(owner, ".block-editor-block-inspector");
  await owner.keyboard.press("ControlOrMeta+z");
  await expect(inspector.getByLabel("Print")).toBeChecked();
  await inspector.getByLabel("Print").uncheck();
  await control(canvas(owner), "Save locked embed").click();
  await expect(control(canvas(owner), "Save locked embed")).toBeHidden();
  const { url, id } = await publishFromEditor(owner);
  expect(await statuses()).toEqual([404, 404]);

  // The page as a cache would have kept it.
  const html = await (await page.request.get(url)).text();
  expect(html).not.toMatch(/geheim|sesame|nonce/i);
  await page.route(url, (route) => route.fulfill({ contentType: "text/html", body: html }));
  await page.goto(url);
  await expectAccessible(page, ".vitrine-gate");
  const field = page.getByLabel("Password");
  await field.fill("guess");
  await field.press("Enter");
  await expect(page.getByRole("alert")).toHaveText(/not right/);
  await expect(field).toHaveValue("");
  await field.fill("open sesame");
  await field.press("Enter");
  await expectDrawn(page);
  await expect(control(page.getByRole("main"), "Search")).toBeVisible();
  await expect(control(page, "Print")).toBeHidden();
  await expect.poll(() => counts(site, id)).toMatchObject({ impression: 1 });
  await page.reload();
  const signed = await page.locator(".vitrine-embed__cover").getAttribute("href");

  const get = (address, range) => page.request.get(address, { headers: range && { range } });
  const part = await get(signed, "bytes=5-14");
  expect([part.status(), part.headers()["content-range"], await part.body()]).toEqual([
    206,
    `bytes 5-14/${PDF.length}`,
    PDF.subarray(5, 15),
  ]);
  expect((await (await get(signed)).body()).equals(PDF)).toBe(true);
  expect((await get(signed, `bytes=${PDF.length}-`)).status()).toBe(416);
  expect((await get(signed.replace(/(files\/\d+\/)\d/, "$19"))).status()).toBe(403);

  await changePlugin(site, "deactivate_plugins");
  const without = await Promise.all(
    [url, `${site.url}/feed/`, `${site.url}/wp-json/wp/v2/media`].map(async (address) =>
      (await page.request.get(address)).text(),
    ),
  );
  const whileOff = await statuses();
  await changePlugin(site, "activate_plugin");
  expect(without.join()).not.toMatch(/geheim|sesame/i);
  expect(whileOff).toEqual([404, 404]);

  await owner.reload();
  await canvas(owner).locator("[data-type='vitrine/embed']").click();
  // A change to the lock alone is saved with the post.
  await inspector.getByRole("textbox", { name: "New password" }).fill("another");
  await control(owner.getByRole("region", { name: "Editor top bar" }), "Save").click();
  await control(owner.locator(".entities-saved-states__panel"), "Save").click();
  await expect(inspector.getByRole("textbox", { name: "New password" })).toHaveValue("");
  await page.reload();
  await field.fill("another");
  await field.press("Enter");
  await expectDrawn(page);

  await canvas(owner).getByText("Open document").click();
  await expectDrawn(canvas(owner).frameLocator("iframe"));
  owner.once("dialog", (dialog) => dialog.accept());
  await control(inspector, "Unlock for good").click();
  await expect(canvas(owner).getByText("Locked:")).toBeHidden();
  await expect.poll(statuses).toEqual([200, 200]);
  expect((await get(signed)).status()).toBe(403);
});

test("a lock that is made on its own screen opens by login, through a shortcode", async ({
  site,
  owner,
  page,
}) => {
  await owner.goto(`${site.url}/wp-admin/admin.php?page=vitrine-locks`);
  await control(owner, "New locked embed").click();
  await owner.getByRole("textbox", { name: "Link or file" }).fill(VIDEO);
  await owner.getByLabel("Logged-in users").check();
  await expect(owner.getByRole("dialog").getByText(/Only its address is hidden/)).toBeVisible();
  await control(owner, "Save").click();
  const shortcode = await owner
    .getByRole("row", { name: /Big Buck Bunny/ })
    .locator("code")
    .textContent();
  await expectAccessible(owner, ".vitrine-admin");

  const { url } = await publish(site, shortcode);
  await page.goto(url);
  await control(page, "Log in").click();
  await expect(page).toHaveURL(/wp-login\.php\?redirect_to=/);
  await site.php("return wp_create_user( 'member', 'password' );");
  await logIn(page, site.url, "member");
  await page.goto(url);
  await expect(page.getByLabel("Play: Big Buck Bunny")).toBeVisible();
});

test("a locked video plays and seeks once it is unlocked", async ({ site, page }) => {
  const file = await site.php(`
    array_map( fn ( $part ) => require_once ABSPATH . "wp-admin/includes/$part.php", [ 'file', 'image', 'media' ] );
    copy( get_attached_file( get_option( 'vitrine_demo_seeded' )['media:one-day.mp4'] ), $copy = wp_tempnam() );
    return wp_get_attachment_url( media_handle_sideload( [ 'name' => 'members.mp4', 'tmp_name' => $copy ] ) );`);
  const locked = await lock(site, { password: "open", attributes: { url: file, start: 20 } });
  await page.goto((await publish(site, block("", { locked }))).url);
  await page.getByLabel("Password").fill("open");
  await control(page, "Unlock").click();
  await expect(page.locator(".vitrine-player")).toHaveAttribute("data-status", "playing");
  expect(
    await page.locator("video").evaluate(({ played }) => played.start(played.length - 1)),
  ).toBeGreaterThan(19);
});

test.describe("without script", () => {
  test.use({ javaScriptEnabled: false });

  test("the form leads to the content", async ({ site, page }) => {
    const locked = await lock(site, {
      password: "open",
      attributes: { url: `${site.url}/bench/plain/` },
    });
    const { url } = await publish(site, block("", { locked }));
    for (const [password, text] of [
      ["guess", "That password is not right."],
      ["open", "A page for measuring."],
    ]) {
      await page.goto(url);
      await page.getByLabel("Password").fill(password);
      await page.keyboard.press("Enter");
      await expect(page.getByText(text)).toBeVisible();
    }
  });
});

test("saving the post applies a new lock and a new password, or says why it cannot", async ({
  site,
  owner,
  page,
}) => {
  const { id, url } = await publish(site, block(VIDEO) + block(VIDEO));
  await owner.goto(`${site.url}/wp-admin/post.php?post=${id}&action=edit`);
  const inspector = owner.getByRole("region", { name: "Editor settings" });
  const embeds = canvas(owner).locator("[data-type='vitrine/embed']");
  const embed = embeds.first();
  const isSaved = () =>
    owner.waitForFunction(
      () => !wp.data.select("core").__experimentalGetDirtyEntityRecords().length,
    );
  await embed.click();
  await control(inspector, "Lock").click();
  await inspector.getByLabel("Whoever has the password").check();
  await control(owner, "Save").click();
  await expect(owner.locator(".components-notice.is-error")).toContainText(/failed.*password/is);

  await inspector.getByRole("textbox", { name: "Password" }).fill("first");
  await embeds.last().click();
  await control(inspector, "Lock").click();
  await inspector.getByLabel("Logged-in users").check();
  await control(owner, "Save").click();
  await expect(embeds).toContainText(["Locked: Whoever", "Locked: Logged-in"]);
  await isSaved();
  expect(await site.php(`return get_post( ${id} )->post_content;`)).not.toContain("youtube");

  await embed.getByText("Locked:").click();
  await inspector.getByRole("textbox", { name: "New password" }).fill("second");
  await expect(control(embed, "Save locked embed")).toBeVisible();
  await owner.keyboard.press("ControlOrMeta+s");
  await isSaved();
  await page.goto(url);
  await page.getByLabel("Password").fill("second");
  await page.keyboard.press("Enter");
  await expect(playButton(page)).toBeVisible();
});
