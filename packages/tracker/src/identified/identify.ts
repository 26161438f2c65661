import { safeStorage, timeZone } from "@vitrine/internal/dom";
import { createTransport } from "../dom/transport.ts";
import type { TrackingBody, TrackingPayload } from "../types.ts";
import { ensureIds, readIds } from "./cookies.ts";
import { fingerprint } from "./fingerprint.ts";
import {
  deleteRecord,
  type ForgetOptions,
  forgetVisitor,
  hasPrivacySignal,
  MEMO,
} from "./forget.ts";
import { locate, type Place } from "./geolocation.ts";

export interface IdentifyOptions extends ForgetOptions {
  /** Receives the browser-info record. Default `/wp-json/embedpress/v1/analytics/browser-info`. */
  browserInfoEndpoint?: string;
  /** An IP geolocation service that answers with JSON. Default: none is asked. */
  geolocationUrl?: string;
  /** The record is sent once in a tab, and again when this changes, as after a login. */
  account?: string | number;
}

export interface Identity {
  /** For the tracker's `beforeSend`. It adds nothing once the cookies are gone. */
  stamp(body: TrackingBody): TrackingBody;
  /** Settles when the lookup and the browser-info call are over. It never rejects. */
  ready: Promise<void>;
}

interface Memo {
  session: string;
  fingerprint: string;
  /** Null after a lookup that failed, which is not repeated. */
  place?: Place | null;
  sentFor?: string;
}

function recall(stored: string | null, session: string): Memo {
  try {
    const memo: Memo = JSON.parse(stored ?? "");
    if (memo.session === session) return memo;
  } catch {
    // Nothing is stored.
  }
  return { session, fingerprint: fingerprint() };
}

/**
 * Sets both cookies, takes the fingerprint and sends the browser-info record. Call it only once the
 * visitor has consented. Under Global Privacy Control it forgets the visitor instead.
 */
export function identify(options: IdentifyOptions = {}): Identity {
  hasPrivacySignal() ? forgetVisitor(options) : ensureIds();
  const { user_id, session_id } = readIds();
  // Whoever blocks cookies is not followed by fingerprint either.
  if (!user_id || !session_id) return { stamp: (body) => body, ready: Promise.resolve() };

  const storage = safeStorage("sessionStorage");
  const memo = recall(storage.get(MEMO), `${user_id} ${session_id}`);
  const ids = { user_id, session_id, browser_fingerprint: memo.fingerprint };
  // Read each time, since consent may be withdrawn in another tab.
  const isCurrent = (): boolean => readIds().user_id === user_id;
  const save = (): unknown => isCurrent() && storage.set(MEMO, JSON.stringify(memo));

  const report = async (): Promise<void> => {
    const { geolocationUrl, nonce, account = "" } = options;
    if (geolocationUrl && memo.place === undefined) memo.place = await locate(geolocationUrl);
    save();
    if (!isCurrent() || memo.sentFor === String(account)) return;

    const endpoint = options.browserInfoEndpoint ?? "/wp-json/embedpress/v1/analytics/browser-info";
    const record = {
      ...ids,
      screen_resolution: `${screen.width}x${screen.height}`,
      language: navigator.language,
      timezone: timeZone(),
      user_agent: navigator.userAgent,
      country: memo.place?.country ?? null,
      city: memo.place?.city ?? null,
    };
    try {
      await createTransport({ endpoint, nonce })(record, { leaving: false });
      memo.sentFor = String(account);
      save();
    } catch {
      // The next page sends it again.
    }
    // A withdrawal may have overtaken the record.
    if (!isCurrent()) deleteRecord(user_id, options);
  };

  const stampOne = <Event extends TrackingPayload>(event: Event): Event => ({
    ...event,
    ...ids,
    ...(event.location_data === null && { location_data: memo.place ?? null }),
  });

  return {
    ready: report(),
    stamp(body) {
      if (!isCurrent()) return body;
      return "events" in body ? { events: body.events.map(stampOne) } : stampOne(body);
    },
  };
}
