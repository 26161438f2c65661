import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, run } from "../site/system.ts";

/** Runs a tool from composer.json, installing the tools when that file has changed. */
export async function runPhpTool(
  tool: string,
  args: string[],
  env: NodeJS.ProcessEnv = {},
): Promise<void> {
  const wanted = readFileSync(join(ROOT, "composer.json"), "utf8");
  const stamp = join(ROOT, "vendor/installed-from.json");
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== wanted) {
    await run("composer", ["update", "--no-interaction", "--no-plugins", "--no-scripts"]);
    writeFileSync(stamp, wanted);
  }
  await run("php", ["-d", "memory_limit=2G", `vendor/bin/${tool}`, ...args], {
    stdio: "inherit",
    env: { ...process.env, ...env },
  });
}
