import { exitWith } from "../site/system.ts";
import { runPhpTool } from "./composer.ts";

const [tool = "", ...args] = process.argv.slice(2);
await runPhpTool(tool, args).catch(exitWith);
