import {
  ArrowLeft,
  ArrowRight,
  CalendarRange,
  ChevronDown,
  ClipboardPaste,
  Clock,
  FileMinus,
  FilePlus,
  FolderOpen,
  FolderPlus,
  Globe,
  Lock,
  LockOpen,
  PackageOpen,
  Redo2,
  Search,
  Undo2,
  X,
} from 'lucide-react';
import { Button, IconButton } from '../../kit/controls/button.tsx';
import { Keys } from '../../kit/controls/keys.tsx';
import { Menu, MenuSection } from '../../kit/controls/menu.tsx';
import { Spacer } from '../../kit/display/layout.tsx';
import { setRange, useNavigation, useRange } from '../../state/navigation.ts';
import { useCase } from '../../state/session.ts';
import { describeZone, formatRange } from '../../text/times.ts';
import { CommandButton, CommandItem } from '../command-controls.tsx';
import { runCommand } from '../commands.tsx';
import { AppControls } from './app-controls.tsx';
import styles from './bars.module.css';

function CaseMenu() {
  const { name } = useCase();
  const trigger = (
    <Button variant="quiet" aria-label={`Case ${name}`}>
      <span className={styles.caseName}>{name}</span>
      <ChevronDown aria-hidden />
    </Button>
  );
  return (
    <Menu trigger={trigger}>
      <MenuSection title="This case">
        <CommandItem id="add-files" icon={FilePlus} />
        <CommandItem id="add-folder" icon={FolderPlus} />
        <CommandItem id="add-text" icon={ClipboardPaste} />
        <CommandItem id="remove-input" icon={FileMinus} />
        <CommandItem id="pack-case" icon={Lock} />
        <CommandItem id="close-case" icon={X} />
      </MenuSection>
      <MenuSection title="Another case">
        <CommandItem id="open-bundle" icon={PackageOpen} />
        <CommandItem id="open-case" icon={FolderOpen} />
        <CommandItem id="open-packed-case" icon={LockOpen} />
      </MenuSection>
    </Menu>
  );
}

function RangeChip() {
  const { displayZone } = useCase();
  const range = useRange();
  return (
    <span className={range ? styles.activeRange : undefined}>
      <Button variant="quiet" icon={CalendarRange} onPress={() => runCommand('set-range')}>
        {range ? formatRange(range, displayZone) : 'All time'}
      </Button>
      {range && (
        <IconButton small icon={X} label="Clear the time range" onPress={() => setRange(null)} />
      )}
    </span>
  );
}

export function TopBar() {
  const { displayZone, span, undo, redo } = useCase();
  const canGoBack = useNavigation(({ past }) => past.length > 0);
  const canGoForward = useNavigation(({ future }) => future.length > 0);
  const zone = span ? describeZone(displayZone, span.to) : displayZone;
  return (
    <header className={styles.top}>
      <CommandButton id="back" icon={ArrowLeft} isDisabled={!canGoBack} />
      <CommandButton id="forward" icon={ArrowRight} isDisabled={!canGoForward} />
      <span className={styles.divider} />
      <CaseMenu />
      <Spacer />
      <Button
        className={styles.everything}
        icon={Search}
        onPress={() => runCommand('search-everything')}
      >
        Search everything <Keys keys="Mod+K" />
      </Button>
      <Spacer />
      <RangeChip />
      <Button
        variant="quiet"
        icon={Globe}
        aria-label={`Display zone: ${zone}`}
        onPress={() => runCommand('display-zone')}
      >
        {zone}
      </Button>
      <CommandButton id="go-to-time" icon={Clock} />
      <span className={styles.divider} />
      <CommandButton id="undo" icon={Undo2} detail={undo} isDisabled={undo === null} />
      <CommandButton id="redo" icon={Redo2} detail={redo} isDisabled={redo === null} />
      <span className={styles.divider} />
      <AppControls />
    </header>
  );
}
