import { useState } from 'react';
import type { ReportPreview } from '../../../shared/report.ts';
import { useCall } from '../../bridge/queries.ts';
import { Pane, Scroller, Section } from '../../kit/display/layout.tsx';
import { Answer } from '../../kit/display/states.tsx';
import { Split } from '../../widgets/split.tsx';
import { PartList } from './part-list.tsx';
import { Preview } from './preview.tsx';
import { Settings } from './settings.tsx';

function ReportEditor({ preview }: { preview: ReportPreview }) {
  const [selected, setSelected] = useState<string | null>(null);
  const included = preview.parts.filter((part) => part.included);
  const controls = (
    <Pane side>
      <Scroller label="Contents and settings">
        <Section title="Parts">
          <PartList parts={preview.parts} selected={selected} onSelect={setSelected} />
        </Section>
        <Section title="Settings">
          <Settings preview={preview} />
        </Section>
      </Scroller>
    </Pane>
  );
  return (
    <Split name="report parts" side="left" initialSize={370} pane={controls}>
      <Preview html={preview.html} section={included.findIndex(({ id }) => id === selected)} />
    </Split>
  );
}

export function Compose() {
  return (
    <Answer to={useCall('report.preview')} loading="Writing and redacting the report…">
      {(preview) => <ReportEditor preview={preview} />}
    </Answer>
  );
}
