import type { JSX } from "preact";
import { GAMES } from "../../games/catalogue.ts";
import { linkTo } from "../../ui/links.ts";
import type { Tile } from "../../ui/tile.ts";

const TILES = import.meta.glob<Tile>("../../games/*/tile.tsx", { import: "tile", eager: true });

export function GameTiles(): JSX.Element {
  return (
    <section class="home-section">
      <h2>Pick a game</h2>
      <ul class="tiles">
        {GAMES.map(({ id, title }) => {
          const tile = TILES[`../../games/${id}/tile.tsx`];
          return (
            <li key={id} class="card game-tile">
              <div class={`game-tile-art ${tile?.backdrop ?? "woods"}`} aria-hidden="true">
                {tile?.art}
              </div>
              <div class="game-tile-words">
                <h3>
                  <a href={linkTo(id)}>{title}</a>
                </h3>
                <p>{tile?.pitch}</p>
              </div>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
