<?php
declare( strict_types = 1 );

namespace Vitrine\Embeds;

use Vitrine\Locks\Store;

/** Finds the links that content would embed, without drawing it. */
final class Scanner {

	/** @return array<string, Source> By hash. */
	public static function links( string $content ): array {
		$sources = [];
		foreach ( self::find( $content ) as $source ) {
			if ( $source ) {
				$sources[ $source->hash() ] = $source;
			}
		}
		return $sources;
	}

	/** @return iterable<Attributes> Those of each block or shortcode that embeds the link with this hash. A lock's own stay private. */
	public static function attributes( string $content, string $hash ): iterable {
		foreach ( self::find( $content ) as $given => $source ) {
			if ( $given instanceof Attributes && $source?->hash() === $hash ) {
				yield $given;
			}
		}
	}

	/**
	 * @param list<int> $patterns The synced patterns that this content is inside, which may form a loop.
	 * @return iterable<Attributes|int, ?Source> An embed block or shortcode has its attributes as its key.
	 */
	private static function find( string $content, array $patterns = [] ): iterable {
		if ( str_contains( $content, '<!-- wp:vitrine/' ) || str_contains( $content, '<!-- wp:block ' ) ) {
			yield from self::in_blocks( parse_blocks( $content ), $patterns, $content );
		}

		yield from str_contains( $content, '[vitrine_feed' ) ? \Vitrine\Feeds\Block::in_shortcodes( $content ) : [];
		$content = Shortcode::tidy( Shortcode::tidy( $content, 'vitrine_feed' ) );
		preg_match_all( '/' . get_shortcode_regex( [ Shortcode::TAG, 'embed' ] ) . '/', $content, $shortcodes, PREG_SET_ORDER );
		foreach ( $shortcodes as [ , $escaped, $tag, $attributes, , $inside ] ) {
			$typed  = shortcode_parse_atts( $attributes );
			$given  = new Attributes( $typed );
			$source = $escaped ? null : self::source( Shortcode::link( $typed, $inside ), $given, $content );
			yield $given => 'embed' === $tag ? self::if_converted( $source ) : $source;
		}

		// Core embeds a link that is alone on its line or in its paragraph.
		preg_match_all( '~(?:^[ \t]*|<p(?: [^>]*)?>\s*)(https?://[^\s<>"]+)(?:[ \t\r]*$|\s*</p>)~im', $content, $bare );
		foreach ( $bare[1] as $url ) {
			yield self::if_converted( Source::read( $url ) );
		}
	}

	/**
	 * @param array<array<string, mixed>> $blocks
	 * @param list<int>                   $patterns
	 * @return iterable<Attributes|int, ?Source>
	 */
	private static function in_blocks( array $blocks, array $patterns, string $content ): iterable {
		foreach ( $blocks as [ 'blockName' => $name, 'attrs' => $attributes, 'innerBlocks' => $inner ] ) {
			$pattern = 'core/block' === $name ? (int) ( $attributes['ref'] ?? 0 ) : 0;
			if ( Block::NAME === $name ) {
				$given = new Attributes( $attributes );
				yield $given => self::source( $attributes['url'] ?? '', $given, $content );
			} elseif ( 'vitrine/feed' === $name ) {
				yield \Vitrine\Feeds\Block::embed( $attributes['url'] ?? '', $attributes );
			} elseif ( $pattern && ! in_array( $pattern, $patterns, true ) && 'wp_block' === get_post_type( $pattern ) ) {
				yield from self::find( get_post_field( 'post_content', $pattern, 'raw' ), [ ...$patterns, $pattern ] );
			}
			yield from self::in_blocks( $inner, $patterns, $content );
		}
	}

	private static function source( mixed $link, Attributes $given, string $content ): ?Source {
		return $given->text( 'locked' ) ? Store::find( $given->text( 'locked' ), $content )?->source() : Source::read( is_string( $link ) ? $link : '', $given );
	}

	/** Audio and video files go to core's players. */
	private static function if_converted( ?Source $source ): ?Source {
		$extension = strtolower( pathinfo( $source->url ?? '', PATHINFO_EXTENSION ) );
		return CoreEmbeds::takes( $source ) && ! in_array( $extension, [ ...wp_get_audio_extensions(), ...wp_get_video_extensions() ], true ) ? $source : null;
	}
}
