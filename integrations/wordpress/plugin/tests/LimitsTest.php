<?php
namespace Vitrine\Tests;

use Vitrine\Dashboard\Recipients;
use Vitrine\Embeds\Attributes;
use Vitrine\Embeds\Links\PastedLink;
use Vitrine\Embeds\Lookup\Posters;
use Vitrine\Feeds\Failure;
use Vitrine\Feeds\Listing;
use Vitrine\Feeds\Problem;
use Vitrine\Feeds\Sources\Data;
use Vitrine\Forms\Definition;
use Vitrine\Gallery\Block as Gallery;
use Vitrine\Player\Options as Player;
use Vitrine\Support\Client;
use Vitrine\Support\RateLimit;
use WP_REST_Request;

require_once __DIR__ . '/Limits.php';

/** The sizes and rates that the docs state. */
final class LimitsTest extends FormCase {

	use Limits;

	protected function setUp(): void {
		parent::setUp();
		$this->log_in( 'administrator' );
	}

	private static function post( $route, $body, $size = 0 ) {
		$request = new WP_REST_Request( 'POST', "/vitrine/v1/$route" );
		$request->set_headers( [ 'Content-Type' => 'application/json', 'User-Agent' => 'Mozilla/5.0 Firefox/140.0' ] );
		$request->set_body( str_pad( wp_json_encode( $body ), $size ) );
		return rest_do_request( $request )->get_status();
	}

	public function test_embeds_and_players() {
		$files   = fn ( $count ) => self::many( $count, fn ( $n ) => [ 'src' => "https://files.example/$n-720.mp4" ] );
		$listed  = fn ( $name ) => fn ( $n ) => count( Player::read( new Attributes( [ $name => $files( $n ) ] ) )[ $name ] ) === $n;
		$lock    = [ 'attributes' => [ 'url' => 'vimeo.com/1', 'title' => '' ], 'password' => 'a' ];
		$picture = fn ( $height ) => "\x89PNG\r\n\x1a\n" . pack( 'Na4NNC5N', 13, 'IHDR', 5000, $height, 8, 2, 0, 0, 0, 0 );
		$poster  = function ( $bytes ) {
			$this->reply( $bytes );
			$stored = Posters::store( 'limit', [ 'https://files.example/a.png' ] );
			Posters::delete( 'limit' );
			return $stored;
		};
		$markup  = function ( $size ) {
			$html = str_pad( '<iframe src="https://w.soundcloud.com/player/"></iframe><p>', $size, 'a' );
			$this->reply( wp_json_encode( [ 'type' => 'rich', 'version' => '1.0', 'html' => $html ] ) );
			return ! self::rest( 'POST', '/vitrine/v1/embeds/preview', [ 'urls' => [ "https://soundcloud.com/a/$size" ] ] )->get_data()[0]['problem'];
		};
		$pdf     = wp_get_attachment_url( wp_insert_attachment( [ 'post_mime_type' => 'application/pdf' ], wp_upload_bits( 'limit.pdf', null, '%PDF' )['file'] ) );
		$page    = function ( $size ) use ( $pdf ) {
			$jpeg    = file_get_contents( get_attached_file( get_option( 'vitrine_demo_seeded' )['media:landscape-1.jpg'] ) );
			$request = new WP_REST_Request( 'POST', '/vitrine/v1/documents/poster' );
			$request->set_body_params( [ 'url' => $pdf ] );
			$request->set_file_params( [ 'picture' => [ 'tmp_name' => wp_upload_bits( 'limit.jpg', null, str_pad( $jpeg, $size ) )['file'] ] ] );
			return rest_do_request( $request )->get_data()['stored'] ?? false;
		};
		add_filter( 'wp_image_editors', '__return_empty_array' );
		$this->assert_limits(
			[
				'link'            => [ 2048, fn ( $n ) => PastedLink::read( str_pad( 'https://a.example/', $n, 'a' ) ) ],
				'pasted text'     => [ 8192, fn ( $n ) => PastedLink::read( str_pad( 'https://a.example/', $n ) ) ],
				'pixels'          => [ 4000, fn ( $n ) => ( new Attributes( [ 'height' => $n ] ) )->pixels( 'height' ) ],
				'captions'        => [ 100, $listed( 'captions' ) ],
				'qualities'       => [ 100, $listed( 'sources' ) ],
				'previews'        => [ 100, fn ( $n ) => 200 === self::post( 'embeds/preview', [ 'urls' => array_fill( 0, $n, 'no link' ) ] ) ],
				'lock password'   => [ 256, fn ( $n ) => 400 > self::post( 'locks', [ 'password' => str_repeat( 'é', $n ) ] + $lock ) ],
				'lock attributes' => [ 128 * 1024, fn ( $n ) => 400 > self::post( 'locks', [ 'attributes' => [ 'title' => str_repeat( 'a', $n - strlen( wp_json_encode( $lock['attributes'] ) ) ) ] + $lock['attributes'] ] + $lock ) ],
				'poster pixels'   => [ 5000, fn ( $n ) => $poster( $picture( $n ) ) ],
				'poster bytes'    => [ 5 * 1024 * 1024, fn ( $n ) => $poster( str_pad( $picture( 1 ), $n ) ) ],
				'PDF poster'      => [ 5 * 1024 * 1024, $page ],
				'zoom'            => [ 500, fn ( $n ) => self::options( $this->show( self::block( $pdf, [ 'start_zoom' => "$n%" ] ) ) )['document']['zoom'] ?? null ],
				'markup'          => [ 100 * 1024, $markup ],
			]
		);
	}

	public function test_galleries_feeds_and_filters() {
		$picture = get_option( 'vitrine_demo_seeded' )['media:landscape-1.jpg'];
		$filter  = function ( $count ) {
			$this->publish( '', [ 'tags_input' => self::many( $count, fn ( $n ) => "Tag $n" ) ] );
			return substr_count( do_blocks( '<!-- wp:query {"queryId":1,"query":{}} --><!-- wp:vitrine/loop-filter {"taxonomy":"post_tag"} /--><!-- /wp:query -->' ), 'Tag ' ) === $count;
		};
		$keeps   = function ( $count ) {
			$listing = new Listing( [], INF );
			self::many( $count, fn ( $id ) => $listing->add( [ 'id' => "$id" ] ) );
			return [ 500, Problem::Capped ] !== [ count( $listing->items ), $listing->notice ];
		};
		$reads   = function ( $size ) {
			$this->reply( str_pad( '{}', $size, ' ', STR_PAD_LEFT ) );
			try {
				return Data::get( 'https://files.example/feed', [], fn () => null );
			} catch ( Failure ) {
				return false;
			}
		};
		array_map( fn ( $tag ) => wp_delete_term( $tag->term_id, 'post_tag' ), get_tags() );
		$this->assert_limits(
			[
				'gallery' => [ 500, fn ( $n ) => Gallery::props( new Attributes( [ 'ids' => [ ...range( 9_000_002, 9_000_000 + $n ), $picture ] ] ) )['items'] ],
				'feed'    => [ 500, $keeps ],
				'reply'   => [ 4 * 1024 * 1024, $reads ],
				'terms'   => [ 100, $filter ],
			]
		);
	}

	public function test_analytics() {
		$event  = [ 'content_id' => 'a', 'interaction_type' => 'click' ];
		$nested = fn ( $levels ) => json_decode( str_repeat( '[', $levels ) . str_repeat( ']', $levels ) );
		$this->set( [ 'identified' => true ] );
		$this->assert_limits(
			[
				'bytes'      => [ 128 * 1024, fn ( $n ) => 200 === self::post( 'analytics/track', $event, $n ) ],
				'events'     => [ 100, fn ( $n ) => 200 === self::post( 'analytics/track', [ 'events' => array_fill( 0, $n, $event ) ] ) ],
				'nesting'    => [ 8, fn ( $n ) => 200 === self::post( 'analytics/track', $event + [ 'more' => $nested( $n - 1 ) ] ) ],
				'record'     => [ 8 * 1024, fn ( $n ) => 413 !== self::post( 'analytics/browser-info', [ 'user_id' => 'a' ], $n ) ],
				'years'      => [ 20, fn ( $n ) => 200 === self::rest( 'GET', '/vitrine/v1/analytics/embeds', [ 'from' => ( 2026 - $n ) . '-01-01', 'to' => '2025-12-31' ] )->get_status() ],
				'recipients' => [ 20, fn ( $n ) => is_array( Recipients::read( implode( ', ', self::many( $n, fn ( $id ) => "a$id@example.com" ) ) ) ) ],
				'page'       => [ 100, fn ( $n ) => 200 === self::rest( 'GET', '/vitrine/v1/analytics/embeds', [ 'per_page' => $n ] )->get_status() ],
			]
		);
	}

	public function test_forms() {
		$saves  = fn ( $items, $settings = [] ) => ! is_wp_error( Definition::insert( compact( 'items', 'settings' ) + [ 'title' => 'Limits' ] ) );
		$field  = fn ( $options ) => $saves( [ [ 'id' => 'first', 'type' => 'text' ], $options + [ 'id' => 'a', 'type' => 'text' ] ] );
		$rule   = [ 'field' => 'first', 'operator' => 'empty' ];
		$shown  = fn ( $groups ) => $field( [ 'conditions' => [ 'action' => 'show', 'groups' => $groups ] ] );
		$answer = fn ( $type ) => fn ( $n ) => self::submit( $this->form( [ [ 'id' => 'a', 'type' => $type ] ] ), [ 'a' => str_repeat( 'é', $n ) ] )['success'];
		$order  = $this->form( [ [ 'id' => 'a', 'type' => 'payment-single', 'price' => '1' ], [ 'id' => 'b', 'type' => 'payment-quantity', 'for' => 'a' ] ], [ 'payLater' => true ] );
		$this->assert_limits(
			[
				'fields'        => [ 1000, fn ( $n ) => $saves( self::many( $n, fn ( $id ) => [ 'id' => "f$id", 'type' => 'text' ] ) ) ],
				'pages'         => [ 100, fn ( $n ) => $saves( array_merge( ...self::many( $n, fn ( $id ) => [ [ 'type' => 'page' ], [ 'id' => "f$id", 'type' => 'text' ] ] ) ) ) ],
				'notifications' => [ 20, fn ( $n ) => $saves( [], [ 'notifications' => array_fill( 0, $n, [ 'to' => 'a@example.com' ] ) ] ) ],
				'choices'       => [ 1000, fn ( $n ) => $field( [ 'type' => 'select', 'choices' => self::many( $n, fn ( $id ) => [ 'value' => "$id" ] ) ] ) ],
				'groups'        => [ 100, fn ( $n ) => $shown( array_fill( 0, $n, [ $rule ] ) ) ],
				'conditions'    => [ 100, fn ( $n ) => $shown( [ array_fill( 0, $n, $rule ) ] ) ],
				'price'         => [ 999_999_999, fn ( $n ) => $field( [ 'type' => 'payment-single', 'price' => "$n" ] ) ],
				'quantity'      => [ 9999, fn ( $n ) => self::submit( $order, [ 'b' => "$n" ] )['success'] ],
				'line'          => [ 10_000, $answer( 'text' ) ],
				'textarea'      => [ 100_000, $answer( 'textarea' ) ],
				'import'        => [ 2 * 1024 * 1024, fn ( $n ) => 200 === self::post( 'forms/import', [ 'vitrine_form' => 1, 'title' => 'Large', 'items' => [] ], $n ) ],
			]
		);
	}

	public function test_calls_a_minute() {
		global $wpdb;
		$form = $this->form();
		$feed = 'https://www.youtube.com/playlist?list=PLsample0000000000';
		$this->set( [ 'identified' => true ] );
		$this->outage();
		[ $network, $user ] = [ Client::network(), get_current_user_id() ];

		$calls = [
			"form submit $network" => [ 1000, fn () => self::rest( 'POST', "/vitrine/v1/forms/$form/submit", [ 'vitrine' => [] ] )->get_status() ],
			"form token $network"  => [ 2000, fn () => self::post( "forms/$form/token", [] ) ],
			"form email $network"  => [ 1000, fn () => self::post( "forms/$form/email", [] ) ],
			"form coupon $network" => [ 60, fn () => self::post( "forms/$form/coupon", [] ) ],
			"track $network"       => [ 60_000, fn () => self::post( 'analytics/track', [ 'content_id' => 'a', 'interaction_type' => 'click' ] ) ],
			"feed $network"        => [ 3000, fn () => self::rest( 'GET', '/vitrine/v1/feeds/page', [ 'feed' => 'a' ] )->get_status() ],
			"identified $network"  => [ 3000, fn () => self::post( 'analytics/browser-info', [ 'user_id' => 'ep-user-aaaaaaaa' ] ) ],
			"preview $user"        => [ 1000, fn () => self::post( 'embeds/preview', [ 'urls' => [ self::VIDEO ], 'refresh' => true ] ) ],
			"feed preview $user"   => [ 120, fn () => self::post( 'feeds/preview', [ 'attributes' => [ 'url' => $feed ], 'refresh' => true ] ) ],
		];
		foreach ( $calls as $who => [ $limit, $call ] ) {
			$is_answered = function ( $nth ) use ( $wpdb, $who, $call ) {
				// Again if the minute ended meanwhile, which starts the allowance afresh.
				do {
					$minute = intdiv( time(), 60 );
					$wpdb->query( "DELETE FROM {$wpdb->prefix}vitrine_rates" );
					RateLimit::spend( $who, $nth - 1, 1 );
					$status = $call();
				} while ( intdiv( time(), 60 ) !== $minute );
				return 429 !== $status;
			};
			$this->assert_limits( [ $who => [ $limit, $is_answered ] ] );
		}
	}
}
