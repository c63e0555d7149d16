#include "core/jobs/job_queue.h"

#include <atomic>
#include <chrono>

namespace warpline {
namespace {

constexpr std::chrono::milliseconds kBetweenReports{50};

} // namespace

JobQueue::~JobQueue() {
    stop_.request_stop();
}

void JobQueue::run(Work work) {
    if (unfinished_++ == 0) {
        emit busyChanged(true);
    }
    worker_.post([this, work = std::move(work), stop = stop_.get_token()] {
        giveWayToTheWindow();
        std::atomic<std::chrono::steady_clock::time_point> lastReport;
        const Job job(stop, [&](const QString& stage, double share) {
            if (const auto now = std::chrono::steady_clock::now(); now - lastReport.load() > kBetweenReports) {
                lastReport = now;
                deliver(this, [this, stage, share] { emit progressed(stage, share); });
            }
        });
        std::function<void()> then;
        try {
            job.throwIfCancelled();
            then = work(job);
        } catch (const Cancelled&) {
            then = [this] { emit cancelled(); };
        } catch (const std::exception& error) {
            then = [this, message = messageOf(error)] { emit failed(message); };
        }
        deliver(this, [this, then] {
            then();
            if (--unfinished_ == 0) {
                emit busyChanged(false);
            }
        });
    });
}

void JobQueue::cancel() {
    std::exchange(stop_, {}).request_stop();
}

} // namespace warpline
