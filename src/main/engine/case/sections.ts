import * as z from 'zod';
import { Drafts } from '../../../shared/contract/drafts.ts';
import { CopyChoice } from '../../../shared/copy.ts';
import { Overrides } from '../../../shared/overrides.ts';
import { Pin } from '../../../shared/pins.ts';
import { SiteProfile } from '../../../shared/redaction.ts';
import { Composition } from '../../../shared/report.ts';
import { workSection } from '../../store/work/work-section.ts';

export const OVERRIDES = workSection('overrides', Overrides, {});

export const PINS = workSection('pins', z.array(Pin), []);

export const DISPLAY_ZONE = workSection('display-zone', z.string(), 'UTC');

export const SEARCH_HISTORY = workSection('search-history', z.array(z.string()), []);

export const HIDDEN_PATTERNS = workSection('hidden-patterns', z.array(z.number()), []);

export const SAVED_SEARCHES = workSection(
  'saved-searches',
  z.array(z.object({ name: z.string(), query: z.string() })),
  [],
);

/** A second list of the inputs, which tells what a damaged content file has lost. */
export const INPUTS = workSection(
  'inputs',
  z.array(
    z.object({
      name: z.string(),
      diskPath: z.string().nullable(),
      fingerprint: z.string(),
      sha256: z.string().nullable(),
      finished: z.literal([0, 1]),
    }),
  ),
  [],
);

export const DRAFTS = workSection('drafts', Drafts, {});
export const COMPOSITION = workSection('report', Composition, {});

export const COPY_CHOICE = workSection('copy-choice', CopyChoice, {});

export const SITE_PROFILE = workSection('redaction-profile', SiteProfile, {});
