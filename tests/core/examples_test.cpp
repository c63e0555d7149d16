#include "core/features/motion.h"
#include "core/recognition/clip.h"
#include "core/recognition/focus.h"
#include "support/program.h"
#include "support/project_test.h"
#include "support/recognition_fixtures.h"

#include <rapidcheck/gtest.h>

namespace warpline {
namespace {

class ExampleFolders : public ProjectTest {
protected:
    QStringList phrases() const {
        QStringList all;
        std::ranges::for_each(project().examples,
                              [&](const Example& each) { all << phraseOf({each.verb, each.noun}); });
        return all;
    }

    void writeStill(const QString& name, int variant = 0) const {
        QDir().mkpath(QFileInfo(path(name)).path());
        fixtures::shapePicture({}, {}, variant).save(path(name));
    }

    QList<Box> boxesOfFirst() const {
        return Store(projectPath()).findBoxes(project().examples.first().fingerprint, {Frame(0), Frame(9)});
    }
};

TEST_F(ExampleFolders, StillsComeInOnceAndABadOneIsNamed) {
    writeStill(u"train/Turn_On/tap/a.PNG"_s);
    writeStill(u"train/schneiden/Brot/b.jpg"_s, 1);
    write(u"train/cut/bread/broken.jpg"_s, "not a picture");
    const ImportResult result = importAll();
    EXPECT_THAT(result.report.failures, testing::ElementsAre(mentions("broken.jpg", "cannot be read")));
    EXPECT_THAT(phrases(), testing::ElementsAre(u"turn on tap"_s, u"schneiden brot"_s));
    EXPECT_EQ(importAll().examples, 0);
    EXPECT_THAT(project().videos, testing::IsEmpty());
}

TEST_F(ExampleFolders, AFileThatMovesTakesItsNewActionAndACopyAddsASecond) {
    writeStill(u"cut/bread/a.png"_s);
    importAll();
    QDir(path()).rename(u"cut"_s, u"take"_s);
    importAll();
    EXPECT_THAT(phrases(), testing::ElementsAre(u"take bread"_s));
    writeStill(u"hold/knife/a.png"_s);
    importAll();
    ASSERT_EQ(confirmedClips(project()).size(), 1);
    EXPECT_EQ(confirmedClips(project()).first().actions.size(), 2);
    QFile::remove(path(u"take/bread/a.png"_s));
    importAll();
    EXPECT_THAT(phrases(), testing::ElementsAre(u"hold knife"_s));
}

TEST_F(ExampleFolders, ClipsAreExamplesOnlyUnderVerbs) {
    for (int frames = 5;
         const QString& folder : {u"a/cut/bread"_s, u"a/open/jar"_s, u"b/control/alice"_s, u"b/pilot/bob"_s}) {
        QDir(path()).mkpath(folder);
        fixtures::numberedVideo(path(folder + u"/clip.mp4"_s), ++frames);
    }
    writeStill(u"b/frames/monday/0001.jpg"_s);
    writeStill(u"b/control/alice/poster.jpg"_s);
    EXPECT_EQ(import({path(u"a"_s)}).examples, 2);
    const ImportResult ofPeople = import({path(u"b"_s)});
    EXPECT_EQ(ofPeople.videosAdded, 2);
    EXPECT_EQ(ofPeople.examples, 0);
    EXPECT_THAT(ofPeople.report.failures, testing::IsEmpty());
    EXPECT_THAT(runProgram({u"import"_s, projectPath(), path(u"a"_s), u"--no-examples"_s}).output,
                mentions("2 videos"));
    EXPECT_THAT(phrases(), testing::IsEmpty());
}

TEST_F(ExampleFolders, APictureOrANameBesideAVideoChangesNothing) {
    QDir(path()).mkpath(u"open/kitchen"_s);
    fixtures::numberedVideo(path(u"open/kitchen/boxes.mp4"_s), 9);
    write(u"open/kitchen/boxes.txt"_s, "fold box");
    writeStill(u"open/kitchen/poster.jpg"_s);
    EXPECT_THAT(import({path(u"open/kitchen"_s)}).report.failures, testing::IsEmpty());
    EXPECT_THAT(outline(), testing::ElementsAre(u"boxes: fold box"_s));
    EXPECT_THAT(phrases(), testing::IsEmpty());
}

TEST_F(ExampleFolders, BoxesReadTheSameHoweverTheyAreWrittenAndStraysAreReported) {
    writeStill(u"cut/bread/a.png"_s);
    for (const char* table : {"file,kind,x,y,width,height\na.png,object,80,60,160,500\nbread/a,Left hand,0,0,32,24",
                              "Boxes\n\nImage;Type;X1;Y1;X2;Y2\nA.PNG;knife;0,25;0,25;0,75;1\na;HAND;0;0;0,1;0,1"}) {
        write(u"boxes.csv"_s, table);
        EXPECT_EQ(importAll().boxes, 2);
        ASSERT_EQ(boxesOfFirst().size(), 2);
        EXPECT_EQ(boxesOfFirst()[0].region, QRectF(0.25, 0.25, 0.5, 0.75));
        EXPECT_TRUE(boxesOfFirst()[1].isHand);
    }
    write(u"boxes.csv"_s, "file,x,y,w,h\na,400,0,50,50\na,0,0,50,50\nb,0,0,50,50");
    EXPECT_THAT(importAll().report.failures,
                testing::UnorderedElementsAre(mentions("line 2", "outside"), mentions("line 4", "names no")));
    write(u"boxes.csv"_s, "file,x,y,w,h\na,nan,0,50,50\na,,,,\na,1,1,9,9");
    write(u"hands.boxes.csv"_s, "file,kind,x,y,w,h\na,hand,1,1,9,9\na,hand,2,2,9,9");
    EXPECT_THAT(importAll().report.failures, testing::ElementsAre(mentions("line 2", "not a number")));
    EXPECT_EQ(boxesOfFirst().size(), 3);
}

TEST(Focus, MasksObjectsButNotHandsAndCropsToThem) {
    QImage picture(100, 100, QImage::Format_RGB32);
    picture.fill(Qt::red);
    const QList<Box> boxes{{Frame(0), false, {0, 0, 0.1, 0.1}},
                           {Frame(9), false, {0.75, 0.25, 0.125, 0.25}},
                           {Frame(9), true, {0.75, 0.25, 0.05, 0.1}}};
    const Focus focus = Focus::ofBoxes(boxes, Frame(7), {0.5, 0, 0.5, 1});
    EXPECT_EQ(focus.masked(picture).pixelColor(70, 45), QColor(128, 128, 128));
    EXPECT_EQ(focus.masked(picture).pixelColor(55, 30), Qt::red);
    EXPECT_EQ(focus.masked(picture).pixelColor(5, 5), Qt::red);
    EXPECT_NEAR(focus.cropped(picture).width(), 35, 2);
}

TEST(Focus, FollowsTheMotion) {
    alignment::Samples motion{Matrix(2, kMotionWidth), {Frame(0), Frame(1), Frame(2)}};
    EXPECT_THAT(Focus::ofMotion(motion, Frame(1)).objects, testing::IsEmpty());
    motion.values(1, std::int64_t{kDirections} * (kFineGrid - 1)) = 1;
    EXPECT_THAT(Focus::ofMotion(motion, Frame(1)).objects, testing::ElementsAre(QRectF(0.6, 0, 0.4, 0.4)));
}

RC_GTEST_PROP(Focus, KeyFramesLieInsideTheClip, ()) {
    const Frame start(*rc::gen::inRange(0, 1000));
    const FrameRange frames{start, start + *rc::gen::inRange(1, 70)};
    const std::vector<Frame> chosen = keyFramesOf(frames);
    RC_ASSERT(std::ssize(chosen) == std::min<std::int64_t>(frames.size(), 3));
    RC_ASSERT(std::ranges::all_of(chosen, [frames](Frame frame) { return frames.contains(frame); }));
}

} // namespace
} // namespace warpline
