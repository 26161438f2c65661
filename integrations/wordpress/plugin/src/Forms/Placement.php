<?php
declare( strict_types = 1 );

namespace Vitrine\Forms;

use Vitrine\Assets;
use Vitrine\Forms\Markup\Shell;
use Vitrine\Forms\Submit\Visit;
use Vitrine\Support\ClassicHead;

use const Vitrine\DIR;

/** The `vitrine/form` block and the `[vitrine_form]` shortcode. */
final class Placement {

	public static function register(): void {
		register_block_type( DIR . '/blocks/form', [ 'render_callback' => [ self::class, 'block' ] ] );
		add_shortcode( 'vitrine_form', [ self::class, 'shortcode' ] );
		add_action( 'wp_enqueue_scripts', [ self::class, 'enqueue_style_early' ] );
		// phpcs:ignore WordPress.Security.NonceVerification -- Forms are public, and pages that are cached hold no nonce.
		if ( ! empty( $_SERVER['CONTENT_LENGTH'] ) || isset( $_GET['vitrine_entry'] ) ) {
			add_action( 'template_redirect', [ Visit::class, 'handle' ], 1 );
		}
		if ( is_admin() ) {
			add_action( 'enqueue_block_assets', [ Admin\Editor::class, 'enqueue_canvas_styles' ] );
		}
	}

	/** @param array<string, mixed> $attributes */
	public static function block( array $attributes ): string {
		$wrapper = get_block_wrapper_attributes();
		$form    = self::render( (int) ( $attributes['id'] ?? 0 ) );
		return $form ? "<div $wrapper>$form</div>" : '';
	}

	/** @param array<string>|string $attributes */
	public static function shortcode( array|string $attributes ): string {
		// Pasted shortcodes often come with curly quotes.
		preg_match( '/\d+/', html_entity_decode( $attributes['id'] ?? '' ), $id );
		return self::render( (int) ( $id[0] ?? 0 ) );
	}

	/** Only those who can put it right are told why a form is missing. */
	public static function render( int $id ): string {
		$form = Definition::published( $id );
		if ( is_wp_error( $form ) ) {
			return current_user_can( 'edit_posts' ) ? '<p role="note">' . esc_html( $form->get_error_message() ) . '</p>' : '';
		}
		return Shell::of( $form, Visit::state( $form ) );
	}

	public static function enqueue_style_early(): void {
		$content = ClassicHead::content();
		preg_match_all( '~(?:wp:vitrine/form|\[vitrine_form) [^]}]*?\bid\W+(\d+)~', $content, $ids );
		foreach ( $ids[1] as $id ) {
			$form = Definition::published( (int) $id );
			array_map( [ Assets::class, 'style' ], is_wp_error( $form ) ? [] : Shell::styles( $form ) );
		}
	}
}
