import { t } from "@lingui/core/macro";
import type { ReviewFile } from "@patchbay/contract";
import { placeOfRow } from "@patchbay/contract";
import type { CodeViewItem } from "@pierre/diffs";
import { CodeView, type CodeViewHandle, type CodeViewReactOptions } from "@pierre/diffs/react";
import {
  type KeyboardEvent,
  useDeferredValue,
  useEffect,
  useEffectEvent,
  useId,
  useMemo,
  useRef,
  useState,
} from "react";
import { isWritten } from "../../state/reviews.ts";
import { useServices } from "../../state/services.ts";
import { useObservable } from "../../state/use-observable.ts";
import { viewerOptions } from "../viewer/viewer.ts";
import { CommentCard } from "./comment-card.tsx";
import type { Cursor } from "./cursor.ts";
import { type Entry, entriesOf } from "./entries.ts";
import { FileHeader, HEADER_HEIGHT, HunkActions } from "./file-header.tsx";
import { FileNote } from "./file-note.tsx";
import { FileTree } from "./file-tree.tsx";
import { actionOf, KeyHints } from "./keys.tsx";
import { belongsTo, commentOn, endOf } from "./rows.ts";
import { useContextLines } from "./use-context-lines.ts";
import { useCursor } from "./use-cursor.ts";
import { type Source, useFiles } from "./use-files.ts";
import { type Insert, useItems } from "./use-items.ts";

/** Enough to fill a screen. They are drawn before the rest are parsed. */
function firstOf(entries: Entry[], isFolded: (entry: Entry) => boolean): Entry[] {
  let lines = 0;
  return entries.filter((entry) => {
    const fits = lines < 80;
    lines += isFolded(entry) ? 2 : 2 + entry.file.added + entry.file.removed;
    return fits;
  });
}

const fixedOptions: CodeViewReactOptions<Insert, undefined> = {
  ...viewerOptions,
  hunkSeparators: "line-info-basic",
  expansionLineCount: 20,
  stickyHeaders: true,
  // Switching them off and on restyles every line, which takes several frames.
  pointerEventsOnScroll: true,
  enableLineSelection: true,
  enableGutterUtility: true,
  searchOptions: { disableShortcuts: true },
  layout: { paddingTop: 0, paddingBottom: 0, gap: 0 },
  itemMetrics: { lineHeight: 21, diffHeaderHeight: HEADER_HEIGHT, spacing: 0, hunkLineCount: 10 },
  // The viewer's own buttons have no names.
  onPostRender({ shadowRoot }: HTMLElement) {
    for (const button of shadowRoot?.querySelectorAll("[data-expand-button], [data-utility-button]") ?? [])
      button.setAttribute("aria-label", button.matches("[data-expand-button]") ? t`Show more` : t`Comment`);
  },
};

export default function ReviewView({ source, changed }: { source: Source; changed: ReviewFile[] }) {
  const { reviews } = useServices();
  const split = useObservable(reviews.split);
  const tree = useObservable(reviews.tree);
  const stored = reviews.comments(source.id);
  const [opened, setEditing] = useState<string>();
  const comments = useObservable(stored).filter((comment) => isWritten(comment) || comment.id === opened);
  // It may have been sent while it was open.
  const editing = comments.find(({ id }) => id === opened)?.id;
  const { cursor, hidden, setCursor, onPointerMove } = useCursor();
  const viewer = useRef<CodeViewHandle<Insert, undefined>>(null);
  const scroller = useRef<HTMLDivElement>(null);
  const hints = useId();

  const files = useFiles(source);
  const all = useMemo(() => entriesOf(changed), [changed]);
  const entries = useDeferredValue(true, false) ? all : firstOf(all, files.isFolded);
  const items = useItems(entries, comments, files.isFolded);
  const entryOf = (id?: string) => all.find((entry) => entry.id === id);
  const context = useContextLines(
    files,
    (diff) => entryOf(items.find((item) => item.type === "diff" && item.fileDiff === diff)?.id)?.file,
  );
  const page = {
    entries,
    rowsOf: (entry: Entry) => (files.isFolded(entry) ? [] : context.rowsOf(entry.file)),
  };
  const drawn = () => viewer.current?.getInstance()?.getRenderedItems() ?? [];
  const diffOf = (id: string) => drawn().find((each) => each.id === id && each.type === "diff");
  const focusDiff = () => scroller.current?.focus();

  useEffect(() => {
    const attributes = {
      tabindex: "0",
      role: "application",
      "aria-label": t`Diff`,
      "aria-describedby": hints,
    };
    for (const [name, value] of Object.entries(attributes)) scroller.current?.setAttribute(name, value);
    // The panel has held the focus while this loaded.
    if (document.activeElement === scroller.current?.closest("section")) scroller.current?.focus();
  }, [hints]);

  function go(to: Cursor, align: "nearest" | "start" | "center" = "nearest") {
    const { id, range } = to;
    setCursor(to);
    if (!range)
      return viewer.current?.scrollTo({ type: "item", id, align: cursor?.id === id ? align : "start" });
    const shown = diffOf(id);
    if (shown?.type === "diff") shown.instance.revealLine(range.end, range.endSide);
    viewer.current?.scrollTo({ type: "line", id, lineNumber: range.end, side: range.endSide, align });
  }

  function seek() {
    const finding = stored.get().find(({ id }) => id === reviews.sought.get()?.id);
    const entry = finding && all.find(({ file }) => belongsTo(file, finding));
    if (!entry || !finding.under) return;
    const { line, side } = finding.under;
    if (files.isFolded(entry)) files.fold(entry, false);
    // Unfolded, the file has its lines only from the next frame.
    requestAnimationFrame(() =>
      go({ id: entry.id, range: { start: line, side, end: line, endSide: side } }, "center"),
    );
  }
  const onSought = useEffectEvent(seek);
  useEffect(() => reviews.sought.subscribe(() => onSought()), [reviews]);

  /** Opens the comment that the lines have, or a new one. */
  function comment({ id, range }: Cursor) {
    const file = entryOf(id)?.file;
    const fresh = file && range && commentOn(file, context.rowsOf(file), range);
    if (!fresh) return;
    const written = stored.get().filter(isWritten);
    const same = written.find(
      ({ path, version, lines, removed, by }) =>
        !by &&
        path === fresh.path &&
        version === fresh.version &&
        lines === fresh.lines &&
        removed === fresh.removed,
    );
    stored.set(same ? written : [...written, fresh]);
    setEditing((same ?? fresh).id);
  }

  function expand(id: string, hunk: number) {
    const shown = diffOf(id);
    if (shown?.type !== "diff") return;
    shown.instance.expandHunk(hunk, "down");
    shown.instance.expandHunk(hunk + 1, "up");
  }

  /** The file that is first on screen, if the cursor has none or has been scrolled away from. */
  function startingPoint(): string | undefined {
    const view = viewer.current?.getInstance();
    if (!view || drawn().some(({ id }) => id === cursor?.id)) return undefined;
    return entries.findLast(({ id }) => (view.getTopForItem(id) ?? 0) <= view.getScrollTop())?.id;
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.target !== scroller.current) return;
    const start = startingPoint();
    const here = start === undefined ? cursor : { id: start };
    const entry = entryOf(here?.id);
    if (!here || !entry) return;
    const action = actionOf(event, {
      ...{ page, files, cursor: here, entry, go },
      comment: () => comment(here),
      expand: (hunk) => expand(here.id, hunk),
    });
    if (!action) return;
    event.preventDefault();
    // Nothing is changed at a place that the person has not seen marked.
    if ((start !== undefined || hidden) && !/^[np]$/i.test(event.key)) setCursor(here);
    else action();
  }

  // New options would have the viewer draw everything again.
  const latest = useRef({ comment, context });
  latest.current = { comment, context };
  const options = useMemo<typeof fixedOptions>(
    () => ({
      ...fixedOptions,
      diffStyle: split ? "split" : "unified",
      loadDiffFiles: (diff) => latest.current.context.load(diff),
      onGutterUtilityClick: (range, { item }) => latest.current.comment({ id: item.id, range }),
    }),
    [split],
  );

  function drawHeader({ id }: CodeViewItem<Insert>) {
    const entry = entryOf(id);
    return entry && <FileHeader entry={entry} files={files} current={cursor?.id === id && !cursor.range} />;
  }

  function drawInsert({ metadata: insert }: { metadata: Insert }, _: unknown, { id }: CodeViewItem<Insert>) {
    const file = entryOf(id)?.file;
    if (!file) return null;
    if (insert.is === "note") return <FileNote file={file} files={files} />;
    if (insert.is === "hunk") return <HunkActions file={file} hunk={insert.hunk} files={files} />;
    const comment = comments.find(({ id }) => id === insert.id);
    if (!comment) return null;
    return (
      <CommentCard
        chatId={source.id}
        comment={comment}
        editing={editing === comment.id}
        onEdit={() => setEditing(comment.id)}
        onDone={() => {
          setEditing(undefined);
          setCursor(cursor);
          focusDiff();
        }}
      />
    );
  }

  /** For a screen reader, which cannot follow the cursor. */
  function spoken(): string | undefined {
    const file = entryOf(cursor?.id)?.file;
    const rows = file ? context.rowsOf(file) : [];
    const row = cursor?.range && rows[endOf(rows, cursor.range)];
    return row ? `${placeOfRow(row).line} ${row.sign} ${row.text.slice(0, 300)}` : file?.path;
  }

  return (
    <>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the keys are those of the viewer's own element */}
      <div
        className="flex min-h-0 flex-1 max-[900px]:flex-col"
        onKeyDown={onKeyDown}
        onPointerMove={editing ? undefined : onPointerMove}
      >
        {tree && (
          <FileTree
            entries={all}
            files={files}
            current={cursor?.id}
            onChoose={({ id }) => {
              go({ id }, "start");
              focusDiff();
            }}
          />
        )}
        <div className="relative flex min-h-0 min-w-0 flex-1">
          <CodeView
            ref={viewer}
            containerRef={scroller}
            className="peer isolate min-w-0 flex-1 overflow-y-auto outline-none"
            items={items}
            options={options}
            selectedLines={cursor?.range && !hidden ? { id: cursor.id, range: cursor.range } : null}
            onSelectedLinesChange={(selection) => setCursor(selection ?? undefined, "pointer")}
            renderCustomHeader={drawHeader}
            renderAnnotation={drawInsert}
          />
          {/* The lines would cover a ring of the viewer's own. */}
          <div className="pointer-events-none absolute inset-0 border-accent peer-focus-visible:border-2" />
        </div>
      </div>
      <p aria-live="polite" className="sr-only">
        {spoken()}
      </p>
      <KeyHints id={hints} canChange={source.scope === "uncommitted"} />
    </>
  );
}
