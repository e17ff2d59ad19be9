# Words of computing that everyday English lacks. A host, account or domain with such a name is
# hidden only where it stands as a name, and none is taken for a name on a weak hint.
vocabulary: >-
  acl acls acpi addr addrs admin admins agent aggregator alloc allocs allocator amqp ansible antivirus apache api apis
  app apparmor apps apt arg args async attr attrd attrs audit auditd auth authenticate authenticated
  authentication authenticator authkey authorization autofs autoscale autoscaler aws azure backend
  backends backfill backup backups balancer bash bastion beegfs bios bitmap blob bmc bool boot bootstrap
  bridge broker browser btrfs bugzilla builder bundlescope burst cache callback canonical ceph centos
  cert certs cgroup cgroups checkpoint checksum chrony chronyd cib cifs cinder cli client clients clone
  cloud cloudapp cluster clustered clusters cmap cmd cmdline compute conf config configs console consul
  container containerd containers controld controller controllers coredump corosync corp cpu cpus
  cpuset cred creds crm crmd cron crond ctl ctld ctx cuda daemon daemons dashboard database datacenter
  db dbd dbus debian debug demo deploy deployment dev devel dhclient dhcp diag diagnostics dir dirs
  dispatcher distro dmesg dns dnsmasq docker docs domain dotnet dpkg drbd eastus elastic
  elasticsearch endpoint endpoints enum env epilog errno etcd eval exec execd executor exporter fabric
  failover fallback fedora fence fenced fencing filesystem findmnt fingerprint fingerprinting firewall firewalld firmware
  fqdn frontend fstab ftp fwupd gateway gid git github gitlab glance gluster gnome gnutls gpfs gpu gpus grafana gres
  grid grpc grub gssapi guid hacluster haclient hana haproxy hashicorp headnode heartbeat horizon hostkey
  hostlist hostname hostnames hosts hpc hpcpack hpctrace htop http httpd https hyperv hypervisor idle idrac ids iface
  ilo infiniband influxdb info infra init initrd inode installer intel internal intranet ipmi iptables
  iscsi java jenkins jobid journal journalctl journald json juju jumpbox kafka kdump keepalive keepalived kerberos
  kernel keyring keys keystone keytab kibana knet kube kubelet kubernetes kvm ldap ldaps lib libs libvirt
  lifecycle linux listener localhost logfile logger logging login logind logins logoff logon logout
  logrotate lookup lookups loopback lrmd lsb lustre lvm lxc lxd lxcfs maas mailhost maint manager mariadb
  mellanox memcached messaging metadata metrics mgmt mgr microsoft miniport mirror mlnx mnesia mongo mongodb monitor monitoring
  mountpoint mpi msg mssql multicast multipath multipathd munge munged mysql mysqld nagios nameserver
  namespace namespaces nas netbios netlogon netmask netplan neutron nfs nfsd nginx nic nodeid nodelist
  nodename nodes nomad nonexistent northeurope notifier nova nrpe nscd ntlm ntp ntpd numa nvidia offline online
  openldap openssh openssl openstack opensuse oracle orchestrator osd pacemaker pacemakerd pam param params
  partition partitions passwd pcmk pcs pcsd peer peers pengine perl pid pids ping plugin plugins pmix podman
  polkit portal postfix postgres postgresql powershell preempt prefs primary proc procs prod prolog
  prometheus provisioner provisioning proxy puppet python qdevice qemu qnetd qos quorum rabbitmq raft
  rdma readme realm reboot redhat redis registry replica repo repos resolv resolver rhel rocky root
  rootfs router rpc rpcbind rpm rsync rsyslog rsyslogd runner runtime sacct salloc samba sandbox sap sbatch sbd sbin sched
  schedmd scheduler schedulerd schannel scontrol scratch scsi sdk sdm selinux serf server servers setup
  sharepoint sid sinfo sles slurm slurmctld slurmd slurmdbd slurmrestd slurmstepd smb smtp snapd
  snapshot snmp soa socket sos sosreport spool sql sqlexpress sqlserver squeue squid srun srv ssh sshd ssl
  sssd staging standalone standby startup stats stderr stdin stdout stonith storage subnet subsystem
  sudo sudoers superuser suse svc sync sysadmin sysconfig sysctl sysfs syslog systemd sysvol tcp
  telegraf telemetry temp template tenant terraform testing timeout timestamp timesync tls tmp tmpfs
  tomcat topology totem ubuntu udev udp uid uname unconfigured unix unmanaged unreachable unregistered
  unresponsive untrusted uptime uri url userdata userid username userspace usr uuid vagrant validator
  var vault vcenter vhost vip virt virtio vlan vms vmware votequorum vpn watchdog wcf web webapp webhook webserver
  westeurope westus wiki windows winlogon winrm wmi worker workers workflow workgroup workload
  workstation xfs xml yaml yum zabbix zfs zookeeper

# Words of two letters that may have a capital. Any other, such as `Li`, may be a name.
shortWords: >-
  am an as at be by co db dc do dr ex fi fr fs gb gi go hi hw hz id if in io ip is it kb ki ln lo mb me
  mi mo mr ms my nb no nr ns nt of ok on op or os ps qn re rx sa so su sw th ti to ts tu tx ui un up us
  vm we wi

# What programs say of a password or a token. So are the participles that they print, such as `expired`.
verdicts: >-
  a about absent ambiguous an at available bad blank correct corrupt current different due empty eof
  error failure fine forbidden given good here identical illegal in incomplete incorrect insecure
  insufficient invalid it kept known long lost mandatory mismatch necessary new no not now obsolete ok old
  on present reset right safe same secure sent set short shown similar simple stale still strong success
  that the there this timeout too unavailable unknown unreadable valid weak what written wrong

# What the formats read in other languages: levels and the marks of a date.
otherLanguages: >-
  padrão auditoría ausführlich błąd błędy crítico défaut figyelmeztetés información informações
  információ kritické ostrzeżenia ostrzeżenie succès upozornění uyarı échec êxito überwachung ошибка код
  аудит критическая критический отказа подробно предупреждение сведения по умолчанию успеха エラー 上午 下午
  严重 信息 关键 午前 午後 嚴重 失敗の監査 审核失败 审核成功 情報 成功の監査 既定 稽核失敗 稽核成功 詳細 詳細資訊 識別碼 警告 详细
  資訊 重大 錯誤 错误 默认 감사 경고 기본값 성공 실패 오류 오전 오후 위험 정보 年 月 日 時 时 分 秒 년 월 일

# Single characters that join the words of Chinese and Japanese, or mean yes and no.
particles: >-
  的 了 是 否 不 已 未 在 和 或 与 與 为 為 从 從 到 有 无 無 没 沒 被 将 將 对 對 于 於 该 該 此 个 個 中 请 請 可 按 值 项
  用 以 及 后 後 前 时 の を に は が と で も へ か し さ れ た て い ま す せ ん な き る り あ っ め け ら み

# Stock names that no program's strings gave, since its vendor publishes none: HPC Pack, Windows
# clusters and servicing, SQL Server, SAP HANA, parallel file systems, GPUs and licence servers.
otherNames: >-
  clusrun cluscfg hpcsdm hpcsoa hpcdiag hpccred hpcsync hpcexe msmpi smpd ccp ccpspool rras wds
  clussvc clusdb clusapi clusres cluswmi clusnet netft resdll resrcmon rhs rcm dcm gum chm nsm rgp
  csvfs csvflt hadr hadrres sqsrvres ipaddr netname netnames nodeid mscs regroup
  cbs csi dism tiworker trustedinstaller winsxs poqexec wusa sqm wcp servicingstack windowsupdate
  sxs wow syswow appx msix lsass csrss smss svchost wininit winlogon dwm conhost taskhostw spoolsv
  dllhost wmiprvse msiexec werfault ntoskrnl ntkrnlmp rundll regsvr explorer logonui sihost
  wuauserv wuauclt usoclient msmpeng mpcmdrun mpssvc windefend sppsvc lanmanserver lanmanworkstation
  dnscache eventlog netprofm gpsvc termservice winmgmt dcom dfsr ntds ntfs refs bitlocker bugcheck
  minidump harddisk harddiskvolume onedrive xbox cortana sharepoint whea nvlddmkm storport stornvme
  sqlservr sqlagent sqlcmd sqlps sqlwriter sqldumper sqlos sqlncli msoledbsql errorlog spid dbcc checkdb
  mastlog templog modellog msdblog msdbdata xevent xel alwayson filestream fulltext lsn xact tsql
  odbc oledb sspi spn xplog xpstar binn
  hdbsql hdbnsutil hdbdaemon sapcontrol sapstartsrv saphana saphanasr ascs sidadm
  gpfs mmfs mmfsd mmlsfs mmgetstate mmhealth mmmount nsd weka panfs vast daos
  nvidia nvrm nvlink nvswitch nvml nvsm dcgm dcgmi xid cuda cudnn nccl gsp vbios smi tesla quadro geforce
  nouveau persistenced fabricmanager rocm amdgpu xeon epyc infiniband ofed hca connectx
  lmutil lmgrd lmstat flexnet flexlm clush nodeset pdsh lmod spack pyxis enroot xcat warewulf
  ciod ciodb mmcs bgl bgp bgq aprun apsched apstat alps xthwerrlog lsadmin sbatchd mbatchd
  bin etc lib include share opt mnt media spool cache state run conf config settings modules plugins
  man doc docs local private secrets certs keys packages versions current latest old test tests examples
  appxsvc certpropsvc dcomlaunch fontcache rpceptmapper samss sessionenv shellhwdetection umrdpservice
  timebrokersvc tabletinputservice edgeupdate fcoe wsus wwwroot inetpub catroot perflogs systemprofile
  nomad-debug hb_report crm_report copyright ganglia lustre ost mdt statesave compiler storage cluster notes priorities
  mapper tool scheduler subscriptions providers sources drivers snapshots fsa 31bf3856ad364e35 b77a5c561934e089 b03f5f7f11d50a3a 8wekyb3d8bbwe
  alloc client server raft site dist job process processes summary environment
  keytool pbs qsub qstat lsf bsub iam arn vhd vhdx vhds supermicro lenovo hpe proliant poweredge
  neutral uploads download downloads projects project work workdir results input
  output archive export exports src build builds case cases jobs tools scripts documents desktop
  pictures videos favorites libraries hourly daily weekly monthly bundle bundles report reports
  khungtaskd kcompactd kdevtmpfs kauditd kthrotld kintegrityd kblockd kstrp kaluad xfsaild xfsalloc
  getty agetty scram mstsc htpasswd communities jan feb mar apr may jun jul aug sep oct nov dec
  wsfc msdcs lrpc cimv2 a10 a30 a40 a100 b100 b200 h100 h200 k80 p100 e820 e1000
  resourcegroups virtualmachines virtualmachinescalesets storageaccounts
  runtimebroker searchindexer searchprotocolhost searchfilterhost searchapp searchhost searchui
  servermanager compattelrunner mousocoreworker applicationframehost backgroundtaskhost
  backgroundtransferhost shellexperiencehost startmenuexperiencehost textinputhost systemsettings
  systemsettingsbroker securityhealthservice securityhealthsystray securityhealthhost smartscreen
  lockapp useroobebroker aggregatorhost devicecensus musnotification musnotifyicon mpsigstub nissrv
  mpdefendercoreservice sgrmbroker wmiapsrv wmiadap wudfhost presentationfontcache setuphost dismhost
  cloudexperiencehost easeofaccessdialog failovercluster clusterawareupdating waappagent
  networkwatcheragent collectguestlogs modemmanager accountsservice geoclue w3wp networkmanager packagekit

# The words of the flags and bugs in /proc/cpuinfo, as the kernel's cpufeatures.h names them. Some are
# also people's names or initials, so each stays only near another.
cpuFlags: >-
  fpu vme pse tsc msr pae mce cx8 apic mtrr pge mca cmov pat pse36 clflush dts mmx fxsr sse sse2 ia64
  pbe mmxext pdpe1gb rdtscp 3dnowext 3dnow art perfmon pebs bts rep nopl xtopology nonstop cpuid extd
  apicid dcm aperfmperf rapl freq pni pclmulqdq dtes64 cpl vmx smx est tm2 ssse3 cid sdbg fma cx16 xtpr
  pdcm pcid dca sse4 x2apic movbe popcnt aes xsave avx f16c rdrand lahf cmp svm extapic cr8 abm sse4a
  misalignsse 3dnowprefetch osvw ibs xop skinit wdt lwp fma4 tce nodeid tbm topoext perfctr bpext ptsc
  llc mwaitx ring3mwait cpb epb cdp invpcid pstate sme pti ppin ssbd mba sev ibrs ibpb stibp tpr vnmi
  flexpriority ept vpid vmmcall fsgsbase bmi1 hle avx2 smep bmi2 erms rtm cqm mpx rdt avx512f avx512dq
  rdseed adx smap avx512ifma clflushopt clwb avx512pf avx512er avx512cd avx512bw avx512vl xsaveopt
  xsavec xgetbv1 xsaves occup mbm clzero irperf xsaveerptr rdpru wbnoinvd ssb dtherm ida arat pln pts
  hwp epp npt lbrv nrip vmcb flushbyasid decodeassists pausefilter pfthreshold avic vmsave vmload vgif
  avx512vbmi umip pku ospke waitpkg avx512 vbmi2 gfni vaes vpclmulqdq vnni bitalg tme vpopcntdq la57
  rdpid cldemote movdiri movdir64b enqcmd sgx recov succor smca 4vnniw 4fmaps fsrm vp2intersect srbds
  tsxldtrk pconfig lbr ibt amx bf16 fp16 int8 l1d f00f fdiv mmatch c1e sysret espfix seg swapgs e400
  meltdown spectre l1tf mds msbds taa itlb multihit mmio retbleed eibrs pbrsb gds srso bhi
