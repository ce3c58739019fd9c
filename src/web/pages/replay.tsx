import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { checkRecordSize, type GameRecord, parseRecord } from "../../engine/record.ts";
import { GAME_IDS, parseGameId } from "../../games/catalogue.ts";
import type { History } from "../game/scene.ts";
import { historyOf } from "../replay/history.ts";
import { Stepper } from "../replay/stepper.tsx";
import { callApi } from "../site/api.ts";
import { linkTo, queryValue } from "../site/location.ts";
import { MessagePage } from "../site/message-page.tsx";
import { savedGameSlot } from "../storage/saved-games.ts";
import { Button } from "../ui/button.tsx";
import { FilePicker } from "../ui/file-picker.tsx";
import { messageOf } from "../ui/problem.tsx";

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

async function readRecord(file: File): Promise<GameRecord> {
  checkRecordSize(file.size);
  return parseRecord(new Uint8Array(await file.arrayBuffer()));
}

export default function ReplayPage(): JSX.Element {
  const opened = useSignal(useMemo(latestGame, []));
  const problem = useSignal("");

  async function open(
    name: string,
    read: () => Promise<GameRecord>,
    computers?: readonly (string | null)[],
  ): Promise<void> {
    problem.value = "";
    try {
      opened.value = { name, history: historyOf(await read(), computers) };
    } catch (error) {
      problem.value = `${name} did not open. ${messageOf(error)}`;
    }
  }

  useEffect(() => {
    const entry = queryValue("entry");
    if (entry)
      void open("A leaderboard game", () => callApi<GameRecord>(`entries/${encodeURIComponent(entry)}`), [
        null,
        "classic",
      ]);
  }, []);

  if (opened.value) {
    const { name, history } = opened.value;
    const close = (): void => {
      opened.value = undefined;
      requestAnimationFrame(() => document.querySelector<HTMLElement>(".file-picker input")?.focus());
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
    <MessagePage title="Step through a game">
      <p>
        Any game’s menu can download its record. Open one here to see each roll again. The file stays on this
        device.
      </p>
      <FilePicker
        accept=".json,.txt,application/json"
        onFile={(file) => void open(file.name, () => readRecord(file))}
      >
        Choose a record
      </FilePicker>
      <p class="problem" role="alert">
        {problem}
      </p>
    </MessagePage>
  );
}
