<?php
declare( strict_types = 1 );

namespace Vitrine\Analytics;

use RuntimeException;
use Vitrine\Migrations;
use Vitrine\Support\Client;
use Vitrine\Support\RateLimit;
use WP_Error;
use WP_REST_Request;
use WP_REST_Response;

use const Vitrine\REST_NAMESPACE;

/**
 * `POST vitrine/v1/analytics/track`: public by design, and without a nonce, since pages are cached.
 * Its messages are for developers, and it answers before translations can load.
 *
 * @phpstan-import-type Event from Events
 */
final class TrackRoute {

	private const ROUTE = '/analytics/track';
	public const PATH   = '/' . REST_NAMESPACE . self::ROUTE;

	private const MAX_BYTES         = 128 * KB_IN_BYTES;
	private const MAX_EVENTS        = 100;
	private const MAX_DEPTH         = 8;
	private const EVENTS_PER_MINUTE = 60_000;

	public static function register(): void {
		add_action( 'rest_api_init', [ self::class, 'register_route' ] );
		add_action( 'plugins_loaded', [ self::class, 'answer_early' ], PHP_INT_MAX );
	}

	public static function register_route(): void {
		register_rest_route(
			REST_NAMESPACE,
			self::ROUTE,
			[
				[
					'methods'             => 'POST',
					'permission_callback' => '__return_true',
					'callback'            => static fn ( WP_REST_Request $request ): WP_REST_Response => self::handle( (string) $request->get_body(), (string) $request->get_header( 'user_agent' ), $request->get_query_params()['tz'] ?? null ),
				],
				'schema' => static fn (): array => [ 'oneOf' => [ self::schema( false ), self::schema( true ) ] ],
			]
		);
	}

	/** Runs the same handler before the theme and the REST server load, which is most of a request's time. */
	public static function answer_early(): void {
		// phpcs:disable WordPress.Security.ValidatedSanitizedInput, WordPress.Security.NonceVerification -- Only compared.
		if ( 'POST' !== ( $_SERVER['REQUEST_METHOD'] ?? '' ) ) {
			return;
		}
		$path = rtrim( explode( '?', $_SERVER['REQUEST_URI'] ?? '' )[0], '/' );
		$ours = self::PATH === ( $_GET['rest_route'] ?? '' ) || str_ends_with( $path, '/' . rest_get_url_prefix() . self::PATH );
		if ( ! $ours || ! Migrations::is_current() ) {
			return;
		}
		$response = self::handle( (string) file_get_contents( 'php://input', false, null, 0, self::MAX_BYTES + 1 ), Client::header( 'User-Agent' ), $_GET['tz'] ?? null );
		// phpcs:enable

		rest_send_cors_headers( false );
		status_header( $response->get_status() );
		foreach ( $response->get_headers() + [ 'Content-Type' => 'application/json', 'Cache-Control' => 'no-store' ] as $name => $value ) {
			header( "$name: $value" );
		}
		echo wp_json_encode( $response->get_data() );
		exit;
	}

	/** @param string $body JSON, whatever its content type: a beacon calls it plain text. */
	public static function handle( string $body, string $user_agent, mixed $time_zone ): WP_REST_Response {
		if ( strlen( $body ) > self::MAX_BYTES ) {
			return self::refuse( 413, 'too_large', 'The body is larger than ' . self::MAX_BYTES . ' bytes.' );
		}
		$events = self::read( $body );
		if ( is_wp_error( $events ) ) {
			return self::refuse( 400, 'malformed', $events->get_error_message() );
		}
		if ( ! $events || Bots::is_bot( $user_agent ) ) {
			return self::counted( 0 );
		}

		/**
		 * Filters how many events one IP address may send in a minute.
		 *
		 * @param int $events
		 */
		$limit = (int) apply_filters( 'vitrine_events_per_minute', self::EVENTS_PER_MINUTE );
		if ( ! RateLimit::spend( 'track ' . Client::network(), count( $events ), $limit ) ) {
			$response = self::refuse( 429, 'rate_limited', "More than $limit events in a minute." );
			$response->header( 'Retry-After', '60' );
			return $response;
		}

		try {
			$added = Events::store( $events, $user_agent, $time_zone );
		} catch ( RuntimeException ) {
			return self::refuse( 503, 'not_stored', 'The events were not stored. Send them again.' );
		}
		Upkeep::after( $added );
		return self::counted( $added );
	}

	/** @return list<Event>|WP_Error */
	private static function read( string $body ): array|WP_Error {
		$data  = json_decode( $body, true, self::MAX_DEPTH + 1 );
		$batch = isset( $data['events'] );
		if ( ! is_array( $data ) || ( $batch && ! ( is_array( $data['events'] ) && array_is_list( $data['events'] ) ) ) ) {
			return new WP_Error( 'malformed', 'The body must be a JSON object: one event, or {"events": [...]}.' );
		}
		if ( $batch && count( $data['events'] ) > self::MAX_EVENTS ) {
			return new WP_Error( 'malformed', 'A batch holds at most ' . self::MAX_EVENTS . ' events.' );
		}
		$valid = rest_validate_value_from_schema( $data, self::schema( $batch ), 'body' );
		if ( is_wp_error( $valid ) ) {
			return $valid;
		}
		return $batch ? $data['events'] : [ $data ];
	}

	/**
	 * Only the fields that decide what is counted are checked. The rest is read where it makes sense, or ignored.
	 *
	 * @return array<string, mixed>
	 */
	private static function schema( bool $batch ): array {
		$number = [ 'type' => [ 'number', 'null' ], 'minimum' => -1e12, 'maximum' => 1e12 ];
		$event  = [
			'type'       => 'object',
			'required'   => [ 'content_id', 'interaction_type' ],
			'properties' => [
				'id'               => [ 'type' => 'string', 'minLength' => 1, 'maxLength' => 64 ],
				'content_id'       => [ 'type' => 'string', 'pattern' => '^[\x21-\x7e]{1,191}$(?!\n)' ],
				'interaction_type' => [ 'type' => 'string' ] + ( $batch ? [ 'pattern' => '^[a-z][a-z0-9_-]{0,31}$(?!\n)' ] : [ 'enum' => [ 'impression', 'view', 'click' ] ] ),
				'post_id'          => [ 'type' => [ 'integer', 'null' ], 'minimum' => 0, 'maximum' => 1e15 ],
				'time'             => [ 'type' => 'number', 'minimum' => 0, 'maximum' => 1e14 ],
				'value'            => $number,
				'view_duration'    => $number,
			],
		];
		return $batch ? [ 'type' => 'object', 'properties' => [ 'events' => [ 'type' => 'array', 'items' => $event ] ] ] : $event;
	}

	private static function counted( int $events ): WP_REST_Response {
		return new WP_REST_Response( [ 'success' => true, 'data' => [ 'counted' => $events ] ] );
	}

	private static function refuse( int $status, string $code, string $message ): WP_REST_Response {
		return rest_convert_error_to_response( new WP_Error( "vitrine_$code", $message, [ 'status' => $status ] ) );
	}
}
