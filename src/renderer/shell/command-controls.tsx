import type { LucideIcon } from 'lucide-react';
import { IconButton } from '../kit/controls/button.tsx';
import { MenuItem } from '../kit/controls/menu.tsx';
import { commandOf, runCommand } from './commands.tsx';

interface CommandProps {
  id: string;
  icon: LucideIcon;
}

export function CommandButton({
  id,
  icon,
  detail,
  isDisabled,
}: CommandProps & { detail?: string | null; isDisabled?: boolean }) {
  const { title, keys } = commandOf(id)!;
  return (
    <IconButton
      repeats
      icon={icon}
      label={detail ? `${title}: ${detail}` : title}
      keys={keys}
      isDisabled={isDisabled}
      onPress={() => runCommand(id)}
    />
  );
}

export function CommandItem({ id, icon }: CommandProps) {
  const { title, keys } = commandOf(id)!;
  return (
    <MenuItem id={id} icon={icon} keys={keys} onAction={() => runCommand(id)}>
      {title}
    </MenuItem>
  );
}
