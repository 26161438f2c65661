<?php
namespace Vitrine\Tests;

use Vitrine\Forms\Entries\Index;
use Vitrine\Forms\Entries\Query;
use Vitrine\Forms\Entries\Store;

require_once __DIR__ . '/FormCase.php';

final class EntryQueryTest extends FormCase {

	public function test_filters_pages_and_charts_agree_with_a_look_at_each_entry() {
		global $wpdb;
		mt_srand( 8881 );
		$one_of = fn ( ...$choices ) => $choices[ mt_rand( 0, count( $choices ) - 1 ) ]; // phpcs:ignore WordPress.WP.AlternativeFunctions -- Seeded.
		$all    = [];
		for ( $id = 1, $left = 400; $left--; $id += $one_of( 1, 1, 1, 1, 1, 1, 2, 31, 32, 33, 4999 ) ) {
			$entry = [ 'id' => $id, 'form_id' => $one_of( 1, 1, 2 ), 'folder' => $one_of( 'inbox', 'inbox', 'spam' ), 'is_read' => $one_of( 0, 1 ) ];
			$index = [ 'search' => $one_of( 'red fox', 'red', 'fox', '' ), 'picks' => $one_of( '[]', '["a"]', '["a","b"]' ) ];
			$wpdb->insert( Store::table(), $entry + [ 'attempt' => $id, 'reference' => $id, 'answers' => '[]', 'details' => '{}', 'deliveries' => '[]' ] );
			$wpdb->insert( Index::table(), $index + [ 'entry_id' => $id ] );
			$all[ $id ] = $entry + $index;
		}

		for ( $run = 0; $run < 30; $run++ ) {
			$words   = $one_of( [], [ 'red' ], [ 'fox', 'red' ], [ 'owl' ] );
			$filters = [ 'form' => $one_of( '', '1', '2' ), 'folder' => $one_of( 'inbox', 'spam' ), 'state' => $one_of( '', 'unread' ), 'search' => implode( ' ', $words ) ];
			$fits    = fn ( $entry ) => in_array( $filters['form'], [ '', "{$entry['form_id']}" ], true )
				&& $entry['folder'] === $filters['folder']
				&& ! ( $filters['state'] && $entry['is_read'] )
				&& ! array_diff( $words, explode( ' ', $entry['search'] ) );
			$wanted  = array_filter( $all, $fits );
			$query   = new Query( $filters );
			$page    = $one_of( 1, 2 );

			[ $entries, $total ] = $query->page( $page );
			$this->assertSame( [ array_slice( array_reverse( array_keys( $wanted ) ), 25 * ( $page - 1 ), 25 ), count( $wanted ) ], [ array_column( $entries, 'id' ), $total ] );
			$this->assertSame( array_keys( $wanted ), array_column( iterator_to_array( $query->each(), false ), 'id' ) );
			$this->assertEquals( array_count_values( array_merge( ...array_map( 'json_decode', array_column( $wanted, 'picks' ) ) ) ), $query->picks() );
		}
	}
}
