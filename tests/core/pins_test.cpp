#include "core/use_cases/add_pins.h"
#include "support/program.h"
#include "support/project_test.h"

#include <QJsonArray>

namespace warpline {
namespace {

class Pins : public ProjectTest {
protected:
    Pins() { makeAlignedProject(); }

    PinResult add(const QByteArray& table) {
        Store store(projectPath());
        return addPins(store, write(u"pins.csv"_s, table), {}, Job());
    }

    QJsonArray queue() { return runProgram({u"queue"_s, projectPath(), u"--json"_s}).json().array(); }
};

TEST_F(Pins, TheQueueListsOpenTransitionsUntilBothSidesArePinned) {
    const QJsonArray before = queue();
    EXPECT_EQ(before.size(), 14 + 4);
    EXPECT_GT(before.first()[u"doubt"].toDouble(), before.last()[u"doubt"].toDouble());

    add("video,step,edge,frame\nv0,0,end,25\nv0,1,inside,40");
    EXPECT_EQ(queue().size(), 18);
    add("video,step,edge,frame\nv0,1,start,28\nv0,3,end,140");
    QList<int> open;
    for (const QJsonValue entry : queue()) {
        open << (entry[u"video"] == u"v0"_s ? QList{entry[u"step"].toInt()} : QList<int>());
    }
    EXPECT_THAT(open, testing::UnorderedElementsAre(0, 2, 3));
}

TEST_F(Pins, ATableAsSpreadsheetsSaveItGivesTheSamePinsAndRealigns) {
    EXPECT_EQ(add("My pins\r\n\r\nFrame;Edge;Step;Video\r\n 60.0 ;START;2;V0.npy\r\n;;;\r\n").videos, 1);
    EXPECT_EQ(firstTier().alignment.steps.value(firstTier().steps[2].id).frames.start, Frame(60));
    EXPECT_TRUE(firstTier().isAligned());
    EXPECT_EQ(add("video,step,edge,frame\nv0,2,start,60").summary(), u"No new pins.");
}

TEST_F(Pins, OneBadRowRefusesTheWholeFile) {
    add("video,step,edge,frame\nv0,2,start,60");
    for (const auto& [row, cause] : {std::pair{"v0,1,end,61", "step 2, \"do_ccc\", starts at frame 60"},
                                     {"v0,2,start,61", "is at frame 60"},
                                     {"v0,2,end,60", "contradicts"},
                                     {"v1,0,inside,30", "step 1, \"do_ccc\", starts at frame 20"},
                                     {"v0,1,start,0", "too few frames"},
                                     {"v0,4,start,9", "no step 4"},
                                     {"v0,3,end,141", "140 frames"},
                                     {"v9,0,start,1", "no video \"v9\""},
                                     {"v0,0,begin,1", "\"begin\""},
                                     {"v0,0,start,1.200", "whole number"}}) {
        const QByteArray table = "video,step,edge,frame\nv1,1,start,20\n" + QByteArray(row) + "\nv2,0,start,0";
        EXPECT_THAT([&] { add(table); }, failsWith("pins.csv, line 3", cause));
    }
    EXPECT_THAT([&] { add("v0,0,start,1"); }, failsWith("needs a header"));
    EXPECT_EQ(Store(projectPath()).history().entries().size(), 2);
}

} // namespace
} // namespace warpline
