# See phrases.yaml for the form.

# Secrets on command lines and in headers. Netlogon's debug log dumps keys in hex, and then as text.
- at: key sessionkey seed iv password credential challenge clientchallenge serverchallenge authenticator
  match: '(?: [\w +]{1,20}?)? ?[:=] (?<secret>[0-9a-f]{8}(?: [0-9a-f]{8}){1,7}(?: .*\S)?)(?= *$)'
- at: com2sec com2sec6
  match: '(?<=^\w+)[ \t]+\S+[ \t]+\S+[ \t]+(?<secret>\S+)'
# qstat -f breaks a job's environment at any letter, so no name or value in it can be told for sure.
- at: variable
  match: '_List = (?<secret>[^\r\n]+(?:\r?\n(?:\t| {8})[^\r\n]+)+)'
# In a sentence, a password is any word but one of `verdicts` in vocabulary.yaml, and a PIN any number.
- at: password passphrase passcode passwd pwd pw secret
  match: '(?: (?:for|of|on) (?:the )?\S{1,64})?(?: (?:is|was)(?: now| still| just| simply)?:?|(?: (?:is|was|has been))? (?:set|reset|changed) to|(?<=(?:^| )(?:password|passphrase|passcode|pw|secret)):) ["''`]?(?<likely_secret>[^\s"''`,;]{1,64}?)(?=["''`]|[.,;)]?(?:\s*$| (?:and|but|for|until|since|on|in|with|from|if|now|then|as|when|was|work\w*|\w+(?=[=:]))\b)|[.,;)] )'
- at: token
  match: '(?<!(?:next|page|continuation|cancellation)_token)=["'']?(?<secret>[a-z][^\s"'',;&()<]{0,200})(?![^\s"'',;&)<])'
- at: token
  match: '(?<!(?:next|page|continuation|cancellation|elevated|linked|unexpected|invalid|unknown)[_ ]?token)["'']?(?:: ?| = )["'']?(?<likely_secret>[a-z]{2,64})(?=["'']|[.,;)]?(?:\s*$| (?:and|but|for|on|in|with|from|as|when|was|work\w*|\w+(?=[=:]))\b)|[.,;)] )'
- at: credentials creds
  match: '(?: are| is|:)? (?<user>[a-z][\w.-]{1,31}) ?[:/] ?(?<secret>[^\s"'',;/]{3,64}?)(?=[.,;)]?(?:\s*$| (?:and|but|for|on|still|works?)\b))'
- at: pin otp passcode
  match: '(?: (?:code|number))?(?:(?: (?:for|of) (?:the )?\S{1,64})? (?:is|was) |["'']? ?[=:] ?["'']?|(?<=(?-i:PIN)) )(?<secret>\d{4,8})(?![\w.]\w)'
- at: createuser
  match: ' (?<user>\S+) (?:md5|sha[\d-]*) "?(?<secret>[^\s"]+)"?(?: [ad]es[\d-]* "?(?<secret2>[^\s"]+))?'
- at: suseconnect
  match: '(?: [^\r\n|;]{0,200}?)? -r ?(?<secret>[^\s"'']+)'
- at: bearer basic negotiate ntlm
  match: ' (?<token>(?=[\w.~+/-]*(?:\d|=|[a-z]{20}))[\w.~+/-]{12,}=*)(?<!\.\w{2,4})(?![\w.~+/-])'
- at: authorization
  match: '["'']?[:=] ?["'']?(?:bearer|basic|token|negotiate|ntlm|sharedkey|digest) (?<secret>[^\s"''<,]{4,})'
- at: mysql mysqldump mysqladmin mariadb
  match: '(?: [^\r\n|;]{0,200}?)? -(?-i:p)(?:''(?<secret>[^'']+)''|"(?<secret2>[^"]+)"|(?<secret3>[^\s"'']+))'
- at: mysql mysqldump mysqladmin mariadb psql sqlcmd osql bcp ipmitool psexec ipmilan
  match: '(?:\.exe)?(?: [^\r\n|;]{0,200}?)? -(?:u|(?<=ipmilan.*)l) ?(?<user>[a-z][^\s"'']*)'
- at: ipmitool sqlcmd osql bcp
  match: '(?:\.exe)?(?: [^\r\n|;]{0,200}?)? -(?-i:P) ?(?:''(?<secret>[^'']+)''|"(?<secret2>[^"]+)"|(?<secret3>[^\s"'']+))'
- at: ipmitool sqlcmd osql bcp
  match: '(?:\.exe)?(?: [^\r\n|;]{0,200}?)? -(?-i:[HS]) ?(?<host>[^\s"'']+)'
- at: mysql mysqldump mysqladmin mariadb psql
  match: '(?: [^\r\n|;]{0,200}?)? -(?-i:h) ?(?<host>[^\s"'']+)'
- at: sshpass psexec ipmilan ilo ilo4 ilo5 idrac drac5 racadm pcs login hdbsql
  match: '(?<=sshpass|hdbsql|psexec|fence_\w+|racadm|pcs|(?:az|docker|podman|oc) login)(?:\.exe)?(?: [^\r\n|;]{0,200}?)? -(?-i:p) ?(?:''(?<secret>[^'']+)''|"(?<secret2>[^"]+)"|(?<secret3>[^\s"'']+))'
- at: ldapsearch ldapmodify ldapadd ldapwhoami
  match: '(?: [^\r\n|;]{0,300}?)? -(?-i:w) ?(?:''(?<secret>[^'']+)''|"(?<secret2>[^"]+)"|(?<secret3>[^\s"'']+))'
- at: curl smbclient
  match: '(?:\.exe)?(?: [^\r\n|;]{0,300}?)? (?:-u ?|--user[ =])["'']?(?<user>[^\s:%"'']+)[:%](?<secret>[^\s"'']+)'
- at: net
  match: '(?:\.exe)? use (?:\w: |\* )?\\\\\S+ (?:/\S+ ){0,3}(?:(?<secret>[^\s/*"][^\s"]*)|"(?<secret2>[^"\r\n]+)")'
- at: net
  match: '(?:\.exe)? user (?<user>[^\s/]+) (?:(?<secret>[^\s/*"][^\s"]*)|"(?<secret2>[^"\r\n]+)")(?= /|"|\s*$)'
- at: schtasks cmdkey
  match: '(?:\.exe)?(?: [^\r\n|;]{0,400}?)? /(?:rp|p)[ :]"?(?<secret>[^\s"]+)'
- at: schtasks
  match: '(?:\.exe)?(?: [^\r\n|;]{0,400}?)? /r?u "?(?<user>[^\s"]+)(?=["\s]|$)(?<!"nt)'
- at: powershell pwsh
  match: '(?:\.exe"?)?(?: [^\r\n|;]{0,200}?)? -e(?:c|nc?\w{0,11})? "?(?<secret>[a-z\d+/]{16,}=*)'
- at: securestring
  match: '(?<=convertto-securestring) (?:-\w+ ){0,3}(?:''(?<secret>[^'']+)''|\\?"(?<secret2>[^"]+?)\\?"|(?<secret3>[^\s$&\\"''-]\S*))'
- at: securestring kinit
  match: '(?<=(?:''(?<secret>[^''\r\n]{1,128})''|"(?<secret2>[^"\r\n]{1,128})"|echo (?<secret3>[^\s"'']{1,128})) ?\| ?(?:convertto-)?\w+)'
- at: networkcredential
  match: '(?:\]::new)? ?\(["''](?<user>[^"''\r\n]{1,80})["''], ?["''](?<secret>[^"''\r\n]{1,128})["'']'
- at: certutil signtool
  match: '(?:\.exe)?(?: [^\r\n|;]{0,200}?)? [-/]p (?:"(?<secret>[^"\r\n]+)"|(?<secret2>[^\s"]+))'
- at: reg
  match: '(?:\.exe)? add [^\r\n|;]{0,300}? /v "?\w{0,40}(?:password|pwd|secret|token)"? (?:/t \w+ )?/d (?:"(?<secret>[^"\r\n]+)"|(?<secret2>[^\s"]+))'
- at: ipk
  match: ' (?<secret>\w{5}(?:-\w{5}){4})\b'
- at: 7z 7za rar unrar
  match: '(?:\.exe)? [aextl](?: [^\r\n|;]{0,200}?)? -h?p(?:"(?<secret>[^"\r\n]+)"|(?<secret2>[^\s"]+))'
- at: zip unzip
  match: '(?: -\w{1,6}){0,4} -(?-i:P) ["'']?(?<secret>[^\s"'']+)'
- at: snmpwalk snmpget snmpset snmpbulkwalk
  match: '(?: [^\r\n|;]{0,200}?)? -(?-i:[cAX]) ?["'']?(?<secret>[^\s"'']+)["'']?(?:[^\r\n|;]{0,80}? -(?-i:[AX]) ?["'']?(?<secret2>[^\s"'']+)["'']?)?(?: (?<maybe_host>[a-z][\w.-]+))?'
- at: htpasswd
  match: ' -\w{0,4}b\w{0,4} \S+ (?<user>\S+) ["'']?(?<secret>[^\s"'']+)'
- at: redis
  match: '-cli(?: [^\r\n|;]{0,200}?)? -a ["'']?(?<secret>[^\s"'']+)'
- at: proxy
  match: '["'']? ?[=: ] ?["'']?(?<user>[\w.\\-]{1,64}):(?!//)(?<secret>[^\s"'']{1,128})@(?<host>[\w.-]+)'
- at: thin oci sqlplus
  match: '[: ](?<user>\w{1,64})/(?<secret>[^\s@]{1,128})@(?://)?(?<host>[\w.-]+)'
- at: cookie
  match: '["'']?: ?\[?["'']?(?<secret>[\w.-]{1,80}=[^\s"'';]{1,4000}(?:; [\w.-]{1,80}=[^\s"'';]{1,4000}){0,40})'
- at: hooks webhook
  match: '\.(?:slack\.com/services|office\.com/webhookb2)/(?<secret>[\w/@-]{16,})'
- at: unseal recovery
  match: ' key \d{1,2}: (?<secret>\S+)'
- at: identified
  match: ' (?:with \w+ )?by ''(?<secret>[^'']+)'''
- at: chpasswd
  match: '(?<=echo ["'']?(?<user>[\w.-]{1,32}):(?<secret>[^\s"'']{1,128})["'']? ?\| ?(?:sudo )?chpasswd)'
- at: stdin
  match: '(?<=echo ["'']?(?<secret>[^\s"'']{1,128})["'']? ?\| ?(?:sudo )?passwd --stdin)'
- at: password
  match: '(?:\(|(?<=with (?:encrypted )?password) )''(?<secret>[^''\r\n]+)'''
- at: password
  match: '(?<=user set password) \d+ ["'']?(?<secret>[^\s"'']+)'
- at: user username
  match: '=(?<user>[\w.-]{1,64})%(?![0-9a-f]{2})(?<secret>[^\s,"'']+)'
- at: login unseal
  match: '(?<=vault (?:operator )?\w+) (?<token>[^\s=-][^\s=]{15,}=*)(?!\S)'
- at: bindpw rootpw requirepass masterauth rocommunity rwcommunity
  match: '(?<=^[ \t]{0,20}\w+)[ \t]+(?<secret>[^\s"=:-]\S*)'

# PowerShell's listing of the environment
- at: password pass pwd secret token
  match: '(?<=^(?-i:[A-Z_]+_[A-Z]+)) {2,}(?<secret>[^\s=:]\S*) *$'
- at: computername
  match: '(?<=^(?-i:COMPUTERNAME)) {2,}(?<host>[\w-]+) *$'
- at: username
  match: '(?<=^(?-i:USERNAME)) {2,}(?<maybe_user>[\w.-]+) *$'
- at: userdomain userdnsdomain
  match: '(?<=^\w+) {2,}(?<domain>[\w.-]+) *$'
