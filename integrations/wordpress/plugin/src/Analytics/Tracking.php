<?php
declare( strict_types = 1 );

namespace Vitrine\Analytics;

use Vitrine\Assets;
use Vitrine\Settings;

/** Decides where embeds are counted, and puts the tracker on those pages alone. */
final class Tracking {

	/** `on` or `off` for a post that does not follow the site's setting. */
	public const META = '_vitrine_tracking';

	/** @param string|null $post_switch The post's own choice, if it has one. */
	public static function is_on( ?string $post_switch ): bool {
		return $post_switch ? 'on' === $post_switch : (bool) Settings::get()['tracking'];
	}

	public static function is_on_in( int $post_id ): bool {
		return self::is_on( get_post_meta( $post_id, self::META, true ) ?: null );
	}

	/**
	 * Adds the tracker for an embed that is being drawn, if it is to be counted.
	 *
	 * @param int $post_id The post that holds it, or 0 in a template or widget.
	 * @return array<string, string|int> Attributes for the embed's wrapper.
	 */
	public static function attach( int $post_id ): array {
		if ( ! self::counts( $post_id ) ) {
			return [ 'data-track' => 'false' ];
		}
		Assets::tracker( [ self::class, 'options' ] );
		return $post_id && self::page_id() !== $post_id ? [ 'data-post-id' => $post_id ] : [];
	}

	/** Whether what a post holds is counted on this page. With 0, what belongs to no post. */
	public static function counts( int $post_id ): bool {
		return ! current_user_can( 'edit_posts' ) && ! is_preview() && self::is_on_in( $post_id ?: self::page_id() );
	}

	/**
	 * The options for a tracker that this page will start. Identified mode comes along, if it is on.
	 *
	 * @return array{endpoint: string, postId: int}
	 */
	public static function options(): array {
		self::offer_identified_mode();
		return [ 'endpoint' => rest_url( TrackRoute::PATH ), 'postId' => self::page_id() ];
	}

	/** Adds the script that waits for consent. Only the browser knows the answer, since pages are cached. */
	private static function offer_identified_mode(): void {
		$settings = Settings::get();
		if ( ! $settings['identified'] ) {
			return;
		}
		$config = [ 'base' => Assets::url( '' ) ] + Identified::endpoints();
		// A logged-in user's page is not cached.
		$optional = [ 'geolocationUrl' => esc_url_raw( $settings['geolocation_url'], [ 'https', 'http' ] ), 'account' => get_current_user_id() ];
		Assets::page_script( 'visitor-choice', $config + array_filter( $optional ) );
	}

	private static function page_id(): int {
		return is_singular() ? max( 0, get_queried_object_id() ) : 0;
	}
}
