<?php
namespace Vitrine\Tests;

use Vitrine\Effects\LazyMedia;

final class EffectsTest extends TestCase {

	private const BACKGROUND = '<div style="background-image:url(&#039;/a(1).jpg&#039;);color:red"></div>';

	private static function group( mixed $settings, string $inner = '', string $attributes = '' ): string {
		return get_comment_delimited_block_content( 'core/group', [ 'metadata' => [ 'vitrine' => $settings ] ], "<div class=\"wp-block-group\"$attributes>$inner</div>" );
	}

	private function draw( string $blocks ): string {
		$this->new_request();
		LazyMedia::start_page( '' );
		return do_blocks( $blocks );
	}

	public function test_settings_are_held_to_their_rules(): void {
		$html = $this->draw( self::group( [ 'sticky' => 'top', 'stickyOffset' => 5000, 'stickyOff' => [ 'tv', 'mobile' ], 'scrollY' => -2.5, 'scrollX' => '1;color:red', 'entrance' => '"><b>' ], '', ' style="color:blue"' ) );
		$this->assertSame( '--vitrine-scroll-y:-2.5;--vitrine-sticky-offset:1000;color:blue', self::attribute( $html, 'style', 'div' ) );
		$this->assertSame( 'mobile', self::attribute( $html, 'data-vitrine-sticky-off', 'div' ) );
		$this->assertSame( 'scroll', self::attribute( $html, 'data-vitrine-motion', 'div' ) );
		$this->assertStringNotContainsString( 'entrance', $html );
		$this->assertSame( [ 'sticky', 'motion' ], array_keys( $this->footer() ) );
	}

	public function test_settings_that_do_nothing_add_nothing(): void {
		foreach ( [ 'text', [ 'stickyOffset' => 5, 'scrollY' => 0, 'entranceDelay' => 9 ], [ 'sticky' => [ 'top' ] ], [ 'lazy' => true, 'cdn' => true ] ] as $settings ) {
			$this->assertStringNotContainsString( 'vitrine', $this->draw( self::group( $settings ) ) );
			$this->assertNull( $this->footer() );
		}
	}

	public function test_only_pictures_below_the_first_large_one_wait(): void {
		$lazy  = self::group( [ 'lazy' => true ], self::BACKGROUND );
		$image = static fn ( string $size ): string => "<!-- wp:html --><img class=\"wp-image-1\" src=\"/b.jpg\" $size><!-- /wp:html -->";
		$held  = fn ( string $blocks ): int => substr_count( $this->draw( $blocks ), '--vitrine-held' );
		$this->assertSame( 0, $held( $lazy ) );
		$this->assertSame( 0, $held( $image( 'style="width:80px"' ) . $lazy ) );
		$this->assertSame( 0, $held( self::group( [ 'lazy' => true ], $image( '' ), ' style="background-image:url(/a.jpg)"' ) ) );
		$this->assertSame( 1, $held( $lazy . $lazy ) );
		$this->assertSame( 1, $held( $image( '' ) . self::group( [ 'lazy' => true ], $lazy ) ) );
		$this->assertSame( "background-image:var(--vitrine-held,url('/a(1).jpg'));color:red", self::attribute( $this->draw( $image( '' ) . self::group( [ 'lazy' => true ], str_replace( 'div', 'p', self::BACKGROUND ) ) ), 'style', 'p' ) );
		$this->assertSame( 1, substr_count( $this->draw( self::group( [ 'cdn' => true ], $image( '' ) . $image( '' ) ) ), 'data-vitrine-lazy="cdn"' ) );
	}

	public function test_frames_and_videos_keep_their_addresses(): void {
		$html = $this->draw( self::group( [ 'lazy' => true ], self::group( [ 'lazy' => true ], '<iframe src="/f"></iframe><video src="/v" autoplay preload="auto"></video>' ) ) );
		$this->assertSame( 'lazy', self::attribute( $html, 'loading', 'iframe' ) );
		$this->assertSame( [ '/v', 'none', 'auto', null, true ], array_map( static fn ( string $name ): mixed => self::attribute( $html, $name, 'video' ), [ 'src', 'preload', 'data-preload', 'autoplay', 'data-autoplay' ] ) );
	}
}
