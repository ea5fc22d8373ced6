import { defineCollection } from 'astro:content';
import { docsSchema } from '@astrojs/starlight/schema';
import { glob } from 'astro/loaders';
import { z } from 'astro/zod';
import { PARTS } from './site/outline.ts';

export const collections = {
  docs: defineCollection({
    loader: glob({ base: './content', pattern: '{ko,ru}/**/*.mdx' }),
    schema: docsSchema({
      extend: z.object({ part: z.enum(PARTS).optional(), order: z.number().int().nonnegative().optional() }),
    }),
  }),
};
