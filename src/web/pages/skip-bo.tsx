import type { JSX } from "preact";
import { skipBoBoard } from "../boards/skip-bo/board.tsx";
import { GameScreen } from "../game/game-screen.tsx";

export default function SkipBoPage(): JSX.Element {
  return <GameScreen gameId="skip-bo" board={skipBoBoard} />;
}
