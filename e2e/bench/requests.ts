import { rmSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import type { Site } from "../site/site.ts";
import { median, type Row, repeat, shuffled, time } from "./measure.ts";

/** Gives the answer's body. Lighter than fetch, which would take CPU from the server. */
export const call = (url: string, body?: string): Promise<string> =>
  new Promise((resolve, reject) => {
    request(url, { method: body ? "POST" : "GET" }, (response) => {
      const parts: Buffer[] = [];
      response
        .on("data", (part) => parts.push(part))
        .on("end", () =>
          response.statusCode === 200
            ? resolve(Buffer.concat(parts).toString())
            : reject(new Error(`${url}: ${response.statusCode}`)),
        );
    })
      .on("error", reject)
      .end(body);
  });

/** Added to an address, it has WordPress answer without any plugin. */
export const PLUGIN_OFF = "?plugin-off";

/** A drop-in, since that loads before the plugins do. */
const PROBE = `<?php
isset( $_GET['plugin-off'] ) && add_filter( 'option_active_plugins', '__return_empty_array' );
add_action( 'shutdown', fn () => did_action( 'wp_footer' ) && print( "\\n" . get_num_queries() . ' ' . memory_get_peak_usage() ) );`;

export interface Rendering {
  ms: number;
  queries: number;
  MB: number;
}

/**
 * What it costs to render each page. They take turns, so that a drifting machine slows all alike,
 * and in a random order, since a request's time depends on the one before it.
 */
export async function render<Name extends string>(
  site: Site,
  pages: Record<Name, string>,
  times = 101,
): Promise<Record<Name, Rendering>> {
  const probe = join(site.wordpress, "wp-content/db.php");
  const entries = Object.entries<string>(pages);
  writeFileSync(probe, PROBE);
  const rounds = await repeat(times, async () => {
    const round: Rendering[] = [];
    for (const [page, [, url]] of shuffled([...entries.entries()])) {
      let body = "";
      const ms = await time(async () => {
        body = await call(url);
      });
      const [queries = 0, bytes = 0] = body.slice(body.lastIndexOf("\n")).split(" ").map(Number);
      round[page] = { ms, queries, MB: bytes / 1e6 };
    }
    return round;
  });
  rmSync(probe);
  const middle = (page: number, key: keyof Rendering): number =>
    median(rounds.map((round) => round[page]?.[key] ?? Number.NaN));
  return Object.fromEntries(
    entries.map(([name], page) => [
      name,
      { ms: middle(page, "ms"), queries: middle(page, "queries"), MB: middle(page, "MB") },
    ]),
  ) as Record<Name, Rendering>;
}

export function* compared(
  page: string,
  ours: Rendering,
  name: string,
  other: Rendering,
): Generator<Row> {
  yield { what: `Render ${page}`, unit: "ms", ours: ours.ms, reference: [name, other.ms] };
  yield { what: "Its queries", unit: "", ours: ours.queries, reference: [name, other.queries] };
  yield { what: "Its peak memory", unit: "MB", ours: ours.MB, reference: [name, other.MB] };
}

/** The median time of a request, in ms. */
export const latency = async (send: () => Promise<unknown>): Promise<number> =>
  median(await repeat(21, () => time(send)));
