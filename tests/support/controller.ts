import { setImmediate as settle } from "node:timers/promises";
import { GameController } from "../../src/play/controller.ts";

const PAUSES = ["none", "tumble", "rest", "think"];

/** A controller whose pauses end only when a test says so, with a log of all that it saves, shows and waits for. */
export function watchedController(source, options = {}) {
  const log = [];
  const pauses = [];
  const controller = new GameController(source, {
    pace: {
      tumble: () => PAUSES.indexOf("tumble"),
      afterMove: (_frame, more) => PAUSES.indexOf(more ? "rest" : "none"),
      beforeComputer: () => PAUSES.indexOf("think"),
      sleep(pause) {
        log.push(`pause ${PAUSES[pause]}`);
        return new Promise((resolve) => pauses.push(resolve));
      },
    },
    onChange: () => log.push("save"),
    onShow: ({ moment, tumbling, prompt }) =>
      log.push(`${moment} ${tumbling ? "tumbling" : (prompt?.kind ?? "")}`.trim()),
    onError: (error) => log.push(`error: ${error.message}`),
    ...options,
  });
  async function endPause() {
    await settle();
    pauses.shift()?.();
    await settle();
  }
  return {
    controller,
    endPause,
    async endPauses() {
      do await endPause();
      while (pauses.length > 0);
    },
    forget: () => log.splice(0),
    /** What has been logged since the last look. */
    seen: () => settle().then(() => log.splice(0)),
  };
}
