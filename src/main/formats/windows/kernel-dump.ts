import { fromFiletime } from '../calendar.ts';
import { stopCodeField } from '../events/stop-codes.ts';
import { PLAIN_RECORDS, type DocumentFormat } from '../format.ts';

/** Offsets in DUMP_HEADER32 and DUMP_HEADER64 of the Windows SDK's mindumpdef.h, by signature. */
const HEADERS = new Map([
  ['PAGEDUMP', { code: 0x28, parameters: 0x2c, width: 4, time: 0xfc0 }],
  ['PAGEDU64', { code: 0x38, parameters: 0x40, width: 8, time: 0xfa8 }],
]);
const HEADER_BYTES = 0x1000;
const BUILD = 0xc;

/** What was never written is filled with `PAGE`, which as a time lies thousands of years ahead. */
const isTime = (ticks: bigint) => /^1\d{17}$/.test(String(ticks));

const headerOf = (bytes: Buffer) => HEADERS.get(bytes.toString('latin1', 0, 8));

/** MEMORY.DMP and the files in C:\Windows\Minidump. */
export const kernelDump: DocumentFormat = {
  kind: 'document',
  id: 'kernel-dump',
  title: 'Windows crash dump',
  // Its header is padded with letters and can pass for text. The rest is the machine's memory.
  textForm: PLAIN_RECORDS,
  countsRecords: true,
  detect: ({ head }) => (headerOf(head) ? 1 : 0),

  read(file, sink) {
    const bytes = file.read(0, HEADER_BYTES);
    const header = headerOf(bytes);
    if (!header || bytes.length < HEADER_BYTES) return sink.skip('The dump has no whole header.');
    const stopCode = stopCodeField(bytes.readUInt32LE(header.code), sink.eventTexts().codes);
    if (!stopCode) return sink.skip('The dump has no stop code.');

    const parameters = [0, 1, 2, 3].map((index) => {
      const at = header.parameters + index * header.width;
      const value = header.width === 8 ? bytes.readBigUInt64LE(at) : bytes.readUInt32LE(at);
      return `0x${value.toString(16)}`;
    });
    const ticks = bytes.readBigUInt64LE(header.time);
    if (isTime(ticks)) sink.head.atUtc(fromFiletime(ticks));
    sink.head.level = 'critical';
    sink.head.source = 'Crash dump';
    sink.head.fields = [
      stopCode,
      { name: 'Parameters', value: parameters.join(', ') },
      { name: 'Build', value: String(bytes.readUInt32LE(BUILD)) },
    ];
    sink.add(1, `Bug check ${stopCode.value} (${parameters.join(', ')})`);
    sink.remark('Only the header was read. WinDbg can tell which driver was running.');
  },
};
