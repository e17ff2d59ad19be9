import { markRange } from '../field-values.ts';
import { matchAt, type Recogniser } from '../detection.ts';

const TARGET =
  /(?<=(?:[\w*]\.[=!]{0,2}[\w*]{1,9}|"|^&|\bthen)[ \t]{1,80}@@?(?:\([\w,]{1,20}\))?)[a-z][\w.-]{0,252}(?=:\d|;|[ \t]*$|[ \t]+#)/imy;

/** `*.* @@loghub:514`, as rsyslog forwards its records. */
export const forwardingTargets: Recogniser = {
  after: '@)',

  look(cursor) {
    const host = matchAt(TARGET, cursor.text, cursor.start)?.[0];
    if (host) markRange(cursor, 'host', [cursor.start, cursor.start + host.length]);
  },
};
