import { fairDice, secureRandom } from "../../engine/dice.ts";
import type { Chance } from "../../play/local-source.ts";

// The browser tests build the site with this module swapped for scripted dice. Nothing here reads a setting.
export const chance: Chance = { dice: fairDice(secureRandom(crypto)), random: secureRandom(crypto) };
