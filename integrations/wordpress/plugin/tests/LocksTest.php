<?php
namespace Vitrine\Tests;

use PHPUnit\Framework\Attributes\DataProvider;
use Vitrine\Locks\FileRoute;
use Vitrine\Locks\Store;
use Vitrine\Locks\Vault;

final class LocksTest extends TestCase {

	private const PASSWORD = 'Öpen sesame';

	private array $uploads = [];

	protected function setUp(): void {
		parent::setUp();
		$this->log_in( 'author' );
		$_SERVER['REMOTE_ADDR'] = '192.0.2.1';
	}

	protected function tearDown(): void {
		array_map( fn ( $id ) => wp_delete_attachment( $id, true ), $this->uploads );
		parent::tearDown();
	}

	private function upload( $name = 'brochure.pdf' ) {
		array_map( fn ( $part ) => require_once ABSPATH . "wp-admin/includes/$part.php", [ 'file', 'image', 'media' ] );
		$copy = wp_tempnam();
		copy( get_attached_file( get_option( 'vitrine_demo_seeded' )[ "media:$name" ] ), $copy );
		$this->uploads[] = media_handle_sideload( [ 'name' => "secret-$name", 'tmp_name' => $copy ] );
		return end( $this->uploads );
	}

	private function lock( $attributes, $fields = [ 'password' => self::PASSWORD ] ) {
		$response = self::rest( 'POST', '/vitrine/v1/locks', $fields + [ 'attributes' => is_array( $attributes ) ? $attributes : [ 'url' => $attributes ] ] );
		return $response->get_data()['id'] ?? $response->get_status();
	}

	/** Publishes a lock, and gives what an anonymous visitor's page would send to open it. */
	private function gate( $id, $fields = [] ) {
		$post = $this->publish( self::block( '', [ 'locked' => $id ] ), $fields );
		wp_set_current_user( 0 );
		return [ 'client_id' => Store::find( $id )->reference( $post ), 'post_id' => $post ];
	}

	private static function unlock( $gate, $proof = [ 'password' => self::PASSWORD ] ) {
		$response = self::rest( 'POST', '/vitrine/v1/unlock', $gate + $proof );
		return [ 'status' => $response->get_status() ] + $response->get_data();
	}

	public static function places() {
		return [ [ 'page' ], [ 'rest' ], [ 'feed' ], [ 'excerpt' ], [ 'search' ], [ 'stored' ], [ 'tracker' ] ];
	}

	#[DataProvider( 'places' )]
	public function test_nothing_of_it_shows_before_it_is_unlocked( $place ) {
		$file   = wp_get_attachment_url( $this->upload() );
		$poster = wp_get_attachment_url( $this->upload( 'brochure.jpg' ) );
		$ids    = [ $this->lock( [ 'url' => $file, 'poster_thumbnail' => $poster, 'title' => 'A secret', 'caption' => 'Also secret' ] ), $this->lock( 'youtu.be/secret00000', [ 'access' => 'login' ] ) ];
		// Drawn for its author, as a search index or an excerpt cache would have it.
		$post = $this->publish( 'Words. ' . self::block( '', [ 'locked' => $ids[0] ] ) . "[vitrine locked=\"$ids[1]\"] More." );
		$html = $this->view( $post );
		$this->assertSame( 2, substr_count( $html, 'data-vitrine="gate"' ) );
		wp_set_current_user( 0 );

		$public = match ( $place ) {
			'page'    => $html,
			'rest'    => array_map( fn ( $route ) => rest_get_server()->response_to_data( self::rest( 'GET', $route, [ 'per_page' => 100 ] ), true ), [ "/wp/v2/posts/$post", '/wp/v2/media', "/wp/v2/media/{$this->uploads[0]}", "/wp/v2/media/{$this->uploads[1]}", '/vitrine/v1/locks', "/vitrine/v1/locks/$ids[0]", '/vitrine/v1/analytics/embeds' ] ),
			'feed'    => $this->view( [ 'p' => $post, 'feed' => 'rss2' ] ),
			'excerpt' => get_the_excerpt( $post ),
			'search'  => [ get_posts( [ 's' => 'secret', 'post_type' => 'any' ] ), self::rest( 'GET', '/wp/v2/search', [ 'search' => 'secret' ] )->get_data(), self::rest( 'GET', '/wp/v2/media', [ 'search' => 'secret' ] )->get_data() ],
			'stored'  => [ get_post( $post ), get_post_meta( $post ) ],
			'tracker' => [ $this->view( $post ), $this->footer() ],
		};
		$this->assertDoesNotMatchRegularExpression( '/secret|sesame|youtube|ep-pdf|data-embed|\$wp\$/i', wp_json_encode( $public ) );
	}

	public function test_the_password_is_hashed_and_opens_with_stray_spaces() {
		global $wpdb;
		$gate = $this->gate( $this->lock( [ 'url' => self::VIDEO, 'caption' => 'Ours<script>alert(1)</script>' ] ) );
		$this->assertStringNotContainsString( 'sesame', wp_json_encode( $wpdb->get_results( 'SELECT * FROM wp_vitrine_locks' ) ) );
		$this->assertSame( [ 'status' => 200, 'success' => true ], self::unlock( $gate, [ 'password' => 'öpen sesame' ] ) );
		$this->assertSame( [ 'status' => 200, 'success' => true ], self::unlock( $gate, [] ) );

		$html = self::unlock( $gate, [ 'password' => " \u{a0}" . self::PASSWORD . "\n" ] )['embedHtml'];
		$this->assertSame( self::VIDEO, self::attribute( $html, 'data-embed-url' ) );
		$this->assertStringNotContainsString( '<script', $html );
		$event = [ 'content_id' => self::attribute( $html, 'data-source-id' ), 'post_id' => $gate['post_id'], 'interaction_type' => 'click' ];
		$this->assertSame( 1, \Vitrine\Analytics\Events::store( [ $event ] ) );
	}

	public function test_a_token_lasts_until_it_expires_or_the_password_changes() {
		$author = get_current_user_id();
		$id     = $this->lock( self::VIDEO );
		$gate   = $this->gate( $id );
		$opens  = fn ( $token ) => isset( self::unlock( $gate, [ 'token' => $token ] )['embedHtml'] );
		$token  = self::unlock( $gate )['token'];
		$this->assertSame( [ true, false, false ], [ $opens( $token ), $opens( "9$token" ), $opens( Store::find( $id )->token( time() - 1 ) ) ] );

		wp_set_current_user( $author );
		self::rest( 'POST', "/vitrine/v1/locks/$id", [ 'password' => '', 'attributes' => [ 'url' => self::VIDEO, 'title' => 'New' ] ] );
		$this->assertTrue( $opens( $token ) );
		self::rest( 'POST', "/vitrine/v1/locks/$id", [ 'password' => 'another' ] );
		$this->assertFalse( $opens( $token ) );
	}

	public function test_wrong_passwords_are_throttled_by_network_and_right_ones_are_not() {
		add_filter( 'wp_hash_password_options', fn () => [ 'cost' => 4 ] );
		$gate     = $this->gate( $this->lock( self::VIDEO ) );
		$statuses = fn ( $count, $password ) => array_unique( array_map( fn () => self::unlock( $gate, [ 'password' => $password ] )['status'], range( 1, $count ) ) );
		$this->assertSame( [ 200 ], $statuses( 25, self::PASSWORD ) );

		$_SERVER['REMOTE_ADDR'] = '2001:db8::1';
		// More than two windows' worth, in case one ends meanwhile.
		$this->assertSame( [ 200, 429 ], array_values( $statuses( 21, 'guess' ) ) );
		$_SERVER['REMOTE_ADDR'] = '2001:db8::2';
		$this->assertSame( [ 429 ], $statuses( 1, self::PASSWORD ) );
		$_SERVER['REMOTE_ADDR'] = '192.0.2.1';
		$this->assertSame( [ 200 ], $statuses( 1, self::PASSWORD ) );
	}

	public function test_the_posts_own_status_and_password_are_honoured() {
		$author = get_current_user_id();
		$id     = $this->lock( self::VIDEO );
		$open   = $this->gate( $id );
		foreach ( [ [ 'post_status' => 'draft' ], [ 'post_status' => 'private' ], [ 'post_status' => 'trash' ], [ 'post_password' => 'x' ] ] as $fields ) {
			$gate = $this->gate( $id, $fields + [ 'post_author' => $author ] );
			$this->assertSame( 404, self::unlock( $gate )['status'] );
			$this->assertSame( 404, self::unlock( [ 'post_id' => $open['post_id'] ] + $gate )['status'] );
			$this->assertSame( 404, self::unlock( [ 'post_id' => 0 ] + $gate )['status'] );
		}
		$private = $this->gate( $id, [ 'post_status' => 'private', 'post_author' => $author ] );
		wp_set_current_user( $author );
		$this->assertArrayHasKey( 'embedHtml', self::unlock( $private ) );
		$this->assertSame( $open['client_id'], self::options( $this->view( $open['post_id'] ) )['clientId'] );
	}

	public function test_login_and_roles() {
		$ids   = [ $this->lock( self::VIDEO, [ 'access' => 'login' ] ), $this->lock( self::VIDEO, [ 'access' => 'roles', 'roles' => [ 'contributor' ], 'password' => self::PASSWORD ] ) ];
		$gates = array_map( fn ( $id ) => $this->gate( $id ), $ids );
		$opens = fn () => array_map( fn ( $gate ) => isset( self::unlock( $gate )['embedHtml'] ), $gates );
		$this->assertSame( [ false, false ], $opens() );
		foreach ( [ 'subscriber' => false, 'contributor' => true, 'editor' => true ] as $role => $admitted ) {
			$this->log_in( $role );
			$this->assertSame( [ true, $admitted ], $opens() );
		}
	}

	public function test_files_leave_their_addresses_and_return_when_no_lock_holds_them() {
		[ $pdf, $picture ] = [ $this->upload(), $this->upload( 'brochure.jpg' ) ];
		$files             = fn () => glob( dirname( get_attached_file( $pdf ) ) . '/secret-*' );
		$before            = $files();
		$this->assertGreaterThan( 2, count( $before ) );

		$first  = $this->lock( [ 'url' => (string) $pdf, 'poster_thumbnail' => wp_get_attachment_image_url( $picture, 'medium' ) ] );
		$second = $this->lock( strtr( wp_get_attachment_url( $pdf ), [ 'http:' => 'https:' ] ) . '#page=2' );
		$this->assertSame( [ [], 'private' ], [ $files(), get_post_status( $pdf ) ] );
		$this->assertStringContainsString( 'Require all denied', file_get_contents( wp_get_upload_dir()['basedir'] . '/vitrine/locked/.htaccess' ) );
		$this->assertSame( 'secret-brochure-1.pdf', wp_unique_filename( dirname( get_attached_file( $pdf ) ), 'secret-brochure.pdf' ) );
		wp_update_post( [ 'ID' => $pdf, 'post_status' => 'inherit' ] );
		$this->assertSame( 'private', get_post_status( $pdf ) );

		$author = get_current_user_id();
		$gate   = $this->gate( $first );
		$html   = self::unlock( $gate )['embedHtml'];
		$this->assertStringContainsString( "/vitrine/v1/files/$pdf/", self::options( $html )['document']['url'] );
		$this->assertStringContainsString( "/vitrine/v1/files/$picture/", self::attribute( $html, 'src', [ 'tag_name' => 'img' ] ) );
		$this->assertStringNotContainsString( 'vitrine/locked', $html );

		wp_set_current_user( $author );
		self::rest( 'DELETE', "/vitrine/v1/locks/$second" );
		$this->assertSame( [], $files() );
		self::rest( 'POST', "/vitrine/v1/locks/$first", [ 'access' => 'none' ] );
		$this->assertSame( [ $before, 'publish' ], [ $files(), get_post_status( $pdf ) ] );
		$this->assertSame( wp_get_attachment_url( $pdf ), self::options( $this->view( $gate['post_id'] ) )['document']['url'] );
	}

	public function test_a_file_whose_place_was_taken_stays_locked() {
		$pdf = $this->upload();
		$id  = $this->lock( wp_get_attachment_url( $pdf ) );
		file_put_contents( get_attached_file( $pdf ), 'Another' );
		$this->assertSame( 500, self::rest( 'POST', "/vitrine/v1/locks/$id", [ 'access' => 'none' ] )->get_status() );
		$this->assertSame( 500, self::rest( 'DELETE', "/vitrine/v1/locks/$id" )->get_status() );
		$this->assertSame( [ 'password', 'Another' ], [ Store::find( $id )->access, file_get_contents( get_attached_file( $pdf ) ) ] );
		$path = Vault::path( $pdf, 'secret-brochure.pdf' );
		$this->assertFileExists( $path );
		wp_delete_attachment( $pdf, true );
		$this->assertDirectoryDoesNotExist( dirname( $path ) );
	}

	public function test_nobody_takes_or_reads_anothers_file_or_lock() {
		[ $open, $held ] = [ $this->upload(), $this->upload( 'one-day.mp3' ) ];
		$id              = $this->lock( wp_get_attachment_url( $held ) );
		foreach ( [ 'author', 'contributor', 'subscriber' ] as $role ) {
			$this->log_in( $role );
			$this->assertSame( [ 403, 403 ], [ $this->lock( wp_get_attachment_url( $open ) ), $this->lock( [ 'url' => self::VIDEO, 'chapters' => wp_get_attachment_url( $held ) ] ) ] );
			foreach ( [ 'GET', 'POST', 'DELETE' ] as $method ) {
				$this->assertSame( 403, self::rest( $method, "/vitrine/v1/locks/$id", [ 'access' => 'none' ] )->get_status() );
			}
		}
		$this->assertFileExists( get_attached_file( $open ) );
	}

	public function test_a_contributor_cannot_change_a_lock_that_is_published() {
		$this->log_in( 'contributor' );
		$id     = $this->lock( self::VIDEO );
		$post   = $this->publish( self::block( '', [ 'locked' => $id ] ), [ 'post_status' => 'pending' ] );
		$status = fn ( $method ) => self::rest( $method, "/vitrine/v1/locks/$id", [ 'password' => 'new' ] )->get_status();
		$this->assertSame( 200, $status( 'POST' ) );
		wp_publish_post( $post );
		$this->assertSame( [ 200, 403, 403 ], array_map( $status, [ 'GET', 'POST', 'DELETE' ] ) );

		$listed = fn () => array_column( self::rest( 'GET', '/vitrine/v1/locks' )->get_data()['items'], 'id' );
		$this->assertSame( [ $id ], $listed() );
		$this->log_in( 'author' );
		$this->assertSame( [], $listed() );
	}

	public function test_a_locked_attachment_leaves_its_post_and_returns_as_it_was() {
		$pdf    = $this->upload();
		$parent = $this->publish( '' );
		wp_update_post( [ 'ID' => $pdf, 'post_parent' => $parent, 'post_status' => 'private' ] );
		wp_update_attachment_metadata( $pdf, [ 'sizes' => [ 'full' => [ 'file' => 'page.jpg', 'width' => 9, 'height' => 9 ] ] ] );
		$this->assertArrayHasKey( 'sizes', wp_prepare_attachment_for_js( $pdf ) );
		$author = get_current_user_id();
		$id     = $this->lock( wp_get_attachment_url( $pdf ) );
		$this->assertSame( 0, wp_get_post_parent_id( $pdf ) );
		$this->assertArrayNotHasKey( 'sizes', wp_prepare_attachment_for_js( $pdf ) );
		$this->log_in( 'author' );
		$this->assertNull( wp_prepare_attachment_for_js( $pdf ) );

		wp_set_current_user( $author );
		self::rest( 'DELETE', "/vitrine/v1/locks/$id" );
		$this->assertSame( [ $parent, 'private' ], [ wp_get_post_parent_id( $pdf ), get_post_status( $pdf ) ] );
	}

	public function test_a_poster_that_is_drawn_for_a_locked_pdf_is_locked_from_the_start() {
		$pdf     = $this->upload();
		$id      = $this->lock( wp_get_attachment_url( $pdf ) );
		$request = new \WP_REST_Request( 'POST', '/vitrine/v1/documents/poster' );
		$request->set_body_params( [ 'url' => wp_get_attachment_url( $pdf ) ] );
		$store = function ( $name ) use ( $request ) {
			$request->set_file_params( [ 'picture' => [ 'tmp_name' => get_attached_file( get_option( 'vitrine_demo_seeded' )[ "media:$name" ] ) ] ] );
			return rest_do_request( $request )->get_data();
		};
		$this->assertSame( 'vitrine_invalid', $store( 'one-day-en.vtt' )['code'] );
		$this->assertSame( [ 'stored' => true ], $store( 'brochure.jpg' ) );
		$this->assertSame( [], glob( dirname( get_attached_file( $pdf ) ) . '/secret-*' ) );
		$this->assertStringEndsWith( '/secret-brochure-pdf.jpg/get', self::rest( 'GET', "/vitrine/v1/locks/$id" )->get_data()['embed']['poster'] );
		$this->log_in( 'author' );
		$this->assertSame( [ 'stored' => false ], $store( 'brochure.jpg' ) );
	}

	public function test_a_lock_that_would_not_work_is_refused() {
		$this->assertSame(
			[ 400, 400, 400, 400 ],
			[ $this->lock( self::VIDEO, [ 'password' => '  ' ] ), $this->lock( 'javascript:alert(1)' ), $this->lock( self::VIDEO, [ 'access' => 'roles' ] ), $this->lock( [ 'url' => self::VIDEO, 'title' => str_repeat( 'x', 200_000 ) ] ) ]
		);
	}

	public function test_the_editor_is_told_which_posts_would_lose_a_file() {
		[ $pdf, $picture ] = [ $this->upload(), $this->upload( 'brochure.jpg' ) ];
		$link              = '<a href="' . wp_get_attachment_url( $pdf ) . '">Read</a>';
		$own               = $this->publish( $link );
		$this->publish( $link, [ 'post_title' => 'Links to it' ] );
		$this->publish( $link, [ 'post_title' => 'Hidden', 'post_status' => 'private', 'post_author' => 1 ] );
		$this->publish( "[gallery ids=\"1,$picture\"]", [ 'post_title' => 'A gallery' ] );
		$this->publish( '<img src="' . wp_get_attachment_image_url( $picture, 'medium' ) . '">', [ 'post_title' => 'A size' ] );
		$this->publish( "[gallery ids=\"{$picture}0\"] secret-brochure", [ 'post_title' => 'Unrelated' ] );
		set_post_thumbnail( $this->publish( '', [ 'post_title' => 'Features it' ] ), $picture );
		$this->assertEqualsCanonicalizing(
			[ 'files' => [ 'secret-brochure.pdf', 'secret-brochure.jpg' ], 'posts' => [ 'Links to it', 'A post that you cannot see', 'Features it', 'A gallery', 'A size' ] ],
			self::rest( 'POST', '/vitrine/v1/locks/check', [ 'post_id' => $own, 'attributes' => [ 'url' => wp_get_attachment_url( $pdf ), 'poster_thumbnail' => wp_get_attachment_url( $picture ) ] ] )->get_data()
		);
	}

	public function test_a_password_in_a_shortcode_or_a_lock_that_is_gone_shows_nothing() {
		$post = $this->publish( '[vitrine password="x"]' . self::VIDEO . "[/vitrine][vitrine pass='a]b']" . self::VIDEO . '[/vitrine][vitrine password: x]' . self::VIDEO . '[/vitrine][vitrine locked="0123456789abcdef0123"]' );
		$this->assertSame( 4, substr_count( $this->view( $post ), 'Only editors see this' ) );
		wp_set_current_user( 0 );
		$this->assertSame( '', trim( wp_strip_all_tags( $this->view( $post ) ) ) );
		$this->assertStringNotContainsString( 'youtube', $this->view( $post ) );
	}

	public static function unclosed() {
		$url = 'https://vimeo.com/123456';
		return array_map(
			fn ( $text ) => [ $text ],
			[
				"[vitrine password=x]$url",
				"[vitrine password=\"a]b\"] $url",
				"[vitrine role=editor]\n\n$url\n\n",
				"[vitrine password=x /]&nbsp;<a href=\"$url\">$url</a>",
				"[vitrine password=x]{$url}[vitrine]",
				"[vitrine password=x]$url?a[]=1&b=123456",
				'[vitrine login]vimeo.com/123456',
				'[vitrine' . str_repeat( ' a="b"', 40 ) . "]vimeo.com/7[/vitrine][vitrine password=x] $url After. " . str_repeat( 'Long. ', 20000 ),
				"[vitrine password=x]$url and [vitrine]vimeo.com/7[/vitrine]",
				"<!-- wp:paragraph --><p>[vitrine password=x]<br><strong>$url</strong></p><!-- /wp:paragraph -->",
			]
		);
	}

	#[DataProvider( 'unclosed' )]
	public function test_an_unclosed_shortcode_with_a_password_keeps_its_address_to_itself( $text ) {
		global $wpdb;
		$this->log_in( 'administrator' );
		$post = $this->publish( "Before. $text After." );
		wp_set_current_user( 0 );
		$shown = [ strip_shortcodes( get_post( $post )->post_content ) ];
		// As an import would store it.
		$wpdb->update( $wpdb->posts, [ 'post_content' => "Before. $text After." ], [ 'ID' => $post ] );
		array_push( $shown, $this->view( $post ), get_the_excerpt( $post ), apply_filters( 'get_the_excerpt', "Before. $text After.", $post ) );
		foreach ( $shown as $html ) {
			$this->assertMatchesRegularExpression( '/Before\..*After\./s', $html );
			$this->assertDoesNotMatchRegularExpression( '/123456|password/', $html );
		}
	}

	public function test_queries_do_not_grow_with_the_number_of_locks() {
		global $wpdb;
		$queries = function ( $count ) use ( $wpdb ) {
			$post   = $this->publish( implode( '', array_map( fn ( $n ) => self::block( '', [ 'locked' => $this->lock( "vimeo.com/10$n", [ 'access' => 'login' ] ) ] ), range( 1, $count ) ) ) );
			$before = $wpdb->num_queries;
			$this->assertSame( $count, substr_count( $this->view( $post ), '<form' ) );
			return $wpdb->num_queries - $before;
		};
		$this->assertSame( $queries( 1 ), $queries( 10 ) );
	}

	public static function ranges() {
		return [ [ 'bytes=0-9', [ 0, 9 ] ], [ 'Bytes=90-', [ 90, 99 ] ], [ 'bytes=-10', [ 90, 99 ] ], [ 'bytes=-500', [ 0, 99 ] ], [ 'bytes=5-500', [ 5, 99 ] ], [ 'bytes=0-1,5-6', null ], [ 'bytes=-', null ], [ '', null ] ];
	}

	#[DataProvider( 'ranges' )]
	public function test_range( $header, $expected ) {
		$this->assertSame( $expected, FileRoute::range( $header, 100 ) );
	}
}
