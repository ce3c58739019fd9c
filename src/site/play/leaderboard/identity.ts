import { computed, type ReadonlySignal, signal } from "@preact/signals";
import * as v from "valibot";
import { randomHex, secureRandom } from "../../../engine/dice.ts";
import { isNickname, newNickname } from "../../../room/nicknames.ts";
import { Slot } from "../../storage/slot.ts";

const schema = v.object({
  token: v.string(),
  nickname: v.pipe(v.string(), v.check(isNickname)),
  listed: v.boolean(),
});

/** This device on the leaderboard. The token is made here, and tells nobody anything about its owner. */
export type Identity = v.InferOutput<typeof schema>;

const slot = new Slot("leaderboard", schema);

export function anotherNickname(): string {
  return newNickname(secureRandom(crypto), true);
}

function readOrCreate(): Identity {
  const known = slot.read();
  if (known) return known;
  const created = { token: randomHex(secureRandom(crypto), 16), nickname: anotherNickname(), listed: true };
  slot.write(created);
  return created;
}

const latest = signal<Identity | undefined>(undefined);

/** Made on first use, so that pages with no ranked game store nothing. */
export const identity: ReadonlySignal<Identity> = computed(() => latest.value ?? readOrCreate());

slot.watch(() => {
  latest.value = slot.read() ?? identity.value;
});

export function changeIdentity(changes: Partial<Identity>): void {
  latest.value = { ...identity.value, ...changes };
  slot.write(latest.value);
}
