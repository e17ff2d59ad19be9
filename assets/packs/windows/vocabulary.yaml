# Written by scripts/gather-vocabulary.mjs. See docs/redaction.md.
version: 1
names: >-
  aadauthhelper aadcloudap aadjcsp aadtb aadwamextension aarsvc abbreviator aboutsettingshandlers
  abovelockapphost abst accelcx accellib accep accessbroker accesscontrol accessibilitycpl
  accountaccessor accountmanagement accountmanager accountscontrol accountshost accountsrt acgenral
  aclayers acledit aclui acmigration acppage acproxy acspecfc actioncenter actioncentercpl
  activationclient activationmanager activedirectory activeds activesynccsp activesyncprovider
  activex actxprxy acwinrt acwow acxtrnal adammigrate adaptivecards addin addjob addressparser adec
  adhapi adhsvc admincommands admtmpl adprovider adrclient adsi adsldp adsldpc adsmsext adsnt
  adtschema advancedemojids advancedinstallers advancedtaskmanager advf advpack adwsmigrate aeevts
  aeinv aepic agentactivationruntime agentdriverevents agentwmi agilevpn ahvoas ajrouter alac aliaet
  aliasset alljoyn allstack altspace amfilter amsi amsiproxy amstream analogcommonproxystub
  analogshell angivna anim animation anonymounonymous antimalware aphostclient aphostres
  aphostservice apisampling apisethost apisetschema apmon apmonportmig appagent appbackgroundtask
  appcompat appcontext appcontracts appcontrol appcore appdomain appexecutionalias appextension
  apphost appidapi appidpolicyengineapi appidservicetrigger appidsvc appinfo appinfoext
  appinstallerprompt appinventorycsp applearning applicabilityengine applicationcontrolcsp
  applicationdata applicationexperience applicationframe applicationinsights applicationintent
  applicationmodel applocker applockercsp appmanmigrationplugin appmgmts appmgr appmodel
  appmodelexecevents appmon appointmentactivation appointmentapis appreadiness apprepapi appresolver
  appresolvermodal appserver appsruprov appv appvcatalog appvclient appvclientcomconsumer
  appvclienteventlog appvclientpowershell appvclientps appvclientwmi appventstreamingmanager
  appventvirtualization appvetwclientres appvetwsharedperformance appvetwstreamingux
  appvfilesystemmetadata appvintegration appvmanifest appvorchestration appvpolicy appvpublishing
  appvreporting appvscripting appvsentinel appvstreamingux appvstreammap appvterminator appwiz
  appwizcpl appx appxalluserstore appxapplicabilityblob appxapplicabilityengine appxdeployment
  appxdeploymentclient appxdeploymentextensions appxdeploymentserver appxpackaging appxpackagingom
  appxprovider appxsip appxsysprep archivable archiveint argumentlist arith asds asferror aspnet
  assem assemblyproperty assertuienabled assignedaccess assignedaccessbroker assignedaccesscsp
  assignedaccessmanager assignedaccessmanagersvc assignedaccessruntime assignedaccessshellproxy
  associators assocprovider asycfilt asyncenumerable asynchronouscausality asynchrony
  asyncinterfaces ataport atlthunk atmlib attachdbfilename attributtributes atts
  audioendpointbuilder audioeng audiohandlers audiokse audioresourceregistrar audioses audiosrv
  audiosrvpolicymanager auditcse auditnativesnapin auditpolcore auditpolicygpinterop auditpolmsg
  auditsettingsprovider audmigplugin authbroker authbrokerui authenticamd authenticationprovider
  authext authfwcfg authfwgp authfwsnapin authfwwizfwk authhostproxy authoritive authui autodataseg
  autoenrollment autoflush autopilotdiag autoplay autotimesvc autozone avctp avenc avicap avifil
  avrcp avrt axinstallservice axinstsv azroles azroleui azsqlext azuresettingsyncprovider azuresql
  backgroundapps backgroundmanagerpolicy backgroundmediaplayback backgroundmediaplayer
  backgroundmediapolicy backgroundtransfer backout backupunitprocessor badversion bamsettingsclient
  basecsp basesrv batmeter batterysaver batteryusage bcastdvr bcastdvrbroker bcastdvrclient
  bcastdvrcommon bcastdvruserservice bcdprov bcdsrv bcryptprimitives bdehdcfglib bderepair bdesvc
  bdesysprep bdeui behaviorextensions betwen bfe bfetriggerprovider bidispl bindable bindflt
  bindfltapi bindingelementextensions bingasds bingfilterds bingmaps bingonlineservices biocredprov
  bioenrollment bisrv bitlockercsp bitsigd bitsperf bitsproxy bitstransfer biwinrt blbevents blbres
  blittable blockedshutdown bluelightreduction bluetoothapis bluetoothdesktophandlers bnmanager bnot
  bootconfiguration bootdiagnostics bootmenuux bootstr bootux bootvid bopomofo branchcache
  branchcacheeventprovider branchcachemonitoring branchcachesmb brfalse bridgemigplugin bridgeres
  brightnessoverride brokerinfrastructure brokerlib brokerps brotli browcli browserbroker
  browsersettingsync browsetable browseui brtrue bson btag btagservice bthavctpsvc bthavrcp
  bthavrcpappsvc bthci bthleprepairing bthmigplugin bthmtpcontexthandler bthpan bthpanapi
  bthpancontexthandler bthport bthprops bthradiomedia bthserv bthtelemetry bthusb btpanui
  bwcontexthandler cabapi cabarc cabutil cabview cachememory cacls callbuttons callhistoryclient
  calli cameracaptureui candidateui cangjie capabilityaccess capabilityaccesshandlers
  capabilityaccessmanager capauthz capiprovider capisp capnum capturepicker captureservice
  casesensitivetest casted castingshellext castlaunch catalogname catchable catsrv catsrvps catsrvut
  cbdh cbdhsvc cbsprovider cctor cdaudio cdosys cdprt cdpsvc cdpusersvc cdromdrive cdxml cellcore
  cellularapi cemapi certca certcli certcredprovider certenc certenroll certenrollui certificaete
  certpkicmdlet certpoleng certprop certstore cewmdm cfgbkend cfgmgr cfgprovider cfgspcellular
  cfgsppolicy cflapi cfmifs cfmifsproxy cfnetwork chakrathunk changjie characer chartv chatapis
  chkpoint chkwudrv chsadvancedds chsem chsifecomp chslexiconupdateds chspinyinds chsproxyds
  chsroaming chsstrokeds chswubids chtadvancedds chtbopomofods chtcangjieds chtchangjieds
  chthkstrokeds chtquickds chunck chxadvancedds chxapds chxdecoder chxem chxhapds chxinputrouter
  chxmig chxranker chxreadingstringime chxuserdictds cic cim cimfs cimiinstance cimv cimwin
  circoinst ciwmi classdriver classextension classicprovider classm clbcatq cldapi cleanpccsp
  cleartypetexttuner clfsw clialias cliconfg clientactivexcore clientprogrammability clientproviders
  clientusbdevices clipboardserver clipmigplugin clipsvc clipwinrt clixm cloneable closedcaptioning
  cloudap clouddomainjoinaug cloudexperiencehost cloudexperiencehostuser cloudfiles
  cloudrestorelauncher cloudstore clrhost clsid clusapi clusterlog cmcfg cmdext cmdial cmdletbinding
  cmdletization cmdlets cmgrcspps cmifw cmintegrator cmisetup cmiv cmlua cmmigr cmpbk cmpolicy
  cmstplua cmutil cng cngcredui cngprovider cntrtext cntrtextmig cnvfat codeanalysis codebase codeca
  codedom codeintegrity codeseg cofire cofiredm coinstaller colbact coloradapterclient colorcnv
  colorindex colorui comadmin combase combobox comcat comctl comdlg coml commig committable
  commonbridge compilerservices complexe complus compobj componentmodel composable composableshell
  composableshellproxystub composerframework compositeclassdriver comppkgsup comproxy compstui
  compuiactivation computecore computelib computelibeventlog computenetwork computersystem
  computersystemproduct computestorage comrepl comres comruntime comsetup comsnap comsvcs comuid
  concrt conection conext configmanager configprovider configurationmanager configureexpandedstorage
  configwrapper conhost connectedaccountstate connectretrycount connectretryinterval consent
  consentexperiencecommon consentux consentuxclient consolehost consolehsolehost consolelogon
  constraintindex contactactivation contactapis contactharvesterds contentdeliverymanager
  contentprefetcher contentprefetchtask contextful contoso conversationalagent coredpus
  corefoundation coreglobconfig corelib coremas coremessaging coremmres coreonlyenumonlysystem
  coreservices coreshell coreshellapi coreshellextframework coresystem coreuicomponents corewindow
  corlib correlator correngine corruptedfilerecovery countfor courtesyengine cpfilters cpss
  creatable creddialogbroker creddialogcontroller credentialpicker credentialprovider
  credentialroaming credprovdatamodel credprovhelper credprovhost credprovs credprovslegacy credui
  crossappdomain crossref crtdll cryptbase cryptcatsvc cryptdlg cryptdll cryptext cryptnet cryptngc
  cryptowinrt cryptsp cryptsvc crypttpmeksvc cryptui cryptuiwizard cryptxml cs1234 csamsp cscapi
  cscdll cscmig cscobj cscript cscsvc cscui csiagent cspcellularsettings csplte cspproxy csrsrv
  ctapi ctnr customerfeedbackmanager cxcredprov cxhprovisioningserver cyrl d3dim d3drm dabapi dacls
  daconn dafaspinfraprovider dafbth dafdnssd dafdockingprovider dafgip dafiot dafipp dafmcp
  dafmigplugin dafpos dafprintprovider dafupnp dafwcn dafwfdprovider dafwiprov dafwsd damediamanager
  damm daotpcredentialprovider dari darussalam dataannotations dataclen datadirectory dataexchange
  dataintegrityscan datamarketsvc datamodel datasetextensions datatransfer datausagehandlers
  datawarehouse datesep datesuff datetimecontrolpanel datetimeoffset datusage daudio davclnt davhlpr
  davsyncprovider daxexec dbcs dbgcore dbgeng dbghelp dbgmodel dbnetlib dbnmpntw dbnull dciman
  dclocator dcntel dcomapplication dcomp dcompiler ddacl ddaclsys ddcantitheftapi ddcclaimsapi ddds
  ddisplay ddns ddoi ddoiproxy ddores ddpchunk ddptrace ddputils ddraw ddrawex deadbeef decd
  defaultdevicemanager defaultprinterprovider defaultprograms definitifinition definititionlist
  deformatter defragproxy defragres defragsvc delayload delegator delegatorprovider
  deliveryoptimization dependson deploymentcsps deser deserial deserializating designtime deskadp
  deskmon desktopactivitymoderator desktophosting desktopmonitor desktopshell desktopshellext
  desktopswitcherdatamodel desktopview devdispitemprovider devenum deviceaccess deviceassociation
  deviceassociationservice deviceattestation devicecenter deviceconfidence devicecredential
  devicedirectoryclient deviceelementsource deviceencryptionhandlers deviceenum deviceflows
  deviceguard devicemanagement devicememoryaddress devicengccredprov devicepairing
  devicepairingfolder devicepairingproxy devicepickerexperience devicereactivation
  deviceregistration devicesetupmanager devicesetupmanagerapi devicesflowbroker devicesync
  deviceupdateagent deviceupdatecentercsp deviceux deviceuxres devinv devmgmt devmgr devobj
  devpropmgr devquery devquerybroker devrtl dfdts dfscli dfshim dfsshlex dfssvc dggpext dhcpcmonitor
  dhcpcore dhcpcsvc dhcpsapi dholographicdisplay dhtmled diagcpl diager diagnosticdataquery
  diagnosticinvoker diagnosticlogcsp diagnosticshub diagnosticsource diagnosticssettings
  diagnosticstap diagperf diagsvc diagsvcs diagtrack dialclient dialserver diasymreader
  dictationmanager diffgram difxapi dimsjob dimsroam dinput directcomposition directmanipulation
  directml directorirectory directoryservices directshow directsound disabe disallowsallowed discan
  disconneonnected diskdiagnostic diskdiagnosticresolver diskdrive diskpartition diskquota dism
  dismapi dismcore dismcoreps dismprov dispatchproxy dispbroker dispex dispid
  displaycolorcalibration displaycolormanagement displaymanager displaynplayname displayswitch
  distributedcom divehi dlgt dllhost dlmanifests dlna dlnashext dmachannel dmalertlistener
  dmapisetextimpldesktop dmappsres dmband dmcfgutils dmcmnutils dmcommandlineutils dmcompos dmcsps
  dmdlgs dmdskmgr dmdskres dmenrollengine dmenterprisediagnostics dmime dmintf dmiprovider dmiso
  dmloader dmocx dmod dmoleaututils dmprocessxmlfiltered dmpushproxy dmpushroutercore dmrcdecoder
  dmrserver dmscript dmstyle dmsynth dmusic dmutil dmvdsitf dmwappushsvc dmwmibridgeprov dmwmicsp
  dmxmlhelputils dnsapi dnsclient dnsclientcim dnsclientpsprovider dnscmmc dnsext dnshc dnslookup
  dnsrslvr dnsserver dockinterface docprop documentable doesnotexist dolbydecmft domgmt dosettings
  dosvc dotnetruntime dotnetruntimerundown downloader downloadmanager dpapi dpapiprovider dpapisrv
  dplay dplaysvr dplayx dpmodemx dpnaddr dpnathlp dpnet dpnhpast dpnhupnp dpnlobby dpnsvr dpvoice
  dpvsetup dpwsockx dragdropexperiencecommon dramp driveinfo drivepreparationtool driverframeworks
  driverproxy driverstore drmclien drprov drtprov drttransport drvsetup drvstore dsauth dsccore
  dsccoreconfprov dsccorer dscfiledownloadmanager dsclient dscproxy dscpspluginwkr dsctimer dsdmo
  dsig dskquota dskquoui dsml dsound dsparse dsprop dsprov dsquery dsreg dsregtask dssec dssenh
  dssvc dsuiext dswave dtc dthumbnailprovider dtsh dtuhandlerps ducsps duser dusmapi dusmsvc
  dvaspect dwmapi dwmcore dwmghost dwminit dwmredir dwmscene dwrite dx8vb dxcore dxdiag dxdiagn dxgi
  dxgkrnl dxgwdi dxilconv dxmasf dxof dxpps dxptasksync dxptasksyncprovider dxtmsft dxtrans dxva
  dynamoapi dynlink eamprogresshandler eaphost eapmethods eapp eappcfg eappcfgui eappgnui eapphost
  eappprxy eapprovp eapputil eaprequesthandler eapsimextdesktop eapsvc eapteapauth eapteapconfig
  eapteapext earlydownloader easconsent easeofaccess easinvoker easpolicymanagerbrokerps easwrt
  edential edgeangle edgecontent edgehtml edgeiso edgemanager editbuffertesthook
  editionupgradehelper editionupgrademanagerobj edpauditapi edpcsp edptask edputil eeprov eeutil
  efiltercount efilterstyle efiltertype eflowcount eflowdesc eflowspec efsadu efscore efsext
  efslsaext efssvc efsutil efswrt ehstorapi ehstorpwddrv ehstorpwdmgr ehstorshell ehstortcgdrv
  elscore elshyph elslad elstrans emailapis embeddedlockdownwmi embeddedmodesvc embeddedmodesvcapi
  emojids emptive emptypw encapi encryptablevolume endpointtriggerprovider energyefficiencywizard
  energyprov energytask engineshared engn enhancedstorage enrollmentapi enrollmentstatustracking
  enterpriseapncsp enterpriseappmgmtclient enterpriseappmgmtsvc enterpriseappvmgmtcsp enterprisecsps
  enterprisedata enterpriseetw enumerables eobjlength epolicyobj eprovspecbuf epsfilterspec
  epsflowspec eqossnap eralpath eres errord errordetails errordetailscore errorhandling
  errorreportingconsole escapable esdmodeobj esdsip esent esentprf eservicetype esevss eshaperateobj
  eshims esscli ethernetmediamanager etw etwese etweseproviderresources etwrundown euiccscsp
  eunknownpsobj eventaggregation eventbasedasync eventcls eventcollector eventing eventlistener
  eventlogmessages eventlogservice eventsystem eventtracing eventtracingmanagement excludemdemodule
  excpetion execmodelclient execmodelproxy executesql executioncontext expando explorerframe
  expressiveinput expsrv exsmime externalhelp extrac extrasxmlparser faceanalysis
  facebootstrapadapter facecredentialprovider facedetectorresources facedriver faceprocessor
  faceprocessorcore facetrackerinternal failoverclustering failqueryssp failsspinit familysafetyext
  fastprox faultactor faultrep faxprinterinstaller fcon fdbth fdbthproxy fddevquery fdeploy fdphost
  fdpnp fdprint fdproxy fdrespub fdssdp fdwcn fdwnet fdwsd featureconfiguration feclient ffbroker
  ffftt fffzzz ffuprovider ffzzz fhcat fhcfg fhcleanup fhcpl fhengine fhevents fhlisten
  fhsettingsprovider fhshl fhsrchapi fhsrchph fhsvc fhsvcctl fhtask fhuxadapter fhuxapi fhuxcommon
  fhuxgraphics fhuxpresentation fidocredprov filedownloadmanager fileexplorer filehistory
  fileinfominifilter filemappingsize filemgmt filepickerexperiencemem filerepository
  filerevocationmanager filesyst filesystlesystem filesystlesystemitemtype fileversioninfo
  filevirtualization filterds filtermanager findnetprinters fingerprintcredential firewallapi
  firewallcontrolpanel firewallmanager firstlogonanim firstpage firstux flashutil flightsettings
  fltlib fltmgr fltmgrtrace fluencyds flyout fmapi fmifs fms fmso fmtonly fntcache folderprovider
  fontext fontglyphanimator fontgroupsoverride fontprovider fontsub forcesync formatetc
  forwardhelpcategory forwardhelptargetname fphc fqbn fragmentsize framedyn framedynos frameserver
  frameserverclient friendlyname frprov fsmo fsnvsdevicesource fsutil fsutilext fthsvc ftpstatuscode
  functiondiscovery functiondiscoveryhost fundisc fusionv fveapi fveapibase fvecerts fvecpl
  fveskybackup fveui fvewiz fwbase fwcfg fwgp fwmdmcsp fwpolicyiomgr fwpuclnt fwremotesvr fxsapi
  fxscom fxscomex fxscompose fxscomposeres fxsdrv fxsevent fxsext fxsmon fxsocm fxsres fxsresm
  fxsroute fxsst fxst fxstiff fxsui fxsutility fxswzrd fxsxp fzzz gac gamebar gamebarpresencewriter
  gamechatoverlayext gamechattranscription gameinput gamemode gamepanelexternalhook gamestreamingext
  gameux gamingtcui gcdef gchandle gcverify gdiplus generaltel genericprovider genericroaming genral
  genuinecenter genuineintel geocoder getspifail gettable getuname getversioninfo gjikipoyxzy glmf
  globalization globber globinputhost glu gmsaclient gnsdk governsid gpapi gpclnt gpcse
  gpcsewrappercsp gpedit gpiobuttons gpkcsp gpprefcl gpprnext gpscript gpstore gpsvc gptext
  graphicscapture graphicsperfsvc grouppolicy gurmukhi h263 h264 halextintclpiodma halg hant hapds
  hardwareid hascsp hashset hashtagds hbaapi hcproviders hdaudio hdcphandler healthcenter
  healthcentercpl heatcore helloface helloforbusiness helperclassdiscovery helppaneproxy hemes
  hexidecimal hexs hgcpl hgprint hhctrl hhsetup hidcfu hidclass hidovergatt hidparse hidscanner
  hidserv hidtelephony hijri hinf hlsl hmkd hmod hnetcfg hnetcfgclient hnetmon holo
  hologramcompositor hologramworld holographicextensions holographicruntimes hololens
  holoshellruntime holoshextensions holosi homegroup hostps hotspotauth hotspotauthentication
  hrtfapo httpevent httplistener httpprxc httpprxm httpprxp httpsdatasource httpservice
  httpstatuscode httputility htui humaninterfacedevice hvhostsvc hvloader hvsigpext
  hvsimachinepolicies hvsimanagementapi hvsisettingsprovider hvsocket hwnd hwnds hwvid
  hwvidmigplugin ialized ialpss iasacct iasads iasdatastore iashlpr iasmigplugin iasnap iaspolcy
  iasrad iasrecst iassam iassdo iassvcs ibres ibsprovider icacls ical iccvid icfupgd icinfo icmui
  iconcodecservice icsigd icsvc icsvcext icuin icuuc idctrls idd iddcx idecontroller idenity
  identitystore idletriggerprovider idlisten idndl idstore idtsec ieadvpack ieapfltr iedkcs ieframe
  iemigplugin iepeers ieport ieproxy iernonce iertutil iesetup iesysprep ieui ifmon ifsutil ifsutilx
  igddiag ihds ihvrilproxy iismig ikeext ildasm ilgeneration imaadp imagehlp imageres imagesp
  imagingprovider imapi imeapis imebrokerps imecfm imecfmps imedicapiccps imefiles imejp imekr imelm
  imepadsm imesearchdll imesearchps imesystraymenu imetc imetip imgsvc imgutil imjkapi imjpapi
  imjpcac imjpcd imjpclst imjpcmld imjpcus imjpdapi imjpdctp imjpkdic imjplmp imjpmig imjppred
  imjpranker imjpskey imjpskf imjptip imjputyc imkrapi imkrcac imkrhjd imkrmig imkrotip imkrskf
  imkrtip imkrudt immersiveshell implat implatsetup impli imtccac imtccfg imtccore imtcdic imtcskf
  imtctip imtctrln inari includesubdomains incorrently indexeddblegacy indirectdisplays inetcomm
  inetcpl inetmib inetpp inetppui inetres infloop infosoft infotrue infrastructureps inifile
  initmachineconfig initpki inkcontrols inking inkingtypingprivacy inkobj inkobjcore inlining inproc
  inproclogger inputcloudstore inputcontroller inputhost inputinjectionbroker inputlocalemanager
  inputmethod inputpanel inputpersonalization inputservice inputswitch inseng installationspaketet
  installservice installservicetasks installshield instancestanceid inte internetmail
  internetmailcsp interoperable interopservices intid intlprovider intrinsics invagent iodenied
  ioheat iologmsg iotrace iphlpapi iphlpsvc ipmiprovider ipmiprr ipmiprv ipnat ipnathlp
  ipnathlpclient iprtprio iprtrmgr ipsecsnp ipsecsvc ipsmsnap ipxlatcfg ir32 ir41 ir50 iri irprops
  is2022 isapi iscsicpl iscsidsc iscsied iscsiexe iscsilog iscsium iscsiwmi iscsiwmiv isnot
  isolatedstorage isolatedusermode itircl itss iuilp ium iumbase iumcrypt iumdll iumsdk ixml iyuv
  japanesephoneme jitservice jitted joinproviderol joinprovideronline joinutil joyn jpapi jplmp
  jpmapcontrol jpndecoder jpninputrouter jpnkorroaming jpnranker jpnserviceds jppred jpsetting jptip
  jscript jsdumpheap jsonpointer jsproxy kbda kbdadlm kbdal kbdarme kbdarmph kbdarmty kbdarmw kbdax
  kbdaze kbdazel kbdazst kbdbash kbdbe kbdbene kbdbgph kbdbhc kbdblr kbdbr kbdbu kbdbug kbdbulg
  kbdca kbdcan kbdcher kbdcherp kbdcr kbdcz kbdda kbddiv kbddv kbddzo kbdes kbdest kbdfa kbdfar
  kbdfc kbdfi kbdfo kbdfr kbdfthrk kbdgae kbdgeo kbdgeoer kbdgeome kbdgeooa kbdgeoqw kbdgkl kbdgn
  kbdgr kbdgrlnd kbdgthc kbdhau kbdhaw kbdhe kbdheb kbdhebl kbdhela kbdhept kbdhu kbdibm kbdibo
  kbdic kbdinasa kbdinbe kbdinben kbdindev kbdinen kbdinguj kbdinhin kbdinkan kbdinmal kbdinmar
  kbdinori kbdinpun kbdintam kbdintel kbdinuk kbdir kbdit kbdiulat kbdjav kbdjpn kbdkaz kbdkhmr
  kbdkni kbdkor kbdkurd kbdkyr kbdla kbdlao kbdlisub kbdlisus kbdlk kbdlt kbdlv kbdlvst kbdmac
  kbdmacst kbdmaori kbdmlt kbdmon kbdmonmo kbdmonst kbdmyan kbdne kbdnec kbdnecat kbdnecnt kbdnepr
  kbdnko kbdno kbdnso kbdntl kbdogham kbdolch kbdoldit kbdosa kbdosm kbdpash kbdphags kbdpl kbdpo
  kbdro kbdropr kbdrost kbdru kbdrum kbdsf kbdsg kbdsl kbdsmsfi kbdsmsno kbdsn kbdsora kbdsorex
  kbdsors kbdsorst kbdsp kbdsw kbdsyr kbdtaile kbdtajik kbdtam kbdtat kbdth kbdtifi kbdtiprc
  kbdtiprd kbdtt kbdtuf kbdtuq kbdturme kbdtzm kbdughr kbduk kbdukx kbdur kbdurdu kbdus kbdusa
  kbdusl kbdusr kbdusx kbduzb kbdvntc kbdwol kbdyak kbdyba kbdycc kbdycl kdcom kdcpw kdhvcom kdnet
  kds kdscli kdssvc kdstub kdusb keepaliveprovider kerbclientshared kerberosnegotiategotiate
  kernelbase kernelstreaming kernelsupport kerneltracecontrol keyboardfilter keycredmgr keyiso
  keymgr keyx kinyarwanda kjnmom kmcl knobscore knobscsp knownfolders krapi krnl krnlprov krtip
  ksecdd ksp ksproxy ksuser ktmw langcleanupsysprepaction langpa languageoverlayserver
  languageoverlayutil languagepackdiskcleanup languagepacksetup lao laprxy latn lcid ldarg ldelema
  lder ldtoken ldvirtftn legacynetux legacysystemsettings lfsvc libodbc libraryloader libsystem
  libwine licensemanager licensemanagerapi licensemanagersvc licenseserver licensing licensingcsp
  licensingdiagspp licensingsqm licensingwinrt licmgr limitsmanagement linq listsvc literalperalpath
  livedump liveid lk411 lltdapi lltdres lltdsvc lmhsvc loadlibrary loadordergroup loadperf
  localaccounts localdb localizable localsec localsessionmanager localspl localsyncprovider
  localsystem localui localuserimageprovider locationapi locationframework locationframeworkps
  locationserviceprovider locationwinpalmisc lockappbroker lockcontroller lockhostingframework
  lockscreen lockscreencontent lockscreencontenthost lockscreendata lodctr loggingchannel loghours
  logicaldisk logoncli logoncontroller logonsession logprovider lookupservicetrigger lpasvc lpio
  lpksetup lpksetupproxyserv lsalookup lsapolicy lsasrv lscs lscshostpolicy lsmproxy lstelemetry
  luainstall luiapi lule lunisolar luxembourgish lz32 machinelearning magnification mailsettings
  maintenanceui majorversion mamltexttextitem manageci managedeventlogging managementagent
  managephone mapconfiguration mapcontrolcore mapcontrols mapcontrolstringsres mapgeocoder mapistub
  maprouter mapsbtsvc mapsbtsvcproxy mapscsp mapsmigplugin mapsstore mapstoasttask mapsupdatetask
  mapudungun markdownrender marshaler masterdsa mathinput mathrecognizer mausbhost maxnum mbae
  mbaeapi mbaeapipublic mbaexmlparser mbmediamanager mbsmsapi mbussdapi mccs mccsengineshared
  mccspal mciavi mcicda mciqtz mciseq mciwave mcrecvsrc mcupdate mdmappprov mdmcommon mdmdiagnostics
  mdminst mdmlocalmanagement mdmmigrator mdmpostprocessevaluator mdmregistration mdmsettingsprov
  mechlist mediacontrol mediaengine mediafoundation mediaplayer mediaredirection membershps
  memberwise memoryanalyzer memorydiagnostic memorydiagnostics memorymappedfiles merp
  messagingcoreservice messagingservice metaconfig metadirectory metastore mf3216 mfaacenc
  mfasfsrcsnk mfaudiocnv mfcaptureengine mfcdll mfcore mfcsubs mfds mfdvdec mferror mfh mfksproxy
  mfmediaengine mfmjpegdec mfmkvsrcsnk mfmp mfmpeg mfnetcore mfnetsrc mfperfhelper mfplat mfplay
  mfps mfreadwrite mfsensorgroup mfsrcsnk mfsvr mftranscode mfvdsp mfvfw mfwmaaec mgmtapi
  mgmtrefreshcredprov mgtdyn mibincodec microsoftaccountcloudap midimap migcore migisol migplugin
  migres migstore miguiresource migwiz migxml mimefilt mimofcodec minallocsize minifilter minstore
  minstoreevents miracast miracastbannerexperience miracastinputmgr miracastreceiver
  miracastreceiverext miradisp mirrordrvcompat mispace mitigationclient mitigationconfiguration
  miutils mixedreality mixedrealitycapture mixedrealityruntime mlang mmcbase mmcndmgr mmcshext mmcss
  mmdevapi mmecore mmfutil mmgaclient mmgaproxystub mmres mobilenetworking mobilitycenter mobsync
  modemcsa modemmigplugin modemui modernappagent modernappcore modernappdata moderndeployment
  modernexecserver modernsync modifydn moduleremove moduletype mofcomp mofd mofinstall moime monad
  mong monitorsyncprovider moricons moshost moshostclient moshostcore mosstorage mountmgr mpeval
  mprapi mprddm mprdim mprext mprmsg mpssvc mptf mpunits mqmigplugin mrc mres mrmcorer mrmdeploy
  mrmindexer msaatext msac msacm msado msadp msafd msaj msajapi msalacdecoder msalacencoder msam
  msamrnb msamrnbdecoder msamrnbencoder msamrnbsink msamrnbsource msapofxproxy msasn msauddecmft
  msaudite msauserext msbin mscand mscandui mscat msclmd mscms mscoree mscorees mscorier mscories
  mscorlib mscorwks mscpx mscpxl msctf msctfmig msctfmonitor msctfp msctfui msctfuimanager msdadiag
  msdaps msdart msdasql msdbg msde msdelta msdmo msdn msdrm msds msdtc msdtckrm msdtclog msdtcprx
  msdtcspoffln msdtcstp msdtctm msdtcuiu msdtcwmi msexch msexcl msfeeds msfeedsbs msflacdecoder
  msflacencoder msftedit msftoemdlligneous msgbox msgsm msha msheif mshsnapin mshsnapins mshta
  mshtml mshtmldac mshtmled mshtmler msicofire msidb msidcrl msident msidle msidntld msieftp msiexec
  msihnd msiltcfg msimg msimsg msimtf msiprov msiprovider msiserver msisip msiso msisys msiwer msjet
  msjetoledb msjint msjter msjtes mskeyprotcli mskeyprotect msls msltus msmpeg msmq msnet msobjs
  msoert msoobe msoobedui msoobefirstlogonanim msoobeplugins msoobewirelessplugin msopusdecoder
  msorc msorcl mspatcha mspatchc mspbde msphotography msports msprivs msrahc msrating msraw
  msrawimage msrd msrdc msrdpwebaccess msrepl msrle msscntrs msscript mssearch mssecuser mssign
  mssip mssitlb msspellcheckingfacility mssph mssprxy mssqlserver mssqlsvc mssrch msstyles mssvp
  mstask mstext mstextprediction mstscax mstts msttsengine msttsloc msutb msv msvbvm msvcirt msvcm
  msvcp msvcrtd msvfw msvidc msvidctl msvideodsp msvp msvproc msvpxenc mswb mswdat mswebp mswmdm
  mswsock mswstr msxbde msxml msxpsps msyuv mtcmodel mtfappserviceds mtfdecoder mtffuzzyds mtfserver
  mtfspellcheckds mtom mtpbt mtpclassdriver mtpenum mtpip mtpus mtxclu mtxdm mtxex mtxlegih mtxoci
  muifontsetup muilanguagecleanup multipar multipleactiveresultsets multisubnetfailover
  multitiermemory mupmigplugin musdialoghandlers musupdatehandlers muxwaiters mxdwdrv mxeagent
  mycomput mydocs myinv myinvocation mytable nacp namde namedpipe namen nameresolution napcrypt
  napinsp naturalauth naturalauthclient navshutdown nbstat ncaapi ncasvc ncbservice ncdautosetup
  ncdprop ncobjapi ncprov ncrypt ncryptprov ncryptsslp ncuprov nddeapi ndfapi ndfetw ndfhcdiscovery
  ndishc ndisimplatcim ndisuio ndiswanpacketcapture ndproxystub nduprov nearshareexperience negoexts
  negotiategotiatekerberos netadaptercim netapi netcenter netcfgx netcorehc netdacim netdiagfx
  netdriverinstall neteventpacketcapture netframingbase netfxperf netiohlp netiomig netjoin netman
  netnccim netpath netpeerdistcim netplwiz netprofm netprofmsvc netprovfw netprovision
  netprovisionsp netsecurity netsetupapi netsetupengine netsetupshim netsetupsvc netsh netshell
  netstandard netsvcs netswitchteamcim nettcp nettcpip nettrace nettraceex netttcim netutils
  networkadapter networkbridge networkclient networkcollectionagent networkconnection
  networkdesktopsettings networkexplorer networkgcw networkhelper networkicon networkinformation
  networkitemfactory networkloginprofile networkmobilesettings networkoperators networkprofile
  networkprotocol networkprovider networkprovisioning networkproxycsp networkqospolicycsp
  networksecurity networkstatus networkuxbroker networkuxcontroller netwtw nfccx
  nfcprovisioningplugin nfcradiomedia ngc ngccredprov ngcctnr ngcctnrgidshandler ngcctnrsvc
  ngcisoctnr ngckeyenum ngcksp ngclocal ngclocalaccountmigplugin ngcpopkeysrv ngcprocsp ngcrecovery
  ngcsvc ngctasks ngen nida nillable ninput niversaletc nlaapi nlahc nlasvc nlhtml nlmcim nlmgp
  nlmproxy nlmsprep nlsbres nlsbuild nmadirect nocomprepression nondomain nongeneric nonsafe
  normaliz normidna normnfc normnfd normnfkc normnfkd notcbpriv notcontains notificationcontroller
  notificationcontrollerps notimpl notmatch notused npmproxy npmshtml npptools npsm
  npsmdesktopprovider nrpsrv nshhttp nshipsec nshwfp nsiproxy nsisvc nt64 ntasn ntdomain ntdsapi
  ntdscript nteventlogfile ntevt ntext ntfslog ntlanman ntlanui ntlmshared ntlogevent ntmarta
  ntoskrnl ntprint ntshrui ntvdm nuivoicewbsadapters nullv nume numerics nvmedisk objectmodel
  objectpool objee objsel occache occitan ocks ocsetapi ocx odbcbcp odbcconf odbccp odbccr odbccu
  odbcint odbcji odbcjt odbctrac oddbse odexl odfox odia odpdx odtext oedcompiler
  oemdefaultassociations oemlicense offfilt officecsp offlinefiles offlinelsa offlinesam
  offlinesetupprovider offreg ogham oleacc oleacchooks oleaccrc oleaut olecli oledb oledlg oleprn
  olepro olesvr olethk oleview omadmagent omadmapi omid onboarddevice ondemandbrokerclient
  ondemandconnroutehelper onebackup onebackuphandler onecore onecorecommonproxystub onedrivebackup
  onesettingsclient onexui onlineid onlinesetup onnxruntime oobe oobecoreadapters oobeldr
  opcservices openwith operatingsystem opos oposdrv optionalfeatures orderable ortc ortcengine
  osbaseln osk osksupport osprovider osrecoveryconfiguration ossock osuninst
  otpcredentialproviderevt overlayfilter oyayubi p521 packagestateroaming packetcapture padrs
  pagefilesetting pagefileusage panmap panose parameterless paramters parentalcontrols parsetable
  parsible partitioner partutil pautoenr payloadhealth payloadrestrictions pbes pbkmigr pcacli pcadm
  pcaevts pcasvc pcaui pccsp pcdisplay pclmrenderfilter pclxl pcpksp pcrpf pcshell
  pcshellcommonproxystub pcsv pcsvdevice pcwum pcwutl pdfreader pdfrenderfilter pdhui pdm pdmproxy
  peerdist peerdistad peerdistcacheprovider peerdistcleaner peerdisthttptrans peerdistsh peerdistsvc
  peerdistwsddiscoprov peopleapis peopleband perceptiondevice perceptionsimulation perfcore perfdisk
  perfinstrumentation perfnet performancecounter perfos perfproc perfrawdata perftrack perfts
  permissivelearningmode persistable persistency persistentmemory persistsecurityinfo
  personalizationcsp petype pgen phonecallhistoryapis phonenumberformatting phoneom
  phoneplatformabstraction phoneproviders phoneservice phoneserviceres phoneutil phoneutilres
  photoacq photometadatahandler photowiz physicaldrive physicalmemoryarray pickerplatform
  picturepassword pidgen pidgenx pifmgr pimindexmaintenance pinenrollmenthelper pingstatus pinnable
  pinvoke pipelineestopped pjlmon pkeyhelper pktmon pl080 placehol plap platformextension
  platformtelemetryclient playapi playlistfolder playready playsndsrv playtodevice playtomanager
  playtomenu playtoreceiver playtostatusprovider ploptin pmcsnap pmemdisk pnetsh pngfilt pnidui
  pnpclean pnpdevices pnpibs pnpmig pnppolicy pnpts pnpui pnpx pnpxassoc pnpxassocprx pnrp pnrpauto
  pnrpnsp pnrpsvc pointofservice polic policman policymanager policymanagerprecheck polstore
  polymorphism poolable portabledeviceapi portabledeviceconnectapi portabledevicestatus
  portabledevicetypes portabledevicewiacompat portconnector portresource poscx posetup
  positionmessage posmsg posyncservices powerandsleep powercfg powercpl powershe powershellv
  powertrigger powrprof ppcsnap prauthproviders predictionunit preflist prelogin prepairing prepexec
  presentationfontcache presentationhostproxy preshutdown prflbmsg printbrm printbrmps printconfig
  printerconfiguration printercustomactions printerprotocolprovider printexperience
  printfilterpipelineprxy printisolationproxy printmanagementprovider printplatformconfig
  printprocessor printrenderapihost printservice printui printworkflowproxy printworkflowservice
  printwsdahost privateprofile prncache prnfldr prnge prnms prnntfy prntvpt processenvironment
  processexitmonitor processfor processmitigations processon processstatemanager processthreads
  processtopology processxxx productenumerator profapi profext profilenotify profprov profsvc
  profsvcext progman programmability progressinformatormation promptreresponse propertydescriptor
  proppatch propsys protecteddata protocolhandler protocolhandlers protocolproviders provcmdlets
  provcommon provcore provdatastore provdiagnostics provengine provhandlers provisioningcommandscsp
  provisioningcsp provisioninghandlers provmigrate provops provpackageapi provpackageapidll
  provplatformdesktop provplugineng provprovider provsvc provsysprep provthrd proximitycommon
  proximitycommonpal proximityrtapipal proximityservice proximityservicepal proxystub proxystubs
  prvdmofcomp ps1xml psapi psbase psboundparameters pscmdlet pscript psdata psdrive psdsc psedit
  psengine psevents pshed psisdecd psise psmethod psmserviceexthost psmsrv psname psparser pspath
  pspluginwkr psprovidprovider psscriptriptroot psstyle pstask pstorec pstypenatypename psvc pswhere
  ptfilter ptpprov publicapi publickekeytokenublickey puiapi puiobj pushenabledapplication
  pushnotifications pushtoinstall pwgr pwgrrenderfilter pwlauncher pwrshmsg pwrshplugin pwrshsip
  pwsso pxlat qasf qcap qcoriginal qcxoriginal qdvd qedit qedwipes qmgrprxy qoswmi qpack qualifed
  queryable quickactions quickactionsdatamodel quickfixengineering quiethours quorumlog quotasetting
  qura qwave racengn racpldlg racwmiprov radardt radarrs radcui radiomanager rangetype rasadhlp
  rasapi rasauto raschap raschapext rasctrs rascustom rasdiag rasdlg rasgcw rasman rasmans rasmbmgr
  rasmediamanager rasmigplugin rasmm rasmontr rasplap rasppp rasserver rassstp rastapi rastls
  rastlsext rawui rcws rdbui rdcameradriver rdcameramediasource rdnattid rdpavenc rdpbase rdpcfgex
  rdpcore rdpcorets rdpencom rdpendp rdpidd rdplite rdpnano rdprelaytransport rdpsaps rdpserverbase
  rdpsharercom rdpsounddriver rdpsrapi rdpudd rdpviewerax rdsappxhelper rdsdwmdr rdsxvmaudio rdvgocl
  rdvgogl rdvgu rdvgumd rdvgwddmdx rdvvmtransport rdxservice rdxtaskfactory readerwriter readso
  readstream readyboost readyboostdriver reagenttask realtimecommunication recalcschema refsdedupsvc
  regapi regasm regctrl regdll regidle regiis reginfo regini regsvc regsvcs regsvr
  regularexpressions reguwpapi reinfo rels remainingarguments remoteapp remoteassistance
  remoteaudioendpoint remoteconnectionmanager remotedesktop remotedesktopservices
  remotefxvgpudisablement remotepg remoteposdrv remotewipecsp removedeviceelevated rention repdrvfs
  replacementmanifests reportingcsp requestaborted requies resample resampledmo resbparser
  resetcolor reseteng resetengine resetengonline resmon resourcedll resourcemapper
  resourcepolicyclient resourcepolicyserver resourcepublication resourcevaluemaprequired
  respondafter restartmanager resubmission resumeacmeactionz resutils resw retail retaildemo
  retailinfo rewriter rfxvmt riched rilproxy rintable rjvclassicapp rjvmdmconfig rjvplatform
  rmclient rmsroamingsecurity roamingsecurity robocopy rometadata rotmgr roundrip roundtrips rowset
  rpcepmap rpchttp rpcnsh rpcrt rpcrtremote rpcss rras rsabase rsacng rsaenh rsapkcs rshx rstrt
  rstrtmgr rtapi rtffilt rtlsupport rtmcodecs rtmediaframe rtmmvrortc rtmpal rtmpltfm rtutils
  rtworkq rtworkqueue rulebasedds rundll rundowninstrumentation runtimedeviceinstall
  runtimeinformation safeboot samcli saml samlib samsrv satapi sbeio sberes sbservicetrigger sbyte
  scansetting scardbi scarddlg scardsvr scavengeui sccbase scdeviceenum scecli scesrv schedcli
  schedprov schedsvc scheduledjob schemacollectionname schemaname schtasks scksp scmbridge scmbus
  scmdmigplugin scopeless scpnp scriptblock scriptedsandboxplugin scripto scrobj scrollbar scrptadm
  scrrun scsicontroller scsiport sdbinst sdcpl sdds sdecd sdengin sdfhost sdflauncher sdhcinst
  sdiageng sdiagprv sdiagschd sdohlp sdrsvc sdshext searchfolder sechost secloadfail seclogon
  secproc securable secureassessment secureassessmenthandlers securestring securetimeaggregator
  secureusbvideo securit securitycenterbroker securitycenterbrokerps securityhealthagent
  securityhealthproxystub securityhealthsso segdpl seglim semanagementprovider semgrps semgrsvc
  sendable sensapi senseir sensorperformanceevents sensorsalsdriver sensorsapi sensorsclassextension
  sensorscpl sensorscx sensorservice sensorshid sensorshidclassdriver sensorsnativeapi
  sensorsservicedriver sensrsvc seqmismatch serialcommunication serialui servdeps serverless
  serverproviders serversentevents serverusbdevices servicecontroller servicediscovery serviceds
  servicehostbuilder servicemodel servicemodelreg servicemodelregmigplugin servicepoint
  serviceprocess serviceprovider servicereportingapi serviceres servicinguapi serwvdrv sessenv
  sessionservices setbcdlocale setbefore setcount setnetworklocation setnetworklocationflyout
  setproxycredential settingmonitor settingsenvironment settingsextensibility settingshandlers
  settingsync settingsynccore setupact setupapi setupcl setupcleanuptask setupcln setupdir setuperr
  setupetw setupplatform setupplatformprovider setupqueue setupugc sexagenary sgrm sgrmenclave
  shacct shacctprofile sharedaccess sharedexperiences sharedpc sharedpccsp sharedperformance
  sharedrealitysvc sharedutilities shareexperience sharehost sharemedia sharemediacpl shcore shdoclc
  shdocvw shellcommon shellexperiences shellstyle shfolder shgina shimeng shimengine shimgvw shlwapi
  shmig showwin shpafact shsetup shsvcs shunimpl shutdownext shutdownux shwebsvc signdrv simauth
  simcfg siocgsizifconf siuf sixdofcontrollermanager skci skolt slbcsp slcext sleepstudy slwga
  smalldatetime smallmoney smartcardsimulator smartscreen smartscreenps smbdirect smbhelperclass
  smbsyncprovider smbwitnessclient smbwmiprovider smbwmiv smccx smiengine smiprovider smphost smsapi
  smsrouter smsroutersvc smss smtpcons smtpsvc snapin snapins sndvolsso snmpapi socialapis softkbd
  softpub softwareelement softwarefeature sortdefault sounddevice spacebridge spacecontrol
  spacemanager spatializer spatializerapo spatialstore spbcd specfc spectrumsyncclient speech
  speechbrokeredapi speechpal speechprivacy speechservicewinrtapi speechux speechuxcpl speechuxps
  speechuxres spfileq spinf splitted spmpm spnet spoolsv spopk sppc sppcext sppcomapi sppcommdlg
  sppinst sppmig sppnp sppobjs spprgrss sppwinob sppwmi spsreng spsrx sptip spwinsat spwizeng
  spwizimg spwizres spwmp sqlclient sqlcr sqlgettypeinfo sqlmsf sqlnotify sqlror sqlsrv sqludt
  sqlunirl sqlwid sqlwoa sqm sqmapi srchadmin srclient srcore srcsnk srevents srhelper srloc
  srmclient srmlib srmscan srmshell srmstormod srmtrace srpapi srpuxnativesnapin srrstr srum srumapi
  srumon srumsvc srumtelemetry srvacqfail srvcli srvquerycred srwmi ssapi sscore sscoreext ssdm
  ssdpapi ssdpsrv sspicli sspisrv ssrp ssshim sstp sstpsvc sszzz stackseg standardcollector startdoc
  startlayoutpopulation startnameres startservicetrigger starttiledata startupcommand startupoptions
  startuprepair statdata staterepository staterepositorybroker staterepositoryclient
  staterepositorycore staterepositoryps staterepositoryupgrade stclient stdcall stdole stdprov
  stelem steppable stgmedium stobject storagecontexthandler storagemanagement storagesense
  storagesettings storagespaces storageusage storagevolume storagewmi stordiag storemgr storewuauth
  storfwupdate storport storsvc streamci streamingux stringansi stringfeedbackengine stringi
  stringloader stringsystem strmdll structuredquery stsurl subref substed suport supperted supref
  svchost svcutil svrapi svsvc switcherdatamodel switchparamter swprv sxproxy sxps sxshared
  sxsmigplugin sxssrv sxsstore syllabics synccenter synccommon syncconditions synccontroller
  syncengine synchostps syncinfrastructure syncinfrastructureps syncproxy syncres syncsettings
  sysclass sysfxui sysmain sysntfy sysprep sysprepprovider syssetup systemaccount
  systemconfiguration systemcpl systemdriver systemenclosure systemerrorreporting systemevents
  systemeventsbroker systemeventsbrokerclient systemeventsbrokerserver systemmanagement
  systemmanufacturers systemresetplatform systemresetsso systemrestore systemsettings
  systemsettingshandlers systemslot systemsupportinfo systemtime systle systray tabbtn tabbtnex
  tabexpan tablecollations tabletextservicemig tabletpc tablock tabstops tabsvc tamazight tapedrive
  tapi tapilua tapimigplugin tapiperf tapisrv tapisysprep tapiui targetedcontent taskapis taskbarcpl
  taskcomp taskflowdataengine taskkill taskschd taskschdps taskscheduler tbauth tcbloader tcbs
  tccore tcpipcfg tcpmib tctip tdll tdlmigration telephonyinteractiveuser tellib tempdb
  temperatureprobe tenantrestrictions terminalservices termmgr termsrv termsv testingframework
  tetheringclient tetheringconfigsp tetheringieprovider tetheringmgr tetheringservice
  tetheringstation textinputframework textinputmethodformatter textpredictionengine
  textservicesframework textshaping textwritertracelistener themecpl themeservice themeui thiscall
  thk thrds threadpoolwinrt thumbcache thunking tieringengineproxy tifinagh tiledatarepository
  tilestoremigrationplugin timebroker timebrokerclient timebrokerserver timedatemuicallback timesep
  timesuff timesynctask tinput tlscsp tlsrepplugin tokenbinding tokenbroker tokenbrokermodal
  tokenbrokerui topl toutput tpmcertresources tpmcompc tpmcoreprovisioning tpmtasks tpmvsc tquery
  tracereporting tracesource trancount transliterationranker transmog transmogprovider transportdsa
  triggeremulatorprovider triggerprovider trkwks trustedsignalcredprov trustservercertificate tsbyuv
  tscfgwmi tserrredir tsgqec tsmf tsmigplugin tsource tspkg tsprint tspubwmi tssessionux tssrvlic
  tssysprep tsworkspace ttdloader ttdplm ttdrecord ttdrecordcpu ttlsauth ttlscfg ttlsext ttyacm
  ttyacmv ttyama ttyamav ttyc ttydev ttyres ttysv ttyui ttyusb ttyusbv tunneldriver tvratings twext
  twinapi twinui txflog txfw tymed typeconverter typeextensions tzautoupdate tzm tzres tzsync
  tzsyncres tzutil uacscan ubpm ucmcx ucmhc ucmucsicx ucrtbase udhisapi udwm ueficsp uevgwixjzm
  uexfat ufat ufxsynopsys uia uiamanager uianimation uiautomationcore uicciso uiccspb uicom
  uimanager uimanagerbrokerps uireng uiribbon uiribbonres umdf umdmxfrm umpdc umpnpmgr umpo umpoext
  umpowmi umrdp unattend unattendprovider unbcl unbindexplicit unbox unboxing uncloned undockeddeh
  unenrollhook unicodefffe unicodepwd unicows unidrv unidrvui unifiedstore unimdmat uniplat
  uniqueidentifier unires universaltelemetryclient unlodctr unmanagedmemorystream unmarshalled
  unpooled unpux unreconcilable unregistrations unscale unseekable untfs unvalidated updata
  updateagent updatecsp updatedeploymentprovider updateheartbeat updatepolicy updspapi upnphost
  upshared urlmon usbcapi usbccid usbcciddriver usbceip usbd usbdr usbperf usbpmapi usbportmig
  usbsettingshandlers usbtask usbui usbvideo usbxhci usbxhcicompanion usedspace useraccount
  useraccountcontrol useraccountshandlers useractivitybroker userconsentverifier usercpl
  userdataaccess userdataaccessres userdataaccountapis userdataapis userdatalanguageutil
  userdataservice userdatatimeutil userdatatypehelperutil userdatautils userdeviceassociation
  userdeviceregistration userexperience userinitext usermgr usermgrcli usermgrproxy
  usermodepowerservice useroobe userpnp userservice usersettingsbackup usoapi usocoreps usosvc
  ustprov utcmanaged utcutil utildll utilityvmsysprep uudf uvcmodel uwfcfgmgmt uwfcsp
  uwfservicingapi uxinit uxlib uxlibres uxps uxres uxtheme uyvy valuetuple vaultcds vaultcli
  vaultroaming vaultsvc vbajet vbsapi vbscript vbssysprep vcardparser vcomp vdec vdmdbg vdrvroot
  vdsbas vdsdyn vdsutil vdsvd vdswmi venc verifyhardwaresecurity verisign versionable vertdll
  vfuprov vfwwdm vhd vhdmp vhdprovider vhfum videohandlers vidreszr viewprov virtdisk
  virtualcameramanager virtualdisplaymanager virtualinput virtualmonitormanager
  virtualsmartcardreader visualbasic visualc vmbuspipe vmcomputeproxy vmdevicehost vmictimeprovider
  vmrdvcore vocab vocabroaminghandler voiceactivationmanager voiprt voltageprobe volumecontrol
  volumequotasetting volumesnapshot vpnclientpsprovider vpnike vpnikeapi vpnsohdesktop vscmgrps
  vscode vsm vssapi vsstrace vsswmi vtbl waas waasassessment waasmediccapsule waasmedicps
  waasmedicsvc wab wabsyncprovider waitfor waithandle walletproxy walletservice wavemsp wbemcntl
  wbemcomn wbemcons wbemcore wbemdisp wbemess wbemprox wbemsvc wbiosrvc wcimage wcmapi wcmcsp wcmsvc
  wcn wcnapi wcncsvc wcneapauthproxy wcneappeerproxy wcnnetsh wcnwiz wdac wdacwmiprov wdi wdigest
  wdmaudio wdscore wdsutil webapi webauth webcamexperience webcamui webcheck webclient webclnt
  webdav webdavclient webheadercollection webio webplatstorageserver webproxy webruntimemanager
  webservices websockets webstatus wecapi wecsvc wephostsvc werconcpl wercplsupport
  werdiagcontroller werenc weretw werkernel wersvc werui wevtapi wevtfwd wevtsvc wfapigp wfascim
  wfdprov wfdsconmgr wfdsconmgrsvc wfhc wfsr whealogr wheamemorypolicy whhelper wiaaut wiadefui
  wiadss wiafbdrv wiarpc wiascanprofiles wiaservc wiashext wiatrace wificloudstore wifidirect
  wifidisplay wifihotspotservice wifinetworkmanager wimgapi wiminterop wimprovider winapi winbio
  winbiodatamodel winbioext winbioplugins winbiosensoradapter winbiostorageadapter
  winbiovsmstorageadapter winbrand wincorlib wincredprovider wincredui windowmanagement
  windowmanagementapi windowsbackup windowsbase windowscodecs windowscodecsext windowscodecsraw
  windowscolorsystem windowserrorreporting windowsinternal windowslivelogin windowsphone
  windowspowershell windowssearch windowssearchengine windowstation windowstogo windowsudk
  windowsuiimmersive windowsupdateclient windowtabmanager winealsa wineboot winebrowser winebus
  winecfg wineconsole winedbg winedevice winefile winegstreamer winehid winemapi winemenubuilder
  winemine winemsibuilder winepath wineps winepulse wineserver winethc wineusb winevulkan winex
  winexinput winfax winhlp winhttp winhttpcom winhttphandler winhvemulation winhvplatform wininet
  wininetlui wininetplugin wininitext winipcfile winipcsecproc winipsec winjson winlgdep winlogonext
  winmde winmgmt winmgmtr winml winmm winmmbase winmsipc winmsoirmprotector winnat winnls winnlsres
  winnsi winopcirmprotector winreagent winrnr winrscmd winrsmgr winrssrv winrt winrttracing
  winsatapi winscard winsetup winsetupui winshfhc winsku winsockhc winsqlite winsrpc winsrv
  winsrvext winsta winsync winsyncmetastore winsyncproviders wintrust winusb winver wirednetworkcsp
  witnesswmiv wkscli wkspbroker wkspbrokerax wksprt wksprtps wlanapi wlancfg wlanconn wlandlg
  wlangpui wlanhc wlanhlp wlanmediamanager wlanmm wlanmsm wlanpref wlanradiomanager wlansec wlansvc
  wlansvcpal wlanui wlanutil wldap wldp wlgpa wlgpclnt wlidcli wlidcredprov wlidfdp wlidnsp wlidprov
  wlidres wlidsvc wmadmod wmadmoe wmalfxgfxdsp wmasf wmbclass wmcodecdspps wmdm wmdmlog wmdmps wmdrm
  wmdrmsdk wmerror wmiaccess wmiapres wmiaprpl wmic wmiclnt wmicmiplugin wmicookr wmidcom wmidcprv
  wmidx wmimigrationplugin wmipcima wmipdfs wmipdskq wmiperfclass wmiperfinst wmipicmp wmipiprt
  wmipjobj wmiprop wmiprov wmiprvsd wmipsess wmisetting wmisvc wmitimep wmitomi wmiutils wmnetmgr
  wmp wmpdmcui wmpdui wmpdxm wmpeffects wmphoto wmplayer wmploc wmpnss wmpnssui wmpps wmpshell
  wmsgapi wmspdmod wmspdmoe wmvcore wmvdecod wmvdspa wmvencod wmvsdecd wmvsencd wmvxencd wnaspi wnet
  wof woftasks wofutil wordbreakers wordpad workaccess workfolders workfolderscontrol
  workfoldersgpext workfoldersres workfoldersshell workfolderssvc workplacesettings workset wosc
  wpaxholder wpbcreds wpcap wpcapi wpcdesktopmonsvc wpcmigration wpcproxystubs wpcrefreshtask
  wpcwebfilter wpd wpdbusenum wpdclassinstaller wpdcomp wpdfs wpdmtp wpdmtpbt wpdmtpdr wpdmtpip
  wpdmtpus wpdshext wpdshserviceobj wpdsp wpnapps wpnclient wpncore wpninprc wpnprv wpnservice
  wpnsruprov wpnuserservice wpportinglibrary wpprecorderum wptaskscheduler writeonly ws2 wscapi
  wschild wscinterop wscisvif wsclient wscproxystub wscript wscsvc wsda wsdapi wsdchngr
  wsdprintproxy wsdscanproxy wsdscdrv wsearchmigplugin wsecedit wsepno wshbth wshcon wshelper wshext
  wshhyperv wship wshom wshqos wshrm wshtcpip wshunix wslapi wsmagent wsmanmigrationplugin wsmauto
  wsmplpxy wsmres wsmsvc wsmwmipl wsnmp wsock wsplib wsservice wstream wsupgrade wtsapi wuapi
  wuaueng wuauserv wuceffects wudf wudfcoinstaller wudfplatform wudfsmcclassext wudfusbcciddriver
  wudfx wudriver wups wusa wuuhext wuuhosdeployment wwaapi wwaext wwanapi wwancfg wwanclient
  wwanconn wwanhc wwanmm wwanprotdim wwanradiomanager wwansvc wwapi x400 x500 xacml xactengine xaml
  xamlcardrenderer xamlhost xamltilerender xapofx xaudio xblauthmanager xblauthmanagerproxy
  xblauthtokenbrokerext xblgamesave xblgamesaveext xblgamesaveproxy xboxgipradiomanager xboxgipsvc
  xboxgipsynthetic xboxlive xboxnetapisvc xcopy xdocument xdom xetter xinputuap xmldocument
  xmlfilter xmllite xmlprovi xmlserializer xname xolehlp xplat xpsdocumenttargetprint
  xpsgdiconverter xpsprint xpsrasterservice xpsservices xpssvcs xrml xtrnal xwizards xwreg xwtpdui
  xwtpw zipcontainer zipfldr zipfolder zombied ztdns ztrace ztracemaps zuluuniversa
words: >-
  agile apartment authored authoring baked boxing bracing branching cans captioning causality
  centuries circuiting clickable clipboard composited compositions compounded contentions
  continuations contracted culture cultured cultures decomposed deconstruction deploying designer
  designers dictation diffusion displayable distrust doom drag elaborated emancipated endorsing
  enlisting entwining equatable financial flatbed fund ghosted graphing gum handwriting hyphenation
  hypothesized individualization inflections inked installers interlocked interning issuance jagged
  localisation localization manipulations marshalled mediator midday misused moniker multitasking
  navigable origination parented participants particle pegged phonetic prepositions presorted
  processable provable provably radical ration rations receivable recyclable rejuvenation
  relaxations renegotiated rented renumbering resubmitting retrievable saturating scavenged
  scavenging season serialised serialising sheets signifying sliding solar speculatively splatted
  splatting stapled steals stringing subordination subsuming switcher syndication threw trademarks
  transcribing transcription transliterated trappable troubleshooter unobserved untranslatable
  vocabulary warehouse weakly weed widening wined zipped
