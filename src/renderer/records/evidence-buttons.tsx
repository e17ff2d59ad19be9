import { Copy, Pin } from 'lucide-react';
import type { Citation } from '../../shared/model.ts';
import { IconButton, IconToggle } from '../kit/controls/button.tsx';
import { attempt } from '../state/actions.ts';
import { copyCitations, togglePins, useIsPinned } from './evidence.ts';

export function EvidenceButtons({ citation }: { citation: Citation }) {
  const isPinned = useIsPinned(citation);
  return (
    <>
      <IconToggle
        icon={Pin}
        label="Pin as evidence"
        keys="P"
        isSelected={isPinned}
        onChange={() => attempt(() => togglePins([citation]))}
      />
      <IconButton
        icon={Copy}
        label="Copy with citation"
        keys="Mod+C"
        onPress={() => copyCitations([citation])}
      />
    </>
  );
}
