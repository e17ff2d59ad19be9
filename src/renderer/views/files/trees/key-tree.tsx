import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { citeSetting, type Setting } from '../../../../shared/model.ts';
import { call } from '../../../bridge/call.ts';
import { Pane, Scroller, Toolbar } from '../../../kit/display/layout.tsx';
import { Answer } from '../../../kit/display/states.tsx';
import { TreeList } from '../../../kit/virtual-list/tree-list.tsx';
import { CitationLink } from '../../../records/citation-link.tsx';
import { EvidenceButtons } from '../../../records/evidence-buttons.tsx';
import { MessageText } from '../../../records/message-text.tsx';
import { Split } from '../../../widgets/split.tsx';
import styles from '../files.module.css';
import { keyRows, type KeyRow } from './key-rows.ts';

const SHOWN_CHARACTERS = 400;

function Entry({ row: { name, setting } }: { row: KeyRow }) {
  if (!setting) return <span className={styles.name}>{name}</span>;
  return (
    <>
      <span className={styles.settingName} title={name}>
        {name}
      </span>
      <code className={styles.name}>
        {setting.value.slice(0, SHOWN_CHARACTERS).replaceAll('\n', ' ↵ ')}
      </code>
      {setting.type !== 'text' && <span className={styles.amount}>{setting.type}</span>}
    </>
  );
}

function SettingPane({ setting }: { setting: Setting }) {
  return (
    <Pane label="Setting">
      <Toolbar>
        <h3 className={styles.name}>
          {setting.key}\{setting.name || '(Default)'}
        </h3>
        <CitationLink place={setting} />
        <EvidenceButtons citation={citeSetting(setting)} />
      </Toolbar>
      <Scroller label="Value">
        <MessageText text={setting.value} />
      </Scroller>
    </Pane>
  );
}

/** A registry or configuration file as keys and values. */
export function KeyTree({ file }: { file: string }) {
  const [toggled, setToggled] = useState(new Map<string, boolean>());
  const [selected, setSelected] = useState<KeyRow | null>(null);
  const answer = useQuery({
    queryKey: ['file.settingsKey', file, [...toggled]],
    queryFn: () => keyRows((key) => call('file.settingsKey', { file, key }), toggled),
    placeholderData: keepPreviousData,
  });
  return (
    <Split
      name="setting detail"
      side="bottom"
      initialSize={130}
      pane={selected?.setting && <SettingPane setting={selected.setting} />}
    >
      <Answer to={answer}>
        {(rows) => (
          <TreeList
            isMain
            label="Keys"
            rows={rows}
            selected={selected?.id ?? null}
            onSelect={(row) => setSelected(row)}
            onToggle={({ id, isOpen }) => setToggled(new Map(toggled).set(id, !isOpen))}
          >
            {(row) => <Entry row={row} />}
          </TreeList>
        )}
      </Answer>
    </Split>
  );
}
