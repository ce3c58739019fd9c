import "../../../ui/board/die.css";
import "./number-die.css";
import type { CSSProperties, JSX } from "preact";
import type { Roll } from "../../../engine/game.ts";
import { SQUARES } from "../rules.ts";

/** Each square and its die share a colour, a twelfth of the way round the wheel from the last. */
export function hueOf(number: number): CSSProperties {
  return { "--hue": (25 + ((number - 1) * 360) / SQUARES) % 360 };
}

interface NumberDieProps {
  readonly number: number;
  readonly blank?: boolean;
  readonly look?: string;
  readonly style?: CSSProperties;
}

export function NumberDie({ number, blank, look = "", style }: NumberDieProps): JSX.Element {
  return (
    <span class={`die numbered ${blank ? "blank" : ""} ${look}`} style={{ ...hueOf(number), ...style }}>
      <b>{blank ? "" : number}</b>
    </span>
  );
}

export function describeDice(dice: readonly number[], roll: Roll): string {
  return `Dice: ${dice.map((die) => (roll.includes(die) ? die : "blank")).join(", ")}`;
}

/** A roll of the cup, small enough to sit in a line of text. */
export function DiceRow({ dice, roll }: { dice: readonly number[]; roll: Roll }): JSX.Element {
  return (
    <span class="dice-row" role="img" aria-label={describeDice(dice, roll)}>
      {dice.map((die) => (
        <NumberDie key={die} number={die} blank={!roll.includes(die)} />
      ))}
    </span>
  );
}
