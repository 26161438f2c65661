<?php
namespace Vitrine\Tests;

use PHPUnit\Framework\Attributes\DataProvider;
use Vitrine\Analytics\Bots;
use Vitrine\Analytics\Range;
use Vitrine\Analytics\Report;
use Vitrine\Analytics\Tracking;

final class TrackingTest extends AnalyticsCase {

	public function test_single_events_batches_and_beacons_reach_the_report() {
		$this->send( $this->event( [ 'interaction_type' => 'impression' ] ) );
		$this->send( $this->event( [ 'interaction_type' => 'impression', 'post_id' => 0 ] ), 'text/plain;charset=UTF-8' );
		$this->send( [ 'events' => [ $this->event( [ 'id' => 'a', 'interaction_type' => 'view' ] ), $this->event( [ 'id' => 'b', 'interaction_type' => 'impression' ] ) ] ] );

		$report = Report::embeds( new Range() );
		$this->assertSame( [ 'impressions' => 3, 'views' => 1, 'clicks' => 0, 'visitors' => 1 ], $report['totals'] );
		$this->assertSame( [ 'Big Buck Bunny', 3, [ $this->post ] ], [ $report['items'][0]['title'], $report['items'][0]['impressions'], array_column( $report['items'][0]['posts'], 'id' ) ] );
		$this->assertMatchesRegularExpression( '/^ep-youtube-[a-z\d]{10}$/', $report['items'][0]['contentId'] );
	}

	public function test_a_retry_counts_once() {
		$batch = fn ( ...$ids ) => [ 'events' => array_map( fn ( $id ) => $this->event( [ 'id' => $id ] ), $ids ) ];
		$this->assertSame( [ 2, 0, 1 ], [ $this->counted( $batch( 'a', 'b', 'a' ) ), $this->counted( $batch( 'b', 'a' ) ), $this->counted( $batch( 'a', 'A' ) ) ] );
	}

	public function test_further_types_keep_their_value_and_nothing_about_the_visitor() {
		global $wpdb;
		$this->send( [ 'events' => [ $this->event( [ 'id' => 'a', 'interaction_type' => 'progress', 'value' => 12.5, 'user_id' => 'someone', 'page_url' => 'https://a.test/?secret' ] ) ] ] );
		$row = $wpdb->get_row( "SELECT * FROM {$wpdb->prefix}vitrine_events", ARRAY_A );
		$this->assertSame( [ 'progress', '12.5' ], [ $row['type'], $row['value'] ] );
		$this->assertDoesNotMatchRegularExpression( '/someone|secret|192\.0\.2|Gecko/', implode( ' ', $row ) );
	}

	public function test_only_embeds_that_the_site_shows_are_counted() {
		$this->log_in( 'editor' );
		$draft = $this->publish( self::block( 'vimeo.com/1' ), [ 'post_status' => 'draft' ] );
		$this->view( [ 'p' => $draft, 'preview' => true ] );
		$this->assertSame( 0, $this->counted( $this->event( [ 'post_id' => $draft ], 'vimeo.com/1' ) ) );
		$this->assertSame( 0, $this->counted( $this->event( [ 'content_id' => 'ep-youtube-0000000000' ] ) ) );

		wp_publish_post( $draft );
		$this->assertSame( 1, $this->counted( $this->event( [ 'post_id' => $draft ], 'vimeo.com/1' ) ) );
		wp_trash_post( $draft );
		$this->assertSame( 0, $this->counted( $this->event( [ 'post_id' => $draft ], 'vimeo.com/1' ) ) );
		$this->assertSame( 1, Report::embeds( new Range() )['totals']['clicks'] );
	}

	public function test_embeds_in_synced_patterns_and_templates_are_counted() {
		$pattern = $this->publish( self::block( 'vimeo.com/1' ), [ 'post_type' => 'wp_block' ] );
		$post    = $this->publish( "<!-- wp:block {\"ref\":$pattern} /-->" );
		$this->assertSame( 1, $this->counted( $this->event( [ 'post_id' => $post ], 'vimeo.com/1' ) ) );
		wp_update_post( [ 'ID' => $pattern, 'post_content' => wp_slash( self::block( 'vimeo.com/3' ) ) ] );
		$this->assertSame( [ 0, 1 ], array_map( fn ( $link ) => $this->counted( $this->event( [ 'post_id' => $post ], $link ) ), [ 'vimeo.com/1', 'vimeo.com/3' ] ) );
		$this->assertSame( 'Video 3', self::record( 'vimeo.com/3' )->details['title'] );

		$this->view( $this->post );
		do_blocks( self::block( 'vimeo.com/2' ) );
		$this->assertSame( 1, $this->counted( $this->event( [], 'vimeo.com/2' ) ) );
		update_post_meta( $this->post, Tracking::META, 'off' );
		$this->assertSame( 0, $this->counted( $this->event( [], 'vimeo.com/2' ) ) );
	}

	public static function switches() {
		return [ [ true, 'default', true ], [ true, 'off', false ], [ false, 'default', false ], [ false, 'on', true ] ];
	}

	#[DataProvider( 'switches' )]
	public function test_the_posts_switch_overrides_the_site( $site, $post, $tracked ) {
		$this->set( [ 'tracking' => $site ] );
		$this->log_in( 'editor' );
		$this->assertSame( $post, self::rest( 'POST', "/wp/v2/posts/$this->post", [ 'vitrine_tracking' => $post ] )->get_data()['vitrine_tracking'] );
		wp_set_current_user( 0 );

		$this->view( $this->post );
		$this->assertSame( $tracked, isset( $this->footer()['tracker'] ) );
		$this->assertSame( (int) $tracked, $this->counted( $this->event() ) );
		$this->assertSame( (int) $tracked, $this->counted( $this->event( [ 'post_id' => 0 ] ) ) );
	}

	public function test_each_post_of_an_archive_keeps_its_switch() {
		$off = $this->publish( self::block( 'vimeo.com/1' ), [ 'meta_input' => [ Tracking::META => 'off' ] ] );
		preg_match_all( '/data-(?:track|post-id)="\w+"/', $this->view( [ 'post__in' => [ $this->post, $off ], 'orderby' => 'post__in' ] ), $found );
		$this->assertSame( [ "data-post-id=\"$this->post\"", 'data-track="false"' ], $found[0] );
	}

	public function test_editors_get_no_tracker_but_subscribers_do() {
		foreach ( [ 'contributor' => false, 'administrator' => false, 'subscriber' => true ] as $role => $tracked ) {
			$this->log_in( $role );
			$this->view( $this->post );
			$this->assertSame( $tracked, isset( $this->footer()['tracker'] ) );
		}
	}

	public function test_bots_are_dropped_and_phones_are_not() {
		$bots   = [
			'Mozilla/5.0 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)',
			'Mozilla/5.0 AppleWebKit/537.36 (KHTML, like Gecko; compatible; bingbot/2.0) Chrome/116.0 Safari/537.36',
			'Mozilla/5.0 (Linux; Android 11) Chrome/109.0 Mobile Safari/537.36 Chrome-Lighthouse',
			'Mozilla/5.0 (compatible; Google-InspectionTool/1.0)',
			'Mozilla/5.0 (Linux; Android 5.0) Mobile Safari/537.36 (compatible; Bytespider)',
			'facebookexternalhit/1.1',
		];
		$people = [
			'Mozilla/5.0 (Linux; Android 10; CUBOT X30) AppleWebKit/537.36 Chrome/120.0 Mobile Safari/537.36',
			'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148 Instagram 350.0',
			'Mozilla/5.0 (Linux; Android 14; Pixel 8 Build/AP2A; wv) Chrome/128.0 Mobile Safari/537.36 [FB_IAB/FB4A;FBAV/480.0;]',
		];
		$this->assertSame( [], array_filter( $bots, fn ( $agent ) => $this->counted( $this->event(), 'application/json', $agent ) ) );
		$this->assertSame( [], array_filter( $people, [ Bots::class, 'is_bot' ] ) );
	}

	public function test_scripts_and_headless_browsers_count_only_on_a_development_site() {
		foreach ( [ '', 'curl/8.0', 'python-requests/2.31', 'Mozilla/5.0 (X11; Linux x86_64) HeadlessChrome/140.0 Safari/537.36' ] as $agent ) {
			$this->assertSame( [ true, false ], [ Bots::is_bot( $agent, 'production' ), Bots::is_bot( $agent, 'local' ) ] );
		}
	}

	public static function bad_bodies() {
		$event = [ 'content_id' => 'a', 'interaction_type' => 'click' ];
		return [
			[ '', 400 ],
			[ '{"events":[', 400 ],
			[ '"text"', 400 ],
			[ '[]', 400 ],
			[ [ $event ], 400 ],
			[ [ 'events' => 'a,b' ], 400 ],
			[ [ 'events' => [ '' ] ], 400 ],
			[ [ 'events' => [ $event, [ 'content_id' => 'a' ] ] ], 400 ],
			[ [ 'events' => [ [ 'value' => 'many' ] + $event ] ], 400 ],
			[ [ 'events' => [ [ 'interaction_type' => "click\n" ] + $event ] ], 400 ],
			[ [ 'events' => array_fill( 0, 101, $event ) ], 400 ],
			[ [ 'interaction_type' => 'hover' ] + $event, 400 ],
			[ [ 'content_id' => [ 'a' ] ] + $event, 400 ],
			[ [ 'content_id' => null ] + $event, 400 ],
			[ [ 'time' => -1 ] + $event, 400 ],
			[ [ 'post_id' => -1 ] + $event, 400 ],
			[ '{"a":' . str_repeat( '[', 50 ) . str_repeat( ']', 50 ) . '}', 400 ],
			[ [ 'page_url' => str_repeat( 'a', 128 * 1024 ) ] + $event, 413 ],
		];
	}

	#[DataProvider( 'bad_bodies' )]
	public function test_bad_body( $body, $status ) {
		$this->assertSame( $status, $this->send( $body, 'text/plain' )->get_status() );
	}

	public function test_one_address_has_a_limit() {
		add_filter( 'vitrine_events_per_minute', fn () => 3 );
		// Eight sends fill one minute's allowance, even when a new minute starts among them.
		$statuses = array_map( fn () => $this->send( $this->event() )->get_status(), range( 1, 8 ) );
		$this->assertSame( [ 200, 200, 200 ], array_slice( $statuses, 0, 3 ) );
		$this->assertContains( 429, $statuses );
	}

	public function test_a_failed_write_is_not_acknowledged() {
		global $wpdb;
		$event = $this->event();
		add_filter( 'query', fn ( $query ) => str_replace( 'vitrine_events', 'vitrine_gone', $query ) );
		$wpdb->suppress_errors();
		$this->assertSame( 503, $this->send( $event )->get_status() );
		$wpdb->suppress_errors( false );
	}

	public function test_the_report_is_paged_and_for_administrators() {
		$this->publish( implode( '', array_map( fn ( $n ) => self::block( "google.com/maps/place/$n" ), range( 1, 30 ) ) ) . "\nhttps://example.com/not-an-embed\n" );
		$this->send( $this->event() );
		$get = fn ( $page ) => self::rest( 'GET', '/vitrine/v1/analytics/embeds', compact( 'page' ) );
		$this->log_in( 'editor' );
		$this->assertSame( 403, $get( 1 )->get_status() );
		$this->log_in( 'administrator' );
		$this->assertSame( self::VIDEO, $get( 1 )->get_data()['items'][0]['url'] );
		$this->assertSame( [ 25, 6, 0 ], array_map( fn ( $page ) => count( $get( $page )->get_data()['items'] ), [ 1, 2, 3 ] ) );
	}

	public function test_an_edit_removes_only_what_it_took_out() {
		add_shortcode( 'field', fn () => do_shortcode( '[vitrine]vimeo.com/1[/vitrine]' ) );
		wp_update_post( [ 'ID' => $this->post, 'post_content' => '[field]' . self::block( self::VIDEO ) ] );
		$this->view( $this->post );
		wp_update_post( [ 'ID' => $this->post, 'post_content' => '[field]' ] );
		remove_shortcode( 'field' );
		$this->assertSame( [ 1, 0 ], [ $this->counted( $this->event( [], 'vimeo.com/1' ) ), $this->counted( $this->event() ) ] );
	}

	public function test_a_custom_public_status_is_counted() {
		register_post_status( 'archived', [ 'public' => true ] );
		$post = $this->publish( self::block( 'vimeo.com/1' ), [ 'post_status' => 'archived' ] );
		$this->assertSame( 1, $this->counted( $this->event( [ 'post_id' => $post ], 'vimeo.com/1' ) ) );
	}

	public function test_a_failed_read_is_not_acknowledged() {
		global $wpdb;
		$event = $this->event( [ 'post_id' => 0 ] );
		add_filter( 'query', fn ( $query ) => str_replace( 'COALESCE', 'GONE', $query ) );
		$wpdb->suppress_errors();
		$this->assertSame( 503, $this->send( $event )->get_status() );
		$wpdb->suppress_errors( false );
	}

	public function test_a_theme_can_prepare_a_page_for_later_embeds() {
		$this->assertNull( $this->footer() );
		do_action( 'vitrine_enqueue_embeds' );
		$this->assertSame( [ 'loader', 'tracker' ], array_keys( $this->footer() ) );
		$this->assertTrue( wp_style_is( 'vitrine-embed' ) );
	}
}
