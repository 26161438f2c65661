<?php
declare( strict_types = 1 );

namespace Vitrine\Embeds;

use Vitrine\Analytics\Tracking;
use Vitrine\Assets;
use Vitrine\Documents\Face as DocumentFace;
use Vitrine\Player\Ad;
use Vitrine\Player\Face as PlayerFace;
use Vitrine\Preloads;
use Vitrine\Settings;
use Vitrine\Support\Html;

/**
 * The HTML of an embed before any script runs: a sized link. It matches `<Embed>` and shares its
 * stylesheet. It is made of spans on one line, because core puts a bare link's embed inside a paragraph.
 */
final class Shell {

	public static function register(): void {
		// For a theme that inserts posts later, into a page that may start without an embed.
		add_action(
			'vitrine_enqueue_embeds',
			static function (): void {
				self::enqueue_any( 0 );
			}
		);
	}

	/** Readies the page for an embed of any kind. */
	public static function enqueue_any( int $post_id ): void {
		self::enqueue( $post_id );
		array_map( [ Assets::class, 'style' ], [ 'audio', 'document', 'gate' ] );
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
		$tracking = self::enqueue( $post_id );
		$title    = $options->title ?: $embed->title();
		$poster   = Cover::poster( $embed, $options );
		$widget   = self::widget( $embed, $options, (bool) $poster );
		$ad       = Ad::read( $options->given, $embed );
		// An ad waits for a click, so its embed does too.
		$loading = $ad ? 'click' : self::loading( $widget, $probe ? 'click' : $options->loading );
		$data    = [ 'frame' => $embed->frame, 'title' => $title, 'loading' => $loading ] + $widget->options + array_filter( [ 'ad' => $ad ] );
		if ( $widget->style ) {
			Assets::style( $widget->style );
		}
		$wakes_on_touch = 'click' === $loading && ! $widget->eager;

		return Html::open(
			'span',
			[
				'class'              => 'document' === $widget->name ? 'vitrine-embed vitrine-embed--document' : 'vitrine-embed',
				'style'              => self::style( $embed, $options, $widget ) ?: null,
				'data-vitrine'       => $wakes_on_touch && ! $ad ? $widget->starter ?? $widget->name : $widget->name,
				'data-vitrine-with'  => $ad ? 'interlude' : null,
				// One that waits for consent wakes long before it is wanted.
				'data-vitrine-files' => $widget->files && 'consent' !== $loading ? Preloads::add( $widget->files ) : null,
				'data-vitrine-wake'  => $wakes_on_touch ? 'touch' : 'near',
				'data-cover'         => $widget->cover,
				'data-embed-type'    => $widget->type,
				'data-embed-url'     => $embed->source->url,
				'data-source-id'     => $embed->record->content_id,
			] + $tracking
		)
			. Cover::render( $embed, $widget, $title, ( 'page' === $widget->cover ? Cover::preview( $embed, $options ) : '' ) . $poster, (bool) $options->title, 'near' !== $loading )
			// Contributors may write data attributes but no <template>, so they cannot forge what is loaded.
			. Html::open( 'template', [ 'data-options' => (string) wp_json_encode( $data, JSON_UNESCAPED_SLASHES ), 'data-probe' => $probe['src'] ?? null ] )
			. ( $probe['html'] ?? '' ) . ( $ad ? '' : $widget->inert ) . '</template></span>';
	}

	/** An embed that is told to wait for a click takes consent for one too, where another host is concerned. */
	private static function loading( Widget $widget, ?string $chosen ): string {
		$overrules = 'click' === $chosen && 'near' === $widget->loading;
		return $overrules ? ( $widget->host ? 'consent' : 'click' ) : ( 'near' === $chosen ? 'near' : $widget->loading );
	}

	private static function widget( Embed $embed, Options $options, bool $has_poster ): Widget {
		// A filter may have put markup, or a sandboxed page, in place of what we would show ourselves.
		$ours = isset( $embed->frame['src'] ) && ! isset( $embed->frame['html'] ) && ! empty( $embed->frame['trusted'] );
		return match ( true ) {
			$ours && $embed->plays()      => PlayerFace::of( $embed, $options->given ),
			$ours && $embed->source->file => DocumentFace::of( $embed, $options->given, $has_poster ),
			default                       => new Widget(
				name: 'embed',
				type: $embed->type(),
				cover: $embed->plays() ? 'video' : 'card',
				loading: $embed->plays() ? 'click' : ( 'near' === Settings::get()['loading'] ? 'near' : 'consent' ),
				ratio: $embed->details['ratio'] ?? 16 / 9,
				host: $embed->record->provider(),
			),
		};
	}

	private static function style( Embed $embed, Options $options, Widget $widget ): string {
		$height = $options->height ?? ( $options->ratio ? null : $embed->details['height'] ?? null );
		$width  = $options->width ?? ( isset( $embed->details['width'] ) ? "{$embed->details['width']}px" : null );
		$shape  = $height ? "--vitrine-height:{$height}px" : '--vitrine-ratio:' . round( $options->ratio ?? $widget->ratio, 4 );
		return implode( ';', array_filter( [ 'audio' === $widget->cover ? '' : $shape, $width ? "--vitrine-width:$width" : '', $widget->color ? "--vitrine-accent:$widget->color" : '' ] ) );
	}
}
