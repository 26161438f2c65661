import { existsSync } from "node:fs";
import { cp, mkdir, mkdtemp, readdir, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { unzipSync } from "fflate";
import { CACHE, findProgram, run } from "./system.ts";

const DEBIAN_SUITE = "trixie";
const DEBIAN_PACKAGES = [
  "wordpress",
  "wordpress-theme-twentytwentyfive",
  "libjs-underscore",
  "libjs-lodash",
  "libjs-cropper",
  "php-getid3",
];
const RELEASE = "https://wordpress.org/latest.zip";

/** The folder of a pristine WordPress: `WP_CORE`, or one that is fetched once and kept. */
export async function wordPressCore(): Promise<string> {
  const core = process.env.WP_CORE
    ? resolve(process.env.INIT_CWD ?? "", process.env.WP_CORE)
    : join(CACHE, "wordpress");
  if (existsSync(join(core, "wp-includes/version.php"))) return core;
  if (process.env.WP_CORE) throw new Error(`WP_CORE is ${core}, which holds no WordPress.`);

  await mkdir(CACHE, { recursive: true });
  const work = await mkdtemp(join(CACHE, "download-"));
  try {
    const sources = await debianSources();
    await (sources ? fromDebian(work, sources) : fromRelease(work));
    await rename(join(work, "wordpress"), core);
  } finally {
    await rm(work, { recursive: true, force: true });
  }
  return core;
}

/** On Debian: this machine's mirrors, with the suite that has a recent WordPress. */
async function debianSources(): Promise<string> {
  if (!findProgram("apt-get")) return "";
  const format = ["--no-release-info", "--format", "$(REPO_URI) $(RELEASE)"];
  const targets = await run("apt-get", ["indextargets", ...format]);
  const lines = [...targets.matchAll(/^(\S+) (?:bookworm|trixie|forky)(-security)?$/gm)]
    .filter(
      ([, mirror]) =>
        /\/debian(?:-security)?\/$|mirrors\/debian/.test(mirror ?? "") &&
        !mirror?.includes("/linux/"),
    )
    .map(([, mirror, security = ""]) => `deb ${mirror} ${DEBIAN_SUITE}${security} main\n`);
  return [...new Set(lines)].join("");
}

/** It needs no root, and leaves the system's own package lists alone. */
async function fromDebian(work: string, sources: string): Promise<void> {
  await writeFile(join(work, "sources.list"), sources);
  await mkdir(join(work, "lists/partial"), { recursive: true });
  const options = [
    `Dir::Etc::sourcelist=${work}/sources.list`,
    "Dir::Etc::sourceparts=-",
    `Dir::State::lists=${work}/lists`,
    `Dir::Cache=${work}`,
  ].flatMap((option) => ["-o", option]);
  await run("apt-get", [...options, "update"]);
  await run("apt-get", [...options, "download", ...DEBIAN_PACKAGES], { cwd: work });
  for (const file of await readdir(work)) {
    if (file.endsWith(".deb")) await run("dpkg-deb", ["-x", file, "tree"], { cwd: work });
  }
  // These two link to the system's configuration.
  const filter = (path: string): boolean => !/wordpress\/(?:\.htaccess|wp-config\.php)$/.test(path);
  await cp(join(work, "tree/usr/share/wordpress"), join(work, "wordpress"), {
    recursive: true,
    dereference: true,
    filter,
  });
}

async function fromRelease(work: string): Promise<void> {
  const response = await fetch(RELEASE).catch(() => undefined);
  if (!response?.ok) {
    throw new Error(
      `WordPress could not be downloaded from ${RELEASE}. Set WP_CORE to a folder that holds it.`,
    );
  }
  await unpack(await response.bytes(), work);
}

export async function unpack(zip: Uint8Array, folder: string): Promise<void> {
  for (const [name, bytes] of Object.entries(unzipSync(zip))) {
    if (name.endsWith("/")) continue;
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), bytes);
  }
}
