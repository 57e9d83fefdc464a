import { describeError } from './text.ts';
import type { IconName } from '@tiletrio/ui/icons';
import { startCode } from './code/section.ts';
import { byId, icon } from './dom.ts';
import { startMeasure } from './measure/section.ts';
import { startPlay } from './play/section.ts';
import './styles/index.css';

const reportIn = (id: string) => (error: unknown) => {
  byId(id, HTMLElement).textContent = describeError(error);
};

for (const button of document.querySelectorAll<HTMLElement>('[data-icon]'))
  button.prepend(icon(button.dataset.icon as IconName));

const play = startPlay();
play.catch(reportIn('play-problem'));
startMeasure(play);
startCode().catch(reportIn('code-problem'));
