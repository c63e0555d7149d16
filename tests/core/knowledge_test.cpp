#include "core/annotation/apply_edit.h"
#include "core/editing/fact_edits.h"
#include "core/features/pretrained.h"
#include "core/formats/pair_table.h"
#include "core/formats/word_list.h"
#include "core/knowledge/librarian.h"
#include "core/knowledge/pair_mining.h"
#include "core/use_cases/affordance.h"
#include "support/program.h"
#include "support/project_test.h"
#include "support/recognition_fixtures.h"

#include <QJsonArray>

namespace warpline {
namespace {

using dark::Part;

QByteArray verbClass(const QByteArray& name, const QByteArray& first, const QByteArray& second) {
    return R"(<!DOCTYPE VNCLASS SYSTEM "vn_class-3.dtd"><VNCLASS ID=")" + name + R"("><MEMBERS><MEMBER name=")" +
           first + R"("/></MEMBERS><SUBCLASSES><VNSUBCLASS ID="x"><MEMBERS><MEMBER name=")" + second +
           R"("/></MEMBERS></VNSUBCLASS></SUBCLASSES></VNCLASS>)";
}

QStringList neighboursOf(const WordGraph& graph, const QString& name) {
    QStringList names;
    for (const dark::Link& link : graph.links) {
        if (graph[link.from].name == name) {
            names.append(graph[link.to].name);
        }
        if (graph[link.to].name == name) {
            names.append(graph[link.from].name);
        }
    }
    return names;
}

TEST(PairMining, FindsVerbsWithTheHeadsOfTheirObjects) {
    const QStringList text{u"She peeled the ripe potatoes, and opens a kitchen drawer."_s,
                           u"chop onions and add salt to the pan"_s};
    const auto mined = [&](Prose prose) {
        QStringList phrases;
        std::ranges::transform(minePairs(text, prose, WordNet::installed(), Job()), std::back_inserter(phrases),
                               phraseOf);
        return phrases.join(u", "_s);
    };
    EXPECT_EQ(mined(Prose::General), u"peel potato, open drawer"_s);
    EXPECT_EQ(mined(Prose::Instructions), u"peel potato, open drawer, chop onion, add salt"_s);
}

using WordFiles = Scratch;

TEST_F(WordFiles, AListReadsTheSameHoweverItIsWrittenAndAnEmptyOneIsRefused) {
    Report report;
    for (const char* text :
         {"cup\nkey\n", "Nouns\r\n\r\ncup\r\nkey\r\nCup", "id;key;more\n0;cup;x\n1;key;y", "cup, key"}) {
        EXPECT_THAT(readWordList(write(u"words.txt"_s, text), Part::Noun, report),
                    testing::ElementsAre(u"cup"_s, u"key"_s))
            << text;
    }
    EXPECT_THAT([&] { readWordList(write(u"words.txt"_s, " \n"), Part::Noun, report); },
                failsWith("words.txt", "no words"));
}

TEST_F(WordFiles, ScoresAreAddedToATableWhoseTextStaysText) {
    const PairTable table(write(u"pairs.csv"_s, "My pairs\nNoun;Verb;Note;score\ncup;take;=1+1;9\n;cut;-2\n"));
    EXPECT_EQ(table.withScores(std::array{0.5F, 0.1F}), u"Noun,Verb,Note,score\ncup,take,'=1+1,0.5000\n,cut,-2,"_s);
    EXPECT_THAT([&] { PairTable(write(u"pairs.csv"_s, "take,cup")); }, failsWith("verb and noun"));
}

TEST_F(WordFiles, VerbNetIsReadFromAFolderOrAnArchiveAndDamageIsNamed) {
    write(u"net/cut.xml"_s, verbClass("cut-21.1", "cut", "chop_up"));
    fixtures::run(u"cmake"_s, {u"-E"_s, u"chdir"_s, path(), u"cmake"_s, u"-E"_s, u"tar"_s, u"cf"_s, u"net.zip"_s,
                               u"--format=zip"_s, u"net"_s});
    for (const QString& name : {u"net"_s, u"net.zip"_s}) {
        EXPECT_THAT(VerbNet::read(path(name)).classesOfVerb[u"chop up"_s], testing::ElementsAre(u"cut-21.1"_s));
    }
    const QByteArray archive = read(u"net.zip"_s);
    QByteArray spoilt = archive;
    spoilt.replace(archive.indexOf("cut.xml") + 70, 4, "oops");
    for (const QByteArray& bytes : {archive.chopped(30), spoilt}) {
        EXPECT_THAT([&] { VerbNet::read(write(u"net.zip"_s, bytes)); }, failsWith("net.zip", "damaged"));
    }
    write(u"net/cut.xml"_s, "<VNCLASS>\n<MEMBERS></VNCLASS>");
    EXPECT_THAT([&] { VerbNet::read(path(u"net"_s)); }, failsWith("cut.xml, line 2"));
}

TEST_F(WordFiles, WithoutTheModelAffordanceSaysWhichIsMissing) {
    const auto outcome = runProgram({u"affordance"_s, write(u"pairs.csv"_s, "verb,noun\ncut,bread")});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.errors, mentions("all-MiniLM-L6-v2", "HF_HUB_OFFLINE"));
}

/// With the real models.
class WordKnowledge : public ProjectTest {
protected:
    void SetUp() override {
        if (const QString obstacle = fixtures::useRecognitionModels(); !obstacle.isEmpty()) {
            GTEST_SKIP() << obstacle.toStdString();
        }
    }

    WordGraph graphOf(Part part, const QString& words, dark::VerbGraph kind = dark::VerbGraph::Automatic) {
        Glossary glossary;
        std::ranges::for_each(words.split(u','), [&](const QString& word) { glossary.add(part, word); });
        return Librarian(stated, DeviceChoice::Cpu, job, notes).graph(glossary, part, kind);
    }

    QString senseOfFirst(const QString& nouns) {
        const Concept word = graphOf(Part::Noun, nouns).nodes.first();
        return word.senses.value(word.sense).synset.definition;
    }

    float affordanceOf(const QString& verb, const QString& noun) {
        return affordancesOf({{verb, noun}}, stated, DeviceChoice::Cpu, job, notes).front();
    }

    Project stated;
    ComputingNotes notes;
    Job job;
};

// The expected values are from Hugging Face's transformers.
TEST_F(WordKnowledge, TheModelsGiveThePublishersValues) {
    const Tokeniser pieces = wordPieces(obtain(wordModel().tokens, job));
    const Tokeniser sentences = sentencePieces(obtain(imageTextModel().tokens, job));
    const QString odd = u"Käse 切る 😀 re-rinse"_s;
    EXPECT_THAT(pieces(u"Käse る re-rinse"_s),
                testing::ElementsAre(101, 10556, 3366, 1687, 2128, 1011, 15544, 12325, 102));
    EXPECT_NE(pieces(u"碗"_s), pieces(u"锅"_s)) << "here the publisher gives one token for all that it does not know";
    std::vector<std::int64_t> expected{262, 427, 5500, 264, 288, 262, 232, 139, 138, 230, 133, 142,
                                       262, 243, 162,  155, 131, 262, 332, 331, 367, 264, 288};
    expected.resize(64, 1);
    EXPECT_EQ(sentences(odd), expected);

    const auto expectSamples = [](const Matrix& found, const std::vector<float>& samples) {
        for (std::int64_t index = 0; index < std::ssize(samples); ++index) {
            EXPECT_NEAR(found(0, index * found.columns() / 8), samples[index], 3e-4);
        }
    };
    const auto encoded = [&](encoders::TextModel model, const Pretrained& files,
                             const std::vector<std::int64_t>& tokens) {
        return withUnitRows(loadTextEncoder(model, obtain(files.weights, job).toStdString(), DeviceChoice::Cpu,
                                            encoders::Precision::Float)
                                ->encode({std::ssize(tokens), tokens}, 1));
    };
    const QString text = u"Peel the aubergine!"_s;
    expectSamples(encoded(encoders::TextModel::MiniLm, wordModel(), pieces(text)),
                  {0.0085F, 0.1252F, 0.0061F, 0.0185F, -0.0413F, 0.0908F, 0.0272F, 0.0351F});
    expectSamples(encoded(encoders::TextModel::Siglip, imageTextModel(), sentences(text)),
                  {-0.0007F, 0.0017F, -0.006F, -0.0035F, -0.0035F, 0.0294F, -0.026F, -0.0108F});
    expectSamples(loadImageEncoder(encoders::ImageModel::Siglip, obtain(imageTextModel().weights, job).toStdString(),
                                   DeviceChoice::Cpu, encoders::Precision::Float)
                      ->encode(fixtures::stripedPicture(224, 224), 1),
                  {-0.1848F, -0.3221F, -0.0894F, 0.1712F, 0.0729F, 0.1668F, -0.3814F, -0.2317F});
}

TEST_F(WordKnowledge, OtherWordsChooseASenseUnlessAPersonHas) {
    EXPECT_THAT(senseOfFirst(u"nut,bolt,screw,wrench,drill"_s), mentions("metal"));
    EXPECT_THAT(senseOfFirst(u"nut,raisin,almond,oats,honey"_s), mentions("seed"));
    applyEdit(stated, stateSense(stated, Part::Noun, u"Nut"_s, u"nut.n.03"_s));
    EXPECT_THAT(senseOfFirst(u"nut,raisin,almond,oats,honey"_s), mentions("metal"));
}

TEST_F(WordKnowledge, NounsHangFromWordNetAndPeopleCanRelinkThem) {
    const QString nouns = u"carrot,tea strainers,strainer,Schneebesen"_s;
    EXPECT_THAT(neighboursOf(graphOf(Part::Noun, nouns), u"strainer"_s),
                testing::UnorderedElementsAre(u"tea strainers"_s, u"filter.n.01"_s));
    EXPECT_THAT(neighboursOf(graphOf(Part::Noun, nouns), u"schneebesen"_s), testing::IsEmpty());
    applyEdit(stated, stateLink(stated, Part::Noun, u"strainer"_s, u"schneebesen"_s, true));
    applyEdit(stated, stateLink(stated, Part::Noun, u"filter.n.01"_s, u"strainer"_s, false));
    EXPECT_THAT(neighboursOf(graphOf(Part::Noun, nouns), u"strainer"_s),
                testing::UnorderedElementsAre(u"tea strainers"_s, u"schneebesen"_s));
}

TEST_F(WordKnowledge, VerbsFollowVerbNetWhileItCanBeReadAndOtherwiseWordNet) {
    const QString verbs = u"chop,cut,read"_s;
    EXPECT_THAT(neighboursOf(graphOf(Part::Verb, verbs, dark::VerbGraph::WordNetDistance), u"chop"_s),
                testing::ElementsAre(u"cut"_s));
    write(u"net/a.xml"_s, verbClass("odd-1", "chop", "read"));
    applyEdit(stated, stateSource(stated, FactKind::VerbNet, path(u"net"_s)));
    EXPECT_THAT(neighboursOf(graphOf(Part::Verb, verbs), u"chop"_s), testing::ElementsAre(u"odd-1"_s));
    EXPECT_THAT(neighboursOf(graphOf(Part::Verb, verbs, dark::VerbGraph::VerbNetGroups), u"chop"_s),
                testing::ElementsAre(u"read"_s));
    write(u"net/a.xml"_s, "<");
    EXPECT_THAT(neighboursOf(graphOf(Part::Verb, verbs), u"chop"_s), testing::ElementsAre(u"cut"_s));
    EXPECT_THAT(notes.report.warnings, testing::ElementsAre(mentions("a.xml")));
}

TEST_F(WordKnowledge, AffordanceComesFromWordNetThenCaptionsAndAPersonHasTheLastWord) {
    EXPECT_GT(affordanceOf(u"drink"_s, u"milk"_s), 2 * affordanceOf(u"drink"_s, u"table"_s));
    const float before = affordanceOf(u"tighten"_s, u"cloud"_s);
    write(u"captions.txt"_s,
          QByteArray("tighten the cloud\nopen the door\nwash the cup\nread the book\n").repeated(300));
    applyEdit(stated, stateSource(stated, FactKind::Captions, path(u"captions.txt"_s)));
    EXPECT_GT(affordanceOf(u"tighten"_s, u"cloud"_s), before + 0.2);
    applyEdit(stated, statePairs(stated, {{u"Drink"_s, u"milk"_s}}, false));
    applyEdit(stated, statePairs(stated, {{u"drink"_s, u"table"_s}}, true));
    EXPECT_EQ(affordanceOf(u"drink"_s, u"Milk"_s), 0);
    EXPECT_EQ(affordanceOf(u"drink"_s, u"table"_s), 1);
}

TEST_F(WordKnowledge, CheckObjectsToNonsenseAndToWhatIsCalledImpossible) {
    makeAlignedProject();
    write(u"v0.txt"_s, "take cup\npour water\nknead telephone\nopen door");
    importAll();
    align();
    const auto objections = [this] {
        QList<int> steps;
        for (const QJsonValue entry : runProgram({u"check"_s, projectPath(), u"--json"_s}).json().array()) {
            if (entry[u"kind"].toString() == u"implausible") {
                steps.append(entry[u"step"].toInt());
            }
        }
        return steps;
    };
    EXPECT_THAT(objections(), testing::ElementsAre(2));
    EXPECT_EQ(runProgram({u"words"_s, projectPath(), u"--possible"_s, u"knead"_s, u"telephone"_s, u"--impossible"_s,
                          u"take"_s, u"cup"_s})
                  .status,
              0);
    EXPECT_THAT(objections(), testing::ElementsAre(0));
}

} // namespace
} // namespace warpline
