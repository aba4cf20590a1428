import { type Phrase, phrase } from "@patchbay/contract";
import { isWebAddress } from "@patchbay/setup";
import { secretName } from "@patchbay/system";
import { z } from "zod";
import type { Row } from "./pages.ts";
import {
  type Arguments,
  invalid,
  type Pairs,
  type Question,
  questionBook,
  type Recipe,
  type Template,
  templateOf,
  Unusable,
} from "./recipe.ts";
import { packageRecipe } from "./runners.ts";
import { optional, prose, Scalar } from "./text.ts";

const list = <Schema extends z.ZodType>(schema: Schema) =>
  z
    .array(schema)
    .max(200)
    .nullish()
    .transform((all) => all ?? []);

const Input = z.object({
  description: optional(prose(500)),
  value: optional(Scalar),
  default: optional(Scalar),
  choices: optional(z.array(Scalar)),
  format: optional(z.string()),
  isRequired: optional(z.boolean()),
  isSecret: optional(z.boolean()),
  isRepeated: optional(z.boolean()),
});
const Variables = optional(z.record(z.string(), Input));
const Settable = Input.extend({ variables: Variables });
type Settable = Partial<z.infer<typeof Settable>>;
const Named = Settable.extend({ name: z.string().min(1) });
const Argument = Settable.extend({
  type: optional(z.string()),
  name: optional(z.string()),
  valueHint: optional(z.string()),
});

const Package = z.object({
  registryType: z.string(),
  identifier: z.string(),
  version: optional(z.string()),
  registryBaseUrl: optional(z.string()),
  fileSha256: optional(z.string()),
  transport: optional(z.object({ type: z.string() })),
  runtimeArguments: list(Argument),
  packageArguments: list(Argument),
  environmentVariables: list(Named),
});

const Remote = z.object({
  type: z.enum(["streamable-http", "sse"]),
  url: z.string().regex(/^(https?:\/\/|\{)\S+$/),
  headers: list(Named),
  variables: Variables,
});

const Label = z.object({
  registryType: prose(20).optional().catch(undefined),
  type: prose(20).optional().catch(undefined),
  identifier: prose(200).optional().catch(undefined),
  url: prose(200).optional().catch(undefined),
});

/** One of the ways in which a server is published. */
export interface Way {
  label: string;
  recipe?: Recipe;
  bundle?: { url: string; sha256: string };
  unavailable?: Phrase;
}

/** Addresses come first, since they run nothing on the person's machine. */
export function waysOf({ remotes, packages }: Row): Way[] {
  return [
    ...remotes.map((each) => wayOf(each, Remote, remoteWay)),
    ...packages.map((each) => wayOf(each, Package, packageWay)),
  ];
}

function wayOf<Given>(
  raw: unknown,
  schema: z.ZodType<Given>,
  read: (given: Given) => Omit<Way, "label">,
): Way {
  const { registryType, type, identifier, url } = Label.safeParse(raw).data ?? {};
  const label = [type === "sse" ? "SSE" : registryType, identifier ?? url ?? "?"].filter(Boolean).join(" · ");
  try {
    const parsed = schema.safeParse(raw);
    if (!parsed.success) throw invalid(parsed.error.issues[0]?.path.join(".") || "server.json");
    return { label, ...read(parsed.data) };
  } catch (error) {
    if (error instanceof Unusable) return { label, unavailable: error.phrase };
    throw error;
  }
}

function remoteWay({ type, url, headers, variables }: z.infer<typeof Remote>): Omit<Way, "label"> {
  const read = reader();
  const address = read.template("url", { value: url, variables, isRequired: true }, true);
  return { recipe: { type: type === "sse" ? "sse" : "http", url: address, headers: read.pairs(headers) } };
}

function packageWay(given: z.infer<typeof Package>): Omit<Way, "label"> {
  const { registryType, identifier, fileSha256 = "", transport } = given;
  if (registryType === "mcpb") {
    if (!isWebAddress(identifier) || new URL(identifier).username) throw invalid("identifier");
    if (!/^[a-f\d]{64}$/i.test(fileSha256)) throw invalid("fileSha256");
    return { bundle: { url: new URL(identifier).href, sha256: fileSha256.toLowerCase() } };
  }
  if (transport && transport.type !== "stdio")
    throw new Unusable(phrase("It has to be started by hand. Then add its address as a server."));
  if (fileSha256) throw new Unusable(phrase("Patchbay cannot check the hash of this kind of package."));
  const read = reader();
  return {
    recipe: packageRecipe(registryType, {
      ...given,
      env: read.pairs([...given.environmentVariables, ...(registryType === "oci" ? passedOn(given) : [])]),
      runtime: given.runtimeArguments.map((each) => read.argument(each, true)),
      args: given.packageArguments.map((each) => read.argument(each, false)),
    }),
  };
}

/** Docker would take `-e NAME` from the person's environment, so it is asked for like any other variable. */
function passedOn({
  runtimeArguments,
  environmentVariables,
}: z.infer<typeof Package>): z.infer<typeof Named>[] {
  return runtimeArguments.flatMap(({ name, value = "", ...input }) => {
    const isBare = (name === "-e" || name === "--env") && /^\w+$/.test(value);
    const isDeclared = environmentVariables.some((each) => each.name === value);
    return isBare && !isDeclared ? [{ ...input, name: value, value: undefined }] : [];
  });
}

const kinds = new Map<string | undefined, Question["kind"]>([
  ["number", "number"],
  ["boolean", "boolean"],
  ["filepath", "path"],
]);

/** Publishers also write `${name}`. Either way it is filled from the entry's own variables, and from nothing else. */
const gap = /\$?\{([\w.-]+)\}/g;

function reader() {
  const book = questionBook();

  function ask(name: string, input: Settable): Question {
    const kind = kinds.get(input.format) ?? "text";
    const choices = input.choices?.length ? input.choices : undefined;
    // Many entries leave a key unmarked.
    const looksSecret = kind === "text" && !choices && !input.default && secretName.test(name);
    const secret = Boolean(input.isSecret || looksSecret);
    return book(name, {
      label: prose(100).parse(name),
      description: input.description,
      kind,
      required: Boolean(input.isRequired),
      secret,
      multiple: Boolean(input.isRepeated) && !secret,
      choices: secret ? undefined : choices,
      default: secret ? undefined : input.default,
    });
  }

  /** A gap that the entry does not describe is asked for only where the value is useless without it. */
  function template(name: string, input: Settable, mustFill = false): Template {
    if (input.value === undefined) return [ask(name, input)];
    const { variables = {}, description, isRequired } = input;
    const isSecret = input.isSecret || secretName.test(name);
    return templateOf(input.value, gap, (key) => {
      const variable = Object.hasOwn(variables, key) ? variables[key] : undefined;
      if (variable?.value !== undefined) return [variable.value];
      if (!variable && !isSecret && !mustFill) return undefined;
      return [
        ask(key, {
          ...(variable ?? { description }),
          isRequired: variable?.isRequired || isRequired,
          isSecret: variable?.isSecret ?? isSecret,
        }),
      ];
    });
  }

  function argument(given: z.infer<typeof Argument>, ofRunner: boolean): Arguments {
    const { type, name, valueHint, value, format } = given;
    if (type === "positional" || !name) return { words: [template(valueHint ?? name ?? "argument", given)] };
    if (value === undefined && format === "boolean") return { flag: name, when: ask(name, given) };
    if (format === "boolean" && (value === "true" || value === "false"))
      return { words: [[value === "true" ? name : `${name}=false`]] };
    const takesValue = [value, given.default, format, valueHint, given.choices].some(
      (each) => each !== undefined,
    );
    if (value === "" || (ofRunner && !takesValue)) return { words: [[name]] };
    const text = template(name, given);
    return { words: name.endsWith("=") ? [[name, ...text]] : [[name], text] };
  }

  const pairs = (all: z.infer<typeof Named>[]): Pairs =>
    all.map((each) => [each.name, template(each.name, each)]);
  return { template, argument, pairs };
}
