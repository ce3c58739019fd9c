/** The value of a sealed decision. It takes bare numbers, as it runs in the solver's innermost loop. */
export function sealedValue(sitSit: number, sitStand: number, standSit: number, standStand: number): number {
  const assured = Math.max(Math.min(sitSit, sitStand), Math.min(standSit, standStand));
  const capped = Math.min(Math.max(sitSit, standSit), Math.max(sitStand, standStand));
  if (assured >= capped) return assured;
  // With no saddle point both mix. Measuring from one corner keeps tiny differences from cancelling badly.
  const sitGain = sitStand - standStand;
  const standGain = standSit - standStand;
  return standStand + (sitGain * standGain) / (sitGain + standSit - sitSit);
}

/**
 * The value of an open decision, given the values after this player sits, after the opponent sits (each with the
 * other free to answer), and of the roll. Sitting first can only help the one who answers, so the order is immaterial.
 */
export function openValue(afterOwnSit: number, afterRivalSit: number, roll: number): number {
  return Math.max(afterOwnSit, Math.min(afterRivalSit, roll));
}
