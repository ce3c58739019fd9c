import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { type Dice, fairDice, outcomesOf, randomFromWords } from "../engine/dice.ts";
import type { Game, GameState } from "../engine/game.ts";
import type { Move } from "../engine/move.ts";
import type { DiceProof, GameRecord } from "../engine/record.ts";
import { Refusal } from "../engine/refusal.ts";
import { replayGame } from "../engine/replay.ts";

export type ThrowValues = DiceProof["throws"][number];

export function hashOf(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}

/** The dice for throw number `step` (from 0). The same three inputs always give the same throw. */
export function derivedDice(secret: string, step: number, values: ThrowValues): Dice {
  let attempt = 0;
  return fairDice(
    randomFromWords(() => {
      const message = `${step}:${attempt++}:${[values].flat().join(",")}`;
      const digest = hmac(sha256, utf8ToBytes(secret), utf8ToBytes(message));
      return new DataView(digest.buffer, digest.byteOffset).getUint32(0);
    }),
  );
}

/** A throw in a form that compares equal however the record wrote it; undefined for other moves. */
export function throwKey(move: Move): string | undefined {
  if ("first" in move) return `first ${move.first}`;
  return "roll" in move ? move.roll.toSorted((a, b) => a - b).join(" ") : undefined;
}

/** A value that a device sent, and that the server acknowledged. */
export interface SentValue {
  readonly step: number;
  readonly value: string;
  /** It came with this device's own throw, rather than with a choice. */
  readonly threw: boolean;
}

/** What someone saw for themselves during a game, to hold the record against. */
export interface Witness {
  readonly hash?: string | undefined;
  readonly sent?: readonly SentValue[];
  readonly moves?: readonly Move[];
}

/** Something in a record that does not add up. */
export type DiceFault =
  | { readonly code: "wrong-secret" | "wrong-hash" | "other-rolls" | "cut-short" }
  | { readonly code: "value-left-out"; readonly step: number }
  | { readonly code: "wrong-throw"; readonly index: number; readonly move: Move; readonly due: Move }
  | { readonly code: "wrong-count"; readonly throws: number; readonly values: number };

function faultsInThrows(
  game: Game,
  record: GameRecord,
  secret: string,
  throws: DiceProof["throws"],
): DiceFault[] {
  const played: { move: Move; after: GameState }[] = [];
  const { opening, over } = replayGame(game, record, ({ move, state }) =>
    played.push({ move, after: state }),
  );
  // With the secret out, anyone could make a shorter game that adds up.
  const faults: DiceFault[] = over ? [] : [{ code: "cut-short" }];
  let step = 0;
  played.forEach(({ move }, index) => {
    if (throwKey(move) === undefined) return;
    const due = derivedDice(
      secret,
      step,
      throws[step++] ?? [],
    )(outcomesOf(game, played[index - 1]?.after ?? opening));
    if (throwKey(due) !== throwKey(move)) faults.push({ code: "wrong-throw", index, move, due });
  });
  return step === throws.length
    ? faults
    : [...faults, { code: "wrong-count", throws: step, values: throws.length }];
}

function faultsAgainst(
  { hash, sent = [], moves }: Witness,
  record: GameRecord,
  proof: DiceProof,
): DiceFault[] {
  const faults: DiceFault[] = [];
  if (hash !== undefined && hash !== proof.hash) faults.push({ code: "wrong-hash" });
  for (const { step, value, threw } of sent) {
    const used = proof.throws[step];
    // A choice's value counts only towards an automatic throw, and a game's last choice is followed by none.
    const honoured = threw ? used === value : typeof used !== "object" || used.includes(value);
    if (!honoured) faults.push({ code: "value-left-out", step });
  }
  const keysOf = (list: readonly Move[]): string =>
    JSON.stringify(list.flatMap((move) => throwKey(move) ?? []));
  if (moves && keysOf(moves) !== keysOf(record.moves)) faults.push({ code: "other-rolls" });
  return faults;
}

/** Works every throw of a finished, server-dealt game out again from its secret. */
export function findDiceFaults(game: Game, record: GameRecord, witness: Witness = {}): DiceFault[] {
  const { proof } = record;
  if (!proof)
    throw new Refusal(
      "bad-record",
      'This record has no "proof": only games dealt by a server can be checked.',
    );
  if (proof.secret === undefined)
    throw new Refusal("not-now", "This game is unfinished, so its secret has not been shown yet.");
  return [
    ...(hashOf(proof.secret) === proof.hash ? [] : [{ code: "wrong-secret" } as const]),
    ...faultsAgainst(witness, record, proof),
    ...faultsInThrows(game, record, proof.secret, proof.throws),
  ];
}
