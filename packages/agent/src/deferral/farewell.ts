import type { WholeOffer } from "@patchbay/engine";
import type { ModelChoice } from "@patchbay/models";
import { fromApp, goneNews } from "../prompt/briefing.ts";
import { serverText } from "../prompt/servers.ts";
import { adaptTools } from "../request/tools.ts";
import type { Layout } from "./layout.ts";

/** The most that a provider puts round the text of a message. */
const wrapperBytes = 60;

const bytesOf = (value: unknown) => Buffer.byteLength(JSON.stringify(value));

/**
 * The note that tells the model that a server has gone. There is none if it would outweigh that server with only its
 * smallest tool on, for then the switch would make the request larger. A call to the server is refused all the same.
 */
export function farewell(
  id: string,
  whole: WholeOffer,
  layout: Layout,
  choice: ModelChoice,
): string | undefined {
  const note = fromApp([goneNews(id)]);
  const server = whole.servers.find((each) => each.id === id);
  // No switch took it away.
  if (!server) return note;
  const own = whole.tools.filter(({ origin }) => origin?.server === id);
  const sizes = layout.deferred.has(id)
    ? own.map(({ name }) =>
        bytesOf(serverText({ ...server, listed: { names: [name], total: 1, inUse: false } })),
      )
    : adaptTools(own, choice).tools.map(
        ({ type: _, ...tool }) => bytesOf(serverText(server)) + bytesOf(tool),
      );
  return sizes.length > 0 && Math.min(...sizes) >= bytesOf(note) + wrapperBytes ? note : undefined;
}
