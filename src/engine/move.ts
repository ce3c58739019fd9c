import * as v from "valibot";
import type { Roll, Seat } from "./game.ts";
import { quote, Refusal } from "./refusal.ts";
import { listOf } from "./text.ts";

/** A move that nobody chooses: a roll, or the lot for who starts. */
export type ChanceMove = { readonly roll: Roll } | { readonly first: Seat };
export type Move = ChanceMove | { readonly sit: readonly Seat[] };

interface MoveShape {
  readonly schema: v.GenericSchema<unknown, Move>;
  readonly example: Move;
}

// Only shapes are checked here. Which numbers are legal depends on the game and the moment.
const SHAPES: Readonly<Record<string, MoveShape>> = {
  roll: { schema: v.strictObject({ roll: v.array(v.number()) }), example: { roll: [4, 6] } },
  sit: { schema: v.strictObject({ sit: v.array(v.number()) }), example: { sit: [0, 2] } },
  first: { schema: v.strictObject({ first: v.number() }), example: { first: 1 } },
};

/** A checked copy of a move from outside. */
export function parseMove(value: unknown): Move {
  const keys = typeof value === "object" && value !== null ? Object.keys(value) : [];
  const shape = Object.entries(SHAPES).find(([kind]) => keys.includes(kind))?.[1];
  if (!shape) {
    const kinds = listOf(Object.keys(SHAPES).map(quote), "or");
    throw new Refusal("bad-move", `${quote(value)} is not a known move. A move is ${kinds}.`);
  }
  const result = v.safeParse(shape.schema, value, { abortEarly: true });
  if (result.success) return result.output;
  throw new Refusal("bad-move", `${quote(value)} is not written like ${quote(shape.example)}.`);
}
