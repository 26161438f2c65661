<?php
declare( strict_types = 1 );

namespace Vitrine\Analytics;

/** Tells crawlers, previews and monitors from people by their user agent. */
final class Bots {

	// Cubot makes phones.
	private const CRAWLERS = '~(?<!cu)bot(?![a-z])|crawl|spider|slurp|scrap|archiver|preview|lighthouse|pagespeed|gtmetrix|pingdom|ptst/|uptime|statuscake|monitor|synthetics|prerender|facebookexternalhit|meta-external|mediapartners|googleother|-google\b|\bgoogle-|chatgpt|perplexity|claude-|wp rocket|https?://~i';
	private const TOOLS    = '~^(?!mozilla/|opera)|headless|phantomjs|jsdom|selenium|cypress~i';

	/** Scripts and headless browsers count on a development site, where they are its own tests. */
	public static function is_bot( string $user_agent, ?string $environment = null ): bool {
		$bot = preg_match( self::CRAWLERS, $user_agent )
			|| ( preg_match( self::TOOLS, $user_agent ) && ! in_array( $environment ?? wp_get_environment_type(), [ 'local', 'development' ], true ) );

		/**
		 * Filters whether a sender's events are dropped as a bot's.
		 *
		 * @param bool   $bot
		 * @param string $user_agent
		 */
		return (bool) apply_filters( 'vitrine_is_bot', $bot, $user_agent );
	}
}
