<?php
namespace Vitrine\Tests;

use PHPUnit\Framework\Attributes\DataProvider;
use WP_HTML_Tag_Processor;

final class RenderTest extends TestCase {

	private const PLAYER = 'https://www.youtube-nocookie.com/embed/';

	public static function sizes() {
		return [
			[ '', '--vitrine-ratio:1.7778' ],
			[ 'ratio="4:3"', '--vitrine-ratio:1.3333' ],
			[ 'RATIO=" 4 / 3 "', '--vitrine-ratio:1.3333' ],
			[ 'ratio=4x3', '--vitrine-ratio:1.3333' ],
			[ 'ratio=“4×3”', '--vitrine-ratio:1.3333' ],
			[ 'ratio="2,35:1"', '--vitrine-ratio:2.35' ],
			[ 'ratio="1:0"', '--vitrine-ratio:1.7778' ],
			[ 'width="640 PX" height=360', '--vitrine-height:360px;--vitrine-width:640px' ],
			[ 'width="1,200"', '--vitrine-ratio:1.7778;--vitrine-width:1200px' ],
			[ 'width="62,5 %"', '--vitrine-ratio:1.7778;--vitrine-width:62.5%' ],
			[ 'width="1px;color:red" height="-5"', '--vitrine-ratio:1.7778' ],
		];
	}

	#[DataProvider( 'sizes' )]
	public function test_size( $attributes, $style ) {
		$this->assertSame( $style, self::attribute( $this->show( "[vitrine $attributes]" . self::VIDEO . '[/vitrine]' ), 'style' ) );
	}

	public function test_shorts_are_upright_and_cards_take_their_providers_height() {
		$this->assertSame( '--vitrine-ratio:0.5625', self::attribute( $this->show( self::block( 'youtube.com/shorts/aqz-KE-bpKQ' ) ), 'style' ) );
		$this->assertSame( '--vitrine-height:152px', self::attribute( $this->show( self::block( 'open.spotify.com/track/1' ) ), 'style' ) );
	}

	public static function shortcodes() {
		$link = 'https://www.youtube.com/watch?v=a--b-12x345&t=5';
		return [
			[ "[vitrine]{$link}[/vitrine]" ],
			[ "[vitrine]\r\n$link\r\n[/vitrine]" ],
			[ "<p>[vitrine]</p>\n<p>$link</p>\n<p>[/vitrine]</p>" ],
			[ "[vitrine]&nbsp;$link [/vitrine]" ],
			[ "[vitrine]<a href=\"$link\">A video</a>[/vitrine]" ],
			[ "[vitrine url=\"$link\"]" ],
			[ "[vitrine $link /]" ],
			[ "[vitrine src='$link' ratio=‘16 : 9’]" ],
			[ "[vitrine]$link and words" ],
			[ "[vitrine]{$link}[vitrine]" ],
			[ "[vitrine]<strong>$link</strong>[/vitrine]" ],
			[ "[vitrine]<a href=\"$link%5B/vitrine%5D\">{$link}[/vitrine]</a>" ],
			[ '[vitrine]' . esc_html( $link ) . '[/vitrine]' ],
			[ "<!-- wp:shortcode -->\n[vitrine]{$link}[/vitrine]\n<!-- /wp:shortcode -->" ],
		];
	}

	#[DataProvider( 'shortcodes' )]
	public function test_shortcode_spelling( $content ) {
		$html = $this->show( $content );
		$this->assertSame( self::PLAYER . 'a--b-12x345?start=5&playsinline=1', self::options( $html )['frame']['src'] );
		$this->assertSame( 'Video a--b-12x345', self::options( $html )['title'] );
		$this->assertSame( 1, substr_count( $html, 'data-embed-type' ) );
	}

	public function test_the_block_and_the_shortcode_draw_the_same() {
		$draw = fn ( $content ) => preg_replace( '/<figure[^>]*>|<img[^>]*>|<\/?p>|\s+$/', '', $this->show( $content ) );
		$html = $this->show( '[vitrine align="Wide" anchor="film" caption="A caption"]' . self::VIDEO . '[/vitrine]' );
		$this->assertStringContainsString( '<figure id="film" class="wp-block-vitrine-embed alignwide">', $html );
		$this->assertSame(
			$draw( self::block( self::VIDEO, [ 'width' => 500, 'ratio' => '1:1', 'title' => 'Mine', 'loading' => 'near', 'caption' => 'Words' ] ) ),
			$draw( '[vitrine width=500 ratio=1:1 title=Mine loading=near caption=Words]' . self::VIDEO . '[/vitrine]' )
		);
	}

	public function test_mistakes_are_explained_to_editors_only() {
		$post = $this->publish( '[vitrine width="wide"]youtu.be/private0000[/vitrine]' );
		$this->assertStringNotContainsString( 'vitrine-note', $this->view( $post ) );
		$this->log_in( 'editor' );
		$this->assertMatchesRegularExpression( '/YouTube says this content is private.*“width” was not understood/', $this->view( $post ) );
	}

	public function test_what_loads_by_itself() {
		$loading = fn ( ...$block ) => self::options( $this->show( self::block( ...$block ) ) )['loading'];
		$map     = 'google.com/maps/place/Lisbon';
		$this->assertSame( [ 'click', 'consent', 'near' ], [ $loading( self::VIDEO ), $loading( $map ), $loading( self::VIDEO, [ 'loading' => 'near' ] ) ] );
		$this->set( [ 'loading' => 'near' ] );
		$this->assertSame( [ 'click', 'near', 'consent' ], [ $loading( self::VIDEO ), $loading( $map ), $loading( $map, [ 'loading' => 'click' ] ) ] );
	}

	public function test_a_providers_title_stays_text() {
		$html = $this->show( self::block( 'youtu.be/markup00000' ) );
		$this->assertSame( '<img src=x onerror="alert(1)"> [gallery] & "quotes"', self::options( $html )['title'] );
		$this->assertSame( 1, substr_count( $html, '<img' ) );
		$this->assertStringContainsString( '&#091;gallery&#093;', $html );
	}

	public function test_a_contributor_cannot_place_script() {
		$this->log_in( 'contributor' );
		$content = '';
		foreach ( [ '"><script>alert(1)</script>', '" onmouseover="alert(1)', 'javascript:alert(1)', '<a href=javascript:alert(1)>x</a>' ] as $value ) {
			foreach ( [ 'title', 'caption', 'ratio', 'width', 'align', 'anchor', 'className', 'class', 'loading' ] as $name ) {
				$content .= self::block( self::VIDEO, [ $name => $value ] ) . "\n[vitrine $name='$value']" . self::VIDEO . "[/vitrine]\n";
			}
			$content .= self::block( $value ) . self::block( "example.com/$value" ) . "[vitrine]{$value}[/vitrine]";
		}
		$content .= '<span data-vitrine="embed"><template data-options="forged"></template></span>';

		$html = $this->show( $content );
		$tags = new WP_HTML_Tag_Processor( $html );
		while ( $tags->next_tag() ) {
			$this->assertNotSame( 'SCRIPT', $tags->get_tag() );
			$this->assertSame( [], $tags->get_attribute_names_with_prefix( 'on' ) );
			$this->assertStringStartsNotWith( 'javascript:', (string) $tags->get_attribute( 'href' ) );
			$this->assertNotSame( 'forged', $tags->get_attribute( 'data-options' ) );
		}
		$this->assertSame( 72, substr_count( $html, 'data-embed-type="youtube"' ) );
	}

	public function test_attributes_of_the_wrong_type_are_ignored() {
		$this->assertSame( '', trim( $this->show( self::block( [ 'a' ] ) ) ) );
		$this->assertSame( 'Big Buck Bunny', self::options( $this->show( self::block( self::VIDEO, [ 'title' => [], 'caption' => 5, 'width' => 'x', 'anchor' => [ 1 ] ] ) ) )['title'] );
	}

	public function test_queries_do_not_grow_with_embeds() {
		global $wpdb;
		$queries = function ( $posts, $embeds ) use ( $wpdb ) {
			$content = implode( '', array_map( fn ( $n ) => self::block( "google.com/maps/place/$n" ), range( 1, $embeds ) ) );
			$ids     = array_map( fn () => $this->publish( $content ), range( 1, $posts ) );
			$before  = $wpdb->num_queries;
			$this->assertSame( $posts * $embeds, substr_count( $this->view( [ 'post__in' => $ids ] ), 'data-embed-type' ) );
			return $wpdb->num_queries - $before;
		};
		$this->assertSame( $queries( 1, 1 ), $queries( 5, 40 ) );
	}

	public function test_feeds_get_a_link_and_excerpts_nothing() {
		$post = $this->publish( "Words.\n\n" . self::VIDEO . "\n" );
		$this->view( $post );
		$this->assertSame( 'Words.', trim( get_the_excerpt( $post ) ) );
		$feed = $this->view( [ 'p' => $this->publish( self::block( self::VIDEO ) ), 'feed' => 'rss2' ] );
		$this->assertSame( '<figure class="wp-block-vitrine-embed"><a href="' . self::VIDEO . '">' . self::VIDEO . '</a></figure>', trim( $feed ) );
	}

	public function test_a_title_is_not_prettified() {
		$title = 'git push --force :) 8-) 1920x1080 - wait... (tm)';
		preg_match( '~<bdi>(.*)</bdi>~', $this->show( self::block( self::VIDEO, [ 'title' => $title ] ) ), $shown );
		$this->assertSame( $title, html_entity_decode( $shown[1] ) );
	}

	public function test_both_forms_of_the_shortcode_can_share_a_post() {
		$html = $this->show( '[vitrine url="vimeo.com/1"] <em>Words</em> [vitrine]' . str_repeat( ' ', 5000 ) . "\nhttps://vimeo.com/2\n[/vitrine] [[vitrine url=a.test]]" );
		$this->assertSame( 2, substr_count( $html, 'data-embed-type="vimeo"' ) );
		$this->assertMatchesRegularExpression( '~<em>Words</em>.*\[vitrine url=a.test\]~s', $html );
	}
}
