import { Server } from "node:net";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Layout } from "./engine.ts";

const [home = "", layoutJson = ""] = process.argv.slice(2);
const { wordpress, port, url, mounts }: Layout = JSON.parse(layoutJson);

// Playground listens on every interface and has no option for that. The demo's password is public.
const listen = Server.prototype.listen as (...args: unknown[]) => Server;
Server.prototype.listen = function (this: Server, ...args: unknown[]): Server {
  const anyHost = typeof args[0] === "number" && typeof args[1] !== "string";
  return listen.apply(this, anyHost ? [args[0], "127.0.0.1", ...args.slice(1)] : args);
};

let server:
  | (AsyncDisposable & {
      playground: { run(options: { code: string }): Promise<{ text: string }> };
    })
  | undefined;
// Ctrl+C reaches the parent too, which then lets go of this process.
process.on("SIGINT", () => {});
process.on("disconnect", async () => {
  await server?.[Symbol.asyncDispose]();
  process.exit();
});

const { runCLI } = await import(
  pathToFileURL(join(home, "node_modules/@wp-playground/cli/index.js")).href
);
server = await runCLI({
  command: "server",
  port,
  php: "8.3",
  "site-url": url,
  wordpressInstallMode: "install-from-existing-files-if-needed",
  "mount-before-install": [{ hostPath: wordpress, vfsPath: "/wordpress" }],
  mount: Object.entries(mounts).map(([place, hostPath]) => ({
    hostPath,
    vfsPath: `/wordpress/wp-content/${place}`,
  })),
});

process.on("message", async (code: string) => {
  try {
    process.send?.({ output: (await server?.playground.run({ code }))?.text });
  } catch (error) {
    process.send?.({ error: String(error) });
  }
});
process.send?.({ output: "" });
