- id: pacemaker-address-several-routes
  title: The virtual IP address cannot start on {host}, because several routes match its subnet and IPaddr2 will not choose one
  severity: warning
  harm: certain
  confidence: high
  when:
    - find: '"Unable to decide which route to use"'
      log: pacemaker
  displaces:
    - pacemaker-address-no-interface
    - pacemaker-resource-misconfigured
    - pacemaker-agent-not-installed
    - pacemaker-address-lookup-failed
  effects: &failures
    - { rule: pacemaker-start-failed, same: resource }
    - { rule: pacemaker-monitor-failed, same: resource }
    - { rule: pacemaker-migration-threshold, same: resource }
    - { rule: pacemaker-resource-recovered, same: resource }
  cause: >-
    resource-agents 4.15 and 4.16 give up where more than one route covers the address, as with IPv6
    routes from both the kernel and a router advertisement. The interface itself is in order.
  confirm: ip route list match ADDRESS/MASK, with -6 for IPv6, prints several routes.
  fix: >-
    Update resource-agents to 4.17 or a build with that fix, or remove the second route. Then run
    crm_resource --cleanup.
  verify: ip -br address shows the virtual address on the active node.
  sources:
    - https://github.com/ClusterLabs/resource-agents/issues/1976
    - https://github.com/ClusterLabs/resource-agents/commit/d0d2a0ff9
  examples:
    - expect: found
      files:
        ha1/messages: |
          Jan 15 10:00:00 ha1 IPaddr2(vip)[900]: ERROR: More than 1 routes match fd00::9/64. Unable to decide which route to use.
    - expect: not-found
      files:
        ha1/messages: |
          Jan 15 10:00:00 ha1 IPaddr2(vip)[900]: ERROR: Unable to find nic or netmask.

- id: pacemaker-azure-lb-pid-file
  title: The azure-lb resource fails on {host}, because a bug in the agent lets received data corrupt its pid file
  severity: warning
  harm: certain
  confidence: high
  when:
    - find: azure-lb "arguments must be process or job IDs"
      log: pacemaker
  displaces:
    - { rule: pacemaker-resource-port-in-use, same: resource }
  effects: *failures
  cause: >-
    Older agents send the output of the nc listener to its pid file. Once a scanner sends binary
    data to the probe port, the monitor cannot read the pid. The old listener is never stopped, so
    the restart finds its port in use.
  confirm: file on the pid file reports data, and ss -ltnp shows nc still on the probe port.
  fix: >-
    Update resource-agents. Then stop the old nc, delete the pid file and run crm_resource
    --cleanup.
  verify: The pid file holds one number after a scan of the port.
  sources: https://github.com/ClusterLabs/resource-agents/pull/1528
  examples:
    - expect: found
      files:
        ha1/messages: |
          Jan 15 10:00:00 ha1 pacemaker-execd[900]: notice: lb_monitor_10000:701:stderr [ /usr/lib/ocf/resource.d/heartbeat/azure-lb: line 97: kill: Binary: arguments must be process or job IDs ]
    - expect: not-found
      files:
        ha1/messages: |
          Jan 15 10:00:00 ha1 pacemaker-controld[900]: notice: Result of monitor operation for lb on ha1: not running

- id: pacemaker-resource-port-in-use
  title: '{resource} cannot start on {host}, because another process already listens on its port'
  severity: warning
  harm: certain
  when:
    - find: '"Address already in use" _start_0'
      capture: '\b(?<resource>[a-z][\w.-]{0,80})_start_0(?!:\d+ \[)'
      log: pacemaker
    - find: >-
        ("Result of start operation" (error OR "not running")) OR "was recorded for start of" OR
        ("Processing failed" start)
      same: resource
      after: 5m
  effects: *failures
  cause: >-
    The program is already running outside the cluster, most often because its systemd unit is
    enabled, or an earlier stop left it behind.
  confirm: Run ss -ltnp for the port on that node, and systemctl is-enabled for the unit.
  fix: Stop that process and disable its unit, then run crm_resource --cleanup.
  verify: The resource starts on that node, also after a reboot.
  sources: https://github.com/ClusterLabs/resource-agents/pull/1528
  examples:
    - expect: found
      files:
        ha1/messages: |
          Jan 15 10:00:00 ha1 pacemaker-execd[900]: notice: web_start_0:777:stderr [ (98)Address already in use: AH00072: make_sock: could not bind to address [::]:80 ]
          Jan 15 10:00:00 ha1 pacemaker-controld[900]: notice: Result of start operation for web on ha1: error
    - expect: not-found
      files:
        ha1/messages: |
          Jan 15 10:00:00 ha1 pacemaker-execd[900]: notice: web_start_0:777:stderr [ (98)Address already in use: AH00072: make_sock: could not bind to address [::]:80 ]
          Jan 15 10:00:00 ha1 pacemaker-controld[900]: notice: Result of start operation for web on ha1: ok

- id: pacemaker-drbd-data-outdated
  title: DRBD on {host} cannot become primary, because it has no up-to-date copy of the data
  severity: critical
  harm: if-repeated
  when:
    - find: '"Need access to UpToDate data"'
  recovered: drbd "Secondary -> Primary"
  effects:
    - { rule: pacemaker-operation-timeout, within: 10m }
    - { rule: pacemaker-mount-failed, within: 10m }
    - { rule: pacemaker-start-failed, within: 10m }
  cause: >-
    The local disk is Outdated, Inconsistent or detached, and no peer with good data is connected.
    Replication had stopped before the failover, or the first synchronisation never finished.
  confirm: Run drbdadm status on every node, and find which disk is UpToDate.
  fix: >-
    Bring that node back and let DRBD resynchronise. drbdadm primary --force gives up whatever was
    written since, so use it only if that node is lost.
  verify: drbdadm status shows UpToDate on all nodes, and the promotion succeeds.
  sources: https://github.com/torvalds/linux/blob/11e4afb49b7fa1fc8e1ffd850c1806dd86a08204/drivers/block/drbd/drbd_strings.c
  examples:
    - expect: found
      files:
        ha1/messages: |
          Jan 15 10:00:00 ha1 kernel[900]: drbd r0: State change failed: Need access to UpToDate data
    - expect: not-found
      files:
        ha1/messages: |
          Jan 15 10:00:00 ha1 kernel[900]: drbd r0/0 drbd0: disk( Inconsistent -> UpToDate )

- id: pacemaker-galera-no-position
  title: The Galera agent cannot read the last committed transaction on {host}
  severity: critical
  harm: certain
  when:
    - find: '"Unable to detect last known write sequence number"'
      log: pacemaker
  effects: *failures
  follows: [disk-full]
  cause: >-
    After an unclean stop the agent asks each node for its position, to start from the newest. On
    this node the recovery run of mysqld failed, and Galera waits for every position before it
    starts.
  confirm: Read the database log on that node for the recovery run, and its grastate.dat.
  fix: >-
    Mend what the log shows, such as a full disk, and run crm_resource --cleanup. Forcing another
    node to bootstrap may lose transactions.
  verify: Every node is promoted.
  sources: https://github.com/ClusterLabs/resource-agents/blob/main/heartbeat/galera.in
  examples:
    - expect: found
      files:
        ha1/messages: |
          Jan 15 10:00:00 ha1 galera(db)[900]: ERROR: Unable to detect last known write sequence number
    - expect: not-found
      files:
        ha1/messages: |
          Jan 15 10:00:00 ha1 galera(db)[900]: INFO: Last commit version found: 4711

- id: pacemaker-address-lookup-failed
  title: IPaddr2 on {host} could not work out the interface and netmask of a virtual IP address
  severity: warning
  harm: if-repeated
  confidence: low
  when:
    - find: '"[findif] failed" -"INFO:"'
      log: pacemaker
  also:
    - find: source:IPaddr* (level>=error OR level:warning) -"[findif] failed" -"dotted quad"
      same: host
      before: 2s
      infer: The agent gave the reason “{message|reason}”.
  effects:
    - { rule: pacemaker-start-failed, same: resource }
    - { rule: pacemaker-monitor-failed, same: resource }
    - { rule: pacemaker-migration-threshold, same: resource }
    - { rule: pacemaker-resource-recovered, same: resource }
    - pacemaker-resource-misconfigured
    - { rule: pacemaker-stop-failed, same: resource }
  follows: [network-failed]
  cause: >-
    The agent ends with these words when no interface has a route to the subnet, when several have,
    and when ip, nic, cidr_netmask or broadcast is invalid. Its line just before tells which.
  confirm:
    - Compare the resource's parameters with ip -br address and ip route on that node.
  fix:
    - Correct the parameter or the interface, then run crm_resource --cleanup.
  verify:
    - ip -br address shows the virtual address on the active node.
  sources:
    - https://github.com/ClusterLabs/resource-agents/blob/main/heartbeat/findif.sh
  examples:
    - expect: found
      shows: ['Invalid broadcast']
      files:
        ha1/messages: |
          Jan 15 10:00:01 ha1 IPaddr2(vip)[900]: ERROR: Invalid broadcast address [10.0.0].
          Jan 15 10:00:01 ha1 IPaddr2(vip)[900]: ERROR: [findif] failed
    - expect: not-found
      files:
        ha1/messages: |
          Jan 15 10:00:01 ha1 IPaddr2(vip)[900]: INFO: [findif] failed

- id: pacemaker-lvm-foreign-group
  title: The volume group {vg} cannot be activated on {host}, because its LVM system ID is that of {owner}
  severity: warning
  harm: certain
  when:
    - find: '"Cannot access VG" "with system ID" (source:*(* OR _start_0)'
      capture: Cannot access VG (?<vg>\S+) with system ID (?<owner>\S+)
      log: pacemaker
    - find: >-
        ("Result of start operation" (error OR "not configured")) OR "was recorded for start of" OR
        ("Processing failed" start)
      after: 1m
  effects:
    - { rule: pacemaker-start-failed, same: resource }
    - { rule: pacemaker-monitor-failed, same: resource }
    - { rule: pacemaker-migration-threshold, same: resource }
    - { rule: pacemaker-resource-recovered, same: resource }
    - pacemaker-resource-misconfigured
  cause: >-
    LVM keeps a host out of a group that carries the system ID of another. The LVM-activate agent
    takes the ID over only with vg_access_mode=system_id, and only if this node has an ID of its
    own.
  confirm:
    - Compare vgs --foreign -o+systemid with lvm systemid on each node.
  fix:
    - >-
      Set system_id_source = "uname" in lvm.conf on all nodes, and vg_access_mode=system_id on the
      resource. Never change the ID by hand while another node has the group active.
  verify:
    - The resource starts on each node in turn.
  sources:
    - https://github.com/ClusterLabs/resource-agents/blob/main/heartbeat/LVM-activate
  examples:
    - expect: found
      files:
        ha1/messages: |
          Jan 15 10:00:01 ha1 LVM-activate(vg_data)[900]: ERROR: Cannot access VG vg_data with system ID ha2 with local system ID ha1.
          Jan 15 10:00:01 ha1 pacemaker-controld[900]: notice: Result of start operation for vg_data on ha1: error
    - expect: not-found
      files:
        ha1/messages: |
          Jan 15 10:00:01 ha1 lvm[700]: Cannot access VG vg_data with system ID ha2 with local system ID ha1.
