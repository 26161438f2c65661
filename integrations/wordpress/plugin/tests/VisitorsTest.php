<?php
namespace Vitrine\Tests;

use PHPUnit\Framework\Attributes\DataProvider;
use Vitrine\Analytics\Privacy;
use Vitrine\Analytics\Tables;
use Vitrine\Analytics\Traits;
use Vitrine\Analytics\Upkeep;
use Vitrine\Analytics\Visitor;
use Vitrine\Settings;
use Vitrine\Support\Client;
use WP_REST_Request;

final class VisitorsTest extends AnalyticsCase {

	private const PHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Version/18.0 Mobile/15E148 Safari/604.1';
	private const USER  = 'ep-user-1798900000000-abc123';

	protected function setUp(): void {
		parent::setUp();
		// It is about noon on the site, so no test runs into another day.
		update_option( 'gmt_offset', 12 - (int) gmdate( 'G' ) );
	}

	public function test_a_visit_is_broken_down_and_leaves_nothing_personal() {
		$event = fn ( $referrer ) => $this->event( [ 'original_referrer' => $referrer, 'page_url' => home_url( '/?secret' ) ] );
		$this->send( $event( ' HTTPS://WWW.Search.test/secret?q=secret#secret' ), 'text/plain', self::PHONE, [ 'tz' => 'Asia/Calcutta' ] );
		$this->send( $event( 'https://search.test/' ), 'text/plain', self::PHONE, [ 'tz' => 'Asia/Kolkata' ] );
		$this->send( [ 'location_data' => [ 'timezone' => 'Europe/Berlin' ] ] + $event( home_url( '/own' ) ) );
		$_SERVER['HTTP_CF_IPCOUNTRY'] = 'fr';
		$this->send( $event( 'http://192.0.2.7/' ), 'text/plain', self::BROWSER, [ 'tz' => 'Europe/Berlin' ] );
		$_SERVER['HTTP_CF_IPCOUNTRY'] = 'XX';
		$this->send( $event( [ 'x' ] ), 'text/plain', self::BROWSER, [ 'tz' => 'No/Where' ] );

		$this->assertDoesNotMatchRegularExpression( '/secret|192\.0\.2|Mozilla/', self::stored() );
		$this->assertEquals( [ 'search.test' => 2, '' => 2, '(other)' => 1 ], self::breakdown( 'referrer' ) );
		$this->assertEquals( [ 'IN' => 2, 'DE' => 1, 'FR' => 1, '' => 1 ], self::breakdown( 'country' ) );
		$this->assertEquals( [ 'phone' => 1, 'desktop' => 1 ], self::breakdown( 'device', 'visitors' ) );
		$this->assertEquals( [ 'Safari' => 2, 'Firefox' => 3 ], self::breakdown( 'browser' ) );
		$this->assertSame( [], Tables::rows( "SELECT * FROM {events} WHERE visitor <> '' OR traits IS NOT NULL" ) );
	}

	public static function agents() {
		return [
			[ 'Mozilla/5.0 (Windows NT 10.0) AppleWebKit/537.36 Chrome/140.0 Safari/537.36 Edg/140.0', 'desktop', 'Edge' ],
			[ 'Mozilla/5.0 (Linux; Android 14; SM-X710) AppleWebKit/537.36 SamsungBrowser/27.0 Chrome/125.0 Safari/537.36', 'tablet', 'Samsung Internet' ],
			[ 'Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Chrome/140.0 Mobile Safari/537.36', 'phone', 'Chrome' ],
			[ 'Mozilla/5.0 (iPad; CPU OS 18_0 like Mac OS X) AppleWebKit/605.1.15 CriOS/140.0 Mobile/15E148 Safari/604.1', 'tablet', 'Chrome' ],
			[ 'Mozilla/5.0 (Android 14; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0', 'phone', 'Firefox' ],
			[ 'Mozilla/5.0 (X11)', 'desktop', '(other)' ],
		];
	}

	#[DataProvider( 'agents' )]
	public function test_user_agent( $agent, $device, $browser ) {
		$this->assertSame( compact( 'device', 'browser' ), Traits::of_agent( $agent ) );
	}

	public function test_the_salt_is_destroyed_each_day() {
		$yesterday = time() - DAY_IN_SECONDS;
		$hash      = Visitor::hash( self::BROWSER, $yesterday );
		$salt      = Visitor::salt( $yesterday );
		$this->assertSame( $hash, Visitor::hash( self::BROWSER, $yesterday ) );
		Upkeep::run();
		$this->assertStringNotContainsString( $salt, self::stored() );
		$this->assertNotSame( $hash, Visitor::hash( self::BROWSER, time() ) );
	}

	public function test_cooldowns_hold_for_a_page_load_and_not_for_an_address() {
		$view = fn ( $id, $session = null ) => $this->counted( $this->event( array_filter( compact( 'id' ) ) + [ 'interaction_type' => 'view', 'session_id' => $session ] ) );
		$this->assertSame( [ 1, 0, 1, 1 ], [ $view( 'a.1' ), $view( 'a.2' ), $view( 'b.1' ), $view( 'c.1' ) ] );
		$this->assertSame( [ 1, 0 ], [ $view( 'd.1', 'ep-sess-1' ), $view( 'e.1', 'ep-sess-1' ) ] );
		$this->assertSame( [ 1, 0 ], [ $view( null ), $view( null ) ] );
		$this->assertSame( 1, $this->counted( $this->event( [ 'id' => 'a.3', 'session_id' => null ] ) ) );
	}

	public function test_a_late_batch_is_judged_by_when_its_events_happened() {
		$clicks = fn ( ...$times ) => $this->counted( [ 'events' => array_map( fn ( $time ) => $this->event( [ 'id' => 'a.' . (int) $time, 'time' => $time, 'session_id' => 'ep-sess-1' ] ), $times ) ] );
		$this->assertSame( 3, $clicks( 900.4, 2950, 7000 ) );
		$this->assertSame( 1, $clicks( 900.4, 2950, 7000, 9000 ), 'A retry adds only what is new.' );
		$this->assertSame( 0, $clicks( 950, 3100 ), 'Too soon after stored ones.' );
		$this->assertSame( 1, $clicks( 20_900, 20_950, 21_100 ), 'Too soon after one of the same batch.' );
		$this->assertSame( 1, $clicks( 5000 ), 'Overtaken by later ones.' );
	}

	public function test_a_cooldown_ends() {
		$click = fn ( $id ) => $this->counted( $this->event( [ 'id' => $id, 'session_id' => null ] ) );
		$click( 'a.1' );
		usleep( 1_010_000 );
		$this->assertSame( 1, $click( 'a.2' ) );
	}

	public static function forwarded() {
		return [
			[ '', '203.0.113.9', '192.0.2.1' ],
			[ '192.0.2.2', '203.0.113.9', '192.0.2.1' ],
			[ '192.0.2.1', '198.51.100.1, 203.0.113.9', '203.0.113.9' ],
			[ " 192.0.2.0 / 31;\n203.0.113.8/29,", '10.0.0.1,198.51.100.1:4711 , 203.0.113.9', '198.51.100.1' ],
			[ '192.0.2.2/31', '203.0.113.9', '192.0.2.1' ],
			[ '192.0.2.1 2001:DB8::/32', '[2001:db9::1]:443, 2001:db8::5', '2001:db9::1' ],
			[ '192.0.2.1', 'unknown', '192.0.2.1' ],
			[ '192.0.2.1', '', '192.0.2.1' ],
		];
	}

	#[DataProvider( 'forwarded' )]
	public function test_forwarded_for_counts_only_from_a_trusted_proxy( $proxies, $header, $address ) {
		$this->set( [ 'trusted_proxies' => $proxies ] );
		$_SERVER['HTTP_X_FORWARDED_FOR'] = $header;
		$this->assertSame( $address, Client::address() );
	}

	public function test_a_wrong_proxy_or_lookup_address_is_named_and_not_saved() {
		$this->log_in( 'administrator' );
		$save = fn ( $settings ) => self::rest( 'POST', '/wp/v2/settings', [ 'vitrine_settings' => $settings ] );
		$this->assertStringContainsString( '“10.0.0.0/33”', $save( [ 'trusted_proxies' => '10.0.0.1, 10.0.0.0/33' ] )->get_data()['message'] );
		$this->assertSame( 400, $save( [ 'geolocation_url' => 'javascript:alert(1)' ] )->get_status() );
		$this->assertSame( 400, $save( [ 'trusted_proxies' => [ 'a' ] ] )->get_status() );
		$this->assertSame( '', Settings::get()['trusted_proxies'] );
		$this->assertSame( 200, $save( [ 'trusted_proxies' => '10.0.0.0/8' ] )->get_status() );
	}

	private function tell( $path, array $fields = [], array $headers = [] ) {
		$request = new WP_REST_Request( 'POST', "/vitrine/v1/analytics/$path" );
		$request->set_headers( $headers + [ 'User-Agent' => self::BROWSER ] );
		$request->set_body( wp_json_encode( $fields + [ 'user_id' => self::USER, 'session_id' => 'ep-sess-aaaaaaaa', 'browser_fingerprint' => 'f00d', 'city' => 'München', 'language' => 'de', 'screen_resolution' => '412x915' ] ) );
		return rest_do_request( $request )->get_status();
	}

	public function test_a_browser_record_needs_the_owners_switch_and_no_privacy_signal() {
		$this->tell( 'browser-info' );
		$this->set( [ 'identified' => true ] );
		$this->tell( 'browser-info', [], [ 'Sec-GPC' => '1' ] );
		$this->assertSame( [ 400, 413 ], [ $this->tell( 'browser-info', [ 'user_id' => "x' OR 1" ] ), $this->tell( 'browser-info', [ 'city' => str_repeat( 'a', 9000 ) ] ) ] );
		$this->assertNull( self::overview()['identified'] );
		$this->assertStringNotContainsString( 'f00d"', stripslashes( self::stored() ) );
	}

	public function test_sessions_are_new_or_returning_and_a_visitor_can_be_forgotten() {
		$this->set( [ 'identified' => true ] );
		$this->tell( 'browser-info' );
		$this->tell( 'browser-info' );
		$this->tell( 'browser-info', [ 'session_id' => 'ep-sess-bbbbbbbb', 'city' => 'Munchen' ] );
		$report = self::overview()['identified'];
		$this->assertEquals( [ 'new' => 1, 'returning' => 1 ], $report['sessions'] );
		$this->assertEquals( [ 'München' => 1, 'Munchen' => 1 ], array_column( $report['city'], 'sessions', 'name' ) );

		$this->assertStringContainsString( self::USER, self::stored() );
		$this->tell( 'forget' );
		$this->assertDoesNotMatchRegularExpression( '/ep-user|ep-sess/', self::stored() );
	}

	public function test_export_and_erasure_find_the_records_of_an_account() {
		$this->set( [ 'identified' => true ] );
		$this->tell( 'browser-info', [ 'user_id' => 'ep-user-somebodyelse' ] );
		$_SERVER['REQUEST_METHOD'] = 'POST';

		$user                        = wp_insert_user( [ 'user_login' => 'reader', 'user_pass' => 'password', 'user_email' => 'reader@example.com' ] );
		$_COOKIE[ LOGGED_IN_COOKIE ] = wp_generate_auth_cookie( $user, time() + 600, 'logged_in' );
		$this->tell( 'browser-info' );
		$_COOKIE = [];
		$this->tell( 'browser-info' );

		$export = apply_filters( 'wp_privacy_personal_data_exporters', [] )['vitrine-visitors']['callback'];
		$this->assertSame( [], $export( 'nobody@example.com' )['data'] );
		$values = array_column( $export( ' Reader@Example.com' )['data'][0]['data'], 'value', 'name' );
		$this->assertSame( [ self::USER, 'f00d', 'München' ], [ $values['Visitor ID'], $values['Browser fingerprint'], $values['City'] ] );
		$this->assertSame( [ false, true ], [ Privacy::erase( 'nobody@example.com' )['items_removed'], Privacy::erase( 'reader@example.com' )['items_removed'] ] );
		$this->assertSame( [ [ 'user_id' => 'ep-user-somebodyelse' ] ], Tables::rows( 'SELECT user_id FROM {visitors}' ) );

		Tables::run( 'UPDATE {visitors} SET seen_at = ?', time() - 91 * DAY_IN_SECONDS );
		Upkeep::run();
		$this->assertSame( [], Tables::rows( 'SELECT user_id FROM {visitors}' ) );
	}
}
