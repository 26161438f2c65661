import { afterEach, expect, test, vi } from "vitest";
import { post } from "./dom/post.ts";
import { checkSchema, validateForm } from "./index.ts";

const many = (count, make) => Array.from({ length: count }, (_, n) => make(n));
const text = (id) => ({ id: `f${id}`, type: "text" });
const fits = (schema) => !checkSchema({ id: 1, ...schema }).length;
const takes = (field) => fits({ fields: [text(0), { ...text(1), ...field }] });
const rule = () => ({ field: "f0", operator: "empty" });
const shown = (groups) => takes({ conditions: { action: "show", groups } });
const answer = async (fields, value) => (await validateForm({ id: 1, fields }, { a: value })).valid;
const order = [
  { id: "item", type: "payment-single", price: 1 },
  { id: "a", type: "payment-quantity", for: "item" },
];

test.each([
  ["fields", 1000, (n) => fits({ fields: many(n, text) })],
  ["pages", 100, (n) => fits({ pages: many(n, (id) => ({ fields: [text(id)] })) })],
  [
    "choices",
    1000,
    (n) => takes({ type: "select", choices: many(n, (id) => ({ value: `${id}` })) }),
  ],
  ["groups", 100, (n) => shown(many(n, () => [rule()]))],
  ["conditions", 100, (n) => shown([many(n, rule)])],
  ["a price", 999_999_999, (price) => takes({ type: "payment-single", price })],
  ["a quantity", 9999, (n) => answer(order, `${n}`)],
  ["a line", 10_000, (n) => answer([{ id: "a", type: "text" }], "é".repeat(n))],
  ["a textarea", 100_000, (n) => answer([{ id: "a", type: "textarea" }], "é".repeat(n))],
])("%s: %i and no more", async (_, limit, holds) => {
  expect([await holds(limit), await holds(limit + 1)]).toEqual([true, false]);
});

afterEach(() => vi.useRealTimers());

test.each([
  ["submit", 120_000],
  ["coupon", 10_000],
])("a silent server's %s is given up after %i ms", async (name, limit) => {
  vi.useFakeTimers();
  vi.stubGlobal(
    "XMLHttpRequest",
    class {
      status = 0;
      open() {}
      send() {}
      abort() {
        this.onloadend();
      }
    },
  );
  const failed = vi.fn();
  post({ options: {} }, name, new URLSearchParams()).catch(failed);
  await vi.advanceTimersByTimeAsync(limit - 1);
  expect(failed).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  expect(failed).toHaveBeenCalledWith(expect.objectContaining({ status: 0 }));
});
