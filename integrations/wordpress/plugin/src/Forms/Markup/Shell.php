<?php
declare( strict_types = 1 );

namespace Vitrine\Forms\Markup;

use Vitrine\Assets;
use Vitrine\Forms\Field;
use Vitrine\Forms\Form;
use Vitrine\Forms\Rules\Check;
use Vitrine\Forms\Submit\Token;
use Vitrine\Forms\Words;
use Vitrine\Preloads;

use const Vitrine\REST_NAMESPACE;

/** A whole form, as HTML that works without script and can be cached. */
final class Shell {

	private const BASIC = [ 'text', 'textarea', 'hidden', 'email', 'name', 'checkbox', 'radio', 'select', 'consent' ];

	public static function of( Form $form, State $state ): string {
		array_map( [ Assets::class, 'style' ], self::styles( $form ) );
		$anchor = "vitrine-form-$form->id";
		if ( $state->confirmation ) {
			return Tag::of( 'div', [ 'id' => $anchor, 'class' => 'vitrine-form-confirmation', 'role' => 'status' ], $state->confirmation );
		}
		Assets::loader();
		// Unique among the copies of a form that other requests draw and a script inserts.
		$uid     = wp_unique_prefixed_id( wp_is_serving_rest_request() ? uniqid( "$anchor-" ) : "$anchor-" );
		$values  = $state->values ?? array_map( static fn ( Field $field ): mixed => $field->get( 'default' ), $form->fields );
		$initial = new Check( $form, $values );
		$pages   = $form->pages();

		$is_shown = static fn ( array $field ): bool => 'hidden' !== $field['type'] && isset( $initial->values[ $field['id'] ] );
		$shown    = array_keys( array_filter( $pages, static fn ( array $page ): bool => (bool) array_filter( $page['fields'], $is_shown ) ) ) ?: [ 0 ];

		$inner = $state->above . self::indicator( $form, $shown );
		foreach ( $pages as $index => $page ) {
			$fields = Tag::each( $page['fields'], static fn ( array $field ): string => ( new FieldView( $form->fields[ $field['id'] ], $initial, $uid, $values[ $field['id'] ] ?? null, $state->errors ) )->draw() );
			$group  = count( $pages ) > 1 ? [ 'role' => 'group', 'aria-label' => self::page_title( $form, $index ) ] : [];
			$later  = $index !== $shown[0];
			$inner .= Tag::of( 'div', $group + [ 'data-page' => $index + 1, 'data-inactive' => $later ], $fields );
		}
		$simple = self::is_basic( $form ) && ! $state->errors && ! array_filter( $form->fields, static fn ( Field $field ): bool => (bool) $field->get( 'conditions' ) );
		return Tag::of(
			'form',
			[
				'id'                 => "$anchor-1" === $uid ? $anchor : null,
				'class'              => 'vitrine-form',
				// The page's own address, whatever its query and wherever the form is inserted.
				'action'             => "#$anchor",
				'method'             => 'post',
				'enctype'            => 'multipart/form-data',
				'aria-label'         => $form->title,
				'style'              => self::theme_look(),
				'data-vitrine'       => 'form',
				'data-vitrine-files' => self::is_basic( $form ) ? null : Preloads::add( 'form' ),
				'data-vitrine-wake'  => $simple ? 'touch' : 'near',
			],
			Tag::of( 'template', [ 'data-options' => (string) wp_json_encode( self::options( $form ), JSON_UNESCAPED_SLASHES | JSON_UNESCAPED_UNICODE ) ] ) . $inner . self::footer( $form, $state, count( $shown ) < 2 )
		);
	}

	/** For a page that is already open, which may lack the stylesheets of fields added since. */
	public static function with_styles( Form $form, State $state ): string {
		$html = self::of( $form, $state );
		ob_start();
		wp_styles()->do_items( array_map( static fn ( string $name ): string => "vitrine-$name", self::styles( $form ) ) );
		return ob_get_clean() . $html;
	}

	/** @return list<string> */
	public static function styles( Form $form ): array {
		return self::is_basic( $form ) && ! isset( $form->schema['captcha'] ) ? [ 'form' ] : [ 'form', 'form-more' ];
	}

	private static function is_basic( Form $form ): bool {
		return ! isset( $form->schema['pages'] ) && ! array_diff( array_column( $form->fields, 'type' ), self::BASIC );
	}

	/** @return array<string, mixed> */
	private static function options( Form $form ): array {
		$route = static fn ( string $call ): string => wp_make_link_relative( rest_url( REST_NAMESPACE . "/forms/$form->id/$call" ) );
		return [
			'schema'        => $form->public_schema(),
			'endpoints'     => array_map( $route, [ 'submit' => 'submit', 'token' => 'token', 'restrictedEmail' => 'email', 'coupon' => 'coupon' ] ),
			'tokenLifetime' => Token::LIFETIME / 2,
		] + Words::translated();
	}

	/** The colours and corners of the theme's buttons. */
	private static function theme_look(): ?string {
		$button = wp_get_global_styles( [ 'elements', 'button' ] );
		$look   = [ 'accent' => $button['color']['background'] ?? null, 'on-accent' => $button['color']['text'] ?? null, 'corner' => $button['border']['radius'] ?? null ];
		return safecss_filter_attr( Tag::each( array_filter( $look, 'is_string' ), static fn ( string $value, string $name ): string => "--vitrine-theme-$name:$value;" ) ) ?: null;
	}

	private static function page_title( Form $form, int $index ): string {
		return $form->pages()[ $index ]['title'] ?? Words::label( 'page', [ $index + 1 ] );
	}

	/** @param non-empty-list<int> $shown The indexes of the pages that have a field to show. */
	private static function indicator( Form $form, array $shown ): string {
		$kind   = isset( $form->schema['pages'] ) ? $form->schema['indicator'] ?? 'progress' : 'none';
		$common = [ 'data-indicator' => $kind, 'data-scripted' => true ];
		$step   = static fn ( int $index ): string => Tag::of(
			'li',
			[ 'data-step' => $index + 1, 'aria-current' => $shown[0] === $index ? 'step' : null, 'data-inactive' => ! in_array( $index, $shown, true ) ],
			Tag::text( 'span', self::page_title( $form, $index ) )
		);
		return match ( $kind ) {
			'none'     => '',
			'progress' => Tag::of(
				'div',
				$common,
				Tag::text( 'strong', $form->pages()[ $shown[0] ]['title'] ?? '', [ 'data-step-title' => true ] )
				. Tag::text( 'span', Words::message( 'pageProgress', [ 1, count( $shown ) ] ), [ 'data-step-count' => true, 'aria-live' => 'polite' ] )
				. Tag::of( 'progress', [ 'aria-label' => Words::label( 'steps' ), 'value' => 1, 'max' => count( $shown ) ] )
			),
			default    => Tag::of( 'ol', $common + [ 'aria-label' => Words::label( 'steps' ) ], Tag::each( array_keys( $form->pages() ), $step ) ),
		};
	}

	private static function footer( Form $form, State $state, bool $one_page ): string {
		$words  = array_rand( array_flip( Words::built()['honeypot'] ), 3 );
		$trap   = Tag::of( 'input', [ 'name' => 'vitrine[hp]', 'tabindex' => -1, 'autocomplete' => 'off', 'size' => 1 ], null );
		$paging = static fn ( string $way, bool $inactive ): string => Tag::text( 'button', Words::label( $way ), [ 'type' => 'button', "data-$way" => true, 'data-scripted' => true, 'data-inactive' => $inactive ] );
		return Tag::box(
			'footer',
			Tag::of( 'input', [ 'type' => 'hidden', 'name' => 'vitrine[id]', 'value' => $form->id ], null )
			. Tag::of( 'input', [ 'type' => 'hidden', 'name' => 'vitrine[revision]', 'value' => $form->revision() ], null )
			. Tag::of( 'label', [ 'hidden' => true ], implode( ' ', (array) $words ) . $trap )
			. ( isset( $form->schema['captcha'] ) ? Tag::of( 'div', [ 'data-captcha' => true, 'data-inactive' => ! $one_page ] ) : '' )
			. Tag::text( 'div', $state->notice, [ 'data-notice' => true, 'role' => 'alert' ] )
			. ( isset( $form->schema['pages'] ) ? $paging( 'previous', true ) . $paging( 'next', $one_page ) : '' )
			. Tag::text( 'button', ( $form->settings['submitLabel'] ?? '' ) ?: Words::label( 'submit' ), [ 'type' => 'submit', 'data-inactive' => ! $one_page ] )
		);
	}
}
