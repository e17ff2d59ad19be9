import { join } from 'node:path';
import AdmZip from 'adm-zip';
import { expect, test } from 'vitest';
import { caseOfInputs, engineOf, scratchDir, search } from '../support/cases.js';
import { writeEvtx } from '../support/evtx.js';

const DECK = '# the last try failed\nunits metal\nmach = 0.85\nerror_bound = 1e-6\nrun 5000\n';

const COPIED = [
  'cn01/var/log/messages',
  'cn01/etc/slurm/prolog.sh',
  'cn01/proc/cmdline',
  'cn01/sos_commands/block/lsblk_-f',
  'cn01/ipconfig.txt',
  'cn01/hpc-nodes.csv',
  'cn01/drbd.conf',
];

/** Their names leave it open, so their text decides. */
const ABOUT_SYSTEMS = {
  'cn01/ss-listening': 'LISTEN 0 128 0.0.0.0:6818 0.0.0.0:*\n',
  'cn01/home/ann/slurm-7.out': 'step 1 of 9\nsrun: error: task 0: Killed\n',
  'cn01/job.sh.o4411': 'cp: cannot stat x\n',
  'cn01/wakes.txt': 'Wake History Count - 0\n',
  'cn01/cleanup.txt': '10:15:44.43 7QX2 was deleted\n',
  'cn01/nic.txt': 'Name DisplayName RegistryValue\nNIC1 Jumbo {9014}\nNIC1 Buffers {512}\n',
  'cn01/settings.cfg': 'listener = tcp\nlogfile = agent\ntimeout = 30\n',
};

const WORK = [
  'cn01/home/ann/notes.txt',
  'job/run/melt.in',
  'job/in.lj',
  'job/POSCAR',
  'job/crash.k',
  'job/input',
  'job/input_deck.txt',
  'job/model.yaml',
  'job/forces.csv',
  'job/run.sbatch',
  'job/solve.py',
  'job/wing.txt',
  'job/config.cfg',
  'job/slurm-8.out',
];

async function chooserOf(files) {
  const { call } = await engineOf(files);
  const out = join(scratchDir(), 'copy.zip');
  async function copy() {
    await call('redaction.writeCopy', { out });
    return new AdmZip(out);
  }
  const outcomes = async () =>
    Object.fromEntries(
      (await call('copy.files')).map(({ file, reason, isCut }) => [
        file.slice('bundle/'.length),
        reason ?? (isCut ? 'cut' : 'whole'),
      ]),
    );
  const limit = (name, text) => call('copy.setLimit', { name, text });
  return { call, out, copy, outcomes, limit };
}

const copiedAmong = (outcomes) =>
  Object.keys(outcomes).filter((path) => outcomes[path] === 'whole');

test('by default a copy takes logs, settings and command output, and does not name the rest', async () => {
  const files = Object.fromEntries([...COPIED, ...WORK].map((path) => [path, DECK]));
  const { copy, outcomes } = await chooserOf({ ...files, ...ABOUT_SYSTEMS });
  const copied = [...COPIED, ...Object.keys(ABOUT_SYSTEMS)];
  expect(copiedAmong(await outcomes()).sort()).toEqual(copied.sort());
  const zip = await copy();
  expect(zip.getEntries()).toHaveLength(copied.length + 1);
  expect(zip.readAsText('REDACTED.txt')).toContain(`${WORK.length} files not copied`);
  expect(zip.readAsText('REDACTED.txt')).not.toMatch(/POSCAR|sbatch/);
});

test('files are put in and left out by hand, but never a key', async () => {
  const { call, copy, outcomes } = await chooserOf({
    'a.log': DECK,
    'a.inp': DECK,
    'munge.key': DECK,
  });
  const choose = (paths, isCopied) =>
    call('copy.chooseFiles', { files: paths.map((path) => `bundle/${path}`), isCopied });
  await choose(['a.log'], false);
  await expect(copy()).rejects.toThrow('every file is left out');
  await choose(['a.inp', 'munge.key'], true);
  expect(copiedAmong(await outcomes())).toEqual(['a.inp']);
  await choose(['a.inp', 'a.log'], null);
  expect(copiedAmong(await outcomes())).toEqual(['a.log']);
});

const event = (time) => ({ provider: 'EventLog', id: 6005, computer: 'wexford01', time });

const SEVERAL = {
  'central/messages': [
    'Dec 31 23:00:00 wexford01 app[1]: first',
    'Jan  1 09:59:59 wexford01 app[1]: second',
    'Jan  1 10:00:00 wexford01 app[1]: third',
    '  continued',
    'Jan  1 10:10:00 wexford02 app[1]: fourth',
    '  SECRET//NOFORN',
    'Jan  1 11:00:00 wexford01 app[1]: fifth',
    'Jan  1 11:00:01 wexford01 app[1]: sixth',
    '',
  ].join('\r\n'),
  'wexford01/System.evtx': writeEvtx(['2025-01-01T09:00:00Z', '2025-01-01T10:30:00Z'].map(event)),
  'wexford01/etc/hostname': 'wexford01\n',
  'wexford02/etc/hostname': 'wexford02\n',
  'wexford01/old.log': '2024-06-01T10:00:00Z wexford01 app[1]: long ago\n',
};

test('hosts and hours cut each log by its records, which keep their times', async () => {
  const { call, out, copy, outcomes, limit } = await chooserOf(SEVERAL);
  const override = { year: 2024, zone: 'UTC' };
  await call('files.override', { files: ['bundle/central/messages'], override });
  await expect(limit('hosts', 'wexford03')).rejects.toThrow('no host wexford03');
  await limit('from', '2025-01-01 10:00');
  await expect(limit('to', '2025-01-01 09:00')).rejects.toThrow('end before they start');
  await limit('to', '2025-01-01 11:00');
  await expect(copy()).rejects.toThrow('in bundle/central/messages, line 6');

  await limit('hosts', 'WEXFORD[01]');
  const outside = expect.stringContaining('not of the chosen');
  expect(await outcomes()).toEqual({
    'central/messages': 'cut',
    'wexford01/System.evtx': 'cut',
    'wexford01/etc/hostname': 'whole',
    'wexford01/old.log': outside,
    'wexford02/etc/hostname': outside,
  });
  expect((await copy()).readAsText('REDACTED.txt')).toContain('from 2025-01-01T10:00:00.000Z to');
  const records = await search(await caseOfInputs([out]), 'after:1990-01-01T00:00Z');
  expect(records.map(({ time, message }) => [new Date(time).toISOString(), message])).toEqual([
    ['2025-01-01T10:00:00.000Z', 'third\n  continued'],
    ['2025-01-01T10:30:00.000Z', expect.any(String)],
    ['2025-01-01T11:00:00.000Z', 'fifth'],
  ]);
  expect((await call('releases.list')).at(-1).contents).toMatch(
    /^3 of 5 files, hosts WEX.*from 2025/,
  );
});

test('a file that cannot be cut is left out, unless it is put in whole', async () => {
  const rows = ['09:00:00', '10:30:00'].map(
    (time) => `Error,2025-01-01 ${time},Disk,7,None,A bad block.\n`,
  );
  const table = `Level,Date and Time,Source,Event ID,Task Category\n${rows.join('')}`;
  const { call, outcomes, limit } = await chooserOf({ 'System.csv': table });
  await limit('from', '2025-01-01 10:00');
  expect(await outcomes()).toEqual({ 'System.csv': expect.stringContaining('cannot be cut') });
  await call('copy.chooseFiles', { files: ['bundle/System.csv'], isCopied: true });
  expect(await outcomes()).toEqual({ 'System.csv': 'whole' });
});
