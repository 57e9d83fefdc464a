import { modeName, type GameDefinition } from '@tiletrio/shell';
import { common, modes } from '@tiletrio/shell/messages';
import { modeDetail, modePicture, type ModeStatus } from '@tiletrio/shell/modes';
import { Picture } from '../../board/Picture.tsx';
import { useMessages } from '../../useShell.ts';

interface Props {
  definition: GameDefinition;
  status: ModeStatus;
  isCurrent: boolean;
}

export function ModeCard({ definition, status: { mode, address, scoreSoFar, best }, isCurrent }: Props) {
  const text = useMessages(modes);
  const words = useMessages(common);
  const describe = words.scores[definition.scoring.unit];
  return (
    <li className={`mode-${mode.kind}`}>
      <a className="mode-card" href={address} aria-current={isCurrent}>
        <Picture scene={modePicture(definition, mode)} />
        <span className="label">
          <span>{mode.kind === 'daily' ? text.daily : modeName(words, mode)}</span>
          <small>{modeDetail(text, mode)}</small>
          {scoreSoFar !== undefined && <small className="going">{text.soFar(describe(scoreSoFar))}</small>}
          {scoreSoFar === undefined && best !== undefined && <small>{text.best(describe(best))}</small>}
        </span>
      </a>
    </li>
  );
}
