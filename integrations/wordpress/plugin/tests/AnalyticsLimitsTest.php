<?php
namespace Vitrine\Tests;

use Vitrine\Analytics\Events;
use Vitrine\Analytics\Range;
use Vitrine\Analytics\Report;
use Vitrine\Analytics\Rollup;
use Vitrine\Analytics\Tables;
use Vitrine\Analytics\Upkeep;
use WP_REST_Request;

require_once __DIR__ . '/AnalyticsCase.php';
require_once __DIR__ . '/Limits.php';

/** The stated limits on what is counted, kept and reported. */
final class AnalyticsLimitsTest extends AnalyticsCase {

	use Limits;

	/** Sends a browser's record, and gives whether its session is the one stored. */
	private function identify( $user, $session = 'aaaaaaaa' ) {
		$this->set( [ 'identified' => true ] );
		$request = new WP_REST_Request( 'POST', '/vitrine/v1/analytics/browser-info' );
		$request->set_header( 'User-Agent', self::BROWSER );
		$request->set_body( wp_json_encode( [ 'user_id' => "ep-user-visitor$user", 'session_id' => "ep-sess-$session" ] ) );
		$this->assertSame( 200, rest_do_request( $request )->get_status() );
		return (bool) Tables::rows( 'SELECT 1 FROM {visitors} WHERE user_id = ? AND record LIKE ?', "ep-user-visitor$user", "%$session%" );
	}

	public function test_a_day_takes_50000_new_records_and_still_updates_known_ones() {
		$nth = fn ( $n, $call ) => self::as_nth( $n, 'new identified visitors', DAY_IN_SECONDS, $call );
		$this->assert_limits( [ 'records' => [ 50_000, fn ( $n ) => $nth( $n, fn () => $this->identify( uniqid() ) ) ] ] );
		$this->assertTrue( $nth( 1, fn () => $this->identify( 'known' ) ) );
		$this->assertTrue( $nth( 50_001, fn () => $this->identify( 'known', 'bbbbbbbb' ) ) );
	}

	public function test_a_reader_beyond_page_10000_counts_there() {
		Events::insert( array_map( fn ( $value ) => $this->row( 'page_reached', '2026-05-01', compact( 'value' ) ), [ 9999, 10_000, 10_001 ] ) );
		Rollup::catch_up( 60 );
		$this->assertSame( [ 9999 => 3, 10_000 => 2 ], array_column( Report::embed( new Range(), $this->id() )['pagesReached'], 'readers', 'page' ) );
	}

	public function test_new_names_in_a_day_and_rows_in_a_report() {
		$session = fn ( $n ) => $this->row( 'session', '2026-05-01', [ 'embed_id' => 0, 'traits' => [ 'session' => 'new', 'city' => "c$n", 'language' => "l$n", 'screen' => "s$n" ] ] );
		$click   = fn ( $n ) => $this->row( 'click', '2026-05-01', [ 'post_id' => 9_000_000 + $n, 'traits' => [ 'referrer' => "$n.test" ] ] );
		$ad      = fn ( $n ) => $this->row( 'ad_view', '2026-05-01', [ 'embed_id' => self::record( "vimeo.com/$n" )->id ] );
		Events::insert( [ ...self::many( 251, $session ), ...self::many( 101, $click ), ...self::many( 101, $ad ) ] );
		Rollup::catch_up( 60 );
		$this->log_in( 'administrator' );

		$names     = fn ( $dimension ) => Tables::numbers( 'SELECT COUNT(DISTINCT name) FROM {counts} WHERE dimension = ? AND name <> ?', $dimension, '(other)' )[0];
		$this->assertSame( [ 250, 50, 50 ], array_map( $names, [ 'city', 'language', 'screen' ] ) );
		$referrers = self::breakdown( 'referrer' );
		$this->assertSame( [ 51, 51 ], [ count( $referrers ), $referrers['(other)'] ] );
		$this->assertCount( 100, array_filter( array_column( Report::embed( new Range(), $this->id() )['posts'], 'clicks' ) ) );
		$this->assertCount( 100, Report::promotions( new Range() )['ads'] );
	}

	public function test_a_type_has_32_characters() {
		$this->assert_limits( [ 'type' => [ 32, fn ( $n ) => 200 === $this->send( [ 'events' => [ $this->event( [ 'interaction_type' => str_repeat( 'a', $n ) ] ) ] ] )->get_status() ] ] );
	}

	public function test_how_long_events_and_records_are_kept() {
		$this->identify( 'known' );
		$stays = fn ( $table, $column ) => function ( $time ) use ( $table, $column ) {
			Tables::run( "UPDATE {{$table}} SET $column = ?", $time );
			Upkeep::run();
			return Tables::rows( "SELECT 1 FROM {{$table}}" );
		};
		$this->assert_ages(
			[
				'event'  => [ DAY_IN_SECONDS, $stays( 'events', 'created_at' ) ],
				'record' => [ 90 * DAY_IN_SECONDS, $stays( 'visitors', 'seen_at' ) ],
			]
		);
	}
}
