import { on } from "node:events";
import { emitKeypressEvents, type Key as Keypress } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { quote, Refusal } from "../../engine/refusal.ts";

export type Command = "stand" | "sit" | "quit";

/** Where a player's commands come from: single keys on a terminal, or words down a pipe. */
export interface Input {
  /** "quit" once the input has ended. */
  next(): Promise<Command>;
  /** Lets a watching person keep up; any key hurries on. False if they would rather quit. */
  pause(milliseconds: number): Promise<boolean>;
  close(): void;
}

const COMMANDS = new Map<string, Command>([
  ...["r", "roll", "stand"].map((word) => [word, "stand"] as const),
  ...["s", "sit", "stop", "hold"].map((word) => [word, "sit"] as const),
  ...["q", "quit"].map((word) => [word, "quit"] as const),
]);

const INTERRUPTED_EXIT = 130;
const LONGEST_WORD = 100_000;

function commandOf({ name = "", ctrl }: Keypress): Command | undefined {
  if (ctrl && name === "c") process.exitCode = INTERRUPTED_EXIT;
  if (ctrl) return name === "c" || name === "d" ? "quit" : undefined;
  return name === "space" || name === "return" ? "stand" : COMMANDS.get(name);
}

function keyboardInput(stdin: NodeJS.ReadStream): Input {
  emitKeypressEvents(stdin);
  stdin.setRawMode(true);
  const keys = on(stdin, "keypress", { close: ["end"] });
  // A pause that no key ended leaves its wait here, so that the next key is not lost.
  let awaited: Promise<Command | undefined> | undefined;
  let hurrying = false;
  function nextKey(): Promise<Command | undefined> {
    awaited ??= keys.next().then(({ done, value }) => {
      awaited = undefined;
      return done ? "quit" : commandOf(value[1] as Keypress);
    });
    return awaited;
  }
  return {
    async next(): Promise<Command> {
      hurrying = false;
      let command = await nextKey();
      while (!command) command = await nextKey();
      return command;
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

async function* commandsOf(stdin: NodeJS.ReadStream): AsyncGenerator<Command, void> {
  for await (const word of wordsOf(stdin)) {
    for (const part of /^[rsq]*$/.test(word) ? word : [word]) {
      const command = COMMANDS.get(part);
      if (!command)
        throw new Refusal(
          "bad-move",
          `${quote(word)} is not a move. Use r (roll), s (sit or stop) or q (quit).`,
        );
      yield command;
    }
  }
}

function pipedInput(stdin: NodeJS.ReadStream): Input {
  const commands = commandsOf(stdin);
  return {
    next: async () => (await commands.next()).value ?? "quit",
    pause: async () => true,
    close: () => stdin.destroy(),
  };
}

export function openInput(): Input {
  return process.stdin.isTTY ? keyboardInput(process.stdin) : pipedInput(process.stdin);
}
