<?php
declare( strict_types = 1 );

namespace Vitrine;

/** Hooks in the loop filter, the accordion and the weather, which share one editor script. */
final class PageBlocks {

	public static function register(): void {
		LoopFilter\Feature::register();
		Accordion\Block::register();
		add_action( 'init', [ self::class, 'register_weather' ] );
		add_action( Weather\Store::REFRESH, [ Weather\Store::class, 'refresh' ], 10, 2 );
		add_action( 'rest_api_init', [ Weather\Routes::class, 'register' ] );
		if ( is_admin() ) {
			add_action( 'enqueue_block_editor_assets', [ self::class, 'enqueue_editor' ], 11 );
			add_action( 'enqueue_block_assets', [ self::class, 'enqueue_canvas_styles' ] );
		}
	}

	public static function register_weather(): void {
		register_block_type( DIR . '/blocks/weather', [ 'render_callback' => static fn ( array $attributes ): string => Weather\Block::render( $attributes ) ] );
	}

	public static function enqueue_editor(): void {
		$weather = [ 'mode' => Weather\Access::mode(), 'canManage' => current_user_can( 'manage_options' ), 'language' => Weather\Block::language() ];
		Assets::admin_script( 'blocks-editor', [ 'weather' => $weather + Weather\Block::texts() ] );
	}

	public static function enqueue_canvas_styles(): void {
		array_map( [ Assets::class, 'style' ], [ 'loop-filter', 'accordion', 'weather' ] );
	}
}
