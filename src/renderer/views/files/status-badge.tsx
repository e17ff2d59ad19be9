import type { FileStatus } from '../../../shared/model.ts';
import { Badge, type Tone } from '../../kit/display/badge.tsx';

const TONES: Record<FileStatus, Tone> = { read: 'success', partial: 'warning', skipped: 'neutral' };

export function StatusBadge({ status }: { status: FileStatus }) {
  return <Badge tone={TONES[status]}>{status}</Badge>;
}
