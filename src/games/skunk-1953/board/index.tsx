import "./backdrop.css";
import "./board.css";
import type { JSX } from "preact";
import { DicePair } from "../../../ui/board/die.tsx";
import { Headline } from "../../../ui/board/headline.tsx";
import type { Board, SceneProps } from "../../../ui/board/scene.ts";
import { Sheet } from "../../../ui/board/sheet.tsx";
import { Coin, Lane, seatOnTurn, TurnBanner } from "../../../ui/board/turns.tsx";
import { SKUNK_SHOUTS, SkunkVisit, skunkIn } from "../../skunk-visit.tsx";
import type { Skunk1953Event, Skunk1953State } from "../game.ts";
import { ChipStacks } from "./chips.tsx";
import { SKUNK_FACE } from "./skunk-face.tsx";

type Props = SceneProps<Skunk1953State, Skunk1953Event>;

const MILESTONES = [0, 0.25, 0.5, 0.75, 1];

function Track({ scene, hit }: Props & { hit: number | undefined }): JSX.Element {
  const { goal } = scene.state.rules;
  return (
    <div class="track" style={{ "--lanes": scene.players.length }}>
      {scene.players.map((_, seat) => (
        <Lane key={seat} scene={scene} seat={seat} goal={goal} hit={seat === hit} />
      ))}
      <div class="milestones" aria-hidden="true">
        {MILESTONES.map((share) => (
          <span key={share}>{Math.round(share * goal)}</span>
        ))}
      </div>
    </div>
  );
}

function Felt({ scene }: Props): JSX.Element {
  const { state, lastRoll, tumbling } = scene;
  const skunked = skunkIn(scene);
  const opening = lastRoll === null && (state.first === null || !tumbling);
  return (
    <div class="boxed-felt sunburst">
      {skunked && <SkunkVisit key={scene.moment} double={skunked.type === "double-skunk"} />}
      <TurnBanner scene={scene} goal={`Race to ${state.rules.goal}`} />
      <p class="kitty">
        <ChipStacks count={state.kitty} />
        <span>
          Kitty <b>{state.kitty}</b>
        </span>
      </p>
      <div class="boxed-centre">
        {opening ? (
          <Coin scene={scene} />
        ) : (
          <>
            <DicePair roll={lastRoll?.roll} tumbling={tumbling} one={SKUNK_FACE} />
            <Headline scene={scene} label="Turn score" shout={skunked && SKUNK_SHOUTS[skunked.type]} />
          </>
        )}
      </div>
      <Track scene={scene} hit={skunked?.seat} />
    </div>
  );
}

function ChipSheet({ scene }: Props): JSX.Element {
  return (
    <Sheet
      scene={scene}
      onTurn={seatOnTurn(scene)}
      headings={<th scope="col">Chips</th>}
      cells={(seat) => (
        <td>
          <span class="chip-count">
            {scene.state.chips[seat]}
            <ChipStacks count={scene.state.chips[seat] ?? 0} />
          </span>
        </td>
      )}
    />
  );
}

export const board: Board<Skunk1953State, Skunk1953Event> = { Felt, Sheet: ChipSheet };
