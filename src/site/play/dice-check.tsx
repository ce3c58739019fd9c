import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { RoomConnection } from "../../client/connection.ts";
import type { DiceProof } from "../../engine/record.ts";
import { countOf } from "../../engine/text.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Problem, useAttempt } from "../../ui/problem.tsx";
import { useChoice } from "../../ui/use-choice.ts";
import type { DiceCheck } from "../../words/dice-check.ts";

/** Whoever threw the dice for this device. */
export type Dealer = Pick<RoomConnection, "checkDice" | "record">;

export function DiceCheckDialog({ dealer, onClose }: { dealer: Dealer; onClose: () => void }): JSX.Element {
  const attempt = useAttempt();
  const outcome = useSignal<{ check: DiceCheck; proof: DiceProof | undefined } | null>(null);
  useEffect(() => {
    attempt.run(async () => {
      outcome.value = { check: await dealer.checkDice(), proof: (await dealer.record()).proof };
    });
  }, []);
  const { check, proof } = outcome.value ?? {};
  return (
    <Dialog title="Check the dice" onClose={onClose}>
      <div class="stack">
        <h3 aria-live="polite">
          {attempt.busy.value && "Checking…"}
          {check &&
            (check.fair
              ? `✓ All fair: ${countOf(check.throws, "throw")} checked`
              : "✗ The dice do not check out")}
        </h3>
        <Problem of={attempt} />
        {check?.faults.map((fault) => (
          <p key={fault} class="problem">
            {fault}
          </p>
        ))}
        <p>
          Before the game, the server locked in a secret and gave this device its fingerprint (its hash).
          Every throw came from that secret, mixed with random numbers from the devices in the game. Now the
          secret is out, so this device can work each throw out again for itself.
        </p>
        {proof && (
          <dl class="soft hashes">
            <dt>Hash</dt>
            <dd>{proof.hash}</dd>
            <dt>Secret</dt>
            <dd>{proof.secret}</dd>
          </dl>
        )}
      </div>
    </Dialog>
  );
}

export function DiceCheckButton({ dealer, look = "small" }: { dealer: Dealer; look?: string }): JSX.Element {
  const [open, setOpen] = useChoice(false);
  return (
    <>
      <Button look={look} onPress={setOpen(true)}>
        Check the dice
      </Button>
      {open && <DiceCheckDialog dealer={dealer} onClose={setOpen(false)} />}
    </>
  );
}
