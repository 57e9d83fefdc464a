import type { IconName } from '@tiletrio/ui/icons';
import { playersAppearance } from './appearance.ts';
import { startCode } from './code/section.ts';
import { byId, icon } from './dom.ts';
import { startMeasure } from './measure/section.ts';
import { startPlay } from './play/section.ts';
import './styles/index.css';
import { describeError } from './text.ts';

const reportIn = (id: string) => (error: unknown) => {
  byId(id, HTMLElement).textContent = describeError(error);
};

for (const button of document.querySelectorAll<HTMLElement>('[data-icon]'))
  button.prepend(icon(button.dataset.icon as IconName));

document.documentElement.dataset.theme = playersAppearance().theme;

function showFailure(error: unknown): void {
  reportIn('play-problem')(error);
  byId('play', HTMLElement).classList.add('failed');
}

byId('retry', HTMLElement).addEventListener('click', () => location.reload());
const play = startPlay(showFailure);
play.catch(showFailure);
startMeasure(play);
startCode(reportIn('code-problem'));
