// The list of games. Its exports are part of the library's.
import { pig } from "./pig/index.ts";
import { skipBo } from "./skip-bo/index.ts";
import { skunk } from "./skunk/index.ts";
import { skunk1953 } from "./skunk-1953/index.ts";

export * from "./pig/index.ts";
export * from "./skip-bo/index.ts";
export * from "./skunk/index.ts";
export * from "./skunk-1953/index.ts";

/** Every game by its id, in the order that pages show them. */
export const games = { skunk, "skip-bo": skipBo, "skunk-1953": skunk1953, pig } as const;
