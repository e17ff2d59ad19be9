import { markRange } from '../field-values.ts';
import { matchAt, detect, type Recogniser } from '../detection.ts';
import { isPlaceholder } from '../../words.ts';

/** People paste passwords into URLs unescaped, so one runs to the last at sign. */
const CREDENTIALS =
  /:\/\/([^\s:/@"'<>]{0,128})(?::((?!\d+(?:\/|$))[^\s"<>]{1,256}?))?@(?!(?:[a-z]{1,20}\/)?[^\s/"<>]{0,256}@)/dy;
const HOST = /[\p{L}\d][\p{L}\d_.-]{0,252}(?![\p{L}\d_.=-])/uy;
/** Under other schemes, such as `unix` or `res`, any word may follow. */
const NETWORK_SCHEMES =
  /^(?:https?|wss?|s?ftps?|tcp|udp|tls|ssl|ssh|ldaps?|smb|cifs|nfs|file|rsync|git|svn|s3|gs|abfss?|wasbs?|hdfs|amqps?|sb|redis|mongodb|mysql|mariadb|postgres(?:ql)?|sqlserver|mssql|pymysql|grpc|smtps?|pipe)$/i;
/** What stands alone before the at sign and is this long is a token, not an account. */
const SHORTEST_TOKEN = 20;

/** `https://deploy:secret@repo.corp.example/` */
export const urls: Recogniser = {
  before: ':',
  andNext: '/',

  look(cursor) {
    const { text, start, end } = cursor;
    if (text[end + 2] !== '/') return;
    const credentials = matchAt(CREDENTIALS, text, end);
    const [, user, password] = credentials?.indices ?? [];
    if (user) {
      const isToken = !password && user[1] - user[0] >= SHORTEST_TOKEN;
      markRange(cursor, isToken ? 'token' : 'user', user);
    }
    if (password && !isPlaceholder(text.slice(...password))) detect(cursor, 'secret', ...password);
    const hostAt = end + (credentials?.[0] ?? '://').length;
    const host = matchAt(HOST, text, hostAt)?.[0];
    if (host && (NETWORK_SCHEMES.test(text.slice(start, end)) || /^[a-z.-]+\d/.test(host))) {
      markRange(
        cursor,
        'host',
        [hostAt, hostAt + host.length],
        NETWORK_SCHEMES.test(text.slice(start, end)),
      );
    }
  },
};
