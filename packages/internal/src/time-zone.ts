type WithTemporal = { Temporal?: { Now: { timeZoneId(): string } } };

/** The browser's IANA time zone. Intl takes a slow phone 60 ms to start, so it is the second choice. */
export const timeZone = (): string =>
  (window as WithTemporal).Temporal?.Now.timeZoneId() ??
  Intl.DateTimeFormat().resolvedOptions().timeZone;
