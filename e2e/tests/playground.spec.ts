import { startPlayground } from "../site/playground.ts";
import { expect, test } from "./fixtures.ts";
import { mainJob } from "./story.ts";

test.use({ siteOptions: { engine: startPlayground } });

const UPGRADE =
  "require WP_CONTENT_DIR . '/local-site/upgrade.php'; return Vitrine\\LocalSite\\upgrade_faults();";

/** Sends 40 entries, and gives how many the list, a search and a chart find. */
const ENTRIES = `
  $items = [ [ 'id' => 'word', 'type' => 'text' ], [ 'id' => 'stars', 'type' => 'rating' ] ];
  $form = Vitrine\\Forms\\Definition::insert( compact( 'items' ), 'publish' );
  for ( $n = 0; $n < 40; $n++ ) {
    $request = new WP_REST_Request( 'POST', "/vitrine/v1/forms/$form/submit" );
    $request->set_body_params( [ 'vitrine' => [ 'fields' => [ 'word' => ( $n % 2 ? 'Odd' : 'Even' ) . " $n", 'stars' => '4' ] ] ] );
    rest_do_request( $request );
  }
  $query = fn ( $search ) => new Vitrine\\Forms\\Entries\\Query( [ 'form' => "$form", 'search' => $search ] );
  return [ $query( '' )->page( 1 )[1], $query( 'odd' )->page( 1 )[1], $query( 'even' )->picks() ];`;

test("the main job, entries and an upgrade on SQLite @alone", async ({
  site,
  owner,
  page,
  outside,
}) => {
  await mainJob({ site, owner, page, outside });
  expect(await site.php(ENTRIES)).toEqual([40, 20, { stars: 20, "stars 4": 20 }]);
  expect(await site.php(UPGRADE)).toEqual([]);
});
