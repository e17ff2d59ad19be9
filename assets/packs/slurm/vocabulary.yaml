# Written by scripts/gather-vocabulary.mjs. See docs/redaction.md.
version: 1
names: >-
  a2as a2o abcdefghjkmnpqrstvwxyz abdel abnz abor accountingstoreflags accruetime accruing acctg
  accting accts accuring acswap actxid addhost addhostfile addre addto adioi adirs adminlevel aehij
  aem afill afop afterany afterburstbuffer aftercorr afternotok afterok agids agnt ahi ahjlrsv aiot
  aldr allb allclusters allgather allgatherv allgathervv allocatge alloccpus allocnodes allocsid
  alloctres allreduce allsteps alltoall alltoalls alltoallv alltoallw allusers alpsc amca anded angh
  anl anlmap aperms apid apinfo apmap appctrl appdir appendc appendf appfile appldr appliciable
  appnd appnum apprank apptracker apptrkr apsn arbelem argcnt argum argvs arit arrayjobid
  arraytaskid arrfailed asrvrs assocation assoclist assoctable asum asynchrounous atfork attachs
  attompi auids authc authdir autosend avai availa aval avalable avecpu avecpufreq avediskread
  avediskwrite avepages averss avevmsize backfilled backfilling barrierout basefile batchflag
  batchhost bbf bblocks bbstat bcasting bckfl bcyclic bdrop beforeany beforenotok beforeok bfcyclic
  bfrop bfrops binded binmask biossettings bitfmt blockid blocklens blockwith bml boardspernode
  bompi breq brkpnt bruck bsend bsub btlptr btyp burstbuffer burstbufferstate bwcur bwmax bycore
  byhwthread byl bynuma byobj bysocket byuser calgo callbackq callerid calreqd canc capac capap
  capapacity capmc capuse cartcomm carto cartofile cback cbits cbk ccount ccyclic cdesc centaulsaur
  certgen cfcyclic cfhk charactization checkin checkpointable childid chkaffinity ckeys ckmethod
  ckptev ckptsig classpath cleanupdir clnup clonens clonensepilog clonensflags clonensscript
  closeall clusteracct clusterfeature cmpt cmpts cnct cnselect colaunch colnum colproc commnotintra
  commnull commom communicat compeleted complexd complexf compmpi configless conmgr connnect conompi
  conopt consec consumedenergy contactor contextid contribs coordinators corecnt coremap corespec
  corteled cospawn cperf cplx cpualloc cpucnt cpucount cpuefctv cpuload cpumodel cpuperproc cpuraw
  cpusload cpuspec cpuspertask cpusstate cput cputot craynetwork crcp crdebug credentional crep creq
  cronspec cswap ctxid curseq cvar cxil daemonlist daemonpipe dampeningfactor darray databse
  datacaddy datarep datarepextent datarepname datarepused datasieving datawarp dbconfig dbindex
  dbinx dbrec dbrt dbv dbver dcis dconn dcsrq deallocates debugflags defaultaccount defaultqos
  defaulttime defaultwckey delayboot delimeted denti derivedec desched destweights devdir devdist
  devshm diffable discnct disipv dispalloc displaceme displs dispmap dispmapdet disptopo
  distinguisher dladdr dlappend dmdx dmodex dmodx doexpand donotloop downfwd downnodes dpidfile dpnd
  dpproc drconvnotsupported ds12 ds21 dstor dstore dsum dtypenull dvmr dws dwstat eagerl eagers ecmd
  ecores ecqe efctv effectv efname egrs egrsnc ejobid ejobnotrun ejobnotrunrror ejobupdate elasped
  eligibletime elru emaddr emaxsparecount emfaddr emmsg empted emption emsub endcmd endpint endpoll
  endpts energycounted eno enodenocpu enodenotfail enodereplacefail enoerror enohost
  enoincreasetimelimit entitys envars epilogs eport ereplacelater ereplacepending erraticly errcodes
  errhandle errhandler errmgr errnompi errnostr errnumstr errorclass errorr errreg errtab esh eslurm
  esrvr esrvrprt estmp etimeoverlimit eupdnode evaffected evafter evappend evar evbefore evext
  evfirstcat evhdlr evlast evlastcat evname evnocache evnondef evnoterm evobject evone evprepend
  evproc evproxy evrange evread evsilentterm evterm evtext evtimeout evtstamp excusive execinfo
  existant expline exscan fabdev faccess failg fairshare fairsharedampeningfactor familyname fand
  fatbinaryloader fbox fbtl fcflags fchownath fcoll fcollect fcyclic fddir fdomain fdrop fedmgr fedr
  fedstate fencenb ffsn fhi fiid fika fileamodediff fileamodeone fileamoderead fileamodeseq
  fileappend fileless filem filemn filenamedir filenamelong filenoexist filenospace filequota
  filetxt fileview finalizeack finalizeresp finc finilize finline finwait firsthdr fixlen fjpv
  flagname flatlist flawarning fmon fmpi fmwr fnames fonly foopassword forkexec fouompi fpfx
  freqency fsdampeningfactor fsreq ftcoll ftgrp fullinit fullinitresp funloc fview fwds fxor
  gatherring gatherv gdbcommands gdr genunteline getaddrs getbyidx getio getjobattr getjobattrresp
  getmem getmykvsnameresp getnbfn getnodeattr getnodeattrresp getnodename getpidfile getreqh
  getresult gfortran globalid gmca goup govlist gpudirect gpumem gpuutil gpv grank graphcomm grdma
  greq grequest gresused gridengine grpcbfunc grpcomm grpconstruct grpdestruct grpids grpjobs
  grpjobsaccrue grpsubmitjobs grptres grptresmins grptresrunmins grpwall gstack gstore gsys gtstmp
  gway gxxx h5 hashtbls hbmcachepct hcon hdds headnode healthz helgrind helpformat helpreason
  helpstate het hetcomp hetjob hetjobid hetjobidset hetjoboffset hexmask hibit hierarical highlightd
  highm hindexed hionp hlnv hnere holdu hostlists hostlistsorted hostrange hostset hourminsec hs256
  hsearch hsn hvector hvstd hvy hwcoll hwlocaddr hwlocfile hwlocholek hwlocsh hwlocsize hwlocxml hwt
  hwthread hwthreads hwts hypercube iallgather iallgatherv iallreduce ialltoall ialltoallv
  ialltoallw ibarrier ibcast ibsend id2str idbuf idup iexscan ifexclude ifhn ifinclude ifinit
  iftupletoaddr igather igatherv iiljava ikrit impompi impoved incdir incdirs indef indegree indf
  indice indxargv ineighbor inexclude influxdb infokey infokeycount informaiton infosubscriber
  infoval inheirted initalized initiali initialzed inputing installdirs instread interation
  intercomm interlib interpretable interupompi inthe intptr intracomm intrcnt invalidompi
  ioagnomatch ioamodeseq iobadcount iobaddisp iobadfh iobadoffset iobadsize iobadwhence
  iodatarepnomem iodispifseq ioetype iof iofiletype iofreg iofstypeunsupported ioid ioneedrd
  ionegoffset iopreallocrdwr iopscur iopsmax iordonly iosequnsupported ioserver ioservers
  iosharedfailed iosharedunsupported iosplitcoll iosplitcollnone iowronly iowsrc iowswc ipreadv
  iprobe ipstr ipwritev irecv ireduce irsend isany iscan iscatter iscatterv isdefault isend isipv
  islocalhost islurm issend isum isvalue isworld iwriting javac jctrl jdirs jev jobacct jobacctinfo
  jobarray jobarrayid jobdat jobdir jobdw jobenv jobfam jobfamily jobgetidresp jobgid jobidraw
  jobids jobinfo jobscript jobsize jobslist jobstate jobstep jobsubmit jobtracker jobuid jobw jrec
  jsonrequest jsrun k12 keepaliveinterval keepaliveprobes keepalives keepalivetime keyhash keyvalp
  khiter khret knem knomial kns kval kvals kvs kvsfenceresp kvsgetresp kvsname kvsputresp la15 la5
  labelio lastcode lastschedeval lastusedcode launchid lclid lcpus ldmap ldmask ldouble ldrank
  levent lhwloc libcuda libdirs libevent libhttp liblua libmca libmpi libmunge libnbc libompi
  libompitrace libopen liboshmem libpmix libpsm librdkafka librocm libslurm libslurmfull libsrun
  libstate libucm libucp libucs libuct libze lics linearization linkall linuxproc lipari listjobs
  listpids liststeps livez ljava llblock lldr llhttp lllp lln llspawn lnch lncrnd lnis loadl
  loadscript localid localinfo localldr localnranks localposition localrankid lockedfile locktest
  locstr loctype logabproc logcomp logfmtstr loggable logproc lookupresult loookup lor lpmpi lpriv
  lprocs lptable lrank lsearch lsrc lsys ltcaddy ltopo lurm lvtop lx11 lx12 lxor machinefile
  maffinity makespace malformedport mapby mapcpu mapldom mapmem mapsinfo marray maskcpu maskldom
  maskmem matchq maxchildren maxcpuspernode maxdiskread maxdiskreadnode maxdiskreadtask maxdiskwrite
  maxdiskwritenode maxdiskwritetask maxelems maximimze maxjobs maxjobsaccrue maxloc maxmss maxnodes
  maxpagesnode maxpagestask maxprocs maxrestarts maxrssnode maxrsstask maxsubmitjobs
  maxtresminsperjob maxtresperjob maxtrespernode maxtresrunmins maxvmsize maxvmsizenode
  maxvmsizetask maxwalldurationperjob mbeat mblob mbrs mcslabel mcsplugin mcw mcx mdesc mdmap
  meamheap memcheck memchecker memeory memh memheap memor memorythere memove memprofile memtrack
  memunits menubar menuitem mergeerrout mesage metadat metadatafile metadatalinked metamethod
  midplane mincpu mincpunode mincpus mincputask minloc minmemory minnodes minpriothresh mintime
  mintmpdisk minumum minxfer mkdirpath mkeys mmdd mmddyy mmid modex modfl modifing modx momen
  mouseoff mouseover mpack mpic mpicc mpich mpicxx mpiexec mpiext mpif mpifh mpifort mpihandles
  mpijavac mpiprocs mpir mpirun mpirunpid mpit mpiu mpix mpmc mpmd mpool mpools mpriv mrecv mretries
  msj mtls mtmpj mtpj mtpn mtrm multifactor multithreading mungekey mwpj mycount myseq myserver
  mysqladmin mysrvr naccelerators namelookupresp namepublishresp nameserv nameunpublishresp napps
  navg nbc nbeats nboards nbx ncmds ncomm ncpulist ndci ndims ndosub ndstats ndup nenv netcred
  netpatterns netplane newindex newuser nextcid nfinity ngids nhosts nicaddr nidfile nidlistfile
  nidmap nidname ninit nlocalproc nmpi nnics nobj nobreak nocon noconvert noconxcpt nodeaddr nodeai
  nodeaiot nodearray nodecnt nodedata nodefile nodehash nodehost nodehostnamefile nodeless nodeline
  nodenotinjob noderesolve nodespec nohold nojobid nojobs nomial nomultithread noncharacter
  noncontig nondirect nondrained nonenvars nonhour nonoverlapping nonparsable nonpmi noover
  nooversubscribe nopack noprecede noput noroom noserver nostdin nosteps nostore nosucceed
  noteabproc notecomp noteproc notifyerror notme notsame notterm novm npernode nperproc npersocket
  nppcu nrank nready nrt nsdir nsinfo nspace ntask nthkey nthrds ntperboard ntpercore ntpernode
  ntpersocket nulmpi numcpu numcpus numdigits numofrecords numphys numtasks nverts nvlinks nvml nwqe
  o2a o3 ob1 objec objuse odls ofname oldmin oldpid oldptr ometrics ompihome ompio onde
  ondemandselect oneapi oneliner onesided op2str op32 op64 opalc opalcaddy opalcc opalincludedir
  opallibdir opcaddy openapi openfabric openfabrics openmetrics openmp openmpi operat operati
  opteration optz ordb oremote originraw orte ortecc orted orteds orterun orteserver osh oshc oshcc
  oshcxx oshfort oshmem oshrun osum outdegree overallocate overallocated overcommitted
  overcommitting overtimelimit packbuf packdouble packjob packjobid packjobidset packjoboffset
  packmem packstr paffinity pairsin paramaters parameteres parompi partitionline partitionname
  partitionning patchlist pathfile pattrs paysize pblob pcall pcidevid pckt pcollreq pcompress pcput
  pdat pdebug pdl pdlopen pdoi pdown pdsum pendingtime percentallowed permuation persistentdw
  persocket pessimsit pfexec pgpu pgrpmems pgrpnum phsize physcnt pib pidformat pinstalldirs piofs
  pkgincludedir pkglibdir pkgrank planesize plnd plnddown ploc plookup plugintype plugrack plugstack
  pmdl pmems pmijobid pmirank pmiverbose pmixcc pmixd pmixp pntrs poinnodb pollctl pollpri popcountl
  postfini powercapture powring ppln ppn pprset ppval pquery prabiver precmpi precompilation
  preconnect preconnected precs preemptable preemptee preemptmode preempttime preg preloadbin
  preloadfiles prepilog prepnd prepost preput preputcount prequest prettyprint prevh
  priorityjobfactor prioritylong prioritytier privatedata procdatas proct proctable proctrack
  profiledir prologs prte psensor psetnum psets pshmem pshmemx pspawn psquash pstat pstrg psum ptail
  ptmalloc publishresult pubsub pulldown puth putnodeattr putnodeattrresp putresult pvar pvfs pvmem
  pvn pvnimg qel qend qhdr qlst qoslevel qosname qosraw qosreq qoss qpnum qrsh qrsv qrtuv qst qstart
  qualifers quals querylist quv rabenseifner rankby rankfile rankid ranompi rcqp rcsrq rdamcm rdesc
  rdmacm rdmaoe rdmav rdunlock rdzv readerr readin readyz reasonlist rebootless recal recieved
  reclengths recvcount recvreq recvtag recvtype refcounts regattr regattrs regevents regexc regio
  regx reinc remunge reoccurrings reocurrings repbind reproducability repuri reqcpufreqgov
  reqcpufreqmax reqcpufreqmin reqeusted reqhdr reqjson reqmem reqnodes reqswitch reqtres requestompi
  requeuehold requid reroll rerunable reservationname reservtion resizetime resmap resourcompi
  respjson resps resrcs restartcnt restd resumeprog resvid resvports resvs returmpi revieved rfsh
  rgt ringwith rket rkeys rlid rmac rmclean rmkey rml rndz rnrs rocm rocr rollups romio routepart
  routetree rpcm rpcmgr rpcq rpcu rpid rpriv rprocs rptchildsep rput rregion rroce rs256 rsend rsmi
  rtuv runable runawayjobs runopt rwxp rxm rxwq s2n sacctmgr sackd salloc samearch samenetwork
  sattach savefiles sbatch sbcast scatterv sche schedlog schedloglevel schednodes scoll scron
  scrontab scrun sd650 seckeys segmentsize segsize selectjobinfo sendcount senderbased sendreq
  sendtag sendtype sercli serinfosize servertype setdebug setdebugflags setdetachstate sete setenvfs
  setiv setscope setstacksize sgenum shandle shaompi shapestr sharedfp sharedstatedir shfp shfree
  shmalloc shmemalign shmemc shmemcc shmemcxx shmemfort shmemrun shmemx showme showprog shrealloc
  siblingsactive siblingsactiveraw siblingsviable siblingsviableraw sigmgr sigxxx simul simult
  siocgifmtu sizeinfo sizesby skipable slevel sluid slurmcdbd slurmdb slurmredolftrgttemp slurmrestd
  slurmscriptd slurmstatus slurmstop smdataseg smlockseg smseg snaphot socketcorethread sockmode
  sourceweights sourch spawnresp spawnresult spawnssofar specialexit speers sperboard spliting spmix
  spml sppp sprio sptl spwn sqel sratch srchpath sreport sreq srun srvcn ssec ssend sshare sshmem
  ssncwd sstore stabiver stackframe stackhandlers stacktraces startall startclean starterrormsg
  startproc statecompact statecomplete statelong statereasonprev stddiag stderrmode stdinmode
  stdoutmode stepds stependdata stepid stepids stepinfo stepmgr stepname stepstartdata stepstate
  stepstr stoperrormsg stoping strb strblocked strfns strg strigger stringarray strnatcmp strtime
  subacct subcnt submittime supompi susend suspendable sview sviewrc switchwith switchyard swithch
  sxfer symblink symboltable symetric synompi sysbuf syslimit syslogid syspri tagdet tagfull tagmask
  tagout tasknum tdir testany testfs testsome tgqs thejob threadsautobind threadshift thred
  throwhrow timecat timefmt timeoutconflict timerq timerqs timeslicer timesort timeused tinject
  tinjectdata tle tleaf tles tlm tlstype tma tmh tmpbuf topoconf topodepth topoinfo topologic topopt
  toposig toruses toruswith totalview totspawns tpn trackr trecv trecvmsg treematch treestore
  treewidth tresbillableunits tresm trespa trespj trespn trespu tresr tresrun tresusageinave
  tresusageinmax tresusageinmaxn tresusageinmaxt tresusageinmin tresusageinminn tresusageinmint
  tresusageintot tresusageoutave tresusageoutmax tresusageoutmaxn tresusageoutmaxt tresusageoutmin
  tresusageoutminn tresusageoutmint tresusageouttot trkr trunca tryng tsenddata tsendmsg tsout tstmp
  tstp twheel txcnt txns txqp txwq typedefs typeless ucrl ucts udcflush udcm udex ufwd ugni uhold
  uiet uled uler ume unbufferedio underallocated underscorify undrain unfmt unidirectionally
  univsize unkillable unpackdouble unpacklongdouble unpackmem unpackstr unprogress unpublishresult
  unquiesced unreachompi unreplaced unsignaled unsignalled unspecificed unsupporteddatarep upfw
  upfwd usempi usempif userclaimfield userids userlong usuage v21 v41 valu valud vbusy vialble vir
  vis visiblity vmhole vns vpids vprotocol vpus vqc vrank vrs vulerabilty vxstrfmt waitall waitany
  waitck waitprnt waitsnd waitsome waw wckey wckeyid wckeys wexitstatus whichthe wif wiface
  wifstopped willrun wireup withassoc withassocinfo withdeleted withoutconnection wolimits wopinfo
  woplimits workerpool wrdwr writefd wrlock wrunlock wtermsig wtimer xahash xand xbase xcgroup
  xcpuinfo xcpuset xduparray xfmt xgetaffinity xgetnameinfo xhash xit xlogfmtcat xpmem xrandom xrfc
  xsetaffinity xsignal xstr xstrcasecmp xstrcmp xstrfmtcat xstring xstrstr xstrtoken xstrtolower
  xstrtrim xsystemd xzf yalla ythere zes zoidfs zonesort
words: >-
  accomplished accrue afflicted ailed amending backlogged beating bellman billable binomial
  bipartite bistro boards breached cart cartography clique closures collaborate collectively
  collectives combiner commenting communicators commutative commute comprising damp deadlines
  debuggers delineating deranged designations dictated disqualified disqualify disqualifying
  dissemination drapes elevenses energies ensuing estimations evokes excise exclusives expediting
  factored faker favoring federations flaw funneled generically grids harvested harvesting hearing
  hetero hey hurry influx innocuous inspections intends invited laying leveler lifeline mappers
  mediums minimums miserably momentarily naturally neuron nonuser oblivious offspring organized
  oversubscribing overtaking pals pertains pessimist ponged popups preferential preferentially
  prepacked prepped quietly recalculations recurrence refinement reincarnation reissued relaunch
  relinquished reoccurring reshuffling runaways satisfactorily satisfying scattering schizo
  segmenting serially sieving singularity slingshot slowness slur smarter spank sparsely stipulated
  stir stirring straightforward subtracting suspends teatime theoretical totalling tournament
  uncleaned unfulfilled uniformity unjustifiable unpinning unsettling vestigial wop zips
