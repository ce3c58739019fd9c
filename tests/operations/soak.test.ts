import { test } from "vitest";
import { findingsIn } from "../../soak/checks.ts";
import { soak } from "../../soak/soak.ts";

const seed = Number(process.env.SEED ?? 1);
const options = { timeout: 400_000, concurrent: true };

test("a short soak loses nothing, and each of its checks can fail", options, async ({ expect }) => {
  const { recoveries, evidence, findings } = await soak({ seed, rooms: 3, players: 6, faults: 4 });
  expect([findings, new Set(recoveries.map(({ fault }) => fault)).size]).toEqual([[], 4]);

  const [room] = evidence;
  const { log, shown, endings } = room;
  const after = (change) => findingsIn({ ...room, ...change }).join("\n");
  expect(after({ log: [...log, log.findLast(({ command }) => command?.type === "configure")] })).toContain(
    "stored twice",
  );
  expect(after({ log: log.filter(({ command }) => command?.type !== "roll") })).toContain("does not replay");
  expect(after({ shown: [{ ...shown[0], dice: "7 7" }] })).toContain("shown and later changed");
  expect(after({ hashes: { 1: "another" } })).toContain("not the one that was published");
  expect(after({ endings: [{ ...endings[0], state: null }] })).toContain("disagrees with the store");
});

test("the soak catches a server that acknowledges moves and drops them", options, async ({ expect }) => {
  const { findings } = await soak({ seed, rooms: 1, players: 6, faults: 0, broken: true });
  expect(findings).toContain('An acknowledged "choose" was lost.');
});
