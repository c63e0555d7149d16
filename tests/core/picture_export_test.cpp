#include "core/features/npy.h"
#include "core/media/frame_reader.h"
#include "core/media/sound_reader.h"
#include "support/exchange_test.h"
#include "support/program.h"

#include <QDirIterator>

namespace warpline {
namespace {

class PictureExport : public ExchangeTest {
protected:
    void SetUp() override {
        const QString silent = fixtures::numberedVideo(path(u"../silent.mp4"_s), 100);
        fixtures::ffmpeg(u"-i "_s + silent, u"-f lavfi -i sine=duration=4 -c:v copy"_s, path(u"tea.mp4"_s));
        importAll();
        take(write(u"../tea.csv"_s, "label,start_frame,end_frame,status\n../stir,13,40,\npour,99,100,suggested\n"));
    }

    /// Through a project of its own, which also shows that the file can be imported.
    FrameReader readerOf(const QString& file) const {
        const QString other = path(u"../other.warpline"_s);
        QFile::remove(other);
        importFiles(other, previewImport(other, {{file}}), Job());
        Store store(other);
        return {file, store.indexOf(store.snapshot().videos.at(0).video)};
    }

    QStringList filesIn(const QString& folder) const {
        QStringList names;
        for (QDirIterator walk(path(folder), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             walk.hasNext();) {
            names << QDir(path(folder)).relativeFilePath(walk.next());
        }
        return names;
    }
};

TEST_F(PictureExport, ClipsHoldExactlyTheirFramesWithSound) {
    give(u"clips"_s);
    EXPECT_THAT(filesIn(u"clips"_s),
                testing::UnorderedElementsAre(u"___stir/tea_13-40.mp4"_s, u"pour/tea_99-100_suggested.mp4"_s,
                                              u"warpline-export.json"_s));
    const QString clip = path(u"clips/___stir/tea_13-40.mp4"_s);
    FrameReader reader = readerOf(clip);
    EXPECT_EQ(reader.index().times.count(), 27);
    EXPECT_NEAR(reader.index().times.duration().count(), 27 / 25.0, 1e-3);
    EXPECT_EQ(fixtures::numberIn(reader.read(Frame(0), fixtures::kPictureSize)), 13);
    EXPECT_EQ(fixtures::numberIn(reader.read(Frame(26), fixtures::kPictureSize)), 39);
    EXPECT_LT(SoundReader(clip, {}, 8000).read(4000).count('\0'), 2000);
    EXPECT_EQ(importAll().videosAdded, 0);
}

TEST_F(PictureExport, AnExportThatIsStoppedLeavesNothing) {
    const std::stop_source stop;
    const Job job(stop.get_token(), [stop](const QString& stage, double share) mutable {
        return stage == u"Exporting" && share > 0.4 && std::stop_source(stop).request_stop();
    });
    Store store(projectPath());
    EXPECT_THROW(exportProject(store, {path(u"clips"_s), u"clips"_s}, job), Cancelled);
    EXPECT_THAT(filesIn(u"clips"_s), testing::IsEmpty());
}

TEST_F(PictureExport, ALabelIsDrawnOnItsFramesAloneAlsoWithNoDisplay) {
    ASSERT_EQ(runProgram({u"export"_s, projectPath(), path(u"out"_s), u"--format"_s, u"video"_s}).status, 0);
    FrameReader reader = readerOf(path(u"out/tea.labelled.mp4"_s));
    ASSERT_EQ(reader.index().times.count(), 100);
    const auto isColoured = [&](int frame) {
        const QColor colour = reader.read(Frame(frame), fixtures::kPictureSize).pixelColor(5, 82);
        return std::abs(colour.blue() - colour.red()) > 40;
    };
    EXPECT_THAT((std::array{isColoured(12), isColoured(13), isColoured(39), isColoured(40)}),
                testing::ElementsAre(false, true, true, false));
}

TEST_F(PictureExport, MstcnIsReadyToTrainOn) {
    ASSERT_EQ(runProgram({u"export"_s, projectPath(), path(u"out"_s), u"--format"_s, u"mstcn"_s, u"--with-features"_s})
                  .status,
              0);
    const Matrix features = parseNpy({}, read(u"out/features/tea.npy"_s));
    EXPECT_EQ(features.columns(), read(u"out/groundTruth/tea.txt"_s).count('\n'));
    EXPECT_GT(dot(features.values(), features.values()), 0);
    EXPECT_EQ(read(u"out/splits/train.split1.bundle"_s), "tea.txt\n");
}

TEST_F(PictureExport, PlotsAreSavedInThreeFormatsAndReplaceNothing) {
    const auto plot = [this](const QString& name) {
        return runProgram({u"plot"_s, projectPath(), path(name), u"--chart"_s, u"durations"_s}).status;
    };
    EXPECT_THAT((std::array{plot(u"a.png"_s), plot(u"a.svg"_s), plot(u"a.pdf"_s), plot(u"a.svg"_s), plot(u"a.gif"_s)}),
                testing::ElementsAre(0, 0, 0, 1, 1));
    EXPECT_EQ(QImage(path(u"a.png"_s)).width(), 2000);
    EXPECT_THAT(QString::fromUtf8(read(u"a.svg"_s)), mentions(">pour</text>"));
    EXPECT_TRUE(read(u"a.pdf"_s).startsWith("%PDF"));
}

} // namespace
} // namespace warpline
