import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";

const KEPT = 6;
const announcements = signal<readonly { id: number; text: string }[]>([]);
let count = 0;

/** Says something to screen readers. Each call adds a new node, so the same words twice are read twice. */
export function announce(text: string): void {
  announcements.value = [...announcements.peek().slice(1 - KEPT), { id: count++, text }];
}

/** Says `text` whenever it changes, and again for each new `occasion`. */
export function useAnnouncement(text: string, occasion?: unknown): void {
  useEffect(() => {
    if (text) announce(text);
  }, [text, occasion]);
}

export function Announcer(): JSX.Element {
  return (
    <div class="visually-hidden" aria-live="polite" aria-relevant="additions">
      {announcements.value.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
