<?php
declare( strict_types = 1 );

namespace Vitrine\Support;

/** The titles of posts, for a list to choose from. */
final class Titles {

	/**
	 * Adds its id to each title that another shares.
	 *
	 * @param array<\WP_Post>             $posts
	 * @param callable(\WP_Post): string $title
	 * @return list<array{id: int, title: string}>
	 */
	public static function distinct( array $posts, callable $title ): array {
		$titles = array_combine( array_column( $posts, 'ID' ), array_map( $title, $posts ) );
		$uses   = array_count_values( $titles );
		return array_map( static fn ( int $id, string $text ): array => [ 'id' => $id, 'title' => $uses[ $text ] > 1 ? "$text (#$id)" : $text ], array_keys( $titles ), $titles );
	}
}
