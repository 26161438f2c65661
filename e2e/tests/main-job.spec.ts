import { test } from "./fixtures.ts";
import { mainJob } from "./story.ts";

test("an owner pastes a link, a visitor plays it, and it is counted", mainJob);
