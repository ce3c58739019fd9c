import picocolors from "picocolors";

const { NO_COLOR, FORCE_COLOR, TERM } = process.env;

// picocolors would also colour piped output on Windows and in CI.
const wanted = FORCE_COLOR ? FORCE_COLOR !== "0" : process.stdout.isTTY === true && TERM !== "dumb";

export const colours: ReturnType<typeof picocolors.createColors> = picocolors.createColors(
  wanted && !NO_COLOR,
);
