import { Button } from "@wordpress/components";
import { __, sprintf } from "@wordpress/i18n";
import type { ReactElement } from "react";
import { type Entry, site } from "./data.ts";

interface TableProps {
  entries: Entry[];
  selected: number[];
  onSelect(ids: number[]): void;
  onOpen(id: number): void;
}

/** Who wrote comes first. */
function gistOf({ answers }: Entry): string[] {
  const rank = (type: string): number => ["email", "name"].indexOf(type);
  return answers
    .filter(({ text }) => text)
    .sort((a, b) => rank(b.type) - rank(a.type))
    .slice(0, 4)
    .map(({ text }) => text.slice(0, 80));
}

export function EntryTable({ entries, selected, onSelect, onOpen }: TableProps): ReactElement {
  const hasOrders = entries.some(({ order }) => order);
  return (
    <table className="widefat striped vitrine-entries">
      <thead>
        <tr>
          <td>
            <input
              type="checkbox"
              aria-label={__("Select all", "vitrine")}
              checked={selected.length === entries.length}
              onChange={({ target }) => onSelect(target.checked ? entries.map(({ id }) => id) : [])}
            />
          </td>
          {[
            __("Entry", "vitrine"),
            __("Form", "vitrine"),
            ...(hasOrders ? [__("Payment", "vitrine")] : []),
            __("Date", "vitrine"),
          ].map((title) => (
            <th key={title} scope="col">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {entries.map((entry) => {
          const { id, order } = entry;
          /* translators: %d: the number of an entry. */
          const name = sprintf(__("Entry %d", "vitrine"), id);
          const rest = gistOf(entry);
          const signed = entry.answers.some(
            ({ type, text }) => text && /^(name|email)$/.test(type),
          );
          const title = signed ? rest.shift() : name;
          return (
            <tr key={id}>
              <td>
                <input
                  type="checkbox"
                  aria-label={name}
                  checked={selected.includes(id)}
                  onChange={({ target }) =>
                    onSelect(
                      target.checked ? [...selected, id] : selected.filter((other) => other !== id),
                    )
                  }
                />
              </td>
              <th scope="row">
                <Button variant="link" onClick={() => onOpen(id)}>
                  <bdi>{entry.read ? title : <strong>{title}</strong>}</bdi>
                </Button>
                {!entry.read && <span className="vitrine-badge">{__("Unread", "vitrine")}</span>}
                {entry.undelivered && (
                  <span className="vitrine-badge" data-status="failed">
                    {__("Notification failed", "vitrine")}
                  </span>
                )}
                <div className="vitrine-muted">
                  <bdi>{rest.join(" · ")}</bdi>
                </div>
              </th>
              <td>{entry.form}</td>
              {hasOrders && (
                <td>
                  <bdi>{order?.total}</bdi>
                  {order?.status && (
                    <span className="vitrine-badge" data-status={order.status}>
                      {site.payments[order.status]}
                    </span>
                  )}
                </td>
              )}
              <td>{entry.date}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
