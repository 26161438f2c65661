import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { documentedPolicy } from "./policy.ts";
import type { Site } from "./site.ts";
import { type Daemon, findProgram, freePort, startDaemon } from "./system.ts";

export interface PageCache {
  /** Give this to the browser as its proxy, so that the site keeps its address. */
  proxy: string;
  /** Stores a page as PHP draws it with its clock 30 days back. */
  storeMonthOld(url: string): Promise<unknown>;
  stop(): Promise<void>;
}

const isUp = (port: number) => (): Promise<boolean> =>
  fetch(`http://127.0.0.1:${port}/.ready`).then(
    ({ status }) => status === 204,
    () => false,
  );

/** nginx on loopback, in front of this site alone: a page cache that adds the documented policy. */
export async function startPageCache(site: Site): Promise<PageCache> {
  const dir = await mkdtemp(join(tmpdir(), "vitrine-nginx-"));
  const build = join(site.wordpress, "wp-content/plugins/vitrine/build");
  const { host } = new URL(site.url);

  const pastPort = await freePort();
  const router = join(import.meta.dirname, "php/router.php");
  const php = ["php", "-q", "-S", `127.0.0.1:${pastPort}`, "-t", site.wordpress, router];
  const daemons: Daemon[] = [
    await startDaemon(["faketime", "-f", "-30d", ...php], {
      log: join(dir, "php.log"),
      env: { WORDPRESS_DIR: site.wordpress },
      ready: isUp(pastPort),
    }),
  ];

  const port = await freePort();
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  await writeFile(
    join(dir, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; events {}
    http {
      access_log off;
      ${temporary.map((name) => `${name}_temp_path ${name};`).join(" ")}
      types { text/javascript js; text/css css; application/wasm wasm; }
      proxy_cache_path pages keys_zone=pages:1m inactive=40d;
      map $http_x_past $php { default ${host}; 1 127.0.0.1:${pastPort}; }
      server {
        listen 127.0.0.1:${port};
        add_header Content-Security-Policy "${documentedPolicy()}" always;
        add_header X-Cache $upstream_cache_status;
        proxy_set_header Host ${host};
        proxy_pass_header Date;
        location /wp-content/plugins/vitrine/build/ { alias ${build}/; }
        location /wp- { proxy_pass http://${host}; }
        location / {
          proxy_pass http://$php;
          proxy_cache pages;
          proxy_cache_key $request_uri;
          proxy_cache_valid 200 40d;
        }
      }
    }`,
  );
  daemons.push(
    await startDaemon([findProgram("nginx") ?? "", "-p", dir, "-c", "nginx.conf", "-e", "stderr"], {
      log: join(dir, "nginx.log"),
      ready: isUp(port),
    }),
  );

  return {
    proxy: `http://127.0.0.1:${port}`,
    storeMonthOld: (url) =>
      new Promise((resolve, reject) => {
        const path = new URL(url).pathname;
        get({ host: "127.0.0.1", port, path, headers: { "x-past": "1" } }, (response) =>
          text(response).then(resolve, reject),
        ).on("error", reject);
      }),
    async stop() {
      await Promise.all(daemons.map((daemon) => daemon.stop()));
      await rm(dir, { recursive: true, force: true });
    },
  };
}
