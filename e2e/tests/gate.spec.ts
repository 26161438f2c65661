import { COLORS } from "../pdfs.ts";
import { button, expect, expectAccessible, pixel, THEME, test } from "./pdf-fixtures.ts";

const GATE = { clientId: "report", postId: 7 };

/** A server that knows one password, and lists what it is sent. */
async function serve(page, answer) {
  const calls = [];
  await page.route("**/wp-admin/admin-ajax.php", (route) => {
    const fields = Object.fromEntries(new URLSearchParams(route.request().postData()));
    calls.push(fields);
    const isRight = fields.password === "pä ss&1" || fields.token === "pass-1";
    return route.fulfill({ json: { success: true, ...(isRight && answer) } });
  });
  return calls;
}

async function enter(page, password) {
  await page.getByLabel("Password").fill(password);
  await page.keyboard.press("Enter");
}

test("a wrong password is refused, and the right one shows the content for the visit", async ({
  page,
  app,
}) => {
  const embedHtml = "<h2>The minutes</h2><script>window.started = true</script>";
  const calls = await serve(page, { embedHtml });
  await page.goto(app.show("PasswordGate", GATE));
  await enter(page, "guess");
  await expect(page.getByRole("alert")).toHaveText(/not right/);
  await expect(page.getByLabel("Password")).toHaveValue("");
  await expect(button(page, "Unlock")).toBeEnabled();

  await enter(page, "pä ss&1");
  await expect(page.getByText("The minutes")).toBeVisible();
  await expect(page.getByLabel("Password")).toBeHidden();
  await expect(page.locator(".vitrine-gate")).toBeFocused();
  expect(await page.evaluate(() => window.started)).toBe(true);
  expect(calls.at(-1)).toEqual({
    action: "lock_content_form_handler",
    client_id: "report",
    post_id: "7",
    password: "pä ss&1",
  });

  await page.reload();
  await expect(page.getByText("The minutes")).toBeVisible();
  expect(calls).toHaveLength(2);
  await page.goto(app.show("PasswordGate", { ...GATE, clientId: "other" }));
  await expect(page.getByLabel("Password")).toBeVisible();
});

test("a token unlocks a viewer again, and neither password nor address is stored", async ({
  page,
  app,
}) => {
  const calls = await serve(page, { embedHtml: "/files/plain.pdf", token: "pass-1" });
  await page.goto(`${app.show("PasswordGate", GATE)}&gated`);
  await enter(page, "pä ss&1");
  await expect.poll(() => pixel(page, 1)).toBe(COLORS[0]);
  const stored = await page.evaluate(() => [
    document.cookie,
    { ...localStorage },
    { ...sessionStorage },
  ]);
  expect(stored).toEqual(["", {}, { "vitrine-gate:7:report": '{"token":"pass-1"}' }]);
  await page.reload();
  await expect.poll(() => pixel(page, 1)).toBe(COLORS[0]);
  expect(calls.at(-1)).toMatchObject({ token: "pass-1" });
});

test("the form keeps its look under a theme's styles on a small phone", async ({ page, app }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await serve(page, {});
  await page.goto(app.show("PasswordGate", { ...GATE, dir: "rtl", labels: { unlock: "فتح" } }));
  await page.addStyleTag({ content: THEME });
  // As when a phone's keyboard ends just below the field.
  const { y, height } = await page.getByLabel("Password").boundingBox();
  await page.setViewportSize({ width: 320, height: Math.ceil(y + height) });
  await enter(page, "guess");
  await expect(page.getByRole("alert")).toBeInViewport({ ratio: 0.9 });
  await expect(button(page, "فتح")).toHaveCSS("height", "44px");
  await expectAccessible(page);
});
