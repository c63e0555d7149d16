#pragma once

#include <functional>

#ifdef __SANITIZE_THREAD__
#include <sanitizer/tsan_interface.h>
#endif

namespace warpline {

#ifdef __SANITIZE_THREAD__

/// A task on its way through Qt's event queue, whose lock and reference count ThreadSanitizer cannot see. This states
/// the order that they give: Qt stores its copy, then runs it, and then either thread drops it. Suppressing the reports
/// instead would hide every true race inside a task.
class Handover {
public:
    explicit Handover(std::function<void()> task) : task_(std::move(task)) {}
    Handover(const Handover& other) : task_(other.task_) { __tsan_release(this); }
    Handover(Handover&& other) noexcept : task_(std::move(other.task_)) { __tsan_release(this); }
    ~Handover() { __tsan_acquire(this); }

    void operator()() {
        __tsan_acquire(this);
        task_();
        __tsan_release(this);
    }

private:
    std::function<void()> task_;
};

#else

using Handover = std::function<void()>;

#endif

} // namespace warpline
