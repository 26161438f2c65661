import { actionLink } from "@vitrine/popup-rules/dom";
import {
  block,
  canvas,
  counts,
  expect,
  expectAccessible,
  publish,
  SPACER,
  test,
  VIDEO,
} from "./fixtures.ts";

const link = (name, settings) => actionLink(name, settings, "vitrine-action");
const anchor = (text, name, settings) => `<p><a href="${link(name, settings)}">${text}</a></p>`;
const php = (value) =>
  `json_decode( base64_decode( '${Buffer.from(JSON.stringify(value)).toString("base64")}' ), true )`;
const dialog = (page, name = "Offer") => page.getByRole("dialog", { name });

/** Publishes popups, and gives their ids. */
const addPopups = (site, popups) =>
  site.php(`
    wp_set_current_user( 1 );
    kses_remove_filters();
    return array_map( fn ( $popup ) => wp_insert_post( wp_slash( [
      'post_type' => 'vitrine_popup', 'post_status' => 'publish', 'post_title' => $popup['title'] ?? 'Offer',
      'post_content' => $popup['content'] ?? '<p>Ten percent off.</p>',
      'meta_input' => [ '_vitrine_popup' => array_diff_key( $popup, [ 'title' => 0, 'content' => 0 ] ) ],
    ] ) ), ${php(popups)} );`);

/** A page with one popup that shows on it alone. */
async function pageWith(site, popup, content = "<p>Text.</p>") {
  const post = await publish(site, content);
  const [popupId] = await addPopups(site, [{ where: { posts: [post.id] }, ...popup }]);
  return { ...post, popupId };
}

/** A page whose link "Open" leads to a popup without triggers. */
async function pageLinkingTo(site, popup, before = "") {
  const [popupId] = await addPopups(site, [popup]);
  const content = `${before}${anchor("Open", "popup:open", { id: popupId })}${SPACER}`;
  return { ...(await publish(site, content)), popupId };
}

const status = (page) =>
  page
    .locator("template[data-vitrine-popup]")
    .first()
    .evaluate(({ dataset }) => JSON.parse(dataset.status ?? "{}"));
const visit = async (page, url) => {
  await page.goto(url);
  await expect.poll(async () => (await status(page)).state).toBeTruthy();
};
const staysWaiting = async (page) => {
  await page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
  expect((await status(page)).state).toBe("waiting");
};
const scrollToPercent = (page, percent) =>
  page.evaluate(
    (share) => scrollTo(0, (document.documentElement.scrollHeight - innerHeight) * share),
    percent / 100,
  );

// Contrast cannot be judged during a fade.
test.use({ reducedMotion: "reduce" });

test.afterEach(({ site }) =>
  site.php(`
    foreach ( Vitrine\\Popups\\PostType::all( 'any' ) as $popup ) {
      if ( ! in_array( $popup->post_name, [ 'bench', 'film', 'slide-in', 'bar', 'fullscreen' ] ) ) wp_delete_post( $popup->ID, true );
    }`),
);

test.describe("triggers", () => {
  test("page load waits its delay, and fetches the dialog just before", async ({ site, page }) => {
    const { url } = await pageWith(site, { triggers: { page_load: { delay: 60 } } });
    const asked = [];
    page.on("request", (request) => /popup\.js/.test(request.url()) && asked.push(request));
    await page.clock.install();
    await visit(page, url);
    await page.clock.fastForward(50_000);
    expect(asked).toEqual([]);
    await page.clock.runFor(8_600);
    await expect.poll(() => asked.length).toBe(1);
    await page.clock.fastForward(1_500);
    await expect(dialog(page)).toBeVisible();
  });

  test("scrolling down fires at its percentage, and scrolling up at any move up", async ({
    site,
    page,
  }) => {
    await visit(
      page,
      (await pageWith(site, { triggers: { scrolling: { offset: 50 } } }, SPACER)).url,
    );
    await scrollToPercent(page, 48);
    await staysWaiting(page);
    await scrollToPercent(page, 51);
    await expect(dialog(page)).toBeVisible();

    await visit(
      page,
      (await pageWith(site, { triggers: { scrolling: { direction: "up" } } }, SPACER)).url,
    );
    await scrollToPercent(page, 90);
    await staysWaiting(page);
    await scrollToPercent(page, 89);
    await expect(dialog(page)).toBeVisible();
  });

  test("reaching an element fires", async ({ site, page }) => {
    const triggers = { scrolling_to: { selector: "#prices" } };
    await visit(
      page,
      (await pageWith(site, { triggers }, `${SPACER}<p id="prices">Prices</p>`)).url,
    );
    await staysWaiting(page);
    await page.locator("#prices").scrollIntoViewIfNeeded();
    await expect(dialog(page)).toBeVisible();
  });

  test("the Nth click fires, beside a trigger whose selector is invalid, and only once", async ({
    site,
    page,
  }) => {
    const triggers = { scrolling_to: { selector: "##" }, click: { times: 2 } };
    await visit(page, (await pageWith(site, { triggers })).url);
    await page.getByText("Text.").click();
    await staysWaiting(page);
    await page.getByText("Text.").click();
    await dialog(page).getByRole("button", { name: "Close" }).click();
    await page.getByText("Text.").dblclick();
    expect((await status(page)).state).toBe("closed");
  });

  test("inactivity starts again with each key", async ({ site, page }) => {
    const { url } = await pageWith(site, { triggers: { inactivity: { time: 60 } } });
    await page.clock.install();
    await visit(page, url);
    await page.clock.fastForward(40_000);
    await page.keyboard.press("Shift");
    await page.clock.fastForward(40_000);
    await staysWaiting(page);
    await page.clock.fastForward(21_000);
    await expect(dialog(page)).toBeVisible();
  });

  test("exit intent is the top edge, and no other", async ({ site, page }) => {
    await visit(page, (await pageWith(site, { triggers: { exit_intent: {} } })).url);
    for (const [x, y] of [
      [200, 300],
      [-5, 300],
      [200, 20],
    ])
      await page.mouse.move(x, y);
    await staysWaiting(page);
    await page.mouse.move(200, -5);
    await expect(dialog(page)).toBeVisible();
  });

  test("the ad-block check fires only where its probe is hidden", async ({ site, page }) => {
    const triggers = { adblock_detection: {} };
    const { url } = await pageWith(site, { triggers });
    await page.clock.install();
    await visit(page, url);
    await page.clock.runFor(2000);
    await staysWaiting(page);
    const blocker = "<!-- wp:html --><style>.adsbox{display:none}</style><!-- /wp:html -->";
    await visit(page, (await pageWith(site, { triggers }, blocker)).url);
    await expect(dialog(page)).toBeVisible();
  });

  test("a trigger waits for an open lightbox, and the popup is readable on a boxed theme", async ({
    site,
    page,
  }) => {
    const boxed =
      "<!-- wp:html --><style>body{background:#111!important;color:#111!important}</style><!-- /wp:html -->";
    const content = boxed + anchor("Watch", "lightbox", { type: "video", url: VIDEO });
    const { url } = await pageWith(site, { triggers: { page_load: { delay: 60 } } }, content);
    await page.clock.install();
    await visit(page, url);
    // As in the moment before the lightbox takes the focus.
    await page.evaluate(() => Object.assign(HTMLElement.prototype, { focus() {} }));
    await page.getByRole("link", { name: "Watch" }).click();
    await expect(dialog(page, "Media viewer")).toBeVisible();
    await page.clock.fastForward(70_000);
    await staysWaiting(page);
    await dialog(page, "Media viewer").getByRole("button", { name: "Close" }).click();
    await expect(dialog(page)).toHaveCSS("background-color", "rgb(255, 255, 255)");
  });

  test("a trigger waits for a modal drawer only while that has the focus", async ({
    site,
    page,
  }) => {
    const drawer =
      '<!-- wp:html --><div role="dialog" aria-modal="true" style="position:fixed;inset:0 auto 0 0"><a href="#x" aria-label="Drawer">Link</a></div><!-- /wp:html -->';
    const { url } = await pageWith(site, { triggers: { page_load: { delay: 60 } } }, drawer);
    await page.clock.install();
    await visit(page, url);
    await page.getByLabel("Drawer").focus();
    await page.clock.fastForward(70_000);
    await staysWaiting(page);
    await page.getByLabel("Drawer").blur();
    await expect(dialog(page)).toBeVisible();
  });

  test("20 popups share their listeners", async ({ site, page }) => {
    const triggers = {
      scrolling: { offset: 99 },
      click: { times: 50 },
      inactivity: { time: 999 },
      exit_intent: {},
    };
    const listeners = async (count) => {
      const { id, url } = await publish(site, SPACER);
      await addPopups(
        site,
        Array(count).fill({ where: { posts: [id] }, triggers, open_selector: ".open" }),
      );
      await visit(page, url);
      await expect(page.locator("template[data-status*=waiting]")).toHaveCount(count);
      return page.evaluate(() => window.added);
    };
    await page.addInitScript(() => {
      const add = EventTarget.prototype.addEventListener;
      window.added = 0;
      EventTarget.prototype.addEventListener = function (...given) {
        if (/popups\.js/.test(new Error().stack)) window.added++;
        add.apply(this, given);
      };
    });
    const forOne = await listeners(1);
    expect(forOne).toBeGreaterThan(3);
    expect(await listeners(20)).toBe(forOne);
  });
});

test("the rules hold on a cached page, and other pages add to the page views", async ({
  site,
  page,
}) => {
  const timing = { page_views: { views: 2 }, times: { times_times: 1 } };
  const { url } = await pageWith(site, { triggers: { page_load: {} }, timing });
  const body = await (await page.request.get(url)).text();
  await page.route(url, (route) => route.fulfill({ body, contentType: "text/html" }));

  await visit(page, url);
  expect(await status(page)).toMatchObject({ rule: "page_views", value: 0, limit: 2 });
  await page.goto(`${site.url}/bench/plain/`);
  await visit(page, url);
  await expect(dialog(page)).toBeVisible();
  await visit(page, url);
  expect(await status(page)).toMatchObject({ rule: "times", value: 1 });
});

test("it works by keyboard, and the focus returns without a jump", async ({ site, page }) => {
  const content = `<h2>Offer</h2>${anchor("Never again", "popup:close", { do_not_show_again: true })}`;
  await visit(
    page,
    (await pageLinkingTo(site, { content, look: { prevent_scroll: true } }, SPACER)).url,
  );
  const opener = page.getByRole("link", { name: "Open", exact: true });
  await opener.focus();
  const top = await page.evaluate(() => scrollY);
  await page.keyboard.press("Enter");
  await expect(dialog(page)).toBeFocused();
  await page.mouse.wheel(0, 500);
  for (const name of ["Close", "Never again", "Close"]) {
    await page.keyboard.press("Tab");
    await expect(page.locator(":focus")).toHaveAccessibleName(name);
  }
  await expectAccessible(page, ".vitrine-popup");
  await page.keyboard.press("Escape");
  await expect(opener).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(top);

  await page.keyboard.press("Enter");
  await dialog(page).getByRole("link").click();
  await expect(dialog(page)).toBeHidden();
  await page.reload();
  await opener.click();
  expect(await status(page)).toMatchObject({ rule: "do_not_show_again" });
});

test("the closing settings hold", async ({ site, page }) => {
  const look = {
    close_button_delay: 30,
    close_automatically: 90,
    prevent_close_on_esc_key: true,
    prevent_close_on_background_click: true,
  };
  const { url } = await pageWith(site, { triggers: { page_load: {} }, look });
  await page.clock.install();
  await visit(page, url);
  await expect(dialog(page)).toBeFocused();
  await page.keyboard.press("Escape");
  await page.mouse.click(5, 5);
  await expect(dialog(page).getByRole("button")).toHaveCount(0);
  await page.clock.fastForward(31_000);
  await expect(dialog(page).getByRole("button", { name: "Close" })).toBeVisible();
  expect((await status(page)).state).toBe("open");
  await page.clock.fastForward(60_000);
  await expect(dialog(page)).toBeHidden();
});

test("a bar leaves the page usable, and the focus where it was", async ({ site, page }) => {
  const popup = { triggers: { click: {} }, look: { layout: "bar" } };
  await visit(
    page,
    (await pageWith(site, popup, '<!-- wp:html --><input aria-label="Note"><!-- /wp:html -->')).url,
  );
  await page.getByLabel("Note").click();
  await expect(dialog(page)).toBeVisible();
  await page.keyboard.type("Still typing", { delay: 40 });
  await expect(page.getByLabel("Note")).toHaveValue("Still typing");
});

test("pictures load when it opens, media stops when it closes, and both are counted", async ({
  site,
  page,
}) => {
  const [picture, film] = await site.php(
    `return array_map( fn ( $name ) => wp_get_attachment_url( get_option( 'vitrine_demo_seeded' )[ "media:$name" ] ), [ 'brochure.jpg', 'one-day.mp4' ] );`,
  );
  const content = `<p><img src="${picture}" alt="" width="40"></p>${block(film)}`;
  const { url, id } = await pageLinkingTo(site, { content });
  const asked = [];
  page.on("request", (request) => request.url().includes("/uploads/") && asked.push(request));
  await visit(page, url);
  expect(asked).toEqual([]);

  const opener = page.getByRole("link", { name: "Open", exact: true });
  await opener.click();
  await dialog(page).locator(".vitrine-embed__cover").click();
  const video = page.locator(".vitrine-popup video");
  await expect.poll(() => video.evaluate((media) => media.currentTime)).toBeGreaterThan(0);
  await page.mouse.click(5, 5);
  await expect(dialog(page)).toBeHidden();
  await expect(video).toHaveJSProperty("paused", true);
  const time = await video.evaluate((media) => media.currentTime);
  await opener.click();
  await expect(video).toBeVisible();
  await expect(video).toHaveJSProperty("currentTime", time);
  await expect
    .poll(() => counts(site, id))
    .toMatchObject({ popup_view: 2, popup_close: 1, play: 1 });
});

test("a form inside keeps its answers, is sent and counted, and its result opens the popup", async ({
  site,
  page,
}) => {
  const form = await site.php(
    "wp_set_current_user( 1 ); return Vitrine\\Forms\\Definition::insert( Vitrine\\Forms\\Admin\\Templates::all()['contact'], 'publish' );",
  );
  const { url, id } = await pageLinkingTo(site, {
    content: `<!-- wp:vitrine/form {"id":${form}} /-->`,
  });
  await page.clock.install();
  await visit(page, url);
  await expect(page.locator("#vitrine-form-css, #vitrine-form-inline-css")).toHaveCount(0);
  const opener = page.getByRole("link", { name: "Open", exact: true });
  await opener.click();
  await page.getByLabel("First name").fill("Ada");
  await page.getByLabel("Last name").fill("Lovelace");
  await page.keyboard.press("Escape");
  await opener.click();
  await page.getByRole("button", { name: "Submit" }).click();
  await expect(page.getByLabel("Email")).toBeFocused();
  await expectAccessible(page, ".vitrine-popup");
  await page.getByLabel("Email").fill("ada@example.com");
  await page.getByLabel("Message").fill("From a popup");
  // A test fills in a form faster than a person could.
  await page.clock.fastForward(10_000);
  await page.getByRole("button", { name: "Submit" }).click();
  await expect(dialog(page).getByRole("status")).toContainText("Thank");
  await expect.poll(() => counts(site, id)).toMatchObject({ popup_conversion: 1 });

  const [entry, address] = await site.php(`
    $row = $wpdb->get_row( 'SELECT * FROM wp_vitrine_entries WHERE form_id = ${form}' );
    return [ $row, Vitrine\\Forms\\Entries\\Store::find( (int) $row->id )->return_url( 'sent' ) ];`);
  expect(JSON.stringify(entry)).toMatch(/Lovelace.*From a popup/);
  await page.goto(address);
  await expect(dialog(page).getByRole("status")).toContainText("Thank");
});

test("Escape closes a lightbox before its popup, and what a captcha adds to the body can be used", async ({
  site,
  page,
}) => {
  const content = anchor("Look", "lightbox", { url: `${site.url}/wp-includes/images/blank.gif` });
  await visit(page, (await pageWith(site, { content, triggers: { page_load: {} } })).url);
  await dialog(page).getByRole("link", { name: "Look" }).click();
  await expect(dialog(page, "Media viewer").and(page.locator(":focus-within"))).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(dialog(page, "Media viewer")).toBeHidden();
  await page.evaluate(() =>
    document.body.insertAdjacentHTML(
      "beforeend",
      '<input aria-label="Challenge" style="position:fixed;top:0;z-index:2000000000">',
    ),
  );
  await page.getByLabel("Challenge").click();
  await expect(dialog(page)).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(dialog(page)).toBeHidden();
});

test("a loop filter works inside", async ({ site, page }) => {
  const content = `<!-- wp:query {"queryId":4,"query":{"perPage":1}} --><div><!-- wp:vitrine/loop-filter /--><!-- wp:post-template --><!-- wp:post-title /--><!-- /wp:post-template --></div><!-- /wp:query -->`;
  await visit(page, (await pageWith(site, { content, triggers: { page_load: {} } })).url);
  await dialog(page).getByLabel("Rides").check();
  await expect(dialog(page).getByRole("heading")).toHaveText("Round the estuary");
});

test("an address runs only an action that the page links to", async ({ site, page, outside }) => {
  const { url } = await publish(site, anchor("Watch", "lightbox", { type: "video", url: VIDEO }));
  await page.goto(url + link("lightbox", { type: "image", url: "https://example.com/other.png" }));
  await page.getByRole("link", { name: "Watch" }).click();
  await expect(dialog(page, "Media viewer").locator("iframe")).toHaveAttribute(
    "src",
    /aqz-KE-bpKQ/,
  );
  expect(outside.join()).not.toContain("other.png");

  const linking = await pageLinkingTo(site, {});
  await page.goto(linking.url + link("popup:open", { id: linking.popupId }));
  await expect(dialog(page)).toBeVisible();
});

test("an owner builds one from a pattern, previews it, and learns why it does not show", async ({
  site,
  owner,
  page,
}) => {
  const post = await publish(site, "<p>Text.</p>", { post_title: "Winter sale" });
  await owner.goto(`${site.url}/wp-admin/post-new.php?post_type=vitrine_popup`);
  await canvas(owner).getByRole("textbox", { name: "Name (not shown)" }).fill("Offer");
  await owner.getByRole("button", { name: "Block Inserter" }).click();
  await owner.getByRole("searchbox").fill("Announcement");
  await owner.getByRole("option", { name: "Announcement" }).click();
  await owner.getByRole("button", { name: "Block Inserter" }).first().click();
  await canvas(owner).getByText("Not now").click();
  await expect(owner.getByLabel("A click")).toHaveValue("close");

  await owner.getByRole("tab", { name: "Popup" }).click();
  for (const name of ["Where it shows", "Triggers", "Timing", "Look", "Closing"])
    await owner.getByRole("button", { name, exact: true }).click();
  await expect(canvas(owner).locator(".is-root-container")).toHaveCSS("width", "478px");
  await owner.getByLabel("On the whole site").uncheck();
  await owner.getByLabel("Posts and pages").fill("Winter");
  await owner.getByRole("option", { name: "Winter sale (page)" }).first().click();
  const delay = owner.getByLabel("After (seconds)", { exact: true });
  await delay.selectText();
  await delay.pressSequentially("2 min");
  await expect(delay).toHaveAttribute("aria-invalid", "true");
  const edited = () => wp.data.select("core/editor").getEditedPostAttribute("meta")._vitrine_popup;
  expect((await owner.evaluate(edited)).triggers).toEqual({ page_load: { delay: 5 } });
  await delay.fill("0,2");
  await owner.getByRole("checkbox", { name: "Hide from logged-in users" }).check();
  await owner.getByRole("checkbox", { name: "When the mouse leaves at the top" }).check();
  await expectAccessible(owner, ".interface-complementary-area .vitrine-fields");
  await owner
    .getByRole("region", { name: "Editor top bar" })
    .getByRole("button", { name: "Publish", exact: true })
    .click();
  await owner
    .getByRole("region", { name: "Editor publish" })
    .getByRole("button", { name: "Publish", exact: true })
    .click();
  await owner.getByRole("button", { name: "Close panel" }).click();

  await owner.getByLabel("Layout").selectOption("slide-in");
  await owner.getByRole("button", { name: "View", exact: true }).click();
  const opening = owner.waitForEvent("popup");
  await owner.getByRole("menuitem", { name: "Preview in new tab" }).click();
  const preview = await opening;
  await expect(
    preview.locator("[data-layout=slide-in]").getByText("Something new is here"),
  ).toBeVisible();
  expect(await preview.evaluate(() => Object.keys(localStorage).join())).not.toContain("vitrine");

  const menu = preview.locator("#wp-admin-bar-vitrine-popups li", { hasText: /^Offer/ });
  await preview.goto(post.url);
  await expect(menu).toContainText("It is hidden from logged-in users like you.");
  await preview.goto(site.url);
  await expect(menu).toContainText("This page is not among its places.");

  await page.goto(post.url);
  await page.locator("[data-layout=center]").getByRole("link", { name: "Not now" }).click();
  await expect(dialog(page)).toBeHidden();
  await expect.poll(() => counts(site, post.id)).toMatchObject({ popup_view: 1, popup_close: 1 });
  await preview.goto(`${site.url}/wp-admin/admin.php?page=vitrine`);
  const row = preview.getByRole("region", { name: "Popups" }).getByRole("row", { name: /Offer/ });
  await expect(row.getByRole("cell")).toHaveText(["1", "1", "0", "0%"]);
});
