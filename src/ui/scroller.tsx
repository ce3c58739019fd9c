import type { ComponentChildren, JSX, Ref } from "preact";

interface ScrollerProps {
  readonly label: string;
  readonly class?: string;
  readonly scrollerRef?: Ref<HTMLElement>;
  readonly children: ComponentChildren;
}

// Safari lets the keyboard scroll a box only if the box can take the focus.
const FOCUSABLE = { tabIndex: 0 } as const;

/** A named box whose content may overflow. */
export function Scroller({ label, class: name = "", scrollerRef, children }: ScrollerProps): JSX.Element {
  return (
    <section ref={scrollerRef} class={`scroller ${name}`} aria-label={label} {...FOCUSABLE}>
      {children}
    </section>
  );
}
