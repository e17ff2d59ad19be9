schema: 1
id: pacemaker
title: Pacemaker and Corosync
version: 1.1.0
runsOn: linux
applies:
  - format:pacemaker OR format:corosync* OR format:cib
  - source:pacemaker* OR source:corosync OR source:crmd OR source:crm_mon*

fields:
  resource:
    # In `ha1-db_start_0:55 [`, the controller has put the node's name before the resource's. The
    # rules pass over that form too.
    - '\b([a-z][\w.-]{0,80})_(?:monitor|start|stop|promote|demote)_\d+\b(?!:\d+ \[)'
    - '\boperation for ([\w.-]+) on '
    - '\* (?:Recover|Move|Restart|Start|Stop|Promote|Demote) +([\w.-]+)'
    - '\b(?:monitor|start|stop|promote|demote) (?:of|for) ([\w.-]+)(?::\d+)? on '
    - '\bPreventing ([\w.-]+) from re-?starting'
    - '[a-z0-9]\(([a-z][\w.-]{0,80})(?::\d+)?\)(?:\[\d+\])?:\s+(?:\S+ )?(?:ERROR|WARNING|INFO):'

logs:
  pacemaker:
    find: source:pacemaker* OR source:crmd OR source:pengine OR source:lrmd
    collect: Pacemaker's log from every node (crm_report --from "TIME" gathers them).
  corosync:
    find: source:corosync
    collect: Corosync's log from every node (journalctl -u corosync).
  cib:
    find: format:cib
    collect: The cluster's configuration (cibadmin --query > cib.xml).
  process-dump:
    find: source:ps
    collect: A process dump taken while the operation hangs (ps -eHo pid,ppid,state,wchan:30,args, then gstack PID and /proc/PID/stack for each process under the agent).

collect:
  title: Pacemaker
  items:
    - what: A cluster report that starts before the trouble
      how: crm_report --from "YYYY-MM-DD HH:MM:SS"
    - what: An sos report or a supportconfig of each node
      how: sos report
    - what: A process listing, while something hangs
      how: ps axfww -o pid,ppid,stat,wchan,args
