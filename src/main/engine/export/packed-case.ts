import { UserError } from '../../../shared/errors.ts';
import { PASSPHRASE_WANTED, SHORTEST_PASSPHRASE } from '../../../shared/packed-case.ts';
import type { ExportOrder } from '../../../shared/releases.ts';
import { writeWhole } from '../../store/write-whole.ts';
import { readOnlyCase } from '../../store/sqlite/failures.ts';
import { requireFormat } from './exporting.ts';
import type { OpenCase } from '../case/open-case.ts';
import { release } from './releases.ts';

/** It is a job, so no input is added meanwhile. */
export async function writePackedCase(openCase: OpenCase, order: ExportOrder, passphrase: string) {
  requireFormat(order.out, ['age']);
  if (passphrase.length < SHORTEST_PASSPHRASE) throw new UserError(PASSPHRASE_WANTED);
  if (!openCase.writable) throw readOnlyCase();
  const { packCase } = await import('../../store/packed/pack.ts');
  const contents = 'Every input, and all the work on the case';
  const described = { ...order, kind: 'packed-case', treatment: 'encrypted', contents } as const;
  return openCase.job(({ signal, report }) =>
    release(openCase, described, async (out, handover) => {
      const onProgress = (fraction: number | null) =>
        report({ phase: 'exporting', fraction, detail: 'Packing the case' });
      onProgress(null);
      const packing = { passphrase, signal, onProgress };
      await writeWhole(out, (file) => packCase(openCase.dir, file, packing), handover);
      return { warnings: [] };
    }),
  );
}
