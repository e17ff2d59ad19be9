import { randomBytes } from 'node:crypto';
import { stringify } from 'yaml';
import { FORMATS, MANIFEST, type PackFiles } from '../pack-files.ts';
import { PACK_SCHEMA } from '../schema/pack.ts';

const TAUGHT = /^taught-[\da-f]{6}$/;

export const isTaught = (id: string) => TAUGHT.test(id);

/** Not the title's words, since a format's id reaches reports. */
export const newTaughtId = () => `taught-${randomBytes(3).toString('hex')}`;

/** A pack for one format, with its id and title, so that it can be removed or passed on alone. */
export function packOfFormat(format: { id: string; title: string }): PackFiles {
  const { id, title } = format;
  return {
    [MANIFEST]: stringify({ schema: PACK_SCHEMA, id, title, version: '1.0.0' }),
    [FORMATS]: stringify({ version: 1, formats: [format] }, { lineWidth: 0 }),
  };
}
