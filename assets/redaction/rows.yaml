# Rows of tables that are told by their layout, since the titles may be missing. Each is a regular
# expression that is tried at the start of a line. See phrases.yaml for the names of the groups.

# ps aux, ps -ef and lsof
- '(?<likely_user>[a-z][\w.-]{0,63})\+? {1,40}\d+ {1,9}(?:\d+\.\d {1,9}\d+\.\d {1,9}\d+ {1,9}\d+ |(?:\d+ {1,9}){2,7}\S{4,8} {1,9}\S{1,9} {1,12}[\d-]*\d:\d\d:\d\d )'
- '[a-z]\S{0,40} {1,40}\d+ {1,40}(?<likely_user>[a-z][\w.-]{0,63}) {1,9}(?:cwd|rtd|txt|mem|\d+[rwu]\w?) {1,9}(?-i:REG|DIR|CHR|IPv[46]|FIFO|unix|sock) '

# last, lastb, lastlog, who and w
- '(?<likely_user>[a-z][\w.-]{0,63}) {1,40}(?:[+?-] {1,4})?(?:pts/\d+|ttyS?\d+|:\d+|ssh:notty|console|seat\d) {1,40}(?:(?!\w{3} (?:\w{3} )?[ \d]\d )(?<likely_host>[a-z][\w.-]{1,200}) {1,60}|[\d:.-]\S{0,45} {1,60})?(?:\w{3} (?:\w{3} )?[ \d]\d |\d{4}-\d\d-\d\d |\d\d:\d\d |\w{3}\d\d )(?:[^(\r\n]{0,60}\((?<likely_host2>[a-z][\w.-]{1,200})(?::[\w.]+)?\)$)?'

# sinfo, by partition, by node and with -R
- '[a-z][\w*-]{0,40} {1,20}(?:up|down|drain|inact) {1,20}(?:infinite|[\d:-]{4,14}) {1,20}(?:\d+ {1,20}[a-z_*~#$@%!+-]{3,20}|\d+(?:/\d+){3}) {1,20}(?<host>[a-z]\S{0,2000}) *$'
- '(?<maybe_host>[a-z][\w.-]{1,63})[ |]{1,40}(?:[\w*/:.-]{1,40}[ |,]{1,40}){0,3}(?-i:idle|alloc(?:ated)?|mix(?:ed)?|drain(?:ed|ing)?|drng|down(?=[*~]))[*~#$@%!]?(?=$|[|,]| {2}| \d| $)'
- '[a-z][^\r\n]{19} (?<likely_user>[a-z][\w.-]{0,31})(?:\(\d+\))? {1,20}\d{4}-\d\d-\d\dT[\d:]{8} (?<host>[a-z][\w.,\[\]-]{1,2000}) *$'

# sacctmgr -nP show assoc, and sshare -nP
- '(?<likely_cluster>[a-z][\w-]{0,63})\|(?<user>[\w.-]{1,64})\|(?<user2>[\w.-]{0,64})\|[\w-]{0,64}\|(?:\d+|parent)(?:\|[^|\r\n]{0,200}){8}'
- '(?<user>[a-z][\w.-]{0,63})\|(?<user2>[\w.-]{0,64})\|(?:\d+|parent)\|[01]\.\d{6}\|'

# qstat, and qstat -a
- '\d{1,12}(?:\[\d{0,9}\])?\.\S{1,200} {1,40}(?<job>\S{1,236}) {1,40}(?<user>[a-z]\S{0,63}) {1,40}(?:[\d:]{1,12}|--) (?-i:[A-Z]) \S{1,64} *$'
- '\d{1,12}(?:\[\d{0,9}\])?\.\S{1,200} {1,40}(?<user>[a-z]\S{0,63}) {1,40}\S{1,64} {1,40}(?<job>\S{1,236})(?: {1,12}(?:--|\d\S{0,11})){5} (?-i:[A-Z]) '

# nomad job status: the jobs, and a job's allocations
- '(?<job>[a-z][\w./-]{0,127}) {2,80}(?:(?<project>[\w-]{1,64}) {2,80})?(?:service|batch|system|sysbatch)(?:/\w+)? {2,40}\d+ {2,12}(?:running|pending|dead)\b'
- '[0-9a-f]{8} {2}[0-9a-f]{8} {2,9}(?<job>[a-z][\w.-]{0,127}) {2,80}\d+ {2,12}(?:run|stop|evict) {2}'

# nomad server members
- '(?<host>[a-z][\w.-]{0,200}) {2,80}[\d.:a-f]{7,45} {2,40}\d{4,5} {2,9}(?:alive|left|leaving|failed) {2,9}(?:true|false) {2,9}\d+ {2,20}\S{1,20} {2,9}(?<cluster>[\w-]{1,63}) {2,60}(?:global|(?<cluster2>[\w-]{1,63}))'

# No tables, but told as they are: a key of Heartbeat, ntpd or chrony, a line of .pgpass, and the
# prompt of SUSE's shell
- '\d{1,10}[ \t]{1,9}(?:md5|sha(?:1|256|384|512)|aes(?:128|256)(?:cmac)?)[ \t]{1,9}(?<token>\S{6,200})(?=[ \t]*(?:#|$))'
- '(?<host>[a-z][\w.-]{0,200}):\d{4,5}:(?<database>[\w*-]{1,64}):(?<user>[a-z][\w.-]{0,63}):(?<secret>\S{1,200})$'
- '(?<likely_host>[a-z][\w-]{1,62}):[~/][\w./-]{0,200} # '

# /etc/hosts. Several words with no dot may be a route: `10.0.0.0 dev eth0 scope link`
- '(?:\d{1,3}(?:\.\d{1,3}){3}|(?:[23][\da-f]|f[c-e])[\da-f]{2}:[\da-f:]{1,35})(?=(?:[ \t]+[a-z][\w.-]*){1,20}[ \t]*(?:#|$))[ \t]+(?:(?=\S+[ \t]*(?:#|$)|[\w-]+\.)(?<host>[\w.-]+)(?:[ \t]+(?<host2>[\w.-]+))?(?:[ \t]+(?<host3>[\w.-]+))?(?:[ \t]+(?<host4>[\w.-]+))?|(?<maybe_host>[\w. \t-]+))'
