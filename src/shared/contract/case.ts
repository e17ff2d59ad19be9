import * as z from 'zod';
import type { Gaps, Guesses } from '../gaps.ts';
import type { CaseInput, Host } from '../model.ts';
import { HostOverride, type Overrides } from '../overrides.ts';
import { ExportOrder, type Released } from '../releases.ts';
import type { TimeRange } from '../time.ts';
import { returns } from './operation.ts';

export interface CaseSummary {
  dir: string;
  name: string;
  inputs: CaseInput[];
  hosts: Host[];
  files: { read: number; partial: number; skipped: number };
  records: number;
  span: TimeRange | null;
  /** The zone in which times are shown and typed. */
  displayZone: string;
  overrides: Overrides;
  gaps: Gaps;
  /** False on a read-only disk. */
  writable: boolean;
  /** Paths of the inputs that are unfinished or damaged. Adding them again makes them whole. */
  unfinished: string[];
  /** Archives that wait for a password, by their path in the case. */
  locked: string[];
  guesses: Guesses;
  /** What undo and redo would change, in the engineer's words. */
  undo: string | null;
  redo: string | null;
}

/** Operations that need no open case. */
export const sessionOperations = {
  /** Closes the open case. With `create`, an empty or missing folder becomes a new case. */
  'case.open': returns<CaseSummary>()(z.object({ dir: z.string(), create: z.boolean() })),
  'case.close': returns<void>()(z.void()),
  /** Makes a case in a new or empty folder, and does not open it. The passphrase is not stored. */
  'case.unpack': returns<void>()(
    z.object({ file: z.string(), dir: z.string(), passphrase: z.string() }),
  ),
  /** Cancels the long job that is running: reading, diagnosis or export. */
  'job.cancel': returns<void>()(z.void()),
};

export const caseOperations = {
  'case.summary': returns<CaseSummary>()(z.void()),
  /** Resolves when all is read. Progress and change events come meanwhile. */
  'case.add': returns<void>()(z.object({ inputs: z.array(z.string()).min(1) })),
  'case.addText': returns<void>()(z.object({ name: z.string().min(1), text: z.string().min(1) })),
  /** For good, with what cites it. The other inputs are indexed again. */
  'case.removeInput': returns<void>()(z.object({ name: z.string() })),
  /** Reads the locked archives with this password, which is not stored. */
  'case.unlock': returns<void>()(z.object({ password: z.string().min(1) })),
  /** Writes the whole case into one `.age` file. A long job. */
  'case.pack': returns<Released>()(ExportOrder.extend({ passphrase: z.string() })),
  'case.setDisplayZone': returns<void>()(z.object({ zone: z.string() })),
  'case.overrideHost': returns<void>()(z.object({ host: z.string(), override: HostOverride })),
  'case.undo': returns<void>()(z.void()),
  'case.redo': returns<void>()(z.void()),
};
