<?php
declare( strict_types = 1 );

namespace Vitrine\Popups;

use Vitrine\Analytics\Tracking;
use Vitrine\Assets;
use Vitrine\Built;
use Vitrine\Forms\Submit\Visit;
use Vitrine\Gallery\Labels;
use Vitrine\Preloads;
use Vitrine\Support\Html;
use WP_Post;

/** Puts the popups of the current page in its footer, each in a `<template>`, whose images and frames do not load. */
final class Page {

	/** @var array<int, string> Markup by popup. */
	private static array $drawn = [];

	/** @var list<array{name: string, id: int}> The page's action links. */
	private static array $links = [];

	public static function register(): void {
		add_action( 'template_redirect', [ self::class, 'watch' ] );
	}

	public static function watch(): void {
		self::$drawn = [];
		self::$links = [];
		if ( is_embed() ) {
			return;
		}
		foreach ( [ 'render_block', 'the_content', 'wp_nav_menu', 'widget_text', 'widget_custom_html_content' ] as $markup ) {
			add_filter( $markup, [ self::class, 'note_links' ], 99 );
		}
		add_action( 'vitrine_enqueue_popup', [ self::class, 'ask_for' ] );
		// Core gathers the styles of blocks right after these: in the head for a block theme, else in the footer.
		if ( wp_is_block_theme() ) {
			add_action( 'wp_enqueue_scripts', [ self::class, 'draw' ], 9 );
		}
		add_action( 'wp_footer', [ self::class, 'finish' ], 0 );
	}

	/** For a link that a theme prints itself. */
	public static function ask_for( int $id ): void {
		self::$links[] = [ 'name' => 'popup:open', 'id' => $id ];
	}

	public static function note_links( mixed $html ): mixed {
		if ( is_string( $html ) ) {
			array_push( self::$links, ...ActionLinks::in( $html ) );
		}
		return $html;
	}

	/** Draws those that show here, and then those that the page, or one of them, links to. */
	public static function draw(): void {
		$live    = Live::all();
		$preview = Preview::asked();
		if ( $preview ) {
			self::$drawn[ $preview[0]->ID ] ??= self::template( $preview[0]->ID, $preview[1], true );
			return;
		}
		$here   = array_keys( array_filter( $live, static fn ( array $entry ): bool => Where::includes_page( $entry['where'] ) && ! Where::includes_page( $entry['except'] ) ) );
		$wanted = static fn (): array => array_diff( array_intersect( array_keys( $live ), [ ...$here, ...array_column( self::$links, 'id' ) ] ), array_keys( self::$drawn ) );
		for ( $ids = $wanted(); $ids; $ids = $wanted() ) {
			_prime_post_caches( $ids, false );
			foreach ( $ids as $id ) {
				$popup              = get_post( $id );
				self::$drawn[ $id ] = $popup instanceof WP_Post && 'publish' === $popup->post_status ? self::template( $id, $popup, in_array( $id, $here, true ) ) : '';
			}
		}
	}

	public static function finish(): void {
		self::draw();
		$counters = array_values( array_unique( array_merge( ...array_column( Live::all(), 'counters' ) ) ) );
		$lightbox = in_array( 'lightbox', array_column( self::$links, 'name' ), true );
		if ( $lightbox ) {
			Preloads::add( 'lightbox' );
		}
		if ( self::$drawn || self::$links ) {
			echo implode( '', self::$drawn ); // phpcs:ignore WordPress.Security.EscapeOutput -- Blocks, and what Html::open escaped.
			// A logged-in user's page is not cached.
			$user = is_user_logged_in() ? [ 'roles' => array_values( wp_get_current_user()->roles ) ] : [];
			Assets::page_script(
				'popups',
				[ 'base' => Assets::url( '' ), 'siteTimeZone' => wp_timezone_string() ] + $user + array_filter(
					[
						'counters'   => $counters,
						'editorMode' => (bool) Preview::asked(),
						'tracking'   => Tracking::counts( 0 ) ? Tracking::options() : null,
						'labels'     => Built::translated( 'feed', $lightbox ? Labels::all() : [ 'close' => __( 'Close', 'vitrine' ) ] ),
					]
				)
			);
		} elseif ( $counters ) {
			Assets::page_script( 'popups-count', $counters );
		}
	}

	/** @param bool $opens_itself False for one that is here only because a link leads to it. */
	private static function template( int $id, WP_Post $version, bool $opens_itself ): string {
		$options = Options::get( $version->ID );
		$rules   = array_intersect_key( $options, array_flip( $opens_itself ? [ 'triggers', 'timing', 'open_selector', 'avoid_multiple_popups' ] : [] ) );
		$content = Styles::during( static fn (): string => self::content( $version ) );
		$data    = [ 'id' => $id, 'title' => PostType::title( $version ) ] + $rules + array_filter( [ 'look' => $options['look'] ?? null, 'answered' => Visit::answers( $content ) ] );
		return Html::open( 'template', [ 'data-vitrine-popup' => (string) wp_json_encode( $data, JSON_UNESCAPED_SLASHES ) ] ) . "$content</template>";
	}

	/** As core draws a template part: `the_content` would add other plugins' share buttons and related posts. */
	private static function content( WP_Post $popup ): string {
		global $wp_embed;
		// Its pictures must not take the place of the page's own first ones, which core loads early.
		$later = static fn (): array => [ 'decoding' => 'async' ];
		add_filter( 'pre_wp_get_loading_optimization_attributes', $later );
		$html  = wptexturize( do_blocks( $wp_embed->autoembed( $wp_embed->run_shortcode( $popup->post_content ) ) ) );
		$html  = wp_filter_content_tags( do_shortcode( shortcode_unautop( has_blocks( $popup ) ? $html : wpautop( $html ) ) ), PostType::NAME );
		remove_filter( 'pre_wp_get_loading_optimization_attributes', $later );
		return self::note_links( $html );
	}
}
