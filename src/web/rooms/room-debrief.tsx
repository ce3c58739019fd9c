import type { JSX } from "preact";
import type { Debrief } from "../../classroom/debrief.ts";
import { type GameSummary, summarise } from "../../classroom/game-summary.ts";
import type { GameRecord } from "../../engine/record.ts";
import { replay } from "../../games/replay.ts";
import { DebriefScreen } from "../debrief/debrief-screen.tsx";
import { MessagePage } from "../site/message-page.tsx";
import { Pending } from "../solver/pending.tsx";
import { Button } from "../ui/button.tsx";
import { useOutcome } from "../ui/use-outcome.ts";
import type { HostProps } from "./settings-dialog.tsx";

/** How far back to look for a finished game of Skunk, past any that were abandoned. */
const LOOK_BACK = 4;

async function debriefOf({ host, view }: HostProps): Promise<Debrief> {
  const ignore = view.players?.filter(({ computer, guest }) => computer && !guest).map(({ name }) => name);
  const summaryOf = (record: GameRecord): GameSummary =>
    summarise(record, {
      pupils: replay(record).players.map((name, seat) =>
        ignore?.includes(name)
          ? null
          : { id: name, name: view.settings.hideNames ? `Player ${seat + 1}` : name },
      ),
    });
  const latest = summaryOf(await host.record(view.gameNumber));
  let previous: GameSummary | undefined;
  for (
    let number = view.gameNumber - 1;
    !previous && number >= Math.max(1, view.gameNumber - LOOK_BACK);
    number--
  ) {
    const record = await host.record(number);
    if (record.game === "skunk" && replay(record).over) previous = summaryOf(record);
  }
  return { latest, previous };
}

export function RoomDebrief({ onBack, ...room }: HostProps & { onBack: () => void }): JSX.Element {
  const outcome = useOutcome(() => debriefOf(room), []);
  if (outcome.result) return <DebriefScreen debrief={outcome.result} onBack={onBack} />;
  return (
    <MessagePage title="Choice or chance?">
      <Pending outcome={outcome} />
      <Button onPress={onBack}>Back</Button>
    </MessagePage>
  );
}
