import { t } from "@lingui/core/macro";
export async function base64Of(blob: Blob): Promise<string> {
  const reader = new FileReader();
  await new Promise((resolve, reject) => {
    reader.onload = resolve;
    reader.onerror = () => reject(new Error(t`It could not be read. A folder cannot be attached.`));
    // Without its type, which may hold a comma.
    reader.readAsDataURL(blob.slice());
  });
  return String(reader.result).split(",")[1] ?? "";
}
