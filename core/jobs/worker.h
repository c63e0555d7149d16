#pragma once

#include <QObject>

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace warpline {

/// A thread that runs tasks one after another. Declare it after all that its tasks use, so that it ends first.
class Worker {
public:
    enum class AtEnd { FinishTasks, DropTasks };

    explicit Worker(AtEnd atEnd = AtEnd::DropTasks);
    ~Worker();
    Q_DISABLE_COPY_MOVE(Worker)

    /// A task must not throw.
    void post(std::function<void()> task);

    /// Drops the tasks that are waiting first, for work where only the latest wish counts.
    void postInstead(std::function<void()> task);

    /// For a task to ask, so that it can give way: whether another is waiting, or the worker is ending.
    bool isWanted() const;

private:
    void serve();

    AtEnd atEnd_;
    mutable std::mutex mutex_;
    std::condition_variable wake_;
    std::deque<std::function<void()>> tasks_;
    bool isEnding_ = false;
    std::jthread thread_;
};

/// Lowers the priority of the calling thread, and of those that it starts.
void giveWayToTheWindow();

/// Runs `task` on the thread of `receiver`, unless that has been destroyed by then.
void deliver(QObject* receiver, const std::function<void()>& task);

} // namespace warpline
