// Takes the place of src/site/play/chance.ts in the site that browser tests play on.
import { fairDice, secureRandom } from "../../src/engine/dice.ts";

const random = secureRandom(crypto);

// The script lives in session storage, so that it carries on across a reload.
export const chance = {
  random,
  dice(outcomes) {
    const [next, ...rest] = JSON.parse(sessionStorage.getItem("scripted-dice") ?? "[]");
    sessionStorage.setItem("scripted-dice", JSON.stringify(rest));
    return next ?? fairDice(random)(outcomes);
  },
};
