<?php
/**
 * The plugin gives a save a few seconds and leaves the rest to cron, which this site does not run.
 * A post that a script saves gets all its lookups at once, however busy the machine is.
 */

declare( strict_types = 1 );

namespace Vitrine\LocalSite;

use Vitrine\Embeds\Lookup\Lookup;
use Vitrine\Embeds\Placements;
use Vitrine\Embeds\Problem;
use Vitrine\Feeds\Link;
use Vitrine\Feeds\Refresh;
use Vitrine\Feeds\Store;

function finish_lookups( int $post_id ): void {
	foreach ( Placements::in_post( $post_id ) as $record ) {
		if ( Problem::Pending === $record->problem ) {
			Lookup::refresh( $record );
		}
		$link = Link::of_embed( $record->url );
		$feed = $link ? Store::obtain( $link ) : null;
		if ( $feed ) {
			Refresh::run( $feed, 120 );
		}
	}
	Placements::forget( $post_id );
}

if ( class_exists( Placements::class ) ) {
	add_action( 'wp_after_insert_post', __NAMESPACE__ . '\finish_lookups', 11 );
}
