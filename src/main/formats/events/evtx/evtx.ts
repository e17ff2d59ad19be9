import { fromFiletime } from '../../calendar.ts';
import type { DocumentFormat, FileNotes, RecordSink, SourceFile } from '../../format.ts';
import { EventLog } from '../event-log.ts';
import { WindowsEvent } from '../windows-event.ts';
import { ChunkDecoder } from './chunk-decoder.ts';
import { CHUNK_SIZE, RECORD_HEADER_SIZE, recordsIn, type RecordFrame } from './chunk-records.ts';
import { openSidecars } from './mta.ts';
import { ValueReader } from './value-reader.ts';
import { AS_EVENT_XML } from '../write-event-xml.ts';

const FILE_HEADER_SIZE = 4096;
const DIRTY_FLAG = 0x1;
/** An event does not say which code page its 8-bit strings use. The engineer can overrule this. */
const USUAL_CODE_PAGE = 'windows-1252';

const hasMagic = (head: Buffer) => head.toString('latin1', 0, 8) === 'ElfFile\0';

function readHeader(file: SourceFile) {
  const header = file.read(0, FILE_HEADER_SIZE);
  if (!hasMagic(header) || header.length < 128) return null;
  return {
    nextId: header.readUIntLE(24, 6),
    chunks: header.readUInt16LE(42),
    dirty: (header.readUInt32LE(120) & DIRTY_FLAG) !== 0,
  };
}

interface Losses {
  cutOff: boolean;
  damagedChunks: number;
  damagedEvents: number;
  leftovers: number;
}

/** Visits every slot, since the header of a log that was open counts too few chunks. */
function* liveChunks(file: SourceFile, losses: Losses): Iterable<[Buffer, RecordFrame[]]> {
  const { nextId, chunks, dirty } = readHeader(file) ?? { nextId: 0, chunks: 0, dirty: true };
  losses.cutOff = file.size < FILE_HEADER_SIZE + chunks * CHUNK_SIZE;
  let previousId: number | null = null;
  let emptySlots = 0;
  for (let slot = 0; FILE_HEADER_SIZE + slot * CHUNK_SIZE < file.size; slot++) {
    const chunk = file.read(FILE_HEADER_SIZE + slot * CHUNK_SIZE, CHUNK_SIZE);
    const context = { dirty, counted: slot < chunks, nextId, previousId };
    const { frames, damaged, leftovers } = recordsIn(chunk, context);
    losses.leftovers += leftovers;
    if (chunk.length < CHUNK_SIZE) losses.cutOff ||= damaged || frames.length > 0;
    else if (damaged) losses.damagedChunks++;
    if (frames.length === 0) {
      if (!damaged) emptySlots++;
      continue;
    }
    // Windows fills the slots in order, so those before a live one were once in use.
    losses.damagedChunks += emptySlots;
    emptySlots = 0;
    previousId = frames.at(-1)!.id;
    yield [chunk, frames];
  }
}

function report(losses: Losses, notes: FileNotes): void {
  const { cutOff, damagedChunks, damagedEvents, leftovers } = losses;
  const faults = [
    cutOff && 'The file is cut off, so later events may be missing.',
    damagedChunks > 0 && `Events are damaged or missing in ${damagedChunks} of its 64 KiB chunks.`,
    damagedEvents > 0 && `${damagedEvents} of its events could not be decoded in full.`,
  ].filter(Boolean);
  if (faults.length > 0) notes.partial(faults.join(' '));
  if (leftovers > 0) {
    notes.remark(
      `Unused space holds records that the log does not count (${leftovers}, left out).`,
    );
  }
}

/** The header's own time is the less exact, and can be zero. */
function headerTime(chunk: Buffer, frame: RecordFrame): number {
  const time = fromFiletime(chunk.readBigUInt64LE(frame.at + 16));
  return time > 0 && time < Date.UTC(10_000, 0) ? time : Number.NaN;
}

function read(file: SourceFile, sink: RecordSink): void {
  const losses: Losses = { cutOff: false, damagedChunks: 0, damagedEvents: 0, leftovers: 0 };
  const log = new EventLog(file, sink);
  const messageFor = openSidecars(file, sink);
  const values = new ValueReader(file.override.encoding ?? USUAL_CODE_PAGE);
  let position = 0;
  for (const [chunk, frames] of liveChunks(file, losses)) {
    const decoder = new ChunkDecoder(chunk, values);
    for (const frame of frames) {
      position++;
      const event = new WindowsEvent();
      const xmlSize = frame.size - RECORD_HEADER_SIZE - 4;
      const whole = decoder.decode(frame.at + RECORD_HEADER_SIZE, xmlSize, event);
      const isKnown = event.provider !== '' || event.id >= 0;
      if (!whole || !isKnown) losses.damagedEvents++;
      if (!isKnown) continue;
      if (!(event.time > 0)) event.time = headerTime(chunk, frame);
      event.message ||= messageFor(position - 1, Number(event.recordId));
      log.add(position, event);
    }
  }
  log.end();
  report(losses, sink);
  if (file.size >= FILE_HEADER_SIZE && !readHeader(file)) sink.partial('Its header is damaged.');
}

export const evtx: DocumentFormat = {
  kind: 'document',
  id: 'evtx',
  title: 'Windows event log',
  textForm: AS_EVENT_XML,
  countsRecords: true,
  usesCompanions: true,
  detect({ head }) {
    const firstChunk = head.toString('latin1', FILE_HEADER_SIZE, FILE_HEADER_SIZE + 8);
    return hasMagic(head) || firstChunk === 'ElfChnk\0' ? 1 : 0;
  },
  read,
};
