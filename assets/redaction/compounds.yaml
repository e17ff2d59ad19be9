# Written by scripts/gather-vocabulary.mjs. See docs/redaction.md.
pairs: >-
  absolutejump accentgrace alphaabsolute alphaalpha anchorflow answerchallenge answerfree armorearly
  arrowleft aspectpicture atomicbarrier atomicbridge atomicclock atomicdead atomiclong atomicopen
  atomicplane axisangle balancefair balancefirst balancefree balanceleft balloonfloor balloonhigh
  balloonlow bandquantum bandview bangbang bankfield barriersignal belleasy bellpitch bestrobust
  bestsecret bestshot bestway betabeta bigaperture bigclock bigdeal bigimpact bigmatrix bigold
  bigred bigsmall blankfield blankshadow blindfaith bluebold bluefield blueflame bluegreen bluelight
  bluemagenta bodyearly bodyfield bodystream boldred bookair borderbottom bottomcorner bottomdelta
  bottomleft bouncehigh brandmaster bridgeatomic bridgebridge bridgechain bridgeforward bridgemaster
  bridgeupper bridgewindow broadlight brokenatomic brokenbarrier brokennew brokennice brokenold
  brokenshadow brokentrust cablenest cablepulse cakeflow capsulelast carrierclock carrierlost
  carrierpoint cellfactory cellguide chainbridge chainbroken chainchain chainfuture chainnew
  chainrobust chainstream chainstrong chaintrust chainwalk chainzero challengeanswer challengefield
  chargeicon chartview circuitnew classicgame cleancloud cleandead cleanfirst cleanfront cleanjumbo
  cleanold cleanring cleansalt cleantree cleanwalk clearatomic cleardead clearfirst clearflood
  clearfree clearfuture clearhigh clearhuge clearlast clearlow clearmagnetic clearmaster clearold
  clearopen clearpoison clearshadow clearsignal cleartail clearzero clockdelta clockfree clockhigh
  clockjump clocklost clocklow clockopen clockpoint clockwatch cloudcloud cloudfinal cloudsigma
  coldfirst contourpoint coppercable coppergate countrycar couriernew cowfree curvepoint darkblue
  darkgreen darkmagenta darkred darksea dayfirst daylightdelta daysecond deadband deadfair deadgrave
  deadleaf deathrace deathsignal deepsky deltafactory deltaview deltaway depotearly dialstream
  dollarunder dooropen doubleatomic doublebank doublebig doublebounce doubleclock doublecontour
  doublecrawl doubledash doubledaylight doublefield doublefree doubleleft doublelittle doublelong
  doublering doubleshadow doubleupper doubleview doublewide dragonfly dualbank dualbridge dualnature
  dualsmall eagerfirst eagermiddle eagershort eagerzero easyway echoecho echotail edgeangle eightway
  elevatorfront eliteflash energycarrier energylast envoychain epicgear expressbridge expresssolid
  extremeclock faceangle factoryskeleton fairblue fairtree farplane fastarmor fastclock fastflash
  fastforward fastnew fastopen fastouter fastring fasttunnel fastzero fieldclear fieldcountry
  fielddouble fieldflat fieldfree fieldlast fieldlong fieldmarshal fieldnew fieldopen fieldring
  fieldshort fieldsuper fieldtiny fieldtree fifthfloor finalearly finalfree finaltop finaltwo
  finegrain firesynapse firewire firstchain firstchance firstclear firstday firstdelta firstdouble
  firstegg firsteight firstfield firstfire firstfour firstfree firstlast firstleaf firstmaster
  firstplain firstradio firstservant firstsound firststream firststrong firstthree firsttier
  firsttree firsttwo firstvector firstwatch firstzero flashbank flashblank flashclear flashmaster
  flashstill flatview flexpit flowbranch flowertunnel flowfield flowflow flowfree flowhop flowopen
  flowquantum flowtunnel flowunion flowwindow fluxclean fluxsmart forestgreen foresttrust forestview
  forwardlast forwardnew forwardring forwardsignal forwardwall fourday fourway freeballoon
  freebounce freebridge freechain freeclock freecow freedead freefair freefall freefast freefirst
  freeflow freeforward freefree freefrozen freefusion freehuge freeinner freelast freelate
  freelaunch freelucid freemagic freemaster freemirror freeold freeopen freepit freepretty freering
  freesignal freestream freetail freetop freetree freeupper freevector freewalk freshchain freshhuge
  frontdoor frontleft frontporch futurecloud gammacurve gammaramp gateclock gatefield gemfree
  gemopen gemplane gemprime gentlefair goodaperture goodidea graveaccent greenblue greenbold
  greenfield guardfield guardgap hardbounce hardnew hardold hardupper hardway hatatomic hatcloud
  hatheat hathorizon hatkeystone hatnova hatopen hatsatellite hatswift highatomic highbridge
  highedge highfly highopen highpoint highrisk highround highsignal highwater holebirth hopflow
  hopjumbo horizonsecret hotfirst hugeclear hugezero hybridbig hybridfield hybridsmall iceboost
  icebridge iceclean iceclear iceflash iceflex iceflow icefree iceopen innerfinal innersecond
  innerstream innerwalk ironwolf jumboring jumpforward kidfield kingfast kingtiger lastanchor
  lastanswer lastbalance lastchance lastclock lastday lastdelta lastfactory lastfield lastfirst
  lastfree lastgood lastleaf lastleap lastlong lastlow lastmaster lastold lastopen lastrelay
  lastround lastsecond laststream lastsuper lasttwo lastwatch lateearly latelong lateshort
  launchclear launchsecond launchsecret lazydog lazyfree lazyleaf leafclear leaffree leafleft
  leafmagic leafold leaftail leafwalk leapday leapmaster leapsecond leftangle leftarrow leftblank
  leftcorner leftdouble leftfield leftfloor leftfree leftfront leftlast leftleaf leftlow leftopen
  leftouter leftred leftsquare lefttriangle leftvector legendsilicon lifecurve lifeextreme lifeleft
  lifelinelost lifelong lifeshort liftgrace lightblue lightgreen lightlambda lightmagenta lightpen
  lightpulse lightred lightsand lightsea lightsky lightsteel littlefinger littlepoint lonezero
  longatomic longband longbody longbridge longdouble longfield longfirst longgrace longitudespring
  longleft longlife longlong longmiddle longnew longwave lostcarrier lostdead lostlast lostrace
  lostsouth lowdouble lowedge lowenergy lowfree lowhigh lowopen lowwater lowwindow magentabold
  magentared magicopen marshalsafe masterclock masterfirst masterflow masterforward mastermaster
  masteropen mastersecret masterstream masterupper matrixfree meshpoint middleeast middlefinger
  midnightblue mirrorbroken musicband musicwave narrowfour narrowtwo nebulacloud nestlast nestpulse
  newarena newbalance newbody newbolt newbrain newbridge newcarrier newchain newchallenge newcountry
  newdepot newdog newedge newenvoy newfast newfield newfirst newflash newflex newflow newfree
  newfront newfuture newgame newgate newgoal newheavy newhigh newicon newlast newlate newlazy
  newleaf newlong newmaster newmesh newmirror newnew newnice newold newplain newprime newradio
  newrelay newring newround newsafe newsecret newsentinel newshadow newshort newsignal newsound
  newstream newsuper newsynapse newtail newthin newtop newtrust newupper newview newwatch newway
  newwindow newworld northbridge northwest oceancloud oldanswer oldband oldbridge oldchain oldfirst
  oldfish oldleaf oldmaster oldnew oldnice oldold oldopen oldrelay oldring oldtail oldtop oldvector
  oldway oldworld openatomic opencircuit opendaylight openfast openfine openflex openflow openfree
  openlast openmaster opennebula opennew openold openrelay opensafe opensecond opensecret openshadow
  opensilicon openstream opentree opentunnel openwindow outersecond outerstream outlookexpress
  paperjam parkstrong peakpeak perfectflow perfecttree pictureaspect picturelong plainfield
  plainthin planeatomic planeplane pockethard pointdouble pointfirst pointfive pointfree pointnew
  pointpoint pointrocket poisonfree prettyblank prettyshort primecurve primefield primegem
  primeshort quickdial quickfair quickway quietopen quietstream rabbitmaster racefree radioclock
  redbold reddog redearly redfield redgreen redhat redleft redmagenta relayforward relaylate
  relaymaster relayopen ringbell ringcoal ringfinger ringforward ringfree ringleft ringopen ringsoft
  riserise roomroom rounddouble roundfloor royalblue safeatomic safeblue safeclock safefirst
  safefree safenice safeopen safepoint safeprime safetop safetree safeway saltmaster saltsalt
  sandwedge satellitetree seagreen secondchance seconddouble secondfield secondgrace secondplain
  secondtier shadowcurve shadowfield shadowfree shadowlast shadownew shadowplane shadowstream
  shadowwalk shadowzero shortchallenge shortcircuit shortday shortdelta shorticon shortlast
  shortleft shortlong shortradio shortsecret shortwave signalfair signalgood signalmaster
  signalstrength siliconblue siliconmountain siliconradio siliconwave skyblue slimopen slingshotfree
  slingshotopen slowlaunch slowring smallaperture smallbody smallcircle smalldouble smallmoney
  smallprime smallsquare smallstream smalltree smartcloud smartenergy softbank softbounce softnew
  softold softupper solidbrush solidfir solidgear solidsolid soundfield springgreen squareunion
  steelblue stillleft stilllost stillmaster stillopen strangeaspect strangequark streamfactory
  streamfinal streamflow streamfree streamlate streamnew streamopen streamring streamround
  streamwindow streamzero strengthsignal strongcurve strongleft supercow superfast supershort
  supertop supremetop tailsharp tailslow tailstream tailzero thirdfield thirdparty threeclock
  threefour threelow threeway tigerpoint tinystream topcorner topdelta topfront topguard topleft
  topsignal toptwo treeadvance treefirst treeforward treefour treefree treegang treelaunch treeleaf
  treeleft treeunder treeview treewalk trustanchor trustchain trustforest trustnew trustpremium
  trustsecret trustunion tunnelforward tunnelinner tunneltunnel twofield twoforward twoopen tworound
  twotail twothree twoway twozero ultracurve ultradual ultrafast underheavy underrare underrisk
  unionecho unionopen uniontwo upperleft upperwalk vectorclear vectordouble vectorfirst vectorfree
  vectorshallow viewbest viewbody viewdelta viewfactory viewfield viewleft viewsatellite viewsmart
  viewstream viewtree voiceview voidboost voltlow walkearly walkfirst walkhole walknew walkshadow
  walkslow walkstill walktree wallclock warpclock watchclear watchfree watchnew waytrust wheelleft
  wideday wideera wideview wildday wilddog windowfree windowleft windowopen windowtop windowtree
  windowwindow wirecable wireguard worldwide zerocow zerofirst zerofree zerogap zerohigh zeronew
  zeropitch zerotail zerotunnel zerovector zerowindow
numberedWords: >-
  abase abbreviation accept access accessible acquire action activate active adapter additional
  address addressing affiliation affinity after agent alias align all allocate allowed amount append
  aquamarine arc argon arm array assert atom atomic attribute audacious audio authenticate
  authentication auto azure backup band bank banner bar barrier base battery bearer before behavior
  beta big binary bind bisque bit bitmap bits blocks blue blush board boot bound bounds broadcast
  browser bucket buffer bug bus byte bytes cache call callback capabilities caps capsule caption
  cast catalog certificate change channel char characteristic characters chartreuse check checks
  checksum chiffon child chocolate choice class clause cleanup client clock clone close clump code
  coefficient collect collection color column combine combined command community compatibility
  complement complex component compute connect connection constraint constraints container
  containers contains contents context control controller converter cookie core countries create
  credential crypt custom cutoff cyan dab data database dead debug decimal decoder decrement default
  deflate delete derived descriptor destroy device die digital directory disabled disc discovery
  disk disks dispatch display distribution documentation domain done doodad double drab draft driver
  dummy dump duplicate duration either element elf empty encode encrypted end endpoint energy engine
  entries entry ephemeral equal err error event events example exception exchange exists expansion
  expects expire explicit exponent expression extend extended extension extents external extra
  factor fail family fast fault feature features fetch fib file filename files final finalize find
  finish firebrick first fixed flag flags float flock flow flush fop force form format forward found
  fraction fragment frame free frequency from full function gateway get git glib glob gnome
  goldenrod group grub handle handler happy has hash header heading hex hid high hint hive honeydew
  hour humidity hybrid identifier identifiers idle ignore image immediate implemented import
  increment index info information initialize input insert install installers instance integer
  intercept interface interval intrusion invert item items iterate jiffies join journal jump kernel
  keyboard keys khaki layer leaf lease length level lib limit linger listen lite literal load local
  locale location lock locked log login logon lookup loop machine macro mad magenta magic mailbox
  man manager map mapping maroon mask match matches member memory menu message messaging metadata
  method methods mini minus missing mod mode model modem module monitor mouse name names negative
  neigh net network neuron new nexus nob node nonce none note null off offset open operand ops opt
  option options orbit orchid order out output overlay pack packager packet pad padding parameter
  parse partial partition partitions pass password passwords paste path pattern payload pending pep
  perms phase phone pin pip pipe pivot plain playbook plus policy poll pool portable portals
  position pow precision preempt prefix preset primary prime print printer probe procedure
  procedures process profile profiles program properties property provider puff puppet purple push
  put quad query queue rack range rate raw ready reasons rebind rebuild receive reconstruct record
  reduce region register registered relation release remote remove rename renew rep replace request
  reserved reset resolve resolver resource resources response rest restore result resume retries
  return rev reverse role rotate round route rule run running samba sat scale scanner schema scheme
  scope screen seashell seat second secondary secret section secure security seed segment segments
  selected selector selectors send sentry separator sequence sequencer serial service session set
  setter shared shift shim signature sin single site size slave sleep slot snapshot soap sock socket
  socks sort source spa spar spare spec spread squash squid ssh stack stage start state static stats
  status stop strapping stream string stylus subclass subject subtract suffix sum summit super
  supplicant suspend swap sync system table tables tablet tag tail tally targeting task team temp
  template test text than there thistle thresh throttle thumb time timeout timer timestamp token
  tomato tomcat top track transact transport traverse trip truncate tunnel tuple turquoise type
  unaligned undo unity universal unlimited unlock unused update user users validate validation value
  values variable variant vars vector vendor version video view visitor void volume vortex wait
  watchdog wheat word work worker wow wrap write yum zero zeros zigzag zip zone
