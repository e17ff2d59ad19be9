import { describe, expect, test } from 'vitest';
import { faultsInHiding, redactorFor } from '../support/redactors.js';

const staysWhole = (text) => expect(redactorFor({ 'a.log': text }).redact(text)).toBe(text);

describe('a part of a name that the case holds elsewhere', () => {
  test.each([
    'User=«ovarenne»\n«Varenne» saw it first; «VARENNE» too',
    'User=«varenneo2»\nwaiting for «Varenne»',
    'User=«odile_varenne»\n«Odile» and «Varenne»',
    'User=«annabrandt»\n«Brandt» knows',
    'User=«jbaker»\n«Baker» saw it first',
    'User=«wliu»\nsee the note of «Liu».',
    'User=«jmueller»\n«Müller» knows',
    "FullName=«Mark Brown»\nAsk «Brown». It is «Brown»'s job.",
    'FullName=«Tom Brandt»\nfound in /gpfs/«tbrandt»/run',
    'FullName=«Inés Núñez»\n«Nunez» knows',
  ])('goes in: %s', (marked) => {
    expect(faultsInHiding(marked)).toEqual([]);
  });

  test('stays where it is a word', () => {
    const redactor = redactorFor({
      a: 'FullName=Mark Brown\nUser=jbaker\nUser=sbackup\nUser=xlong',
    });
    const text = 'Mark Offline. Brown out, mark it. A baker. Started by Backup. Long wait.';
    expect(redactor.redact(text)).toBe(text);
  });
});

describe('a short host that nothing marks', () => {
  test.each([
    'We saw it first with «hn1», then «CN12» and «sql02».',
    'Replaced the cable of «wex-fs01» and «wexdc01»',
    'NodeName=«ha1»\n«ha2» followed',
    'Then «wex3» went down, so we rebooted «kv7».',
  ])('goes in: %s', (marked) => {
    expect(faultsInHiding(marked)).toEqual([]);
  });

  test.each([
    'sql2019, node0, GPU1, nfs4, mssql15, PNP0501, HDB00, edb001.log, utf8, win10',
    'eth0 is down, bond0 went down, via ib0, 5d0c9e7a-dc01-4c3d-8e4f-a1b2c3d4e5f6',
  ])('is not seen in: %s', staysWhole);
});

describe('a table with no titles', () => {
  test.each([
    '    4411     debug «flutter»    «jli»  R       5:02      2 «kv»[1-2]\n    4412     debug «my run»   «tbrandt» PD       0:00      1 (Priority)',
    '  4411   debug «flutter» «jli»  RUNNING  5:02  1:00:00  1 «kv7»',
    '4411          «flutter»      debug    «physics»          4  COMPLETED      0:0 \n4411.batch        batch               «physics»          4  COMPLETED      0:0 ',
    '4411|«flutter»|debug|«physics»|4|CANCELLED by «1001»|0:0\n4411.0|«solver»||«physics»|4|FAILED|1:0',
    '4411_7|«jli»|«wing flutter»|gpu|TIMEOUT|2024-03-01T10:00:00|4Gn|«kv03»|cpu=4',
    '4411 «tbrandt» «wing_7» PENDING QOSMaxJobsPerUserLimit',
    'debug*       up   infinite      2   idle «kv7»,«wexfat»',
    '«kv7»        1    debug* drain',
    'Not responding       «jli»       2024-03-01T10:00:00 «wexfat»',
    '«wexgrid»|«physics»|«jli»||1|||||||||||||normal||',
    '«jli»      tty1                          Mon Mar  4 10:00   still logged in',
    '«jli»      ssh:notty    «wexlaptop»        Mon Mar  4 10:00 - 10:00  (00:00)',
    '«jli»      pts/0        2024-03-04 10:00 («wexlaptop»)',
    '«jli»       8121  0.0  0.1 112812  4300 pts/0    S+   10:00   0:00 -bash',
    '«tbrandt»+  8121  8120  0 Mar04 ?        00:00:01 sleep 5',
    '   8121 «jli»       20   0  162.1m   4300   1500 R  99.0  0.1   0:01.00 a.out',
    'bash    8121 «jli»  cwd    DIR  253,0     4096 /tmp',
    '2 «wexha-b» member',
  ])('loses the names in: %s', (marked) => {
    expect(faultsInHiding(marked)).toEqual([]);
  });

  test.each([
    '12 checks FAILED',
    '4411,RUNNING\n4412,NODE_FAIL',
    'JobID|Partition|State\n4411|skylake|RUNNING',
    'root         1  0.0  0.1 112812  4300 ?    Ss   10:00   0:00 /sbin/init',
    'reboot   system boot  5.14.0 Mon Mar  4 10:00   still running',
  ])('keeps: %s', staysWhole);
});
