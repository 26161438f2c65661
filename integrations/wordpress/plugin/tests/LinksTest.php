<?php
namespace Vitrine\Tests;

use PHPUnit\Framework\Attributes\DataProvider;
use Vitrine\Embeds\Links\PastedLink;
use Vitrine\Embeds\Links\VideoLink;
use Vitrine\Embeds\Lookup\Providers;
use Vitrine\Embeds\Source;

/** The tables of cases are the ones that Vitest runs on the packages. */
final class LinksTest extends \PHPUnit\Framework\TestCase {

	private static function cases( $file ) {
		return json_decode( file_get_contents( __DIR__ . "/../../../../packages/$file.cases.json" ), true );
	}

	public static function pasted_links() {
		return self::cases( 'internal/src/pasted-link' );
	}

	#[DataProvider( 'pasted_links' )]
	public function test_pasted_link( $text, $expected ) {
		$this->assertSame( $expected, PastedLink::read( $text )?->url );
	}

	public static function video_links() {
		foreach ( self::cases( 'player/src/url/video-link' ) as $group ) {
			foreach ( $group['links'] as $link ) {
				yield [ $link, $group['expected'] ];
			}
		}
	}

	#[DataProvider( 'video_links' )]
	public function test_video_link( $text, $expected ) {
		$video = VideoLink::read( PastedLink::read( $text ) );
		$this->assertSame( $expected, $video ? array_combine( [ 'ref', 'canonicalUrl', 'watchUrl', 'playerUrl', 'portrait' ], get_object_vars( $video ) ) : null );
	}

	public static function google_links() {
		return self::cases( 'embed-widgets/src/embed/google' );
	}

	#[DataProvider( 'google_links' )]
	public function test_google_link( $text, $type, $src ) {
		$source = Source::read( $text );
		$this->assertSame( [ $type, $src ], [ $source->type, $source->details['src'] ?? null ] );
	}

	public function test_damaged_links_give_a_clean_address_or_nothing() {
		mt_srand( 8881 );
		$links = array_column( [ ...self::video_links(), ...self::google_links() ], 0 );
		$noise = [ '"', '<', "\0", "\xff", '\\', '%', '%0A', '#', '?', '&', ' ', '/', '[', 'é', "\n", '=' ];
		for ( $run = 0; $run < 3000; $run++ ) {
			$link   = $links[ array_rand( $links ) ];
			$source = Source::read( substr_replace( $link, $noise[ array_rand( $noise ) ], mt_rand( 0, strlen( $link ) ), mt_rand( 0, 1 ) ) );
			foreach ( $source ? [ $source->href, $source->details['src'] ?? $source->url ] : [] as $url ) {
				$this->assertMatchesRegularExpression( '~^https?://[^\s"<>\\\\\x00]+$~Du', $url );
			}
		}
	}

	public function test_every_registry_scheme_finds_a_provider() {
		$registry = json_decode( file_get_contents( __DIR__ . '/../node_modules/oembed-providers/providers.json' ), true );
		$schemes  = array_merge( ...array_column( array_merge( ...array_column( $registry, 'endpoints' ) ), 'schemes' ) );
		$missed   = array_filter( preg_grep( '/^http/', $schemes ), fn ( $scheme ) => ! Providers::registered( PastedLink::read( str_replace( '*', 'x1', strtok( $scheme, ' ' ) ) ) ) );
		$this->assertGreaterThanOrEqual( 380, count( $registry ) );
		$this->assertSame( [], $missed );
	}

	public function test_the_registry_refuses_look_alikes() {
		foreach ( [ 'https://codepen.io.example.com/a', 'https://example.com/codepen.io/a', 'https://example.com/a.flickr.com/photos/1' ] as $link ) {
			$this->assertNull( Providers::registered( PastedLink::read( $link ) ) );
		}
	}
}
