<?php
declare( strict_types = 1 );

namespace Vitrine\Support;

/** A GET to an outside service, with limits on time and size. */
final class Http {

	private const TIMEOUT = 5;

	/** @param int $status 0 when there was no answer. */
	private function __construct(
		public readonly int $status,
		public readonly string $body,
		public readonly string $location,
	) {}

	public static function get( string $url, int $max_bytes = MB_IN_BYTES, bool $follow = true ): self {
		$response = wp_safe_remote_get(
			$url,
			[
				'timeout'             => self::TIMEOUT,
				'redirection'         => $follow ? 3 : 0,
				'limit_response_size' => $max_bytes,
				// Vimeo answers for a domain-restricted video only to the domain it allows.
				'headers'             => [ 'Referer' => home_url( '/' ) ],
			]
		);
		$location = (array) wp_remote_retrieve_header( $response, 'location' );
		return new self( (int) wp_remote_retrieve_response_code( $response ), wp_remote_retrieve_body( $response ), (string) end( $location ) );
	}
}
