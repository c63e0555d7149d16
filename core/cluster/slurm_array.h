#pragma once

#include <QDeadlineTimer>
#include <QStringList>

namespace warpline {

/// A job array on a Slurm cluster. Unless it has been seen to end, it is cancelled with this object.
class SlurmArray {
public:
    enum class State { Waiting, Running, Ended };

    /// Each of `tasks` tasks runs `script`, which is a script's path and its arguments. `options` go to sbatch as they
    /// are. Throws a Failure with sbatch's own words.
    SlurmArray(const QStringList& script, qsizetype tasks, const QStringList& options);
    ~SlurmArray();
    Q_DISABLE_COPY_MOVE(SlurmArray)

    const QString& id() const { return id_; }

    /// Asks the controller. Throws a Failure once that has given no answer for some minutes.
    State poll();

private:
    QString id_;
    QStringList cluster_; ///< The option that names it, if the job went to another than the local one.
    State state_ = State::Waiting;
    QDeadlineTimer patience_;
};

} // namespace warpline
