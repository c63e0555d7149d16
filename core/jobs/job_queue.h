#pragma once

#include "core/jobs/job.h"
#include "core/jobs/worker.h"

namespace warpline {

/// Runs long jobs for a window, one at a time and below the window's priority.
class JobQueue : public QObject {
    Q_OBJECT

public:
    /// Runs on the worker, and returns what is then to run on this object's thread.
    using Work = std::function<std::function<void()>(const Job&)>;

    JobQueue() = default;
    ~JobQueue() override;
    Q_DISABLE_COPY_MOVE(JobQueue)

    void run(Work work);
    /// Stops the running job and those that wait.
    void cancel();
    bool isBusy() const { return unfinished_ > 0; }

signals:
    void progressed(const QString& stage, double share);
    void busyChanged(bool isBusy);
    void failed(const QString& message);
    void cancelled();

private:
    std::stop_source stop_;
    int unfinished_ = 0;
    Worker worker_;
};

} // namespace warpline
