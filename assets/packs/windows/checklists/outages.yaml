- id: windows-unexpected-restart
  title: A machine restarted or froze
  symptom: A server went down, hung or came back without anybody asking for it.
  keywords: [blue screen, bluescreen, BSOD, bug check, stop code, reboot, frozen]
  suggestedBy:
    [
      windows-bug-check,
      windows-crash-dump,
      windows-stop-codes-vary,
      windows-unexpected-shutdown,
      windows-hardware-error,
      windows-memory-exhausted,
      windows-storage-timeouts,
      windows-disk-failing,
    ]
  suggestedByStates:
    - { subject: host, state: crashed }
  steps:
    - id: clean
      title: Every shutdown was a clean one
      why: Event 1074 names who asked for a clean one. Events 41 and 6008 mark the others.
      command: Get-WinEvent -FilterHashtable @{LogName='System'; Id=41,1074,6008} -MaxEvents 10 | Format-List TimeCreated, Id, Message
      rules:
        [
          windows-bug-check,
          windows-crash-dump,
          windows-stop-codes-vary,
          windows-unexpected-shutdown,
        ]
      pass:
        {
          advice: 'If it restarted, event 1074 names the program, often Windows Update.',
          next: memory,
        }

    - id: hardware
      title: The hardware reported no fatal error
      why: A machine check explains both a blue screen and a sudden reset.
      command: Get-WinEvent -FilterHashtable @{LogName='System'; ProviderName='Microsoft-Windows-WHEA-Logger'} -MaxEvents 10
      rules: windows-hardware-error
      fail: { advice: Take the machine out of service and call the vendor., next: end }

    - id: blue-screen
      title: There was no bug check
      why: A dump names the driver.
      command: Get-ChildItem C:\Windows\MEMORY.DMP, C:\Windows\Minidump
      rules: [windows-bug-check, windows-crash-dump, windows-stop-codes-vary]
      fail: { advice: Run !analyze -v on the dump., next: end }

    - id: memory
      title: Memory did not run out
      why: A machine that pages heavily looks hung, and gets reset.
      command: Get-WinEvent -FilterHashtable @{LogName='System'; Id=2004} -MaxEvents 3 | Format-List TimeCreated, Message
      rules: [windows-memory-exhausted, windows-counters-memory-low]
      fail: { advice: Limit or update the program that the event names., next: end }

    - id: storage
      title: Its disks kept answering
      why: When the system disk stalls, nothing can be logged about the end.
      command: Get-WinEvent -FilterHashtable @{LogName='System'; Id=7,129,153,157} -MaxEvents 20
      rules: [windows-storage-timeouts, windows-disk-failing]
      pass: { advice: Read the management controller's or hypervisor's log for a loss of power. }
      fail: { advice: Have the storage and its paths checked for those times. }

- id: windows-unexpected-failover
  title: A Windows failover cluster moved or stopped a role
  symptom: A clustered head node or SQL Server failed over, or does not come online.
  keywords: [failover, quorum, availability group]
  suggestedBy:
    [
      windows-cluster-node-removed,
      windows-cluster-node-cut-off,
      windows-cluster-quorum-lost,
      windows-cluster-witness-lost,
      windows-cluster-name-account,
      windows-cluster-disk-lost,
      windows-cluster-resource-hung,
      windows-duplicate-address,
      windows-sql-lease-expired,
      windows-cluster-database-damaged,
      windows-cluster-configuration-stale,
      windows-cluster-version-mismatch,
    ]
  suggestedByStates:
    - { subject: group, state: [failed, leaderless] }
    - { subject: node, state: [down, inquorate] }
  steps:
    - id: members
      title: All nodes stayed members
      why: It separates the loss of a node from the failure of one resource.
      command: Get-WinEvent -FilterHashtable @{LogName='System'; Id=1135,1177} -MaxEvents 10
      rules:
        [
          windows-cluster-node-removed,
          windows-cluster-node-cut-off,
          windows-cluster-quorum-lost,
          windows-cluster-database-damaged,
          windows-cluster-configuration-stale,
          windows-cluster-version-mismatch,
        ]
      pass: { next: disks }

    - id: crashed
      title: The removed node kept running
      why: If it did, its heartbeats were lost on the network or it was paused.
      command: (Get-CimInstance Win32_OperatingSystem -ComputerName NODE).LastBootUpTime
      # Only the removed node's own log of that hour can tell.
      failsWhen:
        - &removal
          find: source:*FailoverClustering event:1135
          where: { 1: '(?<node>.+)' }
          log: windows-system
        - find: &unclean (source:*Kernel-Power event:41) OR (source:EventLog event:6008)
          same: host=node
          after: 1h
      passesWhen:
        - *removal
        - absent: *unclean
          log: windows-system
          same: host=node
          after: 1h
      pass: { advice: 'Run Test-Cluster -Include Network, and ask about snapshots at that time.' }
      fail: { advice: Follow the checklist for a machine that restarted. }

    - id: witness
      title: The witness was available
      why: Without it, the loss of one node of two stops the cluster.
      command: Get-ClusterQuorum; Get-ClusterResource
      rules: windows-cluster-witness-lost
      pass: { next: end }
      fail: { advice: Restore the witness and the cluster account's access to it., next: end }

    - id: disks
      title: The shared disks stayed available
      why: A role fails with its disk.
      command: Get-Disk; mpclaim -s -d
      rules: [windows-cluster-disk-lost, windows-storage-timeouts]
      fail: { advice: Have the storage paths checked., next: end }

    - id: names
      title: The role's name and address come online
      why: Its services depend on both.
      command: Get-ClusterResource | Where-Object State -ne Online
      rules: [windows-cluster-name-account, windows-duplicate-address]
      fail: { advice: 'Repair the computer object, or free the address.', next: end }

    - id: health
      title: The resources answered their health checks in time
      why: A stall of some seconds is enough for a failover.
      command: Get-ClusterLog -Destination . -TimeSpan 60
      rules: [windows-cluster-resource-hung, windows-sql-lease-expired]
      pass: { advice: Find the first event 1069 and read that service's own log. }
      fail: { advice: 'Look for full CPU, paging, dumps or snapshots at that time.' }
