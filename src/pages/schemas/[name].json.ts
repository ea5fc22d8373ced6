import { SCHEMA_NAMES, type SchemaName, schemaText } from '../../workshop/schemas/schemas.ts';

export function getStaticPaths(): { params: { name: SchemaName } }[] {
  return SCHEMA_NAMES.map((name) => ({ params: { name } }));
}

export function GET({ params }: { params: { name: SchemaName } }): Response {
  return new Response(schemaText(params.name), { headers: { 'content-type': 'application/json' } });
}
