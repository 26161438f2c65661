<?php
namespace Vitrine\Tests;

use Vitrine\Forms\Entries\Chores;
use Vitrine\Forms\Entries\Store as Entries;
use Vitrine\Locks\FileRoute;
use Vitrine\Locks\Store as Locks;
use Vitrine\Support\Client;

require_once __DIR__ . '/FormCase.php';
require_once __DIR__ . '/Limits.php';

/** The stated limits on tries and times, for locks and forms. */
final class VisitLimitsTest extends FormCase {

	use Limits;

	private function lock( $url = self::VIDEO ) {
		add_filter( 'wp_hash_password_options', fn () => [ 'cost' => 4 ] );
		wp_set_current_user( 1 );
		return Locks::find( self::rest( 'POST', '/vitrine/v1/locks', [ 'password' => 'open', 'attributes' => [ 'url' => $url ] ] )->get_data()['id'] );
	}

	private static function unlock( $lock, $password ) {
		return self::rest( 'POST', '/vitrine/v1/unlock', [ 'client_id' => $lock->reference( 0 ), 'password' => $password ] );
	}

	public function test_wrong_passwords_in_a_quarter_of_an_hour() {
		$lock  = $this->lock();
		$tries = fn ( $who ) => fn ( $n ) => self::as_nth( $n, $who, 15 * MINUTE_IN_SECONDS, fn () => 429 !== self::unlock( $lock, 'guess' )->get_status() );
		$this->assert_limits(
			[
				'from one address' => [ 10, $tries( "unlock $lock->id " . Client::network() ) ],
				'from all'         => [ 500, $tries( "unlock $lock->id" ) ],
			]
		);
	}

	public function test_a_token_lasts_12_hours_and_a_files_address_6() {
		$file       = wp_upload_bits( 'limit.pdf', null, '%PDF' );
		$attachment = wp_insert_attachment( [ 'post_mime_type' => 'application/pdf' ], $file['file'] );
		$lock       = $this->lock( $file['url'] );
		$start      = time();
		$reply      = self::unlock( $lock, 'open' )->get_data();
		wp_delete_attachment( $attachment, true );
		preg_match( '~/files/\d+/(\d+)/~', $reply['embedHtml'], $address );
		$this->assertSame( [ 12 * 60, 6 * 60 ], array_map( fn ( $end ) => intdiv( (int) $end - $start, 60 ), [ strtok( $reply['token'], '.' ), $address[1] ] ) );
	}

	public function test_open_ranges_and_lists_of_locks() {
		$this->assert_limits( [ 'range' => [ 8 * 1024 * 1024, fn ( $size ) => FileRoute::range( 'bytes=0-', $size ) === [ 0, $size - 1 ] ] ] );
		self::many( 26, fn () => $this->lock() );
		$this->assertSame( [ 25, 1 ], self::many( 2, fn ( $page ) => count( self::rest( 'GET', '/vitrine/v1/locks', compact( 'page' ) )->get_data()['items'] ) ) );
	}

	public function test_a_form_sent_within_2_seconds_is_spam() {
		$form = $this->form();
		self::many( 2, fn ( $seconds ) => self::submit( $form, self::ADA, [ 'attempt' => "$seconds" ], [ 'start_timestamp' => '100', 'end_timestamp' => (string) ( 100 + $seconds ) ] ) );
		$this->assertSame( [ 'spam', 'inbox' ], array_column( self::entries(), 'folder' ) );
	}

	public function test_failed_mail_is_tried_five_more_times_over_ten_hours() {
		$this->mail_works = false;
		$waited           = 0;
		$start            = time();
		self::submit( $this->form() );
		foreach ( range( 1, 7 ) as $ignored ) {
			[ $entry ] = self::entries();
			if ( $entry->row['retry_at'] ) {
				$waited += $entry->row['retry_at'] - $start;
				Entries::update( $entry->id, [ 'retry_at' => 1 ] );
			}
			$start = time();
			Chores::run();
		}
		$this->assertSame( [ 6, 10 ], [ count( $this->mail ), intdiv( $waited, HOUR_IN_SECONDS ) ] );
	}

	public function test_a_confirmations_address_lasts_two_days() {
		self::submit( $this->form() );
		$shows = function ( $time ) {
			Entries::update( self::entries()[0]->id, [ 'created_at' => $time ] );
			return self::entries()[0]->is_recent();
		};
		$this->assert_ages( [ 'confirmation' => [ 2 * DAY_IN_SECONDS, $shows ] ] );
	}
}
