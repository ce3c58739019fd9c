import "./room-game.css";
import type { ComponentChildren, JSX } from "preact";
import type { RoomConnection } from "../../client/connection.ts";
import type { RoomView } from "../../client/room-view.ts";
import { boardOf } from "../boards/boards.ts";
import { DiceCheckButton } from "../game/dice-check.tsx";
import { GameMenu } from "../game/game-menu.tsx";
import { isCrowd } from "../game/scene.ts";
import type { Stage } from "../game/stage.ts";
import { TableLayout } from "../game/table-layout.tsx";
import { useAnnouncement } from "../ui/announcer.tsx";
import { IconButton } from "../ui/button.tsx";
import { useChoice } from "../ui/use-choice.ts";
import { Countdown } from "./countdown.tsx";
import { roomCue } from "./room-cue.ts";
import { Standings } from "./standings.tsx";

interface RoomGameProps {
  readonly connection: RoomConnection;
  readonly view: RoomView;
  readonly stage: Stage;
  readonly subtitle: string;
  readonly tools?: ComponentChildren;
  readonly aside?: ComponentChildren;
  readonly menu: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A room's game, on any device. Hosts, players and watchers differ only in the controls that they pass in. */
export function RoomGame({
  connection,
  view,
  stage,
  subtitle,
  tools,
  aside,
  menu,
  children,
}: RoomGameProps): JSX.Element {
  const [menuOpen, setMenuOpen] = useChoice(false);
  const { table } = stage;
  const { scene } = stage.showing.value;
  const cue = roomCue(connection, view, stage);
  const onlooker = view.role !== "player";
  // A count that ticks up with every answer would talk over everything else.
  useAnnouncement(onlooker && scene.decided.length > 0 ? "" : cue, scene.moment);
  return (
    <div class={onlooker ? "projector" : undefined}>
      <TableLayout
        title={table.game.title}
        subtitle={subtitle}
        board={boardOf(table.game)}
        history={table}
        scene={scene}
        cue={cue}
        side={onlooker && isCrowd(scene) ? <Standings scene={scene} /> : undefined}
        aside={
          scene.verdict ? (
            <DiceCheckButton dealer={connection} />
          ) : (
            <>
              {aside}
              <Countdown connection={connection} />
            </>
          )
        }
        tools={
          <>
            {tools}
            <IconButton icon="menu" label="Menu" onPress={setMenuOpen(true)} />
          </>
        }
      >
        {children}
        {menuOpen && (
          <GameMenu
            history={table}
            moment={scene.moment}
            record={() => connection.record()}
            onClose={setMenuOpen(false)}
          >
            {menu}
            <p class="soft hashes">This game’s dice have the hash {view.hash}</p>
          </GameMenu>
        )}
      </TableLayout>
    </div>
  );
}
