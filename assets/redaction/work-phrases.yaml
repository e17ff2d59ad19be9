# The names of jobs, projects, databases and shares in messages and command lines. See phrases.yaml
# for the form.

# SQL Server and MariaDB
- at: database
  match: '(?: name)?,? (?:N?''(?<database>[^''\r\n]{1,128})''|\\?"(?<database2>[^"\\\r\n]{1,128})\\?"|\[(?<database3>[^\]\r\n]{1,128})\]|`(?<database4>[^`\r\n]{1,128})`)'
- at: database
  match: '(?:: | )(?<database>[\w-]{1,128})(?=, creation date| \(database id |\. no user action|\s(?:to|from) (?:disk|url) ?=)'
- at: use
  match: ' \[(?<database>[^\]\r\n]{1,128})\](?=;|\s*$)'
- at: dbo
  match: '(?<=[\s''"(]\[?(?<database>[a-z]\w{1,127})\]?\.\[?dbo)\]?\.'
- at: checkdb
  match: ' ?\(N?''?(?<database>[\w-]{1,128})''?[),]'
- at: group
  match: '(?<=availability group)(?: with name)? [''"<[](?<database>[\w. -]{1,128})[''">\]]'
- at: mdf ldf ndf
  match: '(?<=\\(?!mastlog|templog|tempdb|model|msdb)(?<likely_database>[a-z][\w-]{1,127}?)(?:_log|_data)?\d?(?<!_log\d?|_data\d?)\.\w+)'

- at: sqlcmd osql psql
  match: '(?: [^\r\n|;]{0,200}?)? -(?-i:d) ?(?<database>\w[\w-]{1,127})'
- at: mysql mariadb pymysql postgres postgresql mongodb
  match: '://[^\s/]{1,300}/(?<database>\w[\w-]{1,127})'
- at: role
  match: '(?<=clustered role) ''(?<database>[^''\r\n]{1,128})['']'

# Windows services, as the Service Control Manager tells of them
- at: service
  match: '(?<=(?:^|[\s">,])(?-i:The (?<service>[A-Za-z][^\r\n"<>,]{2,80}?) service)) (?:entered the|terminated (?:unexpectedly|with)|failed to start due|hung on starting|was successfully sent)'
- at: service
  capitalised: true
  match: '(?<=(?:^|[>"])Service) (?<service>[A-Za-z][^\r\n"<>,]{2,80}?) (?:is now |was installed, running|did not (?:start|report|answer)|ended unexpectedly|stopped with)'

# Shares
- at: share smbshare
  match: '(?<=net share|-smbshare)(?: -name)? ["'']?(?<share>\w[\w.-]{1,79})'
- at: share
  match: ' ''(?<share>\w[\w. -]{1,79})\$?['']'

# Slurm
- at: name
  match: '(?<=(?:groupid=\S{1,80}|job_id=\S{1,40}(?: \(\S{1,20}\))?) name)=(?<job>[^\r\n]{1,128}?)(?= jobstate=| (?:began|ended|failed|reached|queued)\b|$)'
- at: jobname
  match: '(?<=^jobid=\d+ (?:\w+=\S+ ){0,3}jobname)=(?<job>[^=\r\n]{1,128})$'
- at: sbatch srun salloc
  match: '(?: [^\r\n|;]{0,200}?)? -(?-i:J) ?(?:"(?<job>[^"\r\n]{1,128})"|(?<job2>[^\s"'']{1,128}))'
- at: sbatch srun salloc sacct squeue sshare
  match: '(?: [^\r\n|;]{0,200}?)? -(?-i:A) ?(?<user>[\w.,-]{1,200})'
- at: reservation wckey project
  cue: true
  match: ' (?:[''"](?<project>[\w.*-]{1,80})[''"]|(?<maybe_project>[a-z][\w-]{2,79})(?![\w=(/-]|\.\w))'
- at: sacctmgr
  match: '(?: -\w+){0,3} (?:add|create|delete|modify) (?:account|user) (?:name=)?(?!where|set)(?<user>[\w.,-]{1,200})(?![\w=])'

- at: comment admincomment
  capitalised: true
  match: '(?<=^ {3}\w+)=(?<job>[^=\r\n]{1,128}?) *$'
- at: command
  capitalised: true
  match: '(?<=^ {3}\w+)=/(?!usr/|bin/)(?:[^\s/]{1,128}/){1,20}(?<job>[^\s/]{1,128})'

# HPC Pack
- at: template
  match: '(?<=job template)(?: named?)? [''"](?<job>[^''"\r\n]{1,128})[''"]'
- at: job jobtemplate task
  match: '(?<=<\w+)(?: [^<>]{0,2000}?)? name="(?<job>[^"<>\r\n]{1,128})"'
- at: hpcnode
  match: '(?: [^\r\n|;]{0,200}?)? -templatename "(?<job>[^"\r\n]{1,128})"'
- at: hpcjob hpcjobtemplate hpctask
  match: '(?: [^\r\n|;]{0,200}?)? -(?:name|templatename) (?:["''](?<job>[^"''\r\n]{1,128})["'']|(?<job2>[\w.-]{1,128}))'
- at: name template
  capitalised: true
  match: '(?<=^(?:job )?id {1,40}: \d+\r?\n(?:[^\r\n]{1,200}\r?\n){0,8}\w+) {1,40}: (?<job>[^\r\n]{1,128}?) *$'

# Nomad, whose jobs have a name for an id
- at: job
  match: '(?:(?:_id|(?<= job))=(?<job>[a-z][\w./-]{1,127})|(?:(?<=^job)|(?<=[a-z]:? job)) \\?"(?<job2>[a-z][\w./-]{1,127})\\?")'
- at: jobid
  match: '": ?"(?<job>[a-z][\w./-]{1,127})"'
- at: id name
  match: '(?: {1,30}= (?<job>[a-z][\w./\[\]-]{1,127})(?=\r?\n(?:name .*\r?\n)?(?:submit date|node id) )|(?<=^job id) {1,30}= (?<job2>[a-z][\w./-]{1,127}))'
- at: task
  match: '(?:_group)?=(?<=alloc_id=[\w-]{1,40} \w+=)(?<job>[a-z][\w.-]{1,127})'
- at: task group
  match: ' "(?<=^ {0,8}\w+ "|task group ")(?<job>[a-z][\w.-]{1,127})"(?= \{| is | \(|:)'
- at: namespace
  match: '(?:=| {1,30}= "?|": ?")(?<project>(?-i:[a-z][a-z\d_-]{1,63}))(?![\w:/\\.])'
- at: image
  match: '(?:_ref|_name)?"? ?[=:] ?"?[\w-]+(?:\.[\w-]+)+(?<!docker\.io|quay\.io|k8s\.io|gcr\.io|microsoft\.com)(?::\d+)?/(?<likely_project>[\w.-]+)(?:/(?<likely_job>[\w.-]+))?'

# The rows of squeue, `squeue -l` and sacct in their default layouts, which may have no titles
- at: &job-states >-
    running pending completed completing configuring cancelled failed timeout suspended preempted
    requeued deadline completi cancelle node boot out r pd cg cd cf ca to nf oom s f
  match: '\w{0,9} {1,20}(?=[\d:-]+:\d\d +(?:\S+ +)?\d+(?: +(?<host>[^\s(]+)| +\(.*)? *$)(?<=^ {0,30}\d\S{0,40} {1,80}\S+ {1,80}(?<job>\S.{0,100}?) {1,80}(?<user>\S+) {1,80}(?-i:[A-Z_]+) +)'
- at: *job-states
  match: '\w{0,9}\+?(?= {1,20}\d+:\d+ *$)(?<=^ {0,30}\d\S{0,40} {1,80}(?<job>[^\s+].{0,100}?(?<![\s+]))\+? {1,80}\S+ {1,80}(?<user>[^\s+]+)\+? {1,80}\d+ {1,80}(?-i:[A-Z_]+)\+?)'
- at: *job-states
  match: '\w{0,9}(?=(?: by \d+)?\|\d+:\d+\|?$)(?<=^\d[^|]{0,40}\|(?<job>[^|]*)\|[^|]*\|(?<user>[^|]*)\|\d+\|(?-i:[A-Z_]+))'
