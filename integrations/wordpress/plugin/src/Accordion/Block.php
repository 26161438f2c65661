<?php
declare( strict_types = 1 );

namespace Vitrine\Accordion;

use Vitrine\Assets;
use WP_Block;
use WP_HTML_Tag_Processor;

use const Vitrine\DIR;

/** The `vitrine/accordion` block. Its items are saved as plain `<details>`, which outlive the plugin. */
final class Block {

	public static function register(): void {
		add_action( 'init', [ self::class, 'register_blocks' ] );
		add_filter( 'excerpt_allowed_wrapper_blocks', static fn ( array $names ): array => [ ...$names, 'vitrine/accordion', 'vitrine/accordion-item' ] );
	}

	public static function register_blocks(): void {
		register_block_type( DIR . '/blocks/accordion', [ 'render_callback' => [ self::class, 'render' ] ] );
		register_block_type( DIR . '/blocks/accordion-item', [ 'render_callback' => [ self::class, 'render_item' ] ] );
	}

	/** @param array<string, mixed> $attributes */
	public static function render( array $attributes, string $html ): string {
		Assets::style( 'accordion' );
		Assets::page_script( 'accordion', [ 'selector' => '.vitrine-accordion' ] );

		// The items of an accordion inside this one were drawn first, and are no longer marked.
		$name = 'accordion' === $attributes['type'] ? wp_unique_prefixed_id( 'vitrine-accordion-' ) : false;
		$tags = new WP_HTML_Tag_Processor( $html );
		while ( $tags->next_tag( [ 'tag_name' => 'details' ] ) ) {
			if ( $tags->get_attribute( 'data-ungrouped' ) ) {
				$tags->remove_attribute( 'data-ungrouped' );
				$tags->set_attribute( 'name', $name );
			}
		}
		return $tags->get_updated_html();
	}

	/** @param array<string, mixed> $attributes */
	public static function render_item( array $attributes, string $html, WP_Block $block ): string {
		// A new accordion comes with two items, of which one may be left blank.
		if ( '' === trim( (string) preg_replace( '~</?(?:details|summary|p)\b[^>]*+>|<div class="vitrine-accordion__panel">|</div>~', '', $html ) ) ) {
			return '';
		}
		if ( ! empty( $block->context['vitrine/faq'] ) ) {
			Faq::add( $html );
		}
		$html  = preg_replace_callback( '~^\s*<details\b[^>]*+><summary\b[^>]*+>\K\s*(?=</summary>)~', static fn (): string => esc_html__( 'Details', 'vitrine' ), $html ) ?? $html;
		$level = (int) ( $block->context['vitrine/headingLevel'] ?? 0 );
		if ( $level ) {
			$html = preg_replace( '~(<summary\b[^>]*+>)(.+?)(?=</summary>)~s', "\$1<h$level class=\"vitrine-accordion__heading\">\$2</h$level>", $html, 1 ) ?? $html;
		}
		$tags = new WP_HTML_Tag_Processor( $html );
		$tags->next_tag();
		$tags->set_attribute( 'data-ungrouped', true );
		return $tags->get_updated_html();
	}
}
