<?php
declare( strict_types = 1 );

namespace Vitrine\Support;

/** Escaping for markup that still has the content filters to pass through. */
final class Html {

	// Square brackets would be read as shortcodes, and line breaks as paragraphs.
	private const FILTERED = [ '[' => '&#091;', ']' => '&#093;', "\n" => '&#10;', "\r" => '&#13;' ];

	// What core turns into dashes, ellipses, quotes, signs and smilies.
	private const PRETTIFIED = '/-(?=-)|(?<![^\s-])-|\.(?=\.)|`|\((?=tm)|(?<=\d)x(?=\d)|(?<!\S)[:;8]/';

	public static function text( string $text ): string {
		return (string) preg_replace_callback( self::PRETTIFIED, static fn ( array $found ): string => '&#' . ord( $found[0] ) . ';', self::escape( $text ) );
	}

	/** Unlike esc_attr, it also escapes what looks like an entity, so any text survives whole. */
	private static function escape( string $text ): string {
		return strtr( htmlspecialchars( $text, ENT_QUOTES | ENT_SUBSTITUTE ), self::FILTERED );
	}

	/**
	 * An opening tag. Attributes that are null are left out.
	 *
	 * @param array<string, string|int|null> $attributes
	 */
	public static function open( string $tag, array $attributes ): string {
		foreach ( $attributes as $name => $value ) {
			$tag .= null === $value ? '' : " $name=\"" . self::escape( (string) $value ) . '"';
		}
		return "<$tag>";
	}
}
