// Writes records in the layouts that Windows and HPC Pack use.

const lines = (rows) => rows.map((row) => `${row}\r\n`).join('');
const inTimeOrder = (records) => records.toSorted((a, b) => a.time - b.time);

/** `01/14/2025` and `08:00:00.000`. */
function traceStamp(time) {
  const [, year, month, day, clock] = /(.{4})-(..)-(..)T(.*)Z/.exec(new Date(time).toISOString());
  return [`${month}/${day}/${year}`, clock];
}

export function tabbedTrace(records) {
  const row = ({ time, level, source, pid, tid, message }) =>
    [...traceStamp(time), level, source, pid, tid, `${message}  `].join('\t');
  return lines(inTimeOrder(records).map(row));
}

const MS_FROM_1601_TO_1970 = 11_644_473_600_000n;
export const fileTime = (time) =>
  ((BigInt(time) + MS_FROM_1601_TO_1970) * 10_000n).toString(16).padStart(16, '0');

export function keyedTrace(records) {
  const row = ({ time, level, source, pid, tid, message }) =>
    `${level},${traceStamp(time).join(' ')}, SrcFile="${source}" SrcFunc="" SrcLine="0" ` +
    `Pid="${pid}" Tid="${tid}" TS="0x${fileTime(time)}" String1="${message}"`;
  return lines(inTimeOrder(records).map(row));
}

const escapeXml = (text) =>
  String(text).replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

/** An array gives unnamed values, as classic providers write them. */
function eventData(data) {
  const nameOf = (key) => (Array.isArray(data) ? '' : ` Name='${key}'`);
  return Object.entries(data)
    .map(([key, value]) => `<Data${nameOf(key)}>${escapeXml(value)}</Data>`)
    .join('');
}

export function eventExport(channel, computer, events) {
  const element = ({ time, provider, id, level, data }, index) =>
    `<Event xmlns='http://schemas.microsoft.com/win/2004/08/events/event'><System>` +
    `<Provider Name='${provider}'/><EventID>${id}</EventID><Level>${level}</Level><Task>0</Task>` +
    `<Keywords>0x80000000000000</Keywords>` +
    `<TimeCreated SystemTime='${new Date(time).toISOString().replace('Z', '0000Z')}'/>` +
    `<EventRecordID>${8000 + index}</EventRecordID><Channel>${channel}</Channel>` +
    `<Computer>${computer}</Computer><Security/></System>` +
    `<EventData>${eventData(data)}</EventData></Event>`;
  const elements = inTimeOrder(events).map(element);
  return lines([
    '<?xml version="1.0" encoding="utf-8" standalone="yes"?>',
    '<Events>',
    ...elements,
    '</Events>',
  ]);
}

const regValue = (value) =>
  typeof value === 'number'
    ? `dword:${value.toString(16).padStart(8, '0')}`
    : JSON.stringify(value);

/** `keys` maps paths under HKEY_LOCAL_MACHINE to their values. */
export function regExport(keys) {
  const sections = Object.entries(keys).flatMap(([key, values]) => [
    `[HKEY_LOCAL_MACHINE\\${key}]`,
    ...Object.entries(values).map(([name, value]) => `"${name}"=${regValue(value)}`),
    '',
  ]);
  return Buffer.from(
    lines(['\ufeffWindows Registry Editor Version 5.00', '', ...sections]),
    'utf16le',
  );
}
