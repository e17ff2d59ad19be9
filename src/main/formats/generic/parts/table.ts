import type { Field } from '../../../../shared/model.ts';

const wordsOf = (line: string) => [...line.matchAll(/\S+/g)];

/**
 * Reads rows under a header, as commands print them: delimited by `|`, or in aligned columns,
 * where a cell may be empty or hold blanks, and belongs to the heading that it overlaps.
 */
export function tableUnder(header: string): (row: string) => Field[] {
  if (header.includes('|')) {
    const names = header.split('|').filter(Boolean);
    return (row) => {
      const cells = row.split('|');
      return names.map((name, index) => ({ name, value: cells[index] ?? '' }));
    };
  }
  const headings = wordsOf(header);
  return (row) => {
    const words = wordsOf(row);
    const cells = headings.map((): string[] => []);
    for (const [index, word] of words.entries()) {
      const end = word.index + word[0].length;
      const under = headings.findIndex((h) => h.index < end && word.index < h.index + h[0].length);
      const before = headings.findLastIndex((heading) => heading.index <= word.index);
      const column = words.length === headings.length ? index : under >= 0 ? under : before;
      cells[Math.max(column, 0)]!.push(word[0]);
    }
    return headings.map(([name], index) => ({ name, value: cells[index]!.join(' ') }));
  };
}

export const valueNamed = (fields: Field[], name: string) =>
  fields.find((field) => field.name === name)?.value;
