/**
 * Calls `attach` once for each element that matches, now or when it is inserted later, and the
 * clean-up it returns when that element leaves. An element that only moves keeps its state.
 */
export function watchElements(
  root: Document | Element,
  selector: string,
  attach: (element: HTMLElement) => (() => void) | undefined,
): () => void {
  const attached = new Map<HTMLElement, (() => void) | undefined>();

  const sync = (node: Node): void => {
    if (!("querySelectorAll" in node)) return;
    const parent = node as HTMLElement;
    const found = [...parent.querySelectorAll<HTMLElement>(selector)];
    if (parent.matches?.(selector)) found.unshift(parent);
    for (const element of found) {
      if (!root.contains(element)) {
        attached.get(element)?.();
        attached.delete(element);
      } else if (!attached.has(element)) {
        attached.set(element, attach(element));
      }
    }
  };

  const observer = new MutationObserver((records) => {
    for (const record of records) {
      record.removedNodes.forEach(sync);
      record.addedNodes.forEach(sync);
    }
  });
  observer.observe(root, { childList: true, subtree: true });
  sync(root);

  return () => {
    observer.disconnect();
    for (const detach of attached.values()) detach?.();
    attached.clear();
  };
}
