<?php
namespace Vitrine\Tests;

use PHPUnit\Framework\Attributes\DataProvider;
use Vitrine\Embeds\Background;
use Vitrine\Embeds\Index;
use Vitrine\Embeds\Lookup\Lookup;
use Vitrine\Embeds\Problem;
use Vitrine\Embeds\Records;

final class LookupTest extends TestCase {

	private const DOC = 'https://docs.google.com/document/d/';

	private function preview( array $urls, $refresh = false ) {
		return self::rest( 'POST', '/vitrine/v1/embeds/preview', compact( 'urls', 'refresh' ) );
	}

	public static function links() {
		// The link, its problem, and the type and title of its embed, if it has one.
		return [
			[ 'youtu.be/aqz-KE-bpKQ', null, 'youtube', 'Big Buck Bunny' ],
			[ 'youtube.com/playlist?list=PL0123456789', null, 'youtube', 'Open films' ],
			[ 'youtube.com/@Blender', null, 'youtube', 'Blender' ],
			[ 'youtube.com/@missing', 'not_found' ],
			[ 'youtube.com/@consent', 'channel' ],
			[ 'youtu.be/private0000', 'private' ],
			[ 'youtu.be/noembed0000', 'refused' ],
			[ 'youtu.be/missing0000', 'not_found' ],
			[ 'youtu.be/outage00000', 'unreachable', 'youtube' ],
			[ 'youtube.com/watch?v=short', 'not_found' ],
			[ 'vimeo.com/5000/0123456789', null, 'vimeo', 'Video 5000' ],
			[ 'vimeo.com/5000', 'not_found' ],
			[ 'vimeo.com/7000', null, 'vimeo', 'Video 7000' ],
			[ 'vimeo.com/7001', 'domain', 'vimeo' ],
			[ 'vimeo.com/403', 'private' ],
			[ 'vimeo.com/503', 'unreachable', 'vimeo' ],
			[ 'vimeo.com/channels/staffpicks', null, 'vimeo', 'Video staffpicks' ],
			[ self::DOC . 'shared01234567890123456789/edit', null, 'google-docs', 'Festival programme' ],
			[ self::DOC . 'private01234567890123456789/edit', 'private' ],
			[ self::DOC . 'missing01234567890123456789/edit', 'not_found' ],
			[ 'google.com/maps/place/S%C3%A3o+Paulo', null, 'google-maps', 'São Paulo' ],
			[ 'maps.app.goo.gl/abc', null, 'google-maps', 'Porto' ],
			[ 'maps.app.goo.gl/missing', 'not_found' ],
			[ 'forms.gle/abc', null, 'google-forms', 'Festival programme' ],
			[ 'open.spotify.com/playlist/1', null, 'spotify', 'Evening playlist' ],
			[ 'open.spotify.com/playlist/private', 'private' ],
			[ 'x.com/name/status/1', null, 'x' ],
			[ 'www.flickr.com/photos/name/1', null, 'flickr', 'Hills' ],
			[ 'codepen.io/name/pen/abc', null, 'codepen', 'A pen' ],
			[ 'widgets.example.com/poll', null, 'widgets-example-com', 'A poll' ],
			[ 'example.com/article', 'unsupported' ],
			[ 'nowhere.example/', 'unreachable' ],
			[ 'javascript:alert(1)', 'not_a_link' ],
		];
	}

	#[DataProvider( 'links' )]
	public function test_what_the_editor_and_the_visitor_get( $link, $problem, $type = null, $title = null ) {
		$this->log_in( 'contributor' );
		[ $preview ] = $this->preview( [ $link ] )->get_data();
		$this->assertSame( [ $problem, $type, $title ], [ $preview['problem'], $preview['embed']['type'] ?? null, $preview['embed']['title'] ?? null ] );
		$this->assertSame( null === $problem, null === $preview['message'] );

		wp_set_current_user( 0 );
		$html = $this->show( self::block( $link ) );
		$this->assertSame( $type, self::attribute( $html, 'data-embed-type' ) );
		$this->assertSame( $preview['href'], self::attribute( $html, 'href', [ 'tag_name' => 'a' ] ) );
		$this->assertSame( null !== $type, null !== $this->footer() );
		$this->assertSame( [], $this->calls );
	}

	public function test_only_providers_that_core_knows_are_trusted() {
		$trusted = fn ( $link ) => self::options( $this->show( self::block( $link ) ) )['frame']['trusted'] ?? false;
		$this->assertSame(
			[ true, true, false, false ],
			array_map( $trusted, [ 'open.spotify.com/track/1', 'x.com/name/status/1', 'codepen.io/name/pen/abc', 'widgets.example.com/poll' ] )
		);
	}

	public function test_a_post_of_another_site_is_stripped_and_sandboxed_by_core() {
		$html = self::options( $this->show( self::block( 'https://blog.example.com/post/' ) ) )['frame']['html'];
		$this->assertStringContainsString( 'sandbox="allow-scripts"', $html );
		$this->assertStringNotContainsString( 'blogScriptRan', $html );
	}

	public function test_a_post_of_this_site_needs_no_request() {
		$link = get_permalink( $this->publish( 'Words.' ) );
		$this->log_in( 'author' );
		$this->assertStringContainsString( 'A post', $this->preview( [ $link ] )->get_data()[0]['embed']['title'] );
		$this->assertSame( [], $this->calls );
	}

	public function test_the_poster_is_kept_in_two_sizes_and_falls_back_to_the_small_picture() {
		$this->publish( self::block( 'youtu.be/lowres00000' ) );
		$posters = self::record( 'youtu.be/lowres00000' )->details['posters'];
		$this->assertSame( [ 1280, 768 ], array_map( fn ( $poster ) => getimagesize( wp_get_upload_dir()['basedir'] . "/vitrine/posters/{$poster['file']}" )[0], $posters ) );
		$this->assertSame( [ 'maxresdefault.jpg', 'hqdefault.jpg' ], array_map( 'basename', array_slice( $this->calls, 1 ) ) );
	}

	public function test_the_poster_is_kept_without_an_image_library() {
		add_filter( 'wp_image_editors', '__return_empty_array' );
		$this->assertStringEndsWith( '.jpg', self::attribute( $this->show( self::block( self::VIDEO ) ), 'src', [ 'tag_name' => 'img' ] ) );
	}

	public function test_a_thumbnail_that_is_no_picture_is_not_stored() {
		$svg = [ 'response' => [ 'code' => 200 ], 'headers' => [], 'body' => '<svg xmlns="http://www.w3.org/2000/svg"><script>1</script></svg>' ];
		add_filter( 'pre_http_request', fn ( $response, $args, $url ) => str_contains( $url, 'ytimg' ) ? $svg : $response, 2, 3 );
		$html = $this->show( self::block( self::VIDEO ) );
		$this->assertSame( 'Big Buck Bunny', self::options( $html )['title'] );
		$this->assertStringNotContainsString( '<img', $html );
	}

	public function test_an_outage_keeps_the_last_good_copy_and_backs_off() {
		$link   = 'https://open.spotify.com/track/1';
		$post   = $this->publish( self::block( $link ) );
		$before = $this->view( $post );
		$end    = $this->outage();
		$pauses = [];
		foreach ( [ 1, 2 ] as $attempt ) {
			Lookup::refresh( self::record( $link ) );
			$pauses[] = (int) round( ( self::record( $link )->refresh_at - time() ) / 60 );
		}
		$this->assertSame( [ 10, 40 ], $pauses );
		$this->assertSame( Problem::Unreachable, self::record( $link )->problem );
		$this->assertSame( self::options( $before ), self::options( $this->view( $post ) ) );

		$end();
		Lookup::refresh( self::record( $link ) );
		$this->assertNull( self::record( $link )->problem );
	}

	public function test_a_visitor_never_waits_and_cron_catches_up() {
		$post = $this->publish_unseen( self::block( self::VIDEO ) );
		$this->assertSame( 'YouTube video', self::options( $this->view( $post ) )['title'] );
		$this->assertSame( [], $this->calls );
		$this->assertNotFalse( wp_next_scheduled( Background::HOOK, [ 'soon' ] ) );

		$purged = [];
		add_action(
			'clean_post_cache',
			function ( $id ) use ( &$purged ) {
				$purged[] = $id;
			}
		);
		do_action( Background::HOOK );
		$this->assertContains( $post, $purged );
		$this->assertSame( 'Big Buck Bunny', self::options( $this->view( $post ) )['title'] );
	}

	public function test_activation_finds_the_links_of_existing_posts() {
		$this->publish_unseen( "Words.\n\nhttps://vimeo.com/42\n" );
		deactivate_plugins( 'vitrine/vitrine.php' );
		activate_plugin( 'vitrine/vitrine.php' );
		do_action( Background::HOOK );
		$this->assertSame( 'Video 42', self::record( 'vimeo.com/42' )->details['title'] );
		$this->assertFalse( get_option( Index::CURSOR ) );
	}

	public function test_links_that_were_only_tried_are_forgotten() {
		$this->publish( self::block( self::VIDEO ) );
		$records = [ self::record( self::VIDEO ), self::record( 'vimeo.com/1' ) ];
		foreach ( $records as $record ) {
			$record->checked_at = time() - YEAR_IN_SECONDS;
			Records::save( $record );
		}
		Records::prune();
		$this->assertSame( [ self::VIDEO ], array_column( Records::with_ids( array_column( $records, 'id' ) ), 'url' ) );
	}

	public function test_previews_are_for_people_who_write_and_have_a_limit() {
		$this->assertSame( 401, $this->preview( [ self::VIDEO ] )->get_status() );
		$this->log_in( 'subscriber' );
		$this->assertSame( 403, $this->preview( [ self::VIDEO ] )->get_status() );
		$this->log_in( 'author' );
		$this->assertSame( 400, $this->preview( array_fill( 0, 101, self::VIDEO ) )->get_status() );
		$this->assertSame( [], $this->calls );
	}

	public function test_a_known_link_is_asked_again_only_on_request() {
		$this->log_in( 'author' );
		$this->preview( [ 'youtu.be/private0000', 'youtube.com/watch?v=private0000&t=5' ] );
		$this->preview( [ 'youtu.be/private0000' ] );
		$this->assertCount( 1, $this->calls );
		$this->preview( [ 'youtu.be/private0000' ], true );
		$this->assertCount( 2, $this->calls );
	}

	public function test_a_firewalls_403_leaves_the_player() {
		add_filter( 'pre_http_request', fn () => [ 'response' => [ 'code' => 403 ], 'headers' => [], 'body' => '<!doctype html><html>Are you human?' ], 2 );
		$this->assertSame( 'vimeo', self::attribute( $this->show( self::block( 'vimeo.com/1' ) ), 'data-embed-type' ) );
		$this->assertSame( Problem::Unreachable, self::record( 'vimeo.com/1' )->problem );
	}

	public function test_an_authors_preview_looks_new_links_up() {
		$this->log_in( 'author' );
		$draft = $this->publish( '[vitrine]codepen.io/a/pen/b[/vitrine]', [ 'post_status' => 'draft' ] );

		$_SERVER['REQUEST_TIME_FLOAT'] = microtime( true );
		$this->assertSame( 'codepen', self::attribute( $this->view( [ 'p' => $draft, 'preview' => true ] ), 'data-embed-type' ) );
	}
}
