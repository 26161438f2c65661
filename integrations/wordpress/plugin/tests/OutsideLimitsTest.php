<?php
namespace Vitrine\Tests;

use Vitrine\Admin\HealthChecks;
use Vitrine\Embeds\Background;
use Vitrine\Embeds\Lookup\Lookup;
use Vitrine\Embeds\Problem;
use Vitrine\Embeds\Records;
use Vitrine\Embeds\Source;
use Vitrine\Feeds\Link;
use Vitrine\Feeds\Listing;
use Vitrine\Feeds\Sources\GooglePhotos;
use Vitrine\Feeds\Sources\Instagram;
use Vitrine\Feeds\Sources\OpenSea;
use Vitrine\Feeds\Store;
use Vitrine\Support\Http;

require_once __DIR__ . '/FeedCase.php';
require_once __DIR__ . '/Limits.php';

/** The stated limits on calls to outside services, and on what is kept of their answers. */
final class OutsideLimitsTest extends FeedCase {

	use Limits;

	/** A feed as its source reads it, without its pictures. */
	private static function listing( $source, $url ) {
		$listing = new Listing( [], INF );
		$source::read( Link::read( $url ), $listing );
		return $listing;
	}

	public function test_a_late_provider_is_given_up_and_the_save_leaves_the_rest_to_cron() {
		$timeouts = [];
		add_action(
			'http_api_debug',
			function ( $response, $context, $transport, $args ) use ( &$timeouts ) {
				$timeouts[] = is_wp_error( $response ) ? $args['timeout'] : null;
			},
			10,
			4
		);
		wp_unschedule_hook( Background::HOOK );
		$links = [ 'https://files.example.com/late/page', self::VIDEO ];
		$this->publish( self::block( $links[0] ) . self::block( $links[1] ) );
		$this->assertSame( [ 5 ], $timeouts );
		$this->assertSame( [ Problem::Unreachable, Problem::Pending ], array_map( fn ( $link ) => self::record( $link )->problem, $links ) );
		$this->assertNotFalse( wp_next_scheduled( Background::HOOK, [ 'soon' ] ) );
	}

	public function test_redirects_and_replies() {
		$channel = function ( $size ) {
			$this->reply( str_pad( '<link rel="canonical" href="https://www.youtube.com/channel/UC' . str_repeat( 'a', 22 ) . '">', $size, ' ', STR_PAD_LEFT ) );
			$record = self::record( "https://www.youtube.com/@films$size" );
			Lookup::refresh( $record );
			return ! $record->problem;
		};
		$this->assert_limits( [ 'redirects' => [ 3, fn ( $n ) => 200 === Http::get( "https://files.example.com/hops/$n" )->status ] ] );
		$this->assertSame( 302, Http::post( 'https://files.example.com/hops/1', '' )->status );
		$this->assert_limits(
			[
				'reply'        => [
					1024 * 1024,
					function ( $size ) {
						$this->reply( str_repeat( 'a', $size ) );
						return strlen( Http::get( 'https://files.example/' )->body ) === $size;
					},
				],
				'channel page' => [ 2 * 1024 * 1024, $channel ],
			]
		);
	}

	public function test_albums_hashtags_and_prices() {
		$this->assert_limits( [ 'hashtag' => [ 100, fn ( $n ) => count( self::listing( Instagram::class, "#busy$n" )->items ) === $n ] ] );

		$albums = array_map( fn ( $count ) => self::listing( GooglePhotos::class, "photos.app.goo.gl/walk$count" ), [ 300, 301 ] );
		$this->assertSame( [ [ 300, null ], [ 300, 'partial' ] ], array_map( fn ( $album ) => [ count( $album->items ), $album->notice?->value ], $albums ) );

		// The stand-in's listings have gaps, so these are answered here: item 0 is the dearest of all.
		$priced = function ( $listings ) {
			$page = function ( $response, $args, $url ) use ( $listings ) {
				if ( ! str_starts_with( $url, 'https://api.opensea.io/api/v2/listings/' ) ) {
					return $response;
				}
				parse_str( wp_parse_url( $url, PHP_URL_QUERY ), $query );
				$from  = (int) ( $query['next'] ?? 0 );
				$to    = min( $listings, $from + $query['limit'] );
				$offer = fn ( $place ) => [
					'price'         => [ 'current' => [ 'currency' => 'ETH', 'decimals' => 0, 'value' => "$place" ] ],
					'protocol_data' => [ 'parameters' => [ 'offer' => [ [ 'token' => '0x' . str_repeat( 'ab', 20 ), 'identifierOrCriteria' => (string) ( $listings - $place ) ] ] ] ],
				];
				return [ 'response' => [ 'code' => 200 ], 'headers' => [], 'body' => wp_json_encode( [ 'listings' => array_map( $offer, range( $from + 1, $to ) ), 'next' => $to < $listings ? "$to" : null ] ) ];
			};
			add_filter( 'pre_http_request', $page, 2, 3 );
			return array_column( self::listing( OpenSea::class, 'opensea.io/collection/art1' )->items, 'price' );
		};
		$this->assert_limits( [ 'listings' => [ 1000, $priced ] ] );
	}

	public function test_waits_between_tries() {
		$start  = time();
		$record = self::record( self::VIDEO );
		Lookup::refresh( $record );
		$this->assertSame( 14, intdiv( $record->refresh_at - $start, DAY_IN_SECONDS ) );

		$this->outage();
		$minutes = function () {
			$before = time();
			return intdiv( self::fetch( '@down' )->refresh_at - $before, MINUTE_IN_SECONDS );
		};
		$this->assertSame( [ 10, 20, 40, 80, 160, 320, 360, 360 ], self::many( 8, $minutes ) );

		add_filter( 'pre_http_request', fn () => [ 'response' => [ 'code' => 429 ], 'body' => '{}', 'headers' => [ 'retry-after' => (string) ( 2 * DAY_IN_SECONDS ) ] ], 3 );
		$this->assertEqualsWithDelta( time() + DAY_IN_SECONDS, self::fetch( 'opensea.io/collection/art' )->refresh_at, 60 );
	}

	public function test_an_unused_link_is_forgotten_after_three_months() {
		$stays = function ( $time ) {
			$record             = self::record( self::VIDEO );
			$record->checked_at = $time;
			Records::save( $record );
			Records::prune();
			return Records::find( Source::read( self::VIDEO ) );
		};
		$this->assert_ages( [ 'link' => [ 90 * DAY_IN_SECONDS, $stays ] ] );
	}

	public function test_site_health_names_ten_feeds() {
		$this->outage();
		foreach ( range( 1, 11 ) as $number ) {
			$this->publish( self::feed_block( "@down$number" ) );
		}
		$this->assertSame( [ 11, 10 ], [ count( Store::failing( 100 ) ), substr_count( HealthChecks::feeds()['description'], '<strong>' ) ] );
	}
}
