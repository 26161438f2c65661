/** Scrolls to the element whose id is the page's `?hash=` parameter, if there is one. */
export function scrollToHashParameter(): void {
  const id = new URLSearchParams(location.search).get("hash")?.trim().replace(/^#/, "");
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  if (id) document.getElementById(id)?.scrollIntoView({ behavior: still ? "instant" : "smooth" });
}
