import { X } from 'lucide-react';
import type { SpanId } from '../../../../shared/contract/workbench.ts';
import type { StateSpan } from '../../../../shared/history.ts';
import type { Citation } from '../../../../shared/model.ts';
import { counted } from '../../../../shared/quantities.ts';
import { call } from '../../../bridge/call.ts';
import { useCall } from '../../../bridge/queries.ts';
import { Button, IconButton } from '../../../kit/controls/button.tsx';
import { Muted, Pane, Scroller, Spacer, Toolbar } from '../../../kit/display/layout.tsx';
import { Answer } from '../../../kit/display/states.tsx';
import { VirtualList } from '../../../kit/virtual-list/virtual-list.tsx';
import { openPlace } from '../../../records/citation-link.tsx';
import { Cited } from '../../../records/citations.tsx';
import { EvidenceButtons } from '../../../records/evidence-buttons.tsx';
import { attempt } from '../../../state/actions.ts';
import { amend, setRange } from '../../../state/navigation.ts';
import { useDisplayZone } from '../../../state/session.ts';
import { formatDuration, formatTime } from '../../../text/times.ts';
import { describeState } from './state-plot.tsx';
import { subjectName, type DrawnSpan, type StateRow } from './state-rows.ts';
import styles from './states.module.css';

const idOf = ({ subject, outline: { state, from } }: DrawnSpan): SpanId => ({
  subject,
  state,
  from,
});

function lengthOf({ outline: { from, to, hasEnded } }: DrawnSpan) {
  if (from !== null && to !== null) return formatDuration(to - from);
  return hasEnded ? 'ended, time not logged' : 'no recovery logged';
}

function SpanRow({ span }: { span: DrawnSpan }) {
  const { subject, outline } = span;
  const zone = useDisplayZone();
  return (
    <span className={styles.spanRow} data-planned={outline.planned}>
      <code>{outline.from === null ? 'no time' : formatTime(outline.from, zone)}</code>
      <span title={subjectName(subject)}>{subjectName(subject)}</span>
      <b>{describeState(outline)}</b>
      <Muted>{lengthOf(span)}</Muted>
    </span>
  );
}

function Quoted({ title, citation }: { title: string; citation: Citation }) {
  return (
    <div className={styles.quoted}>
      <b>{title}</b>
      <Cited citation={citation} actions={<EvidenceButtons citation={citation} />} />
    </div>
  );
}

function Records({ span }: { span: StateSpan | null }) {
  if (span === null) return <Muted>The case no longer has this span.</Muted>;
  return (
    <>
      <Quoted title="Began" citation={span.began} />
      {span.ended ? (
        <Quoted title="Ended" citation={span.ended} />
      ) : (
        <Muted>The logs show no recovery.</Muted>
      )}
      {span.reason !== null && <Muted>The reason given is “{span.reason}”.</Muted>}
    </>
  );
}

function SpanRecords({ span }: { span: DrawnSpan }) {
  const answer = useCall('history.span', idOf(span));
  return (
    <Scroller label="Records of the span">
      <Answer to={answer}>{(found) => <Records span={found} />}</Answer>
    </Scroller>
  );
}

async function openBeginning(span: DrawnSpan) {
  const found = await call('history.span', idOf(span));
  if (found) openPlace(found.began);
}

interface SpanListProps {
  row: StateRow;
  selected: DrawnSpan | null;
  onPick(span: DrawnSpan): void;
}

/** A row's spans, newest first, beside the records of the selected one. */
export function SpanList({ row: { id, name, spans }, selected, onPick }: SpanListProps) {
  const spanAt = (at: number) => spans[spans.length - 1 - at]!;
  const leave = () => amend('timeline', { stateRow: null });
  return (
    <Pane label="Spans">
      <Toolbar>
        <h2>{name}</h2>
        <IconButton small icon={X} label="List all that happened" onPress={leave} />
        <Muted>{counted(spans.length, 'span')}</Muted>
        <Spacer />
        {selected && selected.to > selected.from && (
          <Button onPress={() => setRange({ from: selected.from, to: selected.to })}>
            Pick this period
          </Button>
        )}
      </Toolbar>
      <div className={styles.spans}>
        <VirtualList
          key={id}
          label="Spans"
          count={spans.length}
          cursor={selected && spans.length - 1 - spans.indexOf(selected)}
          onCursor={(at) => onPick(spanAt(at))}
          onActivate={(at) => void attempt(() => openBeginning(spanAt(at)))}
        >
          {(at) => <SpanRow span={spanAt(at)} />}
        </VirtualList>
        {selected && <SpanRecords span={selected} />}
      </div>
    </Pane>
  );
}
