import "./lobby.css";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { namesToList, withRoom } from "../../classroom/room-games.ts";
import { NO_CLASS } from "../../classroom/school-class.ts";
import { hostRoom } from "../../client/enter-room.ts";
import { MAIN_GAME } from "../../games/catalogue.ts";
import { Button } from "../../ui/button.tsx";
import { bind, Tick } from "../../ui/fields.tsx";
import { HAS_SERVER, linkTo, SITE_ROOT } from "../../ui/links.ts";
import { Notices, notify } from "../../ui/notices.tsx";
import { Problem, useAttempt } from "../../ui/problem.tsx";
import { NeedsServer } from "../shell/needs-server.tsx";
import { SitePage } from "../shell/site-page.tsx";
import { useClassDraft } from "../teach/classes/class-draft.ts";
import { ClassPicker } from "../teach/classes/class-picker.tsx";
import { saveClass } from "../teach/classes/stored-classes.ts";
import { KeepClassGames } from "./class-games.ts";
import { GameForm, usualDraft } from "./game-form.tsx";
import { HostRoom } from "./host-room.tsx";
import type { EntranceProps } from "./room-visit.tsx";
import { RoomVisit } from "./room-visit.tsx";

const LIST_NOT_SENT = "The class list could not be sent, so some pupils will have to type their names.";

function OpenRoomForm({ news, keptRooms, onEnter }: EntranceProps): JSX.Element {
  const draft = useSignal(usualDraft(MAIN_GAME.id));
  const attempt = useAttempt();
  const classDraft = useClassDraft(NO_CLASS.id);
  const sendsList = useSignal(false);
  const { problem } = classDraft.list.value;

  async function open(): Promise<void> {
    const picked = classDraft.save();
    const host = await hostRoom(SITE_ROOT, draft.value);
    if (picked.id !== NO_CLASS.id) saveClass(withRoom(picked, host.code));
    if (sendsList.value) await host.listNames(namesToList(picked)).catch(() => notify(LIST_NOT_SENT));
    onEnter(host, picked.name);
  }

  return (
    <SitePage>
      {keptRooms}
      <div class="host-form card stack">
        <h1>Host a game</h1>
        <p>
          This screen shows the dice. Everyone else joins from their own phone, tablet or laptop, with no
          account. No devices? Use <a href={linkTo("class")}>the projector game</a>.
        </p>
        {news && <p role="status">{news}</p>}
        <GameForm draft={draft} />
        <details class="fold" open={classDraft.classes.length > 0 || undefined}>
          <summary>For a class</summary>
          <div class="stack">
            <ClassPicker draft={classDraft}>
              <Tick
                checked={sendsList.value}
                onChange={bind(sendsList).onChange}
                help="This sends the names ticked below to the server. Anyone with the room’s code can read them, and they stay there until you delete the room or it expires."
              >
                Let pupils tap their name
              </Tick>
            </ClassPicker>
          </div>
        </details>
        <Problem of={attempt} />
        <div class="stack class-start">
          <Button
            look="primary large"
            disabled={attempt.busy.value || problem !== undefined}
            onPress={() => attempt.run(open)}
          >
            Open the room
          </Button>
        </div>
      </div>
      <Notices />
    </SitePage>
  );
}

export default function HostPage(): JSX.Element {
  if (!HAS_SERVER) return <NeedsServer />;
  return (
    <RoomVisit as="host" Entrance={OpenRoomForm}>
      <HostRoom />
      <KeepClassGames />
    </RoomVisit>
  );
}
