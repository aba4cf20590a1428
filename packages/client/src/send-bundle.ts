import { type Api, requireBundleSize } from "@patchbay/contract";

/** Small enough for one request, and for the chats that share the connection. */
const pieceSize = 2 ** 20;

/** Hands a bundle to the host, which may be on another machine, and returns its id there. */
export async function sendBundle(
  api: Api,
  file: Blob,
  base64Of: (piece: Blob) => Promise<string>,
  signal?: AbortSignal,
): Promise<string> {
  requireBundleSize(file.size);
  const piece = (at: number) => base64Of(file.slice(at, at + pieceSize));
  const { id } = await api.registry.upload({ base64: await piece(0) });
  try {
    for (let at = pieceSize; at < file.size && !signal?.aborted; at += pieceSize)
      await api.registry.upload({ id, base64: await piece(at) });
    signal?.throwIfAborted();
    return id;
  } catch (error) {
    await api.registry.discard({ id }).catch(() => {});
    throw error;
  }
}
