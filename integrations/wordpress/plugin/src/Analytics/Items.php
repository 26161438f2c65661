<?php
declare( strict_types = 1 );

namespace Vitrine\Analytics;

use Vitrine\Embeds\Cover;
use Vitrine\Embeds\Links\FileLink;
use Vitrine\Embeds\Placements;
use Vitrine\Embeds\Problem;
use Vitrine\Embeds\Record;
use Vitrine\Embeds\Scanner;
use Vitrine\Popups\Counts as Popups;
use Vitrine\Support\Library;

/**
 * Embeds as reports describe them.
 *
 * @phpstan-import-type Counts from Sums
 */
final class Items {

	private const POSTS_SHOWN = 3;

	/**
	 * @param list<int>          $ids    In the order wanted. Those that the site has forgotten are left out.
	 * @param array<int, Counts> $counts
	 * @return list<array<string, mixed>>
	 */
	public static function describe( Range $range, array $ids, array $counts ): array {
		if ( ! $ids ) {
			return [];
		}
		$records = array_column( Disclosure::records( $ids ), null, 'id' );
		$posts   = Placements::posts( $ids );
		$events  = Sums::tallies( $range, 'event', $ids );
		$pages   = Sums::tallies( $range, 'page', $ids );
		$shown   = array_map( static fn ( array $list ): array => array_slice( $list, 0, self::POSTS_SHOWN ), $posts );
		_prime_post_caches( array_filter( array_merge( ...$shown ) ), false, false );

		return array_map(
			static fn ( int $id ): array => [
				'id'           => $id,
				'contentId'    => $records[ $id ]->content_id,
				'type'         => $records[ $id ]->type,
				'url'          => $records[ $id ]->url,
				'title'        => self::title( $records[ $id ] ),
				'provider'     => $records[ $id ]->provider(),
				'poster'       => $records[ $id ]->poster( -1 ) ?? self::poster_in( $shown[ $id ][0] ?? 0, $records[ $id ] ),
				'message'      => Problem::Locked === $records[ $id ]->problem ? null : $records[ $id ]->message(),
				'postCount'    => count( $posts[ $id ] ?? [] ),
				'posts'        => array_map( static fn ( int $post ): array => self::post( $post, $records[ $id ]->type ), $shown[ $id ] ?? [] ),
				'events'       => (object) ( $events[ $id ] ?? [] ),
				'furthestPage' => max( array_keys( $pages[ $id ] ?? [] ) ?: [ null ] ),
			] + ( $counts[ $id ] ?? Sums::NONE ),
			array_values( array_intersect( $ids, array_keys( $records ) ) )
		);
	}

	/** A file has no picture of its own, but its block or shortcode may name one from the media library. */
	private static function poster_in( int $post_id, Record $record ): ?string {
		$content = $post_id && isset( FileLink::FORMATS[ $record->type ] ) ? get_post_field( 'post_content', $post_id, 'raw' ) : '';
		foreach ( Scanner::attributes( $content, $record->hash ) as $given ) {
			$poster = Cover::named_poster( $given )[0] ?? null;
			if ( $poster && Library::is_own( $poster ) ) {
				return $poster;
			}
		}
		return null;
	}

	public static function title( Record $record ): string {
		return $record->details['title'] ?? $record->url;
	}

	/** @return array{id: int, title: string, url: string|null} */
	public static function post( int $id, string $embed_type ): array {
		$named = $id && Disclosure::names_post( $id );
		$title = match ( true ) {
			! $id => Popups::TYPE === $embed_type ? __( 'Wherever it opens', 'vitrine' ) : __( 'A template or widget', 'vitrine' ),
			! get_post( $id ) => __( 'A deleted page', 'vitrine' ),
			! $named => __( 'A page that is not public', 'vitrine' ),
			default => html_entity_decode( wp_strip_all_tags( get_the_title( $id ) ), ENT_QUOTES | ENT_HTML5 ),
		};
		return [ 'id' => $id, 'title' => $title, 'url' => $named ? ( get_permalink( $id ) ?: null ) : null ];
	}
}
