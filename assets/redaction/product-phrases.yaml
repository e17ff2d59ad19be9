# Names in the messages of cluster products and of Windows. See phrases.yaml for the form.

# Slurm, Pacemaker, Nomad and Ansible
- at: online offline standby masters slaves promoted unpromoted started stopped
  match: ': \[ (?<maybe_host>[\w. -]{1,2000}) \]'
- at: eventmemberjoin eventmemberleave eventmemberfailed eventmemberupdate eventmemberreap
  match: ': (?<host>[a-z][\w.-]*)'
- at: ok changed skipping fatal failed unreachable
  match: '(?<=(?:^|\| +)\w+): \[(?<host>[a-z][\w.-]*)(?: -> (?<host2>[\w.-]+))?\]'
- at: ok
  match: '(?<=(?:^|\| +)(?<host>[a-z][\w.-]{0,200}) +: ok)=\d+ +changed='
- at: u
  match: '(?<=p=\d+ u)=(?<user>[^\s|]+)'
- at: node nodeid
  match: '(?: id)?[ :="]{1,12}(?<id>\d{8,10})(?![\w-]|\.\d)'
- at: node
  match: '(?<=^node) \d{1,10}: (?<host>[\w.-]+)(?=$| \\)'
- at: memb lost
  match: ': [\w.-]+ (?<id>\d{8,10})$'
- at: allocnode
  match: ':sid=(?<host>[\w.-]+):'
- at: slurmctld
  match: '(?:\(\w+\) at (?<host>[\w.-]+) is | version \S+ started on cluster (?<cluster>[\w-]+))'
- at: state unclean
  match: '(?<=node (?<likely_host>[a-z][\w.-]{2,63}) (?:state|is unclean))(?: is now | set to |$|:)'
- at: stonith
  match: '(?<=scheduling node (?<host>\S{1,200}) for stonith)'
- at: terminated
  match: '(?<=peer (?<host>\S{1,200}) was (?:not )?terminated) \(\w+\) by (?<likely_host2>[a-z][\w.-]*)'
- at: fencing
  match: ' \(\w+\) (?:of|targeting) node (?<host>[\w.-]+)'
- at: via
  match: '(?<=by (?<user>\S{1,64}) via) (?:cibadmin|crm\w*|pacemaker-\w+) on (?<host>[\w.-]+)'
- at: move migrate recover
  match: ' +\S+ +\( *(?:(?:un)?promoted |master |slave )?(?<likely_host>[a-z][\w.-]+) -> (?<likely_host2>[a-z][\w.-]+) *\)'
- at: setting
  match: ' [\w#.:-]{1,200}\[(?<likely_host>[a-z][\w.-]+)\](?: in \w+)?: '
- at: node
  match: ' \{\s{1,80}(?:\w+: \S+\s{1,80}){0,9}?name: (?<host>[\w.-]+)'
- at: pcs crm
  match: ' (?:host auth|cluster auth|(?:node|cluster) (?:(?:un)?standby|fence|online)|stonith fence|cluster setup(?: --name)? (?<likely_cluster>\w[\w-]*)) (?<maybe_host>[a-z][\w. -]{1,400}?)(?= -|$| \w+=)'
- at: reboot fence unfence
  match: '(?<=stonith_admin --\w+)[ =](?<likely_host>[a-z][\w.-]+)'
- at: drbd
  match: ' [\w/-]{1,80}(?: drbd\d+)? (?<maybe_host>[a-z][\w.-]+): (?:conn|pdsk|peer|connection|handshake)\b'
- at: address
  match: '(?<=\bon (?<host>[\w.-]{1,200}) \{[^{}]{0,300}address)\s'
- at: resourcegroup site
  match: '(?<=resourcegroup|hana_\w{3}_site)(?:" value)?="?(?<organization>[\w.-]+)'
- at: instancename
  match: '(?:" value)?="?\w{3}_[a-z]+\d\d_(?<host>[\w-]+)'
- at: eligible ineligible
  match: '(?<=^[0-9a-f-]{8,36} {2,80}(?:\S{1,80} {2,80}){1,2}(?<host>\S{1,200}) {2,80}\S{1,80} {2,80}(?:true|false) {2,80}\w+)'
- at: unique
  match: '\.consul\.name"? *[:=] "?(?<host>[\w.-]+)'
- at: valid
  match: '(?<=certificate is valid) for (?<maybe_host>[\w.*, -]{1,2000}?), not (?<maybe_host2>[\w.-]+)'
- at: image
  match: '"? ?[=:] ?"?(?<likely_host>[a-z][\w.-]+):\d{2,5}/'
- at: establish
  match: '(?<=<(?<host>[\w.-]{1,200})> establish) '
- at: success changed failed unreachable
  match: '(?<=(?:^|\| +)(?<likely_host>[a-z][\w.-]{1,200}) \| \w+)!? (?:=>|\| rc=)'
- at: srun
  match: ': error: (?<host>[a-z][\w.,\[\]-]{1,400}): tasks? \d'
- at: sbatch srun salloc
  match: '(?: [^\r\n|;]{0,200}?)? -(?-i:[wx]) (?<maybe_host>[a-z][\w.,\[\]-]{1,400})'
- at: targeting
  match: ' (?<likely_host>[a-z][\w.-]{2,200})(?= (?:using|by|on|for)\b)(?: (?:by|on) (?<likely_host2>[a-z][\w.-]{2,200})(?= for))?'
- at: operation
  match: ' for \S{1,100} on (?<likely_host>[a-z][\w.-]{2,200})(?=:| \||$)'
- at: started promoted unpromoted master slave failed
  match: '(?<=\):\s{1,20}\w+) (?<maybe_host>[a-z][\w.-]{2,200})(?=$| \()'
- at: name
  match: '(?<=^name) += "(?<maybe_host>[a-z][\w.-]{2,62})"'
- at: pcmk
  match: '_host_(?:map|list)(?:" value)?="?(?<host>[^"\r\n]{1,2000}?)(?="|$| \w+=)'
- at: encrypt
  match: '(?<=-encrypt)[ =](?<key>[\w+/]{20,}=*)'

- at: dc
  match: '(?<=peer on the dc) \((?<host>[\w.-]+)\)'
- at: start stop promote demote restart
  capitalised: true
  match: ' {1,20}\S{1,100} {1,60}\( {1,60}(?:(?:un)?promoted |master |slave )?(?<likely_host>[a-z][\w.-]{2,200}) \)'
- at: fence
  match: ' \((?:reboot|off|on)\) (?<host>[\w.-]+) ['']'
- at: slot
  match: '(?<=to node slot) (?<host>[\w.-]+)'
- at: inf
  match: '(?<=^location .{1,200} -?inf): (?<likely_host>[a-z][\w.-]{2,200})$'
- at: prefers avoids
  match: '(?<=location \S{1,100} \w+) (?<likely_host>[a-z][\w.-]{2,200})'
- at: move ban migrate
  match: '(?<=(?:pcs|crm) resource \w+) \S{1,100} (?<likely_host>[a-z][\w.-]{2,200})(?=\s|$)'
- at: ipmilan ilo ilo4 ilo5 idrac redfish soap rest
  match: '(?<=fence_\w+)(?: [^\r\n|;]{0,200}?)? -(?-i:a) (?<host>[\w.-]+)'
- at: suspect marking
  match: '(?<=memberlist: \w+) (?<host>[\w.-]+) (?:has|as) failed'
- at: join
  match: '(?<=(?:consul|nomad server) join) (?<likely_host>[a-z][\w.-]{2,200})'
- at: region
  match: '(?<=^ {0,8}(?:authoritative_)?region) {1,30}= "(?!global")(?<cluster>[\w-]+)"'
- at: assoc
  match: ' \d+ ?\((?<user>[\w.-]+)/(?:(?<user2>[\w.-]+)|\(null\))/'
- at: read
  match: '(?<=clustername=\S{1,80} but read) "(?<cluster>[\w-]+)"'
- at: msg
  match: '(?<=email msg) to (?<user>[\w.-]+):'
- at: user
  match: ' ''[^''\s]{0,80}''@''(?<host>[a-z][\w.-]+)['']'
- at: member lost
  match: '(?<=^\d{1,10} (?<likely_host>[a-z][\w.-]{1,200}) \w+)$'
- at: s r
  match: '(?= {1,4}\d+\.\d)(?<=^ {0,9}\d+ (?<likely_user>[a-z_][\w.-]{0,31})\+? {1,9}(?:-?\d+|rt) {1,4}-?\d+(?: {1,9}[\d.]{1,12}[mgt]?){3} \w)'

# Parallel shells, storage and licence servers
- at: returns
  match: '(?<=^-{3,60} (?<host>[\w.-]{1,200}) returns) -?\d+ -{3}'
- at: pdsh pdcp
  match: '@(?<host>[\w.-]+): (?:(?<maybe_host2>[a-z][\w.-]+): )?'
- at: clush
  match: ': (?<host>[a-z][\w.,\[\]-]{1,400})(?: \(\d+\))?: (?:exited|command timeout)'
- at: connecting connected connection
  match: ' to [\d.:a-f]{7,45} (?<host>[\w.-]+) <c\d+[np]\d+>'
- at: service
  match: '(?<=\s(?<host>[\w.-]{1,63}) \(ipv[46]:\S{1,60}\) (?:connect|closed connection) to service) (?<share>\w[\w.-]+)'
- at: license licence
  match: '(?:_file|_server)?"? ?[=:] ?"?(?<host>(?:\d{0,5}@[\w.-]{1,200}[:;,]?){1,5})'
- at: server
  match: '(?<=^(?-i:SERVER)) \S+ (?<id>[\da-f]{8,12})(?= \d+$|$)'

# Windows
- at: client
  match: '(?<=\[client): (?<host>[a-z][\w.-]+)\]'
- at: listener
  match: ' ''(?<likely_host>[a-z][\w.-]+)['']'
- at: name
  match: '(?:(?<=network name) <(?<likely_host>[\w.-]+)>|(?<=''(?<likely_host2>[\w.-]{1,80})'' of type ''network name))'
- at: known
  match: '(?<=no such host is known)\.? \((?<host>[\w.-]+):\d+\)'
- at: online offline
  match: '(?<=^(?:\S{0,80}> ?)?node \w+) (?<maybe_host>[a-z][\w.,-]{2,200})(?= /|$)'
- at: nodes
  match: '(?<=ccp_nodes)=\d+ (?<maybe_host>[\w. -]{1,2000})$'
- at: samlogon
  match: ': [\w ]{1,40} logon of \S{1,200} from (?:\\\\)?(?<host>[\w.-]+)(?: \(via (?<host2>[\w.-]+)\))?'
- at: logon session misc critical mailslot domain changelog
  match: '(?<=\d:\d\d \[\w+)\] (?:\[\d+\] )?(?<domain>(?-i:[A-Z][A-Z\d-]{1,14})): (?=(?-i:Nl|Sam|Ds|Netr|Ping))'
- at: resource
  match: '(?<=network name resource) ''(?<likely_host>[\w.-]+)'''
- at: resolution
  match: ' for the name (?<host>[\w.-]+) timed'
- at: machine
  match: ' have been changed from (?<host>[\w.-]+) to (?<host2>[\w.-]+)'
- at: ps
  match: '(?<=^\[(?<host>[\w.-]{1,200})\]: ps) '
- at: hpcnode
  match: ' -name "?(?<likely_host>[a-z][\w.,-]+)'
- at: established listening wait
  match: '(?<=tcp {2,9}\S{1,80} {2,40}(?<likely_host>[a-z][\w.-]{1,200}):[\w-]{1,30} {2,40}\w+)'
- at: replica
  match: ' ''(?<host>[\w.-]+)[''\\]'
- at: servers
  match: '(?<=terminal server client\\servers)\\(?<host>[\w.-]+)'
- at: productid id
  match: '(?<=product ?id)\W{1,30}(?:REG_SZ +)?(?<id>\d{5}-\w{3,5}-\d{5,7}-\w{5})\b'
- at: accountname
  match: '=(?<host>[a-z\d]{3,24})(?=;(?:accountkey|endpointsuffix|sharedaccess))'
- at: host termsrv mssqlsvc cifs restrictedkrbhost wsman
  match: '(?<=(?:^|[^\\/.\w-])\w+)/(?<maybe_host>[a-z][\w.-]{1,200})(?![\w/])'

# Pacemaker's changes to its configuration: `nvpair[@id='pdu-passwd']:  @value=x`
- at: value
  match: '=(?:(?<=(?:pass\w{0,6}|pwd|secret|community|key|token)''\]: {1,2}@value=)(?<secret>.+?)(?=, @|$)|(?<=(?:user|username|login)''\]: {1,2}@value=)(?<user>[^\s,]+)|(?<=(?:host|hostname|hostlist|_list|ipaddr|server|node|plug)''\]: {1,2}@value=)(?<host>.+?)(?=, @|$))'
