import { describe, expect, test } from 'vitest';
import { mergeSignatures } from '../../src/main/search/patterns/merge-signatures.ts';
import { signatureOf } from '../../src/shared/pattern.ts';
import { bundleOf, caseOf, engineOf, search } from '../support/cases.js';

const hashOf = (message) => signatureOf(message, 0, message.length);

/** `template` with each of `words` in place of its star. */
function merged(template, words, hosts = []) {
  const messages = words.map((word) => template.replace('*', word));
  const examples = messages.map((message) => ({
    signature: hashOf(message),
    message,
    event: null,
  }));
  return mergeSignatures(examples, new Set(hosts));
}

describe('signatures merge', () => {
  test.each([
    ['Lease renewed for * on cn01', ['ovarenne', 'tbrandt']],
    ['Node * is not responding', ['cn01', 'borvik', 'kestra']],
    ['Quota checked for user *', ['ovarenne', 'root', 'backup']],
    ['Key accepted for * from 10.0.0.1', ['ovarenne', 'tbrandt', 'mquill', 'root']],
    ['Submitted JobName=* to the queue', ['relax', 'render']],
    ['Cannot resolve *', ['db.corp.example', 'files.lab.example']],
    ['*: Deactivated.', ['munge.service', 'chronyd.service']],
    ['Lease runs until * 5 10:00:00', ['Mon Feb', 'Tue Mar']],
    ['Wrote 12 * in all', ['KB', 'MiB', 'bytes']],
    ['INFO [*] acme.Pool: Lease renewed', ['main', 'lease keeper']],
  ])('in “%s” for %j', (template, words) => {
    expect(merged(template, words).map(({ signatures }) => signatures.length)).toEqual([
      words.length,
    ]);
  });

  test("for the case's own hosts, wherever they stand", () => {
    expect(merged('Moving it to *', ['borvik', 'kestra'])).toEqual([]);
    expect(merged('Moving it to *', ['borvik', 'kestra'], ['borvik', 'kestra'])).toMatchObject([
      { text: 'Moving it to …' },
    ]);
  });
});

describe('signatures stay apart', () => {
  test.each([
    ['Job 7 * on cn01', ['started', 'failed', 'requeued', 'preempted', 'completed']],
    ['Service * at boot', ['started', 'failed', 'segfaulted', 'respawned', 'unschedulable']],
    ['Node *', ['drng', 'resv', 'alloc', 'down']],
    ['Node cn01 is *', ['drng', 'resv', 'alloc', 'idle']],
    ['State changed from * to idle', ['drng', 'resv', 'alloc']],
    ['Failed to * the file', ['fsync', 'mmap', 'chown', 'open']],
    ['Task was ended by * at once', ['SIGKILL', 'SIGTERM', 'SIGSEGV']],
    ['Caught *', ['System.IO.IOException', 'System.TimeoutException', 'java.net.socket.error']],
    ['Calling *', ['Node.Register', 'Node.Deregister', 'job.submit', 'job.validate']],
    ['Event * on eth0', ['net.link.up', 'net.link.down']],
    ['* = 1', ['net.core.somaxconn', 'net.core.busy_poll', 'net.core.warnings']],
    ['<nvpair name="*" value="true"/>', ['maintenance', 'interleave']],
    ['INFO [*] Mounted the share', ['OK', 'FAILED']],
    ['Der Job * wegen eines Fehlers', ['gestartet', 'abgebrochen', 'beendet']],
    ['*', ['first.conf', 'second.conf']],
  ])('in “%s” for %j', (template, words) => {
    expect(merged(template, words)).toEqual([]);
  });

  test.each([
    ['Node * failed', 'registration'],
    ['Service * on cn01', 'started'],
    ['Service * on cn01', 'down'],
    ['Waiting for *', 'consensus'],
  ])('in “%s” for %s, however many names stand there', (template, word) => {
    const [{ signatures }] = merged(template, ['borvik', 'kestra', 'mquill', 'tbrandt', word]);
    expect(signatures).toHaveLength(4);
    expect(signatures).not.toContain(hashOf(template.replace('*', word)));
  });

  test('for events of different ids', () => {
    const examples = ['borvik', 'kestra'].map((name, event) => ({
      signature: event,
      message: `Node ${name} is back`,
      event,
    }));
    expect(mergeSignatures(examples, new Set())).toEqual([]);
  });
});

const line = (name, second) =>
  `2025-01-15T10:00:0${second}Z cn01 acmed[7]: Lease renewed for ${name} on cn01\n`;
const logOf = (...names) => ({ 'cn01/messages': names.map(line).join('') });

describe('a merged pattern', () => {
  test('is listed once, and its records carry its number', async () => {
    const { call } = await engineOf(logOf('ovarenne', 'tbrandt', 'ovarenne'));
    const listed = await call('patterns.page', { request: {}, offset: 0, limit: 9 });
    expect(listed).toMatchObject([{ text: 'Lease renewed for … on …', count: 3 }]);
    expect(listed[0].sparkline.filter(Boolean)).toEqual([1, 1, 1]);
    const { record } = await call('record.detail', {
      file: 'bundle/cn01/messages',
      line: 2,
      around: 0,
    });
    expect(record.pattern).toBe(listed[0].pattern);
    expect((await call('search.run', { query: `pattern:${record.pattern}` })).count).toBe(3);
  });

  test('leaves a saved number of one signature finding just that signature', async () => {
    const openCase = await caseOf(logOf('ovarenne', 'tbrandt', 'ovarenne'));
    const saved = `pattern:${hashOf('Lease renewed for ovarenne on cn01')}`;
    expect((await search(openCase, saved)).map((record) => record.line)).toEqual([1, 3]);
  });

  test('is still found by its saved number when more names have joined', async () => {
    const names = ['ovarenne', 'tbrandt', 'mquill'];
    const [lowest, ...others] = names.toSorted(
      (a, b) => hashOf(`Lease renewed for ${a} on`) - hashOf(`Lease renewed for ${b} on`),
    );
    const openCase = await caseOf(logOf(...others));
    const [{ pattern }] = await search(openCase, '');
    await openCase.add([{ diskPath: bundleOf({ 'cn01/later': line(lowest, 9) }) }]);
    const found = await search(openCase, `pattern:${pattern}`);
    expect(found).toHaveLength(3);
    expect(found[0].pattern).not.toBe(pattern);
  });

  test('is found by worker threads in a large case', async () => {
    const files = { 'cn01/messages': logOf('ovarenne', 'tbrandt')['cn01/messages'].repeat(55_000) };
    const { corpus } = await caseOf(files, { threads: 2 });
    const { pattern: value } = corpus.recordAt('bundle/cn01/messages', 1);
    expect((await corpus.select({ kind: 'number', field: 'pattern', value })).count).toBe(110_000);
  });
});
