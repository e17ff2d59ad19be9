import { aliasShapes } from '../../alias/alias-shapes.ts';
import type { Recogniser } from '../detection.ts';
import { downLevelAccounts, uncServers } from './backslash-names.ts';
import { directoryNames, domainSids } from './directory-names.ts';
import { dottedNames } from './dotted-names.ts';
import { hexAddresses } from './hex-addresses.ts';
import { hexGroups, interfaceNames, portGuids } from './hex-groups.ts';
import { hexText } from './hex-text.ts';
import { hostRanges } from './host-ranges.ts';
import { ipv4Addresses } from './ipv4.ts';
import { entraSecrets, keyBlocks, longStrings, prefixedTokens } from './keys.ts';
import { labelledValues } from './labelled-values.ts';
import { mailAddresses } from './mail.ts';
import { phrases, rows } from './phrases.ts';
import { registryKeys } from './registry-keys.ts';
import { tables } from './tables.ts';
import { urls } from './urls.ts';

/** Values that their own shape gives away. They read the same in a log and in a finished report. */
export const byShape = (): Recogniser[] => [
  aliasShapes,
  keyBlocks,
  prefixedTokens,
  entraSecrets,
  longStrings,
  hexAddresses,
  hexText,
  domainSids,
  ipv4Addresses,
  hexGroups,
  interfaceNames,
  portGuids,
  mailAddresses,
  dottedNames,
];

/** Values that the text around them gives away. A report's layout would mislead these. */
export const byContext = (): Recogniser[] => [
  registryKeys,
  labelledValues,
  phrases(),
  rows(),
  tables,
  urls,
  uncServers,
  downLevelAccounts,
  directoryNames,
  hostRanges,
];
