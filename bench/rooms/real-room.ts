import type * as Client from "../../src/client/index.ts";
import { type Chooser, connectAll, type DrivenRoom } from "./driver.ts";

// The built client, as it ships: the TypeScript loader adds a cost to every closure.
const { hostRoom, joinRoom }: typeof Client = await import(import.meta.resolve("one-more-roll/client"));

function sees(player: Client.RoomConnection, step: number): Promise<void> {
  return new Promise((resolve) => {
    const stop = player.onChange((view) => {
      if (view.step < step) return;
      stop();
      resolve();
    });
  });
}

/** Sealed Skunk through the real client, game after game. */
export async function openRealRoom(url: string, size: number): Promise<DrivenRoom> {
  const host = await hostRoom(url, { game: "skunk", rules: { decisions: "sealed" } });
  const players = await connectAll(size, () => joinRoom(url, { code: host.code }));
  return {
    async choosers(): Promise<Chooser[]> {
      if (host.view.phase !== "playing") await host.rematch();
      return players.filter(({ actions }) => actions.includes("sit"));
    },
    async roll(): Promise<void> {
      const step = host.view.step + 1;
      await Promise.all([host.roll(), ...players.map((player) => sees(player, step))]);
    },
    close(): void {
      for (const connection of [host, ...players]) connection.close();
    },
  };
}
