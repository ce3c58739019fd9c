import type { GameRecord } from "../../engine/record.ts";
import type { BoardEntry, BoardName, Leaderboard } from "../../room/leaderboard.ts";
import { periodsAt } from "./periods.ts";
import type { Db } from "./schema.ts";
import { deletePlayer, deleteScore } from "./scores.ts";

const ENTRIES_SHOWN = 50;

export class Leaderboards {
  readonly #db: Db;
  readonly #reader: Db;

  constructor(db: Db, reader: Db) {
    this.#db = db;
    this.#reader = reader;
  }

  /** Reads one page of an index and one row for each distinct total, so it is as quick however many have played. */
  async board(name: BoardName, now: number, player?: string): Promise<Leaderboard> {
    const period = periodsAt(now)[name].key;
    const bests = this.#reader
      .selectFrom("bests")
      .innerJoin("players", "players.id", "bests.player")
      .select(["bests.score as id", "players.nickname", "bests.total"])
      .where("period", "=", period);
    const counts = await this.#reader
      .selectFrom("best_counts")
      .select(["total", "players"])
      .where("period", "=", period)
      .execute();
    const top = await bests
      .orderBy("bests.total", "desc")
      .orderBy("bests.finished_at")
      .limit(ENTRIES_SHOWN)
      .execute();
    const own =
      player === undefined ? undefined : await bests.where("bests.player", "=", player).executeTakeFirst();

    const playersAbove = (total: number): number =>
      counts.reduce((sum, count) => sum + (count.total > total ? count.players : 0), 0);
    const ranked = (best: Omit<BoardEntry, "rank">): BoardEntry => ({
      ...best,
      rank: playersAbove(best.total) + 1,
    });
    return { entries: top.map(ranked), players: playersAbove(-1), you: own ? ranked(own) : null };
  }

  /** An entry's game, under the nickname that its player has now. */
  async record(id: string): Promise<GameRecord | undefined> {
    const row = await this.#reader
      .selectFrom("scores")
      .innerJoin("players", "players.id", "scores.player")
      .select(["record", "nickname"])
      .where("scores.id", "=", id)
      .executeTakeFirst();
    if (!row) return undefined;
    const record = JSON.parse(row.record) as GameRecord;
    return { ...record, players: record.players.with(0, row.nickname) };
  }

  async rename(player: string, nickname: string): Promise<void> {
    await this.#db.updateTable("players").set({ nickname }).where("id", "=", player).execute();
  }

  deleteEntry(id: string): Promise<boolean> {
    return this.#db.transaction().execute((db) => deleteScore(db, id));
  }

  deletePlayer(player: string): Promise<void> {
    return this.#db.transaction().execute((db) => deletePlayer(db, player));
  }
}
