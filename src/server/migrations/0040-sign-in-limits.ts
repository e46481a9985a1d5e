export const signInLimits = `
-- Recent failures of one source, one test or all strangers. The key is a hash, and the count drains with time.
create table failure_counts (
  key bytea primary key,
  -- Set for the guesses at a test's IDs, which its staff can clear.
  test_id uuid,
  count double precision not null,
  last_at timestamptz not null,
  refuses_until timestamptz,
  drained_at timestamptz not null
);
create index on failure_counts (test_id) where test_id is not null;
alter table failure_counts enable row level security;

-- Set for an examinee whom staff unlocked, who gets past a pause of the test's IDs, and for a recovered admin.
alter table sign_in_attempts add column exempt_until timestamptz;

-- A browser that has signed in to an account, by the hash of its cookie.
create table known_browsers (
  id uuid not null default gen_random_uuid(),
  account_id uuid not null references accounts on delete cascade,
  token_hash bytea not null,
  signed_in_at timestamptz not null,
  primary key (account_id, token_hash)
);
call share_by_account('known_browsers', 'select (id, account_id), delete');
alter table staff_sessions add column browser_hash bytea;

-- Staff work reads no token's hash, yet has to tell its own browser from the others.
create function known_browser_id(session_hash bytea) returns uuid
language sql stable security definer set search_path = public, pg_temp
  return (
    select known_browsers.id from staff_sessions join known_browsers using (account_id)
    where staff_sessions.token_hash = session_hash and known_browsers.token_hash = browser_hash
  );

-- A test whose IDs were paused, until its staff resume them. Its owner is mailed when the row is made.
create table guessed_tests (
  test_id uuid primary key,
  partner_id uuid not null,
  customer_id uuid not null,
  paused_at timestamptz not null,
  foreign key (partner_id, customer_id, test_id) references tests (partner_id, customer_id, id) on delete cascade
);
call share_by_tenant('guessed_tests', 'select');
call limit_viewers('guessed_tests');

-- The IDs that were not drawn. The pattern is drawnIdPattern in domain/examinees/login-ids.ts.
create index seats_own_ids on seats (test_id, left(login_id, 5))
  where login_id !~ '^[ACEFGHJKMNPRTWXY][ACEFGHJKMNPRTWXY34679]{7}$';
`;
