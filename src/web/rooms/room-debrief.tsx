import type { JSX } from "preact";
import type { Debrief } from "../../classroom/debrief.ts";
import { type GameSummary, summarise } from "../../classroom/game-summary.ts";
import type { PlayedGame } from "../../room/messages.ts";
import { DebriefScreen } from "../debrief/debrief-screen.tsx";
import { MessagePage } from "../site/message-page.tsx";
import { Pending } from "../solver/pending.tsx";
import { Button } from "../ui/button.tsx";
import { useOutcome } from "../ui/use-outcome.ts";
import { earlierGames } from "./earlier-games.tsx";
import type { HostProps } from "./settings-dialog.tsx";
import { shownGame } from "./shown-names.ts";

/** How many finished games to look back through for one to compare with. */
const LOOK_BACK = 4;

interface RoomDebriefProps extends HostProps {
  readonly gameNumber: number;
}

function summaryOf({ record, seats }: PlayedGame): GameSummary {
  return summarise(record, {
    pupils: seats.map(({ id, name, person }) => (person ? { id: String(id), name } : null)),
  });
}

async function debriefOf({ host, view, gameNumber }: RoomDebriefProps): Promise<Debrief> {
  const played = await shownGame(host, gameNumber);
  const latest = summaryOf(played);
  for (const number of earlierGames({ ...view, gameNumber }).slice(0, LOOK_BACK)) {
    const earlier = await shownGame(host, number);
    if (earlier.record.game === "skunk") return { latest, previous: summaryOf(earlier) };
  }
  return { latest };
}

export function RoomDebrief({ onBack, ...room }: RoomDebriefProps & { onBack: () => void }): JSX.Element {
  const outcome = useOutcome(() => debriefOf(room), [room.view.settings.hideNames]);
  if (outcome.result) return <DebriefScreen debrief={outcome.result} onBack={onBack} />;
  return (
    <MessagePage title="Choice or chance?">
      <Pending outcome={outcome} />
      <Button onPress={onBack}>Back</Button>
    </MessagePage>
  );
}
