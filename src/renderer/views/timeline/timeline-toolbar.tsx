import { ChevronLeft, ChevronRight, Maximize2, ZoomIn, ZoomOut } from 'lucide-react';
import type { TimeRange } from '../../../shared/time.ts';
import { Button, IconButton } from '../../kit/controls/button.tsx';
import { FilterField, Select } from '../../kit/controls/field.tsx';
import { Spacer, Toolbar } from '../../kit/display/layout.tsx';
import { amend, setRange } from '../../state/navigation.ts';
import { useDisplayZone } from '../../state/session.ts';
import type { TimelineParams } from '../../state/view-params.ts';
import { formatRange } from '../../text/times.ts';
import { panned, zoomed } from './period.ts';
import { showPeriod } from './timeline-location.ts';
import styles from './timeline.module.css';

const ORDERS: { id: TimelineParams['order']; label: string }[] = [
  { id: 'name', label: 'By name' },
  { id: 'errors', label: 'Most errors first' },
];

interface TimelineToolbarProps {
  params: TimelineParams;
  shown: TimeRange;
  whole: TimeRange;
}

export function TimelineToolbar({ params, shown, whole }: TimelineToolbarProps) {
  const moves = [
    { icon: ChevronLeft, label: 'Earlier', keys: 'ArrowLeft', period: panned(shown, -0.5) },
    { icon: ChevronRight, label: 'Later', keys: 'ArrowRight', period: panned(shown, 0.5) },
    { icon: ZoomOut, label: 'Zoom out', keys: '-', period: zoomed(shown, 2) },
    { icon: ZoomIn, label: 'Zoom in', keys: '=', period: zoomed(shown, 0.5) },
    { icon: Maximize2, label: 'Show all time', keys: '0', period: whole },
  ];
  return (
    <Toolbar>
      <span className={styles.filter}>
        <FilterField
          label="Filter the lanes"
          value={params.filter}
          onChange={(filter) => amend('timeline', { filter })}
        />
      </span>
      <Select
        label="Order of the hosts"
        hideLabel
        options={ORDERS}
        value={params.order}
        onChange={(order) => amend('timeline', { order })}
      />
      <Spacer />
      <output aria-label="In sight">{formatRange(shown, useDisplayZone())}</output>
      {moves.map(({ period, ...button }) => (
        <IconButton key={button.label} {...button} repeats onPress={() => showPeriod(period)} />
      ))}
      <Button onPress={() => setRange(shown)}>Pick as range</Button>
    </Toolbar>
  );
}
