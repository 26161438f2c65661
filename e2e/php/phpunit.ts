import { startSite } from "../site/site.ts";
import { exitWith } from "../site/system.ts";
import { runPhpTool } from "./composer.ts";

const site = await startSite();
await runPhpTool("phpunit", process.argv.slice(2), {
  WORDPRESS_DIR: site.wordpress,
  WORDPRESS_URL: site.url,
})
  .finally(site.stop)
  .catch(exitWith);
