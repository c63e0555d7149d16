#include "core/jobs/job.h"

#include "models/common/parallel.h"

#include <algorithm>
#include <atomic>
#include <numeric>

namespace warpline {

Report forEachItem(const Job& job, const QString& stage, const QList<double>& sizes,
                   const std::function<void(qsizetype, const ItemProgress&)>& work) {
    std::vector<qsizetype> order(sizes.size());
    std::ranges::iota(order, 0);
    std::ranges::sort(order, std::greater(), [&](qsizetype item) { return sizes[item]; });

    const double total = std::max(std::reduce(sizes.begin(), sizes.end()), 1.0);
    std::atomic<double> done = 0;
    std::vector<Report> reports(sizes.size());
    parallelFor(order.size(), [&](std::size_t turn) {
        const qsizetype item = order[turn];
        double reached = 0;
        const ItemProgress progress = [&](double share) {
            const double gain = std::clamp(share, reached, 1.0) - reached;
            reached += gain;
            job.progress(stage, (done += gain * sizes[item]) / total);
        };
        progress(0);
        reports[item].attempt([&] { work(item, progress); });
        progress(1);
    });

    Report all;
    std::ranges::for_each(reports, [&](const Report& report) { all.add(report); });
    return all;
}

} // namespace warpline
