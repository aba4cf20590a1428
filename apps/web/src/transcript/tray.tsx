import { t } from "@lingui/core/macro";
import type { Transcript } from "@patchbay/client";
import { memo } from "react";
import { Job } from "./job.tsx";
import { Todo, todoListOf } from "./todo.tsx";

/** Keeps what is still going on within reach, however far the transcript has moved on. */
export const Tray = memo(function Tray({ items, unread }: Pick<Transcript, "items" | "unread">) {
  const known = [...unread, ...items];
  const jobs = known.flatMap((item) => (item.kind === "job" && item.status === "running" ? item : []));
  const latest = known.findLast((item) => !item.parentId && todoListOf(item));
  const list = latest && todoListOf(latest);
  const unfinished = list?.items.some(({ status }) => status !== "done") && list;
  if (!unfinished && jobs.length === 0) return null;
  return (
    <div className="column">
      <section
        aria-label={t`In progress`}
        className="mx-3 max-h-[40vh] overflow-y-auto rounded-t-xl border border-b-0 bg-subtle/60 px-3 py-1"
      >
        {unfinished && <Todo title={t`To-do`} list={unfinished} />}
        {jobs.map((job) => (
          <Job key={job.id} item={job} />
        ))}
      </section>
    </div>
  );
});
