import { t } from "@lingui/core/macro";
import { memo, useDeferredValue, useState } from "react";
import { sayField } from "../i18n/say.ts";
import { Markdown } from "../markdown/markdown.tsx";
import { useServices } from "../state/services.ts";
import { Boundary } from "../ui/boundary.tsx";
import { Elicitation } from "./elicitation.tsx";
import { FoldLine } from "./fold-line.tsx";
import { HookLine } from "./hook-line.tsx";
import { Job } from "./job.tsx";
import { ReviewLine } from "./review-line.tsx";
import { type Row, sameRow, sameRows } from "./rows.ts";
import { Compaction, EngineMark, Notice, Reasoning, Retry } from "./status-lines.tsx";
import { Todo, todoListOf } from "./todo.tsx";
import { ToolCall } from "./tool-call.tsx";
import { TurnEnd } from "./turn-end.tsx";
import { UserMessage } from "./user-message.tsx";
import { Worker } from "./worker.tsx";

const POSITIONS_PER_SECTION = 32;
/** The last rows are always laid out, so that following the end never rests on a guessed height. */
const EXACT_ROWS = 30;
const GUESSED_ROW_PX = 56;

/** Rows go in sections, so that neither React nor the browser walks thousands of them for each new word. */
export function Rows({ rows }: { rows: Row[] }) {
  const sectionOf = ({ item }: Row) => Math.floor(item.position / POSITIONS_PER_SECTION);
  const firstExact = rows.at(-EXACT_ROWS);
  // A chat opens at its end, so what lies above follows after the first paint, unless a search leads there.
  const [searched] = useState(useServices().navigation.match.get() !== null);
  const opened = useDeferredValue(rows.length > 0, false) || searched;
  return [...Map.groupBy(rows, sectionOf)].map(([key, members]) => {
    const skippable = firstExact !== undefined && key < sectionOf(firstExact);
    if (skippable && !opened) return <div key={key} style={{ height: members.length * GUESSED_ROW_PX }} />;
    return <Section key={key} rows={members} skippable={skippable} />;
  });
}

const Section = memo(
  ({ rows, skippable }: { rows: Row[]; skippable: boolean }) => (
    <div
      className={skippable ? "[content-visibility:auto] [overflow-clip-margin:0.5rem]" : undefined}
      style={{ containIntrinsicHeight: `auto ${rows.length * GUESSED_ROW_PX}px` }}
    >
      {rows.map(drawRow)}
    </div>
  ),
  (a, b) => a.skippable === b.skippable && sameRows(a.rows, b.rows),
);

export const drawRow = (row: Row) => <TranscriptRow key={row.item.id} row={row} />;

const TranscriptRow = memo(
  ({ row }: { row: Row }) => (
    <div data-item={row.item.id}>
      <Boundary failure={t`This part of the chat could not be shown.`}>{contentOf(row)}</Boundary>
    </div>
  ),
  (a, b) => sameRow(a.row, b.row),
);

function contentOf({ item, work, used, reply, hasFold }: Row) {
  const streaming = !("seq" in item);
  switch (item.kind) {
    case "user":
      return <UserMessage item={item} />;
    case "assistant":
      return (
        <div className="my-2.5">
          <Markdown text={item.text} streaming={streaming} />
        </div>
      );
    case "reasoning":
      return <Reasoning text={item.text} streaming={streaming} />;
    case "fold":
      return <FoldLine fold={item} work={work} />;
    case "unread-call":
      return <Worker work={work} draw={drawRow} />;
    case "tool": {
      const action = item.view?.action;
      if (action === "delegate" || work.length > 0) return <Worker call={item} work={work} draw={drawRow} />;
      // Its questions are an item of their own. Only a call that put none has something to add.
      if (action === "ask" && ["running", "done", "interrupted"].includes(item.status)) return null;
      const list = todoListOf(item);
      return list ? <Todo title={t`Updated to-dos`} list={list} /> : <ToolCall item={item} />;
    }
    case "job":
      return <Job item={item} />;
    case "compaction":
      return <Compaction item={item} />;
    case "elicitation":
      return <Elicitation item={item} />;
    case "retry":
      return <Retry item={item} />;
    case "hook":
      return <HookLine item={item} />;
    case "review":
      return <ReviewLine item={item} />;
    case "notice":
      if (item.engine) return <EngineMark text={sayField(item.text, item.textPhrase)} />;
      return <Notice level={item.level} text={sayField(item.text, item.textPhrase)} />;
    case "turn-end":
      return <TurnEnd item={item} used={used} reply={reply} hasFold={hasFold} />;
    default:
      return item satisfies never;
  }
}
