import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { cp, mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type StandIns, startStandIns } from "../stand-ins/index.ts";
import { unpack, wordPressCore } from "./core.ts";
import { type Layout, quote, type Servers, type StartEngine } from "./engine.ts";
import { startNative } from "./native.ts";
import { freePort, ROOT } from "./system.ts";

export interface SiteOptions {
  /** Where the site's content is kept. Default: a folder that is deleted when it stops. */
  dir?: string;
  port?: number;
  /** Installs WordPress in a folder of the web root. */
  subdirectory?: string;
  engine?: StartEngine;
  /** WordPress alone, without the plugin, the theme and the demo's content. */
  bare?: boolean;
  /** Unpacks the plugin from this zip, so that WordPress may replace it. Default: a link to the checkout. */
  pluginZip?: string;
  /** `server` sends WordPress's outside calls to the stand-ins, and `all` the browser's frames too. Default `server`. */
  standIns?: "none" | "server" | "all";
  onStep?(step: string): void;
}

export interface Site {
  url: string;
  wordpress: string;
  standIns: StandIns;
  /** Runs PHP with WordPress loaded, and gives what the code returns. */
  php<Result = unknown>(code: string): Promise<Result>;
  servers?: Servers;
  /** What PHP has logged. */
  errors(): Promise<string>;
  stop(): Promise<void>;
}

/** Boots WordPress with the plugin and theme, installing and seeding it the first time. */
export async function startSite(options: SiteOptions = {}): Promise<Site> {
  const {
    subdirectory = "",
    engine: startEngine = startNative,
    standIns: use = "server",
    onStep,
  } = options;
  const dir = options.dir ?? (await mkdtemp(join(tmpdir(), "vitrine-site-")));
  const port = options.port ?? (await freePort());
  const wordpress = join(dir, "www", subdirectory);
  const layout: Layout = {
    dir,
    www: join(dir, "www"),
    wordpress,
    port,
    url: `http://127.0.0.1:${port}${subdirectory && `/${subdirectory}`}`,
    mounts: {
      ...(!options.bare && { "themes/vitrine": join(ROOT, "integrations/wordpress/theme") }),
      ...(!options.bare &&
        !options.pluginZip && { "plugins/vitrine": join(ROOT, "integrations/wordpress/plugin") }),
      "mu-plugins": join(import.meta.dirname, "php/mu-plugins"),
      "local-site": join(import.meta.dirname, "php"),
    },
  };

  onStep?.("Getting WordPress");
  await copyCore(await wordPressCore(), wordpress);
  if (options.pluginZip) {
    await unpack(await readFile(options.pluginZip), join(wordpress, "wp-content/plugins"));
  }
  const log = join(wordpress, "wp-content/debug.log");
  await rm(log, { force: true });

  onStep?.("Starting the server");
  const standIns = await startStandIns();
  const cleanUp = async (): Promise<void> => {
    standIns.stop();
    if (!options.dir) await rm(dir, { recursive: true, force: true });
  };
  const engine = await startEngine(layout, (dbHost) =>
    writeConfig(layout, {
      DB_HOST: dbHost,
      VITRINE_STAND_INS: standIns.url,
      VITRINE_USE_STAND_INS: use,
      WP_HTTP_BLOCK_EXTERNAL: use !== "none",
    }),
  ).catch(async (error) => {
    await cleanUp();
    throw error;
  });

  const request = `$_SERVER['HTTP_HOST'] = '127.0.0.1:${port}'; $_SERVER['REQUEST_URI'] = '/'; $_SERVER['WORDPRESS_LOADER'] = "$wordpress/wp-load.php";`;
  const site: Site = {
    url: layout.url,
    wordpress,
    standIns,
    php: async (code) =>
      JSON.parse(
        await engine.php(
          `${request} require "$wordpress/wp-load.php"; require "$wordpress/wp-content/local-site/finish-lookups.php"; echo wp_json_encode( ( function () { global $wpdb; ${code} } )() );`,
        ),
      ),
    servers: engine.servers,
    errors: async () => (existsSync(log) ? readFile(log, "utf8") : ""),
    stop: () => engine.stop().then(cleanUp),
  };

  try {
    onStep?.("Setting up the site");
    for (const script of options.bare ? ["install"] : ["install", "seed"]) {
      await engine.php(`${request} require "$wordpress/wp-content/local-site/${script}.php";`);
    }
  } catch (error) {
    const logged = await site.errors();
    await site.stop();
    throw new Error(`${(error as Error).message}\n${logged}`);
  }
  return site;
}

/** Copies core when the site has none yet, or another one. The site's content stays. */
async function copyCore(core: string, wordpress: string): Promise<void> {
  const marker = join(wordpress, ".core");
  const identity = core + (await readFile(join(core, "wp-includes/version.php"), "utf8"));
  if (existsSync(marker) && (await readFile(marker, "utf8")) === identity) return;
  for (const folder of ["wp-admin", "wp-includes"]) {
    await rm(join(wordpress, folder), { recursive: true, force: true });
  }
  await cp(core, wordpress, { recursive: true, dereference: true });
  for (const folder of ["plugins", "themes"]) {
    await mkdir(join(wordpress, "wp-content", folder), { recursive: true });
  }
  await writeFile(marker, identity);
}

async function writeConfig(
  { dir, wordpress, url }: Layout,
  more: Record<string, string | boolean>,
): Promise<void> {
  const secretFile = join(dir, "secret");
  if (!existsSync(secretFile)) await writeFile(secretFile, randomBytes(32).toString("hex"));
  const secret = await readFile(secretFile, "utf8");
  const salts = ["AUTH", "SECURE_AUTH", "LOGGED_IN", "NONCE"].flatMap((name) => [
    `${name}_KEY`,
    `${name}_SALT`,
  ]);

  const constants: Record<string, string | boolean> = {
    DB_NAME: "wordpress",
    DB_USER: "root",
    DB_PASSWORD: "",
    DB_CHARSET: "utf8mb4",
    WP_HOME: url,
    WP_SITEURL: url,
    WP_ENVIRONMENT_TYPE: "local",
    WP_DEBUG: true,
    WP_DEBUG_LOG: true,
    WP_DEBUG_DISPLAY: false,
    DISABLE_WP_CRON: true,
    AUTOMATIC_UPDATER_DISABLED: true,
    ...Object.fromEntries(salts.map((name) => [name, name + secret])),
    ...more,
  };
  const lines = Object.entries(constants).map(
    ([name, value]) =>
      `defined( '${name}' ) || define( '${name}', ${typeof value === "string" ? quote(value) : value} );`,
  );
  await writeFile(
    join(wordpress, "wp-config.php"),
    [
      "<?php",
      ...lines,
      "$table_prefix = 'wp_';",
      "defined( 'ABSPATH' ) || define( 'ABSPATH', __DIR__ . '/' );",
      "require_once ABSPATH . 'wp-settings.php';\n",
    ].join("\n"),
  );
}
