<?php
namespace Vitrine\Tests;

use Vitrine\Assets;
use Vitrine\Embeds\Records;
use Vitrine\Embeds\Source;
use Vitrine\Migrations;
use Vitrine\Settings;
use WP_Error;
use WP_HTML_Tag_Processor;
use WP_Query;
use WP_REST_Request;

/** Each test starts with empty tables, inside a transaction that is rolled back. */
abstract class TestCase extends \PHPUnit\Framework\TestCase {

	protected const VIDEO = 'https://www.youtube.com/watch?v=aqz-KE-bpKQ';

	/** Outside addresses that WordPress asked for. */
	protected array $calls = [];
	private array $hooks;

	protected function setUp(): void {
		global $wpdb, $wp_filter;
		$this->hooks = array_map( fn ( $hook ) => clone $hook, $wp_filter );
		$wpdb->query( 'START TRANSACTION' );
		foreach ( Migrations::tables() as $table ) {
			$wpdb->query( $wpdb->prepare( 'DELETE FROM %i', $table ) );
		}
		add_filter(
			'pre_http_request',
			function ( $response, $args, $url ) {
				if ( ! str_starts_with( $url, VITRINE_STAND_INS ) ) {
					$this->calls[] = $url;
				}
				return $response;
			},
			1,
			3
		);
		$this->new_request();
	}

	protected function tearDown(): void {
		global $wpdb, $wp_filter;
		$wpdb->query( 'ROLLBACK' );
		$wp_filter = $this->hooks;
		wp_set_current_user( 0 );
	}

	protected function new_request() {
		wp_cache_flush();
		$GLOBALS['wp_query']     = new WP_Query();
		$GLOBALS['wp_the_query'] = $GLOBALS['wp_query'];
		$GLOBALS['post']         = null;
		$this->footer();
		wp_dequeue_style( 'vitrine-embed' );
	}

	/** The configuration that the page's footer would carry. */
	protected function footer() {
		ob_start();
		Assets::finish_page();
		return json_decode( preg_replace( '~</?script[^>]*>~', '', ob_get_clean() ), true );
	}

	protected function log_in( $role ) {
		wp_set_current_user( wp_insert_user( [ 'user_login' => uniqid( $role ), 'user_pass' => 'password', 'role' => $role ] ) );
	}

	protected function set( array $settings ) {
		update_option( Settings::OPTION, $settings + Settings::get() );
	}

	/** Cuts the site off from every provider, and returns what ends that. */
	protected function outage() {
		$down = fn () => new WP_Error( 'http_request_failed', 'Timed out.' );
		add_filter( 'pre_http_request', $down, 2 );
		return fn () => remove_filter( 'pre_http_request', $down, 2 );
	}

	protected static function block( $url, array $attributes = [] ) {
		return get_comment_delimited_block_content( 'vitrine/embed', [ 'url' => $url ] + $attributes, '' );
	}

	protected function publish( $content, array $fields = [] ) {
		return wp_insert_post( wp_slash( $fields + [ 'post_title' => 'A post', 'post_status' => 'publish', 'post_author' => get_current_user_id(), 'post_content' => $content ] ) );
	}

	/** A post from before the plugin was there. */
	protected function publish_unseen( $content ) {
		return wp_insert_post( wp_slash( [ 'post_title' => 'An old post', 'post_status' => 'publish', 'post_content' => $content ] ), false, false );
	}

	/** The content of a post, or of the posts of a query, as a new request would draw it. */
	protected function view( $query ) {
		$this->new_request();
		$this->calls = [];
		$GLOBALS['wp_query']->query( is_array( $query ) ? $query : [ 'p' => $query ] );
		ob_start();
		while ( have_posts() ) {
			the_post();
			the_content();
		}
		return ob_get_clean();
	}

	protected function show( $content ) {
		return $this->view( $this->publish( $content ) );
	}

	protected static function attribute( $html, $name, $query = [ 'class_name' => 'vitrine-embed' ] ) {
		$tags = new WP_HTML_Tag_Processor( $html );
		return $tags->next_tag( $query ) ? $tags->get_attribute( $name ) : null;
	}

	/** What the loader would be told to load. */
	protected static function options( $html ) {
		return json_decode( self::attribute( $html, 'data-options', [ 'tag_name' => 'template' ] ) ?? 'null', true );
	}

	protected static function record( $url ) {
		return Records::obtain( Source::read( $url ) );
	}

	protected static function rest( $method, $route, array $params = [] ) {
		$request = new WP_REST_Request( $method, $route );
		'GET' === $method ? $request->set_query_params( $params ) : $request->set_body_params( $params );
		return rest_do_request( $request );
	}
}
