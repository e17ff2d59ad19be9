import { useState } from 'react';
import { NAME_LENGTH } from '../../../shared/releases.ts';
import { useCall } from '../../bridge/queries.ts';
import { TextField } from '../../kit/controls/field.tsx';
import styles from './report.module.css';

/** The names for an export's release record. Who prepared the last one is offered again. */
export function useSignatures() {
  const { data: releases } = useCall('releases.list');
  const [typed, setPreparedBy] = useState<string>();
  const [approvedBy, setApprovedBy] = useState('');
  const preparedBy = typed ?? releases?.at(-1)?.preparedBy ?? '';
  const fields = (
    <div className={styles.pair}>
      <TextField
        label="Prepared by"
        placeholder="Your account’s name"
        maxLength={NAME_LENGTH}
        value={preparedBy}
        onChange={setPreparedBy}
      />
      <TextField
        label="Approved by"
        placeholder="It can be entered later"
        maxLength={NAME_LENGTH}
        value={approvedBy}
        onChange={setApprovedBy}
      />
    </div>
  );
  return { names: { preparedBy, approvedBy }, fields };
}
