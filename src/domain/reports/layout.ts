import { z } from 'zod';
import { id, list, maxScales, text } from '../instruments/pack-fields.ts';

function oneOf<const Values extends readonly string[]>(values: Values): z.ZodType<Values[number]> {
  return z.enum(values, `${values.join('、')} のいずれかを指定してください。`);
}

const textFields = [
  'interpretation',
  'feedback',
  'interviewQuestions',
  'development',
  'managerTip',
  'onboardingTip',
] as const;

export type TextField = (typeof textFields)[number];

const title = text(40).optional();

/** Which scales a section is about: those named, or `count` of them picked for each person. */
const scaleChoice = z.strictObject({
  scales: list(id, 1, maxScales).optional(),
  pick: oneOf(['highest', 'lowest', 'distinctive', 'weighted', 'stress']).optional(),
  count: z.int().min(1).max(maxScales).optional(),
});

export type ScaleChoice = z.output<typeof scaleChoice>;

const sections = [
  z.strictObject({ type: z.literal('text'), title, text: text(600) }),
  z.strictObject({ type: z.literal('checklist'), title, items: list(text(120), 1, 12) }),
  z.strictObject({ type: z.literal('writing'), title, prompts: list(text(60), 1, 8) }),
  z.strictObject({ type: z.literal('overview') }),
  scaleChoice.extend({ type: z.literal('scores'), title }),
  scaleChoice.extend({ type: z.literal('interpretations'), title }),
  scaleChoice.extend({
    type: z.literal('texts'),
    title,
    fields: list(oneOf(textFields), 1, textFields.length),
    noteLines: z.int().min(0).max(6).optional(),
  }),
  z.strictObject({ type: z.literal('levels') }),
  z.strictObject({ type: z.literal('fit'), title }),
  z.strictObject({ type: z.literal('stress'), title, levelTexts: list(text(200), 5, 5).optional() }),
  z.strictObject({ type: z.literal('responses'), title }),
  z.strictObject({ type: z.literal('answers'), title }),
] as const;

const sectionTypes = sections.map(({ shape }) => shape.type.value).join('、');
const section = z.discriminatedUnion('type', sections, `種類は ${sectionTypes} のいずれかにしてください。`);

/** A report on one person, as a pack or the catalogue declares it. */
export const reportLayout = z.strictObject({
  id,
  name: text(20),
  description: text(120),
  reader: oneOf(['staff', 'examinee']),
  /** The lead is printed under the report's name, and says who reads it and what for. */
  lead: text(300).optional(),
  sections: list(section, 1, 20),
});

export type Reader = z.output<typeof reportLayout>['reader'];
export type Section = z.output<typeof section>;
export type SectionOf<Type extends Section['type']> = Extract<Section, { type: Type }>;

/** The sections that say the same whoever the report is about. */
export type FixedSection = SectionOf<'text' | 'checklist' | 'writing'>;

export type Layout<Own = Section> = Omit<z.output<typeof reportLayout>, 'sections'> & { sections: Own[] };

/** A combined report repeats an ordinary section for each part, and has two sections of its own. */
export type CombinedSection = Section | { type: 'summary' } | { type: 'parallelForms' };

export type GroupSection =
  | FixedSection
  | {
      type:
        | 'histograms'
        | 'statistics'
        | 'radars'
        | 'sideBySide'
        | 'fitLevels'
        | 'fitList'
        | 'map'
        | 'coverage'
        | 'passRates'
        | 'nearbyCutoffs'
        | 'genderGaps';
    };

const staffSections: string[] = ['interpretations', 'levels', 'fit', 'stress', 'responses', 'answers'];
const examineeFields: TextField[] = ['feedback', 'development'];

/** Names the field that makes a section unsuitable for the examinee to read, if there is one. */
export function staffOnlyField(section: CombinedSection): 'type' | 'pick' | 'fields' | null {
  if (staffSections.includes(section.type)) return 'type';
  if ('pick' in section && (section.pick === 'weighted' || section.pick === 'stress')) return 'pick';
  const hasStaffTexts =
    section.type === 'texts' && section.fields.some((field) => !examineeFields.includes(field));
  return hasStaffTexts ? 'fields' : null;
}
