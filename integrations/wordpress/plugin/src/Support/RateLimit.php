<?php
declare( strict_types = 1 );

namespace Vitrine\Support;

/** Allowances per minute, kept in the database so that they hold across web servers. */
final class RateLimit {

	/**
	 * Spends from an allowance. False once this minute's is used up.
	 *
	 * Writing every use would double the work of the routes it guards. So a large allowance is
	 * spent in steps of a 200th, each taken with the chance that keeps the sum right on average.
	 *
	 * @param string $who Stored only as a keyed hash that changes each minute.
	 */
	public static function spend( string $who, int $amount, int $per_minute ): bool {
		global $wpdb;
		$minute = intdiv( time(), MINUTE_IN_SECONDS );
		$bucket = wp_hash( "$minute $who" );
		$used   = (int) $wpdb->get_var( $wpdb->prepare( "SELECT used FROM {$wpdb->prefix}vitrine_rates WHERE bucket = %s", $bucket ) );
		if ( $used >= $per_minute ) {
			return false;
		}

		$step = max( 1, $amount, intdiv( $per_minute, 200 ) );
		if ( random_int( 1, $step ) <= $amount ) {
			if ( 0 === $used ) {
				$wpdb->query( $wpdb->prepare( "DELETE FROM {$wpdb->prefix}vitrine_rates WHERE expires_at < %d", time() ) );
			}
			$wpdb->query(
				$wpdb->prepare(
					"INSERT INTO {$wpdb->prefix}vitrine_rates (bucket, used, expires_at) VALUES (%s, %d, %d) ON DUPLICATE KEY UPDATE used = used + %d",
					$bucket,
					$step,
					( $minute + 1 ) * MINUTE_IN_SECONDS,
					$step
				)
			);
		}
		return true;
	}
}
