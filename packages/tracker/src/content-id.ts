/** `ep-<type>-<10 letters and digits>`, from a hash of the whole address. */
export function contentIdFor(type: string, url: string): string {
  const half = (multiplier: number): string => {
    let hash = url.length;
    for (let index = 0; index < url.length; index++) {
      hash = Math.imul(hash ^ url.charCodeAt(index), multiplier);
      hash ^= hash >>> 15;
    }
    return ((hash >>> 0) % 36 ** 5).toString(36).padStart(5, "0");
  };
  return `ep-${type}-${half(0x85ebca6b)}${half(0xc2b2ae35)}`;
}
