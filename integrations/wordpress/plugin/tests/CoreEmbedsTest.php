<?php
namespace Vitrine\Tests;

use PHPUnit\Framework\Attributes\DataProvider;

final class CoreEmbedsTest extends TestCase {

	private static function core_block( $url ) {
		return "<!-- wp:embed {\"url\":\"$url\"} -->\n<figure class=\"wp-block-embed wp-embed-aspect-16-9 wp-has-aspect-ratio\"><div class=\"wp-block-embed__wrapper\">\n$url\n</div><figcaption>Words</figcaption></figure>\n<!-- /wp:embed -->";
	}

	/** A post that core has embedded and cached, with the plugin out of the way. */
	private function old_post( $content ) {
		$this->set( [ 'convert_core_embeds' => false ] );
		$post = $this->publish_unseen( $content );
		$this->view( $post );
		$this->set( [ 'convert_core_embeds' => true ] );
		return $post;
	}

	private static function probe( $html ) {
		return self::attribute( $html, 'data-probe', [ 'tag_name' => 'template' ] );
	}

	public static function contents() {
		$link = self::VIDEO . '&t=9';
		return [
			[ self::core_block( esc_html( $link ) ) ],
			[ "Words.\n\n$link\n\nMore." ],
			[ "<!-- wp:paragraph -->\n<p>$link</p>\n<!-- /wp:paragraph -->" ],
			[ "[embed]{$link}[/embed]" ],
			[ 'https://www.youtube.com/embed/aqz-KE-bpKQ?start=9' ],
		];
	}

	#[DataProvider( 'contents' )]
	public function test_an_existing_video_becomes_light_with_no_edit( $content ) {
		$post    = $this->old_post( $content );
		$content = get_post( $post )->post_content;
		$html    = $this->view( $post );
		$this->assertSame( 'https://www.youtube-nocookie.com/embed/aqz-KE-bpKQ?start=9&playsinline=1', self::options( $html )['frame']['src'] );
		$this->assertSame( 'click', self::options( $html )['loading'] );
		$this->assertDoesNotMatchRegularExpression( '/<iframe|wp-has-aspect-ratio/', $html );
		$this->assertArrayHasKey( 'tracker', $this->footer() );
		$this->assertSame( [], $this->calls );
		$this->assertSame( $content, get_post( $post )->post_content );
	}

	public function test_the_setting_gives_core_its_embeds_back() {
		$post = $this->publish( self::core_block( self::VIDEO ) );
		$this->view( $post );
		$this->set( [ 'convert_core_embeds' => false ] );
		$this->assertMatchesRegularExpression( '~wp-has-aspect-ratio.*<iframe[^>]*youtube.com/embed~s', $this->view( $post ) );
		$this->assertNull( $this->footer() );
	}

	public function test_other_embeds_go_on_loading_from_cores_copy() {
		$post = $this->old_post( self::core_block( 'https://open.spotify.com/track/1' ) );
		$this->outage();
		$html = $this->view( $post );
		$this->assertSame( 'https://open.spotify.com/embed/track/1', self::probe( $html ) );
		$this->assertStringContainsString( 'open.spotify.com/embed/track/1', self::options( $html )['frame']['html'] );
		$this->assertSame( '--vitrine-height:152px', self::attribute( $html, 'style' ) );
	}

	public function test_what_core_left_as_text_and_all_of_vimeo_wait() {
		foreach ( [ 'https://www.google.com/maps/place/Lisbon', 'https://vimeo.com/channels/staffpicks' ] as $link ) {
			$html = $this->view( $this->old_post( $link ) );
			$this->assertSame( [ 'consent', null ], [ self::options( $html )['loading'], self::probe( $html ) ] );
		}
	}

	public function test_what_is_not_ours_is_left_alone() {
		$own = get_permalink( $this->publish( 'Words.' ) );
		$this->assertStringContainsString( '<audio', $this->show( 'https://example.com/song.mp3' ) );
		$this->assertStringContainsString( 'wp-embedded-content', $this->show( $own ) );
		$this->assertStringNotContainsString( 'vitrine', $this->show( 'See ' . self::VIDEO . ' today.' ) );
		$this->assertSame( "<pre>GET\nhttps://example.com/api?si=3\n</pre>", trim( $this->show( "<pre>GET\nhttps://example.com/api?si=3\n</pre>" ) ) );
		$this->assertSame( '<p><a href="https://example.com/a">https://example.com/a</a></p>', trim( $this->show( '[embed]https://example.com/a[/embed]' ) ) );
	}

	public function test_a_classic_width_is_kept() {
		$this->assertStringContainsString( '--vitrine-width:400px', $this->show( '[embed width="400"]' . self::VIDEO . '[/embed]' ) );
	}

	public function test_a_widgets_embed_goes_on_showing_from_cores_copy() {
		$widget = fn () => apply_filters( 'widget_text_content', 'https://open.spotify.com/track/1' );
		$this->set( [ 'convert_core_embeds' => false ] );
		$widget();
		$this->set( [ 'convert_core_embeds' => true ] );
		$this->assertSame( 'https://open.spotify.com/embed/track/1', self::probe( $widget() ) );
	}

	public function test_markup_that_a_plugin_supplies_is_used() {
		add_filter( 'pre_oembed_result', fn () => '<b>Supplied</b>', 20 );
		$this->assertSame( '<b>Supplied</b>', self::options( $this->show( 'https://www.instagram.com/p/abc/' ) )['frame']['html'] );
	}

	public function test_other_plugins_may_call_core_loosely() {
		$GLOBALS['post'] = new \WP_Post( (object) [ 'ID' => -99, 'filter' => 'raw' ] );
		$this->assertSame( 'youtube', self::attribute( apply_filters( 'the_content', self::VIDEO ), 'data-embed-type' ) );
		$this->assertSame( 'youtube', self::attribute( $GLOBALS['wp_embed']->shortcode( null, self::VIDEO ), 'data-embed-type' ) );
		$this->assertNull( apply_filters( 'render_block_core/embed', null ) );
	}
}
