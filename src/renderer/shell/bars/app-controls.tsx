import { Keyboard, Monitor, Moon, Sun, SunMoon } from 'lucide-react';
import { useCall } from '../../bridge/queries.ts';
import { IconButton } from '../../kit/controls/button.tsx';
import { Menu, MenuSection } from '../../kit/controls/menu.tsx';
import { CommandButton, CommandItem } from '../command-controls.tsx';

/** What belongs to the app rather than to a case. */
export function AppControls() {
  const theme = useCall('desktop.state').data?.theme;
  return (
    <>
      <Menu trigger={<IconButton icon={SunMoon} label="Theme" />}>
        <MenuSection title="Theme" selectionMode="single" selectedKeys={[`theme-${theme}`]}>
          <CommandItem id="theme-system" icon={Monitor} />
          <CommandItem id="theme-light" icon={Sun} />
          <CommandItem id="theme-dark" icon={Moon} />
        </MenuSection>
      </Menu>
      <CommandButton id="shortcuts" icon={Keyboard} />
    </>
  );
}
