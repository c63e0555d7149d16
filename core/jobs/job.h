#pragma once

#include "core/common/report.h"

#include <functional>
#include <stop_token>

namespace warpline {

/// Thrown to unwind a job that was asked to stop. What it had finished stays finished.
struct Cancelled : std::exception {};

/// What long work is given: a way to say how far it is, and to learn that it should stop.
class Job {
public:
    /// Told the stage's name and the share of it that is done. It is called often, and from any thread.
    using Listener = std::function<void(const QString&, double)>;

    Job() = default;
    explicit Job(std::stop_token stop, Listener listener = {})
        : stop_(std::move(stop)), listener_(std::move(listener)) {}

    bool shouldStop() const { return stop_.stop_requested(); }

    void throwIfCancelled() const {
        if (shouldStop()) {
            throw Cancelled();
        }
    }

    /// Also throws if the job should stop.
    void progress(const QString& stage, double share) const {
        throwIfCancelled();
        if (listener_) {
            listener_(stage, share);
        }
    }

    /// The same job, reporting all its progress under one name.
    Job as(const QString& stage) const {
        return Job(stop_, [this, stage](const QString&, double share) { progress(stage, share); });
    }

    /// The same, for one of several equal parts of that stage.
    Job part(const QString& stage, std::size_t index, std::size_t count) const {
        return Job(stop_, [=, this](const QString&, double share) {
            progress(stage, (static_cast<double>(index) + share) / static_cast<double>(count));
        });
    }

private:
    std::stop_token stop_;
    Listener listener_;
};

/// Told the share of one item that is done. It throws Cancelled if the work should stop.
using ItemProgress = std::function<void(double)>;

/// Works through items on all cores, the largest first. An item's Failure is noted and the others go on.
/// The report is in the items' order, whichever finished first.
Report forEachItem(const Job& job, const QString& stage, const QList<double>& sizes,
                   const std::function<void(qsizetype, const ItemProgress&)>& work);

} // namespace warpline
