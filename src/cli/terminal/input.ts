import { on } from "node:events";
import { emitKeypressEvents, type Key as Keypress } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { quote, Refusal } from "../../engine/refusal.ts";

export type Order = "stand" | "sit" | "quit";

/** Where a player's orders come from: single keys on a terminal, or words down a pipe. */
export interface Input {
  /** "quit" once the input has ended. */
  next(): Promise<Order>;
  /** Lets a watching person keep up; any key hurries on. False if they would rather quit. */
  pause(milliseconds: number): Promise<boolean>;
  close(): void;
}

const ORDERS = new Map<string, Order>([
  ...["r", "roll", "stand"].map((word) => [word, "stand"] as const),
  ...["s", "sit", "stop", "hold"].map((word) => [word, "sit"] as const),
  ...["q", "quit"].map((word) => [word, "quit"] as const),
]);

const INTERRUPTED_EXIT = 130;
const LONGEST_WORD = 100_000;

function orderOf({ name = "", ctrl }: Keypress): Order | undefined {
  if (ctrl && name === "c") process.exitCode = INTERRUPTED_EXIT;
  if (ctrl) return name === "c" || name === "d" ? "quit" : undefined;
  return name === "space" || name === "return" ? "stand" : ORDERS.get(name);
}

function keyboardInput(stdin: NodeJS.ReadStream): Input {
  emitKeypressEvents(stdin);
  stdin.setRawMode(true);
  const keys = on(stdin, "keypress", { close: ["end"] });
  // A pause that no key ended leaves its wait here, so that the next key is not lost.
  let awaited: Promise<Order | undefined> | undefined;
  let hurrying = false;
  function nextKey(): Promise<Order | undefined> {
    awaited ??= keys.next().then(({ done, value }) => {
      awaited = undefined;
      return done ? "quit" : orderOf(value[1] as Keypress);
    });
    return awaited;
  }
  return {
    async next(): Promise<Order> {
      hurrying = false;
      let order = await nextKey();
      while (!order) order = await nextKey();
      return order;
    },
    async pause(milliseconds: number): Promise<boolean> {
      if (hurrying) return true;
      const outcome = await Promise.race([nextKey(), sleep(milliseconds, "waited")]);
      hurrying = outcome !== "waited";
      return outcome !== "quit";
    },
    close(): void {
      stdin.setRawMode(false).pause();
    },
  };
}

async function* wordsOf(stdin: NodeJS.ReadStream): AsyncGenerator<string> {
  let unfinished = "";
  for await (const chunk of stdin.setEncoding("utf8") as AsyncIterable<string>) {
    const words = (unfinished + chunk).toLowerCase().split(/[\s,;]+/);
    unfinished = words.pop() ?? "";
    yield* words;
    if (unfinished.length > LONGEST_WORD) break;
  }
  yield unfinished;
}

async function* ordersOf(stdin: NodeJS.ReadStream): AsyncGenerator<Order, void> {
  for await (const word of wordsOf(stdin)) {
    for (const part of /^[rsq]*$/.test(word) ? word : [word]) {
      const order = ORDERS.get(part);
      if (!order)
        throw new Refusal(
          "bad-move",
          `${quote(word)} is not a move. Use r (roll), s (sit or stop) or q (quit).`,
        );
      yield order;
    }
  }
}

function pipedInput(stdin: NodeJS.ReadStream): Input {
  const orders = ordersOf(stdin);
  return {
    next: async () => (await orders.next()).value ?? "quit",
    pause: async () => true,
    close: () => stdin.destroy(),
  };
}

export function openInput(): Input {
  return process.stdin.isTTY ? keyboardInput(process.stdin) : pipedInput(process.stdin);
}
