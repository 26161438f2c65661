<?php
declare( strict_types = 1 );

namespace Vitrine\Locks;

use Vitrine\Embeds\Attributes;
use Vitrine\Embeds\Block;
use Vitrine\Embeds\Editor;
use Vitrine\Embeds\Problem;
use WP_Block_Type_Registry;
use WP_Error;
use WP_Post;
use WP_REST_Request;

use const Vitrine\REST_NAMESPACE;

/** `vitrine/v1/locks`: what the editor and the Locked embeds screen need. */
final class Routes {

	private const PER_PAGE  = 25;
	private const MAX_BYTES = 128 * KB_IN_BYTES;

	public static function register(): void {
		$attributes = [
			'type'              => 'object',
			'validate_callback' => static fn ( mixed $value ): bool => is_array( $value ) && strlen( (string) wp_json_encode( $value ) ) <= self::MAX_BYTES,
		];
		$fields     = [
			'attributes' => $attributes,
			'access'     => [ 'type' => 'string', 'enum' => Lock::ACCESS ],
			'roles'      => [ 'type' => 'array', 'items' => [ 'type' => 'string', 'enum' => array_keys( wp_roles()->get_names() ) ] ],
			'password'   => [ 'type' => 'string', 'maxLength' => Unlock::MAX_PASSWORD ],
		];
		$writes     = [ Editor::class, 'can_edit' ];
		$reads      = static fn ( WP_REST_Request $request ): bool => Editor::can_edit() && ( self::named( $request )?->can_be_read() ?? true );
		$owns       = static fn ( WP_REST_Request $request ): bool => Editor::can_edit() && ( self::named( $request )?->can_be_changed() ?? true );
		$with_lock  = static fn ( callable $action ): callable => static function ( WP_REST_Request $request ) use ( $action ): mixed {
			$lock = self::named( $request );
			return $lock ? $action( $lock, $request ) : new WP_Error( 'vitrine_no_lock', __( 'This locked embed no longer exists.', 'vitrine' ), [ 'status' => 404 ] );
		};

		register_rest_route(
			REST_NAMESPACE,
			'/locks',
			[
				[
					'methods'             => 'GET',
					'callback'            => static fn ( WP_REST_Request $request ): array => self::page( $request['page'] ),
					'permission_callback' => $writes,
					'args'                => [ 'page' => [ 'type' => 'integer', 'minimum' => 1, 'maximum' => 1_000_000, 'default' => 1 ] ],
				],
				[
					'methods'             => 'POST',
					'callback'            => static fn ( WP_REST_Request $request ): array|WP_Error => self::save( new Lock( Store::new_id(), get_current_user_id() ), $request ),
					'permission_callback' => $writes,
					'args'                => $fields,
				],
			]
		);
		register_rest_route(
			REST_NAMESPACE,
			'/locks/check',
			[
				'methods'             => 'POST',
				'callback'            => [ self::class, 'check' ],
				'permission_callback' => $writes,
				'args'                => [ 'attributes' => $attributes + [ 'required' => true ], 'post_id' => [ 'type' => 'integer', 'default' => 0 ] ],
			]
		);
		register_rest_route(
			REST_NAMESPACE,
			'/locks/(?P<id>[a-f\d]+)',
			[
				[ 'methods' => 'GET', 'callback' => $with_lock( static fn ( Lock $lock ): array => self::describe( $lock ) ), 'permission_callback' => $reads ],
				[ 'methods' => 'POST, PUT', 'callback' => $with_lock( [ self::class, 'save' ] ), 'permission_callback' => $owns, 'args' => $fields ],
				[ 'methods' => 'DELETE', 'callback' => $with_lock( static fn ( Lock $lock ): array|WP_Error => Keeper::delete( $lock ) ?? [ 'deleted' => true ] ), 'permission_callback' => $owns ],
			]
		);
	}

	private static function named( WP_REST_Request $request ): ?Lock {
		return Store::find( $request->get_url_params()['id'] );
	}

	/** @return array<string, mixed>|WP_Error */
	public static function save( Lock $lock, WP_REST_Request $request ): array|WP_Error {
		$password         = Unlock::tidy( $request['password'] ?? '' );
		$lock->access     = $request['access'] ?? $lock->access;
		$lock->roles      = array_values( $request['roles'] ?? $lock->roles );
		$lock->attributes = isset( $request['attributes'] ) ? self::known( $request['attributes'] ) : $lock->attributes;
		$lock->password   = '' === $password ? $lock->password : wp_hash_password( $password );

		// An id would no longer give its address once the file is private.
		$lock->attributes['url'] = Attributes::read_address( (string) ( $lock->attributes['url'] ?? '' ) ) ?? '';

		$mistake = match ( true ) {
			! $lock->source()                                 => Problem::NotALink->message(),
			'password' === $lock->access && ! $lock->password => __( 'Enter a password.', 'vitrine' ),
			'roles' === $lock->access && ! $lock->roles       => __( 'Choose at least one role.', 'vitrine' ),
			default                                           => null,
		};
		return $mistake ? new WP_Error( 'vitrine_invalid', $mistake, [ 'status' => 400 ] ) : Keeper::save( $lock ) ?? self::describe( $lock );
	}

	/**
	 * @param array<mixed> $attributes
	 * @return array<string, mixed> Those that the block has, with values of the right type.
	 */
	private static function known( array $attributes ): array {
		$schema = array_diff_key( WP_Block_Type_Registry::get_instance()->get_registered( Block::NAME )->attributes ?? [], [ 'locked' => 0 ] );
		$valid  = static fn ( mixed $value, string $name ): bool => true === rest_validate_value_from_schema( $value, $schema[ $name ] );
		return array_filter( array_intersect_key( $attributes, $schema ), $valid, ARRAY_FILTER_USE_BOTH );
	}

	/** @return array<string, mixed> What locking would take off the site, and from which posts. */
	public static function check( WP_REST_Request $request ): array {
		$ids   = array_values( array_filter( Files::of( self::known( $request['attributes'] ) ), static fn ( int $id ): bool => current_user_can( 'read_post', $id ) ) );
		$title = static fn ( WP_Post $post ): string => current_user_can( 'read_post', $post->ID ) ? self::title( $post ) : __( 'A post that you cannot see', 'vitrine' );
		return [ 'files' => self::file_names( $ids ), 'posts' => [ ...( Files::include_site_image( $ids ) ? [ __( 'the site’s logo or icon', 'vitrine' ) ] : [] ), ...array_map( $title, Files::users( $ids, $request['post_id'] ) ) ] ];
	}

	/** @return array<string, mixed> */
	private static function page( int $page ): array {
		[ $locks, $count ] = Store::page( $page, self::PER_PAGE, current_user_can( 'edit_others_posts' ) ? null : get_current_user_id() );
		return [ 'pages' => (int) ceil( $count / self::PER_PAGE ), 'items' => array_map( [ self::class, 'describe' ], $locks ) ];
	}

	/** @return array<string, mixed> Never the password. */
	private static function describe( Lock $lock ): array {
		$embed = Content::embed( $lock );
		return [
			'id'          => $lock->id,
			'access'      => $lock->access,
			'roles'       => $lock->roles,
			'hasPassword' => '' !== $lock->password,
			'attributes'  => (object) $lock->attributes,
			'files'       => self::file_names( $lock->files ),
			'embed'       => $embed ? array_filter( [ 'poster' => Content::attributes( $lock )['poster_thumbnail'] ?? null ] ) + $embed->to_array() : null,
			'message'     => Problem::Locked === $embed?->record->problem ? null : $embed?->record->message(),
		];
	}

	/**
	 * @param list<int> $ids
	 * @return list<string>
	 */
	private static function file_names( array $ids ): array {
		return array_values( array_filter( array_map( static fn ( int $id ): string => wp_basename( (string) get_attached_file( $id, true ) ), $ids ) ) );
	}

	private static function title( WP_Post $post ): string {
		return html_entity_decode( wp_strip_all_tags( $post->post_title ), ENT_QUOTES | ENT_HTML5 ) ?: __( '(no title)', 'vitrine' );
	}
}
