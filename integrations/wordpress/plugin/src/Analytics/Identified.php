<?php
declare( strict_types = 1 );

namespace Vitrine\Analytics;

use RuntimeException;
use Vitrine\Settings;
use Vitrine\Support\Client;
use Vitrine\Support\RateLimit;
use WP_Error;
use WP_REST_Request;

use const Vitrine\REST_NAMESPACE;

/** The routes of identified mode, public by design: a consenting visitor's browser record, and its removal. */
final class Identified {

	public const KEPT_DAYS = 90;

	private const REMEMBER = '/analytics/browser-info';
	private const FORGET   = '/analytics/forget';

	private const MAX_BYTES     = 8 * KB_IN_BYTES;
	private const PER_MINUTE    = 3000;
	private const NEW_EVERY_DAY = 50_000;

	/** What a record holds, each with its longest length. */
	private const FIELDS = [ 'browser_fingerprint' => 64, 'screen_resolution' => 11, 'language' => 35, 'timezone' => 64, 'user_agent' => 500, 'country' => 60, 'city' => 60 ];

	public static function register(): void {
		foreach ( [ self::REMEMBER => [ self::class, 'remember' ], self::FORGET => [ self::class, 'forget' ] ] as $route => $handle ) {
			register_rest_route(
				REST_NAMESPACE,
				$route,
				[
					'methods'             => 'POST',
					'permission_callback' => '__return_true',
					'callback'            => static fn ( WP_REST_Request $request ): array|WP_Error => self::answer( $request, $handle ),
				]
			);
		}
	}

	/** @return array{browserInfoEndpoint: string, forgetEndpoint: string} The routes, as the tracker's options name them. */
	public static function endpoints(): array {
		return [ 'browserInfoEndpoint' => rest_url( REST_NAMESPACE . self::REMEMBER ), 'forgetEndpoint' => rest_url( REST_NAMESPACE . self::FORGET ) ];
	}

	/**
	 * @param callable(array<mixed>, WP_REST_Request): void $handle
	 * @return array{success: true}|WP_Error
	 */
	private static function answer( WP_REST_Request $request, callable $handle ): array|WP_Error {
		$refuse = static fn ( int $status, string $message ): WP_Error => new WP_Error( 'vitrine_identified', $message, [ 'status' => $status ] );
		$body   = (string) $request->get_body();
		if ( strlen( $body ) > self::MAX_BYTES ) {
			return $refuse( 413, 'The body is larger than ' . self::MAX_BYTES . ' bytes.' );
		}
		$given = json_decode( $body, true, 4 );
		if ( ! self::is_id( $given['user_id'] ?? null, 'user' ) ) {
			return $refuse( 400, 'The body must be a JSON object with a user_id that starts with ep-user-.' );
		}
		if ( ! RateLimit::spend( 'identified ' . Client::network(), 1, self::PER_MINUTE ) ) {
			return $refuse( 429, 'More than ' . self::PER_MINUTE . ' requests in a minute.' );
		}
		try {
			$handle( $given, $request );
			return [ 'success' => true ];
		} catch ( RuntimeException ) {
			return $refuse( 503, 'The database failed. Send it again.' );
		}
	}

	/** @param array<mixed> $given */
	private static function remember( array $given, WP_REST_Request $request ): void {
		$session = $given['session_id'] ?? null;
		if ( ! Settings::get()['identified'] || '1' === $request->get_header( 'sec_gpc' ) || ! self::is_id( $session, 'sess' ) || Bots::is_bot( (string) $request->get_header( 'user_agent' ) ) ) {
			return;
		}
		$known = Tables::rows( 'SELECT record, account_id FROM {visitors} WHERE user_id = ?', $given['user_id'] )[0] ?? null;
		if ( ! $known && RateLimit::count( 'new identified visitors', 1, DAY_IN_SECONDS ) > self::NEW_EVERY_DAY ) {
			return;
		}

		$record = [ 'session_id' => $session ];
		foreach ( self::FIELDS as $field => $length ) {
			$record[ $field ] = is_string( $given[ $field ] ?? null ) ? mb_substr( sanitize_text_field( $given[ $field ] ), 0, $length ) : '';
		}
		if ( ( json_decode( $known['record'] ?? '[]', true )['session_id'] ?? null ) !== $session ) {
			$traits = [ 'session' => $known ? 'returning' : 'new', 'city' => $record['city'], 'language' => $record['language'], 'screen' => $record['screen_resolution'] ];
			Events::insert( [ [ 'event_key' => md5( $session ), 'embed_id' => Sums::SITE, 'type' => 'session', 'created_at' => time(), 'traits' => $traits ] ] );
			Upkeep::after( 1 );
		}
		// A cached page has no nonce, so REST sees no user. The cookie only says whose data this is.
		$account = (int) ( wp_validate_auth_cookie( '', 'logged_in' ) ?: $known['account_id'] ?? 0 );
		Tables::run( 'REPLACE INTO {visitors} (user_id, account_id, record, seen_at) VALUES (?)', [ $given['user_id'], $account, wp_json_encode( $record ), time() ] );
	}

	/** @param array<mixed> $given Knowing the random id is the proof that it is one's own. */
	private static function forget( array $given ): void {
		Tables::run( 'DELETE FROM {visitors} WHERE user_id = ?', $given['user_id'] );
	}

	/** @phpstan-assert-if-true string $id */
	private static function is_id( mixed $id, string $kind ): bool {
		return is_string( $id ) && preg_match( "/^ep-$kind-[\w-]{8,56}\z/", $id );
	}
}
