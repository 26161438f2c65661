import { readPastedLink } from "@vitrine/internal";
import { useEffect, useMemo, useRef, useState } from "react";
import { describeLink, describeOEmbed, type OEmbed } from "./describe.ts";
import type { EmbedData } from "./types.ts";

export interface EmbedSource {
  /** The link, as pasted. YouTube, Vimeo and Google links need nothing else. */
  url: string;
  /** The provider's oEmbed response, for any other link. */
  oembed?: OEmbed;
  /** Or a function that gets that response, usually from your own server. Called once per link. */
  load?(url: string, signal: AbortSignal): Promise<OEmbed>;
  /** Lets the response's markup run in the page, outside the sandbox. Default false. */
  trusted?: boolean;
  /** A finished description, in place of all the above. */
  data?: EmbedData;
  /** Called when `load` fails. The embed then shows a plain link. */
  onError?(error: unknown): void;
}

/** Works out what to draw: an embed, `pending` while `load` runs, or null for a plain link. */
export function useEmbedData(source: EmbedSource): EmbedData | "pending" | null {
  const { url, oembed, trusted, data } = source;
  const latest = useRef(source);
  useEffect(() => {
    latest.current = source;
  });

  const known = useMemo(
    () => data ?? describeLink(url) ?? (oembed ? describeOEmbed(url, oembed, trusted) : null),
    [data, url, oembed, trusted],
  );
  const wanted = !known && !oembed && source.load ? readPastedLink(url)?.href : undefined;
  const [answer, setAnswer] = useState<{ url: string; oembed?: OEmbed }>();

  useEffect(() => {
    if (!wanted) return;
    const request = new AbortController();
    (async () => {
      let loaded: OEmbed | undefined;
      try {
        loaded = await latest.current.load?.(wanted, request.signal);
      } catch (error) {
        if (!request.signal.aborted) latest.current.onError?.(error);
      }
      if (!request.signal.aborted) setAnswer({ url: wanted, oembed: loaded });
    })();
    return () => request.abort();
  }, [wanted]);

  if (!wanted) return known;
  if (answer?.url !== wanted) return "pending";
  return answer.oembed ? describeOEmbed(wanted, answer.oembed, trusted) : null;
}
