import type { JSX } from "preact";
import type { Debrief } from "../../classroom/debrief.ts";
import { type GameSummary, summarise } from "../../classroom/game-summary.ts";
import { hasLesson } from "../../classroom/lesson-game.ts";
import { roomDebrief } from "../../classroom/room-games.ts";
import type { PlayedGame } from "../../room/messages.ts";
import { Button } from "../../ui/button.tsx";
import { useOutcome } from "../../ui/use-outcome.ts";
import { MessagePage } from "../shell/message-page.tsx";
import { Pending } from "../solver/pending.tsx";
import { DebriefScreen } from "../teach/debrief/debrief-screen.tsx";
import { keepGames } from "./class-games.ts";
import { earlierGames } from "./earlier-games.tsx";
import type { CurrentRoom } from "./room-context.ts";
import { useRoom } from "./room-context.ts";
import { shownGame } from "./shown-names.ts";

/** How many finished games to look back through for one to compare with. */
const LOOK_BACK = 4;

function summaryOf({ record, seats }: PlayedGame): GameSummary {
  return summarise(record, {
    pupils: seats.map(({ id, name, person }) => (person ? { id: String(id), name } : null)),
  });
}

async function debriefOf({ connection, view }: CurrentRoom, gameNumber: number): Promise<Debrief> {
  const played = await shownGame(connection, gameNumber);
  const owner = await keepGames(connection);
  const naming = { shown: played.seats, hideOthers: view.settings.hideNames || view.settings.nicknames };
  const ofClass = owner && roomDebrief(owner, { code: view.code, number: gameNumber }, naming);
  if (ofClass) return ofClass;
  const latest = summaryOf(played);
  for (const number of earlierGames({ ...view, gameNumber }).slice(0, LOOK_BACK)) {
    const earlier = await shownGame(connection, number);
    if (hasLesson(earlier.record.game)) return { latest, previous: summaryOf(earlier) };
  }
  return { latest };
}

export function RoomDebrief({ gameNumber, onBack }: { gameNumber: number; onBack: () => void }): JSX.Element {
  const room = useRoom();
  const outcome = useOutcome(() => debriefOf(room, gameNumber), [room.view.settings.hideNames]);
  if (outcome.result) return <DebriefScreen debrief={outcome.result} onBack={onBack} />;
  return (
    <MessagePage title="Choice or chance?">
      <Pending outcome={outcome} />
      <Button onPress={onBack}>Back</Button>
    </MessagePage>
  );
}
