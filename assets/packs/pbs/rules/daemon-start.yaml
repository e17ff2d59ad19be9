- id: pbs-data-service-does-not-start
  title: The PBS server on {host} could not start its data service
  severity: critical
  confidence: medium
  when:
    - find: (source:pbs-server "Failed to start PBS dataservice") OR (source:pbs-init "Error starting PBS Data Service")
      log: pbs-server
    - unless: source:pbs-server "connected to PBS dataservice"
      same: host
      after: 2m
      skew: 0s
  recovered: source:pbs-server "connected to PBS dataservice"
  follows: [disk-full, storage-failed, mount-missing, port-unavailable, program-blocked]
  cause: The server keeps its jobs, nodes and queues in a PostgreSQL database of its own, and serves no request until that runs. The database's log has the reason.
  confirm:
    - Read the newest file in PBS_HOME/datastore/pg_log or PBS_HOME/datastore/log.
    - Check that the file system of PBS_HOME has room, and that the data service's account owns PBS_HOME/datastore.
  fix:
    - Mend what the database's log names, then start PBS. Do not delete the datastore, which holds all jobs and the server's configuration.
  verify: [The server logs "connected to PBS dataservice" and qstat -B answers.]
  sources:
    - https://github.com/openpbs/openpbs/blob/master/src/server/pbs_db_func.c
  examples:
    - expect: found
      files:
        hn01/server_logs/20250115: |
          01/15/2025 10:00:01;0006;Server@hn01;Svr;Server@hn01;Failed to start PBS dataservice. PBS dataservice error
    - expect: found
      files:
        hn01/console.txt: |
          Starting PBS
          *** Error initializing the PBS dataservice
          Error starting PBS Data Service
    - expect: not-found
      files:
        hn01/server_logs/20250115: |
          01/15/2025 10:00:01;0006;Server@hn01;Svr;Server@hn01;Failed to start PBS dataservice. PBS dataservice error
          01/15/2025 10:00:20;0002;Server@hn01;Svr;Server@hn01;connected to PBS dataservice@hn01

- id: pbs-daemon-already-running
  title: A PBS daemon on {host} did not start, because another holds its lock
  harm: if-repeated
  confidence: high
  when:
    - find: (source:pbs-mom "another mom running") OR (source:pbs-server "another server running")
  recovered: &ready (source:pbs-mom OR source:pbs-server) "ready" "using ports"
  cause: Each daemon locks a file in its private folder, and a second one exits. The first may be healthy, may have hung while stopping, or may be on another host that shares PBS_HOME.
  confirm: ['Look for the process whose id is in mom_priv/mom.lock or server_priv/server.lock.']
  fix:
    - If the first daemon works, leave it. If it hangs, end it and start PBS again.
    - Give each execution host a PBS_HOME, or a PBS_MOM_HOME, of its own.
  verify: [The daemon logs that it is ready.]
  sources:
    - https://github.com/openpbs/openpbs/blob/master/src/resmom/mom_main.c
    - https://github.com/openpbs/openpbs/blob/master/src/server/pbsd_main.c
  examples:
    - expect: found
      files:
        cn01/mom_logs/20250115: |
          01/15/2025 10:00:01;0001;pbs_mom;Svr;pbs_mom;Resource temporarily unavailable (11) in pbs_mom, pbs_mom: another mom running
    - expect: found
      files:
        cn01/console.txt: |
          Starting PBS
          pbs_mom: another mom running
          pbs_mom startup failed, exit 1 aborting.
    - expect: not-found
      files:
        cn01/messages: |
          Jan 15 10:00:01 cn01 pbs_mom: LOG_ERROR::pbs_mom, another mom running
        cn01/mom_logs/20250115: |
          01/15/2025 10:00:01;0002;pbs_mom;Svr;pbs_mom;Mom pid = 900 ready, using ports Server:15001 MOM:15002 RM:15003

- id: pbs-port-unavailable
  title: A PBS daemon on {host} could not listen on port {port}
  confidence: high
  when:
    - find: (source:pbs-mom "already in use") OR (source:pbs-server "init_network failed")
      capture: '(?:port = |init_network failed using ports Server:)(?<port>\d+)'
  recovered: *ready
  causes: [port-unavailable]
  cause: The daemon exits if it cannot bind its port. Most often an earlier daemon, or a process that inherited its socket, still holds it.
  confirm: ['ss -tlnp sport = :{port|first} names the process that holds the port.']
  fix: [End that process or move it to another port. Then start PBS.]
  verify: [The daemon logs that it is ready.]
  sources:
    - https://github.com/openpbs/openpbs/blob/master/src/resmom/mom_main.c
    - https://github.com/openpbs/openpbs/blob/master/src/server/pbsd_main.c
  examples:
    - expect: found
      shows: [port 15002]
      files:
        cn01/mom_logs/20250115: |
          01/15/2025 10:00:01;0001;pbs_mom;Svr;pbs_mom;pbs_mom, server port = 15002, errno = 98, already in use
    - expect: found
      shows: [port 15001]
      files:
        hn01/server_logs/20250115: |
          01/15/2025 10:00:01;0006;Server@hn01;Svr;Server@hn01;init_network failed using ports Server:15001 MOM:15002 RM:15003
    - expect: not-found
      files:
        hn01/server_logs/20250115: |
          01/15/2025 10:00:01;0002;Server@hn01;Svr;Server@hn01;Server pid = 800 ready;  using ports Server:15001 MOM:15002 RM:15003

- id: pbs-own-name-unresolved
  title: MoM on {host} did not start, because the host's own name does not resolve
  confidence: high
  when:
    - find: source:pbs-mom "Unable to resolve my host name"
      log: pbs-mom
  recovered: *ready
  follows: [names-unresolved, network-failed]
  cause: MoM looks up its host's full name as it starts, and exits if it gets none.
  confirm: ['On {host}, run pbs_hostn -v $(hostname).']
  fix:
    - Enter the name in DNS or /etc/hosts, with the address by which the server reaches the host. Then start PBS.
  verify: [MoM logs that it is ready.]
  sources:
    - https://github.com/openpbs/openpbs/blob/master/src/resmom/mom_main.c
  examples:
    - expect: found
      files:
        cn01/mom_logs/20250115: |
          01/15/2025 10:00:01;0001;pbs_mom;Svr;pbs_mom;pbs_mom, Unable to resolve my host name
    - expect: not-found
      files:
        cn01/mom_logs/20250115: |
          01/15/2025 10:00:01;0002;pbs_mom;Svr;pbs_mom;Mom pid = 900 ready, using ports Server:15001 MOM:15002 RM:15003

- id: pbs-file-not-secure
  title: A PBS daemon on {host} refused {path} as missing or not secure
  confidence: high
  when:
    - find: (source:pbs-mom OR source:pbs-server OR source:pbs-sched) "Security violation"
      capture: 'Security violation "[^"]*" resolves to "(?<path>[^"]+)"'
    - unless: (source:pbs-mom OR source:pbs-server OR source:pbs-sched) ("using ports" OR "startup pid")
      same: [host, source]
      after: 1m
      skew: 0s
  recovered: *ready
  cause: PBS runs as root, so it checks its files and each folder above them. It refuses one that is missing, that an ordinary user owns, or that others may write to.
  confirm: ['Run pbs_probe -v, and ls -ld {path|first}.']
  fix: [Restore the owner and mode that pbs_probe asks for. Then start PBS.]
  verify: [The daemon starts with no "Security violation".]
  sources:
    - https://github.com/openpbs/openpbs/blob/master/src/lib/Liblog/chk_file_sec.c
  examples:
    - expect: found
      shows: [/var/spool/pbs]
      files:
        cn01/mom_logs/20250115: |
          01/15/2025 10:00:01;0001;pbs_mom;Svr;pbs_mom;Operation not permitted (1) in chk_file_sec, Security violation "/var/spool/pbs/spool/" resolves to "/var/spool/pbs"
    - expect: not-found
      files:
        cn01/mom_logs/20250115: |
          01/15/2025 10:00:01;0001;pbs_mom;Svr;pbs_mom;Operation not permitted (1) in chk_file_sec, Security violation "/var/spool/pbs/spool/" resolves to "/var/spool/pbs"
          01/15/2025 10:00:03;0002;pbs_mom;Svr;pbs_mom;Mom pid = 900 ready, using ports Server:15001 MOM:15002 RM:15003
