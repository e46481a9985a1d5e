// Redraws docs/guide/images from the demo's invented data: npm run screenshots
// With a running demo's address and password as arguments, it uses that one.
import { type Browser, chromium } from '@playwright/test';
import { busyCompanies, demoColleagues } from '../../src/cli/demo/invented.ts';
import { findChromium } from '../chromium.mjs';
import { desktop, inARow, openPage, phone, save } from './camera.ts';
import { candidateTour, findFreeSeat } from './candidate-tour.ts';
import { type Demo, startDemo } from './demo.ts';
import { drawFirstPage } from './pdf-page.ts';
import { interviewerTour, operatorTour, recruiterTour, resellerTour, signIn } from './tours.ts';

async function takePictures(browser: Browser, demo: Demo): Promise<void> {
  const staff = await openPage(browser, demo, desktop);
  await signIn(staff, 'admin', demo.password);
  await operatorTour(staff);
  await signIn(staff, busyCompanies.partner, demo.password);
  await resellerTour(staff);
  await signIn(staff, busyCompanies.customer, demo.password);
  const list = await recruiterTour(staff);
  const seat = await findFreeSeat(staff);
  await signIn(staff, demoColleagues.viewer.loginId, demo.password);
  const report = await drawFirstPage(browser, await interviewerTour(staff));

  const exam = await candidateTour(await openPage(browser, demo, phone), seat);
  await save('candidate', await inARow([exam.signIn, exam.menu, exam.questions], 780));
  await save('overview', await inARow([list, exam.questions, report], 860));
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
