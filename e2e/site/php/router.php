<?php
/** Gives PHP's built-in server the rewrite rule that WordPress expects. */

declare( strict_types = 1 );

$vitrine_path = rawurldecode( explode( '?', $_SERVER['REQUEST_URI'] )[0] );
$vitrine_file = $_SERVER['DOCUMENT_ROOT'] . $vitrine_path;

if ( '/.ready' === $vitrine_path ) {
	http_response_code( 204 );
	return true;
}
if ( is_file( $vitrine_file ) || is_file( "$vitrine_file/index.php" ) ) {
	return false;
}

$_SERVER['SCRIPT_FILENAME'] = getenv( 'WORDPRESS_DIR' ) . '/index.php';
$_SERVER['SCRIPT_NAME']     = substr( $_SERVER['SCRIPT_FILENAME'], strlen( $_SERVER['DOCUMENT_ROOT'] ) );
$_SERVER['PHP_SELF']        = $_SERVER['SCRIPT_NAME'];
unset( $_SERVER['PATH_INFO'] );
require $_SERVER['SCRIPT_FILENAME'];
