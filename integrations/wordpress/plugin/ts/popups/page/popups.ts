import { attachPopups } from "@vitrine/popup-rules/dom";
import { boot } from "../../public/boot.ts";
import { createChunkLoader } from "../../public/chunks.ts";
import { preload } from "../../public/preload.ts";
import { MARKER } from "../links.ts";
import type { PageConfig, PagePopup } from "../types.ts";
import type * as Lightbox from "../views/lightbox.ts";
import type * as Popup from "../views/popup.ts";

/** Set by the build: a hash of the views' files. */
declare const VERSION: string;

/** Dims the page until code that the visitor asked for has come, so that their tap shows at once. */
function whileWaiting<Loaded>(loading: Promise<Loaded>): Promise<Loaded> {
  const veil = document.createElement("div");
  veil.ariaBusy = "true";
  veil.style.cssText = "position:fixed;inset:0;z-index:99999;background:#0003;pointer-events:none";
  document.body.append(veil);
  return loading.finally(() => veil.remove());
}

boot<PageConfig>("popups", (config) => {
  const load = createChunkLoader<typeof Popup & typeof Lightbox>(
    config.base,
    ["popup", "lightbox"],
    VERSION,
  );
  const templates = new Map<PagePopup["id"], HTMLTemplateElement>();
  const popups = attachPopups({
    ...config,
    marker: MARKER,
    actions: {
      lightbox: (settings, link) => {
        preload("lightbox");
        whileWaiting(load("lightbox")).then(
          (view) => view.mount(settings, link, config),
          console.error,
        );
      },
    },
    onStatus(id, status) {
      const template = templates.get(id) as HTMLTemplateElement;
      const detail = { id, ...status };
      template.dataset.status = JSON.stringify(detail);
      template.dispatchEvent(new CustomEvent("vitrine:popup", { bubbles: true, detail }));
    },
  });
  popups.count(config.counters ?? []);

  // Contributors may write data attributes but no <template>, so they cannot forge a popup.
  for (const template of document.querySelectorAll<HTMLTemplateElement>(
    "template[data-vitrine-popup]",
  )) {
    const popup: PagePopup = JSON.parse(template.dataset.vitrinePopup as string);
    const close = (): void => popups.close(popup.id);
    let draw: Popup.Draw | undefined;
    templates.set(popup.id, template);
    const set = (open: boolean, asked?: boolean): Promise<void> =>
      (asked && !draw ? whileWaiting(load("popup")) : load("popup")).then((view) => {
        draw ??= view.mount(template, popup, config, close);
        draw(open, asked);
      }, close);
    popups.add(popup, {
      show: (asked) => set(true, asked),
      hide: () => set(false),
      prepare: () => load("popup").catch(() => {}),
    });
    if (popup.answered) popups.open(popup.id);
  }
});
