<?php
declare( strict_types = 1 );

namespace Vitrine;

const DIR            = __DIR__ . '/..';
const REST_NAMESPACE = 'vitrine/v1';

/** The plugin's main file, as WordPress knows it. */
function main_file(): string {
	return dirname( __DIR__ ) . '/vitrine.php';
}

spl_autoload_register(
	static function ( string $name ): void {
		if ( str_starts_with( $name, 'Vitrine\\' ) ) {
			$file = __DIR__ . strtr( substr( $name, strlen( 'Vitrine' ) ), '\\', '/' ) . '.php';
			if ( is_file( $file ) ) {
				require $file;
			}
		}
	}
);
