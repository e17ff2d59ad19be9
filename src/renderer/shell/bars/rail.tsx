import { Button } from 'react-aria-components';
import { revisit } from '../../state/navigation.ts';
import type { ViewId } from '../../state/view-params.ts';
import { VIEW_IDS, VIEWS } from '../../views/list.ts';
import styles from './rail.module.css';

export function Rail({ current }: { current: ViewId }) {
  return (
    <nav aria-label="Views" className={styles.rail}>
      {VIEW_IDS.map((id) => {
        const { title, icon: Icon } = VIEWS[id];
        return (
          <Button
            key={id}
            className={styles.entry}
            aria-current={id === current ? 'page' : undefined}
            onPress={() => revisit(id)}
          >
            <Icon aria-hidden />
            {title}
          </Button>
        );
      })}
    </nav>
  );
}
