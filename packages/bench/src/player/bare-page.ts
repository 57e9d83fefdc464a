import type { Page } from '@playwright/test';
import { newPhone, type Rig } from './pages.ts';

const SOURCE = `<!doctype html>
<style>
  p { position: absolute; width: 80px; height: 80px; background: gold; transition: transform 100ms }
</style>
<h1>0</h1>
<div data-board data-position="0">${'<p>2</p>'.repeat(8)}</div>
<script>
  const board = document.querySelector('div');
  addEventListener('keydown', () => {
    const turn = ++board.dataset.position;
    document.querySelector('h1').textContent = turn;
    [...board.children].forEach((tile, index) => {
      tile.style.transform = 'translate(' + ((index + turn) % 4) * 90 + 'px, ' + (index >> 2) * 90 + 'px)';
    });
  });
</script>`;

/** The least that a tile game can ask of a browser: a key slides eight boxes and changes a number. */
export async function openBarePage(rig: Rig): Promise<Page> {
  const page = await newPhone(rig);
  await page.setContent(SOURCE);
  return page;
}
