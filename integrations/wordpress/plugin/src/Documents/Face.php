<?php
declare( strict_types = 1 );

namespace Vitrine\Documents;

use Vitrine\Embeds\Attributes;
use Vitrine\Embeds\Embed;
use Vitrine\Embeds\Widget;
use Vitrine\Settings;
use Vitrine\Support\Library;

/** The shell of a PDF, a flipbook or an office file. */
final class Face {

	private const SERVICES = [ 'office' => 'Microsoft', 'google' => 'Google' ];

	public static function of( Embed $embed, Attributes $given, bool $has_poster ): Widget {
		$options = Options::read( $given, $embed );
		$viewer  = $options['viewer'];
		$host    = match ( true ) {
			'document' === $viewer             => self::SERVICES[ $options['service'] ],
			Library::is_own( $options['url'] ) => null,
			default                            => $embed->source->link->site(),
		};
		return new Widget(
			name: 'document',
			type: $viewer,
			cover: $has_poster && ! $host ? 'page' : 'card',
			// A poster is worth showing for as long as nobody wants more.
			loading: match ( true ) {
				$has_poster && 'document' !== $viewer           => 'click',
				! $host || 'near' === Settings::get()['loading'] => 'near',
				default                                         => 'consent',
			},
			ratio: [ 'flipbook' => 1.25, 'document' => 4 / 3 ][ $viewer ] ?? $embed->details['ratio'] ?? 210 / 297,
			options: [ 'document' => $options ],
			host: $host,
			style: 'document',
			files: 'document' === $viewer ? 'office' : 'pdf',
		);
	}
}
