<?php
declare( strict_types = 1 );

namespace Vitrine\Embeds\Lookup;

use Vitrine\Embeds\Links\PastedLink;

use const Vitrine\DIR;

/** Finds the oEmbed endpoint of a link in core's list, then in the oembed.com registry. */
final class Providers {

	/** The endpoint that core, or a plugin through core, knows and trusts. */
	public static function trusted_endpoint( string $url ): ?string {
		return _wp_oembed_get_object()->get_provider( $url, [ 'discover' => false ] ) ?: null;
	}

	/** @return array{name: string, endpoint: string}|null */
	public static function registered( PastedLink $link ): ?array {
		static $by_domain;
		$by_domain ??= require DIR . '/build/oembed-providers.php';

		$domain = implode( '.', array_slice( explode( '.', $link->host ), -2 ) );
		foreach ( $by_domain[ $domain ] ?? [] as [ $name, $endpoint, $pattern ] ) {
			if ( preg_match( "~$pattern~i", $link->site() . $link->rest ) ) {
				return [ 'name' => $name, 'endpoint' => $endpoint ];
			}
		}
		return null;
	}

	public static function name( PastedLink $link ): string {
		return self::registered( $link )['name'] ?? $link->site();
	}
}
