<?php
declare( strict_types = 1 );

namespace Vitrine\Forms\Entries;

use Vitrine\Forms\Rules\Contact;
use Vitrine\Forms\Rules\Text;

/** WordPress's personal data export and erasure, for entries whose email field holds the person's address. */
final class Privacy {

	/**
	 * @param array<mixed> $exporters
	 * @return array<mixed>
	 */
	public static function add_exporter( array $exporters ): array {
		return $exporters + [ 'vitrine-entries' => [ 'exporter_friendly_name' => __( 'Form entries', 'vitrine' ), 'callback' => [ self::class, 'export' ] ] ];
	}

	/**
	 * @param array<mixed> $erasers
	 * @return array<mixed>
	 */
	public static function add_eraser( array $erasers ): array {
		return $erasers + [ 'vitrine-entries' => [ 'eraser_friendly_name' => __( 'Form entries', 'vitrine' ), 'callback' => [ self::class, 'erase' ] ] ];
	}

	/** @return array<string, mixed> */
	public static function export( string $email ): array {
		$pair = static fn ( string $name, string $value ): array => [ 'name' => $name, 'value' => esc_html( $value ) ];
		$item = static fn ( Entry $entry ): array => [
			'group_id'    => 'vitrine-entries',
			'group_label' => __( 'Form entries', 'vitrine' ),
			'item_id'     => "vitrine-entry-$entry->id",
			'data'        => [
				$pair( __( 'Form', 'vitrine' ), $entry->details['form'] ),
				$pair( __( 'Date', 'vitrine' ), gmdate( 'c', $entry->created_at ) ),
				$pair( __( 'Page', 'vitrine' ), $entry->details['page'] ),
				...array_map( static fn ( array $answer ): array => $pair( $answer['label'], $answer['text'] ), $entry->answers ),
				...array_filter(
					[
						$pair( __( 'Order', 'vitrine' ), $entry->order_text() ),
						$pair( __( 'Payment', 'vitrine' ), $entry->payment_text() ),
						$pair( __( 'Date of payment', 'vitrine' ), $entry->paid_at ? gmdate( 'c', $entry->paid_at ) : '' ),
						$pair( __( 'Stripe payment', 'vitrine' ), $entry->row['payment_intent'] ),
					],
					static fn ( array $row ): bool => '' !== $row['value']
				),
			],
		];
		return [ 'data' => array_map( $item, self::entries_of( $email ) ), 'done' => true ];
	}

	/** @return array<string, mixed> */
	public static function erase( string $email ): array {
		$entries = self::entries_of( $email );
		array_map( [ Store::class, 'delete' ], $entries );
		return [ 'items_removed' => (bool) $entries, 'items_retained' => (bool) self::entries_of( $email ), 'messages' => [], 'done' => true ];
	}

	/** @return list<Entry> */
	private static function entries_of( string $email ): array {
		$address            = Text::fold( Contact::email( $email ) ?? $email );
		$is_own             = static fn ( array $answer ): bool => 'email' === $answer['type'] && strtolower( $answer['text'] ) === $address;
		[ $test, $pattern ] = Index::holding( $address );
		$found              = Store::select( "id IN (SELECT entry_id FROM %i WHERE $test)", [ Index::table(), $pattern ] );
		return array_values( array_filter( $found, static fn ( Entry $entry ): bool => (bool) array_filter( $entry->answers, $is_own ) ) );
	}
}
