import type { FileNotes, LineFormat, Probe, SourceFile } from '../../format.ts';

interface Described {
  id: string;
  title: string;
  detect(probe: Probe): number;
  describe(file: SourceFile, notes: FileNotes): void;
}

/** A file that yields settings or facts. Each of its lines stays a record, with no time. */
export function describedFormat({ describe, ...identity }: Described): LineFormat {
  return {
    kind: 'lines',
    ...identity,
    open(file, notes) {
      describe(file, notes);
      return () => true;
    },
  };
}

const isComment = (line: string) => /^\s*[#;]/.test(line);

export const withoutComments = (probe: Probe) => ({
  ...probe,
  lines: probe.lines.filter((line) => !isComment(line)),
});

export const unquoted = (value: string) => /^(["'])(.*)\1$/.exec(value)?.[2] ?? value;

/** Gives a text back as it is the first time, then as `text #2`, `text #3`. */
export function repeatNumberer(): (scope: string, text: string) => string {
  const counts = new Map<string, number>();
  return (scope, text) => {
    const id = `${scope}\n${text}`;
    const count = (counts.get(id) ?? 0) + 1;
    counts.set(id, count);
    return count === 1 ? text : `${text} #${count}`;
  };
}

type NoteSetting = (key: string, name: string, value: string, line: number) => void;

/** Hosts are compared by key and name, so a name that repeats under its key is numbered. */
export function settingNoter(notes: FileNotes): NoteSetting {
  const numbered = repeatNumberer();
  return (key, name, value, line) => notes.setting({ key, name: numbered(key, name), value, line });
}
