import type { JSX, RenderableProps } from "preact";

/** One experiment on a page of the lab. */
export function Exhibit({
  id,
  title,
  children,
}: RenderableProps<{ id: string; title: string }>): JSX.Element {
  return (
    <section id={id} class="exhibit card stack">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** A sentence that states a result. Screen readers hear it change as a slider moves. */
export function Finding({ children }: RenderableProps<object>): JSX.Element {
  return (
    <p class="finding" aria-live="polite">
      {children}
    </p>
  );
}
