<?php
declare( strict_types = 1 );

namespace Vitrine;

use Vitrine\Support\Html;

/** Lists the files of the page's widgets in inert templates, so that each can ask for all of its own at once. */
final class Preloads {

	/** @var array<string, list<string>> */
	private static array $asked = [];

	/** Returns the name, for the shell's `data-vitrine-files`. */
	public static function add( string $name ): string {
		static $built;
		$built ??= require DIR . '/build/preloads.php';

		self::$asked[ $name ] = $built[ $name ];
		add_action( 'wp_print_footer_scripts', [ self::class, 'print' ], 1 );
		return $name;
	}

	public static function print(): void {
		$base = Assets::url( '' );
		foreach ( self::$asked as $name => $files ) {
			$links = array_map( static fn ( string $file ): string => Html::open( 'link', [ 'rel' => 'modulepreload', 'href' => $base . $file ] ), $files );
			echo Html::open( 'template', [ 'id' => "vitrine-files-$name" ] ) . implode( '', $links ) . '</template>'; // phpcs:ignore WordPress.Security.EscapeOutput -- Html::open escapes.
		}
		self::$asked = [];
	}
}
