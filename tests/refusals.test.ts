import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseSync, Visitor } from "vite";
import { expect, test } from "vitest";
import { fill } from "../src/engine/message.ts";
import { Match, Refusal, replay, skunk } from "../src/index.ts";

function refusalFrom(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
}

test("a refusal carries its template and figures, and braces in a name stay text", () => {
  const match = new Match(skunk, { players: ["{seat} $&", "Bo"] });
  match.play({ roll: [2, 3] });
  match.play({ sit: [0] });
  expect(refusalFrom(() => match.play({ sit: [0] }))).toMatchObject({
    code: "not-standing",
    message: 'Seat 0 ("{seat} $&") has already sat, or is not on turn.',
    template: "Seat {seat} ({name}) has already sat, or is not on turn.",
    figures: { seat: 0, name: '"{seat} $&"' },
  });
});

test("a refusal made from a code and a message alone keeps that message", () => {
  const message = 'Try {this}, {constructor} or {"first":0}.';
  const refusal = new Refusal("bad-move", message);
  expect([refusal.code, refusal.message, refusal.figures]).toEqual(["bad-move", message, {}]);
});

test("a record's refusal holds the move's own refusal as a figure", () => {
  const moves = [{ roll: [2, 3] }, { sit: [7] }];
  const refusal = refusalFrom(() => replay({ format: 1, game: "skunk", rules: {}, players: ["A"], moves }));
  expect(refusal.message).toBe("Move 2 (moves[1]): There is no seat 7: seats run from 0 to 0.");
  expect(refusal.figures).toMatchObject({ move: 2, index: 1, reason: { figures: { last: 0 } } });
});

test("numbers are grouped on request, and lists have no comma before the last item", () => {
  const figures = { n: 12345, list: ["a", "b", "c"] };
  expect(fill("{n} {n, number}; {list}; {list, or}", figures)).toBe("12345 12,345; a, b and c; a, b or c");
});

/** The errors of the command, and of the server's start-up, are for an operator and stay in English. */
const ENGLISH_ONLY = /^src\/(cli\/|server\/(store\/|listen|client-address|addresses))/;

const isGlued = (node) =>
  node.type === "ConditionalExpression"
    ? isGlued(node.consequent) || isGlued(node.alternate)
    : node.type === "LogicalExpression"
      ? isGlued(node.left) || isGlued(node.right)
      : node.type === "BinaryExpression" || node.expressions?.length > 0;

/** The refusals that glue their message together, or that lack a figure for one of its placeholders. */
function faultyRefusals(path, source) {
  const faulty = [];
  const visit = (call) => {
    if (!/^(Refusal|refusal|refuse\w*|badGame)$/.test(call.callee.name)) return;
    const last = call.arguments.at(-1);
    const names = last?.type === "Literal" ? [] : last?.properties?.map(({ key }) => key?.name);
    // A helper that takes only a template may add figures of its own.
    const known = /^[Rr]efusal$/.test(call.callee.name) && /^[a-z-]+$/.test(call.arguments[0]?.value);
    const template = known && names?.every(Boolean) ? String(call.arguments[1]?.value) : "";
    const lacking = [...template.matchAll(/\{(\w+)[,}]/g)].some(([, name]) => !names.includes(name));
    if (lacking || call.arguments.some(isGlued))
      faulty.push(`${path}: ${source.slice(call.start, call.end)}`);
  };
  new Visitor({ NewExpression: visit, CallExpression: visit }).visit(parseSync(path, source).program);
  return faulty;
}

test("every refusal in the source is one whole template, with a figure for each placeholder", () => {
  const paths = readdirSync("src", { recursive: true })
    .map((name) => join("src", name))
    .filter((path) => /(?<!\.test)\.tsx?$/.test(path) && !ENGLISH_ONLY.test(path));
  expect(paths).toContain("src/engine/match.ts");
  expect(paths.flatMap((path) => faultyRefusals(path, readFileSync(path, "utf8")))).toEqual([]);
});

test.each([
  ['new Refusal("bad-seat", `No seat $', "{seat}.`)"].join(""),
  'refusal("bad-seat", known ? "No." : "No seat " + seat)',
  'new Refusal("bad-seat", "No seat {seat}.", { set })',
  'new Refusal("bad-seat", "No seat {seat}.")',
])("the check catches %s", (source) => {
  expect(faultyRefusals("a.ts", source)).toEqual([`a.ts: ${source}`]);
});
