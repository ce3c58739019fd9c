import "./lobby.css";
import type { JSX } from "preact";
import { hostRoom } from "../../client/enter-room.ts";
import { HostConnection } from "../../client/host-connection.ts";
import { Button } from "../../ui/button.tsx";
import { HAS_SERVER, linkTo, SITE_ROOT } from "../../ui/links.ts";
import { Problem, useAttempt } from "../../ui/problem.tsx";
import { NeedsServer } from "../shell/needs-server.tsx";
import { SitePage } from "../shell/site-page.tsx";
import { hostTicket } from "../storage/tickets.ts";
import { GameForm, useGameDraft } from "./game-form.tsx";
import { HostRoom } from "./host-room.tsx";
import { Returning } from "./returning.tsx";
import { useVisit } from "./use-room.ts";

function OpenRoomForm({
  news,
  onOpen,
}: {
  news: string;
  onOpen: (host: HostConnection) => void;
}): JSX.Element {
  const draft = useGameDraft();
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
          onPress={() => attempt.run(() => hostRoom(SITE_ROOT, draft.value).then(onOpen))}
        >
          Open the room
        </Button>
      </div>
    </SitePage>
  );
}

function Host(): JSX.Element {
  const { visit, enter, forget } = useVisit(hostTicket);
  if (visit.kind === "returning") return <Returning code={visit.code} onGiveUp={forget} />;
  if (visit.kind === "inside" && visit.connection instanceof HostConnection)
    return <HostRoom host={visit.connection} />;
  return <OpenRoomForm news={visit.kind === "outside" ? visit.news : ""} onOpen={enter} />;
}

export default function HostPage(): JSX.Element {
  return HAS_SERVER ? <Host /> : <NeedsServer />;
}
