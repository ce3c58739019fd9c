import "./review.css";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { type PlayerReview, problemOf, type ReviewedDecision, review } from "../../analysis/review.ts";
import { describeDecision } from "../../analysis/review-words.ts";
import type { Seat } from "../../engine/game.ts";
import type { GameRecord } from "../../engine/record.ts";
import { at } from "../../engine/seats.ts";
import { countOf } from "../../engine/text.ts";
import { findGame, parseGameId } from "../../games/catalogue.ts";
import { decimal, percent, signed } from "../../table/format.ts";
import { MAX_LOCAL_SEATS } from "../../table/local-table.ts";
import { linkTo } from "../site/location.ts";
import { Pending } from "../solver/pending.tsx";
import { prepare } from "../solver/prepare.ts";
import { savedGameSlot } from "../storage/saved-games.ts";
import { Button } from "../ui/button.tsx";
import { Select } from "../ui/pickers.tsx";
import { Sum } from "../ui/sum.tsx";
import { useOutcome } from "../ui/use-outcome.ts";
import { ChanceChart } from "./chance-chart.tsx";

export interface ReviewProps {
  readonly record: () => Promise<GameRecord>;
  readonly seat: Seat;
  /** A pupil sees their own review, and nobody else's. */
  readonly ownSeatOnly?: boolean;
  /** Who was a computer, if that is known. */
  readonly computers?: readonly (string | null)[];
}

function PointsSplit({
  player: { expected, luck = 0, cost = 0, winning },
  over,
}: {
  player: PlayerReview;
  over: boolean;
}): JSX.Element | null {
  if (expected === undefined) return null;
  const flawless = decimal(cost) === "0.0";
  return (
    <>
      <Sum
        terms={{
          Expected: decimal(expected),
          Luck: signed(luck),
          Choices: signed(-cost),
          [over ? "Total" : "On course for"]: decimal(expected + luck - cost, over ? 0 : 1),
        }}
      />
      <p>
        The best play averages {decimal(expected)} points. The dice {luck < 0 ? "took away" : "added"}{" "}
        {decimal(Math.abs(luck))}, and the choices{" "}
        {flawless ? "gave nothing away" : `gave up ${decimal(cost)}`}.
        {winning && !flawless && " Giving up points is no mistake when it is the best way to win."}
      </p>
    </>
  );
}

function ChanceSplit({ winning }: PlayerReview): JSX.Element | null {
  const change = (share: number): string => `${signed(100 * share, 0)}%`;
  if (!winning) return null;
  const { start, luck, cost, opponentCost, final } = winning;
  return (
    <Sum
      terms={{
        Start: percent(start),
        Luck: change(luck),
        Choices: change(-cost),
        "Rival’s choices": change(opponentCost),
        End: percent(final),
      }}
    />
  );
}

/** Opens the position before a decision as a practice game, with computers in the other seats. */
function tryAgain(
  { proof: _, ...record }: GameRecord,
  { move }: ReviewedDecision,
  seat: Seat,
  computers: ReviewProps["computers"],
): void {
  const gameId = parseGameId(record.game);
  savedGameSlot(gameId, "practice").write({
    record: { ...record, moves: record.moves.slice(0, move) },
    choices: [],
    computers: record.players.map((_name, other) =>
      other === seat ? null : (computers?.[other] ?? "classic"),
    ),
  });
  location.assign(linkTo(gameId, `?practice=${move}`));
}

export function Review({
  record: fetchRecord,
  seat: ownSeat,
  ownSeatOnly,
  computers,
}: ReviewProps): JSX.Element {
  const seat = useSignal(ownSeat);
  const outcome = useOutcome(async () => {
    const record = await fetchRecord();
    const problem = problemOf(record);
    if (problem) await prepare(problem);
    return { record, ...review(record) };
  }, []);
  if (!outcome.result) return <Pending outcome={outcome} />;

  const { record, players, chances, over } = outcome.result;
  const player = at(players, seat.value);
  const game = findGame(record.game);
  const standOff =
    record.game === "skunk" && record.rules.decisions !== "sealed" && record.rules.dice !== "individual";
  const canRetry = players.length <= MAX_LOCAL_SEATS && players.length === record.players.length;
  if (player.expected === undefined && !player.winning)
    return <p>This game is solved for two players only, so there is no exact review for more.</p>;
  return (
    <>
      {!ownSeatOnly && players.length > 1 && (
        <Select
          label="Whose game"
          options={Object.fromEntries(players.map(({ name }, index) => [index, name]))}
          value={seat.value}
          onChange={(index) => {
            seat.value = Number(index);
          }}
        />
      )}
      <PointsSplit player={player} over={over} />
      <h3>
        {player.accuracy === null
          ? "No decisions to judge"
          : `Accuracy ${percent(player.accuracy)}, over ${countOf(player.decisions, "decision")}`}
      </h3>
      {player.accuracy === null && (player.cost ?? 0) > 0 && (
        <p>When time ran out, the room made the choice. That can cost points, but never accuracy.</p>
      )}
      {player.accuracy === 1 && (
        <p>Every choice was the best one, or as good as. The rest was up to the dice.</p>
      )}
      {player.costliest.map((decision) => (
        <div key={decision.move} class="slip">
          <p>{describeDecision(game, decision)}</p>
          {canRetry && (
            <Button onPress={() => tryAgain(record, decision, seat.value, computers)}>Try it again</Button>
          )}
        </div>
      ))}
      {chances && (
        <ChanceChart
          player={player}
          chances={chances.map((chance) => (seat.value === 0 ? chance : 1 - chance))}
        />
      )}
      <ChanceSplit {...player} />
      {chances && standOff && (
        <p class="soft">
          With open decisions, a perfect opponent would punish whoever sits first, however sensibly. That
          shows in these chances, but it is no mistake: the decisions above are judged by points.
        </p>
      )}
    </>
  );
}
