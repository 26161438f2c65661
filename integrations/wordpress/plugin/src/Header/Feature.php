<?php
declare( strict_types = 1 );

namespace Vitrine\Header;

use Vitrine\Assets;
use WP_Block;

use const Vitrine\DIR;

/** Hooks the header's blocks and the scrolling helpers into WordPress. Their classes load only when a page needs them. */
final class Feature {

	public const TEMPLATE_PARAMETER = 'vitrine-template-id';

	public static function register(): void {
		add_action( 'init', [ self::class, 'register_blocks' ], 11 );
		if ( ! empty( $_GET[ self::TEMPLATE_PARAMETER ] ) ) { // phpcs:ignore WordPress.Security.NonceVerification -- Only its presence is read.
			add_filter( 'render_block_core/template-part', [ Scrolling::class, 'mark_template_part' ], 10, 2 );
		}
		if ( is_admin() ) {
			add_action( 'enqueue_block_editor_assets', static fn () => Assets::admin_script( 'header-editor', [] ), 11 );
			add_action( 'enqueue_block_assets', [ self::class, 'enqueue_canvas_style' ] );
		}
	}

	public static function register_blocks(): void {
		// The Navigation block inside is for editing the menu, and draws it only while the plugin is off.
		register_block_type( DIR . '/blocks/menu', [ 'skip_inner_blocks' => true, 'render_callback' => static fn ( array $attributes, string $content, WP_Block $block ): string => Menu::render( $attributes, $block ) ] );
		register_block_type( DIR . '/blocks/search', [ 'render_callback' => static fn ( array $attributes ): string => Search::render( $attributes ) ] );
		register_block_type( DIR . '/blocks/login', [ 'render_callback' => static fn ( array $attributes ): string => Login::render( $attributes ) ] );
		register_block_type( DIR . '/blocks/scrolling', [ 'render_callback' => static fn ( array $attributes ): string => Scrolling::render( $attributes ) ] );
	}

	public static function enqueue_canvas_style(): void {
		Assets::style( 'header' );
	}

	/** Puts the script and styles that these blocks share on this page. */
	public static function enqueue(): void {
		Assets::style( 'header' );
		self::enqueue_script( false );
		add_filter( 'render_block_core/template-part', [ FirstPaint::class, 'expect' ] );
	}

	/** @param bool $anchors Whether the script looks after the page's anchors too. */
	public static function enqueue_script( bool $anchors ): void {
		static $config = [ 'anchors' => false ];
		if ( $anchors ) {
			$config['anchors'] = [ 'templateParameter' => self::TEMPLATE_PARAMETER ];
		}
		Assets::page_script( 'header', $config );
	}
}
