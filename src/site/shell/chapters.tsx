import "./chapters.css";
import type { JSX } from "preact";
import { currentPage, linkTo } from "../../ui/links.ts";
import type { Links } from "../pages.ts";

/** The pages of one part of the site. `query` is carried from one to the next. */
export function Chapters({
  label,
  pages,
  query,
}: {
  label: string;
  pages: Links;
  query?: string;
}): JSX.Element {
  return (
    <nav class="chapters" aria-label={label}>
      {pages.map(([page, text]) => (
        <a key={page} href={linkTo(page, query)} aria-current={page === currentPage() ? "page" : undefined}>
          {text}
        </a>
      ))}
    </nav>
  );
}
