import { delimiter } from "node:path";
import {
  type InstallInput,
  type InstallPlan,
  type Phrase,
  phrase,
  type ServerDefinition,
  worded,
} from "@patchbay/contract";
import { asLiteral, secretReference } from "@patchbay/setup";
import { spelledOut } from "../spelled-out.ts";
import {
  type Arguments,
  invalid,
  type Pairs,
  type Question,
  questionsIn,
  questionsOf,
  type Recipe,
  type Template,
} from "./recipe.ts";

export interface Filled {
  inputs: InstallInput[];
  /** For mcp.json. It names its secrets, and nothing else in it expands. */
  definition: ServerDefinition;
  secrets: Map<string, string>;
  shown: Omit<NonNullable<InstallPlan["shown"]>, "fingerprint">;
}

type Answers = Map<Question, string[]>;
/** Text with its answers in it, but for the secret ones. */
type Text = (string | { secret: string })[];

/** A required answer that is missing shows as `<KEY>`, and its input has a problem. */
export function fill(recipe: Recipe, values: Record<string, string>, home: string): Filled {
  const answers: Answers = new Map(questionsOf(recipe).map((each) => [each, answerTo(each, values, home)]));
  const inputs = [...answers].map(([question, answer]) => {
    const { min, max, ...input } = question;
    return { ...input, ...worded("problem", problemWith(question, answer)) };
  });
  const secrets = new Map(
    [...answers].flatMap(([{ key, secret }, answer]) =>
      secret && answer.length > 0 ? [[key, answer.join(delimiter)] as const] : [],
    ),
  );
  const pairs = (all: Pairs) =>
    all.flatMap(([name, value]) =>
      isAnswered(value, answers) ? [[name, textOf(value, answers)] as const] : [],
    );
  const record = (all: ReturnType<typeof pairs>) =>
    all.length > 0 ? Object.fromEntries(all.map(([name, text]) => [name, written(text)])) : undefined;
  const lines = (all: ReturnType<typeof pairs>, sign: string) =>
    [...new Map(all)].map(([name, text]) => spelledOut(name + sign + read(text)));

  if (recipe.type !== "stdio") {
    const [{ type }, url, headers] = [recipe, textOf(recipe.url, answers), pairs(recipe.headers)];
    const shown = { type, target: spelledOut(read(url)), settings: lines(headers, ": ") };
    return { inputs, secrets, shown, definition: { type, url: written(url), headers: record(headers) } };
  }
  const { type, command, cwd } = recipe;
  const [args, env] = [recipe.args.flatMap((each) => wordsOf(each, answers)), pairs(recipe.env)];
  const target = spelledOut([command, ...args.map(read)].map(quoted).join(" "));
  return {
    inputs,
    secrets,
    shown: { type, target, settings: lines(env, "="), folder: cwd },
    definition: {
      type,
      command: asLiteral(command),
      args: args.map(written),
      env: record(env),
      cwd: cwd && asLiteral(cwd),
    },
  };
}

function answerTo(question: Question, values: Record<string, string>, home: string): string[] {
  const { key, kind, multiple } = question;
  const given = (Object.hasOwn(values, key) ? values[key] : question.default) ?? "";
  return (multiple ? given.split("\n") : [given])
    .map((each) => each.trim())
    .filter(Boolean)
    .map((each) => (kind === "path" ? each.replace(/^~(?=$|[/\\])/, () => home) : each));
}

function problemWith(question: Question, answer: string[]): Phrase | undefined {
  const { required, kind, min = -Infinity, max = Infinity } = question;
  const choices = question.choices ?? (kind === "boolean" ? ["true", "false"] : undefined);
  if (answer.length === 0) return required ? phrase("Enter a value.") : undefined;
  if (choices && answer.some((each) => !choices.includes(each)))
    return phrase("Choose one of: {choices}.", { choices: choices.join(", ") });
  if (kind !== "number") return undefined;
  if (answer.some((each) => !/^-?\d+(\.\d+)?$/.test(each))) return phrase("Enter a number.");
  if (answer.some((each) => Number(each) < min)) return phrase("Enter {min} or more.", { min });
  return answer.some((each) => Number(each) > max) ? phrase("Enter {max} or less.", { max }) : undefined;
}

const isAnswered = (template: Template, answers: Answers) =>
  questionsIn(template).every((question) => question.required || answers.get(question)?.length);

function wordsOf(group: Arguments, answers: Answers): Text[] {
  if ("flag" in group) {
    const [answer] = answers.get(group.when) ?? [];
    if (answer === "true") return [[group.flag]];
    return answer === "false" && group.when.default === "true" ? [[`${group.flag}=false`]] : [];
  }
  const all = group.words.flat();
  if (!isAnswered([...all, ...(group.needs ?? [])], answers)) return [];
  const repeated = questionsIn(all).find((question) => (answers.get(question)?.length ?? 0) > 1);
  const rounds = repeated
    ? (answers.get(repeated) ?? []).map((each) => new Map(answers).set(repeated, [each]))
    : [answers];
  return rounds.flatMap((round) => group.words.map((word) => textOf(word, round)));
}

/** Neighbouring pieces are joined, since two that are harmless apart can spell a variable together. */
function textOf(template: Template, answers: Answers): Text {
  const text: Text = [];
  for (const piece of template) {
    if (typeof piece !== "string" && piece.secret) {
      text.push({ secret: piece.key });
      continue;
    }
    const more = typeof piece === "string" ? piece : answers.get(piece)?.join(delimiter) || `<${piece.key}>`;
    const last = text.at(-1);
    if (typeof last === "string") text[text.length - 1] = last + more;
    else text.push(more);
  }
  return text;
}

function written(text: Text): string {
  // Beside a secret's own `${…}`, these could join with it into another.
  const opens = (piece: Text[number]) => typeof piece === "string" && /\$(\{|$)/.test(piece);
  if (text.slice(0, -1).some(opens)) throw invalid(JSON.stringify(read(text)));
  return text
    .map((piece) => (typeof piece === "string" ? asLiteral(piece) : secretReference(piece.secret)))
    .join("");
}

const read = (text: Text) => text.map((piece) => (typeof piece === "string" ? piece : "••••••")).join("");

const quoted = (word: string) => (/^[^\s"']+$/.test(word) ? word : JSON.stringify(word));
