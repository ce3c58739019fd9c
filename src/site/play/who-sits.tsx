import type { JSX } from "preact";
import type { Seat } from "../../engine/game.ts";
import type { Scene } from "../../ui/board/scene.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";

interface WhoSitsProps {
  readonly scene: Scene;
  readonly seats: readonly Seat[];
  readonly onClose: (sitters: readonly Seat[]) => void;
}

export function WhoSitsDialog({ scene, seats, onClose }: WhoSitsProps): JSX.Element {
  return (
    <Dialog
      title={`Who sits and banks ${scene.game.pointsAtStake(scene.state)}?`}
      onClose={() => onClose([])}
    >
      <div class="who-sits" data-first-focus>
        {seats.map((seat) => (
          <Button key={seat} onPress={() => onClose([seat])}>
            <span class="seat-dot" data-seat={seat} />
            <bdi>{scene.players[seat]?.name}</bdi>
          </Button>
        ))}
        <Button look="secondary" onPress={() => onClose(seats)}>
          {seats.length === 2 ? "Both of us" : "All of us"}
        </Button>
      </div>
    </Dialog>
  );
}
