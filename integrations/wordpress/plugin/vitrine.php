<?php
/**
 * Plugin Name: Vitrine
 * Description: Light, private videos, PDFs, feeds, galleries, popups and forms, with built-in analytics.
 * Version: 0.1.0
 * Requires at least: 6.8
 * Requires PHP: 8.1
 * License: GPL-2.0-or-later
 * License URI: https://www.gnu.org/licenses/gpl-2.0.html
 * Update URI: false
 * Text Domain: vitrine
 */

declare( strict_types = 1 );

namespace Vitrine;

defined( 'ABSPATH' ) || exit;

require_once __DIR__ . '/src/autoload.php';

Migrations::register();
LifeCycle::register();
Settings::register();
Assets::register();
EarlierChunks::register();
Embeds\Block::register();
Embeds\Shell::register();
Embeds\Shortcode::register();
Embeds\CoreEmbeds::register();
Embeds\Index::register();
Embeds\Background::register();
Embeds\Editor::register();
Embeds\Stage::register();
Embeds\Lookup\File::register();
Documents\Preview::register();
Feeds\Feature::register();
Locks\Vault::register();
Locks\Misplaced::register();
Locks\Unlock::register();
Analytics\Feature::register();
Forms\Feature::register();
PageBlocks::register();
Dashboard\Feature::register();
Admin\PostSwitch::register();
Admin\Health::register();
Popups\PostType::register();
Popups\Live::register();
Popups\Page::register();
Popups\Styles::register();
Popups\Explain::register();
Popups\Editor::register();
Header\Feature::register();
Effects\Blocks::register();
Effects\LazyMedia::register();

// A visitor's page loads none of these classes.
add_action( 'rest_api_init', [ Documents\PosterRoute::class, 'register' ] );
add_action( 'rest_api_init', [ Locks\Routes::class, 'register' ] );
add_action( 'rest_api_init', [ Locks\FileRoute::class, 'register' ] );
if ( is_admin() ) {
	Admin\Screens::register();
	Admin\Welcome::register();
}
