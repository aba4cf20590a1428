import { z } from "zod";

// Must run before any schema is built: zod probes for `eval`, which the Content Security Policy reports.
z.config({ jitless: true });
