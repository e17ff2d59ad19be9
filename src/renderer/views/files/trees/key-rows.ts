import type { SettingsKey } from '../../../../shared/contract/files.ts';
import type { Setting } from '../../../../shared/model.ts';
import type { TreeRow } from '../../../kit/virtual-list/tree-list.tsx';

export interface KeyRow extends TreeRow {
  name: string;
  /** Missing for a key, whose id is its path. */
  setting?: Setting;
}

/** The rows under a key. Only open keys are read, and a key with no sibling starts open. */
export async function keyRows(
  read: (key: string) => Promise<SettingsKey>,
  toggled: Map<string, boolean>,
  key = '',
  depth = 0,
): Promise<KeyRow[]> {
  const { subkeys, values } = await read(key);
  const valueRows = values.map((setting, index) => ({
    id: `${key}\n${index}`,
    name: setting.name || '(Default)',
    depth,
    setting,
  }));
  const branches = subkeys.map(async ({ name }) => {
    const id = key === '' ? name : `${key}\\${name}`;
    const isOpen = toggled.get(id) ?? subkeys.length === 1;
    return [
      { id, name, depth, isOpen },
      ...(isOpen ? await keyRows(read, toggled, id, depth + 1) : []),
    ];
  });
  return [...(await Promise.all(branches)).flat(), ...valueRows];
}
