import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { describeRules } from "../../engine/rules.ts";
import { seatsInPlay } from "../../engine/seats.ts";
import type { GameId } from "../../games/catalogue.ts";
import { peopleAt } from "../../table/results.ts";
import { ReviewDialog } from "../review/review-dialog.tsx";
import { HAS_SERVER, linkTo } from "../site/location.ts";
import { solvingLine } from "../solver/prepare.ts";
import { identity } from "../storage/identity.ts";
import { prefer, preferences } from "../storage/preferences.ts";
import { tallies } from "../storage/tallies.ts";
import { useAnnouncement } from "../ui/announcer.tsx";
import { Button, IconButton } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Tick } from "../ui/fields.tsx";
import { Icon } from "../ui/icon.tsx";
import { lazy } from "../ui/lazy.tsx";
import { useChoice } from "../ui/use-choice.ts";
import { Controls, SkipButton } from "./controls.tsx";
import { DiceCheckButton } from "./dice-check.tsx";
import { GameMenu } from "./game-menu.tsx";
import { promptLine, resultsLine } from "./prompt-line.ts";
import { RankedTable } from "./ranked-table.ts";
import { Results } from "./results.tsx";
import type { Board } from "./scene.ts";
import { isRankable, Session } from "./session.ts";
import { SetupDialog } from "./setup-dialog.tsx";
import { personInPlay } from "./stage.ts";
import { TableLayout } from "./table-layout.tsx";

const Hint = lazy(() => import("./hint.tsx").then((loaded) => loaded.Hint));

function subtitleOf(session: Session): string {
  const { table } = session.stage.value;
  if (session.practiceFrom !== null) return "Practice";
  if (table instanceof RankedTable) return `Ranked: ${identity.value.nickname}`;
  return isRankable(table.save())
    ? "Unranked"
    : describeRules(table.game.rules, session.setup.rules).join(" · ");
}

function ServerLostDialog({ session }: { session: Session }): JSX.Element {
  const keepTrying = (): void => {
    session.serverLost.value = false;
  };
  return (
    <Dialog title="The server is not answering" onClose={keepTrying}>
      <div class="stack" data-first-focus>
        <p>
          You can finish this game with your device’s own dice. It will count in your results, but not on the
          leaderboard.
        </p>
        <Button look="primary" onPress={() => session.finishUnranked()}>
          Finish unranked
        </Button>
        <Button onPress={() => location.reload()}>Try again</Button>
      </div>
    </Dialog>
  );
}

/** A game's page: it opens straight into play. */
export function GameScreen({ gameId, board }: { gameId: GameId; board: Board }): JSX.Element {
  const session = useMemo(() => new Session(gameId, board), [gameId]);
  const [dialog, open] = useChoice<"setup" | "menu" | "results" | "review" | null>(null);
  const stage = session.stage.value;
  const { table } = stage;
  const showing = stage.showing.value;
  const { scene, prompt } = showing;
  const dealer = table instanceof RankedTable ? table.dealer : undefined;

  const { hints } = preferences.value;
  useLayoutEffect(() => {
    if (hints && table instanceof RankedTable && !table.match.over) session.finishUnranked();
  }, [hints, table]);

  const cue = prompt?.kind === "over" ? resultsLine(table, tallies.value) : promptLine(table, showing);
  useAnnouncement(cue, scene.moment);
  const watching = seatsInPlay(scene.next).length > 0 && !personInPlay(scene);

  return (
    <TableLayout
      title={table.game.title}
      subtitle={subtitleOf(session)}
      board={board}
      history={table}
      scene={scene}
      cue={cue || solvingLine()}
      hint={hints && <Hint showing={showing} />}
      aside={
        watching ? (
          <SkipButton stage={stage} />
        ) : (
          scene.verdict && dealer && <DiceCheckButton dealer={dealer} />
        )
      }
      tools={
        <>
          <Button look="quiet" onPress={open("setup")}>
            <Icon name="sliders" />
            House rules
          </Button>
          <IconButton icon="menu" label="Menu" onPress={open("menu")} />
        </>
      }
    >
      <Controls
        stage={stage}
        afterwards={[
          { text: "Play again", press: () => session.playAgain() },
          { text: "Review", press: open("review") },
        ]}
      />
      {dialog === "setup" && (
        <SetupDialog
          gameId={gameId}
          current={session.setup}
          midGame={scene.lastRoll !== null && !scene.verdict}
          onStart={(setup) => session.start(setup)}
          onClose={open(null)}
        />
      )}
      {dialog === "menu" && (
        <GameMenu
          history={table}
          moment={scene.moment}
          record={async () => (await dealer?.record().catch(() => undefined)) ?? table.record()}
          onClose={open(null)}
        >
          <Button onPress={open("results")}>Your results</Button>
          {HAS_SERVER && gameId === "skunk" && (
            <a class="button" href={linkTo("leaderboard")}>
              Leaderboard
            </a>
          )}
          <a class="button" href={linkTo("replay")}>
            Open a record
          </a>
          <Tick
            checked={hints}
            onChange={(on) => prefer({ hints: on })}
            help="See what each choice is worth. A game with hints is unranked."
          >
            Hints
          </Tick>
        </GameMenu>
      )}
      {dialog === "results" && (
        <Dialog title="Your results" onClose={open(null)}>
          <Results />
        </Dialog>
      )}
      {dialog === "review" && (
        <ReviewDialog
          record={async () => table.record()}
          seat={peopleAt(table)[0] ?? 0}
          computers={table.players.map(({ computer }) => computer)}
          onClose={open(null)}
        >
          {session.practiceFrom === null && (
            <a class="button" href={linkTo("replay", `?game=${gameId}`)}>
              Step through the game
            </a>
          )}
        </ReviewDialog>
      )}
      {session.serverLost.value && <ServerLostDialog session={session} />}
    </TableLayout>
  );
}
