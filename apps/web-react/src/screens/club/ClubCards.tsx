import type { HomeClubs } from '@tiletrio/shell/home';
import '@tiletrio/ui/club.css';
import { useEffect } from 'react';
import { useStore } from '../../useStore.ts';
import { Played } from './Played.tsx';

export default function ClubCards({ clubs }: { clubs: HomeClubs }) {
  const all = useStore(clubs.all);
  useEffect(() => clubs.show(), [clubs]);
  return all.map(({ id, address, name, status, tables }) => (
    <a key={id} className="club-card" href={address} draggable="false">
      <h2>
        <bdi translate="no">{name}</bdi>
      </h2>
      <p className="note">{status}</p>
      {tables && <Played tables={tables} />}
    </a>
  ));
}
