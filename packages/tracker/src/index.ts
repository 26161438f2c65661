export { contentIdFor } from "./content-id.ts";
export { createQueue, type Queue, type QueueOptions } from "./queue.ts";
export {
  createTracker,
  DEFAULT_RULES,
  type TrackedEmbed,
  type Tracker,
  type TrackerOptions,
} from "./tracker.ts";
export type {
  BatchedEvent,
  Clock,
  EmbedInfo,
  PageContext,
  TrackingBody,
  TrackingPayload,
  TrackingRules,
  Transport,
  Visibility,
} from "./types.ts";
