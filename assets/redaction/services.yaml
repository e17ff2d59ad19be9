# The display names of Windows' own services and cluster resources, less a last `Service`. Model-labelled.
# Those that start with a vendor's or a product's name, such as `Windows Search`, need no entry.
services: >-
  active directory certificate services, active directory domain services, active directory web
  services, activex installer, alljoyn router, app readiness, application experience, application host
  helper, application identity, application information, application layer gateway, application
  management, appx deployment, asp.net state, auto time zone updater, avctp, background intelligent
  transfer, background tasks infrastructure, base filtering engine, bitlocker drive encryption, block
  level backup engine, bluetooth audio gateway, bluetooth support, capability access manager,
  certificate propagation, client for nfs, client license, clipboard user, cluster, cluster disk,
  cluster disk driver, cloud witness, cng key isolation, com+ event system, com+ system application,
  computer browser, connected devices platform, connected devices platform user, connected user
  experiences and telemetry, contact data, coremessaging, credential manager, cryptographic services,
  data deduplication, data sharing, data usage, dcom server process launcher, delivery optimization,
  desktop window manager session manager, device association, device install, device management
  enrollment, device setup manager, dfs namespace, dfs replication, dhcp client, dhcp server, diagnostic
  execution, diagnostic policy, diagnostic service host, diagnostic system host, diagnostics tracking,
  display enhancement, display policy, distributed link tracking client, distributed transaction
  coordinator, dns client, dns server, downloaded maps manager, embedded mode, encrypting file system,
  enterprise app management, extensible authentication protocol, file history, file replication, file
  server, file server resource manager, file share witness, function discovery provider host, function
  discovery resource publication, geolocation, group policy client, host guardian client, host network,
  human interface device, human interface device access, hv host, iis admin, ike and authip ipsec keying
  modules, interactive services detection, internet connection sharing, intersite messaging, ip address,
  ip helper, ipsec policy agent, kdc proxy server, kerberos key distribution center, ktmrm for
  distributed transaction coordinator, link-layer topology discovery mapper, local session manager,
  message queuing, message queuing triggers, multimedia class scheduler, netlogon, network access
  protection agent, network connected devices auto-setup, network connection broker, network
  connections, network connectivity assistant, network list, network location awareness, network name,
  network policy server, network setup, network store interface, offline files, openssh authentication
  agent, openssh ssh server, optimize drives, performance counter dll host, performance logs & alerts,
  phone, physical disk, plug and play, portable device enumerator, power, print spooler, printer
  extensions and notifications, problem reports and solutions control panel support, problem reports
  control panel support, program compatibility assistant, protected storage, quality windows audio video
  experience, radio management, remote access auto connection manager, remote access connection manager,
  remote desktop configuration, remote desktop licensing, remote desktop services, remote desktop
  services usermode port redirector, remote procedure call, remote procedure call (rpc) locator, remote
  registry, resultant set of policy provider, routing and remote access, rpc endpoint mapper, secondary
  logon, secure socket tunneling protocol, security accounts manager, security center, sensor, sensor
  data, sensor monitoring, server, server for nfs, shell hardware detection, smart card, smart card
  device enumeration, smart card removal policy, smb witness, snmp, snmp trap, software protection,
  special administration console helper, spot verifier, spp notification, ssdp discovery, state
  repository, still image acquisition events, storage, storage qos resource, storage tiers management,
  superfetch, sync host, sysmain, system event notification, system events broker, system guard runtime
  monitor broker, task scheduler, tcp/ip netbios helper, telephony, themes, thread ordering server, tile
  data model server, time broker, touch keyboard and handwriting panel, update orchestrator, update
  orchestrator service for windows update, upnp device host, user access logging, user data access, user
  data storage, user experience virtualization, user manager, user profile, virtual disk, volume shadow
  copy, w3c logging, web account manager, web management, webclient, wired autoconfig, wlan autoconfig,
  agent activation runtime, browser, captureservice, devquery background discovery broker, fax, gameinput, peer name
  resolution protocol, peer networking grouping, peer networking identity manager, pnrp machine name
  publication, schedule, sense, shared pc account manager, spooler, virtual machine bus, work folders,
  workstation, world wide web publishing, wwan autoconfig
