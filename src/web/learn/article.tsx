import "./article.css";
import type { ComponentChildren, JSX } from "preact";
import { GAME_IDS, type GameId, games } from "../../games/catalogue.ts";
import { Chapters } from "../site/chapters.tsx";
import { linkTo } from "../site/location.ts";
import { type Links, rulesPageOf } from "../site/pages.ts";
import { SitePage } from "../site/site-page.tsx";
import { useAddressedSection } from "../site/use-addressed-section.ts";

const CHAPTERS: Links = [
  ...GAME_IDS.map((id) => [rulesPageOf(id), games[id].title] as const),
  ["learn/strategy", "Strategy"],
  ["learn/lesson", "The lesson"],
  ["learn/print", "Printables"],
];

export function LearnChapters(): JSX.Element {
  return <Chapters label="Learn" pages={CHAPTERS} />;
}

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
