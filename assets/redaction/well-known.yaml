# Names that are the same at every site, and so give none away. Any letter case.

accounts: >-
  root, admin, administrator, administrators, administrateur, administrador, guest, guests, system,
  local system, localsystem, local service, localservice, network service, networkservice,
  anonymous, anonymous logon, everyone, public, default, default user, defaultuser0, all users,
  defaultaccount, wdagutilityaccount, trustedinstaller, krbtgt, iusr, users, computers, builtin,
  authenticated users, domain users, domain admins, domain computers, domain controllers,
  enterprise admins, remote desktop users, backup operators, managed service accounts, policies,
  services, configuration, sites, servers, schema, partitions, ntds settings, public key services,
  hpcusers, hpcadminmirror, hpcjoboperators, hpcjobadministrators, sa, dbo, shared,
  application, security, computenodes, headnodes, wcfbrokernodes,
  nobody, nogroup, nfsnobody, daemon, bin, sys, adm, lp, sync, shutdown, halt, mail, news, uucp,
  operator, games, man, proxy, list, irc, gnats, ftp, www-data, apache, nginx, httpd, sshd, dbus,
  messagebus, syslog, polkitd, chrony, ntp, rpc, rpcuser, statd, postfix, sssd, tss, uuidd, tcpdump,
  avahi, colord, gdm, rtkit, lxd, landscape, pollinate, dnsmasq, named, unbound, qemu, libvirt,
  systemd-network, systemd-resolve, systemd-timesync, systemd-coredump, systemd-oom, _apt, _chrony,
  mysql, mariadb, postgres, redis, rabbitmq, memcache, haproxy, prometheus, grafana, telegraf,
  nagios, zabbix, ceph, docker, slurm, slurmrestd, munge, hacluster, haclient, nomad, consul, vault,
  ubuntu, centos, debian, rocky, ec2-user, azureuser, cloud-user, vagrant, git, wheel, sudo, user,
  rabbit, epmd, nova, neutron, cinder, glance, keystone, debconf, fwupd-refresh, cron, sqlexpress, mssqlserver, computecluster,
  pdsh, pdcp

# What stands before the backslash in the accounts that Windows itself makes, and in registry paths.
authorities: >-
  nt authority, nt service, nt virtual machine, nt task, builtin, iis apppool, window manager,
  font driver host, mandatory label, application package authority, autorite nt, autorité nt,
  nt-autorität, autorität, authority, vordefiniert, hklm, hkcu, hkcr, hku, hkcc, machine, system,
  software, global, local, session, root, acpi, pci, usb, hid, scsi, ide, swd, storage, vmbus, display,
  monitor, pcmcia, pciide, umb, bth, bthenum, usbstor, usbprint, hdaudio, printenum, lptenum, mmdevapi,
  serenum, circlass, isapnp, iba, sw, sd, mf, avc, sbp2, wpdbusenum, ts_usb, hid_device, v1394, htree,
  detected, swc, uefi

hosts: >-
  localhost localhost4 localhost6 localdomain localdomain4 localdomain6 localhost.localdomain
  localhost4.localdomain4 localhost6.localdomain6 ip6-localhost ip6-loopback ip6-localnet
  ip6-mcastprefix ip6-allnodes ip6-allrouters ip6-allhosts broadcasthost www workgroup builtin
  local localdb global all any default host hostname node server domain cluster.local rc.local
  asp.net ado.net vb.net microsoft.net system.net in-addr.arpa ip6.arpa wsl tsclient
  wpad isatap conin conout notty pts x86_64 aarch64 amd64 arm64 ppc64le i686

# What machines are called before a padded number, as in `sql02` and `wexfs01`.
hostRoles: >-
  hn cn wn bn dc db fs ws vm sql srv nas gpu ctl oss mds esx app web hpc node head login mgmt compute
  master worker server broker client storage viz slurm nomad ceph lustre gpfs admin manager gateway
  control controller service test dev prod

# What vendors, or nearly all sites, call a database, a share, a project, a partition or a job.
stockNames: >-
  master, model, msdb, tempdb, mssqlsystemresource, model_msdb, model_replicatedmaster, distribution,
  ssisdb, reportserver, reportservertempdb, hpcscheduler, hpcmanagement, hpcreporting, hpcdiagnostics,
  hpcmonitoring, hpchastorage, hpchawitness, slurm_acct_db, slurm_jobcomp_db, slurm, mysql, sys,
  information_schema, performance_schema, postgres, template0, template1,
  reminst, ccpspooldir, hpcserviceregistration, runtime, diagnostics, installshare, traces, netlogon,
  sysvol, admin, ipc, print, pipe, mailslot, root, c, d, e, f, share, shared, public, home, homes, users,
  profiles, data, temp, tmp, scratch, apps, logs, backup, backups, software, install, witness,
  kube-system, system, service, services, debug, normal, batch, extern, interactive, regular, standard,
  general, main, short, long, high, low, compute, cpu, gpu, bigmem, highmem, priority, resources,
  dependency, allocation, wrap, sbatch, srun, salloc, bash, sh, zsh, tcsh, csh, hostname, sleep, echo, env,
  python, python3, mpirun, mpiexec, orted, prted, hydra_pmi_proxy, hydra_bstrap_proxy, nvidia-smi,
  singularity, apptainer, segfault, oom, oom-kill, nccl, xid, nhc, job, name, namespace, hadrag, himem,
  none assigned, computenodes, headnodes, wcfbrokernodes, workstationnodes, unmanagedservernodes,
  azurenodes, azureiaasnodes, azurebatchservicepools, linuxnodes, default computenode template,
  headnode template, cluster group, available storage, cluster name, cluster ip address

# What stands where a value would, and says nothing.
placeholders: >-
  true, false, yes, no, on, off, none, null, nil, n/a, na, not, not set, unset, unknown, undefined, empty,
  not available, not specified, enabled, disabled, required, optional, sufficient, requisite, include,
  default, auto, all, any, secret, hidden, redacted, removed, masked, omitted, sanitized, scrubbed,
  removed by supportconfig, value_specified_in_no_log_parameter, not_logging_parameter,
  not_logging_password, files, compat, string, x

addresses: 1.1.1.1 1.0.0.1 8.8.8.8 8.8.4.4 9.9.9.9 168.63.129.16

# Vendors and projects. Every name under these stays, except under a hosting domain.
publicDomains: >-
  microsoft.com windows.com windows.net azure.com azure.net windowsupdate.com microsoftonline.com
  msftconnecttest.com msftncsi.com live.com office.com office.net msn.com bing.com aka.ms visualstudio.com
  powershellgallery.com nuget.org tempuri.org xmlsoap.org w3.org oasis-open.org openxmlformats.org
  datacontract.org dmtf.org ietf.org iana.org rfc-editor.org ieee.org unicode.org opengroup.org
  example.com example.org example.net google.com googleapis.com gmail.com outlook.com hotmail.com
  yahoo.com amazon.com github.com githubusercontent.com gitlab.com sourceforge.net sf.net wikipedia.org
  redhat.com fedoraproject.org centos.org rockylinux.org almalinux.org suse.com suse.de suse.cz
  opensuse.org novell.com debian.org ubuntu.com canonical.com launchpad.net snapcraft.io netplan.io
  kernel.org gnu.org fsf.org freedesktop.org gnome.org systemd.io linux.it linuxfoundation.org
  openssh.com openssl.org openbsd.org freebsd.org libssh.org ntp.org isc.org samba.org apache.org
  python.org pypi.org perl.org golang.org go.dev gopkg.in npmjs.org mozilla.org rsyslog.com
  clusterlabs.org corosync.org linux-ha.org linbit.com schedmd.com llnl.gov open-mpi.org
  hashicorp.com nomadproject.io consul.io vaultproject.io ansible.com docker.com docker.io quay.io
  gcr.io ghcr.io k8s.io kubernetes.io openstack.org ceph.com mysql.com mariadb.org postgresql.org
  oracle.com sap.com intel.com amd.com nvidia.com mellanox.com broadcom.com qualcomm.com vmware.com
  digicert.com verisign.com letsencrypt.org globalsign.com sectigo.com readthedocs.io opensource.org
  slack.com godaddy.com starfieldtech.com entrust.net usertrust.com comodoca.com thawte.com
  dell.com hp.com hpe.com lenovo.com supermicro.com ibm.com cisco.com fujitsu.com samsung.com micron.com
  seagate.com wdc.com toshiba.com kioxia.com realtek.com asus.com gigabyte.com netapp.com marvell.com

# The labels before these are a customer's.
hostingDomains: >-
  blob.core.windows.net file.core.windows.net queue.core.windows.net table.core.windows.net
  dfs.core.windows.net database.windows.net servicebus.windows.net vault.azure.net cloudapp.azure.com
  database.azure.com batch.azure.com internal.cloudapp.net cloudapp.net azurewebsites.net azurecr.io
  onmicrosoft.com sharepoint.com amazonaws.com compute.internal ec2.internal github.io

# What ends a domain's name and little else.
suffixes: >-
  com net org edu gov mil local lan internal intranet intra corp localdomain novalocal example invalid

# What ends a domain's name, and also many a name in a program.
doubtfulSuffixes: >-
  io ai co biz info cloud dev tech int home private priv loc lab test site ad prod maas lxd consul
  ae ar at au be bg br ca ch cl cn cz de dk ee es eu fi fr gr hk hr hu ie il in ir it jp kr lt lu lv
  mx my nl no nz pl pt ro ru sa se sg si sk th tr tw ua uk us vn za

fileEndings: >-
  log txt xml json yaml yml conf cfg config ini csv reg evtx etl dmp exe dll sys msi cab cat inf mui
  ps1 bat cmd vbs sh py rb js so ko jar zip gz tgz xz bz2 zst tar rpm deb pem crt cer csr key pfx pub
  keytab pid lock sock tmp bak old dat bin db mdf ldf html htm service socket target mount timer slice
  scope device path swap automount journal cpp cs png jpg pdf docx xlsx hcl out err catalog

# Stems of numbered things that are not hosts: eth0, sda1, tty[1-6], ipv4.
devices: >-
  eth ens enp eno em ib ibp bond br virbr vlan veth tap tun wlan wlp lo sg st vc sit sda sdb sdc sdd vda vdb xvda
  nvme nvidia md dm loop ram sr fd tty ttys pts cpu numa irq ata scsi usb pci i x ipv tcp udp inet ssh tls
  tlsv ssl sslv http smb nfsv ext fat utf sha aes rsa base win amd arm aarch int uint python el fc rhel
  sles mlx ring param string arg data v lxdbr reg pcie card raid floppy button layout hub ipmi cgroup log debug h if

# Short stems that a number follows in what programs print: v12, r15, rc2, KB5031, I0304.
numberedStems: >-
  v x r p i w k q t m go rc sp kb cu ms el fc ip ps rx tx dr cr mc fw vf pf hw nr op ch rq wq lu id
  aadsts ora

# Makers and their products, which a field for an author or a company often holds.
vendors: >-
  microsoft windows hyper intel amd nvidia vmware suse canonical mellanox oracle sap broadcom qualcomm
  google amazon redhat hashicorp schedmd llnl
  dell hp hpe lenovo supermicro ibm cisco fujitsu samsung micron hynix seagate wdc toshiba kioxia
  sandisk realtek mediatek asus asustek gigabyte netapp marvell qlogic emulex logitech

# What the names of the products' own services and programs start with.
productPrefixes: hpc sql mssql ms azure win wmi net nv mlx

# Products with more programs and units than we know, whose names all open so: `systemd-logind`.
programFamilies: >-
  systemd pacemaker nvidia gnome gsd gvfs gvfsd xdg dbus dracut plymouth abrt sssd lvm pam sshd btrfs xfs
  qb ib

# What public codes and standards open with, before a hyphen and a number. Any other is a ticket's key.
codeStems: >-
  cve cwe ghsa rhsa rhba rhea usn dsa su ru rfc iso iec ieee ansi ecma fips nist ascii ucs cp ibm euc
  ora tns rman mssql kb ms xid sxid err mc mce gpu dimm lun bios acpi pcr pcie sff rj rs ata ddr avx ia
  crc ripemd hmac gcm ecdsa dh pse gcmp ccmp wer wep eui utc gmt sigrtmax rtmax cesu

# Public certificate authorities, whose names are the same at every site.
issuers: >-
  microsoft digicert verisign globalsign sectigo comodo usertrust entrust thawte geotrust godaddy
  starfield identrust isrg quovadis certum cybertrust symantec addtrust amazon gts swisssign telesec

# Public roots that Windows and older systems hold, and Node's list does not: the name, then the rest.
otherRoots:
  - [Baltimore CyberTrust Root, CyberTrust, Baltimore]
  - [Go Daddy Class 2 Certification Authority, 'The Go Daddy Group, Inc.']
  - [Go Daddy Secure Certificate Authority - G2, 'GoDaddy.com, Inc.', Scottsdale, Arizona]
  - [Starfield Class 2 Certification Authority, 'Starfield Technologies, Inc.']
  - [AAA Certificate Services, Comodo CA Limited, Salford, Greater Manchester]
  - [AddTrust External CA Root, AddTrust External TTP Network, AddTrust AB]
  - [DST Root CA X3, Digital Signature Trust Co.]
  - [Equifax Secure Certificate Authority, Equifax]
  - [GTE CyberTrust Global Root, 'GTE CyberTrust Solutions, Inc.', GTE Corporation]
  - [Hotspot 2.0 Trust Root CA - 03, WFA Hotspot 2.0]
  - [Thawte Premium Server CA, Thawte Consulting cc, Cape Town, Western Cape]
  - [Thawte Timestamping CA, Thawte Certification, Durbanville, Western Cape]
  - [UTN-USERFirst-Object, The USERTRUST Network, Salt Lake City]
  - [Microsoft Root Certificate Authority, Microsoft Corporation, Redmond, Washington]

# What may follow the name of a secret and say which one it is, as in `password_prod`.
qualifiers: >-
  old new current previous prod production dev test staging backup primary secondary confirm
  confirmation again plain plaintext clear cleartext enc encrypted base b db sql ldap admin root
