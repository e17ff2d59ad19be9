import { expect, test } from 'vitest';
import { faultsInHiding, redactorFor } from '../support/redactors.js';

const MARKED = 'see ticket «48213» of uid=«2025»\n';

test.each([
  'drained for «48213»',
  'support «48213», report «48213» and case #«48213»',
  'could not process «48213» today',
  'ref=«48213» in dump-«48213».1.gz, run1.«48213» and «48213».1.log',
  '06:00:07,«48213»,open',
  'chown «2025»:«2025» /tmp/krb5cc_«2025»',
])('a short id goes where nothing says that it is another number: %s', (line) => {
  expect(faultsInHiding(MARKED + line)).toEqual([]);
});

test.each([
  'job 48213, JobId=48213 and {\\"job_id\\": 48213}',
  "pid=48213 ThreadID='48213' sshd[48213]: Killed process 48213 (java)",
  'port 48213 and 127.0.0.1:48213',
  'after 48213 ms and 48213 bytes',
  '06:00:07.48213 06:00:07,48213 [48213.500211] 10.0.48213.1',
  '2025-03-11, 03/11/2025, Mar 11 06:00:07 UTC 2025 and 11/Mar/2025',
])('a short id stays where the text says that it is another number: %s', (line) => {
  expect(redactorFor({ a: 'see ticket 48213 of uid=2025' }).redact(line)).toBe(line);
});

test("a long id, a secret and the engineer's own word go even after such a label", () => {
  const files = { a: 'ticket 4821300771, ticket 771345 and ticket 48213\npassword=771345' };
  const redacted = redactorFor(files, { hide: ['48213'] }).redact(
    'job 4821300771 job 771345 job 48213',
  );
  expect(redacted).not.toMatch(/4821300771|771345|48213/);
});

test("the final scan finds a short id, but not one that the export has left as a job's", () => {
  const redactor = redactorFor({ a: 'ticket 48213' });
  expect(redactor.scan('for 48213')).toHaveLength(1);
  expect(redactor.redact('job 48213')).toBe('job 48213');
  expect(redactor.scan('job\n48213')).toEqual([]);
});
