<?php
declare( strict_types = 1 );

namespace Vitrine\Forms;

use Vitrine\Support\Labelled;

/** The post type of forms. Only those who read entries may see or change one. */
final class PostType {

	public const NAME = 'vitrine_form';

	public static function register(): void {
		register_post_type(
			self::NAME,
			[
				'labels'                => Labelled::request() ? [
					'name'               => __( 'Forms', 'vitrine' ),
					'singular_name'      => __( 'Form', 'vitrine' ),
					'add_new_item'       => __( 'Add Form', 'vitrine' ),
					'edit_item'          => __( 'Edit Form', 'vitrine' ),
					'search_items'       => __( 'Search Forms', 'vitrine' ),
					'not_found'          => __( 'No forms found.', 'vitrine' ),
					'not_found_in_trash' => __( 'No forms found in Trash.', 'vitrine' ),
					'item_published'     => __( 'Form published. Add it to a page with the Vitrine Form block.', 'vitrine' ),
					'item_updated'       => __( 'Form updated.', 'vitrine' ),
				] : [ 'name' => 'Forms' ],
				'show_ui'               => true,
				'show_in_menu'          => false,
				'show_in_rest'          => true,
				'rest_controller_class' => \Vitrine\Support\EditorsOnly::class,
				'rewrite'               => false,
				'query_var'             => false,
				'supports'              => [ 'title', 'editor', 'revisions', 'custom-fields' ],
				'map_meta_cap'          => false,
				'capabilities'          => array_fill_keys( [ 'edit_post', 'read_post', 'delete_post', 'edit_posts', 'edit_others_posts', 'delete_posts', 'publish_posts', 'read_private_posts', 'create_posts' ], Feature::CAPABILITY ),
			]
		);
		add_filter( 'wp_insert_post_data', [ self::class, 'keep_text' ], 10, 3 );
	}

	/**
	 * A form's words are text and are escaped where they are printed. kses would rewrite "Q&A" and "<10".
	 *
	 * @param array<string, mixed> $data
	 * @param array<string, mixed> $filtered
	 * @param array<string, mixed> $given
	 * @return array<string, mixed>
	 */
	public static function keep_text( array $data, array $filtered, array $given ): array {
		return self::NAME === $data['post_type'] ? wp_array_slice_assoc( $given, [ 'post_content' ] ) + $data : $data;
	}
}
