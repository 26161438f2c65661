import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type Browser, chromium, type Page } from "@playwright/test";
import { type DocumentsApp, startDocumentsApp } from "../apps/documents-app.ts";
import { type SlowLink, startSlowLink } from "../apps/documents-link.ts";
import { CHROMIUM } from "../browser.ts";
import { heavyPdf } from "../pdfs.ts";
import { STOCK, shownAt, stockPage, stockPath, visitUntil } from "./first-page.ts";
import { median, type Row, repeat, time } from "./measure.ts";
import { onPhone } from "./phone.ts";

const RUNS = 3;
const FILES = { brochure: "8 pages", long: "1,000 pages", magazine: "60 pages, 45 MB" };

const ourPage = (number: number): string => `.vitrine-doc [data-page="${number}"] canvas`;
const ourPath = (file: string, more = {}, widget = "PdfViewer"): string =>
  `/?${new URLSearchParams({ widget, props: JSON.stringify({ url: `/files/${file}.pdf`, ...more }) })}`;

/** The cover as a server prints it, with its stylesheet and a poster drawn from the file. */
async function writeCover(browser: Browser, app: DocumentsApp, file: string): Promise<void> {
  await using page = await browser.newPage();
  await page.goto(app.show("PasswordGate", { clientId: "none" }));
  const url = `/files/${file}.pdf`;
  const poster = await page.evaluate<number[]>(
    `drawPdfPoster("${url}").then(async ({ blob }) => [...new Uint8Array(await blob.arrayBuffer())])`,
  );
  await writeFile(join(app.files, `${file}.jpg`), Buffer.from(poster));
  const { createElement } = await import("react");
  const { renderToString } = await import("react-dom/server");
  const { PdfViewer } = await import("@vitrine/embed-widgets/documents");
  const styles = ["embed", "document-cover"].map((name) =>
    readFile(new URL(import.meta.resolve(`@vitrine/embed-widgets/${name}.css`)), "utf8"),
  );
  const cover = renderToString(createElement(PdfViewer, { url, poster: `/files/${file}.jpg` }));
  const html = `<!doctype html><style>${(await Promise.all(styles)).join("")}</style>${cover}`;
  await writeFile(join(app.files, `${file}.html`), html);
}

async function* loading(browser: Browser, ours: SlowLink, stock: SlowLink): AsyncGenerator<Row> {
  const visit = async (
    link: SlowLink,
    path: string,
    selector: string,
  ): Promise<[number, number]> => {
    const runs = await repeat(RUNS, () =>
      onPhone(browser, async (page) => {
        const before = link.sent();
        const [at = Number.NaN] = await visitUntil(page, link.url + path, [selector]);
        return { at, kB: (link.sent() - before) / 1000 };
      }),
    );
    return [median(runs.map(({ at }) => at)), median(runs.map(({ kB }) => kB))];
  };
  for (const [file, name] of Object.entries(FILES)) {
    const [theirs, theirBytes] = await visit(stock, stockPath(file), stockPage(1));
    const [poster] = await visit(ours, `/files/${file}.html`, ".vitrine-embed__poster");
    const [drawn, bytes] = await visit(ours, ourPath(file), ourPage(1));
    const reference: Row["reference"] = [STOCK, theirs];
    yield {
      what: `\`<PdfViewer>\` poster visible, Fast 4G, ${name}`,
      ours: poster,
      unit: "ms",
      reference,
    };
    yield {
      what: `PDF page 1 drawn with no poster, Fast 4G, ${name}`,
      ours: drawn,
      unit: "ms",
      reference,
    };
    yield {
      what: `Sent until then, ${name}`,
      ours: bytes,
      unit: "kB",
      reference: [STOCK, theirBytes],
    };
  }
}

/** The longest that a tap or key took to be answered on screen, as INP counts it. */
async function slowestInput(page: Page, steps: (() => Promise<unknown>)[]): Promise<number> {
  await page.evaluate(`{
    window.slowest = 0;
    new PerformanceObserver((list) => {
      for (const entry of list.getEntries()) if (entry.interactionId) slowest = Math.max(slowest, entry.duration);
    }).observe({ type: "event", durationThreshold: 16 });
  }`);
  for (const step of steps) {
    await page.waitForTimeout(500);
    await step();
  }
  await page.waitForTimeout(500);
  return page.evaluate<number>("slowest");
}

async function* reading(browser: Browser, ours: string, stock: string): AsyncGenerator<Row> {
  const inLong = async (url: string, act: (page: Page) => Promise<number>): Promise<number> =>
    median(
      await repeat(RUNS, () =>
        onPhone(browser, async (page) => {
          await page.goto(url);
          await shownAt(page, `${ourPage(1)}, ${stockPage(1)}`);
          await page.waitForTimeout(1000);
          return act(page);
        }),
      ),
    );
  const [ourUrl, stockUrl] = [ours + ourPath("long"), stock + stockPath("long")];
  const tool = (page: Page, name: string) => () => page.tap(`[data-tool=${name}]`);
  const beside = async (
    what: string,
    unit: string,
    ...acts: ((page: Page) => Promise<number>)[]
  ): Promise<Row> => ({
    what,
    unit,
    ours: await inLong(ourUrl, acts[0] as (typeof acts)[0]),
    reference: [STOCK, await inLong(stockUrl, (acts[1] ?? acts[0]) as (typeof acts)[0])],
  });

  yield await beside(
    "Search through 1,000 PDF pages",
    "ms",
    async (page) => {
      await tool(page, "search")();
      return time(async () => {
        await page.keyboard.insertText("heron");
        await shownAt(page, "mark");
      });
    },
    (page) =>
      time(async () => {
        await page.evaluate(`eventBus.dispatch("find", { type: "", query: "heron" })`);
        await shownAt(page, ".highlight");
      }),
  );
  yield await beside("Script memory after reading through 1,000 PDF pages", "MB", async (page) => {
    await page.evaluate(`(async () => {
      const stage = document.querySelector(".vitrine-doc__stage") ?? document.getElementById("root");
      for (let step = 1; step <= 50; step++) {
        stage.scrollTop = (stage.scrollHeight * step) / 50;
        await new Promise((resolve) => setTimeout(resolve, 150));
      }
    })()`);
    const cdp = await page.context().newCDPSession(page);
    await cdp.send("HeapProfiler.collectGarbage");
    return (await cdp.send("Runtime.getHeapUsage")).usedSize / 1e6;
  });
  yield {
    what: "Slowest tap or key in the PDF viewer, 1,000 pages",
    unit: "ms",
    ours: await inLong(ourUrl, (page) =>
      slowestInput(page, [
        ...["zoom-in", "zoom-out", "more", "more", "sidebar"].map((name) => tool(page, name)),
        () => page.tap(".vitrine-doc__tabs :last-child"),
        tool(page, "sidebar"),
        () => page.press(".vitrine-doc__stage", "End"),
        tool(page, "search"),
        () => page.keyboard.type("reeds", { delay: 150 }),
        () => page.keyboard.press("Enter"),
      ]),
    ),
  };
  yield {
    what: "Slowest page turn in the flipbook, 1,000 pages",
    unit: "ms",
    ours: await inLong(ours + ourPath("long", {}, "Flipbook"), (page) =>
      slowestInput(page, Array(6).fill(tool(page, "right"))),
    ),
  };
}

export async function* rows(): AsyncGenerator<Row> {
  const apps = [
    await startDocumentsApp(Object.keys(FILES)),
    await startDocumentsApp(Object.keys(FILES), "documents-stock.ts"),
  ] as const;
  try {
    await using browser = await chromium.launch(CHROMIUM);
    const magazine = await heavyPdf(60, 500);
    for (const { files } of apps) await writeFile(join(files, "magazine.pdf"), magazine);
    for (const file of Object.keys(FILES)) await writeCover(browser, apps[0], file);
    using ours = await startSlowLink(apps[0].url);
    using stock = await startSlowLink(apps[1].url);
    yield* loading(browser, ours, stock);
    yield* reading(browser, apps[0].url, apps[1].url);
  } finally {
    for (const app of apps) await app.stop();
  }
}
