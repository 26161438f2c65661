<?php
declare( strict_types = 1 );

namespace Vitrine;

defined( 'WP_UNINSTALL_PLUGIN' ) || exit;

require_once __DIR__ . '/src/autoload.php';

Uninstall::run();
