import { addressOf } from '@tiletrio/shell';
import type { Club } from '@tiletrio/shell/club';
import { club as section } from '@tiletrio/shell/messages';
import { For, Show } from 'solid-js';
import { Button, Link } from '../../controls/Button.tsx';
import { CopyButton } from '../../controls/CopyButton.tsx';
import { createReconciled } from '../../createReconciled.ts';
import { useController } from '../../useController.ts';
import { useMessages } from '../../useShell.ts';
import { Played } from './Played.tsx';
import { Tables } from './Tables.tsx';

export function Overview(props: { club: Club }) {
  const dialog = useController('club');
  const text = useMessages(section);
  const club = createReconciled(() => props.club);
  const hasHidden = () => club.tables?.hidesToday;
  return (
    <>
      <div class="part">
        <h3 class="club-name">
          <bdi translate="no">{club.name}</bdi>
        </h3>
        <p class="note" role="status">
          {club.status}
        </p>
        <Show when={club.tables}>{(tables) => <Played tables={tables()} />}</Show>
      </div>
      <Show when={hasHidden()}>
        <Link look="primary wide" icon="play" label={text.play} href={addressOf('today')} />
      </Show>
      <Show when={club.situation !== 'gone'}>
        <CopyButton
          look={hasHidden() ? 'wide' : 'primary wide'}
          icon="share"
          label={text.invite}
          detail={club.link ? text.inviteDetail : text.oldLink}
          text={club.link}
        />
      </Show>
      <Show when={club.tables}>{(tables) => <Tables tables={tables()} />}</Show>
      <Show when={club.isFounder}>
        <details class="club-members">
          <summary>{text.manage}</summary>
          <div class="rows">
            <For each={club.tables?.rows.filter(({ isYou }) => !isYou)}>
              {(member) => (
                <div role="group" aria-label={member.name}>
                  <bdi translate="no">{member.name}</bdi>
                  <Button label={text.actions.remove} onPress={() => dialog.ask({ about: 'remove', member })} />
                </div>
              )}
            </For>
            <Button icon="restart" label={text.actions.replace} onPress={() => dialog.ask({ about: 'replace' })} />
          </div>
        </details>
      </Show>
      <div class="rows">
        <Button icon="plus" label={text.another} onPress={() => dialog.choose()} />
        <Button icon="close" label={text.actions.leave} onPress={() => dialog.ask({ about: 'leave' })} />
      </div>
    </>
  );
}
