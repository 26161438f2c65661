import { randomBytes } from "node:crypto";

/** One line of the results. */
export interface Row {
  what: string;
  ours: number;
  unit: string;
  reference?: [name: string, value: number];
}

export const median = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

export async function repeat<T>(times: number, action: () => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  while (results.length < times) results.push(await action());
  return results;
}

export const shuffled = <T>(items: T[]): T[] =>
  items
    .map((item) => ({ item, place: Math.random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);

/** Milliseconds. */
export async function time(action: () => unknown): Promise<number> {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

/** Video ids that are new in each run. */
export const videoIds = (count: number): string[] =>
  Array.from({ length: count }, () => randomBytes(8).toString("base64url"));

export const coreBlock = (url: string): string =>
  `<!-- wp:embed {"url":"${url.replaceAll("--", "\\u002d\\u002d")}","type":"video","providerNameSlug":"youtube"} -->\n<figure class="wp-block-embed is-type-video is-provider-youtube wp-block-embed-youtube"><div class="wp-block-embed__wrapper">\n${url}\n</div></figure>\n<!-- /wp:embed -->`;
