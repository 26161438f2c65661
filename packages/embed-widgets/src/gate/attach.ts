import { listen } from "@vitrine/internal/dom";
import { GATE_MESSAGES, type GateMessages } from "./labels.ts";
import { recall, remember } from "./memory.ts";
import {
  postUnlock,
  type UnlockAddress,
  type UnlockAnswer,
  type UnlockRequest,
} from "./request.ts";

export interface GateOptions extends UnlockAddress {
  /** The locked embed's id. */
  clientId: string;
  /** Default 0. */
  postId?: number;
  /** Replaces the POST to `url`. */
  unlock?(request: UnlockRequest): Promise<UnlockAnswer>;
  /** Shows the content, in place of inserting it as markup. */
  show?(content: string): void;
  /** `byVisitor` is false when the gate opened because it was unlocked earlier in the visit. */
  onUnlock?(byVisitor: boolean): void;
  labels?: Partial<GateMessages>;
}

/**
 * Makes the `.vitrine-gate__lock` inside `element` ask the server for its content, which then takes
 * the lock's place. Returns a clean-up, which brings the lock back.
 */
export function attachGate(element: HTMLElement, options: GateOptions): () => void {
  const lock = element.querySelector<HTMLElement>(".vitrine-gate__lock");
  const field = lock?.querySelector<HTMLInputElement>("form input[type=password]");
  const button = lock?.querySelector<HTMLElement>("form button");
  const alert = lock?.querySelector<HTMLElement>(".vitrine-gate__error");
  if (!lock || !field || !button || !alert) {
    throw new Error(
      "attachGate needs a .vitrine-gate__lock that holds a form, with a password field and a button, and a .vitrine-gate__error.",
    );
  }
  const { clientId, postId = 0 } = options;
  const gate = `${postId}:${clientId}`;
  const life = new AbortController();
  const label = (name: keyof GateMessages): string => options.labels?.[name] ?? GATE_MESSAGES[name];
  let inserted: HTMLElement | undefined;
  let restoreButton: (() => void) | undefined;

  const ask = async (proof: Pick<UnlockRequest, "password" | "token">): Promise<UnlockAnswer> => {
    const request = { clientId, postId, signal: life.signal, ...proof };
    try {
      return { ...(await (options.unlock?.(request) ?? postUnlock(options, request))) };
    } catch (error) {
      if (!life.signal.aborted) console.error(error);
      return { success: false };
    }
  };

  const open = (content: string, byVisitor: boolean): void => {
    if (lock.hidden) return;
    const hadFocus = lock.contains(element.ownerDocument.activeElement);
    field.value = "";
    lock.hidden = true;
    element.dataset.state = "unlocked";
    if (options.show) {
      options.show(content);
    } else {
      inserted = element.appendChild(document.createElement("div"));
      // Unlike innerHTML, this lets the content's scripts run.
      inserted.append(document.createRange().createContextualFragment(content));
    }
    if (hadFocus) {
      element.tabIndex = -1;
      element.focus({ preventScroll: true });
    }
    options.onUnlock?.(byVisitor);
  };

  const submit = async (input: HTMLInputElement): Promise<void> => {
    const words = [...button.childNodes];
    restoreButton = () => {
      restoreButton = undefined;
      button.replaceChildren(...words);
      button.removeAttribute("aria-disabled");
    };
    // `disabled` would throw the keyboard's focus out of the form.
    button.setAttribute("aria-disabled", "true");
    button.replaceChildren(label("unlocking"));
    field.removeAttribute("aria-invalid");
    alert.hidden = true;
    element.dataset.state = "unlocking";

    const answer = await ask({ password: input.value });
    if (life.signal.aborted) return;
    restoreButton?.();
    if (answer.success && answer.embedHtml) {
      remember(gate, answer);
      return open(answer.embedHtml, true);
    }
    element.dataset.state = lock.hidden ? "unlocked" : "locked";
    alert.hidden = false;
    if (answer.success) {
      alert.textContent = label("wrongPassword");
      field.value = "";
      field.setAttribute("aria-invalid", "true");
      field.focus();
    } else if (answer.form) {
      alert.innerHTML = answer.form;
    } else {
      alert.textContent = label(answer.throttled ? "throttled" : "failed");
    }
    // The field may be the last thing on the screen.
    alert.scrollIntoView?.({ block: "nearest" });
  };

  // On the lock, since the server's markup for the error area may be a form of its own.
  const stopSubmit = listen(lock, "submit", (event) => {
    event.preventDefault();
    const input = (event.target as Element).querySelector<HTMLInputElement>("[type=password]");
    if (!restoreButton && input?.value) submit(input);
  });

  element.dataset.state = "locked";
  const { token, embedHtml } = recall(gate);
  if (token) {
    ask({ token }).then((answer) => {
      // After a failed request the token may still be good.
      if (life.signal.aborted || !answer.success || lock.hidden) return;
      remember(gate, answer.embedHtml ? { token: answer.token ?? token } : {});
      if (answer.embedHtml) open(answer.embedHtml, false);
    });
  } else if (embedHtml) {
    open(embedHtml, false);
  }

  return () => {
    life.abort();
    stopSubmit();
    restoreButton?.();
    inserted?.remove();
    lock.hidden = false;
    alert.hidden = true;
    field.removeAttribute("aria-invalid");
    delete element.dataset.state;
  };
}
