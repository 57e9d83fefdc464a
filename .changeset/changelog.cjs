// A changelog has each changeset as it was written. The packages share one version, so none lists the others'.
module.exports = {
  getReleaseLine: (changeset) => `${changeset.summary}\n`,
  getDependencyReleaseLine: () => '',
};
