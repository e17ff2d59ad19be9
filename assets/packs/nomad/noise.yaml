- find: >-
    "unable to parse speed" OR "unable to read link speed" OR "link speed could not be detected"
  reason: Virtual network cards report no speed. Nomad assumes one, and no longer schedules by it.
  example:
    wrk1/nomad.log: |
      2025-01-15T10:00:00.000Z [WARN]  client.fingerprint_mgr.network: unable to parse speed: path=/sbin/ethtool device=eth0

- find: '"failed to fingerprint kernel landlock"'
  reason: The kernel lacks Landlock, which Nomad uses only where it is there.
  example:
    wrk1/nomad.log: |
      2025-01-15T10:00:00.000Z [WARN]  client.fingerprint_mgr.landlock: failed to fingerprint kernel landlock feature: error="function not implemented"

- find: '"skipping external plugins since plugin_dir"'
  reason: No external plugin is installed. The built-in drivers are loaded all the same.
  example:
    wrk1/nomad.log: |
      2025-01-15T10:00:00.000Z [WARN]  agent.plugin_loader: skipping external plugins since plugin_dir doesn't exist: plugin_dir=/opt/nomad/plugins

- find: '"failed to read CNI plugins directory"'
  reason: >-
    Logged at each start of a client without CNI plugins. Only bridge networking needs them, and
    then the allocation says so.
  example:
    wrk1/nomad.log: |
      2025-01-15T10:00:00.000Z [WARN]  client.fingerprint_mgr.cni_plugins: failed to read CNI plugins directory: cni_path=/opt/cni/bin error="open /opt/cni/bin: no such file or directory"

- find: '"error performing RPC to server" "rpc error: EOF"'
  reason: >-
    A server closed a waiting query, as it does at a restart or reload. The client asks the next
    server.
  example:
    wrk1/nomad.log: |
      2025-01-15T10:00:00.000Z [ERROR] client.rpc: error performing RPC to server: error="rpc error: EOF" rpc=Node.GetClientAllocs server=10.0.0.11:4647

- find: '"failed to accept RPC conn" "use of closed network connection"'
  reason: The server closed its own listener, to reload certificates or to stop.
  example:
    srv1/nomad.log: |
      2025-01-15T10:00:00.000Z [ERROR] nomad.rpc: failed to accept RPC conn: error="accept tcp 10.0.0.11:4647: use of closed network connection" delay=5ms

- find: '"stats collection hasn''t started yet"'
  reason: Usage figures were asked for in a task's first second.
  example:
    wrk1/nomad.log: |
      2025-01-15T10:00:00.000Z [WARN]  client: error fetching stats of task web: stats collection hasn't started yet

- find: '"/v1/client/" "unknown allocation"'
  reason: A dashboard asked about an allocation that had already been collected as garbage.
  example:
    wrk1/nomad.log: |
      2025-01-15T10:00:00.000Z [ERROR] http: request failed: method=GET path=/v1/client/allocation/0a1b2c3d/stats error="Unknown allocation \"0a1b2c3d\"" code=404

- find: '"raft: failed to contact" -quorum'
  reason: >-
    One late answer from a follower. It matters when the leader then steps down, and a rule looks
    for that.
  example:
    srv1/nomad.log: |
      2025-01-15T10:00:00.000Z [WARN]  nomad.raft: failed to contact: server-id=10.0.0.12:4647 time=500.2ms

- find: '"raft: no known peers, aborting election"'
  reason: A new server waits for the others before the first election.
  example:
    srv1/nomad.log: |
      2025-01-15T10:00:00.000Z [WARN]  nomad.raft: no known peers, aborting election

- find: 'raft ("appendEntries rejected, sending older logs" OR "failed to get previous log")'
  reason: The leader is finding the point from which a new or restarted follower must catch up.
  example:
    srv2/nomad.log: |
      2025-01-15T10:00:00.000Z [WARN]  nomad.raft: failed to get previous log: previous-index=7 last-index=1 error="log not found"

- find: '"serf: Failed to re-join any previously known node"'
  reason: The first server to start finds its former peers still down. They join it later.
  example:
    srv1/nomad.log: |
      2025-01-15T10:00:00.000Z [WARN]  nomad: serf: Failed to re-join any previously known node

- find: >-
    "Bootstrap mode enabled! Potentially unsafe operation" OR
    "mTLS is not configured - Nomad is not secure"
  reason: Advice that the agent prints at every start with such a configuration.
  example:
    srv1/messages: |
      Jan 15 10:00:00 srv1 nomad[900]: ==> WARNING: mTLS is not configured - Nomad is not secure without mTLS!

- find: '"received EOF, stopping recv loop"'
  reason: A task's helper process ended with its task.
  example:
    wrk1/nomad.log: |
      2025-01-15T10:00:00.000Z [WARN]  plugin.stdio: received EOF, stopping recv loop: err="rpc error: code = Unavailable desc = error reading from server: EOF"

- find: '"number of allocations" "is over the limit"'
  reason: The client deletes its oldest finished allocations to keep within gc_max_allocs.
  example:
    wrk1/nomad.log: |
      2025-01-15T10:00:00.000Z [WARN]  client.gc: garbage collecting allocation: alloc_id=0a1b2c3d reason="number of allocations (51) is over the limit (50)"

- find: '"Nomad Enterprise only endpoint"'
  reason: nomad operator debug asks every cluster for its licence, and the free edition has none.
  example:
    srv1/license.json: |
      {"Error":"Nomad Enterprise only endpoint"}

- find: '"failed to list pause containers for recovery"'
  reason: Every client asks Docker for these as it starts, also where Docker is not used.
  example:
    wrk1/nomad.log: |
      2025-01-15T10:00:00.000Z [ERROR] client.driver_mgr.docker: failed to list pause containers for recovery: driver=docker error="Cannot connect to the Docker daemon"

- find: '"keyring has not been initialized yet" ("error registering" OR Node.Register)'
  reason: A client registered in the first second of a new leader. It tries again.
  example:
    wrk1/nomad.log: |
      2025-01-15T10:00:00.000Z [ERROR] client: error registering: error="rpc error: failed to sign node identity claims: keyring has not been initialized yet"

- find: '"node registration without introduction token" enforcement_level=warn'
  reason: Introduction tokens are optional at this level, and the node is admitted.
  example:
    srv1/nomad.log: |
      2025-01-15T10:00:00.000Z [WARN]  nomad.client: node registration without introduction token: enforcement_level=warn node_name=wrk1

- find: >-
    "service registration not found" OR "attempted to delete non-existent service registration"
  reason: A service that was already removed is removed again, as its allocation stops.
  example:
    srv1/nomad.log: |
      2025-01-15T10:00:00.000Z [ERROR] nomad.fsm: DeleteServiceRegistrationByID failed: error="service registration not found"

- find: '"failed to reattach to executor" "process not found"'
  reason: A restarted client looks for the tasks that it knew, also those that have ended.
  example:
    wrk1/nomad.log: |
      2025-01-15T10:00:00.000Z [ERROR] client.driver_mgr.raw_exec: failed to reattach to executor: driver=raw_exec error="error creating rpc client for executor plugin: reattachment process not found"

- find: >-
    source:nomad ("serf: Shutdown without a Leave" OR "cluster leadership lost" OR "aborting
    pipeline replication")
  reason: >-
    Logged at each orderly stop of a server, and each handover. The history follows the leader.
  example:
    srv1/nomad.log: |
      2025-01-15T10:00:00.000Z [WARN]  nomad: serf: Shutdown without a Leave

- find: >-
    source:nomad "heartbeat timeout reached, starting election" /last-leader(?:-addr)?=(?:\s|$)/
  reason: A server that has just started knows no leader yet.
  example:
    srv1/nomad.log: |
      2025-01-15T10:00:00.000Z [WARN]  nomad.raft: heartbeat timeout reached, starting election: last-leader-addr= last-leader-id=

- find: 'source:nomad "vote request since we have a leader"'
  reason: A server that has just started asked for votes, and the cluster has a leader already.
  example:
    srv1/nomad.log: |
      2025-01-15T10:00:00.000Z [WARN]  nomad.raft: rejecting pre-vote request since we have a leader: from=10.0.0.12:4647 leader=10.0.0.11:4647

- find: >-
    source:nomad "Task event" ("Exit Code:" OR "Policy allows no restarts" OR "Task restarting in"
    OR "Sent interrupt" OR "Task successfully killed" OR "Sibling Task Failed") -"Exit Message"
  reason: >-
    A task's own exit, and what Nomad does about it, is its user's affair. Rules look for tasks that
    keep exiting.
  example:
    wrk1/nomad.log: |
      2025-01-15T10:00:00.000Z [INFO]  client.alloc_runner.task_runner: Task event: task=run type="Not Restarting" msg="Policy allows no restarts" failed=true

- find: >-
    source:nomad ("not restarting task" OR "task_runner: restarting task" OR "plugin process exited"
    OR ": starting task: driver") level:info
  reason: The client follows a restart policy, or quotes the command that it runs.
  example:
    wrk1/nomad.log: |
      2025-01-15T10:00:00.000Z [INFO]  client.alloc_runner.task_runner: not restarting task: task=run reason="Policy allows no restarts"

- find: >-
    source:nomad-state -"Driver Failure" -"Setup Failure" -"Failed Validation" -"Task hook failed"
  reason: >-
    A listing of jobs and allocations, with users' own failed tasks. The history and the rules read
    it.
  example:
    srv1/allocations.json: |
      {"ID":"0a1b2c3d","Name":"sweep.run[0]","ClientStatus":"failed","ClientDescription":"Failed tasks","ModifyIndex":9}

- find: 'source:nomad "(runner)" ("stopping" OR "received finish")'
  reason: A template stops being watched, as its task ends.
  example:
    wrk1/nomad.log: |
      2025-01-15T10:00:00.000Z [INFO]  agent: (runner) stopping

- find: >-
    ("Task Group" Queued Starting Running Failed) OR ("Task Group" Desired Placed Healthy Unhealthy)
  reason: The headings of the tables in nomad job status.
  example:
    srv1/job-status.txt: |
      Task Group  Queued  Starting  Running  Failed  Complete  Lost  Unknown

- find: '(failed OR lost) " ago" /^[0-9a-f]{8} +[0-9a-f]{8} +\S+ +\d+ +(?:run|stop|evict) +\w+ /'
  reason: A row of the allocations in nomad job status, which gives no reason.
  example:
    srv1/job-status.txt: |
      0a1b2c3d  1b2c3d4e  run  0  stop  failed  2m ago  1m ago

- find: '/^\S+ +(?:service|batch|sysbatch|system)\S* +\d+ +(?:pending|running|dead)\b/ (" pending" OR " dead")'
  reason: A row of the jobs in nomad job status. A batch job that has finished is listed as dead.
  example:
    srv1/job-status.txt: |
      sweep  batch  50  dead  2025-01-15T10:00:00Z

- find: 'source:nomad ("blocked evals status modified" OR "eval broker status modified") paused=false'
  reason: A new leader starts to schedule.
  example:
    srv1/nomad.log: |
      2025-01-15T10:00:00.000Z [INFO]  nomad: blocked evals status modified: paused=false

- find: '"monitor: Unexpected response code" ("No path to node" OR "unknown Nomad server")'
  reason: nomad operator debug could not get the log of an agent that is out of the cluster.
  example:
    wrk1/monitor.log: |
      monitor: Unexpected response code: 500 (RPC Error:: 404,No path to node)
