import { Copy } from 'lucide-react';
import { CollectorButton } from '../../../findings/collector-button.tsx';
import { Button } from '../../../kit/controls/button.tsx';
import { Muted } from '../../../kit/display/layout.tsx';
import { Sentences } from '../../../kit/display/page.tsx';
import { copyText } from '../../../state/actions.ts';
import { useIsReading } from '../../../state/session.ts';
import { PageSection } from '../page-section.tsx';

function copyList(requests: string[]) {
  const text = requests.map((request, index) => `${index + 1}. ${request}`).join('\n');
  return copyText(text, 'Copied the list, not redacted');
}

/** One list to send to the customer. Undefined until the case is diagnosed. */
export function CollectNext({ requests }: { requests: string[] | undefined }) {
  if (useIsReading() || !requests)
    return <PageSection id="collect" summary="Shown with the findings." />;
  if (requests.length === 0) {
    return (
      <PageSection id="collect" actions={<CollectorButton />}>
        <Muted>No finding or checklist in hand asks for another file.</Muted>
      </PageSection>
    );
  }
  const actions = (
    <>
      <CollectorButton />
      <Button icon={Copy} onPress={() => copyList(requests)}>
        Copy the list
      </Button>
    </>
  );
  return (
    <PageSection id="collect" summary="What would settle the open questions" actions={actions}>
      <Sentences numbered of={requests} />
    </PageSection>
  );
}
