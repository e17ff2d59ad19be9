- id: windows-stop-codes-vary
  title: >-
    {host} has blue screens with {all.each|count} different stop codes, which points at its memory or
    other hardware
  severity: critical
  harm: certain
  hindsight: true
  when:
    - find: &crashed >-
        ((source:*WER-SystemErrorReporting OR source:BugCheck) event:1001)
        OR (source:*Kernel-Power event:41 /BugcheckCode: [1-9]/)
        OR (format:wer "EventType=BlueScreen")
      # Not the crashes that an operator, a watchdog or Driver Verifier brings about.
      where: { '@StopCode': '(?!0x(?:E2|80|9E|C1|C4|C9|1C8|1CA|1CF|DEADDEAD)\b)(?<code>.+)' }
      log: windows-system
      say: Windows recorded the stop code {code|stop} on {host}, {period}.
    - find: *crashed
      as: all
      where: { '@StopCode': '(?!0x(?:E2|80|9E|C1|C4|C9|1C8|1CA|1CF|DEADDEAD)\b)(?<each>.+)' }
      same: host
      within: 30d
      count: 3
      distinct: each
      say: Its crashes {period} have the codes {each}.
  also:
    - find: (source:*WER-SystemErrorReporting OR source:BugCheck) event:1001
      where: { '@StopCode': '(?<counted>.+)' }
      same: host
      within: 30d
      say: 'Event 1001 counts {count} crashes: {counted|tally}.'
    - find: source:*WHEA-Logger level>=warning
      same: host
      within: 30d
      infer: The hardware itself reported errors in those days.
  per: host
  causes: [host-crashed]
  displaces: [windows-bug-check]
  effects:
    - { rule: windows-cluster-node-removed, same: node=host }
    - { rule: windows-cluster-node-cut-off, same: node=host }
  cause: >-
    A faulty driver mostly fails in the same way each time. Bad memory, or a processor or board that
    is unstable, breaks whatever runs at that moment, so the code changes. A driver that overwrites
    other code's memory looks the same, and is the next suspect, or the first in a virtual machine
    whose neighbours are well.
  confirm:
    - Read the management controller's log for memory errors, and run the vendor's memory test.
    - Run !analyze -v on each dump in WinDbg. If they all name one driver, suspect that instead.
  fix: >-
    Take the machine out of service. Set clocks and memory timings to their defaults, update the
    firmware, and replace the part that the test names.
  verify: The machine runs the same load with no new event 41.
  sources: &analysis https://github.com/MicrosoftDocs/SupportArticles-docs/blob/main/support/windows-client/performance/stop-error-or-blue-screen-error-troubleshooting.md
  examples:
    - expect: found
      shows: [3 different stop codes, '4 crashes: 0x50 PAGE_FAULT_IN_NONPAGED_AREA (2 times)']
      files:
        cn01/System.xml:
          events:
            - { provider: BugCheck, id: 1001, values: ['0x0000004e (0x99)'] }
            - { provider: BugCheck, id: 1001, values: ['0x00000050 (0x0)'], repeat: 2, every: 1d }
            - { provider: BugCheck, id: 1001, values: ['0x00000109 (0x0)'] }
    # One crash under two spellings of its code, another, and one that was asked for.
    - expect: not-found
      files:
        cn01/System.xml:
          events:
            - { provider: Microsoft-Windows-Kernel-Power, id: 41, values: { BugcheckCode: 126 } }
            - { provider: BugCheck, id: 1001, values: ['0x1000007e (0x0)'] }
            - { provider: BugCheck, id: 1001, values: ['0x000000d1 (0x0)'], repeat: 5, every: 1d }
            - { provider: BugCheck, id: 1001, values: ['0x000000e2 (0x0)'] }
        cn02/System.xml:
          events:
            - { provider: BugCheck, id: 1001, values: ['0x00000050 (0x0)'] }

- id: windows-crash-dump
  title: A crash dump of {host} shows a blue screen (bug check), stop code {code}
  severity: critical
  harm: certain
  when:
    - find: '"Bug check 0x"'
      capture: '^Bug check (?<code>0x\w+(?: \w+)?) \((?<parameters>.+)\)'
      say: It was written {period}, for {code|stop} with the parameters {parameters|last}.
    # A dump does not name its machine. Where the next boot tells of the crash, that is the finding.
    - unless: *crashed
      where: { '@StopCode': '(?<code>.+)' }
      same: code
  per: host
  causes: [host-crashed]
  cause: The kernel stopped the machine, most often over a faulty driver and sometimes over hardware.
  confirm: Open the dump in WinDbg, and run !analyze -v.
  fix: >-
    Update or roll back the driver that the dump names. For code 0x124, have the hardware checked.
  verify: The machine runs the same load and writes no new dump.
  sources: *analysis
  examples:
    # The text is a dump's record, as a redacted copy holds it.
    - expect: found
      shows: [a GPU hung]
      files:
        cn01/MEMORY.DMP.txt: &dump Bug check 0x116 VIDEO_TDR_FAILURE (0x1, 0x2, 0x0, 0x0)
    - expect: not-found
      files:
        cn01/MEMORY.DMP.txt: *dump
        cn01/System.xml:
          events:
            - { provider: BugCheck, id: 1001, values: ['0x00000116 (0x1, 0x2)'] }
