// Redraws docs/guide/images from the demo's invented data: npm run screenshots
// With a running demo's address and password as arguments, it uses that one.
import { type Browser, chromium } from '@playwright/test';
import { busyCompanies, demoInterviewers, seasonCustomer } from '../../src/cli/demo/invented.ts';
import { findChromium } from '../chromium.mjs';
import { desktop, inARow, openPage, phone, save, signIn } from './camera.ts';
import { candidateTour, findFreeSeat } from './candidate-tour.ts';
import { type Demo, startDemo } from './demo.ts';
import { operatorTour, resellerTour } from './office-tours.ts';
import { drawFirstPage } from './pdf-page.ts';
import { invitationTour, preparationTour, progressTour } from './recruiter-tours.ts';
import { assignmentTour, interviewerTour, jobTour, personTour, screeningTour } from './selection-tours.ts';

// Each tour clicks what the guide says to click, so a renamed button stops the script. None changes staff's data.

async function takePictures(browser: Browser, demo: Demo): Promise<void> {
  const staff = await openPage(browser, demo, desktop);
  await signIn(staff, 'admin', demo.password);
  await operatorTour(staff);
  await signIn(staff, busyCompanies.partner, demo.password);
  await resellerTour(staff);
  await signIn(staff, busyCompanies.customer, demo.password);
  await preparationTour(staff);
  await invitationTour(staff);
  await progressTour(staff);
  const seat = await findFreeSeat(staff);

  await signIn(staff, seasonCustomer, demo.password);
  await jobTour(staff);
  const table = await screeningTour(staff);
  const report = await drawFirstPage(browser, await personTour(staff));
  await assignmentTour(staff);

  const interviewer = await openPage(browser, demo, phone);
  await signIn(interviewer, demoInterviewers[0].loginId, demo.password);
  await save('interviewer', await inARow(await interviewerTour(interviewer), 780));

  const exam = await candidateTour(await openPage(browser, demo, phone), seat);
  await save('candidate', await inARow([exam.signIn, exam.menu, exam.questions], 780));
  await save('overview', await inARow([table, exam.questions, report], desktop.viewport.height));
}

const [url, password] = process.argv.slice(2);
const running = url && password && { url, password, stop: async () => {} };
const demo = running || (await startDemo(process.env.PORT ?? '3191'));
try {
  const browser = await chromium.launch({ executablePath: findChromium() });
  await takePictures(browser, demo).finally(() => browser.close());
} finally {
  await demo.stop();
}
