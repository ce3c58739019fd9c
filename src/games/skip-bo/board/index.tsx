import "./backdrop.css";
import "./board.css";
import type { JSX } from "preact";
import { Headline } from "../../../ui/board/headline.tsx";
import type { Board, SceneProps } from "../../../ui/board/scene.ts";
import { Coin, RaceSheet, TurnBanner } from "../../../ui/board/turns.tsx";
import { goalOf, type SkipBoEvent, type SkipBoState } from "../game.ts";
import { riskOf } from "../words.ts";
import { NumberDie } from "./number-die.tsx";
import { Squares, Tray } from "./playfield.tsx";

type Props = SceneProps<SkipBoState, SkipBoEvent>;

function Need({ state }: { state: SkipBoState }): JSX.Element {
  return (
    <p class="need">
      {state.first !== null && state.winner === null && (
        <>
          <b>Need</b> <NumberDie number={state.square} /> <span>({riskOf(state)})</span>
        </>
      )}
    </p>
  );
}

function Felt({ scene }: Props): JSX.Element {
  const { state, lastRoll, tumbling } = scene;
  const blank = tumbling ? undefined : scene.events.find((event) => event.type === "blank");
  const opening = lastRoll === null && (state.first === null || !tumbling);
  return (
    <div class="skip-bo-felt baize">
      <TurnBanner
        scene={scene}
        goal={`${state.playOff ? "Play-off" : "Race"} to ${goalOf(state)}`}
        urgent={state.playOff}
      />
      <div class="playfield">
        <Squares scene={scene} />
        {!opening && <Tray scene={scene} />}
      </div>
      {opening ? (
        <Coin scene={scene} />
      ) : (
        <Headline scene={scene} label="Turn score" shout={blank && `No ${blank.square}!`} />
      )}
      <Need state={state} />
    </div>
  );
}

export const board: Board<SkipBoState, SkipBoEvent> = {
  Felt,
  Sheet: ({ scene }) => <RaceSheet scene={scene} goal={goalOf(scene.state)} />,
  settleTime: (events) => (events.some(({ type }) => type === "board-cleared") ? 1100 : 0),
};
