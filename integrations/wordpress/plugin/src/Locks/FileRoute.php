<?php
declare( strict_types = 1 );

namespace Vitrine\Locks;

use WP_Error;
use WP_REST_Request;

use const Vitrine\REST_NAMESPACE;

/** `GET vitrine/v1/files/<id>/<expiry>/<signature>/<name>/get`: a locked file, whole or in ranges. Many servers keep an address that ends like a file's from PHP. */
final class FileRoute {

	private const LIFETIME = 6 * HOUR_IN_SECONDS;
	/** A player asks for all the rest of a film, which would hold a PHP worker for as long as that plays. */
	private const MAX_OPEN_RANGE = 8 * MB_IN_BYTES;

	public static function register(): void {
		register_rest_route(
			REST_NAMESPACE,
			'/files/(?P<id>\d+)/(?P<expires>\d+)/(?P<signature>[a-f\d]+)/(?P<name>[^/]+)/get',
			// The signature is the permission.
			[ 'methods' => 'GET', 'callback' => [ self::class, 'serve' ], 'permission_callback' => '__return_true' ]
		);
	}

	/** The signed address for one of a lock's files. Any other address stays as it is. */
	public static function address( Lock $lock, string $address ): string {
		$path = rawurldecode( (string) strtok( $address, '?#' ) );
		foreach ( $lock->files as $id ) {
			$name   = wp_basename( $path );
			$folder = dirname( '/' . get_post_meta( $id, '_wp_attached_file', true ) );
			if ( Vault::path( $id, $name ) && str_ends_with( $path, rtrim( $folder, '/' ) . "/$name" ) ) {
				$expires = time() + self::LIFETIME;
				return rest_url( REST_NAMESPACE . "/files/$id/$expires/" . self::signature( $id, $name, $expires ) . '/' . rawurlencode( $name ) . '/get' ) . strstr( $address, '#' );
			}
		}
		return $address;
	}

	private static function signature( int $id, string $name, int $expires ): string {
		// The path is new each time that a file is locked, which ends the addresses from before.
		return wp_hash( "vitrine file $expires $id " . wp_basename( dirname( (string) Vault::path( $id, $name ) ) ) . "/$name", 'auth', 'sha256' );
	}

	public static function serve( WP_REST_Request $request ): WP_Error {
		[ 'id' => $id, 'expires' => $expires, 'signature' => $signature, 'name' => $name ] = $request->get_url_params();

		$name = Vault::path( (int) $id, $name ) ? $name : rawurldecode( $name );
		$path = Vault::path( (int) $id, $name );
		if ( ! $path || (int) $expires < time() || ! hash_equals( self::signature( (int) $id, $name, (int) $expires ), $signature ) ) {
			return new WP_Error( 'vitrine_expired', __( 'This address has expired. Reload the page that it came from.', 'vitrine' ), [ 'status' => 403 ] );
		}
		if ( ! is_file( $path ) ) {
			return new WP_Error( 'vitrine_missing', __( 'The file is gone.', 'vitrine' ), [ 'status' => 404 ] );
		}
		self::send( $path, (string) $request->get_header( 'range' ), (int) $expires - time(), 'HEAD' === $request->get_method() );
		exit;
	}

	/** @return array{int, int}|null The first and last byte. Null for no range, or a form that may be ignored. */
	public static function range( string $header, int $size ): ?array {
		if ( ! preg_match( '/^bytes=\s*(\d{0,18})-(\d{0,18})$/i', trim( $header ), $found ) || '' === $found[1] . $found[2] ) {
			return null;
		}
		if ( '' === $found[1] ) {
			return [ max( 0, $size - (int) $found[2] ), $size - 1 ];
		}
		return [ (int) $found[1], min( $size - 1, '' === $found[2] ? (int) $found[1] + self::MAX_OPEN_RANGE - 1 : (int) $found[2] ) ];
	}

	private static function send( string $path, string $range_header, int $seconds, bool $head_only ): void {
		$size          = (int) filesize( $path );
		$range         = self::range( $range_header, $size );
		[ $from, $to ] = $range ?? [ 0, $size - 1 ];
		// A page cache's or compressor's buffer would hold the whole file, or change its length.
		for ( $level = ob_get_level(); $level > 0; $level-- ) {
			ob_end_clean();
		}
		if ( $range && $from > $to ) {
			header( "Content-Range: bytes */$size", true, 416 );
			return;
		}
		if ( $range ) {
			header( "Content-Range: bytes $from-$to/$size", true, 206 );
		}
		$type = wp_check_filetype( $path )['type'] ?: 'application/octet-stream';
		// Anything that a browser could run as a page of this site is only ever saved.
		$inline = preg_match( '~^(?:video/|audio/|image/(?!svg)|application/pdf$|text/(?:vtt|plain)$)~', $type );
		header( "Content-Type: $type" );
		header( 'Content-Disposition: ' . ( $inline ? 'inline' : 'attachment' ) . "; filename*=UTF-8''" . rawurlencode( wp_basename( $path ) ) );
		header( 'Content-Length: ' . ( $to - $from + 1 ) );
		header( 'Accept-Ranges: bytes' );
		header( "Cache-Control: private, no-transform, max-age=$seconds" );
		// phpcs:disable WordPress.WP.AlternativeFunctions -- WP_Filesystem reads only whole files.
		$file   = $head_only ? false : fopen( $path, 'rb' );
		$output = fopen( 'php://output', 'wb' );
		if ( $file && $output ) {
			stream_copy_to_stream( $file, $output, $to - $from + 1, $from );
		}
	}
}
