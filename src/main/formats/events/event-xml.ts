import type { DocumentFormat } from '../format.ts';
import { EventLog } from './event-log.ts';
import { parseEventXml } from './parse-event-xml.ts';
import { AS_EVENT_XML } from './write-event-xml.ts';

/** Event Viewer's XML view puts a dash before each element that can be folded. */
const EVENT_START = /<Event(?:\s[^<>]{0,500})?>[\s-]{0,200}<System[\s>]/;

/** Windows limits an event to 64 KiB, so this is far more than any real one as XML. */
const MAX_EVENT_LENGTH = 4 * 1024 * 1024;
/** More than `EVENT_START` can match. */
const OVERLAP = 1024;

/** Cuts the text before each event, so that one malformed event cannot swallow the next. */
function* eventTexts(pieces: Iterable<string>): Iterable<string> {
  let current: string | null = null;
  let unread = '';
  const extend = (text: string) => {
    if (current !== null && current.length < MAX_EVENT_LENGTH) current += text;
  };
  for (const piece of pieces) {
    unread += piece;
    let taken = 0;
    for (const match of unread.matchAll(new RegExp(EVENT_START, 'g'))) {
      extend(unread.slice(taken, match.index));
      if (current !== null) yield current;
      current = match[0];
      taken = match.index + match[0].length;
    }
    const safe = Math.max(taken, unread.length - OVERLAP);
    extend(unread.slice(taken, safe));
    unread = unread.slice(safe);
  }
  extend(unread);
  if (current !== null) yield current;
}

/** The start of an event that follows a whole one, and is too damaged to be recognised. */
const LOST_EVENT = /<\/Event>\s*<(?!\/|!--|\?xml|Events[\s>])/;
const NO_EVENTS = /^(?:<\?xml[^>]*>)?\s*<Events(?:\s*\/>|>\s*<\/Events>)\s*$/;

/** Event Viewer's `<Events>`, or wevtutil's run of `<Event>` elements with no root. */
export const eventXml: DocumentFormat = {
  kind: 'document',
  id: 'event-xml',
  title: 'Windows events (XML)',
  textForm: { ...AS_EVENT_XML, ending: '', onlyWhereCut: true },
  countsRecords: true,

  detect(probe) {
    // An export can be one line of any length, so the probe may hold no whole line of it.
    const start = probe.head
      .toString('latin1', 0, 8192)
      .replace(/[\0\x80-\xff]/g, '')
      .trimStart();
    if (NO_EVENTS.test(start)) return 0.9;
    return /^(?:- )?</.test(start) && EVENT_START.test(start) ? 0.95 : 0;
  },

  read(file, sink) {
    const log = new EventLog(file, sink);
    let position = 0;
    let damaged = 0;
    let firstDamaged = 0;
    for (const xml of eventTexts(file.text())) {
      const { event, whole } = parseEventXml(xml);
      log.add(++position, event);
      if (whole && !LOST_EVENT.test(xml)) continue;
      damaged++;
      firstDamaged ||= position;
    }
    log.end();
    if (damaged === 0) return;
    const others = damaged > 1 ? ` and at ${damaged - 1} more` : '';
    sink.partial(
      `The XML is cut off or malformed at event ${firstDamaged}${others}: values may be missing.`,
    );
  },
};
