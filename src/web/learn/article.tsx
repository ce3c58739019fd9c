import "./article.css";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { GAME_IDS, type GameId, games } from "../../games/catalogue.ts";
import { currentPage, linkTo } from "../site/location.ts";
import { type PagePath, rulesPageOf } from "../site/pages.ts";
import { SitePage } from "../site/site-page.tsx";

const CHAPTERS: readonly (readonly [PagePath, string])[] = GAME_IDS.map((id) => [
  rulesPageOf(id),
  games[id].title,
]);

export interface Section {
  readonly id: string;
  readonly title: string;
  readonly body: ComponentChildren;
}

interface ArticleProps {
  readonly title: string;
  readonly lead: ComponentChildren;
  readonly action?: ComponentChildren;
  readonly sections: readonly Section[];
}

/** A page to read, with its contents alongside. */
export function Article({ title, lead, action, sections }: ArticleProps): JSX.Element {
  // The browser looked for the address's #section before it was drawn.
  useEffect(() => document.getElementById(location.hash.slice(1))?.scrollIntoView(), []);
  return (
    <SitePage>
      <article class="article">
        <header class="stack">
          <nav class="chapters" aria-label="Learn">
            {CHAPTERS.map(([page, label]) => (
              <a key={page} href={linkTo(page)} aria-current={page === currentPage() ? "page" : undefined}>
                {label}
              </a>
            ))}
          </nav>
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

export function RulesArticle({
  gameId,
  ...article
}: { gameId: GameId } & Pick<ArticleProps, "lead" | "sections">): JSX.Element {
  const { title } = games[gameId];
  const play = (
    <a class="button primary" href={linkTo(gameId)}>
      Play {title}
    </a>
  );
  return <Article title={`How to play ${title}`} action={play} {...article} />;
}

/** Marks a point that the published rules leave open. */
export function OurChoice({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <span class="our-choice">
      <b>Our choice:</b> {children}
    </span>
  );
}

export function Glossary({ terms }: { terms: Readonly<Record<string, string>> }): JSX.Element {
  return (
    <dl class="glossary">
      {Object.entries(terms).map(([term, meaning]) => (
        <div key={term}>
          <dt>{term}</dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}
