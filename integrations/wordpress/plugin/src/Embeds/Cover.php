<?php
declare( strict_types = 1 );

namespace Vitrine\Embeds;

use Vitrine\Documents\Preview;
use Vitrine\Embeds\Lookup\Posters;
use Vitrine\Support\Html;

/** The link that stands for an embed until it loads. It matches the covers of `<Embed>` and `<Player>`. */
final class Cover {

	/**
	 * @param bool $is_own_title Whether the owner wrote the title.
	 * @param bool $asks         Whether a card says that nothing is sent before the click.
	 */
	public static function render( Embed $embed, Widget $widget, string $title, string $poster, bool $is_own_title, bool $asks ): string {
		$labels  = 'document' === $widget->name ? self::document_labels() : Embed::labels();
		$heading = '<span class="vitrine-embed__title"><bdi>' . Html::text( $title ) . '</bdi></span>';
		$button  = '<span class="vitrine-embed__button">' . Html::text( $labels['load'] ) . '</span>';
		$notice  = $asks && $widget->host ? ' <span class="vitrine-embed__notice">' . Html::text( sprintf( $labels['notice'], $widget->host ) ) . '</span>' : '';
		$face    = match ( $widget->cover ) {
			'card'  => "<span class=\"vitrine-embed__card\">$heading $button$notice</span>",
			'page'  => $button,
			// A file's own title is often just its name, which is no ornament for a poster.
			default => ( $poster && 'video' === $widget->type && ! $is_own_title ? '' : $heading ) . '<span class="vitrine-embed__play"></span>',
		};
		return Html::open(
			'a',
			[
				'class'      => 'vitrine-embed__cover',
				'href'       => $embed->href,
				'aria-label' => 'card' === $widget->cover ? null : sprintf( $labels['play'], $title ),
			]
		) . "$poster$face</a>";
	}

	/** @return array{play: string, load: string, notice: string} */
	public static function document_labels(): array {
		return [
			/* translators: %s: the title of a document. */
			'play'   => __( 'Open document: %s', 'vitrine' ),
			'load'   => __( 'Open document', 'vitrine' ),
			/* translators: %s: a company or a host, such as Microsoft. */
			'notice' => __( 'Nothing is sent to %s until you open it.', 'vitrine' ),
		];
	}

	/** @return array{string, int}|null The address of the picture that a block or shortcode names, and its id in the media library or 0. */
	public static function named_poster( Attributes $given ): ?array {
		$name    = $given->named( 'poster_thumbnail', 'poster' );
		$address = $given->address( $name );
		return $address ? [ $address, (int) ( ctype_digit( $given->text( $name ) ) ? $given->text( $name ) : $given->text( 'poster_id' ) ) ] : null;
	}

	/** @return array{string, int}|null That picture, or else the one that the file has in the media library. */
	private static function own_poster( Embed $embed, Options $options ): ?array {
		return self::named_poster( $options->given ) ?? ( isset( $embed->details['poster'] ) ? [ $embed->details['poster'], $embed->details['poster_id'] ?? 0 ] : null );
	}

	public static function preview( Embed $embed, Options $options ): string {
		$own = self::own_poster( $embed, $options );
		return $own ? Preview::image( $own[0], $embed->href ) : '';
	}

	/** Core adds `loading` and `fetchpriority`, and by the class a library picture's sizes, all in one query. */
	public static function poster( Embed $embed, Options $options ): string {
		$own = self::own_poster( $embed, $options );
		if ( $own ) {
			return Html::open( 'img', [ 'class' => 'vitrine-embed__poster' . ( $own[1] ? " wp-image-$own[1]" : '' ), 'src' => $own[0], 'alt' => '' ] );
		}
		$posters = $embed->details['posters'] ?? [];
		if ( ! $posters ) {
			return '';
		}
		$sources = array_map( static fn ( array $poster ): string => Posters::url( $poster['file'] ) . " {$poster['width']}w", $posters );
		return Html::open(
			'img',
			[
				'class'  => 'vitrine-embed__poster',
				'src'    => Posters::url( $posters[0]['file'] ),
				'srcset' => implode( ', ', $sources ),
				'sizes'  => '100vw',
				'width'  => $posters[0]['width'],
				'height' => $posters[0]['height'],
				'alt'    => '',
			]
		);
	}
}
