import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { type Random, randomFromWords } from "./dice.ts";

/** The same seed always gives the same numbers: for simulations and tests, never for real games. */
export function seededRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds start out alike; a jump sets them apart.
  generator.jump();
  return randomFromWords(() => generator.next() >>> 0);
}
