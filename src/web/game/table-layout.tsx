import "./table-layout.css";
import type { ComponentChildren, JSX } from "preact";
import skunkHead from "../art/skunk-head.svg";
import { linkTo } from "../site/location.ts";
import { StorageNotice } from "../storage/storage-notice.tsx";
import { Announcer } from "../ui/announcer.tsx";
import { Scroller } from "../ui/scroller.tsx";
import { GameLog } from "./game-log.tsx";
import { type Board, type History, remarksAt, type Scene } from "./scene.ts";

/** Characters of a phone's caption. It has three lines, and what to do next gets its share first. */
const ONE_LINE = 44;

interface TableLayoutProps {
  readonly title: string;
  readonly subtitle?: string;
  readonly board: Board;
  readonly history: History;
  readonly scene: Scene;
  /** Buttons for the top bar. */
  readonly tools: ComponentChildren;
  /** What to do next. */
  readonly cue?: string;
  /** A small control beside the caption. */
  readonly aside?: ComponentChildren;
  /** The main controls. */
  readonly children: ComponentChildren;
}

/** The one screen that every game is played and replayed on. */
export function TableLayout({
  title,
  subtitle,
  board,
  history,
  scene,
  tools,
  cue,
  aside,
  children,
}: TableLayoutProps): JSX.Element {
  const remarks = remarksAt(history, scene.moment);
  const news = remarks.filter(({ tone }) => tone !== "plain" && tone !== "heading");
  const latest = (news.length > 0 ? news : remarks.filter(({ tone }) => tone === "plain").slice(-1))
    .map(({ text }) => text)
    .join(" ");
  return (
    <div class="table-screen" data-game={scene.game.id} data-crowded={scene.players.length > 4 || undefined}>
      <header class="table-bar">
        <a href={linkTo("")}>
          <img src={skunkHead} alt="One More Roll: home" width="36" height="36" />
        </a>
        <div class="table-title">
          <h1>{title}</h1>
          {subtitle && <p title={subtitle}>{subtitle}</p>}
        </div>
        {tools}
      </header>
      <main class="table-grid">
        <div class="felt">
          <div class="felt-scene">
            <board.Felt scene={scene} />
          </div>
          <div class="caption">
            <p>
              <span class={cue && cue.length > ONE_LINE ? "brief" : undefined}>{latest}</span>{" "}
              <strong>{cue}</strong>
            </p>
            {aside}
          </div>
        </div>
        {children}
        <Scroller label="Score sheet" class="sheet-card card">
          <board.Sheet scene={scene} />
        </Scroller>
        <div class="log-card card">
          <h2>Log</h2>
          <GameLog history={history} moment={scene.moment} />
        </div>
        <Announcer />
        <StorageNotice />
      </main>
    </div>
  );
}
