<?php
declare( strict_types = 1 );

namespace Vitrine\Popups;

use Vitrine\Assets;
use Vitrine\Support\Titles;
use WP_Block_Editor_Context;
use WP_Post_Type;
use WP_REST_Request;
use WP_REST_Server;

/** The block editor's part: a popup's panels, its starter patterns, and the panel that makes a button open one. */
final class Editor {

	public static function register(): void {
		add_action( 'enqueue_block_editor_assets', [ self::class, 'enqueue' ] );
		add_filter( 'rest_pre_dispatch', [ self::class, 'offer_patterns' ], 10, 3 );
		add_filter( 'block_editor_settings_all', [ self::class, 'fit_settings' ], 10, 2 );
		// The panels exist only there, whatever the Classic Editor plugin prefers.
		add_filter( 'use_block_editor_for_post_type', static fn ( mixed $uses, string $type ): bool => $uses || PostType::NAME === $type, 200, 2 );
	}

	/** The editor asks for patterns by REST, and no other request needs them. */
	public static function offer_patterns( mixed $result, WP_REST_Server $server, WP_REST_Request $request ): mixed {
		if ( str_contains( $request->get_route(), '/block-patterns/' ) ) {
			Patterns::register();
		}
		return $result;
	}

	/**
	 * A popup has no template, and its title is not drawn.
	 *
	 * @param array<string, mixed> $settings
	 * @return array<string, mixed>
	 */
	public static function fit_settings( array $settings, WP_Block_Editor_Context $context ): array {
		return PostType::NAME === $context->post?->post_type
			? [ 'supportsTemplateMode' => false, 'availableTemplates' => [], 'titlePlaceholder' => __( 'Name (not shown)', 'vitrine' ) ] + $settings
			: $settings;
	}

	public static function enqueue(): void {
		$is_popup = PostType::NAME === get_current_screen()?->post_type;
		$popups   = array_map( static fn ( array $popup ): array => [ 'value' => (string) $popup['id'], 'label' => $popup['title'] ], Titles::distinct( PostType::all( 'publish' ), PostType::title( ... ) ) );
		Assets::admin_script( 'popup-actions', [ 'popups' => $popups, 'inPopup' => $is_popup ] );
		if ( $is_popup ) {
			$types = array_filter( get_post_types( [], 'objects' ), 'is_post_type_viewable' );
			unset( $types['attachment'] );
			Assets::admin_script( 'popup-editor', [ 'postTypes' => array_map( static fn ( WP_Post_Type $type ): string => $type->labels->name, $types ), 'siteTimeZone' => wp_timezone_string() ] );
			Assets::style( 'popup-editor' );
		}
	}
}
