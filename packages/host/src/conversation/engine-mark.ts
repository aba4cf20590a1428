import { type EngineDeclaration, type Item, type ItemBody, notice, phrase } from "@patchbay/contract";

type Named = Pick<EngineDeclaration, "name" | "title">;

export const engineMark = ({ name, title }: Named): ItemBody<"notice"> => ({
  ...notice("info", phrase("Continued with {title}", { title })),
  engine: name,
});

export const lastMarked = (items: Item[]) =>
  items.flatMap((item) => (item.kind === "notice" && item.engine) || []).at(-1);
