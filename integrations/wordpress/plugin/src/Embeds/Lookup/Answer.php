<?php
declare( strict_types = 1 );

namespace Vitrine\Embeds\Lookup;

use Vitrine\Embeds\Problem;
use Vitrine\Embeds\Record;

/**
 * What a provider said about a link.
 *
 * @phpstan-import-type Details from Record
 */
final class Answer {

	/**
	 * @param Details      $details
	 * @param list<string> $thumbnails Addresses to try for the poster, best first.
	 */
	public function __construct(
		public readonly ?Problem $problem,
		public readonly array $details = [],
		public readonly array $thumbnails = [],
	) {}

	/** A provider's text as one plain line, or nothing when it sent something else. */
	public static function line( mixed $text ): string {
		return is_string( $text ) ? mb_substr( trim( (string) preg_replace( '/\s+/u', ' ', $text ) ), 0, 200 ) : '';
	}
}
