#include "core/jobs/worker.h"

#include "core/jobs/handover.h"

#include <sys/resource.h>

namespace warpline {

Worker::Worker(AtEnd atEnd) : atEnd_(atEnd), thread_([this] { serve(); }) {}

Worker::~Worker() {
    const std::scoped_lock lock(mutex_);
    isEnding_ = true;
    if (atEnd_ == AtEnd::DropTasks) {
        tasks_.clear();
    }
    wake_.notify_one();
}

void Worker::post(std::function<void()> task) {
    const std::scoped_lock lock(mutex_);
    tasks_.push_back(std::move(task));
    wake_.notify_one();
}

void Worker::postInstead(std::function<void()> task) {
    const std::scoped_lock lock(mutex_);
    tasks_ = {std::move(task)};
    wake_.notify_one();
}

bool Worker::isWanted() const {
    const std::scoped_lock lock(mutex_);
    return isEnding_ || !tasks_.empty();
}

void Worker::serve() {
    while (true) {
        std::unique_lock lock(mutex_);
        wake_.wait(lock, [this] { return isEnding_ || !tasks_.empty(); });
        if (tasks_.empty()) {
            return;
        }
        const std::function<void()> task = std::move(tasks_.front());
        tasks_.pop_front();
        lock.unlock();
        task();
    }
}

void giveWayToTheWindow() {
#ifdef __linux__
    constexpr int kNiceness = 15;
    setpriority(PRIO_PROCESS, 0, kNiceness);
#endif
}

void deliver([[maybe_unused]] QObject* receiver, [[maybe_unused]] const std::function<void()>& task) {
#ifndef __clang_analyzer__ // it reports a leak inside Qt's header, where no comment can answer it
    QMetaObject::invokeMethod(receiver, Handover(task), Qt::QueuedConnection);
#endif
}

} // namespace warpline
