<?php
declare( strict_types = 1 );

namespace Vitrine\Embeds\Lookup;

use WP_HTML_Tag_Processor;

/** What a web page says about itself in its head. */
final class Page {

	public string $title     = '';
	public string $canonical = '';
	public string $oembed    = '';

	public function __construct( string $html ) {
		$tags = new WP_HTML_Tag_Processor( $html );
		while ( $tags->next_tag() ) {
			$tag = $tags->get_tag();
			if ( 'TITLE' === $tag ) {
				$this->title = $this->title ?: Answer::line( $tags->get_modifiable_text() );
			} elseif ( 'META' === $tag && 'og:title' === $tags->get_attribute( 'property' ) ) {
				$this->title = Answer::line( $tags->get_attribute( 'content' ) );
			} elseif ( 'LINK' === $tag && 'canonical' === $tags->get_attribute( 'rel' ) ) {
				$this->canonical = (string) $tags->get_attribute( 'href' );
			} elseif ( 'LINK' === $tag && 'application/json+oembed' === $tags->get_attribute( 'type' ) ) {
				$this->oembed = $this->oembed ?: (string) $tags->get_attribute( 'href' );
			}
		}
	}
}
