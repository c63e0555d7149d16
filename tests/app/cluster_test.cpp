#include "core/cluster/work_file.h"
#include "core/common/files.h"
#include "core/features/appearance.h"
#include "core/features/motion.h"
#include "support/fixtures.h"
#include "support/program.h"
#include "support/recognition_fixtures.h"
#include "support/scratch.h"
#include "support/slurm_cluster.h"

#include <QDirIterator>
#include <QTest>

#include <csignal>

namespace warpline {
namespace {

class Cluster : public Scratch {
protected:
    /// Videos that differ in length. No shell or pattern may read the project's name.
    void importVideos(int count, int frames = 400) const {
        for (int index = 0; index < count; ++index) {
            fixtures::numberedVideo(path(u"videos/%1.mkv"_s.arg(index)), frames + index, u"-preset ultrafast"_s,
                                    u"15"_s);
        }
        ASSERT_EQ(runProgram({u"import"_s, projectFile, path(u"videos"_s)}).status, 0);
        ASSERT_EQ(runProgram({u"cache"_s, projectFile, u"--beside"_s}).status, 0);
    }

    QStringList analysis(const QString& options) const {
        return QStringList{u"analyse"_s, projectFile, u"--features"_s, u"motion"_s} +
               options.split(u' ', Qt::SkipEmptyParts);
    }

    QMap<QString, QByteArray> entries() const {
        QMap<QString, QByteArray> contents;
        for (const QFileInfo& entry : cache.entries()) {
            if (entry.suffix() == u"entry") {
                contents.insert(entry.completeBaseName(), MappedFile(entry.filePath()).bytes().toByteArray());
            }
        }
        return contents;
    }

    const QString projectFile = path(u"it's $(odd) %j \"p\".warpline"_s);
    const FeatureCache cache = FeatureCache::beside(projectFile);
};

TEST_F(Cluster, SaysSoWhereThereIsNoSlurm) {
    importVideos(1);
    const QByteArray programs = qgetenv("PATH");
    qputenv("PATH", path().toUtf8());
    const auto outcome = runProgram(analysis(u"--slurm 2"_s));
    qputenv("PATH", programs);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.errors, mentions("sbatch", "cannot be started"));
    EXPECT_EQ(runProgram(analysis(u"--slurm 0"_s)).status, 2);
    EXPECT_EQ(runProgram(analysis(u"-- --time=5"_s)).status, 2);
    EXPECT_THAT([&] { WorkFile::read(projectFile); }, failsWith("not a work file"));
}

class RealSlurm : public Cluster {
protected:
    void SetUp() override try { slurm_.emplace(); } catch (const std::runtime_error& error) {
        GTEST_SKIP() << "Slurm cannot run here: " << error.what();
    }

    static void await(const std::function<bool()>& condition) {
        if (!QTest::qWaitFor(condition, 120'000)) {
            throw std::runtime_error("the cluster never reached the state that was waited for");
        }
    }

    static QString nextHeldJob(const QString& after = {}) {
        QStringList held;
        await([&] {
            held = SlurmCluster::call(u"squeue --noheader --states=PENDING --format=%F"_s);
            held.removeAll(after);
            return !held.isEmpty();
        });
        return held.first();
    }

    QStringList entriesInWorkFiles() const {
        QStringList names;
        for (QDirIterator files(cache.folder(), {u"*.work"_s}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            for (const WorkFile::Item& item : WorkFile::read(files.next()).items) {
                names << u"%1.%2"_s.arg(item.footage.video.mediaFingerprint, kMotionMethod);
            }
        }
        return names;
    }

private:
    std::optional<SlurmCluster> slurm_;
};

TEST_F(RealSlurm, WithOneTaskKilledAndOneCancelledTheResultEqualsALocalRun) {
    importVideos(12);
    ASSERT_EQ(runProgram(analysis({})).status, 0);
    const QMap<QString, QByteArray> local = entries();
    ASSERT_EQ(runProgram({u"cache"_s, projectFile, u"--clear"_s}).status, 0);

    Program coordinator(analysis(u"--slurm 2 -- --hold -J own-name"_s));
    const QString first = nextHeldJob();
    EXPECT_THAT(SlurmCluster::call(u"squeue --noheader --array --format=%j"_s),
                testing::ElementsAre(u"own-name"_s, u"own-name"_s));
    ASSERT_TRUE(QFile::rename(projectFile, path(u"hidden from the tasks"_s)));
    SlurmCluster::call(u"scancel %1_1"_s.arg(first));
    SlurmCluster::call(u"scontrol release %1_0"_s.arg(first));
    await([&] { return !entries().isEmpty(); });
    SlurmCluster::call(u"scancel --quiet --batch --signal=KILL %1_0"_s.arg(first));

    const QString second = nextHeldJob(first);
    EXPECT_THAT(entriesInWorkFiles() + entries().keys(), testing::UnorderedElementsAreArray(local.keys()))
        << "only what is missing is done again";
    SlurmCluster::call(u"scontrol release "_s + second);
    const auto outcome = coordinator.finish();
    EXPECT_EQ(outcome.status, 0) << outcome.errors.toStdString();
    EXPECT_THAT(outcome.output, mentions("Analysed 12 videos"));
    EXPECT_THAT(outcome.errors, mentions("Slurm job " + first.toStdString()));
    EXPECT_TRUE(entries() == local);
    EXPECT_THAT(QDir(cache.folder()).entryList(QDir::Dirs | QDir::NoDotAndDotDot), testing::IsEmpty());
}

TEST_F(RealSlurm, AppearanceEqualsALocalRunToo) {
    if (const QString obstacle = fixtures::useRealModels({appearanceModel()}); !obstacle.isEmpty()) {
        GTEST_SKIP() << obstacle.toStdString();
    }
    importVideos(2, 40);
    ASSERT_EQ(runProgram({u"analyse"_s, projectFile}).status, 0);
    const QMap<QString, QByteArray> local = entries();
    EXPECT_EQ(local.size(), 4);
    runProgram({u"cache"_s, projectFile, u"--clear"_s});
    EXPECT_THAT(runProgram({u"analyse"_s, projectFile, u"--slurm"_s, u"2"_s}).output, mentions("Analysed 2 videos"));
    EXPECT_TRUE(entries() == local);
}

TEST_F(RealSlurm, ProblemsAreToldAndStoppingCancelsTheJob) {
    importVideos(2);
    const auto refused = runProgram(analysis(u"--slurm 2 -- --partition=nowhere"_s));
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.errors, mentions("sbatch", "nowhere"));

    Program stopped(analysis(u"--slurm 2 -- --hold"_s));
    nextHeldJob();
    kill(static_cast<pid_t>(stopped.process.processId()), SIGINT);
    EXPECT_THAT(stopped.finish().errors, mentions("Stopped"));
    EXPECT_THAT(SlurmCluster::call(u"squeue --noheader"_s), testing::IsEmpty());

    write(u"videos/1.mkv"_s, read(u"videos/1.mkv"_s).fill('x'));
    const auto outcome = runProgram(analysis(u"--slurm 1"_s));
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.output, mentions("Analysed 1 video"));
    EXPECT_THAT(outcome.errors, mentions("1.mkv", "has changed since it was imported"));
}

} // namespace
} // namespace warpline
