- id: windows-cluster-node-removed
  title: The failover cluster lost {node}, through missed heartbeats or a sudden stop
  severity: critical
  harm: certain
  when:
    - &removal
      find: >-
        (source:*FailoverClustering (event:1135 OR event:1572)) OR "removed from the active failover cluster membership"
      # The node's name is the event's value, or stands in quotes in a message of any language.
      capture: >-
        (?:^Node(?:Name:)? (?=[\w.-]+(?: dropped| could|$))|['"„“«]\s?(?=[\w.-]+\s?['"“”»]))(?<node>[\w.-]+)
      log: windows-cluster
    # A node that is cut off removes all the others, and is then no longer the cluster.
    - unless: &quorum-lost >-
        (source:*FailoverClustering event:1177) OR "shutting down because quorum was lost"
      same: file
      after: 5s
      skew: 0s
  also:
    - find: source:ClusSvc OR source:*FailoverClustering OR source:sqlservr
      same: host=node
      after: 30s
      skew: 0s
      say: '{host} went on logging, {gap} after the removal.'
      infer: That speaks for the network or a short pause, and against a crash of {host}.
    - &came-back
      find: (source:*Kernel-Power event:41) OR (source:EventLog event:6008)
      same: host=node
      after: 30m
      say: '{host} came back {gap} later from a crash or a hard reset.'
      infer: So the machine itself may have gone down, with no fault in the network.
    - find: source:*FailoverClustering (event:1127 OR event:1129 OR event:1130 OR event:1554)
      within: 5m
      confidence: high
      infer: The cluster saw a network or one of its interfaces fail at that time.
  follows: [host-crashed, host-stalled, network-failed, connections-blocked]
  effects: &after-removal
    - { rule: windows-cluster-quorum-lost, within: 5m }
    - { rule: windows-cluster-resource-failed, within: 5m }
    - { rule: windows-sql-lease-expired, within: 10m }
    - { rule: windows-sql-group-offline, within: 5m }
  cause: >-
    Members exchange heartbeats on UDP 3343, and drop a node that misses too many in a row. If each
    side reports the other, the network between them failed or was blocked. If only the others
    report it, the node crashed or was paused, as by a snapshot or live migration.
  confirm:
    - >-
      Compare event 1135 on all members, and look on {node} for a boot or a gap in the logs.
    - Run Test-Cluster -Include Network, and Get-Cluster | Format-List *Subnet*.
  fix: >-
    Mend the adapter, switch or firewall rule, or move the snapshot. For virtual machines, raise
    SameSubnetThreshold and CrossSubnetThreshold.
  verify: Get-ClusterNode shows all nodes up, and no new event 1135 appears.
  sources: https://github.com/MicrosoftDocs/SupportArticles-docs/blob/main/support/windows-server/high-availability/troubleshoot-cluster-event-id-1135.md
  examples:
    - expect: found
      shows: [lost hn02, against a crash]
      files:
        hn01/cluster.log: |
          [System] 00000a10.000012f4::2025/01/15-10:00:00.120 DBG   Cluster node 'hn02' was removed from the active failover cluster membership.
        hn02/cluster.log: |
          00000b20.000011c4::2025/01/15-10:00:04.120 INFO  [NETFT] Disabling heartbeats
    - expect: found
      shows: [lost hn02, no fault in the network]
      files:
        hn01/System.xml:
          events:
            - {
                provider: Microsoft-Windows-FailoverClustering,
                id: 1135,
                values: { NodeName: hn02 },
              }
        hn02/System.xml:
          events:
            - { provider: EventLog, id: 6008, time: '2025-01-15T10:04:00Z' }
    - expect: found
      files:
        hn01/System.xml:
          events:
            - {
                provider: Microsoft-Windows-FailoverClustering,
                id: 1135,
                level: critical,
                values: [hn02],
              }
    - expect: not-found
      files: &minority
        hn01/System.xml:
          events:
            - { provider: Microsoft-Windows-FailoverClustering, id: 1135, values: [hn02] }
            - { provider: Microsoft-Windows-FailoverClustering, id: 1135, values: [hn03] }
            - { provider: Microsoft-Windows-FailoverClustering, id: 1177 }
    - expect: not-found
      files:
        hn01/System.xml:
          events:
            - {
                provider: Microsoft-Windows-FailoverClustering,
                id: 1201,
                level: info,
                values: [Cluster Group],
              }

- id: windows-cluster-node-cut-off
  title: A node of the failover cluster lost contact with {node}, and was left without quorum
  severity: critical
  harm: certain
  when:
    - *removal
    - find: *quorum-lost
      same: file
      after: 5s
      skew: 0s
  also:
    - *came-back
  follows: [host-crashed, host-stalled, network-failed, connections-blocked]
  effects: *after-removal
  cause: >-
    This is the view of the node that was left in the minority, so {node} may have been running all
    along. If the other side kept quorum, the node that logged this was cut off or paused. If not, the
    others stopped, and no witness made up their votes.
  confirm: >-
    Compare events 1135 and 1177 on all members. The side that logs no 1177 carried on as the cluster.
  fix: >-
    Mend the adapter, switch port or firewall rule of the node that was cut off, or bring the others
    back and give the cluster a witness.
  verify: Get-ClusterNode shows all nodes up, and no new event 1177 appears.
  sources: https://github.com/MicrosoftDocs/SupportArticles-docs/blob/main/support/windows-server/high-availability/troubleshoot-cluster-event-id-1135.md
  examples:
    - expect: found
      shows: [lost contact with hn02 and hn03]
      files: *minority
    - expect: not-found
      files:
        hn01/System.xml:
          events:
            - { provider: Microsoft-Windows-FailoverClustering, id: 1135, values: [hn02] }
        hn02/System.xml:
          events:
            - { provider: Microsoft-Windows-FailoverClustering, id: 1177 }

- id: windows-cluster-witness-lost
  title: The Cluster service on {host} cannot use the quorum witness
  harm: none
  when:
    - find: >-
        (source:*FailoverClustering (event:1564 OR event:1562 OR event:1558)) OR "failed to arbitrate for the file share"
      log: windows-cluster
  follows: [share-refused, network-failed, names-unresolved]
  effects:
    - windows-cluster-quorum-lost
    - windows-cluster-resource-failed
  cause: >-
    The witness share or disk is unreachable, or the cluster's computer account has no permission on
    it. Error 5 is permissions, 53 the network or the name, 1326 the account's password. Without the
    witness, a cluster of two nodes does not survive the sudden loss of one.
  confirm: >-
    Run Get-ClusterQuorum, then Test-NetConnection SERVER -Port 445 from each node. Check that
    CLUSTERNAME$ has full control of the share and the folder.
  fix: Restore the share and its permissions, or set a new witness with Set-ClusterQuorum.
  verify: Get-ClusterResource shows the witness online, whichever node owns the core group.
  sources: &witness https://github.com/MicrosoftDocs/SupportArticles-docs/blob/main/support/windows-server/high-availability/configuring-witness-resource.md
  examples:
    - expect: found
      files:
        hn01/System.xml:
          events:
            - {
                provider: Microsoft-Windows-FailoverClustering,
                id: 1564,
                level: critical,
                values: [File Share Witness, \\fs01\witness],
              }
    - expect: not-found
      files:
        hn01/System.xml:
          events:
            - {
                provider: Microsoft-Windows-FailoverClustering,
                id: 1069,
                values: [HpcScheduler, HPC],
              }

- id: windows-cluster-quorum-lost
  title: The Cluster service on {host} stopped, because it lost quorum
  severity: critical
  harm: certain
  confidence: low
  when:
    - find: *quorum-lost
      log: windows-cluster
  recovered: >-
    (source:*FailoverClustering (event:1061 OR event:1062)) OR "successfully joined the failover
    cluster" OR "successfully formed the failover cluster"
  follows: [network-failed]
  effects:
    - { rule: windows-cluster-resource-failed, within: 5m }
    - { rule: windows-service-stopped, same: host }
    - { rule: windows-sql-lease-expired, same: host, within: 5m }
    - { rule: windows-sql-group-offline, within: 5m }
  cause: >-
    This node could reach no more than half of the votes, so it stopped rather than risk a split
    brain. It lost the other nodes and the witness together, or the cluster has no witness. Members
    that still hold a majority carry on, and take over its roles.
  confirm: >-
    Run Get-ClusterQuorum and Get-ClusterNode | Format-Table Name, State, DynamicWeight. Read events
    1135 and 1564 just before.
  fix: >-
    Bring back the missing nodes or the network, and give the cluster a witness that fails
    independently of them. Use Start-ClusterNode -ForceQuorum only if the others are surely down.
  verify: The cluster stays up while any one node is restarted.
  sources:
    [
      *witness,
      &events https://github.com/MicrosoftDocs/SupportArticles-docs/blob/main/support/windows-server/high-availability/failover-clustering-system-log-events.md,
    ]
  examples:
    - expect: found
      files:
        hn01/System.xml:
          events:
            - { provider: Microsoft-Windows-FailoverClustering, id: 1177, level: critical }
    - expect: not-found
      files:
        hn01/System.xml:
          events:
            - {
                provider: Microsoft-Windows-FailoverClustering,
                id: 1135,
                level: critical,
                values: [hn02],
              }

- id: windows-cluster-name-account
  title: A cluster name on {host} cannot create or update its computer account in Active Directory
  harm: none
  when:
    - find: >-
        source:*FailoverClustering (event:1207 OR event:1194 OR event:1211 OR event:1212 OR
        event:1218 OR event:1219)
      log: windows-cluster
  follows: [logon-failed]
  effects:
    - windows-cluster-resource-failed
    - windows-cluster-witness-lost
  cause: >-
    Each network name has a computer object that the cluster name object (CNO) creates and keeps.
    The object was disabled or deleted by a clean-up, the CNO has no rights on it or on its
    organizational unit, or no writable domain controller answers (events 1211, 1212 and 1219).
  confirm: >-
    Run Get-ADComputer NAME -Properties Enabled, PasswordLastSet for the name and for the cluster,
    and read the error in the event.
  fix: >-
    Restore and enable the object, and give the CNO full control of it. Then take the name offline
    and choose Repair in Failover Cluster Manager. What depends on the name is down meanwhile.
  verify: The name comes online on every node.
  sources: https://github.com/MicrosoftDocs/SupportArticles-docs/blob/main/support/windows-server/high-availability/troubleshoot-cannot-bring-network-name-online.md
  examples:
    - expect: found
      files:
        hn01/System.xml:
          events:
            - {
                provider: Microsoft-Windows-FailoverClustering,
                id: 1207,
                values: [Cluster Name, corp.example],
              }
    - expect: not-found
      files:
        hn01/System.xml:
          events:
            - { provider: Microsoft-Windows-FailoverClustering, id: 1205, values: [HPC] }

- id: windows-duplicate-address
  title: An IP address of {host} is also in use by another machine (duplicate address)
  harm: certain
  when:
    - find: (source:*FailoverClustering event:1049) OR (source:Tcpip event:4199 -"0.0.0.0")
      log: windows-system
  causes: [network-failed]
  effects:
    - windows-cluster-resource-failed
  cause: >-
    Another device answered for the address, so Windows does not bring it up. A static address lies
    inside a DHCP range, a clone kept its address, or the cloud gave a cluster's unreserved address
    to another machine.
  confirm: >-
    With the address offline here, ping it from the same subnet, and read the other device's
    hardware address with arp -a.
  fix: Give one of the two another address, and reserve the cluster's addresses.
  verify: Get-NetIPAddress shows the address as Preferred, and its cluster resource comes online.
  sources: https://github.com/MicrosoftDocs/SupportArticles-docs/blob/main/support/windows-server/high-availability/troubleshoot-cannot-bring-ip-address-online.md
  examples:
    - expect: found
      files:
        hn01/System.xml:
          events:
            - {
                provider: Microsoft-Windows-FailoverClustering,
                id: 1049,
                values: [Cluster IP Address, 10.0.0.20],
              }
    - expect: not-found
      files:
        hn01/System.xml:
          events:
            - { provider: Tcpip, id: 4199, values: ['', 0.0.0.0, 00-00-5E-00-53-01] }
    - expect: found
      files:
        cn01/System.xml:
          events:
            - { provider: Tcpip, id: 4199, values: ['', 10.0.0.7, 00-15-5D-00-00-07] }

- id: windows-cluster-disk-lost
  title: '{host} lost access to a shared cluster disk'
  severity: critical
  harm: certain
  when:
    - find: >-
        source:*FailoverClustering (event:1034 OR event:1035 OR event:1038 OR event:5142 OR (event:5120 -c0130021))
      log: windows-cluster
  causes: [storage-failed]
  effects:
    - windows-cluster-resource-failed
    - windows-cluster-quorum-lost
  cause: >-
    The node cannot see the disk or lost its reservation on it. A storage path failed, the LUN's
    masking changed, or the disk was replaced and has another signature. For a shared volume, the
    status in event 5120 tells a storage fault from a network one.
  confirm: >-
    Run Get-Disk and mpclaim -s -d on each node, and look for disk events 129, 153 and 157 at that
    time.
  fix: Restore the path or the mapping. For a replaced disk, choose Repair on its resource.
  verify: The disk comes online and moves between all nodes.
  sources:
    - *events
    - https://github.com/MicrosoftDocs/SupportArticles-docs/blob/main/support/windows-server/high-availability/troubleshoot-cannot-bring-physical-disk-online.md
    - https://github.com/MicrosoftDocs/SupportArticles-docs/blob/main/support/windows-server/high-availability/event-id-5120-cluster-shared-volume-troubleshooting-guidance.md
  examples:
    - expect: found
      files:
        hn01/System.xml:
          events:
            - { provider: Microsoft-Windows-FailoverClustering, id: 1038, values: [Cluster Disk 1] }
    - expect: not-found
      files:
        hn01/System.xml:
          events:
            - {
                provider: Microsoft-Windows-FailoverClustering,
                id: 5120,
                values: [Volume1, Cluster Disk 1, STATUS_CLUSTER_CSV_AUTO_PAUSE_ERROR(c0130021)],
              }

- id: windows-cluster-resource-hung
  title: A cluster resource on {host} hung or crashed, and its host process (RHS) was ended
  harm: certain
  when:
    - find: source:*FailoverClustering (event:1230 OR event:1146)
      log: windows-cluster
    # The Cluster service ends these processes as it stops.
    - unless: source:*FailoverClustering event:1177
      same: host
      within: 30s
  follows: [storage-stalled, host-stalled]
  effects:
    - { rule: windows-cluster-resource-failed, same: host }
    - { rule: windows-sql-group-offline, within: 5m }
  cause: >-
    A resource did not answer a health check in time, or its DLL crashed. The cluster ends the
    process that hosts it, and all other resources in that process restart too. Stalled storage and
    filter drivers are the usual reasons.
  confirm: >-
    Find the resource in event 1230, and read the RHS lines of the cluster log just before. That log
    is in UTC.
  fix: >-
    Mend what the resource waited for. Meanwhile isolate it with (Get-ClusterResource
    NAME).SeparateMonitor = 1.
  verify: No new event 1230 or 1146 appears.
  sources:
    [
      *events,
      https://github.com/MicrosoftDocs/SupportArticles-docs/blob/main/support/windows-server/high-availability/troubleshoot-unexpected-cluster-failover-issue.md,
    ]
  examples:
    - expect: not-found
      files:
        hn01/System.xml:
          events:
            - { provider: Microsoft-Windows-FailoverClustering, id: 1177 }
            - { provider: Microsoft-Windows-FailoverClustering, id: 1146 }
    - expect: found
      files:
        hn01/System.xml:
          events:
            - { provider: Microsoft-Windows-FailoverClustering, id: 1146, level: critical }
    - expect: not-found
      files:
        hn01/System.xml:
          events:
            - {
                provider: Microsoft-Windows-FailoverClustering,
                id: 1069,
                values: [HpcScheduler, HPC],
              }

- id: windows-cluster-resource-failed
  symptom: true
  title: The cluster resource or role {resource} failed on {host}
  harm: certain
  when:
    - find: source:*FailoverClustering (event:1069 OR event:1205 OR event:1254)
      where: { 1: '(?<resource>.+)' }
  follows: [service-failed]
  examples:
    - expect: found
      shows: [role HPC failed]
      files:
        hn01/System.txt: |
          Log Name:      System
          Source:        Microsoft-Windows-FailoverClustering
          Date:          1/15/2025 10:00:00 AM
          Event ID:      1254
          Task Category: Resource Control Manager
          Level:         Error
          Keywords:
          User:          SYSTEM
          Computer:      hn01
          Description:
          Clustered role 'HPC' has exceeded its failover threshold.  It has exhausted the configured number of failover attempts.
    - expect: found
      files:
        hn01/System.xml:
          events:
            - {
                provider: Microsoft-Windows-FailoverClustering,
                id: 1069,
                values: [HpcScheduler, HPC],
              }
    - expect: not-found
      files:
        hn01/System.xml:
          events:
            - {
                provider: Microsoft-Windows-FailoverClustering,
                id: 1201,
                level: info,
                values: [HPC],
              }
