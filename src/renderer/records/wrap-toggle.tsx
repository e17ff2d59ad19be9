import { TextWrap } from 'lucide-react';
import { IconToggle } from '../kit/controls/button.tsx';
import { usePreferences } from '../state/preferences.ts';

export const useWrapsLines = () => usePreferences(({ wrapLines }) => wrapLines);

export function WrapToggle() {
  return (
    <IconToggle
      icon={TextWrap}
      label="Wrap long lines"
      isSelected={useWrapsLines()}
      onChange={(wrapLines) => usePreferences.setState({ wrapLines })}
    />
  );
}
