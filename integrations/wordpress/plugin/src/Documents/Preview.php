<?php
declare( strict_types = 1 );

namespace Vitrine\Documents;

use Vitrine\Locks\Vault;
use Vitrine\Support\Html;
use Vitrine\Support\Library;

/** A small copy of a page's first document poster, inside the HTML. It shows a round trip before the poster does. */
final class Preview {

	public const META = '_vitrine_preview';

	/** A phone's width, and half of it for a page that is all photograph. */
	private const WIDTHS    = [ 400, 200 ];
	private const MAX_BYTES = 9000;
	private const QUALITY   = 45;

	/** @var array<string, string>|null Its markup by its poster. Kept, since a theme or another plugin may draw the content twice. */
	private static ?array $first = null;

	public static function register(): void {
		add_action(
			'wp',
			static function (): void {
				self::$first = null;
			}
		);
	}

	/**
	 * @param string $poster   The address of the poster.
	 * @param string $document That of the document, whose attachment holds a poster that was drawn from it.
	 */
	public static function image( string $poster, string $document ): string {
		if ( is_singular() && in_the_loop() ) {
			self::$first ??= [ $poster => self::of( $poster, $document ) ];
		}
		return self::$first[ $poster ] ?? '';
	}

	private static function of( string $poster, string $document ): string {
		$id   = Library::id_of( $poster ) ?: Library::id_of( $document );
		$path = $id && ! Vault::has( $id ) ? self::path( $id, $poster ) : null;
		if ( ! $path ) {
			return '';
		}
		$stamp = wp_basename( $path ) . ' ' . filemtime( $path );
		$kept  = get_post_meta( $id, self::META, true );
		if ( ! is_array( $kept ) || $stamp !== $kept['of'] ) {
			$kept = [ 'of' => $stamp, 'src' => self::draw( $path ) ];
			update_post_meta( $id, self::META, $kept );
		}
		return $kept['src'] ? Html::open( 'img', [ 'class' => 'vitrine-embed__preview skip-lazy', 'src' => $kept['src'], 'decoding' => 'sync', 'alt' => '' ] ) : '';
	}

	/** Only of a JPEG that is served at that very address, so nothing shows that was not public. */
	private static function path( int $id, string $poster ): ?string {
		$path = dirname( (string) get_attached_file( $id ) ) . '/' . wp_basename( $poster );
		return dirname( $poster ) === dirname( (string) wp_get_attachment_url( $id ) ) && preg_match( '/\.jpe?g$/i', $path ) && is_file( $path ) ? $path : null;
	}

	/** Empty where the host cannot make one that is small enough. */
	private static function draw( string $path ): string {
		$quality = static fn (): int => self::QUALITY;
		$src     = '';
		// A change of format sets the quality anew.
		add_filter( 'wp_editor_set_quality', $quality, PHP_INT_MAX );
		foreach ( self::WIDTHS as $width ) {
			$src = $src ?: self::draw_at( $path, $width );
		}
		remove_filter( 'wp_editor_set_quality', $quality, PHP_INT_MAX );
		return $src;
	}

	/** With an editor of its own, since one that has saved reads from the copy. */
	private static function draw_at( string $path, int $width ): string {
		$editor = wp_get_image_editor( $path );
		if ( is_wp_error( $editor ) ) {
			return '';
		}
		$type = $editor::supports_mime_type( 'image/webp' ) ? 'image/webp' : 'image/jpeg';
		$editor->resize( $width, null );
		$editor->set_quality();
		$saved = $editor->save( get_temp_dir() . uniqid( 'vitrine-' ) . '.' . wp_get_default_extension_for_mime_type( $type ), $type );
		if ( is_wp_error( $saved ) ) {
			return '';
		}
		$bytes = (string) file_get_contents( $saved['path'] ); // phpcs:ignore WordPress.WP.AlternativeFunctions -- A local file.
		wp_delete_file( $saved['path'] );
		return strlen( $bytes ) <= self::MAX_BYTES ? "data:{$saved['mime-type']};base64," . base64_encode( $bytes ) : ''; // phpcs:ignore WordPress.PHP.DiscouragedPHPFunctions -- A data address.
	}
}
