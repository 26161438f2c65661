/**
 * Asks at once for all the files that a widget is about to import, which a browser would otherwise
 * learn of a round trip apart. PHP lists them in a template, where they cost no script.
 */
export function preload(set?: string): void {
  const links = document.querySelector<HTMLTemplateElement>(`template#vitrine-files-${set}`);
  if (links) document.head.append(links.content);
}
