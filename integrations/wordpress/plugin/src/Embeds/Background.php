<?php
declare( strict_types = 1 );

namespace Vitrine\Embeds;

use RuntimeException;
use Vitrine\Embeds\Lookup\Lookup;
use WP_Post;

use function Vitrine\main_file;

/** Looks links up when a post is saved and from cron, so that no visitor waits for a provider. */
final class Background {

	public const HOOK = 'vitrine_refresh_embeds';
	/** The last post that the scan after activation has read. It is absent once the scan is done. */
	public const CURSOR = 'vitrine_scan_cursor';

	private const SECONDS_ON_SAVE = 3;
	private const SECONDS_TO_SCAN = 3;
	private const SECONDS_IN_CRON = 15;
	private const BATCH           = 200;

	public static function register(): void {
		register_activation_hook( main_file(), [ self::class, 'schedule' ] );
		register_deactivation_hook( main_file(), [ self::class, 'unschedule' ] );
		add_action( 'admin_init', [ self::class, 'schedule' ] );
		add_action( self::HOOK, [ self::class, 'run' ], 10, 0 );
		add_action( 'wp_after_insert_post', [ self::class, 'on_save' ], 10, 4 );
		add_action( 'deleted_post', static fn ( int $post_id ) => Placements::remove( $post_id, Placements::in_post( $post_id ) ) );
	}

	/** No event means that the plugin is new on this site or was off, so existing posts are scanned. */
	public static function schedule(): void {
		if ( ! wp_next_scheduled( self::HOOK ) ) {
			update_option( self::CURSOR, 0, false );
			wp_schedule_event( time(), 'hourly', self::HOOK );
		}
	}

	public static function unschedule(): void {
		wp_unschedule_hook( self::HOOK );
	}

	public static function soon(): void {
		if ( ! wp_next_scheduled( self::HOOK, [ 'soon' ] ) ) {
			wp_schedule_single_event( time(), self::HOOK, [ 'soon' ] );
		}
	}

	public static function on_save( int $post_id, WP_Post $post, mixed $update = false, ?WP_Post $before = null ): void {
		if ( ! is_post_type_viewable( $post->post_type ) ) {
			return;
		}
		$placed = Placements::in_post( $post_id );
		if ( ! Placements::is_published( $post_id ) ) {
			Placements::remove( $post_id, $placed );
			return;
		}
		// Only what this edit took out. Embeds that other shortcodes or custom fields draw are not in the content.
		$sources = Scanner::links( $post->post_content );
		Placements::remove( $post_id, array_intersect_key( $placed, array_diff_key( Scanner::links( $before->post_content ?? '' ), $sources ) ) );

		$pending = array_filter( self::place( $post_id, $sources ), static fn ( Record $record ): bool => Problem::Pending === $record->problem );
		if ( $pending && ( defined( 'WP_IMPORTING' ) || ! Lookup::within( self::SECONDS_ON_SAVE, $pending ) ) ) {
			self::soon();
		}
	}

	public static function run(): void {
		$deadline = microtime( true ) + self::SECONDS_TO_SCAN;
		do {
			$scanned = self::scan();
		} while ( ! $scanned && microtime( true ) < $deadline );

		$due = Records::due( self::BATCH );
		if ( Lookup::within( self::SECONDS_IN_CRON, $due ) && $scanned && count( $due ) < self::BATCH ) {
			Records::prune();
		} else {
			self::soon();
		}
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
	private static function scan(): bool {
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
