import { randomUUID } from "node:crypto";
import { publish } from "../content.ts";
import type { Site } from "../site/site.ts";
import type { Row } from "./measure.ts";
import { compared, render } from "./requests.ts";

const wrap = (name: string, inner: string, attributes: object = {}): string =>
  `<!-- wp:${name} ${JSON.stringify(attributes)} -->${inner}<!-- /wp:${name} -->`;
const many = (count: number, draw: (text: string, place: number) => string): string =>
  Array.from({ length: count }, (_, place) => draw(randomUUID().slice(0, 8), place)).join("");
const paragraph = (text: string): string => wrap("paragraph", `<p>${text}</p>`);

/** Each gives some content in our block, and the same in the nearest of core's. */
type Pair = (site: Site, count: number) => Promise<[ours: string, core: string]>;

const accordion: Pair = async (_, count) => {
  const item = (name: string) => (text: string) =>
    wrap(
      name,
      `<details class="vitrine-accordion__item"><summary>${text}?</summary><div class="vitrine-accordion__panel">${paragraph(text)}</div></details>`,
    );
  const items = many(count, item("vitrine/accordion-item"));
  return [
    wrap("vitrine/accordion", `<div class="vitrine-accordion">${items}</div>`, { faq: true }),
    many(count, item("details")),
  ];
};

const menu: Pair = async (site, count) => {
  const links = many(count, (label) => wrap("navigation-link", "", { label, url: `/${label}/` }));
  const { id } = await publish(site, links, { post_type: "wp_navigation", meta_input: {} });
  const navigation = wrap("navigation", "", { ref: id });
  return [wrap("vitrine/menu", navigation), navigation];
};

const gallery: Pair = async (site, count) => {
  const ids = await site.php<number[]>(`
    [ $model ] = get_posts( [ 'post_type' => 'attachment', 'post_mime_type' => 'image/jpeg', 'numberposts' => 1 ] );
    $meta = [ '_wp_attached_file' => $model->_wp_attached_file, '_wp_attachment_metadata' => $model->_wp_attachment_metadata ];
    return array_map( fn () => wp_insert_attachment( [ 'post_title' => wp_generate_password(), 'post_mime_type' => 'image/jpeg', 'meta_input' => $meta ] ), range( 1, ${count} ) );`);
  const src = await site.php<string>(`return wp_get_attachment_url( ${ids[0]} );`);
  const image = (id?: number): string =>
    wrap(
      "image",
      `<figure class="wp-block-image"><img src="${src}" alt="" class="wp-image-${id}"/></figure>`,
      { id, lightbox: { enabled: true } },
    );
  return [
    wrap("vitrine/gallery", "", { ids, perPage: 0 }),
    wrap("gallery", `<figure class="wp-block-gallery">${ids.map(image).join("")}</figure>`),
  ];
};

const loopFilter: Pair = async (site, count) => {
  await site.php(
    `wp_insert_post( [ 'post_title' => 'Tagged', 'post_status' => 'publish', 'tags_input' => array_map( fn () => wp_generate_password( 8, false ), range( 1, ${count} - (int) wp_count_terms( 'post_tag' ) ) ) ] );`,
  );
  const loop = (above: string): string =>
    wrap(
      "query",
      `<div class="wp-block-query">${above}${wrap("post-template", wrap("post-title", ""))}</div>`,
      { queryId: 1, query: { perPage: 10, postType: "post", inherit: false } },
    );
  const tags = { taxonomy: "post_tag" };
  return [loop(wrap("vitrine/loop-filter", "", tags)), loop(wrap("categories", "", tags))];
};

const BLOCKS: [what: string, core: string, pair: Pair][] = [
  ["an accordion of % questions", "Details blocks", accordion],
  ["a menu of % links", "Navigation block", menu],
  ["a gallery of % pictures", "Gallery block", gallery],
  ["a loop with a filter of % tags", "loop and Terms List", loopFilter],
];

export async function* rows(site: Site): AsyncGenerator<Row> {
  for (const [what, name, pair] of BLOCKS) {
    for (const count of [20, 200]) {
      const [ours, core] = await pair(site, count);
      const pages = await render(
        site,
        { ours: (await publish(site, ours)).url, core: (await publish(site, core)).url },
        21,
      );
      yield* compared(what.replace("%", `${count}`), pages.ours, `core's ${name}`, pages.core);
    }
  }

  await site.php("Vitrine\\Weather\\Access::save( true, '' );");
  for (const count of [1, 10]) {
    const weather = many(count, () => wrap("vitrine/weather", "", { city: "Lisbon" }));
    const { ours, plain } = await render(
      site,
      { ours: (await publish(site, weather)).url, plain: `${site.url}/bench/plain/` },
      21,
    );
    yield* compared(`${count} weather block(s)`, ours, "the plain page", plain);
  }
}
