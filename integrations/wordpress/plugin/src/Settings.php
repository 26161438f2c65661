<?php
declare( strict_types = 1 );

namespace Vitrine;

use Vitrine\Dashboard\Recipients;
use Vitrine\Player\Ad;
use Vitrine\Support\Client;
use WP_Error;
use WP_REST_Request;

/**
 * The site's settings: one option, which the admin screen edits through core's settings route.
 *
 * @phpstan-type Values array{tracking: bool, convert_core_embeds: bool, loading: string, delete_data: bool, player: array<string, bool|string>, ad: array<string, string>, analytics_roles: list<string>, weekly_email: string, keep_months: int, trusted_proxies: string, identified: bool, geolocation_url: string}
 */
final class Settings {

	public const OPTION = 'vitrine_settings';

	private const DEFAULTS = [
		'tracking'            => true,
		'convert_core_embeds' => true,
		'loading'             => 'click',
		'delete_data'         => false,
		'player'              => [],
		'ad'                  => [],
		'analytics_roles'     => [],
		'weekly_email'        => '',
		'keep_months'         => 0,
		'trusted_proxies'     => '',
		'identified'          => false,
		'geolocation_url'     => '',
	];

	public static function register(): void {
		add_action( 'rest_api_init', [ self::class, 'register_setting' ], 5 );
		add_filter( 'rest_dispatch_request', [ self::class, 'check' ], 10, 3 );
	}

	public static function register_setting(): void {
		$flag   = [ 'type' => 'boolean' ];
		$text   = [ 'type' => 'string', 'maxLength' => 2048 ];
		$player = array_map( static fn (): array => $flag, Built::get()['flags'] ) + [ 'controls' => [ 'type' => 'string', 'enum' => [ 'provider', 'vitrine' ] ], 'player_color' => $text ];
		register_setting(
			'vitrine',
			self::OPTION,
			[
				'type'              => 'object',
				'default'           => self::DEFAULTS,
				// A request that names one setting leaves the others as they are.
				'sanitize_callback' => static fn ( mixed $value ): array => array_merge( self::get(), array_map( static fn ( mixed $item ): mixed => is_string( $item ) ? trim( $item ) : $item, (array) $value ) ),
				'show_in_rest'      => [
					'schema' => [
						'properties' => [
							'tracking'            => $flag,
							'convert_core_embeds' => $flag,
							'loading'             => [ 'type' => 'string', 'enum' => [ 'click', 'near' ] ],
							'delete_data'         => $flag,
							'player'              => [ 'type' => 'object', 'properties' => $player ],
							'ad'                  => [ 'type' => 'object', 'properties' => array_fill_keys( Ad::FIELDS, $text ) ],
							'analytics_roles'     => [ 'type' => 'array', 'items' => $text ],
							'weekly_email'        => $text,
							'keep_months'         => [ 'type' => 'integer', 'minimum' => 0, 'maximum' => 240 ],
							'trusted_proxies'     => [ 'maxLength' => 20_000 ] + $text,
							'identified'          => $flag,
							'geolocation_url'     => $text,
						],
					],
				],
			]
		);
	}

	/** Refuses, with the reason, what a schema cannot describe. */
	public static function check( mixed $result, WP_REST_Request $request, string $route ): mixed {
		if ( '/wp/v2/settings' !== $route ) {
			return $result;
		}
		$texts   = array_filter( (array) $request[ self::OPTION ], 'is_string' );
		$mail_to = Recipients::read( $texts['weekly_email'] ?? '' );
		$wrong   = array_search( null, Client::ranges( $texts['trusted_proxies'] ?? '' ), true );
		$lookup  = trim( $texts['geolocation_url'] ?? '' );
		$message = match ( true ) {
			/* translators: %s: what the owner typed. */
			false !== $wrong => sprintf( __( 'The trusted proxy “%s” is not an IP address, or a range such as 203.0.113.0/24.', 'vitrine' ), $wrong ),
			'' !== $lookup && ! preg_match( '~^https?://[^\s/]+\S*$~i', $lookup ) => __( 'The geolocation address must start with https:// and hold no space.', 'vitrine' ),
			is_wp_error( $mail_to ) => $mail_to->get_error_message(),
			default => null,
		};
		return $message ? new WP_Error( 'vitrine_setting', $message, [ 'status' => 400 ] ) : $result;
	}

	/** Stores the defaults, since an option that is missing costs a query on every page. */
	public static function install(): void {
		add_option( self::OPTION, self::DEFAULTS, '', true );
	}

	/** @return array<string, mixed> What the editor needs, and anyone who can write a post may see. */
	public static function for_writers(): array {
		return wp_array_slice_assoc( self::get(), [ 'tracking', 'convert_core_embeds', 'loading', 'player', 'ad' ] );
	}

	/** @return Values */
	public static function get(): array {
		/** @var Values */
		return array_merge( self::DEFAULTS, (array) get_option( self::OPTION, [] ) );
	}
}
