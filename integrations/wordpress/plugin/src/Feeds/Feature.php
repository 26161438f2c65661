<?php
declare( strict_types = 1 );

namespace Vitrine\Feeds;

use Vitrine\Assets;
use Vitrine\Embeds\Background;
use Vitrine\Embeds\Scanner;
use Vitrine\Embeds\Shortcode;
use Vitrine\Gallery\Block as GalleryBlock;
use Vitrine\Support\ClassicHead;

use const Vitrine\DIR;

/** Hooks feeds and galleries into WordPress. Their classes load only when a request needs them. */
final class Feature {

	public const FEED_TAG    = 'vitrine_feed';
	public const GALLERY_TAG = 'vitrine_gallery';

	public static function register(): void {
		add_action( 'init', [ self::class, 'register_blocks' ], 11 );
		add_shortcode( self::FEED_TAG, static fn ( array $attributes, ?string $content ): string => Block::shortcode( $attributes, $content ) );
		add_shortcode( self::GALLERY_TAG, static fn ( array $attributes ): string => GalleryBlock::shortcode( $attributes ) );
		array_map( [ Shortcode::class, 'protect' ], [ self::FEED_TAG, self::GALLERY_TAG ] );
		add_action( 'wp_enqueue_scripts', [ self::class, 'enqueue_style_early' ] );
		add_action( 'vitrine_enqueue_embeds', static fn () => Assets::style( 'feed' ) );
		add_action( 'rest_api_init', [ PublicRoutes::class, 'register' ] );
		add_action( 'rest_api_init', [ OwnerRoutes::class, 'register' ] );
		add_action( Background::HOOK, [ Refresh::class, 'in_background' ], 20, 0 );
		if ( is_admin() ) {
			add_action( 'enqueue_block_editor_assets', static fn () => Assets::admin_script( 'feed-editor', [ 'connectionsUrl' => Screen::url() ] ), 11 );
			add_action( 'enqueue_block_assets', [ self::class, 'enqueue_canvas_style' ] );
			add_action( 'admin_menu', [ Screen::class, 'add' ], 11 );
			add_action( 'admin_notices', [ Screen::class, 'warn' ] );
		}
	}

	public static function register_blocks(): void {
		register_block_type( DIR . '/blocks/feed', [ 'render_callback' => static fn ( array $attributes ): string => Block::render( $attributes ) ] );
		register_block_type( DIR . '/blocks/gallery', [ 'render_callback' => static fn ( array $attributes ): string => GalleryBlock::render( $attributes ) ] );
	}

	public static function enqueue_canvas_style(): void {
		Assets::style( 'feed' );
		// The icons of the blocks' placeholders.
		wp_enqueue_style( 'dashicons' );
	}

	public static function enqueue_style_early(): void {
		$content = ClassicHead::content();
		if ( preg_match( '~(?:wp:vitrine/|\[vitrine_)(?:feed|gallery)~', $content ) || ( str_contains( $content, '<!-- wp:block ' ) && array_filter( array_map( [ Link::class, 'of_embed' ], array_column( Scanner::links( $content ), 'url' ) ) ) ) ) {
			Assets::style( 'feed' );
		}
	}
}
