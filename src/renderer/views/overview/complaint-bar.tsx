import { useMutation } from '@tanstack/react-query';
import { X } from 'lucide-react';
import { useMemo, useRef } from 'react';
import { Complaint } from '../../../shared/contract/diagnosis.ts';
import { byName } from '../../../shared/natural-order.ts';
import { call } from '../../bridge/call.ts';
import { refresh, useCall } from '../../bridge/queries.ts';
import { useDiagnosis } from '../../findings/use-diagnosis.ts';
import { Button, IconButton } from '../../kit/controls/button.tsx';
import { SuggestField, TextField } from '../../kit/controls/field.tsx';
import { Notice } from '../../kit/display/notice.tsx';
import { tellFailure } from '../../state/actions.ts';
import { saveDraft } from '../../state/drafts.ts';
import { useCase, useIsReading } from '../../state/session.ts';
import { toast } from '../../state/toasts.ts';
import { useDraft } from '../../widgets/use-draft.ts';
import styles from './complaint.module.css';

const DRAFT_KEY = 'complaint';
const NO_COMPLAINT = Complaint.parse({});

const isGiven = (complaint: Complaint) => Object.values(complaint).some((part) => part !== '');

async function store(complaint: Complaint) {
  await call('diagnosis.setComplaint', complaint);
  await refresh('diagnosis.getComplaint');
  if (complaint.time.trim() === '') return;
  const { reading } = await call('search.readTime', { text: complaint.time });
  toast(`The time is read as ${reading}`);
}

/** An incident also names the nodes that only their controller's log tells of. */
function useHostNames() {
  const { hosts } = useCase();
  const incidents = useDiagnosis().data?.incidents;
  return useMemo(() => {
    const harmed = incidents?.flatMap((incident) => incident.hosts) ?? [];
    return [...new Set([...hosts.map(({ name }) => name), ...harmed])].sort(byName);
  }, [hosts, incidents]);
}

function ComplaintForm({ saved }: { saved: Complaint }) {
  const { values, field, draft } = useDraft(DRAFT_KEY, saved);
  const hosts = useHostNames();
  const isReading = useIsReading();
  const form = useRef<HTMLFormElement>(null);
  const { mutate, reset, error, isPending } = useMutation({
    mutationFn: (complaint: Complaint) => saveDraft(DRAFT_KEY, () => store(complaint)),
    onError(failure) {
      const wasLeft = form.current === null;
      if (wasLeft) tellFailure(failure);
    },
    networkMode: 'always',
  });
  return (
    <>
      <form
        ref={form}
        aria-label="Complaint"
        className={styles.bar}
        data-inviting={!isGiven(saved)}
        onChange={() => error && reset()}
        onSubmit={(event) => {
          event.preventDefault();
          if (draft.isChanged) mutate(values);
        }}
      >
        <h2>Complaint</h2>
        <TextField
          hideLabel
          label="What"
          placeholder="What does the customer report? Any part helps to find the incident"
          {...field('symptom')}
        />
        <TextField hideLabel label="When" placeholder="When, as they wrote it" {...field('time')} />
        <SuggestField
          hideLabel
          label="Host"
          placeholder="Host"
          suggestions={hosts}
          {...field('host')}
        />
        <TextField hideLabel label="Job" placeholder="Job" {...field('job')} />
        <Button
          type="submit"
          variant={draft.isChanged ? 'primary' : 'plain'}
          isDisabled={!draft.isChanged}
        >
          Rank by this
        </Button>
        <IconButton
          icon={X}
          label="Clear the complaint"
          isDisabled={!isGiven(saved) && !isGiven(values)}
          onPress={() => mutate(NO_COMPLAINT)}
        />
      </form>
      {isPending && isReading && (
        <Notice banner tone="info">
          The complaint applies once the bundle is read, which settles its time’s year and zone.
        </Notice>
      )}
      {error && (
        <Notice banner tone="danger">
          {error.message}
        </Notice>
      )}
    </>
  );
}

/** What the customer reports. It selects the incident, and can be typed while the bundle is read. */
export function ComplaintBar() {
  const { data } = useCall('diagnosis.getComplaint');
  return data ? <ComplaintForm saved={data} /> : <div className={styles.bar} />;
}
