#pragma once

#include <QProcess>
#include <QTemporaryDir>

#include <list>

namespace warpline {

/// Real Slurm daemons with one node of one core, on loopback and with a munge key and socket of their own. While it
/// lives, SLURM_CONF leads Slurm's programs to it and to no other cluster.
class SlurmCluster {
public:
    /// Throws, with the reason, if the daemons cannot run here.
    SlurmCluster();
    ~SlurmCluster();
    Q_DISABLE_COPY_MOVE(SlurmCluster)

    /// Runs one of Slurm's programs, and gives the lines that it printed. `call` is split at spaces.
    static QStringList call(const QString& call);

private:
    void configure() const;
    void start(const QString& daemon, const QStringList& arguments, const std::function<bool()>& isReady);
    void stop();

    QTemporaryDir folder_;
    std::list<QProcess> daemons_;
};

} // namespace warpline
