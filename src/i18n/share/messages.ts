export interface ShareMessages {
  copy: string;
  copied: string;
  copyByHand: string;
  /** Said of a link that some chats and mail programs would cut. */
  long: string;
  link: string;
  tooManyPartitions(limit: number): string;
  tooLarge: string;
}
