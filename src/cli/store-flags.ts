import { type Command, Option } from "commander";
import envPaths from "env-paths";

/** The flags that say where a server keeps its data. */
export function withStoreFlags(command: Command): Command {
  const data = new Option("--data <folder>", "where the embedded database is kept").default(
    envPaths("one-more-roll", { suffix: "" }).data,
  );
  return command.addOption(data.env("ONE_MORE_ROLL_DATA"));
}
