import type { Roll } from "../../engine/game.ts";
import { PIPS } from "../pips.ts";
import { colours } from "./colours.ts";

interface DrawnDie {
  /** Lines of equal width. */
  readonly face: readonly string[];
  readonly paint: (text: string) => string;
}

/** Dice side by side, each in a box. */
export function drawDice(dice: readonly DrawnDie[]): string[] {
  const boxes = dice.map(({ face, paint }) => {
    const edge = "─".repeat((face[0]?.length ?? 0) + 2);
    return [`╭${edge}╮`, ...face.map((line) => `│ ${line} │`), `╰${edge}╯`].map((line) => paint(line));
  });
  return (boxes[0] ?? []).map((_, row) => `  ${boxes.map((box) => box[row]).join(" ")}`);
}

function faceOf(value: number): string[] {
  const pipAt = (cell: number): string => (PIPS[value]?.includes(cell) ? "●" : " ");
  return [0, 3, 6].map((row) => [row, row + 1, row + 2].map(pipAt).join(" "));
}

/** Ordinary dice with pips. A 1 is red and carries `mark`, of up to five characters. */
export function drawPips(roll: Roll, mark: string): string[] {
  const centred = mark.padStart((5 + mark.length) / 2).padEnd(5);
  const one = { face: faceOf(1).with(1, centred), paint: colours.red };
  return drawDice(roll.map((value) => (value === 1 ? one : { face: faceOf(value), paint: String })));
}
