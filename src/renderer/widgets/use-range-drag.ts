import { useState, type MouseEvent, type PointerEvent } from 'react';
import type { UtcMs } from '../../shared/time.ts';
import { clamp } from '../kit/clamp.ts';
import { setRange } from '../state/navigation.ts';

const SHORTEST_DRAG = 4;

interface Pointer {
  x: number;
  /** Where the button went down. */
  grip: number | null;
}

/** Pixels from the left edge of a plot that is `width` wide. */
export const xOfPointer = ({ clientX, currentTarget }: MouseEvent, width: number) =>
  clamp(clientX - currentTarget.getBoundingClientRect().left, 0, width);

/** On a plot over time, a drag picks the range. `onPlot` gives a plot its handlers. */
export function useRangeDrag(width: number, timeAt: (x: number) => UtcMs) {
  const [pointer, setPointer] = useState<Pointer | null>(null);
  const grip = pointer?.grip ?? null;
  const rangeTo = (x: number) =>
    grip !== null && Math.abs(x - grip) >= SHORTEST_DRAG
      ? { from: timeAt(Math.min(grip, x)), to: timeAt(Math.max(grip, x)) }
      : null;
  const dragged = pointer && rangeTo(pointer.x);

  const onPlot = (onClick: (time: UtcMs) => void) => ({
    onPointerDown(event: PointerEvent) {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      const x = xOfPointer(event, width);
      setPointer({ x, grip: x });
    },
    onPointerMove: (event: PointerEvent) => setPointer({ x: xOfPointer(event, width), grip }),
    onPointerUp(event: PointerEvent) {
      // Not `dragged`: after a quick drag, the last move may not have been rendered yet.
      const range = rangeTo(xOfPointer(event, width));
      setPointer(null);
      if (range) setRange(range);
      else if (grip !== null) onClick(timeAt(grip));
    },
    onPointerLeave: () => setPointer(null),
  });

  return { hovered: pointer && timeAt(pointer.x), dragged, onPlot };
}
