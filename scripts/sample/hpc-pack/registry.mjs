// The nodes' registry keys. The password and the keys in them are made up.
import { HEAD_NODE, HPC_HOME, fullName, randomBytes } from './cluster.mjs';

const SERVICES = 'SYSTEM\\CurrentControlSet\\Services';
const THUMBPRINT = randomBytes(20).toString('hex').toUpperCase();

const service = (path) => ({ Start: 2, ObjectName: 'LocalSystem', ImagePath: path });
const hpcService = (name) => service(`${HPC_HOME}\\Bin\\${name}.exe`);

function nodeKeys(node, address) {
  return {
    'SOFTWARE\\Microsoft\\HPC': {
      BinDir: `${HPC_HOME}\\Bin\\`,
      DataDir: `${HPC_HOME}\\Data\\`,
      ClusterConnectionString: fullName(HEAD_NODE),
      SSLThumbprint: THUMBPRINT,
      CertificateValidationType: 1,
    },
    'SYSTEM\\CurrentControlSet\\Control\\ComputerName\\ComputerName': { ComputerName: node },
    'SYSTEM\\CurrentControlSet\\Control\\TimeZoneInformation': {
      TimeZoneKeyName: 'W. Europe Standard Time',
    },
    [`${SERVICES}\\Tcpip\\Parameters\\Interfaces\\{6f1c2a90-3b7e-4d15-9a48-c05e7d21b3f6}`]: {
      DhcpIPAddress: address,
    },
    [`${SERVICES}\\HpcManagement`]: hpcService('HpcManagement'),
    [`${SERVICES}\\HpcNodeManager`]: hpcService('HpcNodeManager'),
  };
}

export const computeNodeKeys = (node, index) => nodeKeys(node, `192.0.2.${21 + index}`);

export const headNodeKeys = () => ({
  ...nodeKeys(HEAD_NODE, '192.0.2.10'),
  'SOFTWARE\\Microsoft\\HPC\\Security': {
    SchedulerDbConnectionString: `Data Source=${fullName('SQL01')};Initial Catalog=HPCScheduler;User ID=svc_hpcdb;Password=Made-Up-4-Sample!`,
  },
  [`${SERVICES}\\HpcDiagnostics`]: hpcService('HpcDiagnostics'),
  [`${SERVICES}\\HpcScheduler`]: hpcService('HpcScheduler'),
  [`${SERVICES}\\HpcScheduler\\Security`]: {
    K: randomBytes(32).toString('base64'),
    V: randomBytes(16).toString('base64'),
  },
  // Left over from the failover cluster that the earlier version ran in.
  [`${SERVICES}\\ClusSvc`]: service('C:\\Windows\\Cluster\\clussvc.exe -s'),
  Cluster: { ClusterName: 'HPCFC2016' },
});
