import type { JSX } from "preact";
import { skunkBoard } from "../boards/skunk/board.ts";
import { GameScreen } from "../game/game-screen.tsx";

export default function SkunkPage(): JSX.Element {
  return <GameScreen gameId="skunk" board={skunkBoard} />;
}
