import { joined, phrase, phraseOf } from "@patchbay/contract";
import { z } from "zod";
import { SetupFailure } from "../setup-failure.ts";

/** For when an engine has failed to list its own servers. */
export const unlisted =
  (title: string) =>
  (error: unknown): never => {
    const unreadable = error instanceof z.ZodError || error instanceof SyntaxError;
    throw new SetupFailure(
      joined([
        phrase("{title} was not started, because its own MCP servers could not be listed and so kept off.", {
          title,
        }),
        unreadable ? phrase("The list was unreadable.") : phraseOf(error),
      ]),
    );
  };
