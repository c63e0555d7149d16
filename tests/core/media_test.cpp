#include "core/media/frame_reader.h"
#include "support/fixtures.h"
#include "support/scratch.h"

#include <QRandomGenerator>

namespace warpline {
namespace {

using namespace fixtures;
using testing::ElementsAre;
using testing::IsEmpty;

class Media : public Scratch {
protected:
    MediaIndex index(const QString& file) { return indexMedia(file, report); }

    /// Every frame forwards, every frame backwards, and then jumps at random.
    void expectExactFrames(const QString& file, int frames, int jumps, int firstNumber = 0) {
        FrameReader reader(file, index(file));
        ASSERT_EQ(reader.index().times.count(), frames);
        QRandomGenerator random(1);
        for (int turn = 0; turn < frames + 30 + jumps; ++turn) {
            const int backwards = std::max(0, 2 * frames - turn - 1);
            const int frame = turn < frames + 30 ? std::min(turn, backwards) : random.bounded(frames);
            ASSERT_EQ(numberIn(reader.read(Frame(frame), kPictureSize)), firstNumber + frame) << "turn " << turn;
        }
        EXPECT_EQ(numberIn(reader.read(Frame(0), kPictureSize)), firstNumber);
    }

    void expectDecodedTimes(const QString& file) {
        const FrameTimes times = index(file).times;
        const QList<double> expected = decodedTimes(file);
        ASSERT_EQ(times.count(), expected.size());
        for (Frame frame; frame < times.end(); ++frame) {
            ASSERT_NEAR(times.startOf(frame).count(), expected[frame.value()], 1e-6);
            ASSERT_EQ(times.frameAt(times.startOf(frame)), frame);
        }
    }

    Report report;
};

TEST_F(Media, AThousandRandomSeeksLandOnTheirFrames) {
    expectExactFrames(numberedVideo(path(u"long-gop.mp4"_s), 600,
                                    u"-c:v libx264 -x264-params keyint=250:scenecut=0:bframes=3:b-adapt=0"_s),
                      600, 1000);
    EXPECT_THAT(report.warnings, IsEmpty());
}

struct Encoding {
    const char* name;
    const char* ending;
    const char* options;
};

class AnyEncoding : public Media, public testing::WithParamInterface<Encoding> {};

TEST_P(AnyEncoding, GivesEveryFrameExactly) {
    const QString file = path(u"video."_s + QString::fromLatin1(GetParam().ending));
    expectExactFrames(numberedVideo(file, 130, u"-g 24 "_s + QString::fromLatin1(GetParam().options)), 130, 60);
    EXPECT_NEAR(index(file).times.duration().count(), 5.2, 0.05);
}

INSTANTIATE_TEST_SUITE_P(
    Media, AnyEncoding,
    testing::Values(Encoding{"H264Matroska", "mkv", "-c:v libx264 -bf 3"},
                    Encoding{"H264OpenGop", "mp4", "-c:v libx264 -x264-params open-gop=1:b-adapt=0:scenecut=0"},
                    Encoding{"H264Fragmented", "mp4", "-c:v libx264 -movflags frag_keyframe+empty_moov"},
                    Encoding{"H264Interlaced", "mp4", "-c:v libx264 -flags +ildct+ilme"},
                    Encoding{"H264TenBits", "mp4", "-c:v libx264 -pix_fmt yuv422p10le"},
                    Encoding{"H264Transport", "ts", "-c:v libx264 -bf 3"},
                    Encoding{"H264Avi", "avi", "-c:v libx264 -bf 3"}, Encoding{"H264Flash", "flv", "-c:v libx264"},
                    Encoding{"H264Raw", "h264", "-c:v libx264"},
                    Encoding{"Hevc", "mp4", "-c:v libx265 -preset ultrafast -x265-params log-level=none"},
                    Encoding{"Av1", "mkv", "-c:v libaom-av1 -cpu-used 8 -usage realtime"},
                    Encoding{"Vp9", "webm", "-c:v libvpx-vp9 -deadline realtime"},
                    Encoding{"Vp8", "webm", "-c:v libvpx -deadline realtime"},
                    Encoding{"Mpeg4Avi", "avi", "-c:v mpeg4 -bf 2"},
                    Encoding{"Mpeg2Program", "mpg", "-c:v mpeg2video -bf 2"},
                    Encoding{"Mpeg2Transport", "m2ts", "-c:v mpeg2video -bf 2"},
                    Encoding{"MotionJpeg", "avi", "-c:v mjpeg -pix_fmt yuvj420p"},
                    Encoding{"ProRes", "mov", "-c:v prores -pix_fmt yuv422p10le"},
                    Encoding{"WindowsMedia", "wmv", "-c:v wmv2"}, Encoding{"Theora", "ogv", "-c:v libtheora -q:v 8"}),
    [](const auto& each) { return each.param.name; });

TEST_F(Media, ReadingForwardsNeverSeeks) {
    const QString file = numberedVideo(path(u"a.mp4"_s), 100, u"-g 10"_s);
    FrameReader reader(file, index(file));
    for (int frame = 0; frame < 100; frame += 4) {
        reader.read(Frame(frame), kPictureSize);
    }
    EXPECT_EQ(reader.seeks(), 0);
    reader.read(Frame(55), kPictureSize);
    EXPECT_EQ(reader.seeks(), 1);
}

TEST_F(Media, AVariableRateKeepsEveryFrameAndItsTime) {
    for (const QString& name : {u"phone.mp4"_s, u"phone.mkv"_s}) {
        const QString options =
            u"-vf settb=1/1000,setpts=N*40+15*sin(N)+gte(N\\,60)*(N-60)*50 -vsync passthrough -enc_time_base 1/1000"_s;
        const QString file = numberedVideo(path(name), 120, options);
        expectExactFrames(file, 120, 50);
        expectDecodedTimes(file);
        EXPECT_GT(index(file).times.duration().count(), 7.5);
    }
    EXPECT_THAT(report.warnings, IsEmpty());
}

TEST_F(Media, ALateStartKeepsTheFirstAndLastFrames) {
    const QString file = numberedVideo(path(u"late.mp4"_s), 50, u"-output_ts_offset 0.066"_s);
    expectExactFrames(file, 50, 20);
    expectDecodedTimes(file);
    EXPECT_NEAR(index(file).times.startOf(Frame(0)).count(), 0.066, 1e-3);
}

TEST_F(Media, AnEditListHidesWhatADecoderHides) {
    const QString whole = numberedVideo(path(u"whole.mp4"_s), 100, u"-g 40 -sc_threshold 0"_s);
    ffmpeg(u"-ss 0.52 -i "_s + whole, u"-c copy"_s, path(u"cut.mp4"_s));
    expectExactFrames(path(u"cut.mp4"_s), 87, 50, 13);
    expectDecodedTimes(path(u"cut.mp4"_s));
}

TEST_F(Media, AStreamJoinedMidwayCountsOnlyWhatDecodes) {
    numberedVideo(path(u"whole.ts"_s), 100, u"-c:v libx264 -g 25 -sc_threshold 0"_s);
    const QString cut = write(u"cut.ts"_s, read(u"whole.ts"_s).mid(qsizetype{188} * 25));
    expectExactFrames(cut, 75, 30, 25);
}

TEST_F(Media, TimesThatStartAgainStillRise) {
    numberedVideo(path(u"part.ts"_s), 40, u"-c:v libx264"_s);
    const QString joined = write(u"joined.ts"_s, read(u"part.ts"_s).repeated(2));
    FrameReader reader(joined, index(joined));
    EXPECT_NEAR(reader.index().times.duration().count(), 3.2, 0.01);
    EXPECT_EQ(numberIn(reader.read(Frame(47), kPictureSize)), 7);
    EXPECT_EQ(numberIn(reader.read(Frame(39), kPictureSize)), 39);
}

TEST_F(Media, TurnedVideosComeUpright) {
    const QString upright = numberedVideo(path(u"upright.mp4"_s), 12);
    for (const auto& [degrees, turn] :
         {std::pair{90, u"transpose=clock"_s}, {180, u"hflip,vflip"_s}, {270, u"transpose=cclock"_s}}) {
        const QString file = turnedCopy(upright, turn, degrees);
        FrameReader reader(file, index(file));
        EXPECT_EQ(reader.index().size, kPictureSize) << degrees;
        EXPECT_EQ(numberIn(reader.read(Frame(11), kPictureSize)), 11) << degrees;
        EXPECT_EQ(numberIn(reader.read(Frame(6), {80, 48}, QImage::Format_Grayscale8)), 6) << degrees;
    }
}

TEST_F(Media, WidePixelsAreMadeSquare) {
    EXPECT_EQ(index(numberedVideo(path(u"wide.mp4"_s), 3, u"-vf setsar=2"_s)).size, QSize(320, 96));
}

TEST_F(Media, MissingFramesGiveOneWarningAndKeepTheirNeighboursApart) {
    const QString options =
        u"-vf select=not(between(n\\,30\\,39)+between(n\\,70\\,74)) -vsync passthrough -c:v mpeg4"_s;
    const QString file = numberedVideo(path(u"holes.avi"_s), 100, options);
    FrameReader reader(file, index(file));
    EXPECT_THAT(report.warnings, ElementsAre(mentions("holes.avi", "missing (gaps: 2)")));
    EXPECT_EQ(reader.index().times.count(), 85);
    EXPECT_EQ(numberIn(reader.read(Frame(60), kPictureSize)), 75);
    EXPECT_EQ(numberIn(reader.read(Frame(29), kPictureSize)), 29);
    EXPECT_NEAR(reader.index().times.startOf(Frame(30)).count(), 1.6, 1e-9);
}

TEST_F(Media, AFalseHeaderRateGivesOneWarningAndIsIgnored) {
    const QString file = numberedVideo(path(u"fast.avi"_s), 60, u"-c:v mjpeg -pix_fmt yuvj420p -r 1000 -vsync vfr"_s);
    expectExactFrames(file, 60, 30);
    EXPECT_THAT(report.warnings, ElementsAre(mentions("fast.avi", "says 1000", "has 25")));
    EXPECT_NEAR(index(file).times.duration().count(), 2.4, 1e-9);
}

TEST_F(Media, ATruncatedFileIsRefused) {
    for (const auto& [name, options] : {std::pair{u"a.mp4"_s, u"-movflags faststart"_s},
                                        {u"b.mp4"_s, {}},
                                        {u"c.mkv"_s, {}},
                                        {u"d.avi"_s, {}},
                                        {u"e.webm"_s, u"-deadline realtime"_s},
                                        {u"f.ogv"_s, u"-c:v libtheora"_s},
                                        {u"g.gif"_s, {}},
                                        {u"h.y4m"_s, {}},
                                        {u"i.dv"_s, u"-s 720x576"_s}}) {
        EXPECT_EQ(index(numberedVideo(path(name), 200, options)).times.count(), 200);
        const QString cut = write(name, read(name).left(read(name).size() * 7 / 10 + 1));
        EXPECT_THAT([&] { index(cut); }, failsWith(cut.toStdString(), name == u"b.mp4" ? "cut short" : "truncated"));
    }
}

TEST_F(Media, SoundThatOutlastsThePictureIsNoTruncation) {
    const QString silent = numberedVideo(path(u"silent.mp4"_s), 25);
    for (const QString& name : {u"a.mp4"_s, u"a.mkv"_s, u"a.ts"_s}) {
        ffmpeg(u"-f lavfi -i sine=duration=5 -i "_s + silent, u"-c:v copy"_s, path(name));
        EXPECT_EQ(index(path(name)).times.count(), 25);
    }
}

TEST_F(Media, WhatIsNoVideoIsRefused) {
    EXPECT_THAT([&] { index(write(u"text.mp4"_s, "not a video")); }, failsWith("text.mp4", "not a video"));
    EXPECT_THAT([&] { index(write(u"empty.mp4"_s, {})); }, failsWith("empty.mp4", "not a video"));
    ffmpeg(u"-f lavfi -i sine=duration=1"_s, {}, path(u"sound.mp4"_s));
    EXPECT_THAT([&] { index(path(u"sound.mp4"_s)); }, failsWith("sound.mp4", "no video"));
}

TEST_F(Media, APlaylistInDisguiseIsNotFollowed) {
    numberedVideo(path(u"other.mp4"_s), 5);
    EXPECT_THAT([&] { index(write(u"list.mp4"_s, "ffconcat version 1.0\nfile other.mp4\n")); },
                failsWith("not a video"));
}

} // namespace
} // namespace warpline
