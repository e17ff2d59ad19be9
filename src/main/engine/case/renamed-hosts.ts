import type { Overrides } from '../../../shared/overrides.ts';
import { Catalog } from '../../search/catalog.ts';
import type { Corpus } from '../../search/corpus.ts';

/**
 * The hosts' corrections, once the files are placed by `overrides`. A host that is new to the case
 * is an old one under another name, and keeps its zone and clock. A file that is moved to a host
 * which was there already takes that host's.
 */
export function withRenamedHosts(corpus: Corpus, overrides: Overrides): Overrides['hosts'] {
  const hosts = { ...overrides.hosts };
  if (Object.keys(corpus.hostOverrides).length === 0) return hosts;
  const known = new Set(corpus.hosts.map(({ name }) => name));
  for (const { path, host } of new Catalog(corpus.caseDir, overrides).files) {
    const correction = corpus.hostOverrides[corpus.fileAt(path)?.host ?? ''];
    if (correction && host !== null && !known.has(host)) hosts[host] = correction;
  }
  return hosts;
}
