// Not in the catalogues, which every chapter loads.

/** A fate is worded for one record, and before a number a Russian participle is impersonal: «потеряна», but «потеряно: 5». */
export function tally(fate: string, count: number): string {
  return `${fate.replace(/([нт])а( |$)/, '$1о$2')}: ${count}`;
}
