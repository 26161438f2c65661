import type { EmbedLabels } from "@vitrine/embed-widgets";
import type { Settings } from "../settings.ts";

declare const vitrineData: {
  settings: Settings;
  labels: EmbedLabels;
  homeUrl: string;
  playerUrl: string;
  mediaExtensions: string[];
};

/** What PHP hands the editor. */
export const site = vitrineData;
