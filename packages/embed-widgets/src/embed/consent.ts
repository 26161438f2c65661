import { listen } from "@vitrine/internal/dom";

interface ConsentApi {
  wp_has_consent?(category: string): boolean;
  wp_consent_type?: string;
  wp_fallback_consent_type?: string;
  waitfor_consent_hook?: unknown;
}

const CATEGORY = "marketing";

function hasConsent(): boolean {
  const api = window as ConsentApi;
  // With no consent type there is no banner, and wp_has_consent says yes to everything. A banner
  // that picks the type by region asks to be waited for.
  const type = api.wp_consent_type ?? (!api.waitfor_consent_hook && api.wp_fallback_consent_type);
  return Boolean(type && api.wp_has_consent?.(CATEGORY));
}

/** Reports the visitor's marketing consent in the WP Consent API, now and on each change. */
export function watchConsent(onChange: (allowed: boolean) => void): () => void {
  const check = (event?: Event): void => {
    const answer = (event as CustomEvent<Record<string, string> | null>)?.detail?.[CATEGORY];
    if (answer) onChange(answer === "allow");
    else if (hasConsent()) onChange(true);
  };
  check();
  const stopSignals = listen(
    document,
    "wp_listen_for_consent_change wp_consent_type_defined",
    check,
  );
  // The API's own script may run after ours, and announces nothing when it does.
  const stopLoad = listen(window, "load", check);
  return () => {
    stopSignals();
    stopLoad();
  };
}
