import { existsSync } from "node:fs";
import { mkdir, mkdtemp, rename, rm, symlink } from "node:fs/promises";
import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Layout, quote, type StartEngine } from "./engine.ts";
import { type Daemon, findProgram, freePort, run, startDaemon } from "./system.ts";

/** Whether this machine has MariaDB, and a PHP that can run the plugin on it. */
export async function hasNative(): Promise<boolean> {
  if (!["php", "mariadbd", "mariadb-install-db"].every(findProgram)) return false;
  return (
    await run("php", ["-r", 'echo (int) (PHP_VERSION_ID >= 80100 && extension_loaded("mysqli"));'])
  ).endsWith("1");
}

/** A private server that listens on a socket only. */
async function startMariaDb(dir: string, socket: string): Promise<Daemon> {
  const data = join(dir, "mariadb");
  // A server that starts deletes the temporary tables in its folder, also those of another.
  const common = [
    "--no-defaults",
    `--user=${userInfo().username}`,
    "--innodb-log-file-size=16M",
    `--tmpdir=${dir}`,
  ];
  if (!existsSync(data)) {
    // Made aside, so that an interrupted first run leaves no half database behind.
    await rm(`${data}.new`, { recursive: true, force: true });
    await run(findProgram("mariadb-install-db") ?? "", [
      ...common,
      `--datadir=${data}.new`,
      "--auth-root-authentication-method=normal",
      "--skip-test-db",
    ]);
    await mkdir(`${data}.new/wordpress`);
    await rename(`${data}.new`, data);
  }
  await rm(socket, { force: true });
  return startDaemon(
    [
      findProgram("mariadbd") ?? "",
      ...common,
      `--datadir=${data}`,
      `--socket=${socket}`,
      "--skip-networking",
    ],
    { log: join(dir, "mariadb.log"), ready: () => existsSync(socket) },
  );
}

function startPhp({ dir, www, wordpress }: Layout, port: number): Promise<Daemon> {
  const limits = ["-d", "upload_max_filesize=64M", "-d", "post_max_size=64M"];
  const router = join(import.meta.dirname, "php/router.php");
  return startDaemon(["php", "-q", ...limits, "-S", `127.0.0.1:${port}`, "-t", www, router], {
    log: join(dir, `php-server-${port}.log`),
    env: { PHP_CLI_SERVER_WORKERS: "4", WORDPRESS_DIR: wordpress },
    ready: () =>
      fetch(`http://127.0.0.1:${port}/.ready`).then(
        ({ status }) => status === 204,
        () => false,
      ),
  });
}

export const startNative: StartEngine = async (layout, configure) => {
  const { dir, wordpress, port, mounts } = layout;
  for (const [place, folder] of Object.entries(mounts)) {
    const link = join(wordpress, "wp-content", place);
    await rm(link, { force: true });
    await symlink(folder, link);
  }

  // A socket's path may be about 100 characters at most, and only its owner can enter this folder.
  const socketDir = await mkdtemp(join(tmpdir(), "vitrine-db-"));
  const socket = join(socketDir, "socket");
  const running = new Map<string, Daemon>();
  const starters = { database: () => startMariaDb(dir, socket), php: () => startPhp(layout, port) };
  const stop = async (): Promise<void> => {
    for (const daemon of [...running.values()].reverse()) await daemon.stop();
    await rm(socketDir, { recursive: true, force: true });
  };

  try {
    running.set("database", await starters.database());
    await configure(`localhost:${socket}`);
    running.set("php", await starters.php());
  } catch (error) {
    await stop();
    throw error;
  }
  // Each call is a new process, which would compile WordPress again. PHP still checks every file's time.
  const cached = [
    "enable_cli=1",
    "optimization_level=0",
    "file_cache_only=1",
    `file_cache=${socketDir}`,
  ].map((setting) => `-dopcache.${setting}`);
  return {
    php: (code) => run("php", cached, { input: `<?php $wordpress = ${quote(wordpress)}; ${code}` }),
    stop,
    servers: {
      async add() {
        const other = await freePort();
        running.set(`php ${other}`, await startPhp(layout, other));
        return `http://127.0.0.1:${other}`;
      },
      async crash(part) {
        await running.get(part)?.kill();
        // Its workers may hold the port a moment longer.
        while (part === "php" && !(await freePort(port).catch(() => 0))) await sleep(20);
        running.set(part, await starters[part]());
      },
    },
  };
};
