import { effect, type Signal, signal, untracked } from "@preact/signals";
import { problemFor } from "../../analysis/strategies/perfect.ts";
import type { Game } from "../../engine/game.ts";
import { MAIN_GAME } from "../../games/catalogue.ts";
import { LocalTable } from "../../play/local-table.ts";
import { defaultSetup } from "../../play/opponents.ts";
import type { TableSetup } from "../../play/table.ts";
import type { Board } from "../../ui/board/scene.ts";
import { HAS_SERVER, queryValue } from "../../ui/links.ts";
import { notify, storageProblem } from "../../ui/notices.tsx";
import { prepare } from "../solver/prepare.ts";
import { preferences } from "../storage/preferences.ts";
import type { Slot } from "../storage/slot.ts";
import { chance } from "./chance.ts";
import { identity } from "./leaderboard/identity.ts";
import { narrationOf } from "./narration.ts";
import { RankedTable } from "./ranked-table.ts";
import type { Trouble } from "./ranked-trouble.ts";
import { type SavedGame, savedGameSlot } from "./saved-games.ts";
import { Stage } from "./stage.ts";
import { countResult } from "./tallies.ts";

type SessionTable = LocalTable | RankedTable;

/** The one game that the leaderboard compares: standard Skunk, one person against the classic computer. */
export function isRankable({ record, computers }: SavedGame): boolean {
  return (
    record.game === MAIN_GAME.id &&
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
  readonly #game: Game;
  readonly #board: Board;
  readonly #slot: Slot<SavedGame>;
  readonly #previous: Slot<SavedGame>;

  constructor(game: Game, board: Board) {
    this.#game = game;
    this.#board = board;
    this.#slot = savedGameSlot(game.id, this.practiceFrom === null ? "game" : "practice");
    this.#previous = savedGameSlot(game.id, "previous");
    this.stage = signal(
      this.#stageFor(this.#slot.open((saved) => this.#tableFor(saved)) ?? this.#deal(defaultSetup(game))),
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
          this.#game,
          { record: { ...record, moves: record.moves.slice(0, this.practiceFrom) }, choices: [], computers },
          chance,
        ),
      );
    }
  }

  /** Carries on from the same position with this device's own dice. */
  finishUnranked(): void {
    this.#saveAndShow(new LocalTable(this.#game, this.stage.value.table.save(), chance));
  }

  #deal(setup: TableSetup): SessionTable {
    return this.#tableFor(LocalTable.start(this.#game, setup, chance).save());
  }

  #tableFor(saved: SavedGame): SessionTable {
    // A device that cannot remember its token could never delete its entries, so it makes none.
    const opens = saved.record.moves.length === 0 && isRankable(saved) && storageProblem.peek() === null;
    const ranked = wantsRanking() ? saved.ranked || opens : saved.ranked && saved.record.proof;
    if (!ranked || this.practiceFrom !== null) return new LocalTable(this.#game, saved, chance);
    return new RankedTable(saved, {
      onTrouble: (trouble) => {
        this.trouble.value = trouble;
      },
      onNeverOpened: (rolling) => {
        this.#show(new LocalTable(this.#game, saved, chance));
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
    const needsSolver = table.players.some(({ computer }) => computer === "perfect");
    return new Stage(table, this.#board, {
      ...narrationOf(table),
      ready: needsSolver ? prepare(game, () => problemFor(game, rules, players.length)) : undefined,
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
