import { randomInt } from "node:crypto";
import { publish } from "../content.ts";
import type { Site } from "../site/site.ts";
import type { Row } from "./measure.ts";
import { call, compared, latency, render } from "./requests.ts";

const ENTRIES = 100_000;

/** Sends one entry, and copies it with other words and choices. */
const FILL = `
  $templates = Vitrine\\Forms\\Admin\\Templates::all();
  $form = Vitrine\\Forms\\Definition::insert( [ 'items' => [ ...$templates['contact']['items'], ...$templates['survey']['items'] ] ], 'publish' );
  $request = new WP_REST_Request( 'POST', "/vitrine/v1/forms/$form/submit" );
  $request->set_body_params( [ 'vitrine' => [ 'fields' => [ 'name' => [ 'first' => 'Ada', 'last' => 'Lovelace' ], 'email' => 'ada@example.com', 'message' => str_repeat( 'Could you send me a quote for twelve prints? ', 5 ), 'rating' => '4', 'recommend' => '9', 'opinion' => [ 'easy' => 'agree' ] ] ] ] );
  rest_do_request( $request );
  $wpdb->query( "INSERT INTO wp_vitrine_entries (form_id, attempt, reference, created_at, folder, answers, details, deliveries)
    SELECT form_id, MD5(seq), MD5(seq), created_at - seq, folder, answers, details, deliveries
    FROM wp_vitrine_entries, seq_2_to_${ENTRIES} WHERE form_id = $form" );
  $wpdb->query( "INSERT INTO wp_vitrine_entry_index SELECT id, CONCAT(search, ' ', attempt), REPLACE(REPLACE(picks, 'rating 4', CONCAT('rating ', CEIL(5 * RAND()))), 'recommend 9', CONCAT('recommend ', FLOOR(11 * RAND())))
    FROM wp_vitrine_entries, (SELECT * FROM wp_vitrine_entry_index LIMIT 1) AS first WHERE id <> entry_id" );
  return $form;`;

/** The median of five runs of some PHP, in milliseconds. */
const timed = (code: string): string => `
  wp_set_current_user( 1 );
  rest_get_server();
  for ( $times = []; count( $times ) < 5; $times[] = ( hrtime( true ) - $start ) / 1e6 ) { $start = hrtime( true ); ${code} }
  sort( $times );
  return $times[2];`;

/** Sends new answers to a form of text, email, number and date fields in turn. */
async function submit(url: string, fields: number): Promise<void> {
  const number = randomInt(1e6);
  const answers = [`Words ${number}`, `user${number}@example.org`, `${number}`, "2030-05-17"];
  const body = new URLSearchParams();
  for (let n = 0; n < fields; n++) body.set(`vitrine[fields][f${n}]`, answers[n % 4] ?? "");
  const reply = await (await fetch(url, { method: "POST", body })).json();
  if (!reply.success) throw new Error(JSON.stringify(reply));
}

export async function* rows(site: Site): AsyncGenerator<Row> {
  for (const count of [20, 200]) {
    const id = await site.php<number>(`
      $field = fn ( $n ) => [ 'id' => "f$n", 'type' => [ 'text', 'email', 'number', 'date' ][ $n % 4 ], 'label' => wp_generate_password( 12, false ), 'required' => true ];
      return Vitrine\\Forms\\Definition::insert( [ 'items' => array_map( $field, range( 0, ${count} - 1 ) ) ], 'publish' );`);
    const { url } = await publish(site, `[vitrine_form id=${id}]`);
    const { ours, plain } = await render(
      site,
      { ours: url, plain: `${site.url}/bench/plain/` },
      31,
    );
    yield* compared(`a form of ${count} fields`, ours, "the plain page", plain);

    const rest = `${site.url}/wp-json`;
    yield {
      what: "Check, store and mail its answers",
      unit: "ms",
      ours: await latency(() => submit(`${rest}/vitrine/v1/forms/${id}/submit`, count)),
      reference: ["core's types route", await latency(() => call(`${rest}/wp/v2/types/post`))],
    };
  }
  await site.php(
    "$wpdb->query( 'TRUNCATE wp_vitrine_entries' ); $wpdb->query( 'TRUNCATE wp_vitrine_entry_index' );",
  );

  const form = await site.php<number>(FILL);
  const calls = {
    "List 100,000 entries": ["entries", ""],
    "Search them, one match": ["entries", "search=c81e728d9d4c"],
    "Search them, all match": ["entries", "search=lovelace+prints"],
    "Chart them": ["entries/charts", `form=${form}`],
  };
  for (const [what, [route, query]] of Object.entries(calls)) {
    const code = `$request = new WP_REST_Request( 'GET', '/vitrine/v1/${route}' ); $request->set_query_params( wp_parse_args( '${query}' ) ); rest_do_request( $request )->is_error() && exit;`;
    yield { what, unit: "ms", ours: await site.php(timed(code)) };
  }
  const [seconds, memory] = await site.php<[number, number]>(`
    $start = microtime( true );
    Vitrine\\Forms\\Entries\\Csv::write( new Vitrine\\Forms\\Entries\\Query( [] ), tmpfile() );
    return [ microtime( true ) - $start, memory_get_peak_usage() / MB_IN_BYTES ];`);
  yield { what: "Export them", unit: "s", ours: seconds };
  yield { what: "Peak memory of that export, WordPress included", unit: "MB", ours: memory };
}
