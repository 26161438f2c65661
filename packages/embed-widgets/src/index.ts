"use client";

export type { OEmbed } from "./embed/describe.ts";
export { Embed, type EmbedLabels, type EmbedProps } from "./embed/Embed.tsx";
export type { EmbedData, EmbedFrame, EmbedLoading } from "./embed/types.ts";
