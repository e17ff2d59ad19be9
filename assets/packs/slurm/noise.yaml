- find: '"Configured MailProg is invalid"'
  reason: No mail program is installed. Only job notifications by mail are affected.
  example:
    ctl01/slurmctld.log: |
      [2025-01-15T10:00:01.000] error: Configured MailProg is invalid

- find: >-
    ("Could not open" "state file" "No such file or directory") OR
    "Trying backup state save file" OR ("state file (" "No ") OR
    ("error: Incomplete" "data checkpoint file")
  reason: Logged at the first start, before any state has been saved.
  example:
    ctl01/slurmctld.log: |
      [2025-01-15T10:00:01.000] error: Could not open node state file /var/spool/slurmctld/node_state: No such file or directory

- find: >-
    "can not load PMIx library" OR ("mpi/pmix" ("Cannot create context" OR
    "Couldn't load specified plugin name"))
  reason: >-
    The daemons try every MPI plugin at start. It matters only to jobs that ask for PMIx, and those
    fail with a message of their own.
  example:
    cn01/slurmd.log: |
      [2025-01-15T10:00:01.000] error: MPI: Cannot create context for mpi/pmix_v4

- find: '"CANCELLED AT" -"NODE FAILURE"'
  reason: >-
    A job was cancelled, preempted or reached its time limit. Slurm logs that at the error level.
  example:
    cn01/slurmd.log: |
      [2025-01-15T10:00:01.000] [41.0] error: *** STEP 41.0 ON cn01 CANCELLED AT 2025-01-15T10:00:00 ***

- find: >-
    "Time limit exhausted for" OR ("_job_complete:" (WEXITSTATUS OR WTERMSIG)) OR
    "Exited with exit code"
  reason: How a user's own job ended. It says nothing of the cluster.
  example:
    ctl01/slurmctld.log: |
      [2025-01-15T10:00:01.000] Time limit exhausted for JobId=41

- find: >-
    ("oom-kill event" OR "oom_kill event" OR "exceeded memory limit") (source:slurm* OR
    "slurmstepd")
  reason: A job used more memory than it asked for, and was stopped as intended.
  example:
    cn01/slurmd.log: |
      [2025-01-15T10:00:01.000] [41.0] error: Detected 1 oom_kill event in StepId=41.0. Some of the step tasks have been OOM Killed.

- find: '"Security violation" (REQUEST_KILL_JOB OR JOB_CANCEL)'
  reason: A user tried to cancel someone else's job, and was refused.
  example:
    ctl01/slurmctld.log: |
      [2025-01-15T10:00:01.000] error: Security violation, REQUEST_KILL_JOB RPC for JobId=41 from uid 5001

- find: source:munged "Unauthorized credential for client"
  reason: >-
    Slurm daemons send this request on purpose at start, to check that munged lets no other user
    decode every credential.
  example:
    cn01/munged.log: |
      2025-01-15 10:00:01 +0000 Info:      Unauthorized credential for client UID=0 GID=0

- find: '("ENCODED:" OR "DECODED:") ("1969" OR "1970")'
  reason: The empty time fields of a credential that could not be decoded. No clock is wrong.
  example:
    ctl01/slurmctld.log: |
      [2025-01-15T10:00:01.000] ENCODED: Thu Jan 01 00:00:00 1970

- find: '"If munged is up, restart with --num-threads"'
  reason: A fixed hint beside every failure to reach munged. The next line has the reason.
  example:
    ctl01/slurmctld.log: |
      [2025-01-15T10:00:01.000] error: If munged is up, restart with --num-threads=10

- find: '"Node configuration differs from hardware"'
  reason: >-
    Harmless where slurm.conf gives less than the hardware has. Where it gives more, the controller
    drains the node and says so.
  example:
    cn01/slurmd.log: |
      [2025-01-15T10:00:01.000] error: Node configuration differs from hardware: CPUs=16:32(hw) Boards=1:1(hw)

- find: >-
    "backup_controller not specified" OR "No parameter for mcs plugin" OR
    "No memory enforcing mechanism configured" OR "CPU frequency setting not configured" OR
    "no layout to initialize"
  reason: Notes at start about optional features that are not in use.
  example:
    ctl01/slurmctld.log: |
      [2025-01-15T10:00:01.000] read_slurm_conf: backup_controller not specified

- find: '"is defunct, please remove it" OR "Ignoring obsolete"'
  reason: An old option is ignored, and the daemon goes on.
  example:
    ctl01/slurmctld.log: |
      [2025-01-15T10:00:01.000] error: Ignoring obsolete FastSchedule=1 option. Please remove from your configuration.

- find: '"Database settings not recommended values"'
  reason: Advice at each start of slurmdbd. It matters only once queries fail on locks.
  example:
    db01/slurmdbd.log: |
      [2025-01-15T10:00:01.000] error: Database settings not recommended values: innodb_buffer_pool_size

- find: '"chdir(/var/log): Permission denied"'
  reason: slurmctld looks for a directory for core files, and tries the next one.
  example:
    ctl01/slurmctld.log: |
      [2025-01-15T10:00:01.000] error: chdir(/var/log): Permission denied

- find: '"Invalid job id specified" OR "Job/step already completing or completed"'
  reason: A command or a late message named a job that has already ended.
  example:
    ctl01/slurmctld.log: |
      [2025-01-15T10:00:01.000] _slurm_rpc_kill_job: job_str_signal() JobId=41 sig 9 returned Invalid job id specified

- find: '"High latency for 1000 calls to gettimeofday"'
  reason: A remark at start on the speed of the clock source, common on virtual machines.
  example:
    ctl01/slurmctld.log: |
      [2025-01-15T10:00:01.000] error: High latency for 1000 calls to gettimeofday(): 317 microseconds

- find: mpi/pmix spmix_appdir ("Cannot stat()" OR "is not a directory")
  reason: The PMIx plugin cleans up a directory that is already gone.
  example:
    cn01/slurmd.log: |
      [2025-01-15T10:00:01.000] [41.0] error: cn01 [0] pmixp_utils.c:496 [pmixp_rmdir_recursively] mpi/pmix: ERROR: path="/tmp/spmix_appdir_41.0" is not a directory

- find: ("Terminate signal" received) OR "Slurmd shutdown completing" OR "Saving all slurm state"
  reason: Part of every orderly stop or restart.
  example:
    ctl01/slurmctld.log: |
      [2025-01-15T10:00:01.000] Saving all slurm state

- find: '"If using PrologFlags=Contain for pam_slurm_adopt"'
  reason: A reminder at start that matters only to sites that use pam_slurm_adopt.
  example:
    ctl01/slurmctld.log: |
      [2025-01-15T10:00:01.000] error: If using PrologFlags=Contain for pam_slurm_adopt, proctrack/cgroup is required. If not using pam_slurm_adopt, please ignore error.

- find: format:slurm-table
  reason: A row of a listing. The history reads the states of nodes and jobs from it.
  example:
    ctl01/sacct.txt: |
      JobID JobName State  ExitCode
      41    solve   FAILED 1:0

- find: format:scontrol OR format:sdiag OR format:slurm-jobcomp
  reason: Status output and job records, whose field names and states only read as trouble.
  example:
    ctl01/jobs.txt: |
      JobId=41 JobName=solve
         JobState=FAILED Reason=NonZeroExitCode Dependency=(null)

- find: >-
    "invalid partition specified" OR "Invalid partition name specified" OR
    "Invalid qos specification" OR "Invalid feature specification" OR
    "Invalid license specification" OR "Invalid wckey specification" OR
    "Invalid generic resource (gres) specification" OR "Invalid job array specification" OR
    "Requested time limit is invalid" OR "Requested reservation is invalid" OR
    "Requested node configuration is not available" OR "More processors requested than permitted" OR
    "Job dependency problem" OR "Job violates accounting/QOS policy" OR "never runnable" OR
    "No nodes satisfy"
  reason: A user asked for something that the cluster does not offer or allow, and was told so.
  example:
    ctl01/slurmctld.log: |
      [2025-01-15T10:00:01.000] _slurm_rpc_submit_batch_job: Invalid qos specification

- find: >-
    "Invalid node state transition" OR "Invalid node state specified" OR
    "Invalid node name specified" OR ("update_node: node" "does not exist") OR
    "Security violation, UPDATE_NODE" OR ("_slurm_rpc_update_node" "Invalid user id")
  reason: A command named a wrong node or state, or lacked the right to change it. Nothing changed.
  example:
    ctl01/slurmctld.log: |
      [2025-01-15T10:00:01.000] Invalid node state transition requested for node cn01 from=IDLE to=RESUME

- find: >-
    "job_str_signal" OR "cancelled by interactive user" OR "inactivity time limit reached" OR
    "Force Terminated" OR ("Job allocation" "has been revoked") OR
    ("_slurm_rpc_kill_job:" REQUEST_KILL_JOB)
  reason: Part of cancelling a job, or of trying to.
  example:
    ctl01/slurmctld.log: |
      [2025-01-15T10:00:01.000] _job_complete: JobId=41 cancelled by interactive user

- find: >-
    "error: execve():" ("No such file or directory" OR "Permission denied" OR "Exec format error")
    (source:slurm* OR "slurmstepd")
  reason: The program that a user's job names is missing or cannot be run.
  example:
    cn01/slurmd.log: |
      [2025-01-15T10:00:01.000] [41.0] error: execve(): /home/app/solve: No such file or directory

- find: '"step creation temporarily disabled" OR "step creation still disabled"'
  reason: A step waits for resources that other steps of the same job hold.
  example:
    cn01/slurm-41.out: |
      srun: Job 41 step creation temporarily disabled, retrying (Requested nodes are busy)

- find: >-
    "killing old slurmctld" OR "Ending any jobs in accounting that were running" OR
    "Job accounting information stored, but details not gathered" OR
    "SelectTypeParameters not specified" OR "Node reconfigured socket/core boundaries" OR
    "hung communications to shutdown" OR "Slurmctld shutdown completing" OR
    (source:munged ("Exiting on signal" OR "Stopping munge-"))
  reason: Remarks of a daemon while it starts, or stops on request.
  example:
    ctl01/slurmctld.log: |
      [2025-01-15T10:00:01.000] killing old slurmctld[812]

- find: '"due to failure of node" OR ("Killing" ("on failed node" OR "on DOWN node"))'
  reason: What the controller does with the jobs of a node that is down. It never says why.
  example:
    ctl01/slurmctld.log: |
      [2025-01-15T10:00:01.000] requeue job JobId=41 due to failure of node cn01
