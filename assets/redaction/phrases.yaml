# Messages and command lines that hold names or secrets. `match` is a regular expression, in any
# letter case, that is tried just after one of the words in `at`. Its groups are named after the
# kinds in fields.yaml. With `maybe_`, a value counts if it is known already or unlike any word.
# With `likely_`, it counts unless it is an ordinary word. A phrase that is `capitalised` is tried
# only where its word is.

# Running text. A `cue` counts only as a word of its own, and not in a comment.
- at: node nodes host hosts server computer machine hostname workstation controller peer
  cue: true
  match: '(?: name| named)? [''"]?(?<maybe_host>[a-z](?:[\w.-]|\[[\d,-]+\]){1,200}(?:,[a-z](?:[\w.-]|\[[\d,-]+\]){1,63}){0,50})(?![\w=(/\\])'
- at: user account username owner login principal
  cue: true
  match: '(?: name)?(?: is| was)? (?:[''"](?<user>[^''"\s]{1,80}(?: [^''"\s]{1,30})?)[''"](?!\w)|(?<maybe_user>[^\s,;''"<>=]{2,80})(?![^\s,;''"<>]))'
- at: password
  match: ' for (?<maybe_user>[^\s:]+)(?: is|:) (?<token>\S+)(?=\s*$)'
- at: resolve
  match: ' (?:host ?(?:name)? )?[''"](?<host>[\w.-]+)[''"]'
- at: node host server computer machine workstation
  cue: true
  match: '(?: name)?(?: is)? ''(?<likely_host>[a-z][\w.-]{2,200})''(?!\w)'
- at: domain
  match: '(?<=''(?<likely_domain>[a-z][\w.-]{2,200})'' domain)'
- at: displayname name
  match: '(?<=display ?name|full name)["'']?(?: ?[=:>] ?| {2,})["'']?(?<maybe_person>(?-i:[A-Z][a-z]+ [A-Z][a-z]+))(?=["''<,;]|\s*$)'
- at: domain realm forest
  cue: true
  match: ' [''"]?(?<maybe_domain>[a-z][\w-]{1,63}\.[\w.-]{2,100}|(?-i:[A-Z][A-Z\d-]{2,14}))(?![\w=(/])'
- at: cluster
  cue: true
  match: ' [''"]?(?<maybe_cluster>[a-z][\w-]{2,63})(?![\w=(/]|\.\w)'
- at: cluster
  cue: true
  match: ' ''(?<likely_cluster>[a-z][\w-]{2,63})''(?!\w)'
- at: to from on at mount mounting nfs nfs4
  match: ' (?<maybe_host>[a-z][\w-]{1,62})(?=:\d{2,5}\b(?![:.]\d)|:/[a-z]|\[\d+\.\d+\.)'
- at: hash
  match: '(?<=cert hash)\(sha\d+\): (?<thumbprint>(?:[0-9a-f]{2} ?){19,31}[0-9a-f]{2})\b'
- at: tid
  match: '": ?"(?<id>[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})"'
- at: thumbprint fingerprint
  match: '(?: is| of)? [''"]?(?<thumbprint>(?:[0-9a-f]{2} ?){19,31}[0-9a-f]{2})\b'
- at: tenant tenants subscription subscriptions
  match: '(?: id)?[ /][''"{]?(?<id>[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})'
- at: microsoftonline sts
  match: '\.(?:com|us|windows\.net)/(?<id>[0-9a-f-]{36})'
- at: resourcegroups
  match: '/(?<organization>[\w.()-]{2,90})'
- at: virtualmachines virtualmachinescalesets storageaccounts vaults
  match: '/(?<host>[\w-]{2,64})'
- at: journal
  match: '/(?<id>[0-9a-f]{32})\b'

- at: mapper scsi wwn mpath eui naa
  match: '[/.-](?:0x)?(?<id>(?=[a-f]*\d)[0-9a-f]{16,33})\b'

# Contacts and places
- at: ticket rma jira
  match: '(?: (?:id|no\.?|number))?[ :=#]{1,3}(?<id>[a-z]{2,10}-\d{1,12}|\d{5,10})(?![\w:-]|\.\d)'
- at: case incident invoice contract
  match: '(?: (?:id|no\.?|number))?[ :=#]{1,3}(?<id>\d{6,8})(?![\w:-]|\.\d)'
- at: guid guids nodeguid portguid switchguid caguid sysimgguid
  match: '(?: is)?[ :=(]{1,20}(?:0x)?(?<mac>[0-9a-f]{16})\b'
- at: onedrive
  match: ' - (?<organization>[^\\/"<\r\n]{2,80})(?=[\\/"<])'
- at: syscontact syslocation
  match: '(?<=^\w+)[ \t]+(?<likely_organization>[^<(\r\n]{2,80}?)(?= *(?:[<(]|$))'
- at: ssid
  match: '(?<!bssid)\)?"? *[:=] *"?(?<organization>[^"\r\n]{2,32}?)(?="|$)'

# Profile and home folders
- at: users settings
  match: '(?<=(?:[a-z][:$]|\w\d|^|[\s"''=])[\\/]{1,2}(?:users|documents and settings))[\\/]{1,2}(?<user>[^\\/:*?"<>|\s%,;'']{1,64}(?: [^\\/:*?"<>|\s,;'']{1,30}(?=\\))?)'
- at: home homes home1 home2 crontabs
  match: '(?<=/\w+)/(?<user>[a-z_][\w.-]{0,63})(?![\w.-]*\.(?:html?|php|aspx?)\b)'

# Commands that take a host or an account
- at: ssh sftp ping ping6 nslookup dig telnet traceroute tracert tracepath netconnection connection pssession dnsname
  match: '(?<=(?:^|[$#>;|&] ?|sudo |bin/|sshpass -p \S{1,128} )(?:test-|enter-|resolve-)?\w+)(?<!(?:^|[^\w-])connection)(?:\.exe)?(?: -\w{1,4}(?: \d+)?){0,4} (?<maybe_host>[a-z][\w.-]{2,200})(?=\s|$)'
- at: mstsc cmdkey
  match: '(?:\.exe)? /(?:v|add|generic):(?:termsrv/)?(?<host>[\w.-]+)'

# syslog, sshd, sudo, su, cron, PAM and the kernel
- at: jan feb mar apr may jun jul aug sep oct nov dec
  match: ' [ \d]?\d \d\d:\d\d:\d\d(?:\.\d+)? (?:\[\d+\] )?(?<host>[a-z][\w.-]{1,200}) +(?=[\w./@()-]+ *\[\d+\]|(?:kernel|systemd|sudo|su):|last message repeated|-- MARK)'
- at: accepted failed postponed
  match: ' (?:password|publickey|none|hostbased|gssapi[\w-]*|keyboard-interactive[\w/]*) for (?:invalid user |illegal user )?(?<user>\S+) from (?<host>\S+)'
- at: invalid illegal authenticating
  match: ' user (?<user>[^\s,;]+) (?:from |\d)'
- at: session
  match: ' (?:(?:opened|closed) for|\w{1,10} of) user (?<user>[^\s(]+)(?:\(uid=\d+\))?(?: by (?<user2>[^\s(]+)\()?'
- at: slice
  match: '(?<=user slice) of (?<user>[a-z][\w.-]*\w)(?=\.?$)'
- at: sudo
  match: '(?:\[\d+\])?: +(?<user>[^\s:]+) : '
- at: su
  match: '(?:\[\d+\])?: (?:\(to (?<user>[^\s)]+)\) (?<user2>\S+) on|(?:successful|failed) su for (?<user3>\S+) by (?<user4>\S+))'
- at: su
  match: ' \S{1,64}'' failed for (?<user>\S+) on '
- at: cron crond crontab
  match: '\[\d+\]: \((?<user>[^\s)]+)\) [a-z]'
- at: uid euid
  match: '=\d+\((?<user>[^\s)]+)\)'
- at: linux darwin
  match: '(?<=(?:^|["''])\w+) (?!version|kernel)(?<host>\S+) \d+\.\d+\.\d'
- at: hostname name
  match: '(?<=host ?name)(?: set| changed)? (?:from [''"](?<host>[\w.-]+)[''"] )?to [<''"](?<host2>[\w.-]+)[>''"]'
- at: hostname
  match: '(?<=resolve hostname) (?<likely_host>[\w.-]+):'
- at: host
  match: '(?<=connect to host) (?<likely_host>[\w.-]+) port '
- at: failure exceeded
  match: '(?<=authentication failure|attempts exceeded) for (?:(?:invalid|illegal) user )?(?<user>\S+) from (?<host>\S+)'
- at: closed reset disconnected
  match: ' (?:by|from) (?:user )?(?<likely_user>[a-z]\S{1,64}) [\da-f.:]+ port '
- at: allowed
  match: '(?<=user (?<user>\S{1,64}) (?:from (?<host>\S{1,200}) )?not allowed) because '
- at: starting
  match: ' session: [^\r\n]{1,80}? for (?<user>\S+) from '
- at: login
  match: ' (?:on \S+ by|\d+ from \S+ for) (?<likely_user>[^\s,]+)'
- at: password
  match: ' changed for (?<user>\S+)'
- at: new
  match: ' (?:user|group): name=(?<user>[^\s,]+)'
- at: add delete
  match: ' ''(?<user>[^''\s]+)'' (?:to|from) (?:shadow )?group '
- at: gid groups
  match: '=(?:\d{4,10}\((?<user>[^\s)]+)\)|\d+\([^\s)]+\))(?:,\d{4,10}\((?<user2>[^\s)]+)\)|,\d+\([^\s)]+\))?(?:,\d{4,10}\((?<user3>[^\s)]+)\))?(?:,\d{4,10}\((?<user4>[^\s)]+)\))?'
- at: uid gid userid groupid
  match: '(?:[ :] {0,9}|=[\w.-]{1,40}\()(?<user>\d{4,10})\b'
- at: groups
  match: '=(?<user>\d{1,10})\([^\s)]+\)(?:,(?<user2>\d{1,10})\([^\s)]+\))?(?:,(?<user3>\d{1,10})\([^\s)]+\))?(?:,(?<user4>\d{1,10})\()?'
- at: user
  match: '(?:(?<=/run/user)/|@|-(?=\d+\.slice)|(?<=by user) )(?<user>\d{4,10})\b'
- at: by
  match: '(?<=cancelled by) (?<user>\d{4,10})\b'
- at: gpu mig volume uuid partuuid filesystem
  match: '(?:-|\\?\{|/|\\x2d| )(?<id>[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})'
- at: groupid
  match: '=(?<user>[^\s(]+)\(\d{4,10}\)'
- at: responding
  match: '(?<=(?:nodes?|server) (?<likely_host>[a-z][\w.,\[\]-]{1,400}) (?:not|now) responding)'
- at: relay
  match: '=(?<likely_host>[a-z][\w.-]+)\['
- at: pool peer
  match: '(?<=^\w+)[ \t]+(?<likely_host>[a-z][\w.-]+)(?= +(?:iburst|prefer|m(?:in|ax)\w+)\b)'
- at: domain
  match: '(?<=^\[domain)/(?<domain>[\w.-]+)\]'
- at: tcp udp network syslog
  match: '\( ?"(?<likely_host>[a-z][\w.-]+)"(?= ?\)| (?:port|transport)\()'
- at: omrelp omfwd
  match: '(?:(?<=:\w+):|"[^)]{0,200}?\btarget=")(?<host>[a-z][\w.-]+)'
- at: git
  match: '@(?<host>[\w.-]+):(?<maybe_organization>[\w-]+)/'
- at: pbkdf2
  match: '(?<=grub\.pbkdf2)\.sha512\.\d+\.(?<secret>[0-9a-f.]{32,})'
- at: arn
  match: ':aws[\w-]*:[\w-]+:[\w-]*:(?<id>\d{12}):'
- at: name
  match: '(?<=(?:port|node|fabric)_name) += "(?<id>0x[0-9a-f]{16})"'
- at: mlx4 mlx5 hfi1 hca
  match: '(?<=(?:"|description: *)(?<likely_host>[a-z][\w.-]{1,63}) \w+)[_-]\d'
- at: search domain
  match: '(?<=^(?:search|domain))[ \t]+(?=\S+\.\w)(?<domain>[\w.-]+)(?:[ \t]+(?<domain2>[\w.-]+))?(?:[ \t]+(?<domain3>[\w.-]+))?(?:[ \t]+(?<domain4>[\w.-]+))?[ \t]*$'
- at: sosreport scc nts
  match: '[-_](?<host>[a-z][\w-]{1,62}?)(?=-\d{4}-\d\d-\d\d-[a-z]{7}|(?:\.\w+)?-\d{14}|_\d{6}_\d{4})'
- at: dhcpack dhcpoffer dhcprequest dhcpdiscover
  match: '[^\r\n]{1,80}?(?::[0-9a-f]{2}){5} \(?(?<host>(?!via\b)[a-z][\w.-]*)(?=\)|$)'
- at: lookup
  match: ' (?<host>[a-z][\w.-]*)(?= on [\d[]|: no such host)'
- at: uuid
  match: '(?<=^\tuuid): (?<id>[0-9a-f-]{36})$'
- at: pts
  match: '(?<=^(?<user>[a-z][\w.-]{0,32}) +pts)/\d+ +(?:(?<maybe_host>[a-z][\w.-]+)(?= +(?:\w{3} \w{3} |\d\d:\d\d))|\d)'
- at: allowusers denyusers allowgroups denygroups
  match: '(?<=^\w+)[ \t]+(?<user>[\w.-]+)(?: (?<user2>[\w.-]+))?(?: (?<user3>[\w.-]+))?(?: (?<user4>[\w.-]+))?(?: (?<user5>[\w.-]+))?'
- at: added
  match: '(?<=permanently added) ''\[?(?<host>[\w.,-]+)'
- at: ssh ecdsa
  match: '(?<=^\[?(?<host>[a-z][\w.,-]{1,400})(?:\]:\d+)? \w+)-[\w-]+ AAAA'
- at: ssh ecdsa
  match: '-[\w-]+ AAAA[\w+/]{20,2000}=* (?<user>[\w.-]+)(?:@(?<host>[\w.-]+))?$'
- at: rw ro
  match: '(?<=^/\S{1,200}[ \t](?:[^\r\n]{0,300}[ \t])?(?<host>[a-z][\w.-]{1,200})\(r[ow])[,)]'
- at: realm adcli
  match: ' (?:join|leave)(?: [^\r\n|;]{0,100}?)? -(?-i:U) ?(?<user>[\w.-]+)'
- at: iqn
  match: '\.\d{4}-\d\d\.[\w.-]+:(?<id>[\w:-]{6,100})'
- at: iqn
  match: '\.\d{4}-\d\d\.(?:[a-z]{2}\.(?:ac|co|com|edu|gov|net|org)|[a-z]+)\.(?:microsoft|redhat|suse|debian|ubuntu|vmware|netapp|(?:open|linux)-iscsi|(?<likely_organization>[\w-]+))[\w.-]*(?::(?<maybe_host>[a-z][\w-]+))?'
- at: sha256
  match: '(?<=(?:rsa|dsa|25519|key|is) sha256):(?<id>[\w+/]{43})\b'

# /etc/passwd, for accounts from id 1000 on, and /etc/group
- at: x
  match: '(?<=^(?<user>[\w.-]{1,32}):x):(?!6553)(?<user2>\d{4,10}):(?<user3>\d+):(?<maybe_person>[^:,]*)'
- at: x
  match: '(?<=^(?<maybe_user>[\w.-]{1,32}):x):(?!6553)\d{4,10}:[\w.,-]*$'
- at: x
  match: '(?<=^[\w.-]{1,32}:x):\d+:(?<maybe_user>[a-z][\w.,-]*)$'
