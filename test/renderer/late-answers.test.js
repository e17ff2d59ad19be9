import { setImmediate as settled } from 'node:timers/promises';
import { QueryObserver } from '@tanstack/react-query';
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { call } from '../../src/renderer/bridge/call.ts';
import { attempt } from '../../src/renderer/state/actions.ts';
import {
  callQuery,
  queryClient,
  recordsChanged,
  workChanged,
} from '../../src/renderer/bridge/queries.ts';
import { togglePins } from '../../src/renderer/records/evidence.ts';
import {
  chooseMoreFiles,
  leaveCase,
  openBundles,
  openCase,
} from '../../src/renderer/state/case-actions.ts';
import {
  closeDialog,
  showDialog,
  showDialogInTurn,
  useDialog,
} from '../../src/renderer/state/dialogs.ts';
import { useSession } from '../../src/renderer/state/session.ts';
import { useToasts } from '../../src/renderer/state/toasts.ts';

/** The calls that the window has made, and that the test has not answered yet. */
let waiting;

beforeEach(() => {
  waiting = [];
  const ask = (name, params) => new Promise((reply) => waiting.push({ name, params, reply }));
  const noDrafts = { ok: true, value: {} };
  const call = (name, params) => (name === 'drafts.list' ? noDrafts : ask(name, params));
  vi.stubGlobal('window', { bundlescope: { call } });
});

afterEach(() => {
  leaveCase();
  vi.unstubAllGlobals();
});

async function answer(name, value) {
  await settled();
  const oldest = waiting.find((each) => each.name === name);
  waiting = waiting.filter((each) => each !== oldest);
  oldest.reply({ ok: true, value });
  await settled();
}

async function goOnTo(dir) {
  void openCase(dir);
  await answer('case.open', { dir });
}

describe('when the window has gone on to another case', () => {
  test('a bundle that was being opened is not added to it', async () => {
    void openBundles(['a.zip']);
    await answer('desktop.requireInputs');
    await answer('desktop.newCaseDir', 'a');
    void openCase('b');
    await answer('case.open', { dir: 'a' });
    await answer('case.open', { dir: 'b' });
    expect(useSession.getState()).toMatchObject({ caseDir: 'b', adding: 0 });
    expect(waiting).toEqual([]);
  });

  test('files that were chosen for the last one are not added to it', async () => {
    await goOnTo('a');
    void attempt(chooseMoreFiles);
    await goOnTo('b');
    await answer('desktop.chooseFiles', ['more-of-a.zip']);
    expect(waiting).toEqual([]);
  });

  test('a record of the last one is not pinned in it, and nothing is said', async () => {
    await goOnTo('a');
    void attempt(() => togglePins([{ file: 'a.log', line: 1, text: 'of a' }]));
    await goOnTo('b');
    await answer('pins.list', []);
    expect(waiting).toEqual([]);
    expect(useToasts.getState()).toEqual([]);
  });
});

test('a bundle that is chosen while a slow case opens is still opened', async () => {
  void openCase('slow');
  const chosen = call('desktop.chooseFiles', { title: 'Open a bundle' });
  await answer('case.open', { dir: 'slow' });
  await answer('desktop.chooseFiles', ['b.zip']);
  expect(await chosen).toEqual(['b.zip']);
});

describe('an answer that was on its way during a change', () => {
  function watch(name) {
    const observer = new QueryObserver(queryClient, callQuery(name, undefined));
    const stop = observer.subscribe(() => {});
    onTestFinished(stop);
    return { stop, shown: () => observer.getCurrentResult().data };
  }

  test.each([
    ['work', workChanged],
    ['records', recordsChanged],
  ])('is asked for once more: %s', async (_, changed) => {
    const preview = watch('report.preview');
    changed();
    changed();
    await answer('report.preview', 'before');
    await answer('report.preview', 'after');
    expect(preview.shown()).toBe('after');
    expect(waiting).toEqual([]);
  });

  test('is not trusted when its view is opened again', async () => {
    watch('report.preview').stop();
    workChanged();
    await answer('report.preview', 'before');
    const preview = watch('report.preview');
    await answer('report.preview', 'after');
    expect(preview.shown()).toBe('after');
  });
});

describe('a dialog that comes unasked', () => {
  const shown = () => useDialog.getState().dialog;

  beforeEach(() => {
    showDialog('a note');
    showDialogInTurn('the outcome of an export');
  });

  test('waits for the one that is open', () => {
    expect(shown()).toBe('a note');
    closeDialog();
    expect(shown()).toBe('the outcome of an export');
    closeDialog();
    expect(shown()).toBeNull();
  });

  test('does not outlive its case', () => {
    leaveCase();
    expect(shown()).toBeNull();
    closeDialog();
    expect(shown()).toBeNull();
  });
});
