<?php
declare( strict_types = 1 );

namespace Vitrine\Effects;

use Vitrine\Assets;
use Vitrine\Forms\PostType as Form;
use WP_HTML_Tag_Processor;

/**
 * Sticky and motion settings on any block. They are kept in core's `metadata` attribute and added as
 * the block is drawn, so a post is valid without the plugin, and keeps them when it is saved without it.
 */
final class Blocks {

	public static function register(): void {
		add_filter( 'render_block', [ self::class, 'render' ], 20, 2 );
		if ( is_admin() ) {
			add_action( 'enqueue_block_editor_assets', [ self::class, 'enqueue_editor' ] );
			add_action( 'enqueue_block_assets', [ self::class, 'enqueue_canvas_styles' ] );
		}
	}

	public static function enqueue_canvas_styles(): void {
		Assets::style( 'motion' );
	}

	public static function enqueue_editor(): void {
		// A form's fields are blocks only in the editor.
		if ( Form::NAME !== get_current_screen()?->post_type ) {
			Assets::admin_script( 'effects-editor', [] );
		}
	}

	/**
	 * @param array<string, mixed> $block
	 * @return array<mixed>
	 */
	public static function settings( array $block ): array {
		$settings = $block['attrs']['metadata']['vitrine'] ?? null;
		return is_array( $settings ) ? $settings : [];
	}

	/** @param array<string, mixed> $block */
	public static function render( mixed $html, array $block ): mixed {
		$settings = self::settings( $block );
		$tag      = $settings && is_string( $html ) ? self::outer_tag( $html ) : null;
		if ( ! $tag ) {
			return $html;
		}

		$sticky = new Markup( 'sticky', $settings );
		if ( isset( $sticky->attributes['data-vitrine-sticky'] ) ) {
			$sticky->write_on( $tag );
			Assets::style( 'sticky' );
			Assets::page_script( 'sticky', [ true ] );
		}

		$motion = new Markup( 'motion', $settings );
		if ( $motion->scrolls() || isset( $motion->attributes['data-vitrine-entrance'] ) || isset( $motion->attributes['data-vitrine-pointer'] ) ) {
			$motion->write_on( $tag );
			$tag->set_attribute( 'data-vitrine-motion', $motion->scrolls() ? 'scroll' : '' );
			Assets::style( 'motion' );
			Assets::page_script( 'motion', [ true ] );
		}
		return $tag->get_updated_html();
	}

	private static function outer_tag( string $html ): ?WP_HTML_Tag_Processor {
		$tag = new WP_HTML_Tag_Processor( $html );
		while ( $tag->next_tag() ) {
			if ( ! in_array( $tag->get_tag(), [ 'STYLE', 'SCRIPT', 'LINK', 'TEMPLATE' ], true ) ) {
				return $tag;
			}
		}
		return null;
	}
}
