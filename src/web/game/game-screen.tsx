import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { describeRules } from "../../engine/rules.ts";
import { seatsInPlay } from "../../engine/seats.ts";
import type { GameId } from "../../games/catalogue.ts";
import { linkTo } from "../site/location.ts";
import { tallies } from "../storage/tallies.ts";
import { announce } from "../ui/announcer.tsx";
import { Button, IconButton } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";
import { Controls, SkipButton } from "./controls.tsx";
import { GameMenu } from "./game-menu.tsx";
import { LocalSession } from "./local-session.ts";
import { promptLine } from "./prompt-line.ts";
import type { Board } from "./scene.ts";
import { SetupDialog } from "./setup-dialog.tsx";
import { personInPlay } from "./stage.ts";
import { TableLayout } from "./table-layout.tsx";

/** A game's page: it opens straight into play. */
export function GameScreen({ gameId, board }: { gameId: GameId; board: Board }): JSX.Element {
  const session = useMemo(() => new LocalSession(gameId), [gameId]);
  const dialog = useSignal<"setup" | "menu" | null>(null);
  const open = (name: typeof dialog.value) => (): void => {
    dialog.value = name;
  };
  const stage = session.stage.value;
  const { table } = stage;
  const showing = stage.showing.value;
  const { scene } = showing;

  const cue = promptLine(table, showing, tallies.value);
  useEffect(() => {
    if (cue) announce(cue);
  }, [cue, scene.moment]);

  const watching = seatsInPlay(scene.next).length > 0 && !personInPlay(scene);

  return (
    <TableLayout
      title={table.game.title}
      subtitle={describeRules(table.game.rules, session.setup.rules).join(" · ")}
      board={board}
      history={table}
      scene={scene}
      cue={cue}
      aside={watching && <SkipButton stage={stage} />}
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
          { text: "Look back", press: () => location.assign(linkTo("replay", `?game=${gameId}`)) },
        ]}
      />
      {dialog.value === "setup" && (
        <SetupDialog
          gameId={gameId}
          current={session.setup}
          midGame={scene.lastRoll !== null && !scene.verdict}
          onStart={(setup) => session.start(setup)}
          onClose={open(null)}
        />
      )}
      {dialog.value === "menu" && <GameMenu table={table} moment={scene.moment} onClose={open(null)} />}
    </TableLayout>
  );
}
