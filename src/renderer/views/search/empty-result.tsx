import { CircleAlert, EyeOff, FilePlus, Pin, SearchX } from 'lucide-react';
import type {
  EmptyExplanation,
  QueryProblem,
  SearchRequest,
} from '../../../shared/contract/search.ts';
import { counted } from '../../../shared/quantities.ts';
import { useCall } from '../../bridge/queries.ts';
import { Button } from '../../kit/controls/button.tsx';
import { Answer, Empty, Loading } from '../../kit/display/states.tsx';
import { perform } from '../../state/actions.ts';
import { go } from '../../state/navigation.ts';
import { showSearch } from '../../state/search.ts';
import { useCase, useIsReading } from '../../state/session.ts';
import { toast } from '../../state/toasts.ts';
import { formatRange } from '../../text/times.ts';
import styles from './empty-result.module.css';

const FILES_LISTED = 200;

export function WrongQuery({
  query,
  problem: { message, start, end },
}: {
  query: string;
  problem: QueryProblem;
}) {
  return (
    <Empty icon={CircleAlert} title="This query cannot be run">
      <code className={styles.query}>
        {query.slice(0, start)}
        <mark>{query.slice(start, end) || ' '}</mark>
        {query.slice(end)}
      </code>
      <p role="alert">{message}</p>
      <p>To find this text exactly as it stands, switch on Literal.</p>
    </Empty>
  );
}

function Culprits({ culprits }: Pick<EmptyExplanation, 'culprits'>) {
  if (culprits.length === 0) return <p>Leaving out any one filter would still find nothing.</p>;
  return (
    <ul className={styles.culprits}>
      {culprits.map(({ term, without, count }, index) => (
        <li key={index}>
          <span>
            Without <code>{term}</code>
          </span>
          <Button variant="link" onPress={() => showSearch(without)}>
            Show {counted(count, 'record')}
          </Button>
        </li>
      ))}
    </ul>
  );
}

function Searched({ files, period }: EmptyExplanation) {
  const { displayZone } = useCase();
  return (
    <details className={styles.searched}>
      <summary>
        Searched {counted(files.length, 'file')}
        {period && `, ${formatRange(period, displayZone)}`}
      </summary>
      <ul>
        {files.slice(0, FILES_LISTED).map((file) => (
          <li key={file}>{file}</li>
        ))}
        {files.length > FILES_LISTED && (
          <li>and {counted(files.length - FILES_LISTED, 'other')}</li>
        )}
      </ul>
    </details>
  );
}

function NoMatch({ request }: { request: SearchRequest }) {
  const explanation = useCall('search.explainEmpty', request);
  const isReading = useIsReading();

  async function pin() {
    if (await perform('pins.addAbsence', request)) toast('Pinned as evidence of absence');
  }

  return (
    <Answer to={explanation} loading="No matches. Looking for the reason…">
      {(found) => (
        <Empty icon={SearchX} title={isReading ? 'No matches yet' : 'No matches'}>
          <Culprits culprits={found.culprits} />
          <Searched {...found} />
          <Button icon={Pin} isDisabled={isReading || found.files.length === 0} onPress={pin}>
            Pin as evidence of absence
          </Button>
        </Empty>
      )}
    </Answer>
  );
}

export function EmptyResult({
  request,
  hiddenCount,
}: {
  request: SearchRequest;
  hiddenCount: number;
}) {
  const { records } = useCase();
  const isReading = useIsReading();
  if (hiddenCount > 0) return <Empty icon={EyeOff} title="Every match is hidden" />;
  if (records > 0) return <NoMatch request={request} />;
  if (isReading) return <Loading label="Reading. Records show here as they come." />;
  return (
    <Empty icon={FilePlus} title="This case holds no records">
      <p>Drop logs here to add them.</p>
      <Button onPress={() => go('files', {})}>See what became of each file</Button>
    </Empty>
  );
}
