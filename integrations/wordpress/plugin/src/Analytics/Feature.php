<?php
declare( strict_types = 1 );

namespace Vitrine\Analytics;

use Vitrine\Embeds\Background;
use Vitrine\Settings;
use WP_User;

/** Hooks analytics into WordPress. */
final class Feature {

	public static function register(): void {
		TrackRoute::register();
		add_action( 'rest_api_init', [ ReportRoutes::class, 'register' ] );
		add_action( 'rest_api_init', [ Identified::class, 'register' ] );
		add_action( Background::HOOK, [ Upkeep::class, 'run' ], 9, 0 );
		add_filter( 'user_has_cap', [ self::class, 'grant' ], 10, 4 );
		add_filter( 'wp_privacy_personal_data_exporters', [ Privacy::class, 'add_exporter' ] );
		add_filter( 'wp_privacy_personal_data_erasers', [ Privacy::class, 'add_eraser' ] );
		add_action( 'deleted_user', static fn ( int $id ) => Privacy::forget_account( $id ) );
		if ( is_admin() ) {
			add_action( 'admin_init', [ Privacy::class, 'suggest_policy' ] );
		}
	}

	/**
	 * Administrators and the roles that the owner picked may read reports, unless a role editor says otherwise.
	 *
	 * @param array<string, bool> $held
	 * @param list<string>        $needed
	 * @param list<mixed>         $args
	 * @return array<string, bool>
	 */
	public static function grant( array $held, array $needed, array $args, WP_User $user ): array {
		if ( $user->ID && in_array( Report::CAPABILITY, $needed, true ) ) {
			$held[ Report::CAPABILITY ] ??= ! empty( $held['manage_options'] ) || array_intersect( $user->roles, Settings::get()['analytics_roles'] );
		}
		return $held;
	}
}
