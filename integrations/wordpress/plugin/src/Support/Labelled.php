<?php
declare( strict_types = 1 );

namespace Vitrine\Support;

/** Only editors' screens and REST show the names of blocks and post types, so a visitor's page loads no translations for them. */
final class Labelled {

	public static function request(): bool {
		return is_admin() || is_user_logged_in() || wp_is_json_request();
	}
}
