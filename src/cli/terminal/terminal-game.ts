import type { GameState, Seat } from "../../engine/game.ts";
import { Refusal } from "../../engine/refusal.ts";
import { at, seatsInPlay } from "../../engine/seats.ts";
import type { LocalPrompt, LocalTable } from "../../play/local-table.ts";
import type { TerminalBoard } from "../../ui/terminal/board.ts";
import { colours } from "../../ui/terminal/colours.ts";
import { plainText } from "../../ui/terminal/text.ts";
import { commentatorOf, remarksOn } from "../../words/commentary.ts";
import { namesOf } from "../../words/commentator.ts";
import type { Input } from "./input.ts";
import { drawRemark } from "./remarks.ts";

type Question = Exclude<LocalPrompt, { kind: "over" | "automatic" }>;

/** Enough for a finger left on the key, and an end to `yes s`. */
const MOST_REFUSED_SITS = 200;

export interface Terminal {
  readonly input: Input;
  readonly board: TerminalBoard;
  print(lines: readonly string[]): void;
  /** Called after every change at the table, before it is shown. */
  save(): void;
}

/** Plays a table to its end, or until the player quits, as lines that scroll. */
export class TerminalGame {
  readonly #table: LocalTable;
  readonly #terminal: Terminal;
  readonly #names: readonly string[];
  #shown = 0;
  #refusedSits = 0;

  constructor(table: LocalTable, terminal: Terminal) {
    this.#table = table;
    this.#terminal = terminal;
    this.#names = table.players.map(({ name }) => plainText(name));
  }

  async play(): Promise<void> {
    const { game, opening } = this.#table;
    this.#terminal.print(commentatorOf(game).opening(opening).map(drawRemark));
    while (await this.#step()) {
      this.#terminal.save();
      this.#showNewMoves();
    }
    if (!this.#table.match.over)
      this.#terminal.print([...this.#sheet(this.#table.match.state), "The game is unfinished."]);
  }

  /** False when there is no more to play. */
  async #step(): Promise<boolean> {
    const { prompt, match, decided } = this.#table;
    if (prompt.kind === "over") return false;
    if (prompt.kind !== "automatic") return this.#ask(prompt);
    const aboutToThrow = match.next.kind === "roll" || decided.length === seatsInPlay(match.next).length;
    if (aboutToThrow && !(await this.#terminal.input.pause())) return false;
    this.#table.advance();
    return true;
  }

  async #ask(question: Question): Promise<boolean> {
    const { match, decided } = this.#table;
    // People who share the keyboard answer in turn, and the last one's "stand" throws the dice.
    const seats =
      question.kind === "secret"
        ? [question.seat]
        : question.seats.filter((seat) => question.kind === "roll" || !decided.includes(seat));
    const asked = question.kind === "roll" ? seats : [at(seats, 0)];
    const throws = question.kind !== "secret" && asked.length === seats.length;
    this.#terminal.print([
      ...(this.#terminal.board.drawPosition?.(match.state) ?? []),
      this.#promptLine(question, asked, throws),
    ]);

    const order = await this.#terminal.input.next();
    if (order === "quit") return false;
    if (order === "stand" && throws) this.#table.roll();
    else if (question.kind === "roll") return this.#insistOnRoll(question);
    else this.#table.choose(asked, order);
    this.#refusedSits = 0;
    return true;
  }

  #insistOnRoll(question: Question): Promise<boolean> {
    if (++this.#refusedSits > MOST_REFUSED_SITS)
      throw new Refusal("not-now", "The input keeps sitting when a roll has to be taken.");
    this.#terminal.print(["  You have to take this roll."]);
    return this.#ask(question);
  }

  #promptLine(question: Question, asked: readonly Seat[], throws: boolean): string {
    const { game, match, decided } = this.#table;
    const { verbs } = commentatorOf(game);
    const key = (letter: string, action: string): string => `${colours.cyan(`[${letter}]`)} ${action}`;
    const keys = [
      key("r", throws ? verbs.roll : verbs.stand),
      ...(question.kind === "roll" ? [] : [key("s", `${verbs.sit} ${game.pointsAtStake(match.state)}`)]),
      key("q", "Quit"),
    ];
    const declared =
      question.kind === "choice" && decided.length > 0
        ? `  ${namesOf(this.#names, decided)} will stand.\n`
        : "";
    const who = namesOf(this.#names, asked) + (question.kind === "secret" ? ", in secret" : "");
    return `${declared}${colours.bold(`${who}:`)} ${keys.join("  ")}`;
  }

  #showNewMoves(): void {
    const { game, frames, opening } = this.#table;
    for (; this.#shown < frames.length; this.#shown++) {
      const frame = at(frames, this.#shown);
      const before = frames[this.#shown - 1]?.state ?? opening;
      const remarks = remarksOn(game, this.#names, before, frame);

      const heading = remarks.at(-1)?.tone === "heading" ? remarks.splice(-1) : [];
      this.#terminal.print([
        ...remarks.filter(({ beforeDice }) => beforeDice).map(drawRemark),
        ...("roll" in frame.move ? this.#terminal.board.drawRoll(frame.move.roll, before) : []),
        ...remarks.filter(({ beforeDice }) => !beforeDice).map(drawRemark),
        ...(heading.length > 0 ? this.#sheet(frame.state) : []),
        ...heading.map(drawRemark),
      ]);
    }
  }

  #sheet(state: GameState): string[] {
    return ["", ...this.#terminal.board.drawSheet(state, this.#names), ""];
  }
}
