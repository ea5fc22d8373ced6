/** What a terminal, an editor or a chat adds to the text of a file. */

// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colour codes begin with ESC.
const COLOURS = /\u001b\[[\d;?]{0,20}[a-zA-Z]/g;
const INVISIBLE = /[\uFEFF\u200B\u2060]/g;
const WIDE_SPACES = /[\u00A0\u2007\u202F\u3000]/g;
/** `docker compose logs`, a quoted mail, `cat -n` and `grep -n`. */
const MARGIN = /^(?:[\w.-]{1,60} {1,40}\| |(?:> ){1,4}|(?=[ \d]{6}\t) +\d+\t|\d{1,6}:(?=[\sA-Za-z#]))/;
/** Markdown's bold, with which people point at a setting. */
const EMPHASIS = /\*\*(?=\w)([^*\n]{1,200})\*\*/g;
const PROMPT_LENGTH = 400;
const COMMAND =
  /(?:^|[$#%>❯➜~] {0,3})(?:sudo )?(?:cat|type|less|more|bat|head|tail|e?grep|Get-Content|docker|kubectl|kcat|kafkacat|ssh|\S{0,200}kafka-[a-z-]{1,40}(?:\.sh|\.bat)?) /;
/** The prompt that came back after the command, with nothing typed at it. */
const BARE_PROMPT = /^(?:\[?[\w.-]+@[^=]*[$#%]|[\w.-]*\$|PS [^=]*>)$/;
const FILE_NAME = /(?<![\w./-])(?:[\w./-]{1,200}\.(?:properties|config|conf|env|ya?ml|json)|\.env)(?![\w.-])/g;

export function splitLines(text: string): string[] {
  return text
    .replace(COLOURS, '')
    .replace(INVISIBLE, '')
    .replace(WIDE_SPACES, ' ')
    .replace(EMPHASIS, '$1')
    .split(/\r{0,2}\n|\r/)
    .map((line) => line.replace(MARGIN, ''));
}

export function isComment(line: string): boolean {
  return /^\s*[#!]/.test(line);
}

export function isLogged(line: string): boolean {
  return /^(\[?\d{4}-\d\d-|\[?\d\d:\d\d:\d\d|\[[\w-]+\] (INFO|WARN|ERROR))/.test(line);
}

/** The label of settings that a log prints for a consumer, an admin client or a part of the broker. */
export const OTHER_PROGRAM = 'other-program';

/** Where one input ends and the next begins. */
export interface Divider {
  /** The file that it names, or the kind of settings that follow. */
  label?: string;
  /** Given where `kafka-configs.sh` goes on to list this topic's settings. */
  topic?: string;
  /** Given where it goes on to list a broker's settings, or the defaults of all brokers. */
  origin?: 'dynamic' | 'effective' | 'cluster';
  broker?: string;
}

/** A prompt, a file's name on a line of its own, a rule or fence, or the heading of settings that Kafka prints. */
export function dividerOf(line: string, isInFile: boolean): Divider | undefined {
  const text = line.slice(0, PROMPT_LENGTH).trim();
  const topic = /configs for topic ([\w.-]+) are:$/.exec(text)?.[1];
  if (topic) return { topic };
  if (/configs? for brokers in the cluster are:$/.test(text)) return { origin: 'cluster' };
  const [, all, broker] = /(All )?configs for broker (\d+) are:$/.exec(text) ?? [];
  if (broker) return { origin: all ? 'effective' : 'dynamic', broker };
  const logged = /\b([A-Z][A-Za-z]{0,60})Config values:/.exec(text)?.[1];
  if (logged) return { label: { Kafka: 'broker', Producer: 'producer' }[logged] ?? OTHER_PROGRAM };
  if (/^(-{3,}|={3,}|```\w*)$/.test(text) || BARE_PROMPT.test(text)) return {};
  const [first, second] = text.match(FILE_NAME) ?? [];
  // What follows may be several files.
  const label = second || /\*/.test(text) ? first && `${first}…` : first;
  // A file's name with only ornament round it, as `tail` and people write it.
  if (label && text.split(/[\s#=<>:]+/).filter((word) => /\w/.test(word)).length === 1) return { label };
  if (isInFile && isComment(text)) return undefined;
  // A comment may mention a command, but only a root prompt has one right after its "#", with a file or an option.
  if (isComment(text)) return COMMAND.exec(text)?.index === 0 && (label || / --/.test(text)) ? { label } : undefined;
  return COMMAND.test(text) && !/^[\w.-]+ *=/.test(text) ? { label } : undefined;
}
