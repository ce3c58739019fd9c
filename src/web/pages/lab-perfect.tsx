import type { JSX } from "preact";
import { findGame, GAME_IDS, GAME_TITLES } from "../../games/catalogue.ts";
import { rulesToSuit } from "../../table/opponents.ts";
import { Copying } from "../lab/copying.tsx";
import { Exhibit, LabPage } from "../lab/lab-page.tsx";
import { PerfectMap } from "../lab/perfect-map.tsx";
import { changeSettings, rulesSetting, settings } from "../lab/settings.ts";
import { Solved } from "../solver/solved.tsx";
import { Options } from "../ui/fields.tsx";

export default function PerfectPlayPage(): JSX.Element {
  const id = GAME_IDS.find((known) => known === settings("game")[0]) ?? "skunk";
  const game = findGame(id);
  const usual = rulesToSuit(id, ["perfect"]);
  const rules = rulesSetting(game.rules, usual);
  return (
    <LabPage title="Perfect play, one against one" specs={game.rules} usual={usual}>
      <Exhibit id="map" title="Solve any position">
        <Options
          label="Game"
          options={GAME_TITLES}
          value={id}
          onChange={(chosen) => changeSettings({ game: [chosen], total: [], opponent: [], points: [] })}
        />
        <Solved problems={[{ game, rules }]}>{() => <PerfectMap game={game} rules={rules} />}</Solved>
      </Exhibit>
      {id === "skunk" && <Copying rules={rules} />}
    </LabPage>
  );
}
