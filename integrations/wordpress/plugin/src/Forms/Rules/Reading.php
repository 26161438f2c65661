<?php
declare( strict_types = 1 );

namespace Vitrine\Forms\Rules;

use Vitrine\Forms\Field;
use Vitrine\Forms\Words;

/** Cleans one field's value, whatever its shape, and notes what is wrong with it. */
final class Reading {

	private const MAX_LINE   = 10000;
	private const MAX_TEXT   = 100000;
	private const MAX_MARKUP = 500000;

	private readonly bool $required;

	public function __construct( public readonly Check $check, public readonly Field $field ) {
		$this->required = $field->get( 'required' ) && ! $field->get( 'readOnly' );
	}

	public function value( mixed $raw ): mixed {
		$field = $this->field;
		return match ( $field->type ) {
			'content' => '',
			'consent' => $this->filled( true === $raw || preg_match( '/^(1|on|yes|true)$/iD', Text::of( $raw ) ) ? '1' : '' ),
			'checkbox', 'radio', 'select', 'payment-multiple', 'payment-checkbox', 'payment-select' => $this->choice( $raw ),
			'name' => $this->parts( $raw, [ 'middle' ] ),
			'address' => $this->address( $raw ),
			'likert' => $this->likert( $raw ),
			'file', 'camera', 'signature' => $this->files( $raw ),
			'richtext' => $this->rich_text( Text::trim( Text::of( $raw ) ) ),
			'payment-single' => (string) ( $field->get( 'price' ) ?? $this->line( $raw ) ),
			'payment-quantity' => '' === $this->text( $raw ) && ! $this->required ? (string) $field->get( 'min', 1 ) : $this->line( $raw ),
			'payment-total' => $this->total(),
			default => $this->line( $raw ),
		};
	}

	/** Returns the empty value, for a reader to hand on. */
	public function fail( string $code, string|int ...$params ): string {
		$this->check->fail( $this->field, $code, array_values( $params ), $this->field->get( 'confirm' ) ? 'primary' : '' );
		return '';
	}

	/** The `equalTo` rule, which has to wait until it is known whether the other field shows. */
	public function compare( mixed $raw, mixed $other ): void {
		if ( $this->differ( $raw, $other ) ) {
			$this->fail( 'equalTo' );
		}
	}

	public function check_minimum( int $minor ): void {
		$currency = $this->check->form->currency;
		$minimum  = $currency->minor( $this->field->get( 'minPrice', 0 ) );
		if ( $minor < $minimum ) {
			$this->fail( 'minPrice', $currency->money( $minimum ) );
		}
	}

	private function filled( string $text ): string {
		return '' === $text && $this->required ? $this->fail( 'required' ) : $text;
	}

	private function text( mixed $raw ): string {
		$text = str_replace( "\r\n", "\n", Text::of( $raw ) . Text::part( $raw, 'primary' ) );
		return $this->field->is( 'password' ) ? $text : Text::trim( $text );
	}

	private function differ( mixed $one, mixed $other ): bool {
		[ $a, $b ] = [ $this->text( $one ), $this->text( $other ) ];
		return $this->field->is( 'email' ) ? mb_strtolower( $a ) !== mb_strtolower( $b ) : $a !== $b;
	}

	private function line( mixed $raw ): string {
		$text  = $this->filled( $this->text( $raw ) );
		$value = '' !== $text && $this->has_allowed_length( $text ) ? ( new Line( $this ) )->clean( $text ) : '';
		if ( $this->field->get( 'confirm' ) && $this->differ( $raw, Text::part( $raw, 'secondary' ) ) ) {
			$this->check->fail( $this->field, 'confirm', [], 'secondary' );
		}
		return $value;
	}

	private function has_allowed_length( string $text ): bool {
		$min    = $this->field->get( 'minLength', 0 );
		$max    = $this->field->get( 'maxLength', $this->field->is( 'textarea', 'richtext' ) ? self::MAX_TEXT : self::MAX_LINE );
		$length = mb_strlen( $text );
		return ( $length >= $min && $length <= $max ) || match ( true ) {
			$min && $this->field->get( 'maxLength' ) => $this->fail( 'rangeLength', $min, $max ),
			$length < $min => $this->fail( 'minLength', $min ),
			default => $this->fail( 'maxLength', $max ),
		};
	}

	/** Limits count the words, and markup without words is empty. */
	private function rich_text( string $markup ): string {
		if ( mb_strlen( $markup ) > self::MAX_MARKUP ) {
			return $this->fail( 'maxLength', $this->field->get( 'maxLength', self::MAX_MARKUP ) );
		}
		$words = $this->filled( Text::trim( (string) preg_replace( [ '~</?[a-z][^<>]*>~i', '/&nbsp;/', '/&#?\w{1,8};/' ], [ '', ' ', '&' ], $markup ) ) );
		return '' !== $words && $this->has_allowed_length( $words ) ? $markup : '';
	}

	/** @return string|list<string> */
	private function choice( mixed $raw ): string|array {
		$given   = array_unique( array_diff( array_map( [ Text::class, 'of' ], is_array( $raw ) && array_is_list( $raw ) ? $raw : [ $raw ] ), [ '' ] ) );
		$chosen  = array_values( array_intersect( array_column( $this->field->get( 'choices' ), 'value' ), $given ) );
		$several = $this->field->takes_several();
		$limit   = $several ? $this->field->get( 'choiceLimit' ) : 1;
		if ( count( $chosen ) < count( $given ) ) {
			$this->fail( 'choice' );
		} elseif ( $limit && count( $chosen ) > $limit ) {
			$this->fail( 'choiceLimit', $limit );
		}
		$first = $this->filled( $chosen[0] ?? '' );
		return $several ? $chosen : $first;
	}

	/**
	 * @param list<string> $optional
	 * @return array<string>
	 */
	private function parts( mixed $raw, array $optional ): array {
		$parts = [];
		foreach ( $this->field->parts() as $part ) {
			$parts[ $part ] = Text::trim( Text::part( $raw, $part ) );
			if ( mb_strlen( $parts[ $part ] ) > self::MAX_LINE ) {
				$this->check->fail( $this->field, 'maxLength', [ self::MAX_LINE ], $part );
			} elseif ( '' === $parts[ $part ] && $this->required && ! in_array( $part, $optional, true ) ) {
				$this->check->fail( $this->field, 'required', [], $part );
			}
		}
		return $parts;
	}

	/** @return array<string> */
	private function address( mixed $raw ): array {
		$country = strtoupper( trim( Text::part( $raw, 'country' ) ) );
		$spared  = array_keys( array_filter( Words::built()['optional'], static fn ( array $countries ): bool => in_array( $country, $countries, true ) ) );
		$parts   = $this->parts( $raw, [ 'address2', ...$spared ] );
		if ( isset( $parts['state'] ) && in_array( $country, Words::built()['stateless'], true ) ) {
			$parts['state'] = '';
		}
		if ( '' !== ( $parts['country'] ?? '' ) ) {
			$parts['country'] = $country;
			if ( ! in_array( $country, $this->field->countries(), true ) ) {
				$this->check->fail( $this->field, 'choice', [], 'country' );
			}
		}
		return $parts;
	}

	/** @return array<string> */
	private function likert( mixed $raw ): array {
		$answers = $this->parts( $raw, [] );
		foreach ( array_keys( array_diff( $answers, [ '' ], array_keys( $this->field->choices() ) ) ) as $row ) {
			$this->check->fail( $this->field, 'choice', [], (string) $row );
		}
		return $answers;
	}

	/** @return list<array<string, mixed>> */
	private function files( mixed $raw ): array {
		$files = array_values( array_filter( is_array( $raw ) && array_is_list( $raw ) ? $raw : [ $raw ], static fn ( mixed $file ): bool => '' !== Text::part( $file, 'name' ) && is_int( $file['size'] ?? null ) ) );
		$limit = $this->field->get( 'maxFileSize', PHP_INT_MAX );
		$this->filled( $files ? '1' : '' );
		if ( count( $files ) > $this->field->get( 'maxFiles', 1 ) ) {
			$this->fail( 'fileCount', $this->field->get( 'maxFiles', 1 ) );
		}
		foreach ( $files as $file ) {
			$name = Text::part( $file, 'name' );
			if ( ! array_filter( $this->field->extensions(), static fn ( string $extension ): bool => str_ends_with( strtolower( $name ), ".$extension" ) ) ) {
				$this->fail( 'fileExtension', $name, implode( ', ', $this->field->extensions() ) );
			} elseif ( $file['size'] > $limit ) {
				$this->fail( 'fileSize', $name, $this->check->form->currency->megabytes( $limit ) );
			}
		}
		return $files;
	}

	/** A coupon may bring the total to zero, so the limits apply before it. */
	private function total(): string {
		$order = new Order( $this->check->form, $this->check->values );
		if ( $order->subtotal ) {
			$this->check_minimum( $order->subtotal );
		} elseif ( $this->required ) {
			$this->fail( 'paymentRequired' );
		}
		return $this->check->form->currency->decimal( $order->total );
	}
}
