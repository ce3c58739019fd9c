import type { JSX } from "preact";
import { skunk1953Board } from "../boards/skunk-1953/board.tsx";
import { GameScreen } from "../game/game-screen.tsx";

export default function Skunk1953Page(): JSX.Element {
  return <GameScreen gameId="skunk-1953" board={skunk1953Board} />;
}
