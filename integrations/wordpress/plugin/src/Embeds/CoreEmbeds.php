<?php
declare( strict_types = 1 );

namespace Vitrine\Embeds;

use Vitrine\Embeds\Lookup\OEmbed;
use Vitrine\Embeds\Lookup\Providers;
use Vitrine\Settings;
use WP_HTML_Tag_Processor;

/** Draws core's Embed blocks, `[embed]` shortcodes and bare links as our embeds, changing nothing stored. */
final class CoreEmbeds {

	public static function register(): void {
		add_action( 'init', [ self::class, 'register_handlers' ] );
		add_filter( 'render_block_core/embed', [ self::class, 'drop_core_ratio' ] );
	}

	public static function register_handlers(): void {
		// Before core's own handler for YouTube player addresses, which loses the start time.
		wp_embed_register_handler( 'vitrine_youtube', '#^https?://(?:www\.)?youtube\.com/(?:v|embed)/#i', [ self::class, 'render' ], 9 );
		// After other plugins' handlers, and core's for audio and video files.
		wp_embed_register_handler( 'vitrine', '#^https?://#i', [ self::class, 'render' ], 10000 );
	}

	/** Posts of this site stay with core: they call no other host. */
	public static function takes( ?Source $source ): bool {
		return $source && Settings::get()['convert_core_embeds'] && ! OEmbed::is_own_site( $source->link );
	}

	/**
	 * @param array<string>        $matches
	 * @param array<string, mixed> $attributes With core's default size.
	 * @param array<mixed>|string  $written    As the author wrote them.
	 */
	public static function render( array $matches, array $attributes, string $url, array|string $written ): string|false {
		$source = Source::read( $url );
		// Editors, feed readers and API clients have no loader, and expect core's markup.
		if ( ! $source || ! self::takes( $source ) || is_admin() || is_feed() || wp_is_serving_rest_request() ) {
			return false;
		}
		if ( doing_filter( 'get_the_excerpt' ) ) {
			return '';
		}

		$markup = self::core_markup( $url, $attributes );
		$record = Renderer::record( $source );
		if ( $markup && $record && ! Embed::of( $source, $record ) && ! isset( $source->details['src'] ) ) {
			// The page goes on showing what it showed, with or without a lookup.
			$record->details = OEmbed::from_core_markup( $markup ) + $record->details;
			Records::save( $record );
		}

		// What core loaded unasked goes on loading. What core left as text must not start to.
		$loaded_before = ! $source->video && ( $markup || Providers::trusted_endpoint( $url ) );
		return Renderer::render(
			$source,
			new Options(
				[
					'width'   => is_array( $written ) ? $written['width'] ?? '' : '',
					'loading' => $loaded_before ? 'near' : '',
					'title'   => $markup && ! isset( $record->details['title'] ) ? OEmbed::from_core_markup( $markup )['title'] ?? '' : '',
				]
			)
		);
	}

	/** The shell reserves its own space, and core's padding would double it. */
	public static function drop_core_ratio( string $html ): string {
		$figure = new WP_HTML_Tag_Processor( $html );
		if ( Settings::get()['convert_core_embeds'] && ! str_contains( $html, '<iframe' ) && $figure->next_tag() ) {
			$figure->remove_class( 'wp-has-aspect-ratio' );
		}
		return $figure->get_updated_html();
	}

	/**
	 * What core has cached for this link in the current post.
	 *
	 * @param array<string, mixed> $attributes
	 */
	private static function core_markup( string $url, array $attributes ): string {
		$key    = '_oembed_' . md5( $url . serialize( $attributes ) ); // phpcs:ignore WordPress.PHP.DiscouragedPHPFunctions -- Core's key.
		$markup = get_post_meta( (int) get_the_ID(), $key, true );
		return is_string( $markup ) && '{{unknown}}' !== $markup ? $markup : '';
	}
}
