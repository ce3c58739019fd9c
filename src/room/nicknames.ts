import type { Random } from "../engine/dice.ts";
import { at } from "../engine/seats.ts";

// Words may be added, but never removed: devices keep their nicknames.
const ADJECTIVES =
  "Amber Bold Brave Breezy Bright Calm Cheery Clever Cosmic Curious Daring Eager Fearless Friendly Gentle Golden Happy Jazzy Jolly Keen Kind Lively Lucky Merry Mighty Nimble Noble Plucky Polar Quick Rapid Silver Snappy Snowy Speedy Starry Sunny Swift Wise Zippy".split(
    " ",
  );
const ANIMALS =
  "Alpaca Badger Bison Cheetah Dolphin Eagle Falcon Finch Fox Gazelle Gecko Hare Hedgehog Heron Jaguar Koala Lemur Leopard Lion Llama Lynx Meerkat Moose Narwhal Newt Ocelot Octopus Otter Owl Panda Parrot Penguin Puffin Quokka Robin Seal Tiger Toucan Turtle Zebra".split(
    " ",
  );

/** "Plucky Otter". With `numbered`, "Plucky Otter 42", for places where the plain ones would run out. */
export function newNickname(random: Random, numbered: boolean): string {
  const words = [ADJECTIVES, ANIMALS].map((list) => at(list, random(list.length)));
  return [...words, ...(numbered ? [10 + random(50)] : [])].join(" ");
}

/** True only for a nickname that we could have made, so that no child's own words reach a public page. */
export function isNickname(text: string): boolean {
  const [, adjective = "", animal = ""] = /^(\w+) (\w+)(?: [1-5]\d)?$/.exec(text) ?? [];
  return ADJECTIVES.includes(adjective) && ANIMALS.includes(animal);
}
