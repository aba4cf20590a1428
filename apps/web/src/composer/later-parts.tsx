import { later } from "../ui/later.tsx";

export const Foot = later(async () => (await import("./foot.tsx")).Foot, <div className="min-h-11" />);
export const ServerPicker = later(async () => (await import("../servers/server-picker.tsx")).ServerPicker);
export const DictationBar = later(async () => (await import("./dictation.tsx")).DictationBar);
