/** How many days ahead or back the home page looks. */
export const windowDays = {
  /** Tests that open or close within this many days are shown. */
  ahead: 7,
  /** Failures and declined applications are shown for this many days. */
  back: 7,
  /** Work that is left once a test has ended is shown for this many days. */
  afterTest: 30,
  /** Low stock is shown only for an instrument that the partner's tests reserved within this many days. */
  sales: 90,
};

/** The home page shows this many items of one kind, and says so when there are more. */
export const alertsPerKind = 5;

/** A partner's home page shows a closing test only when this many people have not finished. */
export const manyUnfinished = 10;

/** Stock is low under both of these: a count, and a percentage of all that was ever purchased. */
export const lowStock = { count: 100, percent: 10 };

/** The home page's charts cover this many months, up to the current one. */
export const chartedMonths = 12;

/** The quick search shows this many matches of one kind, and the company switcher more. */
export const matchesPerKind = { all: 5, companies: 30 };
