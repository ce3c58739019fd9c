import type * as Client from "../../src/client/index.ts";
import { at } from "../../src/engine/seats.ts";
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

/** Sealed Skunk through the real client, game after game. Its players are dealt round the servers. */
export async function openRealRoom(
  urls: readonly string[],
  size: number,
): Promise<DrivenRoom & { delete(): Promise<void> }> {
  const host = await hostRoom(at(urls, 0), { game: "skunk", rules: { decisions: "sealed" } });
  let joined = 0;
  const players = await connectAll(size, () =>
    joinRoom(at(urls, joined++ % urls.length), { code: host.code }),
  );
  return {
    async choosers(): Promise<Chooser[]> {
      if (host.view.phase !== "playing") await host.rematch();
      return players.filter(({ actions }) => actions.includes("sit"));
    },
    async roll(): Promise<void> {
      const step = host.view.step + 1;
      await Promise.all([host.roll(), ...players.map((player) => sees(player, step))]);
    },
    delete: () => host.deleteRoom(),
    close(): void {
      for (const connection of [host, ...players]) connection.close();
    },
  };
}
