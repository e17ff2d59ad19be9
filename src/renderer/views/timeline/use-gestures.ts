import type { KeyboardEvent, PointerEvent, WheelEvent } from 'react';
import type { TimeRange, UtcMs } from '../../../shared/time.ts';
import { setRange } from '../../state/navigation.ts';
import { useRangeDrag, xOfPointer } from '../../widgets/use-range-drag.ts';
import { panned, zoomed, type Scale } from './period.ts';
import { showPeriod } from './timeline-location.ts';

const WHEEL_PIXELS_TO_DOUBLE = 250;
const KEY_PAN = 0.2;

/** Left and right pan, plus and minus zoom, 0 shows all, and R picks what is in sight. */
export function steerByKey(event: KeyboardEvent, shown: TimeRange, whole: TimeRange) {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const periods: Record<string, TimeRange> = {
    ArrowLeft: panned(shown, -KEY_PAN),
    ArrowRight: panned(shown, KEY_PAN),
    '+': zoomed(shown, 0.5),
    '=': zoomed(shown, 0.5),
    '-': zoomed(shown, 2),
    '0': whole,
  };
  const period = periods[event.key];
  if (period) showPeriod(period);
  if (event.key.toLowerCase() === 'r') setRange(shown);
}

export type OnLane = ReturnType<typeof useGestures>['onLane'];

/** On a lane, a drag picks a range. On the axis it pans. The wheel zooms with Ctrl, and pans sideways. */
export function useGestures({ shown, width, timeAt }: Scale) {
  const { hovered, dragged, onPlot } = useRangeDrag(width, timeAt);

  function turnWheel(event: WheelEvent, zooms: boolean) {
    const sideways = event.shiftKey ? event.deltaX + event.deltaY : event.deltaX;
    if (event.shiftKey || Math.abs(sideways) > Math.abs(event.deltaY)) {
      showPeriod(panned(shown, sideways / width));
    } else if (zooms) {
      showPeriod(
        zoomed(
          shown,
          2 ** (event.deltaY / WHEEL_PIXELS_TO_DOUBLE),
          xOfPointer(event, width) / width,
        ),
      );
    }
  }

  const onLane = (onClick: (time: UtcMs) => void) => ({
    ...onPlot(onClick),
    onWheel: (event: WheelEvent) => turnWheel(event, event.ctrlKey || event.metaKey),
  });

  const onAxis = {
    onPointerDown: (event: PointerEvent) => event.currentTarget.setPointerCapture(event.pointerId),
    onPointerMove({ currentTarget, pointerId, movementX }: PointerEvent) {
      if (currentTarget.hasPointerCapture(pointerId)) showPeriod(panned(shown, -movementX / width));
    },
    onWheel: (event: WheelEvent) => turnWheel(event, true),
  };

  return { hovered, dragged, onLane, onAxis };
}
