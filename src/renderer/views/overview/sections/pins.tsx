import { PinOff } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Pin } from '../../../../shared/pins.ts';
import { counted } from '../../../../shared/quantities.ts';
import { call } from '../../../bridge/call.ts';
import { useCall } from '../../../bridge/queries.ts';
import { Button, IconButton } from '../../../kit/controls/button.tsx';
import { Badge } from '../../../kit/display/badge.tsx';
import { Muted, Row, Spacer } from '../../../kit/display/layout.tsx';
import { FirstFew } from '../../../kit/display/page.tsx';
import { Answer } from '../../../kit/display/states.tsx';
import { Cited } from '../../../records/citations.tsx';
import { perform } from '../../../state/actions.ts';
import { showSearch } from '../../../state/search.ts';
import { useDisplayZone } from '../../../state/session.ts';
import { formatRange } from '../../../text/times.ts';
import { Note, NoteButton } from '../../../widgets/note.tsx';
import styles from '../overview.module.css';
import { PageSection } from '../page-section.tsx';

const FIRST_SHOWN = 10;

function Absence({ pin, actions }: { pin: Pin & { kind: 'absence' }; actions: ReactNode }) {
  const { query, files, period } = pin;
  const zone = useDisplayZone();
  return (
    <Row>
      <Badge>no match</Badge>
      <Button variant="link" onPress={() => showSearch({ query, literal: false, range: period })}>
        <code>{query || 'any record'}</code>
      </Button>
      <Muted>
        in {counted(files.length, 'file')}
        {period && `, ${formatRange(period, zone)}`}
      </Muted>
      <Spacer />
      {actions}
    </Row>
  );
}

function Pinned({ pin }: { pin: Pin }) {
  const { id } = pin;
  const subject = pin.kind === 'record' ? pin.citation.text : `No match for ${pin.query}`;
  const actions = (
    <>
      <NoteButton
        subject={subject}
        draftKey={`pin-note:${id}`}
        note={pin.note}
        onSave={(note) => call('pins.annotate', { id, note })}
      />
      <IconButton icon={PinOff} label="Unpin" onPress={() => perform('pins.remove', { id })} />
    </>
  );
  return (
    <li>
      {pin.kind === 'record' ? (
        <Cited citation={pin.citation} actions={actions} />
      ) : (
        <Absence pin={pin} actions={actions} />
      )}
      <Note note={pin.note} />
    </li>
  );
}

function PinList({ pins }: { pins: Pin[] }) {
  if (pins.length === 0) {
    return (
      <Muted>
        Nothing yet. Pin a record, or a search that finds nothing, and it goes into the report.
      </Muted>
    );
  }
  return (
    <FirstFew of={pins} count={FIRST_SHOWN}>
      {(shown) => (
        <ul className={styles.entries}>
          {shown.map((pin) => (
            <Pinned key={pin.id} pin={pin} />
          ))}
        </ul>
      )}
    </FirstFew>
  );
}

export function Pins() {
  const answer = useCall('pins.list');
  const count = answer.data?.length ?? 0;
  return (
    <PageSection id="pins" summary={count > 0 && counted(count, 'pin')}>
      <Answer to={answer}>{(pins) => <PinList pins={pins} />}</Answer>
    </PageSection>
  );
}
