import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { createSubmitter, readReply } from "./index.ts";

function setUp(options = {}, submit = () => ({ success: true })) {
  const clock = { now: 1_000_000 };
  let issued = 0;
  const transport = vi.fn(async (name, fields) =>
    name === "token" ? { success: true, data: { token: `new${++issued}` } } : submit(fields),
  );
  const submitter = createSubmitter({ formId: 7, transport, now: () => clock.now, ...options });
  return {
    clock,
    transport,
    submitter,
    sent: (key) =>
      transport.mock.calls.filter(([name]) => name === "submit").map(([, fields]) => fields[key]),
  };
}

test("it sends the id, a fresh token and both times in seconds", async () => {
  const { clock, transport, submitter } = setUp({
    token: "old",
    tokenTime: 990,
    tokenLifetime: 60,
  });
  expect(submitter.refreshToken()).toBeUndefined();
  clock.now += 55_500;
  await Promise.all([submitter.refreshToken(), submitter.submit({ x: "1" })]);
  expect(transport.mock.calls).toEqual([
    ["token", { formId: "7" }],
    [
      "submit",
      {
        x: "1",
        "wpforms[id]": "7",
        "wpforms[token]": "new1",
        "wpforms[attempt]": expect.any(String),
        start_timestamp: "1000",
        end_timestamp: "1055",
      },
    ],
  ]);
});

test("a refused token is renewed and the form sent again, once", async () => {
  const { submitter, sent } = setUp({ token: "old", tokenTime: 1000 }, () => ({
    success: false,
    data: { token_expired: true },
  }));
  expect((await submitter.submit()).type).toBe("failure");
  expect(sent("wpforms[token]")).toEqual(["old", "new1"]);
});

test("one attempt at a time; a retry keeps its id until an answer changes", async () => {
  const { submitter, sent } = setUp({}, () => Promise.reject(new Error("offline")));
  await Promise.all([submitter.submit(), submitter.submit()]);
  await submitter.submit();
  submitter.changed();
  await submitter.submit();
  const ids = sent("wpforms[attempt]");
  expect(ids.map((id) => id === ids[0])).toEqual([true, true, false]);
});

test.each([
  [0, "network"],
  [413, "tooLarge"],
  [500, "server"],
  [200, "server"],
])("an unreadable reply with status %i is %s", async (status, reason) => {
  expect(await setUp({}, () => Promise.reject({ status })).submitter.submit()).toMatchObject({
    type: "transport-error",
    reason,
  });
});

test.each([
  [
    { success: true, data: { action_required: true, redirect_url: "/pay" } },
    { type: "action-required", redirect: "/pay" },
  ],
  [
    { success: true, data: { redirect_url: "/thanks", new_tab: true } },
    { type: "success", redirect: "/thanks", newTab: true },
  ],
  [
    { success: false, data: "Closed." },
    { type: "failure", general: ["Closed."] },
  ],
  [{ success: false }, { type: "failure", general: [], fields: {} }],
  [
    {
      success: false,
      data: {
        errors: {
          general: {
            header: "a",
            header_styled: "h",
            footer: "f",
            footer_styled: "b",
            recaptcha: "c",
          },
          field: { x: "d", y: 5 },
        },
      },
    },
    { general: ["a", "h", "f", "b"], captcha: "c", fields: { x: "d" } },
  ],
])("%j is read", (reply, outcome) => expect(readReply(reply)).toMatchObject(outcome));

test("no failed reply is read as a success", () =>
  fc.assert(
    fc.property(fc.jsonValue(), (data) => readReply({ success: false, data }).type !== "success"),
  ));
