import { at } from '../../domain/arrays.ts';
import type { Pack } from '../../domain/instruments/pack.ts';
import { maxGroupSize } from '../../domain/reports/layouts/group.ts';
import { sampleJobs, sampleMembers, samplePart, sampleResult } from '../../domain/reports/sample-people.ts';
import { findGroupLayout } from '../../domain/reports/shared-reports.ts';
import { defaultCutoff } from '../../domain/statistics/fairness.ts';
import { analysedMeasures } from '../../domain/statistics/group-measures.ts';
import { ageOn } from '../../domain/time/plain-date.ts';
import type { RenderedPdf } from '../pdf/render-document.ts';
import { renderThumbnail } from '../pdf/thumbnail.ts';
import { type GroupReportRequest, layOutGroupReport, renderGroupReport } from './render-group-report.ts';
import { layOutReport, type ReportRequest, renderReport } from './render-report.ts';

export interface SampleRequest {
  key: string;
  /** The parts of the invented test. A group report is about the first. */
  packs: Pack[];
  /** YYYY-MM-DD */
  issuedOn: string;
}

const groupSizes: Record<string, number> = { comparison: 3, fitList: 24, teamMap: 10 };
const subject = { name: '見本 花子', kana: 'みほん はなこ', loginId: 'S0001', birthDate: '2004-04-02' };

function invent({ key, packs, issuedOn }: SampleRequest): ReportRequest | GroupReportRequest {
  const letterhead = {
    customerName: '架空商事株式会社',
    testName: '出力例（人物は架空、回答はシミュレーションで作成したものです）',
    issuerName: '架空の人物による出力例',
    issuedOn,
    logo: null,
  };
  const parts = packs.map(samplePart);
  const layout = findGroupLayout(key);
  if (!layout) {
    const results = packs.map((pack) => sampleResult(pack, issuedOn));
    return {
      ...letterhead,
      parts,
      reportKeys: [key],
      jobs: sampleJobs(at(parts, 0)),
      subject: { ...subject, age: ageOn(subject.birthDate, issuedOn), testedOn: issuedOn },
      results,
    };
  }

  const part = { ...at(parts, 0), norm: null };
  const members = sampleMembers(part.pack, groupSizes[layout.id] ?? 120);
  const measure = at(analysedMeasures(part), 0);
  const cutoff = { measure: measure.key, value: defaultCutoff(measure.axis) };
  return {
    ...letterhead,
    layout,
    group: { ...part, members, cutoff },
    isSelection: layout.people[1] < maxGroupSize,
  };
}

/** Renders any report with invented people, and says so on every page. */
export function renderSample(sample: SampleRequest): Promise<RenderedPdf> {
  const request = invent(sample);
  return 'group' in request ? renderGroupReport(request) : renderReport(request);
}

/** Draws a sample's first page as a small picture. */
export function renderSampleThumbnail(sample: SampleRequest): Promise<Uint8Array> {
  const request = invent(sample);
  return renderThumbnail(at('group' in request ? layOutGroupReport(request) : layOutReport(request), 0));
}
