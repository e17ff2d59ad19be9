# A short id, such as a ticket's number or a uid, is hidden wherever its digits stand again, but for
# these places, where the text says that the number is something else. All are regular expressions,
# in any letter case, tried where the number starts.
otherNumbers:
  # After a label: `job 48213`, `pid=48213`, `ThreadID='48213'`, `"job_id": 48213`
  - '(?<=(?:(?<![a-z])|(?-i:(?<=[a-z])(?=[A-Z])))(?:(?:job|task|step|p?pid|tid|tgid|thread|port|session|transition|line|inode|sector|block|offset|size|length|count|seq|epoch|errno|build|version)(?:[ _]?id)?|(?:process|event)[ _]?id|(?:exit|error)[ _]?code)(?:\\?["''])?(?: #?| ?[=:#] ?)(?:\\?["''])?)'
  # A process: `sshd[48213]:`, `process 48213 (java)`
  - '(?<=\w\[)\d+\]:|(?<=\bprocess )\d+ \('
  # Before a unit
  - '\d+ (?:[mµn]s|[mu]?secs?|(?:milli|micro)?seconds|bytes|[kmgt]i?b|[kmg]hz)\b'
  # A port after an address
  - '(?<=\d\.\d{1,3}:)'
  # A fraction, or a part of a version: `06:00:07,48213`, `[48213.500211]`, `10.0.48213.1`
  - '(?<=:\d\d,)\d+[ Z+]|(?<=(?<![\w.])v?(?:\d+\.){1,8})|(?<=[ [=])\d+(?:\.\d+)+(?![\w-]|\.\w)'
  # A year: `2025-03-11`, `03/11/2025`, `Mar 11 06:00:07 UTC 2025`, `Mar 11, 2025`, `11/Mar/2025`
  - '20\d\d[/.-][01]\d[/.-][0-3]\d(?!\d)|(?<=\b\d\d?[/-]\d\d?[/-]|\d:\d\d:\d\d (?:[a-z]{3,4} )?)20\d\d\b'
  - '(?<=\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?: +\d\d?,? |[ /-]))20\d\d\b'
