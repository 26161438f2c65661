<?php
namespace Vitrine\Tests;

use Vitrine\Forms\Definition;
use Vitrine\Forms\Entries\Chores;
use Vitrine\Forms\Entries\Csv;
use Vitrine\Forms\Entries\Files;
use Vitrine\Forms\Entries\Privacy;
use Vitrine\Forms\Entries\Query;
use Vitrine\Forms\Entries\Store;
use Vitrine\Forms\Options;
use Vitrine\Forms\Submit\Token;
use Vitrine\Forms\Submit\Visit;
use WP_REST_Request;

require_once __DIR__ . '/FormCase.php';

final class FormSubmitTest extends FormCase {

	public function test_an_entry_is_stored_mailed_and_confirmed_once() {
		$form  = $this->form( 'contact', [ 'confirmation' => 'Got {field:message}' ] );
		$hooks = did_action( 'vitrine_form_entry' );
		foreach ( [ [], [], [ 'attempt' => 'a' ], [ 'attempt' => 'a' ] ] as $own ) {
			$this->assertSame( 'Got Héllo &lt;b&gt;{admin_email}&lt;/b&gt;', self::submit( $form, self::ADA, $own )['data']['confirmation'] );
		}
		$this->assertSame( [ 'inbox', 'inbox' ], array_column( self::entries(), 'folder' ) );
		$this->assertSame( [ 2, 2 ], [ count( $this->mail ), did_action( 'vitrine_form_entry' ) - $hooks ] );
		$this->assertContains( 'Reply-To: Ada@example.com', $this->mail[0]['headers'] );
		$this->assertStringContainsString( "Name\nAda Lovelace", $this->mail[0]['message'] );
	}

	public function test_no_success_is_reported_unless_the_entry_is_stored() {
		$form = $this->form();
		add_filter( 'query', fn ( $sql ) => str_starts_with( $sql, 'INSERT INTO `wp_vitrine_entries' ) ? 'broken' : $sql );
		$this->assertFalse( self::submit( $form )['success'] );
		$this->assertSame( [], $this->mail );
	}

	public function test_failed_mail_is_shown_and_cron_retries_it() {
		$this->mail_works = false;
		$this->assertTrue( self::submit( $this->form() )['success'] );
		$this->log_in( 'administrator' );
		$failed           = fn () => self::rest( 'GET', '/vitrine/v1/entries', [ 'state' => 'undelivered' ] )->get_data()['total'];
		$this->assertSame( 1, $failed() );
		$this->mail_works = true;
		Store::update( self::entries()[0]->id, [ 'retry_at' => 1 ] );
		Chores::run();
		Chores::run();
		$this->assertSame( [ 0, 2 ], [ $failed(), count( $this->mail ) ] );
	}

	public function test_suspects_wait_in_spam_until_the_owner_lets_them_in() {
		$form = $this->form();
		self::submit( $form, self::ADA, [ 'attempt' => '1', 'hp' => 'x' ] );
		self::submit( $form, self::ADA, [ 'attempt' => '2', 'token' => '1.forged' ] );
		self::submit( $form, self::ADA, [ 'attempt' => '3' ], [ 'start_timestamp' => '100', 'end_timestamp' => '101' ] );
		$this->assertTrue( self::submit( $form, self::ADA, [ 'token' => Token::issue( $form, time() - MONTH_IN_SECONDS ) ] )['data']['token_expired'] );
		$this->assertSame( [ 'honeypot', 'token', 'timing' ], array_column( array_column( self::entries(), 'row' ), 'suspicion' ) );
		$this->assertSame( [], $this->mail );
		$this->log_in( 'administrator' );
		self::rest( 'POST', '/vitrine/v1/entries', [ 'ids' => [ self::entries()[0]->id ], 'action' => 'inbox' ] );
		$this->assertCount( 1, $this->mail );
	}

	public function test_a_flood_is_refused() {
		add_filter( 'vitrine_form_calls_per_minute', fn () => 0 );
		$this->assertStringContainsString( 'Too many', self::submit( $this->form() )['data']['errors']['general']['footer'] );
		$this->assertSame( [], self::entries() );
	}

	public function test_captchas() {
		$form = $this->form( 'contact', [ 'captcha' => true ] );
		$send = function ( $captcha, $secret, $post ) use ( $form ) {
			Options::update( [ 'captcha' => $captcha, 'captcha_key' => 'k', 'captcha_secret' => $secret ] );
			return self::submit( $form, self::ADA, [ 'attempt' => uniqid() ], $post )['success'] ? array_slice( self::entries(), -1 )[0]->row['suspicion'] : 'refused';
		};
		$this->assertSame( '', $send( 'turnstile', 's', [ 'cf-turnstile-response' => 'turnstile.k.1' ] ) );
		$this->assertSame( 'refused', $send( 'turnstile', 's', [ 'cf-turnstile-response' => 'turnstile.k.1' ] ) );
		$this->assertSame( '', $send( 'hcaptcha', 's', [ 'h-captcha-response' => 'hcaptcha.k.1' ] ) );
		$this->assertSame( 'captcha-unchecked', $send( 'hcaptcha', 'outage', [ 'h-captcha-response' => 'hcaptcha.k.2' ] ) );
		$this->assertSame( 'captcha-unchecked', $send( 'recaptcha', 'wrong', [ 'g-recaptcha-response' => 'grecaptcha.k.1' ] ) );
		$this->assertSame( 'captcha-low-score', $send( 'recaptcha-score', 's', [ 'g-recaptcha-response' => 'grecaptcha.robot.1.submit' ] ) );
		$this->assertSame( 'captcha-missing', $send( 'recaptcha', 's', [] ) );
		$this->assertSame( 'captcha-missing', $send( 'recaptcha', 's', [ 'start_timestamp' => '100', 'end_timestamp' => '200' ] ) );
	}

	public function test_passwords_hidden_fields_and_script_are_not_kept() {
		$never = [ 'action' => 'show', 'groups' => [ [ [ 'field' => 'p', 'operator' => 'empty' ] ] ] ];
		$form  = $this->form( [ [ 'id' => 'p', 'type' => 'password' ], [ 'id' => 'r', 'type' => 'richtext' ], [ 'id' => 'h', 'type' => 'text', 'conditions' => $never ], [ 'id' => 'l', 'type' => 'text', 'readOnly' => true, 'default' => 'fixed' ] ] );
		self::submit( $form, [ 'p' => 'hunter2', 'r' => '<b onclick="x()">Hi</b><a href="javascript:x()">!</a>', 'h' => 'stale', 'l' => 'changed' ] );
		$this->assertCount( 1, $this->mail );
		$this->assertDoesNotMatchRegularExpression( '/hunter2|onclick|javascript|stale|changed/', wp_json_encode( [ self::entries()[0]->row, $this->mail ] ) );
	}

	public function test_a_wrong_stripe_key_is_explained() {
		$this->log_in( 'administrator' );
		$save = fn ( $key ) => self::rest( 'POST', '/vitrine/v1/forms/settings', [ 'stripe_key' => $key ] );
		$this->assertStringContainsString( 'publishable key', $save( 'pk_test_1' )->get_data()['data']['params']['stripe_key'] );
		$this->assertSame( 200, $save( " rk_test_1\n" )->get_status() );
		$this->assertSame( 'rk_test_1', Options::get( 'stripe_key' ) );
	}

	public function test_forms_with_one_title_are_told_apart() {
		$this->log_in( 'editor' );
		$ids    = array_map( fn ( $title ) => $this->publish( '', [ 'post_type' => 'vitrine_form', 'post_title' => $title ] ), [ 'Twin', 'Twin', 'Single' ] );
		$titles = array_column( self::rest( 'GET', '/vitrine/v1/forms' )->get_data(), 'title', 'id' );
		$this->assertSame( [ "Twin (#$ids[0])", "Twin (#$ids[1])", 'Single' ], array_map( fn ( $id ) => $titles[ $id ], $ids ) );
	}

	public function test_uploads_are_checked_by_content_and_go_with_their_entry() {
		$form = $this->form( [ [ 'id' => 'f', 'type' => 'file', 'extensions' => [ 'jpg' ] ] ] );
		$send = fn ( $path, $error = 0 ) => self::submit( $form, [], [], [], [ 'vitrine' => array_map( fn ( $value ) => [ 'fields' => [ 'f' => $value ] ], [ 'name' => 'a.php.JPG', 'tmp_name' => $path, 'size' => 9, 'error' => $error ] ) ] );
		$this->assertStringContainsString( 'a.php.JPG does not hold what its name says', $send( __FILE__ )['data']['errors']['field']['vitrine[fields][f]'] );
		$this->assertStringContainsString( 'too large', $send( '', UPLOAD_ERR_INI_SIZE )['data']['errors']['field']['vitrine[fields][f]'] );
		$this->assertTrue( $send( __DIR__ . '/../../../../e2e/stand-ins/posters/dawn.jpg' )['success'] );
		$path = Files::path( self::entries()[0]->answers[0]['value'][0]['key'] );
		$this->assertMatchesRegularExpression( '~/[a-f\d]{48}$~', $path );
		$this->assertFileExists( $path );
		Options::update( [ 'retention_days' => 30 ] );
		Chores::run();
		$this->assertCount( 1, self::entries() );
		Store::update( self::entries()[0]->id, [ 'created_at' => time() - 31 * DAY_IN_SECONDS ] );
		Chores::run();
		$this->assertFileDoesNotExist( $path );
	}

	public function test_a_plain_post_shows_errors_and_keeps_input() {
		$form = $this->form();
		$page = $this->publish( "[vitrine_form id=”{$form}”]" );
		$this->assertNull( Visit::receive( [ 'vitrine' => [ 'id' => "$form", 'fields' => [ 'email' => '"><i>' ] + self::ADA ] ], [], [], home_url( '/a/' ) ) );
		$html = $this->view( $page );
		$this->assertStringContainsString( 'value="&quot;&gt;&lt;i&gt;"', $html );
		$this->assertStringContainsString( 'Please enter a valid email address.', $html );
		$this->assertStringStartsWith( home_url( '/?vitrine_entry=' ), Visit::receive( [ 'vitrine' => [ 'id' => "$form", 'fields' => self::ADA ] ], [], [], 'https://example.com/' ) );
	}

	public function test_secrets_stay_on_the_server() {
		$form = $this->form( [ [ 'id' => 'e', 'type' => 'email', 'deny' => [ 'blocked.example' ] ], [ 'id' => 'c', 'type' => 'payment-coupon' ] ], [ 'coupons' => [ [ 'code' => 'SECRET', 'percent' => '5' ] ] ] );
		$this->assertDoesNotMatchRegularExpression( '/SECRET|blocked/', $this->show( "[vitrine_form id=$form]" ) );
		$this->assertFalse( self::rest( 'POST', "/vitrine/v1/forms/$form/email", [ 'field_id' => 'e', 'email' => 'a@Blocked.example' ] )->get_data()['data'] );
		$this->assertSame( '5', self::rest( 'POST', "/vitrine/v1/forms/$form/coupon", [ 'field_id' => 'c', 'code' => ' secret' ] )->get_data()['data']['percent'] );
		$this->log_in( 'editor' );
		foreach ( [ "/wp/v2/vitrine_form/$form", "/wp/v2/vitrine_form/$form/revisions", '/wp/v2/vitrine_form', '/vitrine/v1/entries', '/vitrine/v1/entries/1', '/vitrine/v1/entries/charts', '/vitrine/v1/forms/settings' ] as $route ) {
			$this->assertSame( 403, self::rest( 'GET', $route )->get_status(), $route );
		}
	}

	public function test_export_search_and_privacy_outlive_the_form() {
		$form = $this->form();
		self::submit( $form );
		self::submit( $form, [ 'email' => 'ada@example.com.au', 'message' => "=1+1\n\"x\"" ] + self::ADA );
		wp_delete_post( $form, true );
		$stream = fopen( 'php://memory', 'w+' );
		Csv::write( new Query( [] ), $stream );
		$csv = stream_get_contents( $stream, null, 0 );
		$this->assertStringStartsWith( "\u{feff}Entry,Date,Form,Name,Email,Message\r\n", $csv );
		$this->assertStringEndsWith( "\"'=1+1\n\"\"x\"\"\"\r\n", $csv );
		$this->assertSame( [ 1, 0 ], array_map( fn ( $search ) => ( new Query( compact( 'search' ) ) )->page( 1 )[1], [ ' HELLO  lovelace', '%' ] ) );
		$this->assertCount( 1, Privacy::export( 'ADA@example.com' )['data'] );
		Privacy::erase( 'ada@example.com' );
		$this->assertSame( [ 'ada@example.com.au' ], array_map( fn ( $entry ) => $entry->answers[1]['text'], self::entries() ) );
	}

	public function test_a_password_needs_the_length_of_its_strength() {
		$form = $this->form( [ [ 'id' => 'p', 'type' => 'password', 'strength' => 3 ] ] );
		$this->assertSame( [ false, true ], [ self::submit( $form, [ 'p' => 'x7#Qp2!v' ] )['success'], self::submit( $form, [ 'p' => 'x7#Qp2!vK' ] )['success'] ] );
	}

	public function test_only_a_refused_post_from_an_outdated_page_gets_the_form_back() {
		$form  = $this->form();
		$wrong = [ 'email' => 'ada@' ] + self::ADA;
		$this->assertArrayNotHasKey( 'form', self::submit( $form, $wrong, [ 'revision' => Definition::published( $form )->revision() ] )['data'] );
		$this->assertStringContainsString( 'value="Lovelace"', self::submit( $form, $wrong, [ 'revision' => 'earlier' ] )['data']['form'] );
		$this->assertTrue( self::submit( $form, self::ADA, [ 'revision' => 'earlier' ] )['success'] );
	}

	public function test_charts_count_each_question() {
		$form = $this->form( 'survey' );
		self::submit( $form, [ 'rating' => '5', 'opinion' => [ 'easy' => 'agree' ], 'recommend' => '0' ] );
		self::submit( $form, [ 'rating' => '4' ] );
		$this->log_in( 'administrator' );
		$charts = self::rest( 'GET', '/vitrine/v1/entries/charts', compact( 'form' ) )->get_data();
		$this->assertSame( [ 2, 1, 0, 1 ], array_column( $charts, 'answered' ) );
		$this->assertSame( [ 0, 0, 0, 1, 1 ], array_column( $charts[0]['bars'], 'count' ) );
	}

	public function test_the_webhook_is_signed() {
		$sent = [];
		add_filter(
			'pre_http_request',
			function ( $response, $args, $url ) use ( &$sent ) {
				$sent = $args + [ 'url' => $url ];
				return [ 'response' => [ 'code' => 204 ] ];
			},
			2,
			3
		);
		self::submit( $this->form( 'contact', [ 'webhook' => ' example.com/hook' ] ) );
		$this->assertSame( 'https://example.com/hook', $sent['url'] );
		[ $time, $signature ] = sscanf( $sent['headers']['Vitrine-Signature'], 't=%d,v1=%s' );
		$this->assertSame( hash_hmac( 'sha256', "$time.{$sent['body']}", Options::get( 'webhook_secret' ) ), $signature );
	}

	public function test_an_export_imports_as_it_was_and_a_broken_one_is_refused() {
		$this->log_in( 'administrator' );
		kses_init_filters();
		$import = function ( $form ) {
			$request = new WP_REST_Request( 'POST', '/vitrine/v1/forms/import' );
			$request->set_body( wp_json_encode( [ 'vitrine_form' => 1 ] + $form ) );
			return rest_do_request( $request )->get_data();
		};
		$form   = [ 'title' => 'Q&A' ] + Definition::export( $this->form( 'order' ) );

		$form['items'][1]['label'] = 'Q&A <10 \\ --> "x"';
		$this->assertSame( $form, Definition::export( $import( $form )['id'] ) );
		unset( $form['items'][1] );
		$this->assertStringContainsString( 'Quantity', $import( [ 'items' => array_values( $form['items'] ) ] )['message'] );
		$this->assertSame( 'vitrine_bad_form', $import( [ 'items' => [ [ 'id' => 'c', 'type' => 'credit-card' ] ] ] )['code'] );
	}

	public function test_a_delivery_that_ends_the_request_is_counted_and_holds_up_no_other() {
		$form = $this->form();
		// A fiber that is never resumed stands for a request that was killed.
		$die = function () {
			\Fiber::suspend();
		};
		$run = fn ( $work ) => ( new \Fiber( $work ) )->start();
		add_filter( 'pre_wp_mail', $die, 1 );
		add_action( 'vitrine_form_entry', $die );
		wp_unschedule_hook( 'vitrine_forms_chores' );
		$hooks = did_action( 'vitrine_form_entry' );
		$run( fn () => self::submit( $form ) );
		$this->assertNotFalse( wp_next_scheduled( 'vitrine_forms_chores' ) );
		for ( $round = 0; $round < 3; $round++ ) {
			Store::update( self::entries()[0]->id, [ 'retry_at' => 1, 'busy_until' => 0 ] );
			$run( [ Chores::class, 'run' ] );
		}
		$entry = self::entries()[0];
		$this->assertSame( [ 1, '1', 3 ], [ did_action( 'vitrine_form_entry' ) - $hooks, $entry->row['undelivered'], $entry->deliveries[0]['tries'] ] );
		$this->assertGreaterThan( time(), $entry->row['retry_at'] );
	}

	public function test_a_redirect_may_lack_its_scheme_or_be_a_page_of_the_site() {
		$cases = [
			' thank-you '          => home_url( '/thank-you' ),
			'thanks.html?a=b.c'    => home_url( '/thanks.html?a=b.c' ),
			'/thanks/'             => '/thanks/',
			'Example.com/thanks'   => 'https://Example.com/thanks',
			'example.com:8443'     => 'https://example.com:8443',
			'http://example.com/a' => 'http://example.com/a',
			'javascript:alert(1)'  => null,
		];
		foreach ( $cases as $typed => $address ) {
			$this->assertSame( $address, self::submit( $this->form( 'contact', [ 'redirect' => $typed ] ) )['data']['redirect_url'] ?? null );
		}
	}

	public function test_a_redirect_can_start_with_the_pages_address() {
		$form = $this->form( 'contact', [ 'redirect' => '{page_url}?from={field:name}' ] );
		$this->assertSame( home_url( '/?p=1&from=Ada%20Lovelace' ), self::submit( $form, self::ADA, [ 'page' => home_url( '/?p=1' ) ] )['data']['redirect_url'] );
	}

	public function test_mail_to_an_empty_field_is_not_listed_as_sent() {
		self::submit( $this->form( [ [ 'id' => 'e', 'type' => 'email' ] ], [ 'notifications' => [ [ 'to' => '{field:e}' ] ] ] ), [ 'e' => '' ] );
		$this->log_in( 'administrator' );
		$this->assertSame( [], self::rest( 'GET', '/vitrine/v1/entries/' . self::entries()[0]->id )->get_data()['deliveries'] );
	}

	public function test_an_entry_lists_as_sent_only_the_addresses_that_were_mailed() {
		$notifications = [ [ 'to' => 'Ada <ada@example.com>; bob@example, {field:e}' ], [ 'to' => 'nobody' ] ];
		self::submit( $this->form( [ [ 'id' => 'e', 'type' => 'email' ] ], compact( 'notifications' ) ), [ 'e' => 'eve@example.com' ] );
		$this->log_in( 'administrator' );
		$listed = self::rest( 'GET', '/vitrine/v1/entries/' . self::entries()[0]->id )->get_data()['deliveries'];
		$this->assertSame( [ 'ada@example.com, eve@example.com' => true, 'nobody' => false ], array_column( $listed, 'done', 'to' ) );
	}

	public function test_a_long_phone_number_stays_text_in_the_export() {
		self::submit( $this->form( [ [ 'id' => 'p', 'type' => 'phone' ] ] ), [ 'p' => '44 7911 123456' ] );
		$stream = fopen( 'php://memory', 'w+' );
		Csv::write( new Query( [] ), $stream );
		$this->assertStringEndsWith( ",'447911123456\r\n", stream_get_contents( $stream, null, 0 ) );
	}

	public function test_retries_and_retention_resume_on_activation() {
		wp_unschedule_hook( Chores::HOOK );
		do_action( 'activate_' . plugin_basename( \Vitrine\main_file() ), false );
		$this->assertNotFalse( wp_next_scheduled( Chores::HOOK ) );
	}
}
