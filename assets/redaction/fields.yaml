# What a field holds, told by the last words of its name: `user name` matches `TargetUserName`,
# `user_name` and `username`. The longest match wins. With `=` the name must be just those words.

# Any value is a secret.
secret: >-
  password, passwords, passwd, pwd, pass, passphrase, passcode, pw, psk, secret, secrets, secret key,
  secret id, secret access key, bind pw, root pw, auth tok, ldap default authtok, account key,
  shared access key, shared key, storage key, api key, app key, authentication key, auth key,
  master key, encryption key, decryption key, validation key, product key, license key, gossip key,
  password hash, nt hash, password value, password text, secret text, secret value, community string, =community,
  rocommunity, rwcommunity, kennwort, passwort, requirepass, sshpass, ipmipass, dbpass, dbpw, cpassword,
  munge key, unseal key, recovery key, activation key, jwt key, digital product id, regcode, reg code,
  store pass, key pass

# A secret, unless the value is a number, a path or plain words.
token: >-
  token, tokens, jwt, sas, sig, shared access signature, credential, credentials, creds, bearer,
  private key, access key, access key id, primary key, secondary key, signing key, session key,
  client key, =encrypt, =auth, cookie, accessor, accessor id, encoded command, token id, key data

# A secret only if the value looks generated.
key: key, keys, iv, salt, signature, nonce, seed, =k

host: >-
  host, hosts, host name, host names, host list, fqdn, dns name, node, nodes, node name, node names,
  node list, node addr, node address, uname, computer, computer name, machine, machine name, server,
  servers, server name, server instance, data source, workstation, workstation name, client name,
  rhost, rhosts, control machine, control addr, backup controller, backup addr, head node, net bios name,
  ring addr, ipaddr, dc name, kdc, relay host, ntp server,
  retry join, start join, cluster connection string,
  storage account, storage account name, vm name, alloc node, =current dc,
  ldap uri, domain controller, smtp server, cluster network name, failover partner, ccp scheduler,
  rmtsrvname, no proxy, node list reason, replica name, arbeitsstationsname, quellarbeitsstation, rechnername,
  dbd addr, switch name, update origin, migrate source, migrate target, vhost, master list, =plug,
  =ntp, fallback ntp, dsgetdc, listener name, proxy override, compute node, broker node, workstation node

# A host if the value looks like one.
place: >-
  =ip, =addr, =address, =peer, =leader, =proxy, =endpoint, =target, =destination, =remote, =scheduler

domain: >-
  domain, domains, domain name, dns suffix, search list, suffix search list, realm, workgroup,
  forest, forest name, search domain, mydomain, tenant name, =search, =dom,
  domäne, kontodomäne, domänenname, domaine

cluster: cluster, cluster name, datacenter, datacenters

user: >-
  user, users, user name, user id, =uid, =auid, =euid, =suid, =fsuid, =ouid, =gid, =egid, =sgid, =fsgid, =ogid, loginuid,
  owner uid, user uid, ruser, euser, login, login name, logname, logon name,
  account, accounts, account name, acct, owner, owner name, principal, principal name, upn,
  run as, start name, submitted by, created by, modified by, requested by,
  allow groups, mail user, user list, =operator, service account, =group name, rmtuser, benutzer,
  benutzername, kontoname, utilisateur, =mailto, =mailfrom

person: >-
  full name, given name, first name, last name, surname, real name, gecos, registered owner,
  contact name, contact person, author, author name, committer name,
  user display name, logged on display name, owner display name, =sn, =contact

organization: >-
  organization, organisation, organization name, org name, company, resource group name, site name, =org

# An organisation that is the site's own, even if it is a vendor.
customer: registered organization, customer, customer name

database: >-
  =database, database name, db name, initial catalog, availability group, availability group name,
  =ag name, storage loc, default database, datenbank

share: share name

project: >-
  node pool, =project, project name, wc key, wc keys, =reservation, reservation name, job reservation, resv name

job: job name, node template, node group, job template, job template name

mac: mac, mac address, mac addr, hwaddr, physical address, network address, permaddr, hw address

thumbprint: thumbprint, thumb print, fingerprint, cert hash, certificate hash, sha hash

id: >-
  machine id, machine guid, machine uuid, tenant, tenant id, tenant guid, subscription, subscription id,
  subscription guid, directory id, client id, vm id, system uuid, product uuid,
  hardware uuid, host id, sus client id, serial number, product serial, chassis serial, board serial,
  service tag, asset tag, domain guid, aws account id, node guid, port guid, sys image guid,
  system image guid, account id, serial short, id serial, =serial, serial no, fs uuid, part uuid, =uuid, gpu uuid, disk guid, volume guid, device guid,
  adapter guid, interface guid, wwid, wwn, wwpn, wwnn, aws instance id

# Exceptions to the above.
harmless: >-
  package full name, public key token, public key, by pass, first pass, second pass, next pass, last pass, old pwd,
  numa node, numa nodes, mem node, device node, max nodes, min nodes, num nodes, total nodes,
  max users, max user, protection domain, app domain, application domain, sched domain, iommu domain,
  error domain, clock domain, x server, virtio host, scsi host, bad password, blank password,
  clear text password, state machine, virtual machine, pnp device host, transition key, operation key,
  registry key, cache key, continuation token, cancellation token, elevated token, linked token,
  virtual account, user account control, fingerprint mgr, dbus owner, cpu user, =cpu, pci domain,
  glib domain, log domain, log domains, rapl domain, text domain, io scheduler
