<?php
declare( strict_types = 1 );

namespace Vitrine\Support;

/** Escaping for markup that still has the content filters to pass through. */
final class Html {

	// Square brackets would be read as shortcodes, and line breaks as paragraphs.
	private const FILTERED = [ '[' => '&#091;', ']' => '&#093;', "\n" => '&#10;', "\r" => '&#13;' ];

	/** Unlike esc_html, it also escapes what looks like an entity, so any text survives whole. */
	public static function text( string $text ): string {
		return strtr( htmlspecialchars( $text, ENT_QUOTES | ENT_SUBSTITUTE ), self::FILTERED );
	}

	/**
	 * An opening tag. Attributes that are null are left out.
	 *
	 * @param array<string, string|int|null> $attributes
	 */
	public static function open( string $tag, array $attributes ): string {
		foreach ( $attributes as $name => $value ) {
			$tag .= null === $value ? '' : " $name=\"" . self::text( (string) $value ) . '"';
		}
		return "<$tag>";
	}
}
