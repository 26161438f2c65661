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
<!-- wp:search {"showLabel":false} /-->
