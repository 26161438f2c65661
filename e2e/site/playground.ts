import { fork } from "node:child_process";
import { once } from "node:events";
import { existsSync, openSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { StartEngine } from "./engine.ts";
import { CACHE, run } from "./system.ts";

const VERSION = "3.1.56";
const HOME = join(CACHE, `playground-${VERSION}`);

/** Playground is large, so only a machine that needs it gets it. */
export async function installPlayground(): Promise<void> {
  if (existsSync(join(HOME, "installed"))) return;
  await mkdir(HOME, { recursive: true });
  await writeFile(
    join(HOME, "package.json"),
    JSON.stringify({ dependencies: { "@wp-playground/cli": VERSION } }),
  );
  await run("npm", ["install", "--prefix", ".", "--no-audit", "--no-fund"], { cwd: HOME });
  await writeFile(join(HOME, "installed"), "");
}

/** PHP as WebAssembly on SQLite, in a child process that ends when this one does. */
export const startPlayground: StartEngine = async (layout, configure) => {
  await installPlayground();
  await configure("localhost");
  const log = join(layout.dir, "playground.log");
  const output = openSync(log, "w");
  const child = fork(
    join(import.meta.dirname, "playground-server.ts"),
    [HOME, JSON.stringify(layout)],
    {
      stdio: ["ignore", output, output, "ipc"],
    },
  );
  const exited = once(child, "exit");

  const reply = async (): Promise<string> => {
    const [message] = await Promise.race([once(child, "message"), exited]);
    if (typeof message?.output === "string") return message.output;
    throw new Error(message?.error ?? `Playground stopped.\n${await readFile(log, "utf8")}`);
  };
  await reply();

  return {
    php(code) {
      child.send(`<?php $wordpress = '/wordpress'; ${code}`);
      return reply();
    },
    async stop() {
      if (child.connected) child.disconnect();
      await exited;
    },
  };
};
