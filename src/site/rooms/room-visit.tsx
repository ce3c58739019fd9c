import { useSignal } from "@preact/signals";
import type { ComponentChildren, ComponentType, JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { RoomConnection } from "../../client/connection.ts";
import { resumeRoom } from "../../client/enter-room.ts";
import { Refusal } from "../../engine/refusal.ts";
import { Button } from "../../ui/button.tsx";
import { SITE_ROOT } from "../../ui/links.ts";
import { MessagePage } from "../shell/message-page.tsx";
import type { Slot } from "../storage/slot.ts";
import type { Ticket } from "../storage/tickets.ts";
import { type CurrentRoom, RoomContext } from "./room-context.ts";
import { shownView } from "./shown-names.ts";

const RETRY_MS = 1000;

export interface EntranceProps {
  /** Why the last visit ended, if there was one. */
  readonly news: string;
  readonly onEnter: (connection: RoomConnection) => void;
}

interface RoomVisitProps {
  readonly slot: Slot<Ticket>;
  /** A ticket for a room that is not wanted is passed over. */
  readonly wanted?: (code: string) => boolean;
  /** The form that opens or joins a room. */
  readonly Entrance: ComponentType<EntranceProps>;
  /** The screen inside the room. */
  readonly children: ComponentChildren;
}

/** Takes a device into a room, and keeps its place there across reloads. */
export function RoomVisit({ slot, wanted = () => true, Entrance, children }: RoomVisitProps): JSX.Element {
  const ticket = useMemo(() => slot.open((held) => (wanted(held.code) ? held : undefined)), []);
  // The device is on its way back with a ticket, in the room, or outside it.
  const visit = useSignal<Ticket | CurrentRoom | { readonly news: string }>(ticket ?? { news: "" });

  function leave(news: string, token: string | null | undefined = ticket?.token): void {
    // Another tab may have put a ticket of its own there since.
    if (slot.read()?.token === token) slot.clear();
    visit.value = { news };
  }

  function enter(connection: RoomConnection): void {
    const { code, token } = connection;
    let kept: Ticket["receipts"] | undefined;
    const update = (): void => {
      const { closedBy, receipts } = connection;
      visit.value = { connection, view: shownView(connection) };
      if (closedBy) leave(closedBy.code === "closed" ? "You have left the room." : closedBy.message, token);
      else if (token && receipts !== kept) slot.write({ code, token, receipts });
      kept = receipts;
    };
    connection.onChange(update);
    update();
  }

  async function comeBack(): Promise<void> {
    while (ticket && visit.peek() === ticket) {
      try {
        const connection = await resumeRoom(SITE_ROOT, ticket);
        if (visit.peek() === ticket) enter(connection);
        else connection.close();
      } catch (error) {
        const { code, message } = error as Refusal<string>;
        if (code === "removed") leave(message);
        else if (!(error instanceof Refusal) || code === "no-room" || code === "bad-request")
          leave("The room that you were in has closed.");
        else await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
  }
  useEffect(() => void comeBack(), []);

  const now = visit.value;
  if ("connection" in now) return <RoomContext.Provider value={now}>{children}</RoomContext.Provider>;
  if ("news" in now) return <Entrance news={now.news} onEnter={enter} />;
  return (
    <MessagePage title={`Going back to room ${now.code}…`}>
      <p>If this takes long, check your connection. Your place is being kept.</p>
      <Button onPress={() => leave("")}>Forget that room</Button>
    </MessagePage>
  );
}
