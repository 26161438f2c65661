import * as fc from "fast-check";

// happy-dom reports each frame that it has been told not to load.
const report = console.error;
console.error = (...parts) => {
  if (!String(parts[0]).includes("Iframe page loading is disabled")) report(...parts);
};

fc.configureGlobal({ seed: 8881, numRuns: 300 });
