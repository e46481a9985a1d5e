import { problemInEnglish } from './en-problems.ts';
import type { Messages } from './ja.ts';
import { languageOf } from './language-of.ts';

const counted = (value: number, noun: string): string =>
  `${value.toLocaleString('en')} ${noun}${value === 1 ? '' : 's'}`;

const sentence = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

// Dates spell out the month, so that someone who swapped the day and the month notices.
const longDate = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

export const en: Messages = {
  productName: 'Aptitude test',
  preview: 'This is a preview. Its answers are not kept, and it uses no licence.',
  loading: 'Loading…',
  cancel: 'Cancel',
  back: 'Back',
  next: 'Next',
  backToMenu: 'Back to the menu',
  loginId: 'ID',
  birthDate: 'Date of birth',
  date: (plainDate) => longDate.format(new Date(plainDate)),
  duration: (seconds) =>
    seconds < 60 ? `${seconds} s` : `${Math.floor(seconds / 60)} min ${seconds % 60} s`,
  newTab: (label) => `${label} (new tab)`,
  contact: {
    title: 'Questions? Contact the person in charge',
    unknown: 'Contact whoever sent you the invitation to this test.',
  },
  period: {
    label: 'Test period (Japan time)',
    from: (start) => `${start} to`,
  },
  field: {
    required: 'Required',
    optional: 'Optional',
    missing: (label) => `${label} is required.`,
    tooLong: (label, max) => `${label} can have up to ${counted(max, 'character')}.`,
    notKana: (label) => `${label} must be in hiragana or katakana.`,
    notDate: (label) => `${label} must be a real date, year first, like 2004/04/02.`,
  },
  problem: problemInEnglish,
  failure: {
    unreachable: 'The server could not be reached. Check your connection and try again.',
    unexpected: 'The page could not be shown. Wait a moment and try again.',
  },
  signIn: {
    title: 'Sign in',
    lead: 'Enter the ID in your invitation, and your date of birth.',
    leadByLink: 'Enter your date of birth to confirm that it is you.',
    useId: 'Sign in with an ID',
    hasNoId: 'My invitation has no ID',
    byCode: {
      title: 'Enter your login code',
      titleWithoutLink: 'Open your personal link',
      lead: 'The test opens from the personal link or QR code in your invitation. If that led you here, the link was cut short.',
      label: 'Login code or link',
      hint: 'Copy the login code or the whole link from your invitation, and paste it here. If you cannot find it, contact the person in charge.',
      unreadable:
        'That could not be read. Paste the login code of 32 characters, or the link to its very end.',
      submit: 'Next',
    },
    previewEnded: {
      title: 'The preview has ended',
      body: 'Close this tab. To see it again, start a preview from the list of tests.',
    },
    lateOnly:
      'The test period is over. You can still sign in if you have your own deadline, or time left in a test.',
    loginIdHint: 'Capital and small letters are different.',
    birthDateHint: 'Year, month, day, like 20040402',
    submit: 'Sign in',
    unsent: (answers) =>
      `${counted(answers, 'answer')} not sent yet. Sending resumes when the person who answered signs in on this page, if their test has time left. If it has timed out, unsent answers are not recorded.`,
    confirmTitle: 'Confirm your date of birth',
    confirmBody: 'This date will be registered. You need it to sign in again, so check that it is right.',
    confirm: 'Register and sign in',
    correct: 'Correct it',
  },
  profile: {
    title: 'Your details',
    lead: 'Before the test, enter your name and agree to how your personal information is used.',
    leadWithoutName: 'Before the test, please agree to how your personal information is used.',
    names: {
      familyName: { label: 'Family name', hint: 'As in your application' },
      givenName: { label: 'Given name', hint: 'As in your application' },
      familyKana: { label: 'Family name in kana', hint: 'Its Japanese reading, if you have one' },
      givenKana: { label: 'Given name in kana', hint: 'Its Japanese reading, if you have one' },
    },
    gender: 'Gender',
    genderHint: 'It has no effect on your result.',
    genders: { 1: 'Male', 2: 'Female', 0: 'Prefer not to say' },
    privacyTitle: 'How your personal information is used',
    consent: 'I agree to the above',
    needs: (labels, needsConsent) => {
      const steps = [
        labels.length > 0 && `enter ${labels.join(', ').toLowerCase()}`,
        needsConsent && 'tick “I agree”',
      ];
      return `${sentence(steps.filter(Boolean).join(' and '))} to continue.`;
    },
  },
  leave: {
    title: 'Go back to the sign-in page?',
    body: 'You will be signed out. Anything that you entered on this page is not saved.',
    confirm: 'Back to sign-in',
  },
  environment: {
    recommended: 'Recommended devices and browsers',
    systems: 'Windows 10 or later, macOS, ChromeOS, Android, iOS 16.4 or later',
    browsers: (browsers) => `${browsers.join(', ')}, or later`,
    scripts: 'On, with cookies and site data allowed',
    confirmTitle: 'Device check',
    confirmBody:
      'This checks whether you can take the test on this device and browser. It does not start the test.',
    run: 'Run the check',
    title: 'Device check results',
    allGood: 'You can take the test on this device.',
    notAllGood: 'Some items need attention. You can go on, but pages may not work properly.',
    columns: { item: 'Item', verdict: 'Verdict', found: 'Found', remedy: 'What to do' },
    items: { system: 'OS', browser: 'Browser', scripts: 'JavaScript' },
    verdicts: { good: 'OK', outdated: 'Outdated', unknown: 'Unknown', limited: 'Limited' },
    scriptsFound: { good: 'On', limited: 'On, but site data is blocked' },
    remedies: {
      good: 'Nothing to do.',
      outdated: 'Update it, or use another device.',
      unknown: 'Use a recommended one if you can.',
      limited: 'Allow site data. Otherwise a reload loses answers that were given offline.',
    },
    help: 'How to update',
  },
  browserHelp: {
    title: 'Updating your browser',
    lead: 'Update before the test, and then open your link again. Menu names vary by version.',
    steps: {
      'Google Chrome': [
        'Computer: open the menu at the top right, then Help, then About Google Chrome. Relaunch once it has updated.',
        'Phone: update Chrome in Google Play or the App Store.',
      ],
      'Microsoft Edge': [
        'Open the menu at the top right, then Help and feedback, then About Microsoft Edge. Restart once it has updated.',
      ],
      Firefox: [
        'Open the menu at the top right, then Help, then About Firefox. Restart once it has updated.',
      ],
      Safari: [
        'iPhone and iPad: open Settings, then General, then Software Update. This updates every browser’s engine.',
        'Mac: open System Settings, then General, then Software Update.',
      ],
      'Internet Explorer': [
        'It is retired, and cannot open the test. Use Microsoft Edge or another browser above.',
      ],
    },
  },
  menu: {
    title: 'Test menu',
    examinee: (familyName, givenName) =>
      languageOf(familyName) === 'ja' ? `${familyName} ${givenName}` : `${givenName} ${familyName}`,
    tabs: { parts: 'Tests', survey: 'Questionnaire' },
    remaining: (parts) => `You have ${counted(parts, 'test')} left. Choose one to take it.`,
    allDone: (next) => `You have finished all tests. ${next}`,
    allOver: (next) =>
      `All tests have ended. One that timed out is scored on the answers that arrived in time. ${next}`,
    next: { signOut: 'Sign out and close this page.', survey: 'Please answer the questionnaire too.' },
    incomplete: (parts) =>
      `${counted(parts, 'test')} could not be completed. To ask for another chance, contact the person in charge.`,
    toSurvey: 'Answer the questionnaire',
    video: 'Video',
    openVideo: 'Open the video',
    download: 'Download your result (PDF, in Japanese)',
    size: (questions, time) => `${counted(questions, 'question')}, ${time}`,
    usually: (minutes) => `about ${minutes} min`,
    limit: (minutes) => `time limit ${minutes} min`,
    left: (time) => `${time} left`,
    statuses: {
      notStarted: 'Not started',
      inProgress: 'In progress',
      finished: 'Finished',
      timedOut: 'Timed out',
      unscored: 'Timed out',
      missed: 'Period over',
    },
    reasons: {
      finished: 'A finished test cannot be taken again.',
      timedOut: 'Time ran out, so this test cannot be continued.',
      unscored: 'Time ran out with questions unanswered, so this test has no result.',
      missed: 'The test period ended before this test was started.',
    },
    kept: {
      unsent: (answers) =>
        `${counted(answers, 'answer')} not sent yet. If this notice stays, open the test and check.`,
      unscored: (answers) =>
        `${counted(answers, 'answer')} could not be confirmed as saved in time. Unsent answers stay on this device until you sign out. If the person in charge reopens this test with a new deadline, opening this page sends them.`,
      timedOut: (answers) =>
        `${counted(answers, 'answer')} could not be confirmed as saved in time. Answers that did not arrive in time are not recorded, and cannot be sent later. If your connection failed, contact the person in charge.`,
      finished: (answers) =>
        `The test was finished on another screen before ${counted(answers, 'answer')} on this device could be confirmed as saved. It is scored as it stood then.`,
    },
    signOut: 'Sign out',
    unsentTitle: 'Sign out?',
    unsentBody: (answers) => `Signing out now loses ${counted(answers, 'answer')} not yet sent.`,
    signOutAnyway: 'Sign out anyway',
  },
  survey: {
    notYet: 'You can answer the questionnaire once you have finished all tests.',
    lead: 'The company reads your answers together with your ID and name. They do not change your scores.',
    answer: 'An answer',
    skip: 'No answer',
    textHint: (max) => `Up to ${counted(max, 'character')}`,
    send: 'Send answers',
    sent: 'Your answers have been received. Thank you.',
  },
  guide: {
    title: 'Before you start',
    part: (name, code) => `${name} (${code})`,
    questionCount: 'PartLength',
    questions: (questions) => counted(questions, 'question'),
    duration: 'Usual time',
    minutes: (minutes) => `About ${counted(minutes, 'minute')}`,
    timeLimit: 'Time limit',
    exactMinutes: (minutes) => counted(minutes, 'minute'),
    timed: 'The clock runs from the moment you start. Closing the page does not stop it.',
    running: 'The clock is running. Closing the page does not stop it.',
    cutShort: (label, planned) =>
      `The test period is about to end, so you have less time than is normal (${label}: ${planned}).`,
    shortened: {
      title: 'Start with less time?',
      body: (time) =>
        `The test period is about to end, so if you start now you have only ${time}. You have one attempt, and it ends when the time is up, finished or not. To ask for a later deadline, do not start, and contact the person in charge.`,
      start: 'Start with this time',
    },
    otherLanguage: 'This test’s instructions and questions are in Japanese only.',
    rulesTitle: 'How to answer',
    sample: 'The questions of this test are samples. Their reliability and validity have not been studied.',
    start: 'Start the test',
    resume: 'Continue the test',
  },
  take: {
    title: (partName, page, pages) => `${partName} ${page}/${pages}`,
    page: 'pages',
    leads: {
      pair: 'Read A and B, and choose the one that is closer to how you usually are.',
      rating: 'Read each statement, and choose what is closest to how you usually are.',
      choice: 'Choose one answer. You may skip a question.',
    },
    question: (number) => `Question ${number}`,
    unanswered: (questions) => `${counted(questions, 'question')} unanswered`,
    allAnswered: 'This page is answered',
    statuses: { saved: 'Saved', saving: 'Saving…', offline: 'Offline' },
    offline: 'Your answers will be saved when the connection is back. Keep this page open and carry on.',
    offlineFinishing: 'The test will finish when the connection is back. Keep this page open.',
    timeLeft: 'Time left',
    timeUnconfirmed: 'This cannot be checked until the connection is back. You may have less time.',
    minutesLeft: (minutes) => `Less than ${counted(minutes, 'minute')} left.`,
    timeUp: 'Time is up. Your answers are being sent. Keep this page open.',
    outdated:
      'Answers that were changed on another screen are now shown. Check them, and press Finish again.',
    back: 'Previous page',
    next: 'Next page',
    finish: 'Finish',
    finishing: 'Sending…',
  },
  timeUp: {
    title: 'Time is up',
    body: 'Time ran out, so this test has ended. The answers that arrived in time are saved.',
    unscored: 'Some questions are unanswered, so this test has no result.',
    late: (answers) =>
      `${counted(answers, 'answer')} could not be confirmed as saved in time. Answers that arrive late are not recorded.`,
    hint: 'If a bad connection or the like kept you from the test, contact the person in charge.',
  },
  otherTab: {
    title: 'Open in another tab',
    body: 'This test was used in another tab, so answering has stopped in this one.',
    hint: 'Only one tab can answer. Your answers so far go to the tab in which you continue.',
    takeBack: 'Continue in this tab',
  },
  blanks: {
    body: (questions) =>
      `Unanswered: ${questions.join(', ')}. Once you finish, you cannot change your answers.`,
    back: 'Keep answering',
    finish: 'Finish anyway',
  },
  conflict: {
    title: 'Check your answers',
    body: 'Another screen saved different answers to the same questions. Choose which to keep.',
    question: 'Question',
    mine: 'This screen',
    theirs: 'Other screen',
    keepMine: 'Keep this screen’s',
    keepTheirs: 'Keep the other screen’s',
  },
  completion: {
    title: 'Test finished',
    thanks: 'Thank you. This is the end of the test.',
    checkMenu: 'Go to the menu and check that you have no test left.',
    warning:
      'On a bad connection, a test may occasionally not be finished. Always go back to the menu and check that you have no test left.',
    remaining: (parts) => `You have ${counted(parts, 'test')} left. Go to the menu to carry on.`,
    missed: (codes) =>
      `The test period ended before you started ${codes.join(', ')}. To ask for another chance, contact the person in charge.`,
    strength: 'Your strength: ',
    cardHeadings: ['Your tendency', 'Where it helps at work', 'A hint'],
  },
  withdrawn: {
    title: 'Test withdrawn',
    body: 'This test has been withdrawn, so you cannot continue. Please contact the person in charge.',
    unsent: (answers) => `${counted(answers, 'answer')} on this device could not be confirmed as saved.`,
  },
  invalidUrl: {
    title: 'Wrong URL',
    body: 'The specified URL is wrong. Please contact the person in charge.',
    hint: 'A link may not open if your mail program has split it over two lines.',
  },
  notOpen: {
    title: 'Not open yet',
    body: 'This test has not opened yet. Open this page again during the test period.',
  },
  closed: {
    unsent: (answers) =>
      `${counted(answers, 'answer')} on this device could not be confirmed as saved within the period. Answers that arrive late are not recorded.`,
    title: 'Test period over',
    body: 'The period of this test is over. If you have questions, contact the person in charge.',
  },
  error: {
    title: 'Error',
    hint: 'Saved answers are not lost. If this goes on, contact the person in charge.',
    retry: 'Try again',
    backToQuestions: 'Back to the questions',
  },
};
