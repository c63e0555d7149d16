#include "core/common/files.h"
#include "core/features/cache_claim.h"
#include "core/features/cache_settings.h"
#include "core/use_cases/keep_cache.h"
#include "support/program.h"
#include "support/recognition_fixtures.h"
#include "support/window_test.h"

#include <QInputDialog>
#include <QMessageBox>

namespace warpline {
namespace {

QStringList fingerprintsIn(const FeatureCache& cache) {
    QStringList fingerprints;
    std::ranges::transform(cache.entries(), std::back_inserter(fingerprints), FeatureCache::fingerprintIn);
    fingerprints.sort();
    return fingerprints;
}

class Cache : public ProjectTest {
protected:
    /// Entries of a little over 4,000 bytes, each used a day after the one before.
    void fill(const QStringList& fingerprints) const {
        for (QDateTime used = QDateTime::currentDateTime().addYears(-1); const QString& fingerprint : fingerprints) {
            shared.save(fingerprint, u"m", Matrix(1000, 1));
            QFile entry(shared.entries().last().filePath());
            used = used.addDays(1);
            ASSERT_TRUE(entry.open(QIODevice::ReadWrite) && entry.setFileTime(used, QFile::FileModificationTime));
        }
    }

    void importTwoVideos() const {
        for (const int frames : {40, 50}) {
            fixtures::numberedVideo(path(u"%1.mp4"_s.arg(frames)), frames);
            write(u"%1.txt"_s.arg(frames), "take cup\nstir");
        }
        importAll();
    }

    QString analyse() const { return runProgram({u"analyse"_s, projectPath(), u"--features"_s, u"motion"_s}).output; }

    const FeatureCache shared = FeatureCache::shared();
};

TEST_F(Cache, KeepsEntriesByContentAndMethodForTheirOwnerAlone) {
    const Matrix table = fixtures::featuresOf("abc");
    shared.save(u"1234"_s, u"one", table);
    EXPECT_EQ(shared.load(u"1234"_s, u"one"), table);
    EXPECT_FALSE(shared.load(u"1234"_s, u"two"));
    EXPECT_FALSE(shared.load(u"5678"_s, u"one"));

    const QFile::Permissions others =
        QFile::ReadGroup | QFile::WriteGroup | QFile::ExeGroup | QFile::ReadOther | QFile::WriteOther | QFile::ExeOther;
    EXPECT_FALSE(QFile::permissions(shared.folder()).testAnyFlags(others));
    EXPECT_FALSE(shared.entries().first().permissions().testAnyFlags(others));
}

TEST_F(Cache, DamagedEntriesAreRebuilt) {
    importTwoVideos();
    analyse();
    const auto contents = [this] {
        QMap<QString, QByteArray> all;
        for (const QFileInfo& entry : shared.entries()) {
            all.insert(entry.filePath(), MappedFile(entry.filePath()).bytes().toByteArray());
        }
        return all;
    };
    const QMap<QString, QByteArray> intact = contents();
    writeAtomically(intact.firstKey(), QByteArray(intact.first()).replace(60, 1, "x"));
    EXPECT_THAT(analyse(), mentions("Analysed 1 video; 1 video needed nothing"));
    EXPECT_EQ(contents(), intact);

    writeAtomically(intact.firstKey(), intact.first().left(100));
    writeAtomically(intact.lastKey(), {});
    EXPECT_EQ(align().videos, 2);
    EXPECT_EQ(contents(), intact);
}

TEST_F(Cache, TheLeastRecentlyUsedGoFirst) {
    fill({u"a"_s, u"b"_s, u"c"_s, u"d"_s});
    shared.load(u"a"_s, u"m");
    EXPECT_EQ(runProgram({u"cache"_s, u"--limit"_s, u"0.000009"_s}).status, 0);
    EXPECT_THAT(fingerprintsIn(shared), testing::ElementsAre(u"a"_s, u"d"_s));
}

TEST_F(Cache, AProjectLargerThanTheLimitEvictsOthersAndNeverItself) {
    importTwoVideos();
    fill({u"old"_s});
    CacheSettings{.limit = 1}.save();
    EXPECT_THAT(analyse(), mentions("Analysed 2 videos"));
    EXPECT_EQ(align().videos, 2);
    EXPECT_THAT(analyse(), mentions("Analysed 0 videos"));
    EXPECT_THAT(fingerprintsIn(shared), testing::UnorderedElementsAreArray(fingerprintsOf(project())));
}

TEST_F(Cache, WhatARunningJobNeedsIsSafeFromOtherPrograms) {
    fill({u"needed"_s, u"spare"_s});
    writeAtomically(shared.folder() + u"/warpline-killed.claim"_s, "spare");
    {
        const CacheClaim claim({}, {u"needed"_s});
        runProgram({u"cache"_s, u"--limit"_s, u"0"_s});
        EXPECT_THAT(fingerprintsIn(shared), testing::ElementsAre(u"needed"_s));
    }
    runProgram({u"cache"_s, u"--limit"_s, u"0"_s});
    EXPECT_TRUE(QDir(shared.folder()).isEmpty());
}

TEST_F(Cache, ClearingSparesModelsAndFilesThatAreNotEntries) {
    fill({u"a"_s, u"b"_s});
    FeatureCache::ofModels().save(u"words"_s, u"m", {});
    writeAtomically(shared.folder() + u"/thesis.txt"_s, "mine");
    EXPECT_EQ(runProgram({u"cache"_s, u"--json"_s}).json()[u"entries"].toInt(), 2);
    EXPECT_EQ(runProgram({u"cache"_s, u"--clear"_s, u"--json"_s}).json()[u"bytes"].toInt(-1), 0);
    EXPECT_TRUE(FeatureCache::ofModels().contains(u"words"_s, u"m"));
    EXPECT_TRUE(QFile::exists(shared.folder() + u"/thesis.txt"_s));
}

TEST_F(Cache, MovesBesideTheProjectAndBackWithoutAnalysingAgain) {
    importTwoVideos();
    fill({u"another"_s});
    analyse();
    EXPECT_TRUE(runProgram({u"cache"_s, projectPath(), u"--beside"_s, u"--json"_s}).json()[u"beside"].toBool());
    EXPECT_THAT(fingerprintsIn(shared), testing::ElementsAre(u"another"_s));
    EXPECT_THAT(analyse(), mentions("Analysed 0 videos"));

    EXPECT_EQ(runProgram({u"cache"_s, projectPath(), u"--shared"_s}).status, 0);
    EXPECT_FALSE(QFile::exists(projectPath() + u"-cache"_s));
    EXPECT_THAT(analyse(), mentions("Analysed 0 videos"));
}

TEST_F(Cache, AFolderOnADiskThatIsMissingIsNotReplacedByTheSharedOne) {
    importTwoVideos();
    ASSERT_TRUE(QFile::link(path(u"unmounted/cache"_s), projectPath() + u"-cache"_s));
    EXPECT_THAT(runProgram({u"analyse"_s, projectPath()}).errors, mentions("p.warpline-cache", "cannot be written"));
    EXPECT_THAT(shared.entries(), testing::IsEmpty());
}

TEST_F(Cache, PictureVectorsStayBesideTheProject) {
    if (const QString obstacle = fixtures::useRecognitionModels(); !obstacle.isEmpty()) {
        GTEST_SKIP() << obstacle.toStdString();
    }
    makeAlignedProject();
    const QString still = path(u"private.png"_s);
    fixtures::shapePicture(u"draw"_s, u"star"_s, 17).save(still);
    QDir().mkdir(projectPath() + u"-cache"_s);
    const QString words = write(u"words.list"_s, "star");
    EXPECT_EQ(runProgram({u"recognise"_s, projectPath(), still, u"--nouns"_s, words}).status, 0);
    EXPECT_THAT(fingerprintsIn(FeatureCache::beside(projectPath())), testing::ElementsAre(fingerprintOfFile(still)));
    EXPECT_FALSE(fingerprintsIn(FeatureCache::shared()).contains(fingerprintOfFile(still)));
}

TEST_F(Cache, ACallThatMakesNoSenseChangesNothing) {
    for (const char* call : {"cache --limit -1", "cache --limit much", "cache --limit nan", "cache --beside"}) {
        EXPECT_EQ(runProgram(QString::fromLatin1(call).split(u' ')).status, 2) << call;
    }
    EXPECT_EQ(CacheSettings::load().limit, CacheSettings().limit);
}

class CacheInTheWindow : public WindowTest {};

TEST_F(CacheInTheWindow, IsMovedLimitedAndClearedFromTheMenu) {
    fixtures::ffmpeg(u"-f lavfi -i sine=d=2 -i "_s + fixtures::numberedVideo(path(u"silent/film.mp4"_s), 50),
                     u"-c:v copy"_s, path(u"film.mp4"_s));
    import({path(u"film.mp4"_s), write(u"film.txt"_s, "take cup\nstir")});
    const FeatureCache own = FeatureCache::beside(projectPath());
    QDir().mkdir(own.folder());
    ui->open(projectPath());
    WindowDriver::until([&] { return own.entries().size() == 2; }); // motion and the waveform
    EXPECT_THAT(FeatureCache::shared().entries(), testing::IsEmpty());

    ui->command(u"Keep the cache beside"_s);
    ui->settle();
    EXPECT_EQ(FeatureCache::shared().entries().size(), 2);
    EXPECT_FALSE(QFile::exists(own.folder()));

    ui->command(u"Limit the cache"_s);
    ui->part<QInputDialog>().setDoubleValue(1.5);
    ui->part<QInputDialog>().accept();
    ui->settle();
    EXPECT_EQ(CacheSettings::load().limit, 1'500'000'000);

    ui->command(u"Work offline"_s);
    EXPECT_TRUE(CacheSettings::load().isOffline);

    ui->command(u"Clear the cache"_s);
    WindowDriver::clickButton(ui->part<QMessageBox>(), u"Clear"_s);
    ui->settle();
    EXPECT_THAT(FeatureCache::shared().entries(), testing::IsEmpty());
}

} // namespace
} // namespace warpline
