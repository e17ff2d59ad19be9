import {
  logoUrl,
  type Logo,
  type ReportPreview,
  type ReportSettings,
} from '../../../shared/report.ts';
import { call } from '../../bridge/call.ts';
import { Button } from '../../kit/controls/button.tsx';
import { Row } from '../../kit/display/layout.tsx';
import { attempt, perform } from '../../state/actions.ts';
import styles from './report.module.css';
import { SavedField } from './saved-field.tsx';

async function chooseLogo() {
  const [file] = await call('desktop.chooseFiles', { title: 'Choose a PNG or JPEG logo' });
  if (file !== undefined) await call('report.setLogo', { file });
}

function LogoSetting({ logo }: { logo: Logo | null }) {
  return (
    <Row>
      {logo && <img src={logoUrl(logo)} alt="The logo" className={styles.logo} />}
      <Button onPress={() => void attempt(chooseLogo)}>Choose a logo…</Button>
      {logo && (
        <Button onPress={() => void perform('report.setLogo', { file: null })}>Remove</Button>
      )}
    </Row>
  );
}

export function Settings({ preview: { settings, logo, defaultZone } }: { preview: ReportPreview }) {
  const field = (name: keyof ReportSettings, label: string, placeholder?: string) => (
    <SavedField
      draftKey={`report-setting:${name}`}
      label={label}
      placeholder={placeholder}
      value={settings[name]}
      onSave={(value) => call('report.setSetting', { name, value })}
    />
  );
  return (
    <div className={styles.settings}>
      {field('title', 'Title', 'Incident report')}
      <div className={styles.pair}>
        {field('caseNumber', 'Case number')}
        {field('company', 'Your company')}
      </div>
      <div className={styles.pair}>
        {field('banner', 'Classification banner')}
        {field('zone', 'Customer’s time zone', defaultZone)}
      </div>
      <LogoSetting logo={logo} />
    </div>
  );
}
