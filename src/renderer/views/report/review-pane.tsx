import { Plus } from 'lucide-react';
import { useState } from 'react';
import { CLASS_TITLES, type Review, type ReviewedValue } from '../../../shared/redaction.ts';
import { useCall } from '../../bridge/queries.ts';
import { Button } from '../../kit/controls/button.tsx';
import { FilterField, Select } from '../../kit/controls/field.tsx';
import { Pane, Toolbar } from '../../kit/display/layout.tsx';
import { Answer } from '../../kit/display/states.tsx';
import { showDialog } from '../../state/dialogs.ts';
import type { ReportParams } from '../../state/view-params.ts';
import { Split } from '../../widgets/split.tsx';
import { HideWordDialog } from './hide-word-dialog.tsx';
import { showReport } from './report-location.ts';
import { ValueList, type ValueRow } from './value-list.tsx';

const SCOPES: { id: ReportParams['scope']; label: string }[] = [
  { id: 'report', label: 'In the report' },
  { id: 'bundle', label: 'In the whole bundle' },
];

function Lists({ review, filter }: { review: Review; filter: string }) {
  const wanted = filter.trim().toLowerCase();
  const matches = ({ kind, value, outcome }: ValueRow) =>
    `${kind}\n${value}\n${outcome}`.toLowerCase().includes(wanted);
  // Unknown words come first: they are what may be passed.
  const isNamed = ({ class: kind }: ReviewedValue) => Number(kind !== 'custom');
  const values = review.values
    .toSorted((one, other) => isNamed(one) - isNamed(other))
    .map((found) => ({
      ...found,
      kind: CLASS_TITLES[found.class],
      outcome: found.kept ? 'Kept' : found.alias,
    }));
  const leftovers = review.leftovers.map((found) => ({
    ...found,
    kind: found.reason,
    outcome: 'Unchanged',
    kept: false,
  }));
  const leftoverList = (
    <ValueList
      title="Words that stay"
      kindTitle="Why it is listed"
      rows={leftovers.filter(matches)}
      empty="All else is a stock name or a code. Read the preview all the same."
      areLeftovers
    />
  );
  return (
    <Split name="leftovers" side="bottom" initialSize={190} pane={leftoverList}>
      <ValueList
        title="Values found"
        kindTitle="Class"
        rows={values.filter(matches)}
        empty="No values."
      />
    </Split>
  );
}

function ReportLists({ filter }: { filter: string }) {
  return (
    <Answer to={useCall('report.preview')} loading="Writing and redacting the report…">
      {({ review }) => <Lists review={review} filter={filter} />}
    </Answer>
  );
}

function BundleLists({ filter }: { filter: string }) {
  return (
    <Answer to={useCall('redaction.review')} loading="Reading every file of the bundle…">
      {(review) => <Lists review={review} filter={filter} />}
    </Answer>
  );
}

export function ReviewPane({ scope }: Pick<ReportParams, 'scope'>) {
  const [filter, setFilter] = useState('');
  const ScopedLists = scope === 'report' ? ReportLists : BundleLists;
  return (
    <Pane>
      <Toolbar>
        <Select
          hideLabel
          label="Values to review"
          options={SCOPES}
          value={scope}
          onChange={(next) => showReport({ scope: next })}
        />
        <FilterField label="Filter by value, alias or class" value={filter} onChange={setFilter} />
        <Button icon={Plus} onPress={() => showDialog(<HideWordDialog />)}>
          Hide a word…
        </Button>
      </Toolbar>
      <ScopedLists filter={filter} />
    </Pane>
  );
}
