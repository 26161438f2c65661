<?php
namespace Vitrine\Tests;

use Vitrine\Analytics\Events;
use Vitrine\Embeds\Placements;

final class ReportsTest extends AnalyticsCase {

	private static function get( $path, array $query = [] ) {
		return self::rest( 'GET', "/vitrine/v1/analytics/$path", $query );
	}

	public function test_the_owner_picks_who_else_may_read_reports() {
		$statuses = fn () => array_unique( array_map( fn ( $path ) => self::get( $path )->get_status(), [ 'overview', 'embeds', "embeds/{$this->id()}", 'promotions' ] ) );
		$this->assertSame( [ 401 ], $statuses() );
		$this->log_in( 'editor' );
		$this->assertSame( [ 403 ], $statuses() );
		$this->set( [ 'analytics_roles' => [ 'editor' ] ] );
		$this->assertSame( [ 200 ], $statuses() );
		$this->log_in( 'author' );
		$this->assertSame( [ 403 ], $statuses() );
	}

	public function test_days_are_the_sites_and_are_compared_with_those_before() {
		$this->log_in( 'administrator' );
		update_option( 'timezone_string', 'Europe/Berlin' );
		// The clocks go forward on the 29th.
		Events::insert( array_map( fn ( $time ) => $this->row( 'view', "$time UTC" ), [ '2026-03-28 22:59', '2026-03-28 23:00', '2026-03-29 21:59', '2026-03-29 22:00' ] ) );
		$report = self::get( 'overview', [ 'from' => ' 2026-3-29', 'to' => '2026-03-31 ' ] )->get_data();
		$this->assertSame( [ '2026-03-29' => 2, '2026-03-30' => 1, '2026-03-31' => 0 ], array_column( $report['days'], 'views', 'day' ) );
		$this->assertSame( [ '2026-03-26', '2026-03-28', 1 ], [ $report['previous']['from'], $report['previous']['to'], $report['previous']['totals']['views'] ] );
		$all_time = self::get( 'overview' )->get_data();
		$this->assertSame( [ '2026-03-28', null ], [ $all_time['from'], $all_time['previous'] ] );
	}

	public function test_a_wrong_range_says_why() {
		$this->log_in( 'administrator' );
		foreach ( [ [ '2026-02-30', '', '2026-02-30' ], [ '03/04/2026', '', 'written like' ], [ '2026-02-02', '2026-02-01', 'ends before' ], [ '2000-01-01', '2026-01-01', '20 years' ] ] as [ $from, $to, $words ] ) {
			$this->assertStringContainsString( $words, self::get( 'overview', compact( 'from', 'to' ) )->get_data()['message'] );
		}
		$this->assertSame( 404, self::get( 'embeds/999999999' )->get_status() );
	}

	public function test_embeds_are_searched_and_sorted() {
		$this->log_in( 'administrator' );
		$this->publish( self::block( 'vimeo.com/10' ) . self::block( 'vimeo.com/9' ) );
		Events::insert( [ $this->row( 'impression', 'now' ), $this->row( 'click', 'now', [ 'embed_id' => self::record( 'vimeo.com/10' )->id ] ) ] );
		$titles = fn ( $query ) => array_column( self::get( 'embeds', $query )->get_data()['items'], 'title' );
		$this->assertSame( [ 'Big Buck Bunny', 'Video 10', 'Video 9' ], $titles( [] ) );
		$this->assertSame( [ 'Video 10' ], $titles( [ 'orderby' => 'clicks', 'per_page' => 1 ] ) );
		$this->assertSame( [ 'Big Buck Bunny', 'Video 9', 'Video 10' ], $titles( [ 'orderby' => 'title', 'order' => 'asc' ] ) );
		$this->assertSame( [ [ 'Big Buck Bunny' ], [] ], [ $titles( [ 'search' => ' BÜNNY  youtube ' ] ), $titles( [ 'search' => '%' ] ) ] );
	}

	public function test_a_file_shows_the_poster_of_its_block_or_shortcode() {
		$this->log_in( 'administrator' );
		$uploads = wp_get_upload_dir()['baseurl'];
		$this->publish( self::block( "$uploads/a.mp4", [ 'poster_thumbnail' => 'https://example.com/a.jpg' ] ) . self::block( "$uploads/b.mp4", [ 'poster_thumbnail' => "$uploads/b.jpg" ] ) );
		$this->assertSame( [ "$uploads/b.jpg", null ], array_column( self::get( 'embeds', [ 'search' => '.mp4' ] )->get_data()['items'], 'poster' ) );

		$pattern = $this->publish( '[vitrine Poster="' . wp_make_link_relative( "$uploads/c.jpg" ) . "\"]$uploads/c.pdf#page=2[/vitrine]", [ 'post_type' => 'wp_block' ] );
		$this->publish( "<!-- wp:block {\"ref\":$pattern} /-->" . self::block( "$uploads/c.pdf" ) );
		$this->assertSame( [ "$uploads/c.jpg" ], array_column( self::get( 'embeds', [ 'search' => 'c.pdf' ] )->get_data()['items'], 'poster' ) );
	}

	public function test_an_embed_has_its_pages_and_its_ad() {
		$this->log_in( 'administrator' );
		$other = $this->publish( self::block( self::VIDEO ) );
		Events::insert( [ $this->row( 'view', 'now', [ 'post_id' => $other, 'visitor' => 'a' ] ), $this->row( 'ad_view', 'now' ), $this->row( 'rating', 'now', [ 'value' => 4.5 ] ) ] );
		$report = self::get( "embeds/{$this->id()}" )->get_data();
		$this->assertSame( [ $other => 1, $this->post => 0 ], array_column( $report['posts'], 'views', 'id' ) );
		$this->assertSame( 4.5, $report['values']->rating );
		$promotions = self::get( 'promotions' )->get_data();
		$this->assertSame( [ 1, [] ], [ $promotions['ads'][0]['events']->ad_view, $promotions['popups'] ] );
	}

	public function test_a_reader_of_reports_learns_nothing_that_the_site_keeps_from_them() {
		$this->log_in( 'administrator' );
		$admin = get_current_user_id();
		$lock  = self::rest( 'POST', '/vitrine/v1/locks', [ 'password' => 'sesame', 'attributes' => [ 'url' => 'youtu.be/secret00001' ] ] )->get_data()['id'];
		$gate  = $this->publish( self::block( '', [ 'locked' => $lock ] ) );
		$this->publish( self::block( 'youtu.be/secret00002' ) . self::block( self::VIDEO ), [ 'post_status' => 'private', 'post_title' => 'Secret plan' ] );
		$this->publish( self::block( 'youtu.be/secret00003' ), [ 'post_password' => 'sesame' ] );
		$draft = $this->publish( '', [ 'post_status' => 'draft', 'post_title' => 'Secret draft' ] );
		$ids   = array_map( fn ( $n ) => self::record( "youtu.be/secret0000$n" )->id, [ 1, 2, 3, 4 ] );
		Placements::add( $gate, $ids[0] );
		Events::insert( [ $this->row( 'view', time(), [ 'post_id' => $draft ] ), ...array_map( fn ( $embed_id ) => $this->row( 'ad_view', time(), compact( 'embed_id' ) ), $ids ) ] );

		$paths = [ 'embeds', 'promotions', ...array_map( fn ( $id ) => "embeds/$id", [ $this->id(), ...$ids ] ) ];
		$all   = fn () => wp_json_encode( array_map( fn ( $path ) => self::get( $path )->get_data(), $paths ) );
		$found = fn () => self::get( 'embeds', [ 'search' => 'secret' ] )->get_data()['total'];
		$this->set( [ 'analytics_roles' => [ 'subscriber' ] ] );
		$this->log_in( 'subscriber' );
		$this->assertStringNotContainsStringIgnoringCase( 'secret', $all() );
		$this->assertStringContainsString( 'aqz-KE-bpKQ', $all() );
		$this->assertSame( [ 0, 4 ], [ $found(), count( self::get( 'promotions' )->get_data()['ads'] ) ] );

		wp_set_current_user( $admin );
		$this->assertSame( [ 4, true, true ], [ $found(), str_contains( $all(), 'Secret plan' ), str_contains( $all(), 'Secret draft' ) ] );
	}
}
