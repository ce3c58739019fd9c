import { expect, test } from "vitest";
import { LISTED_WORDS, needsApproval } from "./name-filter.ts";

const list = (text) => text.split(/,\s+/);

test("real names pass, whatever they contain", () => {
  const names =
    list(`Annalise, Anushka, Harshit, Fukuda, Dickson, Analía, Assad, Cassandra, Cummings, Hancock, Titus,
    Shital, Kshitij, Dikshit, Nigar, Fu, Bích, Phúc, Pornthip, Dildora, Semenoff, Montenegro, Van Dyke, Abbos, Anaí,
    Scunthorpe, Shi Ting, Wan King, Анастасия, 李明, محمد, Zoë 🦨`);
  expect(names.filter(needsApproval)).toEqual([]);
});

test("an initial or a number after a name makes no word", () => {
  const names = list("Ana L, Ana L., Anu S, Wan K, Ana1, Ana 1, Player 455, A N N A L I S E, C A S S I E");
  expect(names.filter(needsApproval)).toEqual([]);
});

test("every listed word is stopped, alone or beside a name", () => {
  expect(LISTED_WORDS.length).toBeGreaterThan(50);
  const names = LISTED_WORDS.flatMap((word) => [word, `Sam ${word.toUpperCase()}`, `${word}-Jones`]);
  expect(names.filter((name) => !needsApproval(name))).toEqual([]);
});

test.each([
  ["spaced letters", "s h i t, S.H.I.T., Sam d-i-c-k, f*u*c*k, sh it, pe nis, 5 h 1 t, sh\u200bit"],
  [
    "digits and signs",
    "sh1t, 5h17, a55, @$$, s1ut, b!tch, f*ck, sh*t, p3n1s, a55h0le, 5h1t99, dick69, shit!",
  ],
  ["repeats", "shiiiit, fuuuck, asssss, ddiicckk, seeex"],
  ["look-alikes", "ѕһіt, ｓｈｉｔ, 𝐬𝐡𝐢𝐭, ⓢⓗⓘⓣ, shït, dlck, fvck"],
  ["compounds", "asshole, dickhead, bullshit, bigdick, SamTheBitch, motherfucker, xxshitxx, wankers"],
])("%s do not hide a word", (_disguise, names) => {
  expect(list(names).filter((name) => !needsApproval(name))).toEqual([]);
});
