import type { JSX } from "preact";
import { MAIN_GAME } from "../../games/catalogue.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Tick } from "../../ui/fields.tsx";
import { HAS_SERVER, linkTo } from "../../ui/links.ts";
import { prefer, preferences } from "../storage/preferences.ts";
import { DiceCheckButton } from "./dice-check.tsx";
import { downloadRecord, GameMenu } from "./game-menu.tsx";
import { Results } from "./results.tsx";
import { ReviewDialog } from "./review/review-dialog.tsx";
import type { SavedGame } from "./saved-games.ts";
import type { Session } from "./session.ts";
import { SetupDialog } from "./setup-dialog.tsx";

export type GameDialog = "setup" | "menu" | "results" | "review" | "previous";

/** Shows nothing unless the server dealt this game. */
export function RankedDiceCheck({ saved, look }: { saved: SavedGame; look?: string }): JSX.Element | null {
  const { record, ranked } = saved;
  if (!ranked) return null;
  return (
    <DiceCheckButton
      look={look}
      check={async () => (await import("./ranked-client.ts")).checkRankedDice(record, ranked)}
    />
  );
}

interface SavedReviewProps {
  readonly saved: SavedGame;
  /** What opens this game on the replay page, if anything does. */
  readonly query: string | null;
  readonly onClose: () => void;
}

/** A finished game on this device: its review, its moves, its record and its dice check. */
function SavedReview({ saved, query, onClose }: SavedReviewProps): JSX.Element {
  const { record, computers } = saved;
  return (
    <ReviewDialog
      record={async () => record}
      seat={Math.max(0, computers.indexOf(null))}
      computers={computers}
      onClose={onClose}
    >
      {query && (
        <a class="button" href={linkTo("replay", query)}>
          Step through the game
        </a>
      )}
      <Button onPress={() => downloadRecord(record)}>Download its record</Button>
      <RankedDiceCheck saved={saved} look="" />
    </ReviewDialog>
  );
}

interface GameDialogsProps {
  readonly session: Session;
  readonly dialog: GameDialog | null;
  readonly open: (dialog: GameDialog | null) => () => void;
}

/** Whichever dialog is open on a game's page. */
export function GameDialogs({ session, dialog, open }: GameDialogsProps): JSX.Element {
  const { controller, save } = session.playing;
  const { source } = controller;
  const { game } = source;
  const { scene } = controller.showing.value;
  const practice = session.practiceFrom !== null;
  const previous = dialog === "menu" || dialog === "previous" ? session.previous() : undefined;
  return (
    <>
      {dialog === "setup" && (
        <SetupDialog
          game={game}
          current={session.setup}
          midGame={scene.lastRoll !== null && !scene.verdict}
          onStart={(setup) => session.start(setup)}
          onClose={open(null)}
        />
      )}
      {dialog === "menu" && (
        <GameMenu
          history={source}
          moment={scene.moment}
          record={async () => save().record}
          onClose={open(null)}
        >
          {previous && <Button onPress={open("previous")}>Previous game</Button>}
          <Button onPress={open("results")}>Your results</Button>
          {HAS_SERVER && game === MAIN_GAME && (
            <a class="button" href={linkTo("leaderboard")}>
              Leaderboard
            </a>
          )}
          <a class="button" href={linkTo("replay")}>
            Open a record
          </a>
          <Tick
            checked={preferences.value.hints}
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
        <SavedReview saved={save()} query={practice ? null : `?game=${game.id}`} onClose={open(null)} />
      )}
      {dialog === "previous" && previous && (
        <SavedReview saved={previous} query={`?game=${game.id}&previous`} onClose={open(null)} />
      )}
    </>
  );
}
