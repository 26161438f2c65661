<?php
declare( strict_types = 1 );

namespace Vitrine\Embeds;

use Vitrine\Assets;
use Vitrine\Locks\Gate;
use Vitrine\Support\Labelled;

use const Vitrine\DIR;

/** The `vitrine/embed` block. What it saves is a plain link, which is what remains without the plugin. */
final class Block {

	public const NAME = 'vitrine/embed';

	public static function register(): void {
		add_action( 'init', [ self::class, 'register_type' ] );
		add_action( 'wp_enqueue_scripts', [ self::class, 'enqueue_style_early' ] );
	}

	public static function register_type(): void {
		// With the metadata already in PHP, no page pays for reading block.json.
		wp_register_block_metadata_collection( DIR . '/blocks', DIR . ( Labelled::request() ? '/build/blocks.php' : '/build/blocks-unlabelled.php' ) );
		register_block_type( DIR . '/blocks/embed', [ 'render_callback' => [ self::class, 'render' ] ] );
	}

	/** A classic theme prints its head before the content, and a late stylesheet would shift the layout. */
	public static function enqueue_style_early(): void {
		global $wp_query;
		foreach ( wp_is_block_theme() ? [] : $wp_query->posts ?? [] as $post ) {
			$content = $post instanceof \WP_Post ? $post->post_content : '';
			$styles  = array_map( static fn ( Source $source ): string => [ 'audio' => 'audio', 'pdf' => 'document', 'office' => 'document' ][ $source->type ?? '' ] ?? 'embed', Scanner::links( $content ) );
			if ( $styles ) {
				// A locked embed must not tell which kind it is.
				array_map( [ Assets::class, 'style' ], [ 'embed', ...( preg_match( '/locked\W{1,8}[a-f\d]{20}/i', $content ) ? [ 'audio', 'document', 'gate' ] : array_values( $styles ) ) ] );
			}
		}
	}

	/** @param array<string, mixed> $attributes */
	public static function render( array $attributes ): string {
		$options = new Options( $attributes + Gate::size( $attributes['locked'] ?? '' ) );
		$wrapper = get_block_wrapper_attributes( array_filter( [ 'id' => $attributes['anchor'] ?? '', 'style' => Renderer::figure_style( $options ) ] ) );
		return ! empty( $attributes['locked'] )
			? Gate::figure( $attributes['locked'], $wrapper )
			: Renderer::figure( $attributes['url'] ?? '', $options, $attributes['caption'] ?? '', $wrapper );
	}
}
