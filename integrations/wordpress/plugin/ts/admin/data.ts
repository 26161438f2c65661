import type { Settings } from "../settings.ts";

declare const vitrineData: { settings: Settings; settingsUrl: string; newPostUrl: string };

/** What PHP hands the admin screens. */
export const site = vitrineData;
