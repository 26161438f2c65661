import { type ForwardedRef, type RefObject, useEffect, useImperativeHandle, useRef } from "react";

/** A ref whose element has the controller attached, afresh whenever `key` changes. */
export function useController<Target extends HTMLElement>(
  attach: (element: Target) => () => void,
  forwarded?: ForwardedRef<Target>,
  key?: string,
): RefObject<Target | null> {
  const ref = useRef<Target>(null);
  useImperativeHandle(forwarded, () => ref.current as Target);
  // biome-ignore lint/correctness/useExhaustiveDependencies: The controller reads what `key` stands for from the element.
  useEffect(() => (ref.current ? attach(ref.current) : undefined), [attach, key]);
  return ref;
}
