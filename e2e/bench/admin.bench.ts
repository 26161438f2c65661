import { chromium, type Locator, type Page } from "@playwright/test";
import { CHROMIUM, logIn, standInForOutside } from "../browser.ts";
import type { Site } from "../site/site.ts";
import { median, type Row, repeat, time } from "./measure.ts";
import { videoPage } from "./pages.ts";

const canvas = (page: Page, selector: string): Locator =>
  page.frameLocator("[name=editor-canvas]").locator(selector);

export async function* rows(site: Site): AsyncGenerator<Row> {
  await using browser = await chromium.launch(CHROMIUM);
  const context = await browser.newContext();
  await standInForOutside(context);
  const page = await context.newPage();
  page.on("dialog", (dialog) => dialog.accept());
  await logIn(page, site.url);

  /** Until something is drawn, after one visit that fills the caches. */
  const open = async (path: string, drawn: Locator): Promise<number> => {
    const visits = await repeat(4, () =>
      time(async () => {
        await page.goto(`${site.url}/wp-admin/${path}`, { waitUntil: "commit" });
        await drawn.waitFor({ state: "attached", timeout: 120_000 });
      }),
    );
    return median(visits.slice(1));
  };
  const edit = (id: number, selector: string, count: number): Promise<number> =>
    open(`post.php?post=${id}&action=edit`, canvas(page, selector).nth(count - 1));

  for (const count of [5, 50]) {
    const [ours, core] = [
      await videoPage(site, "vitrine", count),
      await videoPage(site, "core", count),
    ];
    yield {
      what: `Editor: open a post with ${count} videos`,
      unit: "ms",
      ours: await edit(ours.id, ".vitrine-embed", count),
      reference: ["core's Embed block", await edit(core.id, ".wp-block-embed iframe", count)],
    };
  }

  for (const count of [20, 200]) {
    const [form, post] = await site.php<[number, number]>(`
      $field = fn ( $n ) => [ 'id' => "f$n", 'type' => [ 'text', 'email', 'number', 'date' ][ $n % 4 ], 'label' => wp_generate_password( 12, false ) ];
      return [
        Vitrine\\Forms\\Definition::insert( [ 'items' => array_map( $field, range( 1, ${count} ) ) ], 'publish' ),
        wp_insert_post( [ 'post_title' => 'Text', 'post_content' => str_repeat( '<!-- wp:paragraph --><p>Text</p><!-- /wp:paragraph -->', ${count} ) ] ),
      ];`);
    yield {
      what: `Editor: open a form with ${count} fields`,
      unit: "ms",
      ours: await edit(form, "[data-type^='vitrine/']", count),
      reference: ["as many paragraphs", await edit(post, "[data-type='core/paragraph']", count)],
    };
  }

  const reference: Row["reference"] = [
    "core's list of posts",
    await open("edit.php", page.locator("#wpfooter")),
  ];
  const SCREENS = {
    Analytics: ["vitrine", "table"],
    Entries: ["vitrine-entries", "#vitrine-forms [type=search]"],
    Connections: ["vitrine-connections", "input"],
    Settings: ["vitrine-settings", "input"],
  } as const;
  for (const [name, [slug, part]] of Object.entries(SCREENS)) {
    const drawn = page.locator(".vitrine-admin").locator(part).first();
    yield {
      what: `Open the ${name} screen`,
      unit: "ms",
      ours: await open(`admin.php?page=${slug}`, drawn),
      reference,
    };
  }
}
