export { type AttachOptions, attachTracker, recordEvent } from "./attach.ts";
export { createTransport, type TransportOptions } from "./transport.ts";
