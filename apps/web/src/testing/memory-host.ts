import { EventPublisher, ORPCError } from "@orpc/server";
import type {
  Agent,
  Api,
  FoundSource,
  HostEvent,
  Integration,
  Item,
  ItemBody,
  Problem,
  ServerDetail,
  ServerList,
  Settings,
  TranscriptEvent,
} from "@patchbay/contract";
import { sampleAgent, sampleSettings, sampleTime } from "./samples.ts";

export interface HostState {
  agents: Agent[];
  /** One transcript, which every agent shows. */
  items: Item[];
  servers: ServerDetail[];
  problems: Problem[];
  integrations: Integration[];
  sources: FoundSource[];
  elsewhere: ServerList["elsewhere"];
  /** Uploads by id. */
  attachments: Record<string, { mediaType: string; base64: string }>;
  settings: Settings;
  /** Model ids by provider. A provider that is missing here refuses its key. */
  models: Record<string, string[]>;
}

type Call = (input: never) => Promise<unknown>;

/** Each route's function, by its dotted name. */
type Routes = {
  [Each in {
    [Group in keyof Api]: Api[Group] extends Call
      ? [Group, Api[Group]]
      : { [Name in keyof Api[Group] & string]: [`${Group}.${Name}`, Api[Group][Name]] }[keyof Api[Group] &
          string];
  }[keyof Api] as Each[0]]: Each[1];
};

type Answer<Route extends Call> = (
  input: NonNullable<Parameters<Route>[0]>,
) => Awaited<ReturnType<Route>> | ReturnType<Route>;

/** What a host knows, and the levers that a test has on it. Routes are named as in "agents.update". */
export class MemoryHost {
  readonly state: HostState;
  readonly published = new EventPublisher<{ host: HostEvent; transcript: TranscriptEvent }>();
  readonly answers = new Map<string, (input: never) => unknown>();
  readonly #calls: { route: string; input: unknown }[] = [];
  readonly #holds = new Map<string, Promise<void>>();
  readonly #refusals = new Map<string, string>();
  #seq = 0;

  constructor(state: Partial<HostState>) {
    this.state = {
      agents: [sampleAgent()],
      items: [],
      servers: [],
      problems: [],
      integrations: [],
      sources: [],
      elsewhere: [],
      attachments: {},
      settings: sampleSettings(),
      models: { local: ["small", "large"] },
      ...state,
    };
  }

  received(route: string): unknown[] {
    return this.#calls.filter((call) => call.route === route).map((call) => call.input);
  }

  /** From now on the route answers with what `handler` returns or throws. */
  answer<Name extends keyof Routes>(route: Name, handler: Answer<Routes[Name]>): void {
    this.answers.set(route, handler);
  }

  /** Calls to the route wait until the returned function is called. */
  hold(route: string): () => void {
    const { promise, resolve } = Promise.withResolvers<void>();
    this.#holds.set(route, promise);
    return resolve;
  }

  /** Calls to the route fail until the returned function is called. */
  refuse(route: string, message: string): () => void {
    this.#refusals.set(route, message);
    return () => this.#refusals.delete(route);
  }

  async admit(route: string, input: unknown): Promise<void> {
    this.#calls.push({ route, input });
    await this.#holds.get(route);
    const message = this.#refusals.get(route);
    if (message) throw new ORPCError("SERVICE_UNAVAILABLE", { message });
  }

  changeAgent(id: string, fields: Partial<Agent>): Agent {
    const held = this.state.agents.find((agent) => agent.id === id) as Agent;
    const agent = { ...Object.assign(held, fields, { revision: held.revision + 1 }) };
    this.published.publish("host", { type: "agent", agent });
    return agent;
  }

  changeServer(id: string, fields: Partial<ServerDetail>): ServerDetail {
    const server = Object.assign(this.state.servers.find((each) => each.id === id) as ServerDetail, fields);
    this.published.publish("host", { type: "server-status" });
    return server;
  }

  write(body: ItemBody, position = this.state.items.length): void {
    const item = { ...body, id: `item${position}`, position, seq: ++this.#seq, createdAt: sampleTime };
    this.state.items[position] = item;
    this.published.publish("transcript", { type: "item", item });
  }
}
