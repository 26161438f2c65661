<?php
declare( strict_types = 1 );

namespace Vitrine\Forms\Rules;

use Vitrine\Forms\Names;

/** Reads typed dates and times. */
final class Calendar {

	/** `YYYY-MM-DD`, `Decimal::AMBIGUOUS`, or null. Months may be named, in English or the locale. */
	public static function date( string $text, string $format = 'Y', string $locale = 'en' ): ?string {
		$plain = Text::ascii( $text );
		if ( mb_strlen( $plain ) > 64 ) {
			return null;
		}
		// In eight bare digits the year can be only at one end, since no month is 19 or 20.
		preg_match_all( '/\d+/', (string) preg_replace( [ '/^(\d\d)(\d\d)((?:19|20)\d\d)$/', '/^(\d{4})(\d\d)(\d\d)$/' ], '$1-$2-$3', $plain ), $numbers );
		preg_match_all( '/\p{L}{3,}/u', Text::fold( $plain ), $words );
		[ $a, $b, $c ] = $numbers[0] + [ '', '', '' ];

		if ( $words[0] ) {
			// The last match wins, since a weekday such as "mar" may come first.
			$months = array_filter( array_map( static fn ( string $word ): int => self::month( $word, $locale ) ?: self::month( $word, 'en' ), $words[0] ) );
			return match ( true ) {
				! $months || 2 !== count( $numbers[0] ) => null,
				strlen( $a ) > 2 => self::iso( $a, (string) end( $months ), $b ),
				strlen( $b ) > 2 => self::iso( $b, (string) end( $months ), $a ),
				default => Decimal::AMBIGUOUS,
			};
		}
		[ $month_first, $day_first ] = [ self::iso( $c, $a, $b ), self::iso( $c, $b, $a ) ];
		return match ( true ) {
			3 !== count( $numbers[0] ) || preg_match( '~[^\d\s./,年月日년월일-]~u', $plain ) => null,
			strlen( $a ) > 2 => self::iso( $a, $b, $c ),
			2 === strlen( $c ) => Decimal::AMBIGUOUS,
			! $month_first || ! $day_first || $month_first === $day_first => $month_first ?? $day_first,
			default => [ 'm' => $month_first, 'd' => $day_first ][ $format[0] ] ?? Decimal::AMBIGUOUS,
		};
	}

	private static function iso( string $year, string $month, string $day ): ?string {
		return preg_match( '/^[1-9]\d{3}$/', $year ) && checkdate( (int) $month, (int) $day, (int) $year ) ? sprintf( '%s-%02d-%02d', $year, $month, $day ) : null;
	}

	/** The number of the one month whose name starts with the word, or 0. */
	private static function month( string $word, string $locale ): int {
		$found = array_filter( Names::months( $locale ), static fn ( string $forms ): bool => str_contains( ' ' . Text::fold( $forms ), " $word" ) );
		return 1 === count( $found ) ? array_key_first( $found ) : 0;
	}

	public static function format_date( string $iso, string $format ): string {
		return gmdate( $format, (int) strtotime( "$iso UTC" ) );
	}

	/** `HH:MM`, or null. On a 12-hour field, `1:30` could be either half of the day. */
	public static function time( string $text, string $format ): ?string {
		$plain = (string) preg_replace( '/\s+/', ' ', strtolower( Text::ascii( $text ) ) );
		if ( ! preg_match( '/^(\d\d?)(?:[:.h]?([0-5]\d)(?::[0-5]\d)?)? ?(?:([ap])\.? ?(?:m\.?)?|h|hrs?|uhr)?$/', $plain, $found ) ) {
			return null;
		}
		[ $hours, $minutes, $half ] = [ (int) $found[1], (int) ( $found[2] ?? 0 ), $found[3] ?? '' ];
		$on_dial                    = $hours > 0 && $hours < 13;
		if ( $half ? ! $on_dial : $hours > 23 || ( $on_dial && '12h' === $format ) ) {
			return null;
		}
		return sprintf( '%02d:%02d', $half ? $hours % 12 + ( 'p' === $half ? 12 : 0 ) : $hours, $minutes );
	}

	public static function format_time( string $time, string $format ): string {
		return '24h' === $format ? $time : self::format_date( "2000-01-01 $time", 'g:i A' );
	}
}
