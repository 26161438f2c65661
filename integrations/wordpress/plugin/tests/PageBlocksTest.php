<?php
namespace Vitrine\Tests;

use Vitrine\LoopFilter\Choice;
use Vitrine\LoopFilter\Queries;
use Vitrine\Weather\Access;
use Vitrine\Weather\Place;
use Vitrine\Weather\Store;

final class PageBlocksTest extends TestCase {

	protected function tearDown(): void {
		$_GET = [];
		parent::tearDown();
	}

	private function titles( array $address ) {
		$_GET = $address;
		Queries::register();
		$html = do_blocks( '<!-- wp:query {"queryId":3,"query":{"perPage":9,"search":"Trip","orderBy":"title","order":"asc"}} --><div><!-- wp:vitrine/loop-filter /--><!-- wp:post-template --><!-- wp:post-title /--><!-- /wp:post-template --></div><!-- /wp:query -->' );
		preg_match_all( '/Trip (\w)/', $html, $found );
		return implode( '', $found[1] );
	}

	private function weather( $city, $signed = null ) {
		return self::rest( 'GET', '/vitrine/v1/weather', [ 'city' => $city, 'signature' => ( new Place( $signed ?? $city, '' ) )->signature() ] );
	}

	public function test_terms_are_read_as_the_package_reads_them() {
		foreach ( json_decode( file_get_contents( __DIR__ . '/../../../../packages/theme-kit/src/loop-filter/terms.cases.json' ), true ) as $case ) {
			$this->assertSame( [ 'terms' => $case['terms'], 'operator' => $case['operator'] ], (array) Choice::read( $case['value'] ) );
		}
	}

	public function test_an_address_only_narrows_a_loop() {
		$this->log_in( 'administrator' );
		foreach ( [ 'A' => [ 'x' ], 'B' => [ 'x', 'y' ], 'C' => [ 'y' ], 'D' => [] ] as $name => $tags ) {
			$this->publish( '', [ 'post_title' => "Trip $name", 'tags_input' => $tags ] );
		}
		$this->publish( '', [ 'post_title' => 'Trip P', 'tags_input' => [ 'x' ], 'post_status' => 'private' ] );
		wp_set_current_user( 0 );
		foreach ( [ 'x' => 'AB', 'x~y' => 'ABC', 'x y' => 'B', '!x' => 'CD', 'x!y' => 'D', 'none' => '', 'x+none' => '', '!none' => 'ABCD', '' => 'ABCD', "o'%" => '' ] as $value => $expected ) {
			$this->assertSame( $expected, $this->titles( [ 'e-filter-3-post_tag' => $value ] ), $value );
		}
		$this->assertSame( 'B', $this->titles( [ 'e-filter-3-post_tag' => [ 'x', 'y', [ 'nested' ], 'join' => 'AND' ] ] ) );
		$this->assertSame( 'ABCD', $this->titles( [ 'e-filter-3-nav_menu' => 'x', 'e-filter-33-post_tag' => 'x' ] ) );
	}

	public function test_an_accordion_inside_another_keeps_its_own_type() {
		$wrap = fn ( $type, $inside ) => "<!-- wp:vitrine/accordion {\"type\":\"$type\"} --><div><!-- wp:vitrine/accordion-item --><details><summary>Q</summary>$inside</details><!-- /wp:vitrine/accordion-item --></div><!-- /wp:vitrine/accordion -->";
		$this->assertMatchesRegularExpression( '~^<div><details name="[\w-]+" *><summary><h3 class="vitrine-accordion__heading">Q</h3></summary><div><details *><summary><h3~', do_blocks( $wrap( 'accordion', $wrap( 'toggle', '' ) ) ) );
	}

	public function test_an_accordion_drops_blank_items_names_the_rest_and_is_in_the_excerpt() {
		$item = fn ( $title, $inside ) => "<!-- wp:vitrine/accordion-item -->\n<details class=\"vitrine-accordion__item\"><summary class=\"vitrine-accordion__header\">$title</summary><div class=\"vitrine-accordion__panel\">$inside</div></details>\n<!-- /wp:vitrine/accordion-item -->";
		$text = fn ( $words ) => "<!-- wp:paragraph -->\n<p>$words</p>\n<!-- /wp:paragraph -->";
		$all  = '<!-- wp:vitrine/accordion --><div>' . $item( 'Dogs?', $text( 'On a lead.' ) ) . $item( '', $text( '' ) ) . $item( '', '<!-- wp:image --><figure><img src="a.jpg" alt=""></figure><!-- /wp:image -->' ) . $item( 'Cats?', $text( '' ) ) . '</div><!-- /wp:vitrine/accordion -->';
		preg_match_all( '~<summary.*?</summary>~', do_blocks( $all ), $found );
		$this->assertSame( [ 'Dogs?', 'Details', 'Cats?' ], array_map( 'wp_strip_all_tags', $found[0] ) );
		$this->assertSame( 'On a lead.', get_the_excerpt( $this->publish( $all ) ) );
	}

	public function test_weather_needs_the_owners_terms_and_a_signed_place() {
		Access::save( false, '' );
		$this->assertSame( 403, $this->weather( 'Lisbon' )->get_status() );
		$this->assertSame( 401, self::rest( 'POST', '/vitrine/v1/weather/access', [ 'free' => true ] )->get_status() );
		Access::save( true, '' );
		$this->assertSame( 401, $this->weather( 'München', 'Lisbon' )->get_status() );
		$this->assertStringNotContainsString( '°', $this->show( '<!-- wp:vitrine/weather {"city":"Lisbon"} /-->' ) );
		$this->assertSame( [], $this->calls );
		$this->assertSame( 404, $this->weather( 'Nowhere' )->get_status() );

		Access::save( false, 'wrong' );
		$this->assertStringContainsString( 'Check the key', $this->weather( 'Lisbon' )->get_data()['message'] );
		Access::save( false, " sample-weather-key\n" );
		$this->assertSame( 'Partly cloudy', $this->weather( 'Lisbon' )->get_data()['description'] );
	}

	public function test_weather_is_cached_and_bridges_an_outage_for_six_hours() {
		Access::save( true, '' );
		$first = $this->weather( 'Lisbon' )->get_data();
		$this->weather( 'Lisbon' );
		$this->assertCount( 2, $this->calls );

		$name = 'vitrine_weather_' . ( new Place( 'Lisbon', '' ) )->signature();
		set_transient( $name, [ 'time' => time() - HOUR_IN_SECONDS ] + get_transient( $name ) );
		$this->assertSame( $first, $this->weather( 'Lisbon' )->get_data() );
		$this->assertCount( 2, $this->calls );
		$job = wp_get_scheduled_event( Store::REFRESH, [ 'Lisbon', '' ] );
		do_action( $job->hook, ...$job->args );
		$this->assertGreaterThan( time() - MINUTE_IN_SECONDS, get_transient( $name )['time'] );

		$this->outage();
		set_transient( $name, [ 'time' => time() - HOUR_IN_SECONDS ] + get_transient( $name ) );
		$this->assertSame( $first, $this->weather( 'Lisbon' )->get_data() );
		set_transient( $name, [ 'time' => time() - 7 * HOUR_IN_SECONDS ] + get_transient( $name ) );
		$this->assertSame( 502, $this->weather( 'Lisbon' )->get_status() );
	}
}
