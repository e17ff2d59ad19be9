import type { Severity } from '../../shared/findings.ts';
import type { Option } from '../kit/controls/menu.tsx';
import { Badge, type Tone } from '../kit/display/badge.tsx';

export const SEVERITIES: Option<Severity>[] = [
  { id: 'critical', label: 'Critical' },
  { id: 'warning', label: 'Warning' },
  { id: 'info', label: 'For information' },
];

const TONES: Record<Severity, Tone> = { critical: 'danger', warning: 'warning', info: 'neutral' };

export function SeverityBadge({ severity }: { severity: Severity }) {
  return <Badge tone={TONES[severity]}>{severity}</Badge>;
}
