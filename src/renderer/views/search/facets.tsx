import { Minus, X } from 'lucide-react';
import { useState } from 'react';
import { GridList, GridListItem } from 'react-aria-components';
import { FACETS, type FieldCounts, type SearchRequest } from '../../../shared/contract/search.ts';
import { counted, formatCompact } from '../../../shared/quantities.ts';
import { fieldTerm } from '../../../shared/query/write.ts';
import { useCall } from '../../bridge/queries.ts';
import { Button, IconButton } from '../../kit/controls/button.tsx';
import { Pane, Scroller, Section } from '../../kit/display/layout.tsx';
import { LongName } from '../../kit/display/long-name.tsx';
import { Answer } from '../../kit/display/states.tsx';
import { refineSearch } from '../../state/search.ts';
import { distinctName } from '../../text/paths.ts';
import { addFilter, hasFilter, negated, removeFilter } from '../../text/query-terms.ts';
import styles from './facets.module.css';
import { FieldPicker } from './field-picker.tsx';

const SHOWN_AT_FIRST = 5;
const SHOWN_MORE = 50;

interface FacetProps {
  facet: string;
  values: FieldCounts['values'];
  request: SearchRequest;
}

function FacetValue({
  facet,
  value,
  count,
  values,
  request,
}: FacetProps & { value: string; count: number }) {
  const term = fieldTerm(facet, value);
  const isIncluded = hasFilter(request, term);
  const toggle = () => refineSearch((isIncluded ? removeFilter : addFilter)(request, term));
  return (
    <GridListItem
      id={term}
      textValue={value}
      className={styles.value}
      data-included={isIncluded || undefined}
      onAction={toggle}
    >
      <span className={styles.share} style={{ width: `${(100 * count) / values[0]!.count}%` }} />
      {facet === 'file' ? (
        <LongName
          name={distinctName(
            value,
            values.map((other) => other.value),
          )}
          title={value}
        />
      ) : (
        <span className={styles.name} title={value}>
          {value}
        </span>
      )}
      <span className={styles.count}>{formatCompact(count)}</span>
      {isIncluded ? (
        <IconButton small icon={X} label={`Remove the filter on ${value}`} onPress={toggle} />
      ) : (
        <IconButton
          small
          icon={Minus}
          label={`Exclude ${value}`}
          onPress={() => refineSearch(addFilter(request, negated(term)))}
        />
      )}
    </GridListItem>
  );
}

function FacetGroup({ facet, values, request }: FacetProps) {
  const [shown, setShown] = useState(SHOWN_AT_FIRST);
  if (values.length === 0) return null;
  const hasMore = values.length > shown;
  const resize = values.length > SHOWN_AT_FIRST && (
    <Button variant="link" onPress={() => setShown(hasMore ? shown + SHOWN_MORE : SHOWN_AT_FIRST)}>
      {hasMore ? `${values.length - shown} more` : 'Fewer'}
    </Button>
  );
  return (
    <Section title={facet} action={resize}>
      <GridList aria-label={`Filter by ${facet}`}>
        {values.slice(0, shown).map(({ value, count }) => (
          <FacetValue
            key={value}
            facet={facet}
            value={value}
            count={count}
            values={values}
            request={request}
          />
        ))}
      </GridList>
    </Section>
  );
}

function ChosenFacet({
  field,
  request,
  isSearching,
}: {
  field: string;
  request: SearchRequest;
  isSearching: boolean;
}) {
  const counts = useCall(
    'search.countBy',
    { request, field },
    { enabled: !isSearching, keepPrevious: true },
  );
  return (
    <Answer to={counts} loading="Counting…">
      {({ values, distinct, without }) => (
        <>
          <FacetGroup facet={field} values={values} request={request} />
          <p className={styles.count}>
            {counted(distinct, 'value')}
            {distinct > values.length && `, of which the top ${values.length} are listed`}.
            {without > 0 && ` ${counted(without, 'match has', 'matches have')} none.`}
          </p>
        </>
      )}
    </Answer>
  );
}

interface FacetsProps {
  request: SearchRequest;
  countBy: string | null;
  isSearching: boolean;
}

/** While a search runs the last facets stay, and so does the focus among them. */
export function Facets({ request, countBy, isSearching }: FacetsProps) {
  const summary = useCall('search.summary', request, { enabled: !isSearching, keepPrevious: true });
  return (
    <Pane side>
      <Answer to={summary} loading="Counting…">
        {({ facets }) => (
          <Scroller label="Facets">
            <FieldPicker chosen={countBy} />
            {countBy !== null && (
              <ChosenFacet
                key={countBy}
                field={countBy}
                request={request}
                isSearching={isSearching}
              />
            )}
            {FACETS.map((facet) => (
              <FacetGroup key={facet} facet={facet} values={facets[facet]} request={request} />
            ))}
          </Scroller>
        )}
      </Answer>
    </Pane>
  );
}
