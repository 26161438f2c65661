import type { Failure } from "../types.ts";
import { painted } from "./painted.ts";
import type { Host } from "./types.ts";

/** More errors than a screen holds. */
const AT_ONCE = 20;

/** Validates, and draws the first errors at once. The others wait until those have been painted. */
export function validatePaced(
  host: Host,
  page?: number,
): [failures: Promise<Failure[]>, drawn: Promise<void>] {
  const later: (() => void)[] = [];
  let errors = 0;
  host.pace = (id, draw) => {
    if (id && host.engine.state(id).failures[0] && ++errors > AT_ONCE) later.push(() => draw(id));
    else draw(id);
  };
  const failures = host.engine.validate(page);
  host.pace = undefined;
  const finish = async (): Promise<void> => {
    if (!later.length) return;
    await painted();
    if (!host.detached) for (const draw of later) draw();
  };
  return [failures, finish()];
}
