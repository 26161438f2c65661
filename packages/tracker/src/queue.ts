import type { BatchedEvent, Clock, TrackingPayload, Transport } from "./types.ts";

const MAX_EVENTS = 50;
// Browsers let a closing page have 64 kB in flight in all.
const MAX_CHARACTERS = 30_000;
const MAX_WAITING = 1000;
const RETRY_DELAYS = [2000, 10_000, 60_000];

export interface QueueOptions {
  clock: Clock;
  transport: Transport;
  /** Makes an event id that no other visitor will make. */
  createId(): string;
  /** False sends each impression, view and click at once, without an id, and no other type. */
  batch?: boolean;
  /** How long an event waits for others, in milliseconds. Default 1000. */
  flushDelay?: number;
}

export interface Queue {
  push(event: TrackingPayload): void;
  /** Sends what is waiting. Pass true when the page is hiding. */
  flush(leaving?: boolean): void;
}

interface Waiting {
  event: BatchedEvent;
  failures: number;
}

/** Gathers events into batches, and sends a failed batch again with the same ids. */
export function createQueue(options: QueueOptions): Queue {
  const { clock, transport, createId, batch = true, flushDelay = 1000 } = options;
  let waiting: Waiting[] = [];
  let cancelFlush: (() => void) | undefined;

  const enqueue = (item: Waiting, delay: number): void => {
    if (waiting.length < MAX_WAITING) waiting.push(item);
    cancelFlush ??= clock.after(delay, flush);
  };

  async function deliver(items: Waiting[], leaving: boolean): Promise<void> {
    try {
      await transport({ events: items.map((item) => item.event) }, { leaving });
    } catch {
      for (const item of items) {
        const delay = RETRY_DELAYS[item.failures++];
        if (delay) enqueue(item, delay);
      }
    }
  }

  function flush(leaving = false): void {
    cancelFlush?.();
    cancelFlush = undefined;
    const batches: Waiting[][] = [];
    let characters = 0;
    for (const item of waiting) {
      const size = JSON.stringify(item.event).length;
      const last = batches.at(-1);
      characters += size;
      if (last && last.length < MAX_EVENTS && characters <= MAX_CHARACTERS) {
        last.push(item);
      } else {
        batches.push([item]);
        characters = size;
      }
    }
    waiting = [];
    for (const items of batches) void deliver(items, leaving);
  }

  return {
    flush,
    async push(event) {
      if (batch)
        return enqueue(
          { event: { id: createId(), time: clock.now(), ...event }, failures: 0 },
          flushDelay,
        );
      if (!/^(?:impression|view|click)$/.test(event.interaction_type)) return;
      try {
        await transport(event, { leaving: false });
      } catch {
        // Without an id, a second try could be counted twice.
      }
    },
  };
}
