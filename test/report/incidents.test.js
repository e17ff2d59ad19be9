import { describe, expect, test } from 'vitest';
import { CUSTOMER_DATA, INCIDENT, reporterOf } from './incident.js';
import { LAST_OUTAGE, OUTAGES, outage, slurmLine } from './outages.js';

const rowsOf = (part) => part.blocks.find(({ type }) => type === 'table').rows;
const findingsOf = async (call) => (await call('diagnosis.get')).findings;
const complain = (call, complaint) =>
  call('diagnosis.setComplaint', { symptom: '', time: '', host: '', job: '', ...complaint });

describe('the chosen incident', () => {
  test('is told with what, where, when, how long and how many', async () => {
    const [{ blocks }] = await (await reporterOf(OUTAGES)).partsOf('summary');
    expect(blocks[0].text).toBe('3 nodes stopped responding: host-1-01, host-1-02 and host-1-03');
    expect(blocks[1].text).toMatch(
      /began at 2025-01-15 10:00:00 UTC.* not over .*20 minutes later/,
    );
  });

  test('alone has findings and a timeline, until another is chosen', async () => {
    const { call, partsOf, textOf } = await reporterOf(OUTAGES);
    expect(await partsOf('finding')).toHaveLength(1);
    expect(await textOf('timeline')).not.toContain('host-1-07');
    expect(rowsOf((await partsOf('other-incidents'))[0])).toEqual([
      ['2025-01-10 08:00', 'Node host-1-07 stopped responding', 'No', 'Not known', 'Over'],
    ]);
    await call('incident.choose', { id: (await call('diagnosis.get')).incidents[1].id });
    expect(await textOf('summary')).toMatch(/host-1-07 stopped responding.*ended 30 seconds later/);
    expect(await textOf('timeline')).toMatch(/host-1-07 stopped responding.*host-1-07 recovered/);
    expect(await textOf('other-incidents')).toContain('3 nodes stopped responding');
  });

  test('follows the complaint, which opens the report even after a reordering', async () => {
    const { call, json } = await reporterOf(OUTAGES);
    await call('report.reorder', { order: ['actions', 'summary'] });
    await complain(call, { symptom: 'Jobs hang on tarnwykcn02', host: 'tarnwykcn02' });
    const [first] = (await json()).parts;
    expect(first.kind).toBe('complaint');
    expect(JSON.stringify(first)).toMatch(/Jobs hang on host-1-02.*Where: host-1-02/);
  });

  test('brings in the cause of what broke at the same time, where it has none', async () => {
    const { call, partsOf, textOf } = await reporterOf({
      ...INCIDENT,
      'slurmctld.log': outage('2025-01-15', '09:56', 'gpu01'),
    });
    const { incidents } = await call('diagnosis.get');
    const { id } = incidents.find(({ title }) => title.startsWith('Node gpu01'));
    await call('incident.choose', { id });
    expect((await partsOf('finding')).map(({ finding }) => finding.kind)).toEqual([
      'lead',
      'cause',
    ]);
    expect(await textOf('summary')).toMatch(/not been established.*Finding 2.*of another incident/);
  });

  test('is not called a failure where it was planned', async () => {
    const { textOf } = await reporterOf({
      'slurmctld.log':
        slurmLine('2025-01-15T10:00:00', 'update_node: node cn01 reason set to: new disks') +
        slurmLine('2025-01-15T10:00:00', 'update_node: node cn01 state set to DRAINED'),
    });
    expect(await textOf('summary')).toMatch(/No failure was found.*This was planned/);
  });
});

describe('the table of other incidents', () => {
  const dayOf = (at) => new Date(Date.UTC(2024, 0, 1 + at)).toISOString().slice(0, 10);

  test('folds like incidents into one row', async () => {
    const earlier = Array.from({ length: 300 }, (_, at) =>
      outage(dayOf(at), '08:00', `tarnwykcn1${at % 2}`),
    );
    const { partsOf } = await reporterOf({ 'slurmctld.log': earlier.join('') + LAST_OUTAGE });
    const rows = rowsOf((await partsOf('other-incidents'))[0]);
    expect(rows).toHaveLength(1);
    expect(rows[0][0]).toBe('2024-10-26 08:00');
    expect(rows[0][1]).toContain(
      '299 more incidents like this, on host-1-10 and host-1-11: 2024-01-01 08:00 to 2024-10-25 08:00',
    );
  });

  test('is bounded, and counts what it leaves out', async () => {
    const failures = Array.from(
      { length: 40 },
      (_, at) =>
        `${dayOf(at)}T08:00:00Z ha1 pacemaker-controld[9]: error: Result of monitor operation for db${at} on ha1: Timed Out after 30s\n`,
    );
    const [part] = await (
      await reporterOf({ messages: failures.join('') })
    ).partsOf('other-incidents');
    expect(rowsOf(part)).toHaveLength(15);
    expect(part.blocks.at(-1).text).toMatch(/^Left out of this table: 24 incidents/);
  });
});

describe('the engineer’s work', () => {
  test.each([
    ['noted', (call, id) => call('finding.judge', { id, verdict: null, note: 'A cable.' })],
    ['rewritten', (call, id) => call('report.editPart', { id: `finding:${id}`, text: 'A cable.' })],
    ['put in', (call, id) => call('report.editPart', { id: `finding:${id}`, included: true })],
  ])('keeps in view a finding of another incident that was %s', async (_, work) => {
    const { call, partsOf } = await reporterOf(OUTAGES);
    await work(call, (await findingsOf(call))[1].id);
    const [, other] = await partsOf('finding');
    expect(other.title).toContain('host-1-07');
    expect(JSON.stringify(other)).toContain('another incident, which began at 2025-01-10 08:00:00');
  });

  test('lists a dismissed finding with its note', async () => {
    const { call, textOf } = await reporterOf(OUTAGES);
    const { id } = (await findingsOf(call))[1];
    await call('finding.judge', { id, verdict: 'dismissed', note: 'A test on tarnwykcn07.' });
    expect(await textOf('dismissed')).toContain('stopped responding. A test on host-1-07.');
  });

  const SAVED = {
    title: 'Known outage',
    query: '"not responding"',
    literal: false,
    cause: 'A switch.',
    fix: 'Mend it.',
  };

  test('stays when its finding is no longer found, and is not taken for the cause', async () => {
    const { call, textOf } = await reporterOf({ 'slurmctld.log': LAST_OUTAGE });
    await call('packs.saveSearch', SAVED);
    const { id } = (await findingsOf(call)).find(({ title }) => title === SAVED.title);
    await call('finding.judge', { id, verdict: 'confirmed', note: 'Port 12.' });
    await call('packs.remove', { id: 'saved-searches' });
    expect(await textOf('finding')).toMatch(/No finding holds this evidence now.*Port 12\./);
    expect(await textOf('summary')).toMatch(
      /not been established.*Known outage\. It is no longer found/,
    );
  });

  test('says so where it has moved to another finding', async () => {
    const { call, textOf } = await reporterOf({ 'slurmctld.log': LAST_OUTAGE });
    const { id } = (await findingsOf(call))[0];
    await call('finding.judge', { id, verdict: 'confirmed', note: 'Port 12.' });
    await call('packs.saveSearch', SAVED);
    expect(await textOf('finding')).toMatch(
      /Known outage.*Port 12.*earlier title: “3 nodes stopped responding: host-/,
    );
  });

  test('makes a confirmed lead the cause, which no part then denies', async () => {
    const { call, json, textOf } = await reporterOf(OUTAGES);
    const denial = /No known issue explains|no cause|not been established|not a proven|lead alone/i;
    expect(JSON.stringify(await json())).toMatch(denial);
    await call('finding.judge', { id: (await findingsOf(call))[0].id, verdict: 'confirmed' });
    expect(JSON.stringify(await json())).not.toMatch(denial);
    expect(await textOf('summary')).toMatch(/The cause.*engineer has confirmed.*Finding 1/);
  });
});

test('advisories are a short list, and one that is put in gets a part instead', async () => {
  const differs = slurmLine(
    '2025-01-02T10:00:00',
    'error: Node tarnwykcn05 appears to have a different slurm.conf than the slurmctld.',
  );
  const routine = Array.from({ length: 600 }, (_, job) =>
    slurmLine('2025-01-03T10:00:00', `_job_complete: JobId=${job} done`),
  );
  const log = differs + routine.join('') + LAST_OUTAGE;
  const { call, partsOf, textOf } = await reporterOf({ 'slurmctld.log': log });
  expect(await textOf('advisories')).toContain('slurm.conf on host-1-05');
  const { id } = (await findingsOf(call)).find(({ kind }) => kind === 'advisory');
  await call('report.editPart', { id: `finding:${id}`, included: true });
  expect(await partsOf('advisories')).toEqual([]);
  expect((await partsOf('finding')).at(-1).title).toMatch(/^Advisory 2: slurm\.conf/);
});

test('notes on times are in the appendix, and with the finding only for the engineer', async () => {
  const { call, textOf } = await reporterOf(OUTAGES);
  expect((await findingsOf(call))[0].timeNotes).toEqual([expect.stringContaining('the zone UTC')]);
  expect(await textOf('finding')).not.toContain('zone');
  expect(await textOf('appendix')).toContain('slurmctld.log: read with zone UTC (a guess)');
});

test('direction marks are left out of dates, and cannot smuggle a name out', async () => {
  const { pin, textOf } = await reporterOf({
    messages:
      '2025-01-15T10:00:00Z tarnwykhn01 app[1]: down on \u200e1/\u200e15/\u200e2025 at 10.20.\u200f30.40\n',
  });
  await pin('messages', 1);
  expect(await textOf('pins')).toContain('down on 1/15/2025 at 2');
});

describe('names that only a state gives', () => {
  const syslog = (clock, text) => `2025-01-15T${clock}Z ha1 ${text}\n`;
  const PLANTED = {
    'ha1/messages': [
      syslog(
        '10:00:00',
        'pacemaker-controld[9]: notice: Peer quillomar was terminated (reboot) by ha1 on behalf of pacemaker-controld.9: OK',
      ),
      syslog(
        '10:00:05',
        'pacemaker-controld[9]: error: Result of monitor operation for zorvexledger on ha1: Timed Out after 30s',
      ),
      syslog('12:00:00', "systemd[1]: brantiqsync.service: Failed with result 'exit-code'."),
    ].join(''),
    'hn01/cluster.log':
      "[System] 00000a10.000012f4::2025/01/15-14:00:00.120 ERR   Cluster resource 'Disk 1' of type 'Physical Disk' in clustered role 'Veldrakpay' failed.\n",
  };
  const NAMES = ['quillomar', 'zorvexledger', 'brantiqsync', 'Veldrakpay'];

  test('leave in no format, whichever incident is chosen', async () => {
    const { call, bytesOf } = await reporterOf(PLANTED);
    await complain(call, { symptom: `Trouble with ${NAMES.join(', ')}` });
    const { incidents } = await call('diagnosis.get');
    const harmed = incidents.flatMap(({ harms }) => harms.flatMap(({ names }) => names));
    expect(harmed).toEqual(expect.arrayContaining(NAMES));
    for (const { id } of incidents) {
      await call('incident.choose', { id });
      for (const format of ['json', 'html', 'md']) {
        expect(String(await bytesOf(format))).not.toMatch(new RegExp(NAMES.join('|'), 'i'));
      }
    }
  });

  test('go from an incident’s sentences even where they are ordinary words', async () => {
    const { textOf } = await reporterOf({
      'slurmctld.log': outage('2025-01-15', '08:00', 'garden'),
    });
    for (const kind of ['summary', 'impact', 'timeline']) {
      expect(await textOf(kind)).toContain('Node host-1 stopped responding');
      expect(await textOf(kind)).not.toContain('garden');
    }
  });

  test('go from an operator’s reason', async () => {
    const { textOf } = await reporterOf({
      'slurmctld.log':
        slurmLine(
          '2025-01-10T10:00:00',
          'update_node: node tarnwykcn07 reason set to: moving to 10.20.30.40',
        ) +
        slurmLine('2025-01-10T10:00:00', 'update_node: node tarnwykcn07 state set to DRAINED') +
        LAST_OUTAGE,
    });
    expect(await textOf('other-incidents')).toContain('moving to 2');
    expect(await textOf('other-incidents')).not.toMatch(CUSTOMER_DATA);
  });
});
