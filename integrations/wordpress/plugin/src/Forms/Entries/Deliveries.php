<?php
declare( strict_types = 1 );

namespace Vitrine\Forms\Entries;

use Throwable;
use Vitrine\Forms\Field;
use Vitrine\Forms\Form;
use Vitrine\Forms\Options;
use Vitrine\Forms\Rules\Contact;
use Vitrine\Support\Http;
use Vitrine\Support\Mail;

/** An entry's mail, webhook and action hooks. Each is stored with the entry, and tried until it has gone. */
final class Deliveries {

	/** Seconds. Each later wait is three times as long. */
	public const FIRST_RETRY = 5 * MINUTE_IN_SECONDS;

	private const MAX_TRIES = 6;

	/** @return list<array<string, mixed>> */
	public static function plan( Form $form ): array {
		// Where nothing will ever be paid, no mail may wait for it.
		$charges = empty( $form->settings['payLater'] ) && array_filter( $form->fields, static fn ( Field $field ): bool => $field->has_price() );
		$plan    = array_map( static fn ( array $mail ): array => [ 'kind' => 'mail', 'when' => $charges ? $mail['when'] ?? 'sent' : 'sent' ] + $mail, array_values( $form->settings['notifications'] ?? [] ) );
		$url     = trim( $form->settings['webhook'] ?? '' );
		foreach ( $charges ? [ 'sent', 'paid' ] : [ 'sent' ] as $when ) {
			if ( $url ) {
				$plan[] = [ 'kind' => 'webhook', 'when' => $when, 'to' => Contact::url( $url ) ?? $url ];
			}
			$plan[] = [ 'kind' => 'hook', 'when' => $when ];
		}
		return $plan;
	}

	/**
	 * Sends what is due and has not gone yet. One request at a time works on an entry.
	 *
	 * @param array<mixed> $values The cleaned values, which only the visitor's own request has.
	 */
	public static function run( int $id, array $values = [] ): void {
		$seen = Store::find( $id );
		if ( ! $seen || $seen->row['busy_until'] > time() || ! Store::update( $id, [ 'busy_until' => time() + self::FIRST_RETRY ], [ 'busy_until' => $seen->row['busy_until'] ] ) ) {
			return;
		}
		$entry = Store::find( $id ) ?? $seen;
		$all   = $entry->deliveries;
		Chores::schedule();
		// The least tried go first, so one that always ends the request holds up no other.
		uasort( $all, static fn ( array $a, array $b ): int => ( $a['tries'] ?? 0 ) <=> ( $b['tries'] ?? 0 ) );
		foreach ( $all as $index => $delivery ) {
			$due = 'inbox' === $entry->folder && ( 'sent' === $delivery['when'] || $entry->paid_at || ! $entry->amount );
			if ( $due && empty( $delivery['done'] ) ) {
				// Counted beforehand: a mail server that hangs, or a hook that exits, ends this request.
				$tries         = ( $delivery['tries'] ?? 0 ) + 1;
				$error         = $tries > 1 ? $delivery['error'] ?? __( 'The server stopped while it was being sent.', 'vitrine' ) : null;
				$all[ $index ] = [ 'done' => 'hook' === $delivery['kind'], 'error' => $error, 'tries' => $tries ] + $delivery;
				self::save( $id, $all, [ 'retry_at' => self::next_try( $tries ) ] + ( $error ? [ 'undelivered' => 1 ] : [] ) );
				$error         = self::attempt( $delivery, $entry, $values );
				$all[ $index ] = [ 'done' => null === $error || 'hook' === $delivery['kind'], 'error' => $error ] + $all[ $index ];
			}
		}
		$tries = max( [ 0, ...array_column( array_filter( $all, static fn ( array $delivery ): bool => empty( $delivery['done'] ) ), 'tries' ) ] );
		self::save( $id, $all, [ 'undelivered' => (int) ( $tries > 0 ), 'retry_at' => 'inbox' === $entry->folder ? self::next_try( $tries ) : 0, 'busy_until' => 0 ] );
		// A payment that arrived meanwhile found the entry busy.
		if ( ( Store::find( $id ) ?? $entry )->paid_at !== $entry->paid_at ) {
			self::run( $id );
		}
	}

	/**
	 * @param array<array<string, mixed>> $deliveries By their place in the plan.
	 * @param array<string, int>          $columns
	 */
	private static function save( int $id, array $deliveries, array $columns ): void {
		ksort( $deliveries );
		Store::update( $id, [ 'deliveries' => wp_json_encode( $deliveries ) ] + $columns );
	}

	/** A Unix time, or 0 for never. */
	private static function next_try( int $tries ): int {
		return $tries && $tries < self::MAX_TRIES ? time() + self::FIRST_RETRY * 3 ** ( $tries - 1 ) : 0;
	}

	/**
	 * What went wrong, if anything. Another plugin's exception must not turn a stored entry into an error.
	 *
	 * @param array<string, mixed> $delivery
	 * @param array<mixed>         $values
	 */
	private static function attempt( array $delivery, Entry $entry, array $values ): ?string {
		try {
			if ( 'hook' !== $delivery['kind'] ) {
				return 'mail' === $delivery['kind'] ? self::mail( $delivery, $entry ) : self::webhook( $delivery, $entry );
			}
			self::hook( $delivery['when'], $entry, $values );
			return null;
		} catch ( Throwable $error ) {
			return $error->getMessage();
		}
	}

	/** @param array<mixed> $values */
	private static function hook( string $when, Entry $entry, array $values ): void {
		if ( 'paid' === $when ) {
			/** Fires once when an order is paid, or comes to nothing. */
			do_action( 'vitrine_form_paid', $entry->to_array() );
		} else {
			/** Fires once for each entry that reaches the inbox. */
			do_action( 'vitrine_form_entry', $entry->to_array(), $values );
		}
	}

	/**
	 * Where a delivery goes. What is no address is named only as the cause of a failure.
	 *
	 * @param array<string, mixed> $delivery
	 */
	public static function destination( array $delivery, Entry $entry ): string {
		$typed = $delivery['to'] ?? '';
		if ( 'mail' !== $delivery['kind'] ) {
			return $typed;
		}
		return implode( ', ', self::addresses( $typed, $entry ) ) ?: ( empty( $delivery['error'] ) ? '' : $typed );
	}

	/** @return array<string> An answer gives at most one address, so a visitor cannot add recipients. */
	private static function addresses( string $typed, Entry $entry ): array {
		$one = static fn ( string $text ): string => Contact::email( $text ) ?? '';
		return array_filter( array_map( $one, preg_split( '/[\s,;<>]+/', Tags::fill( $typed, $entry, $one ) ) ?: [] ) );
	}

	/** @param array<string, mixed> $mail */
	private static function mail( array $mail, Entry $entry ): ?string {
		$to = self::addresses( $mail['to'] ?? '', $entry );
		if ( ! $to ) {
			return str_contains( $mail['to'] ?? '', '{field:' ) ? null : __( 'The notification has no valid recipient.', 'vitrine' );
		}
		$subject = mb_substr( (string) preg_replace( '/\s+/u', ' ', Tags::fill( ( $mail['subject'] ?? '' ) ?: '{form_title}', $entry ) ), 0, 200 );
		$headers = array_map( static fn ( string $address ): string => "Reply-To: $address", self::addresses( $mail['replyTo'] ?? '', $entry ) );
		return Mail::send( $to, $subject, Tags::fill( ( $mail['message'] ?? '' ) ?: '{all_fields}', $entry ), 'text/plain', $headers );
	}

	/** @param array<string, mixed> $webhook */
	private static function webhook( array $webhook, Entry $entry ): ?string {
		$data = $entry->to_array();
		array_walk_recursive( $data, static fn ( mixed &$value, mixed $key ): mixed => 'key' === $key ? $value = null : null );
		$body   = (string) wp_json_encode( [ 'id' => "$entry->id-{$webhook['when']}", 'event' => "entry.{$webhook['when']}", 'entry' => $data ] );
		$time   = time();
		$status = Http::post( $webhook['to'], $body, [ 'Content-Type' => 'application/json', 'Vitrine-Signature' => "t=$time,v1=" . hash_hmac( 'sha256', "$time.$body", Options::get( 'webhook_secret' ) ) ] )->status;
		return match ( true ) {
			$status >= 200 && $status < 300 => null,
			/* translators: %d: an HTTP status. */
			$status > 0 => sprintf( __( 'The webhook answered with status %d.', 'vitrine' ), $status ),
			default => __( 'The webhook could not be reached.', 'vitrine' ),
		};
	}
}
