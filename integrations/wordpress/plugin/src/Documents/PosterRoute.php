<?php
declare( strict_types = 1 );

namespace Vitrine\Documents;

use Vitrine\Embeds\Lookup\File;
use Vitrine\Locks\Vault;
use Vitrine\Support\Library;
use WP_Error;
use WP_REST_Request;

use const Vitrine\REST_NAMESPACE;

/**
 * `POST vitrine/v1/documents/poster`: keeps a picture of page 1, which the editor drew, where WordPress
 * keeps the one that Imagick draws. So every embed of that PDF has it, and it is locked and deleted with the file.
 */
final class PosterRoute {

	private const MAX_BYTES = 5 * MB_IN_BYTES;

	public static function register(): void {
		register_rest_route(
			REST_NAMESPACE,
			'/documents/poster',
			[
				'methods'             => 'POST',
				'callback'            => [ self::class, 'store' ],
				'permission_callback' => static fn (): bool => current_user_can( 'upload_files' ),
				'args'                => [ 'url' => [ 'type' => 'string', 'required' => true ] ],
			]
		);
	}

	/** @return array{stored: bool}|WP_Error `stored` is false for a PDF that is not this user's to change. */
	public static function store( WP_REST_Request $request ): array|WP_Error {
		$id = Library::id_of( $request['url'] );
		if ( ! $id || 'application/pdf' !== get_post_mime_type( $id ) || ! current_user_can( 'edit_post', $id ) ) {
			return [ 'stored' => false ];
		}
		$upload = $request->get_file_params()['picture']['tmp_name'] ?? '';
		$size   = is_string( $upload ) && is_file( $upload ) && filesize( $upload ) <= self::MAX_BYTES ? wp_getimagesize( $upload ) : false;
		if ( ! $size || IMAGETYPE_JPEG !== $size[2] ) {
			return new WP_Error( 'vitrine_invalid', __( 'The poster must be a JPEG of at most 5 MB.', 'vitrine' ), [ 'status' => 400 ] );
		}

		$pdf  = (string) get_attached_file( $id, true );
		$meta = wp_get_attachment_metadata( $id, true ) ?: [];
		$name = $meta['sizes']['full']['file'] ?? wp_unique_filename( dirname( $pdf ), pathinfo( $pdf, PATHINFO_FILENAME ) . '-pdf.jpg' );
		$path = Vault::place_for( $id, $name ) ?? dirname( $pdf ) . "/$name";
		if ( ! wp_is_writable( dirname( $path ) ) || ! copy( $upload, $path ) ) {
			return new WP_Error( 'vitrine_file', __( 'The uploads folder cannot be written to.', 'vitrine' ), [ 'status' => 500 ] );
		}
		$meta['sizes']['full'] = [ 'file' => $name, 'width' => $size[0], 'height' => $size[1], 'mime-type' => 'image/jpeg' ];
		wp_update_attachment_metadata( $id, $meta );
		File::on_change( $id );
		return [ 'stored' => true ];
	}
}
