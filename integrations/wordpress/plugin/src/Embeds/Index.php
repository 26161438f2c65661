<?php
declare( strict_types = 1 );

namespace Vitrine\Embeds;

use RuntimeException;
use Vitrine\Embeds\Lookup\Lookup;
use WP_Post;

/** Keeps the placements in step with what posts hold, as they are saved and in a scan after activation. */
final class Index {

	/** The last post that the scan after activation has read. It is absent once the scan is done. */
	public const CURSOR = 'vitrine_scan_cursor';

	private const SECONDS_ON_SAVE = 3;
	private const BATCH           = 200;

	public static function register(): void {
		add_action( 'wp_after_insert_post', [ self::class, 'on_save' ], 10, 4 );
		add_action( 'deleted_post', static fn ( int $post_id ) => Placements::remove( $post_id, Placements::in_post( $post_id ) ) );
	}

	public static function on_save( int $post_id, WP_Post $post, mixed $update = false, ?WP_Post $before = null ): void {
		$is_pattern = 'wp_block' === $post->post_type;
		if ( ! $is_pattern && ! is_post_type_viewable( $post->post_type ) ) {
			return;
		}
		$earlier = Scanner::links( $before->post_content ?? '' );
		$records = [];
		foreach ( $is_pattern ? self::users_of_pattern( $post_id ) : [ $post ] as $changed ) {
			$records += self::update( $changed, $earlier );
		}
		$pending = array_filter( $records, static fn ( Record $record ): bool => Problem::Pending === $record->problem );
		if ( $pending && ( defined( 'WP_IMPORTING' ) || ! Lookup::within( self::SECONDS_ON_SAVE, $pending ) ) ) {
			Background::soon();
		}
	}

	/**
	 * Removes only what an edit took out: embeds that other shortcodes or custom fields draw are not in the content.
	 *
	 * @param array<string, Source> $earlier The links before the edit.
	 * @return array<Record> What the post now shows.
	 */
	private static function update( WP_Post $post, array $earlier ): array {
		$placed = Placements::in_post( $post->ID );
		if ( ! Placements::is_published( $post->ID ) ) {
			Placements::remove( $post->ID, $placed );
			return [];
		}
		$sources = Scanner::links( $post->post_content );
		Placements::remove( $post->ID, array_intersect_key( $placed, array_diff_key( $earlier, $sources ) ) );
		return self::place( $post->ID, $sources );
	}

	/**
	 * The newest posts that hold a synced pattern. Any others note its links when they are next drawn.
	 *
	 * @return array<WP_Post>
	 */
	private static function users_of_pattern( int $pattern_id ): array {
		return get_posts(
			[
				's'              => "wp:block {\"ref\":$pattern_id",
				'sentence'       => true,
				'search_columns' => [ 'post_content' ],
				'post_type'      => 'any',
				'post_status'    => Placements::statuses(),
				'orderby'        => 'ID',
				'numberposts'    => 100,
			]
		);
	}

	/**
	 * Notes that a post shows these links.
	 *
	 * @param array<string, Source> $sources By hash.
	 * @return array<Record>
	 */
	private static function place( int $post_id, array $sources ): array {
		$records = $sources ? array_intersect_key( Placements::in_post( $post_id ), $sources ) : [];
		try {
			foreach ( array_diff_key( $sources, $records ) as $hash => $source ) {
				$records[ $hash ] = Records::obtain( $source );
				Placements::add( $post_id, $records[ $hash ]->id );
			}
		} catch ( RuntimeException ) {
			// Saving the post matters more. Its next view notes the links.
			return [];
		} finally {
			Placements::forget( $post_id );
		}
		return $records;
	}

	/** Indexes the next posts. True once there are none left. */
	public static function scan(): bool {
		global $wpdb;
		$cursor = get_option( self::CURSOR );
		if ( false === $cursor ) {
			return true;
		}
		$rows = $wpdb->get_results( $wpdb->prepare( "SELECT ID, post_type, post_status, post_content FROM $wpdb->posts WHERE ID > %d AND post_type NOT IN ('revision', 'attachment') ORDER BY ID LIMIT %d", $cursor, self::BATCH ) );
		foreach ( $rows as $row ) {
			$cursor = (int) $row->ID;
			if ( is_post_type_viewable( $row->post_type ) && in_array( $row->post_status, Placements::statuses(), true ) ) {
				self::place( $cursor, Scanner::links( $row->post_content ) );
			}
		}
		$done = count( $rows ) < self::BATCH;
		$done ? delete_option( self::CURSOR ) : update_option( self::CURSOR, $cursor, false );
		return $done;
	}
}
