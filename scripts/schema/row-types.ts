import type pg from 'pg';
import ts from 'typescript';
import { type Column, type Relation, readRelations } from './catalogue.ts';

const tablesFile = 'src/server/platform/database/tables.ts';

/** What the driver gives for each SQL type, with the parsers of platform/database/pool.ts. JSON may be an array too. */
const driverTypes: Record<string, string> = {
  bigint: 'number',
  boolean: 'boolean',
  bytea: 'Buffer',
  date: 'string',
  'double precision': 'number',
  'double precision[]': 'number[]',
  inet: 'string',
  integer: 'number',
  'integer[]': 'number[]',
  json: 'object',
  jsonb: 'object',
  numeric: 'number',
  smallint: 'number',
  'smallint[]': 'number[]',
  text: 'string',
  'text[]': 'string[]',
  'timestamp with time zone': 'Date',
  uuid: 'string',
  'uuid[]': 'string[]',
};

interface DeclaredColumn {
  /** The driver's type that the declared one narrows, such as `string` for a union of strings. */
  baseType: string;
  isNullable: boolean;
  /** The type lets an insert leave the column out. */
  isGenerated: boolean;
}

type DeclaredTable = Map<string, DeclaredColumn>;

/** An object type's members, by their names in SQL. */
function membersOf<Member>(
  checker: ts.TypeChecker,
  type: ts.Type,
  read: (member: ts.Type) => Member,
): Map<string, Member> {
  const members = new Map<string, Member>();
  for (const member of checker.getPropertiesOfType(type)) {
    const name = member.name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
    members.set(name, read(checker.getTypeOfSymbol(member)));
  }
  return members;
}

function baseTypeOf(checker: ts.TypeChecker, type: ts.Type): string {
  if (type.isUnion()) return [...new Set(type.types.map((each) => baseTypeOf(checker, each)))].join(' | ');
  if (type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection)) {
    const element = checker.isArrayLikeType(type) && type.getNumberIndexType();
    // An SQL array's type says nothing of its dimensions, or of nulls in it.
    if (element) return `${baseTypeOf(checker, element.getNonNullableType()).replace('[]', '')}[]`;
    const name = type.getSymbol()?.name;
    return name === 'Date' || name === 'Buffer' ? name : 'object';
  }
  return checker.typeToString(checker.getBaseTypeOfLiteralType(type));
}

function readColumn(checker: ts.TypeChecker, declared: ts.Type): DeclaredColumn {
  // Kysely's `Generated<T>` and `GeneratedAlways<T>` keep T in this member.
  const wrapped = declared.getProperty('__select__');
  const type = wrapped ? checker.getTypeOfSymbol(wrapped) : declared;
  return {
    baseType: baseTypeOf(checker, type.getNonNullableType()),
    isNullable: checker.isTypeAssignableTo(checker.getNullType(), type),
    isGenerated: wrapped !== undefined || checker.isTypeAssignableTo(checker.getUndefinedType(), type),
  };
}

/** The compiler merges the declarations of `Tables`, and resolves the types that they import. */
function readRowTypes(): Map<string, DeclaredTable> {
  const files = ts.sys.readDirectory('src/server', ['.ts'], undefined, ['**/tables.ts']);
  const program = ts.createProgram(files, {
    strict: true,
    module: ts.ModuleKind.Preserve,
    lib: ['lib.es2023.d.ts'],
    types: ['node'],
  });
  const checker = program.getTypeChecker();
  const tables = program.getSourceFile(tablesFile)?.statements.find(ts.isInterfaceDeclaration);
  if (!tables) throw new Error(`${tablesFile} declares no interface`);
  return membersOf(checker, checker.getTypeAtLocation(tables), (row) =>
    membersOf(checker, row, (column) => readColumn(checker, column)),
  );
}

function* compareColumn(column: Column, declared: DeclaredColumn, isInView: boolean): Generator<string> {
  const { baseType, isNullable, isGenerated } = declared;
  const expected = driverTypes[column.type];
  if (!expected) yield `is ${column.type}, which driverTypes in scripts/schema/row-types.ts lacks`;
  else if (baseType !== expected && !(expected === 'object' && baseType.endsWith('[]'))) {
    yield `is ${column.type}, which is read as ${expected}, but is declared as ${baseType}`;
  }
  // The catalogue calls every column of a view nullable.
  if (!isInView && isNullable !== column.isNullable) {
    yield isNullable ? 'is not null, but is declared with null' : 'may be null, but is declared without null';
  }
  if (isGenerated && !column.filledBy) yield 'has no default, but is declared as Generated or optional';
}

function* compareRelation({ name, columns, query }: Relation, table: DeclaredTable): Generator<string> {
  for (const column of columns) {
    const declared = table.get(column.name);
    const mismatches = declared ? compareColumn(column, declared, query !== null) : ['is not declared'];
    for (const mismatch of mismatches) yield `${name}.${column.name} ${mismatch}`;
  }
  for (const declared of table.keys()) {
    if (!columns.some((column) => column.name === declared))
      yield `${name}.${declared} is not in the database`;
  }
}

/** One sentence for each difference between the database and the row types in the `tables.ts` files. */
export async function findRowTypeMismatches(pool: pg.Pool): Promise<string[]> {
  const relations = await readRelations(pool);
  const tables = readRowTypes();
  const mismatches = relations.flatMap((relation) => {
    const table = tables.get(relation.name);
    return table ? [...compareRelation(relation, table)] : [`${relation.name} is not declared`];
  });
  const extra = [...tables.keys()].filter((name) => !relations.some((relation) => relation.name === name));
  return [...mismatches, ...extra.map((name) => `${name} is not in the database`)];
}
