import type { BatchedEvent } from "@vitrine/tracker";
import { useTracker } from "@vitrine/tracker/react";
import { type ReactElement, useState } from "react";

/** Lists what the tracker would send. A real site passes an `endpoint` in place of this transport. */
export function EventLog(): ReactElement {
  const [events, setEvents] = useState<BatchedEvent[]>([]);
  useTracker({
    transport: (body) => "events" in body && setEvents((earlier) => [...earlier, ...body.events]),
  });
  return (
    <aside>
      <h2>Counted so far</h2>
      <ol>
        {events.map((event) => (
          <li key={event.id}>
            {event.interaction_type}: {event.interaction_data.embed_type}
          </li>
        ))}
      </ol>
    </aside>
  );
}
