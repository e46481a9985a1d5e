export const consentNotice = `
-- The words behind each seats.consent_version.
create table consent_notices (
  customer_id uuid not null references customers on delete cascade,
  version text not null,
  words text not null,
  primary key (customer_id, version)
);
call open_to_tenants('consent_notices', 'select');
create policy tenant on consent_notices using (exists (select from customers where id = customer_id));

-- Release 0.1.0 kept only the hash. It is one of its two default notices, or the customer's own unless since edited.
insert into consent_notices (customer_id, version, words)
select consent.customer_id, consent.consent_version, notice.words
from (select distinct customer_id, consent_version from seats) consent
join customers customer on customer.id = consent.customer_id
cross join lateral (
  select customer.privacy_notice
  union select concat_ws(
    chr(10),
    'ご入力いただいた個人情報と検査への回答は、検査を実施する企業が、採用選考および人材育成の目的の範囲内でのみ利用します。',
    '回答は、個人を特定できない形に加工したうえで、検査の研究と改善に利用することがあります。',
    'この検査の結果は、あなたの人格のすべてを規定するものではありません。'
  )
  union select concat_ws(
    chr(10),
    'The company that holds this test uses your personal information and your answers only for recruitment and staff development.',
    'Your answers may be used to study and improve the test, after they are processed so that you cannot be identified.',
    'The result of this test does not define everything about who you are.'
  )
) notice (words)
where left(encode(sha256(convert_to(notice.words, 'utf8')), 'hex'), 16) = consent.consent_version;

call close_to_other_roles();
`;
