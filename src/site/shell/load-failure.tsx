import type { JSX } from "preact";

export function LoadFailure(): JSX.Element {
  return (
    <main class="message-page">
      <h1>This page did not load</h1>
      <p>Check your connection, then try again. A game in progress is safe.</p>
      <button type="button" class="button primary" onClick={() => location.reload()}>
        Try again
      </button>
    </main>
  );
}
