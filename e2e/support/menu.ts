import type { Locator, Page } from '@playwright/test';

/** Opens the menu of the one row in `within`, and gives an entry. The menu is drawn outside the row. */
export async function rowMenuItem(within: Page | Locator, name: string) {
  const opener = within.getByRole('button', { name: /^その他の操作/ });
  await opener.click();
  return opener.page().getByRole('menuitem', { name, exact: true });
}

export async function chooseFromRowMenu(within: Page | Locator, name: string) {
  await (await rowMenuItem(within, name)).click();
}

/** Opens a toolbar's menu, and gives an entry. */
export async function menuItem(within: Page | Locator, menu: string, name: string) {
  const opener = within.getByRole('button', { name: menu, exact: true });
  await opener.click();
  return opener.page().getByRole('menuitem', { name, exact: true });
}

export async function chooseFromMenu(within: Page | Locator, menu: string, name: string) {
  await (await menuItem(within, menu, name)).click();
}
