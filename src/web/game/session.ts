import { effect, type Signal, signal, untracked } from "@preact/signals";
import { type GameId, games } from "../../games/catalogue.ts";
import { knownDuel } from "../../solver/solutions.ts";
import { problemFor } from "../../strategies/perfect.ts";
import { LocalTable } from "../../table/local-table.ts";
import { defaultSetup } from "../../table/opponents.ts";
import type { TableSetup } from "../../table/table.ts";
import { HAS_SERVER, queryValue } from "../site/location.ts";
import { prepare } from "../solver/prepare.ts";
import { identity } from "../storage/identity.ts";
import { preferences } from "../storage/preferences.ts";
import { type SavedGame, savedGameSlot } from "../storage/saved-games.ts";
import { type Slot, storageProblem } from "../storage/slot.ts";
import { countResult } from "../storage/tallies.ts";
import { notify } from "../ui/notices.tsx";
import { chance } from "./chance.ts";
import { narrationOf } from "./narration.ts";
import { RankedTable } from "./ranked-table.ts";
import type { Trouble } from "./ranked-trouble.ts";
import type { Board } from "./scene.ts";
import { Stage } from "./stage.ts";

type SessionTable = LocalTable | RankedTable;

/** The one game that the leaderboard compares: standard Skunk, one person against the classic computer. */
export function isRankable({ record, computers }: SavedGame): boolean {
  return (
    record.game === "skunk" &&
    Object.keys(record.rules).length === 0 &&
    JSON.stringify(computers) === '[null,"classic"]'
  );
}

/** A hinted game is unranked. */
function wantsRanking(): boolean {
  return HAS_SERVER && identity.value.listed && !preferences.value.hints;
}

/** One game after another on this device, each saved before its dice are shown. */
export class Session {
  readonly stage: Signal<Stage<SessionTable>>;
  /** Why the server is not dealing a ranked game that is under way. */
  readonly trouble = signal<Trouble | null>(null);
  /** In practice, the number of moves that lead to the position being tried again. Practice counts for nothing. */
  readonly practiceFrom: number | null =
    queryValue("practice") === null ? null : Number(queryValue("practice"));
  readonly #gameId: GameId;
  readonly #board: Board;
  readonly #slot: Slot<SavedGame>;
  readonly #previous: Slot<SavedGame>;

  constructor(gameId: GameId, board: Board) {
    this.#gameId = gameId;
    this.#board = board;
    this.#slot = savedGameSlot(gameId, this.practiceFrom === null ? "game" : "practice");
    this.#previous = savedGameSlot(gameId, "previous");
    this.stage = signal(
      this.#stageFor(this.#slot.open((saved) => this.#tableFor(saved)) ?? this.#deal(defaultSetup(gameId))),
    );
    // Otherwise a second tab would be a way to take a roll back.
    this.#slot.watch(() => this.#catchUp());
    effect(() => {
      const { table } = this.stage.value;
      if (table instanceof RankedTable && !table.match.over && !wantsRanking())
        untracked(() => this.finishUnranked());
    });
  }

  /** What the next game would start from. A game that is given up leaves the chips as they were before it. */
  get setup(): TableSetup {
    const { match, players } = this.stage.value.table;
    const { rules, chips } = match.record();
    return { rules, players, chips: match.over ? match.chips : chips };
  }

  /** The last game that was finished before this one. */
  previous(): SavedGame | undefined {
    return this.#previous.read();
  }

  start(setup: TableSetup): void {
    const { table } = this.stage.value;
    if (table.match.over) this.#previous.write(table.save());
    this.#saveAndShow(this.#deal(setup));
  }

  playAgain(): void {
    const { table } = this.stage.value;
    if (this.practiceFrom === null) {
      this.start(this.setup);
    } else {
      const { record, computers } = table.save();
      this.#saveAndShow(
        new LocalTable(
          { record: { ...record, moves: record.moves.slice(0, this.practiceFrom) }, choices: [], computers },
          chance,
        ),
      );
    }
  }

  /** Carries on from the same position with this device's own dice. */
  finishUnranked(): void {
    this.#saveAndShow(new LocalTable(this.stage.value.table.save(), chance));
  }

  #deal(setup: TableSetup): SessionTable {
    return this.#tableFor(LocalTable.start(games[this.#gameId], setup, chance).save());
  }

  #tableFor(saved: SavedGame): SessionTable {
    // A device that cannot remember its token could never delete its entries, so it makes none.
    const opens = saved.record.moves.length === 0 && isRankable(saved) && storageProblem.peek() === null;
    const ranked = wantsRanking() ? saved.ranked || opens : saved.ranked && saved.record.proof;
    if (!ranked || this.practiceFrom !== null) return new LocalTable(saved, chance);
    return new RankedTable(saved, {
      onTrouble: (trouble) => {
        this.trouble.value = trouble;
      },
      onNeverOpened: (rolling) => {
        this.#show(new LocalTable(saved, chance));
        if (!rolling) return;
        notify("No server is dealing just now, so this game uses your device’s dice and is unranked.");
        this.stage.value.act((table) => table.roll());
      },
    });
  }

  #catchUp(): void {
    const current: SavedGame = this.stage.peek().table.save();
    this.#slot.open((saved) => {
      // Two tabs on one ranked game both hear from the server.
      if (!saved.ranked || saved.ranked.code !== current.ranked?.code) this.#show(this.#tableFor(saved));
    });
  }

  #saveAndShow(table: SessionTable): void {
    this.#slot.write(table.save());
    this.#show(table);
  }

  #show(table: SessionTable): void {
    const old = this.stage.peek();
    old.stop();
    if (old.table instanceof RankedTable) old.table.close();
    this.trouble.value = null;
    this.stage.value = this.#stageFor(table);
  }

  #stageFor(table: SessionTable): Stage<SessionTable> {
    let counted = table.match.over;
    const { game, rules, players } = table.match;
    const problem = table.players.some(({ computer }) => computer === "perfect")
      ? problemFor(game, rules, players.length)
      : undefined;
    return new Stage(table, this.#board, {
      ...narrationOf(table),
      ready: problem && !knownDuel(problem) ? prepare(problem) : undefined,
      onChange: () => {
        // Of two tabs that see a ranked game end, only the first to save it counts it.
        const news =
          table.match.over && !counted && this.#slot.read()?.record.moves.length !== table.frames.length;
        counted = table.match.over;
        this.#slot.write(table.save());
        if (news && this.practiceFrom === null) countResult(table);
      },
    });
  }
}
