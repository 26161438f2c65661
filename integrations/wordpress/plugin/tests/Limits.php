<?php
namespace Vitrine\Tests;

/** For the limits that the docs state: each is kept at its number, and holds one past it. */
trait Limits {

	private function assert_limits( array $limits ) {
		foreach ( $limits as $name => [ $limit, $takes ] ) {
			$this->assertSame( [ true, false ], [ (bool) $takes( $limit ), (bool) $takes( $limit + 1 ) ], $name );
		}
	}

	private static function many( $count, callable $make ) {
		return array_map( $make, range( 1, $count ) );
	}

	private function reply( $body ) {
		add_filter( 'pre_http_request', fn ( $response, $args ) => [ 'response' => [ 'code' => 200 ], 'body' => substr( $body, 0, $args['limit_response_size'] ), 'headers' => [] ], 2, 2 );
	}

	/** Runs `$call` as the nth of a count that starts afresh every `$seconds`, and again if it did so meanwhile. */
	private static function as_nth( $nth, $who, $seconds, callable $call ) {
		global $wpdb;
		do {
			$window = intdiv( time(), $seconds );
			$wpdb->query( "DELETE FROM {$wpdb->prefix}vitrine_rates" );
			\Vitrine\Support\RateLimit::count( $who, $nth - 1, $seconds );
			$result = $call();
		} while ( intdiv( time(), $seconds ) !== $window );
		return $result;
	}

	/** Each `$holds` is given a time: a minute short of its age, and then a second past it. */
	private function assert_ages( array $ages ) {
		foreach ( $ages as $name => [ $seconds, $holds ] ) {
			$this->assertSame( [ true, false ], [ (bool) $holds( time() - $seconds + 60 ), (bool) $holds( time() - $seconds - 1 ) ], $name );
		}
	}
}
