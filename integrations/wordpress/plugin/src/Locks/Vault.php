<?php
declare( strict_types = 1 );

namespace Vitrine\Locks;

use WP_Post;

/**
 * Keeps locked files of the media library in a folder that Apache refuses and nobody can guess.
 * An attachment goes on naming its public path, now empty, so nothing that prints its address,
 * with the plugin on or off, can give the real one away.
 *
 * @phpstan-type Entry array{folder: string, names: list<string>, status: string, parent: int}
 */
final class Vault {

	private const META   = '_vitrine_locked';
	public const FOLDER  = '/vitrine/locked';
	private const GUARDS = [
		'.htaccess'  => "<IfModule mod_authz_core.c>\nRequire all denied\n</IfModule>\n<IfModule !mod_authz_core.c>\nDeny from all\n</IfModule>\n",
		'index.php'  => "<?php\n",
		'index.html' => '',
	];

	public static function register(): void {
		add_action( 'delete_attachment', [ self::class, 'on_delete' ] );
		add_filter( 'wp_unique_filename', [ self::class, 'keep_name_free' ], 10, 3 );
		add_filter( 'wp_insert_attachment_data', [ self::class, 'keep_private' ], 10, 2 );
		add_filter( 'wp_prepare_attachment_for_js', [ self::class, 'describe' ], PHP_INT_MAX, 2 );
		add_filter( 'display_media_states', static fn ( array $states, WP_Post $post ): array => self::has( $post->ID ) ? [ ...$states, __( 'Locked by Vitrine', 'vitrine' ) ] : $states, 10, 2 );
	}

	/** The media dialog would describe it to anyone who can upload, and draw it from addresses that are gone. */
	public static function describe( mixed $data, WP_Post $post ): mixed {
		if ( ! is_array( $data ) || ! self::has( $post->ID ) ) {
			return $data;
		}
		$icon = [ 'url' => $data['icon'], 'width' => 48, 'height' => 64, 'orientation' => 'portrait' ];
		unset( $data['sizes'] );
		return current_user_can( 'read_post', $post->ID ) ? $data + ( 'image' === $data['type'] ? [ 'sizes' => [ 'medium' => $icon, 'large' => $icon ] ] : [] ) : null;
	}

	public static function has( int $id ): bool {
		return null !== self::entry( $id );
	}

	/** Where a locked attachment's file, or one of its sizes, is now. */
	public static function path( int $id, string $name ): ?string {
		$entry = self::entry( $id );
		return $entry && in_array( $name, $entry['names'], true ) ? self::folder( $entry ) . "/$name" : null;
	}

	/** Where to write a further size of a locked attachment. Null for one that is not locked. */
	public static function place_for( int $id, string $name ): ?string {
		$entry = self::entry( $id );
		if ( $entry ) {
			update_post_meta( $id, self::META, wp_slash( [ 'names' => array_values( array_unique( [ ...$entry['names'], $name ] ) ) ] + $entry ) );
		}
		return self::path( $id, $name );
	}

	/** False, with nothing changed, when a file cannot be moved. */
	public static function put( int $id ): bool {
		if ( self::has( $id ) ) {
			return true;
		}
		$file  = (string) get_attached_file( $id, true );
		$meta  = wp_get_attachment_metadata( $id, true ) ?: [];
		$sizes = [ ...array_values( $meta['sizes'] ?? [] ), ...array_values( get_post_meta( $id, '_wp_attachment_backup_sizes', true ) ?: [] ) ];
		$names = array_unique( [ wp_basename( $file ), $meta['original_image'] ?? '', ...array_column( $sizes, 'file' ) ] );
		$entry = [
			'folder' => bin2hex( random_bytes( 16 ) ),
			'status' => get_post_field( 'post_status', $id, 'raw' ),
			'parent' => (int) wp_get_post_parent_id( $id ),
			'names'  => array_values( array_filter( $names, static fn ( string $name ): bool => is_file( dirname( $file ) . "/$name" ) ) ),
		];
		// Noted before anything moves, so that an interrupted request loses no file.
		if ( ! is_file( $file ) || ! self::prepare( $entry ) || ! update_post_meta( $id, self::META, wp_slash( $entry ) ) ) {
			return false;
		}
		foreach ( $entry['names'] as $name ) {
			if ( ! self::move( dirname( $file ) . "/$name", self::folder( $entry ) . "/$name" ) ) {
				self::release( $id );
				return false;
			}
		}
		wp_update_post( [ 'ID' => $id, 'post_status' => 'private' ] );
		return true;
	}

	/** Puts the files back. False when one cannot be moved or its place is taken; it then stays in the vault. */
	public static function release( int $id ): bool {
		$entry = self::entry( $id );
		if ( ! $entry ) {
			return true;
		}
		$home    = dirname( (string) get_attached_file( $id, true ) );
		$present = array_filter( $entry['names'], static fn ( string $name ): bool => is_file( self::folder( $entry ) . "/$name" ) );
		if ( array_filter( $present, static fn ( string $name ): bool => file_exists( "$home/$name" ) ) || ! wp_mkdir_p( $home ) ) {
			return false;
		}
		foreach ( $present as $name ) {
			if ( ! self::move( self::folder( $entry ) . "/$name", "$home/$name" ) ) {
				return false;
			}
		}
		self::forget( $id, $entry );
		wp_update_post( [ 'ID' => $id, 'post_status' => $entry['status'], 'post_parent' => $entry['parent'] ] );
		return true;
	}

	public static function on_delete( int $id ): void {
		$entry = self::entry( $id );
		if ( $entry ) {
			array_map( static fn ( string $name ) => wp_delete_file( self::folder( $entry ) . "/$name" ), $entry['names'] );
			self::forget( $id, $entry );
		}
	}

	/** A new upload must not take the place that a locked file will return to. */
	public static function keep_name_free( string $name, string $extension, string $folder ): string {
		global $wpdb;
		$taken = $wpdb->get_var(
			$wpdb->prepare(
				"SELECT 1 FROM $wpdb->postmeta l JOIN $wpdb->postmeta f ON f.post_id = l.post_id AND f.meta_key = '_wp_attached_file' WHERE l.meta_key = %s AND f.meta_value IN (%s, %s)",
				self::META,
				_wp_relative_upload_path( "$folder/$name" ),
				_wp_relative_upload_path( "$folder/" . wp_basename( $name, $extension ) . "-scaled$extension" )
			)
		);
		return $taken ? wp_unique_filename( $folder, wp_basename( $name, $extension ) . "-1$extension" ) : $name;
	}

	/**
	 * @param array<string, mixed> $data
	 * @param array<string, mixed> $given
	 * @return array<string, mixed>
	 */
	public static function keep_private( array $data, array $given ): array {
		// WordPress tells anyone the address of an attachment whose parent is public.
		return 'trash' !== $data['post_status'] && self::has( (int) ( $given['ID'] ?? 0 ) ) ? [ 'post_status' => 'private', 'post_parent' => 0 ] + $data : $data;
	}

	/** @return Entry|null */
	private static function entry( int $id ): ?array {
		return get_post_meta( $id, self::META, true ) ?: null;
	}

	/** @param Entry $entry */
	private static function folder( array $entry ): string {
		return wp_get_upload_dir()['basedir'] . self::FOLDER . "/{$entry['folder']}";
	}

	// phpcs:disable WordPress.WP.AlternativeFunctions -- The uploads folder is written directly, as core does.

	/** @param Entry $entry */
	private static function prepare( array $entry ): bool {
		$root = dirname( self::folder( $entry ) );
		if ( ! wp_mkdir_p( $root ) || ! wp_is_writable( $root ) ) {
			return false;
		}
		foreach ( self::GUARDS as $name => $text ) {
			if ( ! is_file( "$root/$name" ) && false === file_put_contents( "$root/$name", $text ) ) {
				return false;
			}
		}
		return wp_mkdir_p( self::folder( $entry ) );
	}

	private static function move( string $from, string $to ): bool {
		return wp_is_writable( dirname( $from ) ) && wp_is_writable( dirname( $to ) ) && rename( $from, $to );
	}

	/** @param Entry $entry */
	private static function forget( int $id, array $entry ): void {
		if ( is_dir( self::folder( $entry ) ) && ! glob( self::folder( $entry ) . '/*' ) ) {
			rmdir( self::folder( $entry ) );
		}
		delete_post_meta( $id, self::META );
	}
}
