<?php
declare( strict_types = 1 );

namespace Vitrine\Forms\Submit;

use Vitrine\Forms\Field;
use Vitrine\Forms\Rules\Check;
use Vitrine\Forms\Rules\Text;

/** The files of a request, and the server's limits on them. */
final class Uploads {

	/** The bytes that all files together must stay under, which leaves room for the answers. */
	public static function request_limit(): ?int {
		$limit = wp_convert_hr_to_bytes( (string) ini_get( 'post_max_size' ) );
		return $limit > 0 ? $limit - min( 128 * KB_IN_BYTES, intdiv( $limit, 10 ) ) : null;
	}

	/** PHP drops the whole body of such a request. */
	public static function was_too_large(): bool {
		$limit = wp_convert_hr_to_bytes( (string) ini_get( 'post_max_size' ) );
		return $limit > 0 && absint( $_SERVER['CONTENT_LENGTH'] ?? 0 ) > $limit;
	}

	/** @return array{maxFileSize: int, maxFiles: int} The field's own limits, or the server's where those are lower. */
	public static function limits( Field $field ): array {
		return [
			'maxFileSize' => min( $field->get( 'maxFileSize', PHP_INT_MAX ), wp_max_upload_size() ?: 1024 * MB_IN_BYTES ),
			'maxFiles'    => min( $field->get( 'maxFiles', 1 ), (int) ini_get( 'max_file_uploads' ) ?: 20 ),
		];
	}

	/**
	 * @param array<mixed> $files `$_FILES`, which is nested by property first.
	 * @return list<array{name: string, size: int, path: string}> The path is empty for a file that did not arrive.
	 */
	public static function of( array $files, Field $field ): array {
		$column = static fn ( string $property ): array => (array) ( $files['vitrine'][ $property ]['fields'][ $field->id ] ?? [] );
		$found  = [];
		foreach ( $column( 'error' ) as $index => $error ) {
			if ( is_int( $error ) && UPLOAD_ERR_NO_FILE !== $error ) {
				$found[] = [
					'name' => mb_substr( Text::of( $column( 'name' )[ $index ] ), -200 ),
					'size' => in_array( $error, [ UPLOAD_ERR_INI_SIZE, UPLOAD_ERR_FORM_SIZE ], true ) ? PHP_INT_MAX : $column( 'size' )[ $index ],
					'path' => UPLOAD_ERR_OK === $error ? $column( 'tmp_name' )[ $index ] : '',
				];
			}
		}
		return $found;
	}

	/** Refuses files that broke off, and those whose content is not what their name says. */
	public static function inspect( Check $check ): void {
		foreach ( $check->values as $id => $files ) {
			$field = $check->form->fields[ $id ];
			foreach ( $field->takes_files() && ! isset( $check->failures[ $id ] ) ? $files : [] as [ 'name' => $name, 'path' => $path ] ) {
				if ( ! $path ) {
					$check->fail( $field, 'server' );
				} elseif ( ! self::is_what_it_says( $name, $path ) ) {
					$check->fail( $field, 'fileContent', [ $name ] );
				}
			}
		}
	}

	/** An extension that WordPress does not know, and the owner has listed, has no content to expect. */
	private static function is_what_it_says( string $name, string $path ): bool {
		$types = wp_get_mime_types();
		return ! wp_check_filetype( $name, $types )['type'] || wp_check_filetype_and_ext( $path, $name, $types )['type'];
	}
}
