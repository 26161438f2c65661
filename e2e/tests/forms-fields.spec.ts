import { CHROMIUM } from "../browser.ts";
import {
  box,
  button,
  errors,
  everyField,
  expect,
  expectAccessible,
  formOf,
  markupOf,
  send,
  submit,
  TYPES,
  test,
} from "./forms-fixtures.ts";

test.use({
  launchOptions: [
    async ({ browserName, launchOptions }, use) =>
      use(
        browserName === "chromium"
          ? {
              ...CHROMIUM,
              args: [
                ...CHROMIUM.args,
                "--use-fake-device-for-media-stream",
                "--use-fake-ui-for-media-stream",
              ],
            }
          : launchOptions,
      ),
    { scope: "worker" },
  ],
});

const PICTURE = `${import.meta.dirname}/../stand-ins/posters/dawn.jpg`;
const total = (page) => page.locator("[data-total]");
const radio = (page, name) => page.getByRole("radio", { name, exact: true });

async function refuses(page, input, text, message) {
  await input.fill(text);
  await submit(page);
  await expect(input).toBeFocused();
  await expect(errors(page).first()).toContainText(message);
  await expect(input).toHaveAccessibleDescription(new RegExp(message));
}

/** How a visitor fills each type. Each returns the cleaned value, and then what is posted if that differs. */
const USES = {
  async text(page) {
    const input = box(page, "Membership number");
    await refuses(page, input, "ab", "required format");
    await expect(async () => {
      await input.clear();
      await input.pressSequentially("ab12x345");
      await expect(input).toHaveValue("ab-1234", { timeout: 200 });
    }).toPass();
    return ["ab-1234"];
  },
  async textarea(page) {
    await refuses(page, box(page, "Message"), "Hi", "between 5 and 200");
    await box(page, "Message").press("Enter");
    await page.keyboard.type("there");
    return ["Hi\nthere", "Hi\r\nthere"];
  },
  async name(page) {
    await box(page, "First name").fill(" Ada");
    await refuses(page, box(page, "Last name"), "", "required");
    await expect(box(page, "First name")).not.toHaveAttribute("aria-invalid");
    await box(page, "Last name").fill("King");
    return [{ first: "Ada", last: "King" }, { "[last]": "King" }];
  },
  async email(page) {
    await box(page, "Email").fill("ada@gmial.com");
    await refuses(page, box(page, "Confirm email"), "ada@gmail.com", "do not match");
    await button(page, "ada@gmail.com").click();
    await expect(errors(page)).toHaveCount(0);
    return ["ada@gmail.com", { "[primary]": "ada@gmail.com" }];
  },
  async url(page) {
    await refuses(page, box(page, "Website"), "not a link", "valid URL");
    await box(page, "Website").fill("example.org");
    return ["https://example.org"];
  },
  async number(page) {
    const input = box(page, "Weight in kg");
    await refuses(page, input, "0.075", "multiple of 0.01");
    await input.clear();
    await input.pressSequentially("1a,0e7");
    return ["1.07", "1,07"];
  },
  async phone(page) {
    const country = page.getByLabel("Country code");
    await expect(country).toHaveValue("GB");
    await refuses(page, box(page, "Phone"), "020 794", "valid phone");
    await box(page, "Phone").fill("020 7946 0958");
    await box(page, "Phone").blur();
    await expect(box(page, "Phone")).toHaveValue("+44 20 7946 0958");
    await country.selectOption("US");
    await expect(box(page, "Phone")).toHaveValue("+1 207 946 0958");
    await box(page, "Phone").fill("0049 (0)30 123456");
    await box(page, "Phone").blur();
    await expect(box(page, "Phone")).toHaveValue("+49 30 123456");
    await box(page, "Phone").fill("+351912345678");
    await box(page, "Phone").blur();
    await expect(country).toHaveValue("PT");
    return ["+351912345678", "+351 912 345 678"];
  },
  async address(page) {
    const [country, state] = [page.getByLabel("Country"), page.getByLabel("State or region")];
    await box(page, "Street address").fill("1 Main St");
    await box(page, "City").fill("Central");
    await country.selectOption("Canada");
    await expect(page.locator("datalist [value=Ontario]")).toBeAttached();
    await state.fill("Ontario");
    await country.selectOption("HK");
    await expect(state).toBeDisabled();
    await expect(state).toHaveValue("");
    await country.selectOption("CA");
    await refuses(page, state, "", "required");
    await country.selectOption("HK");
    return [
      {
        country: "HK",
        address1: "1 Main St",
        address2: "",
        city: "Central",
        state: "",
        postal: "",
      },
      { "[country]": "HK", "[state]": undefined },
    ];
  },
  async date(page) {
    await page.clock.setFixedTime("2030-06-12T12:00");
    await refuses(page, box(page, "Day of your visit"), "11 june 2030", "not in the past");
    await box(page, "Day of your visit").clear();
    await button(page, "Choose a date").press("Enter");
    await expect(button(page, "Wednesday, June 12, 2030")).toBeFocused();
    await expect(button(page, "Saturday, June 15, 2030")).toBeDisabled();
    await expectAccessible(page);
    await page.keyboard.press("ArrowDown");
    await expect(button(page, "Wednesday, June 19, 2030")).toBeFocused();
    await page.keyboard.press("Enter");
    await expect(button(page, "Choose a date")).toBeFocused();
    return ["2030-06-19", "19/06/2030"];
  },
  async time(page) {
    await page.clock.setFixedTime("2030-06-12T23:20");
    await button(page, "Choose a time").press("Enter");
    await expect(page.getByRole("option", { selected: true })).toHaveText("11:30 PM");
    await expect(page.getByRole("listbox")).toBeFocused();
    await expectAccessible(page);
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Enter");
    await expect(box(page, "Arrival")).toHaveValue("12:00 AM");
    await refuses(page, box(page, "Arrival"), "3am", "between 8:00 PM and 2:00 AM");
    await box(page, "Arrival").fill("1:30am");
    return ["01:30", "1:30am"];
  },
  async checkbox(page) {
    for (const name of ["Film", "Music", "Theatre"]) await page.getByLabel(name).check();
    await expect(errors(page)).toHaveText("Please choose no more than 2.");
    await page.getByLabel("Music").uncheck();
    await expect(errors(page)).toHaveCount(0);
    return [["film", "theatre"], { "[]": ["film", "theatre"] }];
  },
  radio: (page) =>
    page
      .getByLabel("Balcony")
      .check()
      .then(() => ["balcony"]),
  async select(page) {
    await expect(page.getByLabel("Language")).toHaveAttribute("data-transparent");
    await page.getByLabel("Language").selectOption("Portuguese");
    return ["portuguese"];
  },
  consent: (page) =>
    page
      .getByLabel("I agree")
      .check()
      .then(() => ["1"]),
  hidden: () => ["newsletter"],
  content: (page) =>
    expect(page.getByRole("heading", { name: "About your visit" }))
      .toBeVisible()
      .then(() => [undefined]),
  async password(page) {
    const input = page.getByLabel("New password");
    await refuses(page, input, "password", "stronger");
    await expect(page.getByText("Very weak")).toBeVisible();
    await input.fill("kelp quill umber thyme");
    await expect(page.getByText("Very strong")).toBeVisible();
    await button(page, "Show password").click();
    await expect(input).toHaveAttribute("type", "text");
    return ["kelp quill umber thyme"];
  },
  async "credit-card"(page) {
    await box(page, "Security code").fill("123");
    await refuses(page, box(page, "Card number"), "4242 4242 4242 4241", "valid credit card");
    await box(page, "Card number").fill("4242 4242 4242 4242");
    return [{ number: "4242424242424242", cvc: "123" }, { "[cvc]": "123" }];
  },
  async file(page) {
    const zone = page.getByRole("button", { name: "Attachments Choose files" });
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), zone.press("Enter")]);
    await chooser.setFiles(PICTURE);
    await expect(page.locator("li img")).not.toHaveJSProperty("naturalWidth", 0);
    const dataTransfer = await page.evaluateHandle(() => {
      const transfer = new DataTransfer();
      for (const name of ["<b>.exe", "notes.pdf"]) transfer.items.add(new File(["12345"], name));
      return transfer;
    });
    await zone.dispatchEvent("drop", { dataTransfer });
    await expect(zone).toHaveAccessibleDescription(/^<b>.exe is not an allowed type/);
    await button(page, "Remove <b>.exe").click();
    await expect(zone).toBeFocused();
    const files = [{ name: "dawn.jpg" }, { name: "notes.pdf", size: 5 }].map((file) =>
      expect.objectContaining(file),
    );
    return [files, { "[]": [expect.any(File), expect.any(File)] }];
  },
  async camera(page) {
    await page.getByRole("button", { name: "Use the camera" }).click();
    await expect(page.locator("video")).toHaveJSProperty("readyState", 4);
    const stream = await page.locator("video").evaluateHandle((video) => video.srcObject);
    await page.getByRole("button", { name: "Take the photo" }).click();
    await expect(page.locator("li img")).toBeVisible();
    expect(await stream.evaluate(({ active }) => active)).toBe(false);
    return [[expect.objectContaining({ name: "photo.jpg" })], expect.any(File)];
  },
  async signature(page) {
    const canvas = page.locator("canvas");
    const inked = () =>
      canvas.evaluate((element) =>
        element
          .getContext("2d")
          .getImageData(420, 120, 60, 60)
          .data.some((value) => value < 100),
      );
    await page.getByLabel("Or type your name").pressSequentially("Ada King");
    expect(await inked()).toBe(true);
    await button(page, "Clear").click();
    expect(await inked()).toBe(false);
    await submit(page);
    await expect(errors(page)).toHaveText("This field is required.");
    await expect(page.getByLabel("Or type your name")).toBeFocused();
    const { x, y, width, height } = await canvas.boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width / 2 + 60, y + height / 2, { steps: 6 });
    await page.mouse.up();
    expect(await inked()).toBe(true);
    return [[expect.objectContaining({ name: "signature.png" })], expect.any(File)];
  },
  async rating(page) {
    await radio(page, "3 out of 5").check();
    await page.keyboard.press("ArrowRight");
    return ["4"];
  },
  async slider(page) {
    await page.getByRole("slider").press("ArrowRight");
    await expect(page.locator("[data-slider-value]")).toHaveText("5.5");
    return ["5.5"];
  },
  async likert(page) {
    await radio(page, "Agree").first().check();
    await submit(page);
    await expect(errors(page)).toHaveCount(1);
    await expect(radio(page, "Disagree").last()).toBeFocused();
    await page.keyboard.press("Space");
    return [
      { "it-was-easy-to-find": "agree", "the-sound-was-good": "disagree" },
      { "[the-sound-was-good]": "disagree" },
    ];
  },
  async richtext(page) {
    await button(page, "Bold").click();
    await page.keyboard.type("Good");
    await button(page, "Bold").click();
    await page.keyboard.type(",");
    await page.locator("[contenteditable]").evaluate((editor) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData(
        "text/html",
        '<img src="https://example.com/a.png"><i style="color:red" onclick="x()">very</i>',
      );
      editor.dispatchEvent(
        new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
      );
    });
    await page.keyboard.press("ControlOrMeta+a");
    await button(page, "Link").click();
    await page.keyboard.type("example.org\n");
    await expect(page.locator("[contenteditable] a").first()).toHaveAttribute(
      "href",
      "https://example.org",
    );
    await expect(page.locator("[contenteditable] :is(img, [onclick], i[style])")).toHaveCount(0);
    return [expect.stringMatching(/<b>.*Good.*<\/b>.*,.*<i>.*very/)];
  },
  nps: (page) =>
    radio(page, "0")
      .check()
      .then(() => ["0"]),
  async "payment-single"(page) {
    await refuses(page, box(page, "Donation"), "1", "at least");
    await box(page, "Donation").fill("$ 1,200.5");
    await expect(total(page)).toHaveText("$1,200.50");
    return ["1200.50"];
  },
  async "payment-multiple"(page) {
    await page.getByLabel("Day $19.99").check();
    await expect(total(page)).toHaveText("$19.99");
    return ["Day"];
  },
  async "payment-checkbox"(page) {
    for (const name of ["Poster", "Badge"]) await page.getByLabel(name).check();
    await expect(total(page)).toHaveText("$0.30");
    return [["Poster", "Badge"], { "[]": ["Poster", "Badge"] }];
  },
  async "payment-select"(page) {
    await page.getByLabel("Shirt").selectOption("Large – $1,200.00");
    await expect(total(page)).toHaveText("$1,200.00");
    return ["Large"];
  },
  async "payment-quantity"(page) {
    await refuses(page, box(page, "Tickets"), "11", "between 1 and 10");
    await box(page, "Tickets").fill("3");
    await expect(total(page)).toHaveText("$37.50");
    return ["3"];
  },
  async "payment-coupon"(page) {
    await refuses(page, box(page, "Coupon"), "winter", "not valid");
    await box(page, "Coupon").fill("spring");
    await expect(page.locator("tbody tr").last()).toHaveText("Coupon SPRING-$1.25");
    return ["SPRING", "spring"];
  },
  async "payment-total"(page) {
    await expect(page.locator("tbody tr > *")).toHaveText(["Ticket", "1", "$12.50"]);
    return ["12.50", { "": undefined }];
  },
};

for (const type of TYPES) {
  test(`the ${type} field${/^(signature|date|phone|number)$/.test(type) ? " @firefox" : ""}`, async ({
    page,
    show,
    server,
    outside,
  }) => {
    await show(formOf(type));
    const [value, posted = value] = await USES[type](page);
    expect((await send(page))[type]).toEqual(value);
    const byEnding = posted?.constructor === Object ? posted : { "": posted };
    for (const [ending, entry] of Object.entries(byEnding))
      expect(server.posts.at(-1)[`wpforms[fields][${type}]${ending}`]).toEqual(entry);
    expect([server.posts.length, outside]).toEqual([1, []]);
  });
}

test("every field hydrates, fits a phone right to left, and passes axe with its error", async ({
  page,
  app,
}) => {
  const props = {
    schema: {
      ...everyField,
      locale: "he",
      fields: everyField.fields.map((field) => ({ ...field, required: true })),
    },
    dir: "rtl",
  };
  await page.setViewportSize({ width: 320, height: 700 });
  await page.goto(app.url);
  await page.evaluate((html) => {
    root.innerHTML = html;
  }, markupOf(props));
  await box(page, "First name").fill("Early");
  await page.evaluate((all) => render(all, true), props);
  await expect(button(page, "Bold")).toBeEnabled();
  await expect(box(page, "First name")).toHaveValue("Early");
  await submit(page);
  await expect(box(page, "Membership number")).toBeFocused();
  expect(await errors(page).count()).toBeGreaterThan(30);
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test("rich fields mount over a server's plain inputs, keep their content, lock, and leave again", async ({
  page,
  print,
}) => {
  const attach = await print({
    id: 1,
    fields: ["richtext", "file", "date", "signature"].flatMap((type) => formOf(type).fields),
  });
  await box(page, "Your review").fill("1 < 2\n<b>plain</b>");
  await page.getByLabel("Attachments").setInputFiles(PICTURE);
  await attach();
  await page.evaluate(() => {
    window.unmount = mountRichFields(form, { labels: { chooseDate: "Datum wählen" } });
  });
  await expect(page.locator("[contenteditable] p")).toHaveText(["1 < 2", "<b>plain</b>"]);
  await expect(button(page, "Remove dawn.jpg")).toBeVisible();
  await page.evaluate(() => {
    for (const id of form.engine.fields.keys()) form.engine.lock(id);
  });
  for (const name of ["Datum wählen", "Remove dawn.jpg", "Bold", "Clear"])
    await expect(button(page, name)).toBeDisabled();
  await page.evaluate(() => unmount());
  await expect(page.locator("textarea")).toBeVisible();
  await expect(page.locator("textarea")).toHaveValue(
    "<p>1 &lt; 2</p><p>&lt;b&gt;plain&lt;/b&gt;</p>",
  );
});

test("a refused camera says so, and an optional rating can be cleared", async ({ page, show }) => {
  await show({ id: 1, fields: [...formOf("camera").fields, { id: "stars", type: "rating" }] });
  await page.evaluate(() => {
    navigator.mediaDevices.getUserMedia = () =>
      Promise.reject(new DOMException("", "NotAllowedError"));
  });
  await page.getByRole("button", { name: "Use the camera" }).click();
  await expect(page.getByText("The camera could not be used")).toBeVisible();
  await radio(page, "2 out of 5").check();
  await button(page, "Clear").click();
  await expect(page.locator(":checked")).toHaveCount(0);
});
