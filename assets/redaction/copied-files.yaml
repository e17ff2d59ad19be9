# Which files a copy of the bundle takes by default, among those that no format knows. Each line is a
# regular expression for the path in the case. The first list that matches decides, and a file that
# matches none is left out. For jobs' output, settings and commands, its name or text must bear that out.

# The system's own folders, and those that a collector fills.
systemPlaces:
  - '(^|/)(etc|proc|sys|boot|var/(log|lib|run|crash)|sos_\w+)/'
  - '/sosreport-[^/]+/[^/]*$'
  - '/(run|lib)/(systemd|udev|cloud-init|modules|\w+\.d)/'
  - '/(pengine|winevt|System32|LogFiles|nomad-debug-[^/]+)/'

# Logs, wherever they lie: job.sh.e4411, cluster.log.2.
logs:
  - '\.(log|err|trc|trace|stderr|e\d+)([._-][^/]*)?$'

# A job's output, which may be a log or its results: slurm-7.out, job.sh.o4411.
jobOutput:
  - '\.(out|stdout|o\d+)([._-][^/]*)?$'

# What users work on, and what they work in.
work:
  - '/(home|users|scratch|projects?|lustre|gpfs)/'
  - '(^|[/._-])(inputs?|decks?|inlist|namelist|params?|parameters|mesh|geometry|results?)([\d._-][^/]*)?$'

# Settings, and command output as people and collectors save it.
settingsAndOutput:
  - '\.(conf|config|cf|cfg|ini|hcl|toml|properties|rules|reg|service|mount|txt)([.-][\d.]+)?$'
  - '/(conf|config|[\w-]+\.d)/[^/]+\.(json|xml|ya?ml)$'
  - '(^|[/._-])(hpc|cib|crm|nomad|slurm|events?|counters|hotfixes|services|status)[^/]*\.(csv|json|xml)$'

# As a command or a system's log is named, in lower case: timedatectl, ss-listening, last_-F, mcelog.2.
commands:
  - '(^|/)[a-z][a-z\d]*([_ -][\w +=,-]*)?(\.\d+)?$'

# In a file's text, outside its comments: what systems print, and a solver's deck or results lack.
signsOfSystems:
  - '\b(errors?:|failed|fails|failure:|fatal|cannot|could not|unable to|denied|refused|exception|traceback|segfault|segmentation fault|killed|cancelled|timed out|no such|not found|aborted)(?![\w=]| *=)'
  - '\b\d{1,3}(\.\d{1,3}){3}\b|\b([\da-f]{2}[:-]){5}[\da-f]{2}\b|\b[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\b'
  - '(?<![\w.])/(etc|var|proc|sys|dev|run)/|\\(windows|program ?files|programdata)\b|\bHKEY_|\.(dll|sys|inf|service)\b'
  - '\b(microsoft|linux|kernel|systemd|systemctl|journalctl|slurm\w*|pacemaker|corosync|nomad|hpc pack|bios|firmware|uptime|hostname|manufacturer|drivers?|adapter|ethernet|wlan|displayname|registry\w*)\b'
