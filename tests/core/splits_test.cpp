#include "core/editing/splits.h"
#include "support/scratch.h"

namespace warpline {
namespace {

class Splitting : public Scratch {
protected:
    static Splits splitsOf(const QString& names) {
        Project project;
        for (const QString& name : names.split(u' ')) {
            project.videos.append({{.id = VideoId::create(), .name = name}});
        }
        return Splits(project);
    }

    /// Each video's subject, with a "!" for testing.
    static QString outlineOf(const Splits& splits) {
        QStringList parts;
        std::ranges::for_each(
            splits.videos(), [&](const Video& video) { parts << video.subject + (video.isTest ? u"!"_s : QString()); });
        return parts.join(u' ');
    }

    QString afterReading(const QByteArray& text) const {
        Splits splits = splitsOf(u"tea.1 Toast soup"_s);
        splits.read(write(u"splits.csv"_s, text));
        return outlineOf(splits);
    }
};

TEST_F(Splitting, ASubjectsVideosStayTogether) {
    Splits splits = splitsOf(u"rgb-03-1 rgb-03-2 rgb-14-1 rgb-15-1"_s);
    splits.guessSubjects();
    splits.markAsTest(u"RGB-03-2.npy"_s);
    EXPECT_EQ(outlineOf(splits), u"03! 03! 14 15");
    splits.markAsTest(u"15"_s);
    splits.setSubject(2, u" 15"_s);
    splits.setTest(0, false);
    EXPECT_EQ(outlineOf(splits), u"03 03 15! 15!");
    EXPECT_EQ(splits.takeEdit().of<Video>().size(), 4);
    EXPECT_TRUE(splits.takeEdit().isEmpty());
}

TEST_F(Splitting, ATableAsPeopleSaveItGivesTheSame) {
    for (const char* text :
         {"video,subject,split\ntea.1,A,test\ntoast,B,train\nsoup,A,test\n",
          "Our study;;\r\n\r\nSplit;Participant;File\r\nTEST;A;Tea.1.mp4\r\n;;\r\n;B;toast\r\nTest; A ;soup"}) {
        EXPECT_EQ(afterReading(text), u"A! B A!");
    }
    EXPECT_EQ(afterReading("# test videos\n\ntoast.txt\r\ntea.1\n"), u"! ! ");
}

TEST_F(Splitting, AFaultyTableIsRefusedWithItsLine) {
    EXPECT_THAT([this] { afterReading("video,split\ntea.1,test\ncake,train"); }, failsWith("line 3", "cake"));
    EXPECT_THAT([this] { afterReading("video,split\nsoup,maybe"); }, failsWith("line 2", "maybe"));
    EXPECT_THAT([this] { afterReading("video,subject,split\nsoup,A,test\ntoast,A,train"); },
                failsWith("\"A\" is in both"));
    EXPECT_THAT([this] { afterReading("subject,split\nA,test"); }, failsWith("needs a header"));
    EXPECT_THAT([this] { afterReading(""); }, failsWith("names no videos"));
}

} // namespace
} // namespace warpline
