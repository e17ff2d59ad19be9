const PROMPT = /^\[?[\w.-]+@[\w.-]+[: ][^#$]{0,80}[#$] \w/;

/** `[root@cn01 ~]# uname -a` */
export const isPrompt = (line: string) => PROMPT.test(line);

/** Also `PS C:\> Get-Service`, `C:\Temp>ipconfig`, `$ df`, and a prompt with nothing typed. */
const OTHER_PROMPT =
  /^(?:(?:\[[\w.-]+\]: )?PS [^>]{0,200}>|[A-Z]:\\[^>]{0,200}>|\$ [a-z./]|\[?[\w.-]+@[\w.-]+[: ][^#$]{0,80}[#$] ?$)/;

export const isConsolePrompt = (line: string) => isPrompt(line) || OTHER_PROMPT.test(line);

/** Output that was copied from a terminal often starts with its command. */
export const firstOutputLine = (lines: string[]) => lines[isPrompt(lines[0] ?? '') ? 1 : 0] ?? '';
