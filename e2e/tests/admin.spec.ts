import { block, canvas, expect, expectAccessible, publish, test } from "./fixtures.ts";

for (const width of [1280, 375]) {
  test(`both screens pass axe and fit ${width} px`, async ({ site, owner }) => {
    await owner.setViewportSize({ width, height: 800 });
    for (const [screen, ready] of [
      ["vitrine", ".vitrine-table"],
      ["vitrine-settings", "form"],
    ]) {
      await owner.goto(`${site.url}/wp-admin/admin.php?page=${screen}`);
      await expect(owner.locator(`.vitrine-admin ${ready}`)).toBeVisible();
      await expectAccessible(owner, ".vitrine-admin");
      expect(await owner.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
  });
}

test("getting started opens a post with an embed, and unsaved settings are not left unasked", async ({
  site,
  owner,
}) => {
  const asked = [];
  owner.on("dialog", (dialog) => asked.push(dialog.type()) && dialog.accept());
  await owner.goto(`${site.url}/wp-admin/admin.php?page=vitrine-settings`);
  await owner.getByLabel("Restart").check();
  await owner.getByRole("link", { name: "Getting started" }).click();
  await owner.getByRole("link", { name: "Add your first embed" }).click();
  await expect(canvas(owner).locator("[data-type='vitrine/embed'] input").first()).toBeVisible();
  expect(asked).toEqual(["beforeunload"]);
});

test("the owner sees what failed and can check it again", async ({ site, owner }) => {
  await publish(site, block("vimeo.com/404"));
  await owner.goto(`${site.url}/wp-admin/admin.php?page=vitrine&s=vimeo.com/404`);
  const row = owner.getByRole("row", { name: /vimeo\.com\/404/ });
  await expect(row).toContainText("Vimeo has nothing at this link.");
  site.standIns.calls.length = 0;
  await row.getByRole("button", { name: "Check again" }).click();
  await expect
    .poll(() => site.standIns.calls)
    .toEqual([expect.stringContaining("vimeo.com%2F404")]);
});

test("a failed request says so, and a backlog is asked for until it is added up", async ({
  site,
  owner,
}) => {
  await owner.route(/analytics\/embeds/, (route) => route.abort(), { times: 1 });
  await owner.goto(`${site.url}/wp-admin/admin.php?page=vitrine`);
  await expect(
    owner.locator(".vitrine-admin").getByText("The counts could not be loaded."),
  ).toBeVisible();
  let pending = true;
  await owner.route(/analytics\/embeds/, async (route) =>
    route.fulfill({ json: { ...(await (await route.fetch()).json()), pending } }),
  );
  await owner.getByRole("button", { name: "Try again" }).click();
  await expect(owner.getByRole("table", { name: "Embeds" })).toBeVisible();
  const notice = owner.locator(".vitrine-admin").getByText("still being added up");
  await expect(notice).toBeVisible();
  pending = false;
  await expect(notice).toBeHidden();
});
