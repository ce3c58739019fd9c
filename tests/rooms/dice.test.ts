import { createHash, createHmac } from "node:crypto";
import { expect, test } from "vitest";
import { checkDice } from "../../src/library.ts";
import { fileHolding, refusal, run, runJson } from "../support/command.ts";
import { outcomeOf, playOut, roomServer } from "../support/rooms.ts";

/** A finished game of one round: the host throws 4-6, and the pace throws the rest. */
async function finishedGame() {
  const site = await roomServer();
  const everyone = await site.game({ rules: { word: "A" }, settings: { pace: "all-decided" } });
  const [host, ana, ben] = everyone;
  await site.roll(host, 4, 6);
  const early = await host.record();
  expect(await outcomeOf(ana.checkDice())).toBe("not-now");
  await ana.choose("stand");
  await ben.choose("stand");
  await site.pass(1000, ...everyone);
  await playOut(everyone, () => site.pass(1000, ...everyone), { rolls: () => false });
  return { site, ana, early, record: await host.record() };
}

const withProof = (record, changes) => ({ ...record, proof: { ...record.proof, ...changes } });
const withOtherRoll = (record) => ({ ...record, moves: record.moves.with(0, { roll: [5, 5] }) });

test("the dice follow from the recipe in docs/fair-dice.md, with a secret that is shown only at the end", async () => {
  const { early, record } = await finishedGame();
  const { secret, hash, throws } = record.proof;
  expect(early.proof).toEqual({ hash, throws: throws.slice(0, 1) });
  expect(createHash("sha256").update(secret).digest("hex")).toBe(hash);
  const rolls = throws.map((values, step) => {
    const ticket = createHmac("sha256", secret).update(`${step}:0:${values}`).digest().readUInt32BE(0) % 36;
    return [1 + Math.floor(ticket / 6), 1 + (ticket % 6)];
  });
  expect(record.moves.flatMap(({ roll }) => (roll ? [roll] : []))).toEqual(rolls);
});

test("each kind of tampering is caught", async () => {
  const { site, ana, record } = await finishedGame();
  const { throws, hash } = record.proof;
  const faults = (...args) => checkDice(...args).faults.join("\n");
  expect(faults(record, { hash, sent: ana.receipts.sent, moves: record.moves })).toBe("");

  expect(faults(withOtherRoll(record))).toMatch(/^Move 1 is .* but the secret gives/);
  expect(faults(withProof(record, { secret: "00" }))).toContain("does not match its hash");
  expect(faults(withProof(record, { throws: [...throws, "00"] }))).toContain("but values for");
  expect(faults(withProof(record, { throws: throws.map(() => "01") }))).toContain("but the secret gives");
  expect(faults(record, { hash: "00" })).toContain("not the one that was published");
  expect(faults(record, { sent: [{ step: 0, value: "00", threw: true }] })).toContain("Throw 1 left out");
  expect(faults(record, { sent: [{ step: 1, value: "00", threw: false }] })).toContain("Throw 2 left out");
  expect(faults(record, { moves: withOtherRoll(record).moves })).toContain("not the ones that this device");
  expect(faults({ ...withProof(record, { throws: [throws[0]] }), moves: [record.moves[0]] })).toContain(
    "stops before",
  );

  // Receipts outlive a reload, and are what the check goes by.
  const doubter = await site.resume({ ...ana, code: ana.code, receipts: { hashes: { 1: "00" }, sent: [] } });
  expect([(await doubter.checkDice()).fair, (await (await site.resume(ana)).checkDice()).fair]).toEqual([
    false,
    true,
  ]);
});

test("the command verifies a record", async () => {
  const { early, record } = await finishedGame();
  const { hash, throws } = record.proof;
  const verify = (content, ...flags) => run(["verify", fileHolding(content), ...flags]);
  const [honest, altered, swapped, unfinished, unproved] = await Promise.all([
    runJson(["verify", fileHolding(record), "--hash", hash.toUpperCase()]),
    verify(withOtherRoll(record)),
    verify(record, "--hash", "00"),
    verify(early),
    verify({ ...record, proof: undefined }),
  ]);
  expect(honest).toEqual({ fair: true, throws: throws.length, faults: [], hash });
  expect(altered).toMatchObject({ status: 1, stdout: expect.stringContaining("Move 1 is") });
  expect(swapped.status).toBe(1);
  expect([unfinished, unproved]).toEqual([refusal("unfinished"), refusal("only games dealt by a server")]);
});
