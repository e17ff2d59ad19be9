import { Component, type ReactNode } from 'react';
import { call } from '../bridge/call.ts';
import { Button } from '../kit/controls/button.tsx';
import { Failed } from '../kit/display/states.tsx';
import { attempt, saveAs } from '../state/actions.ts';

const save = () => saveAs('bundlescope-errors.txt', (out) => call('desktop.saveErrorLog', { out }));

export function SaveErrorLog() {
  return <Button onPress={() => attempt(save)}>Save the error log…</Button>;
}

/** Keeps a fault in one view from blanking the window. */
export class FaultBoundary extends Component<{ children: ReactNode }, { error: unknown }> {
  override state = { error: null };

  static getDerivedStateFromError(error: unknown) {
    return { error };
  }

  override render() {
    if (this.state.error === null) return this.props.children;
    return (
      <Failed error={this.state.error} onRetry={() => this.setState({ error: null })}>
        <SaveErrorLog />
      </Failed>
    );
  }
}
