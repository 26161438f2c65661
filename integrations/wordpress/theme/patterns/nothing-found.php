<?php
/**
 * Title: Nothing found
 * Slug: vitrine-theme/nothing-found
 * Inserter: no
 */

?>
<!-- wp:paragraph -->
<p><?php esc_html_e( 'There are no posts here yet. Try a search.', 'vitrine-theme' ); ?></p>
<!-- /wp:paragraph -->
<!-- wp:search {"showLabel":false} /-->
