import { Link } from 'react-aria-components';
import type { Place } from '../../shared/model.ts';
import { go } from '../state/navigation.ts';
import { baseName } from '../text/paths.ts';
import styles from './citation-link.module.css';

export const openPlace = ({ file, line }: Place) => go('files', { file, line });

/** `messages:329502`. It opens the file at that line. */
export function CitationLink({ place, fullPath }: { place: Place; fullPath?: boolean }) {
  return (
    <Link className={styles.link} onPress={() => openPlace(place)}>
      <span title={place.file}>
        {fullPath ? place.file : baseName(place.file)}:{place.line}
      </span>
    </Link>
  );
}
