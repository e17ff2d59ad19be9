- id: pacemaker-agent-child-blocked
  title: The {operation} of {resource} timed out because its child process “{command}” blocked
  severity: warning
  harm: certain
  confidence: high
  when:
    - find: '"timed out" ("process (PID" OR "timed out after")'
      capture: '\b(?<resource>[a-z][\w.-]{0,80})_(?<operation>monitor|start|stop|promote|demote)_\d+(?!:\d+ \[)(?: process \(PID |\[|:)(?<process>\d+)'
      log: pacemaker
      say: >-
        The {operation} operation of {resource} (pid {process}) timed out on {host}, last at {last}.
    - blocked: process
      same: host
      within: 5m
      log: process-dump
  also:
    - &agent
      setting: cib.xml\resources\{resource}\type
      log: cib
      say: Its resource agent is {value}.
    - &limit
      setting: cib.xml\resources\{resource}\op {operation}*\timeout
      say: cib.xml gives the operation a timeout of {value}.
  displaces: [{ rule: pacemaker-operation-timeout, same: resource }]
  effects: &effects [{ rule: pacemaker-resource-recovered, same: resource, within: 5m }]
  follows: [storage-stalled, host-stalled]
  cause: >-
    The resource agent did not hang by itself. It waited for its child, pid {child}, until Pacemaker
    killed the operation and counted the resource as failed. The child stood in {frame}.
    The dump does
    not show why that command stalled. On-access virus scanning is a usual suspect.
  confirm:
    - >-
      Run “{command}” in a timed loop on {host}, with and without any on-access scanner or security
      module.
  fix:
    - >-
      Remove what stalls the command, for example by excluding the cluster's programs from on-access
      scanning. Raise the timeout only after that.
    - Clear the failure with crm_resource --cleanup --resource {resource}.
  verify:
    - crm_mon -1 --failcounts shows no new failure of {resource} over several days.
  sources: &sources
    - https://github.com/ClusterLabs/pacemaker/pull/2412
  examples:
    - expect: found
      shows: [Pid 902, df /srv]
      files:
        ha1/pacemaker.log: &log |
          Jan 15 10:00:20 ha1 pacemaker-execd     [700] (child_timeout_callback) 	warning: fs_data_monitor_20000 process (PID 900) timed out
        ha1/ps.txt: |
          PID PPID S WCHAN COMMAND
          700 1 S - /usr/libexec/pacemaker/pacemaker-execd
          900 700 S do_wait /bin/sh /usr/lib/ocf/resource.d/heartbeat/Filesystem monitor
          902 900 D rpc_wait df /srv
          903 900 S pipe_read tail -1
    - expect: cannot-tell
      files:
        ha1/pacemaker.log: *log

- id: pacemaker-operation-timeout
  title: The {operation} of {resource} timed out
  severity: warning
  harm: certain
  confidence: low
  when:
    - find: '"timed out" ("process (PID" OR "timed out after" OR "operation" OR "status=")'
      # The executor, the controller and crm_mon each word it differently, and by release.
      capture: '\b(?<resource>[a-z][\w.-]{0,80})_(?<operation>monitor|start|stop|promote|demote)_\d+\b(?!:\d+ \[).{0,120}timed out|Result of (?<operation>monitor|start|stop|promote|demote) operation for (?<resource>[\w.-]+) on \S+ Timed Out'
      log: pacemaker
      say: The {operation} operation of {resource} is reported as timed out, first at {first}.
  also: [*agent, *limit]
  effects: *effects
  follows: [host-stalled, memory-exhausted, storage-stalled, storage-failed]
  cause: >-
    The resource agent did not answer within its timeout, so Pacemaker killed it and counted the
    resource as failed. The service itself may have been healthy. The log does not say what the
    agent was waiting for.
  confirm:
    - Look for load, storage or network trouble on its node in the same minute.
    - >-
      To catch it next time, have a script watch for an agent process that nears the timeout, and
      save ps -eHo pid,ppid,state,wchan:30,args with gstack PID and /proc/PID/stack of each process
      under it. Add that dump to this case.
  fix:
    - Remove what the agent waited for. Raise the timeout only if the operation is slow by nature.
    - Clear the failure with crm_resource --cleanup --resource {resource}.
  verify:
    - crm_mon -1 --failcounts shows no new failure of {resource} over several days.
  sources: *sources
  examples:
    - expect: found
      files:
        ha1/pacemaker.log: *log
    - expect: found
      shows: [start of fs_data]
      files:
        ha1/messages: |
          Jan 15 10:00:20 ha1 pacemaker-controld[701]: error: Result of start operation for fs_data on ha1: Timed Out
    - expect: found
      shows: [stop of fs_data]
      files:
        ha1/messages: |
          Jan 15 10:00:20 ha1 crmd[701]: error: Operation fs_data_stop_0: Timed Out (node=ha1, call=12, timeout=20000ms)
    - expect: found
      shows: [monitor of fs_data]
      files:
        ha1/crm_mon.txt: |
          Failed Resource Actions:
            * fs_data_monitor_20000 on ha1 'error' (1): call=12, status='Timed Out', exitreason=''
    - expect: not-found
      files:
        ha1/pacemaker.log: |
          Jan 15 10:00:20 ha1 pacemaker-controld  [701] (process_lrm_event) 	notice: Result of monitor operation for fs_data on ha1: ok | call=12 key=fs_data_monitor_20000

- id: pacemaker-resource-recovered
  symptom: true
  title: Pacemaker ordered a restart of the failed resource {resource}
  harm: certain
  when:
    - find: Recover (source:pacemaker-schedulerd OR source:pengine)
      capture: '\bRecover\s+(?<resource>[\w.-]+)\S*\s+\('
  per: resource
  examples:
    - expect: found
      files:
        ha1/pacemaker.log: |
          Jan 15 10:00:21 ha1 pacemaker-schedulerd [702] (LogAction) 	notice:  * Recover    fs_data     ( ha1 -> ha2 )
    - expect: not-found
      files:
        ha1/pacemaker.log: |
          Jan 15 10:00:21 ha1 pacemaker-schedulerd [702] (LogAction) 	notice:  * Move       fs_data     ( ha1 -> ha2 )
