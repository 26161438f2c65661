<?php
declare( strict_types = 1 );

namespace Vitrine\Popups;

use Vitrine\Support\EditorsOnly;
use Vitrine\Support\Labelled;
use WP_Post;
use WP_Post_Type;
use WP_REST_Response;

/** Popups as posts. They appear on any page, so they take the rights that pages take, and they have no page of their own. */
final class PostType {

	public const NAME       = 'vitrine_popup';
	public const CAPABILITY = 'edit_pages';

	public static function register(): void {
		add_action( 'init', [ self::class, 'register_type' ] );
		add_action( 'rest_api_init', [ Options::class, 'register_meta' ] );
		add_filter( 'post_type_link', [ self::class, 'link_to_preview' ], 10, 2 );
		add_filter( 'preview_post_link', [ self::class, 'link_to_preview' ], 10, 2 );
		add_filter( 'rest_prepare_post_type', [ self::class, 'offer_preview' ], 10, 2 );
	}

	public static function register_type(): void {
		register_post_type(
			self::NAME,
			[
				'labels'                => Labelled::request() ? [
					'name'           => __( 'Popups', 'vitrine' ),
					'singular_name'  => __( 'Popup', 'vitrine' ),
					'add_new_item'   => __( 'Add Popup', 'vitrine' ),
					'edit_item'      => __( 'Edit Popup', 'vitrine' ),
					'view_item'      => __( 'View Popup', 'vitrine' ),
					'search_items'   => __( 'Search Popups', 'vitrine' ),
					'not_found'      => __( 'No popups found.', 'vitrine' ),
					'item_published' => __( 'Popup published.', 'vitrine' ),
					'item_updated'   => __( 'Popup updated.', 'vitrine' ),
				] : [ 'name' => 'Popups' ],
				'show_ui'               => true,
				'show_in_menu'          => 'vitrine',
				'show_in_rest'          => true,
				'rest_controller_class' => EditorsOnly::class,
				'capability_type'       => 'page',
				'map_meta_cap'          => true,
				'rewrite'               => false,
				'query_var'             => false,
				'supports'              => [ 'title', 'editor', 'revisions', 'custom-fields' ],
			]
		);
		Options::register_meta();
	}

	public static function link_to_preview( ?string $link, WP_Post $post ): ?string {
		return self::NAME === $post->post_type ? Preview::url( $post->ID ) : $link;
	}

	/** The editor has a preview button only for a type that it takes for viewable. */
	public static function offer_preview( WP_REST_Response $response, WP_Post_Type $type ): WP_REST_Response {
		if ( self::NAME === $type->name && isset( $response->data['viewable'] ) ) {
			$response->data['viewable'] = true;
		}
		return $response;
	}

	public static function title( WP_Post $popup ): string {
		return html_entity_decode( wp_strip_all_tags( $popup->post_title ), ENT_QUOTES | ENT_HTML5 ) ?: __( 'Popup', 'vitrine' );
	}

	/**
	 * @param string $status `publish`, or `any`.
	 * @return array<WP_Post>
	 */
	public static function all( string $status ): array {
		return get_posts( [ 'post_type' => self::NAME, 'post_status' => $status, 'numberposts' => -1, 'orderby' => 'ID', 'order' => 'ASC' ] );
	}
}
