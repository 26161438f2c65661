<?php
/**
 * Title: Missing page
 * Slug: vitrine-theme/missing-page
 * Inserter: no
 */

?>
<!-- wp:heading {"level":1} -->
<h1 class="wp-block-heading"><?php esc_html_e( 'Nothing here', 'vitrine-theme' ); ?></h1>
<!-- /wp:heading -->
<!-- wp:paragraph -->
<p><?php esc_html_e( 'This page has moved, or its address is mistyped. Try a search.', 'vitrine-theme' ); ?></p>
<!-- /wp:paragraph -->
<!-- wp:search {"showLabel":false} /-->
