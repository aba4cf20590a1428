import { PatchbayError } from "@patchbay/contract";
import { routes } from "./base.ts";

const { changes } = routes;

const unavailable = () => {
  throw new PatchbayError("SERVICE_UNAVAILABLE", "No checkpoints are kept.");
};

export const changeRoutes = {
  list: changes.list.handler(unavailable),
  preview: changes.preview.handler(unavailable),
  undo: changes.undo.handler(unavailable),
};
