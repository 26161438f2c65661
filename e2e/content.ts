import { quote } from "./site/engine.ts";
import type { Site } from "./site/site.ts";

/** A `vitrine/embed` block, as a script would write it. */
export const block = (url: string, attributes: object = {}): string =>
  `<!-- wp:vitrine/embed ${JSON.stringify({ url, ...attributes }).replaceAll("--", "\\u002d\\u002d")} /-->`;

/** Publishes a page as the administrator, on the bare template unless told otherwise. */
export function publish(
  site: Site,
  content: string,
  fields: object = {},
): Promise<{ id: number; url: string }> {
  const post = {
    post_type: "page",
    post_status: "publish",
    post_title: "A page",
    meta_input: { _wp_page_template: "blank" },
    post_content: content,
    ...fields,
  };
  return site.php(`
    wp_set_current_user( 1 );
    $id = wp_insert_post( wp_slash( json_decode( ${quote(JSON.stringify(post))}, true ) ) );
    return [ 'id' => $id, 'url' => get_permalink( $id ) ];`);
}

/** Calls one of wp-admin's functions on a plugin, by default ours. */
export function changePlugin(
  site: Site,
  action: "activate_plugin" | "deactivate_plugins" | "uninstall_plugin",
  file = "vitrine/vitrine.php",
): Promise<unknown> {
  return site.php(
    `require_once ABSPATH . 'wp-admin/includes/plugin.php'; ${action}( ${quote(file)} );`,
  );
}
