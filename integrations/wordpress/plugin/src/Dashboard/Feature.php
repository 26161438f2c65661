<?php
declare( strict_types = 1 );

namespace Vitrine\Dashboard;

use Vitrine\Admin\Screens;
use Vitrine\Analytics\Range;
use Vitrine\Analytics\Report;
use Vitrine\Settings;
use WP_Error;
use WP_REST_Request;

use const Vitrine\REST_NAMESPACE;

/** The owner's side of analytics. Its classes load only when their hook runs. */
final class Feature {

	public const EXPORT    = 'vitrine_analytics';
	public const MAIL_HOOK = 'vitrine_weekly_email';

	public static function register(): void {
		add_action( 'wp_dashboard_setup', [ self::class, 'add_widget' ] );
		add_action( 'admin_post_' . self::EXPORT, [ Export::class, 'handle' ] );
		add_action( 'rest_api_init', [ self::class, 'register_routes' ] );
		add_action( self::MAIL_HOOK, [ WeeklyMail::class, 'run' ] );
		add_action( 'update_option_' . Settings::OPTION, [ WeeklyMail::class, 'schedule' ] );
		// Core takes the first change from the defaults for an addition.
		add_action( 'add_option_' . Settings::OPTION, [ WeeklyMail::class, 'schedule' ] );
	}

	public static function register_routes(): void {
		register_rest_route(
			REST_NAMESPACE,
			'/analytics/weekly-email',
			[
				[
					'methods'             => 'GET',
					'callback'            => static fn (): array => WeeklyMail::status(),
					'permission_callback' => static fn (): bool => current_user_can( Screens::CAPABILITY ),
				],
				[
					'methods'             => 'POST',
					'callback'            => static fn ( WP_REST_Request $request ): array|WP_Error => WeeklyMail::test( $request['to'] ),
					'permission_callback' => static fn (): bool => current_user_can( Screens::CAPABILITY ),
					'args'                => [ 'to' => [ 'type' => 'string', 'required' => true, 'maxLength' => 2048 ] ],
				],
			]
		);
	}

	public static function add_widget(): void {
		if ( current_user_can( Report::CAPABILITY ) ) {
			wp_add_dashboard_widget( 'vitrine_analytics', __( 'Vitrine: the last 7 days', 'vitrine' ), [ self::class, 'print_widget' ] );
		}
	}

	public static function print_widget(): void {
		echo Summary::until( current_datetime() )->html ?? esc_html__( 'The counts could not be loaded.', 'vitrine' ); // phpcs:ignore WordPress.Security.EscapeOutput -- Escaped as it is built.
	}

	/** @return array<string, mixed> What the analytics screen starts from. */
	public static function screen_data(): array {
		return [
			'today'       => Range::today(),
			'timeZone'    => str_replace( '_', ' ', (string) preg_replace( [ '/^\+00:00$/', '/^(?=[+-])/' ], 'UTC', wp_timezone_string() ) ),
			'tracking'    => Settings::get()['tracking'],
			'identified'  => Settings::get()['identified'],
			'exportUrl'   => add_query_arg( [ 'action' => self::EXPORT, '_wpnonce' => wp_create_nonce( self::EXPORT ) ], admin_url( 'admin-post.php' ) ),
			'settingsUrl' => current_user_can( Screens::CAPABILITY ) ? Screens::settings_url() : null,
			'newPostUrl'  => current_user_can( 'edit_posts' ) ? admin_url( 'post-new.php' ) : null,
		];
	}

	/** @return array<string, string> The four counts' names, by key. */
	public static function measures(): array {
		return [ 'impressions' => __( 'Impressions', 'vitrine' ), 'views' => __( 'Views', 'vitrine' ), 'clicks' => __( 'Clicks', 'vitrine' ), 'visitors' => __( 'Visitors', 'vitrine' ) ];
	}
}
