import { contentIdFor } from "./content-id.ts";
import type {
  Clock,
  EmbedInfo,
  PageContext,
  TrackingPayload,
  TrackingRules,
  Visibility,
} from "./types.ts";

export const DEFAULT_RULES: TrackingRules = {
  viewThreshold: 49,
  coverageThreshold: 30,
  viewDuration: 3000,
  viewCooldown: 60_000,
  impressionCooldown: 5000,
  clickCooldown: 2000,
};

export interface TrackerOptions {
  clock: Clock;
  /** Receives each event that passes the rules. */
  send(event: TrackingPayload): void;
  /** Read when an event happens, so that it may change. */
  context?(): PageContext;
  rules?: Partial<TrackingRules>;
}

/** One embed on the page. */
export interface TrackedEmbed {
  readonly contentId: string;
  setVisibility(visibility: Visibility): void;
  /** A click by a person. */
  click(): void;
  /** An event of another type, such as `play`. No rule applies to it. */
  record(type: string, value?: number): void;
  remove(): void;
}

export interface Tracker {
  /** Starts counting an embed. Null when its type is missing, empty or `unknown`. */
  add(embed: EmbedInfo): TrackedEmbed | null;
  /** Nothing is seen in a hidden tab: view timers stop, and start afresh when it shows. */
  setHidden(hidden: boolean): void;
  /** For single-page apps: content may be viewed again, once its view cooldown has passed. */
  newPage(): void;
}

/** The impression, view and click rules, with no DOM. Cooldowns hold per content id. */
export function createTracker({ clock, send, context, rules: custom }: TrackerOptions): Tracker {
  const rules = { ...DEFAULT_RULES, ...custom };
  const lastSent = new Map<string, number>();
  const viewed = new Set<string>();
  const reviews = new Set<() => void>();
  let hidden = false;

  function add({
    type: given,
    url = "",
    contentId: ownId,
    postId,
  }: EmbedInfo): TrackedEmbed | null {
    const type = given?.trim();
    if (!type || type.toLowerCase() === "unknown") return null;
    const contentId = ownId || contentIdFor(type, url);
    let visibility: Visibility = { intersecting: false, percentage: 0 };
    let entered = false;
    let cancelView: (() => void) | undefined;

    const cooldownLeft = (interaction: string, cooldown: number): number =>
      (lastSent.get(`${interaction} ${contentId}`) ?? -Infinity) + cooldown - clock.now();

    const emit = (
      interaction: string,
      extra?: Partial<TrackingPayload>,
      data?: Partial<TrackingPayload["interaction_data"]>,
    ): void => {
      const page = context?.() ?? {};
      lastSent.set(`${interaction} ${contentId}`, clock.now());
      send({
        content_id: contentId,
        interaction_type: interaction,
        user_id: page.userId ?? null,
        session_id: page.sessionId ?? null,
        page_url: page.pageUrl ?? "",
        post_id: postId ?? page.postId ?? 0,
        original_referrer: page.originalReferrer ?? "",
        browser_fingerprint: page.browserFingerprint ?? null,
        interaction_data: { embed_type: type, embed_url: url, ...data },
        ...(interaction === "impression" && { location_data: page.location ?? null }),
        ...extra,
      });
    };

    const shown = (): { viewport_percentage: number } => ({
      viewport_percentage: Math.round(visibility.percentage),
    });

    const stopViewTimer = (): void => {
      cancelView?.();
      cancelView = undefined;
    };

    const review = (): void => {
      const { intersecting, percentage, coverage = 0 } = visibility;
      if (!intersecting) entered = false;
      if (!intersecting || hidden) {
        stopViewTimer();
        return;
      }
      if (!entered && cooldownLeft("impression", rules.impressionCooldown) <= 0) {
        emit("impression", {}, shown());
      }
      entered = true;

      if (percentage < rules.viewThreshold && coverage < rules.coverageThreshold) {
        stopViewTimer();
      } else if (!cancelView && !viewed.has(contentId)) {
        const since = clock.now();
        const wait = Math.max(rules.viewDuration, cooldownLeft("view", rules.viewCooldown));
        cancelView = clock.after(wait, () => {
          cancelView = undefined;
          // The same content may be on the page twice, and the other copy may have been first.
          if (viewed.has(contentId)) return;
          viewed.add(contentId);
          const duration = { view_duration: Math.round(Math.max(wait, clock.now() - since)) };
          emit("view", duration, { ...shown(), ...duration });
        });
      }
    };
    reviews.add(review);

    return {
      contentId,
      setVisibility(next) {
        visibility = next;
        if (reviews.has(review)) review();
      },
      click() {
        if (cooldownLeft("click", rules.clickCooldown) <= 0) emit("click");
      },
      record: (interaction, value) => emit(interaction, value === undefined ? {} : { value }),
      remove() {
        stopViewTimer();
        reviews.delete(review);
      },
    };
  }

  const reviewAll = (): void => {
    for (const review of reviews) review();
  };

  return {
    add,
    setHidden(next) {
      hidden = next;
      reviewAll();
    },
    newPage() {
      viewed.clear();
      reviewAll();
    },
  };
}
