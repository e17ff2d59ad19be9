# English that programs print, and that sites also make their code names of. Model-labelled.
# Such a word goes where a name stands, with a capital in a sentence, and next to another of them,
# unless the products print that pair. Run scripts/gather-vocabulary.mjs after adding one.
nameWords: >-
  absolute accent ace acorn advance advantage agile air alien alliance alpha altitude amber anchor
  ancient angle animal answer antenna aperture apex arbiter arc arena armor arrow art ash aspect
  atom atomic august avalanche axis balance ball balloon band bang bank banner barrier bat beam bear
  bee bell belt best beta big bird birth blackout blade blank blast blind blue body bold bolt bomb
  bonus book boom boost border bottom bounce brain branch brand bread brick bridge brief broad
  broken brush bubble bullet burn cabinet cable cake calm campaign canvas capital capsule car
  carrier cart cascade cell central century chain challenge chance chapter charge chart chase
  chemistry chicken cinema circle circuit city civic classic clean clear climb clock cloud coal
  cockpit coffee cold comet compass concrete contour cook cool copper corner country courier course
  cow crawl crown cube culture cup cure curve cypress dad dam danger dark dash dawn day daylight
  dead deal death decade deck deep defender delta depot desire dial disco dive dog dollar doom door
  double dragon drift drink dry dual duo dwarf eager ear early earth east easy echo edge egg eight
  elevator elite endless endurance energy envoy epic era ether exotic express extreme face
  facet factory faint fair faith fall fancy far fast fiber field fifth final finale finance
  financial fine finger fir fire first fish five flame flash flat flex flight flint flock flood
  floor flow flower flux fly forest forever fort forward four fourth free freedom fresh friend front
  frozen fun fusion future gallery game gamma gang gap garden gate gear gem gentle ghost glass goal
  gold good gossip grace grain grand grave great green grim ground guard guardian guide harbor
  harbour hard harvest hat hazard heart heat heavy high hill hindsight hole hollow hop horizon hot
  hotel house huge human hybrid ice icon idea ideal immortal impact ink inner insight iota iron
  island jade jam jar joint judge jumbo jump keeper keystone kid king kingdom kit knights ladder
  lambda lamp land landscape lantern laser last late latitude launch law lazy leaf leap left
  legend liberty life lifeline lift light lion lithium little lone long longitude lost loud low
  lucid luck magenta magic magnetic marshal master matrix meadow merit mesh messenger metal midday
  middle midnight milk mind mine mint mirror modern monarch money moon mother mountain movie mud
  music narrow national natural nature navigator nebula needle nest neuron new nice nifty night nine
  noon north nova nozzle nut oak ocean old omega open opera orbit outer outlook outpost pace
  paint palette paper parade park party passport patient patrol peak pen pencil perfect pet photon
  picture pie pilot pine pit pitch pivot pizza plain plane planet plot pocket point poison polar
  porch premium pretty prime pulse pure purple quadrant quantum quark quartz quest quick quiet
  rabbit race radar radio rail rain ramp rapid rare razor reaper red relay remedy rescue research
  ribbon ridge ring rise risk rival river road robot robust rock rocket room round royal rubber
  runaway safe salt salvage sand satellite science sea seal season second secret sentinel sentry
  serpent servant seven shade shadow shallow sharp shield ship shock short shot sight sigma signal
  silence silent silicon sister six sixth skeleton sky sleeper slim slingshot slope slow small smart
  smoke smooth snow soft solar solid solo sound soup south spark spectrum sphere spill splash sport
  spot spring square stag steady steam steel still stone story straight strange stream street
  strength stride strike strong studio summer summit sun super supreme surge swallow swarm swift
  synapse tail tank ten thin third three thunder tide tier tiger tin tiny tomato tomb tomorrow top
  torch tower trail train tree trend triangle trident triple trust tunnel twelve twin two ultra
  under union universe upper valley vanilla vast vector velocity view violin vista vital voice void
  volt voyager wafer walk wall wallet war warehouse warm warp watch water wave way weather wedge
  weekend west western wet wheel wide wild wind window wine wing winner winter wire wish witch
  wizard wolf wood world worm zenith zero zigzag zombie zoo

# English that programs print, and that is also a person's name. It goes beside a name that goes.
personWords: >-
  abbot april archer baker banks bar barker bell best bill bishop block bond booth bridges brook brooks
  bush butler carter case chase child chip church clay close cook cross dean drew field fields ford
  foster frank gates gene gold grant guy hall hand hardy head hook hope hunt hunter jack jan june key
  keys lane link lock love major man mark marks marsh mason max may miles miller mills min page parker
  pat penny pool pope porter post power powers price ray read reed rich rob root rose rush sage sharp
  smith speed staff sue swift temple turner wade walker ward warden watt watts weeks wells will woods
  young

# Jargon that tells a role and no product, so that a site may call a folder or a service just that.
roleWords: >-
  aggregator allocator analytics autoscaler backend backends backup balancer bastion broker builder
  collector dashboard datacenter datastore dispatcher endpoint executor exporter frontend gateway indexer
  infra intranet jumpbox messaging metrics notifier orchestrator portal provisioner registry renderer
  router sandbox solver staging telemetry validator webapp webhook webserver wiki workflow workload
