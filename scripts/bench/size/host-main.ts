// A real host in a process of its own, which does what host.ts asks and says how much it has worked.
import { openHost } from "@patchbay/host";
import { definedVariables } from "@patchbay/system";
import { root } from "../../command.ts";

const { own, address } = await openHost({ env: definedVariables(process.env), root });
if (!own) throw new Error("Another host has that home.");

const answers = {
  cpuMs() {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1000;
  },
  backUp: () => own.backUp(),
};
export type Answers = typeof answers;

process.on("message", async (asked: keyof Answers) =>
  process.send?.({ asked, answer: await answers[asked]() }),
);
process.on("disconnect", () => process.exit());
process.send?.(address);
