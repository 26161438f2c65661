<?php
declare( strict_types = 1 );

namespace Vitrine\Embeds\Links;

use const Vitrine\DIR;

/** Applies the rules of `@vitrine/embed-widgets/google-rules.json`, which turn Google links into frames. */
final class GoogleLink {

	private const SHORT_LINKS = [
		'~^(?:maps\.app\.goo\.gl|goo\.gl/maps)/.~' => [ 'type' => 'google-maps', 'provider' => 'Google Maps' ],
		'~^forms\.gle/.~'                          => [ 'type' => 'google-forms', 'provider' => 'Google Forms' ],
		'~^calendar\.app\.google/.~'               => [ 'type' => 'google-calendar', 'provider' => 'Google Calendar' ],
	];

	/** @return array{type: string, provider: string, src?: string, ratio?: float, height?: int}|null A short link has no `src` until it is followed. */
	public static function read( PastedLink $link ): ?array {
		foreach ( self::SHORT_LINKS as $pattern => $service ) {
			if ( preg_match( $pattern, $link->host . $link->rest ) ) {
				return $service;
			}
		}
		if ( ! str_contains( $link->host, 'google.' ) ) {
			return null;
		}
		foreach ( self::services() as $service ) {
			foreach ( $service['rules'] as [ $pattern, $template ] ) {
				if ( preg_match( "~$pattern~", $link->host . $link->rest, $captured ) ) {
					unset( $service['rules'] );
					$service['src'] = self::fill( $template, $captured );
					return $service;
				}
			}
		}
		return null;
	}

	/** @return list<array{type: string, provider: string, ratio?: float, height?: int, rules: list<array{string, string}>}> */
	private static function services(): array {
		static $services;
		return $services ??= require DIR . '/build/google-rules.php';
	}

	/** @param array<string> $captured */
	private static function fill( string $template, array $captured ): string {
		$filled = (string) preg_replace_callback(
			'/\$(\*?)(\d)/',
			static fn ( array $slot ): string => str_replace( '&', $slot[1] ? '&' : '%26', $captured[ $slot[2] ] ?? '' ),
			$template
		);

		[ $path, $query ] = explode( '?', $filled, 2 ) + [ 1 => '' ];
		$pairs            = preg_grep( '/^[^=]+=./', explode( '&', $query ) );
		return $pairs ? "$path?" . implode( '&', $pairs ) : $path;
	}
}
