import { chromium } from "@playwright/test";
import { CHROMIUM } from "../browser.ts";
import { publish } from "../content.ts";
import type { Site } from "../site/site.ts";
import { weigh } from "../weight.ts";
import type { Row } from "./measure.ts";
import { onPhone, pageLoads } from "./phone.ts";
import { compared, render } from "./requests.ts";

/** A page with popups that wait for several triggers, and open on a tap on its paragraph. */
async function pageWith(site: Site, count: number): Promise<string> {
  const { id, url } = await publish(site, '<p class="open">A page for measuring.</p>');
  await site.php(`
    $options = [ 'where' => [ 'posts' => [ ${id} ] ], 'open_selector' => '.open', 'timing' => [ 'times' => [ 'times_times' => 1 ] ],
      'triggers' => [ 'page_load' => [ 'delay' => 600 ], 'scrolling' => [ 'offset' => 90 ], 'exit_intent' => [] ] ];
    for ( $i = 0; $i < ${count}; $i++ ) wp_insert_post( [ 'post_type' => 'vitrine_popup', 'post_status' => 'publish', 'post_title' => "Popup $i",
      'post_content' => '<!-- wp:paragraph --><p>' . wp_generate_password( 200, false ) . '</p><!-- /wp:paragraph -->', 'meta_input' => [ '_vitrine_popup' => $options ] ] );`);
  return url;
}

export async function* rows(site: Site): AsyncGenerator<Row> {
  await using browser = await chromium.launch(CHROMIUM);
  const pages = {
    plain: `${site.url}/bench/plain/`,
    two: await pageWith(site, 2),
    twenty: await pageWith(site, 20),
  };
  const { plain, two, twenty } = await pageLoads(browser, pages);
  const opened = await onPhone(browser, (page) =>
    weigh(page, `${site.url}/bench/popup/`, () => page.getByRole("dialog").waitFor()),
  );
  yield {
    what: "`/bench/popup/` once it is open",
    ours: opened - plain.bytes,
    unit: "B",
    reference: ["Popup Maker, stated", 66_000],
  };
  yield {
    what: "Script time added by 20 popups",
    ours: twenty.script - plain.script,
    unit: "ms",
    reference: ["2 popups", two.script - plain.script],
  };

  const drawn = await render(site, pages, 31);
  yield* compared("2 popups", drawn.two, "the plain page", drawn.plain);
  yield* compared("20 popups", drawn.twenty, "the plain page", drawn.plain);
}
