import { randomInt } from "node:crypto";
import { createRequire } from "node:module";
import { type Browser, chromium, type Page } from "@playwright/test";
import { type Field, type FormSchema, validateForm } from "@vitrine/forms-validation";
import type { FormController } from "@vitrine/forms-validation/dom";
import { everyField } from "../../packages/theme-kit/src/forms/stories/samples.ts";
import { startApp } from "../app.ts";
import { markupOf } from "../apps/forms-markup.ts";
import { CHROMIUM } from "../browser.ts";
import { median, type Row, repeat, time } from "./measure.ts";
import { onPhone } from "./phone.ts";

declare const attachForm: typeof import("@vitrine/forms-validation/dom").attachForm;
declare const render: (props: object) => Promise<void>;
declare const $: (element: Element) => { validate(options: object): { form(): boolean } };

const { resolve } = createRequire(import.meta.url);
const PEER = "jquery-validation";

/** A field, the same rules for the peer, and a right value that is new in each run. */
const KINDS: [field: object, rules: object, value: () => string][] = [
  [
    { type: "text", minLength: 2, maxLength: 40 },
    { rangelength: [2, 40] },
    () => `Name ${randomInt(1e6)}`,
  ],
  [
    { type: "email", suggestions: false },
    { email: true },
    () => `user${randomInt(1e6)}@example.org`,
  ],
  [
    { type: "number", min: 0, max: 5000, step: 1 },
    { number: true, range: [0, 5000] },
    () => `${randomInt(5000)}`,
  ],
  [{ type: "url" }, { url: true }, () => `https://example.org/${randomInt(1e6)}`],
  [
    { type: "textarea", maxLength: 500 },
    { maxlength: 500 },
    () => "Some words. ".repeat(randomInt(1, 30)),
  ],
];

function sample(count: number, filled: boolean): { schema: FormSchema; rules: object } {
  const kinds = Array.from(
    { length: count },
    (_, index) => KINDS[index % KINDS.length] as (typeof KINDS)[0],
  );
  const fields = kinds.map(
    ([field, , value], index) =>
      ({ ...field, id: `f${index}`, required: true, default: filled ? value() : "" }) as Field,
  );
  return {
    schema: { id: 1, fields },
    rules: Object.fromEntries(
      kinds.map(([, rules], index) => [`f${index}`, { ...rules, required: true }]),
    ),
  };
}

interface Job {
  filled: boolean /** Also reads the inputs again, then focuses the first error or marks the button. */;
  submit: boolean;
}

const JOBS: Job[] = [false, true].flatMap((submit) =>
  [true, false].map((filled) => ({ filled, submit })),
);

/** Milliseconds, layout included, for a fresh page's first verdict with its messages, and then for each key. */
async function visit(
  page: Page,
  url: string,
  count: number,
  { filled, submit }: Job,
  peer: boolean,
): Promise<[number, number]> {
  const { schema, rules } = sample(count, filled);
  await page.goto(url);
  if (peer) for (const name of ["jquery", PEER]) await page.addScriptTag({ path: resolve(name) });
  return page.evaluate(
    async ([html, rules, peer, submit]) => {
      const pause = (): Promise<void> => new Promise((done) => setTimeout(done, 400));
      const now = (): number => document.body.offsetHeight && performance.now();
      document.body.insertAdjacentHTML("beforeend", html);
      const form = document.forms[0] as HTMLFormElement;
      const input = form.querySelector("input") as HTMLInputElement;
      let verdict = 0;
      const passed = (): void => {
        verdict ||= now();
      };
      let ours: FormController | undefined;
      const theirs = peer && $(form).validate({ rules, submitHandler: passed });
      if (!theirs)
        ours = attachForm(form, {
          prefix: "",
          onStatus: passed,
          onSubmit() {},
          onOutcome: () => false,
        });
      await ours?.ready;
      input.focus();
      await pause();

      const start = now();
      if (submit) await (ours ? ours.advance() : form.requestSubmit());
      else await (theirs ? theirs.form() : ours?.engine.validate());
      passed();
      await pause();

      const KEYS = 20;
      const typing = now();
      for (let key = 0; key < KEYS; key++) {
        input.value += "a";
        for (const type of ["input", "keyup"])
          await input.dispatchEvent(new Event(type, { bubbles: true }));
        now();
      }
      return [verdict - start, (now() - typing) / KEYS] as [number, number];
    },
    [markupOf({ schema, prefix: "" }), rules, peer, submit] as const,
  );
}

/** The longest time from an input to the next paint, as INP counts it. Browsers report none under 16 ms. */
function slowest(
  browser: Browser,
  url: string,
  schema: FormSchema,
  act: (page: Page) => Promise<unknown>,
): Promise<number> {
  return onPhone(browser, async (page) => {
    await page.goto(url);
    await page.evaluate((props) => render(props), { schema });
    await page.waitForLoadState("networkidle");
    await page.waitForTimeout(500);
    const durations = await page.evaluateHandle(() => {
      const seen = [16];
      new PerformanceObserver((list) => {
        for (const entry of list.getEntries())
          if ((entry as PerformanceEventTiming).interactionId) seen.push(entry.duration);
      }).observe({ type: "event", durationThreshold: 16 } as PerformanceObserverInit);
      return seen;
    });
    await act(page);
    await page.waitForTimeout(500);
    return durations.evaluate((seen) => Math.max(...seen));
  });
}

/** Each field shows only while the one before is filled. */
const chain = (count: number): FormSchema => ({
  id: 1,
  fields: sample(count, true).schema.fields?.map((field, index) => ({
    ...field,
    conditions: {
      action: "show",
      groups: index ? [[{ field: `f${index - 1}`, operator: "not-empty" }]] : [],
    },
  })),
});

export async function* rows(): AsyncGenerator<Row> {
  const app = await startApp(`${import.meta.dirname}/../apps/forms.tsx`);
  await using browser = await chromium.launch(CHROMIUM);
  try {
    for (const count of [5, 200]) {
      for (const job of JOBS) {
        const { filled, submit } = job;
        const runs = await repeat(5, async () => [
          ...(await onPhone(browser, (page) => visit(page, app.url, count, job, false))),
          ...(await onPhone(browser, (page) => visit(page, app.url, count, job, true))),
        ]);
        const row = (what: string, column: number): Row => {
          const at = (index: number): number => median(runs.map((run) => run[index] ?? 0));
          return { what, unit: "ms", ours: at(column), reference: [PEER, at(column + 2)] };
        };
        yield row(
          `${submit ? "Submitting" : "Validating"} ${count} ${filled ? "valid" : "empty"} fields`,
          0,
        );
        if (filled && submit) yield row(`A key after that, among ${count} fields`, 1);
      }
    }

    const only = (type: string): FormSchema => ({
      id: 1,
      fields: everyField.fields?.filter((field) => field.type === type),
    });
    const type = (text: string, delay: number) => (page: Page) =>
      page.locator("input").first().pressSequentially(text, { delay });
    const tap = (name: string) => (page: Page) => page.getByRole("button", { name }).tap();
    const INTERACTIONS: [string, FormSchema, (page: Page) => Promise<unknown>][] = [
      ["typing among 200 fields with conditions", chain(200), type("some words", 80)],
      ["Submit with 200 errors", sample(200, false).schema, tap("Submit")],
      ["opening the calendar", only("date"), tap("Choose a date")],
      ["typing a password with pauses", only("password"), type("kelp-quill-9", 350)],
    ];
    for (const [what, schema, act] of INTERACTIONS) {
      yield {
        what: `\`<Form>\`, input to paint: ${what}`,
        unit: "ms",
        ours: median(await repeat(3, () => slowest(browser, app.url, schema, act))),
      };
    }
  } finally {
    await app.stop();
  }

  for (const count of [5, 200, 1000]) {
    const schema = chain(count);
    const values = Object.fromEntries(
      schema.fields?.map((field) => [field.id, field.default]) ?? [],
    );
    yield {
      what: `validateForm in Node, ${count} fields with conditions`,
      unit: "ms",
      ours: median(await repeat(21, () => time(() => validateForm(schema, values)))),
    };
  }

  const TYPES = ["email", "url", "number", "date", "time", "phone", "richtext", "payment-single"];
  const times: number[] = [];
  for (const type of TYPES) {
    for (const text of ["a.", "1,", "1 ", "<a", "a@", "ü."].flatMap((unit) => [
      unit.repeat(31),
      unit.repeat(4999),
      unit.repeat(249_999),
    ])) {
      times.push(
        median(
          await repeat(3, () =>
            time(() =>
              validateForm({ id: 1, fields: [{ id: "a", type } as Field] }, { a: `${text}!` }),
            ),
          ),
        ),
      );
    }
  }
  yield {
    what: "Slowest rule on repetitive text of up to 500,000 characters",
    unit: "ms",
    ours: Math.max(...times),
  };
}
