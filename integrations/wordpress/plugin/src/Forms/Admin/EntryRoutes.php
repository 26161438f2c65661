<?php
declare( strict_types = 1 );

namespace Vitrine\Forms\Admin;

use Vitrine\Forms\Definition;
use Vitrine\Forms\Entries\Answers;
use Vitrine\Forms\Entries\Deliveries;
use Vitrine\Forms\Entries\Entry;
use Vitrine\Forms\Entries\Query;
use Vitrine\Forms\Entries\Store;
use WP_Error;
use WP_REST_Request;

/** What the entries screen reads and changes. */
final class EntryRoutes {

	private const CHANGES = [
		'read'   => [ 'is_read' => 1 ],
		'unread' => [ 'is_read' => 0 ],
		'inbox'  => [ 'folder' => 'inbox' ],
		'spam'   => [ 'folder' => 'spam', 'undelivered' => 0 ],
		'trash'  => [ 'folder' => 'trash', 'undelivered' => 0 ],
		'retry'  => [],
		'delete' => [],
	];

	public static function register(): void {
		$day     = [ 'type' => 'string', 'pattern' => '^(\d{4}-\d\d-\d\d)?$' ];
		$filters = [ 'folder' => [ 'type' => 'string', 'enum' => [ 'inbox', 'spam', 'trash' ] ], 'search' => [ 'type' => 'string', 'maxLength' => 500 ], 'from' => $day, 'to' => $day, 'page' => [ 'type' => 'integer', 'minimum' => 1, 'maximum' => 1000000, 'default' => 1 ] ];
		$change  = [
			'ids'    => [ 'type' => 'array', 'items' => [ 'type' => 'integer' ], 'maxItems' => 100, 'required' => true ],
			'action' => [ 'type' => 'string', 'enum' => array_keys( self::CHANGES ), 'required' => true ],
		];
		FormRoutes::add( 'GET', '/entries', [ self::class, 'page' ], $filters );
		FormRoutes::add( 'POST', '/entries', [ self::class, 'change' ], $change );
		FormRoutes::add( 'GET', '/entries/charts', [ self::class, 'charts' ], $filters );
		FormRoutes::add( 'GET', '/entries/(?P<id>\d+)', [ self::class, 'one' ] );
	}

	/** @return array<string, mixed> */
	public static function page( WP_REST_Request $request ): array {
		global $wpdb;
		[ $entries, $total ] = ( new Query( $request->get_params() ) )->page( $request['page'] );
		$folders             = $wpdb->get_results( $wpdb->prepare( 'SELECT folder, COUNT(*) AS n FROM %i WHERE %d IN (0, form_id) GROUP BY folder', Store::table(), $request['form'] ) );
		return [ 'entries' => array_map( [ self::class, 'describe' ], $entries ), 'total' => $total, 'pages' => (int) ceil( $total / Query::PER_PAGE ), 'folders' => (object) array_map( 'intval', array_column( $folders, 'n', 'folder' ) ) ];
	}

	/** @return array<string, mixed>|WP_Error */
	public static function one( WP_REST_Request $request ): array|WP_Error {
		$entry = Store::find( (int) $request['id'] );
		return $entry ? self::describe( $entry ) : new WP_Error( 'vitrine_no_entry', __( 'This entry no longer exists.', 'vitrine' ), [ 'status' => 404 ] );
	}

	/** Only spam and trash can be deleted. An entry that leaves spam gets the mail that was held back. */
	public static function change( WP_REST_Request $request ): bool|WP_Error {
		$action = $request['action'];
		foreach ( array_filter( array_map( [ Store::class, 'find' ], $request['ids'] ) ) as $entry ) {
			if ( self::CHANGES[ $action ] && false === Store::update( $entry->id, self::CHANGES[ $action ] ) ) {
				return new WP_Error( 'vitrine_not_saved', __( 'The change could not be saved.', 'vitrine' ), [ 'status' => 500 ] );
			}
			if ( 'delete' === $action && 'inbox' !== $entry->folder ) {
				Store::delete( $entry );
			} elseif ( 'inbox' === $action || 'retry' === $action ) {
				Deliveries::run( $entry->id );
			}
		}
		return true;
	}

	/** @return list<array<string, mixed>>|WP_Error One for each question, and for each row of a Likert field. */
	public static function charts( WP_REST_Request $request ): array|WP_Error {
		$form = Definition::of( (int) $request['form'] );
		if ( is_wp_error( $form ) ) {
			return $form;
		}
		$counts = ( new Query( $request->get_params() ) )->picks();
		$charts = [];
		foreach ( $form->fields as $id => $field ) {
			foreach ( $field->is( ...Answers::CHARTED ) ? ( $field->choices( 'rows' ) ?: [ '' => '' ] ) : [] as $row => $statement ) {
				$question = $row ? "$id.$row" : $id;
				$bars     = [];
				foreach ( $field->choices() as $value => $label ) {
					$bars[ "$question $value" ] = [ 'label' => $label, 'count' => $counts[ "$question $value" ] ?? 0 ];
				}
				$removed = array_sum( array_filter( array_diff_key( $counts, $bars ), static fn ( string $pick ): bool => str_starts_with( $pick, "$question " ), ARRAY_FILTER_USE_KEY ) );
				if ( $removed ) {
					$bars[] = [ 'label' => __( 'Removed choices', 'vitrine' ), 'count' => $removed ];
				}
				$charts[] = [ 'id' => $question, 'type' => $field->type, 'label' => $row ? "$field->label – $statement" : $field->label, 'answered' => $counts[ $question ] ?? 0, 'bars' => array_values( $bars ) ];
			}
		}
		return $charts;
	}

	/** @return array<string, mixed> */
	private static function describe( Entry $entry ): array {
		$deliveries = array_map( static fn ( array $delivery ): array => [ 'to' => Deliveries::destination( $delivery, $entry ) ] + wp_array_slice_assoc( $delivery, [ 'kind', 'when', 'done', 'error' ] ), $entry->deliveries );
		return $entry->to_array() + [
			'date'          => wp_date( get_option( 'date_format' ) . ' ' . get_option( 'time_format' ), $entry->created_at ),
			'folder'        => $entry->folder,
			'read'          => (bool) $entry->row['is_read'],
			'suspicion'     => $entry->row['suspicion'],
			'undelivered'   => (bool) $entry->row['undelivered'],
			'payment_error' => $entry->row['payment_error'],
			// Mail to a field that was left empty went to nobody.
			'deliveries'    => array_values( array_filter( $deliveries, static fn ( array $delivery ): bool => $delivery['to'] || ! empty( $delivery['error'] ) ) ),
		];
	}
}
