import { createRequire } from "node:module";
import type Koffi from "koffi";

/** What Windows has for a process group. Its processes end when its last handle closes, so also when this process dies. */
export interface WindowsJob {
  isEmpty(): boolean;
  /** Ends whatever is still in it. To be called once. */
  close(): void;
}

// From winnt.h, for 64 bits: the class of each structure, its size, and where the one field that matters here is.
const limits = { kind: 9, bytes: 144, flagsAt: 16 };
const accounting = { kind: 1, bytes: 48, activeAt: 40 };
const killOnClose = 0x2000;
const setQuotaAndTerminate = 0x0101;

/**
 * Gives what puts a process, and all that it goes on to start, in a job. Node has no such thing: its own job holds only
 * its children, so the server behind `npx.cmd` would live on.
 */
export function loadWindowsJobs(): (pid: number) => WindowsJob | undefined {
  const koffi: typeof Koffi = createRequire(import.meta.url)("koffi");
  const kernel = koffi.load("kernel32.dll");
  const create = kernel.func("void *CreateJobObjectW(void *, void *)");
  const limit = kernel.func("int SetInformationJobObject(void *, int, void *, uint32_t)");
  const query = kernel.func("int QueryInformationJobObject(void *, int, void *, uint32_t, void *)");
  const assign = kernel.func("int AssignProcessToJobObject(void *, void *)");
  const open = kernel.func("void *OpenProcess(uint32_t, int, uint32_t)");
  const close = kernel.func("int CloseHandle(void *)");

  return (pid) => {
    const wanted = Buffer.alloc(limits.bytes);
    wanted.writeUInt32LE(killOnClose, limits.flagsAt);
    const [job, child] = [create(null, null), open(setQuotaAndTerminate, 0, pid)];
    const joined = job && child && limit(job, limits.kind, wanted, limits.bytes) && assign(job, child);
    // While its handle is open, no other process is given the child's id.
    const release = () => {
      for (const handle of [job, child]) if (handle) close(handle);
    };
    if (!joined) {
      // It has ended already.
      release();
      return undefined;
    }
    return {
      isEmpty() {
        const found = Buffer.alloc(accounting.bytes);
        query(job, accounting.kind, found, accounting.bytes, null);
        return found.readUInt32LE(accounting.activeAt) === 0;
      },
      close: release,
    };
  };
}
