<?php
/**
 * Title: Nothing matches
 * Slug: vitrine-theme/nothing-matches
 * Inserter: no
 */

?>
<!-- wp:paragraph -->
<p><?php esc_html_e( 'Nothing matches. Check the spelling, or try fewer words.', 'vitrine-theme' ); ?></p>
<!-- /wp:paragraph -->
