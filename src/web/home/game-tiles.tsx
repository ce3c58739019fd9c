import type { JSX } from "preact";
import { GAME_IDS, type GameId, games } from "../../games/catalogue.ts";
import { DicePair } from "../boards/die.tsx";
import { DiceRow } from "../boards/skip-bo/number-die.tsx";
import { SKUNK_FACE } from "../boards/skunk-1953/skunk-face.tsx";
import { linkTo } from "../site/location.ts";

const TILES: Readonly<Record<GameId, { backdrop: string; art: JSX.Element; pitch: string }>> = {
  skunk: {
    backdrop: "woods",
    art: <DicePair roll={[6, 4]} />,
    pitch: "Five rounds and one pair of dice for everyone. Who dares to stay standing?",
  },
  "skip-bo": {
    backdrop: "baize",
    art: <DiceRow dice={[7, 8, 9]} roll={[7, 8, 9]} />,
    pitch: "Pour out the cup and fill the squares from 1 to 12. Stop before you roll a blank.",
  },
  "skunk-1953": {
    backdrop: "sunburst",
    art: <DicePair roll={[1, 5]} one={SKUNK_FACE} />,
    pitch: "The 1953 original. Take turns, race down the track, and win the kitty.",
  },
};

export function GameTiles(): JSX.Element {
  return (
    <section class="home-section">
      <h2>Pick a game</h2>
      <ul class="tiles">
        {GAME_IDS.map((id) => (
          <li key={id} class="card game-tile">
            <div class={`game-tile-art ${TILES[id].backdrop}`} aria-hidden="true">
              {TILES[id].art}
            </div>
            <div class="game-tile-words">
              <h3>
                <a href={linkTo(id)}>{games[id].title}</a>
              </h3>
              <p>{TILES[id].pitch}</p>
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
