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
	private const SECONDS_IN_CRON = 15;
	private const BATCH           = 200;

	public static function register(): void {
		register_activation_hook( main_file(), [ self::class, 'schedule' ] );
		register_deactivation_hook( main_file(), [ self::class, 'unschedule' ] );
		add_action( 'admin_init', [ self::class, 'schedule' ] );
		add_action( self::HOOK, [ self::class, 'run' ], 10, 0 );
		add_action( 'wp_after_insert_post', [ self::class, 'on_save' ], 10, 2 );
		add_action( 'deleted_post', static fn ( int $post_id ) => Placements::replace( $post_id, [] ) );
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

	public static function on_save( int $post_id, WP_Post $post ): void {
		if ( ! is_post_type_viewable( $post->post_type ) ) {
			return;
		}
		$pending = array_filter( self::index( $post ), static fn ( Record $record ): bool => Problem::Pending === $record->problem );
		if ( $pending && ( defined( 'WP_IMPORTING' ) || ! Lookup::within( self::SECONDS_ON_SAVE, $pending ) ) ) {
			self::soon();
		}
	}

	public static function run(): void {
		$scanned = self::scan();
		$due     = Records::due( self::BATCH );
		if ( Lookup::within( self::SECONDS_IN_CRON, $due ) && $scanned && count( $due ) < self::BATCH ) {
			Records::prune();
		} else {
			self::soon();
		}
	}

	/**
	 * Notes what a post shows. A post that is not published shows nothing.
	 *
	 * @return list<Record>
	 */
	private static function index( WP_Post $post ): array {
		$sources = Placements::is_published( $post->ID ) ? Scanner::links( $post->post_content ) : [];
		$known   = Placements::in_post( $post->ID );
		try {
			$records = array_map( static fn ( Source $source ): Record => $known[ $source->hash() ] ?? Records::obtain( $source ), array_values( $sources ) );
		} catch ( RuntimeException ) {
			// Saving the post matters more. Its next view notes the links.
			return [];
		}
		Placements::replace( $post->ID, $records );
		return $records;
	}

	/** Indexes the next posts. True once there are none left. */
	private static function scan(): bool {
		global $wpdb;
		$cursor = get_option( self::CURSOR );
		if ( false === $cursor ) {
			return true;
		}
		$rows = $wpdb->get_results( $wpdb->prepare( "SELECT * FROM $wpdb->posts WHERE ID > %d AND post_status IN ('publish', 'private') ORDER BY ID LIMIT %d", $cursor, self::BATCH ) );
		foreach ( $rows as $row ) {
			$cursor = $row->ID;
			if ( is_post_type_viewable( $row->post_type ) ) {
				self::index( new WP_Post( (object) sanitize_post( $row, 'raw' ) ) );
			}
		}
		$done = count( $rows ) < self::BATCH;
		$done ? delete_option( self::CURSOR ) : update_option( self::CURSOR, $cursor, false );
		return $done;
	}
}
