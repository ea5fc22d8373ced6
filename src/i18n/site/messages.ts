export interface SiteMessages {
  tagline: string;
  home: string;
  parts: Record<'log' | 'replication' | 'tools' | 'reference', string>;
  playground: string;
  chapter: (number: number) => string;
  contents: string;
  onThisPage: string;
  previous: string;
  next: string;
  readInThisLanguage: string;
  darkTheme: string;
  newTerms: string;
  trap: string;
  summary: string;
  realKafka: string;
  copy: string;
  copied: string;
  terminal: string;
  search: Record<'label' | 'field' | 'close' | 'loading' | 'hint' | 'nothing' | 'count' | 'failed', string>;
  /** For a page that was not stored. */
  offline: Record<'title' | 'help' | 'home', string>;
  notFound: string;
  notFoundHelp: string;
  trademark: string;
}
