import { z } from 'zod';
import { cardTexts, id, list, printable, text } from './pack-fields.ts';

const pictureName = z
  .string()
  .regex(
    /^[A-Za-z0-9][\w-]{0,59}\.(jpg|png)$/,
    'フォルダー名を含まない半角英数字のファイル名（例: 01.jpg）にしてください。拡張子は .jpg か .png です。',
  );

/** What reports say of someone who stands high, in the middle or low on a scale. */
const standingTexts = z.strictObject({
  interpretation: text(200),
  /** The interpretation, worded for the examinee. */
  feedback: printable.max(200).default(''),
  interviewQuestions: list(text(120), 0, 4).default([]),
  development: printable.max(200).default(''),
  managerTip: printable.max(200).default(''),
  onboardingTip: printable.max(200).default(''),
});

const rawScore = z.number().min(-1e6).max(1e6);

/** Turns a raw score into a standard one, by a table or by a mean and SD. */
const conversion = z.strictObject({
  table: list(z.strictObject({ from: rawScore, score: z.number().min(0).max(100) }), 2, 1000).optional(),
  mean: rawScore.optional(),
  sd: z.number().min(0.001).max(1e6).optional(),
  reliability: z.number().min(0).max(1).optional(),
});

export type Conversion = z.output<typeof conversion>;

export const scale = z.strictObject({
  id,
  name: text(20),
  description: printable.max(60).default(''),
  tendency: printable.max(120).default(''),
  texts: z.strictObject({ high: standingTexts, middle: standingTexts, low: standingTexts }).optional(),
  /** The raw scores at which the middle and the high texts begin, used while there is no standard score. */
  rawCuts: list(rawScore, 2, 2).optional(),
  conversion: conversion.optional(),
  card: z.strictObject({ texts: cardTexts, picture: pictureName.optional() }).optional(),
});

export type Scale = z.output<typeof scale>;
