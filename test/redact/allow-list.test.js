import { describe, expect, test } from 'vitest';
import { builtInKnowledge } from '../../src/main/packs/knowledge.ts';
import { unfilled } from '../../src/main/packs/syntax/template.ts';
import { WordPass } from '../../src/main/redact/find/word-pass.ts';
import { namesIn, withDiagnosed } from '../../src/main/redact/learn/diagnosed.ts';
import { withChoice } from '../../src/main/redact/profile.ts';
import { Redactor } from '../../src/main/redact/redactor.ts';
import { SiteProfile } from '../../src/shared/redaction.ts';
import { faultsInHiding, planFor, redactorFor } from '../support/redactors.js';

const quoted = (redactor, text) =>
  redactor.citation({ file: 'a.log', line: 1, text, host: null, time: null }).text;

describe('a word that nothing vouches for goes', () => {
  test.each([
    'kernel: «flarnix»_«plume» invoked oom-killer: order=0',
    'Killed process 811 («weather») total-vm:4096kB',
    '«risk»-«ledger».service: Failed with result',
    'cannot open /scratch/«weather»/«Broken_Compass»/«wing3».h5',
    'D:\\jobs\\«Quiet Lagoon»\\«risk».csv is missing',
    '    queue = «express»',
    'Partition=«express» QOS=«urgent» RUN_TAG=«d2luZyA3IHRlc3Q»',
    '   at «Flarnix».«Wings».Loader.«SolveFlutter»(System.String)',
    'Reason=held for «Early Harvest», see «Okonkwo» or «Li»',
    'the «heron» run of «Mark Brown» failed for «Иванов» and «青空計画»',
    'lost «dn228», «n001», «r1i0n3» and «R12-C3-S04»',
    'swapped the DIMM, it is «80AD01234F56B7» or «7K214M88P1»',
    'ring +«44 20 7946 0123» at 10:00 +0100 2025',
    'fsck /dev/mapper/«3600a0b80001a2b3c4d5e6f708192a3b4»',
    'sent «3f9a1c77e2b44d0a91c6be5512f8d7aa» again',
    '{"msg":"a\\n«flarnix» «\\u0418\\u0432\\u0430\\u043d»"} %2Fdata%2F«flarnix» «f\0l\0a\0r\0n»',
    'the «Iron Gate» run, «iron_gate» and «IronGate», held for «Anchor» until noon',
    'cannot open /data/«bridge»/log or /projects/«window»/run.log, Partition=«mirror»',
    'Killed process 811 («anchor») total-vm:4096kB',
    'rebooted «a101» twice, then «compute4», «gpu3» and «p007»; it hangs on «n1».',
    'user «ops1» cannot reach «mgmt2» or «mpi01», on eth0',
    'we moved the «Data Bridge» run to «db1»; BMC password: «window»',
    'the credentials are «ops»:«1234»',
    'cannot load /g/«g90»/«flarnix»/src/«qzMD»/«qzMD1» or /g/g0/«okonk1»/«Tuned»/«QPzQM»',
    'monitor on «d1» failed, so fail-count-«d1»=1',
    '*.* @@«central»:514',
    'the password is «window» and the PIN is «4821». We got in with «4821».',
    'RegisteredOrganization=«Intel Corporation»',
    'UID:«5012» user-«5012».slice GPU-«6f1c2d3e-4a5b-4c6d-8e7f-901234567890»',
    'Job 7 submitted with template «ThermalRestricted», see «CHG0031200» and ticket «OPS-4412»',
    'port GUID 0x«0002c9aa11b2c3d4» is active, as is 0x«b8cef60300a1b2c3»',
    'ask «Okonkwo» «555-7142», or try «425-555-7143», «(425) 555-7144» or «555-0145»',
    'cannot open /projects/«monitor»/a.log or /opt/«fluxCache»/bin',
    'Killed process 811 («dmaMD») total-vm:4096kB',
    'ask «Okonkwo Page» or «Mark Adeyemi» about the tests, «Long March», and more',
    'curl failed with token=«abc» and secret: «mirror» in the header',
    'the job «系统管理» failed',
    'The «Data Helper Service» service entered the running state.',
    '<Message>Service «lastPDF_Server» is now running</Message>',
    'in /projects/«data-store»/a, call «425.555.7142»',
    'User=«okonkwo», that is «Okonkwo Page»',
    'moved to «Baltimore», ask «ida»',
    'CN=«Flarnix Root», O=«Baltimore», C=US',
    'cannot open /data/«kernel»/a.log, /srv/«cache_manager» or D:\\«Gateway»\\tmp',
    'Killed process 811 («FluxCache»)\nwe restarted «FluxCache» twice',
    'in /data/«backend»/a.log\n«portal»[811]: up',
    '«vip1»[811]: up\n«s-libvirt»[812]: up\nPartition=«kernel»',
    '«data-store».service failed, so the «data store» run and «DataStore» are down',
    'kernel: «gateway» invoked oom-killer\nKilled process 811 («gateway») total-vm:4096kB',
    'we lost the «Data Store» run, and then some of «Kernel Backup»',
    'systemd[1]: Started «Cluster Cache Gateway».',
    'Running  «DataHelper»   «Data Helper»\nRunning  Spooler      Print Spooler',
    'SERVICE_NAME: «CacheAgent»\nDISPLAY_NAME: «Cache Agent»',
    'DisplayName : «Cache Agent»\nStatus      : Running',
    'see support case «02345678», incident #«4412345» and ticket «PROJ-7», or case 12',
    'drained for «OPS-4412» and «CHG-2024-00123», see fix_«DB-77» or «ops-4412»',
    'try «020 7946 0123», «(02) 9876 5432», «03-1234-5678», «07700 900123» or «01.23.45.67.89»',
    'he is on «98765 43210», and she is on «55 01 23 45»',
    'paid with «4111111111111111» (x=«4111 1111 1111 1111») by «078-05-1120»',
    'he told us «83921746501», Account Number: «7730019462», so x=«83921746501»',
    'paid to «DE89 3704 0044 0532 0130 00»',
    'sent «3f9a1c77e2b44d0a», then an invalid key=«91c6be5512f8d7aa3f9a»',
    'got token: «window» and secret: «admin»\nthe password is «morning»',
    '{"token": "«monitor»"}',
  ])('%s', (marked) => {
    expect(faultsInHiding(marked)).toEqual([]);
  });

  test('in prose too, once it stands as a name anywhere in the case', () => {
    const note = 'we saw it at the birthday';
    expect(redactorFor({}).redact(note)).toBe(note);
    expect(redactorFor({ a: 'in /data/birthday/x' }).redact(note)).toBe('we saw it at the word-1');
  });

  test('with no capitals too, once both halves of a code name are names in the case', () => {
    const redactor = redactorFor({ a: 'for Iron Gate' });
    expect(redactor.redact('the iron gate run')).toBe('the word-1 run');
  });

  test("with a vendor's domain and name, where that vendor is the customer", () => {
    const text = 'ops1@nvidia.com asked, on behalf of a team at NVIDIA, about the NVIDIA driver';
    expect(redactorFor({ a: text }).redact(text)).toContain('@nvidia.com');
    expect(redactorFor({ a: 'search nvidia.com', b: text }).redact(text)).toBe(
      'user-1@domain-1.example asked, on behalf of a team at org-1, about the NVIDIA driver',
    );
  });

  test("wherever a ticket's short number stands, once its label has marked it", () => {
    const redactor = redactorFor({ a: 'see ticket 48213' });
    expect(quoted(redactor, 'drained for 48213')).toMatch(/^drained for (?!48213)\d+$/);
  });

  test('with the whole of a line of Base64', () => {
    const line = 'Qm9xaZv3kTq8LwPz0rYb/c+'.repeat(3);
    expect(quoted(redactorFor({}), `${line}\n${line}`)).toBe('[secret]\n[secret]');
  });

  test("by its capture's type, however it is spelt", () => {
    const captures = Object.entries({
      peer: 'head',
      user: 'test',
      resource: 'mirror',
      program: 'weather',
      service: 'munge',
      operation: 'stop',
    }).map(([name, value]) => ({ name, value }));
    const title = 'weather of test cannot stop mirror, head or munge';
    expect(redactorFor({}).naming(title, { hosts: [], captures })).toBe(
      'word-1 of user-1 cannot stop service-1, host-1 or munge',
    );
  });

  test('from a frame whose namespace has got an alias already', () => {
    const redactor = redactorFor({}, { hide: ['Flarnix'] });
    expect(quoted(redactor, '   at Flarnix.WakeDeck.LoadBlade(String)')).not.toMatch(/Wake|Blade/);
  });

  test('from the path of a file, except below the folders of the system', () => {
    expect(redactorFor({}).path('Flarnix_risk/var/log/slurm/slurmd.log')).toBe(
      'word-1_word-2/var/log/slurm/slurmd.log',
    );
    expect(redactorFor({}).path('data-store/server/raft.json')).toBe('word-1/server/raft.json');
  });

  test("from a finding's title, where its evidence shows it as a name", () => {
    const named = { hosts: ['head'], evidence: [{ text: 'Killed process 8 (risk) total-vm:1kB' }] };
    expect(redactorFor({}).naming('risk failed and head stopped, as the head node', named)).toBe(
      'word-1 failed and host-1 stopped, as the head node',
    );
  });

  test("from a team's rule, which may have been saved in another customer's case", () => {
    expect(redactorFor({}).advice('Restart flarnixd, as Okonkwo did')).toBe(
      'Restart word-1, as word-2 did',
    );
  });

  test("unless the engineer or a team's pack passes it", () => {
    const plan = { ...planFor({}, { keep: ['Flarnix'] }), teamWords: ['gorblet'] };
    const redactor = new Redactor(plan, { fieldsAt: () => [] });
    const text = quoted(redactor, 'flarnix gorblet snarvel');
    expect(text).toMatch(/^flarnix gorblet word-\d$/);
    expect(redactor.scanWords(text)).toEqual([]);
    expect(redactor.review().values.map(({ value, kept }) => [value, kept])).toEqual([
      ['flarnix', true],
      ['snarvel', false],
    ]);
  });

  test('and the final scan finds one that no recogniser knows', () => {
    expect(redactorFor({}).scanWords('fine\nsaid flarnix')).toEqual([
      { class: 'custom', value: 'flarnix', line: 2, column: 6 },
    ]);
  });
});

describe('a hidden phrase goes however it is joined or cut', () => {
  const redactor = redactorFor({}, { hide: ['Early Bridge', 'remote control center'] });

  test.each([
    ['Early_Bridge EarlyBridge early  bridge', 'word-1 word-1 word-1'],
    ['runEarlyBridge.log, early-\nbridge', 'runword-1.log, word-1\n'],
    ['comm remote_control_ and remoteco+', 'comm word-2_ and word-2+'],
    ['early start, remote control', 'early start, remote control'],
  ])('%s', (text, expected) => {
    expect(redactor.redact(text)).toBe(expected);
  });
});

describe('what is stock stays', () => {
  test.each([
    'slurmstepd: error: user chdir(/tmp) failed: Permission denied',
    '"Contact"="Hyper-V"',
    'CN=DigiCert Global Root G2, OU=www.digicert.com, O=DigiCert Inc, C=US',
    '   at Microsoft.Hpc.Scheduler.Frobnicator.Quiesce(Int32 jobId)',
    ' rwsem_down_write_slowpath+0x2a1/0x4c0 on enp3s0f1, nvme0n1p2 and mlx5_0',
    'drwxr-xr-x 2 root root /etc/systemd/system c:\\windows\\temp\\new %DATE% 2.50GHz',
    'Red Hat, a leap second, PCI Bridge, cloud-init[811]: /var/lib/cloud/data and slot4',
    'I/O ports at e000, device a101, NUMA node1, scsi host3 and 1f00-a101-4c6d',
    '__NAMESPACE : root\\cimv2 in \\\\.\\root\\cimv2',
    'Datei oder Verzeichnis nicht gefunden; Aucun fichier ou dossier de ce type',
    'Отказано в доступе; 没有那个文件或目录; 接続を拒否されました',
    'Running  fdPHost  Function Discovery Provider Host\nRunning  lmgrd    FlexNet  Licensing Service  Agent',
    'KB5031234 on ports 600-1023, status 0xbe00000000800400, token=3000, /scratch/tmp/x',
    'RuntimeBroker.exe and ModemManager[811]: reason=closed ports 600-1023',
    'failed to get secret: permission denied',
    'The Network Connectivity Assistant service entered the running state.',
    'CN=Baltimore CyberTrust Root, OU=CyberTrust, O=Baltimore, C=IE',
    'OU=Go Daddy Class 2 Certification Authority, O="The Go Daddy Group, Inc.", C=US',
    'CN=Go Daddy Root Certificate Authority - G2, O="GoDaddy.com, Inc.", L=Scottsdale, S=Arizona',
    'Samsung SSD 970, SOFTWARE\\Dell\\Update and www.dell.com',
    'flags : fpu vme pge mca cmov pat pse36 pdpe1gb bmi1 avx2 erms avx512vl dtherm ida arat la57',
    'Okt 14 10:00:01, 2024年3月4日',
    '/opt/slurm/etc/slurm.conf, /data/nomad/alloc, /mnt/state/job_state and C:\\Program Files\\a.txt',
    'systemd-journal[811]: x\ncron[812]: x\nkswapd0 invoked oom-killer\nnfs-server.service failed',
    'Resource agent mysql_monitor_20000[2904] timed out',
    'gmetad[811]: x\nciod: failed to read',
    'ask the Task Scheduler, or look in Event Viewer\nsystemd[1]: Started Network Manager.',
    'Stopped  CertPropSvc  Certificate Propagation\nRunning  BITS  Background Intelligent Transfer Ser...',
    'CVE-2024-3094, UTF-16, SHA-256, RFC-3339, ISO-8859-15, ORA-00600, ACPI-0412, 01-JAN-2024 UTC-08',
    'GUID 5D0C9E7A-ABCD-1234-8E4F-A1B2C3D4E5F6 on 2024-03-01 and 01.03.2024, ports 1024-65535',
    'sector 1953525167, capacity change from 0 to 1000215217, with 123456789 bytes at 1709287200',
    'failed with 2147942405, seq=123456789, Code: 01 23 45 67 89 8b',
    'RAX: 8b4c2a17d93e61f5 at ffff9a4c81d2e3c0, PublicKeyToken=cc7b13ffcd2ddd51',
    'renew token: forbidden\nread secret: expired\nthe password is incorrect\ntoken: bad signature',
  ])('%s', (text) => {
    expect(quoted(redactorFor({ a: text }), text)).toBe(text);
  });

  test("as does each word and link of the built-in packs' advice", () => {
    const redactor = redactorFor({});
    const { rules } = builtInKnowledge();
    const advice = rules.flatMap(({ title, cause, fix, verify }) => [
      title,
      cause,
      ...verify,
      ...fix.map(({ text }) => text),
    ]);
    const aliased = advice
      .map((text) => redactor.advice(unfilled(text).replace(/‹\w+›/g, '1')))
      .filter((text) => /word-\d/.test(text));
    expect(aliased).toEqual([]);
    const links = rules
      .flatMap(({ sources }) => sources)
      .filter((text) => /^https?:\S+$/.test(text));
    expect(links.filter((link) => redactor.redact(link) !== link)).toEqual([]);
  });
});

test.each([
  ['service', 'Flash Helper Service', true],
  ['service', 'ComputerX_x64', true],
  ['resource', 'vip1', true],
  ['resource', 's-libvirt', true],
  ['service', 'data-store', true],
  ['service', 'Print Spooler', false],
  ['service', 'RemoteRegistry', false],
  ['service', 'HPC Job Scheduler Service', false],
  ['service', 'systemd-journald.service', false],
  ['resource', 'Cluster Disk 1', false],
  ['resource', 'dashboard', true],
  ['resource', 'mysql', false],
  ['resource', 'monitor', false],
])("whether the %s %s is a site's own: %s", (name, value, isOwn) => {
  expect(namesIn({ name, value })).toEqual(isOwn ? [{ kind: 'service', value }] : []);
});

test('a resource that is a word of computing goes everywhere, also if the cluster has its name', () => {
  const plan = planFor({ a: 'cluster_name: dashboard' });
  const subjects = [{ kind: 'resource', name: 'dashboard' }];
  plan.learned = withDiagnosed(plan.learned, { subjects, captures: [] });
  const redactor = new Redactor(plan, { fieldsAt: () => [] });
  expect(quoted(redactor, 'dashboard has failed: dashboard_stop_0')).toBe(
    'cluster-1 has failed: cluster-1_stop_0',
  );
});

describe('the review', () => {
  const reviewOf = (text) => {
    const redactor = redactorFor({ a: text });
    quoted(redactor, text);
    return redactor.review();
  };
  const staying = (text) => reviewOf(text).leftovers.map(({ value }) => value);

  test('lists a title that stays in a sentence', () => {
    expect(staying('ask the Task Scheduler')).toContain('Task Scheduler');
  });

  test('lists the long numbers and hex digits that stay by their shape, which Hide takes', () => {
    const text = 'inode=123456789 inode=9876543211 time=1709287200 commit 3f9a1c77e2b4\n555444333';
    const shapes = ['commit ‹hex›', '‹number›', 'inode ‹number›'];
    expect(staying(text)).toEqual(shapes);
    const profile = withChoice(SiteProfile.parse({}), shapes, 'hide');
    expect(quoted(redactorFor({ a: text }, profile), text)).toBe(
      'inode=word-3 inode=word-4 time=1709287200 commit word-1\nword-2',
    );
  });

  test('lists a run of Chinese whole', () => {
    expect(staying('系统管理')).toEqual(['系统管理']);
  });

  test('has one row for all the lines of a dump', () => {
    const lines = ['a', 'b', 'c'].map((end) => 'Qm9xaZv3kTq8LwPz0rYb/c+'.repeat(3) + end);
    expect(reviewOf(lines.join('\n')).values).toMatchObject([{ class: 'secret', count: 3 }]);
  });
});

test('a name that a table has cut short is not replaced within the whole word', () => {
  const redactor = redactorFor({ a: 'host=Licensi' });
  expect(redactor.redact('FlexNet Licensing')).toBe('FlexNet Licensing');
});

test('a message in another language loses its names', () => {
  const text = 'Verzeichnis Flarnix nicht gefunden; 无法打开青空文件';
  expect(quoted(redactorFor({}), text)).toBe('Verzeichnis word-1 nicht gefunden; word-2');
});

test('the names by which a format knows its files stay', () => {
  for (const path of ['interval/0000/evaluations.json', 'processes.txt', 'addresses.txt'])
    expect(redactorFor({}).path(path)).toBe(path);
});

test("a zone's city gives way to its offsets", () => {
  expect(redactorFor({}).redact('in Europe/Berlin')).toBe('in UTC+1/UTC+2');
});

test('a pass takes any number of recognisers', () => {
  const recognisers = Array.from({ length: 70 }, (_, number) => ({
    atWord: (word) => word === `w${number}`,
    look: ({ found }) => found.push(number),
  }));
  expect(new WordPass(recognisers).find('w0 w31 w69')).toEqual([0, 31, 69]);
});

test("a quoted value's first word goes only where its field holds a name", () => {
  const text = 'msg="broken pipe" partition="broken pipe"';
  expect(quoted(redactorFor({ a: text }), text)).toMatch(/^msg="broken pipe" partition="word-\d+ /);
});
