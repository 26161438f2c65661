<?php
declare( strict_types = 1 );

namespace Vitrine\Embeds\Lookup;

use Vitrine\Embeds\Links\PastedLink;
use Vitrine\Embeds\Problem;
use Vitrine\Embeds\Record;
use Vitrine\Support\Http;
use WP_HTML_Tag_Processor;
use WP_Http;

/**
 * Asks an oEmbed provider. Core's own client says only that a lookup failed, not why.
 *
 * @phpstan-import-type Details from Record
 */
final class OEmbed {

	private const SIZE       = [ 'maxwidth' => 1280, 'maxheight' => 1000 ];
	private const MAX_MARKUP = 100 * KB_IN_BYTES;

	public static function ask( PastedLink $link ): Answer {
		// Core trusts X under its old name only.
		$url = (string) preg_replace( '~^https?://(?:(?:www|mobile)\.)?x\.com/~', 'https://twitter.com/', $link->url );

		/** This filter is documented in wp-includes/class-wp-oembed.php. Core answers for this site's own posts with it. */
		$supplied = apply_filters( 'pre_oembed_result', null, $link->url, wp_embed_defaults( $link->url ) );
		if ( null !== $supplied ) {
			return $supplied && is_string( $supplied ) ? new Answer( null, self::from_core_markup( $supplied ) ) : new Answer( Problem::Unsupported );
		}

		$trusted  = Providers::trusted_endpoint( $url );
		$endpoint = $trusted ?? Providers::registered( $link )['endpoint'] ?? self::discover( $url );
		if ( $endpoint instanceof Problem ) {
			return new Answer( $endpoint );
		}
		$reply = self::get( $endpoint, $url );
		$data  = json_decode( $reply->body, true );
		if ( 200 !== $reply->status || ! is_array( $data ) ) {
			return new Answer( Problem::of_status( $reply->status ) ?? Problem::Unreachable );
		}
		return self::describe( $data, $url, null !== $trusted );
	}

	public static function get( string $endpoint, string $url ): Http {
		$request = add_query_arg( self::SIZE + [ 'url' => rawurlencode( $url ), 'dnt' => 1, 'format' => 'json' ], $endpoint );
		/** This filter is documented in wp-includes/class-wp-oembed.php. Plugins add their keys with it. */
		return Http::get( apply_filters( 'oembed_fetch_url', $request, $url, [ 'width' => self::SIZE['maxwidth'], 'height' => self::SIZE['maxheight'] ] ) );
	}

	/**
	 * Details from markup that core fetched, and made safe, before.
	 *
	 * @return Details
	 */
	public static function from_core_markup( string $html ): array {
		$frame = new WP_HTML_Tag_Processor( $html );
		$frame->next_tag( [ 'tag_name' => 'iframe' ] );
		return [ 'html' => $html, 'trusted' => true ]
			+ array_filter( [ 'title' => Answer::line( $frame->get_attribute( 'title' ) ) ] )
			+ self::size( 'rich', null, $frame->get_attribute( 'height' ) );
	}

	/**
	 * The space to reserve: pictures and videos scale, other content has a height.
	 *
	 * @return Details
	 */
	public static function size( string $type, mixed $width, mixed $height ): array {
		[ $width, $height ] = array_map( static fn ( mixed $size ): int => is_numeric( $size ) ? max( 0, (int) $size ) : 0, [ $width, $height ] );
		if ( 'rich' === $type || ! $width || ! $height ) {
			return $height ? [ 'height' => min( $height, 2000 ) ] : [];
		}
		$ratio = max( 0.1, min( 10.0, $width / $height ) );
		// Providers round to whole pixels: YouTube calls 16:9 "200 by 113".
		return [ 'ratio' => abs( $ratio - 16 / 9 ) < 0.02 ? 16 / 9 : (float) $ratio ] + ( 'photo' === $type ? [ 'width' => $width ] : [] );
	}

	private static function discover( string $url ): string|Problem {
		/** This filter is documented in wp-includes/class-wp-embed.php */
		if ( ! apply_filters( 'embed_oembed_discover', true ) ) {
			return Problem::Unsupported;
		}
		$reply    = Http::get( $url, 512 * KB_IN_BYTES );
		$endpoint = ( new Page( $reply->body ) )->oembed;
		return Problem::of_status( $reply->status ) ?? ( $endpoint ? WP_Http::make_absolute_url( $endpoint, $url ) : Problem::Unsupported );
	}

	/** @param array<mixed> $data */
	private static function describe( array $data, string $url, bool $trusted ): Answer {
		$type      = Answer::line( $data['type'] ?? null );
		$title     = Answer::line( $data['title'] ?? null );
		$html      = is_string( $data['html'] ?? null ) ? $data['html'] : '';
		$thumbnail = $data['thumbnail_url'] ?? null;

		$photo = 'photo' === $type && is_string( $data['url'] ?? null ) ? PastedLink::read( $data['url'] ) : null;
		if ( $photo ) {
			$html      = sprintf( '<a href="%s"><img src="%s" alt="%s"></a>', esc_url( $url ), esc_url( $photo->url ), esc_attr( $title ?: $url ) );
			$thumbnail = $photo->url;
			$trusted   = true;
		} elseif ( ! $trusted && str_contains( $html, 'wp-embedded-content' ) ) {
			// A post of a WordPress site talks to core's script in the page. Core strips and sandboxes it.
			$html    = (string) wp_filter_oembed_result( $html, (object) [ 'type' => 'rich' ], $url );
			$trusted = true;
		}
		if ( '' === trim( $html ) || strlen( $html ) > self::MAX_MARKUP ) {
			return new Answer( Problem::Unsupported );
		}

		// The name comes from our list or the link's host, never from a stranger's reply.
		$details = [ 'html' => $html, 'trusted' => $trusted ] + array_filter( [ 'title' => $title ] );
		return new Answer( null, $details + self::size( $type, $data['width'] ?? null, $data['height'] ?? null ), is_string( $thumbnail ) ? [ $thumbnail ] : [] );
	}
}
