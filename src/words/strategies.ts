import { parsePlan } from "../analysis/strategies/plan.ts";
import { countOf } from "../engine/text.ts";

const NAMED: Readonly<Record<string, string>> = {
  "break-even": "Break-even score",
  classic: "Classic computer",
  perfect: "Expert computer",
  random: "Flip a coin",
};

/** A strategy's name as a pupil would say it. */
export function describeStrategy(text: string): string {
  const plan = parsePlan(text);
  if (plan) {
    const { targets, total, lead } = plan;
    return [
      `Sit at ${targets.join("/")}`,
      ...(total ? [`−1 per ${total} banked`] : []),
      ...(lead ? [`−1 per ${lead} ahead`] : []),
    ].join(", ");
  }
  const [, rolls] = /^rolls:(\d+)$/.exec(text) ?? [];
  return rolls ? `Sit after ${countOf(Number(rolls), "roll")}` : (NAMED[text] ?? text);
}

/** If it does, its average depends on who else plays, and so has no one exact value. */
export function watchesRivals(text: string): boolean {
  return text === "classic" || text === "perfect" || parsePlan(text)?.lead !== undefined;
}
