<?php
declare( strict_types = 1 );

namespace Vitrine\Embeds;

use Vitrine\Analytics\Tracking;
use Vitrine\Assets;
use Vitrine\Embeds\Lookup\Posters;
use Vitrine\Settings;
use Vitrine\Support\Html;

/**
 * The HTML of an embed before any script runs: a sized link. It matches `<Embed>` and shares its
 * stylesheet. It is made of spans on one line, because core puts a bare link's embed inside a paragraph.
 */
final class Shell {

	public static function register(): void {
		// For a theme that inserts posts later, into a page that may start without an embed.
		add_action( 'vitrine_enqueue_embeds', static fn () => self::enqueue( 0 ) );
	}

	/** @return array<string, string|int> Attributes that tell the tracker about the embed. */
	private static function enqueue( int $post_id ): array {
		Assets::loader();
		Assets::style( 'embed' );
		return Tracking::attach( $post_id );
	}

	/** @param array{src: string, html: string}|null $probe Makes it load near the viewport, unless a consent plugin rewrites this tag. */
	public static function render( Embed $embed, Options $options, int $post_id, ?array $probe = null ): string {
		// A post of another WordPress site needs core's script to be sized.
		wp_maybe_enqueue_oembed_host_js( $embed->frame['html'] ?? '' );
		$labels   = Embed::labels();
		$provider = $embed->record->provider();
		$title    = $options->title ?: $embed->details['title'] ?? ( $embed->is_video ? sprintf( $labels['untitledVideo'], $provider ) : $provider );
		$near     = ! $probe && 'near' === ( $options->loading ?? ( $embed->is_video ? 'click' : Settings::get()['loading'] ) );
		$loading  = $near ? 'near' : ( $embed->is_video ? 'click' : 'consent' );

		$face = '<span class="vitrine-embed__title"><bdi>' . Html::text( $title ) . '</bdi></span>';
		$face = $embed->is_video
			? $face . '<span class="vitrine-embed__play"></span>'
			: sprintf(
				'<span class="vitrine-embed__card">%s <span class="vitrine-embed__button">%s</span>%s</span>',
				$face,
				Html::text( $labels['load'] ),
				$near ? '' : ' <span class="vitrine-embed__notice">' . Html::text( sprintf( $labels['notice'], $provider ) ) . '</span>'
			);

		return Html::open(
			'span',
			[
				'class'             => 'vitrine-embed',
				'style'             => self::size( $embed, $options ),
				'data-vitrine'      => 'embed',
				'data-vitrine-wake' => 'click' === $loading ? 'touch' : 'near',
				'data-cover'        => $embed->is_video ? 'video' : 'card',
				'data-embed-type'   => $embed->record->type,
				'data-embed-url'    => $embed->source->url,
				'data-source-id'    => $embed->record->content_id,
			] + self::enqueue( $post_id )
		)
			. Html::open(
				'a',
				[
					'class'      => 'vitrine-embed__cover',
					'href'       => $embed->source->href,
					'aria-label' => $embed->is_video ? sprintf( $labels['play'], $title ) : null,
				]
			)
			. self::poster( $embed ) . $face . '</a>'
			// Contributors may write data attributes but no <template>, so they cannot forge what is loaded.
			. Html::open( 'template', [ 'data-options' => (string) wp_json_encode( [ 'frame' => $embed->frame, 'title' => $title, 'loading' => $loading ], JSON_UNESCAPED_SLASHES ), 'data-probe' => $probe['src'] ?? null ] )
			. ( $probe['html'] ?? '' ) . '</template></span>';
	}

	private static function size( Embed $embed, Options $options ): string {
		$height = $options->height ?? ( $options->ratio ? null : $embed->details['height'] ?? null );
		$ratio  = round( $options->ratio ?? $embed->details['ratio'] ?? 16 / 9, 4 );
		$width  = $options->width ?? ( isset( $embed->details['width'] ) ? "{$embed->details['width']}px" : null );
		return ( $height ? "--vitrine-height:{$height}px" : "--vitrine-ratio:$ratio" ) . ( $width ? ";--vitrine-width:$width" : '' );
	}

	/** Core adds `loading` and `fetchpriority`, since it knows what comes first on the page. */
	private static function poster( Embed $embed ): string {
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
