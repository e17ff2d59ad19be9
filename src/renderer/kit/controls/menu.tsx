import { Check, type LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import { Keys } from './keys.tsx';
import styles from './menu.module.css';

export function Popover(props: Omit<Aria.PopoverProps, 'className'>) {
  return <Aria.Popover offset={4} {...props} className={styles.popover} />;
}

/** `trigger` is a `Button` or an `IconButton`, and names the menu. */
export function Menu({ trigger, children }: { trigger: ReactElement; children: ReactNode }) {
  return (
    <Aria.MenuTrigger>
      {trigger}
      <Popover>
        <Aria.Menu className={styles.list}>{children}</Aria.Menu>
      </Popover>
    </Aria.MenuTrigger>
  );
}

interface MenuItemProps extends Pick<Aria.MenuItemProps, 'id' | 'onAction' | 'isDisabled'> {
  icon?: LucideIcon;
  keys?: string;
  children: string;
}

export function MenuItem({ icon: Icon, keys, children, ...props }: MenuItemProps) {
  return (
    <Aria.MenuItem {...props} className={styles.item} textValue={children}>
      {({ isSelected }) => (
        <>
          {Icon && <Icon aria-hidden />}
          <span className={styles.text}>{children}</span>
          {keys && <Keys keys={keys} />}
          {isSelected && <Check aria-hidden />}
        </>
      )}
    </Aria.MenuItem>
  );
}

export function MenuSection({
  title,
  children,
  ...props
}: { title: string; children: ReactNode } & Pick<
  Aria.MenuSectionProps<object>,
  'selectionMode' | 'selectedKeys'
>) {
  return (
    <Aria.MenuSection {...props} className={styles.section}>
      <Aria.Header className={styles.header}>{title}</Aria.Header>
      {children}
    </Aria.MenuSection>
  );
}

export interface Option<Id extends string = string> {
  id: Id;
  label: string;
  detail?: string;
}

/** The choices of a select, a combo box or an autocomplete. */
export function OptionList({
  options,
  ...props
}: { options: Option[] } & Omit<Aria.ListBoxProps<Option>, 'items' | 'children' | 'className'>) {
  return (
    <Aria.ListBox {...props} items={options} className={styles.list}>
      {({ label, detail }) => (
        <Aria.ListBoxItem className={styles.item} textValue={label}>
          {({ isSelected }) => (
            <>
              <span className={styles.text}>{label}</span>
              {detail && <span className={styles.detail}>{detail}</span>}
              {isSelected && <Check aria-hidden />}
            </>
          )}
        </Aria.ListBoxItem>
      )}
    </Aria.ListBox>
  );
}
