<?php
declare( strict_types = 1 );

namespace Vitrine\Forms\Admin;

use Vitrine\Forms\Definition;
use Vitrine\Forms\Entries\Chores;
use Vitrine\Forms\Feature;
use Vitrine\Forms\Options;
use Vitrine\Forms\PostType;
use Vitrine\Forms\Shapes;
use Vitrine\Support\Titles;
use WP_Error;
use WP_Post;
use WP_REST_Request;

use const Vitrine\REST_NAMESPACE;

/** Listing and importing forms, and their settings. */
final class FormRoutes {

	private const MAX_IMPORT = 2 * MB_IN_BYTES;

	public static function register(): void {
		register_post_meta(
			PostType::NAME,
			Definition::META,
			[ 'type' => 'object', 'single' => true, 'show_in_rest' => [ 'schema' => Shapes::settings() ], 'auth_callback' => [ Feature::class, 'is_allowed' ] ]
		);
		register_rest_route( REST_NAMESPACE, '/forms', [ 'callback' => static fn (): array => self::titles( 'publish' ), 'permission_callback' => static fn (): bool => current_user_can( 'edit_posts' ) ] );
		self::add( 'POST', '/forms/import', [ self::class, 'import' ] );
		self::add( 'GET', '/forms/settings', [ Options::class, 'shown' ] );
		self::add(
			'POST',
			'/forms/settings',
			[ self::class, 'save_settings' ],
			[
				'stripe_key'            => self::secret( '[sr]k_\w+', __( 'Stripe’s secret key starts with sk_ or rk_. One that starts with pk_ is the publishable key.', 'vitrine' ) ),
				'stripe_webhook_secret' => self::secret( 'whsec_\S+', __( 'The webhook’s signing secret starts with whsec_.', 'vitrine' ) ),
				'captcha'               => [ 'type' => 'string', 'enum' => [ '', 'turnstile', 'hcaptcha', 'hcaptcha-invisible', 'recaptcha', 'recaptcha-invisible', 'recaptcha-score' ] ],
				'captcha_key'           => [ 'type' => 'string', 'maxLength' => 200 ],
				'captcha_secret'        => [ 'type' => 'string', 'maxLength' => 200 ],
				'retention_days'        => [ 'type' => 'integer', 'minimum' => 0, 'maximum' => 36500 ],
			]
		);
	}

	/** @return array<string, mixed> An argument that is empty or fits a pattern, and says so in words. */
	private static function secret( string $pattern, string $message ): array {
		return [ 'type' => 'string', 'validate_callback' => static fn ( mixed $value ): bool|WP_Error => is_string( $value ) && preg_match( "/^\\s*($pattern)?\\s*$/", $value ) ? true : new WP_Error( 'vitrine_bad_key', $message ) ];
	}

	/**
	 * Adds a route for those who manage forms.
	 *
	 * @param non-falsy-string     $route
	 * @param array<string, mixed> $args
	 */
	public static function add( string $method, string $route, callable $callback, array $args = [] ): void {
		register_rest_route( REST_NAMESPACE, $route, [ 'methods' => $method, 'callback' => $callback, 'args' => $args, 'permission_callback' => [ Feature::class, 'is_allowed' ] ] );
	}

	/** @return list<array{id: int, title: string}> */
	public static function titles( string ...$statuses ): array {
		$posts = get_posts( [ 'post_type' => PostType::NAME, 'post_status' => $statuses, 'numberposts' => -1, 'orderby' => 'title', 'order' => 'ASC', 'update_post_meta_cache' => false ] );
		return Titles::distinct( $posts, static fn ( WP_Post $post ): string => Definition::title( $post->ID ) );
	}

	/** @return array{id: int, url: string}|WP_Error */
	public static function import( WP_REST_Request $request ): array|WP_Error {
		$large = strlen( $request->get_body() ) > self::MAX_IMPORT;
		$file  = $large ? null : json_decode( $request->get_body(), true, 16 );
		$id    = match ( true ) {
			$large => new WP_Error( 'vitrine_bad_form', __( 'The file is larger than 2 MB.', 'vitrine' ) ),
			null === $file => new WP_Error( 'vitrine_bad_form', __( 'The file is not valid JSON. Export the form again.', 'vitrine' ) ),
			1 !== (int) ( $file['vitrine_form'] ?? 0 ) => new WP_Error( 'vitrine_bad_form', __( 'The file is not a form that this version of Vitrine exports.', 'vitrine' ) ),
			default => Definition::insert( $file ),
		};
		return is_wp_error( $id ) ? new WP_Error( 'vitrine_bad_form', $id->get_error_message(), [ 'status' => 400 ] ) : [ 'id' => $id, 'url' => (string) get_edit_post_link( $id, 'raw' ) ];
	}

	/** @return array<string, mixed> */
	public static function save_settings( WP_REST_Request $request ): array {
		$given = array_intersect_key( $request->get_params(), $request->get_attributes()['args'] );
		Options::update( array_map( static fn ( mixed $value ): mixed => is_string( $value ) ? trim( $value ) : $value, $given ) );
		Chores::schedule();
		return Options::shown();
	}
}
