import type { DocumentFormat } from '../../format.ts';
import { openJournalRecords } from './journal-entry.ts';
import { JournalObjects, readHeader, SHORTEST_HEADER } from './journal-objects.ts';
import { AS_JOURNAL_JSON } from './write-journal-json.ts';

export const journal: DocumentFormat = {
  kind: 'document',
  id: 'journal',
  title: 'Journal',
  textForm: AS_JOURNAL_JSON,
  countsRecords: true,
  detect: ({ head }) => (head.toString('latin1', 0, 8) === 'LPKSHHRH' ? 1 : 0),

  read(file, sink) {
    if (file.size < SHORTEST_HEADER) return sink.skip('The journal is cut off inside its header.');
    const header = readHeader(file.read(0, SHORTEST_HEADER));
    const objects = new JournalObjects(file, header);
    const add = openJournalRecords(sink);
    let count = 0;
    for (const entry of objects.entries()) add(++count, (name) => entry.get(name));

    if (count < header.entries) {
      sink.partial(
        `The journal is cut off or damaged: ${count} of ${header.entries} entries were read.`,
      );
    } else if (objects.damagedStretches > 0) {
      sink.partial('Damaged parts of the journal were passed over.');
    } else if (header.isOnline) {
      sink.remark('The journal was in use when it was copied, so its last entries may be missing.');
    }
    if (objects.unreadFields > 0) {
      sink.partial(`Fields that are damaged or too long were left out: ${objects.unreadFields}.`);
    }
    if (header.hasUnknownFlags) {
      sink.partial(
        'The journal uses features of a newer systemd. Add `journalctl -o json` output.',
      );
    }
  },
};
