import { KeyRound, Printer, ScrollText } from 'lucide-react';
import { useState } from 'react';
import {
  NAME_LENGTH,
  RELEASE_KINDS,
  TREATMENTS,
  type ReleaseRecord,
} from '../../../shared/releases.ts';
import { call } from '../../bridge/call.ts';
import { useCall } from '../../bridge/queries.ts';
import { Button } from '../../kit/controls/button.tsx';
import { TextField } from '../../kit/controls/field.tsx';
import { Badge } from '../../kit/display/badge.tsx';
import {
  Fact,
  Facts,
  Muted,
  Pane,
  Row,
  Scroller,
  Section,
  Spacer,
  Toolbar,
} from '../../kit/display/layout.tsx';
import { Answer, Empty } from '../../kit/display/states.tsx';
import { attempt, saveAs } from '../../state/actions.ts';
import { showDialog } from '../../state/dialogs.ts';
import { useDisplayZone } from '../../state/session.ts';
import { someOf } from '../../text/lists.ts';
import { formatTime } from '../../text/times.ts';
import { FormDialog } from '../../widgets/dialog.tsx';
import { AliasKeyDialog } from './alias-key-dialog.tsx';

function ApproveDialog({ number }: { number: number }) {
  const [name, setName] = useState('');
  return (
    <FormDialog
      title={`Approval of release ${number}`}
      submitLabel="Enter"
      canSubmit={name.trim() !== ''}
      onSubmit={() => call('releases.approve', { number, name })}
    >
      <TextField
        label="Approved by"
        hint="It cannot be changed afterwards."
        maxLength={NAME_LENGTH}
        value={name}
        onChange={setName}
      />
    </FormDialog>
  );
}

const savePage = (number: number) =>
  saveAs(`ON-SITE-release-record-${number}.pdf`, (out) =>
    call('releases.writePage', { number, out }),
  );

function Release({ record }: { record: ReleaseRecord }) {
  const zone = useDisplayZone();
  const { number, kind, audience, output, approval, passedWords } = record;
  const actions = (
    <Row>
      {audience === 'on-site' && <Badge tone="warning">on site</Badge>}
      {!approval && (
        <Button onPress={() => showDialog(<ApproveDialog number={number} />)}>
          Enter approval…
        </Button>
      )}
      <Button icon={Printer} onPress={() => void attempt(() => savePage(number))}>
        Save the page…
      </Button>
    </Row>
  );
  return (
    <Section title={`${number}. ${RELEASE_KINDS[kind]}`} action={actions}>
      <Facts>
        <Fact name="File">{output.name}</Fact>
        <Fact name="Written">
          {formatTime(record.time, zone)} by {record.preparedBy}
        </Fact>
        <Fact name="Approved by">{approval?.name ?? <Muted>Nobody yet</Muted>}</Fact>
        <Fact name="Holds">{record.contents}</Fact>
        <Fact name="Treatment">{TREATMENTS[record.treatment]}</Fact>
        {passedWords.length > 0 && <Fact name="Words passed">{someOf(passedWords)}</Fact>}
        <Fact name="SHA-256">
          <code>{output.sha256}</code>
        </Fact>
      </Facts>
    </Section>
  );
}

function Releases({ records }: { records: ReleaseRecord[] }) {
  if (records.length === 0)
    return <Empty icon={ScrollText} title="Nothing has been exported yet" />;
  return (
    <Scroller label="Release records">
      {records.toReversed().map((record) => (
        <Release key={record.number} record={record} />
      ))}
    </Scroller>
  );
}

export function ReleasesPane() {
  return (
    <Pane>
      <Toolbar>
        <Muted>
          Each export leaves a record here, which prints as one page for the security officer.
        </Muted>
        <Spacer />
        <Button icon={KeyRound} onPress={() => showDialog(<AliasKeyDialog />)}>
          Alias key…
        </Button>
      </Toolbar>
      <Answer to={useCall('releases.list')}>{(records) => <Releases records={records} />}</Answer>
    </Pane>
  );
}
