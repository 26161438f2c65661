<?php
declare( strict_types = 1 );

namespace Vitrine\Gallery;

use Vitrine\Assets;
use Vitrine\Built;
use Vitrine\Embeds\Attributes;
use Vitrine\Player\Labels as PlayerLabels;
use Vitrine\Preloads;
use Vitrine\Support\Html;

/** What wraps a gallery or feed on a page, and tells the loader what to make of it. */
final class Shell {

	/**
	 * @param array<string, mixed>      $props
	 * @param array<string, string|int> $attributes
	 */
	public static function render( array $props, array $attributes = [], string $heading = '' ): string {
		Assets::loader();
		Assets::style( 'feed' );
		$markup = new Markup( $props );
		$data   = $props + array_filter( [ 'labels' => Built::translated( 'feed', Labels::all() ), 'playerLabels' => PlayerLabels::player() ] );
		return Html::open( 'div', [ 'data-vitrine' => 'feed', 'data-vitrine-files' => Preloads::add( 'feed' ), 'data-vitrine-wake' => $markup->slides && $props['autoplay'] ? 'near' : 'touch' ] + $attributes )
			. '<div>' . $markup->render( $heading ) . '</div>'
			// Contributors may write data attributes but no <template>, so they cannot forge what is loaded.
			. Html::open( 'template', [ 'data-options' => (string) wp_json_encode( $data, JSON_UNESCAPED_SLASHES ) ] ) . '</template></div>';
	}

	/** @param array<string, mixed> $attributes */
	public static function block_wrapper( array $attributes ): string {
		return get_block_wrapper_attributes( array_filter( [ 'id' => $attributes['anchor'] ?? '' ] ) );
	}

	public static function shortcode_wrapper( string $block, Attributes $given ): string {
		$align = $given->choice( 'align', [ 'wide', 'full', 'center' ] );
		$id    = $given->text( $given->named( 'anchor', 'id' ) );
		return 'class="' . esc_attr( trim( "wp-block-vitrine-$block " . ( $align ? "align$align " : '' ) . $given->text( 'class' ) ) ) . '"' . ( $id ? ' id="' . esc_attr( $id ) . '"' : '' );
	}
}
