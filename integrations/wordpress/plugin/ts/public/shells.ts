import { listen, stopAll, watchElements, whenNear } from "@vitrine/internal/dom";
import type { Widget } from "./chunks.ts";
import { preload } from "./preload.ts";

const SHELL = "[data-vitrine]";
/** A click that is repeated after waiting this long goes to the link. */
const PATIENCE = 3000;

interface Shell {
  waking?: Promise<void>;
  awake?: boolean;
  /** When the click that is waiting for the widget was made. */
  heldAt?: number;
  unmount?: () => void;
}

/**
 * Mounts each `data-vitrine="<widget>"` shell on intent (hover, touch, focus or click), and also
 * as its `data-vitrine-wake` says: `near` the viewport, or on the first `touch` anywhere.
 * `data-vitrine-with` names a second widget, which the first does without if it fails, and
 * `data-vitrine-files` the list of all that the widget imports.
 */
export function wakeShells(load: (name: string) => Promise<Widget>): void {
  const shells = new WeakMap<Element, Shell>();
  let replaying = false;

  const loadFor = (element: HTMLElement): Promise<Widget> => {
    const widget = load(element.dataset.vitrine ?? "");
    preload(element.dataset.vitrineFiles);
    return widget;
  };

  const wake = (element: HTMLElement, shell: Shell): Promise<void> =>
    (shell.waking ??= Promise.all([
      loadFor(element),
      element.dataset.vitrineWith ? load(element.dataset.vitrineWith).catch(() => {}) : undefined,
    ])
      .then((widgets) => {
        if (shells.get(element) === shell)
          shell.unmount = stopAll(widgets.map((widget) => widget?.mount(element)));
        shell.awake = true;
      })
      .catch((error) => {
        shell.waking = undefined;
        // A form then shows as it does without script.
        element.dataset.plain = "";
        console.error(error);
        element.dispatchEvent(new CustomEvent("vitrine:error", { bubbles: true, detail: error }));
      }));

  watchElements(document, SHELL, (element) => {
    const shell: Shell = {};
    shells.set(element, shell);
    const cancel =
      element.dataset.vitrineWake === "near"
        ? whenNear(element, () => wake(element, shell))
        : undefined;
    return () => {
      shells.delete(element);
      cancel?.();
      shell.unmount?.();
    };
  });

  const onIntent = async (event: MouseEvent): Promise<void> => {
    const target = event.target as Element;
    const element = target.closest?.<HTMLElement>(SHELL);
    const shell = element && shells.get(element);
    if (!element || !shell || shell.awake || replaying) return;
    const woken = wake(element, shell);

    const control = event.type === "click" && target.closest<HTMLElement>("a,button");
    if (!control || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    if (shell.heldAt) {
      if (event.timeStamp - shell.heldAt < PATIENCE) event.preventDefault();
      return;
    }

    event.preventDefault();
    // A file need not wait for any code, and a phone lets it play only within the tap.
    const inert = element
      .querySelector("template")
      ?.content.querySelector<HTMLMediaElement>("video,audio");
    if (inert) {
      // A copy, since the one in the template has already failed to load.
      const media = document.importNode(inert);
      control.hidden = true;
      element.append(media);
      media.focus();
      return media.play().catch(() => {});
    }

    // The click is made again for the widget or, if that never came, for the plain link.
    shell.heldAt = event.timeStamp;
    element.dataset.state = "waking";
    await woken;
    shell.heldAt = undefined;
    if (element.dataset.state === "waking") delete element.dataset.state;
    replaying = true;
    control.click();
    replaying = false;
  };

  // A finger has no hover to warn us, but it usually scrolls before it taps.
  const onFirstTouch = (): void => {
    for (const element of document.querySelectorAll<HTMLElement>('[data-vitrine-wake="touch"]')) {
      load(element.dataset.vitrine ?? "").catch(() => {});
    }
  };
  listen(document, "touchstart", onFirstTouch, { once: true });
  listen(document, "pointerover focusin click", onIntent, { capture: true });
}
