import { expect, test } from 'vitest';
import { writeExampleFiles } from '../../src/main/packs/example-files.ts';
import { ExampleFiles } from '../../src/main/packs/schema/example.ts';
import { HOUR } from '../../src/shared/time.ts';
import { engineOf } from '../support/cases.js';

const lines = (...all) => `${all.join('\n')}\n`;
const syslog = (time, host, what) => `2025-01-${time}+00:00 ${host} ${what}`;

const yum = (time, what) => syslog(time, 'cn01', `yum[7]: ${what}.x86_64`);

const FAILS = "systemd[1]: slurmd.service: Failed with result 'exit-code'.";

const upgrades = (time, names) => names.map((name) => yum(time, `Updated: ${name}-2.0-1.el9`));

test('an incident has what changed on its hosts and in its cluster before it, and its lead says so', async () => {
  const { call } = await engineOf({
    'cn01/messages': lines(
      syslog('15T09:00:00', 'cn01', 'slurmd[7]: slurmd version 23.02.7 started'),
      syslog('15T10:00:00', 'cn01', FAILS),
    ),
    'cn01/messages-20250115': lines(
      yum('01T08:00:00', 'Installed: too-early-1.0-1.el9'),
      ...upgrades('15T08:00:00', ['bash', 'curl', 'gzip', 'less', 'slurm-slurmd', 'tar']),
      yum('15T10:30:00', 'Installed: too-late-1.0-1.el9'),
    ),
    'cn02/messages': lines(syslog('15T09:00:00', 'cn02', 'yum[7]: Erased: elsewhere')),
    'head/messages': lines(
      syslog('14T10:00:00', 'head', 'slurmctld[7]: Processing Reconfiguration Request'),
      syslog('15T07:00:00', 'head', 'slurmctld[7]: Processing Reconfiguration Request'),
    ),
  });
  const { incidents, findings } = await call('diagnosis.get');
  const updated = '6 packages were updated: slurm-slurmd, bash, curl, gzip and 2 more';
  expect(incidents[0].changes).toMatchObject([
    { text: updated, hosts: ['cn01'], earlierBy: 2 * HOUR, citation: { line: 2 } },
    { text: 'Slurm was told to read its configuration again', earlierBy: 3 * HOUR },
  ]);
  expect(findings[0].actions).toContain(
    `Check what changed 2 h earlier, at 2025-01-15 08:00:00 UTC: ${updated} (cn01).`,
  );
  expect((await call('changes.list')).changes).toHaveLength(6);
  const { html } = await call('report.preview');
  expect(html).toMatch(/What changed.*6 packages were updated.*whether this change/s);
  expect(html).not.toContain('cn01');
});

test('a lead asks what changed only where the bundle does not tell', async () => {
  const error = syslog('15T10:00:00', 'cn01', 'acmed[7]: error: the widget is out of order');
  const askedIn = async (files) => {
    const { findings } = await (await engineOf(files)).call('diagnosis.get');
    return findings[0].actions.filter((action) => action.includes('what changed'));
  };
  expect(await askedIn({ 'cn01/messages': lines(error) })).toEqual([
    'Ask what changed before it was first logged.',
  ]);
  const removal = syslog('15T09:55:00', 'cn01', 'yum[7]: Erased: widget-tools');
  expect(await askedIn({ 'cn01/messages': lines(removal, error) })).toEqual([
    'Check what changed 5 min earlier, at 2025-01-15 09:55:00 UTC: widget-tools was removed (cn01).',
  ]);
});

test('a listing adds only the updates that no log tells of, and a mere day is not put before the harm', async () => {
  const update = { updateTitle: 'Cumulative Update (KB5000001)' };
  const files = ExampleFiles.parse({
    'cn01/System.xml': {
      events: [
        {
          provider: 'Microsoft-Windows-WindowsUpdateClient',
          id: 19,
          level: 'info',
          values: update,
        },
        { provider: 'Service Control Manager', id: 7034, values: ['HPC Node Manager Service', 1] },
      ],
    },
    'cn01/hotfixes.txt': lines(
      'Source Description HotFixID  InstalledOn',
      '------ ----------- --------  -----------',
      'CN01   Update      KB5000001 1/15/2025 12:00:00 AM',
      'CN01   Update      KB5000002 1/15/2025 12:00:00 AM',
    ),
  });
  const { incidents } = await (await engineOf(writeExampleFiles(files))).call('diagnosis.get');
  expect(incidents[0].changes).toMatchObject([
    { text: 'An update was installed: Cumulative Update (KB5000001)', earlierBy: 1000 },
    { text: 'Update KB5000002 was installed that day', earlierBy: null },
  ]);
});

test('a name that only a change gives does not leave in the report', async () => {
  const { call } = await engineOf({
    'head/messages': lines(
      syslog('15T09:00:00', 'head', 'slurmctld[7]: sched: Created reservation=zebrafish_trial'),
      syslog('15T09:10:00', 'head', 'yum[7]: Installed: quokkasim-solver-1.0-1.el9.x86_64'),
      syslog('15T10:00:00', 'head', FAILS),
    ),
  });
  const { html } = await call('report.preview');
  expect(html).toContain('was made or changed');
  expect(html).not.toMatch(/zebrafish|quokkasim/);
});
