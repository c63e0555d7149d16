#pragma once

#include "core/jobs/job.h"

#include <QElapsedTimer>

#include <mutex>

namespace warpline {

enum ExitStatus : int { Success = 0, Failed = 1, Unparsed = 2 };

/// A command's view of its terminal: results on standard output, and progress and problems on standard error.
class Console {
public:
    /// Also turns Ctrl+C into a request to stop, so make it before any thread starts. A second Ctrl+C ends at once.
    Console();

    const Job& job() const { return job_; }

    void result(const QString& text);
    void message(const QString& text);

    /// Prints the report, and gives the exit status that it calls for.
    ExitStatus finish(const Report& report);

private:
    void showProgress(const QString& stage, double share);
    void clearProgress();

    Job job_;
    std::mutex mutex_;
    bool isTerminal_;
    QString stage_;
    QElapsedTimer stageTime_;
    qint64 lastDrawn_ = 0;
};

} // namespace warpline
