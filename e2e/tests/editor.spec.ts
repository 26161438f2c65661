import {
  block,
  canvas,
  changePlugin,
  expect,
  expectAccessible,
  pasteIntoNewPost,
  publish,
  publishFromEditor,
  test,
  VIDEO,
} from "./fixtures.ts";

const blocks = (page) =>
  page.evaluate(() =>
    wp.data
      .select("core/block-editor")
      .getBlocks()
      .map(({ name, isValid, attributes }) => ({ name, isValid, ...attributes })),
  );
const edit = (page, site, id) => page.goto(`${site.url}/wp-admin/post.php?post=${id}&action=edit`);

/** The block toolbar hides while one types, and comes back when the mouse moves. */
async function clickTool(page, name) {
  const tool = page
    .getByRole("toolbar", { name: "Block tools" })
    .getByRole("button", { name, exact: true });
  await expect(async () => {
    await page.mouse.move(380, 280);
    await page.mouse.move(400, 300, { steps: 3 });
    await tool.click({ timeout: 2000 });
  }).toPass();
}

async function openSidebar(page, tab) {
  const toggle = page
    .getByRole("region", { name: "Editor top bar" })
    .getByRole("button", { name: "Settings" });
  if ((await toggle.getAttribute("aria-expanded")) !== "true") await toggle.click();
  await page.getByRole("tab", { name: tab, exact: true }).click();
}

test("the controls shape the preview and the page alike, and survive reopening and deactivation", async ({
  site,
  owner,
  page,
}) => {
  await pasteIntoNewPost(owner, site, VIDEO);
  const preview = canvas(owner).locator(".vitrine-embed");
  await expect(preview).toBeVisible();
  await openSidebar(owner, "Block");
  await owner.getByLabel("Aspect ratio").selectOption("4:3");
  await owner.getByRole("spinbutton", { name: "Maximum width (px)" }).fill("400");
  await owner.getByRole("textbox", { name: "Title", exact: true }).fill('Tom & "Jerry"');
  await canvas(owner).getByRole("textbox", { name: "Add a caption" }).fill("A caption");
  await clickTool(owner, /^Align( block)?$/);
  await owner.getByRole("menuitemradio", { name: "Align right" }).click();
  await expect
    .poll(() => preview.boundingBox())
    .toMatchObject({ width: 400, height: expect.closeTo(300, 1) });
  await expectAccessible(owner, ".block-editor-block-inspector");
  const face = (cover) =>
    cover
      .locator("a")
      .evaluate((link) => [
        link.href,
        link.ariaLabel,
        ...[...link.querySelectorAll("*")].map((part) => part.className),
      ]);
  const inEditor = await face(preview);
  const { url, id } = await publishFromEditor(owner);

  await page.goto(url);
  const shell = page.locator("figure.alignright .vitrine-embed");
  expect(await shell.boundingBox()).toMatchObject({ width: 400, height: expect.closeTo(300, 1) });
  expect(await face(shell)).toEqual(inEditor);
  await expect(page.locator("figcaption")).toHaveText("A caption");

  await edit(owner, site, id);
  await expect(preview).toBeVisible();
  expect(await blocks(owner)).toMatchObject([
    { isValid: true, url: VIDEO, ratio: "4:3", width: 400, align: "right", title: 'Tom & "Jerry"' },
  ]);

  await changePlugin(site, "deactivate_plugins");
  await page.reload();
  await changePlugin(site, "activate_plugin");
  await expect(page.locator("figure").getByRole("link")).toHaveText(VIDEO);
  await expect(page.locator("figcaption")).toHaveText("A caption");
});

test("several pasted links become several embeds, whatever their ids look like", async ({
  site,
  owner,
}) => {
  const links = ["https://youtu.be/a-_bcdef_-g", "https://vimeo.com/1084537"];
  await pasteIntoNewPost(owner, site, links.join("\n"));
  await expect
    .poll(() => blocks(owner))
    .toMatchObject(links.map((url) => ({ name: "vitrine/embed", url })));

  await canvas(owner).getByRole("textbox", { name: "Add a caption" }).fill("Words");
  await owner.keyboard.press("Enter");
  await owner.keyboard.type("youtu.be/aqz-KE-bpKQ");
  await owner.keyboard.press("Enter");
  await expect
    .poll(async () => (await blocks(owner))[2])
    .toMatchObject({ name: "vitrine/embed", url: "https://youtu.be/aqz-KE-bpKQ" });
});

test("a video plays in the editor, with the referrer that YouTube needs", async ({
  site,
  owner,
}) => {
  await edit(owner, site, (await publish(site, block(VIDEO))).id);
  await canvas(owner).locator(".vitrine-editor-preview").click();
  await expect(canvas(owner).locator("iframe")).toHaveCount(0);
  await canvas(owner).getByRole("button", { name: "Play: Big Buck Bunny" }).click();
  await expect(
    canvas(owner).frameLocator("iframe").frameLocator("iframe").getByRole("heading"),
  ).toHaveText("Playing");
});

test("a link that cannot be embedded names the cause, and can be corrected or kept as a link", async ({
  site,
  owner,
}) => {
  await pasteIntoNewPost(owner, site, "https://youtu.be/private0000");
  const alert = canvas(owner).getByRole("alert");
  await expect(alert).toContainText("YouTube says this content is private.");

  const submit = async (text) => {
    await canvas(owner).getByLabel("Link to embed").fill(text);
    await owner.keyboard.press("Enter");
  };
  await submit("my holiday video");
  await expect(alert).toContainText("This is not a web link.");
  await expect(canvas(owner).getByLabel("Link to embed")).toHaveValue("my holiday video");
  await submit("nowhere.example/page");
  await expect(alert).toContainText("This site could not reach nowhere.example");
  await submit(" vimeo.com/7001 ");
  await expect(canvas(owner).getByRole("status")).toContainText("plays only on chosen domains");

  await expect(canvas(owner).locator("figure")).toBeFocused();
  await clickTool(owner, "Edit link");
  await expect(canvas(owner).getByLabel("Link to embed")).toBeFocused();
  await submit("example.com/article");
  await expect(alert).toContainText("example.com offers no embed for this link.");
  await canvas(owner).getByRole("button", { name: "Convert to link" }).click();
  await expect(canvas(owner).locator("p a")).toHaveAttribute("href", "https://example.com/article");
});

test("many blocks share one request, and the demo's blocks are all valid", async ({
  site,
  owner,
}) => {
  let requests = 0;
  owner.on("request", (request) => request.url().includes("embeds/preview") && requests++);
  const content = Array.from({ length: 20 }, (_, n) => block(`google.com/maps/place/${n}`)).join(
    "",
  );
  await edit(owner, site, (await publish(site, content)).id);
  await expect(canvas(owner).locator(".vitrine-embed")).toHaveCount(20);
  expect(requests).toBe(1);

  const markup = await site.php(`
    $templates = [ ...get_block_templates(), ...get_block_templates( [], 'wp_template_part' ) ];
    return [ ...array_column( $templates, 'content' ), ...array_map( fn ( $id ) => get_post( $id )->post_content, array_values( get_option( 'vitrine_demo_seeded' ) ) ) ];`);
  const invalid = await owner.evaluate((all) => {
    const flat = (list) => list.flatMap((item) => [item, ...flat(item.innerBlocks)]);
    return flat(wp.blocks.parse(all.join("")))
      .filter((item) => !item.isValid)
      .map((item) => item.originalContent);
  }, markup);
  expect(invalid).toEqual([]);
});

test("a post's switch turns counting off for it", async ({ site, owner, page }) => {
  await pasteIntoNewPost(owner, site, VIDEO);
  await openSidebar(owner, "Post");
  await owner.getByRole("button", { name: "Embed analytics" }).click();
  await owner.getByLabel("Count embeds here").selectOption("Off");
  await page.goto((await publishFromEditor(owner)).url);
  await expect(page.locator("#vitrine-loader-js")).toHaveAttribute("src", /build\/loader\.js/);
});
