import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { exitWith, ROOT, run } from "../site/system.ts";
import { PACKAGES, type Package, pack } from "./packages.ts";

export const branchOf = ({ folder }: Package): string => `npm/${folder}`;

/**
 * Commits each packed package to a branch of its own in `repository`, where a git URL can reach it.
 * Earlier commits stay, since lockfiles point at them. The work tree and the index are not touched.
 */
export async function commitBranches(repository: string): Promise<void> {
  const git = async (args: string[], env = {}): Promise<string> =>
    (await run("git", args, { cwd: repository, env: { ...process.env, ...env } })).trim();

  for (const item of PACKAGES) {
    const scratch = await mkdtemp(join(tmpdir(), "vitrine-branch-"));
    const files = join(scratch, "package");
    await run("tar", ["-xzf", item.tarball, "-C", scratch]);

    // npm would try to build a git dependency that has a `build` script.
    const path = join(files, "package.json");
    const { scripts, devDependencies, ...manifest } = JSON.parse(await readFile(path, "utf8"));
    // pnpm would ask the registry for a dependency, but takes a peer from what is installed beside it.
    for (const name of item.dependencies.filter((other) => other.startsWith("@vitrine/"))) {
      manifest.peerDependencies = {
        ...manifest.peerDependencies,
        [name]: manifest.dependencies[name],
      };
      delete manifest.dependencies[name];
    }
    await writeFile(path, `${JSON.stringify(manifest, null, 2)}\n`);

    const apart = { GIT_INDEX_FILE: join(scratch, "index"), GIT_WORK_TREE: files };
    await git(["add", "--all", "--force"], apart);
    const tree = await git(["write-tree"], apart);
    await rm(scratch, { recursive: true });

    const ref = `refs/heads/${branchOf(item)}`;
    const [parent, before] = (
      await git(["for-each-ref", "--format=%(objectname) %(tree)", ref])
    ).split(" ");
    if (tree === before) continue;
    const message = `Build ${item.name} ${manifest.version}`;
    const commit = await git([
      "commit-tree",
      tree,
      "-m",
      message,
      ...(parent ? ["-p", parent] : []),
    ]);
    await git(["update-ref", ref, commit]);
  }
}

if (import.meta.main) {
  await pack()
    .then(() => commitBranches(ROOT))
    .catch(exitWith);
  console.log(`Up to date: ${PACKAGES.map(branchOf).join(", ")}`);
}
