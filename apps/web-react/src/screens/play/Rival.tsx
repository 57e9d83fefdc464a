import { raceOf, type Challenge } from '@tiletrio/shell/challenge';
import { challenge as section, common } from '@tiletrio/shell/messages';
import type { PlayPage } from '@tiletrio/shell/play';
import '@tiletrio/ui/rival.css';
import { useMessages } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';

export default function Rival({ page, challenge }: { page: PlayPage; challenge: Challenge }) {
  const text = useMessages(section);
  const { number } = useMessages(common);
  const signed = (lead: number) => (lead < 0 ? `−${number(-lead)}` : `+${number(lead)}`);
  const race = useStore(raceOf(page, challenge));
  return (
    <div className="rival">
      <p>
        <small>{text.from}</small>
        <bdi translate="no">{challenge.from ?? text.friend}</bdi>
      </p>
      {race && (
        <p>
          <small>{text.atThisMove}</small>
          <span translate="no" dir="ltr">
            <strong>{number(race.theirs)}</strong>
            <b className={race.lead < 0 ? 'behind' : 'ahead'}>{signed(race.lead)}</b>
          </span>
        </p>
      )}
    </div>
  );
}
