import { basicKinds } from "../kinds/basic.ts";
import type { Field } from "../schema/types.ts";
import { scheduleChecks } from "./checks.ts";
import { show } from "./elements.ts";
import { drawFields } from "./fields.ts";
import { createHost } from "./host.ts";
import { writeInputs } from "./inputs.ts";
import { painted } from "./painted.ts";
import type { FormController, FormOptions, Host } from "./types.ts";

/** With more fields, the browser's own autofill takes a frame's time before each `submit` event. */
const LONG = 50;

const attached = new WeakMap<HTMLFormElement, FormController>();

const needsExtras = (field: Field): boolean =>
  !basicKinds[field.type] || field.type === "select" || "mask" in field || "format" in field;

/** Takes over the messages that a server printed into the form, so that they go once put right. */
function adoptErrors(host: Host): void {
  const slots = host.all("[data-error]").filter((slot) => slot.textContent.trim());
  const found = slots.map(
    (slot) =>
      [
        host.idOf(slot),
        slot.textContent,
        slot.closest<HTMLElement>("[data-part]")?.dataset.part,
      ] as const,
  );
  for (const [id, message, part] of found) if (id) host.engine.reject(id, message, part);
  if (found[0]?.[0]) host.engine.goTo(host.engine.pageOf(found[0][0]));
}

/**
 * Adds checks, conditions, pages, totals and sending to a form that is on the page, keeping what it
 * holds. Attaching twice gives the same controller.
 */
export function attachForm(element: HTMLFormElement, options: FormOptions = {}): FormController {
  const existing = attached.get(element);
  if (existing) return existing;

  const host = createHost(element, options);
  const { engine, prefix, inputs, box } = host;
  const { noValidate } = element;
  element.noValidate = true;
  drawFields(host);
  const setTried = scheduleChecks(host);

  async function load(): Promise<void> {
    if (engine.schema.pages || options.cookie || [...engine.fields.values()].some(needsExtras)) {
      try {
        const { addExtras } = await import("./extras/index.ts");
        if (!host.detached) addExtras(host);
      } catch (error) {
        // The form still works, as one long page, and the server has the rules that did not load.
        console.error(error);
        element.dataset.plain = "";
        for (const part of host.all("[data-page]")) show(part, true);
      }
    }
    if (!host.detached) adoptErrors(host);
  }
  const ready = load();

  // Sending, with the token and the captcha, waits until the visitor starts the form.
  let sender: Promise<(() => Promise<void>) | undefined> | undefined;
  const start = (): NonNullable<typeof sender> =>
    (sender ??= import("./send.ts").then(
      ({ createAdvance }) => (host.detached ? undefined : createAdvance(host, ready, setTried)),
      (error) => {
        console.error(error);
        sender = undefined;
        return postPlainly;
      },
    ));
  const advance = async (): Promise<void> => (await start())?.();
  host.on("focusin input", start);
  const canPost = element.hasAttribute("action") && !options.onSubmit;
  if (element.contains(document.activeElement)) start();
  // With no plain post to fall back on, the code is fetched while the connection is known to work.
  else if (!canPost) import("./send.ts").catch(() => {});

  /** Without that code, the browser posts the form if it has somewhere to go. */
  async function postPlainly(): Promise<void> {
    host.sync();
    if (host.paged && engine.page !== engine.pages().at(-1)) return void engine.next();
    const [failure] = await engine.validate();
    if (failure) engine.goTo(engine.pageOf(failure.field));
    else if (canPost) HTMLFormElement.prototype.submit.call(element);
    else
      for (const notice of host.all("[data-notice]"))
        notice.textContent = engine.message("network");
  }

  host.on("submit", async (event) => {
    event.preventDefault();
    if (engine.fields.size > LONG) await painted();
    advance();
  });
  host.on<MouseEvent>("click", (event) => {
    const button = (event.target as Element).closest("[data-next],[data-previous],[type=submit]");
    // The second half of a double click would land on the next page's button.
    if (button && event.detail > 1) event.preventDefault();
    else if (button?.matches("[data-next]")) advance();
  });
  // Inputs get their defaults back only after the event.
  host.on("reset", () =>
    setTimeout(() => {
      host.sync();
      setTried(false);
      engine.reset();
      engine.goTo(1);
    }),
  );

  const url = new URL(location.href);
  const parameter = `${prefix}_form_id`;
  if (url.searchParams.has(parameter)) {
    url.searchParams.delete(parameter);
    history.replaceState(history.state, "", url);
  }

  host.own(() => {
    attached.delete(element);
    element.noValidate = noValidate;
  });
  const controller: FormController = Object.assign(host.detach, {
    element,
    engine,
    ready,
    inputs,
    box,
    advance,
    setValue: ((id, value) => {
      writeInputs(inputs(id), prefix, value);
      for (const type of ["input", "change"])
        inputs(id)[0]?.dispatchEvent(new Event(type, { bubbles: true }));
    }) as FormController["setValue"],
  });
  attached.set(element, controller);
  return controller;
}
