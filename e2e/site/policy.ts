import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./system.ts";

/** The policies are read from the manual, so that what is documented is what is tested. */
const MANUAL = readFileSync(join(ROOT, "docs/hosting.md"), "utf8");

/** The rows of the manual's table that name directives, by their first cell. */
export const ADDITIONS = new Map(
  [...MANUAL.matchAll(/^\| ([^|]+?) +\| `(.+?)` +\|/gm)].map(([, use = "", more = ""]) => [
    use,
    more,
  ]),
);

/** The manual's policy, with the sources of `additions` added to its directives. */
export function documentedPolicy(additions = ""): string {
  const [, base = ""] = /```text\n(default-src.*?)```/s.exec(MANUAL) ?? [];
  const directives = new Map<string, string[]>();
  for (const directive of `${base};${additions}`.split(";")) {
    const [name, ...sources] = directive.trim().split(/\s+/);
    if (name) directives.set(name, [...(directives.get(name) ?? []), ...sources]);
  }
  return [...directives].map(([name, sources]) => [name, ...sources].join(" ")).join("; ");
}
