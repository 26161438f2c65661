import services from "./google-rules.json";
import type { EmbedData } from "./types.ts";

/**
 * The embed for a Google Docs, Sheets, Slides, Forms, Maps or Calendar link. Google offers no oEmbed
 * for them, so `google-rules.json` pairs a pattern for the address, without its scheme, with a
 * template: `$1` is a captured value, `$*1` a captured run of parameters, and parameters left empty
 * are dropped. The WordPress plugin reads the same file.
 */
export function describeGoogle(url: URL): EmbedData | null {
  const address = url.href.replace(/^https?:\/\//, "");
  for (const { rules, ...service } of services) {
    for (const [pattern = "", template = ""] of rules) {
      const match = new RegExp(pattern).exec(address);
      if (!match) continue;
      const filled = template.replace(/\$(\*?)(\d)/g, (_, run: string, group: string) => {
        const value = match[Number(group)] ?? "";
        return run ? value : value.replaceAll("&", "%26");
      });
      const [path = "", query = ""] = filled.split(/\?(.*)/);
      const pairs = query.split("&").filter((pair) => /^[^=]+=./.test(pair));
      const src = pairs.length ? `${path}?${pairs.join("&")}` : path;
      return { ...service, cover: "card", url: src, href: url.href, frame: { src, trusted: true } };
    }
  }
  return null;
}
