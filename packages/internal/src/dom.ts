export { listen } from "./listen.ts";
export { whenNear } from "./near.ts";
export { safeStorage } from "./safe-storage.ts";
export { watchElements } from "./watch-elements.ts";
