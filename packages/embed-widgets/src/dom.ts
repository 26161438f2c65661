export { attachEmbed, type EmbedOptions } from "./embed/attach.ts";
export { describeLink, describeOEmbed, type OEmbed } from "./embed/describe.ts";
export type { EmbedData, EmbedFrame, EmbedLoading } from "./embed/types.ts";
export { scrollToHashParameter } from "./hash-parameter.ts";
