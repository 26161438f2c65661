import { join } from "node:path";
import { run } from "../site/system.ts";

/** Writes both zips from what is built, and gives their paths. */
export async function makeZips(folder) {
  await run("node", ["integrations/wordpress/zip.ts", folder]);
  return { plugin: join(folder, "vitrine.zip"), theme: join(folder, "vitrine-theme.zip") };
}

/** Uploads a zip through wp-admin. `kind` is `plugin` or `theme`. */
export async function upload(owner, site, kind, zip) {
  await owner.goto(
    `${site.url}/wp-admin/${kind}-install.php${kind === "plugin" ? "?tab=upload" : ""}`,
  );
  if (kind === "theme") await owner.getByRole("button", { name: "Upload Theme" }).click();
  await owner.locator(`#${kind}zip`).setInputFiles(zip);
  await owner.locator(`#install-${kind}-submit`).click();
}

/** Notes what a Content-Security-Policy refuses on a page, but for WordPress's own inline scripts. */
export async function watchPolicy(page) {
  const refused = [];
  await page.exposeFunction("refuse", (what) => refused.push(what));
  await page.addInitScript(() =>
    addEventListener(
      "securitypolicyviolation",
      ({ blockedURI, sourceFile, effectiveDirective }) => {
        if (blockedURI !== "inline" || sourceFile.includes("/build/"))
          refuse(`${effectiveDirective} ${blockedURI} ${sourceFile}`);
      },
    ),
  );
  return refused;
}
