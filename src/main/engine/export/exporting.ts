import { UserError } from '../../../shared/errors.ts';
import { extensionsWanted, formatOfFile } from '../../../shared/report.ts';
import { storedInputs } from '../../store/content/content.ts';
import { exportPath } from '../../store/export-path.ts';
import type { OpenCase } from '../case/open-case.ts';

export const exportPathIn = ({ dir }: OpenCase, out: string) => exportPath(out, storedInputs(dir));

export function requireFormat<Format extends string>(
  out: string,
  formats: readonly Format[],
): Format {
  const format = formatOfFile(out, formats);
  if (!format) throw new UserError(extensionsWanted(formats));
  return format;
}
