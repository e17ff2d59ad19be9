import type { ReportFormat } from '../../shared/report.ts';
import type { Redactor } from '../redact/redactor.ts';
import { writeExport } from '../redact/write-export.ts';
import type { Handover } from '../store/write-whole.ts';
import type { ExportPath } from '../store/export-path.ts';
import type { Report } from './model.ts';
import { textOfFront, textOfPart } from './plain-text.ts';
import type { Writer } from './writers/writer.ts';

/** Loaded when asked for: the PDF and DOCX libraries are large. */
export const WRITERS: Record<ReportFormat, () => Promise<Writer>> = {
  html: async () => (await import('./writers/html.ts')).writeHtml,
  md: async () => (await import('./writers/markdown.ts')).writeMarkdown,
  json: async () => (await import('./writers/json.ts')).writeJson,
  pdf: async () => (await import('./writers/pdf.ts')).writePdf,
  docx: async () => (await import('./writers/docx.ts')).writeDocx,
  zip: async () => (await import('./writers/package.ts')).writePackage,
};

/** Scans each part, so that a refusal can name it, and then the file as it is finished. */
export async function writeReportFile(
  out: ExportPath,
  format: ReportFormat,
  report: Report,
  redactor: Redactor,
  handover?: Handover,
): Promise<{ warnings: string[] }> {
  const writer = await WRITERS[format]();
  const { bytes, text = '', warnings = [] } = await writer(report);
  const pieces = [
    { bytes: '', text: textOfFront(report), where: "the report's settings" },
    ...report.parts.map((part) => ({
      bytes: '',
      text: textOfPart(part),
      where: `the part “${part.title}”`,
    })),
    { bytes, text, where: 'the finished report', hasMarkup: true },
  ];
  await writeExport(out, redactor, pieces, handover);
  return { warnings };
}
