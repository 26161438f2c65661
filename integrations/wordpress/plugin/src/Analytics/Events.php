<?php
declare( strict_types = 1 );

namespace Vitrine\Analytics;

/**
 * The table where events wait to be rolled up, and then stay for a day to turn away repeats.
 *
 * @phpstan-type Event array{id?: string, time?: int|float, content_id: string, interaction_type: string, post_id?: int|null, value?: int|float|null, view_duration?: int|float|null, session_id?: mixed, original_referrer?: mixed, location_data?: mixed}
 * @phpstan-type Row array{embed_id: int, post_id?: int, type: string, created_at: int, value?: int|float|null, visitor?: string, sender?: string, traits?: array<string, string>, event_key?: string|null, cool_key?: string, cool_until?: int}
 */
final class Events {

	/** In milliseconds. Each is a second less than the browser's, where an event may wait that long for its batch. */
	private const COOLDOWNS = [ 'impression' => 4000, 'view' => 59_000, 'click' => 1000 ];

	private const COLUMNS = [ 'event_key' => null, 'cool_key' => null, 'cool_until' => 0, 'embed_id' => 0, 'post_id' => 0, 'type' => '', 'value' => null, 'created_at' => 0, 'visitor' => '', 'sender' => '', 'traits' => null ];

	/**
	 * Stores the events of embeds that the site shows and counts.
	 *
	 * @param non-empty-list<Event> $events
	 * @return int How many were new.
	 */
	public static function store( array $events, string $user_agent = '', mixed $time_zone = null ): int {
		$places    = new Places( array_column( $events, 'content_id' ), array_column( $events, 'post_id' ) );
		$time_zone = $time_zone ?? array_column( array_filter( array_column( $events, 'location_data' ), 'is_array' ), 'timezone' )[0] ?? null;
		$now       = (int) ( microtime( true ) * 1000 );
		$time      = intdiv( $now, 1000 );
		$rows      = [];
		$moments   = [];
		foreach ( $events as $event ) {
			$place = $places->find( $event['content_id'], (int) ( $event['post_id'] ?? 0 ) );
			if ( ! $place ) {
				continue;
			}
			$visitor ??= Visitor::hash( $user_agent, $time );
			$traits  ??= Traits::of_agent( $user_agent ) + [ 'country' => Traits::country( $time_zone ) ];
			$moments[] = self::moment( $event, $visitor, $now );
			$rows[]    = $place + [
				'event_key'  => isset( $event['id'] ) ? md5( "{$event['id']} {$event['content_id']} {$event['interaction_type']}" ) : null,
				'type'       => $event['interaction_type'],
				'value'      => $event['value'] ?? $event['view_duration'] ?? null,
				'created_at' => $time,
				'visitor'    => $visitor,
				// A reader stays the same one when they consent halfway through a document.
				'sender'     => substr( md5( self::page_load( $event ) ?? self::session( $event ) ?? $visitor ), 0, 16 ),
				'traits'     => $traits + [ 'referrer' => Traits::referrer( $event['original_referrer'] ?? null ) ],
			];
		}
		return self::insert( self::cooled( $rows, $moments ) );
	}

	/**
	 * One statement adds them all, so concurrent requests cannot lose each other's, and unique keys skip repeats.
	 *
	 * @param list<Row> $rows
	 * @return int How many were new.
	 */
	public static function insert( array $rows ): int {
		$values = array_map(
			static fn ( array $row ): array => array_values( array_replace( self::COLUMNS, $row, [ 'traits' => wp_json_encode( array_filter( $row['traits'] ?? [] ) ) ] ) ),
			$rows
		);
		return $rows ? Tables::run( 'INSERT IGNORE INTO {events} (' . implode( ', ', array_keys( self::COLUMNS ) ) . ') VALUES ?', $values ) : 0;
	}

	/** @param Event $event */
	private static function session( array $event ): ?string {
		$session = $event['session_id'] ?? null;
		return $session && is_string( $session ) ? $session : null;
	}

	/** @param Event $event */
	private static function page_load( array $event ): ?string {
		return isset( $event['id'] ) ? preg_replace( '/\.[^.]*$/', '', $event['id'] ) : null;
	}

	/**
	 * Whose cooldown an event falls under, and when it happened. An address would not do, since a school or
	 * an office shares one. Arrival is the second choice, since a retry brings at once what happened far apart.
	 *
	 * @param Event $event
	 * @return array{string, int}
	 */
	private static function moment( array $event, string $visitor, int $now ): array {
		return isset( $event['id'], $event['time'] )
			? [ 'page ' . self::page_load( $event ), (int) $event['time'] ]
			: [ self::session( $event ) ?? self::page_load( $event ) ?? $visitor, $now ];
	}

	/**
	 * Time is cut into windows as long as a cooldown. A unique key lets one event into each, also of
	 * many that come at once, and the window before says whether its cooldown has run out.
	 *
	 * @param list<Row>                $rows
	 * @param list<array{string, int}> $moments Each row's sender and time.
	 * @return list<Row>
	 */
	private static function cooled( array $rows, array $moments ): array {
		$earlier = [];
		foreach ( $rows as $index => $row ) {
			$length = self::COOLDOWNS[ $row['type'] ] ?? null;
			if ( $length ) {
				[ $sender, $time ] = $moments[ $index ];
				$key               = static fn ( int $window ): string => md5( "$sender {$row['embed_id']} {$row['type']} $window" );
				$earlier[ $index ] = $key( intdiv( $time, $length ) - 1 );
				$rows[ $index ]    = [ 'cool_key' => $key( intdiv( $time, $length ) ), 'cool_until' => $time + $length ] + $row;
			}
		}
		$until = $earlier ? array_column( Tables::rows( 'SELECT cool_key, cool_until FROM {events} WHERE cool_key IN (?)', $earlier ), 'cool_until', 'cool_key' ) : [];
		foreach ( $earlier as $index => $key ) {
			if ( ( $until[ $key ] ?? 0 ) > $moments[ $index ][1] ) {
				unset( $rows[ $index ] );
			} else {
				$until += array_column( [ $rows[ $index ] ], 'cool_until', 'cool_key' );
			}
		}
		return array_values( $rows );
	}
}
