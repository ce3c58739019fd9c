import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { type GameRecord, makeRecord } from "../../engine/record.ts";
import { parseGameId } from "../../games/catalogue.ts";
import { commentatorOf } from "../../table/commentary/commentary.ts";
import type { Table } from "../../table/table.ts";
import { linkTo } from "../site/location.ts";
import { rulesPageOf } from "../site/pages.ts";
import { prefer, preferences } from "../storage/preferences.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { download, fileStamp } from "../ui/download.ts";
import { Tick } from "../ui/fields.tsx";
import { GameLog } from "./game-log.tsx";
import { Results } from "./results.tsx";
import { playSound } from "./sound.ts";

export function downloadRecord(record: GameRecord): void {
  download(`${record.game}-${fileStamp()}.json`, "application/json", makeRecord(record));
}

interface GameMenuProps {
  readonly table: Table;
  readonly moment: number;
  readonly onClose: () => void;
}

export function GameMenu({ table, moment, onClose }: GameMenuProps): JSX.Element {
  const view = useSignal<"Menu" | "Log" | "Your results">("Menu");
  const { verbs } = commentatorOf(table.game);
  const { sound, shortcuts } = preferences.value;
  return (
    <Dialog key={view.value} title={view.value} onClose={onClose}>
      {view.value === "Log" && <GameLog history={table} moment={moment} />}
      {view.value === "Your results" && <Results />}
      {view.value === "Menu" && (
        <div class="stack">
          <a class="button" href={linkTo(rulesPageOf(parseGameId(table.game.id)))}>
            How to play
          </a>
          {(["Log", "Your results"] as const).map((name) => (
            <Button
              key={name}
              onPress={() => {
                view.value = name;
              }}
            >
              {name}
            </Button>
          ))}
          <Button onPress={() => downloadRecord(table.record())}>Download this game’s record</Button>
          <a class="button" href={linkTo("replay")}>
            Open a record
          </a>
          <Tick
            checked={sound}
            onChange={(on) => {
              prefer({ sound: on });
              playSound("good");
            }}
          >
            Sound
          </Tick>
          <Tick
            checked={shortcuts}
            onChange={(on) => prefer({ shortcuts: on })}
            help={`R to roll, S to ${verbs.sit.toLowerCase()}, K to skip the computer’s play.`}
          >
            Keyboard shortcuts
          </Tick>
        </div>
      )}
    </Dialog>
  );
}
