<?php
declare( strict_types = 1 );

namespace Vitrine\Forms\Markup;

use Vitrine\Forms\Field;
use Vitrine\Forms\Rules\Text;
use Vitrine\Forms\Words;
use Vitrine\Preloads;

/** Draws the bare inputs of one field. */
final class Inputs {

	private const VERBATIM     = [ 'autocapitalize' => 'none', 'spellcheck' => 'false' ];
	private const AUTOCOMPLETE = [ 'first' => 'given-name', 'middle' => 'additional-name', 'last' => 'family-name', 'address1' => 'address-line1', 'address2' => 'address-line2', 'city' => 'address-level2', 'state' => 'address-level1', 'postal' => 'postal-code', 'country' => 'country' ];

	public function __construct( private readonly Field $field, private readonly string $uid, private readonly mixed $value ) {}

	public static function name( string $id, string $part = '' ): string {
		return "vitrine[fields][$id]" . ( '' === $part ? '' : "[$part]" );
	}

	public function id( string $part = '' ): string {
		return "$this->uid-{$this->field->id}" . ( '' === $part ? '' : ".$part" );
	}

	/** @return array<string, string|bool|null> */
	public function attributes( string $part = '' ): array {
		$field    = $this->field;
		$several  = $field->takes_several() || $field->get( 'maxFiles', 1 ) > 1;
		$required = $field->get( 'required' ) && ! $field->get( 'readOnly' ) && ! $field->is( 'checkbox', 'payment-checkbox', 'slider' ) && ! in_array( $part, [ 'middle', 'address2', 'state', 'postal' ], true );
		return [
			'id'               => $this->id( $part ),
			'name'             => self::name( $field->id, $part ) . ( $several ? '[]' : '' ),
			// Without script, the browser must not insist on a field that conditions may rule out.
			'required'         => $required && ! $field->get( 'conditions' ),
			'aria-required'    => $required && $field->get( 'conditions' ) && ! $field->is( 'radio', 'payment-multiple', 'rating', 'nps', 'likert' ) ? 'true' : null,
			'aria-describedby' => $field->get( 'description' ) ? $this->id() . ':hint' : null,
			'readonly'         => (bool) $field->get( 'readOnly' ),
			'autocomplete'     => $field->get( 'autocomplete' ) ?? self::AUTOCOMPLETE[ $part ] ?? null,
			'placeholder'      => $field->is( 'select', 'payment-select' ) ? null : $field->get( 'placeholder' ),
		];
	}

	public function text( string $part = '' ): string {
		return '' === $part ? Text::of( $this->value ) : Text::part( $this->value, $part );
	}

	public function line( string $part = '' ): string {
		$given = array_filter( $this->attributes( $part ) + [ 'value' => $this->field->is( 'password' ) ? '' : $this->text( $part ) ], static fn ( mixed $value ): bool => null !== $value && '' !== $value );
		$input = Tag::of( 'input', $given + $this->keyboard() + [ 'type' => 'text' ], null );
		return in_array( $part, [ '', 'primary', 'state' ], true ) ? $this->with_rich_part( $input ) : $input;
	}

	public function textarea(): string {
		return $this->with_rich_part( Tag::text( 'textarea', $this->text(), $this->attributes() + [ 'rows' => 5 ] ) );
	}

	public function file(): string {
		$camera = $this->field->is( 'camera' );
		$more   = [ 'type' => 'file', 'multiple' => $this->field->get( 'maxFiles', 1 ) > 1, 'accept' => $camera ? 'image/*' : '.' . implode( ',.', $this->field->extensions() ), 'capture' => $camera ? 'environment' : null ];
		return $this->with_rich_part( Tag::of( 'input', $more + $this->attributes(), null ) );
	}

	/** One checkbox or radio inside its label. */
	public function option( string $value, string $label_markup, string $part = '' ): string {
		$more = [ 'id' => null, 'type' => $this->field->takes_several() || $this->field->is( 'consent' ) ? 'checkbox' : 'radio', 'value' => $value, 'checked' => $this->holds( $value, $part ) ];
		return Tag::of( 'label', [ 'class' => 'vitrine-form__option' ], Tag::of( 'input', $more + $this->attributes( $part ), null ) . $label_markup );
	}

	/** @param array<string> $choices Labels by value. */
	public function select( array $choices, string $part = '' ): string {
		$several = $this->field->takes_several();
		$option  = fn ( string $label, string $value ): string => Tag::text( 'option', $label, [ 'value' => $value, 'selected' => $this->holds( $value, $part ) ] );
		return Tag::of( 'select', $this->attributes( $part ) + [ 'multiple' => $several ], Tag::each( ( $several ? [] : [ '' => $this->field->get( 'placeholder', Words::label( 'choose' ) ) ] ) + $choices, $option ) );
	}

	private function holds( string $value, string $part ): bool {
		return in_array( $value, '' === $part ? (array) $this->value : [ $this->text( $part ) ], true );
	}

	/** A rich part is a widget of its own, so React loads only once such a field nears the screen. */
	private function with_rich_part( string $input ): string {
		return $this->field->is( ...Words::built()['rich'] )
			? Tag::of( 'div', [ 'class' => 'vitrine-form__control', 'data-vitrine' => 'form-field', 'data-vitrine-files' => Preloads::add( $this->field->type ), 'data-vitrine-wake' => 'near' ], $input . Tag::of( 'div', [ 'data-rich' => true ] ) )
			: $input;
	}

	/**
	 * The browser's own types would refuse or rewrite a decimal comma, a bare domain or an international address.
	 *
	 * @return array<string, string|null>
	 */
	private function keyboard(): array {
		$field = $this->field;
		$mask  = $field->get( 'mask' );
		return match ( $field->type ) {
			'email', 'url' => [ 'inputmode' => $field->type, 'autocomplete' => $field->type, 'dir' => 'ltr' ] + self::VERBATIM,
			'password' => [ 'type' => 'password', 'autocomplete' => $field->get( 'strength' ) || $field->get( 'confirm' ) ? 'new-password' : 'current-password' ] + self::VERBATIM,
			'phone' => [ 'type' => 'tel', 'autocomplete' => 'tel', 'dir' => 'ltr' ],
			// A phone's decimal keyboard has no minus.
			'number' => [ 'inputmode' => $field->get( 'min', -1 ) >= 0 ? 'decimal' : null ],
			'payment-single' => [ 'inputmode' => 'decimal' ],
			'payment-quantity' => [ 'inputmode' => 'numeric', 'value' => (string) $field->get( 'min', 1 ) ],
			'payment-coupon' => [ 'autocomplete' => 'off', 'spellcheck' => 'false' ],
			'date' => [ 'autocomplete' => 'off', 'placeholder' => strtr( $field->get( 'format', 'Y-m-d' ), array_map( [ Words::class, 'label' ], [ 'Y' => 'year', 'm' => 'month', 'd' => 'day' ] ) ) ],
			'time' => [ 'autocomplete' => 'off', 'dir' => 'ltr', 'placeholder' => '24h' === $field->get( 'format' ) ? '13:30' : '1:30 PM' ],
			default => [ 'inputmode' => 'digits' === $field->get( 'format' ) || ( $mask && ! strpbrk( $mask, 'a*' ) ) ? 'numeric' : null ]
				+ ( $mask ? [ 'dir' => 'ltr', 'placeholder' => preg_replace_callback( '/\\\\(.)|[9a*?]/u', static fn ( array $slot ): string => $slot[1] ?? ( '?' === $slot[0] ? '' : '_' ), $mask ) ] : [] ),
		};
	}
}
