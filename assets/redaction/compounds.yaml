# Written by scripts/gather-vocabulary.mjs. See docs/redaction.md.
pairs: >-
  absolutejump accentgrace airflow alphaabsolute alphaalpha anchorflow answerchallenge answerfree
  armorearly arrowleft aspectpicture atomicbarrier atomicbridge atomicclock atomicdead atomiclong
  atomicopen atomicplane axisangle balancefair balancefirst balancefree balanceleft balloonfloor
  balloonhigh balloonlow bandquantum bandview bangbang bankfield barriersignal belleasy bellpitch
  bestrobust bestsecret bestshot bestway betabeta bigaperture bigclock bigdeal bigimpact bigmatrix
  bigold bigred bigsmall blankfield blankshadow blindfaith bluebold bluefield blueflame bluegreen
  bluelight bluemagenta bodyearly bodyfield bodystream boldred bookair borderbottom bottomcorner
  bottomdelta bottomleft bouncehigh brandmaster bridgeatomic bridgebridge bridgechain bridgeforward
  bridgemaster bridgeupper bridgewindow broadlight brokenatomic brokenbarrier brokennew brokennice
  brokenold brokenshadow brokenstream brokentrust cablenest cablepulse cakeflow capsulelast
  carrierclock carrierlost carrierpoint cellfactory cellguide chainbridge chainbroken chainchain
  chainfuture chainnew chainrobust chainstream chainstrong chaintrust chainwalk chainzero
  challengeanswer challengefield chargeicon chartview circuitnew classicgame cleancloud cleandead
  cleanfirst cleanfront cleanjumbo cleanold cleanring cleansalt cleantree cleanwalk clearatomic
  cleardead clearfield clearfirst clearflood clearfree clearfuture clearhard clearhigh clearhuge
  clearlast clearlow clearmagnetic clearmaster clearold clearopen clearpoison clearshadow
  clearsignal clearsoft cleartail clearzero clockdelta clockfree clockhigh clockjump clocklast
  clocklost clocklow clockopen clockpoint clockwatch cloudcloud cloudfinal cloudsigma coldfirst
  contourpoint coppercable coppergate countrycar couriernew cowfree curvepoint darkblue darkgreen
  darkmagenta darkred darksea dayfirst daylightdelta daysecond deadband deadfair deadgrave deadleaf
  deathrace deathsignal deepsky deltafactory deltaview deltaway depotearly dialstream dollarunder
  dooropen doubleatomic doublebank doublebig doublebounce doubleclock doublecontour doublecrawl
  doubledash doubledaylight doublefield doublefree doubleleft doublelittle doublelong doublering
  doubleshadow doubleupper doublevector doubleview doublewide dragonfly dualbank dualbridge
  dualnature dualsmall eagerfirst eagermiddle eagershort eagerzero easyway echoecho echostream
  echotail edgeangle eightway elevatorfront eliteflash energycarrier energylast envoychain epicgear
  ethercell expressbridge expresssolid extremeclock faceangle factoryskeleton fairblue fairtree
  farplane fastarmor fastclock fastflash fastforward fastlow fastnew fastopen fastouter fastring
  fastsoft fasttunnel fastzero fieldclear fieldcountry fielddouble fieldflat fieldfree fieldlast
  fieldlong fieldmarshal fieldnew fieldopen fieldring fieldshort fieldsuper fieldtiny fieldtree
  fifthfloor finalearly finalfree finalround finaltop finaltwo finegrain finepretty firesynapse
  firewire firstchain firstchance firstclear firstday firstdelta firstdouble firstegg firsteight
  firstfield firstfire firstfour firstfree firstlast firstleaf firstmaster firstplain firstradio
  firstservant firstsound firststream firststrong firstten firstthree firsttier firsttree firsttwo
  firstvector firstwatch firstzero flashbank flashblank flashclear flashmaster flashstill flattree
  flatview flexpit flowbranch flowertunnel flowfield flowflow flowfree flowhop flowopen flowquantum
  flowtunnel flowunion flowvelocity flowwindow fluxclean fluxsmart forestgreen foresttrust
  forestview forwardlast forwardnew forwardopen forwardring forwardsignal forwardwall fourday
  fourthlast fourway fourwire freeballoon freebig freebounce freebridge freechain freeclock freecow
  freedead freefair freefall freefast freefirst freeflow freeforward freefree freefrozen freefusion
  freehuge freeinner freelambda freelast freelate freelaunch freelucid freemagic freemaster
  freemirror freeold freeopen freepit freepretty freering freesignal freestream freetail freetop
  freetree freeupper freevector freewalk freewindow freshchain freshhuge frontdoor frontface
  frontleft frontporch futurecloud gammacurve gammaramp gateclock gatefield gemfree gemopen gemplane
  gemprime gentlefair goodaperture goodidea goodold graveaccent greenblade greenblue greenbold
  greenfield guardfield guardgap hardbounce hardnew hardold hardupper hardway hatatomic hatcloud
  hatheat hathorizon hatkeystone hatnova hatopen hatsatellite hatswift highatomic highbridge
  highedge highfly highopen highpoint highrisk highround highsignal highwater holebirth hopflow
  hopjumbo horizonsecret hotfirst hugeclear hugezero hybridbig hybridfield hybridsmall iceboost
  icebridge iceclean iceclear iceflash iceflex iceflow icefree iceopen inkribbon innerfinal
  innersecond innerstream innerwalk ironwolf jumboring jumpforward kidfield kingfast kingtiger
  lastanchor lastanswer lastbalance lastbody lastchance lastclock lastday lastdelta lastfactory
  lastfield lastfirst lastfree lastgood lastleaf lastleap lastlong lastlow lastmaster lastold
  lastopen lastrelay lastround lastsecond laststream lastsuper lasttwo lastwatch lateearly latelong
  lateshort launchclear launchsecond launchsecret lazydog lazyfree lazyleaf leafclear leaffree
  leafleft leafmagic leafold leaftail leafwalk leapday leapmaster leapsecond leftangle leftarrow
  leftblank leftcorner leftdouble leftfield leftfloor leftfree leftfront leftlast leftleaf leftlow
  leftopen leftouter leftred leftsquare lefttriangle leftvector legendsilicon lifecurve lifeextreme
  lifeleft lifelinelost lifelong lifeshort liftgrace lightblue lightgreen lightlambda lightmagenta
  lightpen lightpulse lightred lightsand lightsea lightsky lightsteel littlefinger littlepoint
  lonezero longatomic longband longbody longbridge longdouble longedge longfield longfirst longgrace
  longitudespring longleft longlife longlong longmiddle longnew longwave lostcarrier lostdead
  lostlast lostrace lostsouth lowdouble lowedge lowenergy lowfree lowhigh lowopen lowpeak lowwater
  lowwindow magentabold magentared magicopen marshalsafe masterclock masterfirst masterflow
  masterforward masterfront masterhard mastermaster masteropen mastersecret masterstream masterupper
  masterzombie matrixfree meshpoint middleeast middlefinger midnightblue mirrorbroken musicband
  musicwave narrowfour narrowtwo nebulacloud nestlast nestpulse newarena newbalance newblank newbody
  newbolt newbrain newbridge newcarrier newchain newchallenge newcountry newdepot newdog newedge
  newenvoy newfast newfield newfirst newflash newflex newflow newforward newfree newfront newfuture
  newgame newgate newgoal newheavy newhigh newicon newlast newlate newlazy newleaf newlong newmaster
  newmesh newmirror newnew newnice newold newpitch newplain newprime newradio newrelay newring
  newround newsafe newsecret newsentinel newshadow newshort newsignal newsound newstream newsuper
  newsynapse newtail newthin newtop newtrust newupper newview newwatch newway newwindow newworld
  niceday northbridge northwest oceancloud oldanswer oldband oldbridge oldchain oldfirst oldfish
  oldleaf oldmaster oldnew oldnice oldold oldopen oldrelay oldring oldtail oldtop oldvector oldway
  oldwindow oldworld openatomic openbanner opencircuit opendaylight openfast openfine openfirst
  openflex openflow openfree openlast openmaster opennebula opennew openold openrelay opensafe
  opensecond opensecret openshadow opensilicon opensound openstream opensuper opentree opentunnel
  openwindow outersecond outerstream outlookexpress palettematrix paperjam parkstrong peakpeak
  perfectflow perfecttree pictureaspect picturelong plainfield plainthin planeatomic planeplane
  pockethard pointdouble pointfirst pointfive pointfree pointnew pointpoint pointrocket poisonfree
  prettyblank prettyshort primecurve primefield primegem primeshort quickdial quickfair quickway
  quietopen quietstream rabbitmaster racefree radioclock redbold reddog redearly redfield redgreen
  redhat redleft redmagenta relayforward relaylate relaymaster relayopen ringbell ringcoal
  ringfinger ringforward ringfree ringleft ringopen ringsoft riserise roomroom rounddouble
  roundfloor royalblue safeatomic safeblue safeclock safefirst safefree safenice safeopen safepoint
  safeprime safetop safetree safeway saltmaster saltsalt sandwedge satellitetree seagreen
  secondchance seconddouble secondfield secondgrace secondlast secondplain secondtier shadowcurve
  shadowfield shadowfree shadowlast shadowmaster shadownew shadowplane shadowstream shadowwalk
  shadowzero shortchallenge shortcircuit shortday shortdelta shortedge shorticon shortlast shortleft
  shortlong shortradio shortsecret shortwave signalfair signalgood signalmaster signalstrength
  siliconblue siliconmountain siliconradio siliconwave sixaxis skyblue slimopen slingshotfree
  slingshotopen slowlaunch slowring smallaperture smallbody smallcircle smalldouble smallfree
  smallmoney smallprime smallsquare smallstream smalltree smallvector smartcloud smartenergy
  smartsound softbank softbounce softnew softold softupper solidbrush solidfir solidgear solidsolid
  soundfield springgreen squareunion steelblue stillleft stilllost stillmaster stillopen stillzero
  strangeaspect strangequark streamfactory streamfinal streamflow streamfree streamlate streamnew
  streamopen streamring streamround streamwindow streamzero strengthsignal strongcurve strongleft
  supercow superfast supersafe supershort supertop supremetop tailsharp tailslow tailstream tailzero
  thinarbiter thirdfield thirdlast thirdparty threeclock threefour threelow threeway threewire
  tigerpoint tinystream topcorner topdelta topfront topguard topleft topsignal toptwo treeadvance
  treefirst treeforward treefour treefree treegang treelaunch treeleaf treeleft treeplain treeunder
  treeview treewalk trustanchor trustchain trustforest trustnew trustpremium trustsecret trustunion
  tunnelforward tunnelinner tunneltunnel twofield twoforward twoopen tworound twotail twothree
  twoway twozero ultracurve ultradual ultrafast underheavy underhigh underrare underrisk unionecho
  unionopen uniontwo upperleft upperwalk vectorclear vectordouble vectorfirst vectorfree
  vectorshallow viewbest viewbody viewdelta viewfactory viewfield viewleft viewmatrix viewsatellite
  viewsmart viewstream viewtree voiceview voidblue voidboost voidhybrid voidshallow voidsignal
  voidtwo voidvector voltlow walkearly walkfirst walkhole walknew walkshadow walkslow walkstill
  walktree wallclock warpclock watchclear watchfree watchnew waytrust wheelleft wideday wideera
  wideview wildday wilddog windowfree windowleft windowopen windowtop windowtree windowwindow
  wirecable wireguard worldwide zerocow zerofirst zerofree zerogap zerohigh zeronew zeropitch
  zerotail zerotunnel zerovector zerowindow
numberedWords: >-
  abase abbreviation accept access accessible acquire action activate active adapter addend
  additional address addressing affiliation affinity after agent alias align all allocate allowed
  amount answers append aquamarine arc argon arm array assert atom atomic attribute audacious audio
  authenticate authentication auto azure backup band bank banner bar barrier base battery bearer
  before behavior beta big binary bind bisque bit bitmap bits blocks blue blush board boot bound
  bounds broadcast browser bucket buffer bug bus byte bytes cache call callback capabilities caps
  capsule caption cast cat catalog certificate change channel char characteristic characters
  chartreuse chassis check checks checksum chiffon child chocolate choice cipher class clause
  cleanup client clock clone close clump cluster code coefficient collect collection color column
  combine combined command community compare compatibility complement complex component compute
  connect connection constraint constraints container containers contains contents context control
  controller converter cookie core countries create cred credential crypt cur custom cutoff cyan dab
  daemon data database dead debug decimal decode decoder decrement default deflate delay delete
  demoting derived descriptor destroy device die digital directory disabled disc discovery disk
  disks dispatch display distribution documentation domain done doodad double drab draft driver
  dummy dump duplicate duration either element elf empty encode encrypted end endpoint energy engine
  entries entry ephemeral equal err error event events example exception exchange exec exists
  expansion expects expire explicit exponent expression extend extended extension extents external
  extra factor fail family fast fault feature features fetch fib file filename files filter final
  finalize find finish firebrick first fixed flag flags float flock flow flush fop force form format
  forward found fraction fragment frame free frequency from full function gateway get git glib glob
  gnome goldenrod group grub handle handler happy has hash header heading hex hid high hint hive
  honeydew hour humidity hybrid icebox identifier identifiers idle ignore image immediate
  implemented import increment index info information initialize input insert install installers
  instance integer intercept interface interval intrusion invert item items iterate jiffies join
  journal jump kernel keyboard keys khaki layer leaf lease length level lib limit linger listen lite
  literal load local locale location lock locked log login logon lookup loop machine macro mad
  magenta magic mailbox man manager map mapping maroon mask match matches member memory menu mesh
  message messaging metadata method methods mini minus missing mod mode model modem module monitor
  mouse name names negative neigh net network neuron new nexus nob node nonce none note null number
  object off offset opcode open operand ops opt option options orbit orchid order out output overlay
  pack packager packet pad padding parameter parse partial partition partitions pass password
  passwords paste path pattern payload peers pending pep perms phase phone pin pip pipe pivot plain
  playbook plus point policy poll pool portable portals position pow precision preempt prefix preset
  primary prime print printer probe procedure procedures process profile profiles program properties
  property provider puff puppet purple push put quad qualifier query queue rack range rate raw ready
  reasons rebind rebuild receive reconstruct record reduce region register registered relation
  release remote remove rename renew rep replace request reserved reset resolve resolver resource
  resources response rest restore result resume retries return rev reverse revision role rotate
  round rounding route rule run running samba sat scale scanner schema scheme scope screen seashell
  seat second secondary secret section secure security seed segment segments selected selector
  selectors send sentry separator sequence sequencer serial service session set setter setup shared
  shift shim signature sin single site size slave sleep slot snapshot soap sock socket socks sort
  source spa spar spare spec spread squash squid ssh stack stage start state static stats status
  stop strapping straw stream string stylus subclass subject subtract suffix sum summit super
  supplicant suspend swap sync system table tables tablet tag tail tally targeting task team temp
  template test text than there thistle thresh threshold throttle thumb time timeout timer timestamp
  token tomato tomcat top topology track transact transfer transport traverse trip truncate tunnel
  tuple turquoise type unaligned undo unity universal unlimited unlock unused update user users
  validate validation value values variable variant vars vector vendor version video view visitor
  void volume vortex wait watchdog wheat width word work worker wow wrap write yum zero zeros zigzag
  zip zone
countedWords: >-
  abort aborted aborting about above accepted accepting access aces acquired across act action
  actions activate activated activating active activity actor acts actual adapter add added adding
  additional address addresses adjust adjusted adjusting advance advancing advice affinity after
  against age ageing agent agents aggregated aggregator ahead aid alarm alert algorithm align
  aligned alignment alive all allocate allocated allocating allocation allocations allot allowed
  allowing alpha already also always among amount amplitude anchor and announcing anon another
  answered ant aperture append applied applier apply approximately architecture archive are area
  areas arena argument arguments around array arrived artifact ask asked aspired assembled assert
  assign assigned assigning assignment assisted association assumed assuming attach attached
  attaching attachment attempt attempts attention attribute audience authenticate authenticated
  authentication authorization avail available average avoid axis back backlog backup bad balance
  ballooned band bands bandwidth bank bar barrier base bast batch beacon because been before
  beginning behavior below belt best beta between beyond big bin bind binding bingo bios bit bitmap
  bits blade blob blobs block blocked blocking blocks borrowed both bottom bounce bound boundary
  bounds box branch breaker bridge brightness bringing broadcast broken bucket buckets budget buff
  buffer buffers build built burst bus bused busy but byte bytes cache cached calculated calibrated
  call callback called caller calls canary cancel canceled canceling cap capabilities capability
  capable capacity capped capping caps capture captured card cards carrier case cashed cast cat
  category cause ceiling cell certificate chain challenges change changed changes changing channel
  channels char character characters chassis check checked checking checkpoint checks checksum child
  children chip chopping chosen chunk chunks cipher claim claimed claims clamped clamping class
  classes clean cleaned cleaning cleanup clear clearing client clients clip clipped clock clone
  close closed closes closing cluster clusters code codes collect collected collecting collective
  collided collision collisions cols column columns combination combined come command commands
  comment commit commits committed committing communicator complete completed completing completion
  component compress compressed compression comps computed concur concurrency condition conduit
  configuration configurations configure configured confirm confirmed conflict connect connected
  connecting connection connections connector connectors consensus consider console constant
  constrained constraint constraints constructed consume consumed contacted contain contained
  container containing contains content contents context contexts contiguous continuation continue
  continuing control controller convert converted converting cookie coordinates copied copy copying
  core cores corrected corrupt corrupted cost count countdown counted counter counters counts
  coupled cover coverage covering covers create created creating cred credential credits culled
  cumulative cur current currently cursor cutoff cycle daemon daily data database datatype date
  dated day days dead deadline debit debiting debug decimal declaration declared decoders decoding
  decompressed decreased decreasing decremented deep default defaulted defaulting defaults defending
  defer deferred deferring deficit defined definer definition delay delayed delaying delays delete
  deleted deleting delimiter delivered delta denied dependencies depth descriptor destination
  destroying destroys destruct destructive detaching detail detected determines device devices
  diagnostic did die dies differ difference digest digit digits dim dimensions dims direct direction
  directories directory dirtied dirty disable disabled disc discard discarded discarding disconnect
  disconnected disconnecting discovered disk disks display disposition distribute distributing
  divisor document doff domain domains done dots doubled doubling doubtful down downgraded drain
  drained draw drift driver drop dropped dropping drops dual due dump dumping duping duplicate
  duration during early edit efficiency elapsed element elements else embedded embedding empty
  enable enabled enabling encoding encompassing encrypt encrypted end ended endpoint endpoints
  engine engines enough enterprise entity entries entropy entry epoch equal erase err error errors
  escape established estimate estimated evaluated event events every evicted exactly examined
  example exceed exceeded exceeding exceeds exception exclude exclusivity exec executable executed
  executing execution executor exist existing exists exit exited exiting expanded expanding expat
  expect expectation expected expecting expects expire expired expires expiry explicit exponential
  expose expression extended extending extension extent extents external extra extracted extracting
  facility factor fail failed fails failure failures fallback family far fault feature feed fence
  fetch fetched field fields file filenames files fill filled filling filter filtering filters final
  find fine finish finished finishing fired firmware first fit fixed flag flags flavor flavours flow
  flows flush flushed flushing folio following follows for force forced fork forking form format
  forward forwarded forwarding found fragment fragments frame frames free freed freeing freeze
  frequencies frequency from frozen full function functionality functions gap gateway gathering gave
  gender generated generating generation generator geometry get gets getting given gives glimpse
  global goal gone good got grace gran grant granted granularity graph grew group grouping groups
  grown grows guard guessing had handle handled handler handles handling handshake hang hard
  hardware has hash hashed have having head header headline heap heartbeat height held hello here
  high hint history hit hits hive hold holds hole honor hops host hosts hour hours how hysteresis
  ideal identifier identify identity idle ids ignore ignored ignoring illegal image images immediate
  imminent imp implicitly imported inactive incarnation include including incomplete inconsistency
  inconsistent incorrect increase increased increasing increment incremented index indexes indexing
  indicator indices info information inhibitor inhibitors initial initialised initialize initialized
  initializing inline input insert installed instance instances instantiate instead instruction
  instructions integer integrator intent interface interfaces interrupt interrupter interval
  intervals into invalid invalidated invalidates invocation issue issued item items iteration
  iterations jiffies job jobs join joined joules journal jump junk junking just keep kernel key keys
  keywords kill killed killer killing kind label labels lag lane lanes lapse large last latency
  later layer layout lead leader leaf leak leakage leaked lease leases least leave leaving left
  length lens lessee lessor level levels library licenses lid lids life lifespan lifetime like limit
  limitation limited limiting limits line linear lines link links list listed listen listener lists
  live load loaded loading local locality locally location lock locked locking lockout locks log
  logging logic logical login logout logs long longest lookup loop looping loops lose losing loss
  lost low lowered lowest mac machine made magic magnitude mailbox mailed mailer major make
  malformed managed managing manifest manufacturer many map mapped mapping mappings maps mark marked
  marker mask masked masks master match matched matches matching maximum medium member members
  membership memory merge merging message messages metadata meter method methods metric mid migrate
  migrating migration milliseconds mine minimum minor minute minutes mirror mirroring mismatch miss
  missed misses missing mod mode model modem modified modifier modify module monitor monitoring
  month more most mount mounted mounting moved moving much multi multiple multiplier name names
  native near need needed needs negative negotiated neighbors nest net network networks new next
  nibble nice nips nob node nodes noise none nonzero normal normally not note notice notification
  notifications notified notifier notify notifying now null number numbered numbering object objects
  observed obtained occupy occupying occurs octet octets odd off offer offers offload offloading
  offs offset old omitted one ones online only opcode open opened operation operational operator ops
  opt option options order ordering origin original originated orphan orphaned orphaning other our
  ours out output outside over overflow overhead overlap overridden override overrun overruns
  oversize overwrote owned owner ownership pack package packed packet packets pad padded padding
  page pages pair pairwise parallel parameter parameters parent park parse parsed parser parsing
  part partial partition partitions parts pass passed passing password past patch path paths pattern
  pause paused payload peak peer peers pending per percent percentage period periods permission
  permitted perturb phase physical pick picked picking pin ping pinned pipe pitch place placed plain
  plan plane playback plug plugin plus point pointer pointers pol polarity policy poll polling pool
  pop populated port portal ports position positive possible post posted power precision preference
  preferred prefix prepare prepared present preserve preset pressure previous previously primary
  primes printed printer priority probably probes probing problem procedure process processed
  processes processing processor prod produced product profile program progress project promiscuity
  promoted properly properties property proposal proposed protocol protocols provided provides
  proximity proxy pseudo pulled pulse purgatory purge purged push put quad qualifier quantum queries
  query querying queue queued queues quorum quota race raid raised ram ran range ranges rank ranked
  rate rates ratio raw reached read reading reads ready real realized reallocate realms reaped
  reaping reason rebind reboot rebooted rebuild receive received receiving recent recipe recipient
  recipients reclaim reclaimed recommended reconfiguration reconnect reconnected record records
  recover recovered recovering recovery recreated rectangle recur recursive redirect reduce reduced
  reduces reducing reduction ref reference reflect refresh refreshed refreshing refs refuse region
  regions register registered registering registration regulators reject rejected relation relative
  relay relayed release released releasing reload remainder remaining remap remediation remote
  remotes remove removed removing renames renew reordering repair repeated repeating replace
  replaced replacement replacing replay replayed replaying replied replies reply report reported
  reports representing request requested requesting requests require required requirements requires
  requiring resend reservation reserve reserved reserving reset resetting reshuffling residual
  resize resized resolution resolve resolved resource respond responding response responses rest
  restart restore restrict restricted restriction restrictions result results resume retires retried
  retries retry retrying return returned returning returns rev revert revision revisions revoke
  revoking rho rid rids right ring rings role rollback room root rotate rotated rotation round
  rounded roundup routing row rows rule rules run running said sample samples satellites save saved
  saving saw says scale scan scanned scanning scheduled scheduler schema scheme scope score screen
  scrub searching second seconds secs sect section sector sectors sects secure seed seek segment
  segments select selected selector semaphore semaphores send sending sends sensible sensor sent
  sentry sequence serial server servers service services session sessions set sets setting setup
  severity shard shared shift short should showing shrank shrink shrinks shrunk shutdown sibling
  siblings signal signals signature signatures simple since size sized sizes skip skipped skipping
  slab slave sleep sleeping slept slice slid slink slot slots slowdown small snap snapshot snapshots
  sock socked socket sockets soft software solution some sorted sorting source spa space spacing
  span spawned spawning spec special specific specification specified specifies specify speed spew
  spilled spinning split sport spread spurious stable stack stage stale stamp standard start started
  starting starts startup state statement states stations statistics stats status stealing step
  stepping still stop stopped stopping stops storage storing strategy stratum stream streams strict
  stride strides string strings stripe stripes structure style sub submitted subscription subspace
  substitution subsystem succeeded success successful successfully suffix suite sum sup super
  support supported supports suppress suppressed suspect suspend suspended swap swaps switch
  switches switching symbols synapse sync synced synchronization synthesized system systems table
  tag tagged tagging tail take taken takes target targets task tasks temp temperature template tempo
  term terminal test tested testing text than that the theirs them then there thinks this thread
  threads thresh threshold throttle throttled through thru tick ticket ticks tier tiled tiles till
  time timeout timer times timestamp timezone timings tin ting tiny today together toggle toggling
  token tokens tolerance took top topology toss tot total totalling touched trace tracer track
  tracking tracks transaction transactions transfer transferred transferring transfers transform
  transient transition transmit transport transports trap tree trials tried tries trig trigger
  triggered triggering trim trimmed trimming truncate truncated truncating trust try trying tunnel
  type types unaligned unbalanced unblocked unchanged uncompressed under underflow unexpected
  unexpectedly unhealthy unit unknown unlock unpack unpacked unpacking unreachable unsealing
  unsigned unstable until unused update updated updates updating upgraded upgrades uploaded upper
  urgency urgent usage use used user users uses using utilization utilized valid validate validating
  validation value values variables variation vector vectors velocity vendor verified version
  versions versus victim view violations virtual voltage volume volumes votes wait waited waiting
  wan want wanted wants warning was watch water watermark watts week weight were when where which
  while white why wide width wildcard wildcards win window with withdraw within word work worker
  workers working workload worst wrap wraps write writes writing written wrong wrote year yet you
  young your zapped zero zeroing zombie zone zones
titlePairs: >-
  abandoningslurm abilityindustries abnormalentry abortcommand abortcount abortedcommand aborterror
  abortingconnect abortingjob abortno abortoffline abortrequest abortsequence abortstatus aborttask
  aborttimeout abouthandlers abovelimit absoluteinterrupt absolutestate absoluteweight abstractbase
  abstractionlayer abstractprotocol abstracttransport acceleratedmemory acceleratordevice
  accentgrace acceptableconfiguration acceptabledefault acceptabledisable acceptableexclusive
  acceptablefrequency acceptablehidden acceptableover acceptablepower acceptableroot acceptablestate
  acceptconfirm acceptfailed acceptingconnections acceptingno acceptingyes acceptmode accessaddress
  accessansible accessattributes accessauto accessavailable accessbandwidth accessbus accessbyte
  accesschange accesscommon accesscomponent accessconnection accesscontrol accesscontroller
  accessdenied accessdevice accessgroup accesshandler accesshandlers accessibilityconfiguration
  accessibilitycore accessibilityevent accessibilityhandlers accessibilityresource
  accessibilitysystem accessiblelogin accessindex accesskey accesslatency accesslog accessmanagement
  accessmanager accessmethod accessmode accessnetworks accessnot accesspage accesspoint accessport
  accessprevention accessprofile accessproperties accessprotocol accessprovider accessrate
  accessrecord accessrights accesssecurity accessservers accesssize accessstate accessstatus
  accessswitch accesssystem accesstime accesstracking accesstypes accessvector accessviolation
  accesswidth accordsoftware accountassociations accountcredential accountdynamic accountexperience
  accountexpiration accountexpired accountextension accountfunction accountgather accounthandler
  accounthandlers accountingprovider accountingstorage accountlimits accountlogin accountmigration
  accountmodifications accountname accountnamespace accountoperators accountprovider accountsallowed
  accountsclasses accountscontrol accountsdenied accountservice accountshost accountsmanager
  accountsprofile accounttoken accountunknown accountutilization accumulatelevel acknowledgeerror
  acknowledgetimeout acorncomputers acornnetworks acousticecho acpidata acpiprocessor acquiredepth
  acquiringlock acquisitioninterface acrosszone actionexit actionframe actionqueue actionrequired
  actionresponse actionshandlers actionspecific actiontable actiontimeout actiontype activatehistory
  activatelocking activatesession activateuser activatewithout activationattributes activationclient
  activationhistory activationmanager activationnotices activationpolicy activationreadiness
  activationrequested activationruntime activationsocket activationstate activeaccessibility
  activeaggregator activealternate activeassociations activebackup activeboot activeboth
  activebucket activecable activeconnections activecooling activecopper activecopy activedefer
  activedevices activedirectory activeenter activeexcursions activeexit activefeatures
  activefirmware activehigh activeinternet activelatency activelease activelist activelow
  activemailbox activemeasured activemessage activenode activenoise activeopens activeoptical
  activepassive activeplugin activepower activereclaim activeresource activeresources activesensing
  activesession activesessions activeslave activeslot activestate activesteps activesync
  activethreshold activetime activetimers activetypes activeweb activitiesdata activitybroker
  activityenabled activityid activitylogs activitymoderator activityreporter activitytype actorchurn
  actorchurned actorkey actorpriority actreadiness actualavailable actualboards actualchassis
  actuallength actualpackage actualpower actuatoroverride actuatorpower actuatorsenabled
  adaptationlayer adapterclass adapterclient adapterhardware adapterinitiator adapterlink
  adapterresources adapteruser adaptivecards adaptivedeceleration adaptivehash adaptiveload
  adaptiveport adaptiverouting adaptiveserial adaptiveserver adaptivetransmit addaccount addaccounts
  addassociations addclusters addcontrol addedfrontend addedjob addedpackages addedserver
  addfederations addgroup addhardware addingaccount addingbasic addingchild addingcluster
  addingcoordinator addingencrypted addingfederation addingkey addinglinux addingnet
  addingnotification addingpipeline addingprovides addingref addingregion addingresource
  addingscript addinguser addintegrity additionalbinary additionalcluster additionalcorrectable
  additionalcustom additionaldata additionaldevice additionalinfo additionalinformation
  additionaloptions additionalreferences additionalsmart additionphase additionsign addmapping
  addpid addrabove addrcmd addrepo addrequires addreservation addresources addressallocation
  addressavailability addressbase addressbook addressboundary addressconfig addressconfiguration
  addresscounter addressdecode addressdecoding addressdetection addressdevice addressdirective
  addressenable addressentry addresserrors addressfilter addressfiltering addressfixed addressformat
  addressgeneration addresshandle addresshigh addressinfo addressingaddress addressingenables
  addressinvalid addresslength addresslist addresslow addresslower addressmapping addressmaximum
  addressminimum addressoffset addressoffsets addressoverride addressparity addressprefix
  addressrange addressregion addressregister addressrequest addressresolution addresssearch
  addressselect addresssize addresssource addressspace addressspan addressstructure addresstable
  addresstranslation addresstype addressupper addressvalid addressverification addressviolation
  addresswidth addrhi addrhigh addrlo addrlow addroffset addrstrobe addrtable addrtype addservice
  addstatus addsvc addtime addusers addvalue addwants adjustmentfactor adminauth admincmd
  admincommand admincommands admincompletion adminflow administrativecontroller administrativelydown
  administrativestate administrativetemplates administratorpassword adminlevel adminmode adminqueue
  adminspace adminsubmission admintenant adminvendor adobeflash adobesystems advancedcapabilities
  advancedcluster advancedconfiguration advancederr advancederror advancedfeatures advancedfibre
  advancedhardware advancedmanagement advancedmemory advancedoptions advancedsecurity advancedserver
  advancedswitching advanceduse advancedwindows advancemodules advancereservation advantagememory
  advertisementinterval advertisementprotocol advertisingpause advisorynon affiliationchanged
  affinitydisabled affinityrange affinityset affinitytable affinityupdate aftercancel aftererrors
  aftermanual afterplatform afterport afterresponse afterrollback aftersanitize afterstartup
  afterupgrade agatelogic agatesemiconductor ageargument ageheader ageingtime agentactivation
  agentcertificate agentconfiguration agentconnected agentdriver agenterrors agentinstance
  agentoperating agentproxy agentservices agentstarting agenttask aggregatedblock aggregatelog
  aggregationgroup aggregationthreshold aggregationtime aggregationuser aggregatordevice
  aggregatorinfo aheadlog ailerontrim aircomputers airinlet airplanemode alarmcontrol alarmdevice
  alarmindex alarminhibited alarminput alarmpanel alarmstatus alarmwarning alchemysemiconductor
  alertacknowledge alertaction alertconfiguration alertcount alertdata alertdestination
  alertdestinations alertgateway alertlength alertnotification alertpolicy alertreceiver
  alertretries alertstandard alertstring alertstrings alertthreshold alertthresholds
  algorithmagility algorithmundefined aliasclear aliashelp aliasingpartition aliastypes
  alignmanufacturing alignmenterror alignmenterrors alivestatus alivesupport alivetimeout alivetimer
  allbroadcast allcall allcert allcounters alleffects allegronetworks alleven allevent allfuture
  allgeneric alliancenetwork alliancepartner alliancesemiconductor allianceservice allin allloaded
  allmulticast allocatedbuffers allocatedextents allocatedowner allocatezone allocationdata
  allocationfailed allocationinfo allocationinformation allocationrate allocationscores
  allocationsize allocationsubsystem allocationtype allocationunit allocationunits allocbit
  allocfailed allocfree allocgroup allocinfo allocjob allocnode allocslot allocunhealthy allocunit
  allocunits allowcommands allowdeflate allowedaccounts allowedallocating allowedgroups allowedphase
  allowedpriority allowedqos allowedudev allowinsecure allowmedium allowunix allowuser allowwin
  allpopups allqueues allregistrants allrights alltarget alltasks alltime alluser allvalidations
  almostfull alphanumericdisplay alreadyauthenticated alreadyreported alsonegotiates alsorelabel
  alternateerase alternatefunction alternatemac alternatemode alternatemodes alternatesetting
  alternatesorts alternatespeed alternativeaudio alternativename alternativenames alternativerouting
  alterquery alterroutine alwayson amazonlinux amazonweb ambientlight ambienttemp ambiguousredirect
  amountused amplecommunications amplificationfactor amptime anactor anaddress analogcenter
  analogcommon analogconfiguration analogconnector analogdata analogdevices analogdisplay
  analogfront analogrear analogroaming analogshell analogside analogsource analogtape analogvideo
  analysiscore analysisworkbench analyzepower analyzepython analyzeradd analyzeranalysis
  analyzerkernel anapp andabove andgroup andmodem andpecking andpolicy anenvironment anif
  animationmanager anisolated annotationsbest announcingpacemaker anomalyreport anomalyresponse
  anomalysummary anonymouslyhosted anonymoustoken anoperation anothercorosync anothersend ansiblead
  ansiblecollection ansiblecontroller ansiblecore ansiblegalaxy ansiblepull ansibleshell
  answeringmachine answeron anxml anyextended anyoption anypolicy anypurpose anysystem
  apacheportable apachetomcat apistub apparentpower appbackground appbroker appcontrol appdefaults
  appenddir appendfile appendingname appendmsg appfirmware appframe appleair appleboot
  applebootstrap applecomputer applecore appledesktop applemac applesilicon applevirtualization
  applibrary applicabilityblob applicabilityengine applicationbridge applicationbutton
  applicationclocks applicationcode applicationcompatibility applicationcontext applicationcontrol
  applicationcontrols applicationdata applicationdefault applicationdeployment applicationexperience
  applicationextension applicationframe applicationframework applicationguard applicationhealth
  applicationhost applicationidentity applicationinformation applicationinventory
  applicationlanguage applicationlaunch applicationlauncher applicationmanagement applicationmessage
  applicationmodel applicationname applicationoptions applicationpolicies applicationpolicy
  applicationprovider applicationreputation applicationsdevelopment applicationsruntime
  applicationswitch applicationsystem applicationvirtualization applierconfiguration applyingblock
  applyinginput applyingmemory applyingoutput applykernel appmenu appmigration apppackage apppaths
  appprinter appresolver appropriatelegal approvedmemory appshandlers apptag aptconfigure aptmirror
  arbitertimeout arbitrarybit arbitraryexecutable arbitrationburst arbitrationmechanism
  arbitrationtable arbitrationtables arcadecontrol archdependent archivecutoff archivedkey
  archivedump archiveload archiveserver archlinux ardenttechnologies areaboot areacapability
  areaerase areaerror arealength areanetwork areanetworking areaoffset areasize areastart areatype
  areunix arginit argoption argumentclinic argumentendpoint argumentfor argumentinit argumentslength
  argumentxml arithmeticoverflow arrayaddress arraycontroller arrayerror arrayhandle arrayjob
  arrayjobs arraymapped arrayname arrayobjects arrayoffset arrayparity arrayscreators arraysize
  arraystate arraystorage arraysummary arraytask arrivaltime articulatedarm artifactdownload
  artifactoptions artisticlicence artisticlicense artnetworks ascensionisland ascommand
  askingcorosync askpackage aspireone aspython assemblertext assembliesloaded assemblycache
  assemblycode assemblyfile assemblyheader assemblylocation assemblyname assemblyversion assertdump
  asserterror assertionerror assertionevent assertionevents assertionfailed assertionsenabled
  assertlong assertmessage assertresult assertshort assertstatus asserttimestamp assessmentbrowser
  assessmentsettings assessmenttool assettag assignedaccess assignedaddress assignedfirmware
  assignednumbers assigningflexible assignmenttype assignselection assistancecontact
  assistancediagnostics assistantclient assistantdiagnostic assistantevent assistantservice
  assistantuser assistingcompany associatedcomponents associateddevice associatedhandle
  associatedmemory associatedreal associationallocation associationclient associationdescriptors
  associationframework associationidentifier associationkey associationmanager associationnon
  associationrecord associationrequest associationresponse associationservice associationstate
  associationusage associationvector assumedrole assumeinvitation assumingdocker assumingpodman
  assumingwrite asterelectronics astutenetworks asymmetricnamespace asymmetricpause asyncaccept
  asyncclose asyncevent asynchronousevent asynchronousevents asynchronousfile asynchronousprocessing
  asyncopen asyncqueue asynctransmit asyncwait atlasanalog atmethod atomiccompare atomichost
  atomicrequest atomicwrite atpostfix atrate attachcopper attacheddevices attachedinitiator
  attachedobject attachingbroadcast attachmentunit attacklevel attacktime attemptcount attempterror
  attemptingport attestationdevice attrentry attributecertificates attributechanged attributedata
  attributeentry attributeintegral attributemodifier attributenotices attributesblock
  attributescreate attributesdata attributesdefined attributesenable attributesinline
  attributesreport attributesrequest attributestable attributesupdate attributethresholds
  attributetypes audiblealarm audioaccess audiocompositor audioconnector audiocontroller
  audioconverter audiodata audiodecoder audiodecoders audiodecrement audiodescriptors audiodevice
  audiodriver audioendpoint audioengine audiofilter audiogateway audioincrement audiointerface
  audioks audiomachine audioport audioresources audioservice audiosession audiosettings audiosystem
  audiovoice auditadmin auditblock auditcaps auditdaemon auditdisk auditevents auditextended
  auditingservice auditnet auditpolicy auditschema auditserver auditsettings auditsocket aurapro
  authcapabilities authconfirm authdelay authenticatedcommand authenticatedusers authenticatingtag
  authenticationagent authenticationcapabilities authenticationclient authenticationconfirm
  authenticationconfirmation authenticationdata authenticationdenied authenticationdriver
  authenticationerrors authenticationextensions authenticationfailed authenticationfailure
  authenticationfailures authenticationhandlers authenticationheader authenticationhost
  authenticationlibrary authenticationmethod authenticationmodules authenticationnames
  authenticationpackage authenticationparameter authenticationpayload authenticationprovider
  authenticationreport authenticationrequest authenticationrequired authenticationresponse
  authenticationservice authenticationsummary authenticationtoken authenticationtype
  authenticationwin authenticationwindows authenticatorclient authenticatorcredential
  authenticatorproxy authhandler authhelper authmanager authmethod authmethods
  authoritativeinformation authorityinfo authorityinformation authoritykey authoritylocked
  authorizationaccess authorizationfile authorizationframework authorizationheader authorizationlist
  authorizationmanager authrealm authresponse authtype authtypes autoclear autocompaction autoconfig
  autoenrollment autoentry autoestimate autoexit autofshandler autoinherited automask
  automaticallyincrement automaticbug automaticgain automaticoffline automaticpartial
  automaticreporting automatictimers automaticupdates automationcore automationlayer
  automobilesimulation automute autonegotiation autonomouspower autonomoussystem autooffline
  autopartial autopilotdiagnostics autopilotenable autopilotreset autopromote autoread autoreset
  autoresize autoservice autosize autosuggestion autotime auxiliarycontrol auxiliarydata
  auxiliaryfirmware auxiliaryvideo availabilitycluster availableallocation availablecurrent
  availabledriver availableenvironment availableerror availableextents availablefeatures
  availablegroups availablelanguage availablelength availablelog availablemedia availablenetworks
  availableoffset availablepackages availablephysical availablepower availablerolling availablespare
  availablesystem availableupgrades availableversion availdev availoffset availstyle availtitle
  availuse avalanchetechnology averagebit averagebytes averagecurrent averagefiles averagelatency
  averagelong averagepower averageread averageresume averageshort averagetemperature
  averagethrottling averagetime averageuser averagewatts averagewrite averaginginterval
  awaitingpower awaitingreconnect awarezones axesenable axialpair axiscommunications axiscontroller
  axisgyroscope azureactive azureinstance azurelinux azurepipelines azureresource azurescheduled
  azuresetting babbledetected babblingport babelrouting backaddr backbonebridging backcenter
  backchannel backendinterface backfillschedule backfillscheduler backfrom backgroundactivity
  backgroundapps backgroundback backgroundbroker backgrounddata backgrounddiscovery
  backgroundinfrastructure backgroundintelligent backgroundinterface backgroundmanager
  backgroundmedia backgroundprocess backgroundproxy backgroundself backgroundsync backgroundsystem
  backgroundtask backgroundtasks backgroundtime backgroundtransfer backleft backpanel backplane
  backright backupengine backupgateway backuphandlers backupoperators backuppower backuprail
  backuprecovery backupservice backupshell backuptask backuptime backwardcompatibility
  badassociation badauth badbillboard badbit badblock badcard badcommand badconnection badconstraint
  badcontainer badcontrol badcount baddata baddisconnect badelf badenforce badfile badframes
  badgateway badinput badlinear badloader badmatch badmeasurement badpackets badpassword badplatform
  badpreempt badprinter badpropagate badraw badread badrequest badresponse badselect badslot
  badsuper badsystem badtask baduser badxml balancecomponent balanceleft balanceright
  balancetemperature balancetimeout balloondown balloonup bandauthentication banddevice
  bandmanagement bandmessaging bandprimary bandsecondary bandwidthaccess bandwidthallowance
  bandwidthcommand bandwidtherror bandwidthinformation bandwidthlimit bandwidthmonitoring
  bandwidthoverrun bandwidthrequest bankconnections bankfield bankgroup bankgroups banklocator
  banknumber bankobject bankstate barcode baremetal barracudagreen barracudapro barracudaspin
  barrelelevation barrelpressure barrelswitch barriermechanisms baseaddr baseaddress baseballbat
  baseboard basebyte baseclasses basecompatibility baseconnection basecontrol basecursor basedevice
  basedkeep basedservicing basedtable basedtechnology baseexception basefiltering basefrequency
  baseindicator baseinterface baselayer baselibrary baselineadd basemultimedia baseoffset
  baseprovider baserequest baseservices basesmart basetypes baseunit baseurl basicauth
  basicconstraints basiccontrol basickeyboard basicmode basicparameter basicprovider basicsdesktop
  basicsportable basicstatus basicsynchronized basicsystem basicvirtual basistype bassboost
  bassdecrement bassincrement batchflag batchhost batchlimit batchround batchscript batterycharge
  batterydevice batteryinformation batteryinsertion batterylevel batterylow batterymaintenance
  batterymeasurement batterymeter batterymode batterynotification batteryoperation batterypowered
  batterypresent batterysaver batteryslot batteryspecification batterystatus batterystrength
  batterysubsystem batterysupport batterysystem batterythermal batterythrottle batterytime
  batterytrip batteryupdate batteryusage baudrate baycontroller baycount baynetworks
  baysemiconductor baysfilled beaconreport beaconrequest beamforming bearerauthentication
  beareroracle beautifultable becomingsync bedecremented beforedeletion beforelinux beforeread
  beforereboot beforeshutdown beforestartup beforewrite beforewritten beginclear begindummy
  beginmethod beginningdomain beginoperation beginread begintable beginwrite behaviorsupport
  beincremented beingadvanced belleasy belowremaining benchmarkelect beone beread
  bergmicroelectronics besteffort bestpractices betterlife betweencmd biasbus biasdefault
  biasdisable biashigh biaspull bicyclesimulation bidirectionaldata bidirectionalundefined bigcolumn
  bigtoe billboardalternate billboardcapability binarydata binaryfile binaryformats binarylogging
  binaryobject binaryoutput binarytable bindaddress bindingengine bindingprotocol bindingreply
  bindingrules bindingservice bindingupdate bindpath bindstandard bioshandle bitarray bitaudio
  bitbucket bitextended bitfield bitfixed bitlength bitmapoffset bitmappages bitmaptotal bitmemory
  bitoff bitoffset bitrate bitserror bitset bitssupported bitwidth blacklevel blackmobile
  bladeenclosing bladeenclosure blankcheck blindsource blinkoff blinkon blinksource bloblength
  blocid blockaddress blockbuffer blockcount blockdata blockdescriptor blockdevice blockdevices
  blockdisk blockederror blockedshutdown blockedstate blockerase blockerror blockfree blockhandle
  blockindex blockingmode blocklayout blocklength blocklevel blocklimit blocklimits blockload
  blocklog blockmanagement blockmap blockoffset blockregister blockreset blockscommands blockscount
  blocksize blocksper blockstorage blockstripe blocksummary blocksupport blocktable blocktransfer
  blocktype blocnumb blocsize blocstart bluegene bluelight bluemobile blueserial bluevideo boardarea
  boardassembly boardcustom boarddata boarddevice boarddevices boardextra boardfloppy boardid
  boardinfo boardinformation boardlanguage boardmanufacture boardmanufacturer boardmanufacturing
  boardname boardor boardpart boardpoint boardproduct boardreset boardsection boardserial boardsound
  boardsystem boardvendor bodylength bodysuit boltreceiver bondingdriver bondingmode
  bookmarkproperties bootafter bootblock bootcerts bootcode bootcomplete bootcompletion
  bootconfiguration bootdevice bootdriver bootentry booterror bootfailure bootflag bootflags
  bootgraphics bootinfo bootinformation bootingnode bootinitiated bootinitiator bootintegrity
  bootloader bootmailbox bootmanager bootonly bootoptimization bootoption bootoptions bootorder
  bootparameter bootpartition bootread bootrecord bootregister bootresources bootsettings bootspec
  bootstatus bootstrapkey bootstrappingkey bootstrappingpython bootstraptoken bootstring boottasks
  boottime bootupdate bootversion bootwizard bordergateway bothallow bothfind bothhandle bothhands
  bothkeep bothlabel bothruntime bottomcenter bottomcorner boundarycrossing boundby boundconf
  boundmemo boundregister boundto boxnumber boxserial bracesleft bracesright brainrecovery
  branchprediction brandindicator brandingresources bridgedetected bridgedevice bridgediscard
  bridgemaster bridgeprovider bridgereset bridgeresources bridgeservice bridgesignaled
  bridgesolutions bridgesupport brightmicro brightmicron brightnesscontrol brightnessoverride
  brightnessquery bringadapter broadbandaccount broadbandmodule broadbandprovider broadcastaccept
  broadcastmode broadcastpacket broadcastpackets broadcastprimitive broadcastto broadreach
  brokenport brokeractive brokerand brokerbase brokerclient brokerconsent brokeredapi
  brokerextension brokerhelper brokerinfrastructure brokerproxy brokerservice brokerwin
  bronzesponsor browsemaster browserservice browsersetting bucketcounter bucketgrouping bucketsize
  bucketthreshold bucketthresholds buckettimer bucketvalues buddyallocator buddyblock buddymirror
  buffalodrive buffalojust bufferaccess bufferaddress bufferalarm bufferalmost bufferarg bufferbase
  bufferbitmap bufferchain bufferconfig buffercontents bufferdata bufferedbytes buffereddata
  bufferenabled buffererror bufferfield bufferfilter bufferflush bufferfree bufferfull bufferheader
  bufferindex bufferinfo bufferlength bufferlocation bufferloop buffermanager bufferminimum
  bufferobject bufferoperations bufferoverrun bufferpage bufferparity bufferpointer bufferpool
  bufferpreferred bufferrollover bufferscount buffersize buffersupported bufferuse buffmap buffsize
  bugflow buggyraw bugreporting buildauthentication buildbeacon builddate buildingmessage
  buildingspider buildingtask buildnumber buildpresence buildprobe buildtype buildversion
  builtindefault bunchof burstbuffer burstbuffers burstcount busadd busaddress busalert
  busattributes buscheck busconfiguration busconnection buscontrol buscorrectable busdaemon busdata
  busdegraded busdevice busdriver busenumerator buserror busexpansion busfatal busfree busgeneral
  bushold businesspolicy businessserver buslocation busmanagement busmaster busmastering busmessage
  busmode busmouse busnumber busobject busparity busport buspower buspowered busref busreset
  busservice bustime bustimeout bustype buswidth busystatus busytime busytone butterflynetwork
  buttonback buttonbase buttonconfiguration buttoncontroller buttondead buttondevice buttondisable
  buttondisabled buttonextra buttonforward buttonfunction buttongear buttonlabels buttonleft
  buttonmiddle buttonmode buttonpinkie buttonpressed buttonreset buttonright buttonscomponent
  buttonsdevice buttonselect buttonside buttonsize buttonstart buttonstylus buttontask buttonthumb
  buttontool buttontop buttontouch buttontrigger buttonunknown buttonwheel bylevel bypassbehavior
  bypasscontrol bypassenable bypassstatus byteaccess bytearrays byteboundaries bytebuffer bytecount
  bytecounter byteenable byteerror bytelist bytemode byteoffset byteorder byteserased bytesper
  bytesread bytesreceived bytesrequested bytessent bytestotal bytestransmitted byteswritten
  bytetransport bytewidth byuser cabinetfan cabinetfile cabinetlibrary cableevent cablelength
  cabletuner cacheage cacheattributes cachebank cachecache cacheclean cachecleaner cachecoherency
  cachecontext cachecontrol cachecount cachedaemon cachedata cachedcache cachedentry cachederror
  cachedescription cachedheaders cachedirectory cachedmemory cachedobject cachedoption
  cachedresponse cacheenable cacheentry cacheexpires cacheflush cachehandle cachehit cachehits
  cacheidentifier cacheinformation cacheinvalidation cachekey cachelast cachelevel cachelevels
  cacheline cachememory cachemisses cachepath cachepolicy cachepower cacheproperties cacheprotocol
  cacheproxy cacheread cachereorder cacheresponse cachesafe cacheservice cachesize cachestatistics
  cachestream cachetag cachetype cachevalidation cachewrite cachinglibrary cachingnew
  cachingresolver calculatedcompound calculatedevice calculatedinitiator calculatenew
  calibrationdevice calibrationnoise callbackexception callbackkey callbackmessaging callclose
  calledlog calledstart calledstop calleravailable callinfo callingcertificate callingconstructor
  callingcreate callingdelete callingfind callingflush callinggalaxy callinginterface callingmaster
  callingmethod callingset callissuer callmanagement callmove callname callnumber callpickup
  callreceive callruntime callstack callstatus calltrace calltree callwaiting cameracontrol
  cameraframe cameramanager cameraoff cameraon cameraredirection camerasensor cameratechnologies
  cameraupdate cancelconvert canceldiscovery canceltimer candidatelist candidatelogical
  cannotallocate cannotbe cannotcreate cannotflush cannotget cannotgrow cannotparse cannotregister
  cannotremove cannotset canonicaldisplay canonicalform canonicalsupport capabilitiescheck
  capabilitiesinfo capabilitieslog capabilitiesregisters capabilitiessensor capabilitiestimeout
  capabilityaccess capabilityauthorization capabilitychange capabilitychanged capabilitychannel
  capabilitydata capabilityflags capabilityhandler capabilityinfo capabilitylist capabilityoffset
  capacitorhealth capacityadjustment capacityconfiguration capacityconfigurations capacitydescriptor
  capacitygranularity capacitylimit capacitymanagement capacitymode capitalinstruments capslock
  captioninghandlers captionselect captureapi capturedevice capturedevices capturediagnostics
  capturedrive captureenum captureexit capturemask capturemonitor capturepatterns capturepicker
  capturepipeline capturepitch captureprovider capturesource captureswitch captureuser capturevalue
  capturevolume capwatts carbonproxy cardapi cardclass cardcommon carddevice cardextended cardkey
  cardlogon cardmanager cardpass cardproperties cardread cardreader cardresource cardsimulator
  cardsinternal cardstate cardtechnology carpetsimulation carriagereturn carrieractivation
  carrierbound carrierclock carriercounter carrierdetected carrierdevice carrierinformation
  carrierpoint carriersense carrytechnology caseblocks caseindependent casesensitive casesolicited
  cashdevice cashdrawer castingshell catalogclient catalogfilter cataloglibrary catalogserver
  catalogservices categoryhelp categoryindex categorymanager categorysecurity caughtkeyboard
  causeregister causesansible causeset caviarblack caviarblue caviargreen caviarserial cellulardata
  cellularnetwork cellularplatform centaurtechnology centerbroker centerfront centermanagement
  centerplayback centerservice centerspeaker centerstorage centralatlas centralcounter
  centralprocessor centrifugalblower centuryindex centurymicro cephencrypted cephjournal
  certcredential certencoding certfile certificateauthorities certificateauthority certificatedata
  certificatedistribution certificateenrollment certificateextension certificateextensions
  certificatefile certificatehash certificatehold certificateinformation certificateissuer
  certificatemanagement certificatemanifold certificatepolicies certificatepolicy
  certificatepropagation certificaterequest certificaterevocation certificatesequence
  certificateserial certificateservice certificateservices certificatesign certificatesigning
  certificateslibrary certificatestatus certificatesubject certificatesystem certificatetemplate
  certificatetimestamp certificatetransparency certificatetrust certificatetype
  certificatevalidation certificateverification certificationauthority certifiedintel certissuer
  certname certstatus certtype cessationof cgroupsupport chaffrelease chainfilename chainissuer
  chainsubject challengecomponent challengelength challengepassword challengeresponse
  challengestring chameleonsystems changebuffer changecount changecurrent changedadmin
  changedclassification changedcomment changeddefault changeddescription changedefault
  changedefinition changedenied changedevent changedflags changedgrace changedlimit changedlog
  changednamespace changednamespaces changednotices changedparent changedpreempt changedpriority
  changedstatus changedusage changedzone changeevent changefailed changegrid changehandler
  changeinterrupt changekeys changelist changemonitor changenamespace changenotice changenotices
  changepartition changepassword changerefresh changereport changesdiscarded changesize
  changesuggested changesummary changesupported changetime changetimes changetimestamp changetoken
  changetracking changingcap changingmaria changingmy changingposition changingpreempt
  changingpriority channelaccess channelactivity channeladapter channeladaptor channelauthentication
  channelbinding channelbonding channelcaps channelcenter channelcipher channelcommands channelcount
  channeldecrement channeldescriptor channelfabric channelfailed channelfront channelidentifier
  channelidentifiers channelincrement channelinfo channelinformation channelleft channellist
  channellow channelmedia channelmedium channelnotification channelnumber channelprotocol
  channelregisters channelreport channelright channelside channelstyle channelsurround channelsurvey
  channeltable channelterminal channeltop channeltransport channeltunnel channeltype channelunknown
  channelutilization chapterobjects characteraccumulate characterdatabase characterheight
  characterinterval characteristicscount characteristicsextension characteristicstable
  characterizationkey characterreport charactersend characterseparator characterset characterspacing
  characterwidth chardevice chargecapacity chargecontroller chargerconnection chargermode
  chargerselector chargerspec chargerstatus chargetime chargingindicator chartview chassisback
  chassisboard chassisboot chassiscommands chassiscount chassiscustom chassisdevice chassisextra
  chassishandle chassisid chassisidentify chassisinfo chassisinformation chassisinlet
  chassisintrusion chassismanagement chassismanager chassisnodes chassisnumber chassispart
  chassispower chassisrestart chassissection chassisserial chassisset chassisspecific chassisstatus
  chassisswitches chassistype checkbusy checkdaemon checkerror checkertrack checkexception
  checkfailure checkin checkingclient checkingcreate checkingcreation checkingdelete
  checkingfacility checkingfull checkingget checkingguest checkingjoin checkingpartially
  checkingproxy checkingretry checkingroute checkingserver checkinner checkinterval checkkey
  checklight checkmask checknetwork checkonline checkoperating checkpacemaker checkpointarea
  checkpointenv checkpointestablished checkpointsignal checkpostfix checkread checksnapshots
  checksumcontrol checksumdata checksumerror checksuminvalid checksumis checksumoffload
  checksumutility checktree checkwarp checkwindows chefinfra chicorysystems childcolumns childnodes
  chipexpress chipfan chipfingerprint chipid chipreset chipset chiptechnology choicesredirect
  chooserdialog chunkbalance chunkbalancing chunkedencoding chunkedtransfer chunkfile
  chunkinglibrary chunksize chunksizes churnedcount churnstate cicadasemiconductor cipherdata
  cipherlist ciphermode ciphersuite ciphersuites circuitbreaker circulardata cirruslogic
  civiclocation classassembly classbinding classcache classcode classdecorators classdescriptor
  classdriver classesloaded classestotal classesunloaded classextension classhelp classicapp
  classicsystem classid classidentifier classinstaller classinstances classlibraries classmanager
  classmemory classmini classname classpatterns classport classprovider classversion cleaningup
  cleanshutdown cleanuphandler clearaction clearalert clearassert clearcontainers cleardisplay
  clearedpacemaker clearfirmware clearhealth clearingenforcement clearingfat clearingjobid
  clearinglid clearlinux clearlogic clearmark clearmask clearoperation clearpoison clearregister
  clearremote clearstatus cleartask clearvirtual clearwake clientaddress clientauth
  clientauthentication clientcatalog clientcertificate clientcerts clientcommand clientconfiguration
  clientconnection clientengine clienterror clientextension clientextensions clientfile
  clientframework clientidentifier clientinformation clientintegration clientinterface
  clientinterfaces clientkey clientlibrary clientlicense clientlicensing clientlog clientmodule
  clientmonitor clientorchestration clientpolicy clientport clientprovisioning clientpublishing
  clientreporting clientsconnected clientscripting clientsentinel clientserver clientservice
  clientsession clientshared clientside clientsite clientstart clientstatistics clientstreaming
  clientsubsystem clienttracking clienttype clientversion clientvirtualization clientwin
  climatecontrol clipboardhistory clipboardsettings clipmigration clockaccuracy clockconfiguration
  clockdenominator clockdiscipline clockdomain clockdomains clockerror clockevent clockfamily
  clockfault clockfrequency clockindex clocknumerator clockphase clockpoint clockresource
  clockselector clocksetting clockstop clocksync clocktable clockticks clockvalidity cloggingtoken
  clonelibrary cloneset closeall closecontroller closedcaption closedcaptioning closeddictionary
  closedsession closehelper closeinterface closesession cloudattributes cloudboot clouddata
  cloudengine cloudexperience cloudhealth cloudlog cloudmetadata cloudplatform cloudstore cloudtoken
  clusteradmin clustercert clusterconfiguration clusterconsul clustercontrolled clusterdelay
  clusterdisabled clusterenabled clusterengine clusterevents clusterfile clustergroup clusterhigh
  clusterinformation clusteringsupport clusterinternal clustermanager clustermode clustermodel
  clustername clusternodes clusterplugin clusterproperties clusterqueue clusterrecheck
  clusterregistered clusterresource clustersize clusterstatus clustersummary clusterthread
  clusterticket clustertransition clusterusage clusterutilization clustervault cmdacceptance
  cmdlength cmdparity cmdpeg cmdreceived cmdsignal cmdtimeout coalescingdisable cockpitweb
  codeaccess codeaddress codeconversion codeedition codeentry codeform codehost codeintegrity
  codelength codemask codeobjects codeoutput codepage codepoint codescanner codesigning codesize
  codestart codetype codeword coexistenceinformation coexistencemanagement cogencysemiconductor
  coherencyattribute coherentslave coherentwalk coldreset collaborationsite collectedpersistent
  collectingconsul collectingvault collectionagent collectionlog collectionmode collectivecontrol
  collectoranalyzer collectorconfiguration collectorendpoint collectoroptions collectorresources
  collectorruntime collectorservice collisioncount collocatedinterference coloradapter
  coloradjustment colorcapabilities colorcontexts colorcontrol colorconversion colordisplay
  colorindicator colormanagement colormatching colortechnology columncompression columndata
  columnfamily columnheads columnlist combinecpus combinedepends combinedlibrary combinedwattage
  combinedwork combinedwrite combinepower combinepython combiningfile combomanagement
  comebackrequest comebackresponse commandaborted commandcomplete commandcompleted commandcompletion
  commandconfiguration commandcount commanddata commandduration commandeffects commandenables
  commanderror commandextension commandfailed commandfound commandget commandhelp commandindependent
  commandlatency commandlimit commandline commandlog commandmemory commandmicrosoft commandname
  commandoffset commandoutput commandparity commandpeg commandport commandprocessing commandready
  commandregister commandregisters commandreport commandresponse commandring commandscheduler
  commandscompleted commandservice commandset commandsets commandsize commandspercentage
  commandsstalled commandssupport commandssupported commandstatus commandsub commandsuccess
  commandsummary commandsupport commandtimed commandtimeout commandtransport commandupdate
  commandupgrade commandvalues commandword commentsfound commercialcode commercialuse commitaction
  commitarea commitblock commitcommand commitevent commitmentmessage commitresult committedbytes
  commitwrite commonbroker commoncertificate commonconfig commoncontroller commondialog commonflags
  commonforwarder commonheader commonimplementation commonlanguage commonlibrary commonlog
  commonlyused commonname commonparameters commonproperty commonproxy commonsamba commonsequence
  commonserial commonstate commonunix communicationbutton communicationchannel communicationdevice
  communicationerror communicationfunction communicationinfo communicationlost communicationoutput
  communicationprotocol communicationschannel communicationscontroller communicationscorp
  communicationspeaker communicationssubspace communicationstechnology communityedition
  communitykubernetes compacthash compactionstats compactsensor companionauthenticator
  comparingtarget compatibilityappraiser compatibilityassistant compatibilityclient
  compatibilitycode compatibilitydaemon compatibilitydriver compatibilityentity compatibilityhelp
  compatibilityhelper compatibilitymanufacturer compatibilitynamed compatibilityplug
  compatibilitypriority compatibilityrecord compatibilityshims compatibilitytab
  compatibilitytroubleshooter compatibilityupgrade compatibleaccess compatibledevice
  compatiblereservation compatiblerouter compatibleserver compensationdisabled compensationmode
  compilationerror compilemachine compilercompiler compileregular compilerrevision compilerversion
  completeabort completecheck completedcommand completedevice completedoptimize
  completedsuccessfully completedtable completedwith completedwork completeinterrupt completerabort
  completeregister completesuccess completeupdate completinginitialization completionabort
  completioncheck completioncode completioncondition completiondiscarded completionerror
  completionevent completioninformation completionprotocol completionqueue completionqueues
  completionreceived completionring completionstatus completiontimeout completionvector
  complexattributes complexevent complexintegrated complexinternal complexlink complexregister
  compliancelayer compliancemode compliancepreset compliantexception componentarchitecture
  componentbased componentcategory componentconfiguration componentfirmware componenthandle
  componentid componentinstaller componentlibrary componentmanagement componentmask componentname
  componentpackage componentping componentprovider componentproxy componentremoval componentruntime
  componentservice componentsetup componenttime componentvideo composeform compositedriver
  compositetemperature compositevideo compositioncomponent compositioneffects compositorservice
  compoundkeys comprehensiveerror compresscomponent compressedblock compresseddisk compressedpage
  compressiondictionary compressioninfo compressionoptions compressionprotocol compresspostfix
  computeblade computecomponent computecontent computeengine computeinstance computenode
  computenodes computerbusiness computerchooser computercorp computercorporation computerinformation
  computermachine computermanagement computerscience computersystems computervision computeservice
  computingcorp computinggroup computingplatform concatenatedpath conceptcomputer concordidea
  concurrentpositioning concurrentread concurrentsettings concurrentwrite conditionalforwarding
  conditionalpackages conditionalrange conditionalrequest conditiondetected conditioningflag
  conditionreport conditionresult conditionsacceptance conditiontimestamp confidentialcompute
  confidentialcomputing confidentialityoffset configaccess configactive configapparent
  configattributes configchange configcommand configcontent configcurrent configdata configduplex
  configerror configfailed configfile configfiles configflags configfrequency configfunction
  configget confighumidity configinfo configmethods configmissing configmode confignamespace
  confignot configobject configobjects configoptions configparameters configpercent configport
  configregistrar configrequest configresponse configrules configservice configset configtemperature
  configurablecommand configurablesecure configurationaction configurationaddress configurationalert
  configurationbackend configurationbase configurationcache configurationcatalog configurationchange
  configurationcommand configurationcommands configurationcontrol configurationcore
  configurationdata configurationdatabase configurationdependency configurationdescriptor
  configurationdescriptors configurationeditor configurationengine configurationerror
  configurationextension configurationfile configurationhelper configurationidentifier
  configurationindex configurationlibrary configurationlist configurationmanagement
  configurationmanager configurationmethods configurationobject configurationobjects
  configurationoperators configurationoptions configurationparameters configurationprogram
  configurationprotocol configurationrecord configurationregister configurationrequest
  configurationresponse configurationresult configurationservice configurationsettings
  configurationspace configurationsummary configurationsupport configurationtable
  configurationtimeout configurationtool configurationupdate configurationutility configurationvalue
  configurationwrite configurecloud configuredgrow configuredmail configuredmemory configuredno
  configuredread configuredselect configuredvoltage configuredynamic configureendpoint
  configurefirmware configuremanagement configureopen configurepassword configureplatform
  configureqdevice configurescheduler configureswitch configureubuntu configuringflow
  configuringforced configuringlink configuringpacemaker configuringpower configvoltage
  confirmaddress confirmationkey confirmationrecord confirmationtone confirmnew
  conflictingtransaction congestionalarm congestionbuffer congestioncontrol congestioninfo
  congestionmgmt congestionnotification congestionsetting congestionsettings congestionsignaling
  congestionwarning connectattempts connecteddevices connectedfrom connectedsince connectedstorage
  connectedto connectedwizards connecterror connectingto connectinvalid connectionattempt
  connectionattempts connectionbroker connectioncapability connectioncomponent
  connectionconfiguration connectionestablished connectionflows connectionhandover
  connectioninitialization connectionmanager connectionoptions connectionpreference
  connectionprofiles connectionprovider connectionrecord connectionreset connectionresource
  connectionservice connectionsestablished connectionsmanager connectionsshell connectionstate
  connectionstatus connectiontimeout connectiontype connectionyields connectivityassistant
  connectivityassociation connectivitydevice connectivitymap connectivityrecord connectivityruntime
  connectivitystatistics connectivitystatus connectivityswitch connectnative connectnow connectone
  connectorcorrelation connectordefiner connectorinformation connectormanager connectortype
  connectout connectreply connectsidecar connectstandard connecttechnology connecttimeout
  consentprompt conservationmode consistencypolicy consoleapplet consolecolor consolelogon
  consolemanager consoleredirection consolesession consolewindow constantdeceleration constantforce
  constantone constantones constantsfolded constantzero constrainedexecution constraintexception
  constraintindex constraintoptions constraintrule constructssignature consulauth consulconnect
  consulgateway consulingress consullinked consulservice consulterminating consumableresources
  consumercontrol consumerlist consumptionhistory contactcount contactedslurmctld contactharvester
  contactlist contactnumber contactssync containedelements containedobject containerapp
  containerbase containerboot containerdatabase containerdevice containerentity containerinstance
  containerplatform containerservice containsdata contentdelivery contentdifferent contentend
  contentid contentindex contentioncount contentlength contentstart contenttype contextchanged
  contextcommand contextconnection contextcorrupt contextentry contextexists contexthandler
  contextinformation contextinterrupt contextmanagers contextmenu contextport contextstate
  contextswitch contextswitches contexttype contextvariables contiguousbuffer contiguousqueues
  continueinitiator continueselective continuetask continuousperformance contoursemiconductor
  contributorversion controlacknowledge controladdress controlagent controlarea controlassistance
  controlblock controlbutton controlcolor controlcommand controlconfiguration controlcore
  controlcount controldata controldetection controldisabled controldispatcher controlenable
  controlenabled controlerror controlevent controlfailure controlfault controlfile controlframe
  controlframes controlgroup controlgroups controlhandlers controlhardware controlinterface
  controlinterrupt controlledthermal controlleft controllerattributes controllerbase controllerboot
  controllerbusy controllercapabilities controllerchannel controllerclass controllerconfiguration
  controllerconfirmation controllercopy controllerdevice controllerdomain controllerdriver
  controllerevent controllerfatal controllerfilter controllerfirmware controllergenerated
  controllerhost controllerhub controlleridentifier controllerinformation controllerinitiated
  controllerlevel controllerlist controllerlocator controllermanufacturer controllermemory
  controllermetadata controllermodel controllermulti controllername controlleroption controllerpower
  controllerpresence controllerproduct controllerprogram controllerpython controllerqueue
  controllerready controllerreset controllerresources controllersdefault controllersensor
  controllerspecified controllerstate controllerstatus controllerstyle controllertimestamp
  controllertype controllerupdate controllevels controllibrary controllist controllists
  controlmanager controlmap controlmessage controlmethod controlmethods controlmode controlon
  controloption controloptions controloverride controlpacket controlpackets controlpage controlpanel
  controlpause controlpoint controlpolicies controlpolicy controlprofile controlprogram
  controlprotocol controlreceive controlrefresh controlregion controlregister controlregisters
  controlreport controlright controlrules controlsaccepted controlscope controlsecurity controlsend
  controlservices controlsetup controlslibrary controlsocket controlsproxy controlstate
  controlstatus controlstick controlstructure controlstyle controlswitch controlsync controlsystem
  controltable controltransmission controltransmit controltype controlvalid controlvariables
  controlviewer convergedcloud conversioncomparison conversionqueue conversionutility converterfault
  convertingswitch convertinteger convexcomputer conveyanceself cookiefile cookislands coolingdevice
  coolingpolicy coolingrelationship coolingunit coordinatedtime coordinateduniversal
  coordinatemeasuring coordinatetransformation coordinatoradministrative coordinatordatabase
  coordinatorfailover coordinatorhelper coordinatorlog coordinatormigration coordinatorresources
  coordinatortransaction coordinatoruser copperactive coppercable copperpassive copyaborted
  copycompleted copydata copyformat copyingfiles copyinitiated copyprotect copyrange copyservice
  copyverify cordlessrechargeable coreaffinity corechance coreclient corecomponent corecount
  coredebugging corediagnostics coreduo coreenabled coreengine coreframework coreglobalization
  corehandlers corehardware corekeyboard corelibrary corelogic coremobile coremultimedia
  coreplatform corepointer coreprovisioning corereset coreservices coreshell coresolo coresupport
  coresystem coreteam coreversion cornerdistortion corosynccluster corosyncexecutive corosyncnodes
  corosyncqdevice correctablecounter correctableerror correctableerrors correctablemask
  correctablemirrored correctablenon correctablepatrol correctablespare correctedcorrection
  correctederror correctederrors correctedinternal correctedmachine correctedplatform
  correctedsingle correctingcapabilities correctionactions correctionaggressiveness correctioncount
  correctioncounts correctionsupported correctiontime correctiontype correlationactivity
  correlationengine correlationid correlationrecord correspondingapplication correspondingsource
  corruptedfile corruptedping corruptedpush corruptformat corruptionalert corruptreason corsairforce
  corsairvoyager couldnot countedbuffer counteraccess counterblock countercategories countercommand
  counterexpired counterfrequency counterhalf counterinstance countermigration countername
  counteroverflow counterread counterreset countersaddress countersfrozen countershim countersign
  counterthreshold counterunits counterupdate countexpired counthigh countlow countregister
  countreset countryselection countrystring countstatic countthrough couriernew courtesyengine
  coveragegroup coveredcode coveredsoftware covertexts cowpowers crashbuffer crashdump
  crashreporting createassociation createconnection createdarg createdatabase createdelement
  createdmac creatednode createdon createdpython createevent createfield createfunction createhard
  createindex createinventory createlist createnew createpackage createprocedure createreference
  createstatic createsystem createtable createuser createview creatingdirectory creatinggalaxy
  creatingkeep creatinglinux creatingserialized creatingslurm creatingstring creationengine
  creationtime creativelabs creativevoice creatorowners credencesystems credentialdelegation
  credentialdialog credentialenrollment credentialmanager credentialpicker credentialprompt
  credentialprovider credentialproviders credentialtype credentialutility credentialvault creditmask
  creditstall creditstarvation creduser criticalarray criticalcomposite criticalerror
  criticalinterrupt criticallevel criticalnumber criticaloptions criticalresume criticalsecurity
  criticalstop criticalsuspend criticaltemperature criticalthreshold criticalwarning
  criticalwarnings crondaemon crossconnect crossingerror crossref crucialtechnology
  cryptographymanager cryptographysetup crystalcove crystalsemiconductor ctxentries cumulativeenergy
  cumuluslinux currentaddress currentage currentassociation currentassociations currentbase
  currentbyte currentcache currentcompletion currentcomposite currentconnections currentcontrol
  currentcontroller currentdata currentdevice currentdie currentdraw currentdrive currententry
  currentfield currenthealth currenthttp currentimage currentinitiator currentinterleave
  currentitems currentlanguage currentlimit currentload currentlocal currentlyactive
  currentlyavailable currentlyinstalled currentlyloaded currentlyset currentname currentno
  currentnot currentoperating currentout currentoutgoing currentpending currentportal currentpower
  currentprobe currentrefs currentrequests currentrequirements currentresource currentscopes
  currentserial currentspeed currentstatus currentswitch currenttemp currenttemperature
  currentthrottling currenttime currenttransactions currentturbo currentunit currentusage
  currentvalue currentversion currentwalk currentwatts currentwear currentwindow currentwindows
  currentworking cursorblink cursorenable cursorlibrary cursormode cursorpixel curvesranking
  customcomponent customerportal customersupport customfield customforce custominfo
  custominformation custominterface customizationconfig customizationevents custommedia
  customoverflow customprotocol customshell customstring customtune customtype customview cutfilter
  cutthrough cyantechnologies cyclecount cycleoffset cyclesremaining cyclestatus cyclewidth
  cycliccontrol cyclicgroup cyclictrim cylinderhigh cylinderlow daemonlaunch daemonreload
  daemonstatus dailycleanup dampfactor danishkeyboard dataaccess dataadapter dataaddress dataarea
  dataarray dataavail databaseapp databasecollation databaseconfig databaseengine databaseinstance
  databasename databaseruntime databaseserver databasesupport datablock datablocks databuffer
  databus databyte datacache datacannot datacategory datacenter datacenternode datacollection
  dataconnection datacounters datacurrent datadata datadepth datadevice datadrive dataencryption
  dataengine dataerase dataerased dataerror dataexception dataextension datafetch datafields
  dataformat datahelper datain dataintegrity datainterface datalength datalink datalocked dataloss
  datamanagement datamarketplace datametadata datamode datamodel datanetwork datanot dataobject
  dataoffset dataoptimizer dataoverrun dataparameter dataparity dataparser datapartition
  datapassword datapercent dataplacement dataplan dataplane datapointer dataprotect dataprotection
  dataprovider dataproviders dataram datarate dataread datarecord datarefresh dataregion
  dataregister datareport datareporting datarepository dataring dataroaming datasampling
  datasecurity dataservice dataservices dataset datasetting datasharing datasize datasource
  datastage datastart datastartup datastorage datastore datastrobe datastructure datastructures
  datasupport datatable datatables datatag datatarget dataterminal datatotal datatransfer datatype
  dataunits dataupdate datausage dataused datavalid datavalue datawidth datawindow dataword
  datecontrol dateheader dateservice datespec datetime daughterboard dayalarm deactivationrequested
  deadband deadhosts debianlinux debianlive debianopen debianpackage debugassisting debugbreak
  debugcommunication debugcontent debugcounters debugdump debugfile debuggercommands debuggerdata
  debuggerengine debuggerextension debugginghelpers debuggingoptions debuggingproxy
  debuggingrecording debuggingruntime debuginput debuglaunch debuglevel debuglog debugmanager
  debugmode debugobject debugoption debugoptions debugoutput debugport debugregister debugregisters
  debugresponse debugserial debugstderr debugstdout debugtrigger debugtype debugutility debugversion
  decimaldigit decimalinteger decipheronly declarebuffer declareindex declineaddress decodecustom
  decodedbelow decodemodule decodeunit decodingget decouplingqueue dedicatedchassis dedicatedsh
  dedicatedshelf dedicatedvideo deepestprocedure defaultaccess defaultaccount defaultarg defaultauto
  defaultcompute defaultconfiguration defaultcredentials defaultdevice defaultdynamic defaultflash
  defaultgateway defaulthelp defaulthost defaultlayout defaultlibrary defaultlimits defaultloader
  defaultlogical defaultmodule defaultpackages defaultpage defaultperception defaultport
  defaultprinter defaultpriority defaultqueue defaultscreen defaultself defaultsettings
  defaultsheets defaulttarget defaultturbo defaulttype defaultvalue defectdata defectscount
  defectslogged defenderapplication defenderfirewall defendersecurity deferredadapter deferrederror
  deferredmachine deferredopcodes defineddata definedname definitionblock definitioncommands
  degradeevent degradesignaling delayaborted delayaccounting delaybefore delayedmail delayedread
  delayprotect delayrule delaytime delaytimeout delegatedexception delegatefunction delegatesub
  delegatetypes delegationsecurity deleteddigest deletedgroup deletedirectory deletedmaster
  deleteendurance deletefiles deleteforward deletegroup deletekey deletepending deleteservice
  deletetime deletevalue deletingarg deletinglocal deletingnet deletingobject deletingperformance
  deletingqueue deletingresource deletionsdisabled deletionsenable deletionsenabled deliverby
  deliverthread deliverymanager deliverynotification deliveryoptimization deliveryprotocol
  deliveryreport deliverystatus deliverysubsystem deliverysystem deliverytype dellairplane
  dellcertified dellchassis dellcomputer delldock delllatitude dellopen dellpower dellprecision
  dellstudio dellsystem dellutility deltadevices deltaelectronics deltapackage deltastatus
  demanddata demanddial demandmicroelectronics demandpaging deniedaccounts deniedqos
  deniedremediation densitydevices densitytypes denycaps denynet denytime dependencybefore
  dependencyevaluator dependencylink dependencysolver dependentaddress dependentdevice
  dependentextension dependentfunction dependentusage deploymentclient deploymentextensions
  deploymenthandler deploymentlibrary deploymentprovider deploymentserver deploymentsupport
  deploymentutilities deprecatedoptions deprecatedprotected deprecationwarning depthlimit depthmean
  depthper derivativeworks derivedexit derivedkey derivedsession derivingsession descriptiondaemon
  descriptionfile descriptionformat descriptionlanguage descriptionlength descriptionpointer
  descriptionresources descriptionstring descriptiontable descriptiontables descriptorabort
  descriptoraddress descriptorcache descriptorchanged descriptorcompletion descriptorconnectivity
  descriptorcontrol descriptorcount descriptoreditor descriptorerror descriptorextension
  descriptorextensions descriptorfield descriptorfields descriptorhead descriptorlength
  descriptorlist descriptormacro descriptorpages descriptorpointer descriptorpoll
  descriptorregisters descriptorstore descriptortail descriptorthreshold descriptortimeout
  descriptortype designart designatedcontroller designatedvendor designcapacity designsystem
  designvoltage desktopactivity desktopapp desktopapplication desktopband desktopbus desktopcamera
  desktopcomponents desktopcomposition desktopconfiguration desktopconnection desktopcontrols
  desktopdisplay desktopdriver desktopentry desktopextension desktopgaming desktopgeneric
  desktophandlers desktophard desktoplicensing desktoplocal desktopmicrophone desktopprograms
  desktopproxy desktopsecurity desktopservices desktopsession desktopshell desktopspeaker
  desktopswitcher desktopusers desktopvirtual desktopwindow destinationaddress destinationaddresses
  destinationhost destinationmode destinationnet destinationnode destinationoptions destinationport
  destinationprotocol destinationselector destinationtype destinationunreachable destroyname
  detailedinfo detectalgorithm detectdisable detectedbad detectedcontrol detectedcorrection
  detectedcounts detecteddocker detecteddrift detectederrors detectedhardware detectedlatency
  detectedopen detectedparity detectedpodman detectedresources detectingmethod detectingmicrosoft
  detectioncount detectiondevice detectionfault detectiontime detectoperation detectpower
  determinedagent determinedfailure deterministicwindow devaddr developertools developmentbank
  developmentenvironment developmentmode developmentplatform developmenttree deviceabsent
  deviceaccess deviceaddr deviceaddress deviceassociation deviceattribute deviceauto deviceavailable
  devicebay devicebroker devicecapabilities devicecapability devicecategory devicecenter devicecheck
  deviceclass devicecommand devicecomponent devicecomposite deviceconfigure deviceconnection
  devicecontainer devicecontext devicecontinue devicecontrol devicecontroller devicecorrectable
  devicecorrelation devicecount devicedata devicedeclaration devicedefinition devicedependent
  devicedescription devicedescriptor devicedisabled devicediscovery devicedisplay devicedriver
  deviceenabled deviceencryption deviceendpoint deviceendpoints deviceentry deviceenumeration
  deviceenumerator deviceerror deviceevents deviceexperience devicefatal devicefault devicefile
  devicefiles devicefirmware deviceflag deviceflags devicegain devicegraphs deviceguard devicehandle
  devicehost deviceid deviceidentifier deviceidentity deviceimage deviceindex deviceinfo
  deviceinformation deviceinit deviceinitialization deviceinstallation deviceinstalled
  deviceinstance deviceinterface deviceinternal deviceinventory devicelabeling devicelevel
  devicelibrary devicelist devicelocation devicelocator devicelocators devicelock devicelog
  devicemanaged devicemanagement devicemanager devicemap devicemapped devicemedia devicememory
  devicemenu deviceminor devicemodel devicename devicenames devicenodes devicenon devicenot
  devicenotification devicenotifications devicenotify devicenumber deviceownership devicepage
  devicepairing deviceparameters devicepassword devicepath devicepause devicepaused devicepicker
  devicepower devicepreparation devicepresence devicepresent deviceproperties deviceproperty
  deviceprovider deviceproximity devicequalifier devicequery deviceready devicerecord devicerecovery
  deviceregistration deviceremoval devicerequest devicerequests devicereset devicerevision
  devicerole devicesauto devicescope devicescorporation deviceselection deviceselector deviceself
  deviceserial deviceservice deviceset devicesetup deviceshell devicesignaled devicesimulator
  devicesize deviceslave devicesleep devicesoftware devicespecific devicesperception devicesprinters
  devicesscanners devicesservice devicesshell devicessupported devicestable devicestage devicestate
  devicestatistics devicestatus devicesub devicesupport devicesuser devicetechnology
  devicetemperature devicethreshold devicetree devicetype devicetypes deviceunit deviceupdate
  deviceuser devicevirtualization devicewake devicewidth devicewrite devid devkit devrev devsize
  devspecific dhcpresponse diagbutton diaginterrupt diagnosticactions diagnosticcontroller
  diagnosticdescriptor diagnosticengine diagnosticframework diagnostichelper diagnosticinformation
  diagnosticinfrastructure diagnosticinterrupt diagnosticmode diagnosticmodule diagnosticpartition
  diagnosticpolicy diagnosticprovider diagnosticring diagnosticsexecution diagnosticshelper
  diagnosticshub diagnosticslog diagnosticsprovider diagnosticsscheduled diagnosticssettings
  diagnosticstask diagnosticstatus diagnosticstracing diagnosticstracking diagnostictask
  diagnostictool dialmanager dialogbroker dialogcontroller dialogsemiconductor dialogtoken
  dialogwizards dialtone diamondsponsor dictationcommands dictationmanager diecount diefailure
  diemodule dieoffline dievariable differencesfound differentalias differentialcompression
  differentiatedservices differentiatedsystem differentours differentprotocol digestaccess
  digestauthentication digestaverage digesterror digesttype digitalaudio digitalblack digitalblue
  digitalcaviar digitalcinema digitalcommunications digitalcomponents digitaldisplay digitalelements
  digitalgold digitalgreen digitalhost digitalinput digitalloggers digitalmedia digitalmic
  digitalmicrowave digitalmini digitalmultiplier digitaloutput digitalpathways digitalpi
  digitalplayback digitalpurple digitalraptor digitalre digitalred digitalrights digitalsignature
  dimensionalcons dimensionorder dimensionports dirblock dirdevice directaccess directattach
  directblock directcall directclient directdraw directedpath directinit directionenable
  directionpad directivereceive directivesend directmanipulation directmapped directmemory
  directorsignature directoryaccess directoryaddress directoryattributes directorycertificate
  directorydata directorydomain directoryentry directorylightweight directoryproperty
  directoryrights directoryserver directoryservice directoryservices directoryversion directoryweb
  directplacement directservices directshow directslave dirindex dirinode dirtydata dirtypages
  dirtystate disableactuators disableattribute disableauditing disableautomatic disableclocks
  disablecontroller disabledby disabledevice disabledmode disabledmulticast disableexpansion
  disableflow disablefree disableindicator disableintel disablelatency disablelocal disablemedia
  disablemode disablenormal disableonly disableoperation disableoutput disablepolicy disableprobe
  disablerelaxed disableresource disablesame disableselected disableslot disablethread
  disabletruncate disablevalue disablewrite disablingcomposite disablingdownload disablingexchange
  disablingextended disablingignore disablinginformation disablingno disablingquick disablingreset
  disablingupload disablinguse disassociationimminent disassociationtimer discardcount
  discarddetails discardpause discardtagged discardtimer discaudio disconnectassociation
  disconnectboundary disconnectconnection disconnectrecover disconnectscope discoveredtarget
  discovernode discoveryaddress discoverybroker discoverycontroller discoveryenabled discoveryerror
  discoveryfailure discoveryinformation discoverylog discoverymailbox discoveryprint
  discoveryprinter discoveryprotocol discoveryprovider discoveryproxy discoveryquery
  discoveryrequest discoveryresource discoveryresources discoveryresponse discoverystate
  discoverytarget discoverytimer discoverytype discretegraphics diskbay diskbytes diskceiling
  diskcleanup diskdevices diskdrive diskencryption diskenumerate diskerrors diskfailure diskflash
  diskfloor diskfree diskmanagement diskmanager disknot diskper diskperformance diskport
  diskprovider diskqueue diskquota diskrefreshes diskrequirements diskresources diskserial
  diskservice disksetup disksize diskspace diskusage dispatcherservice dispatchingnotify
  dispatchpassword dispatchpayload displayall displayattributes displayaudio displaybroker
  displaybutton displayclass displaycolor displaycontrol displaycontroller displaycurrent
  displaydata displaydevice displaydriver displayenable displayenhancement displayextension
  displaygraphics displayhidden displayinput displayinternal displaylatency displaymanager
  displaymodules displayname displaynumber displayoptions displayoutput displaypage
  displayparticipant displayport displaysclass displaysensor displaystatus displayupdate
  disposingindirect distinctproperty distinguishedname distortionbalance distortioncontrol
  distributeddata distributedfile distributedlink distributedreplicated distributedrouting
  distributedtransaction distributedvirtual distributionlabel distributionmechanism
  distributionpoint distributionpoints distributionprotocol distributionrecord distributionservice
  disturbreallocation divebreak dividenddivisor divisionsign divisorremainder divisortarget
  dockerdesktop dockerdistribution dockerremote dockingdevice dockingdock dockingstation
  dockingsupported dockmanagement dockname dockpackage dockpower dockpresent docksensor dockupdate
  docobject documentname documentobject documentsend documentsfolder documentsigning documentwriter
  dogupdate doingfixes dollarsign dolphinintegration domainadmins domainattributes domaincapacity
  domaincomponent domaincomputers domaincontroller domaincontrollers domaincount domainentries
  domaingroup domainguests domainhigh domainid domainidentifier domainidentifiers domainjoin
  domainlist domainlow domainname domainnode domainrange domainrouting domainscope domainsearch
  domainservices domainshandler domainsockets domainstream domainsubsystem domainunix domainusers
  domainvalid domainvalidation donot doorbellbuffer doorbellevent doorbellmemory doorbellregister
  doorbellstride doself dothill dotmodule doublebyte doubledensity doubleindirect doubleport
  doublewrite dowhile downarrow downcount downdaemons downdelay downerror downevent downgradecount
  downline downloadablesounds downloadcommand downloadedmaps downloadfailed downloadfirmware
  downloadforce downloadingartifacts downloadingpackages downloadstatus downpage downresilience
  downstreamport downunexpected dragdrop draininginput drainnode drainnodes drainscheduling
  drainthreshold dramstepping drawernumber drawerset drawerstatus drawex drawrange driftbuffer
  drivearray driveback drivebackup drivebay drivecallback drivecapacity drivedatabase
  driveencryption driveessentials drivefault drivehardware driveidentity driveinfo driveinformation
  drivelife drivelog drivemode drivename driveopen driveoptimizer driveplane drivepreparation
  drivepresent drivepush drivercapabilities driverclass drivercommunication drivercompatibility
  driverconfiguration driverdetection driverepair driveresize driverevents driverextents
  driverfailure driverfilename driverfoundation driverinfo driverinstall driverinstallation
  driverinterface driverlibrary drivermanager drivername driverpack driverpath driverplatform
  driverprovider driverregistering driverresource driverretrieval driversetup driversfor
  drivershared driversigning driverstore driverunloading driveruser driverversion driveslot
  drivestatus drivestrength drivetemperature drivetrip driveupdate dropcaches dropenable droplock
  dropon dropouttolerance droppedconnection droppedcount droppedevent droppedlinux droppingheld
  droppingprivileges droprule dualchannel dualdump dualinline dualport dualslot dualsmall
  dummyinitiator dummysigner dummywrite dumpcounters dumpencoding dumpimage dumpingcache dumpingdone
  dumpingframe dumpingmetadata dumpingsensor dumpingstate dumpkerberos dumpmailbox dumppresent
  dumpstatus dumptally dumputility dunenetworks duomobile duplexchanged duplexcontrol duplexfixed
  duplexresolved duplicateaddress duplicateattribute duplicatednode duplicateport duplicateslurmctld
  durationlimits duringglobal duringlast duringnamespace duringregion duringsummary duringwalk
  dutchkeyboard dutycycle dynamicaddress dynamicboost dynamicdiscovery dynamicenumeration
  dynamicfeatures dynamicfuture dynamicgroup dynamichost dynamicinterface dynamiclink dynamiclinker
  dynamicmemory dynamicmodule dynamicnormal dynamicpeer dynamicplatform dynamicport dynamicpower
  dynamicprinting dynamicproperty dynamicrange dynamicroot dynamicrouter dynamicsmart dynamicsystem
  dynamicuser dynamicvolume eachfeature earlydata earlyhints earlyreceive earlythreshold
  echeloncorporation echocancellation echoclient echofunction echoprotocol echoprovider echoreply
  edgeangle edgecompatibility edgecontent edgedev edgefalling edgemanager edgerising edgetriggered
  edgeweb editconnection editcontrol editingcomponent editionservers editjob editorclient
  editorengine editorextension editorversion editpartition editreservation editvalue effectblock
  effectiveuser effectoperation effectplaying effectreport effectslog effectsspeaker effectstart
  effectstop effecttype efficiencyclass efficiencydiagnostics egressblocked egresserror
  egressflooding egressheader egressmirror egressmode egressmonitor egresspoison egressrate
  egressredirect egressreserved eitherhand eitherlimit eitherusers ejectdevice ejectiondependent
  ejectrequest elapsedrunning elasticitybuffer electricalcurrent electroniccorp
  electroniccountermeasures electronicdesigns electronicdistribution electronicscorporation
  electronicsoftware electronicstechnology electronicsystems electronictechnology
  electronictransactions elementcount elementdescriptors elementidentifier elementlist elementstatus
  elevationfactory elevatortrim elfnote eliteflash elitepro ellipsisobject emailaddress emailname
  emailreader emailreplication embeddedcontroller embeddeddisplay embeddedmode embeddedsearch
  embeddedserver embeddedsmart embeddedundefined embeddedwindows embeddingclient embeddingpartition
  embeddingserver embercorporation emergencyalert emergencycall emergencymode emergencyremount
  emergencyshell emergencysync emergencythaw emittingdevice emptybasic emptyfile emptyget emptyguid
  emptylog emptynode emptyresource emptysubject emulateddevices emulatingall emulatoruser
  enableaccess enableactuators enableadaptive enableattribute enableauditing enableautomatic
  enablecheckpoint enableclocks enablecongestion enableconsole enablecontrol enablecontroller
  enabledcred enableddebugging enablederror enabledsize enableduser enableerror enableevent
  enableexpansion enableextended enablefile enablefree enablehost enableinterpreter enablelatency
  enablelogging enablemedia enablepolling enableport enableprobe enableregister enableregisters
  enablesave enablesemi enableslot enableslurm enablestatus enabletune enablevalue enablewrite
  enablingcred enablingextended enablingfirmware enablinggateway enablinggraphite enablinglinux
  enablingmedia enablingon enablingpassive enablingping enablingreset enablingrestricted
  enablingspeculation enablingunsolicited encapsulatedpostscript encapsulatingsecurity
  encapsulationlimit encapsulationprotocol encapsulationtype encipheronly enclosurebays
  enclosuredevice enclosurelog enclosuremanagement enclosuremodel enclosurename enclosureserial
  enclosuretype encodedaccess encodeversion encodingbyte encodinglibrary encryptedassociation
  encrypteddisk encryptedfile encryptedindex encryptedjournal encryptedkey encryptedprivate
  encryptedsettings encryptedvolume encryptedvolumes encryptingphase encryptionbase
  encryptioncertificate encryptionclient encryptiondetected encryptiondevice encryptionfeatures
  encryptionone encryptionsetting encryptiontype encryptionuser encryptionutility encryptionwizard
  encryptkey endacceptable endaddress endapplication endblock endbus endclass endcollection
  endcommands endcorrected endcorrection enddependent enddetected endentity endenum enderror
  endexternal endflag endfunction endget endif endingaddress endingdomain endinput endinterface
  endmarker endmodule endmodules endnamespace endnode endof endoperation endorsementkey endparsing
  endpointassociation endpointbuilder endpointcommand endpointcompanion endpointconfigure
  endpointdescriptor endpointdevice endpointmapper endpointnot endpointservers endpoison endproperty
  endrecord endregion endsection endset endstructure endsub endsystem endtag endtime endtry
  enduncorrected endurancedescriptor enduranceestimate enduranceevent endurancegroup endurancegroups
  enduranceindicator energyconsumption energydetect energyestimator energyinstruments energymicro
  energyruntime energystart energysystem enforcementtechnology enforcestatic enforcevolatile
  engineadapter engineauthentication enginecore engineerror engineevent engineexecution
  engineextensions enginefirmware enginehandlers enginehelper engineinternational enginekey
  enginelibrary enginemanufacturing enginemaster enginemigration enginemodule engineonline
  engineoverride engineperformance engineproxy engineservice enginestore engineusage engineversion
  enhancedallocation enhancedconfig enhancedcontroller enhanceddefer enhanceddigital enhanceddisk
  enhancedintel enhancedinterior enhancedkey enhancedkeyboard enhancedmemory enhancedmonitoring
  enhancedopen enhancedroaming enhancedservice enhancedstorage enhancedvideo enhancedvirtualization
  enhancementmanagement enhancementoverride enigmalogic enigmasemiconductor enlightenedkernel
  enrollengine enrollmentclient enrollmentdata enrollmentmanager enrollmentmodel enrollmentname
  enrolmentname ensurekerberos ensurenetwork ensurereporting ensuringagent enterchannel enterdisc
  enterdisposer enteredstop enteringsafe enteringset enterlock enterprisecapacity
  enterprisecomponents enterprisediagnostics enterpriselinux enterprisenumber enterpriseserver
  enterselection entertest entertimestamp entireplatform entiresensor entityassociation
  entityinstance entitypresence entitytoo entriesavailable entriesdata entriessupported
  entropydaemon entropygathering entryadded entryarray entrybase entrycache entrycommand entrycount
  entryid entrylatency entrylength entrymodule entrypoint entrypoints entrysize entrystack
  entrystatus entrytrigger entrytype enumeratedvalues enumeratepower enumeratepython
  enumerationmanager enumerationservice enumerationstart envelopeddata envelopereport
  environmentagent environmentalreports environmentblock environmentconfig environmentfile
  environmentgroup environmentgroups environmenthandlers environmentinterface environmentmodule
  environmentnode environmentvariables envoypro envrequired eonsilicon equalizationnoise
  equalizationphase equalizerenable equalsign equatorialguinea equatortechnology equivalentindicator
  eraseapplies eraseblock erasecount erasecounts erasecycles erasefail erasefailures eraselocking
  erasesanitize erasurecode errataversion errcap errcount errcounter errfont errnot erroraddr
  erroraddress errorattention errorattributes errorbit errorbuilding errorbyte errorcode errorcodes
  errorcommand errorcommunicating errorcon errorconfiguring errorcontrol errorcorrecting
  errorcorrection errorcould errorcount errorcounter errorcounters errordata errordefinitions
  errordetails errordetect errordetected errordetecting errordetection errordevice errordisabling
  errordisconnect errordisplay errordriver errorenable errorevent errorexecuting errorforcing
  errorget errorgetting errorhandlers errorhandling errorinfo errorinformation errorinitialize
  errorinitializing errorinjection errorinvalid errorlocating errorlog errorlogging errorlogs
  errormanager errormask errormessage errormsg errornotification errornumber erroroccurred
  errorpackets errorparsing errorpointer errorpolicy errorpolling errorrate errorreading errorrecord
  errorrecovery errorregion errorregisters errorreported errorreporting errorrequest errorresetting
  errorresiliency errorruntime errorscorrected errorscrubbing errorsdead errorset errorsetting
  errorseverity errorslogged errorsource errorsstatistics errorstatus errorstorage errorsummary
  errorthread errorthreshold errortime errortype errorundefined errorupdate errread errredundancy
  escalationoptions escapedformat escapesequence essentialsdata establishcontext
  establishingpersistent estimatedactive estimatedreclaim estimatedtime estimatorutility ethertype
  evaltree evaluatecondition evaluatecontext evaluatingmethod eventaggregate eventaggregation
  eventallowed eventblock eventbroker eventcause eventchange eventclient eventcode eventcollector
  eventcommand eventconfiguration eventconsumers eventcontext eventcount eventcounters eventdata
  eventdenied eventdevice eventdirection eventduration eventenable eventenabled evententries
  evententry eventerror eventextension eventfilter eventfiltering eventfilters eventflags
  eventforwarding eventgenerator eventgroup eventhandler eventhandlers eventheader eventhooks
  eventinterface eventinterpretation eventinterrupt eventinterrupts eventlength eventlistener
  eventlog eventlogger eventlogging eventlost eventmask eventmaster eventmessage eventmessages
  eventmode eventmonitor eventnotification eventnumber eventpending eventplugin eventprovision
  eventqueue eventreceiver eventrecord eventreport eventrequest eventresource eventresources
  eventring eventsbitmap eventsbroker eventscheduler eventscleared eventscomponent eventsdetected
  eventsenabled eventsensor eventsfrom eventslog eventsnotifier eventsresources eventssupported
  eventstatus eventsummary eventtimeout eventtimer eventtimestamp eventtrace eventtrap eventtype
  eventviewer exactlymatched exactmatch examplecorp exceedederror exceededsensor exceedsmaximum
  excelsemiconductor exceptionactions exceptioncount exceptionevent exceptionget exceptiongroup
  exceptioninterface exceptionsend exceptionshutdown exceptiontime excessbandwidth exchangeactive
  exchangeaddress exchangebuffers exchangecommand exchangecorp exchangekey exchangeoffload
  exchangepayload exchangerequest exchangeresponse exchangetype exclusionvector exclusiveaccess
  exclusivelevel exclusivewaiters excursionevent execddispatch execdthread executablefile
  executableform executablepath executablereport executablesummary executeansible executecustom
  executedexternal executedisable executeerror executemappings executeoffline executeoperation
  executeprotection executetimings executingbank executingblock executingcluster executingcommand
  executingcreate executingdata executingmethod executingpost executioncontext executiondaemon
  executionengine executionoptions executionprocess executionprovider executionregion
  executionserver executionservice executionstack executionthread executionunit exhaustiondetector
  exhaustionresolver existingkey exitaddress exitcode exitfailure exitingmaster exitingping
  exitingset exitingstop exitlatency exitmessage exitsprogram exitstatus exittimestamp expandedbyte
  expandednetwork expandedservices expandingstack expansionboard expansioncard expansionchassis
  expansionregister expectationfailed expectedauthentication expectedchassis expectedchecksum
  expectedkey expectedlength expectedlist expectedmeasurement expectedopen expectedoperating
  expectedplugin expectedregistrar expectedstate expectedvoltage expectingerrors experiencecontrols
  experiencecredential experienceevent experienceparser experienceplatform experienceprogram
  experienceproxy experienceresource experiencesession experienceshandlers experimentaluse
  expirationdate expirationflags expirationwarning expiredtimer explicitoff expliciton
  explicitpolicy explicittransform explicitunbind exploitguard explorerpeer exportcache exportedfile
  exposuremode exposurepriority exposuretime expressadvanced expressbridge expressbus
  expresscorrectable expressdevice expressfabric expressgeneration expressindustry expressioncolumns
  expressionresolved expressionservice expressionsyntax expressiontree expressiveinput expresslink
  expressmemory expressmini expressnetwork expressnon expressport expressroot expressunit
  expressvirtual extendedaddress extendedattributes extendedbackground extendedboot
  extendedbroadband extendedbuffer extendedbus extendedbuttons extendedcapability extendedchecksum
  extendedcompatibility extendedcomprehensive extendedconfiguration extendeddata extendeddevice
  extendedevents extendedforeground extendedidentify extendedidle extendedinformation
  extendedinterrupt extendedkey extendedkeyboard extendedlibrary extendedlisten extendedlog
  extendedlogin extendedmemory extendedmessage extendednetwork extendedpage extendedplay
  extendedport extendedpower extendedrun extendedschema extendedself extendedservice extendedsession
  extendedsignal extendedsmart extendedspace extendedstatus extendedstored extendedsystem
  extendedtag extendedtags extendedthermal extendedtype extendedvoice extensiblefirmware
  extensibleperformance extensiblestorage extensiblewizard extensiblewizards extensionbyte
  extensioncode extensioncomponent extensiondata extensiondevice extensionframework extensionhandler
  extensionhost extensionimages extensionlibrary extensionmanifest extensionname extensionplugin
  extensionpoint extensionrecord extensionrequest extensionsdesktop extensionsize extensionsone
  extensionssupport extensiontelemetry extensionversion extentcount extentdescriptor extenterror
  extentopcode extentsinformation extentsize externalamplifier externalauth externalavailable
  externalclock externalconnector externalcurrent externaldevice externaldrive externalenvironment
  externalerror externalfencing externalfile externalhard externalinterface externalinterrupt
  externalizingname externalloopback externalobject externalpower externalreference
  externalregistrar externalsensors externalservice externalundefined externalunix externalvendor
  extrachannels extractionutility extrapackages extrememobile extremepacket fabricclient
  fabricdetected fabricinterface fabriclogin fabriclogout fabricmanager fabricname fabricport
  fabricrejected fabricresources fabricsupport faceangle facecredential facedetection
  facerecognition factorauthentication factorcorrection factordev factoryreset fadelevel fadetime
  failabort failcount failedacquiring failedarray failedartifact failedattaching failedattributes
  failedchannel failedconnection faileddelta faileddependency faileddevices failedfencing
  failedforeign failedget failedhealth failedinitializing failedmemory failedpage failedpermission
  failedport failedrate failedresource failedrestoring failedrow failedvalidation failevent
  failingsymbol failoverclustering failovernone failoveroccurred failoverpartner failreconnect
  failreset failsupport failureaction failureadding failureanalysis failureasserted failureaudit
  failurecount failuredetected failurediagnostic failuremode failurerecord failurereporting
  failureretrieving failuresmaximum fairtree fallevents fallstatistics falsecarrier familyname
  familysafety fancontrol fandevice fanenable fanfault fanfilter fangeography faninformation
  fanperformance fanset fanspeed fanstatus fantray fastblink fastcommit fastfabric fastflash
  fastforward fastgrouping fastinitial fastlink fastmode fastreset fastsampling fatalerror
  fatalstatus faultcapability faultcause faultcode faultcount faultdetail faultdetected
  faultdiagnostic faultinterrupt faultstatus faulttolerance faulttolerant faxcompose faxevent
  faxexchange faxoptional faxprint faxprinter faxresource faxrouting faxserver faxservice
  faxtransport faxutility faxwizard featurecap featurecapability featureconfiguration featurecontrol
  featureevent featureid featureidentifier featureidentifiers featuremap featuremismatch
  featurereporting featuresconfiguration featuresfeature featureshandlers featuresregister
  featurestable featurestatus federatedengine federatednaming fedoracore fedoraproject
  feedbackbroker feedbackcourtesy feedbackhandlers feedbackplugin feedbackuser feedsbackground
  feedsmanager fenceagent fencetargets fencingaction fencingactions fencingcommands fencinghistory
  fencinglevels fencingoperation fetchgrafana fetchunit fibercontrol fiberdistributed fiberinterrupt
  fiberlink fibernext fiberoutput fiberreceive fiberreset fiberspecific fiberstatus fibertransmit
  fibertransmitter fibrechannel fieldaccess fieldalternative fieldarray fieldbit fieldcommunications
  fieldflags fieldgroups fieldinvalid fieldlist fieldname fieldnames fieldoffset fieldoperator
  fieldrequired fieldsdisplay fieldsignature fieldsmanagement fieldstoo fieldtype fieldunit
  fieldupdate fifteenminute fifthfloor fifthtoe fileapp fileattributes filechecksum filecommands
  filedaemon filedata filedeletions filedescriptor filedisposition filedoes fileencryption fileerror
  fileevent fileexecution fileformats filehelper filehistory fileidentifier fileingestion fileinode
  fileinstallation filelayout filelocation filemanagement filemsg filename filenamemissing
  filenamerequested filenamesignature filenamesource fileoperations filepatch filepath filepattern
  fileprotection fileread filerecovery filereport filerisk filescleanup filesdeferred fileserver
  fileservice filesharing filesize filesmigration filesneeded filespace filestate filestemporary
  filestransmitted filesummary fileswin filesystem filesystemdevice filesystemenabled filesystems
  filesystemtype filetemplate filetimestamp filetransfer filetype fileupgrade fileutilities
  fileviewer filewatcher filldata fillthreshold filteradd filtercontrol filterdata filterdetails
  filterenable filterentry filteringdevice filteringengine filteringplatform filterlibrary
  filtermodes filterpipeline filterprotocol filterregister filterselect filterself filtertable
  filtertray filtervalidation filtrationunit finalevent finalevents finalizationtimer finalmessage
  finalsend financialinformation findinginitial findnetwork fingerprintcredential fingerprintdevice
  fingerprintreader fingerprintsensor finishedmake finishedparsing finishentry finishfirmware
  finishrecommended finishtime finishzone finitecyclic firealarm fireballplus firebit firewallbase
  firewallcommands firewallconfiguration firewallcontrol firewallremote firmboot firmid firmrev
  firmwareactivate firmwareactivation firmwareattestation firmwarebase firmwarebug firmwarecommit
  firmwarecommitting firmwarecomponent firmwaredownload firmwaredump firmwareerror firmwarefile
  firmwarefinish firmwarefirewall firmwarefirst firmwareget firmwarehardware firmwarehub
  firmwareimage firmwareinfo firmwareinterface firmwareinventory firmwarelength firmwarelog
  firmwaremanagement firmwareperformance firmwarereplay firmwarereset firmwarerev firmwarerevision
  firmwaresave firmwareservice firmwaresettings firmwareslot firmwareslots firmwarestart
  firmwaresupport firmwaretag firmwareupdate firmwareupdater firmwareupdates firmwareupgrade
  firmwareutility firmwareversion firmwarevolume firmwarewaking firmwarewarn firmwarewarning
  firmwarewatchdog firmwarewrite firstblock firstboot firstcluster firstcommit firstcompressed
  firsterror firstfactor firstfire firstlogon firstmatch firstregistration fiveminute fixedcapacity
  fixedevent fixedhardware fixedmemory fixedname fixedregister flagaddress flaginvalid flagmet
  flagsdescription flagslocal flagsmask flagsmetric flagsref flagtable flagvalid flarerelease
  flashaccess flashchi flashcontrol flashdisk flashdrive flashimage flashinfo flashmemory flashon
  flashopcode flashplayer flashproperties flashread flashstorage flashtechnology flashtimeout
  flashtranslation flashupdate flatbedscanner flexibledata flexibledirect flexiblehost
  flexibleresource flexibleresources flexresources flightcontrol flighthandlers flightsettings
  flightsimulation flightstick flightyoke floatingpoint floppydevices floppydisk floppydrive
  flowcontrol flowdata flowdirector flowenforcement flowlabel flowtype flushdetect flushexplicit
  flushhint flushjobs flushjournal flushmask flushmy flushoperations flushpage flushslot flushstride
  flushsync flushthreshold flyinghours focusenhancements folderimage folderopen folderredirection
  folderservice foldershell foldersresources followingset followthrough fontcache fontdata
  fontembedding fontfolder fontglyph fontmanagement fontmapper fontprovider fontread fontreport
  fontservice fontshandlers fontsmapping footerdetails forblock forcache forceauthentication
  forceboot forcedaggregate forcedata forcedisabled forcedlink forcedmodule forceduplex forceenable
  forceenabled forceencryption forceevent forcefeedback forceflow forceheader forceidentify
  forcelink forcelog forcemanufacturing forcemapping forcenetwork forceport forcepython forcereport
  forcertificate forcesample forcespeed forceterminated forcevendor forcingintel forcingsingle
  forcingspeed forcommand forconverting forcustom fordo forechannel foregroundself foreignaddress
  foreignkey foreignservers foresttrust forexample forextension forgedanswer forjob forlegal
  forlinux formachine formatapplies formatcapacities formatcommands formatcontrol formatcorrupt
  formatdetect formatextension formatnot formatprogress formatreference formatselected formatsfile
  formatspecification formatstatus formatstring formatsyntax formattingjournals formatunit
  formatversion formatvolume formcontents formembership formfactor formindicator formingdecline
  foronline foropen foroverwrite forpersistent forpreempt forwardcalls forwarddelay forwardedfrom
  forwardingdefault forwardinginformation forwardingnotice forwardingplane forwardingplug
  forwardpassword forweb forwindows foundationaudio foundationcapture foundationcore
  foundationdirect foundationedition foundationerror foundationfont foundationhost foundationmedia
  foundationnet foundationopus foundationplatform foundationplayback foundationproxy foundationread
  foundationsensor foundationsimple foundationsource foundationvideo foundconstructor
  foundincompatibility foundinvite foundkerberos foundlabel foundnone foundpacemaker foundphi
  foundredirect foundsession foundtry fourthlast fourthtoe fragmentcount fragmentheader fragmentid
  fragmentpath frameaddress frameback framecount framecounter frameerrors frameevent frameforward
  frameinterval framelength framemode framenumber framepacking framereceived framerelay
  framescounter framesequence frameserver frametruncated frameworkbuild frameworkclient
  frameworkdata frameworkdebug frameworkdisplay frameworkhost frameworkinternal frameworklibrary
  frameworkmigration frameworkprovider frameworkregistration frameworkresources frameworkruntime
  frameworksetup frameworksql framingerror freeaction freeblock freeblocks freebuffers freeclusters
  freecount freedisk freeextent freelist freelyavailable freememory freemini freepages
  freephoneservice freepool freereport freerunning freesoftware freespace freeswap freeunits freeuse
  frenchkeyboard frequencycapability frequencyeffects frequencyenhancement frequencymismatch
  frequencyrange frequencyreference frequencysync frescologic friendlyname friendsfrom fromaccount
  fromcarrier fromcode fromfile fromsensor fromsleep fromthe frontboard frontbrake frontcenter
  frontleft frontloading frontpanel frontplayback frontright frontspeaker fuelgauge fullcertificate
  fullchannel fullcharge fulldelete fulldisk fullduplex fullerror fullinfo fullinteger fullinterrupt
  fulllist fullmember fullname fullobject fulloffset fullrebuilding fullrefresh fullresume
  fullscreen fullsearch fullsensor fullservice fullspeed fullstatus fulltable fulltag fulltext
  fullthresh fulltracking fullworld fullyassociative fullycharged fullydischarged fullyinitialised
  fullyredundant fullywritten functionalfixed functionannotations functionbuttons functioncodes
  functiondependency functiondiscovery functionfailed functiongroup functionkey functionkeys
  functionmodule functionname functionnetwork functionnumber functionpointer functionresource
  functionvirtual functionwrite fusedcommand fusedcompare fusedoperation fusedplatform futureboots
  futurewaves gadgetzero gainreport galaxypower galleryviewer gameaudio gamecontroller
  gamecontrollers gamecontrols gamemode gamesave gamesexplorer gamestreaming gaminginput
  gaminginternal gamingpage gangliametric gangliamonitor gangliamonitoring gangliastatus gapcode
  garbagecollection gatewayaddress gatewaybind gatewayconfiguration gatewaydevice gatewayprotocol
  gatewayproxy gatewayservice gatewaytime gatewaytimeout gatherconfiguration gatherelements
  gatheringfacts gatherlists gaugecontroller gemstonecommunications generalaudio generalchassis
  generalcore generaldocker generalerrors generalfeedback generalizeddata generaloptions
  generalparallel generalpublic generalpurpose generalreceive generalrouting generalstatistics
  generalstatus generaltelemetry generateacpi generatecustom generatedcertificate generatedinterrupt
  generatedlog generatelinux generatingalpine generatingchallenge generatingfunction
  generatingpackage generatingresponse generationauthority generationcounter generationmode
  generationnumber generatormodulus genericaddress genericalias genericbuttons genericcommunications
  genericcontainer genericdesktop genericdevice genericdiscrete genericdisplay genericendpoint
  genericevent genericexception generichardware genericimaging genericindicator genericinitiator
  genericintel genericinterrupt genericnotice genericprovider genericregister genericstate
  generictimer generictype genericwatchdog genesismicrochip genuineintel geodeslave geographyrecord
  getaccounts getaddress getalert getall getalloc getassert getassociation getassociations getauth
  getaveraging getboard getcapabilities getcapability getcertificate getchannel getchassis getcloud
  getcluster getclusters getcommand getconfig getconfigurable getconfiguration getconnected getcrash
  getcurrent getdevice getdrive getenclosure geterror getevents getexecute getfeatures
  getfederations getfirmware getflexible getformat getglobal gethardware gethealth gethyper getindex
  getinfo getinstances getintel getinternal getjobs getlabel getlatency getlink getlive getlog
  getmanagement getmethod getmodem getmodule getnet getnode getopen getpartition getpath
  getperformance getplatform getpoison getpolicy getport getpost getproblems getreal getrecord
  getreservations getresources getrouting getscale getscan getself getsensor getsession getshutdown
  getslot getstatistics getstatus getsupported getsystem gettask gettemperature getthermal getticket
  gettiming gettingchassis gettingclass gettingcurrent gettingnode gettingport gettingstatus
  gettingswitch gettingtarget gettingtrace gettrace gettransactions gettrigger getunsupported
  getuser getusers getwake getwatchdog gidemporium gigabitvirtual gigswitch gitversion givenaction
  givenchannel givenclock givencomponent givenconfig givencorrection givenenable givenentity
  giveninstance givenlimit givenlink givenname givenphysical givenpower givenprivilege
  givenproperties givenresource givensample givensampling givenstorage giventemp givenuser
  giveusername glidepoint globaladmin globaladministrative globalaliases globalassembly globalauto
  globalcapability globalcatalog globalcontrol globaldata globaldevice globaldisable globaldiscovery
  globalenables globalerror globalevent globalfilesystem globalhandlers globalinterrupt
  globalizationconfiguration globalizationextension globallocate globallock globallogging
  globallyenabled globallyunique globalmeasurement globalmemory globalnode globaloperational
  globaloptions globalpause globalregisters globalsettings globalstatus globalsystem
  globaltransaction globaltransactions globaltune glusterblock glusterevents glustertrusted
  glyphanimator gnomeopen goalsemiconductor goalstate goalstates goinghigh goinglow goingto
  golauncher goldenbow goldenempire goldsponsor golfclub goodauth goodconfiguration goodlink
  goodoctets goodpackets googlechrome googlecloud googlecompute goshell gotaccounts gotassociation
  gotassociations gotcluster gotclusters gotconfig gotdevice gotevents gotfederations gotget
  gotinstances gotjobs gotlist gotmega gotmultiple goto gotproblems gotquery gotremote
  gotreservations gotresources gottransactions gotusers gotzero gpuhandlers gpuinfo gracefulreboot
  gracefulterminations grantdata grantedqueue grantingticket granttable granularityattributes
  granularitylist granularitysize graphicalinterface graphicequalizer graphicscapture graphicscard
  graphicsdriver graphicseditor graphicsinfrastructure graphicsresource graphicssession
  graphicsstate graphicstablet graphicuser greaterthan greattechnology greenfieldnetworks
  greenmobile greenplug greenvideo gresname gridengine gridproperties gridresource groupaddress
  groupassociations groupcapability groupcapacity groupchain groupcipher groupconfiguration
  groupcritical groupdefaulted groupdomain groupedusage groupevent groupextension groupflags
  groupformation groupid groupidentifier groupinfo groupinformation groupinghelper groupkey
  grouplist grouplog groupmanagement groupmembers groupmemberships groupmy groupname groupnumber
  grouppatterns grouppolicy groupproc groupresponse groupsallowed groupsnames growfile grownbad
  growndefects grubdpkg guaranikeyboard guaranteedchange guardconfiguration guardfield guardgroup
  guardpolicy guardprotection guardruntime guardtag guestagent guestcustomization guestnetwork
  guestnice gueststate guestvoice guidfile gunautomatic gunbolt gunburst gunclip gundevice gunsafety
  gunselector gunsingle gyrosensor hackdetected haha halfduplex haltdisconnect halttask handheld
  handlebars handleclosed handleidentifier handlelist handleopened handleprepare handlercode
  handlerimplementation handlersimplementation handlerslibrary handlertype handlesnegotiate
  handlestatus handletrace handletype handleupdate handleusage handoverrequest handoverselect
  handoverselector handshakedisable handshakeduration handshakemessage handshakesignals
  handshaketimeout handtracker handwritingpanel harddisconnect harddisk harddrive harderrors
  hardfailure hardlimit hardpower hardreset hardresources hardwareabstraction hardwareaddress
  hardwarearch hardwareassert hardwareassertion hardwarebanks hardwareblock hardwareclock
  hardwaredefault hardwaredefinition hardwaredevice hardwaredevices hardwareerror hardwarefeature
  hardwarelimit hardwaremodel hardwaremoderation hardwareplatform hardwarepower hardwareprofiles
  hardwarequeue hardwarereceive hardwarereduced hardwareresets hardwarerevision hardwaresecurity
  hardwaresignature hardwaresimulation hardwarestatic hardwaresupport hardwaretest hardwarethread
  hardwaretransmit hardwaretype hardwareunit hardwarevendor hardwareversion hardwarevideo
  hardwarewatchdog hardwarn harmonysemiconductor harvestsites hashaccess hashalgorithm hashfunction
  hashindex hashkey hashpolicy hashselect hashsum hashversion hatatomic hatcertificate hatcloud
  hatcluster hatcore hatcustomer hatenterprise hathardware hatinsights hatopen hatsatellite
  hatstorage hatsubscription hatswitch hatupdate hatvirtualization headeradditional headerbuffer
  headercommand headercompression headerdigest headererror headererrors headerfield headerfields
  headerflow headerformat headerinfo headerlength headerlog headermode headeroutput headerpages
  headerserror headerstart headerstatic headertraffic headerversion headflying headindication
  headload headmounted headphonejack headphoneplayback headphonesupdate headregister headroom
  headset headsetupdate headtracker healthagent healthanalyses healthattributes healthcenter
  healthcheck healthchecks healthcritical healtherror healtherrors healthevent healthinfo
  healthinformation healthlog healthmonitor healthproxy healthstatus healthtest heapcommitted
  heapdiagnostic heapinitial heapsize heapused heartbeaterrors heartbeatfailure heartbeatignore
  heartbeatlost heatpipe heavysequential helicoptersimulation hellomsg hellorecovery hellosecure
  hellotime helloworld helpdata helperclass helperclasses helperclient helpercomponent
  helpercomponents helperlibrary helperpunctuation helperservice helpfile helpload helpmessages
  helpmodule helpoptions helpprovider helpproxy helputility heterogeneousjob heterogeneousmemory
  hexbyte hexdump hexinteger hextable hiddenmodule hiddenpartitions hiduser hierarchicaldata
  hierarchynode hifatal highavailability highbandwidth highbits highbridge highcut highdensity
  highend highestaverage highestcapability highestssl highesttemperature highimpedance highkernel
  highlandercontrol highlanderstatus highlatency highpower highprecision highpriority highregister
  highspeed hightemperature highvoltage hillsystems hinonfatal hintaddress hintcount
  histogramaggregation histogramby historicallogical historybackup historycatalog historycommon
  historyconfiguration historycontrol historycustom historydata historydisk historyengine
  historyevent historygraphics historyhome historylog historypresentation historysearch
  historyservice historysize historytask historyversion hitblocks hitcommands hithere hitpercentage
  hitreturn hitsize hitsmisses holdinstruction holdtime holdup hologramcompositor hologramshell
  holographicshell homeagent homenetworking homenode homepartition homephone homeprovider homerealm
  hookslibrary hookswitch hoplimit hopoption hoptable hopweights horizontalfrequency
  horizontallinearity horizontallyscaled horizontalmoire horizontalpincushion horizontalposition
  horizontalscroll horizontalsize horizontaltab hostaccess hostaddress hostallocated
  hostauthentication hostauto hostaware hostbehavior hostbridge hostbuild hostbytes hostcode
  hostcompute hostconfig hostconfiguration hostcontrolled hostcontroller hosteddynamic hostedengine
  hostedzone hostextension hostextensions hostfabric hostfilter hostfirst hosthandshake
  hostidentifier hostidentity hostinfo hostingenvironment hostingprint hostinitiated hostinterface
  hostkey hostloop hostmemory hostname hostnameparser hostnameservice hostnameunsuitable
  hostnegotiation hostnetworking hostnotify hostnumber hostoperation hostplugin hostpolicy
  hostprohibited hostprotocol hostproxy hostread hostreport hostreset hostresource hostresources
  hostsecurity hostselected hostserver hostservice hostspecified hoststate hoststatistics
  hostsummary hostsystem hostthird hostunreachable hostvolume hostwrite hotadd hotelguest
  hotkeyfunction hotplug hotreplaceable hotreset hotspare hotswap hottemperature hourwrite
  httplibrary httpsdata httpversion hubdata hubdescriptor hubdevice hubinfo hubinterface
  hubpackaging hubport hubread hubscripted hubstandard hubunit hugepage hugepages humaninterface
  huntingand hybridinformation hybridmode hybridsuspend hydrogencomponent hypervisordomain
  hypervisorfree hypervisorhost hypervisormemory hypervisoruser hyphenationservice iconbinary
  iconfilename iconmetadata iconname iconrequest iconresources iconsavailable icontype idcommand
  ideacorporation identicalimplementation identificationattributes identificationdescriptors
  identificationsupport identifiedvendor identifierformat identifiersoffset identifierssupported
  identifierstring identifiertype identifycommand identifycontroller identifydescriptors
  identifydevice identifydirective identifydirectives identifydomain identifyendurance identifylist
  identifynamespace identifyon identifyprimary identifysecondary identifystatus identifyzoned
  identityassociation identitycontrols identitylistener identitymanager identityprotocol
  identityrequest identityservice identitystore identitystructure identitytoken idlemonitor idlength
  idleon idleperiod idlepower idleseconds idlestates idlestructure idletable idletime idletimeout
  idletransition ifaccess ifacename ifattempts ifdirectory ifhibernate ifhybrid ifpacemaker
  ifselective ifslurm iftrue ifya ifzabbix ignoreaction ignoreassociation ignoreattribute
  ignoreauthentication ignorecache ignoredaction ignorederror ignoredevice ignoredpolicy
  ignoreexisting ignoreinvitation ignorekey ignoreno ignoreother ignorepath ignorepresence
  ignoreprobe ignoreprovision ignorepublic ignoreset ignoreterms ignorevenue ignorewide
  ignoringactivation ignoringall ignoringalternate ignoringannounce ignoringbackup ignoringbroadcast
  ignoringcontrol ignoringcpu ignoringcritical ignoringenable ignoringfragment ignoringhot
  ignoringisolate ignoringkeep ignoringlabel ignoringnotice ignoringobject ignoringscheduler
  ignoringsync illegalaccess illegalalert illegalbyte illegalrequest illegalresponse illegalstart
  illegalstate illuminationlevel imageacquisition imageaddress imagearea imagechanged imageclass
  imagedecoder imagedevices imagedirect imagedownload imagefile imagehelper imageinformation
  imagemastering imageoffset imagepath imagepresent imageprovider imageresource imagesize
  imagestatus imagetype imagingdevices imaginglibrary imagingprovider imagingworks immediateexit
  immediateinterrupt immutablesequence impactedport imperativerecovery implementingdescriptors
  implementsprocess implementsthread implicitcore implicitlymodified implicitnotify implicitrules
  implicitunbind importantenvironment importantsecurity improvedrule inaccessiblestate
  inactivedevice inactiveenter inactiveexit inactiveresources inactivitytimeout inboundconnection
  inbuilding inchassis includelib incomingadjust incomingconnections incomingforest incomingretrieve
  incompatibledelegate incompatibledevice incompatibledir incompatiblefile incompatiblems
  incompatibleopen incompatibleslurm incompatiblewith incompleteif incompleteshutdown
  incompleteshutdowns incompletetrim inconfig inconsistenttable incorrectaccess
  incorrectauthenticator incorrectblock incorrectchecksum incorrectdetailed incorrectencryption
  incorrectextended incorrectintegrity incorrectregion increaseverbosity increaseyour increate
  incrementaddress incritical indebian indentationerror independentidentify independentinterface
  independentlocations independentmulticast independentnamespace independentsorting indexblock
  indexcondition indexdetails indexedreference indexedtree indexfinger indexingoptions indexinode
  indexinvalid indexleaf indexmaintenance indexmanager indexnon indexnumber indexobject
  indexpartitions indexpointer indexregister indexroot indexsearch indexstatistics indextarget
  indexutility indiagnostics indicatesacknowledgement indicatesremote indicatingremote indicationbit
  indicatoramber indicatorbit indicatordevice indicatorfast indicatorflash indicatorgreen
  indicatoroff indicatoron indicatorred indicatorregister indicatorslow indiesemiconductor
  indirectblock indirectbranch indirectdisplay indirectdisplays individualaddress individualcode
  industrialcompact industrystandard industrystandards infailed infind infinibandfabric infoaccess
  infoacknowledge infoarea infobase infocommand infocount infodata infodevice infoend infoentries
  infoentry infoextended infoflags infohandlers infoid infoindex infolength infolog infomsg
  infooffset infopath infoprefix inforecord informationaccess informationagent
  informationalexceptions informationalnotice informationavailable informationbase informationchange
  informationcommand informationdata informationelements informationextended informationformat
  informationfound informationhandle informationlength informationlist informationlog
  informationmanagement informationmodule informationnot informationnotices informationoptions
  informationpoll informationprotocol informationrecord informationreport informationrequest
  informationscript informationserver informationservice informationset informationsetup
  informationstorage informationstructure informationsummary informationtable
  informationtechnologies informationtransferred informationtype informationunits informlist
  informrecord infosets infostart infostring infothreshold infraclient infraserver
  infrastructureclient infrastructuredriver infrastructurelibrary infrastructureservice infree inget
  ingressgateway ingresslistener ingressmirror ingressmonitor ingressredirect ingressservice
  inheritancerequired inhibitany inhibitcharge inhibitpolicy initagent initcontroller initcounter
  initdevice initfailed initfirmware initialcatalog initialcountdown initialdeveloper initialinquiry
  initializationabort initializationfailure initializationprotocol initializeconcrete
  initializedarguments initializedlocal initializedmaster initializingcorosync initializingdevice
  initializinggeneral initializingidentification initializingmaster initializingmy initializingperl
  initializingtarget initiallength initiallink initiallow initiallyisolated initialpriority
  initialread initialrequest initialresponse initialstatus initialticket initialvalue initialwindows
  initiateddata initiatedlog initiatedtelemetry initiateduser initiaterecovery initiationprotocol
  initiatoraffinity initiatorauthenticating initiatorbootstrapping initiatorcontrol initiatordomains
  initiatorenabled initiatorerror initiatorexchange initiatorinfo initiatormailbox initiatorname
  initiatornonce initiatorports initiatorprotocol initiatorproximity initnew initrddefault
  initrdfile initrdroot inittable inittimeout injecthealth injectioncapabilities injectionentry
  injectionheader injectpoison inkplatform inlettemp inlettemperature inlinedata inlinereceive
  inlinesize inmodule innercontent innerexception innermethods innovationengine inodepages inodepath
  inone inpointer inport inproc inprogress inputbuffer inputcloud inputcomponent inputcontroller
  inputcurrent inputdata inputdevice inputdrops inputend inputerrors inputfile inputfilename
  inputfiles inputfrequency inputfrom inputlevel inputlibrary inputlocale inputmanager inputmessage
  inputmethods inputmode inputmodule inputresource inputsource inputstart inputstorage inputstring
  inputswitcher inputundefined inputvendor inputvoltage inpython inquery inquiryfailed inrange
  inready inrushcurrent inrushinterval insend insertbuffer insertingdual inset insidedial insidering
  installationclient installationdirectory installationinformation installationlibraries installdate
  installduration installedagent installedenvironment installedgroups installedlanguage
  installedpackages installedsize installerconfiguration installerinternational installerlibrary
  installerplug installerror installerservice installfailed installframeworks installingenvironment
  installinggroups installingmaria installingpigeon installingsystem installingupdates
  installingzabbix instancebinding instancemanager instancemetadata instancemodifier
  instanceprovider instancesharing instancespecified instancetype instandby instantaneousamps
  instantaneoushead instantaneousheadroom instantaneouspower instructioncache instructioncall
  instructioncode instructionemulator instructionentry instructionfetch instructionnone
  instructionprevention instructionreject instructiontag instructpacemaker instructslurm
  instrumentationdescription instrumentationdevice instrumentationservice insufficientmemory
  insufficientpermission insufficientresources insufficientrows insufficientspace
  insufficientstorage integeradd integerdivide integermultiply integersubtract integerwidth
  integratedauthentication integratedendpoint integratedlights integratedmanagement integratedmemory
  integratedproduct integratedrefrigeration integratedsecurity integratedsilicon integratedsystems
  integratedtechnology integrationcomponent integrationtimer integritycheck integritychecksum
  integrityerror integrityerrors integrityintegrated integritymanagement integritymodule
  integritynotification integrityprotected integrityprotection integrityreport integrityscan
  integrityservices integritysetup integritystatus integritysummary intelatom intelaudio intelboot
  intelbucket intelcache intelcore intelcorp intelcorporation intelcustomer inteldynamic
  intelextended intelfast intelfirmware intelflush intelintegrated intellatency intelligencesilicon
  intelligentbatter intelligentbattery intelligentdrive intelligentplatform intelligentplatforms
  intelligenttransfer intelmanageability intelmanagement intelmarketing intelmicrocode intelmodular
  intelmultiprocessor intelnetwork intelnode intelpower intelquick intelraid intelserial intelsmart
  intelspeed inteltemperature intelvirtual intelwireless intendedinterface intentbitmap
  interactivecommands interactiveengine interactivejob interactivequick interactiveuse
  interactiveuser interconnectboard interconnecttechnologies interfaceadapter interfaceaddress
  interfaceassociation interfaceboot interfacecapability interfacechannel interfacechip
  interfaceclass interfacecontrol interfacedescriptor interfacedevice interfacedevices
  interfaceenabled interfaceerr interfacelibrary interfacelocked interfacemanager
  interfacemarshaling interfacemode interfacemodule interfacename interfacenumber interfaceobject
  interfacepackage interfacepower interfaceproxy interfacereference interfacespecification
  interfacesproxy interfacestatistics interfacestub interfacesupport interfacetable interfacetarget
  interfaceteaming interfacetype interfaceupdate interfaceversion interferencereport
  interferencerequest interimmail interiorrouting interleaveddata interleaveindex interleaveinfo
  interleaveposition interleaveways intermediateresult internalbitmap internalbuffer
  internalcallable internalcapture internalcharge internalconnector internalcurrent internaldata
  internaldb internaldevice internaldynamic internalerr internalerror internalerrors
  internalexpansion internalfailure internalfirmware internalflash internalid internalinterface
  internalizeexternal internallink internallog internalmic internalobject internalonly
  internalparity internalpoison internalreference internalregistrar internalruntime internalsecurity
  internalserver internalstate internalstatus internalstop internalsystem internaltemporary
  internaltimer internalunclassified internaluse internationalcorporation internationaldevelopment
  internationalfreephone internationalgroup internationalmessages internationalmonetary
  internationalorganizations internationalprovider internationalroaming internationalservices
  internationalvoice internetbrowser internetcache internetexplorer internetextensions
  internetgateway internetgopher internetgroup internetkey internetmachines internetmail
  internetmessaging internetname internetprint internetprinting internetprotocol internetrelay
  internetservice internetsettings internetshortcut internetsticks internetsystems interpretas
  interpreterslack interruptactive interruptauto interruptbase interruptbit interruptcause
  interruptcoalescing interruptconnection interruptcontrol interruptcontroller interruptcount
  interruptdelay interruptdetected interruptdiscovery interruptdistributor interruptedge
  interruptenable interruptenabled interruptentry interruptflags interrupthardware interruptinput
  interruptlevel interruptlink interruptlist interruptmask interruptmessage interruptmitigation
  interruptmode interruptmodel interruptmoderation interruptnumber interruptoffset interruptpending
  interruptpolarity interruptreceived interruptredistributor interruptregisters interruptresource
  interruptrouting interruptsactive interruptselect interruptsharing interruptsmasked
  interruptsource interruptsources interruptspending interruptstatus interrupttest interruptthrottle
  interruptthrottling interrupttranslator interrupttrigger interrupttype interrupttypes
  interruptvector intest intofirmware intolerantchannel intolerantchannels introducingabstract
  introducingpython inuse invalidabort invalidaccess invalidacpi invalidaction invalidactive
  invalidadditional invalidaddress invalidadvertise invalidalert invalidallow invalidarg
  invalidarray invalidassociation invalidatequeue invalidationcompletion invalidationqueue
  invalidationtime invalidationwait invalidatomic invalidauth invalidauthentication
  invalidauthenticator invalidavailable invalidbase invalidbinary invalidbit invalidblock
  invalidboard invalidbroadcast invalidbuffer invalidcache invalidcached invalidcarrier
  invalidchallenge invalidchannel invalidchassis invalidchecksum invalidclient invalidcolumn
  invalidcommand invalidcompound invalidconcurrent invalidconfig invalidconfiguration invalidconnect
  invalidconnection invalidconnector invalidconsole invalidconsolidate invalidconsul invalidcontent
  invalidcontext invalidcontiguous invalidcore invalidcorosync invaliddata invaliddate invaliddebug
  invaliddefault invaliddelay invaliddell invaliddeny invaliddescriptor invaliddevice invaliddialog
  invaliddns invaliddomain invaliddram invalideager invalidencrypted invalidencryption invalidepilog
  invaliderror invalidevent invalidextended invalidfed invalidfield invalidfile invalidflow
  invalidformat invalidforward invalidfunction invalidget invalidglobal invalidgrace invalidhandle
  invalidheader invalidhealth invalidhex invalidicon invalididentity invalidinitiator
  invalidinterface invalidinternal invalidinternet invalidisolation invaliditydate invalidjob
  invalidkey invalidlanguage invalidlease invalidlength invalidlicenses invalidlocal invalidlocation
  invalidlocator invalidlog invalidmail invalidmatch invalidmemory invalidmessage invalidmethod
  invalidmgmt invalidminimum invalidmode invalidmodules invalidmulti invalidmulticast invalidnamed
  invalidneighbor invalidnet invalidnetwork invalidnew invalidnice invalidno invalidnominal
  invalidnonce invalidnuma invalidnumber invalidobject invalidoffset invalidopen invalidoption
  invalidover invalidowner invalidpackage invalidpacket invalidparam invalidparameter invalidpass
  invalidpersistent invalidplacement invalidpointer invalidpolicy invalidpoll invalidport
  invalidpower invalidpreempt invalidpreferred invalidprimary invalidprimitive invalidpriority
  invalidprobe invalidprocessor invalidproduct invalidprofile invalidprolog invalidprotocol
  invalidproxy invalidquery invalidquota invalidreboot invalidrecord invalidredirect
  invalidreference invalidregistrar invalidregistration invalidregular invalidrelation invalidreply
  invalidrequest invalidrequested invalidresource invalidresponse invalidrestore invalidresume
  invalidrevision invalidroot invalidroute invalidrule invalidrunning invalidruntime invalidsalt
  invalidsanitize invalidscheduler invalidscreen invalidsecondary invalidsecurity invalidseek
  invalidsegment invalidselect invalidselected invalidself invalidsensor invalidserve invalidsession
  invalidset invalidsettings invalidshared invalidsize invalidslurmctld invalidslurmd invalidsocket
  invalidsource invalidspecial invalidspread invalidsql invalidstack invalidstate invalidstats
  invalidstatus invalidstep invalidstorage invalidstream invalidsub invalidsubscriber invalidsuper
  invalidsuspend invalidsystem invalidtable invalidtask invalidtasks invalidtemperature
  invalidthread invalidthreshold invalidtime invalidtransaction invalidtransfer invalidtransmission
  invalidtunnel invalidtype invalidunity invalidunix invalidunset invaliduser invalidvault
  invalidversion invalidwatts invalidxml invariantcountry invariantculture invariantlanguage
  invariantsections inventoryagent inventorycomponent inventorydevice inventoryfrom
  inventoryinformation inventorylibrary inventoryrecord inventorysource inversefiltering inversemap
  invertloss invitationflag invitationflags invitationrequest invitationresponse invokedata
  invokedlocation invokingdescriptors invokingstate inwindows ionosphericcorrection irrefutablecase
  isbase iskey isnot isolationcompleted isolationconfig isolationlayer isolationlibrary
  isolationscope isolationservice isresource issuediagnostic issuename issueralternative
  issueregister issuevendor issuingabort issuingdistribution issuinghard istune iswork
  italickeyboard itemcount iterationnumber ivybridge jabberclient jabbercondition jabbercount
  jabberinterrupt jabberserver jacksense jadestar jammingcontrol japanradio jasminenetworks
  jetdatabase jetengine jetexcel jetexchange jetexpression jetlotus jetparadox jetsort jettext
  jobarray jobcancel jobcomplete jobcompletion jobcount jobdefaults joberror jobfilter jobfunction
  jobheavy jobhold joblimit joblist jobname jobobject joboutput jobprint jobpurge jobrelease
  jobrestart jobresume jobreturn jobschedule jobsclose jobsconditional jobsdeactivate jobsize
  jobsizes jobsrelease jobsset jobstart jobstarts jobstate jobstatus jobsubmit jobsuspend jobtimeout
  joiningdeleted joinprovider joinsender joinstate joinutility journalaudit journalchecked
  journalcommit journaldescriptor journalflags journallive journalrevoke journalservice
  journalsocket joystickport jsonhttp jumboframes jumbomode jumperstatus jumptable junipernetworks
  justtest justyoung keepalive keepalivedaemon keepingcurrent keeppackages keepverb kerberosclient
  kerberoskeytab kerberossecurity kernelcode kernelcommand kernelconfiguration kerneldebug
  kerneldebugger kerneldriver kerneldrivers kernelfile kernelimage kernelinformation kernelinterface
  kernelmapping kernelmodule kernelmodules kernelparameters kernelserial kernelsocket kernelspace
  kernelstarted kernelswap kerneltelemetry kerneltime kerneltrace kerneltracing kernelusage
  kernelvariables kernelverification kernelversion keyagreement keyalgorithm keyattributes keybit
  keyblob keyboardapplication keyboardcontrol keyboardcontroller keyboarderror keyboardlayout
  keyboardpassword keyboardport keyboardserver keyboardsupport keyboardupdate keycertificate
  keycompromise keyconfirm keycounter keycreated keycredential keydata keydelivery keyderivation
  keydistortion keydistribution keyenumeration keyerror keyestablishment keyexchange keyexpires
  keyfile keyfiles keyfingerprint keyfirst keygenerating keygeneration keyhandshake keyhash
  keyhelper keyid keyidentifier keyindex keyinfo keyisolation keykey keylength keylifetime
  keymanifest keyname keynonce keynumber keypack keypad keypadcomma keypadenter keypadequal keypound
  keyprotection keyrecovery keyreplay keyreport keyrequest keyroaming keysdistributed keyserver
  keyservice keyservices keyshareable keysize keysreceived keystar keystoneadmin keystoneauth
  keystoneproject keystoneuser keystorage keystream keysummary keysuser keytoken keytype keyunwrap
  keyusage keywordkeywords keywordparser keywordskeyword keywrap killall killproc killsessions
  killswitch kingdomextended kingdomkeyboard kingtiger knightslanding knightsmill knobscore
  knowncolors knowngood knownnetwork ksendpoint labeldistribution labelinginterface labelstorage
  labschannel lamptest landingassociation landinggear landinginformation languagechange
  languageclasses languagecode languagedata languagedatabase languagedescription languagedetection
  languagedevelopment languagegroups languagehandlers languageinformation languageinfrastructure
  languagename languageneutral languagepack languageruntime languageserver languagestring
  languagesupport largeerror largeform largepath largereference largerthan largerwork largestfree
  largesthole lastaccess lastadd lastbad lastblock lastboot lastchange lastcheck lastcmd lastdata
  lastday lastduration lastelement lastentry lasterror lastfailure lastgood lasthour lastindex
  lastknown lastleaf lastlocked lastman lastminute lastmodified lastpassword lastpower lastrefresh
  lastreported lastreset lastsave lastsched lastscore lastsegment laststate lastsynchronized
  lastunlocked lastupdate lastused lastweek lastwrite latencybuffer latencyconfig latencyevent
  latencyhistogram latencylog latencyminimum latencymode latencymonitor latencyper latencystamp
  latencystatistics latencystats latencytime latencytolerance latencytoo latencytracking
  latencywindow lateshutdown latestarchived latestkey latticesemi launchbutton launchbuttons
  launchcontrol launchedya launcherresource launchfailure launchsubsystem layerdiscovery layerlink
  layerreset layersecure layertopology layertwo layerutility layoutdriver layoutkeyboard
  layoutmigration layoutstub leadacid leadertask leadertoken leafpages leanforward leanright
  learningpreview learningruntime leasebreak leasequery leasetime leavedisposer leavelock leavingapp
  leavingshell leftarrow leftfront lefthand leftlow leftright leftside leftsurround legacyaudio
  legacycrash legacydevices legacyelectronics legacyendpoint legacyfile legacyinterrupt legacynet
  legacyon legacyphone legacyprint legacyprocessor legacyprovider legacysoft legacysystem
  legacywizards legalentity legalnotices legalreasons legendsilicon lengthconstraint lengthenable
  lengtherror lengthestimate lengthfield lengthflags lengthinvalid lengthlarger lengthregister
  lengthrequired lessergeneral levelauth levelbackup levelcalibration levelentries levelformat
  levelhigh levellevel levellow levelmigration levelone leveloperation levelreset levelselect
  levelthreshold librarydocumentation libraryevent libraryhelper librarypath libraryreference
  librarytype libraryversion licenceserver licenseagreement licensemanager licenseserver
  licenseservers licenseservice licenseversion licensingclient licensingdescription
  licensingdiagnostics licensinghost licensinglibrary licensingplatform licensingpolicy
  licensingstructure licensingtelemetry liddevice lidstatus lifecycle lifelog liferemaining
  lifestatus lifetimeblock lifetimebytes lifetimeclean lifetimedie lifetimelink lifetimememory
  lifetimepower lifetimeprogram lifetimeread lifetimereallocated lifetimeretired lifetimesigning
  lifetimethermal lifetimeunclean lifetimeunsafe lifetimeuse lifetimeuser lifetimewrite lifeused
  lightdisplay lightenable lightillumination lightpen lightpolling lightreduction lightresponse
  lightsensor lightsout lighttemperature lightweightdirectory likefeed likefield likestream
  limitactive limitall limitcount limitcreate limitederror limiterror limitexceeded limitexpired
  limitingcapability limitingdomain limitingget limitingsource limitnot limitpause limitpolicy
  limitrequested limitsend limitstate limitwarn linealternative linearguments linearitybalance
  linebuffer linebusy linecapture lineconfiguration lineconnector linecount linefrequency
  lineinterface linejack linenodes lineoffset lineout linephone lineprocessor lineservices linesin
  linesize linesmissing linetools lingerexpires linkactive linkaggregation linkauth
  linkauthentication linkchange linkclass linkcode linkconfig linkconnect linkcontrol linkcount
  linkdata linkdegrade linkdescriptor linkdevice linkdown linkedcommand linkedobject linkedservice
  linkentry linkerror linkerrun linkevent linkfailure linkfault linkfeature linkfile linkfound
  linkfrequency linkgood linkgroup linkgrouping linkidentifier linkintegrity linklayer linklength
  linklibrary linklocal linkmapping linkmode linkmodes linknot linkpartner linkpower linkpresent
  linkprotocol linkpulse linkrate linkreceived linkrecords linkretraining linkretry linkservice
  linksetup linkspeed linkspeeds linkstate linkstatus linktest linktopology linktracking linktype
  linkup linkwidth linuxadvanced linuxagent linuxatomic linuxcore linuxdisc linuxdistribution
  linuxdocumentation linuxdriver linuxenterprise linuxfirmware linuxkernel linuxlogical linuxmint
  linuxmix linuxnetwork linuxobject linuxserver linuxsnare linuxsoftware linuxswap linuxutility
  linuxvendor listaddress listall listavailable listbox listchange listeditor listenchannel
  listendisabled listenerlibrary listenerthread listeninterval listensocket listenstate listentiming
  listentry listgroup listingfile listingoutput listingtarget listlength listlog listmanager
  listpages listsecondary listservice listsigner listsigning listsnot listssupported listsupport
  listversion litecompatible literalpatterns lithiumion lithiumpolymer littledisk littlefinger
  liveanalog liveauth livefiles livegame livenetworking livepeer livetoken loadapp loadaverage
  loadaverages loadbalance loadbalancer loadbalancing loadcount loaddump loadedmodule loadedmodules
  loadedms loadedplugins loaderexceptions loaderlibrary loaderpartition loaderror
  loaderspecification loadevents loadextension loadfull loadgreater loadingagent loadingapp
  loadingcached loadingdir loadinglinux loadingnext loadingopen loadingprivate loadkernel
  loadmaximum loadminimum loadnominal loadorder loadoutput loadrecord loadreport loadspec loadstate
  loadstatus loadstore loadsuccess loadtable loadvar loadversion localaccount localaddress
  localaddresses localambient localbitmap localbus localclock localcontrol localcopy localdatabase
  localdisplay localehandler localehandlers localemanagement localencrypted localeservice localfault
  localfile localintegrity localinterrupt localitychange localityinformation localitylatency
  localityupdate localkernel localkey localloopback locallyfinished localmachine localmanagement
  localmonitor localmulticast localport localprinter localprocessor localprofile localprovider
  localraw localreject localsession localsnapshot localtime localto localunix localuser localusers
  localvar localvariables localverity locatingserver locationawareness locationconstraints
  locationdatabase locationidentification locationin locationplatform locationpublic
  locationspecification locationssupport locationunknown locationutility locatorblock locatorrecord
  lockapp lockapplication lockcontention lockdevice lockedat lockedout lockedpolicy lockerror
  lockingcaps lockingrange lockingscroll lockkeyboard lockloss lockmanagement lockmask lockmodule
  lockout lockoutinterval lockouttime lockoutwindow lockowner lockpages lockrequirement lockscreen
  locksemaphore lockstatus loftwedge logaddress logarea logbuffer logchange logcollector logcommand
  logconfig logcontext logdata logdirectories logdirectory logdisabled logentries logentry logevent
  logfailed logfile logflush loggedout loggerdaemon loggingdisabled logginginterval logginglibrary
  loggingoperations loggingprovider loggingservice loggingtarget logheader logicaladdress logicaland
  logicalblock logicalblocks logicalcontainer logicaldisk logicalequal logicalextents logicalgreater
  logicalless logicallink logicalmaximum logicalmetadata logicalminimum logicalnot logicalobject
  logicalor logicalrank logicalsector logicalsectors logicalsize logicalslot logicalunit
  logicalvolume logicalvolumes logidentifier loginformation loginhelper loginhost loginmanagement
  loginname loginprompts loginprotocol loginreport loginshell loginsummary loginuser loglength
  loglevel loglibrary loglog logmailbox logmanager logmarshalling logmemory logmessage logmessages
  logmsg lognamespace lognotices lognumber logonanimation logonclient logonerror logonserver
  logonservice logonservices logonuser logoptions logoverflow logpage logpages logprovider
  logreaders logrecord logreport logresource logrevision logrotateconfiguration logrsync logselect
  logsense logsinit logsize logsmart logsnapshot logstructure logtables logtime logtrigger logtype
  logusers logversion longdata longframe longlife longlink longmessage longmulticast longname
  longpacket longpackets longplay longrange longrunning longself longterm longtime longtransmission
  longwave lookupcreate lookupduration lookupqueue lookupsrequested loopbackcontrol loopbackenabled
  loopbackmodel loopbackpseudo loopbacktest loopcount loopdetected loopdevices loopingkill loopmode
  looponly lossactive losscapable losserror lossprotection lossstate lostarbitration lostcredit
  losterror lostprimary lostsouth lotusnote lowbattery lowcut lowend lowenergy lowercase
  lowercritical lowerlip lowernon lowerpause lowerregister lowerthreshold lowerword lowestaverage
  loweststack lowestsupported lowesttemperature lowfrequency lowkernel lowlevel lowpower lowpriority
  lowprofile lowreal lowregister lowregisters lowsecurity lowspeed lowtmp lowvoltage lunchbox
  lustreclass lustreclient lustreecho lustrefile lustrelog lustrelogical lustremanagement
  lustremetadata lustrenetwork lustrenetworking lustreobject lustrequota lustrerequest macad macaddr
  macaddress machinebrowser machinecheck machinecontrol machinedriver machinehardware
  machineintegration machinelanguage machinelearning machinename machinepassword machinesave
  machineserial machinetype macloopback macroarg macroman macromulti madstatus magiccarpet
  magicpacket magnumsemiconductor mailaccess mailboxcommand mailboxdevice mailboxinterrupt
  mailclient maildelivery mailreturned mailservice mailtransfer mailtransport maincommands mainmenu
  mainpower mainschedule mainserver mainsystem maintasks maintenancecontrol maintenancedata
  maintenanceprotocol maintenanceproviders maintenancesettings maintenancetask maintenancetasks
  maintenancetool mainuser majorcomponent majorfaults majorminor majorpage majorrevision
  majorstepping majorversion makefile makenew makenode makenodes makeswap makinguser malformedash
  malformedcondition malformedname maliciousdriver malleabletechnologies malwarescan
  manageabilityaccess manageabilityengine manageabilityflash managedlibrary managedpool
  managedservice manageflexible managementaccess managementaction managementattributes
  managementchange managementclient managementcommand managementcommands managementconfiguration
  managementcontrol managementcontroller managementdesktop managementdevice managementendpoint
  managementengine managementevent managementframes managementinfrastructure
  managementinstrumentation managementinterface managementinterfaces managementkey managementlog
  managementmode managementmodule managementoffice managementoptions managementpackets
  managementport managementprocessor managementprotocol managementprovider managementprovisioning
  managementquery managementreceive managementrecord managementrequest managementresponse
  managementrun managementsend managementserver managementservers managementservice
  managementservices managementshell managementsnap managementsoftware managementstatus
  managementstudio managementsupport managementtemperature managementtracing managementunit
  managementupdate managementusers managementvalue manageradmin manageralert managerbroker
  managercapabilities managerclient managercommon managercomponent managerconfiguration
  managercontrol managercore managerexception managerfor managerget managerhealth managericon
  managerinterface managerlibrary managerlogger managermigration managermodule manageroperational
  manageroptions managerpolicy managerprovider managerproxy managerpublic managerpython
  managerredirection managerscript managerservice managersession managerstatus managersupervisor
  managertrace managertypes manageruser managerutility managerversion managerwait managesamba
  manageservice managesound mandatoryaccess mandatorycapability mandatorychannel mandatorychecking
  mandatoryconfiguration mandatorygroups mandatoryinvitation mandatoryoperating mandatorypackages
  mandatorystatus manifestdirectives manifestlibrary manipulationcomponent manstanding
  manualcompaction manualflush manualrollback manualsplit manufacturedata manufacturedate
  manufactureraccess manufacturercode manufacturerdata manufacturerdate manufacturerid
  manufacturername manufacturerpart manufacturingdate manufacturinglocation manufacturingmode
  manyrequests mapattribute mapconfigure mapcontrol mapevent mapnetwork mapoutput mappedaddress
  mappedconfiguration mappedfile mappedregisters mapperdaemon mappermultipath mapperservice
  mappingaddress mappingcount mappingenable mappingerror mappingindex mappinginfo mappinglayer
  mappingoffset mappingpatterns mappingpolicy mappingrecord mappingrequest mappingsblock mappingsmsg
  mappingsubsystem mappingtable mappingtypes mapsbackground mapset mapshandlers mapsmanager
  mapsmigration mapsrouter mapsstore mapstate maptable markbackward markerinformation markerresponse
  marketingname marketplaceservice markforward markingchunk markingrate markmark markuplanguage
  marshalinglibrary marshallingwin maserlite maskalgorithm maskclear maskingoptions maskprotocol
  maskregister maskregistration maskreservation maskset maskvalid massdriver massstorage masterabort
  mastercopy masterdata masterdigital masterfront masterinfo masterinformation masteringfile
  masterkey mastermemory mastermode mastermono masterpassword masterplayback masterqueue
  masterrequests masterscheduler mastersecret masterserver mastersubspace mastersurround
  masterswitch masterwrite matchany matchedmacro matchenabled matchentry matcherror matchingdefaults
  matchingresult matchingsystem matchkeyword matchoperator matchtype matchuser mathprocessor
  matrixstorage maximalaccess maximalload maximintegrated maximumaccess maximumaddress maximumbase
  maximumcapacity maximumcontact maximumcurrent maximumdata maximumdisk maximumerror maximumframe
  maximumfree maximuminput maximuminternal maximumlatest maximumlength maximummemory maximumnegative
  maximumnumber maximumobject maximumoperating maximumoutput maximumoutstanding maximumpassword
  maximumpositive maximumpower maximumqueue maximumread maximumreceive maximumsegment maximumsize
  maximumstructure maximumsystem maximumtemperature maximumthermal maximumthrottling maximumtime
  maximumtotal maximumturbo maximumuser maximumvalue maximumvoltage maximumweight maximumwrite
  meandata measuredlatency measurementaveraging measurementcomputing measurementreport
  measurementrequest measurementsampling measurementsstate measuringmachine mechanicalstart
  mechanismselected mechanismsupported mediaaccess mediaadmission mediaaudio mediabackground
  mediabutton mediabytes mediacapabilities mediacard mediacolor mediacomponent mediacontrol
  mediadescriptor mediadetect mediadevice mediadevices mediaediting mediaenable mediaendpoint
  mediaengine mediaerror mediafoundation mediagroup mediaindependent mediaindexer mediainformation
  medialife mediamanager medianetwork mediaphoto mediaplayback mediaplayer mediapolicy mediaprovider
  mediaprovisioning mediaread mediareallocated mediareceiver mediarenewal mediaresults mediaruntime
  mediascreen mediaselect mediaselection mediasource mediaspecific mediaspeech mediastack
  mediastatistics mediastatus mediasupport mediatorservice mediatransfer mediatype mediaunit
  mediaunits mediavideo mediavision mediawear mediawrite mediawrites medicproxy mediumchanger
  mediumchangers mediumerror mediumpriority mediumremoval mediumscan mediumtype meetscriteria
  megapixel mellanoxconnect mellanoxextended mellanoxtechnologies memberarrays memberbody memberid
  memberidentifier memoryaccess memoryaddress memoryaffinity memoryalert memoryalloc
  memoryallocation memoryallocations memoryarray memoryattach memoryattributes memorybandwidth
  memorybank memorybanks memoryblock memorybuffer memorybuffers memorycapacity memorycard
  memorychannel memorycontroller memorycorp memorycorporation memorycorrectable memorycreator
  memorydecoding memorydefinition memorydensity memorydescriptor memorydevice memorydevices
  memorydiagnostic memorydomain memoryerror memoryevent memoryexchange memoryexperts memoryflags
  memoryflush memoryfrequencies memoryhierarchy memoryhigh memoryinterconnect memoryinternal
  memorylength memorylimits memorylog memorymap memorymapped memorymirrored memorymirroring
  memorymode memorymodule memoryoff memoryoperating memorypage memoryparity memorypartition
  memorypower memorypreserved memoryproduction memoryproducts memoryproperties memoryprotection
  memoryprovider memoryproximity memoryrange memoryregion memoryregistration memoryrequest
  memoryresize memoryresource memoryscrub memorysegment memorysegments memoryself memoryset
  memoryside memorysize memoryslots memoryspace memoryspeed memorystatus memorysubsystem
  memorysupport memorysystem memorytechnology memorythrottling memorytopology memorytotal memorytype
  memorytypes memoryusage memoryused memoryutilization memorywrite menudown menuescape menuexit
  menuhandler menuhelp menuleft menupick menuright menuselect menuup menuvalue mercuryelite
  mercurysystems mergefailure mergegroup mergeinformation mergesystem mergetemp meshconfiguration
  meshpeering messagebase messagebuffer messagebus messagechannel messagecollected messagecontent
  messagecontrol messagecontrols messagedata messagedescription messagedigest messageheader
  messageheaders messageidentification messagelength messagenumber messageparity messagepassing
  messageport messagequeue messagequeues messagereject messagereturns messagerouting
  messagesdisabled messagesize messageslimits messagesstatus messagestandard messagetransport
  messagetype messagewaiting messaginglayer messagingservice messagingsubsystem metadataareas
  metadatacheck metadataclient metadataelement metadatahandler metadatamixed metadatamonitor
  metadatanode metadatapointer metadatasequence metadataservice metadatasignature metadatasize
  metadatastore metadatatarget metadatatransferred metadatatype metadatavolume metadatawritten
  metallictest metercapabilities meterdevice metereddevices meterhelper metermeasurement methodarg
  methodargument methodbattery methodcall methodcount methodcredential methodexceptions
  methodexecution methodlocal methodnot methodoffset methodparameters methodparse methodpower
  methodreference methodscompound methodsentinel methodserialization methodsignature methodsingle
  methodsleep metref metricclient metricref metricsevent metricsinfo mgmtclass mgmtdevice mgmtinfo
  mgmtno mgmtprotocol mgmttarget micboost miccapture micelectronics microcodepatch microcodeupdate
  microdevices microelectronicsaudio microelectronicscorp microelectronicsinstitute microlinear
  micromemory micronclient microndrive micronreal microntechnology microphonearray microsoftaccess
  microsoftaccount microsoftactive microsoftapp microsoftapplication microsoftauthentication
  microsoftazure microsoftbase microsoftblock microsoftcabinet microsoftcamera microsoftclass
  microsoftcluster microsoftcolor microsoftcommercial microsoftcommon microsoftcompanion
  microsoftcomponent microsoftcomposition microsoftconnection microsoftcontact microsoftcore
  microsoftcorporation microsoftdata microsoftdefender microsoftdesktop microsoftdigest
  microsoftdirect microsoftdistributed microsoftdrive microsoftdynamic microsoftedge
  microsoftembedded microsoftencrypted microsoftenhanced microsoftextension microsoftfax
  microsoftfeedback microsoftfeeds microsoftfile microsoftfilter microsoftfuzzy microsofthelp
  microsofthyper microsofthypervisor microsoftidentity microsoftindividual microsoftinfo
  microsoftinternet microsoftjet microsoftkey microsoftlicense microsoftline microsoftlocal
  microsoftmagnification microsoftnaked microsoftnetwork microsoftneutral microsoftoffice
  microsoftoffline microsofton microsoftpassport microsoftpatch microsoftpen microsoftperformance
  microsoftplatform microsoftplay microsoftpoint microsoftpower microsoftprivilege microsoftprocess
  microsoftproperty microsoftprotection microsoftreal microsoftremote microsoftreplication
  microsoftscript microsoftsearch microsoftsecurity microsoftserver microsoftsmart microsoftsoftware
  microsoftsound microsoftspeech microsoftspell microsoftstorage microsoftstore microsoftstrong
  microsoftsync microsoftsynchronization microsoftsystem microsofttablet microsofttelemetry
  microsofttext microsoftthird microsoftthumbnail microsofttouch microsofttraffic microsofttrust
  microsoftuser microsoftvideo microsoftvirtual microsoftvisual microsoftvocabulary microsoftvolume
  microsoftwave microsoftweb microsoftwin microsoftwindows microsoftwireless microsoftworkspace
  microsoftxml microsolutions microstar middlefinger migratestate migrationengine migrationhandler
  migrationhelper migrationhost migrationlib migrationpending migrationplugin migrationproxy
  migrationrecord migrationresources migrationsummary migrationsystem millinformation
  millisecondssince miniaturecoax minidriver minijack minimalcorresponding minimumaddress
  minimumbase minimumclock minimumcurrent minimumdescriptors minimumexcursion minimumframe
  minimumfree minimumhigh minimumlog minimumlow minimumoperating minimumpassword minimumpolling
  minimumpower minimumread minimumrequest minimumreset minimumsalt minimumsize minimumtemperature
  minimumthermal minimumthrottle minimumthrottling minimumtime minimumturbo minimumturnaround
  minimumuser minimumvalue minimumversion minimumvoltage minimumweight minimumwindow minimumwrite
  miniportdata minitower minorfaults minornumber minorpage minorreason minorrevision minorstepping
  minorversion minuteload mirageinternal mirrordriver mirroreddemand mirroredfailover
  miscellaneousglobal miscellaneousstatistics misdirectedrequest mismatchdata mismatchinginitiator
  missedframe missedframes missedpackets missedservice missingargon missingauthority missingbasic
  missingbinary missingchannel missingconnection missingcontrol missingdevice missingencrypted
  missingend missingerror missingexponent missinghealth missinghost missinginitiator
  missinginterface missingkerberos missingkey missinglog missingmatch missingmodulus
  missingnamespace missingnodelist missingoperating missingpolicy missingpower missingprivate
  missingresource missingroot missingsource missingstart missingstatus missingstream missingsubject
  missingtable missingtcp missingtoken missingvalue mitigationprovider mixedlocations mixedmemory
  mixedreality mixingaccount mnemonickeyboard mobilebroadband mobilecabinet mobileconnect
  mobiledrive mobilesilicon mobilitysupport modeaccess modebus modecapability modeclient modecode
  modeconfig modecontrol modecrash modedata modedebug modedriver modeenable modeexecution
  modeinstruction modekey modelcallback modelcore modelfamily modelibrary modelinux modellevel
  modelname modelno modelnumber modeloptions modelpart modelproxy modemclass modemismatch
  modemmanager modemport modemproperties modemring modeoverride modepipe modeplus moderatesecurity
  moderationmask moderationtimer moderatorsettings moderecovery moderequest moderesponse
  modernclipboard modernexecution modernupdate modeselect modesense modeservice modessection
  modestatus modestep modeswitch modewindow modificationsreport modificationsummary modifiedreclaim
  modifiedversion modifieroffset modifiertype modifyaccounts modifyassociations modifybidirectional
  modifyclusters modifydata modifyfederations modifyingflexible modifyjob modifyport
  modifyreservation modifyresources modifyusers modifyworker modulartechnologies moduleactivation
  moduleansible modulecurrent moduledevice moduleentry modulefault modulefilename modulehandle
  modulehot moduleindex moduleinformation moduleinit moduleinstalled modulelist modulelogin
  modulemanufacturer modulemanufacturing modulemicrosoft modulenominal moduleoptions modulepart
  moduleproduct modulereference moduleremoval moduleremoved modulereset modulerevision moduleserial
  modulesize modulespecific modulestate modulesub modulesupport modulesystem moduletable moduletype
  moduleunloaded modulevoltage monetaryfund monitorbuffer monitorcommand monitorcontrol
  monitordaemon monitorenclave monitorenumerated monitorhelper monitorinfo monitoringattributes
  monitoringaveraging monitoringcapability monitoringdaemon monitoringdata monitoringlibrary
  monitoringpacemaker monitoringplatform monitoringsensors monitoringservice monitoringstatus
  monitoringsupport monitorlock monitorlog monitormodel monitornetwork monitorrefresh monitorservice
  monitorsnap monitorsource monitortemperature monitorusers monitorvendor monocommon
  monolithicdevice monolithicmemories monoplayback montagetechnology monthalarm moremini mostrecent
  motherboardresources motherboardserial motorcyclesimulation motorpower mountainmemory mountchassis
  mountcount mountdaemon mounteddisplay mountflags mountmanager mountmonitor mountpoint
  mousehandlers mousekeys mousemicro mouseport mouseupdate movedata movedestination movedpermanently
  movedredirect movedtemporarily moveforward movelength movereport moveright movesource moveup
  movingremaining movingsection msgend msgrate msgstart multicastaddress multicastcontrol
  multicastflow multicastgroup multicastgroups multicasthash multicastmagic multicastname
  multicastpacket multicastpackets multicastpromiscuous multichassis multidimensional multidomain
  multiindicator multiinfo multilanguage multilingualkeyboard multilingualstandard multimediadevice
  multimediaextension multimediapackages multimediaresources multimediaswitch multinationalkeyboard
  multipathdevice multiplealias multiplechoices multipledisconnect multipledisk multipleinterrupt
  multiplejob multiplelanguage multiplemessage multiplemessages multipleoptimizations multiplepoint
  multiplepostfix multipleprovider multipleruntime multipleupdate multiplevolume multiplexinglayer
  multiplexingsystem multiplezabbix multiplicationsign multiplierlimit multirecords multirouter
  multisource musclepower musiccontrol musicmultiplexing musicplayback musicsemi mustangapp mustbe
  mustchange mutablesequence mutateconfigurations mutualauthentication myansible mybook mydocuments
  mydownloads myname mypassport mypause myrank mysystem nagiosagent nagiosremote nameattribute
  nameauto namebinding nameconstraints namecount namedarray namedobject namedpipe namedpipes
  namegood namehash namehelper nameinformation namelength namelist namelog namelookups nameof
  nameparsing namequalifier nameresolution nameserver nameservice namespace namespaceaccess
  namespaceattachment namespaceattribute namespacecapacity namespacechanged namespacecommand
  namespacecontroller namespacedebugging namespacedescriptor namespacedevice namespaceelement
  namespaceelements namespaceevent namespacegranularity namespaceidentification namespaceidentifier
  namespaceidentifiers namespacelist namespacemanagement namespacemetadata namespacemulti
  namespacemultipath namespacename namespacenamespace namespacenode namespaceoutput namespacepath
  namespaceprovider namespacereservation namespaceresize namespaceroot namespacesharing
  namespacesize namespacessupported namespacestreams namespacetype namespaceutilization
  namespacewrite namesystem namevalue namingauthority namingshim nastymessage nationalinstruments
  nationallaboratory nationalsemiconductor nationkeyboard nativecode nativeerror nativemail nativemy
  nativeobject nativeruntime naturalauthentication naturallanguage nearestneighbor nearfield
  needdaemon neededinteger neededregion needinteger needquiescent needref needreplacement needreset
  needsrefresh needtime negativecoefficient negativehysteresis negativelocation negativesaturation
  negativevoltage negotiatebandwidth negotiatingunix negotiationadvertisement negotiationchannel
  negotiationcomplete negotiationconfirm negotiationconfirmation negotiationcontrol
  negotiationexpansion negotiationlink negotiationprotocol negotiationrequest negotiationresponse
  negotiationrestarting neighboraddress neighboradvertisements neighborguid neighborport
  neighborreport neighborsignaled neighbouradvert neighbouradverts neighbourcache nestedpackage
  nestedpaging nestedvirtualization netclient netconfig netcore netevent netframework nethelp
  netlogon netmessages netmgmt netprohibited netserver netshell netsource netsql netunreachable
  netwin networkadapter networkaddress networkauth networkauthentication networkbinding networkblock
  networkcard networkcenter networkchannel networkchat networkcollection networkconference
  networkconfiguration networkconnected networkconnection networkconnections networkconnectivity
  networkdata networkdebug networkdevice networkdevices networkdiagnostic networkdirect
  networkdriver networkdrives networkerror networkexplorer networkfile networkfunction
  networkidentifier networkindex networkinformation networkingbackground networkingconfig
  networkingconfiguration networkingconnectivity networkingcore networkingmonitor networkingservice
  networkinterface networkinterfaces networkintroduction networkkernel networkkey networklibrary
  networklist networklocation networkmanagement networkmanager networkmedia networkname
  networkoperations networkpaging networkplaces networkplugin networkpolicy networkport
  networkprinters networkprofile networkprohibited networkprovider networkprovisioning
  networkqueuing networkrelated networksecurity networkservice networksetup networkstatistics
  networkstatus networkstore networkswireless networksystem networktime networktimer networktrace
  networkunreachable neutralnatural newcache newchain newchecksum newconnection newcorrected
  newcurrent newcycle neweffect newernomad newerwindows newevents newfirmware newfolder newgame
  newhandle newjapan newkey newlayout newlevel newlinear newmaximum newmedia newmulticast
  newneighbor newnode newoffset newpackage newpadding newpassword newport newroman newstransfer
  newswitch newtransition newusing newvalue newvault newversion newwindow nextblock nextboot
  nextdevice nextfree nextfunction nextheader nexthop nextif nextleaf nextlevel nextlink nextlogin
  nextoutput nextpage nextpayload nextrecord nextrouter nextscheduled nextstatement nextsystem
  nexttask nexttrack nexttry nextupdate nibbleerror niccore niceall nicevalue nickelcadmium
  nickelmetal nightmode nimbustechnology noaccess noaction noactive noadditional noadvertisement
  noansible noapplication noarchitecture noarguments noassert noassociation noassociations noauth
  noauthentication noauthenticator noauto noazure noboot nobuffers nobus nobutton nocaching
  nocarrier nocase nocert nocertificate nochange nochannel nocheck nochild noclass nocommand
  nocommon nocompression noconfig noconfiguration noconnect noconnection nocontent nocontrol
  noconveyance nocounter nocredential nodata nodatabase nodeattributes nodeauthentication nodebutton
  nodeclass nodecontext nodecount nodedescription nodedescriptor nodeenabled nodefailed nodefailure
  nodefeatures nodefects nodeflags nodefunction nodeguid nodeid nodeidentity nodeindex nodeinfo
  nodelist nodelistentries nodemanager nodemode nodemulticast nodename nodeoffset nodepool nodepools
  noderank noderecords nodereference nodesallowed nodesdown nodeselection nodesidle nodeslot
  nodeslots nodestate nodetype nodeutilization nodeversion nodevice nodiagnostic nodialog
  nodifferences nodocument nodown noencrypted noencryption noend noenvironment noera noerror
  noerrors noevent noevents noextended noextension nofabric nofailure nofilename nofirmware nofont
  nofree nogeneral nogovernors nohash noheader nohi nohistogram noinformation noinput nointegrity
  nointended nointerrupts noisecancellation noisefiltering noisesource noisesuppression nojob
  nojournal nokerberos nokey nolayout nolink nolist nolisten nolocal nolocation nolock nolog
  nomadclient nomadcommunity nomadenterprise nomadserver nomadservers nomanufacturer nomaria nomatch
  nomatched nomatches nomember nomembers nomemory nomesh nomessage nometrics nominalreading
  nominalsize nominalspeed nominalvalue nominalvoltage nomodel nomodule nomy noname nonauthoritative
  noncelength noncritical nondefault nonesupported nonew nonext nonfatal nonlinear nonmember nono
  nonotify nonrepudiation nonunique nooffline noopen nooperating noout nopacemaker noparticular
  nopartition nopassword nopause nophase nopid noping nopolicy noports nopower noprimary noprofile
  noproxy nopublic noqos noquery noquorum noreachable noreading norealm norealms noreboot norecent
  noregistrar noreplication norequest noresources norespond noresponse noretry norevocation
  norevoked normalaccess normalcompensation normalizedattributes normalizedbad normalizederase
  normalizedeval normalizedprogram normallink normalmaximum normalminimum normaloperating
  normaloperation normalpriority normalresume normaltemperature normalview noroute northbridge
  noscreen nosection noselective noself nosense nosensor noserial noserver noservice nosessions
  noset nosignal nosignature nosleep noslots noslurmctld nosnoop nospace nosql nostate nostatus
  nosubscription nosuper nosystem notable notacceptable notactive notafter notallowed notapplicable
  notassociation notauthoritative notauthorized notavailable notbefore notcompile notcompliant
  notconnection notconsistent notcorrupted notdeterminable notdetermined notdisconnect notdisplay
  notdisturb notdone notebookdynamic notenabled notenforced noteoff noteon notexceeded notextended
  notfound notfull notfully nothresholds noticeevent noticereports noticket notificationapps
  notificationcore notificationdelay notificationevent notificationflag notificationgrant
  notificationhandler notificationin notificationlog notificationmanager notificationmask
  notificationplatform notificationpresent notificationrequest notificationsclient
  notificationsdynamic notificationservice notificationshandlers notificationsreprocess
  notificationstructure notificationsystem notificationtemperature notificationuser notifyinfo
  notifylength notifymessage notifyobject notifytimeout notifytype notimplemented notin notinit
  notinitialised notinstalled notknown notloaded notmodified notneeded notnegotiated notoperable
  notpresent notprovided notraffic notransform notreadable notready notreboot notregistering
  notregulated notreported notresponding notrestarting notrun notrust notset notsettable notshared
  notspecified notstarted notsuperuser notsupport notsupported nottriggered notvalid notyet
  novaendpoint novapasta novideo noworkload nowrite nowtime nowwizards nozone nullarg nullbuffer
  nullcontext nullhandle nullindex nullnamed nullnode nullobject nullprovider nullregion
  nullsyndrome numbercount numberof numberpad numberrange numberregister numberrollover
  numbersuccessful numberunsupported numericconversion numerickey numerictypes nvidiarelease
  oaktechnology oasissemiconductor objectcontrol objectdescriptor objectdevice objectexchange
  objectextension objectfiltering objectgraph objecthandles objectheap objectid objectindex
  objectinitialization objectintrospection objectlinking objectlist objectmanager objectmodel
  objectname objectobject objectoverview objectpackager objectpicker objectprovider objectreference
  objectsexpected objectsigner objectsigning objectsremoved objectsstored objectstack
  objectstatistics objectstorage objectstore objectsummary objectsync objectsystem objecttext
  objecttype objecttypes objectvolume obsoletehyper obsoletingpackages octalescape oddend oddstart
  ofband ofcharge ofchips ofclients ofdevices offcontrol offduty officeparser officialansible offile
  offline offlinedata offlinedomain offlineerror offlinefiles offlineimmediate offlinenumber
  offlinesystem offlinetesting offsetsize offsettable offtime ofhumor oflife ofmemory ofnodes
  ofoperation ofpower ofrange ofservice ofstructures oftable ofthe ofthreads ofview oldalphabets
  oldestrecord oldfirmware olditalic oldkey oldlowest oldmy oldport omegafeatures omitoperating
  onbattery onboard onboarddevice onbypass oncarrier onchannel oncondition oncontrol ondebian
  ondelay ondell ondemand ondevice onebit oneblock oneconsul onecore onedrive oneminute oneobject
  onesobject onetouch onetrue onfree onhours oninit onlimit online onlinebackup onlinecapable
  onlinecheck onlinecontroller onlinejoin onlinemetadata onlineoperation onlineschema onlinestatus
  onlineverify onlinux onlists onlock onlyadmin onlybyte onlycall onlycompleted onlydriver onlyfield
  onlyformat onlymember onlymemory onlyprohibited onlyrecord onlysensor onlysome onlystate onlytrace
  onlytranslation onlyuri onlyxml onminutes onpassword onprovision onreset onresets onscreen ontime
  onunlock onwindows onwire opcodename opcodeopcode opencircuit opendrain openfederated openfile
  openfiles openfirmware opengeneric openhardware openingcertificate openingsession openlinux
  openlocation openquery openresource openresources opensession openshortest opensidle opensource
  openstackdesignate openstream opensystem operandmatch operandobject operandoperand operandshift
  operandstart operandtarget operatingchannel operatingclass operatingclasses operatingmode
  operatingrange operatingsystem operatingtemperature operatingvoltage operationalcapabilities
  operationalimage operationalmode operationalpower operationalstate operationcanceled
  operationceased operationcharacteristics operationcode operationcontext operationflags
  operationonly operationregion operationregions operationreport operationresult operationsdefaults
  operationslibrary operationspecification operationstatus operationsupport operationtimed
  operatorcode operatorfriendly operatoricon operatorname opportunisticwireless opticalcable
  opticaldevice opticalsensor opticsstorage optimizationadmin optimizationmanagement
  optimizationsettings optimizationtable optimizedeval optimizednon optimizedpath optimizedstate
  optimizeremoving optimizerproxy optimizerresources optimizerresult optimizingcompiler
  optionaladmin optionalasynchronous optionalcomponent optionalfeatures optionalgroups optionalname
  optionalpackages optionalpadding optionalplatform optionalzoned optionbaud optionbytes optionclear
  optiondata optionexplicit optionfile optionflow optionname optionon optionparity optionscontrol
  optionsset optionstop optionstrict optiontelemetry optionvalue opusdecoder oraclecluster
  oraclecorporation oraclelinux oraclelistener oracleresources orbitsemiconductor
  orchestratorservice orderdeny orderedqueue orderfile ordergroup orderingattributes
  orderingconstraints orderlock ordermovie orderrouting organisationalunit organizationallydefined
  organizationallyunique organizationalunit orientationoffset orientednet originalcase originalcode
  originalinitiator originalinstall originallog originalstatement originalsync originaltable
  originaltarget ormotherboard ornon orphanactions orphanmode orphanresources orphanslot orproject
  otherchassis otherclient othercommands othercomponent otherconfig otherhydra othername
  otherorganization otherpeople otherreasons othersbutton othersensors othersystem othertransaction
  otherwisebit outboundconnection outerscopes outgoingconnect outgoingconnections outletcontrol
  outletmanagement outletrestriction outletsystem outmanagement outof outplayback outport
  outputamplitude outputapp outputbase outputbuffer outputconnection outputcontext outputcontrol
  outputdevices outputdrops outputend outputerror outputerrors outputfilename outputformat
  outputjack outputmaximum outputmessage outputminimum outputmodule outputnominal outputnumber
  outputoptions outputoutput outputrecord outputreference outputripple outputstart outputstyle
  outputswitching outputthread outputundefined outputvendor outregister outsidedial outsidering
  outsleep outstandingcommands outstandingreads outstandingrequests outstandingtotal overallcapacity
  overallstatus overcharged overcurrent overflowerror overflowinterrupt overflowrecovery
  overflowstatus overflowwarning overlayextension overlayfile overoccurred overrange overridecolor
  overrideon overrideswitch overridingcpu overrunerror overrunevent oversizecount overtemperature
  overwritesanitize ownerdefaulted ownerid ownershipstatus ownerthread ownnumbers ownprocess
  pacemakercluster pacemakerclusters pacemakerhigh pacemakernodes pacemakerremote packageargument
  packagebody packagecleanup packagecontents packageelement packagelength packagelist packagelocks
  packagemanagement packagemanager packageproperty packageprovider packageranks packageresource
  packagesaltered packagestate packagesupport packageterm packagetype packageupdate packageupdater
  packageversion packaginglibrary packdisk packetbody packetbuffer packetcapture packetcount
  packetcounter packetdevices packetdiscard packetdropped packetenabled packeterror packeterrors
  packetfilter packetfiltered packetinterface packetlength packetmemory packetpacing packetplane
  packetread packetreceived packetreception packetregister packetring packetscount packetsdone
  packetsdropped packetsecure packetsize packetsplit packetsreceived packetssent packetstransmitted
  packettime packettype packlicences packlicenses packlinux packmodel paddinglength paddown padleft
  padright padshort padsmall padup pageability pageaccess pageactive pageattributes pagechange
  pagecompression pagecount pagedata pagedescriptor pagedesired pagedirectory pagedown pageentries
  pagefault pagefaults pagefile pagegroup pageinformation pageisolation pagelength pagemask
  pageoffset pageoptions pageperformance pageprotect pagereceived pagerequest pagereserved
  pageresources pageroptions pagescount pagesdetails pageselect pagesettings pagesfile pagesin
  pagesize pagesout pagestate pagestatistics pagetranslation pagetranslator pagetransmit pagetype
  pageup pageversion pagingprotocol pairingexperience pairingfolder pairingproxy pairwisecipher
  panelapplet panelboard panelconsole panelcontrol panelcustom panelextension panelitem panellockout
  panelobject panelreset panelservice paneltimings panicreset panleft panright pantherengine
  paradetechnologies parallaxpropeller paralleldetection parallellibrary parallelogrambalance
  paralleloptic parallelport parallelprotocol parallelssoftware parallelsworkstation
  paralleltransport parameterblock parameterblocks parametercommit parametercount parameterdata
  parameterelement parametererror parameterexception parameterextensions parametername parameterset
  parametersextents parametersupdated parametervalue paramname parentaccount parentalcontrols
  parentcolumns parenthandle parenthesisleft parenthesisright parenthub parentinode parentnode
  parentprocess parentservice paritycheck parityerror parityerrors paritylog parkedaddress
  parkingprotocol parsecache parsedheader parseerror parseexception parsermodule parsescope
  parsetelemetry parsetree parsingdeferred parsingexplicit parsingshared parsingsub partialadd
  partialcached partialcontent partiallyoptimal partialparity partialreport partialresponse
  partialservice partialwrite particularorder partitionaligned partitiondata partitiondiscovered
  partitionentry partitionidentifier partitioninformation partitionlevel partitionlimit partitionlog
  partitionmemory partitionname partitionprotection partitionread partitionrow partitionscan
  partitionselect partitionselector partitionsize partitionstate partitionstorage partitionsupport
  partitiontable partitionwidth partname partnerability partnercan partnerchurn partnerchurned
  partnerkey partnermac partnernext partnumber partstate passall passbad passingnone
  passingtechnology passiveassociations passivecable passivecooling passivelist passiveopens
  passiverelease passivetemperature passpool passportcontainer passportcredential passportkey
  passportlocal passportproof passportservice passporttasks passthrough passwdpol passwordage
  passwordauthentication passwordchange passwordconfiguration passwordcredential passwordexpiration
  passwordexpired passwordid passwordidentifier passwordinactive passwordmanager passwordpolicy
  passwordrequests passwordset passwordstatus passwordthreshold passwordtoken patchapplication
  patchbay patchbuffer patchcreation patchengine patchsupport patchversion patentclaims pathalias
  pathclient pathcount pathdown pathdump pathfirst pathhost pathlength pathlocation pathoffset
  pathprefix pathrecord pathrecords pathunits patriotmemory patriotscientific patroldata patrolscrub
  patternmatching pausecontrol pausecounter pauseenable pauseenabled pauseframe pauseframes
  pausepackets pausestorm pausethreshold payloadabort payloadchannel payloadcold payloadcompression
  payloaderror payloadlength payloadport payloadrestrictions payloadsize payloadtest payloadtimeout
  payloadtoo paymentmediator paymentrequired paymentwindows peakamp peakamperage peakbit
  peakcapacity peakhead peakheadroom peakpower peakreading peaktime peakwatt peeraddress
  peercancelled peerclient peerconfig peercongestion peerdevice peerdevices peerdiscovery peerfabric
  peergraphing peergrouping peerhalt peeringconfirm peeringmanagement peerlink peerlist peernet
  peernotification peerobjects peerpacket peerport peerservices peersupported pendingaction
  pendingbit pendingdefect pendingdefects pendingerror pendingfencing pendinginternal pendinglink
  pendingphase pendingread pendingsector pendingsectors pendingunlock pendingwrite penhandlers
  peopledesktop peoplehave peoplesrepublic perallocation perblock perboot percentageused percentfree
  percentlife percentload percentsign percentused perceptionapi perceptiondevice perceptionprovider
  perceptionsimulation perdev perdomain peregrinesemiconductor perfectmatch performanceanalyzer
  performancecapability performancecategory performancecollection performancecontrol
  performancecounter performancecounters performancedata performancediagnostics performanceevents
  performancegranularity performanceinterrupt performancelags performancelog performancelogs
  performancemanagement performancemanager performancemet performancemonitor performancemonitoring
  performanceobjects performancepresent performancerecorder performancereverse performanceschema
  performancesemi performanceserver performancestates performancestatistics performancesupported
  performancetable performancevariables performingrequested perinstance periodiccompaction
  periodicmachine periodicreport periodictime peripheralbay peripheralchassis peripheraldevice
  perjob permanentfailure permanenthardware permanentidentifier permanentlyredirect
  permanentredirect permanentwrite permissiondenied permissivemode permituser pernode peronce
  perrecord persecond persector persistentconnection persistentevent persistentgroup persistentloss
  persistentlyisolated persistentmemory persistentportal persistentregister persistentreservation
  persistentreserve persistentstart persistentstop persistentstorage persistentvirtual
  persistsecurity persistthrough persocket personalarea personalmicrophone pertask perunit peruser
  phenomtriple phoenixtechnologies phoneand phonebook phonedirectory phoneenrollment phonehome
  phonemute phoneobject phoneplatform phoneservice phonesmart phonetickeyboard phonetictraditional
  photogallery photoimport photometadata photoprinting physicaladdress physicalarray
  physicalcomponent physicalcomponents physicalcontrol physicaldefault physicaldestination
  physicaldevice physicaldisk physicaldisks physicalelement physicalentity physicalextent
  physicalextents physicalid physicalinterface physicallayer physicallink physicallocation
  physicalmaximum physicalmedia physicalmemory physicalminimum physicalpackage physicalport
  physicalpresence physicalregister physicalsecurity physicalsegments physicalslot physicalsocket
  physicalvolume physicalvolumes physicalwidth pickerdesktop pickerdialog pickerexperience
  pickerserver picturelong picturepassword pidfile pidgeneration pidrequest pidsummary pigeonpoint
  piggyback pinballdevice pinconfiguration pincushionbalance pindual pingaddress pinginterval
  pingpacket pingpercent pingreply pingresponse pingtimeout pinlist pinmini pinnedobject pinversions
  pipefile pipelineburst pipelineexecution pipelinefilter pipelineproxy pipesnet pipesprovider
  pitchright pixelimage pixelpositioning pizzabox placementconfiguration placementconfigurations
  placementenable placementevents placementhandle placementidentifier placementreclaim
  placementstatistics placeswizard placingreceive planereset planmusic platformabstraction
  platformadaptation platformadapter platformalert platformalliance platformattributes
  platformbinary platformbuilt platformcapabilities platformclass platformclient
  platformcommunications platformcomponent platformconfig platformconfiguration platformconnection
  platformcorrectable platformdebug platformdebugging platformdevice platformdiagnostic
  platformdiagnostics platformdriver platformerror platformevaluator platformevent platformhelper
  platformid platforminterface platforminterrupt platformkey platformkeyring platformlibrary
  platformmanagement platformmemory platformmodule platformpersistent platformplugin platformplugins
  platformpower platformproxy platformreset platformsecurity platformservicing platformspecific
  platformsupport platformtelemetry platformtimer platformutilities platformwindows platinumsponsor
  playbackbackground playbackdefault playbackmedia playbackpitch playbackspeed playbackswitch
  playbackvolume playcompatible playereffects playerextension playerhelper playerlauncher
  playerproxy playerresources playersystem playhardware playingcreative playingdead playlistfolder
  playmaintenance playmigration playservice playuser pleasetry plugcapable plugincapabilities
  plugincommands pluginconfiguration plugincontext pluginexecutor plugininstance pluginmanager
  pluginoptions pluginsconfiguration pluginversion plugparameter plugparameters plugreceptacle
  pluslogic pocketerror pockethard pointaddress pointchange pointconnectivity pointencryption
  pointercommand pointercontaining pointermixed pointerobjects pointingdevice pointlibrary pointname
  pointof pointprocessing pointprotocol pointsystems pointtemperature pointunit pointversion
  poisonederror poisonerror poisonlist pokedpacemaker polarityauto polarityhorizontal
  polarityvertical policealarm policiesgroup policyactivation policyapplies policybit policybits
  policycache policyclient policyconfiguration policyconstraints policycontainer policycontrol
  policycreated policycreator policyeditor policyenabled policyengine policyentries policyevaluator
  policyexception policyextension policyfile policygroup policyid policyinterface policylibrary
  policylimit policymanagement policymanager policymapping policymappings policymodule policyname
  policyoperational policypolicy policypower policypreference policyprinter policyprogram
  policyqualifier policyreader policyrequest policyresponse policyserver policyservice policystorage
  policysuspend policyswitch policytable policytarget policytrigger policytype policyurl
  polishkeyboard polishprogrammer pollfailed pollinginterval pollingmode pollingthreshold
  pollinterval pollreach pollreceive pollreply pongkeep pongmessage poolalignment poolavailable
  poolid poolmove poolof poolproject poolratio poolreport poolrequest poolresponse poolsgovernance
  poolsize poolstatistics popinput populatingfat portablebattery portableclass portabledevice
  portabledevices portablehard portablemedia portableruntime portalgroup portarbitration
  portassociation portavailable portback portbandwidth portbase portcapabilities portconfiguration
  portcongestion portconnector portconsole portcontainment portcontrol portcorporation portctl
  portdescription portdiagnostics portdifferent portdown portdrive portenabled porter portether
  portfabric portfailed portflag portforwarding portgroup portidentifier portinfo portinstance
  portisolated portlogged portmanagement portmapper portmapping portmask portmigration portmonitor
  portmonitors portmultiplier portmultipliers portname portnumber portparity portpolicy portproperty
  portrange portrecovery portregister portregisters portremap portscapable portsclass portsearch
  portsfile portshifting portsmigration portspeed portsstatus portstate portstatus porttype
  portunreachable portusage portvalid portworld positioningrange positioningranges positionreport
  positivecoefficient positivehysteresis positivesaturation positivetrust positivevoltage possibledo
  possibleopen possibleresource possiblevalues postcode postdata postdate postdevice posterror
  postfixmail postfixsubmission postingdispatcher postlist postmastercopy postmasterwarning
  postoptions postponedevaluation postprocessing poststall potentialerror potentialpeer
  powerallocation poweravailable poweraveraging powerbudgeting powerbutton powercalibration
  powercapability powercapacity powerchannel powerclass powercomputer powerconditions
  powerconfiguration powerconnected powerconservation powerconstraint powerconsumer powerconsumption
  powercontrol powercontrols powerconverter powercords powercorrection powercycle powercycles
  powerdelivery powerdenied powerdependencies powerdevice powerdisable powerdistribution powerdomain
  powerdown powerdraw poweredtime powerefficiency powerengine powerentry powerevent powerexecutive
  powerfactor powerfail powerfailure powerfault powerfeatures powerfeeds powergeneral poweridle
  powerinterface powerinterlock powerlevel powerlimit powerlimiting powerline powerloss powermanaged
  powermanagement powermanager powermeasurement powermeter powermetered powermode powermodule
  powermonitoring powermultiplier powernode poweroff poweron poweroptions poweroverload powerpages
  powerperformance powerpolling powerpreferences powerpriority powerprofile powerquotient
  powerreading powerredundancy powerresource powerresources powerrestore powerrestored powersave
  powersaving powerscale powerservice powersetup powershellansible powershellclass powersource
  powerstaggering powerstate powerstates powerstatistics powerstatus powersubsystem powersummary
  powersupplies powersupply powerswitch powersystem powersystems powertechnology powertime
  powertracking powertrip powertroubleshooter powertype powerunit powerunits powerup powerusage
  powerusers powervalue powerwedge powerworkload preamblesuppression precedingactions precisionevent
  precisionindustry precisiontime preconditionfailed preconditionrequired predecessorarray
  predecessorjobs predefinedname predefinednames predefinedscope predicatelist predicateterm
  predictablelatency predictionbarrier predictionunit predictivefail predictivefailure
  preemptednotification preemptivehalt preemptmode preempttime preferenceclient preferredlist
  preferredminor preferrednetworks preferredsize prefersigned prefixblocked prefixdelegation
  prefixheader prefixinterface prefixlength prefixvalue premiuminternational premiumpartner
  premiumservice preparationtool prepareto preperr presenceannouncement presencedetect
  presencedetected presencedetection presenceinterface presencepolling presencerequest
  presenceresponse presencewriter presentationapp presentationfoundation presentcapabilities
  presentcountdown presentoperating presentstatus preservedfield preservemask preserveregister
  presetstate pressenter pressuregauge pressurestall prestigedesktop prettyprint previousconvert
  previousextended previousfirmware previousgood previouslink previouslinux previoussponsor
  previoustask previoustimestamp previoustrack previoususing previousversions pricepoint
  primarybattery primarybus primarycontroller primarydevice primarydisable primaryflexible
  primarygroup primaryinterface primarylog primarynorth primaryoperating primarypower primaryslave
  primitivesequence primitiveslibrary primitivetype principalname principalnames printbackup
  printclient printconflicts printeractivate printeractive printerclass printerdescriptor
  printerdisable printerdriver printerextension printerinstaller printerpause printerpaused
  printerport printerports printerpromote printerprotocol printerprovider printerproxy
  printerredirection printerrestart printerresume printerset printersettings printershutdown
  printersremove printerstartup printersupport printexperience printfilter printingperformance
  printingport printingprotocol printingsupport printingsystem printingwizard printmonitor
  printnetwork printoperators printpipeline printplatform printprocessor printprovider printprovides
  printrecommends printrequires printsandbox printscreen printsensor printsfile printsopen
  printsself printsystem printticket printversion printworkflow priorityclass priorityflow
  prioritygroup prioritygroups prioritymapping priorityoverride priorityqueue priorityring
  priorityunload priorityweight priorityzero privacyextensions privacyhandlers privatebus
  privateevent privatekey privateloop privateregister privateresource privateutility
  privilegedhelper privilegeescalation privilegelevel privilegelimit privilegemode privilegerights
  privilegetranslations privilegewithdrawn probableoracle probablydata probefilter probehandle
  probemode probeparity probeport proberequest proberesponse problemreports proccount procedurecall
  procedurenesting processaccounting processaddress processbus processcommunication
  processcredential processcredentials processdebug processdeferred processedgroup processgroup
  processid processingblade processingdevice processinghints processingmicrophone
  processingpacemaker processingpaused processingreconfiguration processingservices processingtype
  processingunit processinterrupted processmanager processoraggregator processorboard
  processorcapacity processorcard processorcartridge processorcontainer processorcontext
  processorcorrectable processordevice processordomain processordriver processorenabled
  processorerror processorevent processorhierarchy processorinformation processorload processorlocal
  processormissing processormodel processormodule processorname processornumber processorproperties
  processorproximity processorrollback processorsecurity processorspeed processorthrottling
  processortime processortrace processorutilization processperformance processstate processstatus
  processwin procjob procompute procwin prodevices producedat producedjob producerregister
  productarea productasset productboard productcustom productdata productdescription
  productenumerator productextra productfeatures productid productinfo productkey productlanguage
  productmanufacture productmanufacturer productname productpart productrev productsection
  productserial productupdate productversion professionalinformation professioninfo profileassistant
  profilebasic profileclasses profiledesktop profilehardware profilehelper profilemanager
  profilenotification profileservice profilesettings profilesystem profiletype programcache
  programchange programcompatibility programfail programfailure programfailures programfiles
  programguide programkey programmablebutton programmablebuttons programmableinterrupt
  programmablesilicon programmingcode progresscount progressframework progressindicator
  projectdomain projectmanager projectname promptdesktop promptuser propagationservice propername
  propertiesdata propertiestopology propertyget propertymanager propertypage propertypages
  propertyset propertysheet propertysystem propertytable proportionalweight proportionanon
  proportionfile proposallength proprietaryadd proprietarycard proprietarymemory proprietarystring
  proquad protectedfriend protectedheader protectedinternal protectedmanagement protectedmemory
  protectedmode protectedread protectedsetup protectedstorage protectedvolumes protectedwrite
  protectionapi protectionconfiguration protectionflags protectioninformation protectionkeys
  protectionlevel protectionlock protectionmemory protectionplatform protectionpoint
  protectionprovider protectionproxy protectionservice protectionsetup protectionstatus
  protectiontype protectionwindows protectnamespace protectreason protectuntil protocolbuffer
  protocolcomponent protocolconverter protocoldata protocoldevice protocoldriver protocolengine
  protocolengines protocolerr protocolerror protocolflags protocolhandler protocolindependent
  protocolkey protocolmultiplexing protocolpriority protocolprovider protocolrequest
  protocolrevision protocolrouter protocolselector protocolserver protocolservice protocolspecific
  protocolstack protocoltype protocolunreachable protocolvendor protocolversion proubuntu
  provideradapter providerbackbone providercell providerdynamic providererror providerevents
  providerframework providerhelp providerhelper providerinterface providerlibrary providermigration
  providerproxy providerresource providerresources providerrouter providerslegacy providerstore
  providerthread providertype providertypes providesclasses providesdevice providingsummary
  provisiondiscovery provisioningcore provisioningdiagnostics provisioningengine
  provisioninghandlers provisioninglibrary provisioningmigration provisioningplugin
  provisioningprovider provisioningproxy provisioningservice provisionoperations proximitycommon
  proximitydomain proximitydomains proximityoffset proximityservice proximitywin proxyauthentication
  proxyauto proxycertificate proxycredential proxyenvoy proxyerror proxyjoin proxylibrary
  proxymanager proxypacket proxypackets proxyprovider proxyredirect proxystub proxystubs
  pseudodomain publicaction publicationservice publiccert publickey publiclicence publiclicense
  publicloop publicproxy publicshared publicvalue publishingproduct publishingqualified pumaapp
  purestorage purgeexecute purgemodule purgemonitor purgeoperation purgeprogress purgestate
  purpleray purposeevents purposeinterrupt purposelog purposelogging purposetimer pushbutton
  pushfalse pushinput pushnone pushnotification pushnotifications pushpull pushput pushtrue putblock
  putindex putnodes putopen putpage putrouting pythondebugger pythondevelopment pythonlibrary
  pythonmapping pythonnone pythonscript pythonsyntax pythonturtle pythonwin qnetdserver qosallowed
  qosdenied quadchannel quadraticssuperconductor quaketechnologies qualifiedcomponents qualifiedname
  qualifiersopcode qualifieruser qualityof qualitysemiconductor quantacomputer quantumfireball
  queriesordered queriesusing queryaction queryall querycache querychannels querycurrent querydata
  querydone queryhelper queryinfo querylid querylist querymapping queryopen queryoptions
  querypending queryport queryreply queryrequest queryresponse queryresult querysubscriber
  queryswitch querytransaction questionmark queueallocation queueattributes queueauthentication
  queuebase queuebytes queuechannels queuecontrol queuecounters queuecritical queuedepth
  queueduration queueempty queueenable queueentries queueentry queueerror queueevent queuefile
  queuefilter queuefull queuegenerator queuehandle queueinterrupt queuelength queuemanagement
  queuemigration queuemixed queuenumber queueoverflow queuepackets queuepair queueparity
  queuephysically queuepriority queueread queuesallocated queuescommand queuescreators queueselect
  queuesize queuesrequired queuessend queuestarting queuesupport queuetag queueunderflow queuewrite
  queuingwait quickactions quickarbitration quickcompressor quickmail quickrebuilding quietcaps
  quietdisplay quietmode quietnet quorumdevice quorumoptions quorumpolicy quotacheck
  quotaenforcement quotainformation quotalimit quotasupport quotathreshold quotaused quotedprintable
  quotientinternational quotingrules racklocator rackmount rackname radioclock radiocontrol
  radiomanager radiomeasurement radiomedia radioreceiver radioshortest radiotransmitter
  radiusaccounting raiddata raiddevices raidlevel raidmetadata railmonitor raisecalled raisekey
  raiseoverflow raisescollection raisesparse raisevalue rambuffer ramdisk rampend rampforce
  rampstart ramrole randomplay randomseed randomwrite randomwrites randysmith rangeaccess
  rangeaddress rangebase rangecommand rangecompression rangecontrol rangedelta rangedescriptors
  rangeend rangeentries rangeindex rangelength rangemap rangemaximum rangeminimum rangenot
  rangereport rangerequest rangesize rangestart rangeswitching rangetype rangetypes rankfirst
  rankingcreated rankingfat rankingpolicy rapidcommit rapidstorage ratecontrol ratedamps ratedetect
  ratedowngrade ratedvolts ratedwatts ratelimiter ratelimiting ratelocked ratereset ratesched
  rateselect rateshift ratetime ratingmismatch ratiolimit rawbad rawdata rawerase rawframe rawpacket
  rawprinter rawprogram rawread rawrebuilding rawtable raydisc reachableauthority reachengineering
  reachlast reachscore readablethresholds readacross readaddr readaddress readall readallocate
  readback readbandwidth readbefore readblock readblocks readbuffer readbypass readcache
  readcapacity readcategory readcheck readcommand readcommands readconfig readcount readdata
  readdefect readdevice readdisturb readdone readerhelper readerprofessional readerror readerrors
  readerthread readerupdate readeruser readextended readfail readformat readfrom readfull
  readgeneration readhi readindex readinesstime readingcached readingdelay readingfirmware
  readingmaster readingtimeout readingtype readkeys readlatency readlevel readlo readlog readlong
  readlook readmask readoffset readonly readoperation readoperations readpending readpointer
  readposition readrecovery readrefresh readregister readreply readreservation readresponse
  readreverse readsbyte readselective readsestimate readsize readstatus readsthreshold readstypical
  readsummary readsupport readthroughput readtime readtimeout readyindependent readyserial
  readystate readytimeout readywith realaddress realitysimulation reallocatederase
  reallocatedlogical reallocationevents realmac realmcount realmdata realmemory realminformation
  realmode realmquery realname realroot realtime realuser rearbrake rearleft rearplayback rearright
  reartransition reasonchange reasoncode reasonfailed reasonidentifier reasonwaiting reassignblocks
  rebill rebindingtime rebootargument rebootinto rebootissued rebootrequested rebuildaborted
  rebuildadmin rebuildassist rebuildin recalllast recallnumber receiveabsolute receiveaction
  receiveaddress receivebound receivebuffer receivechecksum receivecommand receivecompletion
  receivecontrol receivedaction receivedata receivedauth receivedauthentication receivedcollocated
  receivedcompound receivedconfiguration receivedcount receivedcredential receiveddata
  receiveddevice receiveddiscovery receivederror receivedescriptor receivedescriptors receivedframe
  receivedgeneric receivedget receivedheart receivedhop receivediagnostic receivedinitiator
  receivedinvalid receivedinvitation receivedkey receivedmarker receivedmaster receivednonce
  receivedpassword receivedphase receivedport receivedprovision receivedpush receivedregistrar
  receivedrejected receivedreplay receivedreport receivedrequest receivedrouter receivedrun
  receivedtarget receivedunknown receivedunsolicited receivedvendor receivedversion receiveerror
  receiveerrors receivefilter receiveflow receivefragment receiveframe receiveinterrupt
  receivejabber receivelength receivemessage receivemusic receiveno receiveonly receiveoversize
  receivepacket receivepackets receivepause receivepost receivepriority receivequeue receiveraudio
  receivererror receiverextensions receivering receiveroverflow receiverposition receiverupdate
  receiveticket receivetiming receivetype recentboot recentcontainer recentlyadded recentrequest
  recentsanitize rechargeabledesktop rechecktimer recipientnonce reclaimgroup reclaimgroups
  reclaimunit recognitionengine recognitionlocale recognitionsensor recommendedaction
  recommendedarbitration recommendedlimit recommendedretries reconfigurationrequest reconfigurereply
  reconfigurerequest recordaddress recordcount recorddata recordedtemperature recordercontrol
  recorderror recorderruntime recordertone recordformat recordhandles recordidentifier recordindex
  recordinformation recordingengine recordingformat recordingmanager recordlevel recordname
  recordoffset recordqueries recordratio recordreference recordserialization recordsize recordsto
  recordsystem recordtable recordtype recordversion recoverableerror recoverablefatal
  recoverablethreshold recoverbuffered recoverederror recoveryaction recoveryagent recoveryattempt
  recoveryattempts recoverybuild recoverycontrol recoverycount recoverydata recoverydiagnostic
  recoveryenvironment recoveryfailed recoverygeneration recoveryhelper recoveryhistogram
  recoveryinfo recoverykey recoverylevel recoverylevels recoverylog recoverymanager
  recoverymigration recoverymodule recoveryoffset recoveryopcode recoverytimeout recoverytimer
  recoverytrigger recoveryversion recursivedoubling redaddress reddigital redhat
  redirectioncomponent redirectioncustom redirectiondriver redirectiongroup redirectionrequired
  redirectiontable redirectkeep redirectmethod redirectrecursion redistributorbase redpro
  reducedmode reducingqueues redundancydegraded redundancylist redundancylost redundancyprotocol
  redundantfast redundantretry redundantsupplies redvideo referenceclass referencecount
  referencedesignation referencedhandle referencedoffset referenceframe referenceguide
  referencemanual referencemap referencereceiver referenceuri refreshaccess refreshcount
  refreshcounts refreshdelay refreshframe refreshinterval refreshrecords refreshtask
  refreshthreshold refstate reftag refusemachine regexoperations regionaddress regionavailability
  regionbase regioncontext regionhandlers regionid regionindex regionlength regionlist regionname
  regionobject regionoffset regionsize regionspace regionsupported regiontime regiontimeout
  regiontype regionwrite registeraccess registeraddress registerbase registerbit registerbits
  registerblock registercluster registercompatible registercontents registercount registerdata
  registerdump registeredapplications registeredauthentication registeredhyper
  registeredorganization registeredowner registeredports registerfabric registerfile registerindex
  registeringblock registeringhyper registeringkernel registeringsignal registeringvirtual
  registerlock registermanagement registermask registername registernode registerpage registerpid
  registerred registerregion registerresource registersenabled registerservice registerslave
  registerspacing registersupported registersymbolic registertest registervalue registrantsonly
  registrarconfig registrarconfiguration registrarnonce registrarservice registrationauthority
  registrationcache registrationdelay registrationmanager registrationperiod registrationpreempted
  registrationprotocol registrationstate registrationwin registryconfiguration registryeditor
  registrykey registryservice registryutility registryvalues regressiontest regularexpression
  regularexpressions regulatoryclass rejectcredential rejectedconnections rejectedgroups
  rejecteduses rejectingcorosync rejectingjobs rejectinvitation rejuvenationplatform relatedsource
  relationshipchange relationshiptable relativeimports relativeoffset relativeperformance
  relativeread relativestate relativetemperature relativeuniform relativewrite relaxedordering
  relayaccess relaychat relayforward relaylog relaymessage relayreply releaseaddress releasebranch
  releasedate releasedebug releasednotification releaseflags releaseprefix releaserecovery
  releasesemaphore releasingpersistent releasingrequest releasingresponse reliabilitymetrics
  reloadin reloadingapp reloadingdovecot reloadingmy reloadingopen reloadingpostfix reloadingresolv
  reloadnetwork remainderquotient remainingbytes remainingcapacity remaininglog remainingmulticast
  remainingpassword remainingtime remappinghardware remappingtable remediationclient remoteaccess
  remoteassistance remoteaudio remoteauthenticated remotecommand remoteconfiguration
  remoteconnections remotecontrol remotedegrade remotedesktop remotedifferential remoteencrypted
  remotefault remotefile remoteforwarding remotehost remoteinteractive remotelogin remotemanage
  remotemanagement remotemanager remotemapping remotemessage remotenetworking remotenodes remoteonly
  remoteplugin remoteport remotepower remoteprinter remoteprocedure remoteprotocol remoteregistry
  remotesessions remotestorage remoteverity remoteweb remotewithdraw remountroot removablemedia
  removalfile removalrequest removalstatus removeaccount removeaccounts removeassociations
  removeclusters removecontrol removedcoordinators removedevice removedir removefederations
  removefile removefrom removehardware removemapping removemodems removepartition removepolicies
  removereservation removeresources removestale removeusers removingbasic removingcandidate
  removingconstraint removingcoordinators removingenvironment removinggroups removinginform
  removingkeep removingobjects removingref removingregion removingrule removingservice
  removingubuntu removingvirtual renamepython renderapple renderfilter rendergalaxy renderingprint
  renewaltime renewalurl renewticket repairtool repeatinterval replaceablepiggy replacebattery
  replayattempt replaybuffer replaycounter replaynumber replayparity replayprotected
  replayprotection replaytimeout replaytimer replicatedblock replicationconfigured
  replicationlibrary replicationpacket replicationstatus replicationtables replyfree replypage
  replypool repoinfo reportcapabilities reportcount reportdescriptor reportdescriptors
  reportingcontext reportingcontrol reportingdriver reportingdump reportinggeneric reportinghelper
  reportinginformational reportingnot reportingoptions reportingperiod reportingready
  reportingsecurity reportingservice reportingstructure reportingtechnology reportingtool
  reportingurgent reportingvendor reportinterval reportmodule reportoptions reportrequest
  reportresponse reportsize reportsscan reportzones repositoryalloc repositoryallocation
  repositorycommand repositorydevice repositorydriver repositoryinfo repositorymanagement
  repositorymigration repositoryoptions repositorytime repositoryupdate requestagent requestall
  requestallocation requestazure requestbuffer requestcapacity requestcompletion requestcondition
  requestcredits requestdata requesteddevice requesteddomain requestedentity requestedhost
  requestedicon requestedlayout requestedmode requestedmodifications requestedpage requestedrange
  requestentity requesterror requestevent requestextensions requestfailed requesthandler
  requestheader requestheaders requesthttp requestidentity requestinformation requestingevent
  requestinterface requestissued requestlength requestlimit requestline requestmatch requestmessage
  requestmethod requestno requestnot requestnotification requestparameters requestparity
  requestprocessor requestprotocol requestquery requestquiet requestrange requestsdelayed
  requestsdropped requestsense requestsession requestsfailed requestshits requestsingle requestsize
  requestsqueue requestsstarted requestssupported requeststatus requesttime requesttimeout requestto
  requesttransaction requesttransfer requesttunnel requesttype requesturi requestverbose
  requiredargument requiredarguments requiredfor requiredkey requiredsize requireexact
  requireexplicit requirementlist requirementscommands requirementslog requirementsrecord
  requireopen requirephase requireunix requirewrite reschedulepolicy rescuemode rescueshell
  researchfoundation resendinvitation reservationacquire reservationconflict reservationhandling
  reservationname reservationnotification reservationpersistence reservationpreempted
  reservationprotocol reservationregister reservationrelease reservationreleased reservationreport
  reservationstatus reservationutilization reservedenabled reservedevent reservedflags reservedfor
  reservedmemory reservedvalue reserveerase reserveout resetaborted resetaction resetasserted
  resetbutton resetcomplete resetcongestion resetconnection resetconnections resetcontent
  resetcontrol resetcount resetcounters resetcredential resetdevice resetdone resetendpoint
  resetengine resetevent resetfailed resetin resetinformation resetinterval resetlimit resetmodified
  resetmodules resetneeded resetoccurred resetplatform resetreceived resetrecommended resetrecovery
  resetregister resetrequired resetsbetween resetscope resetssystem resetstatistics resetstatus
  resetsupported resettemplate resettimeout resettingdata resettinggroup resettingport resetto
  resettrigger resetvalue resetwait resetwatchdog resetzone residencycounter residentflash
  residentkey residentsize resilienceenabled resizebuffer resizingevents resizingxfs
  resolutionprotocol resolutionproxy resolvconf resolvedlabel resolveexternals resolvegroup
  resolvelabel resolvererror resolverhandler resolverservice resourceactions resourceaffinity
  resourceagent resourceagents resourceallocation resourceavailability resourcechecks resourceconfig
  resourcecontrol resourceconversion resourcecount resourcedependencies resourcedescriptor
  resourcedescriptors resourceerror resourceexhaustion resourceextent resourceextents resourcefile
  resourcegroup resourcehelp resourceidentifiers resourceindex resourceinformation resourcelabel
  resourcelibrary resourcelimit resourcelimits resourcelocators resourcemanagement resourcemanager
  resourcename resourcenames resourcenumber resourceoperations resourceorder resourcepolicy
  resourceprovider resourcepublication resourcereasons resourcesassigned resourcesdefaults
  resourcesets resourcesettings resourcesexceeded resourceslibrary resourcesmodified resourcesource
  resourcestable resourcesused resourcetable resourcetemplate resourcetemplates resourcetype
  resourceusage resourceutility resourceutilization responsebuffer responsecache responsecode
  responsecontent responsedata responsedate responsedelay responseend responseerror
  responseextensions responsekey responselast responselength responsemad responsemessage
  responsemode responsenotification responseoverflow responseparity responsepoison responsereason
  responsereceived responsesession responsesingle responsestart responsestatus responsesummary
  responsetime responsetransfer responsetype responsivenessextension restartcause restartcount
  restarterror restartingapp restartingauto restartingopen restartmanager restartservice
  restartsignaled restartwatchdog restinterface restoreclient restorecore restoreerror
  restorehandlers restorepointers restorepolicy restoresettings restoresound restoringtask
  restrictedspeculation restrictionsmitigation resultcode resultsretriever resultstatus resultvalues
  resumecount resumelatency resumenode resumenodes resumeport resumesystem resuminggovernors
  retailversion retiredblock retiremap retirequeue retrainingcount retrainlink retrievalclient
  retrieveboot retrievechanged retrievecloud retrievecommand retrievedevice retrievedrive
  retrieveendurance retrieveerror retrievefirmware retrievegarbage retrieveget retrievehardware
  retrieveintel retrievelatency retrievelog retrievemicron retrieveopen retrievepersistent
  retrievepredictable retrievereservation retrieveretrieve retrievescale retrievesmart
  retrieveticket retrocomputer retryadmin retryauthentication retrycount retrycounter retrydelay
  retryingbyte retryingcorosync retryinterval retrymode retrytimeout retrywith returncode
  returndecimal returndelay returndescriptor returnfalse returnnone returnpackage returnpredictions
  returnsfalse returnsnone returnsreservation returnstack returnstrue returnsub returnto returntrue
  returntypes returnvalue reunionisland reuseflag revealrequest revealresponse reverseadapter
  reverseboth reverseconcatenated reversedepends reversehops reversemapping reverseprovides
  reverseput revinfo revisedcluster revisioncode revisioncommand revisioncompliance revisionid
  revisioninformation revisionlog revisionmismatch revisionreport revocationavailable revocationdate
  revocationlist revocationreason revocationtime revocationurl revokeblock revokedcertificates
  revokerequest revslot ribbonframework richtext rightarrow rightfront righthand rightlow rightside
  rightsmanagement rightsreserved rightsurround ringaccess ringaddr ringavail ringbase ringbuffer
  ringcommand ringdump ringenable ringfinger ringfull ringoverrun ringproducer ringsdump ringselect
  ringssummary ringstopped ringsummary ringtone risercard riskestimation roamingconsortium
  roaminghandler roamingsecurity robustaction robustheader rocketscientist rocknetworks
  rollbackcommand rollbackcompleted rollbackprotection rollbacksucceed rollforward rollingaverage
  rolloverstatus rollusage roomnumber roomspeaker roomtemperature rootbridge rootcode rootcomplex
  rootdevice rootdisk rootdomain rootentry rooterror rootfile rootguid rootlist rootmount rootnode
  rootpartition rootport rootslice rootsummary rootsystem roottable rotaisland rotatingmedia
  rotationalmedia rotationmanager rotationrate roundrobin routedomains routefailed routehelper
  routeraddress routeradministration routeradvertisement routeradvertisements routerdevice
  routerdiscovery routerextension routerinfo routerlayer routermanager routernet routernode
  routerreceived routerredundancy routerservice routersolicitation routertraffic routingclass
  routingdestination routingdomain routingencapsulation routingengine routingheader routingoption
  routingorder routingprotocol routingsubsystem routingswitch routingtable routingutilities
  rowingmachine rowof rowposition rpmname rsaddr ruggedhard ruggedmini ruggedtriple ruledtables
  ruleoptions ruleset rulesrefresh ruletype runas runawayjobs rundownhelper runningagent
  runningclone runningcloud runningget runningimage runninginit runningjob runningjobs
  runningprocesses runningtask runningtasks runningtime runningtimer runninguser runonce runsactive
  runsansible runtime runtimeassigned runtimebrightness runtimecall runtimecommon runtimedevices
  runtimedirectory runtimedisplay runtimeexecution runtimeinstrumentation runtimejournal
  runtimelibrary runtimelights runtimeloader runtimelow runtimemedia runtimemonitor runtimeonline
  runtimephone runtimepoint runtimeportable runtimeprocess runtimeproximity runtimeroutines
  runtimesecure runtimesensors runtimeservice runtimeservices runtimesize runtimesmart runtimesuffix
  runtimesynchronization runtimesystem runtimetrigger runtimeversion runtimewindow runtimewindows
  runtimeworkplace runtpackets runzabbix safeconstructor safelyremove safemode safequeue
  safetechnology safetymigration safetyrefresh safetyswitch sailingsimulation saltlength saltmaster
  saltminion sambaclustered sambaprinter sambawindows samename samplebits samplecount sampleperiod
  samplingfrequency samplingperiod samplingrate samplingtime sandboxplugin sandwedge sandybridge
  sanitizeaction sanitizecapabilities sanitizecommand sanitizecompletion sanitizedevice
  sanitizeoperation sanitizeprogress sanitizestart sanitizestatus sansmono sansserif satellitedevice
  satellitereceiver satellitesynchronized savearea savedcluster saveddevice savedisable saveduser
  savefirmware savekerberos savepage savepicker savepointers saverandom saverdelay saverenable
  saverone savescreen saveservice savinggpu savingrequest scalarincrement scaleerasure
  scaleintegration scalepage scancommand scandriver scanend scanengine scanfailed scaninterface
  scaninterrupt scaninterval scanmedia scannerdefault scannerpage scannerproxy scannerstill scannext
  scanningdisabled scanningmode scanprevious scanread scanresources scantask scattergather
  scatterports scheddebug schedeval scheduleaction schedulecycles scheduledepth scheduledevents
  scheduledialog scheduledpower scheduledtask schedulelast schedulemean schedulerattacks
  schedulerbackward schedulerconfiguration schedulerdrift schedulerhelper schedulerinterfaces
  schedulerservice schedulerthread scheduletotal schedulingnode schedulingservice schemaextension
  schemainformation schemaobject schemareplication schemasetup schemastatement schemaupgrade
  schemaversion schizosubsystem scopeglobal scopenode scopestate scopetype scorelast screenblank
  screencalls screencontent screendata screendecoder screendisplay screenencoder screenkeyboard
  screenorientation screenreader screensaver screensection screenview scriptclient scriptcomponent
  scriptcontroller scriptdispatcher scripteddiagnostic scripteddiagnostics scriptedsandbox
  scripthost scriptjob scriptruntime scriptsper scriptsuser scriptsvendor scrolldown scrolledcanvas
  scrolllock scrollup scruberror scrubfailed sealedcase searchdomains searchequal searchhigh
  searchingpackages searchkeys searchlist searchlow searchmark searchmemory searchmigration
  searchordering searchpath searchpaths searchpattern searchprocessing searchprotocol searchproxy
  searchresults searchservice searchvalues searchwindows seatcommands secondaryapp secondaryassign
  secondarybandwidth secondarycontroller secondarycontrollers secondarydevice secondaryfactor
  secondaryflipper secondarygluster secondaryinterface secondarylevel secondarylicense
  secondarylicenses secondarylog secondarylogon secondarymailbox secondaryoffline secondaryonline
  secondaryposition secondaryread secondarysection secondarystatus secondarysystem secondarytip
  secondarywrapped secondconfig secondfactor secondlast secondtoe secretkey sectionchassis
  sectionlength sectionoptions sectionproduct sectionsper sectoralignment sectorconfiguration
  sectorcount sectornumber sectoroffset sectorsize sectorsizes sectorsper sectorsread sectorswritten
  secureaccess secureadapter secureassessment secureboot securechannel securecontainer
  securedeletion securedevices securedigital secureelectronic secureemail secureerase secureflash
  securekernel securekey securelogin securemailer secureprocessor securesealing secureshell
  securesocket securetime securewin securityaccounts securityassociation securityattestation
  securityaudit securityauditing securitycenter securitychecks securityconfiguration securitycontext
  securitydescriptor securitydevice securitydiagnostics securitydynamics securityenable
  securityevents securityframework securitygroup securityhealth securityinfo securitykey securitylog
  securitymanager securitymode securitymodule securitymonitor securitynotice securityoperations
  securitypackage securitypackages securitypayload securitypeople securitypolicy securityprocessor
  securityprovider securityreceive securityreceives securitysend securitysends securityservice
  securityservices securitysettings securityshell securityspecific securitystatus securitysupport
  securityversion securityviolation seecreating seedocumentation seedrandom seeerror seeevent
  seeformat seefront seefunction seeimplementing seeinner seeinvoking seejoin seelinux seemaria
  seenetwork seenotes seeother seeselectively seesocket seespecial seesystem seethe seethread
  seetroubleshooting seetune segmentationfault segmentcreators segmentgroup segmentidentifier
  segmentnumber segmentsize segmentsleft segmentsreceived segmentssent selectall selectbase
  selectcable selectcall selectcomputer selectdevice selectdisc selectedattribute
  selectedconfiguration selectedindicator selectedphase selectedregistrar selectedsecurity
  selectedversion selectenable selectgames selecthome selectionmode selectionpolarity
  selectivefirmware selectiveself selectlayer selectmessage selectmessages selectorinfo
  selectorpresets selectorstate selectorsupport selectplugin selectprogram selectsatellite
  selectsecurity selectsystem selecttape selecttask selecttelephone selecttuner selectvideo
  selfmonitoring selfpowered selfrefresh selfrelative selftest semaphorearray semaphorearrays
  semaphorelimits semaphoreoperation semaphorestatus semicompany semiconductorcorp sendaction
  sendalert sendas sendcalls sendclient sendcollocated sendcommand sendcontext senddiagnostic
  senddiscovery senderemail sendernonce senderror sendget sendingaction sendingdevice
  sendingdiscovery sendingdriver sendinggratuitous sendinginvitation sendinglib sendinglink
  sendingpersist sendingprovision sendingreport sendingresponse sendingsecure sendingset
  sendingswitch sendingtrap sendmail sendmultiple sendnamespace sendneighbor sendonly sendowner
  sendpeer sendpost sendpresence sendprovision sendqueue sendrouter sendthreshold sensedata
  senseignore sensekey senseof sensepool sensingcamera sensitiveenum sensitivevars sensoradapter
  sensorcommands sensordata sensordevice sensordirection sensordriver sensorerror sensorevent
  sensorextension sensorfusion sensorgroup sensorhub sensormonitoring sensorname sensornumber
  sensoronly sensorowner sensorreading sensorrecord sensorscanning sensorsclass sensorsconfiguration
  sensorservice sensorsnative sensorsperformance sensorsservice sensorstate sensorstates
  sensorstatus sensorthreshold sensorthresholds sensortype sensortypes sensorunits sentcommit
  sentconfirm sentjoin sentmarker sentpersist sentrouter sentryswitch sentryswitched
  separatecontiguous sequenceerror sequenceerrors sequenceno sequencenumber sequenceoperations
  sequencepatterns sequenceprotocol sequencestorage sequencetypes sequentialmedia sequentialwrites
  serfcheck serialattached serialattempt serialbus serialchannel serialdebug serialdebugger
  serialisedsignature serializationheader serializationtable serializedsignature serializefile
  serializeinode serialkernel serialline seriallink serialno serialnumber serialout serialover
  serialport serialrapid serialtimeout serialwave seriesindustrial serieslaptop serieslinux
  serveractivation serveraddress serveradmin serveradministrator serverauthentication serverbay
  serverblade serverbrowser serverchassis serverclient serverconfiguration serverconnection
  serverdata serverdocumentation serveremulator servererror serverexiting serverexpress
  serverextended serverextension servergated servergroup serveridentifier serveridentity
  serverlibrary serverlicense serverlicensing serverlocation serverlocator servermanagement
  servermanager servermatch servermetadata servermethod servermigration servername servernetwork
  serverone serveroperators serverpassword serverplatform serverport serverprinter serverpriority
  serverproxy serverremote serverresource serverruntime serversecurity serverserf serverservice
  serversite serverstorage servertimeout serverunavailable serverutilities serververification
  serviceaccount serviceadapters serviceaddress servicebasic servicebroker servicecache
  serviceclient servicecluster servicecommon servicecomplete servicecomponent servicecontrol
  servicecore servicecurve servicedescription servicediag servicedirectory servicediscovery
  servicedriver serviceemail serviceerror serviceextension serviceextensions servicefind serviceflow
  serviceframework servicefunctionality servicehash servicehost servicehostname serviceidentity
  serviceimplementation serviceinstance serviceinternal servicelevel serviceloader servicelocator
  servicemanagement servicemanager servicemask servicemessages servicemodule servicename
  serviceobject servicepack servicepartition serviceperformance servicepolicy serviceport
  serviceprincipal serviceprogramming serviceprotocol serviceprovider serviceproviders
  serviceproxies serviceproxy servicerecord servicereporting servicerequest servicerequired
  serviceresources serviceresponse servicerestart servicesactive servicesclient servicescode
  servicescomponent servicesconnection servicesdaemon servicesdatabase servicesdesktop
  servicesdevice servicesecurity servicesencoding servicesenrollment servicesentry servicesfile
  serviceslibrary serviceslogon servicesmarkup servicesmodule servicesperformance servicesprovider
  servicesruntime servicesserver servicestorage servicesweb serviceswitch servicetracing
  servicetransaction servicetrigger servicetype serviceunavailable serviceunit serviceupdate
  serviceutility servicevlan servicingunified servingpartial servingrequest servingsystem
  sessionactivated sessionagent sessionaudit sessionauth sessionchallenge sessioncommands
  sessioncount sessiondown sessionheader sessionhost sessionid sessioninfo sessioninitialization
  sessioninitiation sessionkey sessionlauncher sessionlicensing sessionlogoff sessionmanager
  sessionname sessionorchestrator sessionprivilege sessionprovider sessionreceived sessionrequest
  sessionresponse sessionsactive sessionsavailable sessionsetup sessionstate sessionstatus
  sessionsupport sessiontimeout sessiontype sessionworker sessionworking setaffinity setalert
  setasset setat setattention setattribute setauditing setbase setbody setboot setcabinet setchannel
  setchannels setchassis setcheckpoint setcombination setcommand setcomplete setcondition
  setconstant setcooling setcustom setdata setdebug setdefault setdestination setdevice setdirectory
  setdisk seteffect setenable setentries setenvelope seterror setexpired setexpires setfair
  setfeature setfeatures setfile setfull setglobal setgluster setgrid sethardware setheader
  sethostname setidentifier setidentify setin setindependent setlabel setlast setlatency setlevel
  setlimits setlist setlisten setlog setmanagement setmask setmember setmethod setmonitoring setname
  setnamed setnamespace setnetwork setnext setno setnode setoperating setpartition setpasswords
  setperiodic setport setpost setpower setpresent setprimary setprivilege setprofile setproxy
  setramp setread setreal setrecord setrefresh setremote setresource setsecondary setsector
  setselected setsession setshutdown setsource setspecific setspeed setssupported setstate
  setsubscribe setsupported setsystem settablethresholds settelemetry setthreshold settime
  settimeout settimer settimes settiming settingactivation settingbuild settingclose settingcreate
  settingcron settingdata settingdefault settingdevice settingentries settingexclusive settingforce
  settinggraphite settinghandlers settingheader settingignore settingjob settinglocal
  settingnetworking settingoutstanding settingraw settingreceive settingrequired settingsabout
  settingsaccessibility settingsadmin settingsapp settingsauthentication settingsbackground
  settingsbattery settingscapability settingsclient settingsclosed settingscontrol settingsdelay
  settingsdirect settingseditor settingsend settingsenvironment settingsextension settingsflight
  settingsfonts settingsgpu settingshandler settingshandlers settingsignal settingsinking
  settingsinput settingslanguage settingslibrary settingsmaps settingsmouse settingsnotifications
  settingsone settingsoptional settingspeed settingspen settingspower settingspreservation
  settingsprovider settingsquick settingsregion settingssettings settingsshared settingsspeech
  settingsstartup settingsstorage settingssync settingssystem settingsupgrade settingsuser
  settingsuspend settingswork settingsync settingsynchronization settingtopology settingwin settype
  setunix setunsubscribe setup setupactive setupclass setupclient setupconfirm setupexternal
  setupfailure setupfiles setupicon setuplauncher setuplocked setuplocking setupmanager setupnew
  setuppackage setupplugin setupprogress setuprequest setupreset setupresponse setupservice
  setupstage setupstate setupstatus setuputility setupwizard setuser setwatchdog setwin setwindow
  setzone severityregister shadowcopy shadowtag sharecapabilities sharecount sharedaddress
  sharedblob sharedconf sharedexperiences sharedfiles sharedfolders sharedfunctionality sharedinfo
  sharedkey sharedlibrary sharedlocale sharedmemory sharedmerge sharedmic sharedmode sharedno
  sharedparameter sharedperformance sharedprotection sharedproxy sharedreceive sharedsub sharedtools
  sharedversion sharedvolume sharedwaiters sharedyes shareexperience shareflags sharemanagement
  sharemedia shareprocess shareservice sharingcapabilities sharingservice sharingstatus sharkgaming
  sheetuser shelfactivation shelfaddr shelffan shelfmanagement shelfmanager shelfpower shellaccounts
  shellbroker shellbrowser shellcommon shelldisk shelldoc shellenvironment shellextension
  shellextensions shellfolder shellhost shellinfrastructure shelllibrary shelllight shellobsolete
  shellposition shellruntime shellschema shellservice shellservices shellshared shellstyle
  shellsystem shelltheme shelluser shellweb shieldedmini shiftleft shiftlock shiftright shimengine
  shimprovider shockevents shootball shortaudio shortbackground shortcutshell shortdevice
  shortestpath shortfile shortforeground shortframes shortinterrupt shortlabel shortmessage
  shortmulticast shortname shortpacket shortreach shortself shortterm shortwave shouldmaria
  showansible showblocked showcounter showfirmware showgrid showhidden showlink showlocation
  showmemory showmessaging shownetwork showscall showsextended showsignal showsimple showstate
  showtest showtime showvoice shutdown shutdowncount shutdownescalation shutdownevent
  shutdowngraphic shutdownnotification shutdownrequest shutdownrequested shutdownservices
  shutdownstate shutdownstatus shutdownsystem shutdownthreshold shutdownuser shuttingdown
  siblingtask sidebus sidecache sidecaching sidecaraliasing sidecarlistening sideextension
  sidehelper sideleft sideplayback siderendering sideright sideup sierrawireless sigmadesigns
  signalalarm signalcompleted signaldetect signaldetected signaldiagnostic signaledparity
  signaledsession signaledsystem signaledtarget signalhandler signalhandlers signalingcapability
  signalingstream signalprocessing signalthread signalwarning signaturealgorithm signaturedatabase
  signatureexpired signaturekey signaturenot signatureserial signeddata signeddrivers signedobject
  signedpayload signingalgorithm signingkey signingtime signingtool signon signprovider
  siliconaccess siliconcorp silicondevices siliconimage siliconintegrated siliconlaboratories
  siliconmotion siliconmountain siliconpackets siliconpower siliconradio siliconrevision
  siliconsolution siliconsolutions siliconspace siliconspice siliconstorage siliconsystems
  silicontechnology siliconwave silkenmouse silversponsor simhot simpleasynchronous simpleboot
  simplecommunication simplecopy simplelinux simplename simplenet simplenetwork simplequeue
  simpleresolve simplevideo simplifiedexpression simulationcontrol simulationcontrols
  simulationdevice simulationextensions simulationinput simulationmanager simulationproxy
  simulationsix simulatortransport simultaneouseffects sinceansible sinceread sincereset
  singlechannel singlecommand singleextensions singlemapping singlemode singleport singleread
  singleroot singleshot singlesign singlestep singlethread singleunix singleword sitecontainer
  sitemonitor sitename sitetype sixaxis sizebase sizebits sizecenter sizedata sizegenerator
  sizegranularity sizekey sizelimit sizemaximum sizeminimum sizenot sizeoffset sizerange
  sizerequested sizeunits skipextended skipmarker skipnext skippedcredential skippedfirmware
  skippedrequested skippedvendor skippingabort skippingblock skippingelse skippinggalaxy
  skippinghost skippinginvalid skippingtear skippingwhile skipset skipsetup slackmode slaveactive
  slaveaddress slavechannels slavedisconnect slaveformat slaveinterface slavememory slavemode
  slaverate slaveresponse slaveset slavesignaled slavesubspace sleepafter sleepbutton sleepcontrol
  sleepmode sleepone sleeprequest sleepresponse sleepstate sleepstatus sleepwake slewrate slicemode
  sliceunits slingshotfabric slotaddr slotaddress slotcapabilities slotcommand slotcontrol
  slotdisable slotenable slotinfo slotinformation slotnot slotnumber slotphysical slotpower
  slotregister slotreset slotresume slotsavailable slotstatus slotuser slowblink slowmemory
  slowtracking slurmaccount slurmarray slurmbackfill slurmbuilt slurmconfig slurmconfiguration
  slurmctlddebug slurmctldfault slurmdata slurmdatabase slurmddebug slurmdlogfile slurmjob slurmnode
  slurmopen slurmpartition slurmreservation slurmrest slurmuser slurmversion smallbusiness
  smallestformat smallesttranslation smallform smallreceive smartarray smartbattery smartcard
  smartconnect smartenergy smarthealth smartlog smartmodular smartpower smartrefresh smartsound
  smartstorage snappersnapshots snappyubuntu snapshotevent snapshotformat snoopparity soapparse
  socketaccept socketaffinity socketbroker socketdesignation socketexception socketfile
  socketfiltering socketshelper socketshutdown sockettunneling socketunits softerrors softinterrupts
  softkeyboard softkeywords softlimit softpower softreserved softreset softresources
  softwaredelegated softwaredistribution softwarefoundation softwaregenerated softwareinstallation
  softwareinternational softwarekey softwarelicensing softwareload softwaremanagement softwaremode
  softwareprogress softwareprotection softwarereset softwarerev softwarerevision softwaresettings
  softwarestatus softwaresynthesizer softwaretimer softwareupgrade softwarewatchdog solicitednode
  solidstate solomobile somejob somereasons sortlibrary sorttables sortversion soundcard soundfield
  soundinput soundservers soundslevel soundsystem soundtechnology sourceaddress sourceapp
  sourcecapture sourcecode sourcecount sourcedevice sourceedition sourcefile sourceid sourceindex
  sourceinformation sourceinput sourcelabel sourcelanguage sourcelibrary sourcelicense sourcemage
  sourcemanager sourcename sourceoutput sourceoverride sourcepath sourceport sourceproduct
  sourceprovider sourceredundancy sourceregister sourceroute sourceselect sourceseparation
  sourcetable sourceused southbound spaceaccess spacealert spaceavailable spacebar spacecleaner
  spacedescriptor spaceenable spaceheader spaceid spacemicro spaceprovider spaceresource
  spaceshipsimulation spacesupported spacetechnology spacetotal spacetypes spaceused spacewand
  spacinghorizontal spacingvertical spanningtree spanslogic sparecopy sparecorrectable sparedevice
  sparedevices spareendurance sparememory sparepart spareport sparerow sparethreshold sparsegroups
  spatialdata speakerallocation speakerphone speakerplayback speakersystem specialattributes
  specialbutton specialcapabilities specialcase specialcontrol specializeoffline specialmodes
  specialquoting specificadmin specificationconformance specificationinfo specificationmini
  specificationrevision specificationtable specificationtype specificationversion specificattribute
  specificattributes specificblock specificchange specificcommand specificcommands specificcontrol
  specificdata specificfeatures specificfield specificflags specifichardware specifichelp
  specificinformation specificmethod specificmodule specificoption specificrecovery specificsize
  specificstate specificstatistics specificstatus specifictest specificuser specifiedcontent
  specifiedkey specifiedmaximum specifiedminimum specifiedquote specifiedseek specifiesaria
  specifycall specifyingshared specifyinitiator specifyname specifytime specinfo specmap
  specrevision spectrummanagement spectrumscale speculationbarrier speculationcontrol
  speculativestore specversion speechbrokered speechdesktop speechplatform speechprivacy
  speechrecognition speechruntime speechservice speechshell speedattribute speedcapability
  speedchanged speeddial speedmode speedselect speedtest spellchecking spiderloading spindlemotor
  spinenodes spliceexceeded splitcompletion splitreceive splitresponse splittransaction splittype
  spooldir sporadiclist sportcontrols sportssimulation spuriousmemory sqlaudit squashoperations
  stableprivacy stackactivation stackdevices stackflags stackoverflow stackpointer stackunderflow
  stackusage stackuse stageshell staleanswer staledata staleonline stalledpercentage stallerror
  stallinformation stallwhile stampchange stampfile stampunits standardbutton standardcollector
  standardcompliant standarddevice standarddynamic standardedition standarderror standardevent
  standardformat standardhot standardin standardinput standardinquiry standardinterface
  standardkeyboard standardmode standardmonolithic standardout standardoutput standardplay
  standardpower standardprovisional standardregister standardschema standardssource standardstable
  standardtime standardversion standbyrequest standbyresume standbytemperature starfabric
  starinternational startaddr startaddress startalter startapplication startblock startbus
  startcluster startcommands startcount startdelay startdependent startdiscovery startechnologies
  startedrate startedwin startentry startevent startextension startfailure startfailures
  startfirmware startflag startingaddress startingansible startingapp startingchunk startingcluster
  startingcon startingdaemons startingfat startinglisten startingmanual startingmaria
  startingmicrosoft startingnomad startingonline startingopen startingoracle startingpacemaker
  startingping startingroute startingwin startingzabbix startlog startmethod startname startoffset
  startpending startrecord startrecovery startsection startsend startservice startsolo starttile
  starttime starttype startuphandlers startuplimit startvalue startwindows starvationreturn
  starvationthreshold statearray stateasserted statebusy statechange statecommands stateconfig
  statecontrol statecurrent statedependencies statedepth statedescriptors statedevice statedisabled
  statedisk statedone stateerror statefailed statefrozen stateidle statelessaddress statemachine
  statemanager statememory statementcontext statementdigest statenormal stateof stateperiod
  statepermanent statepermissive statepolicy statereport stateroaming statesasserted statesave
  stateshortcuts stateskeyboard statessupport statestopped statesvirgin statesystem statetable
  statetimeout statetransition statetransitions statetype stateuniversity statewake staticaddress
  staticaddresses staticaffinity staticbucket staticcolumn staticcondition staticdevice statichop
  staticlatency staticmeasured staticoperation staticport staticrouter staticroutes staticrules
  statictrack statisticalanalysis statisticcontrol statisticsinformation statisticsinvalid
  statisticslog statisticsmodes statisticsnotification statisticsoptions statisticsprovider
  statisticsreport statisticsreporting statisticssampling statisticstracking statsbucket
  statsinformation statsversion statusaddress statusalias statusblob statusblock statusblue
  statuscapability statuschange statuschanged statusclient statuscode statuscombined statuscommand
  statuscounter statusdata statusdescriptor statusdescriptors statusdrain statuserror statusevent
  statusextension statusfailed statusfield statusfile statusformat statusgeneration statushelper
  statusindication statusindicator statusinfo statusinformation statusinteger statusinterface
  statusinterval statusline statuslog statusmanager statusmask statusnotification
  statusnotifications statusoffset statuson statusoverride statusprotocol statusprovider
  statusreceived statusregister statusreport statusresult statusreturned statussize statusstage
  statusstring statustemplate statustype statusversion statusword stderrend stderrstart stdoutend
  stdoutstart steadyon steelsemi steeringmode stepalloc stepcomplete stepexecution stepmode
  steppinginterval stepstart stereoenable stereoextender stereomode stereoplotter stickface
  stickfollow stickheel stickheight stickspeed sticktemp sticktype stillimage stillwaiting
  stonithaction stonithdevices stonithenabled stopall stopbad stopbit stopbits stopdelay
  stopendpoint stoplayer stoporphan stoppedshort stoppedwhen stoppending stoppingapp stoppingcluster
  stoppingcon stoppingcontainer stoppingdaemons stoppingopen stoppingoracle stopprocessing stopring
  stoptime stopunit storageadapter storagearchival storagearea storagebenchmark storageclass
  storageclient storageconsole storagecontext storagecontroller storagedaemon storagedevice
  storagedevices storageengine storageevent storageflash storageformat storagehandler
  storageinformation storagelength storagemanagement storagemanager storagemapping storagenode
  storageone storageoption storagepassword storagepool storageprotection storageprovider
  storageproxy storageread storagereplication storagereports storageserver storageservices
  storageshell storagespaces storagestatus storagesupport storagesystem storagesystems storagetag
  storagetarget storagetechnology storagetiers storagetype storageusage storagewin storageworking
  storagewrite storebad storebypass storecurrent storedescriptor storedprocedures storedprograms
  storedrive storeduser storeinformation storeinterface storelicensing storemigration storenumber
  storeruntime storetask storetesting storeunit storevar storewrap storingmaria storystation
  strangelog strangesense stratumpoll straymailbox streambuffer streamcapability streamcontrol
  streamcount streamdirective streamgranularity streamheader streamidentifier streamingaccess
  streamingdata streamingdevice streamingextension streamingmanager streamingperformance
  streamingtransfer streamingvideo streamminimum streamprocessors streamsallocated streamsavailable
  streamsdirectives streamsize streamslimit streamsocket streamsopen streamtype streamwindow
  streamwrite streetaddress strictlow strictoff stricton stringcommand stringdata stringformatting
  stringfunction stringindex stringinstance stringliteral stringmaximum stringmethods stringminimum
  stringproperty stringresource stringselector stringsyntax stripecount stripepattern stripesize
  strobeglitch strokecount structuralpattern structuredname structuredquery structuresize
  structuretable structuretype stubserver stubsystem studiocode styleresource suballoc subchassis
  subclass subdevice subdomainsrefresh subjectalternative subjectdirectory subjectinformation
  subjectinterface subjectkey subjectpublic subjecttype submain submarinesimulation submissionqueue
  submissionqueues submitcapacity submitlatency submitsync submittedjob submode subnetinit
  subnetmanager subnetmanagers subnetmask subnew subnotebook subrecord subscriberequest
  subscriptioncancel subscriptionget subscriptionremediation subscriptionrenew subsequentactions
  subsequentcompressed subspacetype subsystemcontroller subsystemdevice subsystemhardware
  subsystemparity subsystemreset subsystemrevision subsystemstack subsystemstream subsystemstreams
  subsystemvendor subtractionphase subtractionsign subtractvalue subvendor succeededjoining
  successaction successaudit successfulendpoint successfulmail successfulset successid
  successivebyte successvalue suchsurrogates sudoaudit sudohandler sudoservice suiteid suiteunused
  summarybegin summarybit summarydata summarydevice summaryend summaryjob summaryperiod
  summaryreport summarystatus sungrid sunindustry sunintegrated sunserver sunstorage superaudio
  superbinding supercow superoffset superspeed supertalent supertop superuser supervisormode
  supplicantbackend supplyauto supplyerror supplyfan supplyhigh supplyhold supplyhot supplyinactive
  supplyinrush supplylow supplyoverall supplypeak supplypower supplypredictive supplyrating
  supplyrecord supplysensor supplystate supplytotal supplytype supplyunit supplyvoltage
  supportconfiguration supportedarea supportedcapacity supportedchannels supporteddriver
  supportedeffects supportedevents supportedfirmware supportedflags supportedfunctions
  supportedinteger supportedinterleave supportedlink supportedlog supportedlogs supportedmemory
  supportedmonitor supportedoperating supportedpage supportedpower supportedpython supportedspeeds
  supportedstates supportedversion supporteffects supportfile supportinfo supportingfull
  supportlevel supportlibrary supportlog supportpresent supportprovider supportroutines
  supportseffects supportservice supportspause supportsprobe supportsset supportswake supportubuntu
  supportutilities suppresswarnings supremetop surplusbandwidth surprisedown surpriseremoval
  surrogatecomponent surroundmode surroundon surroundplayback surroundspeaker suspendend
  suspendinggovernors suspendoffline suspendperiod suspendperiods suspendpolicy suspendport
  suspendrepeat suspendrequest suspendstart suspendstop suspendto sustainedwrite swappages
  swappartition swappedsize swapsize swapspace swapsupport swapsupported switchalpha
  switchapplication switchcongestion switchdriver switchedrack switcherdata switchfamily
  switchidentifier switchingprotocols switchname switchnode switchoff switchon switchport switchroot
  switchstatus switchsun switchteaming switchuser switchzone symbolerror symbolerrors
  symbolicdebugger symboliclink symbolicnode symbolstring symbolvalue symmetricpause
  symmetricreceive synccenter syncextension syncgroup syncheader synchronizationchange
  synchronizationcore synchronizationframework synchronizationmetadata synchronizationprovider
  synchronizationtask synchronizeall synchronizecache synchronizedclock synchronizejob
  synchronousdata syncinfrastructure synclatency synclevel synclibrary syncmailbox syncpolicy
  syncprovider syncpulse syncqueue syncreset syncresources syncsettings syncsize syncstatus synctime
  synctransmit syntaxerror synthesizerfault syntheticcluster synthplayback sysfsfiles syslogdebug
  syslogsocket systemaction systemactivity systemapp systemarea systemassessment systemboard
  systemboot systembus systemcalls systemcapabilities systemcenter systemcharacteristics
  systemchassis systemcheck systemchecker systemclass systemclient systemclone systemcompatible
  systemconfiguration systemcontext systemcontrol systemcontroller systemconversion systemdata
  systemdefault systemdescription systemdiagnostics systemdir systemdirectory systemdriver
  systemenclosure systemerror systemevent systemevents systemextension systemextensions systemfan
  systemfatal systemfiles systemfilter systemfirmware systemguard systemhalt systemhibernate
  systemhibernation systemhub systemhybrid systemicon systemimaging systemindicator systemindicators
  systeminformation systeminitialization systeminitiated systeminstantaneous systemintegrator
  systeminterface systeminterfaces systeminternal systeminterrupt systemisolation systemjournal
  systemlevel systemlibraries systemlibrary systemline systemlocale systemlocality systemlogger
  systemlogging systemmain systemmanagement systemmanager systemmanufacturer systemmemory systemmenu
  systemmetadata systemmode systemmodel systemname systemnamespace systemnotifications systemnotify
  systemnumbers systemoperators systempackages systempage systempages systempartition systempeak
  systemperformance systemphysical systemping systempower systempreparation systemprocess
  systemprocessor systemproduct systemprofile systemprotection systemquota systemquotas systemread
  systemreboot systemreconfigured systemregister systemrelease systemremote systemreset
  systemresource systemrestart systemrestore systemsconsortium systemscorp systemscorporation
  systemsecurity systemservice systemsettings systemsetup systemsgraphics systemshutdown systemsleep
  systemslice systemslot systemslots systemsoftware systemstandby systemstate systemstatus
  systemsummit systemsusing systemsuspend systemtag systemthrottling systemtime systemtimer
  systemtuning systemtype systemunique systemunits systemupdate systemupdates systemupgrade
  systemuptime systemusage systemuser systemusers systemutilities systemversion systemwake
  systemwatts tableaddress tablearray tableassignment tablebody tablecoefficient tablecompiler
  tablecount tabledata tabledump tableentries tableentry tableevent tableevents tableextraction
  tableheader tableindex tableinformation tableinput tablelength tableload tablemaintenance
  tablemanager tablemaximum tablename tableobject tableoffset tableoptions tableoutput tableoverflow
  tablepackage tableproperties tableproviders tablerecord tableregion tablerevision tablescan
  tablesignature tablesize tablestate tablestatistics tabletfunction tabletpick tabletransport
  tabletupdate tabletype tableupgrade tableversion tableversions tablewalk tabposition tabshell
  tagbank tagcache tagcheck tagerror taggedframes taggerfilters tagmacro tagmask tagmatching
  tagmulti tagmultiple tagparity tagpriority tagram tagremap tagsize tagsupport takingcontrol
  tallycounter tamad tanksimulation tapealert targetabort targetboard targetcounters targetdata
  targetdomains targetenabled targetfound targetinformation targetlimit targetlink targetmode
  targetname targetoptions targetports targetproximity targetpython targetqueue targetrank
  targetreset targetsave targetscan targetstate targettarget targettransfer targettype targetvalue
  taskbarcontrol taskcomplete taskcount taskdead taskdirectory taskfailed taskfile taskflags
  taskflow taskgroup taskhandler taskhandlers taskinformation taskjob tasklibrary taskmanager
  taskmgmt taskmodule taskparallel taskscheduler tasksdead taskset tasksetup tasksinfrastructure
  tasksrude taskstrace tasktask teamgroup teardown technicalboard technicalpreview technicalsupport
  technologiescorporation technologyaudio technologycorp technologycorporation technologydevice
  technologyexpress technologygroup technologyholding technologyhost technologyincorporated
  technologylimited technologymicrocomputer technologyqueue telemetryagent telemetryclient
  telemetrycontroller telemetryextension telemetryhost telemetrylibrary telemetrylog telemetryreason
  telephoneoperations telephonydriver telephonyinteractive telephonykey telephonyperformance
  telephonyserver telephonystack telephonyundefined tellpeter tempdirectory tempdisk
  temperaturecritical temperaturehistory temperatureindication temperaturelimit temperaturelogging
  temperaturemonitor temperaturemonitoring temperatureprobe temperaturereadings temperaturesampling
  temperatureselect temperaturesensor temperaturestatistics temperaturestats temperaturethreshold
  temperaturetime temperaturevalues temperaturewarning tempfile tempin templategenerator
  templateheader templateinformation templatesextension templeplace templimit temporalkey
  temporarydata temporarydirectories temporarydirectory temporaryfiles temporaryredirect
  temporaryshim temporarystorage temporarytables tenantor termbuffer terminallocal terminalmanager
  terminalmode terminalplugin terminalready terminalreport terminalserver terminalservices
  terminalsummary terminaltype terminateall terminatecharge terminatedischarge terminateprocess
  terminatinggateway termreference termtemperature testaccount testboard testbus testcase testcode
  testcompletion testcontrol testdirective testfail testfailed testingansible testingdisabled
  testingenabled testingframework testingsolutions testinitiated testlog testmode testoperation
  testregister testresult testresults testsequence teststatus teststries teststring testsuccessful
  testsuite testunit testusing testwith tetheringclient tetheringconfiguration tetheringmanager
  tetheringservice tetheringstation textcommands textdocument textedit texteditor textformat
  textinput textonly textoutput textprocessing textsearch texturedvideo thanblock thanone theabove
  theaccounting theaddress theadjustment theagent thealpine theansible theapplication theargument
  thearia thearray theasync theatom theauthority theauto thebackup thebase theblack thebuffer
  theburst thebyte thecancellation theclaim thecode thecollation thecolumn thecommunication
  theconfiguration theconnect theconnection theconsole theconstrained thecontent thecontents
  thecontroller thecopy thecounter thecreate thecurrent thedata thedate theday thedaylight
  thedefault thedestination thedigit thedisallowed thedispatch thedisplay thedo thedocker
  theellipsis theenum theether theevent theexample thefast thefield thefile theflush theformat
  thefrom thefuture thegalaxy theganglia theget theglobal thegnu thegroup theguid thehunting
  theindent theinitial theinitiator theinput theinstance theintel theinvalid theitem thejob thekey
  thekeys theknet thelast thelevel thelibrary thelinked thelinux theload thelocal thelog themaria
  themask thematrix themember themeservice themid themodem themonth thename thenative thenetwork
  theneutral theno thenull thenumber theobject theoffset theopen theoption theordered theother
  thepacemaker theparameter thepassword thepersistent thepolicy theport theprocess theprogram
  thepuppet thepython thequality thequote thereference theregents theregistered theregistry
  therename theresource thermalconstant thermaldevice thermalexcursion thermalextensions thermalfast
  thermalframework thermallimit thermalmanagement thermalmodel thermalregister thermalrelationship
  thermalsampling thermalsensor thermalshutdown thermalsolution thermalstate thermalstatus
  thermaltemp thermalthrottle thermalthrottling thermaltrip thermalzone therow thesafe thescreen
  thesecure thesecurity theselect theservice theshared theslurm theslurmctld thesource thespacewalk
  thespanning thesporadic thestart thestatement thestatus thestream thestride thestring thesync
  thetcp thetext thethread thetime thetimestamp thetoken thetransaction thetry thetype thetyped
  theunity theunmanaged theuri thevalue thevars thevendor thevirtual thevirtualization thewait
  thewatchdog thewatts theweb theweek theweight thewhite thewine thewrite thinkingmachine
  thinprovisioning thirdlast thirdtoe thisbackground thiscache thischannel thiscode thisdata
  thisendpoint thisevent thisexception thisfile thislicense thismaria thismessage thisnamed
  thisorganization thisport thispython thisscoped thissecurity thisslot thissql thisupdate thisuri
  threadapartment threadblocks threadcommand threadcount threadgroup threadgrouping threadreturn
  threadsdaemon threadslive threadsstarted threadstack threadstate threadsync thresholddata
  thresholdexceeded thresholdhandle thresholdhigh thresholdlimit thresholdlist thresholdpolicy
  thresholdread thresholdsettings thresholdsfixed thresholdsstructure thresholdtemperature
  thresholdtype thresholdvalue thresholdwindow throttledperiods throttledtime throttlelimit
  throttlemode throttlerate throttlingcapability throttlingcontrol throttlingcount throttlingmode
  throttlingpercent throttlingpresent throttlingrate throttlingstate throttlingstatus
  throttlingsupported throughcommand throughcontrol throughport throughpower throughputunits
  thumbleft thumbnailcache thumbright thunderboltcontroller tickdevice ticketconstraints
  ticketgranting ticketmanager ticketregistry ticketservices tiersmanagement tigertechnology
  tiledata tilehorizontally tilestore tilevertically timeaccrue timeafter timeaggregator
  timebindings timebroker timeclock timecode timecurrent timedate timedocumentation timedout
  timeeligible timeend timeenvironment timeestimate timeevent timeexpired timeextension timefor
  timehandler timelibrary timelimit timelimited timemaximum timemeasurement timemedia timemessaging
  timeminimum timeout timeoutacquiring timeoutaction timeoutalert timeoutcount timeouterror
  timeoutexceeded timeoutexpired timeoutinterval timeoutmultiplier timeoutreboot timeoutreset
  timeoutseconds timeoutstatus timeoutvalue timepassword timeperiod timepolicy timeprior
  timeprotocol timeprovider timeraction timerange timerblock timerbug timercount timerdeleted
  timerdescription timeremaining timereporting timererror timeresize timerexpiration timerflags
  timerfrequency timerinterrupt timerinterval timeris timerlist timerlogging timeroffset timerperiod
  timerregister timerreset timershutoff timertable timerthreshold timertimeout timertype timerunits
  timerunning timeruse timervalue timervalues timerwake timesecurity timeservice timeset timesnew
  timespecification timespent timestamp timestampchange timestampclock timestamping timestamplow
  timestampmodes timestart timestream timesubmit timesuspended timesync timesynchronization
  timesynchronized timetaken timethreshold timetime timeto timetravel timetype timeunits timezone
  timezones timingconfiguration timingcontrol timingmode timothysmith tippressure tipswitch
  titlepage tmpdisk toaccount tobe tocharger tocomplete toebreak toempty tofull toggleansible
  togglecontrol togglesingle togo toidle tokenbinding tokenbroker tokenerror tokengeneration
  tokenprovider tokenresponse tokenring tokentimeout tokenvalue tolerancemessages tolerancemessaging
  tolerancereporting tolerancevalue tolerantheap tomcatserver tonesoff tooearly toolairbrush
  toolarge toolbrush toolfinger toollens toolmouse toolong toolpen toolpencil toolrubber toolsapp
  toolsdiagnostics toolsevent tooltype toolwidth toomany topback topcenter topcorner topfront
  topglobal topologychange topologydiscovery topologyextensions topologyinfo topologymaintenance
  topologymapper topologyname topologyorder topologytable topside topswitches toptechnology
  torquecontrol tosend tosender toserver tosleep tostate totalallocation totalblock totalblocks
  totalbytes totalcache totalcaches totalcombined totalconnections totalcount totaldevices totaldisk
  totaldump totalduration totalendurance totalentries totalentry totalerase totalfailures totalfiles
  totalitems totallarge totallatency totallines totallog totalmemory totalmessages totalnamespace
  totalnon totalnumber totalobjects totaloctets totalpackets totalphysical totalprocesses
  totalprovides totalreadings totalreceived totalrecords totalrunning totalsamples totalsize
  totalslabs totalstatements totalsystem totalticks totaltime totaltransactions totalwidth
  totalwritable totemoptions totile touchcontroller touchinput touchkeyboard touchmajor touchminor
  touchmodule touchpad touchscreen touchscreencontroller towersemiconductor tozero tracebuff
  tracebuffer tracecomplete tracecontinue tracecrash tracedone tracefile tracehelper tracelog
  tracelogger tracenotification tracesbase tracesclient traceversion tracingcontrol tracinglibrary
  trackball trackcontrol trackedfiles trackgroup trackingclient trackingdaemon trackingdecrement
  trackingincrement trackingstatistics tracknormal trackpoint trafficbased trafficclass
  trafficclasses trafficcontrol trafficstream trailerblock trailerfield trailingheaders trailinghour
  trainingerror trainingtimeout transactionbinding transactioncoordinator transactionerror
  transactionfailure transactionid transactionidentifier transactionlayer transactionmanager
  transactionprocessing transactionserver transactionsinterface transactionsupport transactionsystem
  transceiverinsertion transceiverremoval transcendcompact transcendinformation transcendtechnology
  transducerindex transferbackground transfercontent transferdisable transfererror transferevent
  transferlayer transferlimit transferout transferprotocol transferprotocols transferrequest
  transferservice transfersfail transfersize transfertime transfertotals transfertype transfertypes
  transformationmatrix transformattr transformattributes transformcore transformlength transformtype
  transitionactive transitionattributes transitioncandidate transitioncount transitioncounter
  transitiondisable transitionenable transitionmanagement transitionmodule transitionpower
  transitionredundant transitionsummary transitiontechnology transitiontimer transitionto
  translationconfiguration translationdensity translationlayer translationoffset translationruntime
  translationservice translationservices translationsparse translationtype translationtypes
  translationunit translatorblock translatorresources transliterationservice transmissionprotocol
  transmissionword transmitabsolute transmitbuffer transmitcommand transmitcompletion
  transmitcontrol transmitdata transmitdescriptor transmitdescriptors transmitflow transmithash
  transmitinterrupt transmitload transmitmargin transmitonly transmitpacket transmitpause
  transmitqueue transmitring transmitstart transmitstatus transmittedcount transmitteddaily
  transmittedduring transmitterdisable transmitterpaused transmittimestamp transmittiming
  transmogrifyprovider transparentbridge transparentinter transparentproxy transportabort
  transportagent transportclass transportconduit transportdata transporterror transporterrors
  transportlayer transportoptions transportprotocol transportprovider transportservices
  transportstatistics transporttotal transporttype trapdestination trapezoidaldistortion
  traveldebugger traveldebugging trayfilter trebledecrement trebleincrement treecompleted treedepth
  treedisconnect treeprotocol treeroot treewalk triadsemiconductor triessize triggerbutton
  triggercount triggerenable triggerevents triggerlimit triggermode triggerorder triggerreading
  triggerrepeat triggertable triggerthreshold triggertime triggertype trimdata tripleindirect
  tripleinterface trippoint trippoints triptemperature trivialfile trivialonly troubleshooterhelper
  troubleshoothandlers troubleshootingcontrol troubleshootingguide trueanswer truequiet
  truncatedadvertisement truncatedlink truncatednet truncatedpush truncatedquery truncatedread
  truncatedreply truncatedvenue truncationthreshold trunkingevent trunkport trustanchors
  trustbuilders trustedcomputing trustedplatform trustedpool trustedpublishers trusteduses
  trustentropy trustlist trustroot trustsigning trustverification truthvalue tryingfabric tryingport
  tundrasemiconductor tuneraudio tuningdaemon tunnelencapsulation tunnelingprotocol turbomode
  turboratio turnaroundtime turnright turretdirection turtlegraphics twinaxial twistedpair
  twodecimal twonormal twonull twotunneling typeannotated typeavailability typecode typecolumn
  typeconversion typedescriptor typedescriptors typedetail typedevice typedirectory typeerror
  typeextension typefeatures typefile typeflags typehints typeinstance typemask typemismatch
  typemodifier typenot typenumber typeobjects typeopcode typepath typeplugin typerange typeread
  typerevision typescomponent typeselect typesettings typespecific typespecified typesystem
  typetests typeutilities typewith typewriterkeyboard typingprivacy typographyservices
  ubuntuadvantage ubuntucore ubuntudrivers ubuntulandscape ubuntulinux ubuntulive ubuntumetal
  ubuntupro ubuntutechnical ultradual ultrafast unacceptablecontent unassignedopcode
  unattendedupgrades unauthorizedaccess unavailablefor unavailableoffline unbalancedport
  unbalancedremote unbalancedswitch unbindinglink unchangeddata unclassifieddata uncleanshutdowns
  uncorrectedcounts uncorrectederrors uncorrectedpatrol undefineddevice undefinederror
  undefinedinput undefinedmodes undefinedparser undefinedscreen undefinedvideo undeliveredmail
  underflowerror underlyingdevice underrange undertemperature undisciplinedlocal undolog
  unexpectedadmin unexpectedadvertisement unexpectedattribute unexpectedauthentication
  unexpectedchallenge unexpectedcharacter unexpectedcommit unexpectedcompletion unexpectedconfirm
  unexpectedcontent unexpecteddevice unexpecteddialog unexpectedendpoint unexpectedexception
  unexpectedexchange unexpectedfault unexpectedflags unexpectedinput unexpectedkey
  unexpectedlifetime unexpectedmessage unexpectedopen unexpectedproposal unexpectedprotocol
  unexpectedquery unexpectedrequest unexpectedresponse unexpectedretry unexpectedsecurity
  unexpectedsplit unexpectedstatus unexpectedtoken unexpectedtransform unexpectedvalue
  unifiedbackground unifiedkernel unifiedmemory unifiedstore uniformresource unifyingkeyboard
  unifyingmouse unifyingnumber unifyingpresenter unifyingreceiver unifyingremote unifyingtrackball
  uninitializedarg uninitializedpackage uninitializedstrings uninstallinterface uninterruptiblepower
  uniquehash uniqueidentifier uniquelocal uniquelog uniquenessconflict uniquepermission unitactive
  unitattention unitavailable unitcontrol unitdata unitdefinition unitdescriptor unitedkingdom
  unitedmicroelectronics unitedstates unitexponent unitgroup unithandle unithandles unithang
  unitidentifier unitinfo unitinterface unitload unitmap unitnominal unitnormal unitnot unitoffset
  unitpower unitready unitredundancy unitreset unitsfailed unitsize unitsread unitstatus
  unitswritten unittime unitylauncher universalcoordinated universaltime universityresearch
  unixepoch unixextensions unixgroup unixinfo unixlocal unixmultiplexer unixprinting unixservice
  unixsocket unixspecification unixuser unknownaccess unknownaction unknownalert unknownblock
  unknowncommand unknownconfig unknownconfiguration unknowncontroller unknowndevice unknowndiscovery
  unknowndistro unknowndynamic unknownencryption unknownerror unknownevent unknownexchange
  unknownexternal unknownfatal unknownfeature unknownfirmware unknownflag unknownflow unknownfooter
  unknownformat unknowngroup unknownhang unknownhost unknownindex unknowninode unknowninstruction
  unknowninteger unknownintel unknownintermediate unknownkey unknownlink unknownlocation unknownlog
  unknownmailbox unknownmarshal unknownmatch unknownmessage unknownmicrosoft unknownmode
  unknownnamespace unknownnon unknownnotify unknownoption unknownor unknownorder unknownparameter
  unknownpassword unknownpath unknownpeer unknownpolicy unknownprocessor unknownproduct
  unknownprofile unknownprogress unknownproperty unknownquery unknownreal unknownreason
  unknownrecord unknownreference unknownregister unknownregistry unknownrequest unknownrequire
  unknownreset unknownresult unknownsatisfy unknownscope unknownsecurity unknownseek unknownserver
  unknownseverity unknownsignal unknownslurmctld unknownsocket unknownspeed unknownstate
  unknownstatistics unknownstorage unknownstructure unknownsub unknownsubsystem unknownsystem
  unknowntable unknowntarget unknowntimer unknowntype unknownupdate unknownuser unknownvendor
  unknownwidth unknownwindows unknownwireless unlikefuture unlikenagios unlikestandard unloadevents
  unloadingapp unloadperformance unlockaction unlockcache unlockedat unmanagedpacemaker
  unmatchedextra unofficialmultimedia unpackingagent unprotecteddisassociation unrecognizedevent
  unrecognizedguid unrecognizedoption unrecognizedsecurity unrecognizedsystem unrecoverableerror
  unrecoverablefatal unrecoverablehardware unrecoverablelogical unregisteredagent
  unregisteredauthentication unresolvedsymbol unsafeshutdown unsafeshutdowns unsignedpayload
  unsolicitedneighbor unsolicitedneighbour unsolicitedpong unsortedindex unspecifiederror
  unspecifiedservice unstoppablejobs unstructuredaddress unstructuredname unsupportedauthentication
  unsupportedblock unsupportedchannel unsupportedconfig unsupportedcustomer unsupporteddevice
  unsupporteddocker unsupportedfibre unsupportedfinite unsupportedfirmware unsupportedflavor
  unsupportedgroup unsupportedhost unsupportedinfo unsupportedmatch unsupportedmedia
  unsupportedmessage unsupportedmetadata unsupportedmethod unsupportednotify unsupportedparameter
  unsupportedphase unsupportedprivate unsupportedpublic unsupportedquery unsupportedreference
  unsupportedrequest unsupportedrequirement unsupportedrequirements unsupportedsigned
  unsupportedsigner unsupportedspeed unsupportedsubject unsupportedweb untilkernel untilpower
  unusedindexes unusedspace unverifiedclient unwrittenlogical upadditional uparrow updateactive
  updateagent updateassociation updateavailable updateblock updatecached updatechannel updateclient
  updatecompleted updatedaemon updatedassociation updatedate updatedeployment updatedetected
  updatedetection updatedkeyboard updatedone updatedriver updatedstream updateerror updatefeatures
  updategranularity updategres updatehistory updatehostname updateimage updateindicator
  updateinfrastructure updateinhibited updateintel updatelibrary updatelisten updatelocation
  updatemanagement updatemanager updatemessage updatemodifier updatenode updatepackage updatepolicy
  updatepreserve updateregister updaterepositories updaterequest updatereset updaterules
  updaterverification updatesession updateset updatesettings updatesinformation updatestate
  updatestatus updatestripe updatesuccessful updatesupport updatetime updateupgrade updatingaria
  updatingfield updatingfirmware updatingmy updatingnode updatingperformance updatingroute updelay
  updown upevent upfilter upgradeagent upgradecapabilities upgradecommand upgradeinstall
  upgradeinterface upgrademigration upgradeplugin upgradeprotocol upgraderequired upgradesshutdown
  upgradingenvironment upgradinggroups upin uploadfirmware uploadtime upnetworking uppacket upperarm
  uppercase uppercritical upperlip uppernon upperpause upperregister upperthreshold upperword uppro
  upreset upsidedown upstatus upstreamport uptime urgentnotice urgentpriority uritoo usablesize
  usagecolor usagehandlers usagehelper usagein usagelist usagematrix usagemaximum usageminimum
  usagemodifier usagemonitor usagemulti usagepage usageperiod usagerate usagerestriction
  usageselected usageservice usagesettings usageswitch usagetype usealert useapp usearea useassembly
  usebasic useclient usecluster usecommand usecompressed useconfig usecounter usedcpu useddev
  useddevice usedebian usedefault usedendurance usedevice usedmemory usedspace usedtypes usefile
  usefull usehttp useif useiface useindicator useinfo uselinux usemodule usemulti usemy
  usenegotiated usenext useoffset useon useonly useopen useoptimized usepassword useplatform
  useproxy userabort useraccess useraccount useragent userand userassociations userate userblock
  userbuffer usercapacity usercertificates usercommands usercomponents userconsent usercount
  userdata userdefined userdevice userdomain userexperience userfeedback userfiles userguide userid
  useridle userimage userinfo userinstance userinterface userinternal userlanguage userlevel
  userlibrary userlimits userlist userlockout userlogin userlogon usermanager usermode usermust
  username usernames usernotice usernumber useroperations userpassword userpresence userprincipal
  userprior userpriority userproduct userprofile userreads userrequest userreset userruntime
  userservice usersessions userslice userspace userspage userstate userstatistics userstimer usersto
  userstore usersummary usersupport usersystem usertarget usertime usertimeout useruser
  userutilization userverification userwindows userwith userwrites usesection usesequence
  usesequential useswitch useto useubuntu usevolatile usexml usingabstract usingarchives usingclient
  usingcustom usingdefault usingdevice usingdynamic usingexact usingextended usingfast usinghost
  usinglarger usingnative usingphysical usingqueued usingregister usingversioning utilitiessupport
  utilitydriver utilityextension utilitylib utilitylibrary utilizationinformation utilizationrequest
  utilizationusage valencesemiconductor validalternate validatedtable validatingjoin
  validationdisabling validationfailed validationfailure validationframework validationinitial
  validbit validdiagnostic validfields validintegrity validitysensors validlink validproperties
  validqos validreports validserver validtarget valuecommand valuedecrease valueerror valueflags
  valueincrease valuelength valueobjects valuepair valuepatterns valueread valuesensor valuetesting
  valuewritten variableannotations variablecapacity variabledata variablesystemd variablevalues
  variablezone variantalso varieswith variouswindows vaultclient vaultroaming vectorallocation
  vectorcache vectorconfiguration vectormask vectorpro vectortable velocityscaling vendorassigned
  vendorclass vendorconfig vendordata vendordefined vendorextension vendorfirmware vendorid
  vendoridentified vendorinformation vendorlog vendormismatch vendormode vendornotice vendorresource
  vendorserial vendorspecific vendorsub vendorsubsystem vendorsyndrome vendorunique venuename
  verbatimexternal verbatimpocket verbatimportable verbatimstore verbosedisplay verboselevel
  verifiedboot verifyingchecksum verifyingsigned verifyingwin verifymode verifyrequest
  verifyresponse verifysuccess verityprotected verityprotection versatilemessage versionchange
  versionchecking versioncomment versioncompile versioncontrol versiondatacenter versionfailed
  versionfield versionidentifier versioninformation versioningsystem versionlatest versionmajor
  versionmap versionminor versionmismatch versionnot versionnumber versionqualifiers versionreport
  versionrequest versionresponse versionserver versionspec versionstring versionwindows
  verticalfrequency verticallinearity verticallyscaled verticalmoire verticalmount
  verticalpincushion verticalposition verticalscroll verticalsize verticalsynchronization
  verticaltab victimmask victimqueue videoacceleration videoblack videobus videocapture videocoax
  videoconferencing videocontroller videodecoder videodevice videodisc videodriver videoencoder
  videofor videogain videoinformation videointeractive videolock videomemory videomigration
  videophone videoport videopost videoprocessor videoresolution videosettings videosignaling
  videostabilization videostandard viewavailable viewershell viewprovider viewtoggle
  vikingcomponents violinmemory virginislands virtevent virtualblock virtualbuttons virtualcamera
  virtualchannel virtualcontrols virtualdata virtualdesktop virtualdisk virtualdisks virtualdisplay
  virtualenvironment virtualfunction virtualfunctions virtualgraphics virtualimage virtualizationapp
  virtualizationclient virtualizationenhancements virtualizationfile virtualizationinfo
  virtualizationinfrastructure virtualizationlibrary virtualizationmanagement virtualizationmanager
  virtualizationplatform virtualizationreport virtualizationreporting virtualizationshared
  virtualizationstream virtualizationsubsystems virtualizationsummary virtualizationtechnology
  virtualizationterminator virtualizationtransport virtualkeyboard virtuallanes virtuallink
  virtualmac virtualmachine virtualmachines virtualmedia virtualmemory virtualmulti virtualnetwork
  virtualplatform virtualpointer virtualport virtualqueue virtualreal virtualrouter virtualroutes
  virtualrules virtualserial virtualserver virtualsmart virtualstorage virtualtimer virtualwindows
  virtualwire visiblepages visibletabs visionsensing vistaplatform vistaultimate visualbasic
  visualcomponents visualstudio vitalproduct vivacesemiconductor vocabularyroaming voiceactivation
  voiceagent voicedecoder voiceencoder voicefile voicemail voicenetwork voicesignaling volatilebit
  volatileentropy volatilememory volatileroot volatilesettings volatilesize volatilestorage
  volatilevirtual volatilewrite voltagedeviation voltagelevel voltagenot voltageout voltageprobe
  voltagerange voltagerating voltagethreshold voltagetransfer volumedecrement volumedevice
  volumedown volumeerror volumegroup volumegroups volumeheader volumeincrement volumekey volumelabel
  volumemanager volumemount volumename volumeoverflow volumeprovider volumesegment volumeshadow
  volumetracking volumetricaudio volumeup waferscale waitingon waitingqueue waitingtone waitonline
  waitstotal waittime waittimeout waittimer waituntil wakealarm wakeenv wakeevent wakenotification
  wakeon wakepolicy wakesource wakestate wakestatus wakesupported wakeup wakingvector walkdata
  walkstate walletbackground walletruntime walletservice wanbrowser warmreset warningcapacity
  warningcomposite warningcondition warninglevel warningnumber warningstorage warningtemperature
  watchdogaction watchdogactive watchdogbite watchdogdescription watchdogentry watchdogresource
  watchdogtimeout watchdogtimer watermarkregister wattsup watttime waveplayback wayhandshake
  weaponarm weaponsselect wearlevel wearrange wearremaining webaccess webapplication
  webauthentication webcache webclient webhosting webinterface webplatform webproxy webrequest
  webserver webservice webservices websessions website websites websocket webtransfer weightage
  weightedage weightedjob weightedpartition weightedround weightjob weightpart weightsfile westbay
  westerndigital whatopen wheeldown wheelleft wheelright wheelup whenasleep whenflat whenmessage
  whennetwork whenuse whetherlink whiletrue whiskeycove whitebalance whiteboard whiteelectronic
  whiterock widedata widename widenode widepackets wideport widerange wideresidue widetransfers
  widthencoding widthextension widthmajor widthminor wildcardpatterns windowcount windowenabled
  windowhost windowmanagement windowmanager windowmedia windowregion windowsaccounts windowsactive
  windowsadaptive windowsanimation windowsapp windowsapplication windowsasp windowsassigned
  windowsaudio windowsaudit windowsauthentication windowsauthorization windowsbackground
  windowsbackup windowsbase windowsbit windowsboot windowsbranding windowscamera windowscapture
  windowscell windowscellular windowsclient windowscompatibility windowscomponent windowsconnect
  windowsconnection windowscontacts windowscontainer windowscontainers windowscontrols windowscore
  windowsdata windowsdebugger windowsdefault windowsdefender windowsdevice windowsdevices
  windowsdiagnostic windowsdiagnostics windowsdirect windowsdirectory windowsdisk windowsdriver
  windowselect windowsenergy windowsenhanced windowserror windowsextension windowsfault windowsfax
  windowsfile windowsfiltering windowsfont windowsgaming windowsglobalization windowsgraphics
  windowshealth windowshello windowsholographic windowshome windowsimage windowsimaging
  windowsinking windowsinput windowsinstaller windowsintegrated windowsinternal windowsinternet
  windowsize windowsjob windowskey windowslibrary windowslive windowslocation windowslock
  windowsmachine windowsmail windowsmanagement windowsmedia windowsmemory windowsmirage
  windowsmobile windowsmodem windowsnative windowsnetwork windowsnetworking windowsnotifications
  windowsoffice windowsone windowsoptional windowsoverlay windowspackage windowsparental
  windowsperception windowsperformance windowsphoto windowsplatform windowsplay windowsplugin
  windowsportable windowspower windowspresentation windowsprint windowsprinting windowsproduct
  windowsproduction windowsprovisioning windowspush windowsrecovery windowsregistry
  windowsrejuvenation windowsremote windowsreset windowsresource windowsribbon windowsrights
  windowsruntime windowsscan windowsscript windowsscripted windowssearch windowssecurity
  windowssensor windowsserver windowssetup windowsshared windowsshell windowssnare windowssocket
  windowssockets windowsspeech windowsstate windowsstorage windowssubsystem windowssymbolic
  windowssync windowssynchronization windowssystem windowstelemetry windowstelephony
  windowstethering windowstheme windowstime windowsto windowstyle windowsupdate windowsuser
  windowsvirtual windowsvisual windowsvoice windowsvolume windowsweb windowswin windowswireless
  windowsystem wineaudio winedisk wineproject wingflaps wintechnologies wireadapter wiredauto
  wiredconnection wirednetwork wirelesscontroller wirelessdevice wirelessdocking wirelessencryption
  wirelessevent wirelessmulti wirelessnetwork wirelesspower wirelesspreferred wirelessprofile
  wirelessprovisioning wiremode withaddress witharbitrary withcommand withdrawin withdrawrecovery
  witherror withlog withmedia withmemory withoutcluster withoutreset withsecondary withsplit
  withstatement withtruncation witnessservice wizardframework wizardpage wizardpages
  wizardregistration wizardsmanager wizardtype wordaccess wordbus wordlength wordprocessor wordspace
  workaccess workdir workdirectory workerinformation workersactive workersidle workerthread
  workflownative workflowproxy workflowservice workflowsource workfolders workids workingdevices
  workingdirectory workinggroup workingset workitem workitems workloadcharacterization workloadhint
  workloadutilization workphone workrequests workspacebroker workstationservice worldpath worldtest
  worldwide wrapauthenticator wrapevent wrappeddata wrappedencapsulating wrappersavailable wrapstate
  writablelifetime writeaccess writeaddr writeaddress writeahead writeallocate writeamp
  writeamplification writearea writeback writebandwidth writebarrier writeblocks writebuffer
  writecache writeclock writecommand writecommands writecount writecounter writecycles writedata
  writedevice writeenable writeenabled writeerror writeexclusive writefailed writefiles writeindex
  writeintel writelatency writelevel writelog writelong writemask writemode writeobject writeodd
  writeonly writeoperation writeoperations writepointer writepolicy writeprotect writeprotected
  writeprotection writeregister writereset writeresources writeresponse writerproxy writerservices
  writesame writesbyte writescount writeselective writesestimate writesize writestate writestatus
  writesthreshold writestypical writetemperature writethrough writethroughput writetime writeunit
  writeverify writezeros writingboot writingfirmware writingroot writingsummary writtenhi writtenlo
  wrongchannel wrongchannels wrongpin wrongrole wrongtype xmlexception xmlschema yamlsafe yellowdog
  yellowlocal yetanother yetcreated yetvalid yieldmicroelectronics youngcomputer yourlinux yumadd
  zabbixagent zabbixserver zabbixtrapper zerobytes zeronode zeroport zeroscommand zincair
  zipcontainer zoneactive zoneappend zoneboundaries zonecapacity zonedcapabilities zonedcommand
  zoneddevice zonedescriptor zonedevices zonedinformation zonednamespace zonefinished
  zoneinformation zonekey zonelist zonemanagement zonemember zoneoffset zoneoperation zonepolling
  zonerandom zonereceive zonerecommended zonesend zonesigning zonesize zoneupdater zoomin zoomout
  zoomvideo
wholeNames: >-
  aa-enabled aa-exec aa-features-abi aa-prompt-listener aa-prompt-ui aa-remove-unknown aa-status
  aa-teardown access-render-2 access_mem_types accessdb account_functions accounting_storage
  accounting_storage_mysql accounting_storage_none accounting_storage_slurmdbd accounts_association
  acct_gather_energy acct_gather_energy_gpu acct_gather_energy_ibmaem acct_gather_energy_none
  acct_gather_energy_pm_counters acct_gather_energy_rapl acct_gather_filesystem
  acct_gather_filesystem_lustre acct_gather_filesystem_none acct_gather_interconnect
  acct_gather_interconnect_none acct_gather_interconnect_sysfs acct_gather_profile_none acct_policy
  acl_permission acls-1 acls-2 acls-3 aconnect acpi_listen acpibin acpid acpidump acpiexec acpihelp
  acpisrc acpixtract act_log action_set action_wpa activate-storage active_jobs actual_frequency
  ad_aggregate ad_aggregate_new ad_close ad_coll_build_req_new ad_coll_exch_new ad_darray ad_end
  ad_fstype ad_hints ad_init ad_io_coll ad_nfs ad_nfs_read ad_nfs_write ad_num_ports ad_open
  ad_prealloc ad_read_coll ad_read_str ad_write_coll ad_write_nolock ad_write_str add_node_all
  add_node_to_cluster addpart addr_list addto af_sci af_ssocks agent_config agetty aggregate_profile
  alert_file alert_smtp alert_snmp alerts-2 alerts-3 aliyun-vpc-move-ip all_partitions
  alloc_mem_types allocate_msg allowed_allocation already_rejected alsa-info alsa-restore alsa-state
  alsa-utils alsabat alsabat-test alsactl alsaloop alsamixer alsatplg alsaucm amca-param-sets amidi
  amixer amo_basic amo_offload amo_send amo_sw anacron ansible ansible-config ansible-connection
  ansible-console ansible-doc ansible-galaxy ansible-inventory ansible-playbook ansible-pull
  ansible-test ansible-vault anvil apache-conf apache2-prefork api-result api-result-1 api-result-2
  api-result-next api_result api_v1 api_v2 aplay aplaymidi apparmor apparmor_parser apparmor_status
  apps-bin-path apropos apt apt-cache apt-cdrom apt-config apt-daily apt-daily-upgrade apt-get
  apt-key apt-mark arch archive_functions arecord arecordmidi arp arp_config arpd arptables-nft
  arptables-nft-restore arptables-nft-save as_ext_dbd as_mysql as_mysql_acct as_mysql_archive
  as_mysql_assoc as_mysql_cluster as_mysql_convert as_mysql_federation as_mysql_fix_runaway_jobs
  as_mysql_job as_mysql_jobacct_process as_mysql_problems as_mysql_qos as_mysql_resource
  as_mysql_resv as_mysql_rollup as_mysql_tres as_mysql_txn as_mysql_usage as_mysql_user
  as_mysql_wckey aseqdump aseqnet aspnet_regiis assoc_mgr assoc_mgr_state assoc_usage
  association_functions async_tasks atd atomic_base_available atomic_base_select
  atomic_ucx_component atomic_ucx_cswap atq atrm attrd_updater attrib audisp-syslog auditctl auditd
  augenrules aulast aulastlog aureport ausearch ausyscall auth-rpcgss-module auth_gui_against_nodes
  auth_munge auth_none authorized_keys autofs automount autovt autrace auvirt avahi avahi-daemon
  aws-vpc-move-ip aws-vpc-route53 axfer azure-events azure-events-az azure-lb azure_fence b2sum
  backfill_wrapper badblocks bar-mig base32 base64 basename basenc bash bashbug batch
  bfrop_base_copy bfrop_base_fns bfrop_base_pack bfrop_base_unpack bfrop_pmix20 bfrop_pmix4
  bfrop_pmix41 billing_weights bind_all biosdecode bipartite_graph bistro_x86_64 blade_state
  blk-availability blkdiscard blkid blkmapd blkzone block-common block-drbd blockdev bmc-config
  bmc-device bmc-info boot_id booth booth-arbitrator booth-keygen booth_get_config booth_save_files
  booth_set_config boothd bootstrap bounce bridge btl_base_select btl_ofi_atomics btl_ofi_component
  btl_ofi_context btl_ofi_frag btl_ofi_module btl_ofi_rdma btl_openib btl_openib_async
  btl_openib_component btl_openib_connect_base btl_openib_connect_udcm btl_openib_endpoint
  btl_openib_ini btl_openib_proc btl_tcp btl_tcp_component btl_tcp_endpoint btl_tcp_frag
  btl_tcp_proc btl_vader_component btl_vader_module builtin_wrapper burst_buffer burst_buffer_common
  burst_buffer_datawarp burst_buffer_lua burst_buffer_script busctl by-disk by-id by-label by-res
  by-resource by-uuid cabarc cacls can-add-cluster-or-nodes cat catalog catman cb_config_list
  ccm-epilogue ccm-prologue ceph-crash ceph-create-keys ceph-kvstore-tool ceph-run ceph_common
  certmgr_state certutil cgroup_common cgroup_v1 cgroup_v2 chage chattr chcon chcpu check-uptime
  check_auth check_auth_against_nodes check_host check_lft_balance check_module_tree_syntax
  check_sbd check_systemd_cgroup_v1 chfn chgpasswd chgrp chmem chmod choom choose_nodes chown
  chpasswd chrony chrony-dnssrv chrony-helper chrony-wait chronyc chronyd chroot chrt chsh cib-1
  cib-invalid cib_options cib_to_dto cib_to_str cib_update_result cibadmin cibsecret cifscreds
  cifsiostat cksum cleanup clear_console clearlmod_cmd cli_filter cli_filter_lua cli_filter_none
  cli_filter_syslog cli_filter_user_defaults client_nids clock cloud-config cloud-final cloud-id
  cloud-init cloud-init-hotplugd cloud-init-local cloud-init-per clubak cluset clush cluster-setup
  cluster_add_nodes cluster_destroy cluster_disable cluster_enable cluster_entity cluster_functions
  cluster_property cluster_property_set cluster_report_functions cluster_reports cluster_stack
  cluster_start cluster_status cluster_status_plaintext cluster_stop clvm-vg cmd cmd_status cn_idx
  coldreboot collectd collectdmon comm command-output-1 command-output-2 command_mapping common_as
  common_jag common_ofi common_sm common_ucx common_verbs_find_max_inline complete compress_bzip2
  compress_lz4 compress_lz4hc compress_lzma compress_lzo2 compress_zlib compress_zstd computehashsum
  conf-cache config_facade config_files config_info config_parser config_restore config_validators
  configure-instance conhost conman conmand conmen conn_match connected_devices conntrackd-0
  cons_common cons_res cons_tres console-getty constraint_colocation constraint_order
  constraint_ticket constraints-1 constraints-2 constraints-3 constraints-next container-getty
  containerd containerd-shim containerd-shim-runc-v1 containerd-shim-runc-v2 control controld_utils
  core-fixup core_array core_spec core_spec_cray_aries core_spec_none core_spec_plugin coreutils
  corosync corosync-blackbox corosync-cfgtool corosync-cmapctl corosync-cpgtool corosync-keygen
  corosync-qdevice corosync-qdevice-net-certutil corosync-qdevice-tool corosync-qnetd
  corosync-qnetd-tool corosync-quorumtool corosync-xmlproc corosync_conf cpgr cppw cpu_frequency
  cpus_per_node cpus_per_socket crash_test cray_aries cray_shasta create_res cred_munge cred_none
  cred_state crm crm-fence-peer crm-unfence-peer crm_attribute crm_attribute-2 crm_clean crm_config
  crm_diff crm_error crm_error-2 crm_failcount crm_gv crm_init crm_master crm_mon crm_mon-2 crm_node
  crm_pkg crm_pssh crm_report crm_resource crm_resource-2 crm_rpmcheck crm_rule crm_rule-2
  crm_script crm_shadow crm_simulate crm_simulate-2 crm_standby crm_ticket crm_verify crmadmin
  crmadmin-2 crmsh-4 cron crontab crushtool cryptdisks cryptdisks-early crypto_nss crypto_openssl
  csc cscript csplit cswap32_mtype cswap64_mtype ctld_relay ctr ctrlaltdel ctstat cups cupsd
  current_dc cut cvtsudoers dash_host data_parser data_type_support datatype_iter date
  date_expression date_spec db2-hadr dbd_conn dbus-daemon dbus-run-session dbwrap_tool dbxtool
  dc_mlx5 dc_mlx5_devx dc_mlx5_ep dc_x dcb debian_version debug-shell debugfs default-java
  default_app default_hnp default_orted delpart demo_mode_write_protect dependency_links depmod
  deprecated_codes detect_mem_types device_name devlink dhclient dhclient-script dhcp-lease-list
  dhcpd diff-added diff-removed digests-2 dir dircolors dirname disable_cgroup
  disabled-quota-root-xattr-heal discard dism dist-packages dist_tasks dllhost dlm dlm-control
  dlm-monitor dlm_contro dlm_controld dlm_plock dlm_stonith dlm_tool dmesg dmidecode dnet dnf dnf-3
  dnsblog dnsmasq do_work docker docker-compose docker-init docker-proxy dockerd dpkg dpkg-db-backup
  dpkg-deb dpkg-divert dpkg-error dpkg-fsys-usrunmess dpkg-maintscript-helper dpkg-query
  dpkg-realpath dpkg-split dpkg-statoverride dpkg-trigger dplaysvr dpnsvr dpvsetup dqtool drbd
  drbd-08 drbd-82 drbd-83 drbd-84 drbd-90 drbd-attr drbd-demote-or-escalate drbd-lvchange
  drbd-promote drbd-reconfigure-suspend-or-error drbd-service-shim drbd-services drbd-snapshot
  drbd-status drbd-wait-promotable drbdadm drbdadm-83 drbdadm-84 drbdmeta drbdmeta_linux drbdmon
  drbdsetup drbdsetup-83 drbdsetup-84 dshbak dss_copy dss_load_unload dss_pack dss_unpack
  dstore_base dstore_segment dstore_sm dt_contig dt_iov dump_fts dump_lfts dump_mfts dumpe2fs dw_wlm
  dw_wlm_cli dxdiag e2freefrag e2fsck e2image e2label e2mmpstatus e2scrub e2scrub_all e2scrub_fail
  e2scrub_reap e2undo e4crypt e4defrag eager_multi eager_rcv eager_single eager_snd ebtables-nft
  ebtables-nft-restore ebtables-nft-save ebtables-translate echo edac edac-ctl edac-util editmap
  egrep eject elim_nodes emergency energy1_input entry_points env env_cache env_cli envml
  envoy_bootstrap eof_offset ep_closures ep_count ep_creation_failures ep_creations ep_failures
  ep_match errmgr_default_app errmgr_default_hnp errmgr_default_orted error ess_base_fns
  ess_base_get ess_base_std_orted ess_base_std_prolog ess_base_std_tool ess_env_module
  ess_hnp_module ess_pmi_module ess_singleton_module ess_slurm_module ess_tool_module etelpmoc
  ethtool ev_tracking event_functions event_set exempt_time expand expiry explorer exportfs
  exportfs-multidir expr expression_part ext_sensors_none extra_system_ids extrac32 factor faillog
  failure-2 fair_tree fallocate false fed_mgr federation_functions fence-agents fence-event-2
  fence_ack_manual fence_aliyun fence_alom fence_amt fence_apc fence_apc_snmp fence_aws
  fence_aws_boto3 fence_aws_debug fence_azure_arm fence_bladecenter fence_brocade fence_cdu
  fence_cisco_mds fence_cisco_ucs fence_compute fence_crosslink fence_cyberpower_ssh fence_docker
  fence_drac fence_drac5 fence_dummy fence_eaton_snmp fence_ecloud fence_emerson fence_eps
  fence_evacuate fence_gce fence_hds_cb fence_heuristics_ping fence_hpblade fence_ibm_powervs
  fence_ibm_vpc fence_ibmblade fence_ibmz fence_idrac fence_ifmib fence_ilo fence_ilo2 fence_ilo3
  fence_ilo3_ssh fence_ilo4 fence_ilo4_ssh fence_ilo5 fence_ilo5_ssh fence_ilo_moonshot fence_ilo_mp
  fence_ilo_ssh fence_imm fence_intelmodular fence_ipdu fence_ipmilan fence_ipmilanplus fence_ironic
  fence_kdump fence_kdump_send fence_kubevirt fence_ldom fence_legacy fence_lindypdu fence_lpar
  fence_mpath fence_mpath_check fence_mpath_check_hardreboot fence_netio fence_openstack fence_ovh
  fence_powerman fence_pve fence_raritan fence_raritan_px3 fence_rcd_serial fence_redfish
  fence_rhevm fence_rhevm_ip_username_cookie fence_rsa fence_rsb fence_sanbox2 fence_sbd fence_scsi
  fence_scsi_check fence_scsi_check_hardreboot fence_skalar fence_tripplite_snmp fence_vbox
  fence_virsh fence_vmware fence_vmware_rest fence_vmware_soap fence_vmware_vcloud fence_watchdog
  fence_wti fence_xenapi fence_zvmip fencing-1 fencing-2 fencing-level fencing-topology fencing_snmp
  fencing_topology fetch32_mtype fetch64_mtype fetch_config fgrep file_bcast file_functions
  file_type_codes filefrag filem_base_receive filem_raw_module filetxt_jobcomp_process
  fillup-templates find find-lang find-twins findfs findif findmnt findstr firewall-cmd
  firewall-offline-cmd firewalld fix_auth_of_cluster fixfiles flexible-meta-disk floating_ip_address
  flock flush fmr_reserved_mtts fmt fold following-sibling force-filesystem-sockets frag_list free
  front_end frontend-id fsadm fsck fsfreeze fsstone fstrim fsutil functions fwupd fwupd-detect-cet
  fwupd-refresh fwupdmgr fwupdtool ganglia-monitor gcp-ilb gcp-pd-move gcp-vpc-move-ip
  gcp-vpc-move-route gcp-vpc-move-vip gdm gdm-host-chooser gdm-runtime-config gdm-screenshot
  gdm-session-worker gdm-simple-chooser gdm-wayland-session gdm-x-session gdm3 gds_base_fns
  gds_ds12_lock_pthread gds_ds21_base gds_ds21_lock_pthread gds_fetch gds_hash gds_utils gendiff
  generic-list-2 genhash genhomedircon genl geostore get_cluster_known_hosts get_corosync_conf
  get_fence_agent_metadata get_quorum_info get_resource_agent_metadata get_sbd_config get_size
  getcifsacl getconf getent getopt getty getty-static gfs2-base gid_attrs gid_map global_common
  global_opts globbing gluster-eventsapi glusterd glustereventsd gmetad gmetric gmond gnutls-cli
  gpasswd gpo_child gpscript gpu_generic grace_time grep greq_fns gres_c_s gres_common gres_ctld
  gres_gpu gres_mps gres_nic gres_sched gres_select_filter gres_shard gridengine-exec
  gridengine-master group_cache group_minutes groupadd groupdel groupmems groupmod groups grpck
  grpcomm_base_stubs grpcomm_direct grpconv grpunconv grub-editenv grub-file grub-fstest
  grub-glue-efi grub-kbdcomp grub-macbless grub-menulst2cfg grub-mkconfig grub-mkdevicemap
  grub-mkfont grub-mkimage grub-mklayout grub-mknetdir grub-mkpasswd-pbkdf2 grub-mkrelpath
  grub-mkrescue grub-mkstandalone grub-mount grub-probe grub-render-label grub-script-check
  grub-syslinux2cfg gstat gtf guest_node gunzip gzexe gzip halog haproxy hardlink hash_k12
  have_quorum haveged hb_delnode head heap-sort heartbeat help-cli help-pattrs help-pcompress
  help-pevent help-pfexec-base help-pfexec-linux help-ploc help-plookup help-pmdl help-pmix-info
  help-pmix-mca-base help-pmix-mca-var help-pmix-plog help-pmix-psensor-file
  help-pmix-psensor-heartbeat help-pmix-runtime help-pmix-server help-pmix-util help-pmixcc help-pps
  help-pquery help-prm help-ptl-base helpers hint_fns hll hnp_contact hostid hostname hostname1
  hostnamectl hoststat hpe_slingshot http-mon http_server httppower hwclock hwloc-annotate
  hwloc-bind hwloc-calc hwloc-compress-dir hwloc-diff hwloc-distrib hwloc-dump-hwdata
  hwloc-gather-cpuid hwloc-gather-topology hwloc-info hwloc-ls hwloc-patch hwloc-ps
  hwloc_base_maffinity hwloc_base_util hwloc_topo_whole hydra_nameserver hydra_persist
  hydra_pmi_proxy i386 iasl ib_atomic_bw ib_atomic_lat ib_device ib_iface ib_log ib_md ib_mlx5
  ib_mlx5_dv ib_mlx5_log ib_mlx5dv_md ib_mthca ib_read_bw ib_read_lat ib_send_bw ib_send_lat
  ib_verbs ib_write_bw ib_write_lat ibaddr ibcacheedit ibccconfig ibccquery ibfindnodesusing ibhosts
  ibidsverify iblinkinfo ibnetdiscover ibnodes ibping ibportstate ibqueryerrors ibroute ibrouters
  ibstat ibstatus ibswitches ibsysstat ibtracert icacls icinfo iconv iconvconfig id_rsa iecset
  iexplore if_inet6 iface-bridge iface-macvlan iface-vlan ifconfig ifupdown imported-cluster-list
  in_effect in_use info_job info_lics init-d-script init-functions initrd-cleanup initrd-parse-etc
  initrd-switch-root initrd-udevadm-cleanup-db innochecksum insmod install instance_attributes
  invoke-rc io-error io_hdr iof_base_output iof_base_select iof_base_setup iof_hnp iof_hnp_read
  iof_hnp_receive iof_hnp_send iof_orted iof_orted_read iof_orted_receive iof_tool iof_tool_receive
  ionice iostat ip6tables-apply ip6tables-legacy ip6tables-legacy-restore ip6tables-legacy-save
  ip6tables-nft ip6tables-nft-restore ip6tables-nft-save ip6tables-restore-translate
  ip6tables-translate ip_local_port_range ip_tag ipcmk ipconfig ipcrm ipcs ipmaddr ipmi-chassis
  ipmi-chassis-config ipmi-config ipmi-console ipmi-dcmi ipmi-fru ipmi-locate ipmi-oem
  ipmi-pef-config ipmi-pet ipmi-ping ipmi-power ipmi-raw ipmi-sel ipmi-sensors ipmi-sensors-config
  ipmiconsole ipmievd ipmimonitoring ipmiping ipmipower ipmitool iptables-apply iptables-legacy
  iptables-legacy-restore iptables-legacy-save iptables-nft iptables-nft-restore iptables-nft-save
  iptables-restore-translate iptables-translate iptables-xml iptunnel iread_all irqbalance
  irqbalance-ui is_node_resp isc-dhcp-server iscsi-iname iscsi_discovery iscsiadm iscsid iscsistart
  iso8601 isosize item-1 itox iwpmd iwrite_all job_container job_container_cncu job_container_none
  job_container_plugin job_container_state job_container_tmpfs job_factor job_functions job_id
  job_info job_mgr job_offset job_options job_report_functions job_reports job_resources
  job_scheduler job_state job_step_info job_submit job_submit_all_partitions job_submit_cray_aries
  job_submit_defaults job_submit_logging job_submit_lua job_submit_partition job_submit_pbs
  job_submit_require_timelimit job_submit_throttle job_test jobacct_gather jobacct_gather_cgroup
  jobacct_gather_linux jobacct_gather_none jobcomp_filetxt jobcomp_lua jobcomp_mysql jobcomp_none
  jobcomp_script jobs-users-accts join journalctl keepalived kernel-install kexec kexec-load
  key_hagroup kill kill_tree kmod kmod-static-nodes knl_cray knl_generic known_hosts
  known_hosts_change last last_config_lite last_run last_tres lastb lastlog launch_slurm launcher
  ldattach ldconfig ldd lexgrog lib_wrapper libmca_common_monitoring libmca_common_ofi
  libmca_common_ompio libmca_common_sm libmca_common_ucx libmca_common_verbs libmpi_cxx libmpi_java
  libmpi_mpifh libmpi_mpifh-gfortran libmpi_usempi_ignore_tkr libmpi_usempi_ignore_tkr-gfortran
  libmpi_usempif08 libmpi_usempif08-gfortran libompi_dbg_msgq libopen-pal libopen-rte libpe_status
  libslurm_pmi libucs_signal libuct_cma libuct_ib libuct_rdmacm link linux32 linux64 lldpcli lldpctl
  lldpd lmod lmtp lnstat load_policy loaded_cluster_plugins local local_cpulist local_cpus locale
  locale1 localectl localedef locking_type lodctr log_mtts_per_seg log_num_mtt log_patterns loggen
  login login1 loginctl logname logout-all logrotate loop_device_mapping losetup lpksetup
  lrm_resource lrm_resources lrm_rsc_op lrmd_alert lrmd_rsc lsattr lsblk lscpu lsipc lslocks
  lslogins lsmem lsmod lsns lsof lspci lstopo lstopo-no-graphics lsusb lvchange lvconvert lvcreate
  lvdisplay lvextend lvm lvm-clvm lvm-drbd lvm-plain lvm-tag lvm2-lvmpolld lvm2-monitor lvmconfig
  lvmdiskscan lvmdump lvmpolld lvmsadc lvmsar lvreduce lvremove lvrename lvresize lvs lvscan
  lxd-info machine-info mailq mailstats makemap malloc_hook man man-db man-recode manage_services
  manconv mandb manpath mariadb-install-db mariadb-upgrade mariadbd mask_cpu master master_status
  max_alloc max_backlog max_mnt_namespaces max_pid_namespaces max_psn max_reg
  mca-btl-openib-device-params mca-params mca_allocator_basic mca_allocator_bucket mca_atomic_basic
  mca_atomic_ucx mca_base_component_repository mca_bml_r2 mca_btl_ofi mca_btl_openib mca_btl_self
  mca_btl_sm mca_btl_tcp mca_btl_vader mca_coll_adapt mca_coll_basic mca_coll_han mca_coll_inter
  mca_coll_libnbc mca_coll_monitoring mca_coll_self mca_coll_sm mca_coll_sync mca_coll_tuned
  mca_compress_bzip mca_compress_gzip mca_crs_none mca_errmgr_default_app mca_errmgr_default_hnp
  mca_errmgr_default_orted mca_errmgr_default_tool mca_ess_env mca_ess_hnp mca_ess_pmi
  mca_ess_singleton mca_ess_slurm mca_ess_tool mca_fbtl_posix mca_fcoll_dynamic
  mca_fcoll_dynamic_gen2 mca_fcoll_individual mca_fcoll_two_phase mca_fcoll_vulcan mca_filem_raw
  mca_fs_ufs mca_grpcomm_direct mca_io_ompio mca_io_romio321 mca_iof_hnp mca_iof_orted mca_iof_tool
  mca_memheap_buddy mca_memheap_ptmalloc mca_mpool_hugepage mca_mtl_ofi mca_mtl_psm mca_mtl_psm2
  mca_odls_default mca_odls_pspawn mca_oob_tcp mca_op_avx mca_osc_monitoring mca_osc_pt2pt
  mca_osc_rdma mca_osc_sm mca_osc_ucx mca_patcher_overwrite mca_plm_isolated mca_plm_rsh
  mca_plm_slurm mca_pmix_ext3x mca_pmix_flux mca_pmix_isolated mca_pml_cm mca_pml_monitoring
  mca_pml_ob1 mca_pml_ucx mca_pstat_linux mca_ras_gridengine mca_ras_simulator mca_ras_slurm
  mca_rcache_grdma mca_reachable_netlink mca_reachable_weighted mca_regx_fwd mca_regx_naive
  mca_regx_reverse mca_rmaps_mindist mca_rmaps_ppr mca_rmaps_rank_file mca_rmaps_resilient
  mca_rmaps_round_robin mca_rmaps_seq mca_rml_oob mca_routed_binomial mca_routed_direct
  mca_routed_radix mca_rtc_hwloc mca_schizo_flux mca_schizo_jsm mca_schizo_ompi mca_schizo_orte
  mca_schizo_slurm mca_scoll_basic mca_scoll_mpi mca_sharedfp_individual mca_sharedfp_lockedfile
  mca_sharedfp_sm mca_shmem_mmap mca_shmem_posix mca_shmem_sysv mca_spml_ucx mca_sshmem_mmap
  mca_sshmem_sysv mca_sshmem_ucx mca_state_app mca_state_hnp mca_state_novm mca_state_orted
  mca_state_tool mca_topo_basic mca_topo_treematch mca_vprotocol_pessimist mcookie mcs mcs_account
  mcs_group mcs_none mcs_user md5sum mdadm mdadm-grow-continue mdadm-last-resort mdadm-shutdown
  mdadm-waitidle mdcheck_continue mdcheck_start mdmon mdmonitor mdmonitor-oneshot memcached-test
  memheap_base_alloc memheap_base_mkey memheap_base_register memheap_base_select memheap_base_static
  memheap_buddy memheap_ptmalloc memory_peers memory_per_cpu memory_per_node memtype_cache
  merge-shapes mesg meta-disk meta_attributes mig-minors mii-tool minio-server mkdir mke2fs mkfifo
  mkfs mklost+found mknod mkroot mksubvolume mkswap mktemp ml_cmd mlx4_core mm_ep mm_iface mm_md
  mm_posix mm_sysv mmcli mod_status modemmanager modemmanager1 modinfo modprobe modulecmd modules
  modules-load mofcomp monmaptool mono more mount mountpoint mountstats mpathpersist mpi-io
  mpi_cray_shasta mpi_none mpi_pmi2 mpi_pmix mpi_pmix_v4 mpichversion mpijavac mpio_err mpio_file
  mpiu_external32 mpiu_greq mpivars mpool_set mpstat mshta msidb msiexec msinfo32 mtl_ofi
  mtl_ofi_component mtl_ofi_endpoint mtl_psm mtl_psm2 multi_prog multicast_querier multicast_router
  multicast_snooping multipath multipath-tools multipath-tools-boot multipathc multipathd munge
  munged mungekey my_openmpi_components my_pmix_components mysql-common mysql-proxy mysql_common
  mysql_install_db mysql_jobcomp_process mysql_upgrade mysqld mysqld_safe nagios-nrpe-server namei
  nameif needs-restarting net net-snmp-create-v3-user netsh netstat network network-interfaces
  network1 networkctl networkmanager networkmanager-dispatcher networkmanager-wait-online
  neuron_device newaliases newgrp newusers nfnl_osf nfs-blkmap nfs-common nfs-idmapd
  nfs-kernel-server nfs-mountd nfs-server nfs-utils nfsconf nfsdcld nfsdclddb nfsdclnts nfsdcltrack
  nfsidmap nfsiostat nfsrahead nfsserver-lvm-drbd nfsserver-redhat nfsstat ngen nic_tag nice
  nm-online nm-priv-helper nm_dispatcher nm_priv_helper nmblookup nmcli nmtui nmtui-connect
  nmtui-edit nmtui-hostname no-warning no_such node-attrs-2 node-history-2 node_communication
  node_communication_format node_communicator node_conf node_data node_features
  node_features_helpers node_features_knl_cray node_features_knl_generic node_id node_info node_mgr
  node_scheduler node_state nodeattr nodes-1 nodes-2 nodes-3 nodeset nohup nologin nonstop_state
  not-zip-safe notepad notify notify-emergency-reboot notify-emergency-shutdown notify-io-error
  notify-out-of-sync notify-pri-lost notify-pri-lost-after-sb notify-pri-on-incon-degr
  notify-quorum-lost notify-split-brain nproc nqmgr nrpe nscd nsenter nslcd nstat ntoskrnl
  ntp-systemd-wrapper ntpd ntpkeygen ntpleapfetch ntpmon ntpq ntpsec ntpsec-rotate-stats
  ntpsec-systemd-netif ntpsec-wait ntptime ntptrace ntpwait num_mtt numa_node numad numfmt nv_mem
  nvidia-cap nvidia-caps nvidia-caps-imex-channels nvidia_imex nvme nvmefc-boot-connections
  nvmet-namespace nvmet-port nvmet-subsystem nvmf-autoconnect nvmf-connect nvpair_multi nvset-1
  nvset-2 nvset-3 o2cb o2cb_ctl o2cluster o2hbmonitor o2image o2info obj_ref object-type ocamldeps
  ocf-1 ocf-binaries ocf-directories ocf-distro ocf-rarun ocf-returncodes ocf-shellfuncs ocf-tester
  ocf_server_start_time ocf_transform ocfs2 ocfs2_controld ocfs2_hb_ctl ocft ocft-iscsi oci-job
  odls_base_default_fns odls_base_frame odls_default_module odls_pspawn oleview ompi-clean
  ompi-server ompi_info ompi_monitoring_prof ompi_mpi_finalize ompi_mpi_init ompi_spc omshell
  onesided_aggregation oob_base_stubs oob_tcp oob_tcp_common oob_tcp_component oob_tcp_connection
  oob_tcp_listener oob_tcp_sendrecv oom_adj oom_score_adj op_defaults opal_info_support opal_init
  opal_progress_threads opal_wrapper opalc++ opalcc open-iscsi open_mpi open_mpi_shmem_mmap
  openapi_dbv0_0_36 openapi_dbv0_0_37 openapi_dbv0_0_38 openapi_v0_0_36 openapi_v0_0_37
  openapi_v0_0_38 openmpi-4 openmpi-default-hostfile openmpi-mca-params openmpi-mca-params-override
  openmpi-totalview opensm openstack-cinder-volume openstack-common openstack-floating-ip
  openstack-info openstack-virtual-ip options-1 options-3 oqmgr ora-common orte-clean orte-info
  orte-server orte_data_server orte_dt_copy_fns orte_dt_packing_fns orte_dt_print_fns
  orte_dt_unpacking_fns orte_globals orte_init orte_wait ortecc orted orted_comm orted_main orterun
  os-release osc_pt2pt_component osc_rdma osc_rdma_component osc_sm osc_ucx_active_target
  osc_ucx_comm osc_ucx_component osc_ucx_passive_target osdmaptool oshc++ oshcc oshcxx oshfort
  oshmem_info oshmem_shmem_init oshrun osmtest other_select outdate-peer over_time_limit
  ovirt-engine ovrouter ownership p11_child p2p_aggregation pacemaker pacemaker-1 pacemaker-2
  pacemaker-3 pacemaker-attrd pacemaker-based pacemaker-controld pacemaker-execd pacemaker-fenced
  pacemaker-includes pacemaker-next pacemaker-remoted pacemaker-result pacemaker-schedulerd
  pacemaker-schemas pacemaker_node_status pacemaker_remoted pacemakerd pacemakerd-2
  pacemakerd-health-2 packagekit packagekit-direct packagekit-offline-update packagekitd parkill
  parse_args parse_config parsed_to_cib part-specific part_data part_state partition-name
  partition_info partition_memory_per_cpu partition_memory_per_node partition_mgr partition_prio
  partx passwd paste pathchk pcmk-init pcs pcs-0 pcs_bundled pcs_internal pcs_pycurl pcs_transform
  pcsd pcsd-cli pcsd-cli-main pcsd-ruby pcsd_action_command pcsd_exchange_format pcsd_file
  pcsd_remove_file pdbtool pdcp pdsh pef-config per_node perfquery permissions_save persist-tool
  pfexec_base_default_fns pfexec_base_frame pgpu_base_fns pgrep physical-device pickup pidstat
  pidwait ping ping_nodes pinky pipe pivot_root pk-debconf-helper pk-offline-update pkaction pkcheck
  pkgconfigdeps pkill pkttyagent plane_size planned_down platform-python pldd plipconfig
  plm_base_frame plm_base_jobid plm_base_launch_support plm_base_orted_cmds plm_base_receive
  plm_isolated plm_rsh_component plm_rsh_module plm_slurm_module plmpower plog_stdfd
  plugins-metadata plugplay pm_counters pmap pmdl_ompi pmdl_oshmem pmi_server pmix-4 pmix-mca-params
  pmix-mca-params-override pmix-valgrind pmix_attributes pmix_base_fns pmix_base_hash pmix_client
  pmix_client_connect pmix_client_fabric pmix_client_fence pmix_client_get pmix_client_group
  pmix_client_pub pmix_client_spawn pmix_client_topology pmix_control pmix_data
  pmix_event_notification pmix_event_registration pmix_flux pmix_hash pmix_hwloc pmix_init pmix_iof
  pmix_isolated pmix_log pmix_mca_base_component_repository pmix_mca_base_components_open
  pmix_mca_pcompress_zlib pmix_mca_prm_default pmix_mca_prm_slurm pmix_name_fns pmix_object
  pmix_progress_threads pmix_query pmix_security pmix_server pmix_server_dyn pmix_server_fence
  pmix_server_gen pmix_server_ops pmix_server_pub pmix_server_register_fns pmix_show_help pmix_tool
  pmix_tool_ops pmix_v2 pmix_v3 pmix_v4 pmix_v5 pmix_v6 pmixcc-wrapper-data pmixp_agent pmixp_client
  pmixp_client_v2 pmixp_coll pmixp_coll_ring pmixp_coll_tree pmixp_conn pmixp_dconn pmixp_dconn_tcp
  pmixp_info pmixp_io pmixp_nspaces pmixp_server pmixp_state pmixp_utils pml_base_select pml_ob1
  pml_ob1_recvreq pml_ob1_sendreq pml_ucx pml_ucx_datatype pnet_base_fns pnet_opa podman_drop_in
  policykit1 polkit polkit-agent-helper-1 port-mapping port_mgr portmap post-install post-run
  post32_mtype post64_mtype postalias postcat postconf postdrop postfix postfix-add-filter
  postfix-add-policy postfix-collate postfix-resolvconf postfix-script postfix-tls-script
  postfix-wrapper postkick postlock postlog postlogd postmap postmulti postmulti-script postqueue
  postscreen postsuper posttls-finger pound_production power-off power-on power1_average
  power_common power_cray_aries power_none power_save powerman powermand powershell praliases
  pre_condition_transports preempt_none preempt_partition_prio preempt_qos preg_base_stubs
  preg_native prep_script presentationfontcache print_os printable_tree printenv printf
  priority_basic priority_last_decay_ran priority_multifactor priority_threshold prlimit
  problem_functions proc_req process-tree process_arrays procps proctrack_cgroup proctrack_linuxproc
  proctrack_pgid profile profile2mat progman project-id prompt proto_am proto_common proto_debug
  proto_init proto_multi proto_reconfig proto_rndv proto_select proto_single proxymap psec_native
  psensor_file psensor_heartbeat pseudo_event psquash_flex128 psquash_native
  ptl_base_connection_hdlr ptl_base_fns ptl_base_listener ptl_base_sendrecv ptl_client ptr_array
  ptr_map ptrace_scope ptx public_addresses pure-config pure-ftpd purgestat put_file put_offload
  pvchange pvck pvcreate pvdisplay pvm-instances pvmove pvremove pvresize pvs pvscan pwck pwconv pwd
  pwdx pwsh pwunconv qacct qalter qconf qdel qdevice_client qdevice_client_disable
  qdevice_client_enable qdevice_client_start qdevice_client_stop qdevice_net
  qdevice_net_client_destroy qdevice_net_client_import_certificate qdevice_net_get_ca_certificate
  qdevice_net_sign_node_certificate qhold qhost qlogin qmake_sge qmgr qmod qmqp-sink qmqp-source
  qmqpd qnetd-cacert qos_functions qos_usage qping qquota qrdel qresub qrls qrsh qrstat qrsub qsched
  qselect qsh qshape qstat qstatus qsub qtcsh quotaon ra-api-1 ra_trace rabbitmq-cluster
  rabbitmq-server rabbitmq-server-ha raid-lvm rank_file rarp ras-mc-ctl ras_base_allocate
  ras_base_node ras_gridengine_module ras_sim_module ras_slurm_module rasdaemon
  raw_ethernet_burst_lat raw_ethernet_bw raw_ethernet_fs_rate raw_ethernet_lat raw_file rbash
  rc-local rc_ep rc_iface rc_mlx5 rc_mlx5_common rc_mlx5_devx rc_mlx5_ep rc_mlx5_iface rc_verbs_ep
  rc_verbs_iface rc_verbs_impl rcache_vfs rcs rdma rdma-load-modules rdma-ndd rdma_ucm read_all
  read_allb read_config read_oci_conf read_ordb read_sh readlink readprofile realpath
  recovery-chooser-trigger redhat-release redis-check-dump redis-cli redis-server reg reg_mem_types
  regasm regedit regini register_datarep regsvcs regsvr32 regx_base_default_fns reload_corosync_conf
  remember-cluster remote_node remove_file remove_nodes_from_cib remove_stonith_watchdog_timeout
  remunge report_processor reproducible-path requested_frequency require_timelimit rescue
  reservation_functions resize2fs resizepart resolvconf resolve1 resolvectl resolveip resource-agent
  resource-agent-action resource-agents resource-agents-deps resource-string resource_agent
  resource_functions resource_ref resource_set resource_stonith_common resources-1 resources-2
  resources-3 rest_auth rest_auth_jwt rest_auth_local restorecon restorecon_xattr resv_reports
  resv_state rev rgrep rhcs_fence rhel7-auto1 rkey_ptr rma_basic rma_send rma_sw rmail
  rmaps_base_assign_locations rmaps_base_binding rmaps_base_map_job rmaps_base_print_fns
  rmaps_base_ranking rmaps_base_support_fns rmaps_mindist_module rmaps_ppr rmaps_rank_file
  rmaps_resilient rmaps_rr rmaps_rr_assign rmaps_rr_mappers rmaps_seq rmcp-ping rmcpping rmdir
  rmem_max rml_base_contact rml_base_frame rml_base_msg_handlers rml_base_stubs rml_oob_send rmmod
  rmt-tar rndv_am rndv_get rndv_mtype rndv_ppln rndv_put rndv_rkey_ptr rndv_rtr robocopy romio-hints
  rotate-stats round_count round_robin route route_default route_topology routed_base_fns
  routed_direct routed_radix routel rpc-gssd rpc-statd rpc-statd-notify rpc-svcgssd rpc_mgr
  rpc_pipefs rpc_queue rpcbind rpcctl rpcd_classic rpcd_epmapper rpcd_fsrvp rpcd_lsad rpcd_mdssvc
  rpcd_spoolss rpcd_winreg rpcdebug rpcinfo rpcss rpdcp rpm rpm2cpio rpm_macros_provides rpmbuild
  rpmdb rpmgraph rpmkeys rpmlua rpmquery rpmsign rpmspec rpmverify rrsync rsc_defaults rsc_location
  rsc_op rsc_order rsc_ticket rsync rsync-ssl rsyslog rsyslogd rtacct rtc_base_stubs rtc_hwloc
  rtcwake rte_orte_module rtmon rtstat ruby_pcsd rule-2 rule-3 run_command run_dir_in_out run_pcs
  run_perftest_loopback run_perftest_multi_devices run_seconds runaway_job_functions runcon rundll32
  runuser rx_bytes rx_packets s10selinux-del-fcontext s10selinux-label-brick s13create-subdir-mounts
  s28quota-enable-root-xattr-heal s29ctdb-teardown s29ctdbsetup s30samba-set s30samba-start
  s30samba-stop s31ganesha-start s32gluster_enable_shared_storage s56glusterd-geo-rep-create-post
  sacct sacctmgr sadf salloc samba samba-dcerpcd samba-regedit samba-tool samba_kcc sap-as sap-ci
  sap-db sap-simple-stack sap-simple-stack-plus sapdb sapdb-nosha saquery sattach sbatch sbcast sbd
  sbd-device sbd_delay_start sbd_disable sbd_enable sbd_remote scache scaling_available_frequencies
  scaling_available_governors scaling_governor scancel sched_backfill sched_builtin sched_plugin
  schizo_ompi schtasks scoll_base_available scoll_base_select scoll_basic_alltoall
  scoll_basic_barrier scoll_basic_broadcast scoll_basic_collect scoll_basic_reduce scoll_mpi_module
  scoll_mpi_ops scontrol scopy_ep scp script scsi-unfence-node scsi-unfence-node-mpath scsi_reserve
  sdbinst sdiag search-name secedit secon secure-ext seeded select_cons_res select_cons_tres
  select_cray_aries select_linear select_type selinux selinux-autorelabel
  selinux-autorelabel-generator selinux-autorelabel-mark semodule send-known-hosts
  send-known-hosts-to-node send_arp send_ua sendmail seq serial-getty serializer_json
  serializer_url_encoded serializer_yaml service_account servicemodelreg services services_dto sesh
  session-agent session_dir sessionagent sestatus set_atom set_certs set_corosync_conf set_power_cap
  set_rabbitmq_policy set_sbd_config set_stonith_watchdog_timeout_to_zero set_sync_options setarch
  setcifsacl setfiles setpci setpriv setsebool setsid setterm settings settings-format setx
  sfex_daemon sfex_init sfex_stat sftp sg_persist sg_turs sge_coshepherd sge_execd sge_qmaster
  sge_shadowd sge_shepherd sh_to_modulefile sha1sum sha224sum sha256sum sha384sum sha512sum
  shadowconfig shared_main shellfuncs shfp_fname shmem_lock shmemc++ shmemcc shmemcxx shmemfort
  shmemrun show_help showmount showq shred shuf shutdown sinatra_common sinatra_remote sinatra_ui
  sinfo site_factor site_factor_none skill slabtop slattach sleep slogin slurm-llnl slurm-wlm
  slurm_accounting_storage slurm_acct_gather slurm_acct_gather_energy slurm_acct_gather_filesystem
  slurm_acct_gather_interconnect slurm_acct_gather_profile slurm_auth slurm_cred slurm_ext_sensors
  slurm_jobacct slurm_jobacct_gather slurm_jobcomp slurm_mcs slurm_mpi slurm_opt slurm_persist_conn
  slurm_priority slurm_protocol_api slurm_protocol_defs slurm_protocol_socket slurm_resolv
  slurm_route slurm_script slurm_step_layout slurm_topology slurmctld slurmctld-wlm
  slurmctld_nonstop slurmctld_plugstack slurmd slurmd-wlm slurmdb_defs slurmdbd slurmdbd_agent
  slurmdbd_pack slurmrestd slurmscriptd_protocol_pack slurmstepd-wlm slurmstepd_job sm-notify sm_ep
  sm_iface smaps_rollup smartctl smartd smartd_warning smartmontools smb-share smb2-quota smbinfo
  smbpasswd sminfo smpdump smpquery smrsh smtp smtp-sink smtp-source smtpd snap snapc_base_fns
  snapctl snapd snapper snapper-boot snapper-cleanup snapper-timeline snapperd
  snapshot-resync-target-lvm snice snmp_agent snmpd sort sos sos-collector sosreport spank_pbs spawn
  speaker-test spider spidercachesupport split spml_base_select spml_ucx spml_ucx_component spoolsv
  sprio squeue sreport srun srun_comm srun_job ssh ssh-add ssh-agent ssh-argv0 ssh-copy-id
  ssh-keygen ssh-keyscan sshare sshd sshmem_ucx_module sss_signal sss_ssh_authorizedkeys
  sss_ssh_knownhostsproxy sssd sssd-autofs sssd-nss sssd-pam sssd-pam-priv sssd-ssh sssd-sudo
  sssd_autofs sssd_be sssd_check_socket_activated_responders sssd_nss sssd_pam sssd_ssh sssd_sudo
  sstat sstore_base_fns st-reply st_device_id st_history stage-in start start-statd
  start-stop-daemon start_apache2 startup-checks startup_err startup_log stat state_app
  state_base_fns state_control state_hnp state_novm state_orted state_save state_tool static-routes
  status-1 status-2 stdbuf stderr_expanded stdin_expanded stdout_expanded step_ctx step_io
  step_launch step_mgr step_terminate_monitor stepd_api stonith_admin stonith_admin-1
  stonith_admin-2 stonith_admin-fence-peer stonith_agent storage-mapping storage-mon storage_mon
  str_tools stream_recv stream_send strided_alloc strigger string_buffer string_set stty
  subprocess-output-2 subst sudo sudo_logsrvd sudo_sendlog sudoedit sudoreplay sulogin sum svchost
  swaplabel swapoff swapon switch_cray_aries switch_none switch_root sync sync_cores sysctl syslog
  syslog-ng syslog-ng-ctl syslog-ng-debun syslog-ng-ext sysrq-trigger sysstat sysstat-collect
  sysstat-summary system system-environment-generators system-generators system-preset
  system-release system-shutdown system-sleep system-update-cleanup system_hints system_id
  system_id_source systemctl systemd systemd-ac-power systemd-analyze systemd-ask-password
  systemd-ask-password-console systemd-ask-password-wall systemd-backlight systemd-binfmt
  systemd-boot-check-no-failures systemd-cat systemd-cgls systemd-cgroups-agent systemd-cgtop
  systemd-creds systemd-cryptenroll systemd-cryptsetup systemd-delta systemd-detect-virt
  systemd-escape systemd-exit systemd-firstboot systemd-fsck systemd-fsck-root systemd-fsckd
  systemd-growfs systemd-halt systemd-hibernate systemd-hibernate-resume systemd-hostnamed
  systemd-hwdb systemd-hybrid-sleep systemd-id128 systemd-inhibit systemd-initctl
  systemd-integritysetup systemd-journal-flush systemd-journald systemd-journald-audit
  systemd-journald-dev-log systemd-journald-varlink systemd-kexec systemd-localed systemd-logind
  systemd-machine-id-commit systemd-machine-id-setup systemd-makefs systemd-measure
  systemd-modules-load systemd-mount systemd-network-generator systemd-networkd
  systemd-networkd-wait-online systemd-notify systemd-path systemd-pcrphase systemd-pcrphase-initrd
  systemd-pcrphase-sysinit systemd-poweroff systemd-pstore systemd-quotacheck systemd-random-seed
  systemd-reboot systemd-remount-fs systemd-repart systemd-reply-password systemd-resolved
  systemd-rfkill systemd-run systemd-shutdown systemd-sleep systemd-socket-activate
  systemd-socket-proxyd systemd-stdio-bridge systemd-sulogin-shell systemd-suspend
  systemd-suspend-then-hibernate systemd-sysctl systemd-sysext systemd-sysroot-fstab-check
  systemd-sysusers systemd-sysv-install systemd-time-wait-sync systemd-timedated systemd-timesyncd
  systemd-tmpfiles systemd-tmpfiles-clean systemd-tmpfiles-setup systemd-tmpfiles-setup-dev
  systemd-tty-ask-password-agent systemd-udev-settle systemd-udev-trigger systemd-udevd
  systemd-udevd-control systemd-udevd-kernel systemd-umount systemd-update-utmp
  systemd-update-utmp-runlevel systemd-user-runtime-dir systemd-user-sessions systemd-veritysetup
  systemd-volatile-root systemd-xdg-autostart-condition systemd1 systeminfo sysvinit_rhel tac
  tag_match tag_recv tag_rndv tag_send tags-1 tags-3 tail tapestat tar tarcat target-role
  task_affinity task_binding task_cgroup task_cray_aries task_id task_none task_plugin task_special
  task_state taskkill tasklist taskmgr taskset tcp_cm tcp_ep tcp_iface tcp_listener tcp_md tcp_net
  tcp_sockcm tcp_sockcm_ep tee termsv test testparm tftpd-hpa this-session ticket_state tickle_tcp
  time_end time_start timedate1 timedatectl timeout timer_wheel timesync1 tipc tload tlsmgr tlsproxy
  top top_level topology_3d_torus topology_hypercube topology_none topology_tree total_memory
  total_size touch tpgt_1 trace_ra track_script transient_attributes transparent_hugepage
  tres_function trigger_mgr trigger_state trivial-rewrite true truncate tsort tty tty10 tune2fs
  tuned tuned-adm tx_bytes tx_packets txn_functions tzselect ubuntu-core-launcher uclampset ucp_am
  ucp_context ucp_ep ucp_listener ucp_mm ucp_proxy_ep ucp_request ucp_rkey ucp_worker uct_cm
  uct_component uct_iface uct_iface_vfs uct_iov uct_md uct_md_vfs uct_mem uct_worker ud_def ud_ep
  ud_iface ud_inl ud_mlx5 ud_mlx5_common ud_verbs udev udev_path udevadm udisks2 udisks2-inhibit
  udisksctl udisksd ue_count ui_assist ui_cib ui_cibstatus ui_cluster ui_common ui_configure
  ui_context ui_corosync ui_history ui_instructions ui_maintenance ui_node ui_options ui_ra
  ui_resource ui_root ui_script ui_site ui_template ui_utils uid_map umount umountiscsi uname
  unattended-upgrade unattended-upgrades uncompress unexpand uninstaller uniq unit_prefix unlink
  unlodctr unmunge unshare unsnapshot-resync-target-lvm update-alternatives update-passwd
  update-patterndb update-pciids update-smart-drivedb update_job update_lmod_system_cache_files
  upgrade-1 upgrade-2 upower upowerd uptime url-encoded usb-devices usbhid-dump usbreset
  use-after-free use_lvmetad use_lvmlockd user user-environment-generators user-generators
  user-preset user-runtime-dir user_defaults user_functions user_report_functions user_reports
  useradd userdel usermod users users_association users_perms util-net utils utmpdump vader_segment
  valgrind-pcmk valid_node_id validate-with varnish_production vbc vbnc vdir vdo-vol vdpa
  vendor-completions vendor-url vendor_completions vendstat verify version-2 vfs_cb vfs_obj
  vgcfgbackup vgcfgrestore vgchange vgck vgconvert vgcreate vgdisplay vgexport vgextend vgimport
  vgimportclone vgmerge vgmknodes vgreduce vgremove vgrename vgs vgscan vgsplit view vigr vim-pcmk
  vipw virtual virtual-ip virtualenv visudo vmcore-dmesg vmstat vmware-vim-cmd vpcd vpddecode
  vprotocol_pessimist_eventlog waagent walinuxagent wall_clock watch watchdog wckey_functions
  wd_identify wd_keepalive wdctl wevtutil whatis where whereis who whoami wineboot winebrowser
  winecfg wineconsole winedbg winedevice winefile winemenubuilder winemine winemsibuilder winepath
  winevdm winhlp32 winmgmt winver wipefs wireup_cm wireup_ep wlm-client-auth wmic wmplayer wordpad
  wpa_action wpa_cli wpa_passphrase wpa_supplicant wpa_supplicant-nl80211 wpa_supplicant-wired
  wpa_supplicant1 wrapper write write_all write_allb write_labelled_message write_ord write_sh
  wscript wuauserv wusa x-script x11-common x11_forwarding x11_util x86_64 x86_64-linux-gnu xargs
  xcopy xfs_admin xfs_bmap xfs_copy xfs_db xfs_estimate xfs_freeze xfs_fsr xfs_growfs xfs_info
  xfs_io xfs_logprint xfs_mdrestore xfs_metadump xfs_mkfile xfs_ncheck xfs_quota xfs_repair xfs_rtcp
  xfs_scrub xfs_scrub_all xfs_spaceman xinetd xml_tools xorg xtables-legacy-multi xtables-monitor
  xtables-nft-multi yes ypbind z99-cloud-locale-test zabbix-agent zabbix-server zabbix_agentd
  zabbix_sender zabbix_server zcat zcmp zdiff zdump zegrep zfgrep zforce zgrep zic zip-directory
  zless zmore znew zone_sort_free_pages zramctl zsoelim zypp-refresh zypper zypper-log
