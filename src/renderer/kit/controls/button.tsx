import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import { classes } from '../classes.ts';
import styles from './button.module.css';
import { onFirstClick } from './double-click.ts';
import { Keys } from './keys.tsx';

interface ButtonProps extends Omit<Aria.ButtonProps, 'children' | 'className'> {
  variant?: 'plain' | 'primary' | 'quiet' | 'link';
  icon?: LucideIcon;
  className?: string;
  children: ReactNode;
}

export function Button({
  variant = 'plain',
  icon: Icon,
  className,
  children,
  onPress,
  ...props
}: ButtonProps) {
  return (
    <Aria.Button
      {...props}
      onPress={onFirstClick(onPress)}
      className={classes(styles.button, styles[variant], className)}
    >
      {Icon && <Icon aria-hidden />}
      {children}
    </Aria.Button>
  );
}

interface IconProps {
  icon: LucideIcon;
  /** The accessible name, and the tooltip. */
  label: string;
  keys?: string;
}

function Tip({ label, keys, children }: Omit<IconProps, 'icon'> & { children: ReactNode }) {
  return (
    <Aria.TooltipTrigger delay={500} closeDelay={0}>
      {children}
      <Aria.Tooltip className={styles.tooltip} placement="bottom" offset={4}>
        {label}
        {keys && <Keys keys={keys} />}
      </Aria.Tooltip>
    </Aria.TooltipTrigger>
  );
}

interface IconButtonProps extends IconProps, Omit<Aria.ButtonProps, 'children' | 'className'> {
  small?: boolean;
  /** Each quick click takes one more step, as with Undo or Zoom. */
  repeats?: boolean;
}

export function IconButton({
  icon: Icon,
  label,
  keys,
  small,
  repeats,
  onPress,
  ...props
}: IconButtonProps) {
  return (
    <Tip label={label} keys={keys}>
      <Aria.Button
        {...props}
        onPress={repeats ? onPress : onFirstClick(onPress)}
        aria-label={label}
        className={classes(styles.button, styles.quiet, styles.icon, small && styles.small)}
      >
        <Icon aria-hidden />
      </Aria.Button>
    </Tip>
  );
}

export function IconToggle({
  icon: Icon,
  label,
  keys,
  onChange,
  ...props
}: IconProps & Pick<Aria.ToggleButtonProps, 'isSelected' | 'onChange'>) {
  return (
    <Tip label={label} keys={keys}>
      <Aria.ToggleButton
        {...props}
        onChange={onFirstClick(onChange)}
        aria-label={label}
        className={classes(styles.button, styles.quiet, styles.icon)}
      >
        <Icon aria-hidden />
      </Aria.ToggleButton>
    </Tip>
  );
}

export function Toggle({
  children,
  onChange,
  ...props
}: Pick<Aria.ToggleButtonProps, 'isSelected' | 'onChange'> & { children: ReactNode }) {
  return (
    <Aria.ToggleButton
      {...props}
      onChange={onFirstClick(onChange)}
      className={classes(styles.button, styles.plain)}
    >
      {children}
    </Aria.ToggleButton>
  );
}
