# Written by scripts/gather-vocabulary.mjs. See docs/redaction.md.
version: 1
names: >-
  a11y a2ps aabbccddeeff aabs aacraid aaddr aadfa aads aafs aaieee aajb aajs aakb aaks aakx aam
  aanetcom aaonly aarch aarp aay ababa abans abbe abbr abbrev abcd abcde abcdef abcdefg abcdefghij
  abcdefghijklmnop abcdefghijklmnopqrstuv abcdefgjksuv abcdfilosx abcmeta abcs abd abdf
  abefhkmnptuvx abend abgr abis abitable abituguru abks abled abling ablock abm aborteds aborter
  abortshutdown abounce abpid abpx abra absinfo absmax absolu abspath abstractions abts abuf abum
  abw abwmgmt abys aca acache acachep acachetask acard acarray acast acccel accedeix accedeixi
  accelerometer acceptar acceptnewhostkey acces accesibilit accesibility accessfile accessibilit
  accessibilitat accesss accesstype accessx acconfig accopt accountsservice accouting accpath accs
  accueil acd acdirmax acdirmin acdrstx acenic acfs ackd acking ackoff ackup aclb aclbp acnt acntsa
  acomp acomps acosh acpa acpica acpid acpihid acpiid acpiphp acpipnpio acpt acqb acqe acqecnt acqs
  acqseq acquirewdt acregmax acregmin acrn acrnacrnacrn acscap acsctl acscw acsi acsviol actcnt
  actdetail actimeo actispec activa activatable activationkey activationmode activations
  activebackup activebuckets activefds activekey activelength activemq activer activesockets
  activevolumegroups activi actlog actname actnamespec actp actparams actspec actspecop
  actualitzacions actuel actuelle acwu ad525x adaptec adata adb adbaddrinfo adbentry adberr adbfetch
  adbfind adblameinfo adbmoreaddresses adbname adbnamehook adbnomoreaddresses adbstats adbx adc
  adcli adcxx addargs addattr addbase addch addchar addclock addclose addclosehook adddata adddev
  addedrdataset addenv addextension addgroup addheader addhex addinfo addinfourl additems addlen
  addlocale addlock addm addmem addmodule addmsg addn addname addnl addnsec addnstr addopts addpart
  addport addprinter addprinterex addpvid addralign addraw addrconf addrconfig addrcpt addrdataset
  addref addrepo addresse addressfamily addressofentrypoint addressp addressrange addrevent addrfam
  addrgenmode addrh addri addrinuse addrl addrlist addrm addrmatch addrmerge addrn addrnotavail
  addrp addrspec addrsz addrt addrtype addrvec addserver addservice addshare addsign addsock addstr
  addtag addts addup adduser addval addvars addwait adecimal adedd adeid adelpv adequadament adev
  adevice adfhioruvs adfile adfinr adfs adhilswfr adhl adhoc adiantum ading adir adisc adiscs
  adjfile adjfine adjfreq adjphc adjtime adjtimex adjuct adjustfield adl adma admdir admet admetre
  admindir administrador administrateur adminsp adminstrative admmidi admpw adouble adown adpcm adr
  adrfam adsl adsp adt adutux advansys advantech advantechwdt adver advertized advmss advversspec
  adx adxl aeads aean aef aemt aen aenfx aenmb aenter aeob aer aercap aerl aero aerr aesccm aesni
  aest aeth aevent aexit afalg afbc afecten afegeixen afegir affichage affichages affichant affiche
  afficher affin affs afhlnr afi afile afinfo afmt afonly afp afpovertcp afpt afs afsdb afspec
  afstats afstokenpassing afterselect afxx agaw agbext agblocks agbno agbp agcount agen agencement
  agencements agentx agere agesa agetty agfl aggr agheader agino aginode aglen agno agnum agnumber
  agp agpgart agpioc agps agpstat agsize ah4 ah6 ahash ahashes ahci ahgi ahgidx ahgmode ahlen ahmac
  ahntl ahosts ahres ahs ahslen ahspi ahst aiai aic aidx aieee aifc aifs aiglx ailover ainfo ainsi
  aiosmtpd aip aiter aiterator aiuhi aixforwardedfrom ajson akcipher akey akm akmp akregator
  alarmtimer alauda alaw alderlake alertaction aleshores algapi algboss algif algname algnerrc
  algoltek algor algorithim algorithmically algorthm algos algun alguna algunes alguns aliasmem
  aliasversion alignmask alignof alim alldeps alle allexport allfiles allhosts allias alligned
  allmatches allmulti allmulticast allns allocaction allocd allocmask allocsize allocspi allocstall
  allowcmd allowdac allowedmsg allowedusers allowerasing allowlisted allowlisting allrdatasets
  allregions allrouters alltgpt almp aload aloc alogrithm alors alos alpa alpacnt alphaev alphanums
  alphapca alpm alreadycompressed alreadynoncompressed alreadyuncompressed alsoft alsoftrc altaddrs
  altc altdir altdirfunc alteon altera alternatius altfinds altlinux altmap altmode altmodes altname
  altnames altpath altra altres altscr altsep altsetting altstack altstringbuf altsubject altterm
  alu alua alx am4500 amandaidx amarok amaster amavisfeed amb ambienttemp amc amcc amcportstate
  ameth amfitri amfitrions amgm amidef amidi amidxtape amily amiraid amixer amks aml amnf amorc
  ampdu ampe ampliador ampr amq amqp amqps ams amsdu amtrelay amzn an2ln anacap anacron anacrontab
  anadv anagrpid anagrpmax analagous analogix analyzis anar anatt anc ancdata ancount andare andd
  andnot andset andsf andtemperature aneg aner anewer anex anext anextents anfes anisotropic anjal
  anlp anlpar anno annptr annullare anomalie anomena anomenada anonce anonclass anongid anonmode
  anonpages anonpg anonuid anothervar anqp anrw anscp ansiball ansiballz ansibullbot ansp answerp
  antiflicker antigravity anyaddr anydata anystring aoc aodh aoe aops apacer apacity apae apagada
  apath apb apcupsd apd apdu apei aperf aperfmperf apf apic apicdest apicid apics apicv apipie
  apiserver apiver apivfs apk apl aplay apop aporten apparaissent appareil apparmorfs appctl appctx
  appcursorkeys appel appendable appendbinpath appendmanpath appendport appendv appin appl appldata
  appledisplay applesmc appletalk appletinfo appletlk appletviewer applib applicom appliead
  appliquer applydeltarpm appmachineid appmenu apport appr approver appstream apptag appuie aprefix
  aps apsd apsize apst apsta apste aptproxy apts apturl aptwarnings aqrx aqtx aquacomputer aquantia
  aquest aquesta aquestes aquests aquota ar15 arbh arbit arbpri archelp archflags architected
  archiver archmapped archname archs arcmsr arcnet arcount ardelay aread areca aregtype areq arflags
  arfs argcli argcomplete argcompletion argcount argh argi argidx argname argp argparsing argsfile
  argspec argstr argtypes argumen argval aricap arictl arinterval armel armhf armi armscii armthumb
  arora arparse arpd arphrd arpreply arpt arptable arptables arrayagg arraymap arraymodule arraywith
  arrname artner artop arunn as340 asabt asb asbb asconf ascq ascw asdf asdict aset ash asic asid
  asids asize askpwagent asl aslr asmedia asmf asmith asmok asmrq asmt asnmth asnumber asosq asound
  asoundrc aspace aspeed aspm asqb asqs asrange asrock assegurar assettag assid assistents
  assistives asso associada associades associat associats assoclen assocresp asssigned assumeno
  assurer assword assymetric astdio astfn astuple asus asustek asym asymcipher asymciphers asyn
  asynccontextmanager asyncdns asyncevt asyncgens asynchat asyncio asynciomodule asyncore asyncv
  at24 at25 atac atacmdnames atacmds ataidentify ataioctl atal atalk atanh atapi ataprint ataraid
  ataskpool atc atca atch atd atda atdepth atds atexitmodule atfd athlon athrow ati atiixp atim
  atimes ating atio ation atioq atip atk atkbd atlasctl atlx atm atmel atmfate atmindex atml atmmpoa
  atmptf atmpvc atmr atmsvc ato atolli atollu atombios atomichost atou atq atrun atscap atsctl atspi
  atsr attaques attente attlist atto attphy attraverso attrcache attrfork attri attributelog
  attributemethods attributeref attrlen attrlist attrlog attrnotsupp attroff attron attrset attrtext
  attrtype atusb atval atversion atxp atyp atzonetop aucun aucune audioop audisp audispd auditctl
  auditd auditfilter auditsc audptr audx augenrules augmentedassignment augop augtarget aui auid
  aulast aulastlog auquel aureport auristorfs auront aurs ausearch aussi ausweisapp ausyscall
  autcommit autdata autenticaci autenticar autenticat autenticazione autf authanswer authattrs
  authauthority authbuf authcap authcode authctxt authdata authdecrypt autheap authen authenc
  authencesn authencrypt authent authenticatie authenticatin authenticaton authentification
  authentifie authfail authfd authflavor authid authkeyid authkeys authlen authlist authmethod
  authmethods authobject authops authorizedkeys authorizedkeysfile authpassword authreadkeys
  authrefrsh authreq authselectmode authsize authtok authtoken authtypes authunix authvalidated
  authwhatever authzid autn autoactivate autoactivated autoactivating autobackup autobalancing autoc
  autocfg autoclear autoclose autocommit autocommitted autoconfigured autoconnect autocorking
  autodection autodefrag autodetection autodir autodiscover autodiscovered autoescape autofssrv
  autogroup autoguessing autohandling autoinc autoincrement autoinici autoinit autoinstall autojoin
  autokey autoloader autoloading autologin autom automatique automatiquement automedia automntmap
  automntmaps automounter automounts autoneg autonegotiate autonegotiation autopm autoprobe autorate
  autore autorebuild autorefresh autorelabel autoremovals autoremove autorepeat autoresume
  autoretries autoretry autorid autoris autorisation autoriser autoritzaci autorstart autosave
  autoscan autoseat autosense autosensing autosetting autospec autostarted autostore autosuspend
  autotype autoupdate autovt autovts autrace autre autres auts auvirt auxc auxdata auxerr auxww
  avahi avaiable availableapps availablelength availindepth availmask availoutput availterseoutput
  avanje avant avc avcs avec avenrun avex avgdata avgidle avgpkt avgpp avgqu avgrq avgs avgtext avic
  avjs avnot avoir avpkt avps avrate avre avscc avtab avviata awrite awun awupf ax25 ax25sin axnet
  axnum axxx ayiee ayys azurelinuxagent azureus b256k b2sum babyl backchannel backgrounded
  backgrounding backhaul backlight backlights backmerge backplane backrefs backslashreplace backtick
  backticks backtracing backupfile backupgid backupuid bactivation bacula badaddressform badalg
  badauth badbase badbitmap badbitstring badblk badblock badblocks badcache badcall badcalls
  badcdnskey badcds badchar badcksum badclass badclnt badcookie baddnstap baddottedquad badescape
  badeui badfmt badhandle badhex badiomode badixfr badkeytype badlabel badlabeltype badlayout
  badlist badmode badname badnumber badowner badownername badpointer badram badreq badresp
  badsession badslot badsum badtrunc badtsig badttl badtype badvers badxdr badzone bahasa bakgw
  balloc ballocation baloofilerc bandoned bandwidths bangarang banirq bankgroup banlist banmod banni
  banywhere bareos bareudp barra barset basdn basearch basecflags baseclass baseclk basecommand
  basecr basedir basedn basedr baseer basefx basekr basekx baselr baselrm basemld basemono basemsg
  basenames basenc baseprefix baseproduct basesr basestring baset baseto basetype baseurl basevar
  basevgname basex bashbug bashcompletiondir bashdb bashit bashopts bashrc basicmethods bassboost
  bastfn bastmode basts batadv batchcount batchfile batchsize batinfo batt batterie baudclk baudrate
  bauds bauto bavail bavg bawaan baytrail baz bba bbaa bbad bbasic bbcf bbcount bbcr bbcredit bbinfo
  bbio bbl bblen bblog bbox bbr bbscn bbtob bcache bcam bcch bcde bcdefgnosx bcdfs bcdpfls bcds
  bcehpt bcfg bcheck bcj bck bcling bclk bcm bcma bcms bcn bcnt bcode bcommand bcomplete bconfig
  bcons bcontiguous bcore bcount bcqueuelen bcstatus bct bcurrent bcwk bcyc bdaddr bdat bdb bddh
  bdefault bdegraded bdeploy bdevices bdfgi bdfhmnrx bdiff bdisk bdisp bdmeventd bdr bdscd bdw
  be2net beas beben becn beegfs beetph befs begidx beignet belkin benable benbi benefici benvinguda
  berr besiegen besl besoin bestaddrinfo bestfree beui beve bevs bevt bfa bfcx bfd bfds bfghimx
  bfifo bforget bfree bfreg bfregn bfregs bfreq bfs bfsadm bfseries bfsfree bfsort bfsused bft bfull
  bgamma bgcolor bghm bglobal bgp bgpd bgpids bgra bgrd bgrt bgscan bgstat bh1770glc bhard
  bhardlimit bhash bhb bheaders bhvopt bhyve biblioteca biblk bic bics bidir bigalloc bigbuf
  bigendian bigfin bigip biglinux bignore bigrequest bigsection bigstart bigstep bigtime bigtk
  binarray binarypath binascii binbytes bindaddress bindcmdaddress bindigit bindlock bindpw
  bindresvport bindtextdomain bindtodevice bindtoindex bindv binfloat binget binhash binherit binint
  bininteger binit binkp binlogging binlogs binmult binpersid binput binsize binstring bint
  binunicode binver binveraddr bioc biosdata biosdecode bioset biosirq biosrom biossetup biotail
  biovec bip bir birthtime bisectmodule bist bitbang bitfield bitlen bitlk bitmalloc bitmapfile
  bitmul bitness bitplane bitrate bitrates bitremap bitst bitstormlite bitstream bitstringtoolong
  bittable bittorrent bitwidth bj122 bjson bkdgs bkgd bkgdset bkid bklog bkmgtpe bkname bkt bkup bla
  blackholed blankedfor blck bldshared blecfg bleft blength blex blica bliflags blimit blinear blist
  blit blitter blkback blkcg blkcnt blkd blkdeactivate blkdev blkext blkfront blkg blkgetdiskseq
  blkgrd blkgs blkinfo blkmap blkmapd blkno blkoff blkpg blkraget blkraset blkreportzone blkroget
  blkrrpart blksecdiscard blksize blksz blktrace blktraces blktype blkvsc blkzone bload blobopen
  blocar blockcnt blockcount blockdevices blockget blockgroup blockinfile blocklayout
  blocklayoutdriver blocklength blocklisted blocklists blockmap blocknr blockof blockrange blockrec
  blockrom blockshift blocktrash blocktx blocktype blockuse bloquer blox bls blsz blueflame bluez
  blvm blvmcache blvmdevices blvmlockd blvmraid blvmreport blvmsystemid blvmthin blvmvdo blvs blwi
  blwis bma bmapbtd bmapf bmapi bmask bmbba bmbt bmcontrol bmcr bmdma bmetadata bmirror bmirrored
  bmissing bmode bmpstring bms bmsr bmult bmval bnc bnd bndcfgs bnew bno bnobt bnode bnone
  bnopassdown bnormal bnoroot bnr bntpd bnum bnx bnxt boardinfo boardname bochs boduy bodysize boff
  boffs boffset bogo bogocount boldoff boldon bondmode bonjour bookkeep boolopt bools bootable
  bootbits bootcluster bootcmd bootcmdline bootconfig bootconsole bootctl bootdev bootflag bootfsobj
  boothd boothooks bootid bootif bootime bootinfo bootloader bootloaderareasize bootloaders bootmbox
  bootmem bootmode bootp bootparam bootpath bootpc bootper bootproto bootreply bootrequest bootrom
  bootsector bootservice bootslot bootspec bootstatus bootsubprocess bootswitch bopenssl borken
  borogoves bort bot botons bounday bourne boutons boutput boxe bpage bpartial bpassdown
  bpassthrough bpc bpdu bpftool bpid bpinfo bpkt bpmbl bpmp bpnumber bpos bpostconf bpostfix bpp bpq
  bprc bprint bprintf bprintk bprm bprof bprofilable bprsel bprsz bpsz bptc bputs bpvck bpver bpvseg
  bpvt bpvx bqual br2684 braceexpand braceless branchmap brar brcm brdev brdr breadahead
  breadthfirst breite brelse breopen brepair breserved brightnesscycle brightnessdown brightnessup
  brightnesszero bringup brining brioctl brkint brl brlb brlocks brnf broadcastclient broadmobi
  broadwell brokenchain broot broute brouting brp brst brtdn brtup brvlan brw bsdauth bsdcompat
  bsdgroups bsdi bsds bsdutils bsearch bseg bset bsf bsg bsid bsigset bsmtp bsmtpd bsnapshot bsoft
  bsoftlimit bspace bsr bss bssadded bssb bsses bssi bssid bssids bsss bst bstat bstate bstr
  bstriped bsw bswcountlimits bsy bt2020 btb btbactba btbcnt btbno btcnt btdownload btdump btf btfs
  bthin btimer btm btmaketorrentgui btmap btmp btot btr btree btreeblks btrees btrf btrfsuuid btrl
  bts btuphr btypes bucketnum bucketp buddyinfo buddyneedsresync bufcnt bufcount bufferedio
  bufferend bufferlist bufferp bufferpool buffertype bufflen buffsize bufinfo buflen buflens buflist
  bufmgr bufops bufsiz bufsize bufstat bufsz buftarg bugaddr bugfix bugscript buida buildah buildbot
  builddate builddeps builddir builddoc buildhost buildid buildmic buildno buildnsecchain buildrdata
  buildroot buildtime buildvalue bulkcontroller bulkev bulkstat bundl bunmanaged bunmapi burlywood
  burstcount buscntr buscntrns busconfig busctl busexec busid businfo busn busname busnr busnum
  buspath busres bustype busylock busylocks bv98 bvdo bvds bvec bvgcfgbackup bvgcfgrestore
  bvgimportclone bvgs bwint bwmgmt bwnfsd bwrite bwriteback bwritethough bwrtn bwutil bx10 bx410
  byaddr byid bynumber byobu bysel byseq byservicename byspi bytearrayobject bytebuf bytecompile
  bytelen bytelist bytemode bytenr byteorder bytesec bytesescapeseq bytesio bytesliteral bytesobject
  bytesprefix bytestring bytestrings byteswap bzimage bzr bzro c14n c3xxx c62x c62xvf caa cac
  cacertdir cacerts cachable cachecleaner cachecookie cachedb cachedevice cachefiles cachegeometry
  cacheinfo cacheline cacheloc cachemetadataformat cachemode cachen cachename cacheonly cachep
  cachepolicy cachepool cacherep cachesetting cachesettings cachesize cachesizetype cachevol
  cachglibc cada cadata caddr cadefault cadir cafe caguid caif cake cakey calcsize calculatedby
  calendarspec calib calipso callablemethods callables callchain callcount calldir calldo callees
  callfunc callfuncsingle callhdr callin callit callocate callra callsign callsize calltime
  camcontrol camefrom camram cancelfind canceliation cancelk cancellable cancellk cand candlepin
  canfail canid canisme canismes cann canna cannaserver cannnot canohost canonicalisation
  canonicalised canonicalizes canonname canqueue cansleep canvi canvia canviar canvis capabilites
  capaths capcode capget capid capmode capptures capset capslock capsnap capsnaps captureassert
  captureclear capval capwap capwords caract caracter cardreader caretspace carveout caseconversion
  casefix casefold casefolded casefolding casignaturealgorithms casos casr cassini castout catas
  catched catchup catid catlog catmap catz catzs catzsp caui causar causat cavium cbai cbarg cbargp
  cbfs cbind cbit cblid cblist cbm cbmounts cbor cbpending cbreak cbuffer cburst cbus cbytes ccache
  ccachedir ccallstate cccr ccdg ccdir cce ccfg ccfile ccgx cchunk ccid cciss ccitt ccix cckey
  cckeyleaseperiod cckeyprotectbit cckeyviolations cclk ccmd ccmp ccname ccode ccontent ccore
  ccselect ccsr cctemp cctentry ccti cctilimit cctl ccts cctx ccurrent ccw ccwa ccwgroup ccwr cdable
  cdat cdb cdblen cdc cdcontrol cdda cddvdw cdev cdfp cdfq cdg cdiscovery cdll cdma cdmm cdmmms
  cdnext cdnskey cdpath cdpcils cdpl cdplay cdpmls cdprev cdr cdstop cdt cdump cduring cdw cec ceci
  cedt ceer ceerst cefe cefwt ceilometer cel cela cellescape celloverhead cellpadding cellsize
  cellspacing cellvars cemsk cenabling cend centisecs centr centrino centroid cenumeration cerca
  cercar cercvd cerr certaines certbot certconf certhash certicom certid certmaps certmonger certrep
  certreq certreqmsg certresponse ces cescape cesq cessaire cesta cette cevent cextent cfa cfan
  cfast cfe cfee cfengine cffe cffile cffiles cffolders cffx cfgctx cfgdir cfgfile cfgfiles cfgobj
  cfgs cfgspace cfgstr cfi cfield cfile cflag cflg cfm cfmws cfnp cfon cfsetispeed cfsetospeed
  cfsysline cftuv cfull cfun cgact cgconfig cgcontrdp cgdcont cgdcontrdp cgeneric cgerep cget cgev
  cgfd cgid cgihttp cgiosuvy cgitb cgixmlrpc cgls cgname cgnbuf cgninfo cgnstat cgps cgred cgroupapi
  cgroupconfigurator cgroupstelemetry cgroupsv cgrp cgrules cgsnapshot cgtop cgwb ch341a ch347 ch4
  ch7006 chacha chacun chaddr chage chainfiles chainlength chainloader chal chall challow chandefs
  chandev chanenl changeaddr changehat changeinfodata changelink changelog changelogname
  changelogtext changelogtime changelower changelowerstate changeme changement changemtu changename
  changeprofile changepw changereq changesecretpw changetrustpw changeupper changno chanlist chann
  channellists channeln channelspec chano chanswitch chanwidth chaoskey characterwise charakter
  charcode chargen charids charlist charmap charmaps charp charsets charsprinted chasedsservers
  chattr chauthtok chcpu chcr cheatmounted checkable checkafter checkarray checkcache checkcode
  checkcomplete checkdir checkhints checkint checkmk checkp checkpeer checkpointinterval checkproc
  checkreqprot checkroot checksig checksummed checksummer checksumming checktime checkwildcard
  checkwinsize chelsio cherche cherryview chflags chfn chgat chgcnt chgexit chgfrom chgpasswd chgr
  chiamato chil childs chip chipid chipinfo chipkill chipselect chipset chipsets chkd chkdq chkparm
  chkpwd chkready chksum chldexit chmem chn chng chnlg choix choom chost choue chpass chpasswd chpst
  chqs chrdev chrfranke chrome chromium chromiumos chrono chrony chronyc chrootless chrp chrt
  chrtype chsh chtdc chtype chunkbits chunkdir chunkfile chunktype chunktypes chvt chwidth ci327
  ciaddr cibaud cies ciev cif cifi cifs cifsacl cifscreds cifsd cifsencrypt cifsfs cifsglob
  cifsidmap cifsiostat cifssmb cify cil cilment cimi cimrman cind cinfo cinode cinterion ciph
  ciphercommon cipherfinal cipherlist cips cipso cipsov ciptr circ cisconames cisource cita
  citetitle civd cjkcodecs ckbcomp ckbmap cklist ckread cksum cla clamav clamscan clari clariion
  clashres classcell classdata classdef classdev classful classmethod classzone clau clcc cld
  cleanrecover cleanunix clearcpuid clearerr clearlinux clearmax cleartext clen clflush clflushopt
  clfsh cliargs clibc clic cliconf clidgram clidname clientaddr clientcerts clientdata clienthello
  clientinfo clientip clientlog clientloglimit clientloop clientp clientuser clinfo cliobd cliquant
  clirap clish clist clkdev clkevt clkid clkout clkpm clkrun clks clmulni clname clntdir clntinfo
  clntproc clntxdr cload clocal clocale clockevent clockevents clockhop clockid clockmatrix clockmod
  clockmode clockskew clocksource clockstats closedir closefrom closereq closetimeo closid closids
  cloudflare cloudinit cloudinitdetect cloudlinux cloudscale cloudsigma cloudstack clovertown clp
  clpv clrtabs clrtoeol clsact clsu cltime cltrack clts clubak cluset clush clushconf clusion
  clusterconf clustermac clustermd clustershell clustersize clusterstack cluuid clzdi clzsi cmac
  cmaces cmaj cmake cmaps cmask cmath cmathmodule cmbloc cmbmsc cmbs cmbsz cmcff cmci cmctx cmdall
  cmdallow cmdb cmdcategory cmdcmpl cmdcode cmddeny cmdempty cmdfile cmdid cmdif cmdiocb cmdiu
  cmdiubuf cmdl cmdlib cmdlines cmdlist cmdloop cmdmon cmdname cmdon cmdout cmdoutputs cmdpeg
  cmdratelimit cmdset cmdsize cmdsn cmdsreset cmdstatus cmdstring cmdtech cmdtype cmdvalid cmer
  cmeta cmfssd cmgf cmgl cmgr cmic cmid cmin cmip cmis cmmdm cmnd cmnds cmode cmos cmosclean
  cmostest cmot cmowz cmpabs cmpc cmpd cmplt cmpops cmprss cmpversions cmpxchg cmsd cmse cmser cmsgs
  cmspar cmss cmti cmtp cmyk cnam cnameandother cnames cnamevalidated cnet cnewer cnfarray cnfexpr
  cnfl cnfobj cnfstmt cnic cnids cnma cnp cnri cnsmod cntbt cnted cnti cntid cntl cntlid cntn cntrl
  cntrltype cntrs cnttype cntxt cnum cockpit cocurrent codaauth codacon codasrv codebases
  codecsmodule codecvt codel codemem codename codeobject codeop codesgin codesign codesize codewords
  coef coeff coex coinfo coinstallable colc coldescs coldplug coldplugging coldreboot colesced
  colldesc colldir collectd collectionnames collectionsearch collectionsmodule collegata collegato
  colls colno colorchooser colorhug colorimetry colormap colorsys colorterm colourmap colspan
  columnate comands comapi comedi comid commande commandname commandprofile comme commenc
  commentlist commitargs commited commitish commitres commitrw commitupdate commmand commnand
  commonancestor commondialog commonpath commonprefix commumication communaut commutador comn
  comneon compactflash compadd compalloc companionfor comparators comparior compartides compartir
  compartits compatdev compatibilitat compcode compil compileall compiz complementofdefault
  completable completedefault completedqs completekey complib compname compone compopt comportement
  comporter compprop compr compreply compressibility compresslevel compspec comptabilitat compte
  comptes comptype computeraccount computesecretfailure computime compwindow comreset comstar
  comsumers comuni conalloc conattr conc concentrators concreta condattr condb condesiglist condici
  condionnaly conds condu conduir conect confdb confdef conff conffbasename conffbasenamelen
  conffderef conffiles confflag conffnameused confi confiar configdir configline configparser
  configpeers configreport configtype configuation configur configura configuraci configurar
  configurat configuratio configurationfile configuratiouration configurent configurer confine confl
  conflex conflics conflictflags conflictnevrs conflock confname confnew confobj confold confops
  confounder confree confstr congctl connack connbytes conncache conncap conncount connd
  connectionreset connectoin connecttimeout connexi connexion connlabel connman connmark connrefused
  connreq connsecmark connstamp connsw conomiseur conread consecutiu conseill consideren
  consmhistory consoles consortiums constains constprop constru consts consulteu contacter
  containabltainable containerenv contdir contentidentifier contentmanager contex contextes
  contextlib contextmanager contextmanagers contextslock contextvar contextvars contient contimeout
  contr contrasenya contraste controerr controlar controlcharacter controlkey controllare controlmap
  controlpath controlq controtroller conttype convenable convienence cookielen cookielib cooldown
  coorddv coordfv coproc coprocess copyable copyarea copyback copybreak copychunk copychunks copylen
  copyout copyreg copys copystring copytool copytree corbina cordic coreboot coredump coredumpm
  coredumpsg coredumpv corelog corelogic corename coreos coresight coresize coretemp cornsilk coro
  coroutine coroutines correctament correcte correctement correrrcnt corresponen corresponent
  corresponents cosa cose costlookup costraints cound counterid counterp countlabels countof countp
  counttype coupler cout cov covariance coveragerc coveringnsec cowextsize cowextsz cowsay cp1252
  cp1255 cp1257 cp367 cp850 cp852 cp866 cpath cpci cpcihp cpda cpdb cpe cper cpgr cphb cpin cpinit
  cpiofs cplat cplt cpmark cpms cpol cpols cpos cppw cpr cprange cprintf cprng cpro cprocessor cptab
  cpts cpuaffinity cpucapacity cpudeadline cpudump cpufeature cpufv cpuhotplug cpuhp cpuidle cpukind
  cpulistaffinity cpumask cpumasks cpupower cpupri cpuslocked cpuspeed cpustat cputable cputag
  cputemp cputimers cpuvendor cpuweight cpuwfreq cpython cqda cqhci cqid cqm cqmms cqn cqpds cqring
  cqueue cr0 cr1 cr2 cr3 cr4 cr50 cr8 cra cracklib cran crashpad cratedb crb crbwin crcerr crcerrs
  crcfe crcnfe crcs crct crctm crd crdt crdump crea cread createargs createbuiltingroup
  createcomputer createdomaingroup createfail createfind createfunc createkey createlocalgroup
  createlock createname createraw createudp createupn createvia creatingorphan creationflags
  credaddr credcache creditmask credops credprot credrdelete credrenumerate credrgetsessiontypes
  credrgettargetinfo credrprofileloaded credrread credrrename credrwrite creduid crefcnt creg crictl
  cridar crims crimt cring crio cript crire crite criture crkey crld crle crlfile crlpath crmf
  crmferror crng crond crondargs cronjob cros crossload crosststamp crpc crsm crspace crtc crtcs
  crterase crtime crtimes crtkill crtlist crtm crto crts crtscts crudini cruid crus crw crwms crwmt
  crwxamlk cryptd cryptdisks cryptenroll cryption cryptlen cryptobinding cryptocom cryptodisk
  cryptofailure cryptoki cryptomgr cryptomount cryptopro cryptostats cryptosystem cryptresize
  crypttab cryptutil cs2 cs4227 cs5536 cs8818 csascii csb cschannelinfo csec csel cset csf csfb
  cshared csid csign csim csiostor csk cslip csme csname csource csprng csrattrs csreturndelay
  csrows csrs csrt cssd cstat csthreshold cstime cstopb cstream cstripe csts csucs csuite csvfile
  cswch cswitch cswtch csx csxx ctag ctas ctask ctdir cters ctes ctevents ctexpire cthelper cti
  ctinfo ctio ctivated ctivating ctive ctldev ctlecho ctlesc ctlflag ctlr ctltm ctlx ctm ctmark
  ctmask ctname ctnetlink cto ctokens ctorigdst ctorigdstport ctorigsrc ctorigsrcport ctos ctproto
  ctratt ctree ctrepldst ctrepldstport ctreplsrc ctreplsrcport ctrlact ctrlaltdel ctrlfile ctrlno
  ctrlpre ctrlvp ctrs ctsnap ctstat ctstate ctstatus cttimeout ctty ctwindow ctxp ctxref ctxtdata
  ctypes ctzdi ctzsi ctzu cuid cumtime cumulated cumulativepower cunescape cunsupported cups cupsd
  curarg curdev curdir curframe curis curit curmaster curmsgs curname curpos curproxy currentd
  currenttrap currrent cursig cursize curthooks curtime cuse cuser cusing custodia cutime cution
  cversion cvirt cvlan cvoice cvs cvsignore cvslog cvspserver cvt cvtsudoers cwdm cwidth cwnd cwr
  cx10 cx400 cx700 cx88 cxaudio cxgb cxgbi cxgbit cxlcap cxlctl cxt cxzyz cyapa cyc cyclecounter
  cyclelogs cyclesample cyl cylblk cylon cyrix cytherm d2i daap dabatase dabbrev dabno dabuf
  dacloffset dactilar daddr daddroff daddrv dades daemonise daemonized daemonizing daemostatic
  dagent dalign dalloc dameonize dans dansi dany dapl dapp darcs dareq darkbgcolors darkblue
  darkgray darkgrey darkseagreen darpa dasd dasda dasdb dasdview dasharray dasp dass dataalignment
  dataalignmentoffset dataassumption databasename databits datablk databuf databytes datacentre
  datachars dataclass dataclasses datacontract datacore datacount datacow datadev datadevice
  datadict datadisk datafab datafiles datafinal datain datalen datalink datalist dataloader dataloss
  datamem dataout datap datapage dataptr datasec datasign datasn datasources datastream
  datastructure datasum datasync datasz datatouch datazone datefile dateformat datestart datestop
  datetimemodule datetimes dattr davant dax daystart dbapi dbargc dbargv dbbucket dbbuf dbell dbent
  dbentries dbentry dbf dbgctl dbgp dbhost dbi dbimp dbit dbiter dbiterator dbitrate dblock dblocks
  dblwr dbmliborder dbmodify dbnames dbno dbnode dbp dbpasswd dbpath dbport dbquery dbr dbresult dbs
  dbscripts dbservers dbsoacount dbtask dbucket dbucketnum dbuckets dbuf dbug dbwrap dbx dbxtool
  dbytes dc395x dca dcache dcachebsize dcannot dcap dcb dcbaa dcbevent dcbnl dcbw dcbx dccp dccpv
  dcdb dcdelay dcerpc dcerpcd dcesrv dchp dclist dclists dclk dcls dcmd dcname dcnt dco dcombo dconf
  dconfig dcookie dcp dcr dcryptsetup dcsum dctcp dctl dctv dctx dctxp dcurrent ddb dddci ddebug
  ddeiq ddev ddf ddflags ddir ddist ddos ddr ddra ddrb ddrt dds ddtmf de2104x deac deact deactive
  deadentries deadlink deadnames deadnodes deadsession deafult deallocation dearar dearmor
  deassemble deassert deasserted deassertion deassigned deathrow deativate deauthenticate
  deauthenticated deauthenticating deauthentication deauthorize debbugs debconf debemail debfullname
  debianconfig debianisation debianutils debounce debouncer debsig debsolv debugctl debugdata
  debugfsdir debughelpers debuginfo debuglist debugopts debugreg debugtype decap decctlq decext
  decimalwc decinteger deciseconds decnet decod decodable decodekey decodenetnum decodevalue decomp
  decompressions deconf deconfiguration deconfiguring decrefed decryptd decryptions dectlk decyrpt
  dedent deduped dedupes deduplicated deduplications deepcopy deepestcache deepfreeze defauls
  defaultdict defaultdomain defcontext defecte deferglyphs deferrcv defgw definecolor definida
  definit definits defio defirqaffinity defl deflat defmap defmember defn defnames defoma
  defparameter defpath defpwd defpx defraged defragfs defragged defragment defragmentation
  defragmented defragmenting defrtr deftypes defu defxx deg degamma degli deglob dei deine
  deinitialization deinitialize deinitialized deinitializing deinstall deinstalling deir deixar
  deladdr delalloc delapp delattr delayable delayacct delaystartblock delaytype delbcnt delch deldev
  deleg delegpurge delegreturn delet deleteall deletedomaingroup deletekeys deletelocalgroup
  deletematchingnsec deletenode deleter deleteval deletevalue delfamily delimitations delincludes
  deliviery dellen dellenlen dellink delloem delmcast delmdb delmem delneigh delnexthop delonly
  delops delparm delpart delpolicy delpvid delqdisc delrcpt delrec delroute delrtb delrule dels
  delsa delshare deltacloud deltag deltfilter deltiona delts demanda demande demandent demandes
  demangle demarshal demultiplex demux demuxer denc dend denegaci denegar deneva denom denr
  dentifier dentries dentry dentunusd denty denycmd denylisted deoffload depcon dependtry depinfo
  deplist depmod depnpolist depool depotdir deppossi depr depre deprecations depref depreferred
  deprelist deprovision depsolv depsolve dept deptest depthtype deptree deptype depuis depun
  depunlist depuraci deq deque dequeuebatchsize dequeueing dequeueslowdown dequeuetimebegin
  dequeuetimeend dequote dera deraadt derb derefresponse deregistion derror descq descrip descriptio
  descriptorsto descriu descsz desctable desctype deshabilitar desiginated designators designware
  desination desitgin desitjat deskew deskprofile despr desregistrar destaddr destanation destfile
  desti destid destopt destpath destport destr destringid destroyctx destroyfind dests destwin
  desync desynched desynchronize detachprofile detectedtacount determ deterministically deth deux
  devbind devcd devcgroup devcnt devcom devconf devcoredump devdata devent devevent devfd devfile
  devfmt devfn devfreq devfs devfsd devgid devgroup devhandle deviceatlas devicefile deviceid
  deviceidtype deviceinfo deviceless devicelist devicemapper devicemode devicename devicescan
  devicesfile devicesize devicess devicetree devicetype deviexpander devinet devintf devio devip
  devkmsg devl devlink devlinks devlist devloss devlosscb devlosstmo devm devmajor devmap devmaps
  devmem devminor devmode devn devnames devno devnos devnr devnull devnum devoir devpoll devprop
  devpth devra devrait devrandom devres devrez devsearch devsel devsize devslp devspec devstat devt
  devtty devtypes devuid dexp dextral dfa dfd dfield dflags dflbhv dfltcc dfp dfr dfrag dfree dfsssp
  dfsv dfu dfuse dfx dgaf dget dgids dglibcv dgrams dgrs dgst dguid dh895xcc dhas dhash dhasi
  dhasptyept dhasselinux dhassoopt dhassostate dhasuxsockept dhave dhba dhbasedmac dhchap dhcid
  dhcpack dhcpcd dhcpdecline dhcpdiscover dhcpnak dhcpoffer dhcpoffers dhcppacket dhcprelease
  dhcprequest dhgroup dhhc dhhmm dhigh dhlth dhole dhome dhparam dhparams dhpublicnumber diags
  dialloc dialout dich dicom dictionaryliterals dictonary dictpath difbundl difctx difer diferent
  diferents diffed differentially difficile diffop diffr diffserv diffutils digestbyname
  digestcommon digestmod digestname digestsize digi digikam digitales digitalsignature digitpart
  dillo dimm dimms dimn dimoni dind dinode dio diolan dioread dios dioux diouxefgcrsa dipm dirblock
  dirbuf dircolors dircproxy dirdata dirdeleg directe directio directori directoris dired direntry
  dirents dirfd dirfrag dirhash diritem dirlinks dirlist dirmap dirmode diropargs dirp dirscan
  dirscancb dirsearch dirsrv dirstripe dirtype dirtytime dirwsym disa disablctrl disablebits
  disableexcludes disableplugin disablepowercap disablequeueing disablerepo disabletype disallocate
  disambiguated disasm disassembler disassemblies disassoc disassocation discardmrk discardseverity
  discfull discon discontig discontiguous discoverability discoverd discquota discrd disize
  disjunction diskboot diskfilter diskio disklabel disknames diskops diskqueue diskseq diskshare
  disksin disksize diskstat dispatchmgr dispatchv dispattr dispentry dispinfo displayfd displayid
  displaylink displayoff displaypath displayport displaysize dispmgr dispmsglist disponibles
  disposici disposicions dispp dispsock dispsocket dispsockp dissect distants distcc distedited
  distlib distpoint distrgrub distrib distribuci distribucions distros distrosync distupgrade
  distuptions distutils ditampilkan ditt divisable divmod divpkgset dix dklen dl2k dl360 dl585
  dlactive dlci dle dlen dlength dlfcn dlfo dlink dlinuxv dlists dlmfs dlmnpqv dlmopen dlow dlpes
  dlsof dltools dlv dlvfetched dlvr dlvry dlvset dlvvalidated dlzdatabase dlzdb dlzimp dlzname dm00
  dm001 dmabuf dmac dmadir dmaengine dmaenginem dmam dmamap dmap dmar dmars dmask dmatype dmawait
  dmax dmaxcol dmaxrow dmc dmcrs dme dmem dmevent dmeventd dmevents dmevmask dmfe dmfm dmfs dmic
  dmidata dmin dmincol dminrow dml dmmidi dmmp dmmrbc dmode dmoff dmost dmpath dmraid dmsnprintf
  dmstate dmstats dmt dmux dnat dnbusy dneeds dnfs dnload dnode dnps dnpt dnrouted dnrtmsg dnsbl
  dnsblog dnscache dnsdomainname dnshostname dnske dnskey dnskeys dnskeysigset dnsmasq dnsname
  dnsovertls dnsrch dnssec dnsservers dnssl dnssrv dnstap dnstls dnstrs dnsutils dnup dnv doa doas
  dobool docbook dochild dockerenv docloc docsdict docsis docstring docstrings doctest documentaci
  documentations dod dodump doesta doflake dogtag doinchild doinit dointvec doio doivent dolphinrc
  domainhash domainid domainsearch domande domap domid dominfo domreg doms domu donc donnera
  dontaudit dontaudits dontcache dontcopy dontdump dontlog dontneed dontpub dontstop doofus dopenssl
  dopo dops doptions dosession dosfslabel dostring dotall dotclock dotdot dotint dotlock dou
  doublescan doubletap doublewrite douintvec doulongvec doupdate dout doux downcall downcalling
  downdelay downgraallow downlink downloaddir downloadonly downmix downports dowork doxn dpa dpace
  dparam dparent dpaux dpbuf dpcd dpctl dpdk dpdp dpere dpgilbert dphase dphy dpif dpipe dpkgreconf
  dpmcs dpms dpmux dpoll dpool dport dpot dppp dprop dpt dput dqacq dqblk dqbuf dqentry dqget dqgrab
  dqid dqinfo dqio dql dqput dqs dqstats dquot dquots dr0 dr1 dr2 dr3 dr6 dr7 dracut dragonflybsd
  drawable drawables drbg drc drdos drdy dreq drequest drevo drft drhd drift driftfile drirc dritek
  driunlock drivedb drivedbinstdir drivemap driverbyte driverctl driverfile driverinit driverloaded
  drivername drivetemp drmgr drmmode drms drng drom dropbear dropd dropen droping dropins dropit drp
  drpm drq drqm drr drsak drsuapi drvctl drvdata drvinfo dryrun ds1621 ds1624 ds1682 ds20 ds620
  dsaauthentication dsac dsack dsacks dsample dsap dscale dscd dscheck dscl dscontrol dscpp dsd dsdt
  dsec dsel dselect dset dsetp dsfetched dsfield dsflowrpt dsfp dsh dshell dsidentify dsinit dsize
  dsjw dslba dslist dslookup dsm dsmark dsmethod dsmgmt dsmode dsmthdat dsn dsname dsnd dsndbdce
  dsobject dsopcode dsos dspcfg dspd dspkginit dsrm dsset dssetup dsss dssync dstaddr dstadr dstdir
  dsthost dstip dstkey dstlen dstmap dstmask dstmem dsto dstoff dstopts dstp dstport dstrd dstrealm
  dstream dstripe dststr dstu dsutils dsvalidated dswload dswscope dswstate dsync dt46 dtab dtb dte
  dtext dtim dtime dtl dtmf dtob dtop dtor dtps dtrace dtree dts dtsize dtuple dtwin dtxctl dualband
  dualstack duation dul dulbe duls dumparg dumpconf dumpconfig dumpdir dumpe dumpinfo dumpit
  dumpmaps dumproute dumptime dumptostreaminc dumptrace dunder dupcnt dupfd dupid dupkey duplcate
  duplocale dupnames dupped dupping dupzone duramar dval dvar dvb dvfs dvrtd dvrxi dvsec dw0 dw1
  dw10 dw11 dw12 dw13 dw14 dw15 dw16 dw17 dw18 dw19 dw2 dw21 dw22 dw23 dw24 dw25 dw3 dw8250 dwdm
  dwfl dwlib dwmac dwnld dwords dx2 dxfer dxxx dyna dynaddr dynafile dynamicfeatures dynamicmaps
  dynbuf dynbuffer dyndb dyndbg dyndns dynevent dynflow dynflowd dynid dynids dynload dynperm dynptr
  dynrec dynstats dynstr dynsym dynticks dyntransition e752x eabi eadable eadatasize eadphone eadset
  eadt eafjl eagent eals eancr eapol eappsk earlycon earlypolicy earlyprintk earutr easize eattr
  eauthority eaver eax ebadcookie ebadhandle ebadtype ebfont ebitdo ebitmap eblock ebnf ebp ebt
  ebtable ebtables ebuffers ebug ebx ecache ecap eccert eccgost eccorr ecd ecdb ecdbnode ecdhepsk
  ecdsap ecdt ece ecef echainiv echochar echoctl echoe echok echoke echonl echoprt echoreply eckey
  eclines ecmp ecn ecne ecnt ecol ecompression econet ecpk ecpkparameters ecpointformat ecrc ecrces
  ecrdsa ecreate ecsq ect ectlt ectors ectrl ectx ecx edc eddsa edeadlk edemux edev edid edif editen
  editencan editenv editline editposix edmg edmgch edns ednsopts ednsversion edotdot edsp edstt edt
  edu edx eecdh eedp eeens eeepc eees eeh eemngctl eemngdata eens eep eeprom eeps eerd eerkn ees
  eether eetlp eetlpprefix eetrack eewr eextend efalnd efar efare efax efbig efdr efdw efeat efer
  effectue efibc efiboot efield efifb efipath efivar efivars efivarsfs efjlpu efqdn efr efree efrx
  egabytes egexp egis egl egmr egp egrbase egroup egrtids ehandle ehash ehashfn ehci ehlth ehset
  ehsize ehstdown eht ehwpoison eiaauw eiac eiam eibrs eicmp eicon eicr eics eid eids eightbit
  eightbits eigrp eilvt eimc eims eina einit einj einmal eip eisa eisaid eisc eitr ej0 ejectable
  ekanalyzer ekey ekeying eksvx elan elanfp elantp elbaf elcr electonic electricals electro
  elementsof elementtree elen elete eleted elevel elfclass elfcorehdr elfdeps elfperms elfutils elfw
  elilo elinks elist elkhartlake elles ellipsized elnrng eloop elp elpe elsif elsize eltinfo
  eltorito elts elv elvees em05 em120 em160 em485 em7345 em7565 emac emacsclient emailfreq emailfrom
  emalloc emask ematch emax embeddedipv emc emcp emcpower emem emergencyretractcyclect emfz emi eml
  emmagatzema emmagatzemar emmagatzemen emmc emmitsburg emodpr emodt emploi emploie empreintes
  empremta empt emptry emptylabel emptyline emptymeta emptyname emptywild emr emrbr emrdy emscripten
  emsi emsk emskname emtpy emul emused emwi enab enabed enablebits enablecache enabledtype
  enablement enableplugin enablepowercap enablerepo enabletype enag enallcores enallslices ename
  enatc enavail encaphdr encaplimit encaps encaptype enckey encloser encls encodingsa encpolicy encr
  encription encryptions encscheme enctype enctypes endaliasent endautomntent endblock endbr
  endecoder endetherent endf endfor endfound endgid endgidmax endgrent endgrp endhostent endidx
  endif endino endio endir endlid endmsg endnetent endnetgrent endoff endoffset endoflife endp
  endpass endport endprotoent endptr endpwent endrec endrpcent endservent endsgent endspent endtag
  enduid endwin eneral eneub enfd enfichable engdef engenio enginesdir engress enhancedstatuscodes
  enhanceflags enhancenevrs enic enlarg enlat enlla enlog ennetwork enoano enocsi enode enotnam
  enotrecoverable enotsupp enoughheadroom enp enproxy enqueing enrollee enservice ensl ensurepip
  entendre enterleave enti enticat entires entit entitat entno entorn entorns entp entr entra
  entrada entrar entre entreu entriescntlock entriestype entrin entropylen entryfile entryid
  entrylocks entrynum entryp entrypath entrytime entrytype entsize enty enumdataex enumgrent enumkey
  enumprinterdataex enumprinterdrivers enumprinterkey enumpwent enumrate enumurate enumval envadd
  envbuf envc envet envfile envfrom enviar envid envirionment environb environmnent environnement
  envml envmodule envorinment envpath envra envrcpt envrep enxio eobisr eobject eoc eocerr eocfe
  eocnfe eodsdp eofblocks eoferror eofs eoh eoi eoldsnapc eop eopts eotf eownerdead ep963 ep963x epb
  epel ephandle ephipv epin epinc epki epmap epmapper epmd epmdb epochrealtime epochseconds epolld
  epollerr epollet epollhup epollin epollout epollpri epollrdhup epos epp eppath eprobe eprom eprt
  epsb epsg epsv eptp eqcqid eqe eqes eqid eqmode eqn equexit equipid equivelants er2 er4 er8
  erabytes eraseall erasechar erat erdataset ereadraw eref erefcnt erefs eremove erestartsys eresult
  erfkill erid erinfo ering erkn erkns erns ero erofs erolen erorrfile erp errbc errbuf errcheck
  errcnt errexit errnof errnomodule errnos errnum erroffset errorcheck errordisplay errorfile
  errorfv errormsg errorpointer errorsonly errorstate errorwhenfull errqueue errseq errsig errsts
  errsyms errtbl errtok errtrace ersion ersp erspan es2 esaeler esas esb escalade escd escdelay
  esclave escon escr escriptori escriptura esdate esdi esdp esector esecuzione esimple esit esm
  esmramc esmtp esn esolve esound esp espace espec especificaci especificant especificar especificat
  especificats especifiquen espeed espera espfix espintcp espinudp espspi esquemes esr esrmnt esrt
  essid essiv estabilish estalvi estar estat estatus estc esterror estiguessin estigui estres
  eswitch esys et131x etabytes etail etails etcdctl etcdir etckeeper etcp etdb etelpmoc eterm
  eternus etf ethdev etherdev etherfile etherip ethernets ethers ethertype ethertypes ethnl ethool
  ethtype etime etiny etmask etns etoomanyrefs etoosmall etqf etrack etrn etry etsi eturn etworking
  etx etypes eucx eugid eui euleros eurolinux eurotechwdt euse euser eutran evcount evdev evdo evel
  evenp evenparity eventbuf eventid eventlogrecord eventmask eventp eventpoll eventq evevent evged
  evglock evgpe evgpeblk evgpeinit evgpeutil evhandler evice evicition evictor evifarfs eviocgabs
  eviocgbit eviocgsw eviocsabs eviocskeycode evitar evlog evloop evm evmcs evmisc evmptr evmptrld
  evntsel evports evregion evrgnini evtchn evtype evxface evxfevnt evxfgpe ewma ewmalog eword ex2fs
  exactdeps exactmap exaile exampledir examplemodulefiles exar excedeed exceedact exceedsupported
  excepthook excg exchanger exchg exclcreat exclop excloure excludedir excludedocs excludepath
  exclus exclusivesocket exconfig exconvrt excp excreate execdir execdomains execfail execfd execle
  execlp execp executa executability executar executemany executen executescript executi execveat
  exemple exevents exfatlabel exflags exfldio exid exig exim existe existeix exitfn exitline exitmap
  exitpriority exittime exitval exitvalue exlat exlogin exmisc exml exmutex exnames exop exoparg
  exoscale expanders expandkey expandtabs expanduser expandvars expassign expat expatbuilder
  expatreader expbase expectedresponse expectedtsig expectfn expection expevents expfs expir
  expiredate expirenode expiretime expkey expkeysig expl explica explicitely expn exponentfloat
  exporort exportall exportd exportlimit expref exprep exprom expsig expstatsn exptilde expuuid
  exregion exresnte exresolv exresop exserial exsize exstore exstoren exsystem extable extack extbuf
  extcmds extcnf extcon extcpu extd exten extendeddefault extens extensi extensionprocessutil
  extention extentions externalkey externaluser externe externel externsion extflag extflg extfrag
  extfree extfrom exthandlers exthdr exthdrs extint extku extlen extlog extms extname extproc
  extractall extradata extraopts extrapool extrapositioned extrasaction extratoken extrausers exts
  extsep extsize extsz extto extts extype exutils exynos ez135 ezaz ezrz ezusb f15h f2fs fabricant
  facilement facilita fack fackets facl facs facter facto faddr faders fadt fadump fadv fadvise
  faila failb faild faildelay faile failedreloads faileop failersyslog failex failfast faillock
  faillog failnids failnode failout failtype failuretest faisant fait fakelb fakescreenfps fakeshell
  fakeuuidfakeuuidstruct fallada falloc fallocating fallthru falseticker familymismatch
  familynosupport fanotify farb farp farpr fasse fastbin fastbins fastboot fastcharge fastclose
  fasteoi fastinter fastleave fastloading fastopen fastreg fastroute fasttop fastup fasync fatlabel
  fattr faulthandler faultin faultstate favordynmods fawr fawwpn fbbpp fbcap fbcon fbconfig fbctl
  fbcvt fbdefio fbdev fbdimm fbfc fbfd fbfe fbff fbfront fbhub fbig fbioblank fbioget fbioput fbits
  fblk fbmap fbmem fbmode fbmon fbno fbr fbs fbscp fbset fbsta fbsysfs fbuffer fbyz fcah fcal
  fcalloc fcaps fcba fccfg fcctv fcd fcdev fce fcedit fcfabric fcfi fcgi fch fchost fcid fcinfo
  fcitx fclone fclose fcms fcntllock fcntlmodule fcoe fcoeadm fconn fcontext fcopy fcp fcpcnt
  fcpcqid fcpes fcph fcpi fcport fcrdns fcreq fcrth fcrtl fcrtv fcruc fcrypt fcs fcscr fcsp fct fcta
  fctl fctr fctrl fcts fcttv fctx fctxp fctxs fctype fdatawait fdatawrite fdb fdbar fdblocks fdcc
  fdcwd fdda fddak fddi fddidev fdef fden fdfc fdget fdinfo fdir fdisc fdisk fdiv fdless fdlim
  fdlock fdmi fdname fdnames fdno fdopendir fdpass fdpe fdpic fdqn fdr fdsb fdset fdst fdstate
  fdstore fdstoreremove fdt fdtab fdwatch fdyz feae fealnx featr fec fecn fecparam fectueuse feda
  fedb fedc fedoraproject feea feeb feec feedparser feee feef fefa fefb fefc fennec fent feprom ferr
  fes fetcharg fetchmail fetchmany fetchng fetchp fetchstate fevent fexecve fexit ffc ffccee fffd
  ffi fflt fflush ffmt ffree ffs ffvt ffwd fget fgetc fgetfilecon fgets fgetxattr fglrx fgraph
  fgroup fguid fhandle fhdr fhexpired fhft fhget fhgfs fhimn fhno fiberadapters fibmap fibmatch
  fibocom fibrechannel fica ficaa ficad fichier fichiers fics fid fidonet fids fiel fieldname
  fieldnames fieldsep fiemap fiets fifotype fildes filea fileattr fileattrs fileb filebuf filecache
  filecaps fileclass filecmp filecolors fileconflict filedaemon filedescriptor filedialog filedigest
  fileevent fileexists fileext filefrag filegen fileget fileglob filehandle fileinfo fileinfoclass
  fileinput filelayout filelist filelock filelog filemap filemode filenum fileobj fileoff filep
  filepages filepos fileprovide filerequire filesavespackage fileserver fileset filesiz filesort
  filespec filestat filestates filestreams filesyms filesys filesystemsrw filesytem filesz
  filetrigger fileutil fillattr fillchar fillcount filldir filldraw fillinfos fillrect fillvalue
  filnrtux filp fils filt filterdownports filterfalse filterfunc filterid filterinfo filterpat
  filterspec filtertype finalrd findaddrinfo findbreakcyclerecursive findclass findclosestinterface
  finddlvsep finddoc findexistingpeer findfactor findfail findfit findfs findkeys findlist
  findlocale findlocalinterface findmatchingkeys findmax findme findname findnext findnode findp
  findpty findtext findutils findzone findzonecut findzonekeys finestra fingerprinthash finialize
  finie finies fininshing finit finobt fintek finup finv fip firebal fireballp firehose firewalling
  firmeware firmwarebug firmwares firstbit firstblock firstboot firstdatazone firstdb firstline
  firstlineno firstmatch firstonly firstp firsttouch firstu firstused firstzone fis fises
  fishcompletiondir fitb fitpc fitrim fitxer fitxers fivr fixbytrig fixedname fixfiles fixmap
  fixpgsz fixuptype fjes fkrx flagbits flagsp flagtypes flakey flashdev flashdrives flashnode
  flashnodes flashrom flatfile flatpak flavs flbas flc flcn flcount flctime fldirea fleasize flen
  flength flesystem flexbg flexbus flexfilelayout flexfilelayoutdev flexfiles flexline flexpriority
  flfirst flgs flict flid flipdata flistxattr fllast flmngcnt flmngctl flmngdata flne floatnumber
  flogi floordiv floptical flowblind flowi flowinfo flowlabel flowlabels flowlbl flowspec flowtable
  flr flreset flst fltl fltr flts flushcache flushedid flushinternal flushmsg flusho flushsnap flv
  flxattrall fm001 fm101 fmablk fmap fmaq fmask fmconfig fmean fmhash fmode fmrs fmsg fmtdata
  fmtstate fmtsudoers fmul fmvj fn980 fnctl fnew fnewname fnext fnic fnmatch fnnf fnode fnqv fnum
  focalfp fogw foll fonctionnalit fonctionnent fonctionner fonctions fontboundingbox fontconfig
  fontpath fontpaths fooapp fooman forceably forcedac forcedeth forcefsck forcegid forcequotacheck
  forcerenew forcerestart forcesac forcestart forcetable forcetype forceuid foriface forker forkoff
  forkpty forkserver formating formatparam formerr fornisce fortisslvpn fortracking forwaddrs
  forwardable forwardings fota fou foundname foundpostrm fourcc fourcell fournir fournit foxconn
  fp16 fpath fpathconf fpdma fpdss fpdt fpe fpga fphex fphy fpi fpin fpins fpm fpoll fpos fpregs
  fprint fprintd fprog fps fpsn fpstate fptype fpu fput fputs fqcd fqcn fqcr fqdir fqdns fqs fr2 fr4
  fr8 fra frac fract frad fragcr fragcrt fragf fragfile fragfirst fragid fraglast fraglen fraglist
  fragmore fragnob fragok fragres fragrx fragsize fragtree fram framebuffer framebuffers framedur
  framerate framerr frbr frc fread frealloc freallocarray freeable freeblk freeblks freechain
  freeciv freecnt freecom freecount freeform freefrag freehdr freeipa freeipmi freelists freemask
  freemax freepages freeradius freerdata freerdatalist freerecvbuff freeres freesize freesp freetab
  freetemp freetype freevars freevo freevxfs freewait freg fremovexattr fres frextents frl frm frmw
  frob frobnicate frobnications frobnicator fromaddr fromb fromdate fromif fromio fromisoformat
  fromlen fromlist fromname frompos froms fromsection fromstr fromtext fromtimestamp fromutc
  fromwildcard frontends fronthaul frontmerge frontpanelaccess frontswap frootid frozenset
  frozensets frqp frsxmk frtimer frto frts frucontrol frufile fruid frushow frwh frwr fsaccess fsadm
  fsave fsb fsbcount fsbext fsbi fsblk fsblock fsbno fsbulkstat fsc fscache fscanf fscaps fschmd
  fsckd fscmp fscontext fscreate fscreeninfo fscrypt fsctl fseek fsetpos fsetstat fsetxattr fsflags
  fsfreeze fsgeometry fsgetxattr fsgid fsgrowfsdata fsgrowfslog fsgrowfsrt fsgs fsgsbase fshandle
  fsidtype fsigner fsinfo fsino fsinumbers fskpath fsl fslabel fsloc fsmagic fsmap fsnotify fsops
  fsp fspath fspick fsprg fsprogs fsr fsrc fsrlast fsroot fsrvp fss fssagent fssetxattr fssize
  fsstack fsstat fsstone fst fstatfs fstatvfs fstest fstrdup fstream fstrim fstring fstrm fstrms
  fsts fsuid fsused fsuuid fsverity fswab fsxattr fsyncs fsys ft232 ftab ftable ftdi fter ftes ftie
  ftla ftlp ftm ftmp ftnc ftplib ftps ftrace ftree ftrsp fts ftsort ftsteutates ftw ftwrl ftyp ftype
  ftypes fua fullauth fullblock fullchain fullconn fulldelay fulldelaymark fullflush fullmesh
  fullmessage fullmodule fullreport fullsock fulltimes fullybrowsable funcation funcdef funciona
  funcionament funcionant funcioni funcions funcp funcptrs functionphy functiounction functools
  functoolsmodule functrace fundamental fundef fusa fusb fuser fut futexes futher futil futime
  futimesat fuzzcmd fvasprintf fvc fver fvisibility fvnrlh fwa fwbufer fwct fwdata fwddgm fwdrs fwdt
  fwdtable fwdtablep fwdump fwfault fwhd fwid fwide fwinfo fwlog fwmark fwmarks fwmask fwnode
  fwparam fwpasswd fwpkg fwrapv fwrev fwrite fwsec fwsm fwspec fwstart fwt fwtracer fwtype fwug fwum
  fwupd fwupdagent fwupdmgr fwupdtool fwver fwversion fx00 fxregs fxsave fxsr fxstor fyps fyre fyys
  fyyx fyyz fzap fzero g1 g2 g3 g5 g760a g959 gace gact gacy gadget gafamily gaht gainsboro gaireb
  galement galeon galetes galr gamepad gameplay gammavariate gana ganlp ganlpnp gannp garantia
  garantie garbaged garp garps gart gartinit garts gaten gatewayports gaui gaur gaxb gb2 gbase gbaud
  gbe gbfii gbic gbit gbk gbl gbp gbyte gcap gcfig gchar gcinterval gcmp gcnmk gcnt gcoff gconf
  gconfd gconftool gconv gcr gcrympi gcrypt gd32 gdbg gdbm gdbserver gdbus gdlm gdm gdmconfdir
  gdmsession gdmwhich gdomap gdt gdtr ge01 ged gedit geeprom geinit geli gelinge gemfile gemodel
  genconf genctr gendev gendiff gendisk generalname generators genericfrontend genericpath genesys
  genetlink geneve genfs genhash genhd genhelp genhomedircon genid genirq geniv genkernel genkey
  genlmsg genlmsghdr genm genmask genp genpd genr genradix gensalt genstr gentime geoconf geom
  geometrycollection geomfromgeojson georgianps geostd geostore geslt gesti gestion gestione
  gestionnaire gestire gestor gestors getaccess getacl getaction getaddr getaddrlabel getaddrlist
  getaliasbyname getaliasent getall getallocated getandroidapilevel getapp getargs getatime getatt
  getattribute getautomntbyname getautomntent getbehavior getblk getbmapx getboolean getboottime
  getbuf getbuffer getbyhwaddr getbysid getc getcache getcanonname getcap getcaps getch getcifsacl
  getciphers getclasstree getclient getcode getcon getconf getconfig getcontext getcpu getcred
  getcrosststamp getctime getctxbyname getdc getdcbx getdef getdefault getdefaultlocale getdenied
  getdevice getdeviceinfo getdevicelist getdoc getdomainname getdrivemap getehdr getencoder
  getencoding getenforce getetherent getets geteventmsg getevents getexeccon getfamily getfd getfh
  getfile getfilecon getfirstbyhwtype getflags getfloat getfmt getfqdn getfrag getfsmap
  getfullargspec getgeo getgpo getgranted getgrent getguidgetguid gethash getheader gethostbyaddr
  gethostent gethostton getime getincludes geting getinitargs getinodeinfo getint getitem getitimer
  getkey getkeysecurity getlimit getlines getlink getlinkprop getlist getlmhostsent getloadavg
  getlocale getlogin getloginuser getlun getluninfo getmaps getmaxrate getmcast getmdb getmembers
  getmode getmodulebydef getmodules getmouse getmtime getn getncnt getneigh getnetbyaddr
  getnetbyname getnetent getnetgrent getnetnum getnewargs getnexthop getnode getnsid getntacl
  getntohost getnumtcs getops getopts getoutput getoverrun getown getpage getparam getparams getparm
  getpass getpeer getpeercert getpeercon getpeercred getpeereid getpeergroups getpeersec
  getpermhwaddr getpfc getpfccfg getpfcstate getpgbwgcfgtx getpgrp getpgtccfgtx getpidcon getpolicy
  getport getportmode getpowerbudget getpreferredencoding getprinterdata getprotobyname
  getprotobynumber getprotoent getproxies getpublickey getput getpwent getqcn getqcnstats getqdisc
  getquota getrandbits getref getres getresgid getresp getresponse getresuid getroot getrpcbyname
  getrpcbynumber getrpcent getrq getrule getsample getsampwsid getschedparam getscheduler getsd
  getsecctx getsecid getsecretkey getsepol getserv getservbyname getservbyport getservent getset
  getsetattr getseuserbyname getsgent getsgnam getsigningtime getslice getsmbpwnam getsourcefilter
  getsourcelines getspent getspnam getsptime getss getstat getstate getstats getstr getsupport
  getsysinfo getsysstats getsz gettclass gettempprefix gettext gettfilter getthreads gettimex
  gettoken gettotalrefcount gettsigkey gettstamp gettys geturl getuserbase getusershell getuuid
  getval getvalue getvalueraw getvaluesraw getversaddr getvxattr getwch getwin getzcnt gf128mul gf2m
  gfdl gfeatures gfgc gflags gfn gfp gfpn gfpnid gfxblacklist gfxmode gfxpayload gfxterm gg25 ggamma
  ggg ggsn ghash ghc ghcb ghcbs ghes ghij ghostscript gi10 gi11 gi12 gi13 gi14 giaddr gibi gibibytes
  gibit gibt gic gicc gidft gidftinp gidi gidlist gidpn gidsetsize gidx giga gildea gimble ginfo
  gint gitattributes gitignore gitkeep gitmodules gitversion givendevice giveup gl32 gl32xx gl3310
  gl518sm gl520sm gl7600 glamor glan glb glbe glbl glcache glcore glctl gles glgen glibcxx glink
  glinksettings glnvm gloal globalment globbuf globignore globpat glock glonass glops glro glsl
  glsta gltsd gltsyn gluster glusterd glusterdump glusterfsd glvnd glx glxcmds glxdri glxinfo glyf
  glyphs gma gmac gmail gmb gmch gmerlin gmi gmii gmlj gmo gmon gmplayer gmps gmsv gmtime gmtoff
  gmts gnashpluginrc gnashrc gnet gnice gnilnd gnlist gnr gnrd gnss gntalloc gntdev gnttab gnuhurd
  gnulib gnulinux gnum gnumach gnumail gnupg gnustep gnutella gnutype gnuv goalstate goffset goidle
  goingdown goldmont goodix goodixtp goodpath goodram gorch gorcl gost gosuncn gotch gotcl gotos
  gpadl gpadlhandle gpart gpasswd gpcs gpdb gpe gperf gpes gpfifo gpg gpgcheck gpgcommand gpgconf
  gpghome gpghomedir gpgkey gpgoutput gpgp gpgv gphy gpi gpie gpiochip gpiochips gpiocount gpiod
  gpiolib gpios gplink gplog gplonly gpnv gpodn gpoptions gpos gpp gppnetwork gpput gprc gprs gps
  gpsc gpsd gpses gpsk gpspps gptc gptcb gpte gpudevice gpuk gpumon gputag gqnoenforce gquota
  gquotino grabtype gracedone gracestart gracetime grafana graphique graphiques graphlib grat grath
  gration grce grd gred greeter grent grepping gretap greyscale gridsize grio grmode groff
  groupaccess groupadd groupdel groupe groupinfo grouplen grouplist groupmap groupmember groupmems
  groupmod groupnamelist groupsconf growfs growpart growroot grpck grpconv grpjquota grpmodule
  grpquota grpunconv grub grubdir grubenv grubuuid grup gsb gsbase gsbus gscr gset gshadow gsi
  gsidcap gsiv gsize gsmi gso gsock gsplite gsprm gssapiauthentication gssapictx gssapikexalgorithms
  gssapikeyexchange gssctx gssgrp gssinfo gsskeyex gssonly gssp gssproxy gssx gst gstate gstfs
  gstmatcher gstreamer gstrings gstrv gsxf gsxp gsyb gsyf gsyn gtalkplugin gtbno gtf gtkdata
  gtkfilechooser gtkhtml gtkrc gtksourceview gtlin gtm gtod gtp gtraw gtrec gtrid gtrndis gtusbmode
  gtx gtypes guanyar guar gudev gue guestcust guestimate guestinfo guestshell guidinfo guidrecord
  guis gused gva gvec gvfs gvmi gwenview gws gwzw gxine gxmms gyre gzexe gzio gzipped h0 h323 haan
  habcdefiklmnpqrstuvx habilitar habilitat hacopy hactive haddr hadn hafv hagi hagm hagp hai haier
  hald halen halfbright halfconfigured halfdelay halfminutes hallo haltpoll hamachi hamradio hander
  handlemissingpvs handlename handlerd handlerton hangcheck hanges hanja hanya hapd haptic hardcode
  hardcoded harddrop hardirq hardlimit hardlimits hardlinked hardlinking hardlinks hardlockup
  hardpps hardreset hardwall hardway haretrig harware hasattr hasbuffer hashalg hashall hashctx
  hashdance hashdevice hashdir hashend hashfile hashfn hashh hashinfo hashkey hashl hashlen hashlib
  hashlimit hashmap hashmode hashnext hashrec hashrnd hashsum hashtab hashtables hashtype hashvalue
  hashxof hasts haswell hatv haur hauria haurien havebeen hawkey hawork hbac hback hbadisc hbainfo
  hbaio hbas hbcd hbcolor hbeat hbfu hbh hbin hblank hbmc hbmode hbmonitor hbmw hbqp hbsz hbuuid
  hc310 hc520 hc530 hc550 hc560 hc650 hcall hccr hcd hcdw hchacha hci hcloud hcmd hcnt hconf hcreset
  hcsq hcsum hctm hctma hctosys hctx hctxp hda hdacodec hdacodecregs hdaps hdata hdbias hdc hdd
  hddvd hdio hdlc hdm hdma hdmcount hdmi hdmu hdop hdown hdparm hdrcharset hdrincl hdrlen hdrmask
  hdrq hdrsize hdrsz hdrver hdt hdwd hdwq hdwqs headblk headclr headerless headername headerregistry
  headervalue headlen headmap healthchecker healthcheckers healthservice healthv heapdump heapify
  heapp heappop heappush heapq heapqmodule heartbeattype heci heim helo helperd hessid hest hetzner
  hevent hexastring hexchar hexdata hexdecoct hexdigest hexdigit hexdigits hexedit hexint hexinteger
  hexmem hexnumber hexoff hexstr hexstring hfall hflag hflags hfront hfsc hfsts hfunc hgap hgorch
  hgorcl hgotch hgotcl hgptc hgst hh24 hhea hhf hhh hhmm hhref hhuptod hi20 hiberfil hibeventhe
  hicolor hicredit hidapi hidbuf hiddev hidepid hidiocgdevinfo hidpp hidraw hier hieradata higest
  highatomic highbit highclockmode highdma highmem highpoint highpri highspeed highuser
  highwatermark highwm hima hindex hinfo hinic hintmsg hintnxrrset hippi hird hisi hisilicon histbin
  histchars histexpand histfilesize histignore histname historial historique histsize histtimeformat
  hitcount hiwat hiwater hkcc hkcr hkdd hkpd hkpn hkpt hle hlen hlim hline hlinked hln hlreg hlua
  hmackeyid hmark hmat hmctx hmd hmdlal hmdlau hmdlec hmdr hmem hmgr hmhp hmmaxd hmmin hmminds hmpre
  hmtx hndl hndlr hnl hnolb hoasdf hoffset hol holdoff holemask holestartblock holtek homebrew
  homectl homedirs hopcount hopf hopopt hopopts horch horkage hornsey hort hostaddr hostaliases
  hostap hostapd hostbasedauthentication hostbound hostbridges hostbyte hostcategory hostclock
  hostdata hostdev hostdiag hostdisk hostdown hostdriver hostfeatures hostgroup hosthandle hostif
  hostinfo hostip hostkey hostkeyalg hostkeyalgorithms hostkeyalgs hostkeyalias hostkeys hostlast
  hostmanager hostnamectl hostnamed hostnamne hostno hostnqn hostown hostplugin hostport hostports
  hostrealm hostspec hosttags hosttype hostunreach hostvar hostvars hotadd hotmod hotplud hotplugd
  hotpluggable hotplugged hotspare hp3par hpa hpage hparams hpasm hpasmcli hpasmd hpda hpdelim hpet
  hpfs hpgps hpilo hpirq hplip hpoll hpp hpreq hprop hpsa hpsn hpt hptiop hpux hpvm hpvminfo hpwdt
  hqid hrem hrmpc hrssilvl hrst hrt hrtick hrtimeout hrtimer hrtimers hrunn hs20 hs2320 hs2330
  hs2340 hs2350 hscratch hsep hsfile hsiphash hsize hspa hspell hsr hssdc hstate hstatus hsts hsu
  hsupa hsv hsw hsync ht20 ht2040 ht40 htable htaccess htb htbl htbt htcap htcp htdocs htdpmc htev
  hthresh htid htlb htmlentitydefs htmlparser htobe htotal htp htrans htree hts httpchk httpclose
  httperror httpproxy httpread httpsclient httpslog httptester htype huawei hubhid huddly huf
  huffpuff hugefile hugepagesz hugepd hugfree hughsie hughski hugrsvd hugsurp hugused hunar hupcl
  hushlogin hushlogins hvalue hvc hvm hvmop hvnd hwacpi hwaddress hwalign hwapic hwbase hwcache
  hwcap hwcaps hwcfg hwclock hwcr hwcsum hwdata hwdb hwdom hweight hwerr hwesleep hwgenerator hwgpe
  hwhandler hwhd hwhead hwid hwids hwinfo hwirq hwlat hwm hwmatch hwmode hwmon hwmsg hwoffload hwp
  hwpoison hwpoisoned hwqid hwregs hwrm hwrng hwsim hwstatsspec hwstatus hwtable hwtimestamp
  hwtracing hwtstamp hwtstamps hwtype hwvalid hwxface hwxfsleep hy000 hybla hydride hygon hyla
  hylafax hynix hypercall hypercalldata hypercalls hypertransport hypervisors hyst hystart i100
  i10nm i18n i210 i2c i2d i2o i3 i3000 i3200 i350 i354 i40e i40iw i450nx i5000 i5100 i5400 i5500 i6
  i6300esb i686 i7 i7300 i801 i8042 i8253 i8254 i8259 i915 i960 ia32cap ia32e iaad iaadd iaaddr
  iaaddrs iacpkix iadd iaddr iadrer iadrerr iadrmk iadrmkr iads iaht iakerb ialgorithm ialloc ialr
  iam iand iaprefi iaprefix iattrs iaur iavail iavf iay iayqs iayu ib700wdt ibaddr ibatch
  ibcacheedit ibccconfig ibccquery ibd ibdata ibdebug ibdev ibdiag ibecc iberror ibf
  ibfindnodesusing ibfk ibft ibhosts ibidsverify ibits iblinkinfo iblnd ibmasm ibmasr ibmcloud
  ibmimm ibmkvm ibmpex ibmveth ibnet ibnetdiscover ibnodes ibody ibp ibpanic ibpath ibpb ibping
  ibportstate ibqueryerrors ibrix ibroute ibrouters ibrs ibsctl ibss ibstat ibswitches ibswportwatch
  ibsysstat ibt ibta ibtracert ibtrec ibucket ibuf iburst ibus ibvsocket ibwarn ic25 icache
  icachebsize icaches icase icast iccid icdoff ice icecat icedteanp icedteaplugin icelake icera
  icertfile iceweasel icframe icheck ick icl iclients iclog icmaction icmb icmpblock icmpdata icmps
  icmptype icmptypes icmsg icnt icommand icona icones iconfig icontitle iconv iconvconfig iconvert
  icosq icount icpv icr icrc icreate icreq icrh icrl icrophone ics icsk icsum ictimesync ictl ictrl
  icts ictype icv icvfail icvlen id128 id1382 idata idbm idc ideapad idef idel idempotent idenfier
  identif identifer identifiant identificar identiques identry idents idependent ider idev idfunc
  idgen idgm idgmer idgmerr idif idioma idiomes idisc idiv idleimmediate idlen idleslope idletimer
  idlist idlp idlw idma idmapped idmapper idmapping idmappingtype idmapwb idmouse idname idnf idp
  idpr idprod idr idrinfo idrp idrss idsfromsid idsn idstunr idt idtoname idtr idtunr idtype
  idvendor idxattr idxd ie6xx iec iech iechr ien ieof ierr ies iexten iextents ifacename ifaddrs
  ifal ifalias ifas ifb ifc ifcfg ifconf ifdef ifdown iferror ifexists iff ifference ifgroup ifi
  ifid ifidx ifilter ifilterfalse ifindexes ifindices ifinfomsg ifla iflags iflink ifloordiv iflush
  ifmarker ifnames ifndef ifnull ifnum ifork iformat ifp ifplugd ifquery ifree ifreq ifroute ifsd
  ifset ifslave ifstate ifstats iftype ifunc ifup ifupdown ifutil ifwi igabytes igb igbvf igc igel
  igen igfx igif iglx igmbq igmbr igmbrd igmpv igms ign ignbrk igncr ignoreactivationskip
  ignoreadvanced ignorearch ignorecase ignoreeof ignorelocal ignorelockingfailure ignoremonitoring
  ignoreos ignorer ignoresize ignoreskippedcluster ignoreunsupported ignpar igntc igp igrab igsc
  igtk igtkdata ihard ihardlimit ihash ihdrer ihdrerr ihex ihl ihold ihostname iiay iif iifname iint
  iio iiqq iirq iked ikev ikey ikeyfile ilan ilegal ilen iles ili ilim ilitek illerrc illing iln
  ilname ilnrtux ilobytes iloc ilog ilom ilrs ilshift imag imageblit imageio imagic imagnumber
  imaplib imaps imatge imatges imatmul imax imaxbel imaxpct imb imbp imc imck imconv imcpck imdup
  imei imem imestamp imeta imfile imgbased imghdr imgs imgsz imho imin iminternal imir imirext
  imirvp imjournal imklog imkmsg immark immediatament immedok imod imode impass impersonationlevel
  impf implementen implemeted implicitdefault implicitrequirement implock impmagic importdevices
  importe importldif importpath impstats imptcp imr imsg imsi imsilen imsm imss imtcp imudp imul
  imum imuxsock imx in2 in4 in6a inactivesockets inaddrerrors inalid iname inatomic inb inbad
  inblock inbsol incctx incits inclding inclou inclouen incloure inclpblk includedocs includefile
  includerecursion includesp includet incomatible incomp incompat incompatibile incompatibilites
  incore incremention incval indebt indelay independentment indepth indev indexblock indexfile
  indexid indexspec indexvalue indicar indiqu indir indirecte indr indx inend inesperada inetaddr
  inetd inetdev ineterleave inetpeer inetutils infd infile infilter infimum infineon inflights
  infodata infodb infoframe infomation infoname infopipe informat infovalue infr ingore ingr ingrp
  inh inhabilitada inhdr inheredoc inheritdsfield inhost inic inici inicia inicialitzaci
  inicialitzar inicials iniciar iniciaran iniciat inifinite inifni iniital initable initadd
  initalizing initcall initcalls initclear initconfin initcount initctl initctr initcwnd initdir
  initgr initgroup initialis initializations initialse initiatorname initilize initimage initing
  initio initlist initlog initmem initns initpmk initprepend initpsk initr initramfs initrc initrds
  initrm initrwnd initscr initseq initshutdown initsize initstate initstepslew initswitch inittab
  initthread initwait initxattrs inizializzazione inj injectable injectm injoffset inkernel inkey
  inkscape inlbuf inlcr inlen inlinetime inlist inllen inmodeset innergid innerprotoinherit inneruid
  innetgr inno innobase innochecksum innogrit innoroutes innotek ino inobt inobtcount inodenum
  inoderevalidates inodesteal inoe inonce inopb inorder inort inos inot inp inpacket inpck
  inplacemask inptr inptrs inputdir inputname inputrc inputstr inputtest inpututils inq inqueue inr
  inrate insb insch inscriptible insen inser insertable insertafter insertbefore inserter insheader
  insize insmod insn insns insnstr inspectable inspiron inspur insserv insstr insta instack
  instackenv instal installe installkeys installnew installonly installp installremove installroot
  installtime instancecheck instarr instdir insuf insw insyde insync intcurrsym integra integrations
  integritysetup integritytab inteli intelliprop intenso interace interaface interco interf
  interfaceiter interfce intergrity internaldate internalmsg internaluse internalv internode
  interoperability interoperate interps interr interrompue interrup interruped interruptibility
  intersite interswitch intervalle intervaltype intital intlevel intlv intmask intmax intmc intms
  intol intrapositioned intree intremap intrenable intrflush intrnl introducer introdueix introduir
  introspect introspectable intrrupt intval intx inum inumbers inums invalidargument invalidations
  invalidcodewords invalidfile invalidns invalidnsec invalidparam invalidprivatekey invalidpublickey
  invalidtime invalidtkey invariance invbool invd invento invept inversed inversescreen invflags
  invld invlpg invm invokers invpcid invvpid ioactive ioadvise ioam ioapic ioas ioasid ioat ioatdma
  iobase iobject iobuf iobusy ioc iocache iocb iocbq iocbs iocg iochannel iocharset iock iocm ioconf
  iocontrol iocost iocount iocp iocqes iocs iocstatus ioct ioctlfd ioctls ioctx iodelay iodisp
  iodone ioend ioends ioeventfd iofd iofds iofwide iohc ioktime iolbf iolimit iolock iolog iomap
  iomega iomem iomm iommu iommudata iommus iomode iomodule iomux ionice ioobj ioobjs iop ioparam
  iopen ioperm iopf iopfq iopm iopolicy iopoll ioport ioptions ioqs ior iordy ioread ioremap iorig
  ioring ios iosapic ioscan iosched iosf iosize iosm iospace iosqes iostats iostream iosxe iosys
  iotag iotctl iotlb iotop iounit iounmap iounmapped iouring iova iovcap iovcount iovctl iovecs iovs
  iow iowait iowarrior ioweight iowrite ip2net ip4h ip6gre ip6ip ip6mr ip6t ip6tnl ipabytes
  ipaclient ipareplica iparmpb ipaserver ipasession ipaupgrade ipav ipbytes ipcent ipcfg ipck ipcmk
  ipcmni ipcns ipcomp ipcompspi ipdata ipddp ipdpaddr ipencap ipfrag ipfs ipg ipgvr iphosts ipi ipif
  ipip ipis ipkeylist ipkl ipmac ipmaddr ipmark ipmb ipmc ipmctl ipmidev ipmidriver ipmievd ipmk
  ipmkj ipmr ipnetwork ipnetworks ipns ipoatm ipoib ipow ipportip ipportnet ipprotocol ipqos ipr
  iprange iprconfig iprefix iprim iprint iprmpb ipseckey ipset ipsets ipsrc ipstate ipstats iptable
  iptc iptun iptunnel iputils ipvlan ipvlans ipvs ipvsadm ipvtap ipvx ipwireless ipxip ipxsin
  ipython iqmp iquery iqueue irandsource irc ircd ircomm ircs ircu irda irdma ireason irec ireccount
  irectory iredir iref irefcnt irefs iregex iremotewinspool ireq iret irisc irix irixps irlpt irom
  ironlake irperf irqaffinity irqbalance irqbase irqbypass irqchip irqd irqdesc irqdomain irqfds
  irqfixup irqhandler irqinit irqn irqoff irqpoll irqrestore irqs irqsave irqsoff irqstat irqwork
  irr irshift irt irta irtad irtcachedis irte irtsol irtt irwxu is611 is621 is631 is888 isabs
  isabsolute isaddr isakmp isakmpd isalnum isalpha isascii isassociated isatap isb isbits isblk
  isblock isch ischr isci iscisadm isclass isclib isclosed iscoroutine iscoroutinefunction iscp
  iscsiboot iscsistart iscsiuio isctime isd isdecimal isdigit isdir isdst isect iseek iseg isegerr
  isempty isepoch iseq iseries isert isfifo isfile ish isid isidentifier isig isight isimple
  isinstance isisd isit isize isk iskeyword isl islink islnk islower ismaclabel ismount ismountpoint
  ismt isnan isns isnsctl isnumeric isoc isoch isochronous isodate isode isoformat isofs isoft
  isoftlimit isohybrid isol isolable isolcpus isolinux isos isosize ispc ispcs ispeed ispkg
  ispowerof isprint isprintable isprivate ispsfc isr isra isrc isrcnt isrcq isrecursive isreg isrss
  issi issock isspace isstub issubclass issubdomain istanza istate istatus istitle istobe istring
  istrip isub isubcommand isupper isvalid isw iswildcard iszero iszone it8213 it821x it87 it8712f
  itable itables itacoh ite itemcount itemoff itemsize iterables iterationcount iteratorp iterdump
  iterencode iteritems iterkeys iterminal iterrange iters itertools itertoolsmodule itervalues
  ithresh itile itime itimerspec itimerval itlb itmex itmr itmt itotal itpm itps itpt itr itresult
  itrp itrpck itrpkind itruediv itt ittle itty itu itype iuclc iucv iukwnp iukwnpr iunique iunlink
  iuse iused iutf ival ivec iversion ivhd ivmc ivmd ivms ivrs ivsize ivsz iwag iwalk iwarns iwcm
  iweight iwevassocreqie iwevassocrespie iwevcustom iwevmichaelmicfailure iwevpmkidcand iwholename
  iwlan iwlist iwpm iwpmd iwrange ixany ixed ixfr ixgb ixgbe ixgbevf ixgrp ixid ixoff ixon ixor
  ixoth ixrss izip j1 jabra jagcore jaildir jajs jamais jasperlake jbd jblock jbod jbon jc42 jcat
  jcatfile jconfig jcpu jcxz jdesc jection jedec jedeg jezika jfcx jffs jfmasond jhash jhead jianwei
  jinaj jisho jited jitterentropy jkey jlck jlgui jlist jmap jmb jmicron jnl jnqv jobctrl jobspe
  jobstat johab joinable joinw jojo jour journaled journaling journalled journalling journalp jplx
  jrdmdm jrdser jroot jsonf jsonfile jsonfr jsonr jsonrpc jsonw jtag juju juk jumpshot junit justdb
  jython k3805 k5 k5int k5tls k8 kaddr kadm kadmin kadmind kaffeine kafs kalloc kallsyms kamanda
  kapi karch karg kargs kasan kasantag kaserver kaslr kasprintf kat katello kauditd kazehakase kb2s
  kbactive kbanonpg kbavail kbbuffers kbcached kbcommit kbdcomp kbdfeed kbdfront kbdillumdown
  kbdillumtoggle kbdillumup kbdint kbdirty kbhugfree kbhugrsvd kbhugsurp kbhugused kbillum
  kbillumdown kbillumup kbinact kbit kbkstack kblockd kbmemfree kbmemused kbpgtbl kbps kbrequest
  kbslab kbswpcad kbswpfree kbswpused kbuf kbvmused kbyte kcache kcalloc kcbind kclose kcm kcmp
  kcompactd kcopyd kcore kcpustat kcs kdata kdcinfo kdcip kdcproxy kdcs kde kdeconnect kdedefaults
  kdeglobals kderc kdes kdestroy kdesu kdeth kdev kdfs kdm kdsetmode kdskbmode kec ked keepalived
  keepends keepenv keepout keeptty kempld kenv keqv kerberosauthentication kerberosclient
  kerberostgtpassing kernelcache kerneldevice kernelmodules kernelrt kerneltz kernelvars kernfs
  kernmount kevt kex kexec kexeced kexgen kexgex kexgexc kexgexs kexgss kexgssc kexgssgex kexgsss
  kexinit kextdir keyallowed keybcs keyblob keyblock keybuf keycache keycannotcomputesecret keychain
  keycode keycreate keyctl keydata keydatalen keydef keydev keydone keydown keyf keyfetch keyfiles
  keyidx keyinit keyleaseperiod keylength keylist keylistfromrdataset keylogfile keymap keymaps
  keymat keymgmt keynames keynode keynodep keynotactive keyout keyp keypart keyparts keypath
  keyprotectbit keyptrs keyrawdata keyrdata keyrec keyringfile keyscan keyseed keyseq keyserver
  keyservsock keysetup keysfrom keysign keyslot keyslots keystr keysym keytabfile keytable keytablep
  keytag keytayb keytype keyunauthorized keyupdatewarning keyutils keyvalidated keyverify
  keyviolations keywarntime keywor keyworld keywrap keyzone kf5 kfabric kfence kfetch kfifo kfilnd
  kflag kfree kfreebsd kfunc kfuncs kfwum kgdb kget kgid kgkey kgni kgnilnd kgsp khr khugepaged
  kibana kibdefaults kibi kibibytes kickstart kickstarts killable killchar killiscsid killit killpg
  killproc killswitch killswitches killwhom kimage kimchi kingbo kingbox kintegrityd kiocb kioclient
  kioctx kioslave kiov kiovs kkk klanguageoverridesrc klauncher klen klist klmnopqrstuvwxyz klog
  klogin kludge km133 kmail kmalloced kmapped kmemcache kmemdup kmeth kmgmt kmgtpe kmgtpezy kmirrord
  kmmio kmmpd kmod kmods kmozillahelper kmp kmpath kmpathd kmplayer kmsg knc knotifications
  knowndrives knownhostsproxy knxt kobj kobject konqueror konsole kontron kopen korisni kpagecgroup
  kpagecount kpageflags kpartx kpasswd kpasswdinfo kpatch kpp kprobe kprobes kprojid kprop kpte kptr
  kqid kqueues krb krca krcmd krealloc kref kregbase kretprobe kretprobes kria krl kservices kset
  ksettings ksgxd kshell kshowmount ksid ksize kslphhrh ksmbd ksmd ksnr ksock ksocklnd ksocknal
  ksoftirqd kstack kstat kstatfs kstrdup kstrndup kstrtab kstrtabns kstrtobool kstrtoint kstrtol
  kstrtoll kstrtos kstrtou kstrtouint kstrtoul kstrtoull kstylerc kswapd ksycoca ksym ksymbol
  ksymtab ksys ksz kt266 kt333 kt400 kt600 ktables kthread kthreadd kthreads kthrotld ktime ktimer
  ktimersoftd ktname ktorrent ktrace ktune ktxxx ktype kubectl kubeproxyconfig kubuntu kuid kumeran
  kunmap kunpeng kupd kupdate kuserok kvar kvasprintf kvcalloc kvdo kvec kver kverbs kvfree kvmalloc
  kvmclock kvmgt kvmkvmkvm kvno kvp kvrealloc kwallet kwalletd kwdefaults kwds kwinrc kwnames kwonly
  kwonlyargcount kwonlyargs kwonlydefaults kworker kx27 kyber kylin kzalloc kzfree l0 l10n l1d l1tf
  l200 l2tp l32 l355 l3cd l3cfg l4 l5 l6 l610 l64 l7 l850 la33 labeldb labeller labelone labelsector
  labeltoolong laboratori laccess lacp lacpdu laddr laddrs ladn laggy lahf lais lakefield lameinfo
  lanc lancent landscape langpack langue langues lanphypc lanscan lansync lapb lapic lappend laptop
  larb largebin largefile largeio largepixmap laskdfj lastb lastblock lastchange lastcheck lastclose
  lastcount lastcpupid lastday lastdisk lastels lasterr lasti lastid lastino lastlog lastmsg
  lastname lastoff lastp lastuse lastused lastversion lat latecol lateeoi latencies latt launchd
  launchtime lauter layou layoutcommit layoutdriver layouterror layoutget layoutreturn layoutstateid
  layoutstats layouttrylater layouttype layoutunavailable layoutupdate layzio lazycount lazytime lba
  lbads lbaf lbafe lbah lbal lbam lbas lbdof lber lbin lbits lblc lblcr lblk lblock lboot lbpme
  lbprz lbr lbrs lbrt lbrv lbstm lbuf lbug lbugs lc100 lc102 lc105 lc107 lc108 lc115 lc116 lc117
  lc121 lc125 lc126 lc127 lc128 lc129 lc140 lc155 lc156 lc158 lc159 lc167 lc173 lc174 lc177 lc184
  lc2000 lc2010 lc250 lcase lcb lcd lcdqualifier lcfg lcfgp lcic lcm lcme lconf lcore lcov lcp lcpu
  lcrit lcsm lctl lctx lctxp ld64 ldapclient ldapd ldapsam ldata ldattach ldavg ldb ldconfig ldelay
  ldhd ldimm ldio ldip ldisc ldiscs ldiskfs ldlat ldlc ldlm ldma ldmdb ldml ldpc ldptrs ldq ldshared
  ldtstop ldusb ldv le16 le200 le32toh le64 le922 leadto leafblk leafn leafpad leafport leafsize
  leapfile leapp leapsec leapsecmode leapsecond leapseconds leapsectz leapsrc leasefile leasequery
  leastconn leaveok lect lecteur lection lectionn lectionner lector ledctl leds ledtrig ledtype
  leftf leftoff leftright leftwith legousbtower legsup lencode lended leng lenners lenstr
  lepubkeyhash lequal lequel ler lesscharset lesspipe lesssecure letak letsencrypt lettercase lev
  levelrange leveltype lexeme lexists lexp lexpat lexyy lfactor lfds lfence lfile lflag lflags lfs
  lfsb lfsck lftrecord lgcy lgetfilecon lgss lhash lhlo liant libaccounts libads libaes libahci
  libaio libanl libao libapt libarc libarpt libata libatasmart libautofs libblkid libblockdev libbpf
  libbzip libcap libccs libceph libcfs libchacha libcheckcciss libcheckdirectio libcheckemc
  libcheckhp libcheckrdac libcheckreadsector libchecktur libcl libcli libclient libcontainerd libcrc
  libcrypt libcryptsetup libcurve libcxgb libcxgbi libdaplofa libdb libdbi libdefaults libdeploy
  libdes libdevmapper libdl libdm libdmmp libdns libdrm libdst libdw libebt libedit libelf libev
  libexa libexpat libfbdevhw libfc libfcoe libfdisk libfido libfile libforeign libfu libfwupd
  libfwupdengine libfwupdplugin libfwupdutil libgcc libgl libglamoregl libglvnd libglx libgtkhtml
  libhandle libhwloc libhwlock libibverbs libidn libifp libini libinit libint libip libipt libipvs
  libiscsi libjcat libkmod libkrb liblockfile liblogging liblognorm liblzma libm libmatcher
  libmemusage libmilter libmlx libmm libmount libmpathcmd libmpathpersist libmpathutil libmpdec
  libmultipath libmvec libmysqld libname libndp libnfsidmap libnftnl libnl libnm libnmc libnmt libnp
  libnsl libnss libntp libnuma libnvdimm libnvme libos libpciaccess libpcprofile libpcre libphonon
  libpk libpocl libpoly libpostfix libprioalua libprioana libprioconst libpriodatacore libprioemc
  libpriohds libpriohp libprioiet libprioontap libpriopath libpriorandom libpriordac libpriosysfs
  libprioweightedpath libps libpthread libpython libqcdm libqt libqui librdmacm libre libreadline
  libreoffice librepo libresolv libreswan librpc librt libsane libsas libselinux libsemanage
  libshadow libshadowfb libslz libsmb libspdm libssl libsss libstdbuf libsubid libsudo libsystemd
  libtclenvmodules libthai libthread libtirpc libtool libudev libusb libutil libvdpau libvgahw
  libvulkan libwfb libwrap libx libxfs libxsasl libxt libyaml libzfs libzypp licensor licita licitar
  licituds lidbalance lidrange lieben liferea liflags lightbgcolors lightblue lightcyan lightdelay
  lightdelaymark lightdm lightgray lightgreen lightgrey lightmagenta lightred lightskyblue ligne
  limilimit limitar limite limittype linearize linearized linebuf linecache linecard linecards
  linedur lineevent linefill linehandle linein lineinfile lineinfo linelength linemode linenum
  lineout linerar linereq linesep linesize linespacing linestring linetouched linewrap linitrd
  linkadd linkargs linkbeat linkdn linkdown linkea linkedlist linkget linkid linklay linkmode
  linkmodes linkno linkpath linkshare linkspeed linkstart linkstate linksys linktop linkval
  linkwatch linkxstats linspace lintflags linuxmint linuxprobed linuxx liovcnt lipo liquidio lirc
  lirr lised listchanges liste listenaddress listeneres listfile listfiles listfuncs listify listio
  listkeys listliterals listlvs listmem listnonempty listobject listoutput listp listpackage
  listprop listq listsecurity listshares listterseoutput listtype listvg listxattr listxattrs liteon
  litout litteral livelock livenodes livepatch livepatches liveupdate livna livr ljust lkca lkclass
  lkernel lkml lkup lkups llabel lladdr llavors llcorner llct lld lldd lldp lleft llegir llfe llic
  llid llinkea llist llista llistat llistxattr llmnr lloc llocating llock llog llogging llogs llpn
  llrs llseek llsof llstate llt llvm llvmpipe lm00 lm32 lm63 lm70 lm70llp lm73 lm75 lm77 lm78 lm80
  lm83 lm85 lm87 lm90 lm92 lm93 lm940 lma lmce lmcw lmdb lme lmessage lmhost lmhosts lmid lmkdir
  lmmod lmnet lmnetstrms lmnqv lmnsd lmod lmregexp lmt lmtcpclt lmtcpsrv lmtp lmvea lmzlibw lmzstdw
  ln920 ln930 lname lndp lnet lnetctl lnext lni lnktype lno lnotab lnprs lnr lnstat lntmsg lnum
  lnxcpu lnxpower lnxpwrbn lnxslpbn lnxsybus lnxsystm lnxtherm lnxvideo lo12 loadarchive loadbalance
  loadbalancer loadctx loaddata loadedmodules loaderentry loadfile loadfont loadlocale loadptr
  loadtask loadtime loadunload loadzone localaddress localauth localauthority localboot localc
  localdomain localeconv localectl localed localedef localemodule localevents localflocks
  localgroups localip localisations localname localnet localok localport localremote localtlk
  localtz localupdate localuser localvar localy locarchive locfile lockahead lockbusy lockdep
  lockdoor lockedconfigs lockf lockfs lockh lockid lockless lockmask lockn lockname locknoexpand
  locknum lockopt lockount lockowner lockpos lockref lockrefs lockres locksetup locksleeping
  lockstart lockstateid lockstop lockt locktime locku lockv lockval locn locpath locrec locredit lod
  lodraw loff lofs logarea logb logblocks logbuf logbufs logbufsize logchange logcheck logcode
  logcollector logcount logdev logdir logdump logentry logfac logfc logfilebase logfilter logflags
  logflush logformat loghandle loghandler logi logicalindex logicalvolume logid logif loginall
  loginctl logind loginfo loging loginrec loginuid loginuids loginwindow logitech logitem logline
  logmask logmsg logonly logonscript logops logopts logoutall logpidfile logpri logprint logrec
  logres logserver logsize logsrv logsrvd logstart logstring logverbose logwrap logwriter lohi
  loimpress lokkit lom loms longblob longbytes longbyteschar longbytesitem longcheer longcrc
  longform longhelp longjmp longlist longname longstring longstringchar longstringitem longterm
  longwords lookbehind looku lookupcache lookupcred lookuposdevices lookupp loongarch loongson
  loopcxt loopdev loopfilter loopid loopprotect loopstats looptest lopener lorax lors lorsqu lorsque
  losslessly lotusnote lotusnotes loupe lovea lovrc lowat lowater lowcase lowerbound lowercased
  lowercasing lowerpath lowmem loword lowpan lowriter lowwatermark lowwm lpab lpabnp lpage lparams
  lparcfg lparen lpat lpath lpbk lpcx lpd lpddr lpevc lpf lpfc lpfcmgmt lphd lpic lpid lpit lplu lpm
  lpni lpoptions lport lpos lprm lproc lprocfs lpsn lpstat lpsv lpwd lqag lqeg lqes lqpn lqqstuv
  lqsize lquota lr4 lrange lrc lrcorner lrdimm lremovexattr lrename lright lro lroot lrpid lrrd lrus
  lruvec lrw lrwk lrzip lsad lsapic lsargenauditevent lsaropenpolicysce lsarpc
  lsarregisterauditevent lsarunregisterauditevent lsattr lsbf lsbsysinit lscpu lscsi lsd lsdef
  lsdesc lsdev lseg lselinux lsen lsetstat lshift lshw lsi lsid lsifl lsig lsinitrd lsipc lsipi
  lsiri lsize lslocks lslogins lslpp lsmem lsns lsom lsop lsp lspace lspcon lspid lsprof lsps lsr
  lsreg lsreq lssrc lstack lstart lstate lstatus lstchg lstn lstr lsts lsunit lsusb lsvcgssd lsvpd
  lswd lt2000 ltbno ltcl ltclstub ltd lthreshold ltime ltirpc ltkstub ltlen ltlk lto ltr ltrec ltrim
  lts ltssm ltype luci lumask luminance lunmapinfo lunz luser lusing lvbo lvbseq lvconvert lvdisplay
  lvds lvextend lvfs lvfullname lvid lvls lvmcache lvmchange lvmdbus lvmdbusd lvmdevices lvmdiskscan
  lvmdump lvmed lvmgroups lvmlocal lvmlock lvmlockctl lvmmc lvmpartition lvmpolld lvmsadc lvmsar
  lvmsystemid lvol lvpath lvpoll lvreduce lvremove lvrename lvresize lvscan lvseg lvt lvterr lvtpc
  lvtt lwidentity lwm lwpd lwpname lwt lwtstate lwtunnel lxdbr lxoffrxc lxofftxc lxonrxc lxontxc
  lz77 lzh lzip lzjb lzop lzopio lzorle m0 m00h m225 m2ts m305 m4 m5 m500 m510 m550 m6 m600 m7 ma510
  mab mabort maca macaddress macbless macbook macce macdecode macdef machdep machinecheck machinectl
  machinepass machinfo machtype machzwd macinmac macoff macosx macroman macromedia macrx macsec
  macset mactab mactel mactx macvlans macvtap mad madbus maddr maddress madt madv madw madwifi maexc
  mag magick magicno magicnum mahr maila mailaddr mailb mailcap mailcheck maildir maildirs maildrop
  mailfrom mailhost maillog mailname mailody mailonchange mailpath mailq mailstore mailutils
  mailwarn mailx mainboard mainbus maingear mainmessagequeuetype mainq maintainerscript mainthread
  maintian maintscript maintype mais majflt majmin majorcode majoria majorminor majorp majortype
  makeargv makecache makedefs makedev makefd makefile makefiles makefs makepath makepolicy
  makeservice makesetup makesock makestep maketrans malf malformated malintencionat mallocing malr
  malveillant mamr mana managebility manageiq managementdev managerp managerpid managesieve mandlock
  manera manf mang mangledname mangleid manpager manpath mant mantools manu manualy manuf manufact
  manycast manycastclient manycastserver mapall mapchars mapcnt mapcount mape mapent maperr maperror
  mapfile mapinfo mapname mappable mappedtodisk mappingmethods mappingproxy mapports maptrack
  mapunixgroup maquinari marekm margining mariadbd markauto markingrate markobject markupbase marr
  marrage marre marrer maskable masklen masknoncontig maskp masktype maskval masquerade masteraddr
  masterclock masterdump masterfd masterfile masterrawrdataset masterscnt mastership matchall
  matchbits matchelt matchexpected matchpathcon matchspec matchtype mateix mathmodule mathstuff
  matmul matroxfb mawk maxact maxactive maxactivefd maxaddr maxaddress maxalloc maxattr maxauthsize
  maxbigreqsize maxbits maxblocks maxbuffers maxburst maxbytes maxbytesperminute maxchild maxclients
  maxclock maxcmd maxconn maxconnrate maxcontline maxcount maxcredit maxdays maxdb maxdelay
  maxdelaydevratio maxdelayratio maxdep maxdepth maxdiskspace maxdrift maxerror maxevents
  maxfilesize maxh maxhdr maxheap maxid maxidle maximumm maxint maxinuse maxiumum maxkeylen maxlen
  maxlength maxlevels maxlife maxlinelen maxlinesperminute maxlockage maxlog maxlogicalvolumes
  maxlogin maxlogins maxmodrpcs maxmsg maxmum maxoctets maxp maxpack maxpacket maxpathlen maxpayload
  maxpconn maxpct maxphyaddr maxphysicalvolumes maxpipes maxpkt maxpoll maxpollevents maxpower maxpp
  maxproc maxproto maxprotocol maxqueries maxqueue maxranges maxrate maxread maxrecoveryrate
  maxresident maxrewrite maxrid maxsec maxseq maxsessions maxsessrate maxsign maxslots maxsmps
  maxsock maxsocks maxssf maxsslconn maxsslrate maxsyslogins maxtasks maxtasksperchild maxtc maxtcs
  maxtime maxtor maxtries maxts maxttl maxtype maxu maxudp maxuint maxupdateskew maxusers maxvalue
  maxwait maxzlibmem mayfail mb10 mb11 mb12 mbad mballoc mbcache mbdigits mbe mbi mbie mbies mbim
  mbimex mbist mbit mbmaxlen mbminlen mbms mbmw mbof mboxes mboxq mbp mbpi mbr mbrtowc mbs mbsinit
  mbsrtowcs mbss mbstate mbstr mbtype mbuf mbuffer mbuiter mbus mbyte mc97 mcacod mcastprefix mcc
  mccmnc mce mcea mceerr mcelog mcg mcgc mcgcap mcgctl mcgroup mcgrp mcgrps mcgs mcgstatus mch
  mchbar mcheck mchi mcia mcip mcleanup mclk mcloc mcmember mcmodel mcn mcnf mcollective mcookie
  mcookieversioncheck mcopy mcpd mcqe mcqs mcr mcroute mcstctrl mctp mctrl mctx mctxp mcu mcuboot
  mcuid md255 md300 md400 md4pw md5sig md9580 mda mdalg mdas mdata mday mdb mdba mdbase mdcheck
  mdconfig mdev mdftc mdftfifo mdfts mdhd mdic mdicnfg mdie mdiff mdio mdiobus mdiodev mdisabled
  mdix mdlog mdmon mdmonitor mdrestore mdsc mdsf mdsize mdsmap mdssvc mdsthreshold mdt mdts mear
  meas mease mebi mebibytes mecanisme mech mediatek mediatype medion mediumblob mediumint mediump
  mediumtext meff megacli megadev megaraid megasas mei meid meilleure mein meinberg meine memaddr
  memalloc memaper memattr memattrs membar membarrier membase membe memberof memberuid memblaze
  memblk memblks memblock membre membuf memcache memcat memcmp memconsole memcontrol memcopy memctrl
  memdesc memdev memdisk memdup memfault memgetinfo memhotplug memic memlocation memmap memmax
  memmem memneq memoery memopen memoryblock memoryless memoryresources memoryry memoryside
  memoryusage memoryview memparse mempool mempools memrchr memreg memregion memremap memreopen
  memreserve memscan memsize memslot memslots memstall memstick memstream memsz memtest memunmap
  memusage memused memwait memweight menf ment mentation menter mentre ments menuentry menulst
  mergeaddr mergedconfig mergeinfo mergelist mergemirrors mergesnapshot mergethin merkle mesg
  messagebox messagebus messagedigest messagefile messagestype messlc mest mesz metacharacter
  metacity metaclass metaclasses metacopy metadada metadatacopies metadataignore metadataprofile
  metadatasize metadatatype metadump metainfo metalink metapackages metapath metatype metavariables
  metdata methodv metricom mewt mf60 mf624 mfbb mfd mfi mflags mflcn mfma mfmb mfns mfp mfsymlinks
  mftrecord mfts mfunc mfvc mgag mgaw mgid mgids mgm mgms mgmtd mgmtdev mgmtpdu mgnt mgpdc mgprc
  mgptc mgroup mgrp mgt mgtk mgwilliams mhadd mhash mhi mhp mhs mht mibc mibit mibs micament
  michaelmicfailure miclen micmute micr micrel microamps microcontroller microframe microframes
  microprotocols microsec microsecods microsecs microslow microsystems microtag microtek microvolts
  midcomms middlebox midori midr mids mieq migr migratepage migratepages migratetype migrateval
  migrationg mii miimon miirq millisecods milter milters mimages mimeapps mimebase mimeimage
  mimeinfo mimetext mimetype mimetypes mimo mimsy minage minal minalignslop minalloc minburst
  minclock mincnt mincount mindays mindepth mindequeuebatchsize mindiff mindly minflt minfo mingetty
  minhop miniaplicaci minicompat minidlna minidom minimus mininum minion minirok minisystem minitel
  minleft minlen minlength minlevel minlogsize minorcode minorp minpoll minproto minrecoveryrate
  minrtt minsane minsigstacksize minsources minssf minstep minstratum minttl minu minut minvalue mip
  mipi mipical mipmap mipsel miq miraclelinux mirr mirred mirrorlist mirrorlog mirrorsonly
  misbalance miscdev miscdevice misclassified miscompare miscompiled misconfig miscreserved
  miscutils misdelivered misisng misordered mispopt mispredict misr misrouted missatge
  missingimplementation mitjan mixdev mixer mka mkblock mkbp mkchar mkclean mkconf mkconfig mkdb
  mkdec mkdevicemap mkdtemp mke mkext mkeylease mkeyprot mkfifoat mkfile mkfont mkfontdir mkhi
  mkhomedir mkimage mkimagexx mkinstalldirs mkisofs mklayout mklost mkmap mknetdir mknodes mknssd
  mknssdat mknssdcl mknssdcr mknssdec mknssdre mkntfs mkostemp mkpart mkpasswd mkpdu mkpipe mkquota
  mkrelpath mkrescue mkroot mksn mksnap mksock mksound mksquashfs mkstandalone mkswap mktable mktme
  mkudffs mkwrite mladd mlag mldu mldv mle mlength mlfc mlid mlids mlink mlme mlnx mlocked mlp
  mlqueue mlre mlrv mls mlstatus mlt mlterm mlvdk mlwi mlwo mlxconfig mlxfw mmahr mmalr mmanon
  mmapped mmaps mmcblk mmcli mmconf mmconfig mmd mmddhhmm mmdf mmdrop mmexternal mmfields mmin
  mminit mmioh mmiotrace mmjournal mmjsonparse mmnormalize mmoc mmp mmpstatus mmpstrucdata mmput
  mmrbc mmrm mmsequence mmsghdr mmtimer mmu mmuext mmutf mname mnan mnc mndw mngpdc mngprc mngptc
  mngr mngtmpaddr mngtxmap mnl mnlg mntdev mntent mntget mntmt mntns mntopts mntpath mntput mntr
  mnttab mnwin mobi mobitex moca mockup modaction modalias modalt modarg modcmd modcontent moddep
  modedb modeinfo modeline modelist modep moder modesets modesetting modetype modfile modhex modid
  modifi modifid modifiqueu modifyflowcontrol modifyrepo modifyservice modlib modlist modload modmem
  modnamevr mododr modparam modpre modprobes modreq modres modsel modsig modsign modspec modstatdb
  modtime modtosh modulecmd modulefile modulefiles modulefilesdir modulefinder modulename modulepath
  modulepaths modulerc modulescript modulesdir moduleshome modulespath moduli modvers modversion
  modversions moff mok moklist mokvar mokx mome monde mongod mongodb mongroup monit monitorid
  monitrc monkeypatching monlist monotomic monspecs monstartup montior moreblue moredata morekeys
  morph mortem mostra mostrar mostrat mostren motd moun mountaddr mountdebugfs mountdirfd
  mountedmajorminor mountfl mounthost mountkernfs mountops mountopt mountpoints mountport mountprog
  mountproto mountpt mountsearch mountstats mountvers mousedev mouseinterval mousemask mousepad
  movbe movs moxa moyen mozc mp2 mp4 mp5 mpa mpaa mpage mpalias mpar mpathb mpathd mpb mpc mpctx
  mpctxp mpdecimal mpdma mpdu mperf mpesw mpfs mphy mpidr mpiix mpl mplayerplug mplock mpls mplsip
  mplslabel mpparse mppath mppe mppr mpquery mprc mprs mpsmax mpsmin mpstat mptable mptbase mptcpv
  mptctl mptfc mptlan mptr mpts mptsas mptscsih mptspi mpu mpwqe mpwrq mpxs mqdes mqes mqiobase
  mqprio mqs mqstat mqtt mqueues mra mread mreadlist mreadvar mrelease mrfc mrix mrixwlk mrl mroute
  mrq mrqc mrqhsh mrrs mrs mrsm mrtg mrtt mrule mrulist mrw mrwkl msandbox msb msbf msblk msblob
  msca mscale mscdex mscha mschap mschapv mscode mscs msdos msdosfs msdu mse msense mseq mset msf
  msgblock msgbuf msgbuffer msgcat msgcatp msgcntr msgcode msgcount msgctl msgflg msgget msghandler
  msghdrs msglen msglevel msglog msglvl msgmask msgmax msgmnb msgmni msgnumber msgoffsets msgonly
  msgp msgprefix msgqueue msgrcv msgrecid msgroom msgsclr msgsigdigest msgsnd msgstr msgtyp msgtype
  mshw mshyperv msid msie msisdn msix msixpba msixt msk mskrb mslab msleep msns mspblk mspdc mspro
  msqid msrpc msrpm msrwd mst mstbl msti mstring mstype msu mswin msync mtask mtfa mtfdda mtfddak
  mtimes mtip mtk mtouch mtpt mtr mtree mtrim mtrr mtrrs mts mtubytes mtup mtx mu609 mu909 mudurl
  muine mulitpath mulm multiaddr multiblock multiboot multibus multibytecodec multicall multicalls
  multicastclient multichan multicolor multidevice multifunction multihardlink multihead multihit
  multilibsupport multilist multimode multimount multipathc multipathed multipathing multipaths
  multipler multiplexor multipli multiprocess multiprocessing multiq multiqueue multirate multirec
  multirecord multisample multiscan multisession multitexture multiuser multiversion multivolume
  multixri multixripools munging munications munin munlock munlockall mustbesecure mutexblock
  mutexes mutl mutliarch muxclient muxed muxid mvprog mvsas mvsata mvumi mvwdelch mwait mwaitx mwave
  mwdma mwi mwin mworker mwrite mxisaddress mxser mxssd mxtmt myaddress myargspec mycfg mycluster
  mydaemon mydestination mydid mydir mydirectory mydomain myevent myflock myhostname myib myimport
  myisam myisamchk myisammrg mykey mymalloc mymemdup mymodule mynetworks mynid myorigin mypath mypy
  myrb myreadline myrealloc myrg myri myricom myrs mysalt myscript myspell mysqlbinlog mysqlcheck
  mysqldimp mysqldump mysqlimport mysqlpassword mysqlslap mystrdup mystrndup mysys myuid myvar
  myvaultedkey mz35 mzhpv mzmpc mzmpf n0218 n0279 n12 n200 n216 n256 n300 n4 n5400 n6 n96e naa
  nabled nac nacd nach nacl nacname nacwu naddr naextents nagelfar nai nak nakedoptions naks nalloc
  namecache namecase namecheck namecvt namedtuple namefile namehash namehashent namehook namehooks
  nameidx nameif nameindex namelen namelength namelocks namemap namenode namenodetouse
  nameofexecutable namep namepath namepool nameprefixes namequery namer nameref namereln
  namescntlock nameseg nameservice nameset namesize namespacing namestring namesz nametable nametoid
  nametoindex nametoolong nametype nameval namval nanagrpid nand nanj nanosec nansecond napms naptr
  naqp nareas narg nargs nated natively natsemi nattch nattr naudit nauthenticated navegaci
  navegador navicli navigateur nawun nawupf nb255 nbbio nbblks nbcs nbctl nbd nbif nbio nblk nblks
  nblocks nbns nbooks nbool nbp nbproc nbst nbthread nbthreads nbuckets nbuf nbuffer nbv nbyte
  nbytes ncache ncachedir ncachenondir ncachenxdomain ncachenxrrset ncacherdataset ncaeol ncalls
  ncalrpc ncap ncciss nchan nchannels nchars ncheck ncia ncits nclears nclude ncm ncmd ncol ncols
  ncolumns nconnect nconns ncons ncont ncopies ncopy ncount ncounters ncp ncpfs ncq ncqa ncrdatalist
  ncrdataset nctx nda ndards ndarray ndbcluster ndbinfo ndbm ndctl ndd ndef ndelay ndest ndexec
  ndgrams ndhcpv ndiff ndigits ndim ndisc ndisdup ndisp ndisstat ndisstatqry ndist ndiswrapper
  ndivmod ndlink ndlp ndo ndoms ndone ndots ndrawers ndrdump ndssel ndversion ndwin ne2k
  nearlyforbiddendays neblackhole nebula necess necessari necessita necessitat necessiti needdsync
  needop needsrepair negcache negcontext negcontexts negprot nehalem neighbour neightbl nelem
  nelements neline nema nemb nent nentries nentryp nents nestedness netaddr netapp netatalk netback
  netbase netbench netbeui netbiosdomain netbiosname netblock netburst netcache netcat netcell
  netcom netconf netconfig netconsole netctl netdata netdb netdevice netdevs netdevsim netdown netem
  netent neterion netfront netfs netgear netgr netgroup netgroupname netgroups netiface netinet
  netlabel netlbl netlist netloc netlog netlookup netmap netmisc netmos netnet netnode netnsa
  netnsid netnsname netnum netobj netplan netport netportnet netr netrand netrdfscreateexitpoint
  netrdfsdeleteexitpoint netrdfsfixlocalvolume netrdfsgetversion netrdfsmodifyprefix
  netrdfssetserverinfo netrik netrlogonsetservicebits netrole netrom netronome
  netrprnamecanonicalize netrservertransportdelex netscaler netsinfo netsrv netstamp netstart
  netstream netstring netsurf nettool nettools netunreach netvsp netweaver netwksta networkctl
  networkmanager networkutil netx netxen nevents nevra newadb newaddr newaliases newauthtok newblock
  newblockcount newc newchain newcomm newconffile newconfig newconn newcontext newdevice newdfd
  newdscps newdst newext newfamily newfd newfs newfstat newfstatat newgen newgidmap newgrp newheader
  newhints newhostkey newidle newincludes newino newirq newkey newkeys newl newlabel newlen newlink
  newlocale newlstat newlycompressed newlynoncompressed newlyuncompressed newmask newmcast newmdb
  newmp newneigh newnexthop newops neworigin newp newpackage newpad newpass newpassword newpeer
  newprio newpw newqdisc newrdataset newreq newrole newroot newrootdir newroute newrule newselect
  newsock newstat newstr newsyslog newtask newterm newtfilter newtls newtuple newtype newuidmap
  newuname newusername newusers newuuid newval newver newversion newwidth newwin newxprt newzone nex
  nexcludes nexenta nextboot nextcheck nextcmd nextcpu nextdays nextdqblk nextents nextfile nexthash
  nexthdr nexthop nexthops nextid nextincache nextjob nextnodep nextp nextra nextrule nextsize
  nextsource nexttouch nextupdate nfacct nfbpf nfcfg nfcsim nfct nfctx nfiles nfinite nfit nfl nflag
  nflags nflen nflog nfmark nfmask nfnetlink nfnl nforce nformal nfound nfp nfproto nfqueue nfrags
  nframe nframes nfree nfsacl nfscache nfsconf nfsctl nfsdcb nfsdclddb nfsdclnts nfsdcltrack
  nfsdopenone nfsdreopen nfserr nfsfh nfsfs nfsganesha nfsidmap nfsiod nfsiostat nfsmount nfsopen
  nfsoptions nfsprog nfsrahead nfsrdma nfsroot nfsstat nfssvc nfsvers nftables nftnl nftrace
  ngettext ngid ngpio ngpios ngran ngroups ngrps nhc nhdr nhflags nhid nhmex nhoff nholders nhpoly
  ni903x nica niceval nicht nidmask nidstr nidstring nidt nidtbl nilfs nimc nimloc nimr nincludes
  ninodes nint nintervals niobuf niocount nios niov niovmax nis nisdomain niso nisp nisplus nisv
  nitial nity niu niv nivcsw nivell njobs nkey nkiov nl8021l nlabels nlabelsp nlattr nlbam nlbl
  nlctrl nldev nlen nlevels nlevent nlfd nlgroup nlh nlines nlink nlinks nlive nlmclnt nlmode nlmon
  nlmsg nlmsgerr nlmsghdr nlmsvc nloaded nlocals nlock nlocked nlog nlogprimarybuffsize nlogs nlport
  nlptype nlq nlrd nlsd nlspath nlwp nmaps nmask nmasks nmatches nmax nmbd nmblib nmblookup nmclan
  nmcli nmclient nmconnection nmea nmemb nmerge nmic nmis nmkquery nmmeta nmodules nmsgs nmtui nname
  nnames nnew nnis nnn nnp nns nntplib nntps nntpserver noacct noacl noacpi noacpitype noaddr
  noalias noaliases noalign noanonymous noanswer noapic noappend noarch noargs noarp noatm noattr
  noaudit noauto noautodefrag noautoen noaux nobackup nobest nobind noblob noblock noboot noborder
  nobrl nobuf nobuffers nobypass nobytemode nocanon nocanonicalize nocarrier nocat nocb nocbreak
  nocbs noch nochange nocharge noclear noclientlog nocompress nocompression noconf noconn noconnect
  nocow nocpp nocreat nocreates nocrossmnt nocrtc nocrypto nocsum nocti noctty nocursor nodac
  nodaemon nodatacow nodatasum nodebug nodecompose nodectl nodefault nodefgroup nodefrag nodeguid
  nodeguids nodejs nodelalloc nodelock nodemask nodenm nodep nodeport nodeps noderefs nodesep
  nodesize nodesx nodetype nodezoneid nodiff nodigest nodirty nodiscard nodma nodmraid nodname nodrm
  nodrop nodst nodump noecho noecn noefi noempty noencrypt noengine noentropy noentry noenv noesc
  noescape noexecstack noext nofault nofavordynmods nofb nofilehandle nofiles noflag noflags noflake
  noflavor noflsh nofollow nofork nofs nofsck nofsroot nofua nofullmesh nogpgcheck nograce nogroup
  nogrpid nohandler noheading nohidden nohide nohighmem nohints nohistory nohostname nohugepage nohz
  noident noidentity noidle noignore noinaccessible noinc noinfo noinit noinode noinstr nointr
  noinvpcid noio noirq noirqdebug noissue noist noiswmd nojoliet nojournal nokeepalive nokexecfile
  nokeymatch nokeys nolb nold noleaf nolearning nolease nolink nolinks nolisten noload nolocked
  nolocking nologdir nologins nologreplay nolpm nom nomailer nomaly nomand nomapchars nomark nomask
  nomaster nomasterfile nomatch nomatching nombcache nombre nomc nomemalloc nomembind nomemory
  nomerge nomerges nomodeset nomodify nomodule nompath nomrulist noms nomsg nomux nomwait noname
  nonascii nonat nonatomic nonauth nonblank noncanonical nonces nonclosed noncoherent nonconst
  noncontiguous noncopyable noncq nondata nondev nondir nondirectories nondirectory nondlp nonewline
  nongraphic nonhost nonidempotent nonike nonincremental nonir nonl nonlist nonlocals nonmatch
  nonmodule nonmultipart nonnumeric nonpersistent nonportable nonposix nonpresent nonprintable
  nonprinting nonrcu nonreg nonrot nonsec nonseekable nonsnap nonsocket nonspacing nonsrq nonstrict
  nonstring nontask nonthreadsafe nontimed nontransactional nonturbo nonunique nonunq nonurgent
  nonvoluntary nonxt nonzerodigit nooutput nooverlap noowner nopad nopage nopager noparent noparity
  nopass nopassdown nopasswd nopasswdlogin nopcid nopeer nopen nopentium nopermission nopid
  nopidfile nopin nopipe nopku noplaintext nopm nopmtudisc nopn nopnp nopolicer noport nopost nopout
  nopoweroff noppme nopreempt noprobe noprogress nopromisc noprompt noproto noprsu nops noptmudisc
  nopty nopv nopvspin noqiflush noqname noquery noqueue noquiet noquota noraid norandomness noraw
  norbind nordirplus norecover norecovery noredata noref norefresh noreload noreply noreserve
  noreset noresources norestart norestorefile noresume noretcomp noretry noreuse normalement
  normalment normcase normpath norock norollback noroot northbridge northd nos nosat nosave nosec
  nosegneg nosel noserial noserverino nosetlease nosetxfer nosfu nosharesock nosigint nosilk nosimd
  nosleep nosmp nosmt nosock nosocket nosoftlockup nospace nosparse nospc nospec nospectre nosquash
  nosrc nostart nostdlib nosteal nosti nosu nosymfollow nosymlink nosymlinks nosync nosyslog nota
  notafter notail notattached notauthoritative notbefore notblocking notconfigured notdir
  notdirectory notdynamic notee notempty notexact notexceedact notfile nothread nothreads
  notificaton notifiy notifydbus notifydelay notifyrc notifysecctx notime notimeouts notimp
  notimplemented notinsecure notinstalled notloaded notmaster notnt notnull notpermitted
  notprivatekey notpublickey notrace notrack notrailers notrap notreached notremotely notrim notrunc
  notruncate notrust notsc notsent nottl notverifiedyet notype notzonetop noudevsync nounix nounmap
  nounset nounzip noupdate nousertaint noutrefresh nouveau nouvelle novajoin noval novalidate
  novalidds novalidkey novalidnsec novalidsig novatel novirtualips novncproxy novolumegroup novrfy
  novtswitch nowakeup nowarn nowash nowatch nowatchdog nowayout nowayouttype nowildcard
  nowplusinterval nowrap nows noxfer noxri noyau nozomi npages npagesets nparities nparity
  npartitions nparts npas npasswd npath npcm npda npdg nperms npfd nphelix npiv npkgs npkts nplurals
  npn nport nposted npps npqrv npquiet nproto npss npt nptl nptx npv npvz npwa npwg npwm nqft nqmgr
  nqueries nr5g nranges nrawqft nrcpt nrdataset nrdy nrec nrecs nref nrefs nresults nrext nrip
  nritems nroff nrpe nrpools nrport nrs nrservs nrthreads nruh nrules nrz ns2 ns34 ns38 nsaccess
  nsaddr nsalloc nsap nsapi nsarguments nsbsd nsc nsca nscan nscap nscd nscheduled nsconvert nscount
  nsdelegate nsdname nsdpoll nsdsel nse nsecdone nsecnode nsecs nsecset nsecstruct nsect nsectors
  nsecvalidate nseg nsegments nsems nset nseval nsflags nsfs nshadow nsid nsignals nsinit nsip
  nsisaddress nslab nslabs nslaves nslcd nslist nslot nsm nsmproc nsna nsname nsnames nsobject
  nsockp nsok nsole nsources nsparse nspawn nspid nspname nspoll nspredef nsprepkg nsproxy nsq nsqa
  nsrepair nssa nssc nssearch nsset nsso nssr nssrc nssro nssrs nsssrv nsste nst nstall nstalled
  nstart nstat nstate nstats nstatus nsteps nstop nstorage nstripes nstype nsubstripes nsutils nsv
  nsvr nswap nsxfeval nsxfname nsze nt10 ntable ntacl ntacovered ntatable ntatablep ntb ntbl ntc
  nterm ntf ntfi ntfslabel ntgroup nthreads ntile ntime ntimer ntk ntlmssp ntlmv ntoa ntpath ntpcal
  ntpconf ntpdata ntpdate ntpdx ntpkeygen ntpleapfetch ntpmon ntpq ntprinters ntpsec ntpservers
  ntpsigndsocket ntpstats ntptime ntptrace ntpv ntpwait ntrans ntransfercmd ntsc ntsd ntsdumpdir
  ntske ntss ntsservercert ntsserverkey ntsvcs ntuple nturl ntwrk nuadd nubv nud nuiv nulladdr
  nulldataoff nullfsblock nullfsino nullif nullkey nullok nullreq nullrpc nullstring nullterm nuls
  nulstr nulterm numad numamask numanode numapolicy numastat numbe numbermethods numberth
  numbesettings numblks numblocks numd numdummies numericserv numfmt numgen numgrps numid numifbs
  numlines numlock numrecs numrxqueues numsize numtc numtxqueues numval numvfs numworker nunit nups
  nuse nused nusv nuvoton nux nvalid nvcsw nvcswch nvdata nvdisplay nvee nverify nvfs nvhost
  nvidiactl nvif nvkms nvl nvlist nvlogs nvlst nvm nvmebuf nvmecli nvmecmds nvmediscovery nvmefc
  nvmei nvmeio nvmeioctl nvmelog nvmem nvmeprint nvmetcli nvmex nvmexpress nvmf nvmram nvmset
  nvmsetid nvmupd nvmupdate nvols nvparm nvpcf nvr nvra nvreg nvsp nvswitch nvvme nvx nway nwcs
  nwfilter nwid nwin nwip nwltime nwords nwqmiconnect nwrat nwritten nwrssi nwtime nxdomain nxio
  nxml nxp nxt nxthdr nzdt nzqft nzst o1 o2hb o2net oacs oaddr oaded oadrmk oadrmkr oaes oalias
  oauid obdclass obdfilter obdname obdo obdos obds obff obif objclass objdump objectagg objectclass
  objectiv objectsid objecttype objectuiv objp objpath objperslab objrev objseq objsize objt oblidar
  obppath obs obsoleteflags obsoletenevrs obsoletepackage obss obstack obtenen obtenir obtient
  obtype obuf obusy ocamldeps ocamlobjinfo ocap ocb occ occup occurend oce oclose ocmwin ocnt ocomm
  ocores ocount ocp ocrdma ocrnl ocrx ocspsigning ocsum octale octdigit octdigits octetstring
  octinteger octx ocv ocvc ocxo oczesatathr od02 oddjob oddjobd oddp oddparity odgm odisc odstunr
  odtunr odule oech oechr oemtype oend oerr oerror oers oes ofcryptography ofctl ofdel ofdm ofereix
  ofereixen offb offbig offchan offchanok offcore offeset offld offlineauto offlined offlinejoin
  offlinescanuncsectorct offlinests offlining offloadcancel offloadstatus offmask offnode offpath
  offrent offrir offroot offscreen offsetc offsetmatched offsetof offsetp offsetyco offtime offval
  ofile ofill ofin ofld oflow ofmarker ofo ofomerge ofproto ofst oftern ofw ogen ogical ogid ogm
  ogmbr ogmbrd ohai ohci oicr oif oifname oifs oinfo oing oissued ojsc okavg okbits okdir oken oktot
  okular olbc olcuc oldauthtok oldcomm oldconffile oldcontext olddecodes olddfd olddir oldend
  oldestsocket oldfreq oldfstat oldifs oldinfo oldlen oldlibs oldlstat oldmask oldold oldolduname
  oldp oldpackage oldpass oldpassword oldpath oldpiix oldprio oldproglen oldpwd oldpwo oldrealm
  oldroot oldstat oldstate oldtuple oldtype oldumount olduname oldusername oldval oldver
  oldversionstatus oldx oldy olor olpc olpn oltp olution om4 omain omapi omcpck omdiscard omem
  omfile omfs omfwd omitdir omjournal ommail ommit ommitted ommongodb ommunications omniorb omnipath
  omode ompipe ompressvlans omprog omqstat omreg omrelp omreport omsa omsg omshell omusrmsg omuxsock
  oname onbad onboot onbsol onchange oncs onda ondest ondestroy ondisk onecell onecheck onecmd
  onekey onelevel onerror onestep onestopbit onetouch onetwocell onexec onfe onitor onitoring onlcr
  onlined onlining onlink onlret onlycap onmatch onmax onnection onocr onode onoffline onort
  onshutdown onstack onstartup onstr onsumer ont ontap onthefly ontrol onwards oocalc oodraw ooffice
  ooffset ooimpress oomd oompolicy ooopack ootb ooting oowriter opafm opaquestring oparmpb opasswd
  opath opcaching opcions opck opclass opcnt opdata openal openattr openconnect opencount
  opendaylight openflow openhook openhpi openhpiclient openin openipmi openjdk openkey openmanage
  openmandriva openmode opennebula openntpd openoffice openowner openpgp openpgpkey openreq opensc
  opensm openssldir openstateid openswan opentracing openvpn openvswitch openvz openwrt operatione
  operationg opf opfn opid opkg oplocks oplus opmask opmod opmode opnotsupp opnum opost opps
  oprations opregion oprmpb oprom opsi opstate optbuf opterr opti optim optin optinfo optinmal
  optinsn optionfile optionfor optionrom optionsets optlen optmem optnam optname optoffset optparm
  optparse optrom optstring optutils oqmgr oquota orangefs orax orbitrc orce orclosing orcpt orderp
  ordinador ordinadors ordinateur ordre ordres oredir organitzaci organizzazione origdata origdb
  origdev origdn originlist originname originp origname ormal ormerr oro orom orph orsts ortsol
  orwrite osabi oscs osd osdc osdep osdev osds oseek oseg osel osen oseq oserror oses osf osfamily
  osfp oshp osi osif osigq osigset osl oslab oslevel osload osloader osmtest osnoise ospeed ospf
  ospfapi ospfd ospfigp ospm ospname ospoll osprobed osprober osr osrcq osrel osrelease ossaudiodev
  ossl ossysi ost ostable ostate ostidx ostream ostree ostringstream osts ostun ostype osu osutil
  osver osvw osxosa osxsave osxuuid otasp otauth otech otential otg oth otherdomainsid otherend
  otherhost otherlen othername otheros otherpid otherserver otheruser otifyev otime otimp otmex otmr
  otoh ottima otype otzone oubli oublier oublock oui ouid ouser outb outbuffer outbufstart
  outchannel outdata outdigit outend outerboundary outergid outerr outeruid outfd outfill outfilter
  outgrabe outhost outil outils outl outlen outname outnoroutes outofband outoforder outoftree
  outpacket outport outptr outptrp outpunct outputdir outputfile outputmodes outputname outqueue
  outrate outroom outsb outsite outsl outstring outsw ouvre ouvrir ouwcti ovalue overactions
  overallocation overcurrent overdetermined overflowgid overflowuid overlapfail overlapps overlength
  overlimit overlimits overmem overmemlock overmemory overprovisioning overscan overstriking
  overtemp overtemper overutilized overwindow overwritable overwritting ovfenv ovof ovrun ovs ovsdb
  owait owancall owandata ownername ownerships ownload owpass oxfer oxsemi oxuf oxychromatic ozcs
  p11 p120 p1394 p200 p2000 p2m p2ps p2sb p300 p360 p4 p400 p4d p4dp p5 p7m p7s p8022 p9230 paath
  packagedb packagekit packagekitd packageprocessing packetengines packetoverhead packetsize
  packettype packetype packlen packrec pacrunner pacs padata padcfg paddings paddress padlen pag
  pagealloc pageblock pagebuf pagecache pagecount pagedown pagefault pagefaults pageflags pagefrags
  pageinfo pageio pagelen pagelength pagelist pageno pageout pageoutrun pagercmd pageropts
  pagersecure pageset pagesets pagesperslab pagesz pagetable pagetables pagetypeinfo pageup pagevec
  pai pairable paletted paligned pambtbaitbif pamerr pamh pamname pamsrv pamtooldir pana pango
  panicgate panneau pantalla pantalles pantech panu panyrcdfktv papan papersize papr paquet
  parallelization parallelize parallelizes parameterdv parameterf parameterfv parameteri parameteriv
  parametername parametrics paramflags paramiko paramlen paramp parav paravirt paravirtualized parc
  parce parcourt pardir parenb parentcatz parentdev parentpaths parentpid paretonormal pargv parisc
  paritytype parkme parmrk parodd parport parseaddr parseargs parsedate parsehelp parselist parseln
  parseparam parsine partag partagez partcnt partialmatch particuli particulier particulr partie
  partitio partitionless partlabel partmap partname partno partnroff partopen partpre partscan
  partsize parttool parttype partuuid partx pasidcap pasidctl pasids pasn passchange passcred
  passdown passe passivate passlib passno passprompt passpw passsec passthroughs
  passwordauthentication passwordfile passwordpolicy passwordwith pasv pata patchfile patchname
  pathbuf pathchk pathcomp pathconf pathdown pathfail pathfmt pathgroup pathgroups pathinfo pathlen
  pathlib pathlist pathnames pathprefix pathref pathsep pathspec pathv pathvec patmgr patn patoffset
  patype patypes pauseparam pawsactive pawserv pawsestab payloadtype pbacl pbase pbc pbde pbev pblk
  pblock pbm pbrsb pbrxecc pbslc pbss pbtn pbtxecc pbuf pbuffer pc10 pc105 pc32 pc64 pcap pcat pcb
  pcbc pcc pcct pcd pce pcent pcf pcfg pch pchannel pchk pciback pcibar pcibase pcibios pcibus
  pcicfg pciconfig pcid pcide pcidev pcids pcieeccctl pciehp pcieport pcifront pcihp pciids pcim
  pcipm pcir pciserial pciutils pcix pclk pclmul pclose pclu pcmcia pcmd pcnet pcnt pconfig pcons
  pcopy pcount pcpu pcre pcrphase pcrpkey pcrs pcrypt pcsc pcscd pcsp pcspkr pcsr pcss pcstate pcsw
  pctldev pctx pctype pctypes pcu pcur pcwd pda pdbrc pddmds pde pdeathsig pdev pdiag pdif pdisc
  pdksh pdma pdms pdns pdop pdp pdpact pdpaddr pdpcfg pdpmcs pdprefix pdptr pdptrs pds pdt pdus pe32
  peaker peakpower peakrate peap peaplabel peapv peapver pebi pebibytes pebs pec peci pedestinations
  pedit peekdata peeraddr peerdns peerkey peerlbl peerlist peermapping peernet peerptr peersid
  peerstamp peerstats peeruser pef pelem peloc pelpid pels pendante pendin pendingunknown pendrive
  pengaturan penja pensar pentries penwidth peopt perag perblock perc percall percpt perctile
  perfctr perfevents perfmeter perfmgr perfomed perfquery perfschema pericom peripety peripetyd
  periphlist perllib permaddr permament permenently permet permeten permetr permetre permettent
  permettre permille permisos permissioning permited permitexpiredcerts permitlisten permitopen
  permituserenvironment permlist permstr permunix permyriad pernet perout perp perqu perr persid
  persistenced persistenthandles persister persistor perslen personalisation personnaliser personnes
  persourcemaxstartups persourcenetblocksize pertoire pesi peta petitboot peut peuvent pex pf255 pfa
  pfail pfault pfc pfccap pfcena pfcenable pfcrx pfctop pfctx pfecmask pfecmatch pfid pfifo pflag
  pflags pfmemalloc pfncache pfns pfnum pfnvalidation pformat pfree pfreq pfsfail pg80 pg83 pgalloc
  pgbase pgdat pgdemote pge pgetbl pgetevents pgettext pgfree pginodesteal pgio pglist pgmap
  pgmigrate pgno pgob pgoff pgoffset pgpass pgpct pgpgin pgpgout pgpromote pgprot pgpsig pgreuse
  pgrotated pgroup pgs pgscand pgscank pgsel pgshifts pgsize pgsp pgsz pgtables pgtbl phandle phant
  phash phc phdr phdrs phead phello phentsize phison phnum phoff phonet photonos phtread phyaddr
  phycr phyerr phyidr physaddr physblk physcal physdev physdevop physfn physicalextentsize physmap
  physnop physp physptr physstate physts piaddr piaddrmask pickable picklable pickle pickler
  pickletools picmg pico picoseconds picts pidament pidfs pidlist pidns pidstat pidwait pidx piix
  pil pimreg pinbased pincfg pinconf pinconfig pincount pinctrl pindex pinfail pinfunction pingable
  pinger pingroup pingrp pingv pinky pinmux pinnings pio piobase piowait pipedir pipefail pipefd
  pipefsdir pipeinfo pipelined pipesize pipewire pir pirq pirqaddr piv pivotroot pixart pixclock
  pixman pixmaps pjob pkaction pkalg pkblob pkcheck pkconffile pkex pkexec pkeyi pkeys pkfp pkgadd
  pkgbin pkgconfigdeps pkgdir pkgin pkglist pkgmgmt pkgname pkgnarrow pkgset pkgsystem pkgutil
  pkgverify pkgversion pkhash pkibody pkiconf pkistatus pkistatusinfo pkla pkmeth pkparameters pkru
  pktcdvd pktdata pktgen pktinfo pktlen pktsched pkttyagent pkttype pl133 pl2507 pl2571 pl3507
  planemask plarge plat platbase platdrv platformevents platforminputcontexts platformrt platlib
  platstdlib plc pld pldd pldm pldmfw ple pleft plen plex plextor plid plimit plink plip plipconfig
  plist plistlib pll plmn plmt plobj plogi plogis plt pltrel plud plugdev pluginconf plugindir
  plugint plugname plupart plusieurs plx plyint plymouthd pm133 pm1725 pm2 pm800 pm8001 pm80xx pm810
  pm830 pm851 pm871 pm880 pmac pmaixforwardedfrom pmaps pmask pmatch pmax pmc pmcd pmciscoios
  pmcisconames pmcraid pmcs pmd pmdcsr pmdmapped pmdp pmds pmdval pmeclk pmestatus pmeth pmic
  pmincol pminrow pminub pmki pmkid pmkids pmkr pmksa pmlastmsg pmlogger pmmgr pmnormalize pmode pmp
  pmport pmproxy pmqos pmrcap pmrctl pmrebs pmreq pmrfc pmrs pmrsts pmrswtp pmrswtu pmrswtv pmrszu
  pmrto pmrtu pmrwbm pmrwbz pmsg pmsnare pmstat pmtimer pmtmr pmu pmudata pmus pmwb pmwebapi
  pmwebapis pn133 pn533 pn544 pn800 pn880 pname pnd pneigh pnfe pnfs pnfsd pni pnm pnode pnonce pnow
  pnpacpi pnpinfo pnumber pnvme poch poci pocl pode poden podeu podl podlogs podria pogu poing
  pointfloat pointingstick pointopoint pointtopoint poisonning pokedata policer policers policybase
  policyconfig policyd policydb policyfile policyid policyinfo policykit policyload policypath
  policyscript policytype policyvers politique polkit polkitbackend polkitbackendactionpool
  polkitbackendauthority polkitbackendcommon polkitd pollable pollfree polloperation pollrep pollreq
  polltarget polltype polydir polyinstantiate polyinstantiated polyinstantiation polyline polyptr
  pooldatasize poolmetadata poolmetadatasize poolmetadataspare poolname poolsize popd popf poplib
  popo poposkinput poppassd poppler popt por portaddr portcfg portdb portentry portflags portguid
  portguids portid portifname portinfo portkey portlen portlist portmapper portname portnm portnr
  portnum portparams portpool portrange portsc portsel portset portsetp portsmphr portstate
  portstatus porttab porttime posar positionals positivo posixacl posixmodule posixpath posixpaths
  posixshmem posixsubprocess posonly posonlyargcount possdependee possfixbytrig possibilit
  possibilitat postalias postauth postcat postcmd postcnt postconfig postcore postdata postdrop
  postfixes postfixsource postgrey postinst postion postkick postlock postlog postlogd postmap
  postmulti postonly postorder postparser postproc postqueue postrm postscreen postsuper postsuspend
  posttls postvideo potamus potentiels poter powerbtn powercap powerclamp powerconsumption
  powerconsumptionhistory powerd poweredge powergate powerkmd powerkvm powermgmt powermonitor
  powermt powernow powernv powerof powerpath powersaving powerthresh powervm powm ppa ppcd ppd ppdd
  ppdev pperf ppin ppls ppolicy ppoll pport ppos pppd pppoa pppoe pppox ppptalk pprint ppro
  pproperty ppsapi ppscfg ppstime pptail pptp pptrdir pptt ppvid ppwd pqnoenforce pqrst pqrstuvwxyz
  pqsize pqsu pqueue pquota pquotino pr3 prandom prb prbs prd prdataset prdebugs prdt prdy preaction
  preallocating preason preauthentication preboot prebuilt precached precention prechangemtu
  prechangeupper precharge precheck precmd precommit precommitted precompiled precomposed precompute
  preconfig precreate precreated precreating precreation precustomization pred predep predepends
  predesiglist predeterminada predeterminat predlist preds preenable preexec prefailure prefered
  preferredip preferredsds prefetchable prefetched prefetching prefi prefill prefixaa prefixab
  prefixlen prefixlength prefixok prefixpath preflush prefmode preformat prefs prefsrc pregreet
  preinst prel prelim preloading preloads preop preparer prepath prependdir prepending prepl
  prepopulate preproc preprocessed preprovisioned preprovisioning preq prequeue prerel preremove
  prerequires prereset preresume prerotate prerouting prescan preseed preseeded preseeds presession
  preshoot presistent presubj presuspend pretimeout pretimeouts preunmap preupgrade prevarg prevd
  prevdid preverify previousboots prevlevel prezeroed prfill prg prhbt prictl prid prif prifilt
  pright primari primarytrust primask primefetch primelock primera princhash princhashlen principale
  prinfo prink printables printblob printcap printdb printenv printerdata printerdataex printername
  printjobs printk printlevel printname printoperator printserver priomap prioq prioritizer
  prioritizers prioritytype prios prista pristupa privatedns privatemodules privatenames privateoid
  privcmd privdrop privflags privhea privhead privilegi privilegis privkey privmsg privoxy privsafe
  privsep privsvr prj prjid prjquota prkey prkeys prli prlo prmsk prnr proactiveness proactor prob
  probablement prober proberesp probl problema problemes procattr procbased procctl procenv
  processid procinfo procnfsd procpri procps procsched procstat produit profilable profilepath
  progcomp proglen prognum progra programa programes programing programiv programmatically
  programname programversion progstate proj projid promex promis promoe pronet proot
  propagationdelay properlen propertyf propertyset propertyv propery propfilt proplist propname
  propogate proporciona proporcionar propos proprerty propres propri proptype protattr protinfo
  protocole protodown protofmly protoinfo protonum protostats protosw prototocol protval provar
  proveunsecure provideflags providenevrs providor provisionkey provisoned provocar proxyarp
  proxycommand proxyd proxymap proxywrite prp prq prserver prst prt prtconf prtdiag prterase prtn
  prtyerr prtype ps2 ps2dev ps3 ps3110 psacct psample psargs psaux psb psc psched psci pscope pscr
  pse pselect pseries pserver pseudocommand pseudoflavor pseudorandom pseudose pseudosec pseudosecti
  pseudosectiotsig pseudosectisig pseudoterminals psh pshared psie psim psinfo psir psiv pskb pslint
  psloop pslot psmouse psnap psnt psock psparse psrset psrtype pst pstart pstate pstatus pstdev
  pstor pstree psu psv psval psvx pswd pswpin pswpout psys ptag ptask ptcp ptdump ptep pteval pthru
  pti ptime ptkcalcnegotiating ptkinitdone ptkinitnegotiating ptkstart ptlrpc ptlrpcd ptlrpcds
  ptlrpd ptmagic ptnum ptpage ptpl ptpv ptraceable ptrarray ptrfeed ptrinfo ptrlist ptrveloc ptsc
  ptscr ptsname pttype ptuuid ptwrite ptyfwd ptymaster ptys puase pubconf pubek pubin pubinfo
  pubkeyacceptedalgorithms pubkeyacceptedkeytypes pubkeyauthentication pubkeyfile pubkeys
  publicshare publink pubout pubring pudp pudval puguin puis puisse puissent pulldom pullup pulp
  pulseaudio punct punit punix puppet puppetlabs puppetmaster puppetserver purelib purex purg purp
  pusha pushback pushbuffer pushbutton pushd pushdown pushf putb putc putchar putf putfh putgrent
  putheader putname putp putpubfh putref putrequest putrootfh putsgent putwin puxr pvariance pvc
  pvchange pvck pvclock pvdata pvdisplay pvec pvh pvhvm pvid pvids pvkfmt pvlan pvmetadatacopies
  pvmetadataignore pvmetadatasize pvmove pvno pvpanic pvqspinlock pvrdma pvremove pvresize pvscan
  pvscans pvscsi pvseg pvseggs pvsegs pvt pvti pwauth pwck pwconv pwdb pwdlockout pwdmodule
  pwdmustchangenow pwdutils pwdx pwe pwent pwexpire pwexpired pwfield pwfile pwhistory pwm pwmchip
  pwmodify pwmsk pwnam pwork pwquality pwrbtn pwri pwrsrc pwsalt pwunconv pwutil pwwn pxa pxeboot
  pxelinux pxeos pximaps pxm pxname pxoffrxc pxofftxc pxonrxc pxontxc py3 pyasn pybuilddir pycache
  pycentral pyclbr pycodestyle pycomp pycompat pyconfig pydecimal pydoc pyexpat pyio pylint pymalloc
  pymem pyo pypi pypsrp pyshared pytest pythondist pythondistdeps pythonegg pythonhashseed
  pythonhome pythonnodebugranges pythonpath pythontzpath pythonuserbase pythonverbose pyudev pyvenv
  pywinrm pyyaml q300 qadata qat qbittorrent qbrc qbtc qbuf qbytes qcache qcachetime qcdm qcfg qcmd
  qcn qcnt qcom qcount qcreation qcur qdcount qdepth qdir qdisc qdiscs qdrouterd qdtext qede qedf
  qedi qedr qeth qevent qfile qfpa qfq qfsinf qfsinfo qfull qgid qgps qgroup qgroups qhandle qid
  qidp qids qidx qiflush qifnp qipcrtr qkey qla qlcnic qlen qlini qlock qlogicfas qmail qmaster qmi
  qmlc qmmp qmqp qmqpd qmtp qname qnum qnx qnxqvmbsqg qoff qoffset qopt qpair qpairs qpc qpending
  qpid qpidc qpidd qportcfg qprc qptc qptype qqq qquantize qqueue qquota qrcode qrencode qrtr qrv
  qrysent qscan qses qset qsfp qsgmii qshape qsize qsmask qsmaskinit qsmaskinitnext qsnt qsort
  qspinlock qstats qstor qstr qstring qsync qtask qthreshold qtime qtlogging qtrc qtree qtune quadre
  quadstate quagga qualname qualsevol quan quand quant quantization quantize quantized quantums quar
  quarantinesupport quarantinevars quassel quates que quectel queda queing quel quelque querycount
  querydepth queryfmt queryiv querylid querystring querytags querytsig queryvalue questi
  queuecommand queuedir queuefull queueid queuelen queuelist queuestype qui quickack quies quietmode
  qunit quodlibet quopri quoprimime quotacheck quotactl quotafile quotaio quotaoff quotaon
  quotarealms quotatype quotechar quotedunnecessarily quoter qurl qusgmii qusim qxl r215 r2t r2tsn
  r5 r5338 r592 r6 r6040 r8169 radacct radd raddb raddr raddrs radeon radid radiotap radiusd radmin
  rados radosgw radv rahead raiddisks raidintegrity raidintegrityblocksize raidintegritymode raidmap
  raidz railgating rainerscript rainrescript rait rakosnicek rakp ralign rallysystem rambus ramfs
  ramoops randbelow randfile randint randomart randombits randommodule randr randrange rands
  randtype rangecount rangenumber rangesize rangespecification rangetrans rankdir ransmission rapide
  rapidement rapp rareq rarp rarr rasdaemon rasize rastering ratecfg ratecv rateest ratelimited
  ratelimiter ratelimiterp ratelimiting ratelink ratemask ratespec raths ratov raverified rawarg
  rawbytes rawctl rawdata rawdcf rawhdlc rawheader rawindex rawmemchr rawmode rawmsg rawntlmssp
  rawqft rawsck rawsin rawstats rawv rbash rbc rbdeadlock rbdmap rbds rbe rbi rbinary rbio rbits rbl
  rbno rbnode rbps rbrollback rbt rbtdb rbtdbiter rbtfile rbtimeout rbtnode rbtp rbtree rbtversion
  rbuf rbuffer rca rcachedir rcaches rcap rcb rcba rcconf rcctl rcds rce rcec rcfile rchan rchar
  rcheck rcinit rcl rclk rcmd rcmp rcntpd rcom rcount rcpid rcpit rcptcount rcpttos rcqn rcr rcrb
  rcslog rcstr rcsum rctl rcu rcub rcuc rculist rcuname rcuo rcupdate rcutree rcuwait rcvar rcvbase
  rcvbuff rcvbufsize rcvegrb rcvegrc rcverr rcvhdr rcvhdrq rcvhdrqtailaddr rcvin rcvlowat rcvnxt
  rcvpeg rcvqueue rcvr rcvrng rdac rdataclass rdatalist rdatalists rdatas rdataset rdatasetit
  rdatasetp rdatasets rdataslab rdatatype rdbah rdbal rdbms rdc rdclass rdcount rdef rdest rdev
  rdevid rdf rdfa rdfu rdhmpn rdivmod rdlcount rdlen rdmacg rdmaq rdmarc rdmasocket rdmavt rdmdio
  rdmem rdmsr rdmsrl rdnss rdomain rdpmc rdpq rdprobe rdrxctl rdseed rdsk rdspool rdstat rdstatctl
  rdtgroup rdtr rdtype rdua rdump rdy rdynamic rea reada readagf readahead readargs readarray
  readbuf readbuff readby readbytes readconf readdata readdi readdirargs readdirplus readdirres
  readelf readenv readexactly readfp readimplies readinessprobe readinto readio readkeys readl
  readlines readlinkres readlist readmailcapfile readmap readnews readpage readpages readpass
  readplus readprofile readraw readrc readres readrq readrsp readsiz readtime readvar reak realitzar
  reallocs realmd realment realmode realms realname realsize reassoc reassociate reassociation
  reauthenticate reauthenticated reauths rebalancing rebar rebedor reblancing reboottime rebrand
  rebuilddb recalc recallable recallconflict recallocarray reccallcount recd recdir receieved
  receveived recevied recf recfmt recieving recip recipientinfo recipnonce recl reclaimer reclm
  recno recnum reco recoder recogniseable recommender recommendflags recommendnevrs recompressing
  reconn reconstructor recordar recordfail recordlink recordset recov recoverd recoverydir recp
  recquired recr recsize rectime rectree recursing recursiveprot recvbuff recvdata recvfd recvform
  recvhoplimit recvip recvmmsg recvmsgs recvpktinfo recvsize recvtclass recvtos recvttl recyle
  redblack redflowlimit redhatsupportplugin redirecci redirty redispatch redispatches redisplay
  redisplayed redrawln reduc redundency ree reeb reenable reenabled reenabling reencode
  reenlightenment reenviar reequest reexecute reexecution refage refc refcbt refclk refclock
  refclockpps refclocks refcnt refcntbt refcopy refcountbt refcounted refcounting refcpy refctr
  referencer referlist refid reflectrometery reflen reflexivity reflink reflinked reflinks reflock
  refname refof reformats refpath refres refreshkeyinterval refreshkeys refreshkeytime refreshtime
  refroot refspec refstats reftag reftime rega regaddrlen regblock regd regdom regdump rege regen
  reget regexes regexps regexs regextype regfio regid regiond regionsize regionstr registerids
  registerrpc registr registre registryd regkey regmap regpre regraft regset regsize regsmp regsub
  regsubkey regtabs regtype reguar regval reimplement reimplementation reimport reincluded reindent
  reinici reiniciar reinitiating reinject reinstallation reint reinvocation reinvoke reiserfstune
  rekex rekeyestablished rekeylimit rekeynegotiating rela relabelfrom relabelto relacionat relaent
  relaxable relayhost relaylog releasever relever relicensing relid relinked relkind relmod relname
  relnamespace relo relocatablefor relog relop relopt relpath relr relrent relres relstatus reltime
  reltoastrelid reltuples relw remapbase remaplimit remarshal remcsum remcsumrx remcsumtx remctl
  rement remid reminfo remopts remota remoteaccess remotectl remoteformerr remotehost remoteid
  remoteip remotepasswordfile remoteport remotetarget remotevalue removeargs removedir removelocale
  removelock removemappings removemissing removemodule removeprefix removerepo removeservice
  removesuffix removexattr rempte remwait renameargs renamecomputer renamerepo renameres renc
  renderbuffer renderbuffers reneg renegotiations renesas renewd rengeneration renice rente rentes
  reoffload reonline reord repairtype reparing repart repartition repartitioning repated repbuf
  repcache repertoiremaps repertoiremapsprograms replacearg replacepkgs replayer replbody replen
  replic replicable replicast replicationdomain repliction replstat replsz replug replugged
  replugging replyev replymsg replyopenprinter repodata repodict repoid repolist repoll repomd
  reponame repoquery reportable reportbug reportformat repos reposdir reposerviceoptionsets
  repositoy repost repquota reprepare reprepared representor reprlib reprobed reprobing reprovision
  reprovisioning repsize reput reqaddr reqbah reqbal reqbl reqbuf reqbufs reqcert reqinfo reqlen
  reqmodules reqmsg reqres reqsk reqstev reqtag reqtype requ requestkey requestlist requestmgr
  requestmgrp requestodj requestorname requestp requestqueue requestv requeueing requeues requi
  requir requiredrsasize requireflags requirenevrs reraise rereadpt reregister reregistering
  reregistration resalt resblks resbuf rescan rescanned rescanning resched resctrl rescue rese
  reselect reselecting reselection resenders resends resequencing reservationtype reserveq reserver
  resetb reseted resetgen reseting resetlocale resettype resgid resignal resigninc resilienthandles
  resinfo resizable resizeable resizefs resizemode resizepart resizers resizeterm reslist resmask
  resolut resolutionno resolvables resolvectl resolvedname resolveip resolvelib resolvement resonder
  resourcedisk resourcefork respbah respbal respbl respecified respectiva respectivament responders
  respones responsables responsev respre respsonse resquerystats resrel resrv resset ressize
  resstats restapi restartable rester restorefh restorefile restoremissing restrack restrainst
  restrct restreaming restrication restripe restutil resuid resultfile resultset resumedelay
  resumeflags resvd resvport resweep resyn resyncer resynchronized resyncing retbleed reth rethook
  retimer retimers retorna retornen retorni retpoline retpolines retprobe retran retransferring
  retransmitted retreive retriestype retrigger retriggers retrive retrlines retrnsmt retrytype
  retsum rettime retty returnconflict returnlast returnv retvals reuid reun reuseinitrd revaliases
  revalidates revalidating revalidations revc revid revisioned revkeysig revmap revodrive revprops
  rewatch reweight rewinder rewritable rexec rexmit rextslog rezero rfactor rfcomm rfcr rfctl rfcv
  rfda rfdp rfdr rfds rfer rfile rfim rfind rfkill rfloordiv rfork rforward rfree rfs rfswitch rfval
  rgamma rgap rgba rgbx rger rgmii rgrep rgrp rhash rhashtable rhba rhbz rhcos rhds rhead rheader
  rhltable rhn rhnid rhnplugin rhnreg rhost rhosts rhostsauthentication rhostsrsaauthentication
  rhpki rhsa rhsm rhsmcertd rht rhtable rhua rhui rhythmbox ricoh rida rightscale rightsight rigin
  rikiki rimage rimapd rimary rimi ringbuf ringp ringparam rio riomode riops riovcnt ripngd risc
  riscv risoluzione risolvere risorsa risposta risques ritical rivatv rix rj45 rjt rjust rkns rlat
  rlcompleter rld rlec rlen rlfe rlist rloc rlocn rlogin rlp rlpml rlptgo rlshift rlxd rm520 rmail
  rmap rmapbt rmaproot rmargin rmatmul rmax rmc rmcp rmcs rmd rmda rmean rmerr rmessage rmeta rmfail
  rmfb rmgr rmi rmidi rmids rmii rmin rmiregistry rmix rmlvo rmnet rmnologin rmod rmon rmpp rmrr
  rmsnap rmt rmtcall rmtcfg rmtlseek rmtp rmtree rmtsys rmtval rmul rmvars rmw rname rnbc rndis
  rndvector rnext rnfe rngp rnic rnid rnonce rnp robotfuzz robotparser roc rocex rocksdb rocksoft
  rocompat rodata roff rofs rog rohc rohm rolechg rolename rollbacker rollbackha rollbackstatus
  rollforward romfs roms rootcontext rootdelay rootdev rootdse rootexclude rootfh rootflags
  rootfstype roothash roothashsig roothub roothubs rootid rootino rootkey rootkw rootmode rootname
  rootns rootok rootp rootpage rootpath rootport rootpw rootsubvol rootwait rootwrap rops
  rotatecount rotational roundoff roup routeirq routel routeoptimization routerid rowcount rowid
  rowlength roworder rowreturns rowser rowsize rowspan rpa rparen rpartition rpaths rpbusy rpcauth
  rpcb rpcbproc rpccli rpccred rpcctl rpcd rpcdebug rpcds rpcev rpcgss rpcgssd rpcgssdopts rpcidmapd
  rpcinfo rpcnfsdcount rpcnfsdpriority rpcrdma rpcsec rpcsvc rpcsvcgssdopts rpct rpctool rpdb rpext
  rpfilter rpi rpis rplay rply rpmb rpmbs rpmbuild rpmc rpmconfigdir rpmdb rpmdeps rpmgraph rpmkeys
  rpmlua rpmorig rpmostree rpmpkgs rpmpopt rpmquery rpms rpmsave rpmsg rpmsgexport rpmsign rpmspec
  rpmtrans rpmuncompress rpmverify rpo rpool rport rports rpow rpqn rpret rprets rprev rprnt rprt
  rps rpsn rpthc rptp rpubkey rpzs rpzsp rqbd rqbp rqcf rqf rqhash rqmode rqos rqpkey rqr rqs rqst
  rqstlen rqstp rqstq rqsz rqt rqueue rquota rquotaprog rrandiops rrange rray rrbuffer rrdatasets
  rrec rred rriterator rrl rrm rrmode rrqm rrr rrscreen rrset rrsets rrshift rrsi rrsig rrsigs
  rrsync rrunner rrwl rs422 rs485 rsamd rsamples rsasha rsasigmd rsaz rsbs rscem rscn rsconvert rscp
  rscreate rsct rsd rsdesc rsdp rsdt rsec rseg rsegs rseq rseqiops rseqth rsets rshd rsize rslack
  rsmisc rsn rsna rsnasae rsnatkip rsne rsnie rsnn rsnxe rsource rspf rspiu rsplen rsplit rspq rspt
  rsqueue rsrc rsrp rsrq rsrv rsrvd rssi rssilvl rssnr rstack rstat rstatd rstatus rste rstp rstr
  rstring rsub rsutils rsvmap rsvp rsyncable rsyncstats rt6 rtab rtable rtacct rtail rtas rtattr
  rtax rtbc rtbcnt rtbcount rtbhard rtbhardlimit rtbi rtbitmap rtblk rtblock rtblocks rtbsoft
  rtbsoftlimit rtbtimer rtbuf rtbwarns rtcdev rtcdevice rtcfile rtcm rtconutc rtcp rtcsync rtctime
  rtcwake rtd rtdev rtentsk rtext rtextents rtfree rtgroups rthdr rtime rtlock rtmax rtmin rtmon
  rtmp rtmutex rtnetlink rtnh rtnl rtos rtpg rtpl rtpoll rtprio rtprot rtproto rtps rtree rtrpcs
  rtrpt rtrs rtruediv rtrup rtry rtshub rtsig rtsp rtstat rtsummary rtsx rttable rttb rttbcnrd
  rttbcnrm rttdcs rttdt rttime rttl rttpcs rttpt rttqcncr rttqcnrm rttqcnrr rttqcntg rttup rttvar
  rtu rtx ruamw ruhroh rulebase rulelines rulenum ruleset rulesets rulesfile rulestr runasextgroup
  runasextuser runasextusergroup runasgroup runasgroupcategory runasuser runasusercategory
  runbindable runcall runcfg runchroot runcmd runcon runcwd runenv runeval runhost runit runlength
  runlevels runninglock runp runparts runpy runq runqueue runstate runstates runsv runsvdir runtest
  ruppbmr rusage rvadlpv rval rvpg rvwz rwall rwb rwbf rwbs rwctrl rwdata rwin rwindow rwk rwkl rwl
  rwlimx rwlk rwlocktype rwmr rwnd rwork rwpre rwrite rwsem rwstat rwx rwxr rxaui rxbuf rxbufctrl
  rxbufdata rxcfg rxclass rxcmp rxconf rxcsum rxcsums rxctrl rxdctl rxdma rxdp rxdr rxdrop rxdtmf
  rxe rxerr rxerrc rxfh rxfifo rxfram rxhash rxid rxing rxmcst rxmsg rxnfc rxor rxpbsize rxpck
  rxprod rxq rxqs rxrpc rxsc rxtime rxvlan rxvt rz1000 rzip s0 s100 s16 s202 s250 s2io s2kb s301
  s3110 s32 s3520 s390dbf s390x s3tc s4 s4500 s4510 s4600 s4610 s4882 s4985 s5 s596 s6 s64 s7 s8
  s800 s9 sa400 sabm saccess sacloffset sact sactiv sactivation sactiver sadb sadc saddr saddrv sadf
  sadinfo sae saf safehash safeisp saferepr safeyaml safi saft sahf saisir sak salc salen salg
  salist saltlen saltmaster saltrange samaccountname samefile sameopenfile samestat samlogon samp
  samplerate sampwidth samr samsec samsync sanact sandboxed sandboxing sandisk sandybridge saned
  sanicap sanitization sanlock santized sanyo saos saphana sapic sapnw saquery sar sarea sasas sasb
  saslauthd sasphy sata satadom sataiii satam sataphy satc sattr sattrargs satus sauvegarder sav
  saveable saveauto savedbuffer savedefault savedevs savefh savefile savelist saveonshutdown
  savepath savepoints saverm saveshow savestate savestates saxutils sb1000 sb600 sb700 sb800 sba
  sbag sbat sbatlevel sbb sbbs sbbsi sbc sbctl sbds sbflags sbi sbios sbitmap sbits sblock sbm
  sbmagic sbom sbox sbp sbq sbr sbrd sbridge sbshc sbsun sbtn sbus sc104 sc1200wdt sc2034 sc2086
  sc22 scache scaleb scaler scall scand scaning scanout scanoutpos scanstring scanval scape scatg
  scatterlist scatterlists scatterwalk scb sccp sccs scd scdw scfg scfilter schedstat schedstats
  schemaless scid scim sck sckj scks scl sclass sclp scmd scmi scmp scnprintf scns scnt sco scols
  scomp scompat scomps scon scontext scopev scount scpd scpu scqn scr screenful screenfuls
  screeninfo screenlock screenshot scribus scriptfile scriptlet scriptlets scriptout scrn scrnlck
  scrollback scrolldelta scrolledtext scrolllock scrpath scrypt scsiata scsiback scsicmds scsicmpl
  scsidev scsifront scsih scsiio scsiioctl scsinvme scsiprint scsistat scsitransport scsv scta
  scterc sctl sctpsin sctr scts scttemp scttempint sctx sctxt scu scur scvmm scvpc sd1 sdap sdata
  sdbm sdcfg sdcombo sdcz sdd sddm sddr sde sdecode sdes sdev sdh sdhc sdhci sdio sdks sdma sdmadesc
  sdmmc sdom sdpath sdram sdricoh sdrr sdrs sdsa sdssda sdssdh sdssdhii sdssdhp sdssdp sdssdrc
  sdssdx sdssdxps sdtin sdw sdxc se100 se16 seagate seamonkey searchdomains searchid searchlist
  searchmatch seat seats seau secci secded secdesc secflavor secfs secg sechash secid secinfo seckey
  seclabel seclevel secmark secmem secon secondes secpar secpath secretdata secretmem secring
  secrxctrl secrxstat secsz sectionid sectorsize sectsize sectsz sectxbuffaf sectxctrl sectxminifg
  sectxstat sectype securebit securebits secureon securepath securetty securitycheck
  securitykeyprovider secy seczone sedc sedesc seedsize seeerror seekpos seeninclude seenlist
  segcblist segcnt segmode segons segsleft segtype segtypes seguit segurament seguretat segv segvs
  sehash sei seid seit sel selabel selctx selec selecci selecciona seleccionador seleccionar
  seleccionat selectfont selectmodule selfsub selftest selftestresult selftests selfteststs selfwild
  selinuxenabled selinuxexeccon selinuxtype seljit selnl seloem selq semanage semb semble sembuf
  semctl semflg semget semid semisync semlock semmni semmns semmsl semnum semodule semop semopm sems
  semtech semtimedop semvmx sename sendall sendauth sendbyte sendcmd sendctx senddata senddone
  senderlist sendetx sendfd sendlog sendmmsg sendonly sendpacket sendpage sendpages sendpkt sendq
  sendqueue sendreply sendscsicmd sendsigs sendslope sendusing sensible sensistive senso sensorid
  senzill sepermit sepfile sepol sepool seqadj seqcnt seqfile seqhi seqiv seqnr seqpacket seqs
  sequencemethods seqwin seqwrite seqx seran serange sercos serdesc serdev seresult serialbus
  serialno serialp serio seront serprofile serr serrfe serrnfe serror servconf servei serveixen
  serverargs serverclose serverfile serverhello serverhostname serverid serverids serverinfo
  serverino serverloop servername serverowner serverpath serverstats serversupplied servert
  serverurl serverwith serverworks serveur servfail servicefile servicehelper servicenode
  serviceproviders servicetag servicethread servicev servidor servidors servir sesh sesid sesija
  sesion sessetup sessid sessione sessionfile sessionfiles sessionterminating sessiontype sessreg
  sesssion sestatus setaccess setacl setactivationskip setaliasent setall setalsonotify setarch
  setatt setattrs setauthsize setauthuser setautomntent setband setbe setbinpath setbit setblocking
  setbootablestoragedrive setbuffer setbufsize setcap setcifsacl setclientid setclock setclosest
  setcltid setcmap setcon setconf setcontext setcrtime setcs setdb setdcbx setdefault setdomainname
  setdomainsid setdq setelem setenables setenforce setent setetherent setets setexeccon setfacl
  setfeature setfilecon setfiles setflags setfmt setfs setfscreatecon setfsgid setfsuid setfv
  setgeometry setgrent sethostent sethostname setid setincludes setinheritsched setinputsizes
  setitems setkeycodes setkeys setkeysdone setkeysecurity setle setlease setled setlimit setlink
  setlocale setlocalsid setmanpath setmask setmasterswithkeys setmax setmaxrate setmfgdate
  setminalloc setmode setname setnbe setnearest setnetent setnetgrent setnl setnle setno setnp
  setnsec setnumtcs setnz seto setoffset setop setoption setoutputsize setp setparam setparams
  setparm setpci setpfc setpfccfg setpfcstate setpgbwgcfgtx setpgrp setpgtccfgtx
  setphysicalvolumesize setpoint setport setpos setpowerbudget setpowercap setpregovernor
  setpretimeout setprimarygroup setprio setpriv setprocattr setprofile setprotection setprotoent
  setpwent setqcn setquota setraw setround setrpcent setschedparam setschedpolicy setscheduler
  setscrreg setsd setsebool setsecctx setsecurity setserial setservent setsgent setshellstartup
  setsigdefault setsigmask setsize setsn setspecific setspent setspn setstat setstate setstatus
  setstr setstripe setsysinfo setsyx setterm settimeofday settimer settingnot settiunknown settrace
  settraps settting setuids setupterm setuptools setupvnamevbs setuser setval setvalue setvbuf
  setxdp setxfer setxkbmap setz seudo seul seule seulement seuser seva sevenbits sevent sexplorer
  sfall sfb sfctl sfd sfdv sfeatures sfep sflag sfmask sfnum sfq sfreq sfs sfseq sftp sfu sfub sfwd
  sfwi sfws sges sget sgetatt sgetmask sgio sgis sgl sglen sglist sglists sgls sgmii sgnore sgpsc
  sgpss sgr sgram sgrkey sgs sgsn sgtable sguid sgvec sgx sh10 sh920 shadj shadowconfig shadowutils
  shampo shaper shar sharecache sharedavail sharedctypes sharedfactor sharedlibextension sharevts
  shash shashes shashn shasum shbuf shceduler shctx shd shdesc shdr sheduling shellcheck shellify
  shellopts shellscript shelltype shellutil shentsize shfs shgs shiftcount shiftfs shiftval shinfo
  shiretoko shlex shlvl shmaddr shmc shmempages shmems shmflg shmmin shn shndx shnum shoff shootdown
  shopt shortbytes shortbyteschar shortbytesitem shortcrc shortform shortopt shortstring
  shortstringchar shortstringitem shortwrite shost shosts shotwell shouldbemask shouldnever showauto
  showconfig showdeprecated showdirectives showdump showexec showformat showmeta showmount showopts
  showq showshare showtests showunsupported showwarning shpc shpcd shpchp shpkt shrd shrinked
  shrinker shrinkers shrt shss shst shstrndx shstrtab shstsah shstsal sht shtime shub shuf shutil
  shutr shuttingdown siaddr siano siber sicurezza sideband sidfor sidr sidtab sieic sigalg sigchild
  sigdelay sigdigits sigerr sigev sigevent sigexpired sigfd sigframe sigfunc sigfuture sighand sighu
  sighuping sigid siginf siginvalid siglen signale signalmodule signatu signd signfailure signfinal
  significa significaria signifie signwithkey sigpending sigpgp sigpoll sigqueueinfo sigrdata
  sigrdataset sigresume sigrtmax sigrtmin sigs sigscheme sigsetops sigsetsize sigsize sigspec
  sigstkflt sigstksz sigsuspend sigtimedwait sigui sigver sigwait siig silan silentshdbgsupport
  silvermont simatic simg simind simpledialog simplefb simplement simpleondemand simpletable
  simrefresh simstatus simtec simtech simu simultan sincefile sincenothing sinceversion singleclient
  singlecolumn singledispatch singlepart singlespawn singlestep singletonperthread sinit sinkclose
  sinr sio sioc siocaddmulti siocdarp siocdelmulti siocdevprivate siocdifaddr siocethtool siocgifmap
  siocgiftxqlen siocgiwessid siocgiwmode siocgiwrange siocgiwscan siocgiwstats siocgmiiphy
  siocgmiireg siocsifflags siocsifhwaddr siocsifmap siocsifmtu siocsifname siocsiwauth siocsiwencode
  siocsiwencodeext siocsiwessid siocsiwfreq siocsiwgenie siocsiwmlme siocsiwmode siocsiwpmksa
  siocsiwscan siocskeepalive siocsmiireg siocsoutfill siphash sipi sipo sipround sirf sirt sistant
  sistem sistema sistemes sisusbvga sitd sitebuiltins siteconfig sitecustomize sitedir siutation
  sixrd siz sizehintobj sizemb sizeobj sizeon sizetype skaddr skbaddr skbedit skblen skbmod skbprio
  skbs skbtcindex skbuff skc skcipher skciphers sked skel skeleton skeyauthentication skfp skge
  skinit skipflds skiping skippable skipspec skkserv sklist skmark skmem skmsg skx skylake skyring
  sl2vl sl811 slaac slabdata slabinfo slabtop slategray slattach slaveside slba slcc sld sldate sle
  sleepable sleepimage sleeprq slen sler slhc sli sliceid slicemask slicings slifamily slihint
  slimbus slimode slinksettings slirev sll slm slocal slogin slotctrl slotid slotinfo slotmap
  slotsfile slowfork slowstart slp slts slub slv slvl sm2 sm3 sm4 smac smack smackfsroot smallbin
  smallbuf smap smartcommandhandler smartctl smartd smartlog smartmedia smartmontools smartos
  smartpqi smartsan smartspeed smax smaxcol smaxrow smbase smbc smbconf smbd smbfs smbi smbinfo
  smbjob smblogoff smbpass smbpasswd smbq smbqpath smbus smca sme smem smep smf smfi smfir smfs smic
  smid smii smimea smin smincol sminfo sminrow smkey sml smlid smm smmu smnt smong smoni smoothtime
  smpboot smpcfd smpdump smphr smpl smplayer smpquery smq smr smsc smsl smstate smtpd smtplib smtps
  smtpserver smts smtwf smu smul sn340 sn530 sn64 sn640 sn730 sn740 sn810 sn840 sna snapcraft snapcs
  snapctl snapd snapdir snapdump snapfh snaphots snapid snaplen snapname snappy snapshotted
  snaptrace snb snbep sndbufforce sndhdr sndlowat sndr sndtimeo sngl snic snice snm snmpd snmptls
  snntp snonce snotify snp snpn snpp snprint snprintb snpt snr snrvmo sns snt sntasmedia sntf
  sntjmicron sntp sntpri sntrealtek sntrup snull snum snumber snvp soardataset soas soatuple sobre
  soc sockaddrp sockbuf socketcall socketentry socketid socketmap socketmgr socketmodule
  socketoptions socketp socketserver sockettype sockevent sockhash socklen socklist socklnd sockmap
  sockmgr socknal sockopt sockp sockpool sockprotoname sockr sockstatscounter socktoa socktype sockw
  sodimm sof soffice softdep softdeps softerr softexpires softirq softirqs softlimit softlockup
  softnet softquota softraw softrepeat softreset soit solidigm solidstate solmax solv
  solveroptionset som somehwere soname sonet sont sonypi sopass sortformat sortida sortindx sortir
  sortlist sosnode sosreports sota sotware souhaite souhaitez soundcard soundwire sourceaddr
  sourcedevice sourcedir sourceid sourceless sourcelist sourcemage sourcename sourcep sourceparts
  sourcerpm sourceserial sourcestats southbridge souvent sovint sowt sp2 sp310 sp5100 sp513 sp550
  sp600 sp800 spamassassin spamd spammish sparam sparc sparce sparcv sparm sparsemem spath spawnattr
  spawnl spawnp spawnv spcc spcr spdif spdinfo spdk spdm spdx speakup specdir specfied specfieid
  specfile specfiles specialfile specialidentifiers specialmethods specifed specificed specname
  spectracom spectrumscale specular speedstep speedtype spefify speri spg spicos spideroak spidev
  spindown spinlocks spinup spkd spki spkout spkr splitattr splitcache splitdrive splitext splithost
  splitlock splitmirrors splitname splitnport splitpasswd splitport splitq splitquery splitsnapshot
  splittable splittag splittype splituser splitvalue spmi spoe spoofchk spooldirectory spop spotify
  spportspeed sprach sprec sprofil sps spservice spsfc spsn spsp spt spte sptep sptes sptlrpc sptr
  spwd spwdmodule spx sqd sqe sqecount sqes sqflow sqid sqifnp sqlagentstartup sqlexception sqlstate
  sqltext sqlwarning sqn sqpn sqpoll sqr sqsize squeezd sr0 sr10 sr255 sr4 sram srandom srat srb
  srbds srcaddr srcdest srcdev srcdir srcfile srchost srckey srclen srclimit srcmac srcmap srcname
  srcnid srcoff srcpackage srcport srcportmin srcrealm srcte srctl srctoman srcu srcutorture
  srcutree srcval srd sre sread srec sref srefcnt sreg sregs sres sresresresre srids sriov srip
  srisc srks srom sroot srpm srpt srqc srqn srqs srrctl srrd srs srso srst srt srtt srttb srunhost
  srvadmin srvcert srvrecord srvrq srvtab ssap ssau ssb ssba ssbt ssc ssci ssdid ssdmceac ssdnow
  ssdpr ssdsa ssdsc ssdsckki ssdt sset ssetmask ssfdc ssfdca ssfdch sshauth sshauthopt sshbuf
  sshclient sshconnect sshfp sshkdf sshkrl sshlogin sshpam sshpass sshpath sshpkt sshpty sshrc
  sshsig sshsk sshsrv ssid ssids ssif ssk sskdf sslab sslcheck sslcip sslcontext ssleay sslist
  sslobject sslproto sslref sslreuse sslsocket sslver ssm ssmtp ssnd sspt sssctl sssd sssm sssp
  ssstc sstatus ssthresh sstis sstream ssu ssubvol ssumatch ssumatchtype ssv ssvid sswu ssz st1
  stackable stackid stacklevel stackname stackoverflow stackp stacr standbynow stao stapl starargs
  starfield starfire starget startblock startcat startchar startd startfinddlvsep startfont startidx
  startino startlid startlmhosts startmsg startoff startoffset startone startp startpageprinter
  startpass startsession startsrc starttag starttcp starttimer startuid startupinfo startwith stas
  stashclear stashlist stashpop stashrm stashshow stata statahead statbuf statdopts statechg
  statedir statedumps stateid stateids stateinbytes statelist statem statemachine statemask
  stateonly statep statetype staticmethod staticstub statisitcs statisticsdisplay statisticsmodule
  statname statoverrides statp statsdir statsformat statsistics statsn statsobj statsp statstype
  statt stattable statting statusa statusd statusfd statusr statusw statvers statx stayopen stbc
  stconn stdbuf stdenv stdev stding stdsql stdtime stdurg ste stealtime stec steelseries stex stext
  stfragopt stgdict stgs stibp stica stie stime stimer stimmt stinit stiques stkctr stlb stlf stls
  stm stmicro stmmac stmts stn stoc stoi stopbits stopd stoppingstatahead stopsrc stoptime stopword
  stopwords storagebench storageconsole storagedir storagegroup storagenodes storages stordaemon
  storecreds storemgmt storep storeptr storvsc stos stpcpy stphy stq strarray stratis strbuf strcoll
  strcpy strcspn strd streambuf streamdriver streaminfo streamlocal streamlocalbindmask
  streamlocalbindunlink streamsz streebog streettalk streq strerr stretchfactors strex strextend
  strextendf strflags strfunc strgen strgens strictatime strictexpire strictmodes strim stringbuf
  stringc stringescapeseq stringfor stringlist stringliteral stringmethods stringn stringnl stringop
  stringprefix stringprep stringset stringsets stringwith strinq stripdir stripesize stripreturns
  strjoin strlist strlower strn strncasecmp strncat strnchr strncpy strndup strnid strnlen strnpcpy
  strnscpy strnstr strobj strongswan strp strparser strpbrk strpcpy strpcpyl strptime strrchr
  strreplace strs strscpy strscpyl strsep strset strsize strsplit strspn strstate strstr strstrafter
  strt strtab strto strtobool strtod strtoid strtoll strtomode strtouint strtoul strtoull
  structmember structseq strupper strv strval strvec strxcpyx strxfrm stsi stspace ststus stunnel
  stx styk stylep stype subaddress suballocators subarry subbuf subbufs subcache subcaches subcalls
  subcgroup subchannel subchannels subchunks subclasscheck subclassed subclassing subcluster subcmds
  subcounters subctx subctxt subdebug subdev subdevices subdom subdomainfs subelem subelements
  subentry subexp subexpressions subfield subfields subfiles subfilter subflow subflows subfn
  subframe subfreeres subfs subfunction subgid subgids subgranularity subheaps subid subids
  subiquity subj subkeylist subleaf sublink sublocation sublv subm submatch submenu submithost
  submode submodule submount submounts subn subnode subnodemaps subnodes subnqn subobj subobjs
  suboff suboffsets suboptimal suboption suboptions subopts subp subpackage subpackages subpage
  subpages subparameter subparser subpart subpartition subpartitioned subpartitioning subpartitions
  subparts subpatterns subpg subpixel subpkg subpkt subplatform subprocesses subprog subprogs
  subqueries subquery subrange subranges subrank subreport subreq subreqs subroot subscr
  subscriptable subscripted subscripting subsec subsegment subsequence subshell subslice subslot
  subspaces substack substate substates substatus substrings substripes subsysnqn subtable subtask
  subtests subtexture subtractive subtrees subuid subuids subvariable subvendor subvol subvolid
  subvolume subvolumes subwin subystem successfull successsful sudocmd sudocmdgroup sudoedit sudoer
  sudoersensure sudoing sudoorder sudoreplay sudorule sudorules sudosrv suffixe suffixlabels
  suggestflags suggestnevrs sugov suid suidgid suidsgid suiteb suivantes suivi suivre sujet sulog
  sulogin sultat sumhash summclr sumused sunau sundance sungem sunhme sunit sunix sunoem sunos
  sunplus supath superblock superblockin superblocks superclassed supermicro supernet supersets
  supertype superusers supervisord supfiledbg supfilesrv supl suppgid suppgids suppl supplementflags
  supplementnevrs supporocp suppprts supremum suprimeixi surfaceless surp surrogateescape
  surrogatepass surten survivability sused susso suucp suuid sv300 sva svcadm svcauth svccfg svcctx
  svcent svcgssd svclock svcrdma svcsock svcsubs svcudp svcxdr svdrp svga svgz svid svideo svlan
  svlogd svm svme svname svni svnserve svrloc svrp svrppo svrt svw svwnf swaitp swake swapaccount
  swaparea swapbacked swapcache swapcase swapctl swapents swapext swapfile swapgs swapids swapin
  swapinfo swaplabel swapmetadata swapoff swapon swapops swappable swapper swaps swapsize
  swapversion swdb swdm swe swesmbi swevent swfdec swhd swhead swhw swid swidth swiftmedia swin
  swinstall swint swiotlb switchbalance switchdev switcheroo switchguid switchinfo switchmode
  switchpg switchport switchtec swizzle swlist swork swp swpcad swpfree swpin swpout swpused swrite
  sws swsusp swt swtch swtl swupd swwan sx930 sxa sxlock sxnet sxrat sxxx syinc sylpheed symapi
  symbcv symbolp symcfg symcg symcli symclone symdev symdg symerrs symevent symhost syminq
  symlinkargs symlinked symlinking symm symmask symmaskdb symmetrix symmids symname sympd symrdf
  symsnap symstr symtab symtable symtablemodule symtype symvers synack synaprom synaptics syncaction
  syncd synce syncfailed syncfs synchonisation syncid synclink syncnt syncok syncookie syncookies
  syncqueuefiles syncstatus syncthing synctty syndbg syndrom synic synlink synproxy syns syntaxes
  sysattr sysattrs sysbus syscfgex syschunk syscon sysconfigdata syscore syscr syscw sysd sysdata
  sysdate sysdb sysdeps sysdir sysenter syserr syserror sysevents sysext sysfb sysfile sysfsdir
  sysgroup sysid sysimgguid sysinfoex sysjob sysklogd syslinux syslogd syslogfacility syslogmodule
  syslogseverity sysmalloc sysmem sysmode sysmodmap sysname sysnodes sysnum syspath sysprio
  syspurpose sysrc sysresources sysrestore sysret sysroot sysrootr sysrqd syssel syssessiondir
  syssgi sysspace sysstat syst systab systctl systemcfg systemduserdata systemname systemtap
  systemuser systemwatt systemwide systim systime sysusr sysvgroups sysviews sysvipc
  sysynchronization sz4k szero szlog sztzuz t00 t10 t10dif t133 t166 tabdiff tabdly tabindex
  tableable tablehub tableid tablename tablenr tablep tablesize tablespace tablespaces tablestats
  tabletmode tabnanny tabooext taboopat tabort tac tacacs taddr tafanejar tafile tagabbrev
  tagcolorname taget taggable tagname tagset tailblk taillabel tailroom taip taire takedown
  takeflowctlfrommsg tala talink talkv talloc tallylog tamb tamobile tansaction tant tapedevstat
  tapestat taprio tapset tarballs tarcat tarfile tarfs targconf targe targed targer targetaddr
  targetalias targetcap targetchannel targetdesc targetes targetname targetos targetp targetport
  targetting targettting targetuser tarinfo tarobject tarpit taskclr taskcontext taskfile taskgroups
  tasklets taskmanager taskmgmt taskp taskpool taskpri tasksel taskset taskstats tasn tata tatanan
  tatcm tatistics tatlin tavg tbd tbdata tbf tbi tbielawa tbinstal tbit tblsize tblt tboot tbprint
  tbreak tbtscr tbuf tbuffer tbutils tbxface tbxfload tbxfroot tbz tc26 tca tcache tcam tcbw tccr
  tcdrain tce tcflow tcflush tcgetattr tcgetpgrp tcgetwinsize tcgtcgtcgtcg tci tciflush tcindex
  tcioff tcioflush tcion tclan tclas tclass tcllinter tcllintercmd tcllinteropts tclsh tclshbin
  tclversion tcm tcmalloc tcn tco tcobase tcode tcoflush tcon tcons tcontext tcooff tcoon tcorp tcpa
  tcpbuffer tcpbuffers tcpc tcpcheck tcpchk tcpd tcpdata tcpdiag tcpdispatch tcpdsack tcpfin tcph
  tcphp tcphpacks tcphphits tcpkeepalive tcplog tcpm tcpmd tcpmetrics tcpmsg tcpmss tcpmux
  tcpoptstrip tcprx tcpsack tcpsck tcpsocket tcpsrv tcptimer tcpts tcptx tcpudp tcpv tcpwrappers
  tcrypt tcsadrain tcsaflush tcsanow tcsendbreak tcset tcsetpgrp tcsetwinsize tcsr tcsunbow tcti
  tctl tctsa tcurrent tcvn tcxo tdata tdatap tdb tdbah tdbal tdc tdcf tdco tdcr tdcv tdelete tdes
  tdev tdfh tdfhs tdfpc tdft tdhmpn tdiff tdis tdks tdlen tdls tdop tdp tdprobe tdpt tdpu tdr tdstat
  tdstatctl tdt tdtq tdwbah tdwbal teamd teamdctl tebi tebibytes tec teclat teclejar tecnologies
  tegra tehuti teid teindre tejl tele telekom telemetryevent teleservice telinit telink telit teljjy
  telnetlib telnets tels tempaddr tempalte tempcomp tempfn templ templatable templater templating
  templet templimit tempminmax tempnode tempoary temporitzada tempsense temptable tencent tenen teql
  ter termattrs termbg termcap termcode termimator termin terminatingworker termine terminted termio
  termname termpath termtbl termtype testability testb testbit testbuffer testcapi testcapimodule
  testcases testclinic testdata testfunc testimportmultiple testinternalcapi testlock testmgr
  testmod testmode testmultiphase testnet testparm testrepr testsuite tevent tevt texcoord texel
  texgen texlive texmf textbox textdomain textdomaindir textio textpad textsearch texttoolong
  textutil textutils textwrap tfc tfcpad tfcs tfd tfido tfiles tfilter tfind tfirst tflag tflc tfm
  tfo tfrc tftp tftpboot tftpd tftpserver tfwr tg3 tga tgetpass tgids tgl tgmt tgpg tgpt
  tgsigqueueinfo tgsreq tgtadm tgtdev tgtname tgtp tgtppo tgtrst tgts thandle thash thatif thatn
  thats thbrk thds theactual theinternal thekelleys thelio themedir themes therm thermalpolicy
  thermistor thid thinkpad thinpool thisnode thisproc thissystem thisthread thisupdate thisversion
  thmac thmc thns thnsf thnsn thnsnc thold thory thps thrd threadblocks threadmask threadmodule
  threadsafe threadsafety threadstype thresholding thresholdtype threshoold threshtype throt throtl
  thrspy thsel thtype thumbnailers thunderbolt thunderx thunks thuraya thwap tibit tidcnt tidctrl
  tidpairs tidptr tidv tidval tiebreaking tieftiefes tif tifm tigetflag tigetnum tigon tikz
  tikzpicture tilegx tils tiltangle timecode timeconstant timecounter timedate timedatectl timedated
  timedelta timedia timediff timedlock timedreceive timedsend timeformat timefunc timegm timeit
  timemaster timemodule timenow timens timeotype timeoutactioncompletion timeoutenqueue
  timeoutshutdown timeouttype timep timereported timerlat timermgr timerp timerqueue timerslack
  timertype timeslice timesource timestampdiff timestampdir timestampns timestart timestmp timestop
  timesyncd timetuple timetype timeunit timeutils timewait timewarp timezones timinca timstamp tinc
  tind tinfo tingui tio tiocgserial tiocinq tioclinux tiocm tiocmget tiocmset tiocnxcl tiocsserial
  tiocsti tioffset tipc tipcinfo tipd tipg tipus tir tirn tirpc tirs tises titlecased titre tix
  tkinter tkip tkrat tlan tlbflush tlbstate tlck tlclk tld tlen tlength tler tlex tlink tlinks tllao
  tload tlog tlp tlsa tlsext tlsf tlsmgr tlsp tlsproxy tlsv tlsz tlts tlvs tlz tmap tmax tmcct tmds
  tme tmeta tmict tmode tmout tmpid tmplate tmpls tmpnam tmpopt tmppbi tmppid tmpsel tmptpu tmr tms
  tmsc tmsh tmsn tmt tname tnc tncc tnccs tncrs tncs tnl tnode tnow tnum tnvmcap toaddr tobj tobytes
  toc tocbloc tocblock tode toeplitz tofwd tohex tohm toio tokendb tokeneater tokener tokengroups
  tokenised tokenp tokentype toks tolist tolm tolud tomli tomllib tomono tomoyo toname toobig
  toolstack toomanyhops toomanykeys toomanyrecords toordinal tooshort toosmall topdefaultrc topdown
  topheader toplay toplvl toport toprc tordataset torefcount torh torl tortoisetrig tosection toshsd
  tostereo tostop totalcnt totallen totalpages totalram totalsize totaltime totalvfs toth totitle
  totl totlen totsck totsize tottime touche touchpad touchpads toujours tous towc towrt tp9100
  tpacket tparm tpause tpcs tpdu tper tpflags tpgs tpid tplink tpls tpmfront tpmm tpmr tpmrm tpool
  tpr tprlo tproxy tpstrtab tptk tptr tput tpv tpye tr150 trac tracebackobj tracebacks tracedby
  traceiter tracelen tracelog tracemalloc traceme traceoff traceon tracepoints traceroute trackcalls
  trackchanges traddr traf trak trancevibrator transacrion transactionid transchar transcoded
  transfering transhuge transid translit transmeta transno transp transportid transportt tranx
  trapno traprepress traransaction trashrc traversable trbase trbs treball treedir treename treep
  treewalk treg tremont treq tresetting tresult trgmii trgt triar trid triestat triflex trigdef
  triglib trigname trigproc trimble trimbletaip trimbletsip trimdefault trimptaip trimtaip tring
  trion tripleo tripletap tristate trmt trnman trnptid troba trobar troben trouver trovare trsak
  trsock trsp trsvcid trtr trtype tru truecolor truediv truename truesize truncatedtcp trunked
  trustcache trustdb trustdom trustedfile trustedkey trustedparts trustpw truststore truthvalue trxi
  trxs tryagain tryget tryhelpmsg trylock trysize ts64 tsage tsap tsas tscchange tsch tsctc tsdb
  tsec tsecp tseg tsev tsevq tsflag tsflags tsgls tshort tsid tsig tsigctx tsigerrorset tsigkey
  tsigkeys tsigverifyfailure tsinfo tsip tsize tsk tskb tsl tslabp tsm tsn tso tsocap tsocket tsol
  tsonly tsort tspan tspe tspec tspecs tsstcorp tstart tstate tstats tstcntl tstdat tstinfo tstread
  tstream tstwrite tsync ttag ttcnt ttext ttime tting ttlsv ttm ttot ttport ttree ttssh ttst ttt
  ttwu ttyfd ttyget ttygroup ttymode ttymodes ttyname ttyout ttyp ttypath ttyperm ttyport ttyprintk
  ttyreset ttyrows ttysclp ttytst ttytype ttyv ttyvhangup ttyvt ttyxx tun tunable tunables tundst
  tunefs tunid tunings tunl tunnelid tunnelshow tunsetgroup tunsetiff tunsetowner tunsetpersist
  tunsetqueue tunsrc tuntap tupdate tupleliterals tupleobject tuplep tupletable turbostat tuxonice
  tvx twa twinhead twkilled twocell twofish twostopbits twsk tx2 tx32 txable txadd txaddr txbios
  txbufctrl txbufdata txcarr txcfg txcmp txcmplq txconf txctrl txd txdctl txdma txdone txdp txdr
  txdrop txe txerr txfifo txfilter txflags txid txlen txlist txllq txop txpbsize txpck txpower
  txprod txprt txq txqcnt txqlen txqueue txqueuelen txrate txrehash txreq txsa txtime txts txvlan
  txwait txxx txz typcal typeahead typearith typebits typec typecheck typecnt typecode typeconfig
  typeid typespki typetype tzalloc tzdata tzdb tzinfo tzname tzp tzpath tzpaths tzselect tzst tzstr
  tztime tzversion u0043 u0049 u0059 u0079 u0102 u0103 u0104 u0105 u0106 u0107 u0108 u0109 u0110
  u0111 u0116 u0117 u0118 u0119 u0122 u0123 u0124 u0125 u0128 u0129 u0131 u0134 u0135 u0136 u0137
  u0141 u0142 u0143 u0144 u0145 u0146 u0150 u0151 u0152 u0153 u0156 u0157 u0158 u0159 u015a u015c
  u015d u0160 u0161 u0162 u0163 u0168 u0169 u016c u016d u0170 u0171 u0179 u0218 u0219 u0327 u0331
  u0398 u03ba u03bb u03bc u03bd u03be u03bf u0621 u0622 u0623 u0624 u0625 u0626 u0627 u0629 u0642
  u0643 u0647 u0648 u0649 u0650 u0653 u0654 u0655 u0669 u0670 u0671 u0689 u100 u1000 u1001 u1002
  u1003 u1004 u1005 u1006 u1007 u1008 u1009 u1010 u1011 u1012 u1013 u1014 u1015 u1016 u1017 u1018
  u1019 u1020 u1021 u1023 u1024 u1025 u1026 u1027 u1028 u1029 u1030 u1031 u1032 u1034 u1036 u1037
  u1038 u1039 u1060 u1082 u110 u132 u1400 u2018 u2019 u201a u201c u201d u2022 u2026 u2028 u2029
  u2218 u221e u2229 u2500 u2502 u250c u2510 u2514 u2518 u251c u2524 u252c u2534 u253c u2550 u2551
  u2552 u2553 u2554 u2555 u2556 u2557 u2558 u2559 u255a u255b u255c u255d u255e u255f u2560 u2561
  u2562 u2563 u2564 u2565 u2566 u2567 u2568 u2569 u256a u256b u256c u2580 u2584 u2588 u2591 u2592
  u2593 u3 u6 u64val uabi uaccess uact uaddr uapsd uarch uarg uargs uars uartclk uasked uauthreq
  ubandsel ubb ubd uberblock ubi ubicades ubicar ubifs ublox ubmconf uboot ubox ubuf ubufs ubv ubyte
  uc2006 uc864 ucachebsize ucallstat ucase ucasemap ucedata ucf uclamp uclampset uclibc ucma ucmd
  ucna ucode ucogamma ucontext ucontrol ucopy ucounts ucred ucsi uctx udata udelay udesc udevaction
  udevcomplete udevd udevoutput udflabel udfrev udfs udhcpd udhi udimm udisks udisksctl udisksd
  udisksserial udit udl udma udmabuf udpate udpdata udpdispatch udplite udpsck udpsize udsp udsps
  uecc uemsk uercvd uerr uest uesta uesvrt uevents ufd uffd ufield ufo uframe uframes ufshcd ufshci
  ufsused ugetrlimit ugoa uhci uhhuh uidlen uidrange uidrd uidswap uild uinfo uins uinterval uintmax
  uio uip uipaddr uiv ujis uknown uland ulaw ulcolor ulcorner ulen ulinked ulint ulist ullong ulog
  ulp ulpath ulsuspend ulsysfs ulv um0424 umad uman umax umc umcast umeric umh umin uminus umip uml
  ummary umnt umntall umockdev umod umode umounted umountfs umounting umountiscsi umountroot umr
  umsz umts umwait umyaddr un2400 un2420 unaccelerated unaccount unack unacquired unaffiliate
  unalias unalloc unallocatable unambiguos unanel unapplicable unapplying unarchive unass unassoc
  unassociated unattended unauthorize unauthorizing unbalancedquotes unbase unbindable unblank
  unbond unbreak unbusy uncacheable uncaching uncancel uncaptured unchange uncharge unchosen uncloud
  uncoalesced uncoded uncommented uncomp uncomparable uncomplete uncompressing uncompression unconf
  unconfiguring unconn uncor uncore uncoredump uncorr unctrl undecodable undelegating undercloud
  underflowed underrun underscan underscode undersize undertime undescriptive undi undirty
  undiscoverable undisplay undiverted undobuffer undoc undocumentable undodata undogoto undump
  undumpable une unenabled unencoded unequalized unesc unescaping unevenspan unevict unexisting
  unexpand unexpansion unexpectedcmd unexpectedend unexpectedid unexpectedopcode unexpectedrcode
  unexpectedtsig unexpecting unexpedite unexport unexporting unextracted unfailable unfixable
  unfixated unformatted unfragmented unfreed ungetc ungetch ungetmouse ungrab ungrabbed ungranted
  ungreedy ungrouped unhandlable unhash unhashable unhashed unhexlify unhexmem unhide unhold unibyte
  unicasts unichar unicodebig unicodedata unicodelittle unicodename unicodeobject unicodestring
  unifont unignore unimap unimpl uninhibit uninit uninitializing uninline uninstaled uninstallation
  uniqueid unistd unitialized unitsload unittest unittests universalstring unixexec unixgroup
  unixware unkfail unknonwn unknowncommand unknownflag unknownopt unknownproto unkonwn unkphy unlbl
  unlck unlimit unlinks unloadmatchorder unmaintained unmanaging unmangled unmapping unmaps
  unmapunixgroup unmarkauto unmarking unmarshall unmarshallable unmergeable unmerged unmessed
  unmirror unmirrored unmon unmonitor unmonitored unmonitoring unmounts unmunging unmute unneed
  unobfuscated unoffload unopen unorder unpackaged unpackings unpair unpairable unparenthesized
  unparse unpatch unpatching unpeer unpicklable unpickle unpickled unpickling unpoison unpoisoned
  unportable unpowergate unpowergated unpowergating unprep unprivilged unprogram unpropagating
  unprot unprovisioned unprovisioning unpurged unqueued unranked unraw unreachables unrealize
  unrealizing unreclaim unreconised unrecov unrecovered unredirected unrepaired unreplied
  unrepresentable unres unreserve unresponding unret unrotated unrounded unsearched unselected
  unsets unsetup unshared unshares unsharing unshifted unslave unsol unsplit unsquelch unstaged
  unstemd unstripe unsup unsupp unsupportedalg unsync unsynchronised untagged untailable unthread
  unthrottle untp untrackeduser untrain untrans untransferred untransformed ununsupported unupported
  unuse unux unvault unvmcap unwaited unwriteable unx unzeroable unzeroed uobject uoc uop uos uosos
  uoss up2tc upcalls upcloud updat updatefw updateinfo updatekey updatelog updatemetadata
  updatemethod updatemsg updatepackage updatepage updatesecure updatesignwithkey updatesigs
  updatestack updatetimeinfo updati updcr updegr updelay updmsg updn updt upeer upg upgradable
  upgrademinimal upgstatus uphy upincnt uplicates uplink uplinkfr uport upower upowerd uppct
  upperbound uppercased uppercasing upperlimit upperpath uprgi uprobe uprobes upsp upspec upto uptod
  uptr uqnoenforce uquota urat urbnum urbs urcorner urcs uref urequn urequnlist uretprobe uring
  urlcleanup urldecode urldefrag urlencode urlerror urlify urljoin urlock urlopen urlparse
  urlretrieve urlsafe urlsplit urlunparse urlunsplit urpmi usabled usampler usascii usbat usbcore
  usbcr usbcypress usbfs usbhid usbifnum usbip usbjmicron usblcd usblp usbmisc usbprolific usbreset
  usbsevseg usbsts usbsunplus usbtest usbtmc usbutils usd usdelay useable usebackuproot usecase
  usecases usecnt usect usedbytes usedd usedforsecurity usefree usegmt useinstead uselib usemanpath
  usemap usenetrc usepid usepidfromsystem usepirqmask usepolicies userathost userauth userbuf
  usercategory usercnt usercopy usercustomize userd userdb userdlm useredited userfaultfd userhome
  userhz userinstalled userlen userlist usermap usermodehelper usermodmap userobj userok userpage
  userpassword userptr userquota usershare usershares usersidlist usersize usersock userspec
  userstacktrace userstat usersupplied usertools usertype userurb uservaddr uservisible userxattr
  userxkbmap usesolkeepalive usesrc usetcp usevc ushc ushrt usim usize usno usockaddr usockvec
  usrflags usrfstype usrhash usrjquota usrlibdir usrquota usrunmess ussie usssoo ussu ustat ustep
  ustr ustring ustype usuable usuari usuaris usv uswid usxgmii ut0lst ut0new ut0rbt ut0ut ut0vec
  utab utaddress utcinfo utcoff utcoffset utcopy utdelete utente utenti uteval utexcep uthoring
  uthreshold utile utilis utilisant utilisateur utilisateurs utiliser utilitat utilitza utilitzant
  utilitzar utilitzen utilitzeu utimbuf utimeout utmath utmp utmpdump utmpx utmutex utobject
  utomatically utosi utownerid utran utresrc utsname utsns utstate utstring utx utxfinit uucpd
  uudecode uudtmfd uuencoded uuidd uuidstr uuifail uusbconf uusssu uusu uuu uuusu uv400 uvar uvec
  uvem uverb uverbs uvesafb uvm uvrs uvx uwb uweight uxid uxsin uxsinfo uxsock uxst v125w v1src v232
  v246 v252 v300 v4l v6000 v7 vactive vadc vaddr vadlpv vaild valeur valeurs valfail validatetrans
  validatezonekey validatorp validchars valide valides validmark validsig valign valnode valors
  valrdataset valsigrdataset valuator valuators valuedecode valuef valuelist valuename valueobj
  valuep valuestr vapic varbuf varexport variabl varialbe variantshortcut varios varitext varkey
  varkw varlink varlong varmysql varnames vaultsecret vaulttext vback vbat vbe vbin vbios vblank
  vblanks vblirq vblk vblks vboxguest vboxnet vboxvideo vbprintk vbuf vcalloc vcan vchan vci vclock
  vclocks vcmp vcmux vcnt vcol vconn vconsole vcpu vcpuid vcpuop vcpus vcsa vcsel vcset vdaf vdd
  vdevice vdir vdisable vdiscard vdisk vdisplay vdoconf vdoformat vdollar vdop vdopool vdopooldata
  vdos vdosettings vdostats vdpa vdpau vdprintf vdsm vdsmd vdup ve300 veb vecheck vecs vect
  vectorlen vegada vegeu velo veloci vendorattribute vendorcheck vendordata vendorsupport vendstat
  veno venv vepa vepc verase verbosities verch vercmp verf verfmt verfsize veri verif verifycap
  verifyfailure verifyhost verifyxattr veritas verity verityops veritysetup veritytab vermagic verp
  verrouillage versinfo versioncmp versiondisplayepochwhen versionnum versionp versn versnum
  versymidx verw verwrite verypermissive vesafb vesw veth vevent vextent vextract vfat vfatal vfctrl
  vfeiac vfeiam vfeicr vfeics vfeimc vfeims vfeitr vffrtimer vfinfo vfio vfivar vflag vflinks
  vformat vfprintf vfpsrtype vfrdbah vfrdbal vfrdh vfrdlen vfrdt vfree vfront vfrxmemwrap vfsmnt
  vfsrrctl vfstatus vfstype vftdbah vftdbal vftdh vftdlen vftdt vftdwbah vftdwbal vfunc vfuncs
  vgaarb vgacon vgadev vgasnoop vgcfgbackup vgcfgrestore vgck vgconvert vgem vgexport vgextend vgid
  vgif vgimport vgimportclone vgimportdevices vginfo vginfos vgmerge vgmetadatacopies vgmknodes
  vgnameid vgnames vgonline vgreduce vgremove vgrename vgsplit vhangup vhca vhci vhcr vhostmd vhosts
  vht viapro victimmask vide videmment videoinfo videomode videoout videoram videotest vidia vidmem
  vidomove vids viene viewandmodify viewonly viewp viewvc vif vigr viminfo vintr vio viosocket vipa
  viperboard vips vipw virq virqfd virtbroken virtchnl virtdev virtfn virthcnl virtinfo virtiofs
  virtium virtlockd virtqueue virtualenv virtualenvcheck virtualhost virtualize virtualsize
  virtuozzo virtwho visitorl vissocfw visudo visuel vite vitem vivco vivso vixie vkvm vl15 vl176
  vl813 vla vlanid vlanpqf vlanprio vlanproto vlans vlarb vlat vlc vlcap vli vline vlink vlnctrl
  vlnext vlog vls vlsa vlserver vlsi vlstype vm86 vm86old vmac vmacs vmail vmaintscript vmallocinfo
  vmap vmcb vmci vmclear vmconsole vmcore vmcoreinfo vmcs vmd vmdb vmdq vme vmeff vmemdup vmemmap
  vmenter vmentry vmethod vmexit vmf vmfail vmfork vmfunc vmgenid vmgexit vmin vminfo vminor
  vmksummary vmlinu vmlinux vmlinuz vmload vmm vmmemctl vmmouse vmnet vmod vmpage vmpl vmpressure
  vmptr vmptrld vmread vmsa vmsave vmscan vmscape vmsplice vmsvc vmtp vmtruncate vmunix vmused vmw
  vmwgfx vmwrite vmxnet vmxon vn2vn vname vnc vncviewer vndservermapping vnet vnetswitch vnics
  vnifilter vnmi vnode vnrmd vnum voikko volatiel voldn volname volser volumedown volumeup volup
  vorigin votre vous vp412 vp413 vpd vpddecode vpdnvr vphy vphys vpidx vpmu vpnc vpns vpor vportctl
  vports vpp vpps vprintk vproto vqs vr305 vr306 vr307 vram vrate vrdesiglist vref vrefresh vreg
  vreprint vrftable vrfy vrid vring vrname vroc vrout vroute vroutes vrr vrrp vrrpv vrrs
  vrtsexplorer vrtsspt vruntime vscan vscnprintf vscreeninfo vsctl vsdb vsec vsel vserver vsfcs vsi
  vsio vsis vsmp vsnprintf vsock vsockmon vsp vsprintf vsscanf vstart vstats vstr vstream vstring
  vswitchd vsync vsyscall vsyslog vsz vt100 vt1211 vt6204 vt773 vt8231 vt8235 vtag vtci vtconsole
  vti vtime vtnr vtoc vtotal vtpid vtpm vtrak vts vtstate vtt vtview vtype vtypes vu730 vu922 vu936
  vudc vulernable vulkaninfo vultr vunmap vvar vwerase vwfnsh vwidth vxattrcb vxcan vxlan vzalloc
  vzeroupper vzrnasd w0 w1 w2 w4 w6 w8 w9013 w9021 wa277 waagent wabe wacom waddr waddress wadt wafl
  wahooms waitactive waitchld waitidle waitl waitqueue waitsync waitv waitwake wakealarm wakeirq
  wakeme waketime waketype wakeups walign walinux walinuxagent walksize walld wamerican wanpipe
  wantdir wantdnssecp wantlist wantrdv wantstate wareq warmstart warndays warnexec warningregistry
  warnv warpdrive warpinator wasdel wasdiscovered wasfromfl wat wavecom wayness wbc wbcfs wbinfo
  wbinvd wbncn wbps wbsd wbt wbuf wcache wcb wcc wcdigits wcdma wce wch wchb wcnt wcontinued wcorig
  wcount wcqe wcreorder wcrtomb wcscoll wcsr wcsrtombs wcsxfrm wctemp wd200 wd719x wdat wdata wday
  wdbnce wdelay wdev wdfl wdflags wdit wdmap wdns wdt weakref weakrefs weakrefset wearleveling
  webadmin webbrowser webcache webkit webm webserver wednes weebles weit wenn werase werr wesp
  westmere westwood wevent wexited wext wfadevice wfdi wfdies wfile wfileops wflush wfree wg20 wgrp
  whatdepends whatis whatprovides whatrequires whenshutdown whereis whichdb whichfork
  whileperforming whiptail whitelists whois wholedisk wholename wholevg whoopsie widechar widthspec
  wiegen wifialliance wihout wildcardname wildmidi wildrecv willneed wimax winbindd winbond
  windowsize windowssupport winflags winre winreg winv wio wiops wipedbs wipesignatures wipesync
  wiphy wipping wird wireguard wireserver wiresever wistron withcomments witheither
  withgeneralpreamble withh withlevels withlocalpreamble withspaces withsummary withversions wks
  wksp wlanevent wlat wlc wlcd wlen wlock wluns wma wmalloc wmark wmatch wmax wmean wmem wmemcmp
  wmin wmmx wname wnohang wnro woah wonton wor wordexp wordlist wordscntr wordsize wordsplit
  workerthreads workfn workgroups workitem workitems workqueues workspacesize wouldblock wouldn
  wowlan wp512 wpa wpabuf wpacliset wpad wpan wpapsk wpaptk wpas wpasupplicant wpath wpcad wpct wptr
  wpused wqeb wqebbs wqeqs wqerr wqfull wqid wqidx wqns wqs wqueue wrandiops wrapexcept wrappermode
  wrbuffer wrcache wrcomb wrdata wrfile wri writability writeargs writebytes writecache writeconf
  writecount writedata writediff writeerror writeerrorcount writeio writeline writelines writeln
  writemostly writeok writeout writepage writepages writepending writepy writeq writeraw writeres
  writeset writetime writeverf wrkr wrmsr wrmsrl wrongsec wrqm wrtd wrtid wrtn ws46 wsamples
  wsbscaro wsbsecr wsbspac wsbsym wscale wscosor wsec wsep wseqiops wsgi wsgiref wsize wsmanfault
  wsmans wspace wsrepxid wstaiwde wstate wstopped wstr wsync wtmp wtmpx wtmult wtpd wtps wtrmrk
  wtype wucsr wuery wufc wuff wup wupl wupm wurfl wutmp wvdial wwid wwnn wwpn wwpns wwsm x0 x020
  x030 x10 x1000 x1000k x1024 x16 x200 x22x x25 x32 x38 x386 x448 x514 x540 x550 x710 x86cpu x86emu
  x87 x9 x942kdf xabt xabytes xace xacl xaer xall xalloc xapic xarchiver xarecover xarray xas
  xasprintf xattrs xaudit xaui xauthfile xauthlocation xbanner xbel xbm xbootldr xbps xbsearch
  xbtrfs xbuf xbusy xcalloc xcase xcat xcbc xccdf xccvf xceed xcesq xcghash xchacha xchange xchar
  xchat xclient xcode xcomp xconf xcp xcpu xcrun xcsums xctr xcustom xcvlocal xcvr xcvtcp xdata
  xdelay xdes xdev xdisk xdm xdmcp xdomain xdp xdpdrv xdpgeneric xdpoffload xdpsq xdrlib xdst
  xecutable xenabledif xenboot xencons xenfb xenfeat xenfs xenial xenix xenkbd xenl xenmem xenpmu
  xenpolicy xenstored xent xenwatch xerror xerrorlba xescape xf1230 xf86 xfailsafe xfce xfd xfeature
  xfeatures xfermode xferred xfers xff xffdsmark xflags xfmedia xfont xforward xfr xfrin xfrm xfrma
  xfrmdev xfrmi xfrminfo xfrout xfrp xfsctl xfsdev xfsprogs xfsz xgbe xgetgrgid xgetgrnam xgetpwnam
  xgetpwuid xgfxterm xgmac xgmi xgxs xhost xid xids xinclude xine xinerama xing xinit xino xinobits
  xiotech xirc xircom xiso xkb xkbcommon xkbcomp xkbcompat xkbdir xkbgeometry xkbkeymap xkblayout
  xkbmodel xkboptions xkbsetup xkbsymbols xkbtypes xkbvariant xkey xkeyboard xl710 xlat xlated
  xlcslsr xlcsslp xlgmii xlink xlogin xlppi xlsrstop xm11 xmac xmark xmatch xmax xmenu xmessage
  xmissions xmitted xmlb xmlbuilder xmlout xmlparser xmlreader xmlrpc xmlrpclib xmls xmltodict xmm
  xmms xmod xmodmap xmon xmos xmpp xmsdos xmss xmt xmtin xnvme xoffrxc xoffset xofftxc xonrxc xontxc
  xopendirat xorg xorgconfig xorgmode xorp xorriso xover xpc xpcs xpcss xperms xpg xport xpos xpower
  xprint xprintk xprofile xprt xprtrdma xprts xprtsock xpt xptflg xqmstat xquota xrange xrcd xrcdn
  xrcdns xrdb xrdbpipe xrealloc xreallocarray xrecallocarray xrecovery xref xrefs xres xresolve
  xricqe xris xritag xrlim xrom xrstors xrunrpttr xrupt xsavec xsaved xsaves xscale xsdt xselftest
  xselinux xserial xserver xsession xsessions xset xsgetn xsimple xsk xsks xsocket xsparc xsprintf
  xsrq xsrv xstats xstrtol xsum xsync xtable xtables xtail xtel xtelw xtest xtile xtime xtra xtrace
  xtreme xtrue xts xtype xubuntu xul xval xvasprintf xvd xvf xvidtune xw4600 xwayland xwracd xx00
  xx01 xxaa xxab xxen xxh xxhash xxkey xxlimited xxsubinterpreters xxsubtype xxtestfuzz xxwdt xxxb
  xxxg xxxk xxxm xxxp xxxs xxxt xxxvf xxyyzz xxzz xyratex xyz xzio y1 y2 y2038 yaboot yamlcheck
  yamllint yamllinter ybnqiuxtdsogh ycast ycbcr ycc ycrcb yday ydt yeilding yellowfin yescrypt
  yiaddr ying ymax ymm ymmdd ymtc yoffset youngs yourserver ypbind ypbindproc ypos ypper ypserv yres
  yrrset yscale yst ystackglue ytes yumdnf yuminteractive yurex yyerror yylmax yyset yyy z3950
  zalloc zaqar zbc zbit zbox zbud zcapc zcat zcmp zcname zcond zcons zcookie zdes zdevstat zdiff
  zdonr zdump zebrasrv zeed zegrep zemberek zenbleed zend zendisk zenity zeroconf zerocopy
  zerocsumrx zerocsumtx zeroeth zerofill zerofilled zeroization zerolen zeropad zerotags zeroth
  zerotier zerowindow zext zfcp zfgrep zfill zforce zfscrypt zfsutils zgid zgrep zhaoxin zhen zilog
  zinfo zipapp zipfiles zipimport zipimporter zipl ziplevel zkvm zlen zless zlibmodule zlibw zmap
  zmgr zmgrp zmore zn350 znet znew zomb zomg zonecontrol zonecut zoned zonefs zoneh zoneid zoneidx
  zonekey zonelist zonelists zonem zonemd zonemgr zonen zonename zonep zoneref zonestat zonestats
  zonesub zonetable zope zorry zpasr zpos zpstm zqft zram zramctl zrasf zroot zrwa zrwacap zscore
  zserv zshcompletiondir zshenv zsmalloc zsnt zspages zstdw zswap zswapped zswpin zswpout zsze
  zt5550 zte zusimr zvlch zvm zvol zvzzzw zweite zyfer zypo zypp zyppe zyppezypper zyppflags
words: >-
  aborts abrupt abuse accommodated accompanying accomplish accredited accumulation achieve acorn
  acoustic acquiesced actionable acute adaption admissions admit advancing adverse affiliated
  affixing afforded aged aggressively aging agrees ail alb alien alliance allied allowance
  alternatively alters amber ambiguously amp amplification amplitude analyse ancient ancillary
  animal announced announcement anode antenna anytime apostrophe appearing appreciably approximated
  approximately aptitude arbitrarily architectural areas arming armored armoured arranges art
  articulated artificially artistic ascend asks aspects aspired ass assembled asserts assisted
  asymmetry ate attachable attenuation attested auction augment augmented authorise authorised
  authorizing autonomous avalanche aver averages averaging awaited awaits awake awaking babbling
  badness ball ballooned ballooning bands bang barreling bars baser bases bastion batteries bays
  bearing beep beet begun behaving believe belt beneath besides biannually bid bidirectionally
  bifurcation bird bis bisect bisecting bisection blacklisted blacklisting blah blame blanched
  blanked blanking blast bleed blending blinded blindly blinking blocker blockers boldly bomb bonds
  bonus bookkeeping boom boosted boots botched bounced bouncing brake branded bread brick bricking
  bridging broke browsing buddies budgeting bugged bumping bundling burn bursts bused buses busied
  busses busted bypasses bypassing cables calculates calibrate calibrated calibrating cameras canned
  capacities capital capitalization capitalized capping captive carefully cascaded cashed catching
  categorising categorized cats caveat censored cent centered centralized certified certifying
  challenged changer characterized cheaper cheating checkers chemistry chi chicken chirping
  chocolate chop churned cinema circled circumflex cirrus civic clamping clashes clashing classified
  classifier classless cleaners cleans cleansing clearance clearer cleverly clicking cling clobbered
  clocking clog clogging closely clumping coal coarse coax cod coda coffee cohort collapsed
  collapsing collating collectable collects collide colour comfortable commanded commanding
  commencing commercial compacted companies companions compares compensate compensated compensating
  compensation complemented completeness complexity composing comprehension comprehensions
  comprehensive compressible compromised compromising computations concerning concisely condense
  condensed conditionals confidential configures confined confirmations conforming connectable
  connectors connects consecutively consequence consequences consequently conservatively
  considerable considerably consistently consolidating consortium constellation constructs
  consulting containable containerized contend contending contextually continually contractions
  contradicts contributing controllable converged conversations converse convolution cooling
  cooperatively cope copper corked corking corner corporate correctable correcting correspondence
  corruptions cots counterparts couple coupled coupling covering covers cow cows crack crashing
  creative creators creditable credited crediting crime cropped cropping crossed crosses crossing
  crude crush culled cup customization cutting cyclically cypress damping dangerously dazed
  deadlocked debt deceleration decline decommission deconstructing decorating decoration decorators
  decoupled decrements dedications deepest defects defending deferral definable definite definitely
  deflated deflected deflecting degradable dehydrated deliverable denial denoted denoting dependence
  depleted deployed depopulated depopulation depot deprecating destructing destructively detachable
  detaches determinable detonation developed diagnosed dialects dibs dies difficult difficulty
  diminished diminishing dimwitted dip dirtied dirtying disagree disagrees disallowing disarm
  disarmed disarming disassemble disassembly disassociated disassociation discharged discharging
  disclaimer disconnections discount discs discussed disengaged disguise disorder disparity
  dispersion disposal disregarded disrupt disrupted dissected dissecting dissector dissipation
  distinctions ditto diverged diversion diversions diverted divider docked doe doff donating
  donation doubled doubly doubtful downgrades downloadable downshift downshifted downwards dragon
  drink dubious duo dupe duty dwarfed ear eaten eavesdrop eavesdropping echoes echoing editors
  effected efficiently eggs eighth ejecting elapse elapses elasticity electrical electrically
  electronics elevator eleventh eliding elimination elision elite embryonic emerge emphasize
  employed emulating encapsulating encapsulations encoders encompassing encounter endless endurance
  engaged enhancements enhances enjoy enlarged enlighten enriched enrolled enrolling enslaved
  enslaving enters entitlement enumerations epic equalization equalized equip equipment equivalently
  erasable erased erasure erratically erratum erst escalated etch everybody everywhere examination
  excised exclusions excursion excursions exemption exercise expectations expense experiencing
  explainable explanatory exploded exploits explore explored exponentiation exposes expressing
  extensive extensively externalize extracts facilitating facilities facing factorizing faithfully
  favour favourite fee feeding feel female fences fib fibre filed filtration finance finely fingers
  fir fitting fixable fixated fixation fixes flapping flashed flashing flavour flexibility flicker
  flit flits floats flooded flooding flower focused folio folios fops foregrounded forged forging
  forgive forgotten fortnight fragmenting frantically freedom freely frees freezable freshly
  friction frugal fudge fulls fun functioning funny fur furthermore fuzzing gains ganged garbled
  gars gas gating gear generations genocide gentle gentlemen geode geographical geographically
  ghosting gigabyte gimp glimpsing globs gluing gold grabbed grabs graft grain grained gran grave
  greet greeted grew grim halting halts halve handing handover hands handset hangs happy hardened
  hardening harder hardly harmed hats hauls haystack headphones heated heavily heed heel heights her
  heuristically hibernating hierarchies hinting hip his hmm hog homed homepage homes honoring honors
  honour honouring horizon housekeeping huh humanized humans humidity hundredths hunk hunting hushed
  hysteresis iced identifications idling illumination imaginary imbalance imminent immovable
  impeding impending implausibly importable impossibly improved improving inactivating inapplicable
  inappropriately incapable incarnations inception inches incidental incompletely inconsistencies
  inconsistently incorporate incrementally indeed independently indicators industrial ineffective
  informal informative informed infrared infrequently inherent inherently inhibition inhibitor
  inhibits inquiring inquiry insanely insecurely insensitively insignificant insist insofar
  inspected instability instanced instantiating instantly instigated intensity intensive
  interactions interchangeably interconnections interest interfacing interference interlace
  interlaced interlock intermixed internalize internationalization interprets interrupting
  interruption intersected intersecting intersects interspersed introducing intrusion invalidly
  inversion involuntary iota iron irrecoverable irrefutable irrelevant irrespective irrevocably
  jabbers jailed jiffies jiffy joystick jukebox jumbo jumped jumper jumps junctions junked junking
  kernels keyboards keystroke kicking kids knew knights knob knowingly labeling ladder lagged
  lagging landing larval laser lastly latched latitude latterly launder leafs leaping learnt leased
  leasing leftmost legally legged legion lenient lexicographical lied lift likes likewise limb
  linearly linefeed lint lion lip listings literally lithium litter loaders loaned lockable looped
  loosely losing lot loud lucid lunch machined machinery mailed mailing mails mains maintained
  maintainers maintaining malfunction malfunctioned malfunctioning malfunctions malleable mandated
  mangling manufactured manufacturing marginal marketing masqueraded mass massive materialization
  materialized matrices matters maxed maximise measuring mechanical meddled mediate mediated
  mediating mediation mega megabyte memberships memo memories mere merely merges merit meshing
  messaged metered metering meters mice micron microphone microprocessor mil mileage milk million
  mimic miniaturised minimisation minimization minimized mint minutely misbehaving miscalculated
  misplaced misspelling mistakes miter mitigate mitigated mob mobilized mobilizing mocking
  moderately modernising modest modulation monarch monopolizing moo mooed moreover morphing mot
  mother motherboard mountable moves mud multiples multiplication mutated muting nameless namely
  narrower nasty naughty navigating nearly necessarily neighboring nevertheless nexus night nightly
  nimbus ninth noisy nonfatal nonlinear nonrecoverable nonsense nonsensical nonvolatile normalise
  normalising notations noting notion nuked nuking numeration numerous nut obey obfuscated
  obfuscating obligated obsolescent obsoleting obstructions obvious obviously occlusion occupancy
  offloads ohms omega onboard opacity opener optic optics optimisation optimizing orbit orderly
  orientations oscillator outs overflowing overheat overheated overlong overly overruns oversize
  oversized pacing packaged pads paginated paint panning parade parallels paranoid parked parted
  particularly partly passphrases patient patrol patterned pauses pavilion paws pay pecking peered
  penalised pencil percentile permitting permutation permuted perplexing persistently persists
  pertaining pervasive pet phased phases physically pic pickled pickling pincushion pit pivoting pix
  pizza planar plausible players plot plugging pocket poisoning poking polarity polarization
  policing polls polygon popping porch portability positioning positives possibilities postdating
  postmaster postpone pouch predecessor predictable predicted prefixing preliminary presentable
  presets presetting presses pressures presumably presume priming printouts proactive probability
  procession prodded productions programmable programmed progression prolong promiscuity proposal
  proposals proprietary protecting protective protects prove proved proven publishes pud pulls
  pulses punching pup purely quadrupled qualify quanta quarantine quarantined quicker quieting quirk
  quirked quirking quits quotation quotient raced radar raids rail randomization randomizing
  randomness rang rated rating rationale ratios reactivate reactivated reactivating readied
  realizable realize realized reallocation reappeared reapplied reapply reapplying rear rearm
  rearmed rearming rearrange reasonably reassigned reassigning reassignment reassigns reattached
  reboots rebuilt recalculated recalculating reception rechargeable recipe reclaiming reclassify
  reclassifying recognised recommends recompiled recompiling reconsider reconsidering recounting
  recreating recreation rectify recycled redesigned rediscover rediscovered redistributed
  redistribution redraw reffed reformatted reformatting refrigeration refrigerator refund refuses
  regaining regard regarded regeneration regressions regularly regulated regulation regulator
  rehashed rehashing reinitialized reinsert reinstate reinstated reinstating reintegrating
  reintegration reintroduced reissuing reiterating reiteration relabelled relabelling relaunching
  relaxation relaxing releasable reloads relocatable relocating relying remembering remembers remind
  reminder remodeling remounted remounting renames renders reneging renegotiating renumbered
  reopened reorganization reorganizations reorganizing repairable repairs repetitions repetitive
  replaying replications repopulated repopulating reporters reposition representations reprinted
  reprocess reprocessing reproduce reprogram reprogramming republished rereading rerouted rerouting
  rescued rescuing reseeded resembles reserves reshape reshaped reshaping reshuffle residency
  residing resign resist resisted resizes resorting responds restores restricting restructured
  resumes resurrected retains retirement retires retiring retracted retrain retraining retrieves
  retroactively retrospectively retype reveal revealed revealing reveals reverberation reversely
  reversing revising revisions revisit revocations revolutions rewrites rewriting ridiculously
  rightmost rise rising roam roamed robot robustness rocks roughly roundup routers rowing rubber
  rugged runt sabotage sacked sad safeguards safekeeping sake salted salvaged salvaging sanely
  saturated savable scattered scorpion scrambling scraped scratchpad screening screens screensaver
  screwed scrolling scrubbed scrubbing secluded secondaries sectioned sects seeding seeks sees
  selectively semiannually sensibly sensitivity separates separation separations sequentially
  serious seriously serpent serration servo settled settling seventh severed shadowed shadowing she
  shielded shifts shipped ships shock shoot shorted shorten showed shred shredded shredding shrunk
  shuffling shuts sick sieved sight sigma silenced silencing silicon simpler simplest simplification
  simulating sixth slabs slack slated sleeps slept slew slewed slewing slip slope sloppy slotted
  slotting slowdown slowing slowly slows slurping smashing smeared snack snapped snaps sniffed
  sniffer sniffing snippets softening soldered solicitations soliciting solo solvable solved solver
  solving somebody sops soup sparing specially speculate speculation speeding speedup spilled
  spindle spins spiv splash spliced splicing spoof spoofed spoofing spooled spooling sport
  spuriously stably stag staled stanza starve starved stashed stations statistical steam steel
  stereo sticking sticks sting stolen stoppable stranded strap strapping stratum stress stretch
  striding stringed striped striving strobe stronger stubbed stubbing styling stylus subgroup
  subsided substantially subverted succeeding succession successively successor suffer suffixed
  summarizing supers supersedes superseding supplemented supplements suppliers supreme surface
  surplus surround sustainable swabbed swabbing sweeps switchable synchronised synchronising
  syntactically synth synthesising synthesizing tabulation tailing tainting tampered tampering
  tarring teal technique temporally tenths terabytes terminations terminology terse textually
  textured thawing theirs theoretically theory thereby thick thickness thinly thorough thrashing
  throughout thunder thwarted tic tidying tightened tiled tilt timekeeping tips tired toe toggles
  tomato tomb topologically topping torture tossed touched touches touching touchscreen tout toward
  tower trackers trade train training trampled trampoline transcend transformations transiently
  transitive translatable translates transmits transparently trashing traversed traversing tray
  trend trespassing triangle triplet triply tripped troubles truly truncates trunking tumbleweed
  tunneled tunnelling tunnels turbo tweaking twelfth twin typeset typo typos ultimately ultra ump
  unaccounted unacknowledged unadvertised unaffiliated unambiguous unambiguously unanswered
  unapproved unarmed unbinding uncased uncertain uncertainty uncleanly uncleared uncollected
  unconditionally unconsumed unconverted uncorrected unction undelivered undergoing underlay
  underneath understanding undesired undisciplined undisclosed undiscovered unenforced uneven
  unfavorable unfilled unformed uninhibited uninstalling unintended unlabeled unlocks unmask unmet
  unmovable unmoved unnoticed unofficial unopened unplugged unplugging unpopulated unpredictable
  unrealized unrecorded unsalted unsaved unscheduled unsealing unsearchable unsecured unsolvable
  unstoppable unstopped unsubscribing unsupportable untouched untrained untranslated unwrapping
  unwritten unzipping upholding uploading upsetting urgency utilizing vacated vacuum vacuuming
  valuable vanilla varied vaulted vectored vectoring velocity vendors verifies vet veto vibrating
  vibration victimization viol violin vision visiting vital volt wafer waive waiving walked walled
  wander wanting warns wast watermarks weakened wear website wedge weeding weighting weirdly wet
  whatsoever wheels whilst whistling whoever whom wicked widely widened widest winch wind windowed
  winning wishing witch woken worm worst wounded wraparound wraps writ wrongfully yesterday yours
  zap zapped zapping zoom zooming
