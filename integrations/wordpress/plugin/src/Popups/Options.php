<?php
declare( strict_types = 1 );

namespace Vitrine\Popups;

/**
 * A popup's settings, in one meta field. Apart from its places and `flush`, the names are those of
 * `@vitrine/popup-rules` and `<Popup>`.
 *
 * @phpstan-type Places array{site?: bool, front?: bool, types?: list<string>, posts?: list<int>, terms?: list<int>}
 * @phpstan-type Stored array{where?: Places, except?: Places, triggers?: array<string, mixed>, timing?: array<string, mixed>, open_selector?: string, avoid_multiple_popups?: bool, look?: array<string, mixed>}
 */
final class Options {

	public const META = '_vitrine_popup';

	// Core stores nothing for a popup that keeps these, so changing them changes such popups.
	private const DEFAULTS = [
		'where'    => [ 'site' => true ],
		'triggers' => [ 'page_load' => [ 'delay' => 5 ] ],
		'timing'   => [ 'times' => [ 'times_times' => 1, 'times_period' => 'day' ] ],
	];

	/** Runs again when REST starts, since nothing else needs the schema. */
	public static function register_meta(): void {
		register_post_meta(
			PostType::NAME,
			self::META,
			[
				'type'              => 'object',
				'single'            => true,
				'default'           => self::DEFAULTS,
				'revisions_enabled' => true,
				'auth_callback'     => static fn ( bool $allowed, string $key, int $id ): bool => current_user_can( 'edit_post', $id ),
				'show_in_rest'      => did_action( 'rest_api_init' ) ? [ 'schema' => self::schema() ] : false,
			]
		);
	}

	/**
	 * @param int $id A popup, or a revision of one.
	 * @return Stored
	 */
	public static function get( int $id ): array {
		$stored = get_metadata_raw( 'post', $id, self::META, true );
		return is_array( $stored ) ? $stored : self::DEFAULTS;
	}

	/** @return array<string, mixed> */
	private static function schema(): array {
		$object  = static fn ( array $properties ): array => [ 'type' => 'object', 'properties' => $properties ];
		$choice  = static fn ( string ...$values ): array => [ 'type' => 'string', 'enum' => $values ];
		$list    = static fn ( array $item ): array => [ 'type' => 'array', 'items' => $item, 'maxItems' => 1000 ];
		$flag    = [ 'type' => 'boolean' ];
		$text    = [ 'type' => 'string', 'maxLength' => 2000 ];
		$number  = [ 'type' => 'number', 'minimum' => 0, 'maximum' => 1_000_000 ];
		$ids     = $list( [ 'type' => 'integer' ] );
		$places  = $object( [ 'site' => $flag, 'front' => $flag, 'types' => $list( $text ), 'posts' => $ids, 'terms' => $ids ] );
		$effects = $choice( 'none', 'fade', 'zoom', 'slide-up', 'slide-down' );
		return $object(
			[
				'where'                 => $places,
				'except'                => $places,
				'open_selector'         => $text,
				'avoid_multiple_popups' => $flag,
				'triggers'              => $object(
					[
						'page_load'         => $object( [ 'delay' => $number ] ),
						'scrolling'         => $object( [ 'direction' => $choice( 'down', 'up' ), 'offset' => $number ] ),
						'scrolling_to'      => $object( [ 'selector' => $text ] ),
						'click'             => $object( [ 'times' => $number ] ),
						'inactivity'        => $object( [ 'time' => $number ] ),
						'exit_intent'       => $object( [] ),
						'adblock_detection' => $object( [ 'delay' => $number ] ),
					]
				),
				'timing'                => $object(
					[
						'page_views' => $object( [ 'views' => $number ] ),
						'sessions'   => $object( [ 'sessions' => $number ] ),
						'url'        => $object( [ 'url' => $text, 'action' => $choice( 'show', 'hide', 'regex' ) ] ),
						'sources'    => $object( [ 'sources' => $list( $choice( 'search', 'external', 'internal' ) ) ] ),
						'logged_in'  => $object( [ 'users' => $choice( 'all', 'custom' ), 'roles' => $list( $text ) ] ),
						'devices'    => $object( [ 'devices' => $list( $choice( 'mobile', 'tablet', 'desktop' ) ) ] ),
						'times'      => $object( [ 'times_times' => $number, 'times_period' => $choice( '', 'session', 'day', 'week', 'month' ), 'times_count' => $choice( 'open', 'close' ) ] ),
						'browsers'   => $object( [ 'browsers_options' => $list( $choice( 'chrome', 'edge', 'firefox', 'safari', 'ie' ) ) ] ),
						'schedule'   => $object( [ 'schedule_start_date' => $text, 'schedule_end_date' => $text, 'schedule_timezone' => $choice( 'site', 'visitor' ) ] ),
					]
				),
				'look'                  => $object(
					[
						'layout'                => $choice( 'center', 'slide-in', 'bar', 'fullscreen' ),
						'position'              => $choice( 'top', 'bottom', 'start', 'end' ),
						'close_button_position' => $choice( 'inside', 'outside' ),
					]
					+ array_fill_keys( [ 'entrance_animation', 'exit_animation' ], $effects )
					+ array_fill_keys( [ 'width', 'close_button_delay', 'close_automatically', 'entrance_animation_duration' ], $number )
					+ array_fill_keys( [ 'flush', 'prevent_scroll', 'prevent_close_on_background_click', 'prevent_close_on_esc_key', 'a11y_navigation' ], $flag )
				),
			]
		);
	}
}
