import { describe, expect, test } from 'vitest';
import { TablesFile } from '../../src/main/packs/schema/tables.ts';
import { readFormat } from '../support/read-format.js';

function read(layout, content, path = 'hn01/out.txt') {
  const written = [layout].flat().map((each) => ({ id: 'acme', title: 'Acme', ...each }));
  const { layouts } = TablesFile.parse({ version: 1, layouts: written });
  const text = Array.isArray(content) ? content.join('\n') : content;
  const result = readFormat(path, text, { layouts });
  const rows = result.records.filter(({ fields, source }) => fields && source.startsWith('acme'));
  const values = rows.map(({ fields }) => Object.fromEntries(fields.map((f) => [f.name, f.value])));
  return { ...result, rows, values };
}

const NODES = { table: { has: ['Name', 'State'], columns: 'Last Seen' } };

describe('a table', () => {
  test('keeps an empty cell apart from one that holds a blank', () => {
    const { values } = read(NODES, [
      'Name  Group  State         Last Seen',
      '----  -----  -----         ---------',
      'cn01         Not reached   never',
    ]);
    expect(values).toEqual([
      { Name: 'cn01', Group: '', State: 'Not reached', 'Last Seen': 'never' },
    ]);
  });

  test('counts words where a long cell pushed the others aside', () => {
    const { values } = read(NODES, ['Name State Slots', 'compute-node-0001 up 16']);
    expect(values).toEqual([{ Name: 'compute-node-0001', State: 'up', Slots: '16' }]);
  });

  test('joins a wrapped row', () => {
    const { values } = read({ table: { ...NODES.table, wraps: true } }, [
      'Name State    Note',
      'cn01 Unreacha fan and',
      '     ble      disk',
    ]);
    expect(values).toEqual([{ Name: 'cn01', State: 'Unreachable', Note: 'fan and disk' }]);
  });

  test('is read from CSV in UTF-16, with a line end in a cell', () => {
    const csv = '\ufeff#TYPE Node\r\n"Name","State"\r\n"cn01","down,\r\nfan"\r\n"cn02","up"\r\n';
    const { values, rows } = read(NODES, Buffer.from(csv, 'utf16le'));
    expect(values.map(({ State }) => State)).toEqual(['down,\nfan', 'up']);
    expect(rows.map(({ line }) => line)).toEqual([3, 5]);
  });

  test('takes its time and its dates in the order that the file shows', () => {
    const { rows, values } = read({ ...NODES, time: 'Since', dates: 'Until' }, [
      'Name|State|Since|Until',
      'cn01|up|03/04/2025 10:00|05/06/2026',
      'cn02|up|Unknown|25/06/2026',
    ]);
    expect(rows.map(({ written }) => written)).toEqual(['2025-04-03T10:00:00.000Z', null]);
    expect(values[0].Until).toBe('2026-06-05T00:00:00');
  });

  test('leaves a date as written where day and month cannot be told apart', () => {
    const { values } = read({ ...NODES, dates: 'Until' }, 'Name|State|Until\na|up|05/06/2026');
    expect(values[0].Until).toBe('05/06/2026');
  });
});

test('blocks are parted at a blank line or a repeated name, and values may wrap', () => {
  const { values } = read({ blocks: { has: ['Name', 'State'] } }, [
    'Name  : cn01',
    'State : down since',
    '        Monday: fan',
    'Name  : cn02',
    'State :',
    '',
    'Name  : no state',
  ]);
  expect(values).toEqual([
    { Name: 'cn01', State: 'down since Monday: fan' },
    { Name: 'cn02', State: '' },
  ]);
});

test('a block may have a heading, or several values on a line', () => {
  const headed = { blocks: { has: ['Address'], starts: '^Port (?<Port>\\d+):' } };
  expect(read(headed, 'Port 1:\n\n   Address . . . : a\nPort 2:\n   Address . : b').values).toEqual(
    [
      { Port: '1', Address: 'a' },
      { Port: '2', Address: 'b' },
    ],
  );
  const inline = { blocks: { has: ['Unit'], separator: '=', inline: true } };
  expect(read(inline, 'Unit=a Why=no fan\n   Use=cpu=2').values).toEqual([
    { Unit: 'a', Why: 'no fan', Use: 'cpu=2' },
  ]);
});

test('lines take their context from above, and an outer context clears the inner', () => {
  const context = ['^zone (?<Zone>\\w+)', '^chain (?<Chain>\\w+)'];
  const lines = { context, row: '^rule (?<Id>\\d+)', continues: '^ ', values: 'to (?<To>\\w+)' };
  expect(read({ lines }, 'zone a\nchain in\nrule 1\n to x\nzone b\nrule 2').values).toEqual([
    { Zone: 'a', Chain: 'in', Id: '1', To: 'x' },
    { Zone: 'b', Id: '2' },
  ]);
});

test('objects in JSON are rows at their own lines, and the rest stays', () => {
  const json = { meta: 'v1', jobs: [{ id: 7, state: { now: ['FAILED', 'X'] }, note: 'a "}' }] };
  const layout = { json: { rows: 'jobs', has: ['id'] }, names: { State: ['state', 'state.now'] } };
  const { values, rows, records } = read(layout, JSON.stringify(json, null, 2));
  expect(values).toEqual([{ State: 'FAILED,X', id: '7', note: 'a "}' }]);
  expect(rows[0].line).toBe(4);
  expect(records.some(({ text }) => text.includes('"meta"'))).toBe(true);
});

test('a console gives the rows of each command, its log lines, and loses no line', () => {
  const lines = [
    'PS C:\\> acme nodes',
    'Name State',
    'cn01 up',
    'Queue Depth',
    'long  12',
    'PS C:\\> acme log',
    'Jan 15 10:00:00 hn01 acmed[7]: started',
    'two words',
  ];
  const queues = { id: 'acme-queues', table: { has: ['Queue', 'Depth'] } };
  const { records, rows, format } = read([NODES, queues], lines);
  expect(format).toBe('tables');
  expect(records.map(({ text }) => text)).toEqual(lines);
  expect(rows.map(({ source }) => source)).toEqual(['acme', 'acme-queues']);
  expect(records[6].source).toBe('acmed');
});

test('a log, a script and a manual that quote a table keep their formats', () => {
  const table = ['Name State', 'cn01 up'];
  const log = Array.from({ length: 5 }, (_, n) => `2025-01-15 10:00:0${n} checked the nodes`);
  expect(read(NODES, [...log, ...table]).format).toBe('timestamped');
  expect(read(NODES, ['#!/bin/sh', ...table], 'hn01/check').format).toBe('script');
  expect(read(NODES, table, 'hn01/docs/nodes.md').format).toBe('reference');
});

test('a coded format keeps its id and its facts beside the rows', () => {
  const { format, facts, values } = read(NODES, 'Nomad v1.9.0\nName State\ncn01 up');
  expect([format, facts[0].version, values.length]).toEqual(['nomad-cli', '1.9.0', 1]);
});

test('a team’s layout reads a file that is one bare number', () => {
  const counter = { file: 'port_rcv_errors$', lines: { row: '^(?<Errors>\\d+)$' } };
  const path = 'cn01/sys/class/infiniband/mlx5_0/ports/1/counters/port_rcv_errors';
  expect(read(counter, '17\n', path).values).toEqual([{ Errors: '17' }]);
});
