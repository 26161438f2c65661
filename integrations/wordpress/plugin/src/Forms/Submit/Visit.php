<?php
declare( strict_types = 1 );

namespace Vitrine\Forms\Submit;

use Vitrine\Forms\Definition;
use Vitrine\Forms\Entries\Entry;
use Vitrine\Forms\Entries\Store;
use Vitrine\Forms\Form;
use Vitrine\Forms\Markup\State;
use Vitrine\Forms\Markup\Tag;
use Vitrine\Forms\Rules\Text;
use Vitrine\Forms\Words;
use Vitrine\Support\Http;

// phpcs:disable WordPress.Security.NonceVerification, WordPress.Security.ValidatedSanitizedInput -- Forms are public and cached, and their rules check each value.

/** The page requests that concern a form: a post without script, the page after it, and the way back from Stripe. */
final class Visit {

	/** @var array<int, State> By form id. */
	private static array $states = [];

	public static function handle(): void {
		$next = self::receive( wp_unslash( $_POST ), $_FILES, wp_unslash( $_GET ), Http::origin() . wp_unslash( $_SERVER['REQUEST_URI'] ?? '/' ) );
		if ( self::$states ) {
			nocache_headers();
			header( 'Referrer-Policy: strict-origin' );
			add_filter( 'wp_robots', 'wp_robots_no_robots' );
			defined( 'DONOTCACHEPAGE' ) || define( 'DONOTCACHEPAGE', true );
		}
		// phpcs:ignore WordPress.Security.SafeRedirect -- Stripe's page, or the address that the owner set.
		if ( $next && wp_redirect( $next, 303 ) ) {
			exit;
		}
	}

	/**
	 * Notes what the form has to show, or gives the address to go on to.
	 *
	 * @param array<mixed> $post
	 * @param array<mixed> $files
	 * @param array<mixed> $query
	 */
	public static function receive( array $post, array $files, array $query, string $page ): ?string {
		self::$states = [];
		$entry        = Store::by_reference( Text::part( $query, 'vitrine_entry' ) );
		$posted       = (int) Text::part( $post['vitrine'] ?? null, 'id' );
		$form         = Definition::published( $posted ?: $entry->form_id ?? 0 );
		if ( is_wp_error( $form ) ) {
			if ( $posted ) {
				wp_die( esc_html__( 'This form is no longer available.', 'vitrine' ), '', [ 'response' => 404, 'back_link' => true ] );
			}
			return null;
		}
		if ( ! $posted ) {
			return $entry && $entry->is_recent() ? self::come_back( $form, $entry, Text::part( $query, 'vitrine_step' ) ) : null;
		}
		$submission = new Submission( $form, $post, $files );
		$entry      = $submission->accept( $page );
		if ( $entry instanceof Entry ) {
			return self::go_on( $form, $entry );
		}
		self::refuse( $form, $entry, $submission->typed );
		return null;
	}

	public static function state( Form $form ): State {
		return self::$states[ $form->id ] ?? new State( notice: Uploads::was_too_large() ? Words::message( 'tooLarge' ) . ' ' . __( 'The Back button returns to what you typed.', 'vitrine' ) : '' );
	}

	/** Whether this page answers a form that is in some markup. */
	public static function answers( string $html ): bool {
		return (bool) array_filter( array_keys( self::$states ), static fn ( int $id ): bool => str_contains( $html, "id=\"vitrine-form-$id\"" ) );
	}

	/** Always by a redirect, so that reloading the next page posts nothing. */
	private static function go_on( Form $form, Entry $entry ): ?string {
		$outcome = Outcome::of( $form, $entry );
		if ( is_array( $outcome ) ) {
			return $outcome['redirect_url'] ?? $entry->return_url( 'sent' );
		}
		self::refuse( $form, $outcome, $entry->typed );
		return null;
	}

	/** @param array<mixed> $typed */
	private static function refuse( Form $form, Refusal $refusal, array $typed ): void {
		self::$states[ $form->id ] = new State( $typed, $refusal->errors, $refusal->message ?: __( 'The form was not sent. Please check the marked fields, and choose any files again.', 'vitrine' ) );
	}

	private static function come_back( Form $form, Entry $entry, string $step ): ?string {
		if ( 'pay' === $step ) {
			return self::go_on( $form, $entry );
		}
		if ( 'failed' === $entry->payment || ( 'cancelled' === $step && $entry->awaits_payment() ) ) {
			Store::update( $entry->id, [ 'payment' => 'cancelled' ], [ 'payment' => 'pending' ] );
			$text    = 'failed' === $entry->payment
				? __( 'The payment did not go through. You can pay now, or change your answers below.', 'vitrine' )
				: __( 'The payment was cancelled and nothing was charged. You can pay now, or change your answers below.', 'vitrine' );
			$message = Tag::text( 'p', $text ) . ( $entry->refills_wholly() ? '' : Tag::text( 'p', __( 'If you send the form below instead, add your files, signature or password again.', 'vitrine' ) ) );
			/* translators: %s: an amount of money. */
			$link = Tag::text( 'a', sprintf( __( 'Pay %s', 'vitrine' ), $entry->money( $entry->amount ) ), [ 'href' => $entry->return_url( 'pay' ), 'class' => 'wp-element-button', 'rel' => 'nofollow' ] );

			// The link pays for the stored answers, so this takes its place when one changes.
			$changed = Tag::box( 'changed', Tag::text( 'p', __( 'You have changed your answers. Send the form below to pay.', 'vitrine' ) ) );

			self::$states[ $form->id ] = new State( $entry->typed, above: Tag::box( 'resume', Tag::box( 'unchanged', $message . $link ) . $changed ) );
			return null;
		}
		// Coming back proves nothing: only the webhook marks an entry paid.
		$note = $entry->amount && 'due' !== $entry->payment ? Tag::text( 'p', $entry->paid_at ? __( 'Your payment was received.', 'vitrine' ) : __( 'Your payment is being confirmed.', 'vitrine' ) ) : '';

		self::$states[ $form->id ] = new State( confirmation: Outcome::confirmation( $form, $entry ) . $note );
		return Outcome::redirect( $form, $entry ) ?: null;
	}
}
