#include "core/use_cases/analyse_on_cluster.h"

#include "core/cluster/slurm_array.h"
#include "core/cluster/work_file.h"
#include "core/common/files.h"
#include "core/features/appearance.h"
#include "core/features/cache_claim.h"

#include <QElapsedTimer>
#include <QTemporaryDir>
#include <QThread>

#include <ranges>

namespace warpline {
namespace {

constexpr int kMostSubmissions = 3;

// Paths arrive as arguments, so the shell never reads one as code.
constexpr QByteArrayView kTaskScript = "#!/bin/sh\n"
                                       "task=$1/$SLURM_ARRAY_TASK_ID\n"
                                       "shift\n"
                                       "exec \"$@\" \"$task.work\" >\"$task.log\" 2>&1\n";

double framesOf(const QList<Footage>& footage) {
    return std::transform_reduce(footage.begin(), footage.end(), 0.0, std::plus(),
                                 [](const Footage& each) { return static_cast<double>(each.video.frames); });
}

/// The longest first, each to the task that has least so far.
QList<QList<Footage>> dealToTasks(QList<Footage> footage, qsizetype tasks) {
    std::ranges::stable_sort(footage, std::greater(), [](const Footage& each) { return each.video.frames; });
    QList<QList<Footage>> shares(std::min(tasks, footage.size()));
    std::vector<std::int64_t> loads(shares.size());
    for (const Footage& each : std::as_const(footage)) {
        const auto lightest = std::ranges::min_element(loads);
        *lightest += each.video.frames;
        shares[lightest - loads.begin()] << each;
    }
    return shares;
}

class ClusterAnalysis {
public:
    ClusterAnalysis(Store& store, DeviceChoice device, const ClusterRequest& request, const Job& job)
        : store_(store), project_(store.snapshot()), request_(request), job_(job), claim_(project_),
          blank_{.cacheFolder = FeatureCache::of(project_.path).privateFolder(), .device = device} {}

    AnalysisResult run(FeatureChoice features) && {
        const QList<Footage> all = checkedFootageOf(project_);
        if (features == FeatureChoice::MotionAndAppearance) {
            obtainImageModel(all);
        }
        QList<Footage> wanting = unfinishedOf(all);
        result_.ready = all.size() - wanting.size();
        wanting.removeIf([this](const Footage& each) {
            return !result_.report.attempt(
                [&] { playableMediaPath(project_, each.video, store_.indexOf(each.video)); });
        });

        QList<Footage> missing = wanting;
        for (int submission = 0; submission < kMostSubmissions && !missing.isEmpty(); ++submission) {
            const qsizetype before = missing.size();
            submit(missing, wanting);
            missing = unfinishedOf(missing);
            if (missing.size() == before) {
                break;
            }
        }
        result_.analysed = wanting.size() - missing.size();
        result_.report.failures << lastWords_;
        for (const Footage& each : std::as_const(missing)) {
            result_.report.fail(each.video.name, Text::tr("was not analysed, because its task failed or was cancelled. "
                                                          "Run the command again to do what is missing."));
        }
        result_.report.dropRepeats();
        return std::move(result_);
    }

private:
    /// Here rather than in the tasks, whose nodes often have no network.
    void obtainImageModel(const QList<Footage>& footage) {
        const auto lacksIt = [this](const Footage& each) { return needsAnalysis(project_, each, Measure::Appearance); };
        if (std::ranges::any_of(footage, lacksIt)) {
            result_.tryImageModel([this] { blank_.appearanceWeights = absolutePath(obtain(appearanceModel(), job_)); });
        }
    }

    QList<Footage> unfinishedOf(QList<Footage> footage) const {
        using enum alignment::FeatureKind;
        const auto kind = blank_.appearanceWeights.isEmpty() ? Motion : MotionAndAppearance;
        footage.removeIf([&](const Footage& each) { return isAtHand(project_, each, kind); });
        return footage;
    }

    void submit(const QList<Footage>& missing, const QList<Footage>& wanting) {
        const QTemporaryDir folder(blank_.cacheFolder + u"/tasks-XXXXXX"_s);
        if (!folder.isValid()) {
            throw Failure(blank_.cacheFolder, Text::tr("cannot be written: %1.").arg(folder.errorString()));
        }
        const QList<QList<Footage>> shares = dealToTasks(missing, request_.tasks);
        for (qsizetype task = 0; task < shares.size(); ++task) {
            workOf(shares[task]).write(folder.filePath(u"%1.work"_s.arg(task)));
        }
        const QString script = folder.filePath(u"task.sh"_s);
        writeAtomically(script, kTaskScript);
        SlurmArray array(QStringList{script, folder.path()} + request_.worker, shares.size(), request_.sbatchOptions);
        follow(array, wanting);
        // This also reads the folder afresh, without which a network file system may deny that the new entries exist.
        claim_.trim();

        lastWords_.clear();
        for (qsizetype task = 0; task < shares.size(); ++task) {
            if (!unfinishedOf(shares[task]).isEmpty()) {
                lastWords_ << lastWordsIn(folder.filePath(u"%1.log"_s.arg(task)), u"%1_%2"_s.arg(array.id()).arg(task));
            }
        }
    }

    WorkFile workOf(const QList<Footage>& share) const {
        WorkFile work = blank_;
        for (const Footage& each : share) {
            work.items.append({each, store_.indexOf(each.video)});
            work.items.last().footage.video.mediaPath = project_.resolve(each.video.mediaPath);
        }
        return work;
    }

    void follow(SlurmArray& array, const QList<Footage>& wanting) {
        constexpr qint64 kShortestPause = 500; // milliseconds
        constexpr qint64 kLongestPause = 30'000;
        QElapsedTimer age;
        age.start();
        for (auto state = array.poll(); state != SlurmArray::State::Ended; state = array.poll()) {
            const QString stage = state == SlurmArray::State::Waiting ? Text::tr("Slurm job %1 is waiting")
                                                                      : Text::tr("Slurm job %1 is analysing");
            job_.progress(stage.arg(array.id()), 1 - framesOf(unfinishedOf(wanting)) / framesOf(wanting));
            claim_.trimNowAndThen();
            // The longer it runs, the less often the controller is asked, since a whole site shares that.
            const QDeadlineTimer pause(std::clamp(age.elapsed() / 10, kShortestPause, kLongestPause));
            while (!pause.hasExpired()) {
                job_.throwIfCancelled();
                QThread::msleep(50);
            }
        }
    }

    static QString lastWordsIn(const QString& log, const QString& task) {
        constexpr qsizetype kLines = 10;
        QStringList lines;
        if (!Report().attempt([&] { lines = readText(log).split(u'\n', Qt::SkipEmptyParts); })) {
            return Text::tr("Task %1 left no log. It was cancelled before it began, or its node cannot see the cache.")
                .arg(task);
        }
        return Text::tr("Task %1 did not finish. Its log ends:\n%2")
            .arg(task, lines.last(std::min(kLines, lines.size())).join(u'\n'));
    }

    Store& store_;
    Project project_;
    const ClusterRequest& request_;
    const Job& job_;
    CacheClaim claim_;
    WorkFile blank_;
    QStringList lastWords_; ///< Of the tasks that failed in the latest submission.
    AnalysisResult result_;
};

} // namespace

AnalysisResult analyseOnCluster(Store& store, FeatureChoice features, DeviceChoice device,
                                const ClusterRequest& request, const Job& job) {
    return ClusterAnalysis(store, device, request, job).run(features);
}

Report analyseWorkFile(const QString& path, const Job& job) {
    const WorkFile work = WorkFile::read(path);
    const auto encoder =
        work.appearanceWeights.isEmpty() ? nullptr : loadAppearanceEncoder(work.appearanceWeights, work.device);
    const auto sizes = work.items | std::views::transform([](const WorkFile::Item& item) {
                           return static_cast<double>(item.index.times.count());
                       }) |
                       std::ranges::to<QList<double>>();
    const Project none;
    const int threads = threadsForEachOf(work.items.size());
    return forEachItem(job, Text::tr("Analysing"), sizes, [&](qsizetype item, const ItemProgress& progress) {
        const auto& [footage, index] = work.items[item];
        const FeatureLoader loader{none, footage, index, threads, progress, FeatureCache(work.cacheFolder)};
        loader.motionOrOwn();
        if (encoder != nullptr) {
            loader.appearance(encoder.get());
        }
    });
}

} // namespace warpline
