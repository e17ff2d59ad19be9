import { expect, test } from 'vitest';
import { builtInKnowledge } from '../../src/main/packs/knowledge.ts';
import { HOUR, MINUTE, SECOND } from '../../src/shared/time.ts';
import { START, diagnose, logFiles, routine, withCorpus } from './support.js';

function incidentsIn(lines) {
  const files = Object.entries(logFiles(lines)).map(([path, text]) => [
    path,
    text.replaceAll('systemd[7]', 'systemd[1]'),
  ]);
  return withCorpus(
    Object.fromEntries(files),
    async (corpus) => (await diagnose(corpus, builtInKnowledge())).incidents,
  );
}

const hour = routine('cn01', 61);
const boot = ['cn01', 2 * HOUR, 'Linux version 6.1.0 (gcc 12.2.0) #1 SMP', 'kernel'];
const repair = (ms) => ['cn01', ms, 'XFS (dm-0): Starting recovery (logdev: internal)', 'kernel'];
const repairAtBoot = repair(2 * HOUR + 3 * SECOND);

test.each([
  ['Shutdown.', true],
  ['System Shutdown.', true],
  ['shutdown.target - System Shutdown.', true],
  ['Libvirt guests shutdown.', false],
  ['virt-guest-shutdown.target - libvirt guests shutdown target.', false],
])('reaching the target “%s” stops the machine: %s', async (target, stops) => {
  const incidents = await incidentsIn([
    ...hour,
    ['cn01', HOUR, `Reached target ${target}`, 'systemd'],
  ]);
  expect(incidents.map(({ planned }) => planned)).toEqual(stops ? [true] : []);
});

test.each([
  ['kernel', 'XFS (dm-0): Starting recovery (logdev: internal)'],
  ['kernel', 'EXT4-fs (sda2): INFO: recovery required on readonly filesystem'],
  ['systemd-fsck', '/dev/sda2: recovering journal'],
  [
    'systemd-journald',
    'File /var/log/journal/0a1b/system.journal corrupted or uncleanly shut down, renaming and replacing.',
  ],
])('a boot at which %s logs “%s” shows a crash where the log broke off', async (source, text) => {
  const incidents = await incidentsIn([...hour, boot, ['cn01', 2 * HOUR + SECOND, text, source]]);
  expect(incidents).toMatchObject([
    {
      title: 'Host cn01 crashed',
      state: 'over',
      span: { from: START + HOUR, to: START + 2 * HOUR },
    },
  ]);
});

test.each([
  ['with no boot', [...hour, repair(HOUR)]],
  ['minutes after a boot', [...hour, boot, repair(2 * HOUR + 5 * MINUTE)]],
  ['at the first boot in the log', [boot, repairAtBoot]],
  [
    'after a reboot on request',
    [...hour, ['cn01', HOUR, 'System is rebooting.', 'systemd-logind'], boot, repairAtBoot],
  ],
  [
    'after a fencing',
    [
      ...hour,
      [
        'cn02',
        HOUR + SECOND,
        ' notice: Peer cn01 was terminated (reboot) by cn02 on behalf of pacemaker-controld.9: OK',
        'pacemaker-controld',
      ],
      boot,
      repairAtBoot,
    ],
  ],
])("a file system's repair %s is no crash", async (_, lines) => {
  const harms = (await incidentsIn(lines)).flatMap((incident) => incident.harms);
  expect(harms.map(({ state }) => state)).not.toContain('crashed');
});
