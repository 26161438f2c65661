<?php
declare( strict_types = 1 );

namespace Vitrine\Forms\Submit;

use Vitrine\Forms\Entries\Entry;
use Vitrine\Forms\Entries\Tags;
use Vitrine\Forms\Form;
use Vitrine\Forms\Payments\Checkout;
use Vitrine\Forms\Rules\Contact;
use Vitrine\Forms\Words;
use Vitrine\Support\Html;

/** Where a visitor goes once the entry is stored. */
final class Outcome {

	/** @return array<string, mixed>|Refusal The `data` of the submit call. */
	public static function of( Form $form, Entry $entry ): array|Refusal {
		if ( $entry->awaits_payment() ) {
			$url = Checkout::url( $entry );
			return $url
				? [ 'action_required' => true, 'redirect_url' => $url ]
				: new Refusal( __( 'Your answers are saved, but the payment could not be started. Please try again.', 'vitrine' ), 502 );
		}
		return array_filter( [ 'redirect_url' => self::redirect( $form, $entry ), 'new_tab' => $form->settings['newTab'] ?? false, 'confirmation' => self::confirmation( $form, $entry ) ] );
	}

	public static function redirect( Form $form, Entry $entry ): string {
		$address = trim( $form->settings['redirect'] ?? '' );
		// At the start, the page's address is the address itself and not a part to encode.
		$page = str_starts_with( $address, '{page_url}' ) ? $entry->details['page'] : '';
		$rest = Tags::fill( $page ? substr( $address, strlen( '{page_url}' ) ) : $address, $entry, 'rawurlencode' );
		return esc_url_raw( $page ? $page . ( str_contains( $page, '?' ) ? preg_replace( '/^\?/', '&', $rest ) : $rest ) : self::complete( $rest ), [ 'http', 'https' ] );
	}

	/** Owners leave out the scheme, or give only the path of one of their pages. */
	private static function complete( string $address ): string {
		$start = substr( $address, 0, strcspn( $address, '/?#' ) );
		return match ( true ) {
			'' === $start || preg_match( '/^[a-z][a-z\d+-]*:/i', $start ) => $address,
			Contact::url( $start ) && ! preg_match( '/\.(?:html?|php|pdf)$/i', $start ) => "https://$address",
			default => home_url( "/$address" ),
		};
	}

	public static function confirmation( Form $form, Entry $entry ): string {
		return str_replace( '&#10;', '<br>', Html::text( Tags::fill( trim( $form->settings['confirmation'] ?? '' ) ?: Words::message( 'sent' ), $entry ) ) );
	}
}
