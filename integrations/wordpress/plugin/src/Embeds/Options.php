<?php
declare( strict_types = 1 );

namespace Vitrine\Embeds;

/** The owner's choices for one embed, read from block or shortcode attributes as people type them. */
final class Options {

	private const MAX_PIXELS = 4000;

	/** A CSS length in `px` or `%`. */
	public readonly ?string $width;
	public readonly ?int $height;
	public readonly ?float $ratio;
	/** `click`, `near`, or null for the site's setting. */
	public readonly ?string $loading;
	public readonly ?string $align;
	public readonly string $title;

	/** @var list<string> Names of attributes whose value could not be read. */
	public array $unreadable = [];

	/** @param array<mixed> $attributes */
	public function __construct( private readonly array $attributes ) {
		$percent       = preg_match( '/^(100|[1-9]\d?(?:[.,]\d+)?)%$/', $this->value( 'width' ), $found ) ? strtr( $found[1], ',', '.' ) . '%' : null;
		$pixels        = $percent ? null : $this->pixels( 'width' );
		$this->width   = $pixels ? "{$pixels}px" : $percent;
		$this->height  = $this->pixels( 'height' );
		$this->ratio   = $this->ratio();
		$this->loading = $this->choice( 'loading', [ 'click', 'near' ] );
		$this->align   = $this->choice( 'align', [ 'left', 'center', 'right', 'wide', 'full' ] );
		$this->title   = is_string( $attributes['title'] ?? null ) ? trim( html_entity_decode( $attributes['title'], ENT_QUOTES | ENT_HTML5 ) ) : '';
	}

	private function value( string $name ): string {
		$value = $this->attributes[ $name ] ?? '';
		$value = strtolower( (string) preg_replace( '/\s+/u', '', is_scalar( $value ) ? (string) $value : '' ) );
		return in_array( $value, [ '0', 'auto', 'none', 'default' ], true ) ? '' : $value;
	}

	private function pixels( string $name ): ?int {
		// Three digits after a separator are thousands: nobody sizes an embed at 1.2 px.
		$digits = (string) preg_replace( '/^(\d)[.,](\d{3})(?!\d)/', '$1$2', $this->value( $name ) );
		$pixels = preg_match( '/^(\d+)(?:[.,]\d+)?(?:px)?$/', $digits, $found ) ? (int) $found[1] : 0;
		return $this->noted( $name, $pixels > 0 && $pixels <= self::MAX_PIXELS ? $pixels : null );
	}

	private function ratio(): ?float {
		preg_match( '~^(\d*\.?\d+)(?:(?:[:/x-]|×|by)(\d*\.?\d+))?$~', strtr( $this->value( 'ratio' ), ',', '.' ), $found );
		$ratio = fdiv( (float) ( $found[1] ?? 0 ), (float) ( $found[2] ?? 1 ) );
		return $this->noted( 'ratio', $ratio >= 0.1 && $ratio <= 10 ? $ratio : null );
	}

	/** @param list<string> $choices */
	private function choice( string $name, array $choices ): ?string {
		$value = str_replace( 'centre', 'center', $this->value( $name ) );
		return $this->noted( $name, in_array( $value, $choices, true ) ? $value : null );
	}

	/**
	 * @template T
	 * @param T $result
	 * @return T
	 */
	private function noted( string $name, mixed $result ): mixed {
		if ( null === $result && '' !== $this->value( $name ) ) {
			$this->unreadable[] = $name;
		}
		return $result;
	}
}
