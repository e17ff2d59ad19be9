import { Play } from 'lucide-react';
import { useCall } from '../../bridge/queries.ts';
import { Button } from '../../kit/controls/button.tsx';
import { Row } from '../../kit/display/layout.tsx';
import { openBundles } from '../../state/case-actions.ts';
import { Dialog } from '../../widgets/dialog.tsx';

export function SampleButtons() {
  const samples = useCall('desktop.state').data?.samples ?? [];
  return samples.map(({ title, input }) => (
    <Button key={input} variant="link" icon={Play} onPress={() => openBundles([input])}>
      Sample: {title}
    </Button>
  ));
}

export function SamplesDialog() {
  return (
    <Dialog title="Open a sample">
      <p>Each is a made-up bundle with several incidents, and becomes a case of its own.</p>
      <Row>
        <SampleButtons />
      </Row>
    </Dialog>
  );
}
