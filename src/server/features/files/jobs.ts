import { defineSchedule, type Job } from '../../platform/jobs/job.ts';
import { storeInstalledPictures } from '../instruments/pictures.ts';
import { removalQueue, removeFromStorage } from './removal.ts';
import { sweepFiles } from './sweep.ts';

export const fileJobs: Job[] = [
  { queue: removalQueue, run: removeFromStorage },
  defineSchedule('files.sweep', '40 * * * *', sweepFiles),
  defineSchedule('files.storePictures', '*/10 * * * *', storeInstalledPictures),
];
