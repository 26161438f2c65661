<?php
declare( strict_types = 1 );

namespace Vitrine\Forms\Entries;

use Generator;
use Vitrine\Forms\Rules\Text;

// phpcs:disable WordPress.DB.PreparedSQL -- `$where` and `$id` are made of fixed SQL with placeholders.

/** The entries that the screen's filters select. */
final class Query {

	public const PER_PAGE = 25;

	/** @var array<array{string, mixed}> Conditions on the entries' table, each with its value. */
	private readonly array $tests;
	/** @var list<string> */
	private readonly array $words;

	/** @param array<mixed> $filters `folder`, `form`, `state`, `payment`, `from`, `to` and `search`. */
	public function __construct( array $filters ) {
		$given = static fn ( string $name ): string => Text::part( $filters, $name );
		$day   = static fn ( string $name, string $time ): mixed => $given( $name ) ? (int) get_gmt_from_date( $given( $name ) . " $time", 'U' ) : null;
		$tests = [
			[ 'folder = %s', $given( 'folder' ) ?: 'inbox' ],
			[ 'form_id = %d', $given( 'form' ) ?: null ],
			[ 'payment = %s', $given( 'payment' ) ?: null ],
			[ 'is_read = %d', 'unread' === $given( 'state' ) ? 0 : null ],
			[ 'undelivered = %d', 'undelivered' === $given( 'state' ) ? 1 : null ],
			[ 'created_at >= %d', $day( 'from', '00:00:00' ) ],
			[ 'created_at <= %d', $day( 'to', '23:59:59' ) ],
		];

		$this->tests = array_filter( $tests, static fn ( array $test ): bool => null !== $test[1] );
		$this->words = array_slice( preg_split( '/\s+/u', Text::trim( $given( 'search' ) ), -1, PREG_SPLIT_NO_EMPTY ) ?: [], 0, 10 );
	}

	/** @return array{list<Entry>, int} A page, newest first, and the count of all. */
	public function page( int $number ): array {
		$ids = array_reverse( $this->ids() );
		return [ array_reverse( self::load( array_slice( $ids, ( $number - 1 ) * self::PER_PAGE, self::PER_PAGE ) ) ), count( $ids ) ];
	}

	/** @return Generator<Entry> Oldest first, with only one batch in memory. */
	public function each(): Generator {
		foreach ( array_chunk( $this->ids(), 200 ) as $ids ) {
			yield from self::load( $ids );
		}
	}

	/** @return array<int> How many entries have each of `Answers::picks()`. */
	public function picks(): array {
		global $wpdb;
		$counts = [];
		$ranges = [];
		foreach ( $this->ids() as $id ) {
			$ranges[ intdiv( $id, 5000 ) ][ $id ] = true;
		}
		foreach ( $ranges as $ids ) {
			// Reading a range whole is faster than looking up each id.
			$rows = $wpdb->get_results( $wpdb->prepare( 'SELECT entry_id, picks FROM %i WHERE entry_id BETWEEN %d AND %d', Index::table(), array_key_first( $ids ), array_key_last( $ids ) ) );
			foreach ( array_count_values( array_intersect_key( array_column( $rows, 'picks', 'entry_id' ), $ids ) ) as $picks => $times ) {
				foreach ( json_decode( (string) $picks ) as $pick ) {
					$counts[ $pick ] = ( $counts[ $pick ] ?? 0 ) + $times;
				}
			}
		}
		return $counts;
	}

	/**
	 * @param list<int> $ids
	 * @return list<Entry>
	 */
	private static function load( array $ids ): array {
		return Store::select( 'id IN (' . implode( ',', [ 0, ...$ids ] ) . ') ORDER BY id', [] );
	}

	/** @return list<int> In rising order. A pass over each table takes a third of the time of a join. */
	private function ids(): array {
		$listed = self::bitmap( Store::table(), 'id', $this->tests );
		$found  = $this->words ? self::bitmap( Index::table(), 'entry_id', array_map( Index::holding( ... ), $this->words ) ) : $listed;
		$ids    = [];
		foreach ( $listed as $span => $bits ) {
			for ( $id = $span << 5, $left = $bits & ( $found[ $span ] ?? 0 ); $left; ++$id, $left >>= 1 ) {
				if ( $left & 1 ) {
					$ids[] = $id;
				}
			}
		}
		return $ids;
	}

	/**
	 * The ids of the rows that pass every test, as the bits of one number for each span of 32. A result row for each would cost more than the search.
	 *
	 * @param array<array{string, mixed}> $tests
	 * @return array<int> In rising order of the spans.
	 */
	private static function bitmap( string $table, string $id, array $tests ): array {
		global $wpdb;
		$where = implode( ' AND ', array_column( $tests, 0 ) );
		$rows  = $wpdb->get_results( $wpdb->prepare( "SELECT $id >> 5 AS span, SUM(1 << ($id & 31)) AS bits FROM %i WHERE $where GROUP BY span ORDER BY span", $table, ...array_column( $tests, 1 ) ) );
		return array_map( 'intval', array_column( $rows, 'bits', 'span' ) );
	}
}
