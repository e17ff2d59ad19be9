- find: '"Bypass certificate CN validation"'
  reason: >-
    Logged for each connection where CertificateValidationType skips the name check. The connection
    goes ahead.
  example:
    hn01/HpcScheduler_000001.log: |
      01/15/2025 10:00:00.000	i	HpcScheduler	4100	812	[GetCertificateValidationCallback] Bypass certificate CN validation.

- find: '"SQL deadlock on a read - retrying 0"'
  reason: The scheduler repeats a read that lost a deadlock. Only failed commits matter.
  example:
    hn01/HpcScheduler_000001.log: |
      01/15/2025 10:00:00.000	w	HpcScheduler	4100	812	The scheduler got a SQL deadlock on a read - retrying 0.

- find: source:nodemanager "GPU metrics will not be collected"
  reason: Logged at every start on a Linux node with no NVIDIA GPU.
  example:
    lnx01/nodemanager.txt: |
      [01/15 10:00:00.000] 2210 warning: GPU metrics will not be collected.

- find: source:nodemanager "Azure node metadata"
  reason: The agent asks for Azure's metadata a few times at start. Outside Azure there is none.
  example:
    lnx01/nodemanager.txt: |
      [01/15 10:00:00.000] 2210 warning: Failed to query Azure node metadata. Status code: 404. Remaining retry count: 4.

- find: source:nodemanager ("Task is already finished" OR "Job is already finished")
  reason: The request to end a task arrived after the task had ended by itself.
  example:
    lnx01/nodemanager.txt: |
      [01/15 10:00:00.000] 2210 warning: EndTask: Task is already finished

- find: source:nodemanager "Unable to collect"
  reason: The head node asked for a performance counter instance that Linux does not have.
  example:
    lnx01/nodemanager.txt: |
      [01/15 10:00:00.000] 2210 warning: Unable to collect sda for \LogicalDisk\% Free Space

- find: >-
    format:hpctrace ("Task failed during execution with exit code" OR "Please check the failed task
    for more details" OR "TaskFinished event received. Task state is Failed")
  reason: >-
    How a task ended is its user's affair. Rules look for the exit codes that point to the node.
  example:
    hn01/HpcScheduler_000001.log: |
      01/15/2025 10:00:00.000	i	HpcScheduler	4100	812	[RC] Job 7, Task 42, Resource 0, [JobMonitor.OnTaskFinished] TaskFinished event received. Task state is Failed

- find: >-
    format:hpctrace ("Canceled by user" OR "canceled by the user" OR "Canceled by the scheduler
    because the" OR "by the job scheduling policy" OR "job has been canceled" OR "parent jobs of
    this job are canceled or failed" OR "failed due to failure of parent tasks")
  reason: Work that its user, its run time limit, preemption or a failed parent ended.
  example:
    hn01/HpcScheduler_000001.log: |
      01/15/2025 10:00:00.000	w	HpcScheduler	4100	812	Canceled by the scheduler because the job's run time expired.

- find: >-
    format:hpctrace ("failed to pass validation" OR "permitted by the job template" OR "required by
    the job template" OR "do not have permission to submit jobs to" OR "but the list of candidate
    nodes")
  reason: One user's job was refused for what it asked.
  example:
    hn01/HpcScheduler_000001.log: |
      01/15/2025 10:00:00.000	w	HpcScheduler	4100	812	The specified value for property MaxCores is larger than the maximum 64 permitted by the job template.

- find: 'format:hpctrace "[Protocol]" "] Primary down"'
  reason: A head node service finds no primary, as at every start, and stands for it.
  example:
    hn01/HpcScheduler_000001.log: |
      01/15/2025 10:00:00.000	w	HpcScheduler	4100	812	[2025-01-15T10:00:00.0000000Z][Protocol][7d1c] Primary down
