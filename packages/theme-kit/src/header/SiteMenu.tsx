import { fill, safeUrl } from "@vitrine/internal";
import { type HTMLAttributes, type ReactElement, useId, version } from "react";
import { useController } from "../effects/use-controller.ts";
import { attachMenu } from "./menu.ts";
import type { MenuItem, MenuKind } from "./types.ts";

const LABELS = { menu: "Menu", close: "Close menu", submenu: "%s submenu" };
/** React 18 and 19 each warn of the other's spelling. */
const TARGET = version.startsWith("18.") ? "popovertarget" : "popoverTarget";

export interface MenuProps extends HTMLAttributes<HTMLElement> {
  items: MenuItem[];
  /** Default `dropdown`. */
  kind?: MenuKind;
  /** The window's width in pixels from which the items are a row. Default 769. */
  breakpoint?: number;
  labels?: Partial<typeof LABELS>;
}

function Item({ item, submenu }: { item: MenuItem; submenu: string }): ReactElement {
  const { label, href, current, items = [] } = item;
  const address = href && (/^(?:mailto|tel):/i.test(href) ? href : safeUrl(href));
  return (
    <li>
      {(address || !items.length) && (
        <a href={address} aria-current={current ? "page" : undefined}>
          {label}
        </a>
      )}
      {items.length > 0 && (
        <details>
          {address ? <summary aria-label={fill(submenu, label)} /> : <summary>{label}</summary>}
          <ul>{list(items, submenu)}</ul>
        </details>
      )}
    </li>
  );
}

const list = (items: MenuItem[], submenu: string): ReactElement[] =>
  items.map((item) => <Item key={`${item.label} ${item.href}`} item={item} submenu={submenu} />);

function Navigation({
  items,
  kind = "dropdown",
  breakpoint = 769,
  labels,
  className = "",
  ...rest
}: MenuProps): ReactElement {
  const id = useId();
  const words = { ...LABELS, ...labels };
  const width = Math.round(breakpoint);
  const button = { type: "button", [TARGET]: id } as const;
  return (
    <nav
      aria-label={words.menu}
      {...rest}
      ref={useController(attachMenu)}
      className={`vitrine-menu vitrine-menu-${width} ${className}`}
      data-kind={kind}
      data-breakpoint={width}
    >
      <style>{`@media not all and (min-width:${width}px){.vitrine-menu-${width}{--vitrine-menu-toggle:grid;--vitrine-menu-row:none}}`}</style>
      <button {...button} className="vitrine-menu__toggle" aria-label={words.menu} />
      <div id={id} className="vitrine-menu__panel" popover="auto">
        <button {...button} className="vitrine-menu__overlay" tabIndex={-1} aria-hidden />
        <div className="vitrine-menu__sheet">
          <button {...button} className="vitrine-menu__close" aria-label={words.close} />
          <ul className="vitrine-menu__list">{list(items, words.submenu)}</ul>
        </div>
      </div>
    </nav>
  );
}

/** A row of links that folds into a button below its breakpoint. From a server, it opens before hydration. */
export function Menu(props: MenuProps): ReactElement {
  // The controller reads both once.
  return <Navigation key={`${props.kind} ${props.breakpoint}`} {...props} />;
}
