#include "core/annotation/label_name.h"
#include "core/formats/transcript_file.h"
#include "core/formats/vocabulary.h"
#include "support/scratch.h"

#include <QStringEncoder>

namespace warpline {
namespace {

QString key(const char* name) {
    return labelKey(QString::fromUtf8(name));
}

TEST(LabelName, SpellingsOfOneLabelShareAKey) {
    for (const char* name :
         {"take_bread", "Take the bread", "TAKE  A\u00A0BREAD.", "take-bread", "ｔａｋｅ ｂｒｅａｄ"}) {
        EXPECT_EQ(key(name), u"take bread") << name;
    }
    EXPECT_EQ(key("Взять ХЛЕБ"), key("взять_хлеб"));
    EXPECT_EQ(key("Soße gießen"), key("SOSSE GIESSEN"));
    EXPECT_EQ(key("caf\u00E9"), key("cafe\u0301"));
}

TEST(LabelName, DifferentLabelsKeepDifferentKeys) {
    EXPECT_NE(key("press A"), key("press"));
    EXPECT_NE(key("move A to B"), key("move to B"));
    EXPECT_NE(key("turn -90"), key("turn 90"));
    EXPECT_NE(key("拿面包"), key("切面包"));
}

TEST(LabelName, VerbAndNounAreGuessed) {
    for (const auto& [name, expected] : std::initializer_list<std::pair<const char*, QStringView>>{
             {"turn_on_tap", u"turn on/tap"},
             {"Take the bread", u"take/bread"},
             {"stir", u"stir/"},
             {"Gallbladder dissection", u"dissection/gallbladder"},
             {"add_dressing", u"add/dressing"},
             {"place_tomato_into_bowl", u"place/tomato into bowl"},
             {"Phase 2", u"phase 2/"}}) {
        const auto [verb, noun] = guessVerbAndNoun(QString::fromUtf8(name));
        EXPECT_EQ(QString(verb + u'/' + noun), expected.toString());
    }
}

class Transcript : public Scratch {
protected:
    /// Such as "a: take cup, pour milk?; b: stir".
    QString outline(const QByteArray& content, const QString& name = u"tea.txt"_s) {
        const auto lookUp = [](const QString& video) {
            return QStringList{u"a"_s, u"a.mp4"_s, u"b"_s}.contains(video) ? std::optional(video.left(1))
                                                                           : std::nullopt;
        };
        const TranscriptFile file = readTranscriptFile(write(name, content), lookUp);
        report = file.report;
        QStringList transcripts;
        for (const WrittenTranscript& transcript : file.transcripts) {
            QStringList steps;
            for (const WrittenStep& step : transcript.steps) {
                steps << step.label + (step.optional ? u"?"_s : QString());
            }
            transcripts << (transcript.video.isEmpty() ? QString() : transcript.video + u": "_s) + steps.join(u", "_s);
        }
        return transcripts.join(u"; "_s);
    }

    Report report;
};

TEST_F(Transcript, AListReadsTheSameHoweverItIsWritten) {
    for (const char* text : {
             "take cup\npour milk?\nstir\n",
             "\xEF\xBB\xBF  take cup \r\n\r\n\tpour  milk ?\r\nstir",
             "take cup\rpour milk？\rstir\r",
             "1. take cup\n2) pour milk?\n(3) stir",
             "Step 1: take cup\nStep 2: pour milk?\nStep 3 - stir",
             "1 take cup\n2\tpour milk?\n3,stir",
             "- take cup\n* pour milk?\n• stir",
             "- [x] take cup\n- [ ] pour milk?\n- [ ] stir",
             "1、take cup\n2、pour milk?\n3、stir",
             "Making tea\n\n1. take cup\n2. pour milk?\n3. stir",
             "# Making tea\ntake cup\npour milk?\nstir",
             "What happens:\ntake cup\npour milk?\nstir",
             "Making tea\n\ntake cup\npour milk (?)\nstir",
             "a. take cup\nb. pour milk?\niii. stir",
             "Step 1 take cup\nStep 2 pour milk?\nStep 4 stir",
             "1a. take cup\n1b. pour milk?\n2. stir",
             "take cup, pour milk?, stir",
             "```\ntake cup\npour milk?\nstir\n```",
             "Tea\n===\ntake cup\npour milk?\nstir",
             "My title\nAction\n\"take cup\",,\n\"pour milk?\",,\nstir,,\n,,",
             "step,label\n2,pour milk?\n1,take cup\n3,stir",
             "SIL\ntake cup\nbackground\npour milk?\nstir\nBackground",
         }) {
        EXPECT_EQ(outline(text), u"take cup, pour milk?, stir") << text;
    }
}

TEST_F(Transcript, WhatOnlyLooksLikeNumberingOrATitleStays) {
    EXPECT_EQ(outline("3 point turn\n2.5 m jump\n7\nStep 1"), u"3 point turn, 2.5 m jump, 7, Step 1");
    EXPECT_EQ(outline("walk\nstep\nturn"), u"walk, step, turn");
    EXPECT_EQ(outline("take\n- stir\n- wait"), u"take, stir, wait");
    EXPECT_EQ(outline("Take\n- stir\n- wait"), u"stir, wait");
    EXPECT_THAT(report.warnings, testing::ElementsAre(mentions("line 1", "\"Take\" was taken as a title")));
    EXPECT_EQ(outline("action\nrest\naction"), u"action, rest, action");
    EXPECT_EQ(outline("拿面包\nقطع الخبز؟"), u"拿面包, قطع الخبز?");
}

TEST_F(Transcript, AByteOrderMarkIsHonouredAndOtherBytesAreRefused) {
    QStringEncoder encoder(QStringConverter::Utf16BE, QStringConverter::Flag::WriteBom);
    EXPECT_EQ(outline(encoder(u"gießen\nrühren")), u"gießen, rühren");
    EXPECT_THAT([&] { outline("stir\nr\xFChren\n"); }, failsWith("tea.txt, line 2", "UTF-8"));
}

TEST_F(Transcript, ATableReadsTheSameHoweverItIsSaved) {
    for (const char* text : {
             "video,step\na,take cup\na,pour milk?\nb,stir\n",
             "\xEF\xBB\xBFVIDEO;Step\r\n a ; take cup \r\n;\r\na;\"pour milk?\"\r\nb;stir",
             "Steps, by video\n\nvideo\tstep\na\ttake cup\nb\tstir\na\tpour milk?",
             "sep=;\nAction;Notes;File name\n1. take cup;\"one;\ntwo\";a\n2. pour milk?;;\nstir;;b",
             "video,step,label\na,2,pour milk?\na,1,take cup\nvideo,step,label\nb,1,stir",
             "video,step,description\na,1,take cup\na.mp4,2,pour milk?\nb,1,stir",
             "video,step,label\na,take cup,good\na,pour milk?,bad\nb,stir,good",
             "video,action,object\na,take,cup\na,pour milk?,milk\nb,stir,",
             "video,order,step\na,2,take cup\na,2,pour milk?\nb,1,stir",
             "Kitchen\na,take cup\na,pour milk?\nb,stir",
         }) {
        EXPECT_EQ(outline(text, u"all.csv"_s), u"a: take cup, pour milk?; b: stir") << text;
    }
}

TEST_F(Transcript, AnUnclearTableIsRefusedWithItsLine) {
    EXPECT_THAT([&] { outline("Film,Schritt\na,stir"); }, failsWith("line 1", "\"video\" and \"step\""));
    EXPECT_THAT([&] { outline("video,step\n\n,stir"); }, failsWith("line 3", "names no video"));
    EXPECT_THAT([&] { outline("video,step\na,\"stir\nb,pour\n"); }, failsWith("line 2", "quotation mark"));
    EXPECT_THAT([&] { outline("video,step,notes\na,stir,\"\nb,pour,\"\n"); }, failsWith("line 2", "quotation mark"));
    EXPECT_THAT([&] { outline("video,steps,,\na,take,pour,stir"); }, failsWith("line 2", "\"pour\" has no heading"));
}

TEST_F(Transcript, LimitsAreStated) {
    EXPECT_THAT([&] { outline("stir\n" + QByteArray(201, 'x')); }, failsWith("line 2", "200 characters"));
    EXPECT_THAT([&] { outline(QByteArray("a\n").repeated(100'001)); }, failsWith("100000 steps"));
}

TEST_F(Transcript, AVocabularyGivesVerbsAndNouns) {
    for (const char* text :
         {"label,verb,noun\nnehmen brot,Nehmen,Brot", "Words\nNoun;Verb\nbrot;nehmen\n", "nehmen brot\tnehmen\tbrot"}) {
        EXPECT_THAT(readVocabulary(write(u"v.csv"_s, text), report),
                    testing::ElementsAre(testing::AllOf(testing::Field(&VocabularyEntry::label, u"nehmen brot"_s),
                                                        testing::Field(&VocabularyEntry::verb, u"nehmen"_s),
                                                        testing::Field(&VocabularyEntry::noun, u"brot"_s))))
            << text;
    }
    EXPECT_THAT([&] { readVocabulary(write(u"v.csv"_s, "label,verb,noun\n"), report); }, failsWith("v.csv", "empty"));
}

} // namespace
} // namespace warpline
