import { type InstallInput, type Phrase, PhraseError, phrase } from "@patchbay/contract";

export type Question = Omit<InstallInput, "problem" | "problemPhrase"> & { min?: number; max?: number };

/** Fixed text, and the places of answers. */
export type Template = (string | Question)[];

/** Arguments that stand together. They are left out unless all their questions, and those of `needs`, have answers. */
export type Arguments = { words: Template[]; needs?: Template } | { flag: string; when: Question };

export type Pairs = [name: string, value: Template][];

/** A definition with gaps, which is what a registry's entry and a bundle's manifest both come to. */
export type Recipe =
  | { type: "stdio"; command: string; args: Arguments[]; env: Pairs; cwd?: string }
  | { type: "http" | "sse"; url: Template; headers: Pairs };

/** Why a server cannot be installed in this way. */
export class Unusable extends PhraseError {
  override readonly name = "Unusable";
}

export const invalid = (field: string) =>
  new Unusable(phrase("Its description is not valid at {field}.", { field }));

export const questionsIn = (template: Template) => template.filter((piece) => typeof piece !== "string");

export function questionsOf(recipe: Recipe): Question[] {
  const templates =
    recipe.type === "stdio"
      ? [
          ...recipe.env.map(([, value]) => value),
          ...recipe.args.flatMap((each) => ("flag" in each ? [[each.when]] : each.words)),
        ]
      : [recipe.url, ...recipe.headers.map(([, value]) => value)];
  return [...new Set(templates.flatMap(questionsIn))];
}

/** Gives each question a key of its own, and one that is asked twice the same. */
export function questionBook(): (name: string, question: Omit<Question, "key">) => Question {
  const asked = new Map<string, Question>();
  const keys = new Set<string>();
  return (name, question) => {
    const identity = JSON.stringify([name, question]);
    const stem = name.replace(/\W+/g, "_").replace(/^[\d_]+/, "") || "value";
    let key = stem;
    for (let count = 2; keys.has(key); count++) key = `${stem}_${count}`;
    const found = asked.get(identity) ?? { ...question, key };
    asked.set(identity, found);
    keys.add(found.key);
    return found;
  };
}

/** Splits `text` at each match of `gap`, whose one group is a name. A name that means nothing stays as it is written. */
export function templateOf(
  text: string,
  gap: RegExp,
  meaning: (name: string) => Template | undefined,
): Template {
  const template: Template = [];
  let from = 0;
  for (const { 0: whole, 1: name = "", index } of text.matchAll(gap)) {
    template.push(text.slice(from, index), ...(meaning(name) ?? [whole]));
    from = index + whole.length;
  }
  return [...template, text.slice(from)].filter((piece) => piece !== "");
}

const secretArgument: Phrase = phrase(
  "It takes a secret on its command line, where other programs can read it.",
);

/** Leaves out the arguments that hold an optional secret. Throws for a required one, and for a name that no variable can have. */
export function localRecipe(command: string, args: Arguments[], env: Pairs, cwd?: string): Recipe {
  const wrong = env.find(([name]) => !/^[A-Za-z_][\w.-]*$/.test(name));
  if (wrong) throw invalid(JSON.stringify(wrong[0]));
  const open = args.filter((each) => {
    const secrets = "flag" in each ? [] : each.words.flatMap(questionsIn).filter(({ secret }) => secret);
    if (secrets.some(({ required }) => required)) throw new Unusable(secretArgument);
    return secrets.length === 0;
  });
  return { type: "stdio", command, args: open, env, cwd };
}
