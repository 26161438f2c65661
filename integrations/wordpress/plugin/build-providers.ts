import registry from "oembed-providers" with { type: "json" };

type Entry = [name: string, endpoint: string, pattern: string];

const literal = (text: string, wildcard: string): string =>
  text.replace(/[.+?^${}()|[\]\\~]/g, "\\$&").replaceAll("*", wildcard);

/**
 * The oembed.com registry, indexed by the last two labels of the host. A pattern is for a link
 * without its scheme and `www.`, and a wildcard in its host cannot reach into the path.
 */
export function providersByDomain(): Record<string, Entry[]> {
  const index: Record<string, Entry[]> = {};
  for (const { provider_name: name, provider_url: home, endpoints } of registry) {
    for (const endpoint of endpoints) {
      // A provider that lists no schemes answers for its whole site.
      const schemes =
        "schemes" in endpoint && endpoint.schemes
          ? endpoint.schemes
          : [`https://*.${new URL(home).host.replace(/^www\./, "")}/*`];
      // One entry of the registry holds two schemes.
      for (const scheme of schemes.flatMap((entry) => entry.split(" - "))) {
        const [, host, rest = ""] = /^https?:\/\/(?:www\.)?([^/]+)(.*)$/i.exec(scheme) ?? [];
        if (!host) continue;
        const subdomains = host.startsWith("*.") ? "(?:[^/]+\\.)?" : "";
        const pattern = `^${subdomains}${literal(host.replace(/^\*\./, ""), "[^/]+")}${literal(rest, ".*")}`;
        const domain = host.toLowerCase().split(".").slice(-2).join(".");
        index[domain] ??= [];
        if (!index[domain].some((entry) => entry[2] === pattern)) {
          index[domain].push([name, endpoint.url.replace("{format}", "json"), pattern]);
        }
      }
    }
  }
  return index;
}
