import { connect } from "@patchbay/client";
import { QueryObserver } from "@tanstack/react-query";
import { expect, onTestFinished, test } from "vitest";
import { createServices } from "./services.ts";

test("reading again ends with the new answer, also when a later call has replaced its read", async () => {
  const connection = connect(() => new Promise(() => {}));
  onTestFinished(connection.close);
  const { queries, readAgain } = createServices({ connection, storage: localStorage, openLink() {} });
  const queryKey = ["settings"];
  const queryFn = () => new Promise((resolve) => setTimeout(resolve, 10, "new"));
  onTestFinished(new QueryObserver(queries, { queryKey, queryFn, initialData: "old" }).subscribe(() => {}));

  const first = readAgain("settings");
  await new Promise((resolve) => setTimeout(resolve));
  void readAgain("settings", "servers");
  await first;
  expect(queries.getQueryData(queryKey)).toBe("new");
});
