import { expect, test } from 'vitest';
import { BUSY_CLUSTER } from '../support/busy-cluster.js';
import { engineOf } from '../support/cases.js';
import { lines } from '../support/logs.js';

const at = (clock) => Date.parse(`2025-01-15T${clock}Z`);

test('each node has its last state, with those in trouble first', async () => {
  const { call } = await engineOf(BUSY_CLUSTER);
  const { rows } = await call('cluster.state', {});
  expect(rows.nodes).toMatchObject([
    { name: 'cn02', standing: 'bad', states: ['unreachable'], since: at('11:00') },
    { name: 'cn03', standing: 'planned', states: ['drained'], since: null, reason: 'new disks' },
    { name: 'cn01', standing: 'recovered', since: at('11:30') },
    ...['cn04', 'cn05', 'ctl01'].map((name) => ({ name, standing: 'quiet' })),
  ]);
  expect(rows.services[0]).toMatchObject({
    name: 'slurmd',
    host: 'cn02',
    states: ['failed'],
    reason: 'Unable to bind listen port',
  });
});

test("the grid shades a state from its start to its recovery, or to the case's end", async () => {
  const { call } = await engineOf(BUSY_CLUSTER);
  const range = { from: at('00:00'), to: Date.parse('2025-01-17T00:00Z') };
  const { rows, buckets } = await call('cluster.state', { range });
  const shaded = ({ cells }) => [...cells].flatMap((shade, hour) => (shade === '0' ? [] : hour));
  expect(buckets).toMatchObject({ from: range.from, bucketMs: 3_600_000 });
  expect(rows.nodes.slice(0, 3).map(shaded)).toEqual([[11, 12, 13, 14], [], [11]]);
});

test('a cell gives the records that began and ended its states', async () => {
  const { call } = await engineOf(BUSY_CLUSTER);
  const { key } = (await call('cluster.state', {})).rows.nodes.find(({ name }) => name === 'cn01');
  const during = (from, to) =>
    call('cluster.spans', { key, range: { from: at(from), to: at(to) } });
  expect((await during('11:10', '11:15')).spans).toMatchObject([
    { began: { line: 2 }, ended: { line: 3 } },
  ]);
  expect(await during('12:00', '13:00')).toEqual({ spans: [], count: 0 });
});

test('the rarest version comes first', async () => {
  const { call } = await engineOf(BUSY_CLUSTER);
  expect(await call('cluster.versions')).toEqual([
    {
      product: 'slurm',
      versions: [
        { version: '22.05.9', hosts: ['cn02'] },
        { version: '23.02.7', hosts: ['cn01', 'ctl01'] },
      ],
    },
  ]);
});

test('a host is not listed as untroubled where no file tells of a state', async () => {
  const { call } = await engineOf({ 'cn01/messages': lines('Jan 15 10:00:01 cn01 cron[7]: tick') });
  const { rows, collect } = await call('cluster.state', {});
  expect(rows.nodes).toEqual([]);
  expect(collect.join()).toContain('sinfo');
});

test('a reason that a command cut short is given whole, from the log', async () => {
  const { call } = await engineOf({
    'ctl01/slurmctld.log': lines(
      '[2025-01-15T10:00:00.000] update_node: node cn01 reason set to: SlurmdSpoolDir is full',
      '[2025-01-15T10:00:00.000] update_node: node cn01 state set to DRAINED',
    ),
    'ctl01/sinfo-R.txt': lines(
      'REASON               USER      TIMESTAMP           NODELIST',
      'SlurmdSpoolDir is fu root      2025-01-15T10:00:00 cn01',
    ),
  });
  expect((await call('cluster.state', {})).rows.nodes[0].reason).toBe('SlurmdSpoolDir is full');
});
