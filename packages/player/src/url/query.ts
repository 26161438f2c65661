/** Appends the parameters that have a value. Values must already be safe in an address. */
export function withQuery(
  base: string,
  params: Record<string, string | number | undefined>,
): string {
  const pairs = Object.entries(params)
    .filter(([, value]) => value)
    .map(([name, value]) => `${name}=${value}`);
  return pairs.length ? `${base}?${pairs.join("&")}` : base;
}
