import "./leaderboard.css";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { countOf } from "../../../engine/text.ts";
import { MAIN_GAME } from "../../../games/catalogue.ts";
import type { BoardEntry, BoardName, Leaderboard } from "../../../room/leaderboard.ts";
import { Button } from "../../../ui/button.tsx";
import { ConfirmButton } from "../../../ui/confirm-button.tsx";
import { bind, Options, Tick } from "../../../ui/fields.tsx";
import { HAS_SERVER, linkTo } from "../../../ui/links.ts";
import { Problem, useAttempt } from "../../../ui/problem.tsx";
import { useOutcome } from "../../../ui/use-outcome.ts";
import { ordinal } from "../../../words/numbers.ts";
import { callApi } from "../../shell/api.ts";
import { NeedsServer } from "../../shell/needs-server.tsx";
import { SitePage } from "../../shell/site-page.tsx";
import { anotherNickname, changeIdentity, identity } from "./identity.ts";

const BOARDS: Readonly<Record<BoardName, string>> = { today: "Today", week: "This week", all: "All time" };

function Row({ entry, own }: { entry: BoardEntry; own: boolean }): JSX.Element {
  return (
    <tr aria-current={own ? "true" : undefined}>
      <td>
        <span class="rank" data-rank={entry.rank}>
          {entry.rank}
        </span>
      </td>
      <th scope="row">
        {entry.nickname} {own && "(you)"}
      </th>
      <td class="number best">{entry.total}</td>
      <td class="number">
        <a href={linkTo("replay", `?entry=${entry.id}`)} aria-label={`Replay ${entry.nickname}’s game`}>
          Replay
        </a>
      </td>
    </tr>
  );
}

function Board({ board: { entries, you } }: { board: Leaderboard }): JSX.Element {
  if (entries.length === 0) return <p>Nobody is on this board yet. Finish a game and you will be first!</p>;
  const rows = you && !entries.some(({ id }) => id === you.id) ? [...entries, you] : entries;
  return (
    <table class="data-table leaders">
      <thead>
        <tr>
          <th scope="col">Rank</th>
          <th scope="col">Player</th>
          <th scope="col" class="number">
            Best
          </th>
          <th scope="col" class="number">
            Game
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map((entry) => (
          <Row key={entry.id} entry={entry} own={entry.id === you?.id} />
        ))}
      </tbody>
    </table>
  );
}

function Leaders(): JSX.Element {
  const name = useSignal<BoardName>("today");
  const attempt = useAttempt();
  const { token, nickname, listed } = identity.value;
  const {
    result: shown,
    problem,
    retry,
  } = useOutcome(() => callApi<Leaderboard>(`leaderboard/${name.value}`, { token }), [name.value, nickname]);

  async function pickAnother(): Promise<void> {
    const picked = anotherNickname();
    await callApi("player", { method: "PUT", token, body: { nickname: picked } });
    changeIdentity({ nickname: picked });
  }

  return (
    <SitePage>
      <div class="leaderboard">
        <div class="card stack">
          <h1>Leaderboard</h1>
          <p class="soft">
            Each player’s best total in standard Skunk against the classic computer. The server throws every
            die. Days change at midnight UTC.
          </p>
          <Options label="Board" options={BOARDS} {...bind(name)} />
          {shown ? <Board board={shown} /> : <p role="status">{problem ?? "Loading…"}</p>}
          {problem && <Button onPress={retry}>Try again</Button>}
        </div>
        <div class="card stack">
          <h2 aria-live="polite">You are {nickname}</h2>
          {shown && (
            <p>
              {shown.you
                ? `You are ${ordinal(shown.you.rank)} of ${countOf(shown.players, "player")}, with ${shown.you.total}.`
                : "You are not on this board."}
            </p>
          )}
          <a class="button primary" href={linkTo(MAIN_GAME.id)}>
            Play Skunk
          </a>
          <Button onPress={() => attempt.run(pickAnother)}>Pick another nickname</Button>
          <ConfirmButton
            text="Delete my entries"
            sure="Yes, delete them all"
            onConfirm={() => attempt.run(() => callApi("player", { method: "DELETE", token }).then(retry))}
          />
          <Tick
            checked={!listed}
            onChange={(off) => changeIdentity({ listed: !off })}
            help="From then on your games use this device’s dice, and the server never hears of them. Earlier entries stay until you press Delete my entries."
          >
            Stay off the leaderboard
          </Tick>
          <Problem of={attempt} />
        </div>
      </div>
    </SitePage>
  );
}

export default function LeaderboardPage(): JSX.Element {
  return HAS_SERVER ? <Leaders /> : <NeedsServer />;
}
