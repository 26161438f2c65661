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
		$this->assertSame( 'near', self::options( $html )['loading'] );
		$this->assertStringContainsString( 'open.spotify.com/embed/track/1', self::options( $html )['frame']['html'] );
		$this->assertSame( '--vitrine-height:152px', self::attribute( $html, 'style' ) );
	}

	public function test_a_link_that_core_left_as_text_does_not_start_loading_by_itself() {
		$this->assertSame( 'consent', self::options( $this->view( $this->old_post( 'https://www.google.com/maps/place/Lisbon' ) ) )['loading'] );
	}

	public function test_what_is_not_ours_is_left_alone() {
		$own = get_permalink( $this->publish( 'Words.' ) );
		$this->assertStringContainsString( '<audio', $this->show( 'https://example.com/song.mp3' ) );
		$this->assertStringContainsString( 'wp-embedded-content', $this->show( $own ) );
		$this->assertStringNotContainsString( 'vitrine', $this->show( 'See ' . self::VIDEO . ' today.' ) );
		$this->assertSame( '<p><a href="https://example.com/a">https://example.com/a</a></p>', trim( $this->show( 'https://example.com/a' ) ) );
	}

	public function test_a_classic_width_is_kept() {
		$this->assertStringContainsString( '--vitrine-width:400px', $this->show( '[embed width="400"]' . self::VIDEO . '[/embed]' ) );
	}
}
