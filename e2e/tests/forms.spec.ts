import {
  box,
  button,
  confirmation,
  contact,
  errors,
  expect,
  expectAccessible,
  fillContact,
  formOf,
  markupOf,
  notice,
  order,
  send,
  submit,
  test,
} from "./forms-fixtures.ts";

const sheet = (page, name) =>
  page.getByRole("group", { name, exact: true }).and(page.locator("[data-page]"));

test("a three-page order is completed by keyboard alone @firefox", async ({
  page,
  show,
  server,
}) => {
  await show(order);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const arrive = (name) => expect(sheet(page, name)).toBeFocused();
  await press("Tab", "Space", "Tab", "3", "Tab", "Tab", "Enter");
  await expect(errors(page)).toHaveText("This field is required.");
  await expect(page.getByLabel("By email")).toBeFocused();
  await press("Space", "Enter");
  await arrive("Payment");
  await expect(page.locator("[data-step]:visible")).toHaveText(["Tickets", "Payment"]);
  await press("Tab", "Tab", "Tab", "Tab");
  await expect(button(page, "Previous")).toBeFocused();
  await press("Enter");
  await arrive("Tickets");
  await press("Tab", "Tab", "Tab", "ArrowDown", "Enter");
  await arrive("Delivery");
  await expect(button(page, "Review the order")).toBeVisible();
  await expect(button(page, "Submit")).toBeHidden();
  const enter = async (...texts) => {
    for (const text of texts) {
      await press("Tab");
      await page.keyboard.type(text);
    }
  };
  await enter("Portu", "Rua Augusta 1", "Lisboa", "Central\n");
  await arrive("Payment");
  await enter("ada@example.org", "spring", " ");
  await expect(page.locator("[data-total]")).toHaveText("58,02 €");
  await expect(page.locator("[aria-current=step]")).toHaveText("Payment");
  await expectAccessible(page);
  await press("Enter");
  await expect(confirmation(page)).toBeFocused();
  expect(server.posts).toMatchObject([
    {
      action: "wpforms_submit",
      "wpforms[id]": "order",
      "wpforms[fields][passes]": "3",
      "wpforms[fields][address][country]": "PT",
    },
  ]);
});

for (const indicator of ["progress", "circles"]) {
  test(`the ${indicator} indicator follows, and a double click turns one page`, async ({
    page,
    show,
  }) => {
    const schema = {
      id: 1,
      indicator,
      pages: ["One", "Two", "Three"].map((title) => ({
        title,
        fields: [{ id: title, type: "text" }],
      })),
    };
    await show(schema);
    await box(page, "One").focus();
    await button(page, "Next").dblclick({ delay: 50 });
    await expect(sheet(page, "Two")).toBeVisible();
    await expect(
      page.locator(indicator === "progress" ? "[data-indicator]" : "[aria-current]"),
    ).toHaveText(indicator === "progress" ? "TwoStep 2 of 3" : "Two");
    await expectAccessible(page);
    await show(schema, { messages: { required: "Attached again." } });
    await expect(sheet(page, "Two")).toBeVisible();
  });
}

test("a hidden field's value is kept for the visitor and not posted", async ({
  page,
  show,
  server,
}) => {
  const conditions = { action: "show", groups: [[{ field: "consent", operator: "not-empty" }]] };
  await show(
    {
      id: 1,
      fields: [
        { id: "consent", type: "consent" },
        { id: "why", type: "text", required: true, conditions },
      ],
    },
    { prefix: "" },
  );
  await page.getByRole("checkbox").check();
  await box(page, "why").fill("Because");
  await page.getByRole("checkbox").uncheck();
  await expect(page.locator("[name=why]")).toHaveValue("Because");
  await send(page);
  expect(Object.keys(server.posts[0]).sort()).toEqual([
    "attempt",
    "end_timestamp",
    "form_id",
    "start_timestamp",
  ]);
});

test("checks run on leaving a field, and a second after typing once it is invalid", async ({
  page,
  show,
}) => {
  await page.clock.install();
  await show(contact);
  await page.clock.pauseAt(Date.now() + 600_000);
  const email = box(page, "Email");
  await email.fill("ada");
  await page.clock.runFor(5000);
  await expect(errors(page)).toHaveCount(0);
  await email.blur();
  await expect(email).toHaveAttribute("aria-invalid", "true");
  await expect(page.getByRole("status").first()).toHaveText(
    "Email: Please enter a valid email address.",
  );
  await email.fill("ada@example.org");
  await page.clock.runFor(999);
  await email.press("ArrowLeft");
  await expect(errors(page)).toHaveCount(1);
  await page.clock.runFor(1);
  await expect(errors(page)).toHaveCount(0);
});

test("an error that appears does not take the click from the button", async ({ page, show }) => {
  await show({
    id: 1,
    fields: [
      { id: "a", type: "text", required: true },
      { id: "b", type: "text", minLength: 5 },
    ],
  });
  await box(page, "b").fill("x");
  await button(page, "Submit").click({ position: { x: 20, y: 3 }, delay: 100 });
  await expect(box(page, "a")).toBeFocused();
});

for (const reducedMotion of ["reduce", "no-preference"]) {
  test(`the first error is scrolled to 75 px from the top, with motion set to ${reducedMotion}`, async ({
    page,
    show,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await show({
      id: 1,
      fields: Array.from({ length: 30 }, (_, n) => ({
        id: `f${n}`,
        type: "text",
        required: n === 5,
      })),
    });
    await box(page, "f29").focus();
    const topOf = () => Math.round(form.box("f5").getBoundingClientRect().top);
    const first = await page.evaluate(`form.advance().then(${topOf})`);
    expect(first === 75).toBe(reducedMotion === "reduce");
    await expect.poll(() => page.evaluate(topOf)).toBe(75);
    await expect(box(page, "f5")).toBeFocused();

    await page.evaluate(() => {
      document.body.appendChild(document.createElement("header")).style =
        "position:fixed;inset:0 0 auto;height:120px;z-index:9";
      return form.advance();
    });
    await expect.poll(() => page.evaluate(topOf)).toBe(120 + 16);
  });
}

test("locked fields cannot be changed and are still posted", async ({ page, print, server }) => {
  const [seat] = formOf("radio").fields;
  const fields = [
    { ...seat, default: "stalls", readOnly: true },
    { id: "a", type: "text", default: "A", readOnly: true },
    { id: "b", type: "textarea", readOnly: true },
  ];
  await (await print({ id: 1, fields, neverReadOnly: ["textarea"] }))();
  await expect(page.getByLabel("Balcony")).toBeDisabled();
  await expect(box(page, "a")).not.toBeEditable();
  await box(page, "b").fill("B");
  await page.evaluate(() => form.engine.lock("a", false));
  await box(page, "a").fill("Z");
  await send(page);
  expect(server.posts).toMatchObject([
    { "wpforms[fields][radio]": "stalls", "wpforms[fields][a]": "Z" },
  ]);
});

test("what was typed before attaching counts, and so do options and errors in the markup", async ({
  page,
  print,
}) => {
  const attach = await print(formOf("checkbox"), {}, (html) =>
    html
      .replace('data-field="checkbox"', '$& data-choice-limit="1"')
      .replace('data-error="">', "$&Sold out."),
  );
  await page.getByLabel("Film").check();
  await attach();
  await expect(page.getByLabel("Film")).toHaveAccessibleDescription("Sold out.");
  await page.getByLabel("Music").check();
  await expect(errors(page)).toHaveText("Please choose no more than 1.");
  await page.evaluate(() => form.element.reset());
  await expect(errors(page)).toHaveCount(0);
});

test("two forms, one inserted later, keep to themselves; a broken third does no harm", async ({
  page,
  print,
  server,
}) => {
  await print(contact);
  await page.evaluate(
    ([endpoint, html]) => {
      history.replaceState(null, "", "?a=1&wpforms_form_id=7#b");
      attachForms(document, { endpoint });
      root.insertAdjacentHTML("beforeend", `<form data-schema="{"></form>${html}`);
    },
    [server.url, markupOf({ schema: { ...contact, id: 8, title: "Second" } }, "second")],
  );
  expect(page.url()).toMatch(/\/\?a=1#b$/);
  const [first, second] = ["Contact", "Second"].map((name) => page.getByRole("form", { name }));
  await submit(first);
  await expect(box(first, "First name")).toBeFocused();
  await fillContact(second);
  await submit(second);
  await expect(second).toBeHidden();
  await expect(errors(first)).toHaveCount(3);
  expect(server.posts).toMatchObject([{ "wpforms[id]": "8", "wpforms[hp]": "" }]);
});

test("the visitor cookie is set only when allowed, and once", async ({ context, show }) => {
  await show(contact);
  expect(await context.cookies()).toEqual([]);
  await show(contact, { cookie: true });
  const cookies = await context.cookies();
  expect(cookies).toMatchObject([
    {
      name: "_wpfuuid",
      sameSite: "Strict",
      secure: false,
      value: expect.stringMatching(/^\w{8}-\w{4}-4\w{3}-[89ab]\w{3}-\w{12}$/),
    },
  ]);
  await show(order, { cookie: true });
  expect(await context.cookies()).toEqual(cookies);
});

test("files that are too large together hold the form until one is removed", async ({
  page,
  show,
}) => {
  await show({ ...formOf("file"), maxPostSize: 2 ** 20 });
  await page.locator("[type=file]").setInputFiles(
    ["a.png", "b.png"].map((name) => ({
      name,
      mimeType: "image/png",
      buffer: Buffer.alloc(600_000),
    })),
  );
  await expect(notice(page)).toContainText("come to 1.144 MB, and the limit is 1 MB");
  await expect(button(page, "Submit")).toBeDisabled();
  await button(page, "Remove b.png").click();
  await expect(notice(page)).toBeEmpty();
  await send(page);
});

test("a long order is drawn ten rows at a time", async ({ page, show }) => {
  const choices = Array.from({ length: 25 }, (_, n) => ({ value: `c${n}`, price: 1 }));
  await show({
    id: 1,
    fields: [
      { id: "a", type: "payment-checkbox", choices },
      { id: "t", type: "payment-total", summary: true },
    ],
  });
  const atOnce = await page.evaluate(async (all) => {
    await form.setValue(
      "a",
      all.map(({ value }) => value),
    );
    return document.querySelectorAll("tbody tr").length;
  }, choices);
  expect(atOnce).toBe(10);
  await expect(page.locator("tbody tr")).toHaveCount(25);
});

test("when chunks fail, the form is one plain page that can still be posted", async ({
  page,
  print,
  server,
}) => {
  const attach = await print(order, { action: server.url });
  await page.route(/\/(extras|send)-/, (route) => route.abort());
  await attach();
  await page.getByLabel("Day").check();
  await page.getByLabel("By email").check();
  await expect(button(page, "Next")).toBeHidden();
  await submit(page);
  await expect(errors(page)).toHaveCount(2);
  await box(page, "Email").fill("ada@example.org");
  await page.getByLabel("I agree").check();
  await submit(page);
  await expect
    .poll(() => server.posts)
    .toMatchObject([{ "wpforms[id]": "order", "wpforms[fields][delivery]": "By email" }]);
});

test.describe("without script", () => {
  test.use({ javaScriptEnabled: false });
  test("all pages show, and conditional fields are not insisted on", async ({
    page,
    app,
    server,
  }) => {
    await page.goto(app.url);
    await page.setContent(
      `<link rel="stylesheet" href="/app.css">${markupOf({ schema: order, action: server.url })}`,
    );
    await expect(box(page, "City")).toBeVisible();
    await expect(page.getByRole("button")).toHaveText(["Submit"]);
    for (const name of ["Day", "By email", "I agree"]) await page.getByLabel(name).check();
    await box(page, "Email").fill("ada@example.org");
    await submit(page);
    await expect.poll(() => server.posts).toHaveLength(1);
  });
});
