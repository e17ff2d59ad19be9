import { zoneOfWindows } from '../../../shared/query/zone-names.ts';
import type { RecordSink, SourceFile } from '../format.ts';
import { addEvent } from './event-record.ts';
import { Renames, shortName } from './renames.ts';
import { serviceKeyOf, type WindowsEvent } from './windows-event.ts';

/** What a log says of one computer. The newest statement counts. */
interface Machine {
  name: string;
  roles: Set<string>;
  zone?: Statement;
  version?: Statement;
}

interface Statement {
  time: number;
  value: string;
}

const SERVICE_ROLES = new Map([
  ['hpcscheduler', 'hpc-head-node'],
  ['hpcsdm', 'hpc-head-node'],
]);
const MAX_MACHINES = 10_000;

const valueAt = (event: WindowsEvent, index: number) => event.data[index]?.value.trim() ?? '';
const newer = (old: Statement | undefined, time: number, value: string) =>
  old && old.time > time ? old : { time, value };

/** Event 6013 has `360 Central Standard Time`. The bias ignores summer time, so it is not used. */
function zoneNamed(text: string): string | undefined {
  const name = text.replace(/^-?\d+ /, '');
  if (name === 'Coordinated Universal Time') return 'UTC';
  return zoneOfWindows(name) ? name : undefined;
}

/** Event 6009 has the release, as `10.00.` or `6.03.`, and the build. */
function windowsVersion(event: WindowsEvent): string | undefined {
  const match = /^(\d+)\.(\d+)\. (\d+)$/.exec(`${valueAt(event, 0)} ${valueAt(event, 1)}`);
  return match?.slice(1).map(Number).join('.');
}

/** Takes the events of one file, in any form, and notes what they tell of their machines. */
export class EventLog {
  readonly #file: SourceFile;
  readonly #sink: RecordSink;
  readonly #machines = new Map<string, Machine>();
  readonly #renames = new Renames();
  #last: Machine | undefined;

  constructor(file: SourceFile, sink: RecordSink) {
    this.#file = file;
    this.#sink = sink;
  }

  add(line: number, event: WindowsEvent): void {
    addEvent(this.#sink, line, event);
    if (event.computer !== '' && this.#machines.size < MAX_MACHINES) this.#learnFrom(event);
  }

  end(): void {
    const isCollected = /forwarded/i.test(this.#file.name);
    const renames = this.#renames.facts(isCollected);
    for (const fact of renames) this.#sink.fact(fact);
    const former = new Set(renames.map(({ from }) => shortName(from)));
    const current = [...this.#machines].filter(([key]) => !former.has(key));
    for (const [, { name: host, roles, version }] of current) {
      for (const role of roles) this.#sink.fact({ kind: 'role', role, host });
      if (version) {
        this.#sink.fact({ kind: 'version', product: 'windows', version: version.value, host });
      }
    }
    // A collector's log holds the events of other machines, even where those are of only one.
    if (current.length !== 1 || isCollected) return;
    const { name, zone } = current[0]![1];
    this.#sink.fact({ kind: 'host', name });
    if (zone) this.#sink.fact({ kind: 'zone', zone: zone.value });
  }

  #machineNamed(name: string): Machine {
    if (this.#last?.name === name) return this.#last;
    const machine = this.#machines.get(shortName(name)) ?? { name, roles: new Set<string>() };
    this.#machines.set(shortName(name), machine);
    if (name.length > machine.name.length) machine.name = name;
    return (this.#last = machine);
  }

  #learnFrom(event: WindowsEvent): void {
    this.#renames.follow(event);
    const machine = this.#machineNamed(event.computer);
    const role = SERVICE_ROLES.get(serviceKeyOf(event)?.toLowerCase() ?? '');
    if (role) machine.roles.add(role);
    if (event.provider !== 'EventLog') return;

    const zone = event.id === 6013 && zoneNamed(valueAt(event, 6));
    if (zone) machine.zone = newer(machine.zone, event.time, zone);
    const version = event.id === 6009 && windowsVersion(event);
    if (version) machine.version = newer(machine.version, event.time, version);
  }
}
