export interface TransportOptions {
  /** Where events are posted. Default `/wp-json/embedpress/v1/analytics/track`. */
  endpoint?: string;
  /** Sent as `X-WP-Nonce`. Leave it out on pages that are cached. */
  nonce?: string;
}

/** Posts JSON, and falls back to a beacon when that fails. */
export function createTransport({
  endpoint = "/wp-json/embedpress/v1/analytics/track",
  nonce,
}: TransportOptions = {}): (body: object, delivery: { leaving: boolean }) => Promise<void> {
  return async (data, { leaving }) => {
    const body = JSON.stringify(data);
    // A closing page never learns that a request failed, so it starts with the beacon, unless it
    // has a header to send.
    if (leaving && !nonce && navigator.sendBeacon?.(endpoint, body)) return;

    const response = await fetch(endpoint, {
      method: "POST",
      headers: { "Content-Type": "application/json", ...(nonce && { "X-WP-Nonce": nonce }) },
      body,
      keepalive: true,
    }).catch(() => undefined);
    // An unread answer stays in flight, and counts against the browser's keepalive allowance.
    await response?.text().catch(() => {});
    if (response?.ok) return;

    navigator.sendBeacon?.(endpoint, body);
    if (!response || response.status === 429 || response.status >= 500) {
      throw new Error("Tracking failed.");
    }
  };
}
