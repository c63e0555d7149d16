#include "core/jobs/job_queue.h"
#include "support/window_driver.h"

#include <QSignalSpy>

#include <gmock/gmock.h>

#include <algorithm>
#include <atomic>
#include <latch>
#include <ranges>

namespace warpline {
namespace {

void waitUntilIdle(const JobQueue& queue) {
    WindowDriver::until([&] { return !queue.isBusy(); });
}

/// Work that ends only by being cancelled.
JobQueue::Work endlessWork(std::latch& started) {
    return [&started](const Job& job) -> std::function<void()> {
        started.count_down();
        while (true) {
            job.progress(u"Waiting"_s, 0.5);
            std::this_thread::yield();
        }
    };
}

TEST(Jobs, AWorkerRunsTheTasksOfManyThreadsOneAtATime) {
    int sum = 0;
    {
        Worker worker(Worker::AtEnd::FinishTasks);
        const auto postMany = [&] {
            for (int task = 0; task < 1000; ++task) {
                worker.post([&sum] { ++sum; });
            }
        };
        const std::jthread first(postMany);
        const std::jthread second(postMany);
    }
    EXPECT_EQ(sum, 2000);
}

TEST(Jobs, TheLatestWishReplacesThoseThatWait) {
    std::vector<int> done;
    std::latch started(1);
    std::latch mayGoOn(1);
    {
        Worker worker(Worker::AtEnd::FinishTasks);
        worker.post([&] {
            started.count_down();
            mayGoOn.wait();
            done.push_back(0);
        });
        started.wait();
        EXPECT_FALSE(worker.isWanted());
        worker.post([&done] { done.push_back(1); });
        worker.postInstead([&done] { done.push_back(2); });
        EXPECT_TRUE(worker.isWanted());
        mayGoOn.count_down();
    }
    EXPECT_THAT(done, testing::ElementsAre(0, 2));
}

// A receiver that never sleeps runs some tasks before their sender has let go of them, so either thread may drop one.
TEST(Jobs, DeliveriesToABusyThreadArriveInOrder) {
    constexpr int kDeliveries = 20'000;
    std::vector<int> arrived;
    QObject receiver;
    {
        const std::jthread sender([&] {
            for (int number = 0; number < kDeliveries; ++number) {
                deliver(&receiver, [&arrived, number] { arrived.push_back(number); });
            }
        });
        while (std::ssize(arrived) < kDeliveries) {
            QCoreApplication::sendPostedEvents(&receiver);
        }
    }
    EXPECT_TRUE(std::ranges::equal(arrived, std::views::iota(0, kDeliveries)));
}

TEST(Jobs, WorkRunsElsewhereAndItsResultsArriveHereInOrder) {
    const std::thread::id here = std::this_thread::get_id();
    std::vector<int> results;
    JobQueue queue;
    const QSignalSpy failures(&queue, &JobQueue::failed);
    for (int number = 0; number < 4; ++number) {
        queue.run([&, number](const Job&) {
            EXPECT_NE(std::this_thread::get_id(), here);
            if (number == 1) {
                throw Failure(u"It broke."_s);
            }
            return [&, result = std::make_shared<int>(number)] {
                EXPECT_EQ(std::this_thread::get_id(), here);
                results.push_back(*result);
            };
        });
    }
    waitUntilIdle(queue);
    EXPECT_THAT(results, testing::ElementsAre(0, 2, 3));
    ASSERT_EQ(failures.size(), 1);
    EXPECT_EQ(failures.front().front().toString(), u"It broke.");
}

TEST(Jobs, CancellingStopsRunningAndWaitingWorkButNotLaterWork) {
    std::latch started(1);
    std::vector<int> results;
    const auto giving = [&results](int number) {
        return [&results, number](const Job&) { return [&results, number] { results.push_back(number); }; };
    };
    JobQueue queue;
    const QSignalSpy cancellations(&queue, &JobQueue::cancelled);
    queue.run(endlessWork(started));
    queue.run(giving(1));
    started.wait();
    queue.cancel();
    queue.run(giving(2));
    waitUntilIdle(queue);
    EXPECT_EQ(cancellations.size(), 2);
    EXPECT_THAT(results, testing::ElementsAre(2));
}

TEST(Jobs, AQueueThatEndsStopsItsWorkAndDeliversNothing) {
    std::latch started(1);
    bool wasDelivered = false;
    {
        JobQueue queue;
        queue.run([&](const Job&) { return [&] { wasDelivered = true; }; });
        queue.run(endlessWork(started));
        started.wait();
    }
    QCoreApplication::processEvents();
    EXPECT_FALSE(wasDelivered);
}

TEST(Jobs, ItemsGoOnPastAFailureAndReportInTheirOrder) {
    std::atomic<int> finished = 0;
    const Report report = forEachItem({}, u"Counting"_s, {1, 2, 3, 4}, [&](qsizetype item, const ItemProgress&) {
        if (item % 2 == 1) {
            throw Failure(QString::number(item));
        }
        ++finished;
    });
    EXPECT_EQ(finished, 2);
    EXPECT_EQ(report.failures, QStringList({u"1"_s, u"3"_s}));
}

} // namespace
} // namespace warpline
