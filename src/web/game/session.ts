import { type Signal, signal } from "@preact/signals";
import { type GameId, games } from "../../games/catalogue.ts";
import { LocalTable, type SavedTable } from "../../table/local-table.ts";
import { defaultSetup } from "../../table/opponents.ts";
import type { TableSetup } from "../../table/table.ts";
import { savedGameSlot } from "../storage/saved-games.ts";
import type { Slot } from "../storage/slot.ts";
import { countResult } from "../storage/tallies.ts";
import { chance } from "./chance.ts";
import { narrationOf } from "./narration.ts";
import { stateAt } from "./scene.ts";
import { Stage } from "./stage.ts";

/** One game after another on this device, each saved before its dice are shown. */
export class LocalSession {
  readonly gameId: GameId;
  readonly stage: Signal<Stage>;
  readonly #slot: Slot<SavedTable>;

  constructor(gameId: GameId) {
    this.gameId = gameId;
    this.#slot = savedGameSlot(gameId);
    this.stage = signal(this.#stageFor(this.#resume() ?? this.#deal(defaultSetup(gameId))));
    // Otherwise a second tab would be a way to take a roll back.
    this.#slot.watch(() => this.#catchUp());
    addEventListener("pageshow", (event) => event.persisted && this.#catchUp());
  }

  get setup(): TableSetup {
    const { table } = this.stage.value;
    return { rules: table.record().rules, players: table.players };
  }

  start(setup: TableSetup): void {
    const table = this.#deal(setup);
    this.#slot.write(table.save());
    this.#show(table);
  }

  playAgain(): void {
    const { table } = this.stage.value;
    this.start({ ...this.setup, chips: table.game.chips?.(stateAt(table, table.frames.length)) });
  }

  #deal(setup: TableSetup): LocalTable {
    return LocalTable.start(games[this.gameId], setup, chance);
  }

  #resume(): LocalTable | undefined {
    return this.#slot.open((saved) => new LocalTable(saved, chance));
  }

  #catchUp(): void {
    const table = this.#resume();
    if (table) this.#show(table);
  }

  #show(table: LocalTable): void {
    this.stage.peek().stop();
    this.stage.value = this.#stageFor(table);
  }

  #stageFor(table: LocalTable): Stage {
    return new Stage(table, {
      ...narrationOf(table),
      onChange: () => {
        this.#slot.write(table.save());
        if (table.match.over) countResult(table);
      },
    });
  }
}
