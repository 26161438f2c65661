<?php
namespace Vitrine\Tests;

use PHPUnit\Framework\Attributes\DataProvider;
use Vitrine\Built;
use Vitrine\Documents\Labels;
use Vitrine\Locks\Gate;

final class DocumentsTest extends TestCase {

	private const FAR   = 'https://files.example.com/cors/report.pdf';
	private const SHEET = 'https://files.example.com/Budget.XLSX';

	private static function own( $name = 'brochure.pdf' ) {
		return wp_get_attachment_url( get_option( 'vitrine_demo_seeded' )[ "media:$name" ] );
	}

	public static function spellings() {
		return [
			[ '', [] ],
			[ 'flipbook direction=RTL spread="single"', [ 'viewer' => 'flipbook', 'direction' => 'rtl', 'spread' => 'single' ] ],
			[ 'hide="Print, draw" download=no search', [ 'controls' => [ 'print' => false, 'download' => false, 'draw' => false ] ] ],
			[ 'page="p. 1,200" start_zoom="150 %"', [ 'page' => 1200, 'zoom' => 1.5 ] ],
			[ 'start-zoom="0,75" theme=Auto colour=036', [ 'zoom' => 0.75, 'theme' => 'auto', 'color' => '#036' ] ],
			[ 'start_zoom=9 theme=pink color="red;x" page=last', [] ],
		];
	}

	#[DataProvider( 'spellings' )]
	public function test_options_as_people_type_them( $attributes, $expected ) {
		$options = self::options( $this->show( "[vitrine $attributes]" . self::FAR . '#page=2[/vitrine]' ) )['document'];
		$this->assertStringEndsWith( '/build/pdfjs/', $options['assets']['base'] );
		$this->assertEquals( $expected + [ 'viewer' => 'pdf', 'url' => self::FAR . '#page=2', 'fileName' => 'report.pdf' ], array_diff_key( $options, [ 'assets' => 0 ] ) );
	}

	public function test_only_the_first_public_poster_has_a_preview_in_the_page() {
		$with = fn ( $poster ) => self::block( self::own(), [ 'poster_thumbnail' => $poster ] );
		do_action( 'wp' );
		$html = $this->show( $with( self::own( 'brochure.jpg' ) ) . $with( self::own( 'one-day.jpg' ) ) );
		$this->assertSame( 1, preg_match_all( '~src="(data:image/[^"]+)~', $html, $found ) );
		$this->assertSame( 400, getimagesize( $found[1][0] )[0] );
		$this->assertLessThanOrEqual( 12000, strlen( $found[1][0] ) );

		do_action( 'wp' );
		$this->assertStringNotContainsString( 'data:', $this->show( $with( 'https://files.example.com/brochure.jpg' ) ) );
	}

	public function test_a_busy_poster_gets_a_smaller_preview() {
		$picture = imagecreatetruecolor( 400, 240 );
		for ( $dot = 0; $dot < 400 * 240; $dot++ ) {
			imagesetpixel( $picture, $dot % 400, intdiv( $dot, 400 ), ( crc32( "$dot" ) & 0x7f ) * 0x010101 );
		}
		$file = wp_upload_bits( 'busy.jpg', null, '' );
		imagejpeg( $picture, $file['file'] );
		wp_insert_attachment( [ 'post_mime_type' => 'image/jpeg' ], $file['file'] );
		do_action( 'wp' );
		preg_match( '~src="(data:image/[^"]+)~', $this->show( self::block( self::own(), [ 'poster_thumbnail' => $file['url'] ] ) ), $found );
		wp_delete_file( $file['file'] );
		$this->assertSame( 200, getimagesize( $found[1] )[0] );
	}

	public function test_only_a_file_of_this_site_opens_unasked() {
		$shown  = function ( $link, $attributes = [] ) {
			$html = $this->show( self::block( $link, $attributes ) );
			preg_match( '/sent to (\S+)/', $html, $host );
			return [ self::attribute( $html, 'data-embed-type' ), self::attribute( $html, 'data-cover' ), self::options( $html )['loading'], $host[1] ?? null ];
		};
		$poster = [ 'poster_thumbnail' => self::own( 'brochure.jpg' ) ];
		$this->assertSame( [ 'pdf', 'card', 'near', null ], $shown( self::own() ) );
		$this->assertSame( [ 'pdf', 'card', 'click', null ], $shown( self::own(), [ 'loading' => 'click' ] ) );
		$this->assertSame( [ 'flipbook', 'page', 'click', null ], $shown( self::own(), $poster + [ 'flipbook' => true ] ) );
		$this->assertSame( [ 'pdf', 'card', 'consent', 'files.example.com' ], $shown( self::FAR ) );
		$this->assertSame( [ 'document', 'card', 'consent', 'Microsoft' ], $shown( self::SHEET, $poster ) );
		$this->assertSame( [ 'document', 'card', 'consent', 'Google' ], $shown( self::SHEET, [ 'service' => 'google' ] ) );
		$this->set( [ 'loading' => 'near' ] );
		$this->assertSame( [ 'document', 'card', 'near', null ], $shown( self::SHEET ) );
	}

	public function test_the_first_page_that_wordpress_drew_is_the_poster() {
		$id = get_option( 'vitrine_demo_seeded' )['media:brochure.pdf'];
		wp_update_attachment_metadata( $id, [ 'sizes' => [ 'full' => [ 'file' => 'brochure-pdf.jpg', 'width' => 1600, 'height' => 900, 'mime-type' => 'image/jpeg' ] ] ] );
		$html = $this->show( self::block( self::own() ) );
		$this->assertStringEndsWith( '/brochure-pdf.jpg', self::attribute( $html, 'src', [ 'tag_name' => 'img' ] ) );
		$this->assertSame( '--vitrine-ratio:1.7778', self::attribute( $html, 'style' ) );
	}

	public function test_the_editor_is_told_why_a_file_will_not_show() {
		$this->log_in( 'author' );
		$links   = [
			self::FAR                                     => null,
			self::SHEET                                   => null,
			'https://files.example.com/report.pdf'        => 'no_cors',
			'https://files.example.com/missing.pdf'       => 'file_missing',
			'https://files.example.com/members/a.pdf'     => 'not_media',
			'https://files.example.com/members/plan.docx' => 'not_online',
			home_url( '/plan.odt' )                       => 'not_online',
		];
		$answers = self::rest( 'POST', '/vitrine/v1/embeds/preview', [ 'urls' => array_keys( $links ) ] )->get_data();
		$this->assertSame( array_values( $links ), array_column( $answers, 'problem' ) );
		$this->assertStringContainsString( 'Access-Control-Allow-Origin', $answers[2]['message'] );
	}

	public function test_a_bare_link_to_a_document_stays_text() {
		$this->assertSame( '<p>' . self::FAR . '</p>', trim( $this->show( self::FAR ) ) );
	}

	public function test_every_label_can_be_translated() {
		$this->assertSame( [ [], Built::get()['labels']['gate'] ], [ Labels::viewer(), Gate::messages() ] );
		add_filter( 'gettext_vitrine', fn ( $text ) => "«{$text}»" );
		$this->assertSame( array_map( fn ( $text ) => "«{$text}»", Built::get()['labels']['viewer'] ), self::options( $this->show( self::block( self::FAR ) ) )['document']['labels'] );
	}
}
