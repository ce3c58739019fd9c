import "./playfield.css";
import type { JSX } from "preact";
import type { SceneProps } from "../../../ui/board/scene.ts";
import { diceInCup, runOf } from "../cup.ts";
import type { SkipBoEvent, SkipBoState } from "../game.ts";
import { SQUARES } from "../rules.ts";
import { describeDice, hueOf, NumberDie } from "./number-die.tsx";

type Props = SceneProps<SkipBoState, SkipBoEvent>;

const NUMBERS = Array.from({ length: SQUARES }, (_, index) => index + 1);
const PER_ROW = 6;

export function Squares({ scene }: Props): JSX.Element {
  const { state, moment, tumbling } = scene;
  const placed = tumbling ? undefined : scene.events.find((event) => event.type === "placed");
  // After a 12 the board is already empty, but its dice are seen to arrive and then leave.
  const clearing = placed?.to === SQUARES;
  return (
    <div class="squares" role="img" aria-label={`The board. The next square is ${state.square}.`}>
      {NUMBERS.map((number, index) => {
        const arriving = placed !== undefined && number >= placed.from && number <= placed.to;
        const flight = arriving
          ? {
              "--slot": number - placed.from,
              "--column": index % PER_ROW,
              "--row": Math.floor(index / PER_ROW),
            }
          : {};
        return (
          <span
            key={number}
            class={number === state.square && !scene.verdict ? "square next" : "square"}
            style={hueOf(number)}
          >
            <b>{number}</b>
            {(clearing || number < state.square) && (
              <span class={clearing ? "on-square leaving" : "on-square"}>
                <NumberDie
                  key={arriving ? moment : 0}
                  number={number}
                  look={arriving ? "arriving" : ""}
                  style={flight}
                />
              </span>
            )}
          </span>
        );
      })}
    </div>
  );
}

function CupPicture({ scene: { state, tumbling } }: Props): JSX.Element {
  const dice = diceInCup(state);
  return (
    <span class={tumbling ? "cup tipping" : "cup"} role="img" aria-label={`In the cup: ${dice.join(", ")}`}>
      <svg viewBox="0 0 100 110" aria-hidden="true">
        <path d="M8 14h84L80 102q-30 10-60 0z" fill="#b9392f" />
        <path d="M11 34q39 10 78 0l-1 9q-38 10-76 0z" fill="#ffc23d" />
        <ellipse cx="50" cy="14" rx="42" ry="10" fill="#4c1413" stroke="#e2685a" stroke-width="4" />
      </svg>
      <span>{dice.length > 1 ? `${dice[0]}–${dice.at(-1)}` : dice[0]}</span>
    </span>
  );
}

/** The cup, and the dice that last came out of it. */
export function Tray({ scene }: Props): JSX.Element {
  const { state, lastRoll, tumbling } = scene;
  const landed = tumbling ? null : lastRoll;
  const dice = diceInCup(landed?.before ?? state);
  const run = landed ? runOf(landed.before, landed.roll) : 0;
  const lookOf = (slot: number): string => {
    if (!landed) return "pouring";
    if (slot < run) return "placed";
    return slot === 0 ? "missed" : "unplaced";
  };
  return (
    <div class="tray">
      <CupPicture scene={scene} />
      <span
        class="tray-dice"
        role="img"
        aria-label={landed ? describeDice(dice, landed.roll) : "The dice are rolling"}
      >
        {dice.map((die, slot) => (
          <NumberDie
            key={`${lookOf(slot)}/${die}`}
            number={die}
            blank={!landed?.roll.includes(die)}
            look={lookOf(slot)}
            style={{ "--slot": slot }}
          />
        ))}
      </span>
    </div>
  );
}
