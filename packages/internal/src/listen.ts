/** Adds one listener for several space-separated event types and returns its removal. */
export function listen<E extends Event = Event>(
  target: EventTarget,
  types: string,
  listener: (event: E) => void,
  options?: AddEventListenerOptions,
): () => void {
  const each = (method: "addEventListener" | "removeEventListener"): void => {
    for (const type of types.split(" ")) target[method](type, listener as EventListener, options);
  };
  each("addEventListener");
  return () => each("removeEventListener");
}
