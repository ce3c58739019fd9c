import "./lobby.css";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { hostRoom } from "../../client/enter-room.ts";
import { MAIN_GAME } from "../../games/catalogue.ts";
import { Button } from "../../ui/button.tsx";
import { HAS_SERVER, linkTo, SITE_ROOT } from "../../ui/links.ts";
import { Problem, useAttempt } from "../../ui/problem.tsx";
import { NeedsServer } from "../shell/needs-server.tsx";
import { SitePage } from "../shell/site-page.tsx";
import { hostTicket } from "../storage/tickets.ts";
import { GameForm, usualDraft } from "./game-form.tsx";
import { HostRoom } from "./host-room.tsx";
import type { EntranceProps } from "./room-visit.tsx";
import { RoomVisit } from "./room-visit.tsx";

function OpenRoomForm({ news, onEnter }: EntranceProps): JSX.Element {
  const draft = useSignal(usualDraft(MAIN_GAME.id));
  const attempt = useAttempt();
  return (
    <SitePage>
      <div class="host-form card stack">
        <h1>Host a game</h1>
        <p>
          This screen shows the dice. Everyone else joins from their own phone, tablet or laptop, with no
          account. No devices? Use <a href={linkTo("class")}>the projector game</a>.
        </p>
        {news && <p role="status">{news}</p>}
        <GameForm draft={draft} />
        <Problem of={attempt} />
        <Button
          look="primary large"
          disabled={attempt.busy.value}
          onPress={() => attempt.run(() => hostRoom(SITE_ROOT, draft.value).then(onEnter))}
        >
          Open the room
        </Button>
      </div>
    </SitePage>
  );
}

export default function HostPage(): JSX.Element {
  if (!HAS_SERVER) return <NeedsServer />;
  return (
    <RoomVisit slot={hostTicket} Entrance={OpenRoomForm}>
      <HostRoom />
    </RoomVisit>
  );
}
