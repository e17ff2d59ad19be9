# Where a name stands, English goes. Paths are such places without being listed here. All are regular
# expressions, in any letter case. Places are tried where a name such as `risk-engine.x` starts.

# Only a site names these, so only jargon and what nearly every site calls them may stay.
sitePlaces:
  # Data files
  - '[\w.+@-]{1,120}?\.(?:slurm|sbatch|nomad|sif|inp|h5|xlsx?|docx?|pdf)\b'
  # The value of a field that holds a name
  - '(?<=(?:partitions?|partitionname|qos|licenses|(?<!boot_)image|pool|queue|project)(?:=| = |": ?)["'']?(?:[\w.+/-]{1,60}[,/:]){0,8})'
  - '(?<=\b(?:partition|qos|image|namespace|project|database|share|queue) ["''`](?:[\w.+-]{1,60}[/:]){0,4})'
  # Words with capitals in an operator's reason, or after a noun that a code name follows
  - '(?-i:(?=(?:[A-Z][a-z]+){1,6}\b))(?<=\b(?-i:template|reservation|partition) ["'']?|\b(?:reason(?: set to)?|comment) ?[=:] ?\S[^=\n]{0,200} [a-z]+,? (?:\w+ )?|\b(?-i:project|campaign|programme|codename|customer) (?:\w+ )?)'
  # Chinese, Japanese or Korean after a noun that a name follows
  - '(?=[\u2e80-\ud7ff])(?<=(?:\b(?:job|task|user|account|project|partition|queue|group|database|share)|作业|用户|项目|ジョブ|ユーザー) ["''“]?)'
  # A machine: `filer:/export`, and `*.* @@central:514` as rsyslog forwards its records
  - '(?<=^|[\s"''=(])(?!file:)[\w.-]{1,200}:/[a-z]'
  - '(?<=[ \t]@@?(?:\([\w,]{1,20}\))?)[\w.-]{1,200}(?:[:;]|[ \t]*(?:#|$))'

# Lines in which every cell is such a place: a job's row, with its number and its state.
siteRows:
  - '^ {0,30}\d{1,9}(?:[_+.][\w\[\],%+-]{1,40})?(?=[ \t|,;│])(?! \d\d:\d\d|.{0,60}(?:\bpts/|\btty| \? )).*?[ \t|,;│](?-i:RUNNING|PENDING|COMPLET\w+|CONFIGURING|CANCELLE\w*|FAILED|TIMEOUT|SUSPENDED|PREEMPTED|REQUEUED|NODE_FAIL|OUT_OF_ME\w*|(?:R|PD|CG|CD|CF|CA|TO|NF)(?=[ \t|,;│].{0,80}?\d:\d\d(?!\.)))\b'

# Vendors name these too, so a name stays that a product has as a whole.
programPlaces:
  # Units, programs and scripts
  - &file '(?:[\w.+@-]|\\x2d){1,120}?\.(?:service|socket|timer|exe|sh|py|ps1|bat)\b(?!\.[a-z]{3})'
  # A process, as syslog and the kernel name it
  - &process '(?<=^|[ (])[\w.+-]{1,60}(?:\[\d{3,10}\]:? | invoked oom-killer|:\d+ blocked for )'
  - &command '(?<=process \d{1,10} \(|\bcomm[=:] ?["''(]?)'
  # A resource of several words or with a number. A pack's history knows the others
  - '(?:(?<=\bresource ["''`]|\b(?:resource|rsc)=["'']?)|(?<=\w\()(?=[\w.:-]{1,80}\)\[\d+\]:))[a-z]+[\d_-]'

# A quick test before the places above and below are tried: each has one of these marks.
marksOfNames:
  - '(?<=[/\\="''“`:,@)]|= |comm: |\d \(|[\w=]\()|(?-i:(?<=[a-z,] )[A-Z][a-z])|[\u2e80-\ud7ff]'
  - '[\w+-]{1,60}(?:[[/\\@]|[.:][\w/]| invoked)'

# Here a word stays if the systems name files with it.
vendorsPlaces:
  - *file
  - *process
  - *command
  # A resource's agent
  - '(?<=\w\()(?=[\w.:-]{1,80}\)\[\d+\]:)'
  # Libraries, and the output of programs
  - '(?:[\w.+@-]|\\x2d){1,120}?\.(?:mount|dll|so|jar|hcl|out|err|dat|csv|zip)\b'
  # The value of a field that holds a name
  - '(?<=(?:features?|resource|rsc|unit|volume|namespace|application|task|task_group|service_?name)(?:=| = |": ?)["'']?(?:[\w.+/-]{1,60}[,/:]){0,8})'
  - '(?<=\b(?:resource|volume) ["''`](?:[\w.+-]{1,60}[/:]){0,4})'
  # The value of a variable of the environment
  - '(?<=(?-i:\b(?!MESSAGE|CODE_|SYSLOG_|JOB_)[A-Z][A-Z\d]{1,30}_[A-Z\d_]{1,60}=)["'']?)(?-i:(?![A-Z_]+\b))(?![\w.+-]+ \w+ \w)'
  # A frame of a stack, unless its namespace is a platform's. A part may be an alias already
  - '(?<=(?:^|\s|\.\.)at )(?!(?:system|microsoft|ms|windows|java|javax|jdk|sun|org\.apache)\.)[\w-]+(?:\.[\w+<>`-]+){2,}[(\[]'

# Capitalised words are a title here: in a sentence, and where systemd describes a unit.
titlePlaces:
  - '(?<=(?-i:(?<![\w-])[a-z]+),? ["''“]?)'
  - '(?-i:(?<=: St(?:art|opp)(?:ed|ing) )(?=\w+ [A-Z]))'

# A title before one of these names the site's work, whoever else prints it.
workAfter:
  - '["''”]? (?-i:runs?|jobs|project|programme|campaign|team|study|simulation|contract|customer|workload|pipeline)\b'

# A service's display name in the lists of Get-Service, sc and WMI.
serviceNames:
  - '(?<=^(?:running|stopped|paused) +(?:(?:automatic|manual|disabled) +)?\S+ +|^display_name: )\S+(?: \S+)*'
  - '(?<=^displayname +: )\S+(?: \S+)*(?=(?:\r?\n.+){0,3}?\r?\n(?:stat(?:us|e)|start(?:type|mode)) +: (?:running|stopped|auto|manual|disabled))'
  - '(?<=^"\w+",")[^"\r\n]+(?=","(?:running|stopped)")|(?<=^"(?:running|stopped)","\w+",")[^"\r\n]+'

# Where `a101` or `node1` is a code or a part of a machine, and so no host.
codePlaces:
  - '(?<=(?:\b(?:code|error|err|status|id|ports?|at|io|mem|addr\w*|offset|rev\w*|version|type|device|dev|vendor|class|flags?|mask|value|val|data|bus|irq|bios|pin|reg\w*|sig\w*|crc\w*|key|state|cap\w*|model|product|chipset|subsystem|tesla|nvidia|numa|scsi|gres)|[a-z_]id)\W{1,4})'
  - '(?<=\b[\da-f]{2,16}[ :.-]|[#$&%+*\\/_.-])(?<!\d\d:\d\d(?:\.\d+)? )'
  - '\w+(?:[_/\\+=@-]|[.:][\da-z:]|[ :]+[\da-f]{2,16}\b)(?<!:\d)'

# No everyday word stays after these: an operator's reason, a comment, and nouns that a name follows.
noProseAfter:
  - '\b(?:reason(?: set to)?|comment|description) ?[=:].*$'
  - '\b(?:partition|qos|resource|project|account|user|group|host|node|server|cluster|database|share|queue|job|task|service|named|called|codename|customer):? $'
  - '(?: {2}|\||[=:] )$'

# What lies below these is the system's own, and is read as a message is.
systemFolders:
  - '^/(?:proc|sys|dev(?!/mapper|/shm)|lib\w*|usr/(?:lib|share|src|include)\w*|boot|run/(?:systemd|udev)|org/freedesktop|devices|cib|v1)\b'
  - '^\\\\\.\\pipe\\|^(?:\.\./)+(?:bus|class|devices|module)/'
  - '^[a-z]:\\+(?:windows|program ?(?:files[^\\]*|data)\\+(?:microsoft|windows|common files))'

# Below these, the names of the systems' files stay. Any other path is one of `sitePlaces`.
stockFolders:
  - '^/(?:etc|var|usr|run|s?bin|snap|[\w-]+\.slice|opt/(?:microsoft|nvidia|mellanox|hpc\w+|cni))\b'
  - '^[a-z]:\\+(?:program ?(?:files|data)|users\\+[^\\]+\\+appdata)'

# Names that only a vendor gives, so that every word in them stays. Tried as places are.
vendorsNames:
  - '(?:(?:amd64|x86|wow64|msil)_)?microsoft-(?:windows|hyper-v)-'
  - '(?-i:(?:Microsoft\.(?:Hpc|ComputeCluster|Windows|Win32|SqlServer|ServiceFabric)|System(?=\.[A-Z][A-Za-z]+\.[A-Z]))\.[A-Z])'
  - '[a-z\d.-]{1,80}\.(?:microsoft|windowsupdate)\.com\b(?![.-]\w)'
  - '(?:(?<=/org/freedesktop/)|org\.freedesktop\.)'
  # A kernel worker's pool, and the base of an image: `kworker/u256:3`, `redis:7.2-alpine`
  - '(?<=\bkworker/)u\d{1,4}:'
  - '(?<=\w:)v?\d[\d.]{0,12}-(?:alpine|slim|buster|bullseye|bookworm|focal|jammy|noble)[\d.]{0,6}(?![\w-])'
  # A frame of the kernel itself
  - '[\w.]{1,80}\+0x[\da-f]+/0x[\da-f]+(?![\da-f]| \[)'
