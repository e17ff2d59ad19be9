import { FileOverride, type Overrides } from '../../../../shared/overrides.ts';

/** A form's text for each field. The empty text overrules nothing. */
export type OverrideForm = Partial<Record<keyof FileOverride, string>>;

/** What a field shows. Null where the files differ. */
export function sharedValue(
  paths: string[],
  current: Overrides['files'],
  field: keyof FileOverride,
) {
  const values = new Set(paths.map((path) => String(current[path]?.[field] ?? '')));
  return values.size === 1 ? [...values][0]! : null;
}

function edited(before: FileOverride | undefined, edits: OverrideForm): FileOverride {
  const texts = Object.entries({ ...before, ...edits }).map(
    ([field, value]) => [field, String(value).trim()] as const,
  );
  const given = texts.filter(([, text]) => text !== '');
  return FileOverride.parse(
    Object.fromEntries(
      given.map(([field, text]) => [field, field === 'year' ? Number(text) : text]),
    ),
  );
}

/** The engine replaces a file's whole override, so files are grouped by what each ends up with. */
export function overrideCalls(paths: string[], current: Overrides['files'], edits: OverrideForm) {
  const groups = Map.groupBy(paths, (path) => JSON.stringify(edited(current[path], edits)));
  return [...groups.values()].map((files) => ({
    files,
    override: edited(current[files[0]!], edits),
  }));
}
