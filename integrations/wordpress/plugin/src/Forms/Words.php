<?php
declare( strict_types = 1 );

namespace Vitrine\Forms;

use const Vitrine\DIR;

/** The packages' messages and labels in the site's language, and their other data. */
final class Words {

	/** @return array{messages: array<string, string>, labels: array<string, string>, currencies: array<string, array{string, int}>, countries: array<string, string>, stateless: list<string>, optional: array<string, list<string>>, honeypot: list<string>, rich: list<string>} */
	public static function built(): array {
		static $built;
		return $built ??= require DIR . '/build/forms.php';
	}

	/** @param list<string|int> $params */
	public static function message( string $code, array $params = [], ?Field $field = null ): string {
		return self::fill( ( $field?->get( 'messages' )[ $code ] ?? '' ) ?: self::all()['messages'][ $code ], $params );
	}

	/** @param list<string|int> $params */
	public static function label( string $name, array $params = [] ): string {
		return self::fill( self::all()['labels'][ $name ], $params );
	}

	/** @return array<string, array<string, string>> What a page has to carry: the scripts have the English words. */
	public static function translated(): array {
		return array_filter( [ 'messages' => array_diff_assoc( self::all()['messages'], self::built()['messages'] ), 'labels' => array_diff_assoc( self::all()['labels'], self::built()['labels'] ) ] );
	}

	/** @return array<string, array<string, string>> */
	private static function all(): array {
		static $by_locale                         = [];
		return $by_locale[ determine_locale() ] ??= [ 'messages' => Labels::messages(), 'labels' => Labels::labels() ];
	}

	/** @param list<string|int> $params */
	private static function fill( string $text, array $params ): string {
		return strtr( $text, [ '{0}' => $params[0] ?? '', '{1}' => $params[1] ?? '' ] );
	}
}
