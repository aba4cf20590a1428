import { connect } from "@patchbay/client";
import { QueryObserver } from "@tanstack/react-query";
import { expect, onTestFinished, test } from "vitest";
import { createServices } from "./services.ts";

test("reading again ends with the new answer, also when later calls have replaced its read", async () => {
  const connection = connect(() => new Promise(() => {}));
  onTestFinished(connection.close);
  const { queries, readAgain } = createServices({ connection, storage: localStorage, openLink() {} });
  const queryKey = ["settings"];
  let reads = 0;
  const queryFn = () => new Promise((resolve) => ++reads === 3 && setTimeout(resolve, 10, "new"));
  onTestFinished(new QueryObserver(queries, { queryKey, queryFn, initialData: "old" }).subscribe(() => {}));

  const first = readAgain("settings");
  for (const _ of [1, 2]) {
    await new Promise((resolve) => setTimeout(resolve));
    void readAgain("settings", "servers");
  }
  await first;
  expect(queries.getQueryData(queryKey)).toBe("new");
});
