<?php
/**
 * Title: Nothing found
 * Slug: vitrine-theme/nothing-found
 * Inserter: no
 */

?>
<!-- wp:paragraph -->
<p><?php esc_html_e( 'Nothing was found. Try a search, or other words.', 'vitrine-theme' ); ?></p>
<!-- /wp:paragraph -->
<!-- wp:search {"showLabel":false} /-->
