import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import type { RoomConnection } from "../../client/connection.ts";
import { resumeRoom } from "../../client/enter-room.ts";
import type { RoomView } from "../../client/room-view.ts";
import { Refusal } from "../../engine/refusal.ts";
import { findGame } from "../../games/catalogue.ts";
import { RemoteSource } from "../../play/remote-source.ts";
import { SITE_ROOT } from "../../ui/links.ts";
import { notifyOfFailure } from "../../ui/notices.tsx";
import { boardOf } from "../play/boards.ts";
import { paceOf } from "../play/pace.ts";
import { ScreenController } from "../play/screen-controller.ts";
import type { Slot } from "../storage/slot.ts";
import type { Ticket } from "../storage/tickets.ts";
import { shownPlayers, shownView } from "./shown-names.ts";

export type Visit =
  /** `news` says why the last visit ended. */
  | { readonly kind: "outside"; readonly news: string }
  | { readonly kind: "returning"; readonly code: string }
  | { readonly kind: "inside"; readonly connection: RoomConnection };

export interface Visiting {
  readonly visit: Visit;
  enter(connection: RoomConnection): void;
  /** Forgets the room, without telling it. */
  forget(): void;
}

/** Keeps a device's place in a room across reloads. A ticket for a room that is not `wanted` is passed over. */
export function useVisit(slot: Slot<Ticket>, wanted: (code: string) => boolean = () => true): Visiting {
  const ticket = useMemo(() => slot.open((held) => (wanted(held.code) ? held : undefined)), []);
  const visit = useSignal<Visit>(
    ticket ? { kind: "returning", code: ticket.code } : { kind: "outside", news: "" },
  );

  function leave(news: string, token: string | null | undefined = ticket?.token): void {
    // Another tab may have put a ticket of its own there since.
    if (slot.read()?.token === token) slot.clear();
    visit.value = { kind: "outside", news };
  }

  function enter(connection: RoomConnection): void {
    const { code, token } = connection;
    let kept: Ticket["receipts"] | undefined;
    const keep = (): void => {
      const { closedBy, receipts } = connection;
      if (closedBy) leave(closedBy.code === "closed" ? "You have left the room." : closedBy.message, token);
      else if (token && receipts !== kept) slot.write({ code, token, receipts });
      kept = receipts;
    };
    visit.value = { kind: "inside", connection };
    connection.onChange(keep);
    keep();
  }

  async function comeBack(held: Ticket): Promise<void> {
    const returning = visit.peek();
    while (visit.peek() === returning) {
      try {
        const connection = await resumeRoom(SITE_ROOT, held);
        if (visit.peek() === returning) enter(connection);
        else connection.close();
      } catch (error) {
        const { code, message } = error as Refusal<string>;
        if (code === "removed") leave(message);
        else if (!(error instanceof Refusal) || code === "no-room" || code === "bad-request")
          leave("The room that you were in has closed.");
        else await new Promise((resolve) => setTimeout(resolve, 1000));
      }
    }
  }

  useEffect(() => {
    if (ticket) void comeBack(ticket);
  }, []);

  function forget(): void {
    const current = visit.peek();
    if (current.kind === "inside") current.connection.close();
    else leave("");
  }

  return { visit: visit.value, enter, forget };
}

/** The connection's view as screens show it, redrawn on every change. */
export function useView(connection: RoomConnection): RoomView {
  const changes = useSignal(0);
  useLayoutEffect(() => connection.onChange(() => changes.value++), [connection]);
  return useMemo(() => shownView(connection), [connection, changes.value]);
}

/** Plays the room's present game. Use it in a component keyed by the game's number. */
export function useRoomController(connection: RoomConnection): ScreenController {
  const controller = useMemo(() => {
    const game = findGame(connection.view.game);
    const source = new RemoteSource(game, connection, {
      players: () => shownPlayers(connection),
      onFailure: notifyOfFailure,
    });
    const started = new ScreenController(source, { pace: paceOf(source, boardOf(game)) });
    void started.start();
    return started;
  }, [connection]);
  useLayoutEffect(() => () => controller.stop(), [controller]);
  return controller;
}
