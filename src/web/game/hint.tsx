import "./hint.css";
import type { JSX } from "preact";
import { type Advice, advise, problemAt } from "../../analysis/advice.ts";
import { chanceText } from "../../analysis/advice-words.ts";
import type { Action } from "../../engine/game.ts";
import { commentatorOf } from "../../table/commentary/commentary.ts";
import { decimal } from "../../table/format.ts";
import { prepare, solvingLine } from "../solver/prepare.ts";
import { useAnnouncement } from "../ui/announcer.tsx";
import { useOutcome } from "../ui/use-outcome.ts";
import type { Showing } from "./stage.ts";

function worthOf({ points, chances }: Advice, action: Action): string {
  return `${decimal(points[action])} pts${chances ? ` · ${chanceText(chances, action)} win` : ""}`;
}

/** What standing and sitting are each worth, over the buttons that do them. */
export function Hint({ showing: { scene, prompt } }: { showing: Showing }): JSX.Element {
  const problem = problemAt(scene.game, scene.state);
  const solved = useOutcome(async () => (problem ? Boolean(await prepare(problem)) : true), [problem?.rules]);
  const seats = prompt?.kind === "choice" ? prompt.seats : prompt?.kind === "secret" ? [prompt.seat] : [];
  const [seat] = seats;
  const advice = solved.result && seat !== undefined ? advise(scene, seat) : undefined;
  const sentence = advice
    ? `${seats.length > 1 ? `${scene.players[seat ?? 0]?.name}: ` : ""}${advice.sentence}`
    : "";
  useAnnouncement(sentence, scene.moment);
  const { verbs } = commentatorOf(scene.game);
  return (
    <div class="hint">
      <p>{sentence || solved.problem || solvingLine() || "A hint shows here when you have a choice."}</p>
      {advice &&
        (["stand", "sit"] as const).map((action) => (
          <span key={action} class={advice.best === action ? "best" : undefined}>
            <b>{verbs[action]}</b> {worthOf(advice, action)}
          </span>
        ))}
    </div>
  );
}
