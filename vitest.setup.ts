import * as fc from "fast-check";

fc.configureGlobal({ seed: 8881, numRuns: 300 });
