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

# Groups of nine or more digits that go with no sentence around them.
personalNumbers:
  - '^\+[1-9]\d{0,2}(?:[ .-]\(?\d{1,8}\)?){2,6}$' # an international phone number
  - '^(?:1-)?\(?[2-9]\d\d(?:\) ?|-|\.)[2-9]\d\d[.-]\d{4}$' # a North American one
  - '^\(?0[1-9]\d{0,3}\)?(?:[ /-]\d{3,8}){1,3}$' # one that opens with a trunk code
  - '^0[1-9](?:\.\d\d){4}$' # a French one, with dots
  - '^\d{3}-\d\d-\d{4}$' # a social security number

# A long number here is a person's or an account's.
personalPlaces:
  - '(?<=\b(?:account|acct|card|iban|ssn|passport|(?:tele)?phone|tel|mobile|fax|call|ring|dial|contact|ext|pager|ref|order|invoice|contract|customer|employee|patient|case|sr)(?:[ _]?(?:number|no|nr|id))?(?: is)?[ :=#."]{1,4}(?:\(|\d-)?)'

# A number before one of these is a quantity.
units:
  - '\)? ?(?:[kmgtp]?i?b|[mnu]?s|[kmg]?hz|(?:byte|bit|block|sector|page|packet|record|row|cycle|tick|inode|file|time|event|[mnu]?sec|second)s?)\b'

# Where a long run of hex digits is a digest, an id, a register's value or a part of a longer name.
digestPlaces:
  - '(?<=(?:sha\d*|md5|hash|sum|crc\d*|boot|binary|data|container|commit|rev(?:ision)?|build|version|keytoken|(?<![a-z])(?:[gu]u|c)?id|(?-i:I[dD]))(?: is)?[^a-z\n]{0,12})'
  - '(?<=proctitle=)\w{20}'
  - '(?<=digest[^\n]{0,60}|[\w}][_/\\.+@~-])'
  - '(?<=(?-i:\b(?:R[A-Z\d]{1,2}|[CD]R\d|\w{0,3}[FG]S|[rx]\w{1,2})) ?[:=] ?|\b[\da-f]{16}:? {1,2})(?=\w{16}\b)'
