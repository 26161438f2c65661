<?php
declare( strict_types = 1 );

namespace Vitrine\Embeds\Lookup;

use Vitrine\Embeds\Links\PastedLink;
use Vitrine\Embeds\Links\VideoLink;
use Vitrine\Embeds\Problem;
use Vitrine\Support\Http;

/** Fetches the title, shape and poster of a YouTube or Vimeo link. */
final class Video {

	private const ENDPOINTS = [
		'youtube' => 'https://www.youtube.com/oembed',
		'vimeo'   => 'https://vimeo.com/api/oembed.json',
	];

	public static function ask( VideoLink $video ): Answer {
		[ 'provider' => $provider, 'kind' => $kind, 'id' => $id ] = $video->ref;
		if ( 'channel' === $kind ) {
			return self::youtube_channel( $video );
		}

		$reply = OEmbed::get( self::ENDPOINTS[ $provider ], $video->canonical_url );
		$data  = json_decode( $reply->body, true );
		if ( 200 !== $reply->status || ! is_array( $data ) ) {
			// The APIs refuse in a word or two. A whole page is a firewall that dislikes this server.
			if ( in_array( $reply->status, [ 401, 403 ], true ) && false !== stripos( $reply->body, '<html' ) ) {
				return new Answer( Problem::Unreachable );
			}
			$refused = 'youtube' === $provider && 401 === $reply->status;
			return new Answer( $refused ? Problem::Refused : Problem::of_status( $reply->status ) ?? Problem::Unreachable );
		}

		$thumbnails = is_string( $data['thumbnail_url'] ?? null ) ? [ $data['thumbnail_url'] ] : [];
		// The listed picture is small and letterboxed. Most videos also have a large one.
		if ( 'youtube' === $provider && preg_match( '~/vi/([\w-]{11})/~', $thumbnails[0] ?? "/vi/$id/", $pictured ) ) {
			array_unshift( $thumbnails, "https://i.ytimg.com/vi/$pictured[1]/maxresdefault.jpg" );
		}
		$size = 'video' === $kind ? OEmbed::size( 'video', $data['width'] ?? null, $data['height'] ?? null ) : [];
		return new Answer(
			403 === ( $data['domain_status_code'] ?? null ) ? Problem::Domain : null,
			array_filter( [ 'title' => Answer::line( $data['title'] ?? null ), 'ratio' => $size['ratio'] ?? null ] ),
			$thumbnails
		);
	}

	/** YouTube has no oEmbed for channels, but a channel's page names its id. */
	private static function youtube_channel( VideoLink $video ): Answer {
		$reply   = Http::get( $video->canonical_url, 2 * MB_IN_BYTES );
		$problem = Problem::of_status( $reply->status );
		if ( $problem ) {
			return new Answer( $problem );
		}
		$page   = new Page( $reply->body );
		$player = VideoLink::read( PastedLink::read( $page->canonical ) )?->player_url;
		// Without an id it was another page, such as the cookie question in Europe.
		return $player
			? new Answer( null, [ 'title' => $page->title, 'src' => $player ] )
			: new Answer( $video->player_url ? null : Problem::Channel );
	}
}
