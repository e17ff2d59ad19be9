import { useState } from 'react';
import { patternOf, type FormatSuggestion } from '../../../../shared/contract/formats.ts';
import type { Level } from '../../../../shared/model.ts';
import { counted } from '../../../../shared/quantities.ts';
import { call } from '../../../bridge/call.ts';
import { useCall } from '../../../bridge/queries.ts';
import { Select, TextField } from '../../../kit/controls/field.tsx';
import { Muted } from '../../../kit/display/layout.tsx';
import { Notice } from '../../../kit/display/notice.tsx';
import { Answer } from '../../../kit/display/states.tsx';
import { toast } from '../../../state/toasts.ts';
import { baseName } from '../../../text/paths.ts';
import { Dialog, FormDialog } from '../../../widgets/dialog.tsx';
import { useDraft } from '../../../widgets/use-draft.ts';
import { LevelWords, LineParts } from './line-parts.tsx';
import { Preview } from './preview.tsx';
import styles from './teach.module.css';

const TITLE = 'Teach a format';

const ZONES = [
  { id: 'local' as const, label: 'The host’s time' },
  { id: 'utc' as const, label: 'UTC' },
];

function FormatForm({ file, suggestion }: { file: string; suggestion: FormatSuggestion }) {
  const { line, parts, replaces } = suggestion;
  const { values, field, draft } = useDraft(`format:${file}:${line}`, {
    title: replaces ?? baseName(file),
    chosen: [] as number[],
    pattern: patternOf(parts),
    files: suggestion.files,
    zone: 'local' as 'local' | 'utc',
    levels: {} as Record<string, Level>,
  });
  const { title, chosen, ...declared } = values;
  const lesson = { file, line, ...declared };
  const preview = useCall('formats.preview', lesson, { keepPrevious: true, settleMs: 150 }).data;

  function choose(next: number[]) {
    field('chosen').onChange(next);
    field('pattern').onChange(patternOf(parts, next));
  }

  async function keep() {
    await call('formats.keep', { ...lesson, title });
    toast('Kept as a pack. Every case now reads such files with it.');
  }

  return (
    <FormDialog
      wide
      title={TITLE}
      submitLabel="Keep as a pack"
      canSubmit={preview?.problem === null && title.trim() !== ''}
      draft={draft}
      onSubmit={keep}
    >
      <LineParts line={line} parts={parts} chosen={chosen} onChange={choose} />
      <TextField
        mono
        label="Pattern"
        hint="A regular expression for all before the message, with %Y, %m, %d, %T and the like for the stamp."
        {...field('pattern')}
      />
      <LevelWords words={preview?.levelWords ?? []} {...field('levels')} />
      {preview && <Preview preview={preview} />}
      <div className={styles.settings}>
        <TextField label="Name" {...field('title')} />
        <TextField
          mono
          label="For files named"
          hint={preview?.problem === null ? `${counted(preview.files, 'file')} here` : undefined}
          {...field('files')}
        />
        <Select label="A stamp with no zone is in" options={ZONES} {...field('zone')} />
      </div>
      {replaces !== null && <Notice tone="warning">This replaces the format “{replaces}”.</Notice>}
      <Muted>A pack outlives this case, so leave the customer’s names out of these fields.</Muted>
    </FormDialog>
  );
}

/** With no line, the engine picks the first that has a stamp. */
export function TeachDialog({ file, line }: { file: string; line: number | null }) {
  const answer = useCall('formats.suggest', { file, line });
  // Keeping the format changes the answer, while this dialog is still open.
  const [suggestion, setSuggestion] = useState<FormatSuggestion>();
  if (!suggestion && answer.data && !answer.isFetching) setSuggestion(answer.data);
  if (suggestion) return <FormatForm file={file} suggestion={suggestion} />;
  return (
    <Dialog wide title={TITLE}>
      <Answer to={answer}>{() => null}</Answer>
    </Dialog>
  );
}
