import { common, createLowlight } from "lowlight";
import { createElement, type ReactNode, useMemo } from "react";

const lowlight = createLowlight(common);

/** Past this, highlighting would hold up typing. */
const MAX_CHARACTERS = 30_000;

type Node = ReturnType<typeof lowlight.highlight>["children"][number];

function draw(node: Node, key: number): ReactNode {
  if (node.type === "text") return node.value;
  if (node.type !== "element") return null;
  const className = [node.properties.className].flat().join(" ");
  return createElement("span", { key, className }, node.children.map(draw));
}

export default function Highlighted({ code, language }: { code: string; language: string }): ReactNode {
  return useMemo(() => {
    if (code.length > MAX_CHARACTERS || !lowlight.registered(language)) return code;
    return lowlight.highlight(language, code).children.map(draw);
  }, [code, language]);
}
