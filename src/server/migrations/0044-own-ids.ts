export const ownIds = `
-- Whoever guesses an ID that was not drawn could set the seat's birth date. So until such a seat has one,
-- only its personal link admits.
alter table seats add column needs_link_first boolean not null default false;

create function judge_login_id() returns trigger language plpgsql as $$
begin
  new.needs_link_first := new.login_id !~ '^[ACEFGHJKMNPRTWXY][ACEFGHJKMNPRTWXY34679]{7}$';
  return new;
end $$;

create trigger judge_login_id before update of login_id on seats for each row
  when (old.login_id <> new.login_id)
  execute function judge_login_id();

-- A student number may happen to look drawn, but then it starts like its neighbours that do not.
update seats set needs_link_first = true
where (test_id, left(login_id, 5)) in (
  select test_id, left(login_id, 5) from seats
  where login_id !~ '^[ACEFGHJKMNPRTWXY][ACEFGHJKMNPRTWXY34679]{7}$'
);

-- Viewers see the ID of a seat that was finished on paper. If it is opened again, that ID alone must not admit them.
create function guard_seen_id() returns trigger language plpgsql
security definer set search_path = public, pg_temp as $$
begin
  new.needs_link_first := new.needs_link_first or exists (select from test_viewers where test_id = new.test_id);
  return new;
end $$;

create trigger guard_seen_id before update of status on seats for each row
  when (old.status = 'finished' and new.status <> 'finished' and new.birth_date is null)
  execute function guard_seen_id();

-- The twin of searchKey in domain/japanese, now without invisible characters, radicals and variant kanji too.
create or replace function search_key(phrase text) returns text
language plpgsql immutable strict parallel safe as $$
declare
  variants constant text :=
    '亞惡爲壹稻隱榮衞驛悅圓緣薗艷鹽奧應橫櫻溫穩假價畫會繪囘蠣覺學嶽樂鷗卷寬關歡觀舘巖氣龜歸𠮷舊擧峽狹敎鄕'
    '曉區驅薰勳桒惠經繼螢溪藝縣劍劔剱檢權顯驗嚴戶吳廣恆鑛髙黃號國圀黑濟斎齊齋﨑嵜碕雜參蠶棧絲齒兒實舍釋壽'
    '收從澁澀縱肅處緖將稱燒證奬條乘淨疊讓釀眞愼晉盡圖粹穗隨數樞杦瀨聲靑淸靜攝專淺戰舩錢纖禪曾雙壯莊搜巢總'
    '聰藏增續對體帶臺瀧澤擇單團彈遲晝蟲鑄廳聽鎭壺鐵點轉傳𡈽圡燈當嶋嶌德獨讀內貳惱拜賣麥發拔濱濵檜彥冨渕渊'
    '佛竝邊邉變步寶峯豐每槇萬滿彌藥藪籔栁與豫餘譽搖樣謠遙瑤堯來賴覽龍兩凉獵綠凜壘禮勵靈齡曆歷戀爐勞郞樓籠'
    '祿錄灣亙蘆鰺鶯諫荆昻晄枩柗枡萊繫摑禰禱焰俠涉尙姬⺂⺃⺅⺉⺋⺎⺏⺐⺒⺓⺔⺕⺖⺘⺙⺛⺝⺞⺠⺡⺣⺤⺦⺨⺩⺫'
    '⺲⺬⺭⺯⺰⺱⺳⺹⺺⺾⻁⻂⻃⻄⻅⻆⻈⻉⻋⻌⻍⻐⻑⻒⻓⻔⻖⻗⻘⻙⻚⻛⻜⻝⻟⻠⻢⻣⻤⻥⻦⻧⻨⻩⻪⻫⻬⻭⻮⻯'
    '⻰⻱⻲';
  usual_forms constant text :=
    '亜悪為壱稲隠栄衛駅悦円縁園艶塩奥応横桜温穏仮価画会絵回蛎覚学岳楽鴎巻寛関歓観館巌気亀帰吉旧挙峡狭教郷'
    '暁区駆薫勲桑恵経継蛍渓芸県剣剣剣検権顕験厳戸呉広恒鉱高黄号国国黒済斉斉斉崎崎崎雑参蚕桟糸歯児実舎釈寿'
    '収従渋渋縦粛処緒将称焼証奨条乗浄畳譲醸真慎晋尽図粋穂随数枢杉瀬声青清静摂専浅戦船銭繊禅曽双壮荘捜巣総'
    '聡蔵増続対体帯台滝沢択単団弾遅昼虫鋳庁聴鎮壷鉄点転伝土土灯当島島徳独読内弐悩拝売麦発抜浜浜桧彦富淵淵'
    '仏並辺辺変歩宝峰豊毎槙万満弥薬薮薮柳与予余誉揺様謡遥瑶尭来頼覧竜両涼猟緑凛塁礼励霊齢暦歴恋炉労郎楼篭'
    '禄録湾亘芦鯵鴬諌荊昂晃松松桝莱繋掴祢祷焔侠渉尚姫乛乚亻刂㔾兀尣尢巳幺彑彐忄扌攵旡月歺民氵灬爫丬犭王罒'
    '罒示礻糹纟罓㓁耂肀艹虎衤覀西见角讠贝车辶辶钅長镸长门阝雨青韦页风飞食飠饣马骨鬼鱼鸟卤麦黄黾斉齐歯齿竜'
    '龙亀亀';
begin
  -- Most names are plain kanji or hiragana, which this part would leave as they are.
  if phrase collate "C" !~ '^[ \\u3041-\\u3095\\u4E00-\\u9FFF]*$' then
    -- Unicode's default ignorable code points.
    phrase := regexp_replace(
      phrase,
      '[\\u00AD\\u034F\\u061C\\u115F\\u1160\\u17B4\\u17B5\\u180B-\\u180F\\u200B-\\u200F\\u202A-\\u202E\\u2060-\\u206F'
      '\\u3164\\uFE00-\\uFE0F\\uFEFF\\uFFA0\\uFFF0-\\uFFF8\\U0001BCA0-\\U0001BCA3\\U0001D173-\\U0001D17A\\U000E0000-\\U000E0FFF]',
      '', 'g'
    );
    phrase := translate(
      regexp_replace(
        -- Unicode lowers İ to two characters, and the C library to one.
        lower(replace(normalize(translate(phrase, '゛゜', U&'\\3099\\309A'), nfkc), 'İ', U&'i\\0307')),
        -- Spelt out, because what counts as a space differs from locale to locale.
        '[\\t-\\r\\u1680\\u2028\\u2029]', '', 'g'
      ),
      'ァアィイゥウェエォオカガキギクグケゲコゴサザシジスズセゼソゾタダチヂッツヅテデトドナニヌネノハバパヒビピフブプヘベペホボポマミムメモャヤュユョヨラリルレロヮワヰヱヲンヴヵヶヽヾςゖ‘’',
      'ぁあぃいぅうぇえぉおかがきぎくぐけげこごさざしじすずせぜそぞただちぢっつづてでとどなにぬねのはばぱひびぴふぶぷへべぺほぼぽまみむめもゃやゅゆょよらりるれろゎわゐゑをんゔゕけゝゞσけ'''''
    );
  end if;
  phrase := replace(phrase, ' ', '');
  -- translate compares each character with all of the variants, which takes far longer than this test.
  if phrase collate "C" !~ ('[' || variants || ']') then
    return phrase;
  end if;
  return translate(phrase, variants, usual_forms);
end $$;

-- Writing a name makes its stored key anew. No trigger acts on a name that stays the same.
update seats set name = name, typed_name = typed_name
where replace(name_keys, ' ', '') <> search_key(name_keys);

call close_to_other_roles();
`;
