import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";
import { refusal } from "../../room/refusal.ts";

const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

/** The filter also catches some real names, so the refusal blames nobody and says how to get past it. */
export function checkNameIsPolite(name: string): void {
  if (matcher.hasMatch(name)) {
    throw refusal(
      "name-filtered",
      "The name filter stopped that name. If it is really yours, join with a nickname and ask the host to rename you.",
    );
  }
}
