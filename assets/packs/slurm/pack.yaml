schema: 1
id: slurm
title: Slurm and MUNGE
version: 1.1.0
runsOn: linux
applies:
  - format:slurm* OR format:munged OR format:scontrol
  - source:slurm* OR source:munged
  - source:sinfo OR source:squeue OR source:sacct* OR source:scontrol

fields:
  job:
    - '\bJobId=(\d+)\b'
    # slurmstepd starts its lines with `[41.batch]` or `[41.0]`. The kernel's `[41.000123]` is a time.
    - '\[(\d+)\.(?:batch|extern|interactive|\d\d?)\] '
  node: '\bNode(?:Name|List)=([\w.-]+)(?![\w.,\[-])'

logs:
  slurmctld:
    find: source:slurmctld
    collect: The controller's slurmctld log (SlurmctldLogFile, or journalctl -u slurmctld).
  slurmd:
    find: source:slurmd
    collect: The compute node's slurmd log (SlurmdLogFile, or journalctl -u slurmd).
  slurmdbd:
    find: source:slurmdbd
    collect: The accounting daemon's log (LogFile in slurmdbd.conf, or journalctl -u slurmdbd).

collect:
  title: Slurm
  items:
    - what: An sos report of the controller and of a failing node
      how: sos report
    - what: The logs of slurmctld, slurmd, slurmdbd and munged
      how: /var/log/slurm /var/log/munge
    - what: The configuration in force
      how: scontrol show config
    - what: Why nodes are down or drained
      how: sinfo -R
