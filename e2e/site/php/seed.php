<?php
/**
 * Adds each demo page once. One that was edited or deleted since stays as its owner left it.
 * Titles and posters come from the stand-ins, so this needs no network.
 */

declare( strict_types = 1 );

define( 'VITRINE_USE_STAND_INS', 'server' );
require $_SERVER['WORDPRESS_LOADER'];
require __DIR__ . '/finish-lookups.php';
require __DIR__ . '/seed-popups.php';
require __DIR__ . '/seed-feeds.php';
require __DIR__ . '/seed-blocks.php';
require __DIR__ . '/seed-menu.php';

function add_to_library( string $name ): int {
	foreach ( [ 'file', 'image', 'media' ] as $part ) {
		require_once ABSPATH . "wp-admin/includes/$part.php";
	}
	$copy = wp_tempnam( $name );
	copy( __DIR__ . "/media/$name", $copy );
	$id = media_handle_sideload( [ 'name' => $name, 'tmp_name' => $copy ] );
	return is_wp_error( $id ) ? throw new RuntimeException( "$name: {$id->get_error_message()}" ) : $id;
}

/** Locks a second upload of a file with the password `open`, and gives the lock's id. */
function lock_copy_of( string $name ): string {
	$request = new WP_REST_Request( 'POST', '/vitrine/v1/locks' );
	$request->set_body_params( [ 'password' => 'open', 'attributes' => [ 'url' => wp_get_attachment_url( add_to_library( $name ) ), 'title' => 'For members' ] ] );
	return rest_do_request( $request )->get_data()['id'];
}

( static function (): void {
	wp_set_current_user( 1 );
	$seeded = get_option( 'vitrine_demo_seeded', [] );
	if ( ! $seeded ) {
		array_map( static fn ( int $id ) => wp_delete_post( $id, true ), [ 1, 2, 3 ] );
		flush_rewrite_rules( false );
		add_site_menu();
		// The editor's welcome tour would cover the first post.
		update_user_meta( 1, 'wp_persisted_preferences', [ 'core/edit-post' => [ 'welcomeGuide' => false ], 'core' => [ 'enableChoosePatternModal' => false ], '_modified' => gmdate( 'c' ) ] );
	}

	// The previews' list names it, so no page does.
	$seeded['media:one-day-sprite.jpg'] ??= add_to_library( 'one-day-sprite.jpg' );
	update_option( 'vitrine_demo_seeded', $seeded, false );

	$pages = [
		'home'          => [ 'Home', 'page', 'landing' ],
		'embeds'        => [ 'Embeds', 'page', '' ],
		'player'        => [ 'Player and ads', 'page', '' ],
		'documents'     => [ 'Documents', 'page', '' ],
		'popups'        => [ 'Popups', 'page', '' ],
		'forms'         => [ 'Forms', 'page', '' ],
		'feeds'         => [ 'Feeds and galleries', 'page', '' ],
		'blocks'        => [ 'Filters, accordions and weather', 'page', '' ],
		'motion'        => [ 'Sticky, motion and lazy media', 'page', '' ],
		'open-films'    => [ 'An evening of open films', 'post', '' ],
		'bench'         => [ 'Benchmark pages', 'page', '' ],
		'bench/popup'   => [ 'Popup', 'page', 'blank' ],
		'bench/plain'   => [ 'Plain', 'page', 'blank' ],
		'bench/youtube' => [ 'YouTube', 'page', 'blank' ],
		'bench/video'   => [ 'Video', 'page', 'blank' ],
		'bench/pdf'     => [ 'PDF', 'page', 'blank' ],
		'bench/form'    => [ 'Form', 'page', 'blank' ],
		'bench/feed'    => [ 'Feed', 'page', 'blank' ],
	];

	$pages += [
		'bench/header'     => [ 'Header', 'page', '' ],
		'bench/everything' => [ 'Everything', 'page', '' ],
	];
	foreach ( array_diff_key( $pages, $seeded ) as $path => [ $title, $type, $template ] ) {
		$content = (string) file_get_contents( __DIR__ . '/content/' . strtr( $path, '/', '-' ) . '.html' );
		// `{{name}}` is the address of a file from `media/`, and `"{{#name}}"` its id.
		$content = (string) preg_replace_callback(
			'/"\{\{#([\w.-]+)\}\}"|\{\{([\w.-]+)\}\}/',
			static function ( array $found ) use ( &$seeded ): string {
				$name = $found[2] ?? $found[1];
				$id   = $seeded[ "media:$name" ] ??= add_to_library( $name );
				return (string) ( isset( $found[2] ) ? wp_get_attachment_url( $id ) : $id );
			},
			$content
		);

		$content = (string) preg_replace_callback( '/\{\{lock (\S+)\}\}/', static fn ( array $found ): string => lock_copy_of( $found[1] ), $content );
		$content = (string) preg_replace_callback( '/"\{\{form (\w+)\}\}"/', static fn ( array $found ): string => (string) wp_json_encode( Vitrine\Forms\Definition::insert( Vitrine\Forms\Admin\Templates::all()[ $found[1] ], 'publish' ) ), $content );

		$seeded[ $path ] = wp_insert_post(
			wp_slash(
				[
					'post_title'     => $title,
					'post_name'      => basename( $path ),
					'post_type'      => $type,
					'post_status'    => 'publish',
					'post_parent'    => $seeded[ dirname( $path ) ] ?? 0,
					'menu_order'     => count( $seeded ),
					'page_template'  => $template,
					'comment_status' => 'closed',
					'post_content'   => str_replace( 'href="/', 'href="' . wp_make_link_relative( home_url( '/' ) ), $content ),
				]
			)
		);
		update_option( 'vitrine_demo_seeded', $seeded, false );
		add_popups_to( $path, $seeded[ $path ] );
		if ( 'blocks' === $path ) {
			add_trips();
		}
		if ( 'home' === $path ) {
			update_option( 'show_on_front', 'page' );
			update_option( 'page_on_front', $seeded[ $path ] );
		}
	}
} )();
