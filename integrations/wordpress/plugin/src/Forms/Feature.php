<?php
declare( strict_types = 1 );

namespace Vitrine\Forms;

use Vitrine\Forms\Entries\Chores;

/** Hooks forms into WordPress. */
final class Feature {

	/** Who builds forms and reads entries. */
	public const CAPABILITY = 'manage_options';

	public static function register(): void {
		add_action( 'init', [ PostType::class, 'register' ] );
		add_action( 'init', [ Placement::class, 'register' ] );
		add_action( 'rest_api_init', [ Submit\Routes::class, 'register' ] );
		add_action( 'rest_api_init', [ Payments\Events::class, 'register' ] );
		add_action( 'rest_api_init', [ Admin\FormRoutes::class, 'register' ] );
		add_action( 'rest_api_init', [ Admin\EntryRoutes::class, 'register' ] );
		add_action( 'admin_init', [ Admin\Downloads::class, 'register' ] );
		add_filter( 'block_categories_all', [ Admin\Editor::class, 'add_categories' ] );
		add_filter( 'allowed_block_types_all', [ Admin\Editor::class, 'allowed_blocks' ], 100 );
		add_action( Chores::HOOK, [ Chores::class, 'run' ] );
		add_filter( 'wp_privacy_personal_data_exporters', [ Entries\Privacy::class, 'add_exporter' ] );
		add_filter( 'wp_privacy_personal_data_erasers', [ Entries\Privacy::class, 'add_eraser' ] );
		if ( is_admin() ) {
			add_action( 'admin_menu', [ Admin\Screens::class, 'register' ], 11 );
			add_action( 'enqueue_block_editor_assets', [ Admin\Editor::class, 'enqueue_scripts' ] );
		}
	}

	public static function is_allowed(): bool {
		return current_user_can( self::CAPABILITY );
	}

	/** @return array<string, string> The tables to create, once the secret that signs webhooks is there. */
	public static function install(): array {
		add_option( Options::OPTION, [ 'webhook_secret' => wp_generate_password( 40, false ) ], '', false );
		return [ Entries\Store::table() => Entries\Store::COLUMNS, Entries\Index::table() => Entries\Index::COLUMNS ];
	}
}
