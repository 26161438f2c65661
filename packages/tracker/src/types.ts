/** The tracker's sense of time, in milliseconds. */
export interface Clock {
  now(): number;
  /** Runs the callback after a delay and returns its cancel. */
  after(delay: number, callback: () => void): () => void;
}

/** Thresholds in percent and times in milliseconds. */
export interface TrackingRules {
  /** How much of an embed must show for a view. Default 49. */
  viewThreshold: number;
  /** How much of the viewport a partly visible embed may cover instead. Default 30. */
  coverageThreshold: number;
  /** How long it must show. Default 3000. */
  viewDuration: number;
  /** Default 60000. */
  viewCooldown: number;
  /** Default 5000. */
  impressionCooldown: number;
  /** Default 2000. */
  clickCooldown: number;
}

/** What is known of the page and the visitor when an event happens. */
export interface PageContext {
  pageUrl?: string;
  postId?: number;
  originalReferrer?: string;
  userId?: string;
  sessionId?: string;
  browserFingerprint?: string;
  location?: Record<string, unknown>;
}

/** An embed to count. */
export interface EmbedInfo {
  type: string | null | undefined;
  url?: string;
  /** Default: `ep-<type>-<hash of the url>`. */
  contentId?: string;
  /** The post it belongs to, where that is not the page's own. */
  postId?: number;
}

/** How an embed lies in the viewport. */
export interface Visibility {
  intersecting: boolean;
  /** The visible part of the embed, 0 to 100. */
  percentage: number;
  /** The part of the viewport that it covers, 0 to 100. */
  coverage?: number;
}

/** One event, as it is sent. */
export interface TrackingPayload {
  content_id: string;
  interaction_type: "impression" | "view" | "click" | (string & {});
  user_id: string | null;
  session_id: string | null;
  page_url: string;
  post_id: number;
  original_referrer: string;
  browser_fingerprint: string | null;
  interaction_data: {
    embed_type: string;
    embed_url: string;
    viewport_percentage?: number;
    view_duration?: number;
  };
  /** Views only, in milliseconds. */
  view_duration?: number;
  /** Impressions only. */
  location_data?: Record<string, unknown> | null;
  /** Further event types only. */
  value?: number;
}

/** An event in a batch. A server that remembers ids counts a repeated one once. */
export interface BatchedEvent extends TrackingPayload {
  id: string;
  /** When it happened, in milliseconds by the page's clock. A retry keeps it. */
  time: number;
}

/** A request body: one event, or a batch. */
export type TrackingBody = TrackingPayload | { events: BatchedEvent[] };

/**
 * Delivers a body. `leaving` is true when the page is about to go. A rejection means that a later
 * try may work, and a batch is then sent again.
 */
export type Transport = (body: TrackingBody, options: { leaving: boolean }) => unknown;
