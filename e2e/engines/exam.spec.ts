import { writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { By, until } from 'selenium-webdriver';
import { calls } from '../../src/contract/calls.ts';
import { variedChoice } from '../exam/steps.ts';
import { makeTest } from '../support/api.ts';
import { engines, openBrowser, phone } from './drivers.ts';

// Most examinees answer on an iPhone, so the whole flow runs in WebKit too, and in Firefox.

const patience = 30_000;

/** In the page: each choice's label, with a slash wherever the browser broke its line. */
function brokenLabels() {
  return [...document.querySelectorAll('fieldset:first-of-type label span')].map(({ firstChild: text }) => {
    const range = document.createRange();
    const topOf = (index) => {
      range.setStart(text, index);
      range.setEnd(text, index + 1);
      return [...range.getClientRects()].at(-1).top;
    };
    return [...text.data]
      .map((letter, index) => (index > 0 && topOf(index) > topOf(index - 1) ? `/${letter}` : letter))
      .join('');
  });
}

function stepsIn(browser) {
  const find = (xpath) => browser.wait(until.elementLocated(By.xpath(xpath)), patience, xpath);
  const click = async (xpath) => {
    const element = await find(xpath);
    await browser.wait(until.elementIsEnabled(element), patience);
    // Clear of the bars that stay on screen, and of the cover that swallows a double tap.
    await browser.executeScript((target) => target.scrollIntoView({ block: 'center' }), element);
    await browser.wait(
      async () => (await browser.findElements(By.css('body > div:not(#root)'))).length === 0,
      patience,
    );
    await element.click();
  };
  const press = (name) => click(`//button[contains(., '${name}')]`);
  const type = async (label, text) =>
    (await find(`//input[@id = //label[. = '${label}']/@for]`)).sendKeys(text);

  /** Waits for the page with this text, checks that it fits the phone, and keeps its picture. */
  const see = async (text) => {
    await find(`//main//*[contains(., '${text}')]`);
    const widths = await browser.executeScript(() => [innerWidth, document.documentElement.scrollWidth]);
    expect(widths[0]).toBe(phone.width);
    expect(widths[1], `the width of ${text}`).toBeLessThanOrEqual(phone.width);
    writeFileSync(test.info().outputPath(`${text}.png`), await browser.takeScreenshot(), 'base64');
  };
  const answer = async (from, to, choose = variedChoice) => {
    for (let number = from; number <= to; number++) {
      await click(`//fieldset[legend = '問${number}']//label[${choose(number)}]`);
    }
  };
  return { find, click, press, type, see, answer };
}

for (const engine of Object.keys(engines)) {
  test(`an examinee takes every kind of part in ${engine}`, async ({ baseURL }) => {
    test.slow();
    const parts = [{ code: 'PFS', timeLimitMinutes: 20 }, { code: 'HABITS' }, { code: 'SUMS' }];
    const { url, examinees, api } = await makeTest({ parts }, { licences: { PFS: 3, HABITS: 3, SUMS: 3 } });
    const { browser, close } = await openBrowser(engine);
    const { find, click, press, type, see, answer } = stepsIn(browser);
    const begin = async (code) => {
      await press(code);
      await see('受検ガイド');
      await press('検査を開始する');
      await find('//fieldset');
    };
    const finish = async () => {
      await press('完了');
      await see('検査終了');
      await press('メニューに戻る');
    };

    try {
      await browser.get(baseURL + url);
      await see('ログイン');
      await type('ID', examinees[0].loginId);
      await type('生年月日', '2004/04/02');
      await press('ログイン');
      await press('登録してログイン');

      await see('個人情報の入力');
      const names = { 姓: '架空', 名: '太郎', 姓かな: 'かくう', 名かな: 'たろう' };
      for (const [label, text] of Object.entries(names)) await type(label, text);
      await click("//label[contains(., '同意します')]");
      await press('次へ');
      await see('検査メニュー');

      await begin('PFS');
      await see('どちらでもない');
      expect(await browser.executeScript(brokenLabels)).toEqual([
        '明確にA',
        'ややA',
        'どちらでも/ない',
        'ややB',
        '明確にB',
      ]);
      await answer(1, 10);
      await press('次のページ');
      await answer(11, 15);
      await find("//*[text() = '保存済み']");
      await browser.navigate().refresh();
      await answer(16, 20);
      await press('次のページ');
      await answer(21, 30);
      await press('次のページ');
      await answer(31, 36);
      await finish();

      await begin('HABITS');
      await answer(1, 4);
      await finish();
      await begin('SUMS');
      await answer(1, 2, () => 1);
      await press('次のページ');
      await answer(3, 3, () => 1);
      await finish();
      await see('すべての検査が完了しました');
    } finally {
      await close();
    }

    const stored = await api(calls.getExaminee, { params: examinees[0] });
    const ticked = Object.fromEntries(
      Array.from({ length: 36 }, (_, index) => [index + 1, variedChoice(index + 1)]),
    );
    expect(stored).toMatchObject({
      status: 'finished',
      name: '架空 太郎',
      results: [{ code: 'PFS', answers: ticked }, { code: 'HABITS' }, { code: 'SUMS' }],
    });
  });
}
