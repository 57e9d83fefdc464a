/** The milliseconds of processor time that `work` takes, which a busy machine disturbs less than the clock's. */
export function cpuMilliseconds(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}
