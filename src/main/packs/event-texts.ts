import type { CodesFile, EventTemplate, EventsFile } from './schema/events.ts';

export interface CodeMeaning {
  name: string;
  meaning: string;
}

export interface ErrorCodes {
  win32: Map<number, CodeMeaning>;
  /** HRESULT and NTSTATUS values. */
  statuses: Map<number, CodeMeaning>;
  /** The codes of bug checks. */
  stops: Map<number, CodeMeaning>;
}

export interface ProviderTexts {
  templates: Map<number, EventTemplate[]>;
  wordings: Map<number, EventTemplate>;
}

/** All that packs give the readers of Windows events. It is plain data, so that threads get it. */
export interface EventTexts {
  /** By name in lower case. */
  providers: Map<string, ProviderTexts>;
  codes: ErrorCodes;
}

const numbered = <Value>(entries: Record<string, Value>) =>
  Object.entries(entries).map(([number, value]) => [Number(number), value] as const);

/** For one provider and event id, the last file that has a text wins. */
export function mergeProviders(files: EventsFile[]): EventTexts['providers'] {
  const providers: EventTexts['providers'] = new Map();
  for (const { names, events, wordings } of files.flatMap((file) => file.providers)) {
    for (const name of names.map((each) => each.toLowerCase())) {
      const earlier = providers.get(name);
      providers.set(name, {
        templates: new Map([...(earlier?.templates ?? []), ...numbered(events)]),
        wordings: new Map([...(earlier?.wordings ?? []), ...numbered(wordings)]),
      });
    }
  }
  return providers;
}

const meanings = (tables: CodesFile['win32'][]) =>
  new Map(tables.flatMap(numbered).map(([code, [name, meaning]]) => [code, { name, meaning }]));

/** For one code, the last file that has it wins. */
export const mergeCodes = (files: CodesFile[]): ErrorCodes => ({
  win32: meanings(files.map(({ win32 }) => win32)),
  statuses: meanings(files.flatMap(({ hresult, ntstatus }) => [hresult, ntstatus])),
  stops: meanings(files.map(({ stop }) => stop)),
});
