import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { checkRecordSize, parseRecord } from "../../engine/record.ts";
import { GAME_IDS, parseGameId } from "../../games/catalogue.ts";
import skunkArt from "../art/skunk.svg";
import type { History } from "../game/scene.ts";
import { historyOf } from "../replay/history.ts";
import { Stepper } from "../replay/stepper.tsx";
import { linkTo, queryValue } from "../site/location.ts";
import { SitePage } from "../site/site-page.tsx";
import { savedGameSlot } from "../storage/saved-games.ts";
import { Button } from "../ui/button.tsx";
import { FilePicker } from "../ui/file-picker.tsx";

interface Opened {
  readonly name: string;
  readonly history: History;
}

/** `?game=skunk` opens this device's latest game of Skunk. */
function latestGame(): Opened | undefined {
  const gameId = GAME_IDS.find((id) => id === queryValue("game"));
  const history =
    gameId && savedGameSlot(gameId).open(({ record, computers }) => historyOf(record, computers));
  return history && { name: "Your latest game", history };
}

export default function ReplayPage(): JSX.Element {
  const opened = useSignal(useMemo(latestGame, []));
  const problem = useSignal("");

  async function open(file: File): Promise<void> {
    problem.value = "";
    try {
      checkRecordSize(file.size);
      const record = parseRecord(new Uint8Array(await file.arrayBuffer()));
      opened.value = { name: file.name, history: historyOf(record) };
    } catch (error) {
      problem.value = `${file.name} did not open. ${error instanceof Error ? error.message : ""}`;
    }
  }

  if (opened.value) {
    const { name, history } = opened.value;
    const close = (): void => {
      opened.value = undefined;
    };
    const tools = (
      <>
        <Button look="quiet" onPress={close}>
          Open another
        </Button>
        <a class="button quiet" href={linkTo(parseGameId(history.game.id))}>
          Play
        </a>
      </>
    );
    return <Stepper history={history} subtitle={name} tools={tools} />;
  }
  return (
    <SitePage>
      <div class="message-page">
        <img src={skunkArt} alt="" width="190" height="172" />
        <h1>Step through a game</h1>
        <p>
          Any game’s menu can download its record. Open one here to see each roll again. The file stays on
          this device.
        </p>
        <FilePicker accept=".json,.txt,application/json" onFile={(file) => void open(file)}>
          Choose a record
        </FilePicker>
        <p class="problem" role="alert">
          {problem}
        </p>
      </div>
    </SitePage>
  );
}
