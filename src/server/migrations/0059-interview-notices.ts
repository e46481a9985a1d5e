export const interviewNotices = `
-- What an interviewer was last mailed about one customer's interviews, and when the next mail is due.
create table interview_notices (
  account_id uuid not null references accounts on delete cascade,
  customer_id uuid not null,
  partner_id uuid not null,
  -- One entry for each day, which begins with the date.
  told text[] not null default '{}',
  -- Both are null while no mail waits. Each further change moves due_at on, but never past latest_at.
  due_at timestamptz,
  latest_at timestamptz,
  primary key (account_id, customer_id),
  foreign key (partner_id, customer_id) references customers (partner_id, id) on delete cascade
);
create index on interview_notices (due_at) where due_at is not null;
call share_by_tenant('interview_notices', 'select, insert, update (due_at, latest_at)');
create policy owners on interview_notices as restrictive using ((select actor_duty()) = 'owner');

-- An owner who adds interviewers makes the links with which they set their passwords.
call open_to_tenants('password_resets', 'insert');
create policy made_by_owners on password_resets as restrictive for insert with check ((select actor_duty()) = 'owner');

-- A seat that loses its last name and address may be given to anyone, who must not inherit a rating.
create trigger delete_unnamed_interviews after update of name, kana, typed_name, email on seats for each row
  when (
    new.status = 'notStarted'
    and num_nonnulls(old.name, old.kana, old.typed_name, old.email) > 0
    and num_nonnulls(new.name, new.kana, new.typed_name, new.email) = 0
  )
  execute function delete_seat_interviews();

call close_to_other_roles();
`;
