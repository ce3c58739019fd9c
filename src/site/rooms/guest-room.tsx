import "../../ui/board/backdrops.css";
import "./lobby.css";
import type { JSX } from "preact";
import { hasLesson } from "../../classroom/lesson-game.ts";
import type { RoomConnection } from "../../client/connection.ts";
import type { RoomView } from "../../client/room-view.ts";
import { findGame } from "../../games/catalogue.ts";
import { Figure } from "../../ui/board/figure.tsx";
import { Button } from "../../ui/button.tsx";
import { ConfirmButton } from "../../ui/confirm-button.tsx";
import { Notices, notifyOfFailure } from "../../ui/notices.tsx";
import { useChoice } from "../../ui/use-choice.ts";
import { commentatorOf } from "../../words/commentary.ts";
import { describeRules } from "../../words/rules.ts";
import { type Control, Controls } from "../play/controls.tsx";
import { ReviewDialog } from "../play/review/review-dialog.tsx";
import { SitePage } from "../shell/site-page.tsx";
import { MyStrategy } from "./my-strategy.tsx";
import { interruption } from "./room-cue.ts";
import { RoomGame } from "./room-game.tsx";
import { shownGame } from "./shown-names.ts";
import { useRoomController, useView } from "./use-room.ts";

interface GuestProps {
  readonly connection: RoomConnection;
  readonly view: RoomView;
}

function LeaveButton({ connection, view }: GuestProps): JSX.Element {
  const leave = (): void => {
    if (view.you) connection.leave().catch(notifyOfFailure);
    else connection.close();
  };
  return <ConfirmButton text="Leave the room" sure="Yes, leave for good" onConfirm={leave} />;
}

function GuestLobby({ connection, view }: GuestProps): JSX.Element {
  const game = findGame(view.game);
  const [building, setBuilding] = useChoice(false);
  return (
    <SitePage>
      <div class="waiting-room stack">
        <div class="waiting-card woods">
          <h1>
            {view.you ? (
              <>
                You’re in, <bdi>{connection.view.you?.name}</bdi>!
              </>
            ) : (
              "You’re watching"
            )}
          </h1>
          {view.you && view.settings.hideNames && (
            <p>
              On the big screen you are <b>{view.you.name}</b>.
            </p>
          )}
          <p role="status">{interruption(connection, view) || "The host will start the game soon."}</p>
          <Figure seat={view.seat ?? 0} pose={view.you ? "standing" : "sitting"} />
        </div>
        <p>
          <b>{game.title}</b> in room {view.code}. {commentatorOf(game).tip}
        </p>
        <p class="soft">{describeRules(game.rules, view.rules).join(" · ")}</p>
        {view.you && hasLesson(view.game) && <Button onPress={setBuilding(true)}>My strategy</Button>}
        <LeaveButton connection={connection} view={view} />
        {building && <MyStrategy connection={connection} view={view} onClose={setBuilding(false)} />}
        <Notices />
      </div>
    </SitePage>
  );
}

function GuestGame({ connection, view }: GuestProps): JSX.Element {
  const controller = useRoomController(connection);
  const [dialog, open] = useChoice<"review" | "strategy" | null>(null);
  const { seat } = view;
  const review: Control = { text: "Review", press: seat === null ? undefined : open("review") };
  const afterReview: Control = hasLesson(view.game)
    ? { text: "My strategy", press: open("strategy") }
    : { text: "Wait for the host" };
  return (
    <RoomGame
      connection={connection}
      view={view}
      controller={controller}
      subtitle={`${view.you?.name ?? "Watching"} · ${view.code}`}
      menu={
        <>
          {view.you && hasLesson(view.game) && <Button onPress={open("strategy")}>My strategy</Button>}
          <LeaveButton connection={connection} view={view} />
        </>
      }
    >
      {view.you && <Controls controller={controller} afterwards={[review, afterReview]} />}
      {dialog === "strategy" && <MyStrategy connection={connection} view={view} onClose={open(null)} />}
      {dialog === "review" && seat !== null && (
        <ReviewDialog
          record={async () => (await shownGame(connection, view.gameNumber)).record}
          seat={seat}
          ownSeatOnly
          onClose={open(null)}
        />
      )}
    </RoomGame>
  );
}

/** A player's or a watcher's screen. */
export function GuestRoom({ connection }: { connection: RoomConnection }): JSX.Element {
  const view = useView(connection);
  return view.phase === "lobby" ? (
    <GuestLobby connection={connection} view={view} />
  ) : (
    <GuestGame key={view.gameNumber} connection={connection} view={view} />
  );
}
