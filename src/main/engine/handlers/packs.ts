import type { Handlers } from '../../../shared/contract/operation.ts';
import type { packOperations } from '../../../shared/contract/packs.ts';
import { UserError } from '../../../shared/errors.ts';
import { searchKnownIssues } from '../../diagnose/known-issues.ts';
import {
  addPack,
  changeSavedRule,
  removeSavedRule,
  savedRules,
  removePack,
  saveSearchAsRule,
  installedPacks,
  summarise,
} from '../../packs/team/installed-packs.ts';
import type { Session } from '../session.ts';

function changing<Result>(session: Session, change: (dir: string) => Result): Result {
  if (session.packsDir === undefined) throw new UserError('No folder is set for your own packs.');
  const result = change(session.packsDir);
  // A pack's fields change what a search finds, so more than the findings are stale.
  session.emit({ type: 'changed', what: 'records' });
  return result;
}

export const packSessionHandlers: Handlers<typeof packOperations, Session> = {
  'packs.list'(_, { packsDir }) {
    const installed = installedPacks(packsDir);
    return { packs: summarise(installed), problems: installed.problems };
  },
  'packs.whatToCollect'(_, { packsDir }) {
    const { knowledge } = installedPacks(packsDir);
    return { lists: knowledge.collectLists, collectors: knowledge.collectors };
  },
  'packs.add'({ path }, session) {
    changing(session, (dir) => addPack(dir, path));
    return session.followPacks();
  },
  'packs.remove'({ id }, session) {
    changing(session, (dir) => removePack(dir, id));
    return session.followPacks();
  },
  'packs.saveSearch': (saved, session) => changing(session, (dir) => saveSearchAsRule(dir, saved)),
  'packs.savedRules': (_, { packsDir }) => (packsDir === undefined ? [] : savedRules(packsDir)),
  'packs.changeRule': (change, session) => changing(session, (dir) => changeSavedRule(dir, change)),
  'packs.removeRule': ({ id }, session) => changing(session, (dir) => removeSavedRule(dir, id)),
  'knownIssues.search': ({ words }, { packsDir }) =>
    searchKnownIssues(installedPacks(packsDir).knowledge, words),
};
