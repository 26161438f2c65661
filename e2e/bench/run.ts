import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { type Site, startSite } from "../site/site.ts";
import type { Row } from "./measure.ts";

// React picks its build when it is first imported.
process.env.NODE_ENV = "production";
// As a usual host does.
process.env.VITRINE_GZIP = "1";

/** Each `<name>.bench.ts` in this folder is a group. */
interface Group {
  rows(site: Site): AsyncGenerator<Row>;
}
const SUFFIX = ".bench.ts";
const GROUPS = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));

const format = (value: number, unit = ""): string =>
  `${value.toLocaleString("en", { maximumFractionDigits: value < 10 ? 2 : value < 100 ? 1 : 0 })} ${unit}`.trim();

async function describeMachine(site: Site): Promise<string> {
  const versions = await site.php(
    "return 'WordPress ' . get_bloginfo( 'version' ) . ', PHP ' . PHP_VERSION . ', MariaDB ' . $wpdb->db_version();",
  );
  return `${cpus().length} cores of ${cpus()[0]?.model}; ${versions}; Node ${process.versions.node}`;
}

const chosen = process.argv.slice(2);
const unknown = chosen.find((name) => !GROUPS.includes(name));
if (unknown) throw new Error(`There is no group "${unknown}". They are: ${GROUPS.join(", ")}.`);

for (const [place, name] of (chosen.length ? chosen : GROUPS).entries()) {
  // A site of its own, so that no group is timed among another's data.
  const site = await startSite();
  try {
    // So that a core Embed block is core's own.
    await site.php("update_option( 'vitrine_settings', [ 'convert_core_embeds' => false ] );");
    if (!place) console.log(await describeMachine(site));
    const group: Group = await import(`./${name}${SUFFIX}`);
    console.log(
      `\n## ${name}\n\n| What | Vitrine | Reference | Its figure | Ratio |\n|---|--:|---|--:|--:|`,
    );
    for await (const { what, ours, unit, reference } of group.rows(site)) {
      const theirs = reference
        ? [
            reference[0],
            format(reference[1], unit),
            reference[1] > 0 ? format(ours / reference[1]) : "",
          ]
        : ["", "", ""];
      console.log(`| ${[what, format(ours, unit), ...theirs].join(" | ")} |`);
    }
  } catch (error) {
    console.error(error);
    process.exitCode = 1;
  } finally {
    await site.stop();
  }
}
