import "./table-bar.css";
import type { ComponentChildren, JSX } from "preact";
import skunkHead from "../../ui/art/skunk-head.svg";
import { linkTo } from "../../ui/links.ts";

interface TableBarProps {
  readonly title: string;
  readonly subtitle?: string | undefined;
  readonly children: ComponentChildren;
}

/** The top of a screen that needs all the room it can get. */
export function TableBar({ title, subtitle, children }: TableBarProps): JSX.Element {
  return (
    <header class="table-bar">
      <a href={linkTo("")}>
        <img src={skunkHead} alt="One More Roll: home" width="36" height="36" />
      </a>
      <div class="table-title">
        <h1>{title}</h1>
        {subtitle && <p>{subtitle}</p>}
      </div>
      {children}
    </header>
  );
}
