import { LRUCache } from 'lru-cache';
import { leavesOf, type Query } from '../../../shared/query/query.ts';
import { wildcardRegex } from '../../../shared/query/write.ts';
import { shortKey } from '../../survey/host-names.ts';
import type { Catalog } from '../catalog.ts';
import { anyName, itemsOf } from './field-values.ts';

/**
 * The hosts, paths or signatures that each `host:`, `file:` and `pattern:` term names, by `field:value`.
 * Under `words:` stand the sources whose names hold a typed word, where there are any.
 */
export type Named = Map<string, Set<string | number | null>>;

function hostsNamed({ survey }: Catalog, value: string): (string | null)[] {
  const items = itemsOf(value);
  // A short name that machines of several domains have stands for them all.
  const namesakes = (short: string) =>
    survey.hosts.map(({ name }) => name).filter((name) => shortKey(name) === short.toLowerCase());
  if (!value.includes('*'))
    return items.flatMap((name) => survey.hostNamed(name) ?? namesakes(name));
  const fits = anyName(items);
  return survey.hosts
    .filter(({ name, aliases }) => [name, ...aliases].some(fits))
    .map(({ name }) => name);
}

/** A whole path names one file. Anything else is looked for anywhere in each path. */
function filesNamed(catalog: Catalog, value: string): string[] {
  const target = catalog.links.follow(value) ?? value;
  if (catalog.fileAt(target)) return [target];
  // A star at either end changes nothing, and would make the search start over at each letter.
  const part = value.replaceAll('\\', '/').replace(/^\*+|\*+$/g, '');
  const regex = new RegExp(wildcardRegex(part), 'i');
  return catalog.files
    .filter(({ path }) => regex.test(path))
    .map(({ path, format }) => (format === 'link' && catalog.links.follow(path)) || path);
}

function sourcesHolding({ stretches }: Catalog, words: string): string[] {
  const wanted = words.toLowerCase();
  return stretches.flatMap(({ sources }) =>
    sources.filter((name) => name.toLowerCase().includes(wanted)),
  );
}

/** Rules name the same few logs again and again, among tens of thousands of paths. */
const resolved = new WeakMap<Catalog, LRUCache<string, Set<string | null>>>();

export function resolveNames(catalog: Catalog, query: Query): Named {
  const known = resolved.get(catalog) ?? new LRUCache({ max: 256 });
  resolved.set(catalog, known);
  const named: Named = new Map();
  for (const leaf of leavesOf(query)) {
    if (leaf.kind === 'number' && leaf.field === 'pattern') {
      named.set(`pattern:${leaf.value}`, new Set(catalog.patterns.signaturesOf(leaf.value)));
    }
    if (leaf.kind === 'text' && leaf.inRow) {
      const sources = sourcesHolding(catalog, leaf.text);
      if (sources.length > 0) named.set(`words:${leaf.text}`, new Set(sources));
    }
    if (leaf.kind !== 'name' || (leaf.field !== 'host' && leaf.field !== 'file')) continue;
    const key = `${leaf.field}:${leaf.value}`;
    const resolve = leaf.field === 'host' ? hostsNamed : filesNamed;
    if (!known.has(key)) known.set(key, new Set(resolve(catalog, leaf.value)));
    named.set(key, known.get(key)!);
  }
  return named;
}
