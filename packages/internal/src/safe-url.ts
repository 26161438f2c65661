/** The address itself when it is relative or http(s), otherwise `#`. */
export function safeUrl(url: string): string {
  try {
    return /^https?:$/.test(new URL(url, "https://relative.invalid").protocol) ? url : "#";
  } catch {
    return "#";
  }
}
