<?php
declare( strict_types = 1 );

namespace Vitrine\Admin;

use Vitrine\Assets;
use Vitrine\Forms\PostType as Form;
use Vitrine\Popups\PostType as Popup;

use function Vitrine\main_file;

/** The getting-started screen, and the way there after activation. */
final class Welcome {

	private const SLUG = 'vitrine-welcome';

	public static function register(): void {
		add_action( 'admin_menu', [ self::class, 'add' ], 13 );
		register_activation_hook( main_file(), [ self::class, 'on_activation' ] );
		add_filter( 'default_content', [ self::class, 'start_with_embed' ], 10, 2 );
	}

	public static function start_with_embed( mixed $content, \WP_Post $post ): mixed {
		// phpcs:ignore WordPress.Security.NonceVerification -- Only its presence is read.
		return isset( $_GET[ self::SLUG ] ) && use_block_editor_for_post( $post ) ? '<!-- wp:vitrine/embed /-->' : $content;
	}

	public static function on_activation(): void {
		add_filter( 'wp_redirect', [ self::class, 'lead_here' ] );
	}

	/** Takes over the way back to the plugin list that follows one plugin's activation on one site. */
	public static function lead_here( mixed $location ): mixed {
		$single = is_string( $location ) && str_starts_with( $location, admin_url( 'plugins.php?activate=true' ) );
		return $single && current_user_can( Screens::CAPABILITY ) ? admin_url( 'admin.php?page=' . self::SLUG ) : $location;
	}

	public static function add(): void {
		$title = __( 'Getting started', 'vitrine' );
		$hook  = add_submenu_page( 'vitrine', $title, $title, Screens::CAPABILITY, self::SLUG, [ self::class, 'print_screen' ] );
		add_action( "admin_print_styles-$hook", static fn () => Assets::style( 'welcome' ) );
	}

	public static function print_screen(): void {
		?>
		<div class="wrap vitrine-welcome">
			<div class="vitrine-welcome__hero">
				<div>
					<h1><?php esc_html_e( 'Welcome to Vitrine', 'vitrine' ); ?></h1>
					<p><?php esc_html_e( 'Paste a link to a video, a PDF or a map into any post. Visitors get a light preview, and the rest loads when they ask for it.', 'vitrine' ); ?></p>
					<a class="button button-hero" href="<?php echo esc_url( admin_url( 'post-new.php?' . self::SLUG ) ); ?>"><?php esc_html_e( 'Add your first embed', 'vitrine' ); ?></a>
				</div>
				<svg viewBox="0 0 320 200" aria-hidden="true">
					<rect width="320" height="200" rx="12" fill="#fff"/>
					<rect x="16" y="16" width="150" height="10" rx="5" fill="#c3c4c7"/>
					<rect x="16" y="38" width="288" height="146" rx="6" fill="#fbd9b5"/>
					<circle cx="248" cy="80" r="18" fill="#fff"/>
					<path d="M16 150 84 92l70 62 54-36 96 48v12q0 6-6 6H22q-6 0-6-6z" fill="#5f7fb8"/>
					<circle cx="160" cy="111" r="26" fill="#14213d"/>
					<path d="m152 98 22 13-22 13z" fill="#fff"/>
				</svg>
			</div>
			<hr class="wp-header-end">
			<ul>
				<?php foreach ( self::steps() as [ $icon, $title, $text, $action, $path ] ) : ?>
					<li>
						<span class="dashicons dashicons-<?php echo esc_attr( $icon ); ?>" aria-hidden="true"></span>
						<h2><?php echo esc_html( $title ); ?></h2>
						<p><?php echo esc_html( $text ); ?></p>
						<a href="<?php echo esc_url( admin_url( $path ) ); ?>"><?php echo esc_html( $action ); ?></a>
					</li>
				<?php endforeach; ?>
			</ul>
		</div>
		<?php
	}

	/** @return list<list<string>> Icon, title, text, link text and address. */
	private static function steps(): array {
		return [
			[ 'feedback', __( 'Forms', 'vitrine' ), __( 'Start from a template, then add it to a page with the Vitrine Form block.', 'vitrine' ), __( 'Build a form', 'vitrine' ), 'post-new.php?post_type=' . Form::NAME ],
			[ 'megaphone', __( 'Popups', 'vitrine' ), __( 'Design one with blocks, and choose where and when it opens.', 'vitrine' ), __( 'Make a popup', 'vitrine' ), 'post-new.php?post_type=' . Popup::NAME ],
			[ 'format-gallery', __( 'Feeds', 'vitrine' ), __( 'YouTube and Google Photos need only a link. Instagram and OpenSea need a key.', 'vitrine' ), __( 'Connect a service', 'vitrine' ), 'admin.php?page=vitrine-connections' ],
			[ 'chart-bar', __( 'Analytics', 'vitrine' ), __( 'See which embeds are seen and clicked. Counting starts by itself.', 'vitrine' ), __( 'Open the reports', 'vitrine' ), 'admin.php?page=vitrine' ],
			[ 'shield', __( 'Private by default', 'vitrine' ), __( 'No cookies, no stored IP addresses, and no call to another site before a click.', 'vitrine' ), __( 'Review the settings', 'vitrine' ), 'admin.php?page=vitrine-settings' ],
			[ 'heart', __( 'Site Health', 'vitrine' ), __( 'It tells you when mail, feeds or background jobs stop working.', 'vitrine' ), __( 'Check this site', 'vitrine' ), 'site-health.php' ],
		];
	}
}
