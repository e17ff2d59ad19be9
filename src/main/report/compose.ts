import type { Finding } from '../../shared/findings.ts';
import type { PartOutline } from '../../shared/report.ts';
import type { Redactor } from '../redact/redactor.ts';
import { arrange, type Place } from './arrangement.ts';
import { onOneLine, proseOf, textOfProse, visible } from './cutting.ts';
import { withTexts } from './edits.ts';
import { frontMatter } from './front-matter.ts';
import { isCause, type ReportContext, type Material, type NumberedFinding } from './material.ts';
import type { Part, Report } from './model.ts';
import { actions } from './parts/actions.ts';
import { appendix } from './parts/appendix.ts';
import { changes } from './parts/changes.ts';
import { checklistPart, ruledOut } from './parts/checks.ts';
import { cluster } from './parts/cluster.ts';
import { complaint } from './parts/complaint.ts';
import { counters } from './parts/counters.ts';
import { environment } from './parts/environment.ts';
import { findingPart, pinsPart, quotedFor } from './parts/findings.ts';
import { impact } from './parts/impact.ts';
import { jobs } from './parts/jobs.ts';
import { openQuestions } from './parts/open-questions.ts';
import { otherIncidents } from './parts/other-incidents.ts';
import { secondVisit } from './parts/second-visit.ts';
import { advisories, dismissed } from './parts/set-aside.ts';
import { summary } from './parts/summary.ts';
import { timeline } from './parts/timeline.ts';
import { placeKey } from './quote.ts';
import { incidentOf } from './telling.ts';
import { Wording } from './wording.ts';

const FIXED_PARTS = {
  complaint,
  summary,
  impact,
  environment,
  timeline,
  changes,
  cluster,
  jobs,
  counters,
  'second-visit': secondVisit,
  pins: pinsPart,
  'ruled-out': ruledOut,
  dismissed,
  actions,
  'other-incidents': otherIncidents,
  advisories,
  'open-questions': openQuestions,
  appendix,
};

const withVisibleText = (report: Report): Report =>
  JSON.parse(JSON.stringify(report), (_key, value: unknown) =>
    typeof value === 'string' ? visible(value) : value,
  ) as Report;

/** Writes the one model that every format shows. */
export class Composer {
  readonly #places: Place[];
  readonly #context: ReportContext;
  /** Each part as we would write it, before the engineer's edits. */
  readonly #drafts = new Map<Place, Part>();

  constructor(given: Material, redactor: Redactor) {
    const composition = withTexts(given.composition, (text) => redactor.withShownNames(text));
    const material = { ...given, composition };
    const words = new Wording(redactor, material.zone);
    this.#places = arrange(material);
    const included = this.#places.filter((place) => place.included);
    const quoted = new Set<string>();
    const findings = included
      .filter((place) => place.kind === 'finding')
      .map(({ id, finding }, at) => {
        const title = material.composition.edits[id]?.title ?? finding.title;
        return numbered({ ...finding, title }, at + 1, words, quoted);
      });
    this.#context = {
      ...material,
      words,
      incident: material.diagnosis.incidents[0],
      findings,
      checklists: included.flatMap((place) => (place.kind === 'checklist' ? place.checklist : [])),
      pins: included.some(({ kind }) => kind === 'pins') ? material.pins : [],
    };
  }

  async report(): Promise<Report> {
    const { markings } = this.#context.words.redactor;
    const front = frontMatter(this.#context);
    markings.endPart('the report’s settings');
    const included = this.#places.filter((place) => place.included);
    const isLast = ({ kind }: Place) => Number(kind === 'appendix');
    const parts = new Map<Place, Part>();
    for (const place of included.toSorted((one, other) => isLast(one) - isLast(other))) {
      const part = await this.#edited(place);
      markings.endPart(`the part “${part.title}”`);
      parts.set(place, part);
    }
    return withVisibleText({ ...front, parts: included.map((place) => parts.get(place)!) });
  }

  /** It drafts the parts that are left out too, so take the redactor's review first. */
  async outline(): Promise<PartOutline[]> {
    const outline = [];
    for (const place of this.#places) {
      const { title, text } = this.#context.composition.edits[place.id] ?? {};
      const draft = await this.#draft(place);
      outline.push({
        id: place.id,
        included: place.included,
        rewritten: typeof title === 'string' || typeof text === 'string',
        elsewhere: place.kind === 'finding' ? this.#elsewhere(place.finding) : null,
        title: title ?? draft.title,
        text: text ?? textOfProse(draft.prose),
      });
    }
    return outline;
  }

  #elsewhere(finding: Finding): string | null {
    const incident = incidentOf(this.#context, finding);
    if (finding.noLongerFound) return 'no longer found';
    if (!incident) return finding.kind === 'advisory' ? 'advisory' : 'no incident';
    if (incident === this.#context.incident) return null;
    const { span } = incident;
    return span
      ? this.#context.words.clock(span.from, 'UTC', 'yyyy-MM-dd HH:mm')
      : 'other incident';
  }

  async #edited(place: Place): Promise<Part> {
    const { own, say } = this.#context.words;
    const draft = await this.#draft(place);
    const { title, text } = this.#context.composition.edits[place.id] ?? {};
    const retitled = typeof title === 'string' ? say(title) : draft.title;
    // A finding has the engineer's title already, since other parts cite it.
    const label = place.kind === 'finding' ? this.#numbered(place.finding).label : null;
    return {
      ...draft,
      title: onOneLine(label ? own`${label}: ${draft.title}` : retitled),
      prose: typeof text === 'string' ? proseOf(say(text)) : draft.prose,
    };
  }

  async #draft(place: Place): Promise<Part> {
    if (!this.#drafts.has(place)) this.#drafts.set(place, await this.#write(place));
    return this.#drafts.get(place)!;
  }

  #write(place: Place): Part | Promise<Part> {
    if (place.kind === 'finding') return findingPart(this.#context, this.#numbered(place.finding));
    if (place.kind === 'checklist') return checklistPart(this.#context, place.checklist);
    return FIXED_PARTS[place.kind](this.#context);
  }

  #numbered(finding: Finding): NumberedFinding {
    const { findings, words } = this.#context;
    return findings.find(({ id }) => id === finding.id) ?? numbered(finding, 0, words, new Set());
  }
}

/** Adds the places of what it quotes to `taken`, so that no later finding quotes them again. */
function numbered(
  finding: Finding,
  number: number,
  { own }: Wording,
  taken: Set<string>,
): NumberedFinding {
  const names = { cause: own`Finding`, lead: own`Lead`, advisory: own`Advisory` };
  const name = names[isCause(finding) || finding.noLongerFound ? 'cause' : finding.kind];
  const quoted = quotedFor(finding).filter((citation) => !taken.has(placeKey(citation)));
  for (const citation of quoted) taken.add(placeKey(citation));
  return { ...finding, number, label: own`${name} ${number}`, quoted };
}
