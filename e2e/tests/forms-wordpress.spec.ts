import { readFile, rm, writeFile } from "node:fs/promises";
import { WEBHOOK_SECRET } from "../stand-ins/stripe.ts";
import { canvas, expect, expectAccessible, publish, test } from "./fixtures.ts";

const entries = (site) =>
  site.php("return $wpdb->get_results( 'SELECT * FROM wp_vitrine_entries ORDER BY id' );");

// A test fills in a form faster than a person could.
test.beforeEach(async ({ site, page }) => {
  await site.php("$wpdb->query( 'DELETE FROM wp_vitrine_entries' );");
  await page.addInitScript(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 5000;
  });
});

async function fillPerson(form) {
  await form.getByLabel("First name").fill("Ada");
  await form.getByLabel("Last name").fill("Lovelace");
  await form.getByLabel("Email").fill("ada@example.com");
}

test("an owner builds an order form, a visitor pays, and the owner finds the entry", async ({
  site,
  owner,
  page,
}) => {
  test.slow();
  const button = (name) => owner.getByRole("button", { name, exact: true });
  await owner.goto(`${site.url}/wp-admin/admin.php?page=vitrine-form-settings`);
  await owner.getByLabel("Secret key").fill(" sk_test_owner ");
  await owner.getByLabel("Webhook signing secret").fill(WEBHOOK_SECRET);
  await button("Save").click();
  await expect(owner.getByText("Settings saved.")).toBeVisible();
  await expectAccessible(owner, "#vitrine-forms");

  await owner.goto(`${site.url}/wp-admin/post-new.php?post_type=vitrine_form`);
  await owner.getByRole("button", { name: /^Order/ }).click();
  await button("Payments and coupons").click();
  await button("Add a coupon").click();
  await owner.getByLabel("Code", { exact: true }).fill("TEN");
  await canvas(owner).getByText("Large").click();
  await owner.getByRole("group", { name: "Large" }).getByLabel("Price").fill("$40");
  await button("Block Inserter").click();
  await owner.getByRole("option", { name: "Long text" }).click();
  await button("Block Inserter").click();
  await owner.getByLabel("Label", { exact: true }).fill("Dedication");
  await button("Conditions").click();
  await button("Add a condition").click();
  await owner.getByLabel("Value", { exact: true }).selectOption("Large");
  await owner
    .getByRole("region", { name: "Editor top bar" })
    .getByRole("button", { name: "Publish", exact: true })
    .click();
  await owner
    .getByRole("region", { name: "Editor publish" })
    .getByRole("button", { name: "Publish", exact: true })
    .click();
  await expect(owner.getByTestId("snackbar")).toContainText("Form published");
  const id = await owner.evaluate(() => wp.data.select("core/editor").getCurrentPostId());
  const { url } = await publish(site, `<!-- wp:vitrine/form {"id":${id}} /-->`);

  await page.goto(url);
  await expect(page.getByLabel("Dedication")).toBeHidden();
  await page.getByLabel("Large").check();
  await page.getByLabel("Dedication").fill("For Charles");
  await page.getByLabel("Quantity").fill("2");
  await page.getByLabel("Collect").check();
  await page.getByRole("button", { name: "Next" }).click();
  await fillPerson(page);
  await page.keyboard.press("Enter");
  await page.getByLabel("Coupon").fill("ten");
  await page.keyboard.press("Tab");
  await expect(page.getByLabel("Total")).toHaveText("$72.00");
  await expectAccessible(page, ".vitrine-form");
  await page.getByRole("button", { name: "Continue to payment" }).click();
  await expect(page.getByRole("heading")).toHaveText("7200 usd");
  await page.getByRole("link", { name: "Cancel" }).click();
  await expect(page.getByLabel("Dedication")).toHaveValue("For Charles");
  await expect(page.locator("[data-total]")).toHaveText("$72.00");
  expect(await entries(site)).toMatchObject([{ payment: "cancelled", folder: "inbox" }]);
  await page.getByLabel("Dedication").focus();
  await page.waitForFunction(() => document.querySelector(".vitrine-form").vitrineForm);
  await expect(page.getByText("You have changed your answers.")).toBeHidden();
  // Playwright does not route a request that a redirect leads to.
  const resumed = await page.request.get(
    await page.getByRole("link", { name: "Pay $72.00" }).getAttribute("href"),
    { maxRedirects: 0 },
  );
  await page.getByLabel("Dedication").press("s");
  await expect(page.getByRole("link", { name: "Pay $72.00" })).toBeHidden();
  await expect(page.getByText("You have changed your answers.")).toBeVisible();
  await page.goto(resumed.headers().location);
  await page.getByRole("button", { name: "Pay" }).click();
  await expect(page.getByText("Thank you for your order.")).toBeVisible();
  await expect.poll(() => entries(site)).toMatchObject([{ payment: "paid" }]);

  await owner.goto(`${site.url}/wp-admin/admin.php?page=vitrine-entries`);
  await owner.getByRole("searchbox").fill("charles");
  await expect(owner.getByRole("row", { name: /Ada Lovelace/ })).toContainText("$72.00Paid");
  await expectAccessible(owner, "#vitrine-forms");
  await button("Ada Lovelace").click();
  await expect(owner.getByRole("dialog")).toContainText("DedicationFor Charles");
});

test("rich fields mount, and an upload reaches only the owner", async ({ site, page, owner }) => {
  const cv = new URL("../site/php/media/brochure.pdf", import.meta.url).pathname;
  await page.goto(`${site.url}/forms/`);
  const form = page.getByRole("form", { name: "Job application" });
  await fillPerson(form);
  await form.locator("[data-field=letter]").scrollIntoViewIfNeeded();
  await form.locator("[contenteditable=true]").fill("Hire me");
  await form.locator("[type=file]").setInputFiles(cv);
  await form.getByRole("checkbox").check();
  await expectAccessible(page, "main");
  await form.getByRole("button", { name: "Submit" }).click();
  await expect(page.getByText("Thank you. Your form was sent.")).toBeVisible();

  await owner.goto(
    `${site.url}/wp-admin/admin.php?page=vitrine-entries&entry=${(await entries(site))[0].id}`,
  );
  await expect(owner.getByRole("dialog")).toContainText("Hire me");
  const link = await owner.getByRole("link", { name: "brochure.pdf" }).getAttribute("href");
  expect(await (await owner.request.get(link)).body()).toEqual(await readFile(cv));
  expect((await page.request.get(link)).ok()).toBe(false);
});

test("without script, a form shows its errors, keeps its input and is sent", async ({
  site,
  browser,
}) => {
  const page = await browser.newPage({ javaScriptEnabled: false, reducedMotion: "reduce" });
  await page.goto(`${site.url}/bench/form/`);
  await fillPerson(page);
  await page.getByLabel("Message").fill("One\n\nTwo");
  await page.getByLabel("Email").fill("ada@");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Please enter a valid email address.")).toBeVisible();
  await expect(page.getByLabel("Message")).toHaveValue("One\n\nTwo");
  await page.getByLabel("Email").fill("ada@example.com");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("status")).toHaveText("Thank you. Your form was sent.");
  expect(await entries(site)).toMatchObject([{ folder: "inbox" }]);
  await page.close();
});

test("a page from before a required field was added gets that field, and keeps every answer", async ({
  site,
  page,
}) => {
  const id = await site.php(`
    return Vitrine\\Forms\\Definition::insert( [ 'items' => [
      [ 'id' => 'n', 'type' => 'text', 'label' => 'Note' ],
      [ 'id' => 'p', 'type' => 'password', 'label' => 'Secret', 'required' => true ],
      [ 'id' => 'f', 'type' => 'file', 'label' => 'Photo' ],
      [ 'id' => 's', 'type' => 'signature', 'label' => 'Signed' ],
    ] ], 'publish' );`);
  await page.goto((await publish(site, `[vitrine_form id=${id}]`)).url);
  await page.getByLabel("Note").fill("Hello");
  await page.locator("[type=password]").fill("kelp quill");
  await page
    .locator("[data-field=f] [type=file]")
    .setInputFiles(new URL("../site/php/media/one-day.jpg", import.meta.url).pathname);
  await expect(page.getByRole("button", { name: "Remove one-day.jpg" })).toBeVisible();
  const signature = () => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  await page.locator("[data-field=s]").scrollIntoViewIfNeeded();
  await page.getByLabel("Or type your name").fill("Ada");
  const signed = await signature();
  await site.php(`
    $more = Vitrine\\Forms\\Definition::insert( [ 'items' => [ [ 'id' => 't', 'type' => 'text', 'label' => 'Town', 'required' => true ] ] ], 'draft' );
    wp_update_post( wp_slash( [ 'ID' => ${id}, 'post_content' => get_post( ${id} )->post_content . get_post( $more )->post_content ] ) );`);

  await page.getByRole("button", { name: "Submit" }).click();
  await expect(page.getByText("This form has changed.")).toBeVisible();
  await expect(page.getByLabel("Town")).toBeFocused();
  await expect(page.getByRole("button", { name: "Remove one-day.jpg" })).toBeVisible();
  await expect.poll(async () => (await signature()) === signed).toBe(true);
  await page.getByLabel("Town").fill("Bath");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Thank you. Your form was sent.")).toBeVisible();
  const stored = (await entries(site)).map(({ answers }) => JSON.parse(answers));
  expect(stored).toMatchObject([
    ["Hello", "••••••••", "one-day.jpg", "signature.png", "Bath"].map((text) => ({ text })),
  ]);
});

test("an entry is kept for review when the captcha's vendor is down @firefox", async ({
  site,
  page,
}) => {
  const id = await site.php(`
    Vitrine\\Forms\\Options::update( [ 'captcha' => 'turnstile', 'captcha_key' => 'k', 'captcha_secret' => 's' ] );
    return Vitrine\\Forms\\Definition::insert( [ 'items' => [ [ 'id' => 'n', 'type' => 'text', 'label' => 'Note' ] ], 'settings' => [ 'captcha' => true ] ], 'publish' );`);
  await page.route(/cloudflare/, (route) => route.abort());
  await page.goto((await publish(site, `[vitrine_form id=${id}]`)).url);
  await page.getByLabel("Note").fill("Hello");
  // Until it is attached, the browser would post the form itself.
  await page.waitForFunction(() => document.querySelector("form.vitrine-form").vitrineForm);
  await page.getByRole("button", { name: "Submit" }).click();
  await expect(page.getByText("Thank you. Your form was sent.")).toBeVisible();
  expect(await entries(site)).toMatchObject([{ folder: "spam", suspicion: "captcha-missing" }]);
});

test("a form that is inserted late works, and one whose chunk fails shows every page", async ({
  site,
  page,
}) => {
  await page.route("**/build/form.js*", (route) => route.abort());
  await page.goto(`${site.url}/forms/`);
  await expect(page.getByRole("button", { name: "Continue to payment" })).toBeVisible();
  await page.unrouteAll();

  await page.goto(`${site.url}/bench/form/`);
  await page.locator("form").evaluate((form) => form.replaceWith(form.cloneNode(true)));
  await page.getByRole("button", { name: "Submit" }).click();
  await expect(page.getByText("This field is required.", { exact: true })).toHaveCount(4);
});

test("500 posts at once, with repeats and failing mail, leave exactly the distinct entries", async ({
  site,
  owner,
}) => {
  test.slow();
  const helper = `${site.wordpress}/wp-content/plugins/busy.php`;
  await writeFile(
    helper,
    "<?php /* Plugin Name: Busy */ add_filter( 'pre_wp_mail', '__return_false', 20 );",
  );
  const form = await site.php(`
    update_option( 'active_plugins', [ ...get_option( 'active_plugins' ), 'busy.php' ] );
    return Vitrine\\Forms\\Definition::insert( [ 'items' => [ [ 'id' => 'n', 'type' => 'text' ] ] ], 'publish' );`);
  const post = async (_, index) => {
    const n = Math.floor(index / 4);
    const body = new URLSearchParams({
      "vitrine[fields][n]": `${n}`,
      "vitrine[attempt]": n % 2 ? `a${n}` : "",
    });
    return (
      await (
        await fetch(`${site.url}/?rest_route=/vitrine/v1/forms/${form}/submit`, {
          method: "POST",
          body,
        })
      ).json()
    ).success;
  };
  const results = await Promise.all(Array.from({ length: 500 }, post)).finally(async () => {
    await site.php(
      "update_option( 'active_plugins', array_diff( get_option( 'active_plugins' ), [ 'busy.php' ] ) );",
    );
    await rm(helper);
  });
  expect(results).toEqual(Array(500).fill(true));
  const stored = (await entries(site)).map(({ answers }) => +JSON.parse(answers)[0].text);
  expect(stored.sort((a, b) => a - b)).toEqual([...Array(125).keys()]);
  await owner.goto(`${site.url}/wp-admin/edit.php?post_type=vitrine_form`);
  await expect(owner.getByText("125 form entries are saved")).toBeVisible();
  await site.php("$wpdb->query( 'DELETE FROM wp_vitrine_entries' );");
});
