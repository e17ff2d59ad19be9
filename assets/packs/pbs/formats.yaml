# A daemon writes `time;event type;daemon;class;object;text` (src/lib/Liblog/pbs_log.c), into a file
# for each day. The type 0001 is an internal error. The message keeps the class and the object, which
# alone say what job or node the text is about.
#
# TORQUE descends from the same program, and has other faults and commands. It writes pbs_mom to
# syslog, so the sources here have a hyphen: only these formats give them.
version: 1
formats:
  - id: pbs-server
    title: PBS server log
    line: '%m/%d/%Y %T(?:\.%f)?;(?<level>[\da-f]{4});Server@(?<machine>[\w.-]+)[^;]*;'
    levels: &levels { error: '0001', info: '.+' }
    also:
      - &version { match: '^Svr;[^;]+;pbs_version=(?<version>\d[\d.]*\d)', product: pbs }
      - { match: '^Node;[^;]+;node down: (?!by mom)', level: warning }
    source: pbs-server
    role: pbs-server
    rotated: { server_logs: &days '\d{8}' }
    examples:
      - text: |
          01/02/2025 10:00:00;0002;Server@hn01;Svr;Server@hn01;pbs_version=23.06.06
          01/02/2025 10:00:01.250000;0002;Server@hn01;Node;cn01;node down: communication closed
          01/02/2025 10:00:02;0001;Server@hn01;Svr;Server@hn01;stream_eof, cn01 down
        records:
          - { time: '2025-01-02 10:00:00', level: info, source: pbs-server }
          - { time: '2025-01-02 10:00:01.250', level: warning }
          - { level: error, message: 'Svr;Server@hn01;stream_eof, cn01 down' }
        tells: [23.06.06, hn01]
      - text: '01/02/2025 10:00:00;0002;PBS_Server;Svr;Log;Log opened'
        records: []

  - id: pbs-mom
    title: PBS MoM log
    line: '%m/%d/%Y %T(?:\.%f)?;(?<level>[\da-f]{4});pbs_(?:mom|python);'
    levels: *levels
    also:
      - *version
      - &hostname '^Svr;[^;]+;hostname=(?!N/A)(?<machine>[\w.-]+);'
    source: pbs-mom
    role: pbs-mom
    rotated: { mom_logs: *days }
    examples:
      - text: |
          01/15/2025 10:00:00;0002;pbs_mom;Svr;pbs_mom;hostname=cn01;pbs_leaf_name=N/A;pbs_mom_node_name=N/A
          01/15/2025 10:00:01;0008;pbs_mom;Job;7.hn01;Started, pid = 900
        records:
          - { source: pbs-mom }
          - { level: info, message: 'Job;7.hn01;Started, pid = 900' }
        tells: cn01
      - text: '01/15/2025 10:00:00;0002;   pbs_mom.900;Svr;Log;Log opened'
        records: []

  - id: pbs-sched
    title: PBS scheduler log
    line: '%m/%d/%Y %T(?:\.%f)?;(?<level>[\da-f]{4});pbs_sched;'
    levels: *levels
    also: [*version, *hostname]
    source: pbs-sched
    rotated: { sched_logs: *days }
    examples:
      - text: '01/15/2025 10:00:00;0080;pbs_sched;Req;;Starting Scheduling Cycle'
        records: [{ time: '2025-01-15 10:00:00', source: pbs-sched, level: info }]

  - id: pbs-comm
    title: PBS communication daemon log
    line: '%m/%d/%Y %T(?:\.%f)?;(?<level>[\da-f]{4});Comm@(?<machine>[\w.-]+)[^;]*;'
    levels: *levels
    also: [*version]
    source: pbs-comm
    rotated: { comm_logs: *days }
    examples:
      - text: '01/15/2025 10:00:00;0002;Comm@hn01;Svr;Comm@hn01;Exiting'
        records: [{ source: pbs-comm, message: 'Svr;Comm@hn01;Exiting' }]

  # What the init script prints (src/cmds/scripts/pbs_init.d.in). A daemon that is started from a
  # terminal also prints its errors there, behind its name, so they get the source of its log.
  - id: pbs-console
    title: PBS start-up messages
    has: '^(?:Starting PBS|pbs_\w+ startup failed, exit \d+ aborting\.)$'
    line:
      - { match: 'pbs_mom: ', source: pbs-mom, level: error }
      - { match: 'pbs_sched: ', source: pbs-sched, level: error }
      - { match: 'Server@[\w.-]+: ', source: pbs-server, level: error }
      - { match: 'Comm@[\w.-]+: ', source: pbs-comm, level: error }
      - {
          match: '(?=pbs_\w+ startup failed|(?:\*\*\* )?Error \w+ing )',
          source: pbs-init,
          level: error,
        }
      - { match: '(?=(?:Starting|Restarting|Stopping) PBS|PBS \w|\*\*\*)', source: pbs-init }
    continues: false
    examples:
      - text: |
          Starting PBS
          pbs_mom: pbs_mom, Unable to resolve my host name
          pbs_mom startup failed, exit 1 aborting.
        records:
          - { source: pbs-init, level: info }
          - { source: pbs-mom, level: error, message: 'pbs_mom, Unable to resolve my host name' }
          - { source: pbs-init, level: error }
      - text: |
          Starting TORQUE Mom:
          pbs_mom: LOG_ERROR::pbs_mom, another mom running
        records: []

  # `time;record type;id;text` (src/server/accounting.c). A rerun (R) also has an Exit_status, but
  # only the end (E) says how the job went. TORQUE's records are laid out alike and have no project.
  - id: pbs-accounting
    title: PBS accounting log
    has: '^[\d/]{10} [\d:]{8};(?:[QSER];[^;]+;user=.* project=|L;license;)'
    line:
      - '%m/%d/%Y %T;(?=(?<Record>E);(?<JobId>\d+(?:\[\d*\])?)\.(?:.* exec_host=(?<Node>[\w.-]+))?.* Exit_status=(?<Exit_status>-?\d+))'
      - '%m/%d/%Y %T;(?=(?<Record>[A-Za-z]);(?:(?<JobId>\d+(?:\[\d*\])?)\.)?)'
    levels: { info: '.+' }
    source: pbs-accounting
    rotated: { accounting: *days }
    examples:
      - text: |
          01/15/2025 10:00:00;R;7.hn01;user=ann group=lab project=_pbs_project_default Exit_status=-3
          01/15/2025 10:05:00;E;7.hn01;user=ann group=lab project=_pbs_project_default exec_host=cn01/0*4+cn02/0*4 Exit_status=271
          01/15/2025 10:06:00;L;license;floating license hour:0 day:0 month:0 max:0
        records:
          - { Record: R, JobId: '7' }
          - { time: '2025-01-15 10:05:00', JobId: '7', Node: cn01, Exit_status: '271' }
          - { Record: L }
      - text: '01/15/2025 10:05:00;E;7.hn01;user=ann group=lab jobname=a Exit_status=0'
        records: []
