<?php
declare( strict_types = 1 );

namespace Vitrine\Embeds;

/**
 * Which published post shows which link. Post 0 stands for templates and widgets.
 * It lets a page load all its records in one query, and tells tracking which embeds are real.
 */
final class Placements {

	// Not persistent, so it lasts one request, and core keeps it apart for each site of a network.
	private const CACHE = 'vitrine_placements';

	/** The record for a link that is being drawn, noting where if the public can see that place. */
	public static function record( Source $source, int $post_id, bool $published ): Record {
		$records = self::in_post( $post_id );
		$hash    = $source->hash();
		if ( ! isset( $records[ $hash ] ) ) {
			$records[ $hash ] = Records::obtain( $source );
			if ( $published ) {
				self::add( $post_id, $records[ $hash ]->id );
				wp_cache_set( $post_id, $records, self::CACHE );
				if ( Problem::Pending === $records[ $hash ]->problem ) {
					Background::soon();
				}
			}
		}
		return $records[ $hash ];
	}

	/** @param array<Record> $records */
	public static function remove( int $post_id, array $records ): void {
		global $wpdb;
		foreach ( $records as $record ) {
			$wpdb->delete( "{$wpdb->prefix}vitrine_placements", [ 'post_id' => $post_id, 'embed_id' => $record->id ] );
			self::forget( $post_id );
		}
	}

	/**
	 * @param non-empty-list<int> $embed_ids
	 * @return array<int, list<int>> Post ids by embed id.
	 */
	public static function posts( array $embed_ids ): array {
		global $wpdb;
		$ids   = implode( ',', wp_parse_id_list( $embed_ids ) );
		$posts = [];
		// phpcs:ignore WordPress.DB.PreparedSQL.InterpolatedNotPrepared -- Integers.
		foreach ( $wpdb->get_results( "SELECT embed_id, post_id FROM {$wpdb->prefix}vitrine_placements WHERE embed_id IN ($ids)" ) as $row ) {
			$posts[ (int) $row->embed_id ][] = (int) $row->post_id;
		}
		return $posts;
	}

	public static function is_published( int $post_id ): bool {
		return in_array( get_post_status( $post_id ), self::statuses(), true );
	}

	/** @return list<string> The post statuses that have readers. */
	public static function statuses(): array {
		return array_values( get_post_stati( [ 'public' => true, 'private' => true ], 'names', 'or' ) );
	}

	/** Drops what this request has loaded, after a record changed. */
	public static function forget( int $post_id ): void {
		wp_cache_delete( $post_id, self::CACHE );
	}

	/**
	 * Loads the other posts of the main query too, so that an archive also takes one query.
	 *
	 * @return array<string, Record> By hash.
	 */
	public static function in_post( int $post_id ): array {
		global $wpdb, $wp_query;
		wp_cache_add_non_persistent_groups( self::CACHE );
		$records = wp_cache_get( $post_id, self::CACHE );
		if ( false !== $records ) {
			return $records;
		}

		$by_post = array_fill_keys( wp_parse_id_list( [ 0, $post_id, ...array_column( $wp_query->posts ?? [], 'ID' ) ] ), [] );
		$ids     = implode( ',', array_keys( $by_post ) );
		// phpcs:ignore WordPress.DB.PreparedSQL.InterpolatedNotPrepared -- Integers.
		$rows = $wpdb->get_results( "SELECT p.post_id, e.* FROM {$wpdb->prefix}vitrine_placements p JOIN {$wpdb->prefix}vitrine_embeds e ON e.id = p.embed_id WHERE p.post_id IN ($ids)", ARRAY_A );
		foreach ( $rows ?? [] as $row ) {
			$by_post[ $row['post_id'] ][ $row['url_hash'] ] = Record::from_row( $row );
		}
		wp_cache_set_multiple( $by_post, self::CACHE );
		return $by_post[ $post_id ];
	}

	public static function add( int $post_id, int $embed_id ): void {
		global $wpdb;
		$wpdb->query( $wpdb->prepare( "INSERT IGNORE INTO {$wpdb->prefix}vitrine_placements (post_id, embed_id) VALUES (%d, %d)", $post_id, $embed_id ) );
	}
}
