import { linkRoute } from '../../core/routes.ts';
import { createStore } from '../../core/store.ts';
import { present, type Action } from '../../core/view.ts';
import { replayRoute } from '../../features/share/links.ts';
import type { Context } from '../context.ts';
import type { Content, Opening } from './host.ts';
import type { DialogView } from './views.ts';

export async function create({ platform }: Context, opening: Opening): Promise<Content> {
  const replay = opening.replay?.();
  if (!replay) throw new Error('there is no game to share');
  // Made before the tap: Safari copies only in the same moment as one.
  const route = await replayRoute(replay);

  const copies = (label: string, detail: string, hash: string): Action => ({
    label,
    detail,
    icon: 'copy',
    run() {
      const link = platform.address.site + hash;
      platform.copy(link).then(
        () => opening.say(`Copied: ${link}`),
        () => opening.say(`Copy this link: ${link}`),
      );
    },
  });

  const actions = present<Action>(
    copies('Link to this deal', 'The same start, to play for themselves', linkRoute(replay.game, replay.options)),
    route !== undefined && copies('Link to the replay', 'Every move, to watch and review', route),
    {
      label: 'Replay as a file',
      detail: route === undefined ? 'This game is too long for a link' : 'To keep, or to send',
      icon: 'download',
      run: () => platform.download(`tiletrio-${replay.game}-replay.json`, JSON.stringify(replay)),
    },
  );
  return {
    title: 'Share',
    view: createStore<DialogView>({ kind: 'choices', sections: [{ label: 'Share', className: 'buttons', actions }] }),
  };
}
