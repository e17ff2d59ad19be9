import { Route, SearchX } from 'lucide-react';
import type { FollowedId, Life } from '../../../shared/contract/workbench.ts';
import type { Field } from '../../../shared/model.ts';
import { counted } from '../../../shared/quantities.ts';
import { useCall } from '../../bridge/queries.ts';
import { Button } from '../../kit/controls/button.tsx';
import { Menu, MenuItem } from '../../kit/controls/menu.tsx';
import { Muted, Pane, Spacer, Toolbar } from '../../kit/display/layout.tsx';
import { Answer, Empty } from '../../kit/display/states.tsx';
import { describeId, followId } from '../../records/follow-id.ts';
import { go, setRange, useRange } from '../../state/navigation.ts';
import type { FollowParams } from '../../state/view-params.ts';
import { formatDuration } from '../../text/times.ts';
import type { View } from '../view.ts';
import styles from './follow.module.css';
import { IdForm } from './id-form.tsx';
import { LifePane, searchFor } from './life-pane.tsx';
import { Suggestions } from './suggestions.tsx';

const RELATED_SHOWN = 3;

function Related({ ids }: { ids: Field[] }) {
  const others = ids.slice(RELATED_SHOWN);
  return (
    <span className={styles.related}>
      <Muted>Also names</Muted>
      {ids.slice(0, RELATED_SHOWN).map((id) => (
        <Button key={id.name + id.value} variant="link" onPress={() => followId(id)}>
          {describeId(id)}
        </Button>
      ))}
      {others.length > 0 && (
        <Menu trigger={<Button variant="link">{others.length} more…</Button>}>
          {others.map((id) => (
            <MenuItem key={id.name + id.value} onAction={() => followId(id)}>
              {`${id.name} ${id.value}`}
            </MenuItem>
          ))}
        </Menu>
      )}
    </span>
  );
}

function Summary({ life: { count, span, related } }: { life: Life }) {
  return (
    <>
      <Muted>
        {counted(count, 'record')}
        {span && span.to > span.from && ` over ${formatDuration(span.to - span.from)}`}
      </Muted>
      <Spacer />
      {related.length > 0 && <Related ids={related} />}
    </>
  );
}

function IdNotFound({ id }: { id: FollowedId }) {
  const where = id.range ? 'in the picked range ' : '';
  return (
    <Empty icon={SearchX} title={`No record ${where}names ${id.field} ${id.value}`}>
      {id.range && <Button onPress={() => setRange(null)}>Look in all time</Button>}
      {id.field !== 'word' && (
        <Button onPress={() => go('follow', { field: 'word', value: id.value })}>
          Follow it as a plain word
        </Button>
      )}
      <Button onPress={() => searchFor(id)}>See what was searched</Button>
    </Empty>
  );
}

function FollowView({ params }: { params: FollowParams }) {
  const { value, host } = params;
  const id = { field: params.field ?? 'word', value, host, range: useRange() };
  const life = useCall('follow.life', id, { enabled: value !== '' });
  const key = JSON.stringify(id);
  return (
    <Pane>
      <Toolbar>
        <IdForm key={key} params={params} />
        {life.data && <Summary life={life.data} />}
      </Toolbar>
      {value === '' ? (
        <Suggestions />
      ) : (
        <Answer to={life} loading="Following…">
          {(found) =>
            found.count === 0 ? (
              <IdNotFound id={id} />
            ) : (
              <LifePane
                key={key}
                id={{ ...id, field: found.id.name, value: found.id.value }}
                life={found}
                params={params}
              />
            )
          }
        </Answer>
      )}
    </Pane>
  );
}

export const followView: View<FollowParams> = {
  title: 'Follow',
  icon: Route,
  defaults: {
    field: null,
    value: '',
    host: null,
    siblings: null,
    tab: 'life',
    row: null,
  },
  Component: FollowView,
};
