// Each group is a usual kanji and then the characters that stand for it. `search_key` in SQL has the same
// groups, so a change here needs a migration that replaces that function and renews the stored keys.

/** Old and variant forms, as names and companies have them. */
const variants = `
  亜亞 悪惡 為爲 壱壹 稲稻 隠隱 栄榮 衛衞 駅驛 悦悅 円圓 縁緣 園薗 艶艷 塩鹽 奥奧 応應 横橫 桜櫻 温溫
  穏穩 仮假 価價 画畫 会會 絵繪 回囘 蛎蠣 覚覺 学學 岳嶽 楽樂 鴎鷗 巻卷 寛寬 関關 歓歡 観觀 館舘 巌巖
  気氣 亀龜 帰歸 吉𠮷 旧舊 挙擧 峡峽 狭狹 教敎 郷鄕 暁曉 区區 駆驅 薫薰 勲勳 桑桒 恵惠 経經 継繼 蛍螢
  渓溪 芸藝 県縣 剣劍劔剱 検檢 権權 顕顯 験驗 厳嚴 戸戶 呉吳 広廣 恒恆 鉱鑛 高髙 黄黃 号號 国國圀 黒黑 済濟
  斉斎齊齋 崎﨑嵜碕 雑雜 参參 蚕蠶 桟棧 糸絲 歯齒 児兒 実實 舎舍 釈釋 寿壽 収收 従從 渋澁澀 縦縱 粛肅 処處 緒緖
  将將 称稱 焼燒 証證 奨奬 条條 乗乘 浄淨 畳疊 譲讓 醸釀 真眞 慎愼 晋晉 尽盡 図圖 粋粹 穂穗 随隨 数數
  枢樞 杉杦 瀬瀨 声聲 青靑 清淸 静靜 摂攝 専專 浅淺 戦戰 船舩 銭錢 繊纖 禅禪 曽曾 双雙 壮壯 荘莊 捜搜
  巣巢 総總 聡聰 蔵藏 増增 続續 対對 体體 帯帶 台臺 滝瀧 沢澤 択擇 単單 団團 弾彈 遅遲 昼晝 虫蟲 鋳鑄
  庁廳 聴聽 鎮鎭 壷壺 鉄鐵 点點 転轉 伝傳 土𡈽圡 灯燈 当當 島嶋嶌 徳德 独獨 読讀 内內 弐貳 悩惱 拝拜 売賣
  麦麥 発發 抜拔 浜濱濵 桧檜 彦彥 富冨 淵渕渊 仏佛 並竝 辺邊邉 変變 歩步 宝寶 峰峯 豊豐 毎每 槙槇 万萬 満滿
  弥彌 薬藥 薮藪籔 柳栁 与與 予豫 余餘 誉譽 揺搖 様樣 謡謠 遥遙 瑶瑤 尭堯 来來 頼賴 覧覽 竜龍 両兩 涼凉
  猟獵 緑綠 凛凜 塁壘 礼禮 励勵 霊靈 齢齡 暦曆 歴歷 恋戀 炉爐 労勞 郎郞 楼樓 篭籠 禄祿 録錄 湾灣 亘亙
  芦蘆 鯵鰺 鴬鶯 諌諫 荊荆 昂昻 晃晄 松枩柗 桝枡 莱萊 繋繫 掴摑 祢禰 祷禱 焔焰 侠俠 渉涉 尚尙 姫姬`;

/** Text copied from a PDF has radicals in place of the kanji that share their glyphs. NFKC folds only the others. */
const radicals = `
  乛⺂ 乚⺃ 亻⺅ 刂⺉ 㔾⺋ 兀⺎ 尣⺏ 尢⺐ 巳⺒ 幺⺓ 彑⺔ 彐⺕ 忄⺖ 扌⺘ 攵⺙ 旡⺛ 月⺝ 歺⺞ 民⺠ 氵⺡
  灬⺣ 爫⺤ 丬⺦ 犭⺨ 王⺩ 罒⺫⺲ 示⺬ 礻⺭ 糹⺯ 纟⺰ 罓⺱ 㓁⺳ 耂⺹ 肀⺺ 艹⺾ 虎⻁ 衤⻂ 覀⻃ 西⻄ 见⻅
  角⻆ 讠⻈ 贝⻉ 车⻋ 辶⻌⻍ 钅⻐ 長⻑ 镸⻒ 长⻓ 门⻔ 阝⻖ 雨⻗ 青⻘ 韦⻙ 页⻚ 风⻛ 飞⻜ 食⻝ 飠⻟ 饣⻠
  马⻢ 骨⻣ 鬼⻤ 鱼⻥ 鸟⻦ 卤⻧ 麦⻨ 黄⻩ 黾⻪ 斉⻫ 齐⻬ 歯⻭ 齿⻮ 竜⻯ 龙⻰ 亀⻱⻲`;

let usualForms: Map<string, string> | undefined;

function listUsualForms(): Map<string, string> {
  const groups = `${variants} ${radicals}`.trim().split(/\s+/);
  return new Map(groups.flatMap(([usual = '', ...others]) => others.map((other) => [other, usual])));
}

/** Replaces variant kanji, for comparing only: 髙﨑 becomes 高崎. It expects text in NFKC. */
export function withUsualKanji(text: string): string {
  return text.replace(/\p{Script=Han}/gu, (kanji) => {
    usualForms ??= listUsualForms();
    return usualForms.get(kanji) ?? kanji;
  });
}
