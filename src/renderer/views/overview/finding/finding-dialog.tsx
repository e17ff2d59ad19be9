import { useState } from 'react';
import type { Finding } from '../../../../shared/findings.ts';
import type { Citation } from '../../../../shared/model.ts';
import { call } from '../../../bridge/call.ts';
import { refresh, useCall } from '../../../bridge/queries.ts';
import { SEVERITIES } from '../../../findings/severity.tsx';
import { Select, TextField } from '../../../kit/controls/field.tsx';
import { Muted } from '../../../kit/display/layout.tsx';
import { linesOf } from '../../../text/lists.ts';
import { baseName } from '../../../text/paths.ts';
import { FormDialog } from '../../../widgets/dialog.tsx';
import { useDraft } from '../../../widgets/use-draft.ts';
import { showFinding } from '../overview-location.ts';
import styles from './finding.module.css';

export const isOwn = ({ kind, rule }: Finding) => kind === 'cause' && rule === null;

const keyOf = ({ file, line, text }: Citation) => JSON.stringify([file, line, text]);

interface EvidenceChoiceProps {
  /** Still offered, though no longer pinned. */
  earlier: Citation[];
  chosen: Citation[];
  onChange(chosen: Citation[]): void;
}

function EvidenceChoice({ earlier, chosen, onChange }: EvidenceChoiceProps) {
  const pins = useCall('pins.list').data ?? [];
  const pinned = pins.flatMap((pin) => (pin.kind === 'record' ? [pin.citation] : []));
  const offered = new Map([...earlier, ...pinned].map((citation) => [keyOf(citation), citation]));
  const without = (key: string) => chosen.filter((other) => keyOf(other) !== key);
  return (
    <fieldset className={styles.choice}>
      <legend>Evidence</legend>
      {offered.size === 0 && <Muted>Records that you pin can be cited here.</Muted>}
      {[...offered].map(([key, citation]) => (
        <label key={key}>
          <input
            type="checkbox"
            checked={chosen.some((other) => keyOf(other) === key)}
            onChange={({ target }) =>
              onChange(target.checked ? [...chosen, citation] : without(key))
            }
          />
          {baseName(citation.file)}:{citation.line}
          <code>{citation.text.slice(0, 200)}</code>
        </label>
      ))}
    </fieldset>
  );
}

/** Writes a finding by hand, or edits one that was. */
export function FindingDialog({ finding }: { finding?: Finding }) {
  const { values, field, draft } = useDraft(`finding:${finding?.id ?? 'new'}`, {
    title: finding?.title ?? '',
    severity: finding?.severity ?? 'warning',
    observed: finding?.observed ?? '',
    inferred: finding?.inferred ?? '',
    actions: finding?.actions.join('\n') ?? '',
    evidence: finding?.evidence ?? [],
  });
  const { title, severity, observed, inferred, actions, evidence } = values;
  const [citedAtFirst] = useState([...(finding?.evidence ?? []), ...evidence]);

  async function save() {
    const id = finding?.id ?? `own-${crypto.randomUUID()}`;
    const words = { title: title.trim(), observed: observed.trim(), inferred: inferred.trim() };
    await call('finding.write', { id, ...words, severity, actions: linesOf(actions), evidence });
    await refresh('diagnosis.get');
    showFinding(id);
  }

  return (
    <FormDialog
      wide
      title={finding ? 'Edit the finding' : 'Write a finding'}
      submitLabel="Save"
      canSubmit={title.trim() !== ''}
      draft={draft}
      onSubmit={save}
    >
      <div className={styles.titleFields}>
        <TextField label="Title" {...field('title')} />
        <Select label="Severity" options={SEVERITIES} {...field('severity')} />
      </div>
      <TextField
        label="Observed"
        placeholder="What the bundle shows, one fact a line"
        rows={3}
        {...field('observed')}
      />
      <TextField
        label="Inferred"
        placeholder="What you conclude from it"
        rows={3}
        {...field('inferred')}
      />
      <TextField label="To do" placeholder="One action a line" rows={3} {...field('actions')} />
      <EvidenceChoice
        earlier={citedAtFirst}
        chosen={evidence}
        onChange={field('evidence').onChange}
      />
    </FormDialog>
  );
}
