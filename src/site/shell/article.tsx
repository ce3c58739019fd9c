import "./article.css";
import type { ComponentChildren, JSX } from "preact";
import { GAMES } from "../../games/catalogue.ts";
import type { Section } from "../../ui/article/parts.tsx";
import { type Links, rulesPageOf } from "../pages.ts";
import { Chapters } from "./chapters.tsx";
import { SitePage } from "./site-page.tsx";
import { useAddressedSection } from "./use-addressed-section.ts";

const CHAPTERS: Links = [
  ...GAMES.map(({ id, title }) => [rulesPageOf(id), title] as const),
  ["learn/strategy", "Strategy"],
  ["learn/lesson", "The lesson"],
  ["learn/print", "Printables"],
];

export function LearnChapters(): JSX.Element {
  return <Chapters label="Learn" pages={CHAPTERS} />;
}

interface ArticleProps {
  readonly title: string;
  readonly lead: ComponentChildren;
  readonly action?: ComponentChildren;
  readonly sections: readonly Section[];
}

/** A page to read, with its contents alongside. */
export function Article({ title, lead, action, sections }: ArticleProps): JSX.Element {
  useAddressedSection();
  return (
    <SitePage>
      <article class="article">
        <header class="stack">
          <LearnChapters />
          <h1>{title}</h1>
          <p class="lead">{lead}</p>
          {action && <div class="row">{action}</div>}
        </header>
        <nav class="contents" aria-label="On this page">
          {sections.map(({ id, title: heading }) => (
            <a key={id} href={`${location.pathname}${location.search}#${id}`}>
              {heading}
            </a>
          ))}
        </nav>
        <div class="sections">
          {sections.map(({ id, title: heading, body }) => (
            <section key={id} id={id} class="stack">
              <h2>{heading}</h2>
              {body}
            </section>
          ))}
        </div>
      </article>
    </SitePage>
  );
}
