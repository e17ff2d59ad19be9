import { ALIAS_KEY_FORMATS, type ExportOrder } from '../../../shared/releases.ts';
import { writeWhole } from '../../store/write-whole.ts';
import { aliasKey, aliasKeyCsv } from '../../report/on-site/alias-key.ts';
import { WRITERS } from '../../report/write-report.ts';
import { requireFormat } from './exporting.ts';
import type { OpenCase } from '../case/open-case.ts';
import { redacting, reviewOf } from './redaction.ts';
import { release } from './releases.ts';
import { previewReport } from './report.ts';

const COVERS = { report: 'The aliases in the report', bundle: 'The aliases in the whole bundle' };

/** What each alias stands for, so that the site can act on a report or a vendor's reply. */
export async function writeAliasKey(
  openCase: OpenCase,
  order: ExportOrder & { scope: keyof typeof COVERS },
) {
  const format = requireFormat(order.out, ALIAS_KEY_FORMATS);
  const contents = COVERS[order.scope];
  const { values } =
    order.scope === 'report'
      ? (await previewReport(openCase)).review
      : await redacting(openCase, (job) => reviewOf(openCase, job));
  const { bytes, warnings } =
    format === 'csv'
      ? { bytes: aliasKeyCsv(values), warnings: [] }
      : await (
          await WRITERS[format]()
        )(aliasKey(openCase.name, contents, values));
  const described = { ...order, kind: 'alias-key', treatment: 'secrets-masked', contents } as const;
  return openCase.job(() =>
    release(openCase, described, async (out, handover) => {
      await writeWhole(out, (file) => file.writeFile(bytes), handover);
      return { warnings };
    }),
  );
}
